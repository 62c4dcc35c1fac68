//! Baekjoon 2751, sorting numbers 2: up to a million different numbers in rising order.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    let mut numbers: Vec<i32> = scanner.list(length);
    numbers.sort_unstable();
    one_per_line(numbers)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2751",
    title: ("수 정렬하기 2", "sorting numbers 2"),
    seconds: 2.0,
    megabytes: 256,
    idea: (
        "수가 백만 개이므로 최악의 경우에도 O(N log N)인 정렬이 필요합니다. 한 줄마다 출력을 \
         내보내면 정렬보다 오래 걸리므로, 출력은 모아서 한 번에 합니다.",
        "A million numbers need a sort that takes O(N log N) time even at its worst. Flushing \
         each line would take longer than the sort, so gather the output and write it once.",
    ),
    format: "
        N
        repeat N: A

        1 ≤ N ≤ 1,000,000
        |A| ≤ 1,000,000
        distinct(A)
    ",
    solve,
    examples: &[("4\n10\n-2\n9\n-11\n", "-11\n-2\n9\n10\n")],
    edges: &["1\n0\n", "3\n1000000\n0\n-1000000\n"],
    // Falling order, the worst for an insertion sort and for a quicksort that pivots on an end.
    worst_cases: &[|| spaced([1_000_000]) + &one_per_line((-500_000..500_000).rev())],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Puts each number at the place that the count of smaller ones gives.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    let numbers: Vec<i32> = scanner.list(length);
    let mut placed = vec![0; length];
    for &value in &numbers {
        placed[numbers.iter().filter(|&&other| other < value).count()] = value;
    }
    Some(one_per_line(placed))
}
