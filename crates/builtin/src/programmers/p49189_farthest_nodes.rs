//! Programmers 49189, farthest nodes: how many nodes of a graph lie farthest from the first.

use std::{collections::BTreeSet, mem::replace};

use super::prelude::*;

/// How many nodes lie at each distance from the first.
fn layers(nodes: usize, edges: &[[usize; 2]]) -> Vec<usize> {
    let mut adjacent = vec![Vec::new(); nodes + 1];
    for &[one, other] in edges {
        adjacent[one].push(other);
        adjacent[other].push(one);
    }
    let (mut is_seen, mut layer, mut sizes) = (vec![false; nodes + 1], vec![1], Vec::new());
    is_seen[1] = true;
    while !layer.is_empty() {
        sizes.push(layer.len());
        let around = layer.iter().flat_map(|&node| &adjacent[node]).copied();
        layer = around.filter(|&node| !replace(&mut is_seen[node], true)).collect();
    }
    sizes
}

fn solution(nodes: usize, edges: &[[usize; 2]]) -> usize {
    layers(nodes, edges).pop().expect("the first node is a layer")
}

type Arguments = (usize, Vec<[usize; 2]>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/49189",
        title: ("가장 먼 노드", "farthest nodes"),
        parameters: &["n", "edge"],
        bounds: "
            2 ≤ n ≤ 20,000
            1 ≤ len(edge) ≤ 50,000
            1 ≤ edge ≤ n
            distinct(edge[i])
        ",
        has_efficiency_tests: false,
        idea: (
            "인접 리스트를 만들고 1번 노드에서 한 층씩 너비 우선 탐색을 합니다. 마지막 층의 크기가 답입니다. \
             시간 O(N + M)입니다.",
            "Build adjacency lists, and search breadth first from node 1, a layer at a time. The size of the \
             last layer is the answer. It takes O(N + M) time.",
        ),
        examples: &[
            ("solution(4, [[1, 2], [2, 3], [2, 4]])", "2"),
            ("solution(3, [[1, 2], [2, 3]])", "1"),
            ("solution(4, [[1, 2], [1, 3], [1, 4]])", "3"),
        ],
        edges: &[
            // An edge that is written towards the first node.
            "solution(2, [[2, 1]])",
            // The way that is found first in depth is not the shortest.
            "solution(3, [[1, 2], [2, 3], [3, 1]])",
            // Two ways lead to the same node, which counts once.
            "solution(4, [[1, 2], [1, 3], [2, 4], [3, 4]])",
        ],
    },
    solve: |(nodes, edges)| solution(*nodes, edges),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || (20_000, (1..20_000).map(|node| [node, node + 1]).collect()),
    ],
    #[cfg(test)]
    oracle,
};

fn undirected(&[one, other]: &[usize; 2]) -> [usize; 2] {
    [one.min(other), one.max(other)]
}

fn promise((nodes, edges): &Arguments) -> Result<(), Message> {
    let different = BTreeSet::from_iter(edges.iter().map(undirected));
    require(
        different.len() == edges.len(),
        "같은 간선이 두 번 나올 수 없습니다",
        "no edge may be given twice",
    )?;
    require(
        layers(*nodes, edges).iter().sum::<usize>() == *nodes,
        "모든 노드가 이어져 있어야 합니다",
        "all nodes must be connected",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let nodes = dice.length(2..=20_000);
    let mut names: Vec<_> = (1..=nodes).collect();
    dice.shuffle(&mut names);
    let tree = dice.parents(nodes).into_iter().zip(1..);
    let mut edges: Vec<_> = tree.map(|(parent, child)| [names[parent], names[child]]).collect();
    let more = dice.length(0..=50_000 - edges.len());
    edges.extend(dice.many(more, |dice| [*dice.pick(&names), *dice.pick(&names)]));
    let mut seen = BTreeSet::new();
    edges.retain(|edge| edge[0] != edge[1] && seen.insert(undirected(edge)));
    dice.shuffle(&mut edges);
    (nodes, edges)
}

/// Relaxes every edge once for each node.
#[cfg(test)]
fn oracle((nodes, edges): &Arguments) -> Option<usize> {
    let mut distances = vec![*nodes; *nodes];
    distances[0] = 0;
    for &[one, other] in edges.iter().cycle().take(nodes * edges.len()) {
        distances[one - 1] = distances[one - 1].min(distances[other - 1] + 1);
        distances[other - 1] = distances[other - 1].min(distances[one - 1] + 1);
    }
    let farthest = distances.iter().max()?;
    Some(distances.iter().filter(|&distance| distance == farthest).count())
}
