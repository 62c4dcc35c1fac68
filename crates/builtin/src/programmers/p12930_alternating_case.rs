//! Programmers 12930, alternating case: each word in upper and lower case by turns.

use super::prelude::*;

fn solution(text: &str) -> String {
    let recase = |(place, letter): (usize, char)| {
        if place.is_multiple_of(2) {
            letter.to_ascii_uppercase()
        } else {
            letter.to_ascii_lowercase()
        }
    };
    text.split_inclusive(' ').flat_map(str::char_indices).map(recase).collect()
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/12930",
        title: ("이상한 문자 만들기", "alternating case"),
        parameters: &["s"],
        bounds: "
            1 ≤ len(s) ≤ 1,000
            s in [a-zA-Z ]
        ",
        has_efficiency_tests: false,
        idea: (
            "공백을 만날 때마다 위치를 0부터 다시 세며, 짝수 위치는 대문자로, 홀수 위치는 \
             소문자로 바꿉니다. 공백은 이어진 것과 양 끝의 것까지 그대로 둡니다. 시간 O(N)입니다.",
            "Count the places from 0 again after each space, and put even places in upper case \
             and odd ones in lower case. Keep all spaces, also repeated ones and those at the \
             ends. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution("keep on going")"#, r#""KeEp On GoInG""#),
            (r#"solution("rust")"#, r#""RuSt""#),
            (r#"solution("a bc def")"#, r#""A Bc DeF""#),
        ],
        edges: &[
            // Capitals must be lowered too.
            r#"solution("AB")"#,
            // Every space stays.
            r#"solution("a  b")"#,
            r#"solution(" ab")"#,
            r#"solution("ab ")"#,
            // A letter comes twice in a word.
            r#"solution("aaa")"#,
        ],
    },
    solve: |(text,)| solution(text),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn promise((text,): &Arguments) -> Result<(), Message> {
    require(
        !text.trim().is_empty(),
        "단어가 하나는 있어야 합니다",
        "there must be at least one word",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let (length, letters) = (dice.length(1..=1_000), [LOWERCASE, UPPERCASE]);
    let character = |dice: &mut Dice| {
        let case = *dice.pick(&letters);
        if dice.chance(1, 4) { " ".to_owned() } else { dice.word(1, case) }
    };
    (dice.many(length, character).concat(),)
}

/// A letter is a capital unless it follows one.
#[cfg(test)]
fn oracle((text,): &Arguments) -> Option<String> {
    let mut result = String::new();
    for letter in text.to_lowercase().chars() {
        result.push(if result.ends_with(char::is_uppercase) {
            letter
        } else {
            letter.to_ascii_uppercase()
        });
    }
    Some(result)
}
