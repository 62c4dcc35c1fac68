//! Baekjoon 2667, numbering estates: how many groups of adjoining houses there are, and their sizes.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let side = scanner.read();
    let mut map = scanner.grid(side);
    let mut sizes = Vec::new();
    for row in 0..side {
        for column in 0..side {
            if map[row][column] == b'1' {
                sizes.push(erase_estate(&mut map, (row, column)));
            }
        }
    }
    sizes.sort_unstable();
    format!("{}\n{}", sizes.len(), one_per_line(&sizes))
}

/// Erases the houses that are connected to `start`, and counts them.
fn erase_estate(map: &mut [Vec<u8>], start: (usize, usize)) -> usize {
    map[start.0][start.1] = b'0';
    let mut stack = vec![start];
    let mut houses = 0;
    while let Some(cell) = stack.pop() {
        houses += 1;
        for (row, column) in neighbours(cell, (map.len(), map.len())) {
            if map[row][column] == b'1' {
                map[row][column] = b'0';
                stack.push((row, column));
            }
        }
    }
    houses
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2667",
    title: ("단지번호붙이기", "numbering estates"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "지도를 훑다가 집을 만나면 그 집과 이어진 집을 모두 지우면서 개수를 셉니다. 이렇게 얻은 \
         단지의 크기를 정렬해 출력합니다. 칸마다 한 번만 지우므로 탐색은 O(N²)입니다.",
        "Scan the map, and at each house erase and count all the houses connected to it. Then \
         sort the sizes. A cell is erased only once, so the search takes O(N²) time.",
    ),
    format: "
        N
        G[N][N]

        5 ≤ N ≤ 25
        G in [01]
    ",
    solve,
    examples: &[("5\n11001\n01001\n00100\n00000\n10011\n", "5\n1\n1\n2\n2\n3\n")],
    edges: &[
        // No house; lone houses, which would join if the map wrapped round.
        "5\n00000\n00000\n00000\n00000\n00000\n",
        "5\n10001\n00000\n00000\n00000\n10001\n",
        // Sizes whose order as text is another; an estate that is reached by going up and left.
        "5\n11111\n11111\n00000\n00000\n00011\n",
        "5\n00001\n10101\n10101\n11111\n00000\n",
    ],
    // One estate of every cell; the most estates.
    worst_cases: &[|| largest(|_, _| true), || largest(|row, column| (row + column) % 2 == 0)],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn largest(has_house: fn(usize, usize) -> bool) -> String {
    let row = |row| (0..25).map(move |column| if has_house(row, column) { '1' } else { '0' });
    "25\n".to_owned() + &one_per_line((0..25).map(row).map(String::from_iter))
}

/// Adds one house at a time, and merges the estates that it touches.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut estates: Vec<Vec<(usize, usize)>> = Vec::new();
    for (row, line) in input.lines().enumerate().skip(1) {
        for (column, _) in line.match_indices('1') {
            let touches = |&(y, x): &(usize, usize)| y.abs_diff(row) + x.abs_diff(column) == 1;
            let touched = estates.extract_if(.., |estate| estate.iter().any(touches));
            let merged = touched.flatten().chain([(row, column)]).collect();
            estates.push(merged);
        }
    }
    estates.sort_by_key(Vec::len);
    Some(one_per_line([estates.len()].into_iter().chain(estates.iter().map(Vec::len))))
}
