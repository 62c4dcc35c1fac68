//! Baekjoon 20444, paper and scissors: can n straight cuts across a sheet make exactly k pieces?

use std::cmp::Ordering;

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (cuts, wanted): (i64, i64) = (scanner.read(), scanner.read());
    // Up to half of the cuts, the more of them go across, the more pieces there are.
    let (mut low, mut high) = (0, cuts / 2);
    while low <= high {
        let across = (low + high) / 2;
        match pieces(cuts, across).cmp(&wanted) {
            Ordering::Less => low = across + 1,
            Ordering::Greater => high = across - 1,
            Ordering::Equal => return "YES\n".to_owned(),
        }
    }
    "NO\n".to_owned()
}

fn pieces(cuts: i64, across: i64) -> i64 {
    (across + 1) * (cuts - across + 1)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "20444",
    title: ("색종이와 가위", "paper and scissors"),
    seconds: 0.1,
    megabytes: 1024,
    idea: (
        "가로로 a번 자르면 조각은 (a + 1)(n − a + 1)개이고, 이 값은 a가 n / 2가 될 때까지 \
         커집니다. 그 범위에서 k가 되는 a를 이분 탐색으로 찾으며, 곱에는 64비트가 필요합니다. \
         시간 O(log n)입니다.",
        "With a of the cuts going across there are (a + 1)(n − a + 1) pieces, which grows until \
         a is n / 2. So a binary search looks for k in that range, with 64-bit products. It \
         takes O(log n) time.",
    ),
    format: "
        n k

        1 ≤ n ≤ 2^31 - 1
        1 ≤ k ≤ 2^63 - 1
    ",
    solve,
    examples: &[("5 10\n", "YES\n"), ("5 11\n", "NO\n")],
    steer: ask_for_a_near_miss,
    // The fewest and the most pieces, and one more or less, which a decimal cannot tell apart.
    built_edges: || {
        let around = |cuts: i64| {
            let counts = [0, cuts / 2].map(|across| pieces(cuts, across));
            counts.map(|count| [count - 1, count, count + 1].map(|wanted| spaced([cuts, wanted])))
        };
        [1, 2, 3, (1 << 31) - 2, (1 << 31) - 1].into_iter().flat_map(around).flatten().collect()
    },
    edges: &["2147483647 9223372036854775807\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Mostly asks for a count that can be made, or for one next to it.
fn ask_for_a_near_miss(input: String, random: &mut Random) -> String {
    if random.chance(1, 5) {
        return input;
    }
    let cuts = Scanner::new(&input).read();
    spaced([cuts, pieces(cuts, random.range(0..=cuts)) + random.pick(&[-1, 0, 0, 1])])
}

/// The rows and columns have the sum n + 2 and the product k, so their difference is a square root.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (cuts, wanted): (i128, i128) = (scanner.read(), scanner.read());
    let square = (cuts + 2).pow(2) - 4 * wanted;
    let is_possible = square.checked_isqrt().is_some_and(|root| root * root == square);
    Some(if is_possible { "YES\n" } else { "NO\n" }.into())
}
