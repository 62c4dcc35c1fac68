//! Baekjoon 11053, longest increasing subsequence: its length, where equal numbers do not increase.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    let numbers: Vec<u32> = scanner.list(length);
    // The length of the longest increasing subsequence that ends at each place.
    let mut longest = vec![1; length];
    for last in 0..length {
        for before in 0..last {
            if numbers[before] < numbers[last] {
                longest[last] = longest[last].max(longest[before] + 1);
            }
        }
    }
    format!("{}\n", longest.iter().max().expect("at least one number"))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11053",
    title: ("가장 긴 증가하는 부분 수열", "longest increasing subsequence"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "각 수에서 끝나는 가장 긴 증가 수열의 길이를 앞에서부터 구합니다. 앞에 있는 더 작은 \
         수들의 값 중 최댓값에 1을 더하면 되고, 답은 마지막 값이 아니라 전체의 최댓값입니다. \
         시간 O(N²)입니다.",
        "For each number, find the longest increasing subsequence that ends there: one more than \
         the best among the smaller numbers before it. The answer is the greatest of these, which \
         need not be the last. It takes O(N²) time.",
    ),
    format: "
        N
        A[N]

        1 ≤ N ≤ 1,000
        1 ≤ A ≤ 1,000
    ",
    solve,
    examples: &[("7\n5 2 4 4 9 6 1\n", "3\n")],
    // One number; equal numbers; the longest starts after the first, or ends before the last.
    edges: &["1\n1000\n", "3\n2 2 2\n", "4\n9 1 2 3\n", "4\n2 3 4 1\n", "6\n1 2 3 1 9 4\n"],
    worst_cases: &[
        || "1000\n".to_owned() + &spaced(1..=1000),
        || "1000\n".to_owned() + &spaced((1..=1000).rev()),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Tries every subsequence.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let length = Some(scanner.read()).filter(|&length| length <= 10)?;
    let numbers: Vec<u32> = scanner.list(length);
    let increases = |&chosen: &u32| {
        let places = (0..length).filter(|place| chosen >> place & 1 == 1);
        places.is_sorted_by(|&left, &right| numbers[left] < numbers[right])
    };
    Some(format!("{}\n", (0..1 << length).filter(increases).map(u32::count_ones).max()?))
}
