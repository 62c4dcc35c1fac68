//! Baekjoon 19238, start taxi: the fuel left after always serving the nearest passenger next.

use std::collections::VecDeque;

use super::prelude::*;

type Cell = (usize, usize);

struct City {
    /// 0 is a street and 1 is a wall.
    map: Vec<Vec<u8>>,
    taxi: Cell,
    /// Where each passenger waits, and wants to go.
    passengers: Vec<(Cell, Cell)>,
}

fn solve(input: &str) -> String {
    let (city, fuel) = read(input);
    let left = plan_trips(&city).and_then(|trips| {
        trips.iter().try_fold(fuel, |fuel, (approach, ride)| {
            // The tank may run dry on arrival, but not before.
            Some(fuel.checked_sub(approach + ride)? + 2 * ride)
        })
    });
    left.map_or("-1\n".to_owned(), |fuel| format!("{fuel}\n"))
}

fn read(input: &str) -> (City, usize) {
    let mut scanner = Scanner::new(input);
    let (side, passengers, fuel): (usize, usize, usize) =
        (scanner.read(), scanner.read(), scanner.read());
    let map = scanner.table(side, side);
    let mut cell = || (scanner.read::<usize>() - 1, scanner.read::<usize>() - 1);
    let taxi = cell();
    let passengers = (0..passengers).map(|_| (cell(), cell())).collect();
    (City { map, taxi, passengers }, fuel)
}

/// The distance to each passenger in turn, and that of the ride. `None` if a wall is in the way.
fn plan_trips(city: &City) -> Option<Vec<(usize, usize)>> {
    let (mut taxi, mut waiting) = (city.taxi, city.passengers.clone());
    let mut trips = Vec::new();
    while !waiting.is_empty() {
        let from_taxi = distances(&city.map, taxi);
        let reachable = waiting
            .iter()
            .filter_map(|&(start, goal)| Some((from_taxi[start.0][start.1]?, start, goal)));
        // Tuples compare by distance, then by row, then by column, just as the rule does.
        let (approach, start, goal) = reachable.min()?;
        trips.push((approach, distances(&city.map, start)[goal.0][goal.1]?));
        waiting.retain(|&(other, _)| other != start);
        taxi = goal;
    }
    Some(trips)
}

fn distances(map: &[Vec<u8>], start: Cell) -> Vec<Vec<Option<usize>>> {
    let side = map.len();
    let mut distances = vec![vec![None; side]; side];
    distances[start.0][start.1] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        for (row, column) in neighbours(cell, (side, side)) {
            if map[row][column] == 0 && distances[row][column].is_none() {
                distances[row][column] = Some(distance + 1);
                queue.push_back(((row, column), distance + 1));
            }
        }
    }
    distances
}

