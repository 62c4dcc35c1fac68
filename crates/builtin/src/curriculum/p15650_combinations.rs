//! Baekjoon 15650, N and M (2): every increasing sequence of M numbers from 1 to N, in order.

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
    let smallest = chosen.last().map_or(1, |last| last + 1);
    for next in smallest..=largest {
        chosen.push(next);
        extend(chosen, largest, length, output);
        chosen.pop();
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "15650",
    title: ("N과 M (2)", "N and M (2)"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "백트래킹으로 수열을 채우되, 다음 수는 바로 앞의 수보다 큰 것 중에서만 고릅니다. 그러면 \
         조합마다 한 번씩, 사전 순으로 나옵니다. 재귀 호출은 2^N번을 넘지 않습니다.",
        "Fill the sequence by backtracking, and choose each number from those above the one \
         before. Every combination then comes once, in dictionary order, within 2^N calls.",
    ),
    format: "
        N M

        1 ≤ M ≤ N ≤ 8
    ",
    solve,
    examples: &[("4 3\n", "1 2 3\n1 2 4\n1 3 4\n2 3 4\n")],
    built_edges: || (1..=8).flat_map(|n| (1..=n).map(move |m| spaced([n, m]))).collect(),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Lists the subsets of M numbers as bit masks, and sorts their lines.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (largest, length): (u32, u32) = (scanner.read(), scanner.read());
    let subsets = (0..1_u32 << largest).filter(|subset| subset.count_ones() == length);
    let line = |subset: u32| spaced((1..=largest).filter(|number| subset >> (number - 1) & 1 == 1));
    let mut lines = Vec::from_iter(subsets.map(line));
    lines.sort();
    Some(lines.concat())
}
