//! Baekjoon 15652, N and M (4): every sequence of M numbers from 1 to N that never falls, in order.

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
    let smallest = chosen.last().copied().unwrap_or(1);
    for next in smallest..=largest {
        chosen.push(next);
        extend(chosen, largest, length, output);
        chosen.pop();
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "15652",
    title: ("N과 M (4)", "N and M (4)"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "백트래킹으로 수열을 채우되, 다음 수는 바로 앞의 수부터 고릅니다. N^M가지를 다 만든 뒤 \
         거르지 않으므로, 시간은 출력할 수열의 개수 C(N + M − 1, M)에 비례합니다.",
        "Fill the sequence by backtracking, and start each choice at the number before. Nothing \
         is made only to be thrown away, so the time grows with the C(N + M − 1, M) sequences.",
    ),
    format: "
        N M

        1 ≤ M ≤ N ≤ 8
    ",
    solve,
    examples: &[("3 2\n", "1 1\n1 2\n1 3\n2 2\n2 3\n3 3\n")],
    built_edges: || (1..=8).flat_map(|n| (1..=n).map(move |m| spaced([n, m]))).collect(),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Counts through all numbers of M digits in base N, and keeps those whose digits never fall.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (base, length): (u32, u32) = (scanner.read(), scanner.read());
    let codes = Some(base.pow(length)).filter(|&codes| codes <= 4000)?;
    let digits = |code: u32| (0..length).rev().map(move |place| code / base.pow(place) % base + 1);
    Some((0..codes).map(digits).filter(|digits| digits.clone().is_sorted()).map(spaced).collect())
}