pub(super) const PROBLEM: Definition = Definition {
    id: "19238",
    title: ("스타트 택시", "start taxi"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "택시에서 너비 우선 탐색을 한 번 하면 모든 승객까지의 거리가 나오므로, (거리, 행, 열)이 \
         가장 작은 승객을 고릅니다. 목적지까지는 한 번 더 탐색하고, 길이 없거나 연료가 모자라면 \
         -1입니다. 시간 O(MN²)입니다.",
        "One breadth-first search from the taxi gives the distance to every passenger, so take \
         the least by distance, row and column. A second search measures the ride, and a missing \
         route or too little fuel gives -1. It takes O(MN²) time.",
    ),
    format: "
        N M fuel
        G[N][N]
        r c
        repeat M: r1 c1 r2 c2

        2 ≤ N ≤ 20
        1 ≤ M ≤ N*N
        1 ≤ fuel ≤ 500,000
        0 ≤ G ≤ 1
        1 ≤ r, c, r1, c1, r2, c2 ≤ N
        distinct(r1, c1)
        (r1, c1) != (r2, c2)
    ",
    promise: |input| {
        let City { map, taxi, passengers } = read(input).0;
        let mut cells = passengers.iter().flat_map(|&(start, goal)| [start, goal]).chain([taxi]);
        require(
            cells.all(|(row, column)| map[row][column] == 0),
            "택시의 위치, 출발지, 목적지는 모두 빈칸이어야 합니다",
            "the taxi, every start and every destination must be on an empty cell",
        )
    },
    solve,
    examples: &[("3 2 4\n0 0 0\n0 1 0\n0 0 0\n1 1\n3 1 3 3\n1 2 2 3\n", "4\n")],
    generate: Some(generate),
    edges: &[
        // The tank runs dry on arrival, with a passenger who waits where the taxi stands.
        "2 1 1\n0 0\n0 0\n1 1\n1 1 1 2\n",
        // A wall hides the passenger, or the destination.
        "3 1 9\n0 1 0\n0 1 0\n0 1 0\n1 1\n1 3 2 3\n",
        "3 1 9\n0 1 0\n0 1 0\n0 1 0\n1 1\n2 1 2 3\n",
        // A destination is another passenger's start, and two share a destination.
        "2 3 9\n0 0\n0 0\n1 1\n1 1 1 2\n1 2 2 2\n2 1 2 2\n",
        // A search that goes up, left, right, down meets the lower of two passengers first.
        "5 2 99\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n1 2\n2 1 5 1\n1 4 1 5\n",
    ],
    // A passenger on every cell, and each goes to the opposite one.
    worst_cases: &[|| {
        let cells = (0..400).map(|place| (place / 20, place % 20));
        let passengers = cells.map(|start| (start, (19 - start.0, 19 - start.1))).collect();
        write(&City { map: vec![vec![0; 20]; 20], taxi: (0, 0), passengers }, 500_000)
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(city: &City, fuel: usize) -> String {
    let line = |cells: &[Cell]| spaced(cells.iter().flat_map(|cell| [cell.0 + 1, cell.1 + 1]));
    let mut input = spaced([city.map.len(), city.passengers.len(), fuel]);
    input.extend(city.map.iter().map(spaced));
    input += &line(&[city.taxi]);
    input.extend(city.passengers.iter().map(|&(start, goal)| line(&[start, goal])));
    input
}

/// The fuel is often just enough, or one short.
fn generate(random: &mut Random, size: Size) -> String {
    let side = count(random, size, 2..=20);
    let mut streets = Vec::from_iter((0..side * side).map(|place| (place / side, place % side)));
    random.shuffle(&mut streets);
    let mut map = vec![vec![0; side]; side];
    for (row, column) in streets.drain(..random.below(side * side / 3 + 1)) {
        map[row][column] = 1;
    }
    let taxi = *random.pick(&streets);
    if random.chance(3, 4) {
        let from_taxi = distances(&map, taxi);
        let is_reachable = |&(row, column): &Cell| from_taxi[row][column].is_some();
        if streets.iter().copied().filter(is_reachable).count() >= 2 {
            streets.retain(is_reachable);
        }
    }
    let passengers = (0..count(random, size, 1..=streets.len())).map(|start| {
        let goal = (start + 1 + random.below(streets.len() - 1)) % streets.len();
        (streets[start], streets[goal])
    });
    let city = City { map, taxi, passengers: passengers.collect() };
    let backwards = plan_trips(&city).unwrap_or_default().into_iter().rev();
    let needed = backwards
        .fold(0_usize, |later, (approach, ride)| approach + ride + later.saturating_sub(2 * ride));
    let plenty = 1 + random.below(500_000);
    write(&city, *random.pick(&[needed.max(2) - 1, needed.max(1), needed + side, plenty]))
}

/// Takes all distances from the Floyd–Warshall algorithm, and burns the fuel as it goes.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    const FAR: i32 = 10_000_000;
    let (City { map, mut taxi, mut passengers }, fuel) = read(input);
    let side = Some(map.len()).filter(|&side| side <= 5)?;
    let cells = Vec::from_iter((0..side * side).map(|place| (place / side, place % side)));
    let direct = |a: &Cell, b: &Cell| match a.0.abs_diff(b.0) + a.1.abs_diff(b.1) {
        steps @ (0 | 1) if map[a.0][a.1] + map[b.0][b.1] == 0 => steps as i32,
        _ => FAR,
    };
    let mut table: Vec<Vec<i32>> =
        cells.iter().map(|a| cells.iter().map(|b| direct(a, b)).collect()).collect();
    let count = cells.len();
    for code in 0..count.pow(3) {
        let (via, a, b) = (code / count / count, code / count % count, code % count);
        table[a][b] = table[a][b].min(table[a][via] + table[via][b]);
    }
    let between = |a: Cell, b: Cell| table[a.0 * side + a.1][b.0 * side + b.1];
    let mut fuel = fuel as i32;
    while !passengers.is_empty() {
        passengers.sort_by_key(|&(start, _)| (between(taxi, start), start));
        let (start, goal) = passengers.remove(0);
        fuel -= between(taxi, start) + between(start, goal);
        if fuel < 0 {
            return Some("-1\n".to_owned());
        }
        fuel += 2 * between(start, goal);
        taxi = goal;
    }
    Some(format!("{fuel}\n"))
}
