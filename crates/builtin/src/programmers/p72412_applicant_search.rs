//! Programmers 72412, applicant search: how many applicants match each filter and reach its score.

use std::collections::HashMap;

use super::prelude::*;

fn solution(info: &[String], query: &[String]) -> Vec<usize> {
    let mut groups = HashMap::<_, Vec<_>>::new();
    for (choices, score) in info.iter().filter_map(|line| parse(line, " ")) {
        groups.entry(choices).or_default().push(score);
    }
    let mut groups = Vec::from_iter(groups);
    groups.iter_mut().for_each(|(_, scores)| scores.sort_unstable());
    let count = |(filter, least): (Vec<&str>, i64)| {
        let fits = |choices: &[&str]| {
            filter.iter().zip(choices).all(|(wanted, choice)| *wanted == "-" || wanted == choice)
        };
        let fitting = groups.iter().filter(|(choices, _)| fits(choices));
        fitting
            .map(|(_, scores)| scores.len() - scores.partition_point(|&score| score < least))
            .sum()
    };
    query.iter().filter_map(|line| parse(line, " and ")).map(count).collect()
}

fn parse<'a>(line: &'a str, separator: &str) -> Option<(Vec<&'a str>, i64)> {
    let (choices, score) = line.rsplit_once(' ')?;
    Some((choices.split(separator).collect(), score.parse().ok()?))
}

type Arguments = (Vec<String>, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, Vec<usize>> = Function {
    facts: Facts {
        id: "programmers/72412",
        title: ("순위 검색", "applicant search"),
        parameters: &["info", "query"],
        bounds: "
            1 ≤ len(info) ≤ 50,000
            1 ≤ len(query) ≤ 100,000
            info in [a-z0-9 ]
        ",
        has_efficiency_tests: true,
        idea: (
            "지원자를 네 가지 선택이 같은 24개의 묶음으로 나누고, 묶음마다 점수를 정렬해 둡니다. 문의마다 \
             조건에 맞는 묶음에서 기준 점수 이상인 사람을 이분 탐색으로 셉니다. 시간 O((N + Q) log \
             N)입니다.",
            "Divide the applicants into the 24 groups of equal choices, and sort the scores of each. For a \
             query, count by binary search in every group that fits it. It takes O((N + Q) log N) time.",
        ),
        examples: &[
            (
                r#"solution(["cpp backend junior pizza 70", "java backend senior pizza 40"], ["- and backend and - and pizza 30", "cpp and - and - and - 50"])"#,
                "[2, 1]",
            ),
            (
                r#"solution(["python frontend senior chicken 9"], ["python and frontend and senior and chicken 5"])"#,
                "[1]",
            ),
            (
                r#"solution(["java frontend junior pizza 20"], ["- and - and - and - 30", "java and - and junior and - 10"])"#,
                "[0, 1]",
            ),
        ],
        edges: &[
            // Equal applicants who have just the score.
            r#"solution(["cpp backend junior pizza 5", "cpp backend junior pizza 5"], ["- and - and - and - 5"])"#,
            // Nobody made these choices.
            r#"solution(["cpp backend junior pizza 5"], ["java and - and - and chicken 1"])"#,
            // Scores that are in another order as text.
            r#"solution(["cpp backend junior pizza 100000", "cpp backend junior pizza 9"], ["cpp and - and - and - 10"])"#,
        ],
    },
    solve: |(info, query)| solution(info, query),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

const OPTIONS: [&[&str]; 4] = [
    &["cpp", "java", "python"],
    &["backend", "frontend"],
    &["junior", "senior"],
    &["chicken", "pizza"],
];

fn promise((info, query): &Arguments) -> Result<(), Message> {
    require(
        info.iter().all(|line| is_well_formed(line, " ", None)),
        "info의 원소는 `언어 직군 경력 음식 점수` 꼴이고, 점수는 1 이상 100,000 이하여야 합니다",
        "each item of info must be `language role career food score`, with a score from 1 to 100,000",
    )?;
    require(
        query.iter().all(|line| is_well_formed(line, " and ", Some("-"))),
        "query의 원소는 `언어 and 직군 and 경력 and 음식 점수` 꼴이고, 점수는 1 이상 100,000 이하여야 합니다",
        "each query must be `language and role and career and food score`, with a score from 1 to 100,000",
    )
}

fn is_well_formed(line: &str, separator: &str, wildcard: Option<&str>) -> bool {
    parse(line, separator).is_some_and(|(choices, score)| {
        choices.len() == OPTIONS.len()
            && choices
                .iter()
                .zip(OPTIONS)
                .all(|(choice, options)| options.contains(choice) || wildcard == Some(choice))
            && (1..=100_000).contains(&score)
            && line.ends_with(&format!(" {score}"))
    })
}

/// A query starts from an applicant's choices and score, so that it often finds someone.
fn generate(dice: &mut Dice) -> Arguments {
    let (applicants, queries) = (dice.length(1..=50_000), dice.length(1..=100_000));
    let applicant =
        |dice: &mut Dice| (OPTIONS.map(|options| *dice.pick(options)), dice.number(1..=100_000));
    let applicants = dice.many(applicants, applicant);
    let query = dice.many(queries, |dice| {
        let choices = if dice.chance(1, 4) { applicant(dice).0 } else { dice.pick(&applicants).0 };
        let filter = choices.map(|choice| if dice.chance(1, 2) { "-" } else { choice });
        let least = (dice.pick(&applicants).1 + dice.range(-1..=1)).clamp(1, 100_000);
        format!("{} {least}", filter.join(" and "))
    });
    (
        applicants
            .iter()
            .map(|(choices, score)| format!("{} {score}", choices.join(" ")))
            .collect(),
        query,
    )
}

/// Looks for each word of each query in each applicant's line.
#[cfg(test)]
fn oracle((info, query): &Arguments) -> Option<Vec<usize>> {
    let score = |line: &str| line.rsplit(' ').next().unwrap().parse::<i64>().unwrap();
    let fits = |line: &str, query: &str| {
        let mut words = query.split(' ').step_by(2);
        words.all(|word| word == "-" || line.contains(word)) && score(line) >= score(query)
    };
    Some(query.iter().map(|query| info.iter().filter(|line| fits(line, query)).count()).collect())
}
