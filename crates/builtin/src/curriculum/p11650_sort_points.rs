//! Baekjoon 11650, sorting points: points in order of x, and of y where x is equal.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut points = read(input);
    // Tuples compare by their first field, and by the second on a tie.
    points.sort_unstable();
    one_per_line(points.iter().map(|(x, y)| format!("{x} {y}")))
}

fn read(input: &str) -> Vec<(i32, i32)> {
    let mut scanner = Scanner::new(input);
    let points: usize = scanner.read();
    (0..points).map(|_| (scanner.read(), scanner.read())).collect()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11650",
    title: ("좌표 정렬하기", "sorting points"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "점을 정수 쌍 (x, y)로 저장하면 쌍의 기본 순서가 곧 문제가 원하는 순서입니다. 문자열이 \
         아닌 수로 비교해야 합니다. 시간 O(N log N)입니다.",
        "Keep each point as a pair of integers (x, y): the usual order of pairs is the one asked \
         for. Compare them as numbers and not as text. It takes O(N log N) time.",
    ),
    format: "
        N
        repeat N: x y

        1 ≤ N ≤ 100,000
        -100,000 ≤ x, y ≤ 100,000
        distinct(x, y)
    ",
    solve,
    examples: &[("4\n10 0\n9 5\n-1 7\n9 -6\n", "-1 7\n9 -6\n9 5\n10 0\n")],
    // The order of text is wrong for y; the two coordinates are packed into too small a key.
    edges: &[
        "4\n0 10\n0 9\n0 -1\n0 -2\n",
        "4\n1 -100000\n0 100000\n100000 100000\n-100000 -100000\n",
    ],
    worst_cases: &[|| falling(|place| [place, -place]), || falling(|place| [0, place])],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// The most points, in the reverse of the right order.
fn falling(point: fn(i32) -> [i32; 2]) -> String {
    spaced([100_000]) + &String::from_iter((1..=100_000).rev().map(point).map(spaced))
}

/// Puts each point at the place that the count of earlier ones gives.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let points = read(input);
    let mut lines = vec![String::new(); points.len()];
    for &(x, y) in &points {
        let earlier = points.iter().filter(|other| other.0 < x || other.0 == x && other.1 < y);
        lines[earlier.count()] = spaced([x, y]);
    }
    Some(lines.concat())
}
