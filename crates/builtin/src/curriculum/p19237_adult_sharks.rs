//! Baekjoon 19237, adult shark: how long until shark 1 has driven all others off a scented grid?

use super::prelude::*;

type Cell = (usize, usize);

/// Directions are 1 for up, 2 for down, 3 for left and 4 for right.
struct Shark {
    number: usize,
    cell: Cell,
    facing: usize,
    /// For each direction that it may face, the directions from best to worst.
    priorities: Vec<Vec<usize>>,
}

/// The grid's side, how long a scent lasts, and the sharks in the order of their numbers.
fn read(input: &str) -> (usize, usize, Vec<Shark>) {
    let mut scanner = Scanner::new(input);
    let (side, sharks, lifetime): (usize, usize, usize) =
        (scanner.read(), scanner.read(), scanner.read());
    let grid: Vec<usize> = scanner.list(side * side);
    let facings: Vec<usize> = scanner.list(sharks);
    let sharks = (1..).zip(facings).map(|(number, facing)| {
        let place = grid.iter().position(|&cell| cell == number).expect("every shark");
        Shark {
            number,
            cell: (place / side, place % side),
            facing,
            priorities: scanner.table(4, 4),
        }
    });
    (side, lifetime, sharks.collect())
}

fn step((row, column): Cell, direction: usize, side: usize) -> Option<Cell> {
    let next = match direction {
        1 => (row.checked_sub(1)?, column),
        2 => (row + 1, column),
        3 => (row, column.checked_sub(1)?),
        _ => (row, column + 1),
    };
    (next.0 < side && next.1 < side).then_some(next)
}

