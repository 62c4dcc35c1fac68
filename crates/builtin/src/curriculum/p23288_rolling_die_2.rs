//! Baekjoon 23288, rolling a die 2: the score of a die that steers by the numbers under it.

use std::cmp::Ordering;

use super::prelude::*;

/// East, south, west and north, so that the next direction is a turn clockwise.
const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (height, width, moves): (usize, usize, usize) =
        (scanner.read(), scanner.read(), scanner.read());
    let map: Vec<Vec<usize>> = scanner.table(height, width);
    let step = |(row, column): (usize, usize), direction: usize| {
        let row = row.checked_add_signed(STEPS[direction].0)?;
        let column = column.checked_add_signed(STEPS[direction].1)?;
        (row < height && column < width).then_some((row, column))
    };

    // Opposite faces add up to 7, so three faces tell them all.
    let (mut top, mut east, mut south) = (1, 3, 5);
    let (mut cell, mut direction, mut score) = ((0, 0), 0, 0);
    for _ in 0..moves {
        if step(cell, direction).is_none() {
            direction = (direction + 2) % 4;
        }
        cell = step(cell, direction).expect("the map is at least 2 by 2");
        (top, east, south) = match direction {
            0 => (7 - east, top, south),
            1 => (7 - south, east, top),
            2 => (east, 7 - top, south),
            _ => (south, east, 7 - top),
        };
        let number = map[cell.0][cell.1];
        score += number * region_size(&map, cell);
        direction = match (7 - top).cmp(&number) {
            Ordering::Greater => (direction + 1) % 4,
            Ordering::Less => (direction + 3) % 4,
            Ordering::Equal => direction,
        };
    }
    format!("{score}\n")
}

/// How many cells are joined to `start` through its own number.
fn region_size(map: &[Vec<usize>], start: (usize, usize)) -> usize {
    let (height, width) = (map.len(), map[0].len());
    let mut seen = vec![vec![false; width]; height];
    seen[start.0][start.1] = true;
    let (mut stack, mut size) = (vec![start], 0);
    while let Some(cell) = stack.pop() {
        size += 1;
        for (row, column) in neighbours(cell, (height, width)) {
            if map[row][column] == map[start.0][start.1] && !seen[row][column] {
                seen[row][column] = true;
                stack.push((row, column));
            }
        }
    }
    size
}

pub(super) const PROBLEM: Definition = Definition {
    id: "23288",
    title: ("주사위 굴리기 2", "rolling a die 2"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 1024,
    idea: (
        "마주 보는 면의 합이 7이므로 윗면, 동쪽 면, 남쪽 면만 기억하면 주사위를 굴릴 수 있습니다. \
         도착한 칸의 점수는 같은 수로 이어진 칸을 탐색으로 세어 구합니다. 시간 O(KNM)입니다.",
        "Opposite faces add up to 7, so the top, east and south faces are enough to roll the die. \
         Score each cell by a search that counts the joined cells with its number. It takes \
         O(KNM) time.",
    ),
    format: "
        N M K
        G[N][M]

        2 ≤ N, M ≤ 20
        1 ≤ K ≤ 1,000
        1 ≤ G ≤ 9
    ",
    solve,
    examples: &[("2 3 3\n1 3 7\n1 7 7\n", "45\n")],
    // The die runs into the east side at once; it turns towards the north side.
    edges: &["2 2 2\n1 3\n2 4\n", "2 2 2\n1 9\n2 4\n"],
    // One region, for the longest searches and the highest score.
    worst_cases: &[|| format!("20 20 1000\n{}", spaced([9; 20]).repeat(20))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Keeps the faces around the die by compass direction, and labels the regions in advance.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (height, width, moves): (isize, isize, usize) =
        (scanner.read(), scanner.read(), scanner.read());
    let cells = Some(height * width).filter(|&cells| cells <= 40)? as usize;
    let map: Vec<usize> = scanner.list(cells);
    let mut labels = Vec::from_iter(0..cells);
    for a in 0..cells {
        let right = Some(a + 1).filter(|b| b % width as usize != 0);
        for b in right.into_iter().chain([a + width as usize]) {
            if map.get(b) == Some(&map[a]) {
                let (old, new) = (labels[a], labels[b]);
                labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
            }
        }
    }
    let (mut top, mut bottom, mut sides) = (1, 6, [3, 5, 4, 2]);
    let (mut y, mut x, mut dy, mut dx, mut score) = (0, 0, 0, 1, 0);
    for _ in 0..moves {
        if !(0..height).contains(&(y + dy)) || !(0..width).contains(&(x + dx)) {
            (dy, dx) = (-dy, -dx);
        }
        (y, x) = (y + dy, x + dx);
        let ahead = STEPS.iter().position(|&step| step == (dy, dx))?;
        (sides[ahead], bottom, sides[ahead ^ 2], top) =
            (top, sides[ahead], bottom, sides[ahead ^ 2]);
        let here = (y * width + x) as usize;
        score += map[here] * labels.iter().filter(|&&label| label == labels[here]).count();
        if bottom != map[here] {
            (dy, dx) = if bottom > map[here] { (dx, -dy) } else { (-dx, dy) };
        }
    }
    Some(format!("{score}\n"))
}
