//! Baekjoon 10998, A×B: the product of two digits.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (a, b): (u32, u32) = (scanner.read(), scanner.read());
    format!("{}\n", a * b)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "10998",
    title: ("A×B", "A×B"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "한 줄에 있는 두 수를 공백으로 나누어 정수로 읽고, 그 곱만 출력합니다. 시간 O(1)입니다.",
        "Split the line at the space, read both parts as integers, and print their product and \
         nothing else. It takes O(1) time.",
    ),
    format: "
        A B

        1 ≤ A, B ≤ 9
    ",
    solve,
    examples: &[("6 7\n", "42\n"), ("5 1\n", "5\n"), ("9 9\n", "81\n")],
    built_edges: || (1..=9).flat_map(|a| (1..=9).map(move |b| spaced([a, b]))).collect(),
    ..Definition::DEFAULT
};
