//! Programmers 42626, spicier: how often the two mildest dishes are mixed until all are hot enough.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::prelude::*;

fn solution(scoville: &[i64], goal: i64) -> i64 {
    mixes(scoville, goal).map_or(-1, |mixes| mixes.len() as i64)
}

/// The heat of each mix that is made, if they reach the goal.
fn mixes(scoville: &[i64], goal: i64) -> Option<Vec<i64>> {
    let mut dishes: BinaryHeap<_> = scoville.iter().copied().map(Reverse).collect();
    let mut mixes = Vec::new();
    while let Some(Reverse(mildest)) = dishes.pop().filter(|dish| dish.0 < goal) {
        let mix = mildest + 2 * dishes.pop()?.0;
        dishes.push(Reverse(mix));
        mixes.push(mix);
    }
    Some(mixes)
}

type Arguments = (Vec<i64>, i64);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/42626",
        title: ("더 맵게", "spicier"),
        parameters: &["scoville", "K"],
        bounds: "
            2 ≤ len(scoville) ≤ 1,000,000
            0 ≤ scoville ≤ 1,000,000
            0 ≤ K ≤ 10^9
        ",
        has_efficiency_tests: true,
        idea: (
            "최소 힙에서 가장 맵지 않은 두 음식을 꺼내 섞고 다시 넣기를 최솟값이 K 이상이 될 \
             때까지 되풀이합니다. 하나만 남았는데도 K보다 작으면 -1입니다. 시간 O(N log N)입니다.",
            "Take the two mildest dishes from a min-heap and put their mix back, until the \
             mildest reaches K. If a single dish is left below K, the answer is -1. It takes O(N \
             log N) time.",
        ),
        examples: &[
            ("solution([8, 2, 30, 3, 5], 7)", "2"),
            ("solution([4, 20, 1], 6)", "1"),
            ("solution([1, 1, 2, 2, 3, 3, 40], 4)", "4"),
        ],
        edges: &[
            // Nothing needs mixing.
            "solution([0, 0], 0)",
            "solution([3, 3], 3)",
            // The last possible mix reaches K exactly, or just misses it.
            "solution([1, 2], 5)",
            "solution([1, 2], 6)",
            "solution([0, 0, 0], 1)",
        ],
    },
    solve: |(scoville, goal)| solution(scoville, *goal),
    promise,
    generate,
    worst_cases: &[
        || (largest(1).numbers(200_000, 0..=1_000_000), 500_000_000),
        || (vec![0; 1_000_000], 1),
    ],
    #[cfg(test)]
    oracle,
};

/// Accepted solutions keep their mixes in 32 bits, so the judge has none that is greater.
fn promise((scoville, goal): &Arguments) -> Result<(), Message> {
    let limit = i64::from(i32::MAX);
    let fits = 3 * goal <= limit
        || mixes(scoville, *goal).is_none_or(|mixes| mixes.iter().all(|&mix| mix <= limit));
    require(
        fits,
        "섞은 음식의 스코빌 지수는 32비트 정수에 들어가야 합니다",
        "the heat of a mix must fit in a 32-bit integer",
    )
}

/// The goal is mostly at, or just above, the heat of a dish or a mix.
fn generate(dice: &mut Dice) -> Arguments {
    let dishes = dice.length(2..=1_000_000);
    let scoville = dice.numbers(dishes, 0..=1_000_000);
    let total = scoville.iter().sum::<i64>().min(200_000_000);
    let heats = mixes(&scoville, dice.range(0..=3 * total)).filter(|mixes| !mixes.is_empty());
    let heat = *dice.pick(heats.as_ref().unwrap_or(&scoville));
    let goal = if dice.chance(1, 5) { 3 * total } else { heat + dice.range(0..=1) };
    (scoville, goal.min(700_000_000))
}

/// Sorts again before each mix.
#[cfg(test)]
fn oracle((scoville, goal): &Arguments) -> Option<i64> {
    let mut dishes = scoville.clone();
    while dishes.iter().any(|dish| dish < goal) {
        dishes.sort_unstable();
        let [mildest, second, rest @ ..] = &dishes[..] else { return Some(-1) };
        dishes = [&[mildest + 2 * second], rest].concat();
    }
    Some((scoville.len() - dishes.len()) as i64)
}
