//! Baekjoon 15649, N and M (1): every sequence of M different numbers from 1 to N, in order.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (largest, length) = (scanner.read(), scanner.read());
    let mut output = String::new();
    extend(&mut Vec::new(), largest, length, &mut output);
    output
}

/// Writes every sequence that starts with `chosen`.
fn extend(chosen: &mut Vec<u32>, largest: u32, length: usize, output: &mut String) {
    if chosen.len() == length {
        output.push_str(&spaced(chosen));
        return;
    }
    for next in 1..=largest {
        if !chosen.contains(&next) {
            chosen.push(next);
            extend(chosen, largest, length, output);
            chosen.pop();
        }
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "15649",
    title: ("N과 M (1)", "N and M (1)"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "백트래킹으로 수열을 앞에서부터 채웁니다. 아직 쓰지 않은 수를 작은 것부터 넣어 보면 \
         저절로 사전 순이 됩니다. 시간은 출력할 수열의 개수 N! / (N − M)!에 비례합니다.",
        "Fill the sequence from the front by backtracking. Trying the unused numbers from the \
         smallest up gives dictionary order. The time grows with the N! / (N − M)! sequences.",
    ),
    format: "
        N M

        1 ≤ M ≤ N ≤ 8
    ",
    solve,
    examples: &[("3 2\n", "1 2\n1 3\n2 1\n2 3\n3 1\n3 2\n")],
    built_edges: || (1..=8).flat_map(|n| (1..=n).map(move |m| spaced([n, m]))).collect(),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Counts through all numbers of M digits in base N, and keeps those with no digit twice.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (base, length): (u32, u32) = (scanner.read(), scanner.read());
    let codes = Some(base.pow(length)).filter(|&codes| codes <= 4000)?;
    let digits = |code: u32| (0..length).rev().map(move |place| code / base.pow(place) % base + 1);
    let differ = |&code: &u32| digits(code).all(|x| digits(code).filter(|&y| x == y).count() == 1);
    Some((0..codes).filter(differ).map(|code| spaced(digits(code))).collect())
}
