//! Baekjoon 11725, parents in a tree: the parent of each node, when node 1 is the root.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let nodes: usize = scanner.read();
    let mut adjacent = vec![Vec::new(); nodes + 1];
    for _ in 1..nodes {
        let (one, other): (usize, usize) = (scanner.read(), scanner.read());
        adjacent[one].push(other);
        adjacent[other].push(one);
    }

    let mut parent = vec![0; nodes + 1];
    let mut stack = vec![1];
    while let Some(node) = stack.pop() {
        for &next in &adjacent[node] {
            // A tree has no cycle, so every neighbour but the parent is a child.
            if next != parent[node] {
                parent[next] = node;
                stack.push(next);
            }
        }
    }
    one_per_line(&parent[2..])
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11725",
    title: ("트리의 부모 찾기", "parents in a tree"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "루트인 1번에서 탐색을 시작하면, 각 노드에 들어오기 직전에 있던 노드가 그 노드의 \
         부모입니다. 트리가 깊을 수 있으므로 재귀 대신 스택을 씁니다. 시간 O(N)입니다.",
        "In a search from the root, each node is entered from its parent. The tree may be deep, \
         so a stack takes the place of recursion. It takes O(N) time.",
    ),
    format: "
        N
        repeat N-1: u v

        2 ≤ N ≤ 100,000
        tree(u, v) on 1..N
    ",
    solve,
    examples: &[("5\n2 5\n5 1\n3 2\n1 4\n", "5\n2\n1\n1\n")],
    // A child is named first; an edge comes before either end is joined to the root.
    edges: &["2\n2 1\n", "4\n2 3\n4 3\n1 4\n"],
    worst_cases: &[
        // A path, listed from its far end, for the deepest recursion.
        || largest(|node| node - 1),
        // A star, for the longest list of neighbours.
        || largest(|_| 1),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn largest(parent: fn(u32) -> u32) -> String {
    let edges = (2..=100_000).rev().map(|node| spaced([node, parent(node)]));
    format!("100000\n{}", String::from_iter(edges))
}

/// Plucks one leaf at a time. A leaf's only edge leads to its parent.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let nodes = Some(scanner.read::<usize>()).filter(|&nodes| nodes <= 20)?;
    let mut edges: Vec<Vec<usize>> = scanner.table(nodes - 1, 2);
    let mut parents = vec![0; nodes + 1];
    while !edges.is_empty() {
        let is_leaf = |node: &usize| edges.iter().filter(|edge| edge.contains(node)).count() == 1;
        let leaf = (2..=nodes).find(is_leaf)?;
        let edge = edges.swap_remove(edges.iter().position(|edge| edge.contains(&leaf))?);
        parents[leaf] = edge[0] + edge[1] - leaf;
    }
    Some(one_per_line(&parents[2..]))
}
