//! Programmers 81301, spelled digits: the number behind a text in which some digits are English words.

use super::prelude::*;

const NAMES: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

fn solution(text: &str) -> Option<i64> {
    let digits = NAMES
        .iter()
        .zip(0..)
        .fold(text.to_owned(), |text, (name, digit)| text.replace(name, &digit.to_string()));
    digits.parse().ok()
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/81301",
        title: ("숫자 문자열과 영단어", "spelled digits"),
        parameters: &["s"],
        bounds: "
            1 ≤ len(s) ≤ 50
            s in [a-z0-9]
        ",
        has_efficiency_tests: false,
        idea: (
            "열 개의 영단어를 차례로 해당 숫자로 모두 바꾼 뒤 정수로 읽습니다. 같은 단어가 여러 \
             번 나올 수 있습니다. 시간 O(N)입니다.",
            "Replace each of the ten words with its digit, and read the result as an integer. A \
             word may occur more than once. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution("nine2six")"#, "926"),
            (r#"solution("5three")"#, "53"),
            (r#"solution("740")"#, "740"),
        ],
        edges: &[
            r#"solution("one")"#,
            // A word comes twice.
            r#"solution("twotwo")"#,
            r#"solution("1zero0zero")"#,
            // Words that start alike.
            r#"solution("twothreefourfivesixseven")"#,
            r#"solution("twozerozerozerozerozerozerozerozerozero")"#,
            r#"solution("1999999999")"#,
        ],
    },
    solve: |(text,)| solution(text).expect("the text spells a number"),
    promise,
    generate,
    worst_cases: &[|| ("onethreeseveneightthreeseveneightthreeseveneight".to_owned(),)],
    #[cfg(test)]
    oracle,
};

fn promise((text,): &Arguments) -> Result<(), Message> {
    let is_valid = solution(text).is_some_and(|number| number <= 2_000_000_000);
    require(
        is_valid,
        "s는 숫자와 그 영단어로 쓴 2,000,000,000 이하의 수여야 합니다",
        "s must spell a number up to 2,000,000,000 in digits and their names",
    )?;
    require(
        !text.starts_with('0') && !text.starts_with("zero"),
        "s는 0이나 zero로 시작할 수 없습니다",
        "s must not start with 0 or zero",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(1..=10);
    let first = if length == 10 { 1 } else { 1 + dice.below(9) };
    let rest = dice.many(length - 1, |dice| dice.number(0..=9) as usize);
    let spell =
        |digit: usize| if dice.chance(2, 3) { NAMES[digit].to_owned() } else { digit.to_string() };
    ([first].into_iter().chain(rest).map(spell).collect(),)
}

/// Reads the letters one by one until they make a word.
#[cfg(test)]
fn oracle((text,): &Arguments) -> Option<i64> {
    let (mut number, mut word) = (0, String::new());
    for letter in text.chars() {
        word.push(letter);
        if let Some(digit) =
            (0..10).find(|&digit| word == NAMES[digit] || word == digit.to_string())
        {
            number = number * 10 + digit as i64;
            word.clear();
        }
    }
    Some(number)
}
