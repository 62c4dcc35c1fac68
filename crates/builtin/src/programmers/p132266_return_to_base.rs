//! Programmers 132266, return to base: how many roads lie between each soldier and the base.

use std::collections::{HashSet, VecDeque};

use super::prelude::*;

fn solution(
    regions: usize,
    roads: &[[usize; 2]],
    sources: &[usize],
    destination: usize,
) -> Vec<i64> {
    let mut adjacent = vec![Vec::new(); regions + 1];
    for &[one, other] in roads {
        adjacent[one].push(other);
        adjacent[other].push(one);
    }
    let (mut times, mut queue) = (vec![-1; regions + 1], VecDeque::from([destination]));
    times[destination] = 0;
    while let Some(region) = queue.pop_front() {
        for &next in &adjacent[region] {
            if times[next] < 0 {
                times[next] = times[region] + 1;
                queue.push_back(next);
            }
        }
    }
    sources.iter().map(|&source| times[source]).collect()
}

type Arguments = (usize, Vec<[usize; 2]>, Vec<usize>, usize);

pub(super) const PROBLEM: Function<Arguments, Vec<i64>> = Function {
    facts: Facts {
        id: "programmers/132266",
        title: ("부대복귀", "return to base"),
        parameters: &["n", "roads", "sources", "destination"],
        bounds: "
            3 ≤ n ≤ 100,000
            2 ≤ len(roads) ≤ 500,000
            1 ≤ roads ≤ n
            1 ≤ len(sources) ≤ 500
            1 ≤ sources ≤ n
            distinct(sources)
            1 ≤ destination ≤ n
        ",
        has_efficiency_tests: false,
        idea: (
            "길이 양방향이므로 부대에서 너비 우선 탐색을 한 번만 하면 모든 지역까지의 시간을 얻습니다. 닿지 \
             못한 지역은 -1로 남깁니다. 길의 수가 M일 때 시간 O(N + M)입니다.",
            "The roads go both ways, so one breadth-first search from the base gives the time for every region. \
             Those that it does not reach keep -1. It takes O(N + M) time for M roads.",
        ),
        examples: &[
            ("solution(4, [[1, 3], [3, 4], [2, 4]], [1, 4], 2)", "[3, 1]"),
            ("solution(4, [[1, 2], [1, 3]], [4, 2], 3)", "[-1, 2]"),
            ("solution(3, [[1, 3], [2, 3]], [2], 3)", "[1]"),
        ],
        edges: &[
            // A soldier is at a base to which no road leads.
            "solution(4, [[1, 2], [2, 3]], [4, 1], 4)",
            // A search must not come back to the base.
            "solution(3, [[1, 2], [2, 3]], [1], 1)",
            // The first way that is found is not the shortest.
            "solution(3, [[1, 2], [2, 3], [3, 1]], [3, 2], 1)",
        ],
    },
    solve: |(regions, roads, sources, destination)| {
        solution(*regions, roads, sources, *destination)
    },
    promise,
    generate,
    worst_cases: &[
        || {
            (
                100_000,
                (1..100_000).map(|region| [region, region + 1]).collect(),
                (1..=500).collect(),
                100_000,
            )
        },
        || generate(&mut largest(1)),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((_, roads, ..): &Arguments) -> Result<(), Message> {
    let mut seen = HashSet::new();
    require(
        roads.iter().all(|&road| is_new(road, &mut seen)),
        "길은 서로 다른 두 지역을 잇고, 같은 두 지역을 잇는 길은 하나뿐이어야 합니다",
        "a road must join two different regions, which no other road joins",
    )
}

fn is_new([one, other]: [usize; 2], seen: &mut HashSet<[usize; 2]>) -> bool {
    one != other && seen.insert([one.min(other), one.max(other)])
}

fn generate(dice: &mut Dice) -> Arguments {
    let regions = dice.length(3..=100_000);
    let count = dice.length(2..=(5 * regions).min(regions * (regions - 1) / 2));
    let mut seen = HashSet::new();
    let pairs = std::iter::repeat_with(|| [(); 2].map(|()| 1 + dice.below(regions)));
    let roads = pairs.filter(|&road| is_new(road, &mut seen)).take(count).collect();
    let mut sources = Vec::from_iter(1..=regions);
    dice.shuffle(&mut sources);
    sources.truncate(dice.length(1..=regions.min(500)));
    (regions, roads, sources, 1 + dice.below(regions))
}

/// Widens each soldier's reach a step at a time.
#[cfg(test)]
fn oracle((regions, roads, sources, destination): &Arguments) -> Option<Vec<i64>> {
    let time = |&source: &usize| {
        let mut reach = HashSet::from([source]);
        for time in 0..*regions as i64 {
            if reach.contains(destination) {
                return time;
            }
            let open: Vec<_> =
                roads.iter().filter(|road| road.iter().any(|end| reach.contains(end))).collect();
            reach.extend(open.into_iter().flatten());
        }
        -1
    };
    (*regions <= 50).then(|| sources.iter().map(time).collect())
}
