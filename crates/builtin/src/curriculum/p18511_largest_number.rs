//! Baekjoon 18511, building a large number: the largest number up to N that has only given digits.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (limit, kinds) = (scanner.read(), scanner.read());
    format!("{}\n", largest(0, &scanner.list(kinds), limit))
}

/// The largest number up to `limit` that is `start`, or `start` with some of `digits` after it.
fn largest(start: u64, digits: &[u64], limit: u64) -> u64 {
    let longer = digits.iter().map(|digit| start * 10 + digit).filter(|&longer| longer <= limit);
    longer.map(|longer| largest(longer, digits, limit)).max().unwrap_or(start)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "18511",
    title: ("큰 수 구성하기", "building a large number"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "숫자는 3가지 이하이고 답은 8자리 이하이므로 만들 수 있는 수가 1만 개가 안 됩니다. N을 \
         넘지 않는 동안 뒤에 숫자를 하나씩 붙여 보며 가장 큰 수를 찾습니다. 답이 N보다 짧을 수도 \
         있습니다.",
        "With at most 3 digits to use and at most 8 places, under 10,000 numbers can be built. \
         Append digits for as long as the number stays within N, and keep the largest. It may be \
         shorter than N.",
    ),
    // N has two digits or more, so some number can always be built, as the statement promises.
    format: "
        N K
        D[K]

        10 ≤ N ≤ 100,000,000
        1 ≤ K ≤ 3
        1 ≤ D ≤ 9
        distinct(D)
    ",
    solve,
    examples: &[("4420 2\n4 3\n", "4344\n")],
    steer: borrow_digits,
    // N itself; a shorter number; a dead end that shows only at the last digit; the largest N.
    edges: &["11 1\n1\n", "10 1\n1\n", "10 3\n9 8 7\n", "5551 3\n5 2 9\n", "100000000 3\n1 9 5\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Writes N mostly with the given digits, so that a number can match it for a long way.
fn borrow_digits(input: String, random: &mut Random) -> String {
    if random.chance(1, 4) {
        return input;
    }
    let mut scanner = Scanner::new(&input);
    let kinds = scanner.list(2)[1];
    let digits: Vec<usize> = scanner.list(kinds);
    let limit = (0..random.below(7) + 1).fold(*random.pick(&digits), |limit, _| {
        limit * 10 + if random.chance(3, 4) { *random.pick(&digits) } else { random.below(10) }
    });
    spaced([limit, kinds]) + &spaced(digits)
}

/// Counts down from N.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let limit = Some(Scanner::new(input).read::<u32>()).filter(|&limit| limit <= 20_000)?;
    let digits = input.lines().nth(1)?;
    let is_built = |number: &u32| number.to_string().chars().all(|digit| digits.contains(digit));
    Some(format!("{}\n", (1..=limit).rev().find(is_built)?))
}
