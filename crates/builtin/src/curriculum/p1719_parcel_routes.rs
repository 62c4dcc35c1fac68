//! Baekjoon 1719, parcel delivery: the first stop on a shortest route between every two depots.

use super::prelude::*;

/// Longer than any route, yet safe to add to itself.
const NO_ROAD: u32 = u32::MAX / 2;

fn solve(input: &str) -> String {
    let routes = shortest_routes(&read_roads(input));
    let rows = routes.iter().enumerate().map(|(from, row)| {
        spaced(row.iter().enumerate().map(|(to, route)| {
            if from == to { "-".to_owned() } else { (route.first_stop + 1).to_string() }
        }))
    });
    rows.collect()
}

/// The time of the direct road between each two depots, which are counted from 0.
fn read_roads(input: &str) -> Vec<Vec<u32>> {
    let mut scanner = Scanner::new(input);
    let (depots, roads): (usize, usize) = (scanner.read(), scanner.read());
    let mut times = vec![vec![NO_ROAD; depots]; depots];
    for _ in 0..roads {
        let (one, other) = (scanner.read::<usize>() - 1, scanner.read::<usize>() - 1);
        let time = times[one][other].min(scanner.read());
        times[one][other] = time;
        times[other][one] = time;
    }
    times
}

#[derive(Clone, Copy)]
struct Route {
    time: u32,
    first_stop: usize,
}

/// The Floyd–Warshall algorithm.
fn shortest_routes(roads: &[Vec<u32>]) -> Vec<Vec<Route>> {
    let direct = |from: usize, to: usize| Route {
        time: if from == to { 0 } else { roads[from][to] },
        first_stop: to,
    };
    let depots = roads.len();
    let mut routes: Vec<Vec<Route>> =
        (0..depots).map(|from| (0..depots).map(|to| direct(from, to)).collect()).collect();
    for via in 0..depots {
        let onward = routes[via].clone();
        for row in &mut routes {
            let to_via = row[via];
            for (route, from_via) in row.iter_mut().zip(&onward) {
                let time = to_via.time + from_via.time;
                if time < route.time {
                    *route = Route { time, first_stop: to_via.first_stop };
                }
            }
        }
    }
    routes
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1719",
    title: ("택배", "parcel delivery"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "플로이드-워셜 알고리즘으로 모든 쌍의 최단 거리를 구하면서 첫 경유지도 함께 기록합니다. \
         k를 거치는 길이 더 짧으면, 첫 경유지는 k가 아니라 k까지 가는 길의 첫 경유지입니다. 시간 \
         O(n³)입니다.",
        "Find all shortest routes with the Floyd–Warshall algorithm, and keep the first stop of \
         each. When the way through k is shorter, the first stop is not k but the first stop on \
         the way to k. It takes O(n³) time.",
    ),
    // The table has no entry for "no route". Whether two depots may have several roads is not said.
    format: "
        n m
        repeat m: u v t

        2 ≤ n ≤ 200
        n-1 ≤ m ≤ 10,000
        1 ≤ u, v ≤ n
        generate m ≤ n(n-1)/2
        generate simple connected graph(u, v) on 1..n
        1 ≤ t ≤ 1,000
    ",
    promise: |input| {
        require(
            shortest_routes(&read_roads(input))[0].iter().all(|route| route.time < NO_ROAD),
            "모든 집하장이 서로 이어져 있어야 합니다",
            "a route must join every two depots",
        )
    },
    solve,
    examples: &[("3 3\n1 2 9\n3 1 2\n2 3 4\n", "- 3 3\n3 - 3\n1 2 -\n")],
    // Routes of three roads, whose depots are numbered up, down and neither; two routes that tie.
    edges: &[
        "4 3\n1 2 1\n2 3 1\n3 4 1\n",
        "4 3\n1 3 1\n3 2 1\n2 4 1\n",
        "4 4\n1 2 1\n2 4 1\n1 3 1\n3 4 1\n",
    ],
    // The longest route, which passes a small "infinity".
    worst_cases: &[|| {
        let roads = (1..200).map(|depot| spaced([depot, depot + 1, 1000]));
        format!("200 199\n{}", String::from_iter(roads))
    }],
    checker: Some(check),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Takes the first stop of any shortest route.
fn check(input: &str, output: &str, _answer: &str) -> Result<(), Message> {
    let roads = read_roads(input);
    let (routes, depots) = (shortest_routes(&roads), roads.len());
    let entries = Vec::from_iter(output.split_ascii_whitespace());
    require(
        entries.len() == depots * depots,
        &format!("경로표는 {depots}행 {depots}열이어야 합니다"),
        &format!("the table must have {depots} rows of {depots} entries"),
    )?;
    for (place, entry) in entries.into_iter().enumerate() {
        let (from, to) = (place / depots, place % depots);
        if from == to {
            require(entry == "-", "대각선에는 -를 써야 합니다", "the diagonal must hold -")?;
            continue;
        }
        let stop = number(entry, 1..=depots as i64)? as usize - 1;
        if stop == from || roads[from][stop] + routes[stop][to].time != routes[from][to].time {
            let (from, to) = (from + 1, to + 1);
            return Err(Message::bilingual(
                &format!("{from}번에서 {to}번으로 가는 최단 경로는 {entry}번부터 거치지 않습니다"),
                &format!("no shortest route from {from} to {to} goes first to {entry}"),
            ));
        }
    }
    Ok(())
}

/// Tries every route that visits no depot twice.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    fn walk(roads: &[Vec<u32>], path: &[usize], time: u32, best: &mut [(u32, usize)]) {
        let here = path[path.len() - 1];
        for next in (0..roads.len()).filter(|next| !path.contains(next)) {
            if roads[here][next] != NO_ROAD {
                let (path, time) = ([path, &[next]].concat(), time + roads[here][next]);
                best[next] = best[next].min((time, path[1] + 1));
                walk(roads, &path, time, best);
            }
        }
    }
    let roads = Some(read_roads(input)).filter(|roads| roads.len() <= 6)?;
    let rows = (0..roads.len()).map(|from| {
        let mut best = vec![(NO_ROAD, 0); roads.len()];
        walk(&roads, &[from], 0, &mut best);
        spaced(best.iter().map(|(_, stop)| stop)).replace('0', "-")
    });
    Some(rows.collect())
}
