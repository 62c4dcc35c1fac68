//! Baekjoon 3343, roses: the least cost of at least N roses, from two shops that sell bunches.

use super::prelude::*;

struct Bunch {
    roses: u64,
    price: u64,
}

fn solve(input: &str) -> String {
    format!("{}\n", least_cost(input))
}

fn least_cost(input: &str) -> u64 {
    let mut scanner = Scanner::new(input);
    let wanted: u64 = scanner.read();
    let mut cheap = Bunch { roses: scanner.read(), price: scanner.read() };
    let mut dear = Bunch { roses: scanner.read(), price: scanner.read() };
    // Compares the prices of one rose without dividing.
    if cheap.price * dear.roses > dear.price * cheap.roses {
        std::mem::swap(&mut cheap, &mut dear);
    }
    let cost = |dear_bunches: u64| {
        let cheap_bunches = wanted.saturating_sub(dear_bunches * dear.roses).div_ceil(cheap.roses);
        cheap_bunches.saturating_mul(cheap.price).saturating_add(dear_bunches * dear.price)
    };
    // `cheap.roses` dear bunches hold as many roses as `dear.roses` cheap ones, for no less money.
    let most = (cheap.roses - 1).min(wanted.div_ceil(dear.roses));
    (0..=most).map(cost).min().expect("no dear bunch is one choice")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "3343",
    title: ("장미", "roses"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "한 송이 값이 싼 쪽이 A송이 다발이라고 합시다. 비싼 다발 A개는 싼 다발 C개로 바꿔도 \
         손해가 없으므로, 비싼 다발은 0개부터 A − 1개까지만 따져 보고 나머지를 싼 다발로 \
         채웁니다. 시간 O(A + C)입니다.",
        "Say the bunch of A roses is the cheaper one per rose. Any A dear bunches can be traded \
         for C cheap ones at no loss, so try only 0 to A − 1 dear bunches, and add cheap \
         ones. It takes O(A + C) time.",
    ),
    format: "
        N A B C D

        1 ≤ N ≤ 10^15
        1 ≤ A, B, C, D ≤ 10^5
    ",
    promise: |input| {
        require(
            least_cost(input) <= 10_u64.pow(18),
            "정답은 10^18 이하여야 합니다",
            "the answer must be at most 10^18",
        )
    },
    solve,
    examples: &[("13 5 8 3 5\n", "21\n")],
    steer: bring_prices_close,
    // Only the dearer shop is used; a surplus is cheaper; the largest answer; the dearer shop alone
    // would overflow; an answer that floating point rounds; the most dear bunches.
    edges: &[
        "1 10 5 1 1\n",
        "9 10 5 1 1\n",
        "1000000000000000 1 1000 1 1000\n",
        "1000000000000000 1 100000 100000 1\n",
        "999999999999999 1 999 2 1999\n",
        "999999999900001 100000 99999 99999 99999\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Often gives both shops nearly the same price for a rose, so that a mixture is best.
fn bring_prices_close(input: String, random: &mut Random) -> String {
    let mut values: Vec<i64> = Scanner::new(&input).list(5);
    if random.chance(1, 2) {
        values[4] = (values[2] * values[3] / values[1] + random.range(0..=1)).clamp(1, 100_000);
    }
    spaced(values)
}

/// Works out the least cost of every smaller number of roses first.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let wanted: usize = Some(scanner.read()).filter(|&wanted| wanted <= 2000)?;
    let shops: Vec<Vec<usize>> = scanner.table(2, 2);
    let mut least = vec![0];
    for roses in 1..=wanted {
        least.push(shops.iter().map(|shop| least[roses.saturating_sub(shop[0])] + shop[1]).min()?);
    }
    Some(format!("{}\n", least[wanted]))
}
