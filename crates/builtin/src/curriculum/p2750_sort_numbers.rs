//! Baekjoon 2750, sorting numbers: up to a thousand different numbers in rising order.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    let mut numbers: Vec<i32> = scanner.list(length);
    numbers.sort_unstable();
    one_per_line(numbers)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2750",
    title: ("수 정렬하기", "sorting numbers"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "입력을 정수로 바꿔 읽고 표준 라이브러리로 정렬하면 시간 O(N log N)입니다. 수가 1,000개 \
         이하이므로 삽입 정렬 같은 O(N²) 정렬로도 충분합니다.",
        "Read the values as integers and use the standard library's sort, in O(N log N) time. \
         With at most 1,000 numbers, an O(N²) method such as insertion sort is fast enough too.",
    ),
    format: "
        N
        repeat N: A

        1 ≤ N ≤ 1,000
        |A| ≤ 1,000
        distinct(A)
    ",
    solve,
    examples: &[("4\n7\n-30\n12\n-4\n", "-30\n-4\n7\n12\n")],
    edges: &["1\n0\n", "3\n1000\n0\n-1000\n"],
    // Falling order, for the most swaps.
    worst_cases: &[|| spaced([1000]) + &one_per_line((-500..500).rev())],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Goes through every possible value, and keeps those that were given.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    let numbers: Vec<i32> = scanner.list(length);
    Some(one_per_line((-1000..=1000).filter(|value| numbers.contains(value))))
}
