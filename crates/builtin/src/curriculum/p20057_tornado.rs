//! Baekjoon 20057, wizard shark and the tornado: the sand that a tornado blows off a grid.

use super::prelude::*;

/// How far ahead of the emptied cell, how far to each side of it, and what percentage lands there.
const SCATTER: [(isize, isize, u64); 9] = [
    (2, 0, 5),
    (1, -1, 10),
    (1, 1, 10),
    (0, -1, 7),
    (0, 1, 7),
    (0, -2, 2),
    (0, 2, 2),
    (-1, -1, 1),
    (-1, 1, 1),
];

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let side: usize = scanner.read();
    let mut sand: Vec<Vec<u64>> = scanner.table(side, side);

    // The spiral goes left, down, right and up in turn, in legs of 1, 1, 2, 2, 3, 3, … cells.
    let directions = [(0, -1), (1, 0), (0, 1), (-1, 0)];
    let steps = (0..).flat_map(|leg| vec![directions[leg % 4]; leg / 2 + 1]);
    let (mut row, mut column) = (side / 2, side / 2);
    let mut lost = 0;
    for (down, right) in steps.take(side * side - 1) {
        (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        let whole = std::mem::take(&mut sand[row][column]);
        let mut drop = |ahead: isize, aside: isize, amount: u64| {
            let row = row.wrapping_add_signed(ahead * down + aside * right);
            let column = column.wrapping_add_signed(ahead * right + aside * down);
            if row < side && column < side {
                sand[row][column] += amount;
            } else {
                lost += amount;
            }
        };
        let mut rest = whole;
        for &(ahead, aside, percentage) in &SCATTER {
            let share = whole * percentage / 100;
            drop(ahead, aside, share);
            rest -= share;
        }
        drop(1, 0, rest);
    }
    format!("{lost}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "20057",
    title: ("마법사 상어와 토네이도", "wizard shark and the tornado"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "토네이도는 1, 1, 2, 2, 3, 3, …칸씩 가며 방향을 바꿉니다. 비율 표를 '앞으로 몇 칸, \
         옆으로 몇 칸'으로 적어 두면 네 방향에 표 하나를 쓸 수 있고, 소수점을 버리고 남은 모래는 \
         바로 앞 칸으로 갑니다. 시간 O(N²)입니다.",
        "The tornado turns after 1, 1, 2, 2, 3, 3, … cells. Writing the shares as so many cells \
         ahead and aside lets one table serve all four directions; what is left after rounding \
         down goes one cell ahead. It takes O(N²) time.",
    ),
    format: "
        N
        A[N][N]

        3 ≤ N ≤ 499
        N % 2 == 1
        0 ≤ A ≤ 1,000
    ",
    promise: |input| {
        let side: usize = Scanner::new(input).read();
        require(
            input.split_whitespace().nth(1 + side * side / 2) == Some("0"),
            "가운데 칸의 모래는 0이어야 합니다",
            "the middle cell must have no sand",
        )
    },
    solve,
    examples: &[("3\n100 0 0\n0 0 0\n0 0 0\n", "90\n")],
    generate: Some(|random, size| {
        let side = 2 * count(random, size, 1..=249) + 1;
        let (most, filled) = (*random.pick(&[15, 100, 1000]), random.range(1..=4) as u32);
        write(side, |_| if random.chance(filled, 4) { random.range(0..=most) } else { 0 })
    }),
    // Sand in a single cell, or in none.
    built_edges: || (0..9).map(|only| write(3, |cell| 999 * i64::from(cell == only))).collect(),
    worst_cases: &[|| write(499, |_| 1000)],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// The middle cell is left empty.
fn write(side: usize, mut sand: impl FnMut(usize) -> i64) -> String {
    let area = side * side;
    let cells = Vec::from_iter((0..area).map(|cell| if cell == area / 2 { 0 } else { sand(cell) }));
    spaced([side]) + &String::from_iter(cells.chunks(side).map(spaced))
}

/// Always goes left, and turns the whole field when the cell below is new. The field has a margin,
/// where the lost sand is counted at the end.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    const SHARES: [[u64; 5]; 5] =
        [[0, 0, 2, 0, 0], [0, 10, 7, 1, 0], [5, 0, 0, 0, 0], [0, 10, 7, 1, 0], [0, 0, 2, 0, 0]];
    let mut scanner = Scanner::new(input);
    let side: usize = scanner.read();
    let wide = side + 4;
    let is_inside = |at: &usize| [at / wide, at % wide].iter().all(|k| (2..side + 2).contains(k));
    // The sand in each cell, and whether the tornado has been there.
    let mut field = vec![(0_u64, false); wide * wide];
    (0..wide * wide).filter(is_inside).for_each(|at| field[at].0 = scanner.read());
    let mut at = wide * wide / 2;
    while is_inside(&(at - 1)) {
        field[at].1 = true;
        at -= 1;
        let whole = field[at].0;
        for (index, share) in SHARES.as_flattened().iter().enumerate() {
            field[at + index / 5 * wide + index % 5 - 2 * wide - 2].0 += whole * share / 100;
            field[at].0 -= whole * share / 100;
        }
        field[at - 1].0 += std::mem::take(&mut field[at].0);
        if !field[at + wide].1 {
            let turned = |at: usize| at % wide * wide + wide - 1 - at / wide;
            let before = field.clone();
            (0..wide * wide).for_each(|at| field[turned(at)] = before[at]);
            at = turned(at);
        }
    }
    let margin = (0..wide * wide).filter(|at| !is_inside(at));
    Some(format!("{}\n", margin.map(|at| field[at].0).sum::<u64>()))
}
