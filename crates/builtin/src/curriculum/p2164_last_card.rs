//! Baekjoon 2164, cards 2: which card is left, if cards are in turn dropped and put underneath?

use std::collections::VecDeque;

use super::prelude::*;

fn solve(input: &str) -> String {
    let cards: u32 = Scanner::new(input).read();
    let mut pile: VecDeque<u32> = (1..=cards).collect();
    while pile.len() > 1 {
        pile.pop_front();
        let moved = pile.pop_front().expect("a second card");
        pile.push_back(moved);
    }
    format!("{}\n", pile[0])
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2164",
    title: ("카드2", "cards 2"),
    seconds: 2.0,
    megabytes: 128,
    allowances: || Allowances::NO_EXTRA_TIME,
    idea: (
        "카드를 위에서 꺼내 아래에 넣으므로 큐로 그대로 흉내 낼 수 있습니다. 배열의 맨 앞을 \
         지우면 매번 전체가 밀리지만, 큐는 한 번에 O(1)이라 전체 시간 O(N)입니다.",
        "Cards leave at the top and enter at the bottom, so the pile is a queue. Removing the \
         front of an array shifts all the rest, but a queue does it in O(1), for O(N) time in all.",
    ),
    format: "
        N

        1 ≤ N ≤ 500,000
    ",
    solve,
    examples: &[("5\n", "2\n")],
    // Every pattern shows in small piles, and large ones only take long.
    steer: |input, random| {
        let cards: u32 = Scanner::new(&input).read();
        format!("{}\n", if random.chance(1, 20) { cards } else { 1 + (cards - 1) % 5000 })
    },
    // A single card, and piles around a power of two.
    edges: &["1\n", "2\n", "3\n", "4\n", "1023\n", "1024\n", "1025\n"],
    worst_cases: &[|| "500000\n".to_owned(), || "262144\n".to_owned(), || "262145\n".to_owned()],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// The closed form of the Josephus problem: twice the excess over the power of two below.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let cards: u32 = input.trim().parse().ok()?;
    Some(format!("{}\n", 2 * cards - cards.next_power_of_two()))
}
