//! Programmers 72413, shared taxi: the least fare for two who may share the start of their way.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap},
};

use super::prelude::*;

const UNREACHABLE: usize = usize::MAX / 4;

fn solution(n: usize, stops: [usize; 3], fares: &[[usize; 3]]) -> usize {
    let mut roads = vec![Vec::new(); n + 1];
    for &[one, other, fare] in fares {
        roads[one].push((other, fare));
        roads[other].push((one, fare));
    }
    let costs = stops.map(|stop| costs_from(stop, &roads));
    (1..=n)
        .map(|parting| costs.iter().map(|costs| costs[parting]).sum())
        .fold(UNREACHABLE, usize::min)
}

fn costs_from(start: usize, roads: &[Vec<(usize, usize)>]) -> Vec<usize> {
    let mut costs = vec![UNREACHABLE; roads.len()];
    let mut queue = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((cost, place))) = queue.pop() {
        if costs[place] == UNREACHABLE {
            costs[place] = cost;
            queue.extend(roads[place].iter().map(|&(next, fare)| Reverse((cost + fare, next))));
        }
    }
    costs
}

type Arguments = (usize, usize, usize, usize, Vec<[usize; 3]>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/72413",
        title: ("합승 택시 요금", "shared taxi"),
        parameters: &["n", "s", "a", "b", "fares"],
        bounds: "
            3 ≤ n ≤ 200
            1 ≤ s ≤ n
            1 ≤ a ≤ n
            1 ≤ b ≤ n
            2 ≤ len(fares) ≤ 19,900
            1 ≤ fares[i][0] ≤ n
            1 ≤ fares[i][1] ≤ n
            1 ≤ fares[i][2] ≤ 100,000
        ",
        has_efficiency_tests: true,
        idea: (
            "s, a, b에서 각각 다익스트라 알고리즘으로 모든 지점까지의 최저 요금을 구합니다. 두 \
             사람이 헤어지는 지점마다 세 요금을 더해 가장 작은 값을 고릅니다. 노선이 E개일 때 \
             시간 O(N + E log E)입니다.",
            "Find the least fares from s, from a and from b with Dijkstra's algorithm. Add the \
             three for each place at which the two may part, and take the least sum. It takes O(N \
             + E log E) time for E roads.",
        ),
        examples: &[
            ("solution(4, 1, 3, 4, [[1, 2, 10], [2, 3, 4], [2, 4, 5], [1, 4, 12]])", "19"),
            ("solution(3, 1, 2, 3, [[1, 2, 3], [2, 3, 4]])", "7"),
            ("solution(5, 1, 4, 5, [[1, 2, 2], [2, 3, 6], [3, 4, 1], [3, 5, 3]])", "12"),
        ],
        edges: &[
            // It is best not to share.
            "solution(3, 2, 1, 3, [[1, 2, 1], [2, 3, 1], [1, 3, 5]])",
            // Three infinite fares to a place without roads may overflow.
            "solution(4, 1, 2, 3, [[2, 1, 1], [3, 2, 1]])",
            // The shared way is on neither's own cheapest way.
            "solution(4, 1, 2, 3, [[1, 2, 4], [1, 3, 4], [1, 4, 3], [4, 2, 2], [4, 3, 2]])",
            "solution(3, 3, 1, 2, [[1, 2, 100000], [2, 3, 100000]])",
        ],
    },
    solve: |(n, s, a, b, fares)| solution(*n, [*s, *a, *b], fares),
    promise,
    generate,
    worst_cases: &[
        || {
            let mut dice = largest(1);
            let pairs = (1..=200).flat_map(|one| (1..one).map(move |other| (one, other)));
            (
                200,
                7,
                100,
                200,
                pairs.map(|(one, other)| [one, other, 1 + dice.below(100_000)]).collect(),
            )
        },
        || (200, 1, 199, 200, (1..200).map(|place| [place, place + 1, 100_000]).collect()),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((n, s, a, b, fares): &Arguments) -> Result<(), Message> {
    require(s != a && s != b && a != b, "s, a, b는 서로 달라야 합니다", "s, a and b must differ")?;
    let mut seen = BTreeSet::new();
    require(
        fares
            .iter()
            .all(|&[one, other, _]| one != other && seen.insert((one.min(other), one.max(other)))),
        "노선은 서로 다른 두 지점을 잇고, 두 지점 사이에 하나만 있어야 합니다",
        "a road must join two different places that no other road joins",
    )?;
    require(
        solution(*n, [*s, *a, *b], fares) < UNREACHABLE,
        "s에서 a와 b로 갈 수 있어야 합니다",
        "a and b must be reachable from s",
    )
}

/// A tree joins the three stops and some other places, and more roads fall anywhere.
fn generate(dice: &mut Dice) -> Arguments {
    let n = dice.length(3..=200);
    let joined = if dice.chance(1, 3) { 3 + dice.below(n - 2) } else { n };
    let mut places = Vec::from_iter(1..=n);
    dice.shuffle(&mut places);
    let mut roads: BTreeSet<_> = dice.parents(joined).into_iter().zip(1..).collect();
    for _ in 0..dice.length(0..=n * n) {
        let later = 1 + dice.below(n - 1);
        roads.insert((dice.below(later), later));
    }
    let mut fares = Vec::from_iter(
        roads
            .into_iter()
            .map(|(one, other)| [places[one], places[other], dice.number(1..=100_000) as usize]),
    );
    dice.shuffle(&mut fares);
    dice.shuffle(&mut places[..joined]);
    (n, places[0], places[1], places[2], fares)
}

/// Buys the cheapest set of roads that joins the three stops.
#[cfg(test)]
fn oracle((_, s, a, b, fares): &Arguments) -> Option<usize> {
    let cost = |set: usize| {
        let roads: Vec<_> =
            (0..fares.len()).filter(|road| set >> road & 1 == 1).map(|road| fares[road]).collect();
        let mut reached = vec![*s];
        while let Some(road) =
            roads.iter().find(|road| reached.contains(&road[0]) != reached.contains(&road[1]))
        {
            reached.extend(&road[..2]);
        }
        (reached.contains(a) && reached.contains(b)).then(|| roads.iter().map(|road| road[2]).sum())
    };
    (fares.len() <= 8).then(|| (0..1 << fares.len()).filter_map(cost).min())?
}
