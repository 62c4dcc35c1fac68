//! Programmers 12951, Jaden case: a text with a capital at the start of each word, and nowhere else.

use std::iter::once;

use super::prelude::*;

fn solution(text: &str) -> String {
    let recase = |(letter, before): (char, char)| {
        if before == ' ' { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
    };
    text.chars().zip(once(' ').chain(text.chars())).map(recase).collect()
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/12951",
        title: ("JadenCase 문자열 만들기", "Jaden case"),
        parameters: &["s"],
        bounds: "
            1 ≤ len(s) ≤ 200
            s in [a-zA-Z0-9 ]
        ",
        has_efficiency_tests: false,
        idea: (
            "맨 앞 글자와 공백 바로 뒤의 글자는 대문자로, 나머지는 소문자로 바꿉니다. 단어로 나누지 않으므로 \
             공백이 그대로 남습니다. 시간 O(N)입니다.",
            "Put the first character and each one after a space in upper case, and all others in lower case. \
             The text is never split into words, so its spaces stay as they are. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution("good mORNING all")"#, r#""Good Morning All""#),
            (r#"solution("rust")"#, r#""Rust""#),
            (r#"solution("We go home")"#, r#""We Go Home""#),
        ],
        edges: &[
            // Spaces in a row, at the end and at the start all stay.
            r#"solution("a  b")"#,
            r#"solution("a ")"#,
            r#"solution(" a")"#,
            // The letter after a digit is not the first.
            r#"solution("1A 2b")"#,
        ],
    },
    solve: |(text,)| solution(text),
    promise,
    generate,
    worst_cases: &[|| ("aZ 9Q  b c".repeat(20),)],
    #[cfg(test)]
    oracle,
};

fn promise((text,): &Arguments) -> Result<(), Message> {
    require(!text.trim().is_empty(), "단어가 하나는 있어야 합니다", "there must be a word")?;
    let is_word = |word: &str| {
        let letters = word.strip_prefix(|first: char| first.is_ascii_digit()).unwrap_or(word);
        !letters.is_empty() && letters.chars().all(char::is_alphabetic)
    };
    require(
        text.split_whitespace().all(is_word),
        "숫자는 단어의 첫 문자로만, 알파벳 앞에 올 수 있습니다",
        "a digit may only start a word, and letters must follow it",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let (length, mut text) = (dice.length(1..=200), String::new());
    while text.len() < length {
        let can_be_digit = text.len() + 1 < length && (text.is_empty() || text.ends_with(' '));
        if dice.chance(1, 3) {
            text.push(' ');
            continue;
        }
        if can_be_digit && dice.chance(1, 4) {
            text += &dice.word(1, DIGITS);
        }
        let letters = *dice.pick(&[LOWERCASE, UPPERCASE]);
        text += &dice.word(1, letters);
    }
    (text,)
}

/// Splits at every single space.
#[cfg(test)]
fn oracle((text,): &Arguments) -> Option<String> {
    let recase = |word: &str| {
        word.split_at_checked(1)
            .map(|(first, rest)| first.to_uppercase() + &rest.to_lowercase())
            .unwrap_or_default()
    };
    Some(text.split(' ').map(recase).collect::<Vec<_>>().join(" "))
}
