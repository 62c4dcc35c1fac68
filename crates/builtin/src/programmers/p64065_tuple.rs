//! Programmers 64065, tuple: the tuple whose prefixes are given as shuffled sets.

use std::collections::{HashMap, HashSet};

use super::prelude::*;

fn solution(s: &str) -> Vec<i64> {
    let mut counts = HashMap::new();
    for number in s.split(['{', '}', ',']).filter_map(|digits| digits.parse::<i64>().ok()) {
        *counts.entry(number).or_insert(0) += 1;
    }
    let mut tuple = vec![0; counts.len()];
    for (&number, count) in &counts {
        tuple[counts.len() - count] = number;
    }
    tuple
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, Vec<i64>> = Function {
    facts: Facts {
        id: "programmers/64065",
        title: ("튜플", "tuple"),
        parameters: &["s"],
        bounds: "
            5 ≤ len(s) ≤ 1,000,000
        ",
        has_efficiency_tests: false,
        idea: (
            "원소가 N개인 튜플에서 첫 원소는 N개의 집합에, 다음 원소는 N - 1개의 집합에 들어 \
             있습니다. 그래서 각 숫자가 나온 횟수가 그 자리를 정합니다. 시간은 s의 길이에 비례합니다.",
            "In a tuple of N elements, the first is in N sets, the next in N - 1, and so on. So \
             how often a number occurs gives its place. The time is linear in the length of s.",
        ),
        examples: &[
            (r#"solution("{{5,7},{7},{9,7,5}}")"#, "[7, 5, 9]"),
            (r#"solution("{{8}}")"#, "[8]"),
            (r#"solution("{{36},{36,4}}")"#, "[36, 4]"),
        ],
        edges: &[
            // Numbers that hold one another's digits.
            r#"solution("{{11},{1,11},{1,111,11}}")"#,
            // The greatest number, which ends in zeros.
            r#"solution("{{1,100000},{100000}}")"#,
        ],
    },
    solve: |(s,)| solution(s),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn spell(sets: &[Vec<i64>]) -> String {
    format!("{sets:?}").replace('[', "{").replace(']', "}").replace(' ', "")
}

/// The sets from the smallest, if `s` is spelled as it should be.
fn parse(s: &str) -> Option<Vec<Vec<i64>>> {
    let sets = s.strip_prefix("{{")?.strip_suffix("}}")?.split("},{");
    let mut sets: Vec<_> = sets
        .map(|set| set.split(',').map(|digits| digits.parse().ok()).collect())
        .collect::<Option<_>>()?;
    (spell(&sets) == s).then(|| {
        sets.sort_by_key(Vec::len);
        sets
    })
}

fn promise((s,): &Arguments) -> Result<(), Message> {
    let sets = parse(s).unwrap_or_default();
    require(
        (1..=500).contains(&sets.len())
            && sets.iter().flatten().all(|number| (1..=100_000).contains(number)),
        "s는 1 이상 100,000 이하인 수의 집합을 1개 이상 500개 이하로 담아야 합니다",
        "s must hold 1 to 500 sets of numbers from 1 to 100,000",
    )?;
    let mut previous = HashSet::new();
    let grows = |numbers: &Vec<i64>| {
        let set: HashSet<_> = numbers.iter().copied().collect();
        let has_one_more = set.len() == numbers.len()
            && set.len() == previous.len() + 1
            && set.is_superset(&previous);
        previous = set;
        has_one_more
    };
    require(
        sets.iter().all(grows),
        "s는 중복되는 원소가 없는 튜플을 나타내야 합니다",
        "s must stand for a tuple without repeats",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(1..=500);
    let tuple = dice.distinct_numbers(length, 1..=100_000);
    let mut sets: Vec<_> = (1..=length).map(|size| tuple[..size].to_vec()).collect();
    sets.iter_mut().for_each(|set| dice.shuffle(set));
    dice.shuffle(&mut sets);
    (spell(&sets),)
}

/// Takes from each set the number that the smaller ones lack.
#[cfg(test)]
fn oracle((s,): &Arguments) -> Option<Vec<i64>> {
    let mut tuple = Vec::new();
    for set in parse(s)? {
        tuple.push(set.into_iter().find(|number| !tuple.contains(number))?);
    }
    Some(tuple)
}
