//! Baekjoon 1012, organic cabbage: how many patches of touching cabbages does each field have?

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let cases: usize = scanner.read();
    one_per_line((0..cases).map(|_| {
        let (width, height, cabbages): (usize, usize, usize) =
            (scanner.read(), scanner.read(), scanner.read());
        let mut field = vec![vec![false; width]; height];
        for _ in 0..cabbages {
            let (column, row): (usize, usize) = (scanner.read(), scanner.read());
            field[row][column] = true;
        }
        count_patches(field)
    }))
}

/// Pulls up one whole patch at a time, until the field is bare.
fn count_patches(mut field: Vec<Vec<bool>>) -> usize {
    let (height, width) = (field.len(), field[0].len());
    let mut patches = 0;
    for start in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
        if !field[start.0][start.1] {
            continue;
        }
        patches += 1;
        field[start.0][start.1] = false;
        let mut stack = vec![start];
        while let Some(cell) = stack.pop() {
            for (row, column) in neighbours(cell, (height, width)) {
                if field[row][column] {
                    field[row][column] = false;
                    stack.push((row, column));
                }
            }
        }
    }
    patches
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1012",
    title: ("유기농 배추", "organic cabbage"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "상하좌우로 이어진 배추 한 덩어리마다 지렁이가 한 마리 필요합니다. 아직 방문하지 않은 \
         배추를 만날 때마다 탐색으로 그 덩어리를 모두 지우고, 탐색을 시작한 횟수를 셉니다. 밭 \
         하나에 시간 O(NM)입니다.",
        "Each patch of cabbages that touch by their sides needs one worm. At each cabbage that is \
         still there, clear its whole patch with a search, and count the searches. A field takes \
         O(NM) time.",
    ),
    // The statement gives no bound for T.
    format: "
        T
        repeat T:
            M N K
            repeat K: X Y

        1 ≤ T ≤ 100,000
        generate T ≤ 10
        1 ≤ M, N ≤ 50
        1 ≤ K ≤ M*N
        0 ≤ X ≤ M-1
        0 ≤ Y ≤ N-1
        distinct(X, Y)
    ",
    solve,
    examples: &[("2\n4 2 4\n0 0\n1 1\n2 1\n3 0\n1 2 2\n0 1\n0 0\n", "3\n1\n")],
    edges: &[
        // The same field twice, for marks that are not cleared.
        "2\n1 1 1\n0 0\n1 1 1\n0 0\n",
        // Opposite borders do not touch.
        "1\n3 3 4\n0 0\n2 0\n0 2\n2 2\n",
        // Patches that a search only to the right and down would split.
        "2\n3 2 5\n0 0\n2 0\n0 1\n1 1\n2 1\n2 2 3\n1 0\n0 1\n1 1\n",
        // The far corners of the longest fields.
        "3\n50 1 1\n49 0\n1 50 1\n0 49\n50 50 1\n49 49\n",
    ],
    worst_cases: &[
        // One patch that fills the field: the deepest recursion, and the most ways into a cell.
        || largest(|_, _| true),
        // A chessboard has the most patches.
        || largest(|x, y| (x + y) % 2 == 0),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn largest(is_planted: fn(usize, usize) -> bool) -> String {
    let cells = (0..50).flat_map(|x| (0..50).map(move |y| [x, y]));
    let cabbages = Vec::from_iter(cells.filter(|&[x, y]| is_planted(x, y)).map(spaced));
    format!("1\n50 50 {}\n{}", cabbages.len(), cabbages.concat())
}

/// Plants the cabbages one by one, and merges the patches that each one touches.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let cases: usize = scanner.read();
    Some(one_per_line((0..cases).map(|_| {
        let cabbages = scanner.list(3)[2];
        let mut patches: Vec<Vec<Vec<i32>>> = Vec::new();
        for new in scanner.table::<i32>(cabbages, 2) {
            let touches = |old: &Vec<i32>| (old[0] - new[0]).abs() + (old[1] - new[1]).abs() == 1;
            let (near, far): (Vec<_>, _) =
                patches.into_iter().partition(|patch| patch.iter().any(touches));
            patches = far;
            patches.push([near.concat(), vec![new]].concat());
        }
        patches.len()
    })))
}
