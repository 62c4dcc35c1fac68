//! Baekjoon 9663, N-Queen: the ways to put N queens on an N × N board so that none attacks another.

use super::prelude::*;

fn solve(input: &str) -> String {
    let side: u32 = Scanner::new(input).read();
    format!("{}\n", placements((1 << side) - 1, 0, 0))
}

/// The ways to fill the remaining rows. Each argument has a bit for each square of the next row:
/// those whose column is free, and those attacked along either kind of diagonal.
fn placements(free_columns: u32, leftward: u32, rightward: u32) -> u32 {
    if free_columns == 0 {
        return 1;
    }
    let mut safe = free_columns & !leftward & !rightward;
    let mut ways = 0;
    while safe != 0 {
        let queen = 1 << safe.trailing_zeros();
        safe ^= queen;
        // One row further, a diagonal's attack has moved one square aside.
        ways += placements(free_columns ^ queen, (leftward | queen) << 1, (rightward | queen) >> 1);
    }
    ways
}

pub(super) const PROBLEM: Definition = Definition {
    id: "9663",
    title: ("N-Queen", "N queens"),
    seconds: 10.0,
    megabytes: 128,
    idea: (
        "행마다 퀸을 하나씩 놓는 백트래킹입니다. 이미 쓴 열과 두 방향의 대각선을 비트로 기억하면 \
         놓을 수 있는 칸을 바로 알 수 있습니다. 시간은 O(N!)이지만 대부분의 가지가 일찍 \
         잘립니다.",
        "Backtrack, with one queen to a row. Keeping the used columns and both kinds of diagonal \
         as bits gives the safe squares at once. The time is O(N!), but most branches end early.",
    ),
    format: "
        N

        1 ≤ N ≤ 14
    ",
    solve,
    examples: &[("4\n", "2\n")],
    built_edges: || (1..=14).map(|side| spaced([side])).collect(),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Counts through every choice of a column for each row, and tests each pair of queens.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let side = Some(Scanner::new(input).read::<u32>()).filter(|&side| side <= 6)?;
    let is_peaceful = |&choice: &u32| {
        let column = |row: u32| choice / side.pow(row) % side;
        (0..side).all(|row| {
            (0..row).all(|other| ![0, row - other].contains(&column(row).abs_diff(column(other))))
        })
    };
    Some(format!("{}\n", (0..side.pow(side)).filter(is_peaceful).count()))
}
