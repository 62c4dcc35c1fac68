//! Programmers 147355, small substrings: how many windows of digits are at most a given number.

use super::prelude::*;

fn solution(digits: &str, limit: &str) -> usize {
    digits.as_bytes().windows(limit.len()).filter(|&window| window <= limit.as_bytes()).count()
}

type Arguments = (String, String);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/147355",
        title: ("크기가 작은 부분문자열", "small substrings"),
        parameters: &["t", "p"],
        bounds: "
            1 ≤ len(p) ≤ 18
            len(p) ≤ len(t) ≤ 10,000
            t in [0-9]
            p in [0-9]
        ",
        has_efficiency_tests: false,
        idea: (
            "길이가 같은 숫자 문자열은 사전순이 곧 크기순입니다. 그래서 p와 길이가 같은 부분문자열을 \
             수로 바꾸지 않고 그대로 비교합니다. 시간 O(|t| × |p|)입니다.",
            "Strings of digits of one length compare as their numbers do. So compare each substring with p as \
             text, with no conversion. It takes O(|t| × |p|) time.",
        ),
        examples: &[
            (r#"solution("481526", "50")"#, "3"),
            (r#"solution("9876", "5")"#, "0"),
            (r#"solution("172839", "300")"#, "2"),
        ],
        edges: &[
            // The only window equals the limit.
            r#"solution("42", "42")"#,
            // Leading zeros.
            r#"solution("1008", "10")"#,
            // Windows that overlap and repeat.
            r#"solution("1111", "11")"#,
            // Beyond 32 bits, and beyond what a double tells apart.
            r#"solution("99999999999", "9999999999")"#,
            r#"solution("100000000000000001", "100000000000000000")"#,
        ],
    },
    solve: |(digits, limit)| solution(digits, limit),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1)), || ("9".repeat(10_000), "9".repeat(18))],
    #[cfg(test)]
    oracle,
};

fn promise((digits, limit): &Arguments) -> Result<(), Message> {
    require(
        !digits.starts_with('0') && !limit.starts_with('0'),
        "t와 p는 0으로 시작하지 않아야 합니다",
        "neither t nor p may start with 0",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let number = |dice: &mut Dice, length: usize| {
        dice.word(1, &DIGITS[1..]) + &dice.word(length - 1, DIGITS)
    };
    let width = dice.length(1..=18);
    let length = dice.length(width..=10_000);
    let digits = number(dice, length);
    let window = &digits[dice.below(length - width + 1)..][..width];
    let limit = if dice.chance(1, 3) && !window.starts_with('0') {
        window.to_owned()
    } else {
        number(dice, width)
    };
    (digits, limit)
}

/// Compares the windows as numbers.
#[cfg(test)]
fn oracle((digits, limit): &Arguments) -> Option<usize> {
    let value = |text: &str| text.parse::<u64>().unwrap();
    Some(
        (limit.len()..=digits.len())
            .filter(|&end| value(&digits[end - limit.len()..end]) <= value(limit))
            .count(),
    )
}
