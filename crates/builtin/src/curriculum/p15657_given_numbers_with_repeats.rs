//! Baekjoon 15657, N and M (8): every sequence of M of the given numbers that never falls, in order.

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

/// Writes every sequence that starts with `chosen` and goes on with numbers from `allowed`.
fn extend(chosen: &mut Vec<u32>, allowed: &[u32], length: usize, output: &mut String) {
    if chosen.len() == length {
        output.push_str(&spaced(chosen));
        return;
    }
    for (place, &next) in allowed.iter().enumerate() {
        chosen.push(next);
        extend(chosen, &allowed[place..], length, output);
        chosen.pop();
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "15657",
    title: ("N과 M (8)", "N and M (8)"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "수를 크기순으로 정렬하고, 다음 수는 방금 고른 자리부터 고르는 백트래킹을 합니다. 시간은 \
         출력할 수열의 개수 C(N + M − 1, M)에 비례합니다.",
        "Sort the numbers by value, and backtrack so that each choice starts at the place of the \
         one before. The time grows with the C(N + M − 1, M) sequences.",
    ),
    format: "
        N M
        A[N]

        1 ≤ M ≤ N ≤ 8
        1 ≤ A ≤ 10,000
        distinct(A)
    ",
    solve,
    examples: &[("3 2\n10 3 6\n", "3 3\n3 6\n3 10\n6 6\n6 10\n10 10\n")],
    // The largest value; numbers whose order as text is another.
    edges: &["1 1\n10000\n", "3 3\n100 9 20\n"],
    worst_cases: &[|| "8 8\n10000 9999 1234 8765 4321 5678 2468 1000\n".to_owned()],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Counts through all choices of M places, keeps those that never fall, and sorts them last.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (base, length): (usize, u32) = (scanner.read(), scanner.read());
    let numbers: Vec<u32> = scanner.list(base);
    let codes = Some(base.pow(length)).filter(|&codes| codes <= 1000)?;
    let sequence = |code| Vec::from_iter((0..length).map(|at| numbers[code / base.pow(at) % base]));
    let mut sequences = Vec::from_iter((0..codes).map(sequence).filter(|items| items.is_sorted()));
    sequences.sort();
    Some(sequences.iter().map(spaced).collect())
}
