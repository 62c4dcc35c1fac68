//! Baekjoon 18430, weapon engineering: the greatest strength of L-shaped boomerangs cut from a board.

use super::prelude::*;

fn solve(input: &str) -> String {
    format!("{}\n", strongest(&read(input), 0, 0))
}

fn read(input: &str) -> Vec<Vec<u32>> {
    let mut scanner = Scanner::new(input);
    let (height, width) = (scanner.read(), scanner.read());
    scanner.table(height, width)
}

/// The best that boomerangs centred on `cell` or later can add. Cells are numbered row by row, and
/// `used` has a bit for each that is taken.
fn strongest(wood: &[Vec<u32>], cell: usize, used: u32) -> u32 {
    let (height, width) = (wood.len(), wood[0].len());
    if cell == height * width {
        return 0;
    }
    let (row, column) = (cell / width, cell % width);
    let beside = |at: usize, size| {
        IntoIterator::into_iter([at.wrapping_sub(1), at + 1]).filter(move |&next| next < size)
    };
    let mut best = strongest(wood, cell + 1, used);
    for arm_row in beside(row, height) {
        for arm_column in beside(column, width) {
            let shape =
                1 << cell | 1 << (arm_row * width + column) | 1 << (row * width + arm_column);
            if used & shape == 0 {
                let strength =
                    2 * wood[row][column] + wood[arm_row][column] + wood[row][arm_column];
                best = best.max(strength + strongest(wood, cell + 1, used | shape));
            }
        }
    }
    best
}

pub(super) const PROBLEM: Definition = Definition {
    id: "18430",
    title: ("무기 공학", "weapon engineering"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "칸을 차례로 보면서, 그 칸을 중심으로 네 모양 중 하나를 놓거나 그냥 넘어가는 백트래킹을 \
         합니다. 시간은 부메랑을 겹치지 않게 놓는 방법의 수에 비례하는데, 칸이 25개 이하라서 모두 \
         살펴볼 수 있습니다.",
        "Go through the cells in order, and backtrack: centre one of the four shapes on the cell, \
         or pass it by. The time grows with the number of ways to place boomerangs without \
         overlap, and on at most 25 cells all of them can be tried.",
    ),
    format: "
        N M
        K[N][M]

        1 ≤ N, M ≤ 5
        1 ≤ K ≤ 100
    ",
    solve,
    examples: &[("2 2\n3 8\n1 5\n", "24\n")],
    edges: &[
        // Nothing fits.
        "1 1\n5\n",
        "1 3\n1 2 3\n",
        "3 1\n1\n2\n3\n",
        // The centre is the last cell; one strong boomerang beats two that fill the board.
        "2 2\n1 2\n2 9\n",
        "2 3\n1 100 1\n1 1 1\n",
    ],
    worst_cases: &[|| format!("5 5\n{}", spaced([100; 5]).repeat(5))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Lists each square of four cells less one corner, and keeps the best for every set of cells.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let wood = read(input);
    let width = wood[0].len();
    let cells = Some(wood.concat()).filter(|cells| cells.len() <= 12)?;
    let mut best = std::collections::BTreeMap::from([(0_u32, 0)]);
    for last in (width..cells.len()).filter(|last| last % width > 0) {
        let square = [last - width - 1, last - width, last - 1, last];
        for (left_out, opposite) in square.into_iter().zip(square.into_iter().rev()) {
            let parts = square.into_iter().filter(|&cell| cell != left_out);
            let shape: u32 = parts.clone().map(|cell| 1 << cell).sum();
            let strength = cells[opposite] + parts.map(|cell| cells[cell]).sum::<u32>();
            for (used, total) in best.clone().into_iter().filter(|(used, _)| used & shape == 0) {
                let known = best.entry(used | shape).or_default();
                *known = (total + strength).max(*known);
            }
        }
    }
    Some(format!("{}\n", best.values().max()?))
}
