//! Baekjoon 14921, mixing solutions: the sum of two sorted values that is closest to zero.

use super::prelude::*;

fn solve(input: &str) -> String {
    let values = read(input);
    let (mut left, mut right) = (0, values.len() - 1);
    let mut closest = i64::MAX;
    while left < right {
        let sum = values[left] + values[right];
        if sum.abs() < closest.abs() {
            closest = sum;
        }
        // If even the largest partner leaves the left value negative, no other does better.
        if sum < 0 {
            left += 1;
        } else {
            right -= 1;
        }
    }
    format!("{closest}\n")
}

fn read(input: &str) -> Vec<i64> {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    scanner.list(length)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "14921",
    title: ("용액 합성하기", "mixing solutions"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "값이 정렬되어 있으므로 양 끝에서 두 포인터를 출발시킵니다. 합이 음수이면 왼쪽을, 아니면 \
         오른쪽을 안으로 옮기면서 절댓값이 가장 작은 합을 기억합니다. 시간 O(N)입니다.",
        "The values are sorted, so start a pointer at each end. Move the left one in if the sum \
         is negative and the right one if not, and keep the sum that is closest to zero. It \
         takes O(N) time.",
    ),
    format: "
        N
        A[N]

        2 ≤ N ≤ 100,000
        -100,000,000 ≤ A ≤ 100,000,000
        sorted(A)
    ",
    solve,
    examples: &[("4\n-20 -6 9 17\n", "3\n"), ("3\n-8 2 5\n", "-3\n")],
    // The sums farthest from zero; one sign only; a value that would be best with itself; a tie.
    edges: &[
        "2\n100000000 100000000\n",
        "2\n-100000000 -100000000\n",
        "3\n1 2 3\n",
        "3\n-3 -2 -1\n",
        "3\n-9 0 5\n",
        "3\n-2 1 3\n",
    ],
    // No sum is zero, so that no search can stop early.
    worst_cases: &[|| spaced([100_000]) + &spaced((-50_000..50_000).map(|step| step * 1999 + 500))],
    checker: Some(check),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Where a sum and its negative can both be made, either is right.
fn check(input: &str, output: &str, answer: &str) -> Result<(), Message> {
    let sum = number(output.trim(), -200_000_000..=200_000_000)?;
    let values = read(input);
    let has_partner = |at: usize| values[at + 1..].binary_search(&(sum - values[at])).is_ok();
    require(
        (0..values.len()).any(has_partner),
        "두 용액을 섞어서 만들 수 없는 값입니다",
        "no two solutions add up to this value",
    )?;
    require(
        sum.abs() == Scanner::new(answer).read::<i64>().abs(),
        "0에 더 가까운 값을 만들 수 있습니다",
        "a value closer to zero can be made",
    )
}

/// Tries every pair.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let values = &read(input);
    let sums =
        (0..values.len()).flat_map(|one| (0..one).map(move |other| values[one] + values[other]));
    Some(format!("{}\n", sums.min_by_key(|sum| sum.abs())?))
}
