//! Programmers 152995, staff review: the rank of the first employee among those whom nobody beats in both scores.

use std::cmp::Reverse;

use super::prelude::*;

fn solution(scores: &[[i64; 2]]) -> i64 {
    let own = scores[0];
    if scores.iter().any(|other| other[0] > own[0] && other[1] > own[1]) {
        return -1;
    }
    let mut scores = scores.to_vec();
    scores.sort_unstable_by_key(|&[attitude, peers]| (Reverse(attitude), peers));
    let (mut rank, mut best_peers) = (1, 0);
    for [attitude, peers] in scores {
        if peers >= best_peers {
            best_peers = peers;
            rank += i64::from(attitude + peers > own[0] + own[1]);
        }
    }
    rank
}

type Arguments = (Vec<[i64; 2]>,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/152995",
        title: ("인사고과", "staff review"),
        parameters: &["scores"],
        bounds: "
            1 ≤ len(scores) ≤ 100,000
            0 ≤ scores ≤ 100,000
        ",
        has_efficiency_tests: false,
        idea: (
            "첫 점수는 내림차순, 같으면 둘째 점수는 오름차순으로 정렬하면, 둘째 점수가 앞선 최댓값보다 낮은 \
             사원만 제외됩니다. 완호가 제외되지 않았다면 남은 사원 중 합이 더 큰 사람의 수에 1을 더합니다. \
             시간 O(N log N)입니다.",
            "Sort by falling first score and then by rising second score, and an employee is out just when the \
             second is below the best so far. Unless the first employee is out, add 1 to the number of those \
             left who have a greater sum. It takes O(N log N) time.",
        ),
        examples: &[
            ("solution([[3, 4], [1, 8], [9, 0], [2, 2]])", "3"),
            ("solution([[1, 2], [4, 5]])", "-1"),
            ("solution([[6, 5], [2, 7]])", "1"),
        ],
        edges: &[
            // Alone, and among equals.
            "solution([[0, 0]])",
            "solution([[1, 1], [1, 1], [0, 2]])",
            // One equal score keeps an employee in.
            "solution([[1, 1], [1, 2], [2, 1]])",
            // Somebody with a greater sum is out.
            "solution([[3, 0], [1, 3], [2, 4]])",
            // Equal employees ahead count one by one.
            "solution([[2, 0], [0, 3], [0, 3]])",
        ],
    },
    solve: |(scores,)| solution(scores),
    promise: no_promise,
    generate,
    worst_cases: &[
        || ((0..100_000).map(|place| [place, 100_000 - place + place.min(1)]).collect(),),
        || generate(&mut largest(1)),
    ],
    #[cfg(test)]
    oracle,
};

/// The first employee is often lifted in one score just as far as is needed to stay in.
fn generate(dice: &mut Dice) -> Arguments {
    let employees = dice.length(1..=100_000);
    let mut scores = dice.many(employees, |dice| [(); 2].map(|()| dice.number(0..=100_000)));
    if dice.chance(2, 3) {
        let (side, own) = (dice.below(2), scores[0]);
        let ahead = scores.iter().filter(|other| other[1 - side] > own[1 - side]);
        scores[0][side] = ahead.map(|other| other[side]).fold(own[side], i64::max);
    }
    (scores,)
}

/// Compares everybody with everybody.
#[cfg(test)]
fn oracle((scores,): &Arguments) -> Option<i64> {
    let is_in =
        |one: &[i64; 2]| scores.iter().all(|other| one[0] >= other[0] || one[1] >= other[1]);
    let ahead =
        scores.iter().filter(|one| is_in(one) && one[0] + one[1] > scores[0][0] + scores[0][1]);
    Some(if is_in(&scores[0]) { ahead.count() as i64 + 1 } else { -1 })
}
