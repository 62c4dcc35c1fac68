//! Baekjoon 1260, DFS and BFS: the order in which each search visits a graph, low numbers first.

use std::collections::VecDeque;

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (vertices, edges, start): (usize, usize, usize) =
        (scanner.read(), scanner.read(), scanner.read());
    let mut adjacent = vec![Vec::new(); vertices + 1];
    for _ in 0..edges {
        let (one, other): (usize, usize) = (scanner.read(), scanner.read());
        adjacent[one].push(other);
        adjacent[other].push(one);
    }
    for list in &mut adjacent {
        list.sort_unstable();
    }

    let mut order = Vec::new();
    depth_first(&adjacent, start, &mut vec![false; vertices + 1], &mut order);
    spaced(order) + &spaced(breadth_first(&adjacent, start))
}

fn depth_first(adjacent: &[Vec<usize>], vertex: usize, seen: &mut [bool], order: &mut Vec<usize>) {
    seen[vertex] = true;
    order.push(vertex);
    for &next in &adjacent[vertex] {
        if !seen[next] {
            depth_first(adjacent, next, seen, order);
        }
    }
}

fn breadth_first(adjacent: &[Vec<usize>], start: usize) -> Vec<usize> {
    let mut seen = vec![false; adjacent.len()];
    seen[start] = true;
    let mut queue = VecDeque::from([start]);
    let mut order = Vec::new();
    while let Some(vertex) = queue.pop_front() {
        order.push(vertex);
        for &next in &adjacent[vertex] {
            if !seen[next] {
                seen[next] = true;
                queue.push_back(next);
            }
        }
    }
    order
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1260",
    title: ("DFS와 BFS", "DFS and BFS"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "간선을 양쪽 정점의 인접 리스트에 넣고, 번호가 작은 정점부터 방문하도록 리스트를 \
         정렬합니다. DFS는 재귀로, BFS는 큐로 구현합니다. 정렬까지 합해 시간 O(N + M log \
         M)입니다.",
        "Add each edge to the lists of both its ends, and sort the lists so that low numbers \
         come first. Then search depth first by recursion, and breadth first with a queue. It \
         takes O(N + M log M) time.",
    ),
    // The statement allows repeated edges, and says nothing of loops. The judge accepts Python's
    // default recursion limit of 1,000, so no generated path is quite that long.
    format: "
        N M V
        repeat M: u v

        1 ≤ N ≤ 1,000
        1 ≤ M ≤ 10,000
        1 ≤ V, u, v ≤ N
        generate 2 ≤ N ≤ 950
        generate u != v
    ",
    solve,
    examples: &[("6 4 2\n2 5\n1 2\n4 1\n3 5\n", "2 1 4 5 3\n2 1 5 4 3\n")],
    // A start without edges; a repeated edge; numbers that sort otherwise as text; a graph on which
    // a stack goes wrong if it marks vertices as they enter it.
    edges: &[
        "3 1 3\n1 2\n",
        "2 2 2\n1 2\n2 1\n",
        "10 2 1\n1 10\n1 2\n",
        "4 4 1\n1 2\n1 3\n1 4\n2 4\n",
        "1000 1 1\n1000 1\n",
    ],
    // The most edges, in falling order: each of ten hubs is joined to every other vertex.
    worst_cases: &[|| {
        let edges = (0..10_000).rev().map(|edge| spaced([edge % 990 + 11, edge / 1000 + 1]));
        spaced([1000, 10_000, 1000]) + &String::from_iter(edges)
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Both searches go on from a visited vertex that has a new neighbour: the latest, or the earliest.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (_, count, start): (usize, usize, usize) = (scanner.read(), scanner.read(), scanner.read());
    let edges: Vec<Vec<usize>> = scanner.table(count, 2);
    let search = |is_depth_first: bool| {
        let mut order = vec![start];
        loop {
            let mut choices = order.iter().filter_map(|vertex| {
                let ends = edges.iter().filter(|edge| edge.contains(vertex)).flatten();
                ends.filter(|end| !order.contains(end)).min()
            });
            match if is_depth_first { choices.next_back() } else { choices.next() } {
                Some(&next) => order.push(next),
                None => return spaced(order),
            }
        }
    };
    Some(search(true) + &search(false))
}
