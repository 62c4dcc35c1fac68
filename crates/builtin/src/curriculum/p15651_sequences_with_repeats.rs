//! Baekjoon 15651, N and M (3): every sequence of M numbers from 1 to N, repeats allowed, in order.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (largest, length) = (scanner.read(), scanner.read());
    let mut output = String::new();
    extend("", largest, length, &mut output);
    output
}

/// Writes every line that starts with `prefix` and has `missing` more numbers.
fn extend(prefix: &str, largest: u32, missing: usize, output: &mut String) {
    if missing == 0 {
        output.push_str(prefix.trim_end());
        output.push('\n');
        return;
    }
    for next in 1..=largest {
        extend(&format!("{prefix}{next} "), largest, missing - 1, output);
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "15651",
    title: ("N과 M (3)", "N and M (3)"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "자리마다 1부터 N까지를 차례로 넣어 보는 재귀로 모든 수열을 사전 순으로 만듭니다. 시간은 \
         O(M·N^M)이고, 출력이 80만 줄을 넘을 수 있으므로 모아서 한 번에 씁니다.",
        "A recursion that tries 1 to N in each place makes every sequence in dictionary order. It \
         takes O(M·N^M) time. There may be over 800,000 lines, so gather them and write once.",
    ),
    format: "
        N M

        1 ≤ M ≤ N ≤ 7
    ",
    solve,
    examples: &[("2 2\n", "1 1\n1 2\n2 1\n2 2\n")],
    built_edges: || (1..=7).flat_map(|n| (1..=n).map(move |m| spaced([n, m]))).collect(),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Counts through all numbers of M digits in base N.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (base, length): (u32, u32) = (scanner.read(), scanner.read());
    let codes = Some(base.pow(length)).filter(|&codes| codes <= 1000)?;
    let digits = |code: u32| (0..length).rev().map(move |place| code / base.pow(place) % base + 1);
    Some((0..codes).map(|code| spaced(digits(code))).collect())
}
