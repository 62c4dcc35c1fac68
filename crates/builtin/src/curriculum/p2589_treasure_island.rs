//! Baekjoon 2589, treasure island: the longest of all shortest walks between two land cells.

use std::collections::VecDeque;

use super::prelude::*;

fn solve(input: &str) -> String {
    let map = read(input);
    let longest = land(&map).map(|start| farthest(&map, start)).max();
    format!("{}\n", longest.unwrap_or(0))
}

fn read(input: &str) -> Vec<Vec<u8>> {
    let mut scanner = Scanner::new(input);
    let (height, _width): (usize, usize) = (scanner.read(), scanner.read());
    scanner.grid(height)
}

fn land(map: &[Vec<u8>]) -> impl Iterator<Item = (usize, usize)> + '_ {
    let width = map[0].len();
    let cells = (0..map.len() * width).map(move |cell| (cell / width, cell % width));
    cells.filter(move |&(row, column)| map[row][column] == b'L')
}

/// The distance to the cell that a breadth-first search from `start` reaches last.
fn farthest(map: &[Vec<u8>], start: (usize, usize)) -> u32 {
    // Visited land is flooded in this copy, so that it is not visited again.
    let mut map = map.to_vec();
    map[start.0][start.1] = b'W';
    let mut queue = VecDeque::from([(start, 0)]);
    let mut last = 0;
    while let Some((cell, distance)) = queue.pop_front() {
        last = distance;
        for (row, column) in neighbours(cell, (map.len(), map[0].len())) {
            if map[row][column] == b'L' {
                map[row][column] = b'W';
                queue.push_back(((row, column), distance + 1));
            }
        }
    }
    last
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2589",
    title: ("보물섬", "treasure island"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "모든 육지에서 너비 우선 탐색을 해서 가장 먼 거리 중 최댓값을 구합니다. 섬에는 사이클이 \
         있을 수 있으므로 트리의 지름처럼 탐색 두 번으로 끝낼 수는 없습니다. 시간 O((HW)²)입니다.",
        "Run a breadth-first search from every land cell, and take the greatest distance found. \
         An island may have cycles, so the two searches that find a tree's diameter are not \
         enough. It takes O((HW)²) time.",
    ),
    format: "
        H W
        G[H][W]

        1 ≤ H, W ≤ 50
        H*W ≥ 2
        G in [LW]
    ",
    // Without such a pair there is no walk between two treasures to ask about.
    promise: |input| {
        let map = read(input);
        require(
            land(&map).any(|start| farthest(&map, start) > 0),
            "서로 오갈 수 있는 육지가 두 곳 이상 있어야 합니다",
            "a walk must join at least two land cells",
        )
    },
    solve,
    examples: &[("3 5\nLLLWL\nLWLWL\nLWLLW\n", "7\n")],
    steer: raise_land,
    // The shortest walk; a ring; the farthest pair is not on the first island.
    edges: &["1 2\nLL\n", "2 1\nL\nL\n", "3 3\nLLL\nLWL\nLLL\n", "3 4\nLWLW\nWWLW\nLLLL\n"],
    worst_cases: &[
        // All land, for the most work.
        || write(&vec![vec![b'L'; 50]; 50]),
        // A path that winds through every second row, for the largest answer.
        || {
            let is_land =
                |row: usize, column| row.is_multiple_of(2) || column == [49, 0][row / 2 % 2];
            let row = |row| (0..50).map(|at| if is_land(row, at) { b'L' } else { b'W' }).collect();
            write(&Vec::from_iter((0..50).map(row)))
        },
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(map: &[Vec<u8>]) -> String {
    let rows = map.iter().map(|row| String::from_utf8_lossy(row));
    spaced([map.len(), map[0].len()]) + &one_per_line(rows)
}

/// Most maps become about two thirds land, which gives islands with lakes and inlets.
fn raise_land(input: String, random: &mut Random) -> String {
    let mut map = read(&input);
    if random.chance(3, 4) {
        map.iter_mut().flatten().for_each(|cell| *cell = *random.pick(b"LLW"));
    }
    write(&map)
}

/// Finds all distances at once with the Floyd–Warshall algorithm.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    const APART: usize = 1000;
    let cells = Some(Vec::from_iter(land(&read(input)))).filter(|cells| cells.len() <= 25)?;
    let steps = |one: &(usize, usize)| {
        let gaps = cells.iter().map(|other| one.0.abs_diff(other.0) + one.1.abs_diff(other.1));
        Vec::from_iter(gaps.map(|gap| if gap <= 1 { gap } else { APART }))
    };
    let mut distance = Vec::from_iter(cells.iter().map(steps));
    for via in 0..cells.len() {
        let onward = distance[via].clone();
        for row in &mut distance {
            (0..cells.len()).for_each(|to| row[to] = row[to].min(row[via] + onward[to]));
        }
    }
    Some(format!("{}\n", distance.iter().flatten().filter(|&&length| length < APART).max()?))
}
