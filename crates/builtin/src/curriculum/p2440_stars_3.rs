//! Baekjoon 2440, stars 3: draw rows of N stars down to one.

use super::prelude::*;

fn solve(input: &str) -> String {
    let height: usize = Scanner::new(input).read();
    one_per_line((1..=height).rev().map(|stars| "*".repeat(stars)))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2440",
    title: ("별 찍기 - 3", "stars 3"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "별의 개수를 N에서 1까지 하나씩 줄이며 한 줄씩 출력합니다. 시간은 출력의 크기인 \
         O(N²)입니다.",
        "Count the stars down from N to 1, and print a row for each count. The time is that of \
         the output, O(N²).",
    ),
    format: "
        N

        1 ≤ N ≤ 100
    ",
    solve,
    examples: &[("3\n", "***\n**\n*\n"), ("1\n", "*\n"), ("2\n", "**\n*\n")],
    built_edges: || (1..=100).map(|height| format!("{height}\n")).collect(),
    ..Definition::DEFAULT
};
