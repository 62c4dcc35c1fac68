//! Programmers 132265, cutting a roll cake: how many cuts leave equally many kinds of topping on both sides.

use std::mem::replace;

use super::prelude::*;

/// How many kinds there are among the first one, the first two, and so on.
fn kinds_so_far<'a>(toppings: impl Iterator<Item = &'a i64>) -> Vec<usize> {
    let (mut is_seen, mut kinds) = (vec![false; 10_001], 0);
    let count = |&topping: &i64| {
        kinds += usize::from(!replace(&mut is_seen[topping as usize], true));
        kinds
    };
    toppings.map(count).collect()
}

fn solution(toppings: &[i64]) -> usize {
    let (left, right) = (kinds_so_far(toppings.iter()), kinds_so_far(toppings.iter().rev()));
    left.iter().zip(right.iter().rev().skip(1)).filter(|(left, right)| left == right).count()
}

type Arguments = (Vec<i64>,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/132265",
        title: ("롤케이크 자르기", "cutting a roll cake"),
        parameters: &["topping"],
        bounds: "
            1 ≤ len(topping) ≤ 1,000,000
            1 ≤ topping ≤ 10,000
        ",
        has_efficiency_tests: false,
        idea: (
            "왼쪽에서 한 번, 오른쪽에서 한 번 훑으며 그때까지 나온 토핑의 가짓수를 적어 둡니다. 자르는 자리마다 \
             두 값을 비교합니다. 시간 O(N)입니다.",
            "Go through the cake once from each end, and note how many kinds have come up so far. Compare the \
             two counts at each cut. It takes O(N) time.",
        ),
        examples: &[
            ("solution([4, 5, 5, 5, 6])", "2"),
            ("solution([3, 7, 8, 9])", "1"),
            ("solution([2, 5, 6])", "0"),
        ],
        edges: &[
            // Nothing to cut.
            "solution([1])",
            // Every cut is fair, the first and the last too.
            "solution([1, 1, 1, 1])",
            "solution([10000, 1])",
        ],
    },
    solve: |(toppings,)| solution(toppings),
    promise: no_promise,
    generate,
    worst_cases: &[|| (largest(1).numbers(1_000_000, 1..=10_000),), || (vec![1; 1_000_000],)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(1..=1_000_000);
    (dice.numbers(length, 1..=10_000),)
}

/// Counts both sides afresh at each cut.
#[cfg(test)]
fn oracle((toppings,): &Arguments) -> Option<usize> {
    let kinds = |piece: &[i64]| std::collections::BTreeSet::from_iter(piece).len();
    Some(
        (1..toppings.len())
            .filter(|&cut| kinds(&toppings[..cut]) == kinds(&toppings[cut..]))
            .count(),
    )
}
