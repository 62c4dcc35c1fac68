//! Baekjoon 20154, who wins here: whether adding up the letters' strokes in pairs ends on an odd digit.

use super::prelude::*;

/// The strokes of A to Z, as the statement counts them.
const STROKES: [u32; 26] =
    [3, 2, 1, 2, 3, 3, 3, 3, 1, 1, 3, 1, 3, 3, 1, 2, 2, 2, 1, 2, 1, 1, 2, 2, 2, 1];

fn solve(input: &str) -> String {
    let total: u32 = input.trim().bytes().map(|letter| STROKES[usize::from(letter - b'A')]).sum();
    if total % 2 == 1 { "I'm a winner!\n" } else { "You're the winner?\n" }.to_owned()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "20154",
    title: ("이 구역의 승자는 누구야?!", "who wins here?!"),
    seconds: 1.0,
    megabytes: 1024,
    idea: (
        "어떻게 짝을 지어도 모든 획수가 한 번씩 더해지고, 10으로 나눈 나머지를 구해도 홀짝은 \
         그대로입니다. 그래서 획수의 합이 홀수인지만 보면 됩니다. 시간 O(K)입니다.",
        "However they are paired, all the strokes are added once, and a remainder by 10 keeps a \
         number odd or even. So only the parity of the total matters. It takes O(K) time.",
    ),
    format: "
        S

        S in [A-Z]
        len(S) ≤ 1,000,000
    ",
    solve,
    examples: &[("CAT\n", "You're the winner?\n"), ("BIRD\n", "I'm a winner!\n")],
    // Each letter alone, for a slip in the table.
    built_edges: || ('A'..='Z').map(|letter| format!("{letter}\n")).collect(),
    worst_cases: &[|| "A".repeat(999_999) + "B\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Plays the rounds.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let strokes = |letter| {
        ["CIJLOSUVZ", "BDPQRTWXY", "AEFGHKMN"].iter().position(|group| group.contains(letter))
    };
    let mut round: Vec<usize> = input
        .trim()
        .chars()
        .map(|letter: char| Some(strokes(letter)? + 1))
        .collect::<Option<_>>()?;
    while round.len() > 1 {
        round = round.chunks(2).map(|pair| pair.iter().sum::<usize>() % 10).collect();
    }
    Some(["You're the winner?\n", "I'm a winner!\n"][round[0] % 2].to_owned())
}
