//! Programmers 43236, stepping stones: the widest smallest gap after some rocks are removed.

use super::prelude::*;

fn solution(distance: i64, rocks: &[i64], removable: usize) -> i64 {
    let mut stops = [rocks, &[distance]].concat();
    stops.sort_unstable();
    let (mut possible, mut impossible) = (1, distance + 1);
    while impossible - possible > 1 {
        let gap = possible.midpoint(impossible);
        let (mut previous, mut removed) = (0, 0);
        for &stop in &stops {
            // If the goal is too near, the rock before it goes in its place.
            if stop - previous < gap { removed += 1 } else { previous = stop }
        }
        if removed <= removable { possible = gap } else { impossible = gap }
    }
    possible
}

type Arguments = (i64, Vec<i64>, usize);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/43236",
        title: ("징검다리", "stepping stones"),
        parameters: &["distance", "rocks", "n"],
        bounds: "
            2 ≤ distance ≤ 10^9
            1 ≤ len(rocks) ≤ 50,000
            1 ≤ rocks < distance
            distinct(rocks)
            1 ≤ n ≤ len(rocks)
        ",
        has_efficiency_tests: false,
        idea: (
            "최소 간격을 이분 탐색합니다. 간격을 정하면 앞에서부터 너무 가까운 바위를 지우고 도착점까지의 \
             간격도 확인해, 지운 수가 n 이하인지 봅니다. 시간 O(N log N + N log \
             distance)입니다.",
            "Binary search on the smallest gap. For a given gap, remove each rock that is too near the last \
             one kept, check the goal too, and see whether at most n went. It takes O(N log N + N log \
             distance) time.",
        ),
        examples: &[
            ("solution(20, [9, 3, 14, 7], 2)", "6"),
            ("solution(10, [1, 5], 1)", "5"),
            ("solution(30, [4, 10, 12, 21], 1)", "4"),
        ],
        edges: &[
            // All rocks go.
            "solution(7, [2, 5], 2)",
            "solution(2, [1], 1)",
            // The gap before the goal is the smallest.
            "solution(10, [4, 8, 9], 1)",
            // Even gaps, where one removal gains nothing.
            "solution(8, [2, 4, 6], 1)",
        ],
    },
    solve: |(distance, rocks, removable)| solution(*distance, rocks, *removable),
    promise: no_promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || (1_000_000_000, (1..=50_000).rev().collect(), 50_000),
    ],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(1..=50_000);
    let mut rocks = dice.distinct_numbers(count + 1, 1..=1_000_000_000);
    rocks.sort_unstable();
    let distance = rocks.remove(count);
    dice.shuffle(&mut rocks);
    (distance, rocks, 1 + dice.below(count))
}

/// Tries every set of rocks to remove.
#[cfg(test)]
fn oracle((distance, rocks, removable): &Arguments) -> Option<i64> {
    let smallest_gap = |removed: u32| {
        let kept = (0..rocks.len()).filter(|rock| removed >> rock & 1 == 0).map(|rock| rocks[rock]);
        let mut stops = Vec::from_iter(kept.chain([0, *distance]));
        stops.sort_unstable();
        stops.windows(2).map(|pair| pair[1] - pair[0]).min()
    };
    let sets = (rocks.len() <= 10).then(|| 0..1_u32 << rocks.len())?;
    sets.filter(|set| set.count_ones() as usize == *removable).filter_map(smallest_gap).max()
}
