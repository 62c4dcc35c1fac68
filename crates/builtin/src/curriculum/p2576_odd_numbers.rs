//! Baekjoon 2576, odd numbers: the sum and the least of the odd ones among seven numbers.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut odd: Vec<u32> = Scanner::new(input).list(7);
    odd.retain(|number| number % 2 == 1);
    match odd.iter().min() {
        Some(&least) => one_per_line([odd.iter().sum(), least]),
        None => "-1\n".to_owned(),
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2576",
    title: ("홀수", "odd numbers"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "홀수만 골라 합과 최솟값을 구합니다. 홀수가 하나도 없으면 최솟값이 없으므로, 그 경우를 \
         먼저 확인해 -1만 출력합니다. 시간 O(1)입니다.",
        "Keep the odd numbers, and take their sum and their least. Without any there is no least, \
         so look for that case first and print only -1. It takes O(1) time.",
    ),
    format: "
        repeat 7: x

        1 ≤ x ≤ 99
    ",
    solve,
    examples: &[
        ("10\n7\n2\n15\n7\n98\n31\n", "60\n7\n"),
        ("2\n2\n44\n6\n98\n18\n50\n", "-1\n"),
        ("99\n99\n99\n99\n99\n99\n99\n", "693\n99\n"),
    ],
    // The only odd number is first, or last.
    edges: &["1\n2\n2\n2\n2\n2\n2\n", "2\n2\n2\n2\n2\n2\n99\n"],
    ..Definition::DEFAULT
};
