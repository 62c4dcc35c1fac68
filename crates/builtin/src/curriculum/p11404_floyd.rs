//! Baekjoon 11404, Floyd: the cheapest bus journey from each city to each other.

use super::prelude::*;

/// More than any journey costs, and small enough to be added to itself.
const UNREACHABLE: u32 = 1_000_000_000;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (cities, buses): (usize, usize) = (scanner.read(), scanner.read());
    let mut cost = vec![vec![UNREACHABLE; cities]; cities];
    for (city, row) in cost.iter_mut().enumerate() {
        row[city] = 0;
    }
    for _ in 0..buses {
        let (from, to): (usize, usize) = (scanner.read(), scanner.read());
        // Several buses may join the same two cities.
        cost[from - 1][to - 1] = cost[from - 1][to - 1].min(scanner.read());
    }
    for via in 0..cities {
        for from in 0..cities {
            for to in 0..cities {
                cost[from][to] = cost[from][to].min(cost[from][via] + cost[via][to]);
            }
        }
    }
    let shown = |&cost: &u32| if cost == UNREACHABLE { 0 } else { cost };
    cost.iter().map(|row| spaced(row.iter().map(shown))).collect()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11404",
    title: ("플로이드", "Floyd"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "플로이드-워셜 알고리즘은 거쳐 가도 되는 도시를 하나씩 늘리며 모든 쌍의 비용을 줄입니다. \
         그래서 거쳐 가는 도시의 반복문이 가장 바깥에 있어야 합니다. 시간 O(n³ + m)입니다.",
        "The Floyd–Warshall algorithm allows one more city at a time as a stop on the way, and \
         lowers the cost of every pair. So the loop over that city must be the outermost. It \
         takes O(n³ + m) time.",
    ),
    format: "
        n
        m
        repeat m: a b c

        2 ≤ n ≤ 100
        1 ≤ m ≤ 100,000
        1 ≤ a, b ≤ n
        a != b
        1 ≤ c ≤ 100,000
    ",
    solve,
    examples: &[("3\n4\n1 2 4\n2 3 1\n1 3 9\n1 2 6\n", "0 4 5\n0 0 1\n0 0 0\n")],
    // Two buses on one route, in both orders; a journey that the wrong order of loops misses.
    edges: &["2\n2\n1 2 1\n1 2 2\n", "2\n2\n1 2 2\n1 2 1\n", "4\n3\n1 4 1\n4 3 1\n3 2 1\n"],
    worst_cases: &[
        // A ring of the dearest buses: the largest cost, which passes a small "infinity".
        || {
            let buses = (1..=100).map(|city| spaced([city % 100 + 1, city, 100_000]));
            "100\n100\n".to_owned() + &String::from_iter(buses)
        },
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// From each city, tries every bus as many times as there are cities (Bellman–Ford).
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (cities, buses): (usize, usize) = (scanner.read(), scanner.read());
    let buses: Vec<Vec<usize>> = (cities <= 20).then(|| scanner.table(buses, 3))?;
    let row = |start: usize| {
        let mut cost = vec![None; cities + 1];
        cost[start] = Some(0);
        for bus in buses.iter().cycle().take(cities * buses.len()) {
            let by_bus = cost[bus[0]].map(|before| before + bus[2]);
            cost[bus[1]] = by_bus.into_iter().chain(cost[bus[1]]).min();
        }
        spaced(cost[1..].iter().map(|cost| cost.unwrap_or(0)))
    };
    Some((1..=cities).map(row).collect())
}
