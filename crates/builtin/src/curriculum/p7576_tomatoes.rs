//! Baekjoon 7576, tomatoes: the days until ripeness has spread to every tomato in a box.

use std::collections::VecDeque;

use super::prelude::*;

const UNRIPE: i8 = 0;
const RIPE: i8 = 1;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (width, height): (usize, usize) = (scanner.read(), scanner.read());
    let mut cells: Vec<Vec<i8>> = scanner.table(height, width);

    let places = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let ripe = places.filter(|&(row, column)| cells[row][column] == RIPE);
    let mut queue: VecDeque<_> = ripe.map(|place| (place, 0)).collect();
    let mut last_day = 0;
    while let Some((place, day)) = queue.pop_front() {
        last_day = day;
        for (row, column) in neighbours(place, (height, width)) {
            if cells[row][column] == UNRIPE {
                cells[row][column] = RIPE;
                queue.push_back(((row, column), day + 1));
            }
        }
    }
    let some_stay_unripe = cells.iter().any(|row| row.contains(&UNRIPE));
    format!("{}\n", if some_stay_unripe { -1 } else { last_day })
}

pub(super) const PROBLEM: Definition = Definition {
    id: "7576",
    title: ("토마토", "tomatoes"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "처음부터 익어 있는 토마토를 모두 큐에 넣고 너비 우선 탐색을 한 번만 합니다. 마지막으로 \
         꺼낸 토마토가 익은 날이 답이고, 끝까지 안 익은 토마토가 있으면 -1입니다. 시간 \
         O(NM)입니다.",
        "Put every ripe tomato in the queue, and run one breadth-first search from them all. The \
         answer is the day of the last tomato out, or -1 if one stays unripe. It takes O(NM) \
         time.",
    ),
    format: "
        M N
        G[N][M]

        2 ≤ M, N ≤ 1,000
        -1 ≤ G ≤ 1
        max(G) ≥ 0
    ",
    solve,
    examples: &[("4 3\n1 -1 0 0\n0 -1 0 -1\n0 0 0 0\n", "7\n")],
    steer: refill,
    // Nothing to ripen, with and without gaps; nothing ripe; only a diagonal; two sources.
    edges: &[
        "2 2\n1 1\n1 1\n",
        "2 2\n1 -1\n-1 -1\n",
        "2 2\n0 0\n0 0\n",
        "2 2\n1 -1\n-1 0\n",
        "5 2\n1 0 0 0 1\n-1 -1 -1 -1 -1\n",
    ],
    worst_cases: &[
        // One source for a million tomatoes.
        || largest(|row, column| i8::from(row + column == 0)),
        // Many sources, for a search from each or a queue that is slow to pop.
        || largest(|row, _| i8::from(row % 4 == 0)),
        // A winding corridor: half a million days, for a scan of the box on each.
        || {
            largest(|row, column| match (row % 4, column) {
                _ if row + column == 0 => RIPE,
                (0 | 2, _) | (1, 999) | (3, 0) => UNRIPE,
                _ => EMPTY,
            })
        },
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

const EMPTY: i8 = -1;

fn write(width: usize, height: usize, mut cell: impl FnMut(usize, usize) -> i8) -> String {
    let rows = (0..height).map(|row| spaced((0..width).map(|column| cell(row, column))));
    spaced([width, height]) + &String::from_iter(rows)
}

fn largest(cell: fn(usize, usize) -> i8) -> String {
    write(1000, 1000, cell)
}

/// Mostly leaves few ripe tomatoes and few gaps, so that ripening takes days and often ends.
fn refill(input: String, random: &mut Random) -> String {
    if random.chance(1, 4) {
        return input;
    }
    let mut scanner = Scanner::new(&input);
    let (width, height) = (scanner.read(), scanner.read());
    let sources = 1 + random.below(3);
    let ripe = Vec::from_iter((0..sources).map(|_| (random.below(height), random.below(width))));
    let gaps = random.range(0..=3) as u32;
    write(width, height, |row, column| match ripe.contains(&(row, column)) {
        true => RIPE,
        false if random.chance(gaps, 10) => EMPTY,
        false => UNRIPE,
    })
}

/// Lets one day pass at a time.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (width, height): (usize, usize) = (scanner.read(), scanner.read());
    let mut cells: Vec<i8> = scanner.list(width * height);
    let touch =
        |a: usize, b: usize| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1;
    let mut days = 0;
    while cells.contains(&UNRIPE) {
        let before = cells.clone();
        for (place, cell) in cells.iter_mut().enumerate().filter(|(_, cell)| **cell == UNRIPE) {
            *cell = i8::from((0..before.len()).any(|at| before[at] == RIPE && touch(at, place)));
        }
        if cells == before {
            return Some("-1\n".into());
        }
        days += 1;
    }
    Some(format!("{days}\n"))
}
