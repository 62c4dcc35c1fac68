//! Programmers 42577, phone book: whether no number is a prefix of another.

use super::prelude::*;

fn solution(phone_book: &[String]) -> bool {
    let mut numbers = Vec::from_iter(phone_book);
    numbers.sort_unstable();
    numbers.windows(2).all(|pair| !pair[1].starts_with(pair[0]))
}

type Arguments = (Vec<String>,);

pub(super) const PROBLEM: Function<Arguments, bool> = Function {
    facts: Facts {
        id: "programmers/42577",
        title: ("전화번호 목록", "phone book"),
        parameters: &["phone_book"],
        bounds: "
            1 ≤ len(phone_book) ≤ 1,000,000
            1 ≤ len(phone_book[i]) ≤ 20
            phone_book in [0-9]
            distinct(phone_book)
        ",
        has_efficiency_tests: true,
        idea: (
            "번호를 문자열로 정렬하면, 다른 번호의 접두어인 번호는 바로 다음 번호의 접두어이기도 합니다. \
             그래서 이웃한 번호만 비교하면 됩니다. 번호의 길이가 L일 때 시간 O(LN log \
             N)입니다.",
            "When the numbers are sorted as text, one that is a prefix of any other is a prefix of the next. \
             So it is enough to compare neighbours. It takes O(LN log N) time for numbers of length L.",
        ),
        examples: &[
            (r#"solution(["41", "4157", "82"])"#, "false"),
            (r#"solution(["31", "52", "74"])"#, "true"),
            (r#"solution(["7", "78"])"#, "false"),
            (r#"solution(["204", "9135"])"#, "true"),
            (r#"solution(["56", "83", "831"])"#, "false"),
            (r#"solution(["610", "620", "95", "377"])"#, "true"),
        ],
        edges: &[
            r#"solution(["1"])"#,
            // Inside another number, but not at its start.
            r#"solution(["12", "312", "4125"])"#,
            // The prefix comes last.
            r#"solution(["123", "5", "12"])"#,
            // They are not neighbours by value or by length.
            r#"solution(["1", "2", "10"])"#,
            // Too long for 64 bits.
            r#"solution(["99999999999999999998", "99999999999999999999"])"#,
        ],
    },
    solve: |(phone_book,)| solution(phone_book),
    promise,
    generate,
    worst_cases: &[
        || (unrelated(&mut largest(1), MOST_NUMBERS),),
        || {
            ([unrelated(&mut largest(2), MOST_NUMBERS), vec!["99".to_owned(), "9".to_owned()]]
                .concat(),)
        },
    ],
    #[cfg(test)]
    oracle,
};

/// Enough to stop a quadratic solution, in a few megabytes.
const MOST_NUMBERS: usize = 200_000;

/// The statement does not say whether a number may start with 0, and solutions that read integers differ there.
fn promise((phone_book,): &Arguments) -> Result<(), Message> {
    require(
        phone_book.iter().all(|number| !number.starts_with('0')),
        "번호는 0으로 시작하지 않아야 합니다",
        "no number may start with 0",
    )
}

/// So many numbers, none of which is a prefix of another or starts with 9.
fn unrelated(dice: &mut Dice, count: usize) -> Vec<String> {
    let first = 10_i64.pow(count.ilog10() + u32::from(count > 2));
    let heads = dice.distinct_numbers(count, first..=9 * first - 1);
    let number = |head: i64| {
        let tail = dice.length(0..=13);
        format!("{head}{}", dice.word(tail, "1203456789"))
    };
    heads.into_iter().map(number).collect()
}

/// Adds the start or the end of one number to a book that has no prefix.
fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(1..=MOST_NUMBERS);
    let mut numbers = unrelated(dice, count);
    let (start, end) = numbers[0].split_at(dice.below(numbers[0].len()));
    let piece = dice.pick(&[start, start, end]).trim_start_matches('0').to_owned();
    if !piece.is_empty() && !numbers.contains(&piece) {
        numbers.push(piece);
    }
    dice.shuffle(&mut numbers);
    (numbers,)
}

/// Compares every two numbers.
#[cfg(test)]
fn oracle((phone_book,): &Arguments) -> Option<bool> {
    Some(
        phone_book
            .iter()
            .all(|one| phone_book.iter().all(|other| one == other || !other.starts_with(one))),
    )
}