fn solve(input: &str) -> String {
    let (side, lifetime, mut sharks) = read(input);
    // Whose scent each cell had last, and the last second in which it has any effect.
    let mut scents = vec![vec![(0, 0); side]; side];
    for shark in &sharks {
        scents[shark.cell.0][shark.cell.1] = (shark.number, lifetime);
    }
    for second in 1..=1000 {
        // All sharks move before any leaves a new scent.
        for shark in &mut sharks {
            let moves = shark.priorities[shark.facing - 1]
                .iter()
                .filter_map(|&direction| Some((direction, step(shark.cell, direction, side)?)));
            let scent = |(row, column): Cell| scents[row][column];
            let to_clean = moves.clone().find(|&(_, cell)| scent(cell).1 < second);
            let to_own = moves.clone().find(|&(_, cell)| scent(cell).0 == shark.number);
            (shark.facing, shark.cell) = to_clean.or(to_own).expect("the way back is open");
        }
        // Lower numbers come first, so a scent of this very second is that of a stronger shark.
        sharks.retain(|shark| {
            let scent = &mut scents[shark.cell.0][shark.cell.1];
            let stays = scent.1 != second + lifetime;
            if stays {
                *scent = (shark.number, second + lifetime);
            }
            stays
        });
        if sharks.len() == 1 {
            return format!("{second}\n");
        }
    }
    "-1\n".to_owned()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "19237",
    title: ("어른 상어", "adult shark"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "매초 모든 상어의 이동을 먼저 정하고, 그다음에 번호가 작은 상어부터 냄새를 뿌리며 겹친 \
         상어를 쫓아냅니다. 칸마다 냄새가 사라질 시각을 적어 두면 남은 시간을 줄일 필요가 \
         없습니다. 1,000초까지 매초 시간 O(M)입니다.",
        "In each second, first move every shark, and only then leave scents, lowest number first, \
         dropping any shark whose cell is taken. Storing when a scent ends saves counting it \
         down. Each of up to 1,000 seconds takes O(M) time.",
    ),
    format: "
        N M k
        G[N][N]
        D[M]
        repeat 4*M: P[4]

        2 ≤ N ≤ 20
        2 ≤ M ≤ N*N
        1 ≤ k ≤ 1,000
        0 ≤ G ≤ M
        1 ≤ D ≤ 4
        permutation(P)
    ",
    promise,
    solve,
    examples: &[(
        "2 2 3\n1 0\n0 2\n1 1\n4 1 2 3\n1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4\n\
         1 2 3 4\n",
        "1\n",
    )],
    generate: Some(generate),
    // Two sharks are kept apart until the scents fade, and meet in second 1,000 or in second 1,001.
    built_edges: || {
        let duel = |start: &str, first: &str, second: &str| {
            format!("3 2 998\n{start}1 1\n{}{}", first.repeat(4), second.repeat(4))
        };
        vec![
            duel("0 2 0\n0 0 0\n0 1 0\n", "2 1 4 3\n", "3 2 4 1\n"),
            duel("0 2 0\n0 0 1\n0 0 0\n", "1 2 4 3\n", "2 3 1 4\n"),
        ]
    },
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn promise(input: &str) -> Result<(), Message> {
    let mut scanner = Scanner::new(input);
    let sizes: Vec<usize> = scanner.list(3);
    let grid: Vec<Vec<usize>> = scanner.table(sizes[0], sizes[0]);
    let mut numbers = Vec::from_iter(grid.concat().into_iter().filter(|&number| number != 0));
    numbers.sort_unstable();
    require(
        numbers.into_iter().eq(1..=sizes[1]),
        "1번부터 M번까지의 상어가 한 마리씩 있어야 합니다",
        "the grid must hold each of the sharks 1 to M once",
    )?;
    require(
        every_shark_has_room(&grid),
        "상어마다 인접한 빈칸이 있어야 합니다",
        "every shark must start next to an empty cell",
    )
}

fn every_shark_has_room(grid: &[Vec<usize>]) -> bool {
    let side = grid.len();
    let is_empty = |(row, column): Cell| grid[row][column] == 0;
    let mut cells = (0..side * side).map(|place| (place / side, place % side));
    cells.all(|cell| is_empty(cell) || neighbours(cell, (side, side)).any(is_empty))
}

/// Most random sharks never meet, which tells little, so such an input is drawn again a few times.
fn generate(random: &mut Random, size: Size) -> String {
    let decided = (0..4).map(|_| draft(random, size)).find(|input| solve(input) != "-1\n");
    decided.unwrap_or_else(|| draft(random, size))
}

fn draft(random: &mut Random, size: Size) -> String {
    let side = count(random, size, 2..=20);
    let wanted = count(random, size, 2..=side * side);
    let mut places = Vec::from_iter(0..side * side);
    // Sharks on different colours of a chessboard never meet, and that makes the answer -1.
    if random.chance(7, 8) {
        let colour = random.below(2);
        places.retain(|place| (place / side + place % side) % 2 == colour);
    }
    random.shuffle(&mut places);
    let (mut grid, mut sharks) = (vec![vec![0; side]; side], 0);
    for place in places {
        grid[place / side][place % side] = sharks + 1;
        if sharks < wanted && every_shark_has_room(&grid) {
            sharks += 1;
        } else {
            grid[place / side][place % side] = 0;
        }
    }
    let longest = *random.pick(&[3, 10, 30, 1000]);
    let mut input = spaced([side, sharks, 1 + random.below(longest)]);
    input.extend(grid.iter().map(spaced));
    input += &spaced((0..sharks).map(|_| random.range(1..=4)));
    for _ in 0..4 * sharks {
        let mut priority = [1, 2, 3, 4];
        random.shuffle(&mut priority);
        input += &spaced(priority);
    }
    input
}

/// Keeps no grid. A cell smells of the shark that stood on it within the last k seconds.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (side, lifetime, mut sharks) = Some(read(input)).filter(|&(_, k, _)| k <= 30)?;
    let mut history: Vec<Vec<(Cell, usize)>> = Vec::new();
    while sharks.len() > 1 {
        if history.len() == 1000 {
            return Some("-1\n".to_owned());
        }
        history.push(sharks.iter().map(|shark| (shark.cell, shark.number)).collect());
        let recent = history.iter().rev().take(lifetime).flatten();
        for shark in &mut sharks {
            let moves = shark.priorities[shark.facing - 1].iter().filter_map(|&direction| {
                let cell = step(shark.cell, direction, side)?;
                let owner = recent.clone().find(|visit| visit.0 == cell).map(|visit| visit.1);
                owner.is_none_or(|owner| owner == shark.number).then_some((owner, direction, cell))
            });
            (_, shark.facing, shark.cell) = moves.min_by_key(|&(owner, ..)| owner)?;
        }
        sharks.sort_by_key(|shark| (shark.cell, shark.number));
        sharks.dedup_by_key(|shark| shark.cell);
    }
    Some(format!("{}\n", history.len()))
}
