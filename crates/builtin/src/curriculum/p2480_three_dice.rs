//! Baekjoon 2480, three dice: the prize for a throw, which depends on how many dice agree.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut dice: Vec<u32> = Scanner::new(input).list(3);
    dice.sort_unstable();
    let (low, middle, high) = (dice[0], dice[1], dice[2]);
    let prize = if low == high {
        10_000 + middle * 1_000
    } else if low == middle || middle == high {
        1_000 + middle * 100
    } else {
        high * 100
    };
    format!("{prize}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2480",
    title: ("주사위 세개", "three dice"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "세 눈을 정렬하면 경우가 간단해집니다. 양 끝이 같으면 셋 다 같고, 둘만 같다면 가운데 \
         눈이 바로 그 눈입니다. 시간 O(1)입니다.",
        "Sorting the dice simplifies the cases. If the ends agree then all three do, and if only \
         two agree then the middle one is among them. It takes O(1) time.",
    ),
    format: "
        A B C

        1 ≤ A, B, C ≤ 6
    ",
    solve,
    examples: &[("4 1 4\n", "1400\n"), ("5 5 5\n", "15000\n"), ("1 4 3\n", "400\n")],
    built_edges: || {
        (0..216).map(|throw| spaced([36, 6, 1].map(|place| throw / place % 6 + 1))).collect()
    },
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Counts each face, and takes the highest of the most frequent.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let counts = (1..=6).map(|face| (input.matches(&face.to_string()).count(), face));
    let (times, face) = counts.max()?;
    Some(format!("{}\n", [100 * face, 1000 + 100 * face, 10_000 + 1000 * face][times - 1]))
}
