//! Baekjoon 5585, change: the fewest coins in the change from 1,000 yen.

use super::prelude::*;

fn solve(input: &str) -> String {
    let price: u32 = Scanner::new(input).read();
    let mut change = 1000 - price;
    let mut coins = 0;
    for value in [500, 100, 50, 10, 5, 1] {
        coins += change / value;
        change %= value;
    }
    format!("{coins}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "5585",
    title: ("거스름돈", "change"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "큰 동전이 모두 작은 동전의 배수이므로, 큰 동전부터 줄 수 있는 만큼 주면 개수가 가장 \
         적습니다. 동전이 여섯 종류뿐이라 시간 O(1)입니다.",
        "Each coin is a multiple of the smaller ones, so giving as many as fit of each, largest \
         first, uses the fewest. With six kinds of coin it takes O(1) time.",
    ),
    format: "
        P

        1 ≤ P ≤ 999
    ",
    solve,
    examples: &[("273\n", "8\n")],
    // The change is one coin, or a yen more or less.
    built_edges: || {
        let prices = [500, 900, 950, 990, 995].map(|price| [price - 1, price, price + 1]);
        prices.as_flattened().iter().chain(&[999]).map(|price| spaced([price])).collect()
    },
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Finds the fewest coins for every amount up to the change.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut fewest = vec![0];
    for amount in 1..=1000 - Scanner::new(input).read::<usize>() {
        let rests = [1, 5, 10, 50, 100, 500].map(|value| amount.checked_sub(value));
        fewest.push(1 + rests.into_iter().flatten().map(|rest| fewest[rest]).min()?);
    }
    Some(format!("{}\n", fewest.last()?))
}
