//! Programmers 82612, money short: how much is lacking for rides whose fare rises each time.

use super::prelude::*;

fn cost(price: i64, rides: i64) -> i64 {
    price * rides * (rides + 1) / 2
}

fn solution(price: i64, money: i64, rides: i64) -> i64 {
    (cost(price, rides) - money).max(0)
}

type Arguments = (i64, i64, i64);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/82612",
        title: ("부족한 금액 계산하기", "money short"),
        parameters: &["price", "money", "count"],
        bounds: "
            1 ≤ price ≤ 2,500
            1 ≤ money ≤ 1,000,000,000
            1 ≤ count ≤ 2,500
        ",
        has_efficiency_tests: false,
        idea: (
            "전체 요금은 price × count × (count + 1) / 2이고, 32비트 정수를 넘을 수 있습니다. 가진 돈을 빼고 \
             음수이면 0을 돌려줍니다. 시간 O(1)입니다.",
            "The rides cost price × count × (count + 1) / 2, which may not fit in 32 bits. Take off the money, \
             and return zero if that is negative. It takes O(1) time.",
        ),
        examples: &[
            ("solution(5, 12, 3)", "18"),
            ("solution(10, 3, 1)", "7"),
            ("solution(2, 5, 5)", "25"),
        ],
        edges: &[
            // Just enough, and more than enough.
            "solution(2, 6, 2)",
            "solution(1, 2, 1)",
            // The cost overflows 32 bits, although the result does not.
            "solution(1000, 1000000000, 2500)",
        ],
    },
    solve: |&(price, money, rides)| solution(price, money, rides),
    promise: no_promise,
    generate,
    worst_cases: &[|| (2500, 1, 2500)],
    #[cfg(test)]
    oracle,
};

/// The money is often close to the cost.
fn generate(dice: &mut Dice) -> Arguments {
    let (price, rides) = (dice.number(1..=2500), dice.length(1..=2500) as i64);
    let money = if dice.chance(1, 2) {
        cost(price, rides) + dice.range(-2..=2)
    } else {
        dice.number(1..=1_000_000_000)
    };
    (price, money.clamp(1, 1_000_000_000), rides)
}

/// Pays ride by ride.
#[cfg(test)]
fn oracle(&(price, money, rides): &Arguments) -> Option<i64> {
    Some(-(1..=rides).fold(money, |left, ride| left - ride * price).min(0))
}
