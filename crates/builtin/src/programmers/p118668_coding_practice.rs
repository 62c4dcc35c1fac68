//! Programmers 118668, coding practice: the least time to gain the two skills that all problems need.

use super::prelude::*;

/// Study is a problem that needs nothing.
const STUDIES: [[usize; 5]; 2] = [[0, 0, 1, 0, 1], [0, 0, 0, 1, 1]];

fn solution(alp: usize, cop: usize, problems: &[[usize; 5]]) -> usize {
    let goal = |skill: usize| problems.iter().map(|problem| problem[skill]).fold(0, usize::max);
    let (algorithm_goal, coding_goal) = (goal(0).max(alp), goal(1).max(cop));
    let mut times = vec![vec![usize::MAX; coding_goal + 1]; algorithm_goal + 1];
    times[alp][cop] = 0;
    for algorithm in alp..=algorithm_goal {
        for coding in cop..=coding_goal {
            let now = times[algorithm][coding];
            for &[algorithm_need, coding_need, algorithm_gain, coding_gain, cost] in
                problems.iter().chain(&STUDIES)
            {
                if algorithm >= algorithm_need && coding >= coding_need {
                    let row = &mut times[algorithm_goal.min(algorithm + algorithm_gain)];
                    let time = &mut row[coding_goal.min(coding + coding_gain)];
                    *time = (now + cost).min(*time);
                }
            }
        }
    }
    times[algorithm_goal][coding_goal]
}

type Arguments = (usize, usize, Vec<[usize; 5]>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/118668",
        title: ("코딩 테스트 공부", "coding practice"),
        parameters: &["alp", "cop", "problems"],
        bounds: "
            0 ≤ alp ≤ 150
            0 ≤ cop ≤ 150
            1 ≤ len(problems) ≤ 100
            0 ≤ problems[i][0] ≤ 150
            0 ≤ problems[i][1] ≤ 150
            0 ≤ problems[i][2] ≤ 30
            0 ≤ problems[i][3] ≤ 30
            1 ≤ problems[i][4] ≤ 100
        ",
        has_efficiency_tests: true,
        idea: (
            "알고력과 코딩력의 쌍마다 최단시간을 작은 쌍부터 채웁니다. 목표를 넘는 능력은 목표와 \
             같다고 보며, 처음부터 목표를 넘을 수도 있습니다. 목표가 A와 C, 문제가 N개일 때 시간 \
             O(ACN)입니다.",
            "Fill in the least time for each pair of skills, from the lowest up. A skill beyond \
             its goal counts as the goal, and it may be beyond it from the start. It takes O(ACN) \
             time for the goals A and C and N problems.",
        ),
        examples: &[
            ("solution(1, 1, [[2, 1, 2, 2, 1], [6, 5, 1, 1, 3]])", "3"),
            ("solution(0, 0, [[3, 4, 1, 1, 2]])", "7"),
            ("solution(2, 0, [[0, 0, 0, 3, 2], [3, 6, 0, 0, 9]])", "5"),
        ],
        edges: &[
            // Both skills, or just one, start beyond the goal.
            "solution(5, 5, [[1, 2, 1, 1, 1]])",
            "solution(5, 0, [[1, 2, 1, 1, 1]])",
            "solution(0, 5, [[2, 1, 1, 1, 1]])",
            // The quickest way overshoots.
            "solution(0, 0, [[0, 0, 30, 30, 1], [2, 2, 0, 0, 1]])",
            "solution(0, 0, [[150, 150, 0, 0, 100]])",
        ],
    },
    solve: |(alp, cop, problems)| solution(*alp, *cop, problems),
    promise: no_promise,
    generate,
    worst_cases: &[|| {
        let easy =
            (0..99).map(|place| [place % 7, place % 5, place % 4, place % 9, 1 + place % 11]);
        (0, 0, easy.chain([[150, 150, 30, 30, 100]]).collect())
    }],
    #[cfg(test)]
    oracle,
};

/// Most problems are cheap enough to be worth solving.
fn generate(dice: &mut Dice) -> Arguments {
    let (top, count) = (dice.length(3..=150), dice.length(1..=100));
    let skill = |dice: &mut Dice| dice.below(top + 1).min(dice.below(top + 1));
    let problems = dice.many(count, |dice| {
        let [algorithm_gain, coding_gain] = [(); 2].map(|()| dice.below(top.min(30) + 1));
        let cost =
            if dice.chance(1, 4) { dice.number(1..=100) as usize } else { 1 + dice.below(3) };
        [dice.below(top + 1), dice.below(top + 1), algorithm_gain, coding_gain, cost]
    });
    (skill(dice), skill(dice), problems)
}

/// Visits the pairs of skills in the order of time, and lets them grow beyond their goals.
#[cfg(test)]
fn oracle((alp, cop, problems): &Arguments) -> Option<usize> {
    use std::collections::BTreeSet;
    let (mut queue, mut seen) = (BTreeSet::from([(0, *alp, *cop)]), BTreeSet::new());
    while seen.len() < 2_000 {
        let (time, algorithm, coding) = queue.pop_first()?;
        let is_open = |problem: &&[usize; 5]| problem[0] <= algorithm && problem[1] <= coding;
        if problems.iter().all(|problem| is_open(&problem)) {
            return Some(time);
        }
        if seen.insert((algorithm, coding)) {
            queue.extend([(time + 1, algorithm + 1, coding), (time + 1, algorithm, coding + 1)]);
            queue.extend(
                problems.iter().filter(is_open).map(|problem| {
                    (time + problem[4], algorithm + problem[2], coding + problem[3])
                }),
            );
        }
    }
    None
}
