//! Baekjoon 7569, tomatoes: the days until ripeness has spread through a stack of boxes.

use std::collections::VecDeque;

use super::prelude::*;

const UNRIPE: i8 = 0;
const RIPE: i8 = 1;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (width, rows, boxes): (usize, usize, usize) =
        (scanner.read(), scanner.read(), scanner.read());
    let mut cells: Vec<i8> = scanner.list(width * rows * boxes);
    // For each axis: how far one step moves in `cells`, and how many cells the axis has.
    let axes = [(1, width), (width, rows), (width * rows, boxes)];

    let ripe = (0..cells.len()).filter(|&place| cells[place] == RIPE);
    let mut queue: VecDeque<_> = ripe.map(|place| (place, 0)).collect();
    let mut last_day = 0;
    while let Some((place, day)) = queue.pop_front() {
        last_day = day;
        for &(step, length) in &axes {
            let coordinate = place / step % length;
            let before = (coordinate > 0).then(|| place - step);
            let after = (coordinate + 1 < length).then(|| place + step);
            for next in before.into_iter().chain(after) {
                if cells[next] == UNRIPE {
                    cells[next] = RIPE;
                    queue.push_back((next, day + 1));
                }
            }
        }
    }
    format!("{}\n", if cells.contains(&UNRIPE) { -1 } else { last_day })
}

pub(super) const PROBLEM: Definition = Definition {
    id: "7569",
    title: ("토마토", "stacked tomatoes"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "익은 토마토를 모두 큐에 넣고 여섯 방향으로 너비 우선 탐색을 한 번만 합니다. 마지막으로 \
         꺼낸 토마토가 익은 날이 답이고, 끝까지 안 익은 토마토가 있으면 -1입니다. 시간 \
         O(MNH)입니다.",
        "Put every ripe tomato in the queue, and run one breadth-first search in six directions. \
         The answer is the day of the last tomato out, or -1 if one stays unripe. It takes \
         O(MNH) time.",
    ),
    format: "
        M N H
        G[N*H][M]

        2 ≤ M, N ≤ 100
        1 ≤ H ≤ 100
        -1 ≤ G ≤ 1
        max(G) ≥ 0
    ",
    solve,
    examples: &[("3 2 2\n1 -1 0\n0 -1 0\n-1 -1 0\n0 0 0\n", "6\n")],
    steer: refill,
    // Nothing to ripen; nothing ripe; a box's last row does not touch the next box's first;
    // ripeness goes only up, or only down.
    edges: &[
        "2 2 1\n1 1\n1 1\n",
        "2 2 1\n1 -1\n-1 -1\n",
        "2 2 1\n0 0\n0 0\n",
        "2 2 2\n-1 -1\n1 1\n0 0\n-1 -1\n",
        "2 2 3\n1 1\n1 1\n0 0\n0 0\n0 0\n0 0\n",
        "2 2 3\n0 0\n0 0\n0 0\n0 0\n1 1\n1 1\n",
    ],
    worst_cases: &[
        // One source for a million tomatoes.
        || write([100; 3], |place| i8::from(place == 0)),
        // Many sources, for a search from each or a queue that is slow to pop.
        || write([100; 3], |place| i8::from(place % 4 == 0)),
        // A way that winds through every second box: thousands of days, for a scan on each.
        || {
            write([100; 3], |place| match (place / 10_000 % 4, place % 10_000) {
                _ if place == 0 => RIPE,
                (0 | 2, _) | (1, 9999) | (3, 0) => UNRIPE,
                _ => EMPTY,
            })
        },
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

const EMPTY: i8 = -1;

fn write([width, rows, boxes]: [usize; 3], mut cell: impl FnMut(usize) -> i8) -> String {
    let lines =
        (0..rows * boxes).map(|row| spaced((row * width..(row + 1) * width).map(&mut cell)));
    spaced([width, rows, boxes]) + &String::from_iter(lines)
}

/// Mostly leaves few ripe tomatoes and few gaps, so that ripening takes days and often ends.
fn refill(input: String, random: &mut Random) -> String {
    if random.chance(1, 4) {
        return input;
    }
    let mut scanner = Scanner::new(&input);
    let sides = [scanner.read(), scanner.read(), scanner.read()];
    let sources = 1 + random.below(3);
    let ripe = Vec::from_iter((0..sources).map(|_| random.below(sides.iter().product())));
    let gaps = random.range(0..=4) as u32;
    write(sides, |place| match ripe.contains(&place) {
        true => RIPE,
        false if random.chance(gaps, 10) => EMPTY,
        false => UNRIPE,
    })
}

/// Lets one day pass at a time.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let sides: Vec<usize> = scanner.list(3);
    let (mut ripe, mut unripe) = (Vec::new(), Vec::new());
    for z in 0..sides[2] {
        for y in 0..sides[1] {
            for x in 0..sides[0] {
                match scanner.read() {
                    RIPE => ripe.push([x, y, z]),
                    UNRIPE => unripe.push([x, y, z]),
                    _ => {}
                }
            }
        }
    }
    let touch = |a: &[usize; 3], b: &[usize; 3]| {
        (0..3).map(|axis| a[axis].abs_diff(b[axis])).sum::<usize>() == 1
    };
    let mut days = 0;
    while !unripe.is_empty() {
        (ripe, unripe) = unripe.iter().partition(|&a| ripe.iter().any(|b| touch(a, b)));
        if ripe.is_empty() {
            return Some("-1\n".into());
        }
        days += 1;
    }
    Some(format!("{days}\n"))
}
