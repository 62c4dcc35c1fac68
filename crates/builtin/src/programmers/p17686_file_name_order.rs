//! Programmers 17686, file name order: names sorted by their heads in either case, then by their numbers.

use std::collections::HashSet;

use super::prelude::*;

fn head_and_number(file: &str) -> (&str, &str) {
    let (head, rest) =
        file.split_at(file.bytes().take_while(|byte| !byte.is_ascii_digit()).count());
    (head, &rest[..rest.bytes().take_while(u8::is_ascii_digit).count()])
}

fn solution(files: &[String]) -> Vec<String> {
    let mut sorted = files.to_vec();
    sorted.sort_by_cached_key(|file| {
        let (head, number) = head_and_number(file);
        (head.to_ascii_lowercase(), number.parse::<u32>().expect("one to five digits"))
    });
    sorted
}

type Arguments = (Vec<String>,);

pub(super) const PROBLEM: Function<Arguments, Vec<String>> = Function {
    facts: Facts {
        id: "programmers/17686",
        title: ("파일명 정렬", "file name order"),
        parameters: &["files"],
        bounds: "
            1 ≤ len(files) ≤ 1,000
            2 ≤ len(files[i]) ≤ 100
            files in [ A-Za-z0-9.-]
            distinct(files)
        ",
        has_efficiency_tests: false,
        idea: (
            "파일명에서 첫 숫자 앞의 HEAD와 이어지는 NUMBER를 떼어 냅니다. 소문자로 바꾼 HEAD와 \
             정수로 바꾼 NUMBER를 기준으로 안정 정렬합니다. 비교는 O(N log N)번입니다.",
            "Cut from each name the head before its first digit, and the number that follows. \
             Sort stably by the head in small letters and then by the value of the number. It \
             takes O(N log N) comparisons.",
        ),
        examples: &[
            (
                r#"solution(["log11.txt", "Log3.txt", "data20.csv"])"#,
                r#"["data20.csv", "Log3.txt", "log11.txt"]"#,
            ),
            (r#"solution(["b1.c", "a2.c"])"#, r#"["a2.c", "b1.c"]"#),
            (r#"solution(["v08.zip", "v7.zip"])"#, r#"["v7.zip", "v08.zip"]"#),
        ],
        edges: &[
            // Equal heads and numbers keep their order, whatever the tails.
            r#"solution(["a01z", "A1b", "a001"])"#,
            // The number ends the name, or more digits come in the tail.
            r#"solution(["a10", "a2b99", "a2b1"])"#,
            // A head may have spaces, dots and dashes, and may begin another.
            r#"solution(["a.1", "a-2", "a 3", "a4", "ab0"])"#,
            // The greatest and the least number.
            r#"solution(["a99999", "a00000", "a0", "a9999"])"#,
        ],
    },
    solve: |(files,)| solution(files),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || ((0..1_000).rev().map(|tail| format!("same7.{tail}")).collect(),),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((files,): &Arguments) -> Result<(), Message> {
    require(
        files.iter().all(|file| file.starts_with(char::is_alphabetic)),
        "파일명은 영문자로 시작해야 합니다",
        "a name must begin with a letter",
    )?;
    require(
        files.iter().all(|file| (1..=5).contains(&head_and_number(file).1.len())),
        "파일명에는 숫자가 있어야 하고, 처음 이어지는 숫자는 다섯 자 이하여야 합니다",
        "a name must have digits, and its first run of them at most five",
    )
}

/// A few heads come in both cases, and numbers with leading zeros, so that many names tie.
fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(1..=1_000);
    let heads = dice.many(1 + count.isqrt(), |dice| {
        let length = dice.length(0..=46);
        dice.word(1, LOWERCASE) + &dice.word(length, "a-b .z")
    });
    let mut files = dice.many(count, |dice| {
        let head = dice.pick(&heads).clone();
        let head: String = head
            .chars()
            .map(|letter| if dice.chance(1, 3) { letter.to_ascii_uppercase() } else { letter })
            .collect();
        let (number, width, length) = (dice.number(0..=99_999), dice.below(6), dice.length(0..=47));
        let tail = if dice.chance(1, 3) {
            String::new()
        } else {
            dice.word(1, ".a -") + &dice.word(length, "b1A0. -")
        };
        format!("{head}{number:0width$}{tail}")
    });
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(file.clone()));
    (files,)
}

/// Takes out the first of the least names again and again, by a key that is one string.
#[cfg(test)]
fn oracle((files,): &Arguments) -> Option<Vec<String>> {
    let key = |file: &str| {
        let head = file.split(char::is_numeric).next().unwrap();
        let number =
            file.split(|letter: char| !letter.is_numeric()).find(|run| !run.is_empty()).unwrap();
        format!("{}\0{number:0>5}", head.to_uppercase())
    };
    let mut left = files.clone();
    files
        .iter()
        .map(|_| Some(left.remove((0..left.len()).min_by_key(|&place| key(&left[place]))?)))
        .collect()
}
