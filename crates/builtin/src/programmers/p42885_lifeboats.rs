//! Programmers 42885, lifeboats: the fewest boats for two, under a limit of weight, that carry everyone.

use std::collections::VecDeque;

use super::prelude::*;

fn solution(people: &[i64], limit: i64) -> usize {
    let mut waiting = VecDeque::from(people.to_vec());
    waiting.make_contiguous().sort_unstable();
    let mut boats = 0;
    while let Some(heaviest) = waiting.pop_back() {
        waiting.pop_front_if(|lightest| *lightest + heaviest <= limit);
        boats += 1;
    }
    boats
}

type Arguments = (Vec<i64>, i64);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/42885",
        title: ("구명보트", "lifeboats"),
        parameters: &["people", "limit"],
        bounds: "
            1 ≤ len(people) ≤ 50,000
            40 ≤ people < limit ≤ 240
        ",
        has_efficiency_tests: true,
        idea: (
            "몸무게 순으로 정렬하고 가장 무거운 사람부터 보트에 태웁니다. 남은 사람 중 가장 \
             가벼운 사람이 함께 탈 수 있으면 같이 태웁니다. 시간 O(N log N)입니다.",
            "Sort the people by weight, and give the heaviest a boat. The lightest who is left \
             joins them if the limit allows. It takes O(N log N) time.",
        ),
        examples: &[
            ("solution([60, 110, 45, 90, 55], 120)", "4"),
            ("solution([65, 75], 150)", "1"),
            ("solution([95, 85, 90], 130)", "3"),
        ],
        edges: &[
            "solution([40], 41)",
            // Two weigh exactly the limit.
            "solution([40, 41], 81)",
            // Three would be light enough, but a boat has two seats.
            "solution([40, 40, 40], 240)",
            // Pairing the two lightest wastes a boat.
            "solution([40, 50, 60, 70], 110)",
        ],
    },
    solve: |(people, limit)| solution(people, *limit),
    promise: no_promise,
    generate,
    worst_cases: &[|| (largest(1).numbers(50_000, 40..=239), 240), || (vec![121; 50_000], 240)],
    #[cfg(test)]
    oracle,
};

/// The limit is often at, or just below, what some two weigh.
fn generate(dice: &mut Dice) -> Arguments {
    let (count, heaviest) = (dice.length(1..=50_000), *dice.pick(&[120, 120, 239]));
    let people = dice.numbers(count, 40..=heaviest);
    let lowest = people.iter().fold(0, |lowest, weight| lowest.max(weight + 1));
    let pair = dice.pick(&people) + dice.pick(&people) - dice.range(0..=1);
    let limit = if dice.chance(1, 4) { dice.range(lowest..=240) } else { pair.clamp(lowest, 240) };
    (people, limit)
}

/// Tries every partner for the first person, and none.
#[cfg(test)]
fn oracle((people, limit): &Arguments) -> Option<usize> {
    let Some((first, rest)) = (people.len() <= 8).then_some(people)?.split_first() else {
        return Some(0);
    };
    let partners = (0..rest.len()).filter(|&partner| first + rest[partner] <= *limit);
    let remainders = partners.map(|partner| [&rest[..partner], &rest[partner + 1..]].concat());
    Some(1 + remainders.chain([rest.to_vec()]).filter_map(|rest| oracle(&(rest, *limit))).min()?)
}
