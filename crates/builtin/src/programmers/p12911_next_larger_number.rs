//! Programmers 12911, next larger number: the next number with as many ones in binary.

use super::prelude::*;

fn solution(n: i64) -> i64 {
    let carried = n + (1 << n.trailing_zeros());
    let lost_ones = n.count_ones() - carried.count_ones();
    carried + (1 << lost_ones) - 1
}

type Arguments = (i64,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/12911",
        title: ("다음 큰 숫자", "next larger number"),
        parameters: &["n"],
        bounds: "
            1 ≤ n ≤ 1,000,000
        ",
        has_efficiency_tests: true,
        idea: (
            "가장 낮은 1 비트를 더하면 이어진 1들이 올림되어 한 자리 위의 1 하나가 됩니다. 이때 \
             줄어든 개수만큼의 1을 가장 낮은 자리부터 채웁니다. 시간 O(1)입니다.",
            "Adding the lowest set bit carries its run of ones into a single one above it. Put \
             the ones that were lost in the lowest places. It takes O(1) time.",
        ),
        examples: &[("solution(22)", "25"), ("solution(5)", "6"), ("solution(43)", "45")],
        edges: &[
            // The answer has one more binary digit.
            "solution(1)",
            "solution(6)",
            "solution(7)",
            // The answer exceeds the bound on n.
            "solution(983040)",
            "solution(1000000)",
        ],
    },
    solve: |&(n,)| solution(n),
    promise: no_promise,
    generate,
    worst_cases: &[|| (1 << 19,), || ((1 << 19) - 1,)],
    #[cfg(test)]
    oracle,
};

/// Half of the numbers end in further zeros, which puts the answer further away.
fn generate(dice: &mut Dice) -> Arguments {
    let bits = dice.length(3..=20);
    let number = dice.range(1..=1_000_000.min(1 << bits));
    let zeros = if dice.chance(1, 2) { dice.below(bits) } else { 0 };
    ((number >> zeros).max(1) << zeros,)
}

/// Counts upwards.
#[cfg(test)]
fn oracle(&(n,): &Arguments) -> Option<i64> {
    (n + 1..=2 * n).find(|next| next.count_ones() == n.count_ones())
}
