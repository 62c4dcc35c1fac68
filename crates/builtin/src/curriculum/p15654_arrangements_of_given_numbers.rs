//! Baekjoon 15654, N and M (5): every sequence of M of the given numbers, none twice, in order.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (given, length) = (scanner.read(), scanner.read());
    let mut numbers: Vec<u32> = scanner.list(given);
    numbers.sort_unstable();
    let mut output = String::new();
    extend(&mut Vec::new(), &numbers, length, &mut output);
    output
}

/// Writes every sequence that starts with `chosen`.
fn extend(chosen: &mut Vec<u32>, numbers: &[u32], length: usize, output: &mut String) {
    if chosen.len() == length {
        output.push_str(&spaced(chosen));
        return;
    }
    for &next in numbers {
        if !chosen.contains(&next) {
            chosen.push(next);
            extend(chosen, numbers, length, output);
            chosen.pop();
        }
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "15654",
    title: ("N과 M (5)", "N and M (5)"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "수를 먼저 크기순으로 정렬한 뒤, 아직 쓰지 않은 수를 차례로 넣어 보는 백트래킹을 하면 \
         사전 순이 됩니다. 시간은 출력할 수열의 개수 N! / (N − M)!에 비례합니다.",
        "Sort the numbers by value first. Backtracking that tries the unused ones in turn then \
         gives dictionary order. The time grows with the N! / (N − M)! sequences.",
    ),
    format: "
        N M
        A[N]

        1 ≤ M ≤ N ≤ 8
        1 ≤ A ≤ 10,000
        distinct(A)
    ",
    solve,
    examples: &[("3 2\n10 3 6\n", "3 6\n3 10\n6 3\n6 10\n10 3\n10 6\n")],
    // The largest value; numbers whose order as text is another.
    edges: &["1 1\n10000\n", "3 3\n100 9 20\n"],
    worst_cases: &[|| "8 8\n10000 9999 1234 8765 4321 5678 2468 1000\n".to_owned()],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Counts through all choices of M places, keeps those with no number twice, and sorts them last.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    use std::collections::BTreeSet;
    let mut scanner = Scanner::new(input);
    let (base, length): (usize, u32) = (scanner.read(), scanner.read());
    let numbers: Vec<u32> = scanner.list(base);
    let codes = Some(base.pow(length)).filter(|&codes| codes <= 600)?;
    let sequence = |code| Vec::from_iter((0..length).map(|at| numbers[code / base.pow(at) % base]));
    let differ = |sequence: &Vec<u32>| BTreeSet::from_iter(sequence).len() == sequence.len();
    Some(BTreeSet::from_iter((0..codes).map(sequence).filter(differ)).iter().map(spaced).collect())
}
