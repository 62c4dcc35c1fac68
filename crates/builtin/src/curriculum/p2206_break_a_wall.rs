//! Baekjoon 2206, breaking a wall: the shortest path through a maze, if one wall may be broken.

use std::collections::VecDeque;

use super::prelude::*;

fn solve(input: &str) -> String {
    let maze = read(input);
    let (height, width) = (maze.len(), maze[0].len());
    // Each cell can be visited twice: with no wall broken so far, and with one.
    let mut seen = vec![vec![[false; 2]; width]; height];
    seen[0][0][0] = true;
    let mut queue = VecDeque::from([((0, 0), 0, 1)]);
    while let Some((cell, broken, length)) = queue.pop_front() {
        if cell == (height - 1, width - 1) {
            return format!("{length}\n");
        }
        for (row, column) in neighbours(cell, (height, width)) {
            let broken = broken + usize::from(maze[row][column] == b'1');
            if broken <= 1 && !seen[row][column][broken] {
                seen[row][column][broken] = true;
                queue.push_back(((row, column), broken, length + 1));
            }
        }
    }
    "-1\n".to_owned()
}

fn read(input: &str) -> Vec<Vec<u8>> {
    let mut scanner = Scanner::new(input);
    let (height, _width): (usize, usize) = (scanner.read(), scanner.read());
    scanner.grid(height)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2206",
    title: ("벽 부수고 이동하기", "breaking a wall"),
    seconds: 2.0,
    megabytes: 192,
    idea: (
        "같은 칸이라도 벽을 이미 부쉈는지에 따라 앞으로 갈 수 있는 길이 다릅니다. 그래서 칸과 \
         부순 벽의 수를 묶어 하나의 상태로 보고 너비 우선 탐색을 합니다. 시간 O(NM)입니다.",
        "Where you can go from a cell depends on whether you have broken a wall already. So run a \
         breadth-first search on pairs of a cell and the number of walls broken. It takes O(NM) \
         time.",
    ),
    format: r#"
        N M
        G[N][M]

        1 ≤ N, M ≤ 1,000
        G in [01]
        G[1][1] == "0"
        G[N][M] == "0"
    "#,
    solve,
    examples: &[("3 5\n01010\n01010\n00010\n", "7\n"), ("1 4\n0110\n", "-1\n")],
    steer: redraw_the_walls,
    // The start is the goal; one wall; a short cut that spends the break which is needed later;
    // paths that must go up, or left.
    edges: &[
        "1 1\n0\n",
        "1 3\n010\n",
        "3 1\n0\n1\n0\n",
        "3 6\n010001\n010111\n000110\n",
        "3 7\n0100010\n0101011\n0001110\n",
        "4 9\n011000110\n011010110\n011010010\n000011110\n",
        "7 4\n0000\n1110\n1110\n0000\n0111\n1111\n0000\n",
    ],
    worst_cases: &[
        // No walls: the most shortest paths, which floods a queue that takes a cell twice.
        || largest(|_, _| false),
        // A corridor that winds between thick walls: a long path, and many walls to try.
        || largest(|row, column| row % 3 != 0 && column != [999, 0][row / 3 % 2]),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(height: usize, width: usize, mut is_wall: impl FnMut(usize, usize) -> bool) -> String {
    let mut text = spaced([height, width]);
    for row in 0..height {
        text.extend((0..width).map(|column| if is_wall(row, column) { '1' } else { '0' }));
        text.push('\n');
    }
    text
}

fn largest(is_wall: fn(usize, usize) -> bool) -> String {
    write(1000, 1000, is_wall)
}

/// Most mazes get about as many walls as leave it in doubt whether there is a path.
fn redraw_the_walls(input: String, random: &mut Random) -> String {
    if random.chance(1, 4) {
        return input;
    }
    let mut scanner = Scanner::new(&input);
    let (height, width) = (scanner.read(), scanner.read());
    let (ends, percent) = ([(0, 0), (height - 1, width - 1)], random.range(25..=50) as u32);
    write(height, width, |row, column| {
        !ends.contains(&(row, column)) && random.chance(percent, 100)
    })
}

/// Opens each cell in turn, and relaxes the distances in that maze until they settle.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let maze = read(input);
    let (height, width) = (maze.len(), maze[0].len());
    let cells = Some(height * width).filter(|&cells| cells <= 40)?;
    let lengths = (0..cells).filter_map(|opened| {
        let is_open = |&cell: &usize| cell == opened || maze[cell / width][cell % width] == b'0';
        let mut lengths = vec![None; cells];
        lengths[0] = Some(1);
        let mut before = Vec::new();
        while lengths != before {
            before = lengths.clone();
            for cell in (1..cells).filter(is_open) {
                let near = neighbours((cell / width, cell % width), (height, width));
                let known = near.filter_map(|(row, column)| lengths[row * width + column]);
                lengths[cell] = known.min().map(|length| length + 1);
            }
        }
        lengths[cells - 1]
    });
    Some(format!("{}\n", lengths.min().unwrap_or(-1)))
}
