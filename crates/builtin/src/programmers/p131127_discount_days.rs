//! Programmers 131127, discount days: how many stretches of ten days offer just what is wanted.

use super::prelude::*;

const DAYS: usize = 10;

fn solution(want: &[String], number: &[usize], discount: &[String]) -> usize {
    let offers_all = |days: &&[String]| {
        want.iter().zip(number).all(|(product, &wanted)| {
            days.iter().filter(|&offer| offer == product).count() == wanted
        })
    };
    discount.windows(DAYS).filter(offers_all).count()
}

type Arguments = (Vec<String>, Vec<usize>, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/131127",
        title: ("할인 행사", "discount days"),
        parameters: &["want", "number", "discount"],
        bounds: "
            1 ≤ len(want) ≤ 10
            1 ≤ len(want[i]) ≤ 12
            want in [a-z]
            distinct(want)
            len(number) == len(want)
            1 ≤ number ≤ 10
            sum(number) == 10
            10 ≤ len(discount) ≤ 100,000
            1 ≤ len(discount[i]) ≤ 12
            discount in [a-z]
        ",
        has_efficiency_tests: false,
        idea: (
            "연속한 열흘마다 원하는 제품이 각각 원하는 수량만큼 나오는지 셉니다. 마지막 날에 \
             끝나는 열흘도 포함합니다. 한 구간의 비교가 100번 이하이므로 시간 O(N)입니다.",
            "In each stretch of ten days, count whether every product comes as often as it is \
             wanted. The stretch that ends on the last day counts too. Each takes at most 100 \
             comparisons, so it takes O(N) time.",
        ),
        examples: &[
            (
                r#"solution(["a", "b"], [6, 4], ["c", "a", "a", "b", "a", "b", "a", "b", "a", "b", "a", "a", "c"])"#,
                "2",
            ),
            (
                r#"solution(["a"], [10], ["b", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "b"])"#,
                "1",
            ),
            (
                r#"solution(["x", "y"], [1, 9], ["x", "y", "x", "y", "x", "y", "x", "y", "x", "y", "z"])"#,
                "0",
            ),
        ],
        edges: &[
            // The only stretch is both the first and the last.
            r#"solution(["a"], [10], ["a", "a", "a", "a", "a", "a", "a", "a", "a", "a"])"#,
            // The right products in the wrong numbers.
            r#"solution(["a", "b"], [9, 1], ["a", "b", "b", "b", "b", "b", "b", "b", "b", "b"])"#,
            // One name starts another.
            r#"solution(["a", "aa"], [9, 1], ["a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "aa"])"#,
        ],
    },
    solve: |(want, number, discount)| solution(want, number, discount),
    promise: no_promise,
    generate,
    worst_cases: &[|| {
        let want = largest(1).distinct_words(DAYS, 12..=12, LOWERCASE);
        (want.clone(), vec![1; DAYS], want.into_iter().cycle().take(100_000).collect())
    }],
    #[cfg(test)]
    oracle,
};

/// The offers repeat the wanted basket, but for a few days.
fn generate(dice: &mut Dice) -> Arguments {
    let (kinds, days) = (dice.length(1..=DAYS), dice.length(DAYS..=100_000));
    let products = dice.distinct_words(kinds + 1, 1..=12, LOWERCASE);
    let mut basket =
        Vec::from_iter((0..kinds).chain(dice.many(DAYS - kinds, |dice| dice.below(kinds))));
    dice.shuffle(&mut basket);
    let number =
        (0..kinds).map(|kind| basket.iter().filter(|&&item| item == kind).count()).collect();
    let offer = |day| {
        if dice.chance(1, 10) { dice.pick(&products) } else { &products[basket[day % DAYS]] }
            .clone()
    };
    (products[..kinds].to_vec(), number, (0..days).map(offer).collect())
}

/// Goes shopping from each day on, and crosses off what it buys.
#[cfg(test)]
fn oracle((want, number, discount): &Arguments) -> Option<usize> {
    let buys_all = |&first: &usize| {
        let mut missing = number.clone();
        for offer in discount[first..].iter().take(DAYS) {
            if let Some(kind) = want.iter().position(|product| product == offer) {
                missing[kind] = missing[kind].saturating_sub(1);
            }
        }
        missing.iter().all(|&count| count == 0)
    };
    Some((0..discount.len()).filter(buys_all).count())
}
