//! Programmers 150369, deliveries and pickups: the shortest drive of a truck that serves a row of houses.

use super::prelude::*;

fn solution(capacity: i64, deliveries: &[i64], pickups: &[i64]) -> i64 {
    let (mut outward, mut homeward, mut distance) = (0, 0, 0);
    for (delivery, pickup) in deliveries.iter().zip(pickups).rev() {
        outward += delivery;
        homeward += pickup;
        let trips = (outward.max(homeward) + capacity - 1) / capacity;
        distance += 2 * trips;
    }
    distance
}

type Arguments = (i64, usize, Vec<i64>, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/150369",
        title: ("택배 배달과 수거하기", "deliveries and pickups"),
        parameters: &["cap", "n", "deliveries", "pickups"],
        bounds: "
            1 ≤ cap ≤ 50
            1 ≤ n ≤ 100,000
            len(deliveries) == n
            len(pickups) == n
            0 ≤ deliveries ≤ 50
            0 ≤ pickups ≤ 50
        ",
        has_efficiency_tests: false,
        idea: (
            "먼 집부터 배달할 상자와 수거할 상자를 각각 누적합니다. 각 집의 바로 앞 구간은 둘 중 큰 \
             값을 cap으로 나누어 올림한 횟수만큼 왕복합니다. 시간 O(N)입니다.",
            "Add up the deliveries and the pickups from the farthest house inward. The stretch before each \
             house takes as many round trips as the larger sum needs. It takes O(N) time.",
        ),
        examples: &[
            ("solution(3, 3, [2, 0, 2], [0, 1, 1])", "8"),
            ("solution(5, 2, [1, 1], [1, 2])", "4"),
            ("solution(2, 4, [0, 1, 0, 2], [1, 0, 2, 1])", "14"),
        ],
        edges: &[
            // Nothing to do, at all or at the far end.
            "solution(2, 2, [0, 0], [0, 0])",
            "solution(2, 3, [1, 0, 0], [0, 0, 0])",
            // Only pickups, which take several trips.
            "solution(2, 2, [0, 0], [0, 5])",
            // The truck fills up just before some empty houses.
            "solution(2, 4, [1, 0, 0, 2], [0, 0, 0, 2])",
        ],
    },
    solve: |(capacity, _, deliveries, pickups)| solution(*capacity, deliveries, pickups),
    promise: no_promise,
    generate,
    worst_cases: &[
        || (1, 100_000, vec![50; 100_000], vec![50; 100_000]),
        || generate(&mut largest(1)),
    ],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let houses = dice.length(1..=100_000);
    let boxes = |dice: &mut Dice| if dice.chance(1, 4) { 0 } else { dice.number(0..=50) };
    (dice.number(1..=50), houses, dice.many(houses, boxes), dice.many(houses, boxes))
}

/// Drives trip by trip, with the farthest boxes that are left.
#[cfg(test)]
fn oracle((capacity, _, deliveries, pickups): &Arguments) -> Option<i64> {
    let boxes = |counts: &[i64]| {
        (1..).zip(counts).flat_map(|(house, &count)| vec![house; count as usize]).collect()
    };
    let mut piles: [Vec<i64>; 2] = [boxes(deliveries), boxes(pickups)];
    let mut distance = 0;
    while let Some(&farthest) = piles.iter().filter_map(|pile| pile.last()).max() {
        distance += 2 * farthest;
        piles
            .iter_mut()
            .for_each(|pile| pile.truncate(pile.len().saturating_sub(*capacity as usize)));
    }
    Some(distance)
}
