//! Baekjoon 1240, distance between nodes: the length of the path between pairs in a weighted tree.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (nodes, queries): (usize, usize) = (scanner.read(), scanner.read());
    let mut adjacent = vec![Vec::new(); nodes + 1];
    for _ in 1..nodes {
        let (one, other, length): (usize, usize, u32) =
            (scanner.read(), scanner.read(), scanner.read());
        adjacent[one].push((other, length));
        adjacent[other].push((one, length));
    }
    one_per_line((0..queries).map(|_| distance(&adjacent, scanner.read(), scanner.read())))
}

fn distance(adjacent: &[Vec<(usize, u32)>], start: usize, goal: usize) -> u32 {
    // A tree has no cycle, so it is enough never to turn back to the node before.
    let mut stack = vec![(start, start, 0)];
    loop {
        let (node, before, so_far) = stack.pop().expect("a tree is connected");
        if node == goal {
            return so_far;
        }
        for &(next, length) in &adjacent[node] {
            if next != before {
                stack.push((next, node, so_far + length));
            }
        }
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1240",
    title: ("노드사이의 거리", "distance between nodes"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "트리에서는 두 노드를 잇는 경로가 하나뿐입니다. 그래서 질의마다 한쪽에서 탐색을 시작해 \
         다른 쪽에 닿을 때까지 거리를 더하면 됩니다. 시간 O(NM)입니다.",
        "A tree has just one path between two nodes. So for each query, search from one node and \
         add up the lengths until the other is reached. It takes O(NM) time.",
    ),
    // The statement leaves open whether a query may name one node twice.
    format: "
        N M
        repeat N-1: u v w
        repeat M: a b

        2 ≤ N ≤ 1,000
        1 ≤ M ≤ 1,000
        tree(u, v) on 1..N
        1 ≤ w ≤ 10,000
        1 ≤ a, b ≤ N
        generate a != b
    ",
    solve,
    examples: &[("5 2\n3 1 4\n3 2 1\n5 3 6\n4 5 2\n1 4\n2 1\n", "12\n5\n")],
    // An edge is used both ways; a path that stays away from node 1; a query that comes twice.
    edges: &["2 2\n2 1 10000\n1 2\n2 1\n", "4 2\n1 2 5\n2 3 1\n2 4 2\n3 4\n3 4\n"],
    // A path, whose queries all start at different nodes and go to the farther end.
    worst_cases: &[|| {
        let edges = (1..1000).map(|node| spaced([node, node + 1, 10_000]));
        let queries = (1..=1000).map(|node| spaced([node, if node <= 500 { 1000 } else { 1 }]));
        spaced([1000, 1000]) + &String::from_iter(edges.chain(queries))
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// The Floyd–Warshall algorithm.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let nodes = Some(scanner.read::<usize>()).filter(|&nodes| nodes <= 20)?;
    let queries = scanner.read();
    let mut apart = [[usize::MAX / 2; 21]; 21];
    for edge in scanner.table::<usize>(nodes - 1, 3) {
        (apart[edge[0]][edge[1]], apart[edge[1]][edge[0]]) = (edge[2], edge[2]);
    }
    for via in 1..=nodes {
        apart[via][via] = 0;
        for (from, to) in (1..=nodes).flat_map(|from| (1..=nodes).map(move |to| (from, to))) {
            apart[from][to] = apart[from][to].min(apart[from][via] + apart[via][to]);
        }
    }
    let pairs = scanner.table::<usize>(queries, 2);
    Some(one_per_line(pairs.iter().map(|pair| apart[pair[0]][pair[1]])))
}
