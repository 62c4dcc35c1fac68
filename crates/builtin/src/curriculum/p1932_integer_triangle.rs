//! Baekjoon 1932, integer triangle: the greatest sum on a path from the top to the bottom row.

use super::prelude::*;

fn solve(input: &str) -> String {
    let triangle = read(input);
    // The greatest sum from each place of a row downwards. Below the triangle it is zero.
    let mut best = vec![0; triangle.len() + 1];
    for row in triangle.iter().rev() {
        for (place, number) in row.iter().enumerate() {
            best[place] = number + best[place].max(best[place + 1]);
        }
    }
    format!("{}\n", best[0])
}

fn read(input: &str) -> Vec<Vec<u32>> {
    let mut scanner = Scanner::new(input);
    let height = scanner.read();
    (1..=height).map(|width| scanner.list(width)).collect()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1932",
    title: ("정수 삼각형", "integer triangle"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "어떤 칸에서 출발해 얻는 최대 합은 그 칸의 수에 바로 아래 두 칸의 최대 합 중 큰 쪽을 더한 \
         값입니다. 맨 아랫줄부터 올라오며 구하면 양 끝을 따로 다룰 필요가 없습니다. 시간 \
         O(n²)입니다.",
        "The best sum from a place is its number plus the better of the two places below it. \
         Working from the bottom row up needs no special case at the sides. It takes O(n²) time.",
    ),
    format: "
        n
        repeat n as i:
            A[i]

        1 ≤ n ≤ 500
        0 ≤ A ≤ 9,999
    ",
    solve,
    examples: &[("3\n2\n5 1\n1 3 9\n", "12\n")],
    // One row; the best path runs down the left side; the two large numbers share no path.
    edges: &["1\n0\n", "1\n7\n", "3\n1\n2 3\n9 1 1\n", "3\n0\n0 8\n9 0 0\n"],
    // The largest answer; zeros alone, which a memo may take for "not yet known".
    worst_cases: &[|| filled_with(9999), || filled_with(0)],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn filled_with(number: u32) -> String {
    "500\n".to_owned() + &String::from_iter((1..=500).map(|width| spaced(vec![number; width])))
}

/// Tries every path, with one bit for each step.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let triangle = Some(read(input)).filter(|triangle| triangle.len() <= 10)?;
    let sum = |steps: u32| -> u32 {
        let place = |depth: usize| (steps % (1 << depth)).count_ones() as usize;
        triangle.iter().enumerate().map(|(depth, row)| row[place(depth)]).sum()
    };
    Some(format!("{}\n", (0..1 << (triangle.len() - 1)).map(sum).max()?))
}
