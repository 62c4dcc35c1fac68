//! Baekjoon 14929, sum of products: the products of all pairs of a list's numbers, added up.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    let (mut total, mut sum_of_earlier) = (0, 0);
    for value in scanner.list::<i64>(length) {
        total += value * sum_of_earlier;
        sum_of_earlier += value;
    }
    format!("{total}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "14929",
    title: ("귀찮아 (SIB)", "sum of products"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "어떤 수와 그 앞의 수들을 각각 곱해 더한 값은 그 수에 앞의 누적 합을 곱한 값과 같습니다. \
         그래서 한 번만 훑으면 되어 시간 O(n)입니다. 답은 32비트를 넘을 수 있습니다.",
        "A number's products with all earlier ones add up to that number times their sum. So one \
         pass with a running sum is enough, in O(n) time. The answer may need more than 32 bits.",
    ),
    // The statement does not say whether n may be 1, which leaves no pair.
    format: "
        n
        x[n]

        1 ≤ n ≤ 100,000
        generate n ≥ 2
        |x| ≤ 100
    ",
    solve,
    examples: &[("4\n2 5 -3 4\n", "5\n")],
    edges: &["2\n0 0\n", "2\n-100 100\n", "3\n-1 -1 -1\n"],
    worst_cases: &[|| spaced([100_000]) + &spaced(vec![-100; 100_000])],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Multiplies every pair.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    let x: Vec<i64> = scanner.list(length);
    let pairs = (0..length).flat_map(|b| (0..b).map(move |a| (a, b)));
    Some(format!("{}\n", pairs.map(|(a, b)| x[a] * x[b]).sum::<i64>()))
}
