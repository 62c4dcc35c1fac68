//! Baekjoon 1074, Z: when a cell is visited, if each square's quarters are visited in a Z shape.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (level, row, column): (u32, _, _) = (scanner.read(), scanner.read(), scanner.read());
    format!("{}\n", cells_before(1 << level, row, column))
}

/// How many cells of a square with this side are visited before the given one.
fn cells_before(side: u32, row: u32, column: u32) -> u32 {
    if side == 1 {
        return 0;
    }
    let half = side / 2;
    let earlier_quarters = 2 * (row / half) + column / half;
    earlier_quarters * half * half + cells_before(half, row % half, column % half)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1074",
    title: ("Z", "Z"),
    seconds: 0.5,
    megabytes: 512,
    allowances: || Allowances::NO_EXTRA_TIME,
    idea: (
        "칸이 십억 개를 넘을 수 있어 하나씩 셀 수 없습니다. 찾는 칸보다 앞선 사분면은 넓이만 \
         더하고, 그 칸이 든 사분면으로만 재귀합니다. 시간 O(N)입니다.",
        "There may be over a billion cells, too many to count singly. Add the areas of the \
         quarters that come before the cell, and recurse only into the one that holds it. It \
         takes O(N) time.",
    ),
    format: "
        N r c

        1 ≤ N ≤ 15
        0 ≤ r, c < 2^N
    ",
    solve,
    examples: &[("3 2 5\n", "25\n")],
    // The corners and the centre of the largest square.
    edges: &["15 0 32767\n", "15 32767 0\n", "15 16383 16384\n", "15 32767 32767\n"],
    built_edges: || (0..16).map(|cell| spaced([2, cell / 4, cell % 4])).collect(),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Lists all cells in the order of the visit, by splitting each cell into four N times.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let level: u32 = Some(scanner.read()).filter(|&level| level <= 6)?;
    let wanted: (u32, u32) = (scanner.read(), scanner.read());
    let split = |(row, column): (u32, u32)| {
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| (2 * row + down, 2 * column + right))
    };
    let visit =
        (0..level).fold(vec![(0, 0)], |cells, _| cells.into_iter().flat_map(split).collect());
    Some(format!("{}\n", visit.iter().position(|&cell| cell == wanted)?))
}
