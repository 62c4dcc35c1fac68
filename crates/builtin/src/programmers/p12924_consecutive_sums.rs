//! Programmers 12924, consecutive sums: how many runs of consecutive natural numbers add up to n.

use super::prelude::*;

fn solution(n: usize) -> usize {
    (1..=n).step_by(2).filter(|&odd| n.is_multiple_of(odd)).count()
}

type Arguments = (usize,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/12924",
        title: ("숫자의 표현", "consecutive sums"),
        parameters: &["n"],
        bounds: "
            1 ≤ n ≤ 10,000
        ",
        has_efficiency_tests: true,
        idea: (
            "연속한 자연수의 합이 n이면 2n은 항의 개수와 양 끝의 합의 곱이고, 둘 중 하나만 홀수입니다. \
             그래서 방법의 수는 n의 홀수 약수의 개수와 같습니다. 시간 O(N)입니다.",
            "If a run adds up to n, then 2n is its length times the sum of its ends, and exactly one of these \
             is odd. So there are as many runs as n has odd divisors. It takes O(N) time.",
        ),
        examples: &[
            ("solution(9)", "3"),
            ("solution(16)", "1"),
            ("solution(45)", "6"),
            ("solution(14)", "2"),
        ],
        edges: &[
            // The number itself is the only run, and counts once.
            "solution(1)",
            "solution(2)",
            // A run that ends past half of n.
            "solution(3)",
            // A run that starts at 1.
            "solution(10)",
        ],
    },
    solve: |&(n,)| solution(n),
    promise: no_promise,
    generate,
    worst_cases: &[|| (10_000,), || (9_009,)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let least = 1 + dice.below(30);
    (dice.length(least..=10_000),)
}

/// Adds up from every first number.
#[cfg(test)]
fn oracle(&(n,): &Arguments) -> Option<usize> {
    Some(
        (1..=n)
            .filter(|&first| (first..=n).any(|last| (first + last) * (last - first + 1) == 2 * n))
            .count(),
    )
}
