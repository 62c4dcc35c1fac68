//! Baekjoon 1520, downhill paths: how many paths across a map go down at every step?

use std::cmp::Reverse;

use super::prelude::*;

fn solve(input: &str) -> String {
    format!("{}\n", count_paths(&read(input)))
}

fn read(input: &str) -> Vec<Vec<u32>> {
    let mut scanner = Scanner::new(input);
    let (rows, columns) = (scanner.read(), scanner.read());
    scanner.table(rows, columns)
}

fn count_paths(map: &[Vec<u32>]) -> u32 {
    let (rows, columns) = (map.len(), map[0].len());
    let mut cells: Vec<(usize, usize)> =
        (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))).collect();
    // From the highest cell down, so that every path into a cell is counted before it goes on.
    cells.sort_unstable_by_key(|&(row, column)| Reverse(map[row][column]));

    let mut paths = vec![vec![0_u32; columns]; rows];
    paths[0][0] = 1;
    for (row, column) in cells {
        let arrived = paths[row][column];
        for (next_row, next_column) in neighbours((row, column), (rows, columns)) {
            if map[next_row][next_column] < map[row][column] {
                // Only the answer is sure to be small. A dead end may have far more paths.
                let next = &mut paths[next_row][next_column];
                *next = next.saturating_add(arrived);
            }
        }
    }
    paths[rows - 1][columns - 1]
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1520",
    title: ("내리막 길", "downhill paths"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "어떤 칸까지 가는 경로의 수는 그보다 높은 이웃 칸들까지 가는 경로의 수의 합입니다. 높은 \
         칸부터 차례로 계산하면 필요한 값이 항상 먼저 구해져 있습니다. 정렬 때문에 시간 \
         O(MN log MN)입니다.",
        "The number of paths to a cell is the sum of those to its higher neighbours. Going from \
         the highest cell down, those are always known in time. The sort takes O(MN log MN) time.",
    ),
    format: "
        M N
        H[M][N]

        1 ≤ M, N ≤ 500
        1 ≤ H ≤ 10,000
    ",
    promise: |input| {
        require(
            count_paths(&read(input)) <= 1_000_000_000,
            "경로의 수는 10억 이하여야 합니다",
            "there may be at most 1,000,000,000 paths",
        )
    },
    solve,
    examples: &[("2 3\n9 6 5\n8 7 2\n", "3\n")],
    steer: tilt,
    // The start is the goal; level ground; the only path goes up the page, or goes left.
    edges: &[
        "1 1\n1\n",
        "1 2\n10000 10000\n",
        "3 5\n11 20 5 4 3\n10 20 6 20 2\n9 8 7 20 1\n",
        "5 3\n11 10 9\n20 20 8\n5 6 7\n4 20 20\n3 2 1\n",
    ],
    worst_cases: &[
        // An even slope with 601,080,390 paths, too many to walk one by one.
        || square(17, |row, column| 100 - row - column),
        // No path reaches the goal, so a search that takes 0 for "not yet known" remembers nothing.
        || {
            square(
                500,
                |row, column| if row + column == 998 { 10_000 } else { 1000 - row - column },
            )
        },
        // One winding path of about 5,000 cells, for a deep recursion.
        || {
            square(101, |row, column| match (row % 4, column) {
                (0, _) | (1, 100) => 9000 - 51 * row - column,
                (2, _) | (3, 0) => 8900 - 51 * row + column,
                _ => 10_000,
            })
        },
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(rows: usize, columns: usize, mut height: impl FnMut(usize, usize) -> usize) -> String {
    let lines = (0..rows).map(|row| spaced((0..columns).map(|column| height(row, column))));
    spaced([rows, columns]) + &String::from_iter(lines)
}

fn square(side: usize, height: fn(usize, usize) -> usize) -> String {
    write(side, side, height)
}

/// A random map seldom has a path, so most become a rough slope towards the goal.
fn tilt(input: String, random: &mut Random) -> String {
    if random.chance(1, 5) {
        return input;
    }
    let mut scanner = Scanner::new(&input);
    let (rows, columns) = (scanner.read(), scanner.read());
    let roughness = 2 + random.below(9);
    write(rows, columns, |row, column| {
        3 * (rows - row + columns - column) + random.below(roughness)
    })
}

/// Walks every path.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    fn walks(map: &[Vec<u32>], here: (usize, usize)) -> u32 {
        let size = (map.len(), map[0].len());
        if (here.0 + 1, here.1 + 1) == size {
            return 1;
        }
        let lower = neighbours(here, size).filter(|to| map[to.0][to.1] < map[here.0][here.1]);
        lower.map(|to| walks(map, to)).sum()
    }
    let map = Some(read(input)).filter(|map| map.len() * map[0].len() <= 50)?;
    Some(format!("{}\n", walks(&map, (0, 0))))
}
