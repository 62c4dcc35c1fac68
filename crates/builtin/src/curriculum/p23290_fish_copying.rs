//! Baekjoon 23290, wizard shark and the copying spell: the fish on a 4 × 4 grid after S rounds.

use super::prelude::*;

/// The directions 1 to 8, clockwise from the left.
const DIRECTIONS: [(isize, isize); 8] =
    [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];
/// The shark's directions in the order that breaks ties: up, left, down, right.
const SHARK_DIRECTIONS: [usize; 4] = [2, 0, 6, 4];

/// How many fish face each direction in each cell. Cells are numbered row by row.
type Fish = [[u128; 8]; 16];

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (count, rounds): (usize, u32) = (scanner.read(), scanner.read());
    let cell = |place: &[usize]| (place[0] - 1) * 4 + place[1] - 1;
    let mut fish: Fish = [[0; 8]; 16];
    for line in scanner.table(count, 3) {
        fish[cell(&line)][line[2] - 1] += 1;
    }
    let mut shark = cell(&scanner.list(2));

    // The last round in which each cell's smell keeps the fish away.
    let mut smells_until = [0; 16];
    for round in 1..=rounds {
        let mut moved = swim(&fish, |cell| cell != shark && smells_until[cell] < round);
        for cell in best_path(&moved, shark) {
            if moved[cell] != [0; 8] {
                moved[cell] = [0; 8];
                smells_until[cell] = round + 2;
            }
            shark = cell;
        }
        // The copies stand where the fish began the round.
        for (copies, survivors) in fish.iter_mut().flatten().zip(moved.iter().flatten()) {
            *copies += survivors;
        }
    }
    format!("{}\n", fish.iter().flatten().sum::<u128>())
}

fn step(cell: usize, direction: usize) -> Option<usize> {
    let (down, right) = DIRECTIONS[direction];
    let (row, column) =
        ((cell / 4).wrapping_add_signed(down), (cell % 4).wrapping_add_signed(right));
    (row < 4 && column < 4).then(|| row * 4 + column)
}

fn swim(fish: &Fish, is_free: impl Fn(usize) -> bool) -> Fish {
    let mut moved = [[0; 8]; 16];
    for (cell, counts) in fish.iter().enumerate() {
        for (facing, count) in counts.iter().enumerate() {
            let anticlockwise = (0..8).map(|turns| (facing + 8 - turns) % 8);
            let (target, direction) = anticlockwise
                .filter_map(|direction| Some((step(cell, direction)?, direction)))
                .find(|&(target, _)| is_free(target))
                .unwrap_or((cell, facing));
            moved[target][direction] += count;
        }
    }
    moved
}

