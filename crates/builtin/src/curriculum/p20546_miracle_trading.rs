//! Baekjoon 20546, miracle trading: does buying and holding beat trading on three-day trends?

use std::cmp::Ordering;

use super::prelude::*;

struct Account {
    cash: u64,
    shares: u64,
}

impl Account {
    fn buy_all(&mut self, price: u64) {
        self.shares += self.cash / price;
        self.cash %= price;
    }

    fn sell_all(&mut self, price: u64) {
        *self = Self { cash: self.worth(price), shares: 0 };
    }

    fn worth(&self, price: u64) -> u64 {
        self.cash + self.shares * price
    }
}

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let cash = scanner.read();
    let prices: Vec<u64> = scanner.list(14);

    let mut holder = Account { cash, shares: 0 };
    for &price in &prices {
        holder.buy_all(price);
    }
    let mut trader = Account { cash, shares: 0 };
    // Three changes in a row span four prices.
    for days in prices.windows(4) {
        if days.windows(2).all(|pair| pair[0] < pair[1]) {
            trader.sell_all(days[3]);
        } else if days.windows(2).all(|pair| pair[0] > pair[1]) {
            trader.buy_all(days[3]);
        }
    }
    let verdict = match holder.worth(prices[13]).cmp(&trader.worth(prices[13])) {
        Ordering::Greater => "BNP",
        Ordering::Less => "TIMING",
        Ordering::Equal => "SAMESAME",
    };
    format!("{verdict}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "20546",
    title: ("🐜 기적의 매매법 🐜", "miracle trading"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "두 사람의 현금과 주식 수를 따로 두고 14일을 그대로 따라갑니다. 3일 연속 상승이나 하락은 \
         오늘까지의 가격 네 개로 판단하며, 같은 가격은 흐름을 끊습니다. 시간 O(1)입니다.",
        "Keep each investor's cash and shares, and play through the 14 days. Three rises or falls \
         in a row show in the last four prices, and an unchanged price breaks the run. It takes \
         O(1) time.",
    ),
    format: "
        C
        P[14]

        1 ≤ C, P ≤ 1,000
    ",
    solve,
    examples: &[
        ("10\n9 8 7 5 6 7 8 8 8 8 8 8 8 8\n", "TIMING\n"),
        ("10\n5 5 5 5 5 5 5 5 5 5 5 5 5 6\n", "BNP\n"),
    ],
    steer: follow_trends,
    edges: &[
        // Nothing can be bought; an unchanged price breaks a fall; a fall goes on for a fourth day.
        "1\n2 2 2 2 2 2 2 2 2 2 2 2 2 2\n",
        "1\n4 3 3 2 1 1 1 1 1 1 1 1 1 2\n",
        "1\n5 4 3 2 1 1 1 1 1 1 1 1 1 2\n",
        // The largest fortune.
        "1000\n4 3 2 1 2 3 1000 3 2 1 2 3 1000 1000\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Random prices seldom keep one direction for three days. These mostly do.
fn follow_trends(input: String, random: &mut Random) -> String {
    if random.chance(1, 5) {
        return input;
    }
    let cash: i64 = Scanner::new(&input).read();
    let step = *random.pick(&[1, 3, 10, 50]);
    let (mut price, mut direction) = (random.range(1..=10 * step), *random.pick(&[-1, 1]));
    let prices = (0..14).map(|_| {
        if random.chance(1, 4) {
            direction = -direction;
        }
        if random.chance(7, 8) {
            price = (price + direction * random.range(1..=step)).clamp(1, 1000);
        }
        price
    });
    format!("{cash}\n{}", spaced(prices))
}

/// Counts the days of each trend, and adds up the gains day by day.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let numbers: Vec<i64> = Scanner::new(input).list(15);
    let (mut worth, mut shares) = ([numbers[0]; 2], [0; 2]);
    let (mut yesterday, mut rises, mut falls) = (numbers[1], 0, 0);
    for &price in &numbers[1..] {
        worth = [0, 1].map(|who| worth[who] + shares[who] * (price - yesterday));
        rises = if price > yesterday { rises + 1 } else { 0 };
        falls = if price < yesterday { falls + 1 } else { 0 };
        shares[0] = worth[0] / price;
        if rises >= 3 || falls >= 3 {
            shares[1] = if falls >= 3 { worth[1] / price } else { 0 };
        }
        yesterday = price;
    }
    let place = (worth[0] - worth[1]).signum() + 1;
    Some(["TIMING\n", "SAMESAME\n", "BNP\n"][place as usize].to_owned())
}
