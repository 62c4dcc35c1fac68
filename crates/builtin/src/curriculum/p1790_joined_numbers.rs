//! Baekjoon 1790, joining numbers 2: the kth digit when 1 to N are written one after another.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (last, place): (u64, u64) = (scanner.read(), scanner.read());
    // Skip all the numbers of one digit, then all those of two, and so on.
    let (mut offset, mut first, mut digits) = (place - 1, 1, 1);
    while offset >= 9 * first * digits {
        offset -= 9 * first * digits;
        first *= 10;
        digits += 1;
    }
    let holder = first + offset / digits;
    if holder > last {
        return "-1\n".to_owned();
    }
    let digit = holder.to_string().remove((offset % digits) as usize);
    format!("{digit}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1790",
    title: ("수 이어 쓰기 2", "joining numbers 2"),
    seconds: 2.0,
    megabytes: 64,
    idea: (
        "d자리 수는 9 × 10^(d−1)개이므로 자릿수가 같은 수들을 통째로 건너뛸 수 있습니다. 남은 \
         위치를 d로 나눈 몫이 어느 수인지를, 나머지가 몇째 자리인지를 알려 주고, 그 수가 N보다 \
         크면 답은 -1입니다. 시간 O(log k)입니다.",
        "There are 9 × 10^(d−1) numbers of d digits, so each such group can be skipped whole. What \
         is left of k, divided by d, gives the number and the place in it; if that number is above \
         N, the answer is -1. It takes O(log k) time.",
    ),
    format: "
        N k

        1 ≤ N ≤ 100,000,000
        1 ≤ k ≤ 1,000,000,000
    ",
    solve,
    examples: &[("14 15\n", "2\n"), ("11 14\n", "-1\n")],
    steer: aim_within_the_digits,
    // Around each place where the numbers grow by a digit, with N just enough and just too small.
    built_edges: || {
        let around = |power: i64| {
            let before = length(power - 1);
            [
                [power - 1, before],
                [power - 1, before + 1],
                [power, before + 1],
                [power, length(power)],
            ]
        };
        (1..=8).flat_map(|exponent| around(10_i64.pow(exponent))).map(spaced).collect()
    },
    edges: &["1 1\n", "1 2\n", "100000000 1\n", "1 1000000000\n", "100000000 1000000000\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// How many digits the numbers from 1 to `last` have in all.
fn length(last: i64) -> i64 {
    (0..=last.ilog10()).map(|exponent| last - 10_i64.pow(exponent) + 1).sum()
}

/// Mostly puts k among the digits, or near their end.
fn aim_within_the_digits(input: String, random: &mut Random) -> String {
    let last = Scanner::new(&input).read();
    match random.below(4) {
        0 => input,
        1 => spaced([last, (length(last) + random.range(-2..=1)).max(1)]),
        _ => spaced([last, random.range(1..=length(last))]),
    }
}

/// Writes the digits out.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (last, place): (usize, usize) = (scanner.read(), scanner.read());
    let written = Some(last.min(place)).filter(|&written| written <= 3000)?;
    let digits = String::from_iter((1..=written).map(|number| number.to_string()));
    Some(format!("{}\n", digits.get(place - 1..place).unwrap_or("-1")))
}
