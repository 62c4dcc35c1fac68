//! Programmers 12926, Caesar cipher: a text with each letter moved along the alphabet.

use super::prelude::*;

fn solution(s: &str, n: usize) -> String {
    let shift = |letter: u8| {
        let first = match letter {
            b'a'..=b'z' => b'a',
            b'A'..=b'Z' => b'A',
            _ => return letter,
        };
        first + (letter - first + n as u8) % 26
    };
    s.bytes().map(shift).map(char::from).collect()
}

type Arguments = (String, usize);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/12926",
        title: ("시저 암호", "Caesar cipher"),
        parameters: &["s", "n"],
        bounds: "
            1 ≤ len(s) ≤ 8,000
            s in [a-zA-Z ]
            1 ≤ n ≤ 25
        ",
        has_efficiency_tests: false,
        idea: (
            "글자가 알파벳에서 몇 번째인지에 n을 더하고 26으로 나눈 나머지를 같은 대소문자의 글자로 \
             바꿉니다. 공백은 그대로 둡니다. 시간은 s의 길이에 비례합니다.",
            "Add n to each letter's place in the alphabet, and turn the remainder by 26 back into \
             a letter of the same case. Spaces stay as they are. The time is linear in the length \
             of s.",
        ),
        examples: &[
            (r#"solution("Hi Bob", 2)"#, r#""Jk Dqd""#),
            (r#"solution("cat", 5)"#, r#""hfy""#),
            (r#"solution("DOG", 3)"#, r#""GRJ""#),
        ],
        edges: &[
            // A capital would land among the small letters, and a small one beyond a signed byte.
            r#"solution("Z", 25)"#,
            r#"solution("z", 25)"#,
            // Letters land on the last one, and just past it.
            r#"solution("yzYZ", 1)"#,
            // Spaces at both ends, and in a row.
            r#"solution(" a  b ", 1)"#,
            r#"solution(" ", 1)"#,
        ],
    },
    solve: |(s, n)| solution(s, *n),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// The letters that wrap around come first, so that some styles have only those and spaces.
fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(1..=8000);
    (dice.word(length, &format!("zZ    {LOWERCASE}{UPPERCASE}")), 1 + dice.below(25))
}

/// Moves each letter one step at a time.
#[cfg(test)]
fn oracle((s, n): &Arguments) -> Option<String> {
    let successors = format!("{LOWERCASE}a{UPPERCASE}A  ");
    let next = |letter: char| successors.chars().skip_while(|&other| other != letter).nth(1);
    s.chars().map(|letter| (0..*n).try_fold(letter, |letter, _| next(letter))).collect()
}
