//! Baekjoon 16985, Maaaaaaaaaze: the shortest way through a cube of five turned and stacked boards.

use super::prelude::*;

/// A set of the cube's cells. The cell at a layer, row and column is bit 25 layer + 5 row + column.
type Cells = u128;

const ENTRANCE: Cells = 1;
const EXIT: Cells = 1 << 124;
/// For each axis, how many bits a step along it moves, and the cells that have a next one.
const AXES: [(u32, Cells); 3] = [axis(1), axis(5), axis(25)];

const fn axis(step: u32) -> (u32, Cells) {
    let (mut cells, mut cell) = (0, 0);
    while cell < 125 {
        if cell / step % 5 < 4 {
            cells |= 1 << cell;
        }
        cell += 1;
    }
    (step, cells)
}

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let mut boards: Vec<Vec<Cells>> = (0..5).map(|_| turns(scanner.list(25))).collect();
    match best_stack(&mut boards, 0) {
        Some(moves) => format!("{moves}\n"),
        None => "-1\n".to_owned(),
    }
}

/// The open cells of a board in each of its different quarter turns.
fn turns(mut board: Vec<Cells>) -> Vec<Cells> {
    let mut turns = Vec::new();
    for _ in 0..4 {
        board = (0..25).map(|cell| board[5 * (4 - cell % 5) + cell / 5]).collect();
        turns.push(board.iter().fold(0, |cells, open| cells << 1 | open));
    }
    turns.sort_unstable();
    turns.dedup();
    turns
}

/// The fewest moves, over all ways to add the remaining boards to the `open` cells so far.
fn best_stack(boards: &mut [Vec<Cells>], open: Cells) -> Option<u32> {
    if boards.is_empty() {
        return escape(open);
    }
    let mut best = None;
    for chosen in 0..boards.len() {
        boards.swap(0, chosen);
        let (board, rest) = boards.split_first_mut().expect("a board is left");
        let stacks = board.iter().map(|turn| open << 25 | turn);
        best = stacks.filter_map(|open| best_stack(rest, open)).chain(best).min();
        boards.swap(0, chosen);
    }
    best
}

/// A breadth-first search, which moves all reached cells at once.
fn escape(open: Cells) -> Option<u32> {
    let (mut reached, mut moves) = (open & ENTRANCE, 0);
    while reached & EXIT == 0 {
        let before = reached;
        for &(step, has_next) in &AXES {
            reached |= ((before & has_next) << step | (before >> step) & has_next) & open;
        }
        if reached == before {
            return None;
        }
        moves += 1;
    }
    Some(moves)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "16985",
    title: ("Maaaaaaaaaze", "cube maze"),
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "판을 쌓는 순서 5!가지와 회전 4⁵가지, 모두 122,880개의 미로에서 너비 우선 탐색을 합니다. \
         큐브 전체를 돌린 경우도 그 안에 있으므로 입구는 한 꼭짓점만 보면 됩니다. 125칸을 정수 \
         하나의 비트로 나타내면 탐색의 한 단계가 시프트 몇 번으로 끝납니다.",
        "Run a breadth-first search in each of the 122,880 mazes that 5! orders and 4⁵ turns give. \
         They include the turns of the whole cube, so one corner is enough as the entrance. With \
         the 125 cells as bits of one integer, a step of the search is a few shifts.",
    ),
    format: "
        B[25][5]

        0 ≤ B ≤ 1
    ",
    solve,
    examples: &[(
        "1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n\
         0 0 0 0 0\n0 0 0 0 0\n0 0 1 0 0\n0 0 0 0 0\n0 0 0 0 0\n\
         0 0 0 0 0\n0 0 0 0 0\n0 0 1 0 0\n0 0 0 0 0\n0 0 0 0 0\n\
         0 0 0 0 0\n0 0 0 0 0\n0 0 1 0 0\n0 0 0 0 0\n0 0 0 0 0\n\
         0 0 0 0 1\n0 0 0 0 1\n0 0 1 1 1\n0 0 0 0 0\n0 0 0 0 0\n",
        "12\n",
    )],
    generate: Some(generate),
    // Every cell is closed; only the corners are closed; only the corners are open.
    built_edges: || {
        let board = |end: &str, middle: &str| [end, middle, middle, middle, end].concat().repeat(5);
        let (closed, open) = ("0 0 0 0 0\n", "1 1 1 1 1\n");
        vec![board(closed, closed), board("0 1 1 1 0\n", open), board("1 0 0 0 1\n", closed)]
    },
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn generate(random: &mut Random, size: Size) -> String {
    let is_plain = count(random, size, 1..=32) == 1;
    let mut boards = if is_plain { symmetric_boards(random) } else { winding_way(random) };
    for board in &mut boards {
        (0..random.below(4)).for_each(|_| *board = turned(board));
    }
    random.shuffle(&mut boards);
    boards.as_flattened().chunks(5).map(spaced).collect()
}

