//! Baekjoon 2293, coins 1: in how many ways do coins add up to k, if their order does not matter?

use super::prelude::*;

fn solve(input: &str) -> String {
    format!("{}\n", count_ways(input))
}

fn count_ways(input: &str) -> u32 {
    let mut scanner = Scanner::new(input);
    let (kinds, target): (usize, usize) = (scanner.read(), scanner.read());
    let mut ways = vec![0_u32; target + 1];
    ways[0] = 1;
    // Taking the coins in the outer loop counts each combination in one order only.
    for coin in scanner.list::<usize>(kinds) {
        for amount in coin..=target {
            // Only the answer is sure to be small. Other amounts may have far more ways.
            ways[amount] = ways[amount].saturating_add(ways[amount - coin]);
        }
    }
    ways[target]
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2293",
    title: ("동전 1", "coins 1"),
    seconds: 0.5,
    megabytes: 4,
    allowances: || Allowances::NO_EXTRA_TIME,
    idea: (
        "동전을 한 종류씩 추가하면서 금액마다 만드는 방법의 수를 갱신합니다. 동전 c를 추가할 때 \
         작은 금액부터 (금액 − c)의 방법 수를 더하면, 순서만 다른 경우를 한 번만 세게 됩니다. \
         시간 O(nk), 메모리 O(k)입니다.",
        "Bring in one kind of coin at a time, and keep the number of ways to make each amount. \
         For a coin c, add the ways of the amount less c, from small amounts up, so that order \
         never counts. It takes O(nk) time and O(k) memory.",
    ),
    format: "
        n k
        repeat n: c

        1 ≤ n ≤ 100
        1 ≤ k ≤ 10,000
        1 ≤ c ≤ 100,000
        distinct(c)
    ",
    promise: |input| {
        require(
            count_ways(input) < 1 << 31,
            "경우의 수는 2^31보다 작아야 합니다",
            "the number of ways must be less than 2^31",
        )
    },
    solve,
    examples: &[("3 8\n4\n2\n3\n", "4\n")],
    steer: fit_the_coins,
    // A coin that is the target; no way at all; a coin above the target, and above any target.
    edges: &["1 1\n1\n", "1 3\n2\n", "2 2\n3\n1\n", "2 10000\n100000\n10000\n"],
    worst_cases: &[
        // An answer just below 2^31.
        || format!("100 121\n{}", one_per_line(1..=100)),
        // The largest table, with millions of ways.
        || format!("100 10000\n{}", one_per_line(901..=1000)),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Random coins are mostly above the target. These are a fraction of it, if it leaves room.
fn fit_the_coins(input: String, random: &mut Random) -> String {
    if random.chance(1, 4) {
        return input;
    }
    let mut scanner = Scanner::new(&input);
    let (kinds, target): (usize, usize) = (scanner.read(), scanner.read());
    let mut coins = Vec::from_iter(1..=kinds + (target >> random.below(4)));
    random.shuffle(&mut coins);
    spaced([kinds, target]) + &one_per_line(&coins[..kinds])
}

/// Tries every number of each coin.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    fn ways(coins: &[usize], amount: usize) -> usize {
        match coins {
            [] => usize::from(amount == 0),
            [coin, rest @ ..] => (0..=amount / coin).map(|n| ways(rest, amount - n * coin)).sum(),
        }
    }
    let mut scanner = Scanner::new(input);
    let (kinds, target): (usize, usize) = (scanner.read(), scanner.read());
    let coins: Vec<usize> = scanner.list(kinds);
    let tries = coins.iter().fold(1, |tries, coin| (target / coin + 1).saturating_mul(tries));
    (tries <= 100_000).then(|| format!("{}\n", ways(&coins, target)))
}
