//! Baekjoon 1753, shortest paths: the distance from one vertex of a directed graph to each other.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (vertices, edges, start): (usize, usize, usize) =
        (scanner.read(), scanner.read(), scanner.read());
    let mut adjacent = vec![Vec::new(); vertices + 1];
    for _ in 0..edges {
        let (from, to, weight): (usize, usize, u32) =
            (scanner.read(), scanner.read(), scanner.read());
        adjacent[from].push((to, weight));
    }

    let mut shortest = vec![u32::MAX; vertices + 1];
    shortest[start] = 0;
    let mut nearest_first = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((distance, vertex))) = nearest_first.pop() {
        // A shorter way was found after this entry was pushed.
        if distance > shortest[vertex] {
            continue;
        }
        for &(next, weight) in &adjacent[vertex] {
            if distance + weight < shortest[next] {
                shortest[next] = distance + weight;
                nearest_first.push(Reverse((distance + weight, next)));
            }
        }
    }
    one_per_line(shortest[1..].iter().map(|&distance| match distance {
        u32::MAX => "INF".to_owned(),
        _ => distance.to_string(),
    }))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1753",
    title: ("최단경로", "shortest paths"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "가중치가 양수이므로, 아직 확정하지 않은 정점 중 가장 가까운 것의 거리는 더 줄어들지 \
         않습니다(다익스트라 알고리즘). 그 정점을 최소 힙에서 꺼내 이웃의 거리를 갱신하기를 \
         반복합니다. 시간 O(E log E)입니다.",
        "Weights are positive, so the nearest vertex that is not yet settled cannot get nearer \
         (Dijkstra's algorithm). Take it from a min-heap and update its neighbours, again and \
         again. It takes O(E log E) time.",
    ),
    // The statement allows one vertex, but there is always an edge, and its ends differ.
    format: "
        V E
        K
        repeat E: u v w

        2 ≤ V ≤ 20,000
        1 ≤ E ≤ 300,000
        1 ≤ K, u, v ≤ V
        u != v
        1 ≤ w ≤ 10
    ",
    solve,
    examples: &[("4 4\n2\n2 1 9\n2 3 2\n3 1 4\n4 2 1\n", "6\n0\n2\nINF\n")],
    edges: &[
        // No edge leaves the start; the lightest of parallel edges is neither first nor last.
        "2 1\n2\n1 2 1\n",
        "2 3\n1\n1 2 5\n1 2 1\n1 2 3\n",
        // A vertex gets nearer after it is first seen, and so does the one beyond it.
        "4 4\n1\n1 2 5\n1 3 1\n3 2 1\n2 4 1\n",
    ],
    worst_cases: &[
        // The largest distance, along a path that is listed from its far end.
        || largest((1..20_000).rev().map(|from| [from, from + 1, 10]).collect()),
        // A jump costs a little more than its single steps. A search that does not take the
        // nearest vertex first improves each distance thousands of times.
        || {
            let jumps = (1..20_000).flat_map(|from| {
                [5, 4, 3, 2, 1].map(|length| [from, from + length, 2 * length - 1])
            });
            largest(jumps.filter(|edge| edge[1] <= 20_000).collect())
        },
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn largest(edges: Vec<[u32; 3]>) -> String {
    format!("20000 {}\n1\n{}", edges.len(), String::from_iter(edges.iter().map(spaced)))
}

/// Lets time pass, and notes when each vertex is first reached.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (vertices, edges, start): (usize, usize, usize) =
        (scanner.read(), scanner.read(), scanner.read());
    let edges: Vec<Vec<usize>> = scanner.table(edges, 3);
    let mut reached = vec![None; vertices + 1];
    reached[start] = Some(0);
    for time in 1..=10 * edges.len() {
        for edge in &edges {
            if reached[edge[0]].is_some_and(|then| then + edge[2] == time) {
                reached[edge[1]].get_or_insert(time);
            }
        }
    }
    let text = |time: &Option<usize>| time.map_or("INF".to_owned(), |time| time.to_string());
    Some(one_per_line(reached[1..].iter().map(text)))
}