fn turned(board: &[u8; 25]) -> [u8; 25] {
    std::array::from_fn(|cell| board[5 * (cell % 5) + 4 - cell / 5])
}

/// One random board, and four copies of another that looks the same in every turn.
fn symmetric_boards(random: &mut Random) -> [[u8; 25]; 5] {
    let mut board = |percent| std::array::from_fn(|_| u8::from(random.chance(percent, 100)));
    let (odd, mut plain) = (board(60), board(15));
    for _ in 0..3 {
        let turn = turned(&plain);
        plain.iter_mut().zip(turn).for_each(|(cell, other)| *cell |= other);
    }
    [odd, plain, plain, plain, plain]
}

/// Random boards nearly always give 12 or -1. So cells are closed until a single way is left, the
/// longest of several such ways is taken, and a few cells are changed.
fn winding_way(random: &mut Random) -> [[u8; 25]; 5] {
    let mut cells = Vec::from_iter(0..125);
    let single_way = |_| {
        random.shuffle(&mut cells);
        let close = |open: Cells, cell: &u32| {
            if escape(open ^ 1 << cell).is_some() { open ^ 1 << cell } else { open }
        };
        cells.iter().fold((1 << 125) - 1, close)
    };
    let mut open = (0..12).map(single_way).max_by_key(|&open| escape(open)).expect("twelve ways");
    (0..random.below(4)).for_each(|_| open ^= 1 << random.below(125));
    [0, 25, 50, 75, 100].map(|first| std::array::from_fn(|cell| (open >> (first + cell) & 1) as u8))
}

/// Lists the different cubes, and searches each from all four top corners, cell by cell.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    use std::collections::{BTreeSet, VecDeque};
    let mut scanner = Scanner::new(input);
    let boards = Vec::from_iter((0..5).map(|_| [0; 25].map(|_| scanner.read())));
    let mut stacks = BTreeSet::from([(Vec::new(), boards)]);
    for _ in 0..5 {
        for (cube, left) in Some(std::mem::take(&mut stacks)).filter(|stacks| stacks.len() <= 20)? {
            for chosen in 0..left.len() {
                let mut rest = left.clone();
                let mut board = rest.remove(chosen);
                rest.sort_unstable();
                for _ in 0..4 {
                    board = turned(&board);
                    stacks.insert(([&cube[..], &board].concat(), rest.clone()));
                }
            }
        }
    }
    let search = |cube: &[u8], entrance: usize| {
        let (mut cube, mut queue) = (cube.to_vec(), VecDeque::from([(entrance, 0)]));
        while let Some((cell, moves)) = queue.pop_front() {
            if std::mem::take(&mut cube[cell]) == 0 {
                continue;
            }
            if cell == 124 - entrance {
                return Some(moves);
            }
            for step in [1, 5, 25] {
                queue.extend((cell / step % 5 > 0).then(|| (cell - step, moves + 1)));
                queue.extend((cell / step % 5 < 4).then_some((cell + step, moves + 1)));
            }
        }
        None
    };
    let ways =
        stacks.iter().flat_map(|(cube, _)| [0, 4, 20, 24].map(|corner| search(cube, corner)));
    Some(format!("{}\n", ways.flatten().min().unwrap_or(-1)))
}
