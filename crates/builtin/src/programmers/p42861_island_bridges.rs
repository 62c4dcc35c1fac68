//! Programmers 42861, island bridges: the least cost of bridges that connect all the islands.

use std::collections::BTreeSet;

use super::prelude::*;

/// `None` if the islands cannot all be connected.
fn solution(islands: usize, costs: &[[usize; 3]]) -> Option<usize> {
    let mut bridges = costs.to_vec();
    bridges.sort_unstable_by_key(|&[_, _, cost]| cost);
    let (mut groups, mut total) = (Vec::from_iter(0..islands), 0);
    for [one, other, cost] in bridges {
        let (kept, absorbed) = (groups[one], groups[other]);
        if kept != absorbed {
            groups.iter_mut().filter(|group| **group == absorbed).for_each(|group| *group = kept);
            total += cost;
        }
    }
    groups.iter().all(|&group| group == groups[0]).then_some(total)
}

type Arguments = (usize, Vec<[usize; 3]>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/42861",
        title: ("섬 연결하기", "island bridges"),
        parameters: &["n", "costs"],
        bounds: "
            1 ≤ n ≤ 100
            0 ≤ costs[i][0] < n
            0 ≤ costs[i][1] < n
            1 ≤ costs[i][2] ≤ 10,000
        ",
        has_efficiency_tests: false,
        idea: (
            "싼 다리부터 보면서, 아직 이어지지 않은 두 묶음을 잇는 다리만 놓는 크루스칼 \
             알고리즘입니다. 다리가 M개이면 시간 O(M log M + N²)입니다.",
            "Go through the bridges from the cheapest, and build only those that join two \
             separate groups, as in Kruskal's algorithm. With M bridges it takes O(M log M + N²) \
             time.",
        ),
        examples: &[
            ("solution(4, [[0, 1, 3], [0, 2, 7], [1, 2, 2], [2, 3, 4]])", "9"),
            ("solution(2, [[0, 1, 6]])", "6"),
            ("solution(3, [[0, 1, 5], [0, 2, 8], [1, 2, 9]])", "13"),
        ],
        edges: &[
            // Every island has a bridge before the two halves are joined.
            "solution(4, [[0, 1, 1], [2, 3, 1], [1, 2, 5]])",
            // The greater island comes first.
            "solution(3, [[2, 0, 1], [2, 1, 2], [1, 0, 3]])",
            // Groups are joined by islands that do not lead them, and a cycle follows.
            "solution(5, [[0, 1, 1], [2, 3, 2], [1, 3, 3], [0, 2, 4], [3, 4, 10]])",
        ],
    },
    solve: |(islands, costs)| solution(*islands, costs).expect("connected islands"),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn promise((islands, costs): &Arguments) -> Result<(), Message> {
    let pairs: BTreeSet<_> = costs
        .iter()
        .filter(|[one, other, _]| one != other)
        .map(|[one, other, _]| (one.min(other), one.max(other)))
        .collect();
    require(
        pairs.len() == costs.len(),
        "다리는 서로 다른 두 섬을 잇고, 같은 쌍은 한 번만 나와야 합니다",
        "a bridge must join two different islands, and no pair may come twice",
    )?;
    require(
        solution(*islands, costs).is_some(),
        "모든 섬을 이을 수 있어야 합니다",
        "it must be possible to connect all the islands",
    )
}

/// A tree with more bridges, under shuffled names.
fn generate(dice: &mut Dice) -> Arguments {
    let islands = dice.length(2..=100);
    let mut pairs =
        Vec::from_iter((1..islands).flat_map(|one| (0..one).map(move |other| (one, other))));
    dice.shuffle(&mut pairs);
    pairs.truncate(dice.length(0..=pairs.len()));
    let pairs: BTreeSet<_> = (1..).zip(dice.parents(islands)).chain(pairs).collect();
    let mut names = Vec::from_iter(0..islands);
    dice.shuffle(&mut names);
    let mut costs: Vec<_> = pairs
        .into_iter()
        .map(|(one, other)| [names[one], names[other], dice.number(1..=10_000) as usize])
        .collect();
    dice.shuffle(&mut costs);
    (islands, costs)
}

/// Grows one tree by the cheapest bridge that leaves it.
#[cfg(test)]
fn oracle((islands, costs): &Arguments) -> Option<usize> {
    let (mut joined, mut total) = (BTreeSet::from([0]), 0);
    while joined.len() < *islands {
        let leaving =
            costs.iter().filter(|[one, other, _]| joined.contains(one) != joined.contains(other));
        let &[one, other, cost] = leaving.min_by_key(|bridge| bridge[2])?;
        joined.extend([one, other]);
        total += cost;
    }
    Some(total)
}
