//! Programmers 92342, archery contest: where to put the arrows so as to win by the most points.

use super::prelude::*;

fn solution(arrows: i64, rival: &[i64; 11]) -> Vec<i64> {
    let plan = |taken: u32| {
        let (mut shots, mut lead) = (vec![0; 11], 0);
        for (ring, points) in (1..=10).rev().enumerate() {
            if taken >> ring & 1 == 1 {
                shots[ring] = rival[ring] + 1;
                lead += points;
            } else if rival[ring] > 0 {
                lead -= points;
            }
        }
        shots[10] = arrows - shots.iter().sum::<i64>();
        shots.reverse();
        (lead > 0 && shots[0] >= 0).then_some((lead, shots))
    };
    (0..1 << 10)
        .filter_map(plan)
        .max()
        .map_or(vec![-1], |(_, shots)| shots.into_iter().rev().collect())
}

type Arguments = (i64, [i64; 11]);

pub(super) const PROBLEM: Function<Arguments, Vec<i64>> = Function {
    facts: Facts {
        id: "programmers/92342",
        title: ("양궁대회", "archery contest"),
        parameters: &["n", "info"],
        bounds: "
            1 ≤ n ≤ 10
            0 ≤ info ≤ n
            sum(info) == n
        ",
        has_efficiency_tests: false,
        idea: (
            "가져올 점수의 집합을 모두 시도하면서, 그 점수에는 어피치보다 한 발 더 쏘고 남는 화살은 0점에 \
             쏩니다. 점수 차가 같으면 낮은 점수부터 화살 수를 비교합니다. 경우의 수는 1,024가지입니다.",
            "Try every set of rings to take, with one arrow more than the rival in each and the spare arrows on \
             zero. Among equal leads, compare the arrows from the lowest ring up. There are 1,024 sets.",
        ),
        examples: &[
            ("solution(3, [0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0])", "[1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0]"),
            ("solution(1, [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0])", "[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]"),
            ("solution(2, [2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0])", "[0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]"),
        ],
        edges: &[
            // The best that can be had is a draw.
            "solution(3, [1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0])",
            // Arrows are left over.
            "solution(10, [0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 5])",
            // Taking 8 from the rival is worth as much as 9 and 7 that nobody has.
            "solution(3, [0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 2])",
        ],
    },
    solve: |(arrows, rival)| solution(*arrows, rival),
    promise: no_promise,
    generate,
    worst_cases: &[|| (10, [3, 3, 2, 2, 0, 0, 0, 0, 0, 0, 0])],
    #[cfg(test)]
    oracle,
};

/// A rival who keeps to the best rings is hard to beat, and one who keeps to the worst leaves arrows over.
fn generate(dice: &mut Dice) -> Arguments {
    let (arrows, mut rival) = (dice.length(1..=10), [0; 11]);
    // The judge accepts searches that are too slow for ten arrows spread over many rings.
    let spread = 1 + dice.below(if arrows == 10 { 4 } else { 11 });
    for _ in 0..arrows {
        rival[dice.below(spread)] += 1;
    }
    if dice.chance(1, 4) {
        rival.reverse();
    }
    (arrows as i64, rival)
}

/// Tries every ring for every arrow.
#[cfg(test)]
fn oracle((arrows, rival): &Arguments) -> Option<Vec<i64>> {
    if *arrows > 5 {
        return None;
    }
    let mut plans = vec![(0, [0; 11])];
    for _ in 0..*arrows {
        let shoot = |&(last, shots): &(usize, [i64; 11])| {
            (last..11).map(move |ring| {
                (ring, std::array::from_fn(|it| shots[it] + i64::from(it == ring)))
            })
        };
        plans = plans.iter().flat_map(shoot).collect();
    }
    let lead = |shots: &[i64; 11]| -> i64 {
        let hit = (0..11).filter(|&ring| shots[ring] + rival[ring] > 0);
        hit.map(|ring| (10 - ring as i64) * if shots[ring] > rival[ring] { 1 } else { -1 }).sum()
    };
    let wins = plans.iter().map(|plan| plan.1).filter(|shots| lead(shots) > 0);
    let best = wins.max_by(|one, other| {
        lead(one).cmp(&lead(other)).then(one.iter().rev().cmp(other.iter().rev()))
    });
    Some(best.map_or(vec![-1], Vec::from))
}
