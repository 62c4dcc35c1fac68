//! Baekjoon 1749, scoring points: the largest sum of a rectangle in a matrix.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (height, width) = (scanner.read(), scanner.read());
    let matrix: Vec<Vec<i32>> = scanner.table(height, width);
    let mut best = i32::MIN;
    for top in 0..height {
        // The sum of each column, from the row `top` down to the current one.
        let mut columns = vec![0; width];
        for row in &matrix[top..] {
            for (column, cell) in columns.iter_mut().zip(row) {
                *column += cell;
            }
            best = best.max(best_run(&columns));
        }
    }
    format!("{best}\n")
}

/// The largest sum of one or more numbers in a row, by Kadane's algorithm.
fn best_run(numbers: &[i32]) -> i32 {
    let (mut best, mut ending_here) = (i32::MIN, 0);
    for number in numbers {
        ending_here = ending_here.max(0) + number;
        best = best.max(ending_here);
    }
    best
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1749",
    title: ("점수따먹기", "scoring points"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "위와 아래 행을 정하고 그 사이의 값을 열마다 더하면, 수열의 최대 연속 합 문제가 됩니다. \
         그 문제는 앞부분의 합이 음수일 때 버리면서 한 번 훑으면 풀립니다. 시간 O(N²M)입니다.",
        "Fix the top and bottom rows and add up each column between them. What is left is the \
         best run in a list, which one pass finds by dropping any start whose sum is negative. \
         It takes O(N²M) time.",
    ),
    format: "
        N M
        A[N][M]

        2 ≤ N, M ≤ 199
        -10,000 ≤ A ≤ 10,000
    ",
    solve,
    examples: &[("2 3\n4 -1 3\n-6 2 1\n", "6\n")],
    // Every cell is negative; the best is the last cell, a column, or the whole matrix.
    edges: &[
        "2 2\n-10000 -10000\n-10000 -10000\n",
        "2 2\n-3 -2\n-2 -1\n",
        "3 2\n-5 1\n-5 1\n-5 1\n",
        "2 2\n1 1\n1 1\n",
    ],
    // The largest sum.
    worst_cases: &[|| format!("199 199\n{}", spaced([10_000; 199]).repeat(199))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Adds up every rectangle.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (height, width): (usize, usize) = (scanner.read(), scanner.read());
    let matrix: Vec<Vec<i32>> = scanner.table(height, width);
    let spans = |length| (0..length).flat_map(move |low| (low..length).map(move |high| low..=high));
    let sums = spans(height).flat_map(|rows| {
        let rows = &matrix[rows];
        spans(width).map(|span| rows.iter().flat_map(|row| &row[span.clone()]).sum::<i32>())
    });
    (height * width <= 64).then(|| one_per_line(sums.max()))
}
