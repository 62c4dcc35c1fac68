//! Baekjoon 21610, wizard shark and the rain spell: the water in a grid after clouds move and rain.

use super::prelude::*;

/// The directions 1 to 8, clockwise from the left.
const DIRECTIONS: [(isize, isize); 8] =
    [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (side, moves): (usize, usize) = (scanner.read(), scanner.read());
    let mut water: Vec<Vec<usize>> = scanner.table(side, side);
    let mut clouds = vec![(side - 1, 0), (side - 1, 1), (side - 2, 0), (side - 2, 1)];
    let wrap = |place: usize, by: isize| (place as isize + by).rem_euclid(side as isize) as usize;

    for _ in 0..moves {
        let (direction, distance): (usize, isize) = (scanner.read(), scanner.read());
        let (down, right) = DIRECTIONS[direction - 1];
        let mut rained = vec![vec![false; side]; side];
        for (row, column) in &mut clouds {
            (*row, *column) = (wrap(*row, down * distance), wrap(*column, right * distance));
            water[*row][*column] += 1;
            rained[*row][*column] = true;
        }
        // All the rain must have fallen before any basket looks at its diagonals.
        for (row, column) in clouds.drain(..) {
            water[row][column] += wet_diagonals(&water, row, column);
        }
        for (row, line) in water.iter_mut().enumerate() {
            for (column, amount) in line.iter_mut().enumerate() {
                if *amount >= 2 && !rained[row][column] {
                    *amount -= 2;
                    clouds.push((row, column));
                }
            }
        }
    }
    format!("{}\n", water.iter().flatten().sum::<usize>())
}

/// Unlike the clouds, diagonals do not wrap around the grid.
fn wet_diagonals(water: &[Vec<usize>], row: usize, column: usize) -> usize {
    let (rows, columns) = ([row.wrapping_sub(1), row + 1], [column.wrapping_sub(1), column + 1]);
    let lines = rows.iter().filter_map(|&row| water.get(row));
    let amounts = lines.flat_map(|line| columns.iter().filter_map(move |&column| line.get(column)));
    amounts.filter(|&&amount| amount > 0).count()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "21610",
    title: ("마법사 상어와 비바라기", "wizard shark and the rain spell"),
    seconds: 1.0,
    megabytes: 1024,
    idea: (
        "단계를 순서대로 그대로 구현합니다. 구름의 이동은 나머지 연산으로 한 번에 처리하고, 비가 \
         내린 칸은 격자에 표시해 두어 새 구름을 만들 때 바로 확인합니다. 시간 O(MN²)입니다.",
        "Simulate the steps in order. A remainder moves a cloud in one go, and marking the cells \
         where it rained makes them quick to skip when new clouds form. It takes O(MN²) time.",
    ),
    format: "
        N M
        A[N][N]
        repeat M: d s

        2 ≤ N ≤ 50
        1 ≤ M ≤ 100
        0 ≤ A ≤ 100
        1 ≤ d ≤ 8
        1 ≤ s ≤ 50
    ",
    solve,
    examples: &[("3 1\n0 0 3\n0 1 0\n5 0 0\n3 1\n", "15\n")],
    // The rain itself wets the diagonals; no cloud is left; a move of many times round the grid.
    edges: &[
        "2 1\n0 0\n0 0\n1 1\n",
        "2 2\n0 0\n0 0\n1 1\n5 1\n",
        "3 2\n2 0 0\n0 0 1\n0 0 2\n2 50\n8 49\n",
    ],
    // The most clouds, for a search through their list, and the longest moves.
    worst_cases: &[|| {
        let moves = (0..100).map(|index| spaced([index * 3 % 8 + 1, 50 - index % 7]));
        spaced([50, 100]) + &spaced([100; 50]).repeat(50) + &String::from_iter(moves)
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Keeps the clouds as a grid, which it rotates one step at a time.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (side, moves): (usize, usize) = (scanner.read(), scanner.read());
    let cells = 0..side * side;
    let mut water: Vec<usize> = scanner.list(side * side);
    let mut cloudy = Vec::from_iter(cells.clone().map(|at| at / side + 2 >= side && at % side < 2));
    for command in scanner.table::<usize>(moves, 2) {
        for _ in 0..command[1] {
            match command[0] {
                2..=4 => cloudy.rotate_left(side),
                6..=8 => cloudy.rotate_right(side),
                _ => {}
            }
            match command[0] {
                1 | 2 | 8 => cloudy.chunks_mut(side).for_each(|row| row.rotate_left(1)),
                4..=6 => cloudy.chunks_mut(side).for_each(|row| row.rotate_right(1)),
                _ => {}
            }
        }
        let wet = Vec::from_iter(cells.clone().filter(|&at| cloudy[at] || water[at] > 0));
        for at in cells.clone() {
            let is_diagonal = |other: &&usize| {
                (at / side).abs_diff(*other / side) == 1 && (at % side).abs_diff(*other % side) == 1
            };
            (water[at], cloudy[at]) = match (water[at], cloudy[at]) {
                (amount, true) => (amount + 1 + wet.iter().filter(is_diagonal).count(), false),
                (amount @ 2.., false) => (amount - 2, true),
                unchanged => unchanged,
            };
        }
    }
    Some(format!("{}\n", water.iter().sum::<usize>()))
}
