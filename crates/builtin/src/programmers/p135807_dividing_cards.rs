//! Programmers 135807, dividing cards: the greatest number that divides all of one hand and none of the other.

use super::prelude::*;

fn solution(first: &[i64], second: &[i64]) -> i64 {
    let best = |own: &[i64], other: &[i64]| {
        let divisor = own.iter().copied().fold(0, greatest_common_divisor);
        if other.iter().any(|card| card % divisor == 0) { 0 } else { divisor }
    };
    best(first, second).max(best(second, first))
}

fn greatest_common_divisor(one: i64, other: i64) -> i64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

type Arguments = (Vec<i64>, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/135807",
        title: ("숫자 카드 나누기", "dividing cards"),
        parameters: &["arrayA", "arrayB"],
        bounds: "
            1 ≤ len(arrayA) ≤ 500,000
            len(arrayB) == len(arrayA)
            1 ≤ arrayA ≤ 100,000,000
            1 ≤ arrayB ≤ 100,000,000
        ",
        has_efficiency_tests: false,
        idea: (
            "최대공약수가 상대의 카드를 나누면 그 약수도 모두 그 카드를 나누므로, 양쪽의 \
             최대공약수만 확인하면 됩니다. 조건에 맞는 것 중 큰 값을 고릅니다. 가장 큰 수가 M일 \
             때 시간 O(N + log M)입니다.",
            "If a hand's greatest common divisor divides a card of the other, so do all its \
             divisors. So try only the two greatest common divisors, and take the greater that \
             works. It takes O(N + log M) time for cards up to M.",
        ),
        examples: &[
            ("solution([12, 18], [5, 9])", "6"),
            ("solution([6, 9], [22, 55])", "11"),
            ("solution([4, 7], [3, 8])", "0"),
        ],
        edges: &[
            "solution([1], [1])",
            "solution([2], [4])",
            // The greater divisor fails, and the smaller works.
            "solution([6, 12], [5, 30])",
            // The first two cards share more than all three do.
            "solution([8, 16, 20], [3, 3, 3])",
            "solution([100000000], [99999999])",
        ],
    },
    solve: |(first, second)| solution(first, second),
    promise: no_promise,
    generate,
    worst_cases: &[
        || (vec![99_999_989; 500_000], vec![97; 500_000]),
        || (vec![73_513_440; 500_000], [vec![19; 499_999], vec![73_513_440]].concat()),
    ],
    #[cfg(test)]
    oracle,
};

/// Each hand has a factor of its own, and now and then a card of the other's.
fn generate(dice: &mut Dice) -> Arguments {
    let cards = dice.length(1..=500_000);
    let [mut first, mut second] = [(); 2].map(|()| {
        let factor = dice.number(1..=10_000);
        dice.many(cards, |dice| factor * dice.number(1..=10_000))
    });
    if dice.chance(1, 6) {
        std::mem::swap(&mut first[dice.below(cards)], &mut second[dice.below(cards)]);
    }
    (first, second)
}

/// Tries every number.
#[cfg(test)]
fn oracle((first, second): &Arguments) -> Option<i64> {
    let top = *first.iter().chain(second).max().filter(|&&top| top <= 10_000)?;
    let divided =
        |hand: &[i64], divisor: i64| hand.iter().filter(|&card| card % divisor == 0).count();
    let works =
        |&divisor: &i64| divided(first, divisor).abs_diff(divided(second, divisor)) == first.len();
    Some((1..=top).rfind(works).unwrap_or(0))
}
