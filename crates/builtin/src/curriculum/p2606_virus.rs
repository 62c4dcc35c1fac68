//! Baekjoon 2606, virus: how many other computers does the network join to computer 1?

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (computers, links): (usize, usize) = (scanner.read(), scanner.read());
    let mut adjacent = vec![Vec::new(); computers + 1];
    for _ in 0..links {
        let (one, other): (usize, usize) = (scanner.read(), scanner.read());
        adjacent[one].push(other);
        adjacent[other].push(one);
    }

    let mut is_infected = vec![false; computers + 1];
    is_infected[1] = true;
    let mut stack = vec![1];
    let mut victims = 0;
    while let Some(computer) = stack.pop() {
        for &next in &adjacent[computer] {
            if !is_infected[next] {
                is_infected[next] = true;
                victims += 1;
                stack.push(next);
            }
        }
    }
    format!("{victims}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2606",
    title: ("바이러스", "virus"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "연결은 양방향이므로 간선을 양쪽 컴퓨터에 모두 저장합니다. 1번에서 탐색을 시작해 새로 \
         방문한 컴퓨터를 세면 되고, 1번 자신은 세지 않습니다. 시간 O(N + M)입니다.",
        "A link works both ways, so store it at both of its ends. Search from computer 1 and \
         count the computers that are reached, leaving out 1 itself. It takes O(N + M) time.",
    ),
    // The statement counts pairs of computers, so none is listed twice or paired with itself.
    format: "
        N
        M
        repeat M: u v

        1 ≤ N ≤ 100
        0 ≤ M ≤ N(N-1)/2
        simple graph(u, v) on 1..N
    ",
    solve,
    examples: &[("5\n3\n3 4\n4 1\n2 5\n", "2\n")],
    // Computer 1 is alone; it is named second; a link matters only after a later one; a cycle.
    edges: &[
        "1\n0\n",
        "3\n1\n2 3\n",
        "2\n1\n2 1\n",
        "4\n3\n3 4\n2 3\n1 2\n",
        "3\n3\n1 2\n2 3\n3 1\n",
        "100\n1\n100 1\n",
    ],
    worst_cases: &[
        // A path, listed from its far end.
        || network((1..100).rev().map(|one| [one + 1, one]).collect()),
        // Every link.
        || network((1..=100).flat_map(|one| (1..one).map(move |other| [other, one])).collect()),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn network(links: Vec<[u32; 2]>) -> String {
    one_per_line([100, links.len()]) + &String::from_iter(links.iter().map(spaced))
}

/// Passes the virus along every link, once for each computer.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (computers, links): (usize, usize) = (scanner.read(), scanner.read());
    let links: Vec<Vec<u32>> = scanner.table(links, 2);
    let mut infected = 1_u128 << 1;
    for link in links.iter().cycle().take(computers * links.len()) {
        let ends = 1 << link[0] | 1 << link[1];
        if infected & ends != 0 {
            infected |= ends;
        }
    }
    Some(format!("{}\n", infected.count_ones() - 1))
}
