//! Programmers 12939, largest and smallest: the extremes of the integers in a text.

use std::ops::RangeInclusive;

use super::prelude::*;

fn solution(text: &str) -> String {
    let numbers = text.split(' ').flat_map(str::parse);
    let (least, most) =
        numbers.fold((i64::MAX, i64::MIN), |(least, most), it| (least.min(it), most.max(it)));
    format!("{least} {most}")
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/12939",
        title: ("최댓값과 최솟값", "largest and smallest"),
        parameters: &["s"],
        bounds: "
            3 ≤ len(s) ≤ 10,000
        ",
        has_efficiency_tests: false,
        idea: (
            "문자열을 공백으로 나누고, 각 조각을 정수로 바꾼 뒤에 비교합니다. 최솟값과 최댓값을 이 \
             순서로 적습니다. 시간 O(N)입니다.",
            "Split the text at its spaces, and turn each piece into an integer before comparing. Write the \
             smallest and then the largest. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution("5 2 8 3")"#, r#""2 8""#),
            (r#"solution("-4 7 1")"#, r#""-4 7""#),
            (r#"solution("6 3")"#, r#""3 6""#),
        ],
        edges: &[
            // Numbers that sort differently as text.
            r#"solution("9 10 100")"#,
            // All are negative.
            r#"solution("-12 -3 -7")"#,
            r#"solution("0 0")"#,
            // The last number is an extreme.
            r#"solution("1 2 -30")"#,
        ],
    },
    solve: |(text,)| solution(text),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// The statement gives no bound for the numbers.
const NUMBERS: RangeInclusive<i64> = -9999..=9999;

fn promise((text,): &Arguments) -> Result<(), Message> {
    let is_number = |word: &str| {
        word.parse()
            .is_ok_and(|number: i64| NUMBERS.contains(&number) && number.to_string() == word)
    };
    require(
        text.contains(' ') && text.split(' ').all(is_number),
        "s는 절댓값이 9,999 이하인 정수 둘 이상을 공백 하나로 구분한 것이어야 합니다",
        "s must be two or more integers of at most 9,999 in magnitude, with single spaces between them",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(2..=1000);
    let range = dice.pick(&[NUMBERS, 1..=*NUMBERS.end(), *NUMBERS.start()..=-1]).clone();
    (dice.many(count, |dice| dice.number(range.clone()).to_string()).join(" "),)
}

/// Sorts the words by their values.
#[cfg(test)]
fn oracle((text,): &Arguments) -> Option<String> {
    let mut words = Vec::from_iter(text.split_whitespace());
    words.sort_by_key(|word| word.parse::<i64>().unwrap());
    Some([*words.first()?, *words.last()?].join(" "))
}
