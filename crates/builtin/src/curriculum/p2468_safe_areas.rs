//! Baekjoon 2468, safe areas: the most separate dry areas that any water level leaves.

use super::prelude::*;

fn solve(input: &str) -> String {
    let heights = read(input);
    let highest = heights.iter().flatten().copied().max().expect("a cell");
    // At level 0 nothing is under water.
    let most = (0..highest).map(|level| dry_areas(&heights, level)).max().expect("a level");
    format!("{most}\n")
}

fn read(input: &str) -> Vec<Vec<u8>> {
    let mut scanner = Scanner::new(input);
    let side = scanner.read();
    scanner.table(side, side)
}

fn dry_areas(heights: &[Vec<u8>], level: u8) -> usize {
    let side = heights.len();
    let mut seen = vec![vec![false; side]; side];
    // Marks a cell, and tells whether it is dry and was not marked before.
    let mut discover = |(row, column): (usize, usize)| {
        heights[row][column] > level && !std::mem::replace(&mut seen[row][column], true)
    };
    let mut areas = 0;
    for start in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
        if discover(start) {
            areas += 1;
            let mut stack = vec![start];
            while let Some(cell) = stack.pop() {
                stack.extend(neighbours(cell, (side, side)).filter(|&next| discover(next)));
            }
        }
    }
    areas
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2468",
    title: ("안전 영역", "safe areas"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "물의 높이를 하나씩 정해 보고, 잠기지 않은 칸의 연결 요소를 탐색으로 셉니다. 아무 곳도 \
         잠기지 않는 높이 0도 빠뜨리면 안 됩니다. 최고 높이가 H일 때 시간 O(HN²)입니다.",
        "Try each water level, and count the connected groups of dry cells with a search. Level 0, \
         at which nothing is flooded, counts too. It takes O(HN²) time for heights up to H.",
    ),
    format: "
        N
        H[N][N]

        2 ≤ N ≤ 100
        1 ≤ H ≤ 100
    ",
    solve,
    examples: &[("3\n5 2 7\n3 4 2\n6 1 6\n", "5\n")],
    // Flat land, which only the dry level leaves; the best level is the lowest, or the highest.
    edges: &["2\n1 1\n1 1\n", "2\n100 100\n100 100\n", "2\n2 1\n1 2\n", "2\n100 99\n99 100\n"],
    worst_cases: &[
        // One area of every cell at every level, for a recursion that goes too deep.
        || largest(|_, _| 100),
        // The most areas.
        || largest(|row, column| if (row + column) % 2 == 0 { 100 } else { row + 1 }),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn largest(height: fn(u32, u32) -> u32) -> String {
    let row = |row| spaced((0..100).map(|column| height(row, column)));
    "100\n".to_owned() + &String::from_iter((0..100).map(row))
}

/// Lets the water fall, and merges each cell that comes up with the areas that it touches.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let heights = read(input);
    let mut areas: Vec<Vec<(usize, usize)>> = Vec::new();
    let mut most = 0;
    for level in (1..=100).rev() {
        for (row, line) in heights.iter().enumerate() {
            for column in (0..line.len()).filter(|&column| line[column] == level) {
                let touches = |&(y, x): &(usize, usize)| y.abs_diff(row) + x.abs_diff(column) == 1;
                let touched = areas.extract_if(.., |area| area.iter().any(touches));
                let merged = touched.flatten().chain([(row, column)]).collect();
                areas.push(merged);
            }
        }
        most = most.max(areas.len());
    }
    Some(format!("{most}\n"))
}
