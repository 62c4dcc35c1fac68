//! Programmers 12945, Fibonacci number: the remainder of the nth Fibonacci number.

use super::prelude::*;

const MODULUS: i64 = 1_234_567;

fn solution(n: usize) -> i64 {
    (0..n).fold((0, 1), |(current, next), _| (next, (current + next) % MODULUS)).0
}

type Arguments = (usize,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/12945",
        title: ("피보나치 수", "Fibonacci number"),
        parameters: &["n"],
        bounds: "
            2 ≤ n ≤ 100,000
        ",
        has_efficiency_tests: false,
        idea: (
            "이웃한 두 항만 들고 앞에서부터 더해 갑니다. 더할 때마다 나머지를 구해야 넘치지 \
             않습니다. 시간 O(N)입니다.",
            "Keep just two neighbouring terms, and add your way up. Take the remainder after each \
             addition, so that nothing overflows. It takes O(N) time.",
        ),
        examples: &[("solution(7)", "13"), ("solution(4)", "3"), ("solution(10)", "55")],
        edges: &[
            "solution(2)",
            // The first term above the modulus.
            "solution(31)",
            // The first terms beyond 32 bits, the precision of a double, and 64 bits.
            "solution(47)",
            "solution(79)",
            "solution(93)",
        ],
    },
    solve: |&(n,)| solution(n),
    promise: no_promise,
    generate,
    worst_cases: &[|| (100_000,)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    (dice.length(2..=100_000),)
}

/// Doubles the index, bit by bit.
#[cfg(test)]
fn oracle(&(n,): &Arguments) -> Option<i64> {
    let (term, _) = (0..=n.ilog2()).rev().fold((0, 1), |(term, next): (i64, i64), bit| {
        let (even, odd) =
            (term * (2 * next - term) % MODULUS, (term * term + next * next) % MODULUS);
        if n >> bit & 1 == 0 { (even, odd) } else { (odd, even + odd) }
    });
    Some(term.rem_euclid(MODULUS))
}
