//! Baekjoon 11724, connected components: how many pieces does an undirected graph have?

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (vertices, edges): (usize, usize) = (scanner.read(), scanner.read());
    let mut adjacent = vec![Vec::new(); vertices + 1];
    for _ in 0..edges {
        let (one, other): (usize, usize) = (scanner.read(), scanner.read());
        adjacent[one].push(other);
        adjacent[other].push(one);
    }

    let mut seen = vec![false; vertices + 1];
    let mut components = 0;
    for start in 1..=vertices {
        if seen[start] {
            continue;
        }
        components += 1;
        seen[start] = true;
        let mut stack = vec![start];
        while let Some(vertex) = stack.pop() {
            for &next in &adjacent[vertex] {
                if !seen[next] {
                    seen[next] = true;
                    stack.push(next);
                }
            }
        }
    }
    format!("{components}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11724",
    title: ("연결 요소의 개수", "connected components"),
    seconds: 3.0,
    megabytes: 512,
    idea: (
        "아직 방문하지 않은 정점에서 탐색을 시작하면 그 정점이 속한 연결 요소를 모두 방문하게 \
         됩니다. 그러므로 탐색을 시작한 횟수가 답입니다. 시간 O(N + M)입니다.",
        "A search from a vertex that is not yet visited visits exactly its component. So the \
         answer is the number of searches that are started. It takes O(N + M) time.",
    ),
    format: "
        N M
        repeat M: u v

        1 ≤ N ≤ 1,000
        0 ≤ M ≤ N(N-1)/2
        simple graph(u, v) on 1..N
    ",
    solve,
    examples: &[("6 3\n1 4\n6 4\n2 5\n", "3\n")],
    // Vertices without edges; edges that all point one way; two pieces that join late.
    edges: &["1 0\n", "1000 0\n", "3 2\n2 1\n3 1\n", "4 3\n1 2\n3 4\n2 4\n"],
    worst_cases: &[
        // A path, for the deepest recursion.
        || graph((1..1000).map(|vertex| [vertex, vertex + 1]).collect()),
        // Every edge, for the most input.
        || graph((1..=1000).flat_map(|one| (1..one).map(move |other| [other, one])).collect()),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn graph(edges: Vec<[u32; 2]>) -> String {
    spaced([1000, edges.len()]) + &String::from_iter(edges.iter().map(spaced))
}

/// Gives each vertex a colour, and for each edge repaints one end's colour with the other's.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (vertices, edges): (usize, usize) = (scanner.read(), scanner.read());
    let mut colours = Vec::from_iter(0..=vertices);
    for edge in scanner.table::<usize>(edges, 2) {
        let (old, new) = (colours[edge[0]], colours[edge[1]]);
        colours.iter_mut().filter(|colour| **colour == old).for_each(|colour| *colour = new);
    }
    Some(format!("{}\n", std::collections::BTreeSet::from_iter(&colours[1..]).len()))
}
