//! Baekjoon 20058, firestorm: the ice that is left after turning blocks of a grid and melting it.

use super::prelude::*;

type Ice = Vec<Vec<u32>>;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (level, storms): (u32, usize) = (scanner.read(), scanner.read());
    let mut ice: Ice = scanner.table(1 << level, 1 << level);
    for level in scanner.list::<u32>(storms) {
        ice = melted(&turned(&ice, 1 << level));
    }
    one_per_line([ice.iter().flatten().sum(), largest_lump(ice)])
}

/// A grid like `ice`, whose cells come from a function of the row and the column.
fn redrawn(ice: &Ice, cell: impl Fn(usize, usize) -> u32) -> Ice {
    (0..ice.len()).map(|row| (0..ice.len()).map(|column| cell(row, column)).collect()).collect()
}

/// Turns each block of this side clockwise: its left column, read upwards, becomes its top row.
fn turned(ice: &Ice, side: usize) -> Ice {
    redrawn(ice, |row, column| {
        let (down, across) = (row % side, column % side);
        ice[row - down + side - 1 - across][column - across + down]
    })
}

/// All cells melt at the same moment, so each looks at its neighbours in the old grid.
fn melted(ice: &Ice) -> Ice {
    redrawn(ice, |row, column| {
        let near = neighbours((row, column), (ice.len(), ice.len()));
        let icy = near.filter(|&(row, column)| ice[row][column] > 0).count();
        ice[row][column].saturating_sub(u32::from(icy < 3))
    })
}

fn largest_lump(mut ice: Ice) -> u32 {
    let side = ice.len();
    let mut largest = 0;
    for start in 0..side * side {
        let (mut stack, mut cells) = (vec![(start / side, start % side)], 0);
        while let Some((row, column)) = stack.pop() {
            if ice[row][column] > 0 {
                ice[row][column] = 0;
                cells += 1;
                stack.extend(neighbours((row, column), (side, side)));
            }
        }
        largest = largest.max(cells);
    }
    largest
}

pub(super) const PROBLEM: Definition = Definition {
    id: "20058",
    title: ("마법사 상어와 파이어스톰", "firestorm"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "파이어스톰마다 부분 격자를 돌린 새 격자를 만들고, 그 격자를 보면서 모든 칸을 동시에 \
         녹입니다. 끝나면 얼음이 있는 칸을 탐색해 가장 큰 덩어리를 찾습니다. 시간 O(Q · 4ᴺ)입니다.",
        "For each storm, build a new grid with the blocks turned, and then melt all cells at once \
         as that grid says. At the end, a flood fill finds the largest lump. It takes O(Q · 4ᴺ) \
         time.",
    ),
    format: "
        N Q
        A[2^N][2^N]
        L[Q]

        2 ≤ N ≤ 6
        1 ≤ Q ≤ 1,000
        0 ≤ A ≤ 100
        0 ≤ L ≤ N
    ",
    solve,
    examples: &[("2 1\n5 5 0 0\n5 5 0 4\n0 0 0 0\n3 0 0 1\n1\n", "23\n6\n")],
    // No ice; a lump of one cell; cells that melt away while their neighbours still count them.
    edges: &[
        "2 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n",
        "2 1\n0 0 0 0\n0 2 0 0\n0 0 0 0\n0 0 0 0\n2\n",
        "2 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n0\n",
    ],
    // One lump of every cell, for the deepest recursion.
    worst_cases: &[|| format!("6 1\n{}6\n", spaced([100; 64]).repeat(64))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Keeps a list of the icy cells, turns each about its block's centre, and labels the lumps.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let side = Some(1 << scanner.read::<u32>()).filter(|&side| side <= 8)?;
    let storms = Some(scanner.read()).filter(|&storms| storms <= 8)?;
    let mut cells =
        Vec::from_iter((0..side * side).map(|at| [at / side, at % side, scanner.read()]));
    let touch = |one: &[i32; 3], other: &[i32; 3]| {
        (one[0] - other[0]).abs() + (one[1] - other[1]).abs() == 1 && other[2] > 0
    };
    for block in scanner.list::<u32>(storms).into_iter().map(|level| 1 << level) {
        for [y, x, _] in &mut cells {
            // The centre's coordinates are doubled, to keep them whole.
            let [centre_y, centre_x] = [*y, *x].map(|at| at / block * block * 2 + block - 1);
            (*y, *x) = ((centre_y - centre_x) / 2 + *x, (centre_x + centre_y) / 2 - *y);
        }
        let before = cells.clone();
        for cell in &mut cells {
            cell[2] -= i32::from(before.iter().filter(|other| touch(cell, other)).count() < 3);
        }
        cells.retain(|cell| cell[2] > 0);
    }
    let mut labels = Vec::from_iter(0..cells.len());
    for (one, other) in (0..cells.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
        if touch(&cells[one], &cells[other]) {
            let (old, new) = (labels[one], labels[other]);
            labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
        }
    }
    let lumps = labels.iter().map(|one| labels.iter().filter(|&other| other == one).count());
    Some(format!(
        "{}\n{}\n",
        cells.iter().map(|cell| cell[2]).sum::<i32>(),
        lumps.max().unwrap_or(0)
    ))
}
