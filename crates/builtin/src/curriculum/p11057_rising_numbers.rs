//! Baekjoon 11057, rising numbers: how many strings of N digits never fall, modulo 10,007.

use super::prelude::*;

const MODULUS: u32 = 10_007;

fn solve(input: &str) -> String {
    let length: usize = Scanner::new(input).read();
    // How many numbers of the length so far end in each digit.
    let mut ending_in = [1; 10];
    for _ in 1..length {
        // A digit may follow any digit up to itself, so the new counts are the prefix sums.
        for digit in 1..10 {
            ending_in[digit] = (ending_in[digit] + ending_in[digit - 1]) % MODULUS;
        }
    }
    format!("{}\n", ending_in.iter().sum::<u32>() % MODULUS)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11057",
    title: ("오르막 수", "rising numbers"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "마지막 숫자별로 오르막 수의 개수를 세며 길이를 하나씩 늘립니다. 숫자 d 앞에는 d 이하의 \
         숫자만 올 수 있으므로 새 개수는 이전 개수의 누적 합입니다. 시간 O(N)입니다.",
        "Count the numbers by their last digit, and add one digit at a time. Only a digit up to d \
         may stand before d, so the new counts are prefix sums of the old. It takes O(N) time.",
    ),
    format: "
        N

        1 ≤ N ≤ 1,000
    ",
    solve,
    examples: &[("4\n", "715\n")],
    edges: &["999\n", "1000\n"],
    // The count first passes the modulus at 7.
    built_edges: || (1..=12).map(|length| spaced([length])).collect(),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Such a number is an arrangement of N digits and 9 steps up, so there are C(N + 9, 9).
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let length: u128 = Scanner::new(input).read();
    Some(format!("{}\n", (1..=9).fold(1, |ways, k| ways * (length + k) / k) % 10_007))
}
