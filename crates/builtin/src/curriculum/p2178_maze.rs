//! Baekjoon 2178, maze search: the fewest cells on a path from the top left to the bottom right.

use std::collections::VecDeque;

use super::prelude::*;

fn solve(input: &str) -> String {
    format!("{}\n", shortest_path(&read(input)).expect("a path exists"))
}

fn read(input: &str) -> Vec<Vec<u8>> {
    let mut scanner = Scanner::new(input);
    let (height, _width): (usize, usize) = (scanner.read(), scanner.read());
    scanner.grid(height)
}

/// The number of cells on the shortest path, both ends included.
fn shortest_path(maze: &[Vec<u8>]) -> Option<u32> {
    let (height, width) = (maze.len(), maze[0].len());
    let mut distance = vec![vec![None; width]; height];
    distance[0][0] = Some(1);
    let mut queue = VecDeque::from([((0, 0), 1)]);
    while let Some((cell, cells)) = queue.pop_front() {
        for (row, column) in neighbours(cell, (height, width)) {
            // A cell is marked as it enters the queue, so that it enters only once.
            if maze[row][column] == b'1' && distance[row][column].is_none() {
                distance[row][column] = Some(cells + 1);
                queue.push_back(((row, column), cells + 1));
            }
        }
    }
    distance[height - 1][width - 1]
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2178",
    title: ("미로 탐색", "maze search"),
    seconds: 1.0,
    megabytes: 192,
    idea: (
        "너비 우선 탐색은 가까운 칸부터 방문하므로, 어떤 칸에 처음 닿았을 때의 거리가 최단 \
         거리입니다. 큐에 넣을 때 방문 표시를 하면 칸마다 한 번만 보게 되어 시간 O(NM)입니다.",
        "A breadth-first search visits near cells first, so it first reaches each cell by a \
         shortest path. Marking a cell as it enters the queue keeps the time to O(NM).",
    ),
    format: r#"
        N M
        G[N][M]

        2 ≤ N, M ≤ 100
        G in [10]
        G[1][1] == "1"
        G[N][M] == "1"
    "#,
    promise: |input| {
        require(
            shortest_path(&read(input)).is_some(),
            "(1, 1)에서 (N, M)까지 가는 길이 있어야 합니다",
            "a path must lead from (1, 1) to (N, M)",
        )
    },
    solve,
    examples: &[("3 4\n1101\n0111\n1101\n", "6\n")],
    steer: open_a_path,
    // The only path goes up, or goes left.
    edges: &["3 5\n10111\n10101\n11101\n", "5 3\n111\n001\n111\n100\n111\n"],
    worst_cases: &[
        // No walls: the most shortest paths, which floods a queue that takes a cell twice.
        || largest(|_, _| true),
        // A corridor that winds through every second row: the longest path.
        || largest(|row, column| row % 2 == 0 || column == [99, 0][row / 2 % 2] || row == 99),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(maze: &[Vec<u8>]) -> String {
    let rows = maze.iter().map(|row| String::from_utf8_lossy(row));
    spaced([maze.len(), maze[0].len()]) + &one_per_line(rows)
}

fn largest(is_open: fn(usize, usize) -> bool) -> String {
    let row = |row| (0..100).map(|column| b'0' + u8::from(is_open(row, column))).collect();
    write(&Vec::from_iter((0..100).map(row)))
}

/// Knocks down random walls until there is a path, which therefore tends to wind.
fn open_a_path(input: String, random: &mut Random) -> String {
    let mut maze = read(&input);
    let (height, width) = (maze.len(), maze[0].len());
    while shortest_path(&maze).is_none() {
        for _ in 0..=height * width / 20 {
            maze[random.below(height)][random.below(width)] = b'1';
        }
    }
    write(&maze)
}

/// Grows the set of reached cells by one step at a time, until it holds the last cell.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let maze = read(input);
    let cells = (0..maze.len()).flat_map(|row| (0..maze[0].len()).map(move |column| (row, column)));
    let open = Vec::from_iter(cells.filter(|&(row, column)| maze[row][column] == b'1'));
    let mut reached = vec![open[0]];
    let mut length = 1;
    while !reached.contains(open.last()?) {
        let is_near = |&(row, column): &(usize, usize)| {
            reached.iter().any(|near| row.abs_diff(near.0) + column.abs_diff(near.1) <= 1)
        };
        reached = open.iter().copied().filter(is_near).collect();
        length += 1;
    }
    Some(format!("{length}\n"))
}
