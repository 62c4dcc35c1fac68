//! Baekjoon 2445, stars 8: draw a butterfly whose wings are N stars wide.

use super::prelude::*;

fn solve(input: &str) -> String {
    let widest: usize = Scanner::new(input).read();
    let widths = (1..widest).chain((1..=widest).rev());
    one_per_line(widths.map(|width| {
        let (wing, gap) = ("*".repeat(width), " ".repeat(2 * (widest - width)));
        format!("{wing}{gap}{wing}")
    }))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2445",
    title: ("별 찍기 - 8", "stars 8"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "각 줄은 별 i개, 공백 2(N − i)개, 별 i개입니다. i를 1에서 N까지 늘렸다가 다시 1까지 \
         줄이되, 가운데 줄은 한 번만 출력합니다. 시간 O(N²)입니다.",
        "Each row is i stars, 2(N − i) spaces and i stars. Let i rise from 1 to N and fall back \
         to 1, with the middle row only once. It takes O(N²) time.",
    ),
    format: "
        N

        1 ≤ N ≤ 100
    ",
    solve,
    examples: &[
        ("3\n", "*    *\n**  **\n******\n**  **\n*    *\n"),
        ("1\n", "**\n"),
        ("2\n", "*  *\n****\n*  *\n"),
    ],
    built_edges: || (1..=100).map(|widest| format!("{widest}\n")).collect(),
    ..Definition::DEFAULT
};
