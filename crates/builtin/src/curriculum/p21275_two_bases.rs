//! Baekjoon 21275, von Hoseokman: which number is written here in two different bases?

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (first, second) = (scanner.word(), scanner.word());
    let mut answers = Vec::new();
    for (value, first_base) in readings(first) {
        for (other, second_base) in readings(second) {
            if value == other && first_base != second_base {
                answers.push(format!("{value} {first_base} {second_base}\n"));
            }
        }
    }
    match answers.len() {
        0 => "Impossible\n".to_owned(),
        1 => answers.remove(0),
        _ => "Multiple\n".to_owned(),
    }
}

/// The value of `digits` in each base that has those digits and keeps the value below 2^63.
fn readings(digits: &str) -> impl Iterator<Item = (i64, u32)> + '_ {
    (2..=36).filter_map(move |base| Some((i64::from_str_radix(digits, base).ok()?, base)))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "21275",
    title: ("폰 호석만", "von Hoseokman"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "진법은 35가지뿐이므로 서로 다른 두 진법의 쌍을 모두 시도합니다. 진법 이상인 숫자가 \
         있거나 값이 2^63 이상이 되는 경우는 버리고, 두 값이 같은 쌍을 셉니다. 시간은 35²에 \
         길이를 곱한 정도입니다.",
        "There are only 35 bases, so try every pair of different ones. Drop a base that lacks a \
         digit or makes the value 2^63 or more, and count the pairs whose values agree. The time \
         is about 35² times the length.",
    ),
    format: "
        P Q

        P in [0-9a-z]
        Q in [0-9a-z]
        len(P) ≤ 70
        len(Q) ≤ 70
    ",
    promise: |input| {
        require(
            input.split_ascii_whitespace().all(|digits| digits == "0" || !digits.starts_with('0')),
            "0이 아닌 수는 0으로 시작할 수 없습니다",
            "a number other than 0 may not start with 0",
        )
    },
    solve,
    examples: &[("z 50\n", "35 36 7\n"), ("7 7\n", "Multiple\n"), ("2 3\n", "Impossible\n")],
    generate: Some(generate),
    // Zero; the bases would be equal, or one would be 1, or 37; a digit equal to its base.
    edges: &[
        "0 0\n", "0 1\n", "z z\n", "y y\n", "10 10\n", "11 2\n", "10 11\n", "20 4\n", "1z 20\n",
    ],
    // The largest value; values that would agree if they fitted, or if they wrapped round.
    built_edges: || {
        let pairs = [((1 << 63) - 1, (1 << 63) - 1), (1 << 63, 1 << 63), ((1 << 64) + 35, 35)];
        pairs.map(|(one, other)| spaced([written(one, 2), written(other, 36)])).into()
    },
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn written(value: u128, base: u32) -> String {
    let (rest, last) = (value / u128::from(base), value % u128::from(base));
    let mut digits = if rest == 0 { String::new() } else { written(rest, base) };
    digits.extend(char::from_digit(last as u32, base));
    digits
}

/// One value in two bases, or now and then two values that are close.
fn generate(random: &mut Random, size: Size) -> String {
    let bits = count(random, size, 1..=60) + 3;
    let value = random.range(0..=i64::MAX >> (63 - bits)) as u128;
    let other = value + u128::from(random.chance(1, 5));
    spaced([value, other].map(|value| written(value, random.range(2..=36) as u32)))
}

/// Reads only the first number, and writes its value in every other base.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (first, second) = input.trim().split_once(' ')?;
    let mut answer = None;
    for a in 2..=36 {
        let value = first.chars().try_fold(0, |value, digit| {
            let value = value * u128::from(a) + u128::from(digit.to_digit(a)?);
            (value < 1 << 63).then_some(value)
        });
        let Some(value) = value else { continue };
        for b in (2..=36).filter(|&b| b != a && written(value, b) == second) {
            if answer.replace(format!("{value} {a} {b}\n")).is_some() {
                return Some("Multiple\n".to_owned());
            }
        }
    }
    Some(answer.unwrap_or("Impossible\n".to_owned()))
}
