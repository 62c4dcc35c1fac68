//! Programmers 12900, domino tilings: how many ways dominoes can cover a floor of two rows.

use super::prelude::*;

const MODULUS: i64 = 1_000_000_007;

fn solution(n: usize) -> i64 {
    (0..n).fold((0, 1), |(shorter, ways), _| (ways, (shorter + ways) % MODULUS)).1
}

type Arguments = (usize,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/12900",
        title: ("2 x n 타일링", "domino tilings"),
        parameters: &["n"],
        bounds: "
            1 ≤ n ≤ 60,000
        ",
        has_efficiency_tests: true,
        idea: (
            "바닥의 끝은 세로 타일 하나이거나 가로 타일 둘이므로, 경우의 수는 길이가 1, 2 짧은 바닥의 \
             경우의 수의 합입니다. 더할 때마다 나머지를 구합니다. 시간 O(N)입니다.",
            "A floor ends in one upright tile or two flat ones, so its count is the sum of those for the two \
             next shorter floors. Reduce every sum at once. It takes O(N) time.",
        ),
        examples: &[("solution(5)", "8"), ("solution(7)", "21"), ("solution(45)", "836311896")],
        edges: &[
            // The shortest floors.
            "solution(1)",
            "solution(2)",
            // The first count that passes the modulus.
            "solution(44)",
            // Unreduced counts pass 32 bits, the precision of a double, and 64 bits.
            "solution(46)",
            "solution(78)",
            "solution(92)",
        ],
    },
    solve: |&(n,)| solution(n),
    promise: no_promise,
    generate,
    worst_cases: &[|| (60_000,)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let least = 1 + dice.below(50);
    (dice.length(least..=60_000),)
}

/// Chooses where the pairs of flat tiles go, for each number of them.
#[cfg(test)]
fn oracle(&(n,): &Arguments) -> Option<i64> {
    let tilings = |pairs: usize| {
        (0..pairs)
            .fold(1, |ways: i128, pair| ways * (n - pairs - pair) as i128 / (pair + 1) as i128)
    };
    (n <= 150).then(|| ((0..=n / 2).map(tilings).sum::<i128>() % i128::from(MODULUS)) as i64)
}
