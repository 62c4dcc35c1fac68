//! Programmers 150368, emoticon sale: the discounts that win the most subscribers, and then the most revenue.

use super::prelude::*;

fn solution(users: &[[i64; 2]], emoticons: &[i64]) -> [i64; 2] {
    best(users, emoticons, &vec![0; users.len()])
}

/// The best outcome with these emoticons still to price, given what each user has spent.
fn best(users: &[[i64; 2]], emoticons: &[i64], spent: &[i64]) -> [i64; 2] {
    let bills = users.iter().zip(spent);
    let Some((price, rest)) = emoticons.split_first() else {
        return bills.fold([0, 0], |[subscribers, revenue], (&[_, limit], &bill)| {
            if bill >= limit { [subscribers + 1, revenue] } else { [subscribers, revenue + bill] }
        });
    };
    let outcomes = [10, 20, 30, 40].map(|discount| {
        let cost = |wanted| if discount >= wanted { price / 100 * (100 - discount) } else { 0 };
        let spent: Vec<_> = bills.clone().map(|(&[wanted, _], bill)| bill + cost(wanted)).collect();
        best(users, rest, &spent)
    });
    outcomes.into_iter().fold([0, 0], Ord::max)
}

type Arguments = (Vec<[i64; 2]>, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, [i64; 2]> = Function {
    facts: Facts {
        id: "programmers/150368",
        title: ("이모티콘 할인행사", "emoticon sale"),
        parameters: &["users", "emoticons"],
        bounds: "
            1 ≤ len(users) ≤ 100
            1 ≤ users[i][0] ≤ 40
            100 ≤ users[i][1] ≤ 1,000,000
            users[i][1] % 100 == 0
            1 ≤ len(emoticons) ≤ 7
            100 ≤ emoticons ≤ 1,000,000
            emoticons % 100 == 0
        ",
        has_efficiency_tests: false,
        idea: (
            "이모티콘마다 네 가지 할인율을 모두 시도하고, 가입자 수와 매출액 순으로 가장 좋은 결과를 고릅니다. \
             실수 오차가 없도록 가격은 정수로 계산합니다. 시간 O(4^M × N)입니다.",
            "Try all four discounts for each emoticon, and keep the best outcome by subscribers and then by \
             revenue. Whole numbers keep the prices free of rounding errors. It takes O(4^M × N) time.",
        ),
        examples: &[
            ("solution([[15, 500], [35, 2000]], [1000])", "[1, 600]"),
            ("solution([[15, 9000]], [1000, 2000])", "[0, 2400]"),
            ("solution([[5, 100], [33, 200]], [500])", "[2, 0]"),
        ],
        edges: &[
            // The bill is exactly the limit.
            "solution([[40, 600]], [1000])",
            // The discount is exactly the wanted one.
            "solution([[20, 1000]], [100])",
            // In floating point, 700 × 0.7 is less than 490.
            "solution([[30, 1000]], [700])",
            "solution([[30, 700]], [700, 300])",
            // One subscriber is worth more than any revenue.
            "solution([[10, 900], [40, 1000000]], [1000])",
        ],
    },
    solve: |(users, emoticons)| solution(users, emoticons),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1)), || (vec![[1, 1_000_000]; 100], vec![150_000; 7])],
    #[cfg(test)]
    oracle,
};

/// Limits lie near the bills, and wanted discounts are often those on offer.
fn generate(dice: &mut Dice) -> Arguments {
    let (users, emoticons) = (dice.length(1..=100), dice.length(1..=7));
    let emoticons = dice.many(emoticons, |dice| 100 * dice.number(1..=10_000));
    let hundreds = (emoticons.iter().sum::<i64>() / 100 + 1).min(10_000);
    let user = |dice: &mut Dice| {
        let wanted = if dice.chance(1, 2) { 10 * dice.range(1..=4) } else { dice.range(1..=40) };
        [wanted, 100 * dice.range(1..=hundreds)]
    };
    (dice.many(users, user), emoticons)
}

/// Reads the discounts off the digits of a number in base four.
#[cfg(test)]
fn oracle((users, emoticons): &Arguments) -> Option<[i64; 2]> {
    let outcome = |code: i64| {
        let mut outcome = [0, 0];
        for &[wanted, limit] in users {
            let offers = (0..)
                .zip(emoticons)
                .map(|(place, price)| (10 + 10 * (code >> (2 * place) & 3), price));
            let bill: i64 = offers
                .filter(|offer| offer.0 >= wanted)
                .map(|(discount, price)| price - price * discount / 100)
                .sum();
            if bill < limit { outcome[1] += bill } else { outcome[0] += 1 }
        }
        outcome
    };
    (emoticons.len() <= 4).then(|| (0..1 << (2 * emoticons.len())).map(outcome).max())?
}
