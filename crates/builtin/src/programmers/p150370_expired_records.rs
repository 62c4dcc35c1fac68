//! Programmers 150370, expired records: which records have outlived their terms, when every month has 28 days.

use std::{collections::HashMap, ops::Range};

use super::prelude::*;

const MONTH: i64 = 28;
const YEAR: i64 = 12 * MONTH;

/// The days since 2000.01.01.
fn day(date: &str) -> Option<i64> {
    let field = |places: Range<usize>| date.get(places)?.parse::<i64>().ok();
    Some((field(0..4)? - 2000) * YEAR + (field(5..7)? - 1) * MONTH + field(8..10)? - 1)
}

fn term(text: &str) -> Option<(&str, i64)> {
    let (kind, months) = text.split_once(' ')?;
    Some((kind, months.parse().ok()?))
}

fn solution(today: &str, terms: &[String], privacies: &[String]) -> Vec<usize> {
    let months: HashMap<_, _> = terms.iter().filter_map(|text| term(text)).collect();
    let expiry = |record: &str| {
        let (date, kind) = record.split_once(' ')?;
        Some(day(date)? + months.get(kind)? * MONTH)
    };
    (1..=privacies.len()).filter(|number| expiry(&privacies[number - 1]) <= day(today)).collect()
}

type Arguments = (String, Vec<String>, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, Vec<usize>> = Function {
    facts: Facts {
        id: "programmers/150370",
        title: ("개인정보 수집 유효기간", "expired records"),
        parameters: &["today", "terms", "privacies"],
        bounds: "
            1 ≤ len(terms) ≤ 20
            terms in [A-Z0-9 ]
            1 ≤ len(privacies) ≤ 100
        ",
        has_efficiency_tests: false,
        idea: (
            "모든 달이 28일이므로 날짜를 날 수 하나로 바꿉니다. 수집한 날에 유효기간을 더한 날이 \
             오늘이거나 그보다 이르면 파기합니다. 시간 O(N)입니다.",
            "Every month has 28 days, so turn each date into a count of days. A record has \
             expired if its day plus its term is today or earlier. It takes O(N) time.",
        ),
        examples: &[
            (
                r#"solution("2015.08.10", ["K 2", "M 5"], ["2015.03.20 K", "2015.06.03 M", "2014.02.07 M"])"#,
                "[1, 3]",
            ),
            (r#"solution("2010.06.15", ["A 1"], ["2010.02.11 A"])"#, "[1]"),
            (r#"solution("2021.09.09", ["B 3"], ["2021.08.05 B", "2021.01.17 B"])"#, "[2]"),
        ],
        edges: &[
            // One expires today, and the other tomorrow.
            r#"solution("2010.06.15", ["A 1"], ["2010.05.15 A", "2010.05.16 A"])"#,
            // The term ends in December, which a remainder makes month 0.
            r#"solution("2011.12.05", ["A 18"], ["2010.06.06 A", "2010.06.05 A"])"#,
            // The last day to keep it lies in the year before.
            r#"solution("2010.12.28", ["A 1"], ["2010.12.01 A", "2010.11.28 A"])"#,
            // A term of three digits.
            r#"solution("2022.12.28", ["Z 100"], ["2000.01.01 Z", "2014.09.01 Z"])"#,
        ],
    },
    solve: |(today, terms, privacies)| solution(today, terms, privacies),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

const LAST_DAY: i64 = 23 * YEAR - 1;

fn date(day: i64) -> String {
    format!("{}.{:02}.{:02}", 2000 + day / YEAR, day % YEAR / MONTH + 1, day % MONTH + 1)
}

fn promise((today, terms, privacies): &Arguments) -> Result<(), Message> {
    let is_date = |text: &str| {
        day(text).is_some_and(|day| (0..=LAST_DAY).contains(&day) && date(day) == text)
    };
    require(
        is_date(today),
        "today는 2000~2022년의 YYYY.MM.DD이고, 일은 28 이하여야 합니다",
        "today must be a YYYY.MM.DD from 2000 to 2022, with a day of at most 28",
    )?;
    let is_term = |(kind, months): &(&str, i64)| {
        kind.len() == 1 && UPPERCASE.contains(kind) && (1..=100).contains(months)
    };
    let months: HashMap<_, _> = terms
        .iter()
        .filter(|text| !text.contains(" 0"))
        .filter_map(|text| term(text))
        .filter(is_term)
        .collect();
    require(
        months.len() == terms.len(),
        "약관은 서로 다른 대문자 하나와 1~100의 달 수여야 합니다",
        "a term must be a capital of its own and 1 to 100 months",
    )?;
    let is_record = |(date, kind): (&str, &str)| {
        is_date(date) && date < today.as_str() && months.contains_key(kind)
    };
    require(
        privacies.iter().all(|record| record.split_once(' ').is_some_and(is_record)),
        "개인정보는 오늘보다 이른 날짜와 terms에 있는 약관이어야 합니다",
        "a record must be a date before today and a kind from terms",
    )?;
    require(
        !solution(today, terms, privacies).is_empty(),
        "파기할 개인정보가 하나는 있어야 합니다",
        "some record must have expired",
    )
}

/// Most records expire within a day or a month of today, which often begins or ends a month or a year.
fn generate(dice: &mut Dice) -> Arguments {
    let (kinds, records) = (dice.length(1..=20), dice.length(1..=100));
    let mut letters = Vec::from_iter('A'..='Z');
    dice.shuffle(&mut letters);
    let terms: Vec<_> = letters.into_iter().zip(dice.numbers(kinds, 1..=100)).collect();
    let days =
        [0, MONTH - 1, YEAR - MONTH, YEAR - 1, dice.range(0..=YEAR - 1), dice.range(0..=YEAR - 1)];
    let today = dice.range(9..=22) * YEAR + dice.pick(&days);
    let expired = dice.below(records);
    let record = |place| {
        let (kind, months) = *dice.pick(&terms);
        let reach = *dice.pick(&[1, MONTH, YEAR]);
        let overdue = dice.range(if place == expired { 0 } else { -reach }..=reach);
        format!("{} {kind}", date((today - months * MONTH - overdue).clamp(0, today - 1)))
    };
    let privacies = (0..records).map(record).collect();
    (
        date(today),
        terms.iter().map(|(kind, months)| format!("{kind} {months}")).collect(),
        privacies,
    )
}

/// Turns the calendar month by month, and compares the dates as text.
#[cfg(test)]
fn oracle((today, terms, privacies): &Arguments) -> Option<Vec<usize>> {
    let mut expired = Vec::new();
    for (number, record) in (1..).zip(privacies) {
        let (mut year, mut month): (u32, u32) =
            (record[..4].parse().ok()?, record[5..7].parse().ok()?);
        for _ in 0..terms.iter().find(|term| term[..1] == record[11..])?[2..].parse::<u32>().ok()? {
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        expired
            .extend((format!("{year}.{month:02}.{}", &record[8..10]) <= *today).then_some(number));
    }
    Some(expired)
}
