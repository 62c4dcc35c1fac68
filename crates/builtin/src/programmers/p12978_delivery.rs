//! Programmers 12978, delivery: how many villages lie within a given time of the first.

use std::collections::BTreeSet;

use super::prelude::*;

/// The least time from the first village to each.
fn times(villages: usize, roads: &[[usize; 3]]) -> Vec<usize> {
    let mut times = vec![usize::MAX; villages];
    times[0] = 0;
    for _ in 1..villages {
        for &[one, other, time] in roads {
            for (from, to) in [(one - 1, other - 1), (other - 1, one - 1)] {
                times[to] = times[to].min(times[from].saturating_add(time));
            }
        }
    }
    times
}

fn solution(villages: usize, roads: &[[usize; 3]], limit: usize) -> usize {
    times(villages, roads).into_iter().filter(|&time| time <= limit).count()
}

type Arguments = (usize, Vec<[usize; 3]>, usize);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/12978",
        title: ("배달", "delivery"),
        parameters: &["N", "road", "K"],
        bounds: "
            1 ≤ N ≤ 50
            1 ≤ len(road) ≤ 2,000
            1 ≤ road[i][0] ≤ N
            1 ≤ road[i][1] ≤ N
            road[i][0] != road[i][1]
            1 ≤ road[i][2] ≤ 10,000
            1 ≤ K ≤ 500,000
        ",
        has_efficiency_tests: false,
        idea: (
            "모든 도로를 양방향으로 N - 1번 완화하면 1번 마을에서의 최단 시간이 나옵니다. 그중 K 이하인 마을을 \
             1번 마을까지 포함해 셉니다. 도로가 M개일 때 시간 O(NM)입니다.",
            "Relaxing every road in both directions N - 1 times gives the least times from the first village. \
             Count those that are at most K, the first village included. It takes O(NM) time for M roads.",
        ),
        examples: &[
            ("solution(4, [[1, 2, 2], [2, 3, 2], [3, 4, 6]], 5)", "3"),
            ("solution(2, [[1, 2, 9]], 4)", "1"),
            ("solution(3, [[1, 2, 3], [1, 3, 8]], 6)", "2"),
        ],
        edges: &[
            // The quicker of two roads comes first, and then last.
            "solution(2, [[1, 2, 1], [1, 2, 5]], 1)",
            "solution(2, [[1, 2, 5], [2, 1, 1]], 1)",
            // A detour is quicker, which matters to the village beyond.
            "solution(4, [[1, 2, 5], [1, 3, 1], [3, 2, 1], [2, 4, 1]], 3)",
        ],
    },
    solve: |(villages, roads, limit)| solution(*villages, roads, *limit),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || (50, (1..50).rev().map(|village| [village + 1, village, 10_000]).collect(), 490_000),
    ],
    #[cfg(test)]
    oracle,
};

fn undirected(&[one, other, time]: &[usize; 3]) -> [usize; 3] {
    [one.min(other), one.max(other), time]
}

fn promise((villages, roads, _): &Arguments) -> Result<(), Message> {
    let different = BTreeSet::from_iter(roads.iter().map(undirected));
    require(
        different.len() == roads.len(),
        "같은 도로가 두 번 나올 수 없습니다",
        "no road may be given twice",
    )?;
    require(
        !times(*villages, roads).contains(&usize::MAX),
        "모든 마을이 이어져 있어야 합니다",
        "all villages must be connected",
    )
}

/// The limit is some village's time, or one less.
fn generate(dice: &mut Dice) -> Arguments {
    let villages = dice.length(2..=50);
    let mut names: Vec<_> = (1..=villages).collect();
    dice.shuffle(&mut names);
    let mut ends: Vec<_> = dice.parents(villages).into_iter().zip(1..).collect();
    for _ in 0..dice.length(0..=2000 - ends.len()) {
        let one = dice.below(villages);
        ends.push((one, (one + 1 + dice.below(villages - 1)) % villages));
    }
    let mut roads: Vec<_> = ends
        .iter()
        .map(|&(one, other)| [names[one], names[other], dice.number(1..=10_000) as usize])
        .collect();
    let mut seen = BTreeSet::new();
    roads.retain(|road| seen.insert(undirected(road)));
    dice.shuffle(&mut roads);
    let limit = *dice.pick(&times(villages, &roads)[1..]) - dice.below(2);
    (villages, roads, limit.max(1))
}

/// Visits the villages in order of arrival.
#[cfg(test)]
fn oracle((_, roads, limit): &Arguments) -> Option<usize> {
    let (mut arrivals, mut served) = (BTreeSet::from([(0, 1)]), BTreeSet::new());
    while let Some((now, village)) = arrivals.pop_first() {
        if now <= *limit && served.insert(village) {
            let here = roads.iter().filter(|road| road[..2].contains(&village));
            arrivals.extend(here.map(|[one, other, time]| (now + time, one + other - village)));
        }
    }
    Some(served.len())
}
