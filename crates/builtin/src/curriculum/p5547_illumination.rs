//! Baekjoon 5547, illumination: how many walls of buildings on a hexagonal map face the outside.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (width, height): (usize, usize) = (scanner.read(), scanner.read());
    // A rim of empty cells joins up all of the outside.
    let mut is_building = vec![vec![false; width + 2]; height + 2];
    for row in &mut is_building[1..=height] {
        row[1..=width].fill_with(|| scanner.word() == "1");
    }
    let mut seen = vec![vec![false; width + 2]; height + 2];
    seen[0][0] = true;
    let mut stack = vec![(0, 0)];
    let mut walls = 0;
    while let Some(cell) = stack.pop() {
        for (row, column) in around(cell) {
            if row > height + 1 || column > width + 1 || seen[row][column] {
                continue;
            }
            if is_building[row][column] {
                walls += 1;
            } else {
                seen[row][column] = true;
                stack.push((row, column));
            }
        }
    }
    format!("{walls}\n")
}

/// The six neighbours. A step off the top or the left wraps round to a number beyond the map.
fn around((row, column): (usize, usize)) -> [(usize, usize); 6] {
    let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    // Odd rows stand half a cell further to the right.
    let slanted = if row % 2 == 1 { column + 1 } else { left };
    [
        (row, left),
        (row, column + 1),
        (above, column),
        (above, slanted),
        (row + 1, column),
        (row + 1, slanted),
    ]
}

pub(super) const PROBLEM: Definition = Definition {
    id: "5547",
    title: ("일루미네이션", "illumination"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "지도 둘레에 빈칸을 한 겹 두르고 바깥에서부터 빈칸만 탐색하면, 건물에 부딪힌 횟수가 곧 \
         밖에서 보이는 벽의 수입니다. 이웃한 여섯 칸은 행 번호의 홀짝에 따라 다릅니다. 시간 \
         O(WH)입니다.",
        "Put a rim of empty cells around the map, and search the empty cells from there: each bump \
         into a building is a wall that faces the outside. The six neighbours differ between odd \
         and even rows. It takes O(WH) time.",
    ),
    format: "
        W H
        G[H][W]

        1 ≤ W, H ≤ 100
        0 ≤ G ≤ 1
        count(G == 1) ≥ 1
    ",
    solve,
    examples: &[("3 3\n1 1 0\n1 0 1\n1 1 0\n", "18\n")],
    steer: build_densely,
    edges: &[
        "1 1\n1\n",
        // Cells that touch on the slant, and cells that do not.
        "2 2\n1 0\n0 1\n",
        "2 2\n0 1\n1 0\n",
        // A yard in an odd row; a yard with a way out; a yard with a building in it.
        "3 4\n0 0 0\n0 1 1\n1 0 1\n0 1 1\n",
        "3 3\n0 1 1\n1 0 1\n0 1 1\n",
        "5 5\n0 1 1 1 0\n1 0 0 1 0\n1 0 1 0 1\n1 0 0 1 0\n0 1 1 1 0\n",
    ],
    worst_cases: &[
        // Nearly all is outside, for a recursion that goes too deep; one yard of nearly every cell.
        || write(100, 100, |row, column| (row, column) == (50, 50)),
        || write(100, 100, |row, column| row % 99 == 0 || column % 99 == 0),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(width: usize, height: usize, mut is_building: impl FnMut(usize, usize) -> bool) -> String {
    let row = |row| spaced((0..width).map(|column| u8::from(is_building(row, column))));
    spaced([width, height]) + &String::from_iter((0..height).map(row))
}

/// Half of the maps get so many buildings that they enclose yards.
fn build_densely(input: String, random: &mut Random) -> String {
    if random.chance(1, 2) {
        return input;
    }
    let mut scanner = Scanner::new(&input);
    let (width, height) = (scanner.read(), scanner.read());
    let certain = (random.below(height), random.below(width));
    write(width, height, |row, column| (row, column) == certain || random.chance(2, 3))
}

/// Wears the open yards away from their rims, and counts the sides of what is left.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    // Measured in half cells, all rows have the same neighbours.
    const STEPS: [(i32, i32); 6] = [(0, -2), (0, 2), (-1, -1), (-1, 1), (1, -1), (1, 1)];
    let mut solid = std::collections::BTreeMap::new();
    for (y, line) in (1..).zip(input.lines().skip(1)) {
        solid.extend((0..).zip(line.split(' ')).map(|(x, cell)| ((y, 2 * x + y % 2), cell)));
    }
    loop {
        let before = solid.clone();
        let open_sides = |&(y, x): &(i32, i32)| {
            STEPS.iter().filter(|step| !before.contains_key(&(y + step.0, x + step.1))).count()
        };
        solid.retain(|place, cell| *cell == "1" || open_sides(place) == 0);
        if solid == before {
            return Some(format!("{}\n", solid.keys().map(open_sides).sum::<usize>()));
        }
    }
}
