//! Baekjoon 9655, stone game: who takes the last stone, when a turn takes 1 or 3?

use super::prelude::*;

fn solve(input: &str) -> String {
    let stones: u32 = Scanner::new(input).read();
    // Every turn takes an odd number, so the number of turns has the parity of the stones.
    let winner = if stones % 2 == 1 { "SK" } else { "CY" };
    format!("{winner}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "9655",
    title: ("돌 게임", "stone game"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "1과 3은 모두 홀수이므로 한 턴마다 남은 돌의 홀짝이 바뀝니다. 따라서 어떻게 가져가든 \
         N이 홀수이면 먼저 시작한 상근이가, 짝수이면 창영이가 이깁니다. 시간 O(1)입니다.",
        "Both 1 and 3 are odd, so each turn flips the parity of the stones left. However they \
         play, the first player wins exactly when N is odd. It takes O(1) time.",
    ),
    format: "
        N

        1 ≤ N ≤ 1,000
    ",
    solve,
    examples: &[("4\n", "CY\n"), ("3\n", "SK\n")],
    built_edges: || (1..=12).chain([999, 1000]).map(|stones| format!("{stones}\n")).collect(),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// A player wins if some move leaves a pile on which the other loses.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut wins = vec![false];
    for pile in 1..=input.trim().parse::<usize>().ok()? {
        wins.push([1, 3].iter().any(|&taken| taken <= pile && !wins[pile - taken]));
    }
    Some(if wins.pop()? { "SK\n" } else { "CY\n" }.to_owned())
}
