//! Baekjoon 2446, stars 9: draw an hourglass of 2N − 1 rows.

use super::prelude::*;

fn solve(input: &str) -> String {
    let size: usize = Scanner::new(input).read();
    let indents = (0..size).chain((0..size - 1).rev());
    one_per_line(indents.map(|indent| " ".repeat(indent) + &"*".repeat(2 * (size - indent) - 1)))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2446",
    title: ("별 찍기 - 9", "stars 9"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "각 줄은 공백 i개와 별 2(N − i) − 1개이고, 별 뒤에는 공백을 출력하지 않습니다. i를 0에서 \
         N − 1까지 늘렸다가 다시 0까지 줄입니다. 시간 O(N²)입니다.",
        "Each row is i spaces and 2(N − i) − 1 stars, with no spaces after them. Let i rise from \
         0 to N − 1 and fall back to 0. It takes O(N²) time.",
    ),
    format: "
        N

        1 ≤ N ≤ 100
    ",
    solve,
    examples: &[
        ("3\n", "*****\n ***\n  *\n ***\n*****\n"),
        ("1\n", "*\n"),
        ("2\n", "***\n *\n***\n"),
    ],
    built_edges: || (1..=100).map(|size| format!("{size}\n")).collect(),
    ..Definition::DEFAULT
};
