//! Programmers 42889, failure rates: stages in the order of the share of players who are stuck on them.

use super::prelude::*;

fn solution(last: usize, stages: &[usize]) -> Vec<usize> {
    let mut stuck = vec![0_u64; last + 2];
    stages.iter().for_each(|&stage| stuck[stage] += 1);
    let mut reached = stuck.clone();
    (1..=last).rev().for_each(|stage| reached[stage] += reached[stage + 1]);
    let mut order = Vec::from_iter(1..=last);
    // A stage that nobody reached has the rate 0 / 1.
    order.sort_by(|&one, &other| {
        (stuck[other] * reached[one].max(1)).cmp(&(stuck[one] * reached[other].max(1)))
    });
    order
}

type Arguments = (usize, Vec<usize>);

pub(super) const PROBLEM: Function<Arguments, Vec<usize>> = Function {
    facts: Facts {
        id: "programmers/42889",
        title: ("실패율", "failure rates"),
        parameters: &["N", "stages"],
        bounds: "
            1 ≤ N ≤ 500
            1 ≤ len(stages) ≤ 200,000
            1 ≤ stages ≤ N + 1
        ",
        has_efficiency_tests: false,
        idea: (
            "스테이지마다 멈춘 사람을 세고, 뒤에서부터 더해 도달한 사람 수를 구합니다. 실패율은 \
             분모를 엇갈려 곱해 비교하며 안정 정렬합니다. 사용자가 M명이면 시간 O(M + N log \
             N)입니다.",
            "Count the players stuck on each stage, and add up from the end to find how many \
             reached it. Sort stably, comparing the rates by cross-multiplying. With M players it \
             takes O(M + N log N) time.",
        ),
        examples: &[
            ("solution(3, [1, 2, 2, 2, 3, 4])", "[2, 3, 1]"),
            ("solution(2, [1, 1, 1, 2, 3])", "[1, 2]"),
            ("solution(4, [1, 3, 3, 4])", "[4, 3, 1, 2]"),
        ],
        edges: &[
            // Nobody reached the last stages.
            "solution(4, [2, 1])",
            // Everybody has finished.
            "solution(3, [4, 4])",
            // The rates 2/4 and 1/2 are equal.
            "solution(2, [1, 1, 2, 3])",
            // Equal rates on stages of one digit and of two.
            "solution(11, [12])",
        ],
    },
    solve: |(last, stages)| solution(*last, stages),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let (last, players) = (dice.length(1..=500), dice.length(1..=200_000));
    (last, dice.many(players, |dice| dice.number(1..=last as i64 + 1) as usize))
}

/// Counts anew for each stage, and divides.
#[cfg(test)]
fn oracle((last, stages): &Arguments) -> Option<Vec<usize>> {
    let rate = |stage: usize| {
        let reached = stages.iter().filter(|&&other| other >= stage).count();
        if reached == 0 {
            0.0
        } else {
            stages.iter().filter(|&&other| other == stage).count() as f64 / reached as f64
        }
    };
    let mut order = Vec::from_iter(1..=*last);
    order.sort_by(|&one, &other| rate(other).total_cmp(&rate(one)).then(one.cmp(&other)));
    Some(order)
}
