//! Baekjoon 15552, fast A+B: up to a million sums, for which input and output must be quick.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let cases: usize = scanner.read();
    one_per_line((0..cases).map(|_| scanner.read::<u32>() + scanner.read::<u32>()))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "15552",
    title: ("빠른 A+B", "fast A+B"),
    seconds: 1.0,
    megabytes: 512,
    allowances: || Allowances::USUAL.with_milliseconds(&["java"], 1500),
    idea: (
        "덧셈보다 입출력에 시간이 훨씬 많이 듭니다. 입력은 버퍼를 거쳐 한꺼번에 읽고, 출력은 \
         줄마다 비우지 말고 모아서 내보냅니다. 시간 O(T)입니다.",
        "Reading and writing cost far more than the additions. Read through a buffer, and gather \
         the output instead of flushing each line. It takes O(T) time.",
    ),
    format: "
        T
        repeat T: A B

        1 ≤ T ≤ 1,000,000
        1 ≤ A, B ≤ 1,000
    ",
    solve,
    examples: &[
        ("3\n2 7\n999 1\n30 400\n", "9\n1000\n430\n"),
        ("1\n1 1000\n", "1001\n"),
        ("2\n8 8\n8 8\n", "16\n16\n"),
    ],
    // The longest input and output.
    worst_cases: &[|| format!("1000000\n{}", "1000 1000\n".repeat(1_000_000))],
    ..Definition::DEFAULT
};
