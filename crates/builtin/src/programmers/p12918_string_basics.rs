//! Programmers 12918, string basics: whether a text is four or six digits.

use super::prelude::*;

fn solution(text: &str) -> bool {
    matches!(text.len(), 4 | 6) && text.bytes().all(|letter| letter.is_ascii_digit())
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, bool> = Function {
    facts: Facts {
        id: "programmers/12918",
        title: ("문자열 다루기 기본", "string basics"),
        parameters: &["s"],
        bounds: "
            1 ≤ len(s) ≤ 8
            s in [a-zA-Z0-9]
        ",
        has_efficiency_tests: false,
        idea: (
            "길이가 4 또는 6인지 보고, 글자마다 숫자인지 확인합니다. 통째로 수로 바꾸면 1e10 같은 \
             문자열도 통과할 수 있습니다. 시간 O(N)입니다.",
            "Check that the length is 4 or 6 and that each character is a digit. Converting the whole text to \
             a number can let through the likes of 1e10. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution("5821")"#, "true"),
            (r#"solution("k907")"#, "false"),
            (r#"solution("7365")"#, "true"),
            (r#"solution("wxyz")"#, "false"),
            (r#"solution("4418")"#, "true"),
            (r#"solution("z25m")"#, "false"),
        ],
        edges: &[
            // Other lengths.
            r#"solution("12345")"#,
            r#"solution("123456")"#,
            r#"solution("12345678")"#,
            // Numbers to some parsers.
            r#"solution("1e10")"#,
            r#"solution("0x1F")"#,
            r#"solution("123d")"#,
            // The number is zero.
            r#"solution("0000")"#,
            // A capital letter.
            r#"solution("12345Z")"#,
        ],
    },
    solve: |(text,)| solution(text),
    promise: no_promise,
    generate,
    worst_cases: &[|| ("9".repeat(8),)],
    #[cfg(test)]
    oracle,
};

/// Most texts are digits but for one letter at most.
fn generate(dice: &mut Dice) -> Arguments {
    let length = if dice.chance(2, 3) { *dice.pick(&[4, 6]) } else { dice.length(1..=8) };
    let mut text = dice.word(length, DIGITS);
    if dice.chance(1, 2) {
        let (place, letters) = (dice.below(length), *dice.pick(&["exE", LOWERCASE, UPPERCASE]));
        text.replace_range(place..=place, &dice.word(1, letters));
    }
    (text,)
}

/// Compares the text's shape with the two that are right.
#[cfg(test)]
fn oracle((text,): &Arguments) -> Option<bool> {
    Some(["####", "######"].contains(&text.replace(|letter| DIGITS.contains(letter), "#").as_str()))
}
