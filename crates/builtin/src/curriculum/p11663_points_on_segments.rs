//! Baekjoon 11663, points on a segment: how many of the given points lie on each segment.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (points, segments): (usize, usize) = (scanner.read(), scanner.read());
    let mut points: Vec<u32> = scanner.list(points);
    points.sort_unstable();
    one_per_line((0..segments).map(|_| {
        let (start, end): (u32, u32) = (scanner.read(), scanner.read());
        points.partition_point(|&point| point <= end)
            - points.partition_point(|&point| point < start)
    }))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11663",
    title: ("선분 위의 점", "points on a segment"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "점을 정렬해 두면, 끝점 이하인 점의 수에서 시작점 미만인 점의 수를 뺀 값이 답입니다. 두 \
         수 모두 이분 탐색으로 구하므로 시간 O((N + M) log N)입니다.",
        "With the points sorted, the answer is the number of points up to the end, less the number \
         before the start. A binary search finds each, for O((N + M) log N) time.",
    ),
    // The statement calls a the start and b the end. Accepted solutions rely on that order.
    format: "
        N M
        X[N]
        repeat M: a b

        1 ≤ N, M ≤ 100,000
        1 ≤ X ≤ 10^9
        distinct(X)
        1 ≤ a ≤ b ≤ 10^9
    ",
    solve,
    examples: &[("4 3\n9 2 14 6\n2 9\n10 13\n7 20\n", "3\n0\n2\n")],
    steer: end_near_points,
    edges: &[
        // Segments before, after and around the only point, and ending on it.
        "1 5\n5\n1 4\n6 9\n4 6\n1 5\n5 9\n",
        // Points whose order as text is another; the extremes.
        "3 2\n10 9 100\n9 10\n11 100\n",
        "2 2\n1000000000 1\n1 1000000000\n2 999999999\n",
    ],
    // Long segments, all different, over points in no order.
    worst_cases: &[|| {
        let points = spaced((1..=100_000_u64).map(|index| index * 7919 % 100_003 * 9999));
        let segments = (1..=100_000).map(|index| spaced([index * 7, 1_000_000_000 - index * 11]));
        format!("100000 100000\n{points}{}", String::from_iter(segments))
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Moves most ends of segments onto a point, or next to one.
fn end_near_points(input: String, random: &mut Random) -> String {
    let mut scanner = Scanner::new(&input);
    let (points, segments): (usize, usize) = (scanner.read(), scanner.read());
    let points: Vec<i64> = scanner.list(points);
    let segment = |_| {
        let mut ends: [i64; 2] = [scanner.read(), scanner.read()];
        for end in &mut ends {
            if random.chance(2, 3) {
                *end = (*random.pick(&points) + random.range(-1..=1)).clamp(1, 1_000_000_000);
            }
        }
        ends.sort_unstable();
        spaced(ends)
    };
    spaced([points.len(), segments])
        + &spaced(&points)
        + &String::from_iter((0..segments).map(segment))
}

/// Tests every point against every segment.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (points, segments) = (scanner.read(), scanner.read());
    let points: Vec<u32> = scanner.list(points);
    let on =
        |ends: Vec<u32>| points.iter().filter(|&point| (ends[0]..=ends[1]).contains(point)).count();
    Some(one_per_line(scanner.table(segments, 2).into_iter().map(on)))
}
