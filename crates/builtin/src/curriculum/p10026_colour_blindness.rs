//! Baekjoon 10026, colour blindness: a picture's regions, with and without telling red from green.

use super::prelude::*;

fn solve(input: &str) -> String {
    spaced([regions(input), regions(&input.replace('G', "R"))])
}

fn regions(input: &str) -> u32 {
    let mut scanner = Scanner::new(input);
    let side = scanner.read();
    let picture = scanner.grid(side);
    let mut seen = vec![vec![false; side]; side];
    let mut regions = 0;
    for (row, column) in (0..side * side).map(|cell| (cell / side, cell % side)) {
        if seen[row][column] {
            continue;
        }
        regions += 1;
        seen[row][column] = true;
        let colour = picture[row][column];
        let mut stack = vec![(row, column)];
        while let Some(cell) = stack.pop() {
            for (row, column) in neighbours(cell, (side, side)) {
                if picture[row][column] == colour && !seen[row][column] {
                    seen[row][column] = true;
                    stack.push((row, column));
                }
            }
        }
    }
    regions
}

pub(super) const PROBLEM: Definition = Definition {
    id: "10026",
    title: ("적록색약", "colour blindness"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "방문하지 않은 칸마다 같은 색을 따라 탐색하면, 탐색을 시작한 횟수가 구역의 수입니다. \
         초록을 모두 빨강으로 바꾼 그림에서 한 번 더 셉니다. 시간 O(N²)입니다.",
        "Flood each unvisited cell's colour from there; the number of floods is the number of \
         regions. Then turn all green to red and count again. It takes O(N²) time.",
    ),
    format: "
        N
        P[N][N]

        1 ≤ N ≤ 100
        P in [RGB]
    ",
    solve,
    examples: &[("3\nRGB\nGGB\nBRR\n", "5 3\n")],
    // Cells that touch only at a corner; a region that is reached only by going up.
    edges: &["1\nG\n", "2\nRG\nGR\n", "2\nRB\nBG\n", "3\nGBG\nGBG\nGGG\n"],
    worst_cases: &[
        // One region, for the deepest recursion.
        || format!("100\n{}", ("R".repeat(100) + "\n").repeat(100)),
        // A chequerboard, for the most regions.
        || format!("100\n{}", ("RG".repeat(50) + "\n" + &"GR".repeat(50) + "\n").repeat(50)),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Gives each cell a label of its own, and unites the labels of like neighbours.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let side = scanner.read();
    let cells = scanner.grid(side).concat();
    let regions = |look_alike: fn(u8, u8) -> bool| {
        let mut labels = Vec::from_iter(0..cells.len());
        let across = (1..cells.len()).filter(|cell| cell % side != 0).map(|cell| (cell - 1, cell));
        for (one, other) in across.chain((side..cells.len()).map(|cell| (cell - side, cell))) {
            if look_alike(cells[one], cells[other]) {
                let (old, new) = (labels[one], labels[other]);
                labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
            }
        }
        std::collections::BTreeSet::from_iter(labels).len()
    };
    Some(spaced([regions(|a, b| a == b), regions(|a, b| (a == b'B') == (b == b'B'))]))
}