/// The first of the paths with the most fish. A path may come back to a cell, which counts once.
fn best_path(fish: &Fish, shark: usize) -> [usize; 3] {
    let paths = (0..64).filter_map(|choice| {
        let first = step(shark, SHARK_DIRECTIONS[choice / 16])?;
        let second = step(first, SHARK_DIRECTIONS[choice / 4 % 4])?;
        Some([first, second, step(second, SHARK_DIRECTIONS[choice % 4])?])
    });
    let eaten = |path: &[usize; 3]| -> u128 {
        let cells = if path[0] == path[2] { &path[..2] } else { &path[..] };
        cells.iter().flat_map(|&cell| &fish[cell]).sum()
    };
    paths.min_by_key(|path| std::cmp::Reverse(eaten(path))).expect("a path")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "23290",
    title: ("마법사 상어와 복제", "wizard shark and the copying spell"),
    seconds: 2.0,
    megabytes: 1024,
    idea: (
        "칸과 방향이 같은 물고기는 똑같이 움직이므로 한 마리씩이 아니라 마릿수만 관리합니다. \
         상어의 경로 64가지는 사전 순으로 모두 해 보되, 다시 들른 칸의 물고기는 한 번만 셉니다. \
         물고기 수와 상관없이 시간 O(S)입니다.",
        "Fish with the same cell and direction move alike, so keep only their counts. Try the \
         shark's 64 paths in dictionary order, and count a cell that it visits twice only once. \
         It takes O(S) time, however many fish there are.",
    ),
    format: "
        M S
        repeat M: x y d
        sx sy

        1 ≤ M ≤ 10
        1 ≤ S ≤ 100
        1 ≤ x, y, sx, sy ≤ 4
        1 ≤ d ≤ 8
    ",
    promise: |input| {
        require(
            fish_at_the_end(input) <= MOST_FISH,
            "물고기는 항상 1,000,000마리 이하여야 합니다",
            "there must never be more than 1,000,000 fish",
        )
    },
    solve,
    examples: &[("2 1\n1 1 5\n4 3 1\n2 2\n", "3\n")],
    generate: Some(generate),
    // The shark finds no fish; it starts on a fish; smells last into a third and fourth round.
    edges: &[
        "1 1\n1 2 1\n4 4\n",
        "1 2\n1 1 1\n1 1\n",
        "2 3\n1 1 5\n1 1 7\n2 2\n",
        "3 4\n1 1 5\n1 1 6\n1 1 7\n2 2\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

const MOST_FISH: u128 = 1_000_000;

/// Every fish is copied before any is eaten, so no earlier moment has more.
fn fish_at_the_end(input: &str) -> u128 {
    Scanner::new(&solve(input)).read()
}

/// Plays as many rounds as leave a number of fish that suits the size.
fn generate(random: &mut Random, size: Size) -> String {
    let mut line = |bounds: &[i64]| spaced(bounds.iter().map(|&most| random.range(1..=most)));
    let (lines, shark) = (Vec::from_iter((0..10).map(|_| line(&[4, 4, 8]))), line(&[4, 4]));
    let fish = &lines[..count(random, size, 1..=10)];
    let most = count(random, size, 1..=MOST_FISH as usize / 100) as u128 * 100;
    let input = |rounds| spaced([fish.len(), rounds]) + &fish.concat() + &shark;
    let rounds = Vec::from_iter(1..=count(random, size, 1..=25) * 4 - random.below(4));
    input(rounds.partition_point(|&rounds| fish_at_the_end(&input(rounds)) <= most))
}

/// Moves the fish one by one, and the shark along every path with its own list of survivors.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (count, rounds): (usize, u32) = (scanner.read(), scanner.read());
    let mut fish =
        Vec::from_iter(scanner.table::<i32>(count, 3).iter().map(|f| ((f[0], f[1]), f[2])));
    let mut shark: (i32, i32) = (scanner.read(), scanner.read());
    let is_inside = |(x, y): (i32, i32)| (1..=4).contains(&x) && (1..=4).contains(&y);
    let ahead = |(x, y): (i32, i32), d: i32| {
        let sign = |plus: [i32; 3], minus: [i32; 3]| {
            i32::from(plus.contains(&d)) - i32::from(minus.contains(&d))
        };
        (x + sign([6, 7, 8], [2, 3, 4]), y + sign([4, 5, 6], [8, 1, 2]))
    };
    let mut smells = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        let mut moved = Some(fish.clone()).filter(|fish| fish.len() <= 300)?;
        for (place, d) in &mut moved {
            for _ in 0..8 {
                let next = ahead(*place, *d);
                if is_inside(next) && next != shark && !smells.iter().any(|old| old.contains(&next))
                {
                    *place = next;
                    break;
                }
                *d = if *d == 1 { 8 } else { *d - 1 };
            }
        }
        let mut paths = vec![vec![shark]];
        for length in 0..3 {
            let longer = |path: Vec<_>| {
                [3, 1, 7, 5].map(|d| [&path[..], &[ahead(path[length], d)]].concat())
            };
            paths = paths
                .into_iter()
                .flat_map(longer)
                .filter(|path| is_inside(path[length + 1]))
                .collect();
        }
        let survivors = |path: &[(i32, i32)]| {
            Vec::from_iter(moved.iter().copied().filter(|(place, _)| !path[1..].contains(place)))
        };
        let path = paths.iter().min_by_key(|path| survivors(path).len())?;
        smells.swap(0, 1);
        smells[1] =
            moved.iter().map(|fish| fish.0).filter(|place| path[1..].contains(place)).collect();
        fish.extend(survivors(path));
        shark = path[3];
    }
    Some(format!("{}\n", fish.len()))
}
