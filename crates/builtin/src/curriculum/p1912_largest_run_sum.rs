//! Baekjoon 1912, consecutive sum: the largest sum of one or more neighbouring numbers.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    let mut best = i32::MIN;
    let mut best_ending_here = 0;
    for value in scanner.list::<i32>(length) {
        best_ending_here = value + best_ending_here.max(0);
        best = best.max(best_ending_here);
    }
    format!("{best}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1912",
    title: ("연속합", "consecutive sum"),
    seconds: 1.0,
    megabytes: 128,
    allowances: || Allowances::NO_EXTRA_TIME,
    idea: (
        "각 위치에서 끝나는 최대 합을 차례로 구합니다. 바로 앞에서 끝나는 최대 합이 양수이면 \
         이어 붙이고, 아니면 새로 시작합니다. 그중 가장 큰 값이 답이며 시간 O(n)입니다.",
        "Find the best sum that ends at each place: extend the one before if it is positive, and \
         start afresh if not. The answer is the largest of these. It takes O(n) time.",
    ),
    format: "
        n
        A[n]

        1 ≤ n ≤ 100,000
        -1,000 ≤ A ≤ 1,000
    ",
    solve,
    examples: &[("6\n4 -7 5 -2 6 -3\n", "9\n")],
    // One number; all negative; the best at either end; a loss that is worth crossing.
    edges: &["1\n-1000\n", "3\n-3 -1 -2\n", "2\n5 -1\n", "2\n-1 5\n", "3\n2 -1 2\n", "2\n-1 0\n"],
    worst_cases: &[
        // The largest answer, and the lowest prefix sums.
        || spaced([100_000]) + &spaced(vec![1000; 100_000]),
        || spaced([100_000]) + &spaced(vec![-1000; 100_000]),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Adds up every run.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let length = Some(scanner.read()).filter(|&length| length <= 50)?;
    let values: Vec<i32> = scanner.list(length);
    let runs = (1..=length).flat_map(|size| values.windows(size));
    Some(format!("{}\n", runs.map(|run| run.iter().sum::<i32>()).max()?))
}
