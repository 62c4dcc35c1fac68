//! Programmers 42584, stock prices: for how many seconds each price does not fall.

use super::prelude::*;

fn solution(prices: &[i64]) -> Vec<usize> {
    let mut durations: Vec<_> = (0..prices.len()).rev().collect();
    let mut standing: Vec<usize> = Vec::new();
    for (now, &price) in prices.iter().enumerate() {
        while let Some(then) = standing.pop_if(|then| prices[*then] > price) {
            durations[then] = now - then;
        }
        standing.push(now);
    }
    durations
}

type Arguments = (Vec<i64>,);

pub(super) const PROBLEM: Function<Arguments, Vec<usize>> = Function {
    facts: Facts {
        id: "programmers/42584",
        title: ("주식가격", "stock prices"),
        parameters: &["prices"],
        bounds: "
            2 ≤ len(prices) ≤ 100,000
            1 ≤ prices ≤ 10,000
        ",
        has_efficiency_tests: true,
        idea: (
            "가격이 아직 떨어지지 않은 시점을 스택에 두고, 더 낮은 가격이 나오면 꺼내면서 지난 시간을 \
             적습니다. 끝까지 남은 시점은 마지막 시점까지 셉니다. 시간 O(N)입니다.",
            "Keep the seconds whose price has not yet fallen on a stack. A lower price pops them \
             and settles their durations, and those that remain last to the end. It takes O(N) \
             time.",
        ),
        examples: &[
            ("solution([4, 6, 2, 7, 8])", "[2, 1, 2, 1, 0]"),
            ("solution([3, 9])", "[1, 0]"),
            ("solution([9, 7, 5, 6])", "[1, 1, 1, 0]"),
        ],
        edges: &[
            // An equal price is no fall.
            "solution([1, 1, 1])",
            // One price ends several runs, in the last second.
            "solution([2, 3, 4, 1])",
            "solution([2, 1])",
        ],
    },
    solve: |(prices,)| solution(prices),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// Long lists are uniform, so that prices soon fall: the judge accepts a scan from each second to its fall.
fn generate(dice: &mut Dice) -> Arguments {
    let seconds = dice.length(2..=100_000);
    let price = |dice: &mut Dice| {
        if seconds > 1000 { dice.range(1..=10_000) } else { dice.number(1..=10_000) }
    };
    (dice.many(seconds, price),)
}

/// Scans from each second to its fall.
#[cfg(test)]
fn oracle((prices,): &Arguments) -> Option<Vec<usize>> {
    let duration = |then: usize| {
        (then..prices.len()).find(|&now| prices[now] < prices[then]).unwrap_or(prices.len() - 1)
            - then
    };
    Some((0..prices.len()).map(duration).collect())
}
