//! Programmers 43238, immigration desks: the least time in which officers of different speeds see everyone.

use super::prelude::*;

fn solution(n: i64, times: &[i64]) -> i64 {
    let (mut too_short, mut enough) = (0, n * times[0]);
    while enough - too_short > 1 {
        let middle = too_short.midpoint(enough);
        // The cap keeps the sum within 64 bits.
        if times.iter().map(|time| (middle / time).min(n)).sum::<i64>() >= n {
            enough = middle;
        } else {
            too_short = middle;
        }
    }
    enough
}

type Arguments = (i64, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/43238",
        title: ("입국심사", "immigration desks"),
        parameters: &["n", "times"],
        bounds: "
            1 ≤ n ≤ 10^9
            1 ≤ len(times) ≤ 100,000
            1 ≤ times ≤ 10^9
        ",
        has_efficiency_tests: false,
        idea: (
            "T분 동안 심사할 수 있는 사람 수는 T를 각 심사 시간으로 나눈 몫의 합입니다. 이 합이 n \
             이상인 가장 작은 T를 이분 탐색으로 찾습니다. 심사관이 M명일 때 시간 O(M log \
             T)입니다.",
            "In T minutes the officers see as many people as the sum of T divided by each one's \
             time, rounded down. Find the least T for which that is at least n by binary search. \
             It takes O(M log T) time for M officers.",
        ),
        examples: &[
            ("solution(5, [3, 8])", "12"),
            ("solution(4, [5])", "20"),
            ("solution(7, [2, 9, 5])", "10"),
        ],
        edges: &[
            // The count jumps past n.
            "solution(3, [2, 2])",
            // Exactly n are done for several minutes.
            "solution(2, [3, 10])",
            "solution(1, [1])",
            // The answer needs more than 32 bits.
            "solution(3, [1000000000])",
        ],
    },
    solve: |(n, times)| solution(*n, times),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || (1_000_000_000, vec![1_000_000_000; 100_000]),
        || (1_000_000_000, vec![999_983]),
    ],
    #[cfg(test)]
    oracle,
};

/// The judge takes solutions that count in JavaScript's numbers, which are exact only up to 2^53.
const LONGEST: i64 = 10_i64.pow(15);

fn promise((n, times): &Arguments) -> Result<(), Message> {
    require(
        times.iter().map(|time| (LONGEST / time).min(*n)).sum::<i64>() >= *n,
        "답은 JavaScript에서도 정확하도록 10^15 이하여야 합니다",
        "the answer must be at most 10^15, so that it is exact in JavaScript too",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let officers = dice.length(1..=100_000);
    let times = dice.numbers(officers, 1..=1_000_000_000);
    let most = times.iter().map(|time| LONGEST / time).fold(0, i64::saturating_add);
    (dice.number(1..=most.min(1_000_000_000)), times)
}

/// Sends each person to the desk that would be done first.
#[cfg(test)]
fn oracle((n, times): &Arguments) -> Option<i64> {
    if *n > 1000 {
        return None;
    }
    let mut ends = vec![0; times.len()];
    for _ in 0..*n {
        let desk = (0..times.len()).min_by_key(|&desk| ends[desk] + times[desk])?;
        ends[desk] += times[desk];
    }
    ends.into_iter().max()
}
