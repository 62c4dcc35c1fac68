//! Baekjoon 20053, minimum and maximum 2: the least and the greatest number of each of T lists.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let cases: usize = scanner.read();
    let mut output = String::new();
    for _ in 0..cases {
        let length: usize = scanner.read();
        let (mut least, mut greatest) = (i32::MAX, i32::MIN);
        for _ in 0..length {
            let value = scanner.read();
            least = least.min(value);
            greatest = greatest.max(value);
        }
        output += &spaced([least, greatest]);
    }
    output
}

pub(super) const PROBLEM: Definition = Definition {
    id: "20053",
    title: ("최소, 최대 2", "minimum and maximum 2"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "정렬할 필요 없이 수를 읽으면서 최솟값과 최댓값을 갱신합니다. 음수만 나올 수도 있으므로 \
         두 값을 0으로 시작하면 안 되고, 테스트마다 새로 시작해야 합니다. 시간 O(N)입니다.",
        "No sort is needed: update the least and the greatest as you read. Start them afresh for \
         each case, and not at 0, since all numbers may be negative. It takes O(N) time.",
    ),
    // The largest input would be some 80 MB.
    format: "
        T
        repeat T:
            N
            A[N]

        1 ≤ T ≤ 10
        1 ≤ N ≤ 1,000,000
        generate sum(N) ≤ 500,000
        |A| ≤ 1,000,000
    ",
    solve,
    examples: &[("2\n4\n9 -3 10 0\n2\n-8 -5\n", "-3 10\n-8 -5\n")],
    edges: &["1\n1\n0\n", "2\n1\n1000000\n1\n-1000000\n", "2\n2\n-1000000 1000000\n2\n2 1\n"],
    // The longest list, with the greatest number last.
    worst_cases: &[|| format!("1\n1000000\n{}9\n", "5 1 3 ".repeat(333_333))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Sorts each list and takes its ends.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let ends = |line: &str| {
        let mut numbers: Vec<i32> = line.split(' ').flat_map(str::parse).collect();
        numbers.sort_unstable();
        Some(spaced([numbers.first()?, numbers.last()?]))
    };
    input.lines().skip(2).step_by(2).map(ends).collect()
}
