//! Baekjoon 10844, stair numbers: how many numbers of N digits step by 1 from digit to digit?

use super::prelude::*;

const MODULUS: u64 = 1_000_000_000;

fn solve(input: &str) -> String {
    let length: usize = Scanner::new(input).read();
    // How many stair numbers of the length so far end in each digit. None starts with 0.
    let mut ending_in = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1];
    for _ in 1..length {
        ending_in = std::array::from_fn(|digit| {
            let from_below = if digit > 0 { ending_in[digit - 1] } else { 0 };
            let from_above = if digit < 9 { ending_in[digit + 1] } else { 0 };
            (from_below + from_above) % MODULUS
        });
    }
    format!("{}\n", ending_in.iter().sum::<u64>() % MODULUS)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "10844",
    title: ("쉬운 계단 수", "easy stair numbers"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "끝자리가 d인 계단 수는 끝자리가 d − 1이나 d + 1인 한 자리 짧은 계단 수에서 만들어집니다. \
         끝자리마다 개수를 세며 길이를 늘리고, 마지막 합까지 더할 때마다 나머지를 취합니다. 시간 \
         O(N)입니다.",
        "A stair number that ends in d extends one that ends in d − 1 or d + 1. Keep a count for \
         each last digit as the length grows, and take the remainder of every sum, the final one \
         included. It takes O(N) time.",
    ),
    format: "
        N

        1 ≤ N ≤ 100
    ",
    solve,
    examples: &[("3\n", "32\n")],
    built_edges: || (1..=100).map(|length| format!("{length}\n")).collect(),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// The reflection principle. Counts all walks exactly, and subtracts those that end in a mirror
/// image of the digits, where the mirrors stand at −1 and at 10.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let steps = input.trim().parse::<i128>().ok()? - 1;
    let (mut total, mut walks) = (0, 1);
    for ups in 0..=steps {
        for first in 1..=9 {
            match (first + 2 * ups - steps).rem_euclid(22) {
                0..=9 => total += walks,
                11..=20 => total -= walks,
                _ => {}
            }
        }
        walks = walks * (steps - ups) / (ups + 1);
    }
    Some(format!("{}\n", total % 1_000_000_000))
}
