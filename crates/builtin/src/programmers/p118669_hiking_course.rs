//! Programmers 118669, hiking course: the summit whose route from a gate has the shortest longest path.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap, HashSet},
};

use super::prelude::*;

fn solution(n: usize, paths: &[[usize; 3]], gates: &[usize], summits: &[usize]) -> [usize; 2] {
    let mut exits = vec![Vec::new(); n + 1];
    for &[one, other, time] in paths {
        exits[one].push((other, time));
        exits[other].push((one, time));
    }
    for &summit in summits {
        exits[summit].clear();
    }
    let mut intensities = vec![usize::MAX; n + 1];
    let mut queue: BinaryHeap<_> = gates.iter().map(|&gate| Reverse((0, gate))).collect();
    while let Some(Reverse((intensity, place))) = queue.pop() {
        if intensity < intensities[place] {
            intensities[place] = intensity;
            queue.extend(
                exits[place].iter().map(|&(next, time)| Reverse((intensity.max(time), next))),
            );
        }
    }
    let best = summits.iter().min_by_key(|&&summit| (intensities[summit], summit));
    let summit = *best.expect("there is a summit");
    [summit, intensities[summit]]
}

type Arguments = (usize, Vec<[usize; 3]>, Vec<usize>, Vec<usize>);

pub(super) const PROBLEM: Function<Arguments, [usize; 2]> = Function {
    facts: Facts {
        id: "programmers/118669",
        title: ("등산코스 정하기", "hiking course"),
        parameters: &["n", "paths", "gates", "summits"],
        bounds: "
            2 ≤ n ≤ 50,000
            n - 1 ≤ len(paths) ≤ 200,000
            1 ≤ paths[i][0] < paths[i][1] ≤ n
            1 ≤ paths[i][2] ≤ 10,000,000
            1 ≤ len(gates) ≤ n
            1 ≤ gates ≤ n
            distinct(gates)
            1 ≤ len(summits) ≤ n
            1 ≤ summits ≤ n
            distinct(summits)
        ",
        has_efficiency_tests: false,
        idea: (
            "올라간 길로 내려오면 되므로 올라가는 길만 봅니다. 모든 출입구에서 동시에 다익스트라 \
             알고리즘을 돌리되, 합 대신 최댓값을 쓰고 산봉우리에서는 더 나아가지 않습니다. 등산로가 \
             E개일 때 시간 O(E log E)입니다.",
            "The way down can repeat the way up, so only the way up matters. Run Dijkstra's \
             algorithm from all gates at once, with the maximum in place of the sum, and never go \
             on from a summit. It takes O(E log E) time for E paths.",
        ),
        examples: &[
            ("solution(4, [[1, 2, 2], [2, 4, 5], [1, 3, 7], [3, 4, 1]], [1], [4])", "[4, 5]"),
            ("solution(2, [[1, 2, 9]], [2], [1])", "[1, 9]"),
            ("solution(4, [[1, 2, 8], [2, 3, 6], [3, 4, 3]], [1, 4], [2, 3])", "[3, 3]"),
        ],
        edges: &[
            // A tie between summits that are not in order.
            "solution(3, [[1, 2, 1], [1, 3, 1]], [1], [3, 2])",
            // The lower number lies behind another summit.
            "solution(3, [[1, 3, 2], [2, 3, 1]], [1], [2, 3])",
            // The lower number is reached later, at the same intensity.
            "solution(4, [[1, 3, 2], [1, 4, 2], [2, 4, 1]], [1], [2, 3])",
            // The best route is not the quickest.
            "solution(3, [[1, 2, 2], [2, 3, 2], [1, 3, 3]], [1], [3])",
            "solution(2, [[1, 2, 10000000]], [1], [2])",
        ],
    },
    solve: |(n, paths, gates, summits)| solution(*n, paths, gates, summits),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || {
            (
                50_000,
                (1..50_000).map(|place| [place, place + 1, 10_000_000]).collect(),
                vec![1],
                vec![50_000],
            )
        },
    ],
    #[cfg(test)]
    oracle,
};

fn promise((n, paths, gates, summits): &Arguments) -> Result<(), Message> {
    let pairs: HashSet<_> = paths.iter().map(|&[one, other, _]| (one, other)).collect();
    require(
        pairs.len() == paths.len(),
        "두 지점을 잇는 등산로는 하나뿐이어야 합니다",
        "at most one path may join two places",
    )?;
    let special: HashSet<_> = gates.iter().chain(summits).collect();
    require(
        special.len() == gates.len() + summits.len(),
        "출입구는 산봉우리일 수 없습니다",
        "a gate must not be a summit",
    )?;
    require(
        reach(*n, paths, &[1], &[]).len() == *n,
        "모든 지점이 이어져 있어야 합니다",
        "all places must be connected",
    )
}

/// The places that can be reached from `starts` without going on from any of `stops`.
fn reach(n: usize, paths: &[[usize; 3]], starts: &[usize], stops: &[usize]) -> HashSet<usize> {
    let mut exits = vec![Vec::new(); n + 1];
    for &[one, other, _] in paths {
        exits[one].push(other);
        exits[other].push(one);
    }
    let (mut seen, mut stack) = (HashSet::new(), starts.to_vec());
    while let Some(place) = stack.pop() {
        if seen.insert(place) && !stops.contains(&place) {
            stack.extend(&exits[place]);
        }
    }
    seen
}

/// A tree with further paths. At most a third of the places are gates, so that routes have several steps.
fn generate(dice: &mut Dice) -> Arguments {
    let n = dice.length(2..=50_000);
    let mut places = Vec::from_iter(1..=n);
    dice.shuffle(&mut places);
    let mut pairs: BTreeSet<_> = (1..n).map(|place| (dice.below(place), place)).collect();
    for _ in 0..dice.length(0..=3 * n) {
        let place = 1 + dice.below(n - 1);
        pairs.insert((dice.below(place), place));
    }
    let path = |(one, other): (usize, usize)| {
        let (one, other) = (places[one], places[other]);
        [one.min(other), one.max(other), dice.number(1..=10_000_000) as usize]
    };
    let mut paths: Vec<_> = pairs.into_iter().map(path).collect();
    dice.shuffle(&mut paths);
    dice.shuffle(&mut places);
    let (gates, summits) = (1 + dice.below(n.div_ceil(3)), 1 + dice.below(n / 2));
    (n, paths, places[..gates].to_vec(), places[n - summits..].to_vec())
}

/// Tries every path's time as the intensity.
#[cfg(test)]
fn oracle((n, paths, gates, summits): &Arguments) -> Option<[usize; 2]> {
    BTreeSet::from_iter(paths.iter().map(|path| path[2])).into_iter().find_map(|limit| {
        let open: Vec<_> = paths.iter().copied().filter(|path| path[2] <= limit).collect();
        let reached = reach(*n, &open, gates, summits);
        Some([*summits.iter().filter(|summit| reached.contains(summit)).min()?, limit])
    })
}
