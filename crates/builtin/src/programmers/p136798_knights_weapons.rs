//! Programmers 136798, knights' weapons: the sum of the counts of divisors, with those above a limit replaced.

use super::prelude::*;

fn solution(number: usize, limit: usize, power: usize) -> usize {
    let mut divisors = vec![0; number + 1];
    for divisor in 1..=number {
        for multiple in (divisor..=number).step_by(divisor) {
            divisors[multiple] += 1;
        }
    }
    divisors.into_iter().map(|count| if count > limit { power } else { count }).sum()
}

type Arguments = (usize, usize, usize);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/136798",
        title: ("기사단원의 무기", "knights' weapons"),
        parameters: &["number", "limit", "power"],
        bounds: "
            1 ≤ number ≤ 100,000
            2 ≤ limit ≤ 100
            1 ≤ power ≤ limit
        ",
        has_efficiency_tests: false,
        idea: (
            "수마다 그 배수들의 약수 개수를 하나씩 늘립니다. 제한수치를 넘는 개수만 power로 \
             바꾸어 모두 더합니다. 시간 O(N log N)입니다.",
            "For each number, add one to the count of divisors of each of its multiples. Add up \
             the counts, with power in place of those above the limit. It takes O(N log N) time.",
        ),
        examples: &[
            ("solution(7, 3, 1)", "13"),
            ("solution(3, 5, 4)", "5"),
            ("solution(12, 5, 2)", "31"),
        ],
        edges: &[
            "solution(1, 2, 2)",
            // A count that equals the limit stays.
            "solution(2, 2, 1)",
            // The root of a square is one divisor.
            "solution(4, 4, 1)",
            // The first count above every limit.
            "solution(50400, 100, 1)",
        ],
    },
    solve: |&(number, limit, power)| solution(number, limit, power),
    promise: no_promise,
    generate,
    worst_cases: &[|| (100_000, 100, 100), || (100_000, 2, 1)],
    #[cfg(test)]
    oracle,
};

/// A low limit is one that small numbers reach.
fn generate(dice: &mut Dice) -> Arguments {
    let number = dice.length(1..=100_000);
    let limit = 2 + dice.below(number.isqrt().min(98) + 1);
    (number, limit, 1 + dice.below(limit))
}

/// Tries every divisor of every knight.
#[cfg(test)]
fn oracle(&(number, limit, power): &Arguments) -> Option<usize> {
    let divisors =
        |knight: usize| (1..=knight).filter(|&divisor| knight.is_multiple_of(divisor)).count();
    (number <= 1_000).then(|| {
        (1..=number).map(divisors).map(|count| if count <= limit { count } else { power }).sum()
    })
}
