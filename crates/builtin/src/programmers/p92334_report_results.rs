//! Programmers 92334, report results: how many of the users whom each user reported are suspended.

use std::collections::{HashMap, HashSet};

use super::prelude::*;

fn solution(id_list: &[String], report: &[String], k: usize) -> Vec<usize> {
    let mut reporters: HashMap<_, HashSet<_>> = HashMap::new();
    for (reporter, reported) in report.iter().filter_map(|line| line.split_once(' ')) {
        reporters.entry(reported).or_default().insert(reporter);
    }
    let mut mails = HashMap::new();
    for reporter in reporters.into_values().filter(|reporters| reporters.len() >= k).flatten() {
        *mails.entry(reporter).or_insert(0) += 1;
    }
    id_list.iter().map(|id| mails.get(id.as_str()).copied().unwrap_or(0)).collect()
}

type Arguments = (Vec<String>, Vec<String>, usize);

pub(super) const PROBLEM: Function<Arguments, Vec<usize>> = Function {
    facts: Facts {
        id: "programmers/92334",
        title: ("신고 결과 받기", "report results"),
        parameters: &["id_list", "report", "k"],
        bounds: "
            2 ≤ len(id_list) ≤ 1,000
            1 ≤ len(id_list[i]) ≤ 10
            id_list in [a-z]
            distinct(id_list)
            1 ≤ len(report) ≤ 200,000
            1 ≤ k ≤ 200
        ",
        has_efficiency_tests: false,
        idea: (
            "신고당한 유저마다 신고한 사람을 집합에 모아 중복을 없앱니다. 크기가 k 이상인 집합에 든 사람은 \
             메일을 한 통씩 받습니다. 신고가 R건일 때 시간 O(N + R)입니다.",
            "Gather each user's reporters in a set, which drops repeats. Everyone in a set of at least k gets \
             one mail for it. It takes O(N + R) time for R reports.",
        ),
        examples: &[
            (r#"solution(["ann", "bo", "cy"], ["ann cy", "bo cy", "cy ann"], 2)"#, "[1, 1, 0]"),
            (r#"solution(["ann", "bo", "cy"], ["bo ann", "bo cy"], 1)"#, "[0, 2, 0]"),
            (r#"solution(["jo", "li"], ["jo li"], 4)"#, "[0, 0]"),
        ],
        edges: &[
            // A repeated report counts once, and brings one mail.
            r#"solution(["a", "b"], ["a b", "a b"], 2)"#,
            r#"solution(["a", "b"], ["a b", "a b"], 1)"#,
            // One id is part of another.
            r#"solution(["aa", "a", "b"], ["aa b", "b a"], 1)"#,
            // Two reports that are alike without the space.
            r#"solution(["a", "aa"], ["a aa", "aa a"], 1)"#,
        ],
    },
    solve: |(id_list, report, k)| solution(id_list, report, *k),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn promise((id_list, report, _): &Arguments) -> Result<(), Message> {
    let ids: HashSet<_> = id_list.iter().map(String::as_str).collect();
    let is_report = |(reporter, reported)| {
        reporter != reported && ids.contains(reporter) && ids.contains(reported)
    };
    require(
        report.iter().all(|line| line.split_once(' ').is_some_and(is_report)),
        "신고는 id_list의 서로 다른 두 id를 공백 하나로 이은 것이어야 합니다",
        "a report must be two different ids of id_list with one space between them",
    )
}

/// `k` lies near the number of reports that a user gets.
fn generate(dice: &mut Dice) -> Arguments {
    let (users, reports) = (dice.length(2..=1_000), dice.length(1..=200_000));
    let id_list = dice.distinct_words(users, 1..=10, LOWERCASE);
    let report = dice.many(reports, |dice| {
        let reporter = dice.below(users);
        format!("{} {}", id_list[reporter], id_list[(reporter + 1 + dice.below(users - 1)) % users])
    });
    (id_list, report, 1 + dice.below((reports / users + 2).min(users).min(200)))
}

/// Looks for the report of each pair of users.
#[cfg(test)]
fn oracle((id_list, report, k): &Arguments) -> Option<Vec<usize>> {
    let has_reported =
        |reporter: &str, reported: &str| report.contains(&format!("{reporter} {reported}"));
    let is_suspended =
        |user: &str| id_list.iter().filter(|other| has_reported(other, user)).count() >= *k;
    let mails = |user: &String| {
        id_list.iter().filter(|other| has_reported(user, other) && is_suspended(other)).count()
    };
    Some(id_list.iter().map(mails).collect())
}
