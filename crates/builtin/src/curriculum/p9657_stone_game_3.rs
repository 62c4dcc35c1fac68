//! Baekjoon 9657, stone game 3: who takes the last stone, when a turn takes 1, 3 or 4?

use super::prelude::*;

fn solve(input: &str) -> String {
    let stones: usize = Scanner::new(input).read();
    // Whether the player to move wins, for each size of the pile. An empty pile is a loss.
    let mut wins = vec![false; stones + 1];
    for pile in 1..=stones {
        wins[pile] = [1, 3, 4].iter().any(|&taken| taken <= pile && !wins[pile - taken]);
    }
    let winner = if wins[stones] { "SK" } else { "CY" };
    format!("{winner}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "9657",
    title: ("돌 게임 3", "stone game 3"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "상대가 지는 개수를 남겨 줄 방법이 하나라도 있으면 이깁니다. 돌이 0개일 때 차례인 사람이 \
         진다는 데서 시작해, 작은 개수부터 승패를 채웁니다. 시간 O(N)입니다.",
        "A player wins if any move leaves a pile on which the other player loses. An empty pile \
         is a loss, so fill in the outcomes from there upwards. It takes O(N) time.",
    ),
    format: "
        N

        1 ≤ N ≤ 1,000
    ",
    solve,
    examples: &[("7\n", "CY\n"), ("4\n", "SK\n")],
    built_edges: || (1..=21).chain(994..=1000).map(|stones| format!("{stones}\n")).collect(),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// No move joins two piles that leave 0 or 2 modulo 7, and every other pile has a move to one.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let stones: u32 = input.trim().parse().ok()?;
    Some(if matches!(stones % 7, 0 | 2) { "CY\n" } else { "SK\n" }.to_owned())
}
