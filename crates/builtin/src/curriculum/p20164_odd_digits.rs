//! Baekjoon 20164, odd digits: the fewest and most seen while a number is cut up and added again.

use super::prelude::*;

fn solve(input: &str) -> String {
    let (fewest, most) = odd_digits_seen(Scanner::new(input).read());
    format!("{fewest} {most}\n")
}

/// The fewest and the most odd digits on the way from `value` down to a single digit.
fn odd_digits_seen(value: u32) -> (usize, usize) {
    let digits = value.to_string();
    let (fewest, most) = match digits.len() {
        1 => (0, 0),
        2 => odd_digits_seen(value / 10 + value % 10),
        length => {
            let part = |from: usize, to: usize| digits[from..to].parse::<u32>().expect("digits");
            let (mut fewest, mut most) = (usize::MAX, 0);
            for first in 1..length {
                for second in first + 1..length {
                    let sum = part(0, first) + part(first, second) + part(second, length);
                    let (low, high) = odd_digits_seen(sum);
                    (fewest, most) = (fewest.min(low), most.max(high));
                }
            }
            (fewest, most)
        }
    };
    let here = digits.matches(['1', '3', '5', '7', '9']).count();
    (here + fewest, here + most)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "20164",
    title: ("홀수 홀릭 호석", "Hoseok, who loves odd digits"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "자르는 두 위치를 모두 시도하는 재귀로 최솟값과 최댓값을 함께 구합니다. 한 번에 자르는 \
         방법은 많아야 28가지이고 자를 때마다 수가 짧아지므로, 살펴볼 경우는 많아야 수천 \
         가지입니다.",
        "Recurse over every pair of cuts, and return the fewest and the most together. There are \
         at most 28 ways to cut, and each sum is shorter than the number, so there are only some \
         thousands of cases.",
    ),
    format: "
        N

        1 ≤ N ≤ 10^9 - 1
    ",
    solve,
    examples: &[("76\n", "3 3\n"), ("1024\n", "2 3\n")],
    // Each length, with parts that start with 0 and with sums that carry.
    built_edges: || {
        let extremes = |zeros| [10_u32.pow(zeros), 10_u32.pow(zeros + 1) - 1];
        (0..9).flat_map(extremes).map(|value| spaced([value])).collect()
    },
    edges: &["2\n", "246\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Keeps every pair of a number and a running total, and cuts by division.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut states = std::collections::BTreeSet::from([(Scanner::new(input).read::<u64>(), 0)]);
    let mut totals = Vec::new();
    while let Some((value, before)) = states.pop_last() {
        let powers = Vec::from_iter((0..=value.ilog10()).map(|place| 10_u64.pow(place)));
        let total = before + powers.iter().map(|power| value / power % 2).sum::<u64>();
        totals.extend((value < 10).then_some(total));
        // The two digits of a short number are cut as three parts, of which the last is empty.
        for &low in &powers[usize::from(value >= 100)..] {
            for high in powers.iter().filter(|&&high| high > low) {
                states.insert((value / high + value % high / low + value % low, total));
            }
        }
    }
    Some(spaced([totals.iter().min()?, totals.iter().max()?]))
}
