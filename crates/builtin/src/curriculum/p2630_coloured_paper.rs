//! Baekjoon 2630, coloured paper: the white and blue squares left by quartering every mixed one.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let side = scanner.read();
    let paper = scanner.table(side, side);
    let mut pieces = [0, 0];
    cut(&paper, (0, 0), side, &mut pieces);
    one_per_line(pieces)
}

/// Adds the pieces of one square of the paper to the counts of their colours.
fn cut(paper: &[Vec<usize>], (top, left): (usize, usize), side: usize, pieces: &mut [u32; 2]) {
    let colour = paper[top][left];
    let mut cells = paper[top..top + side].iter().flat_map(|row| &row[left..left + side]);
    if cells.all(|&cell| cell == colour) {
        pieces[colour] += 1;
        return;
    }
    let half = side / 2;
    for corner in [(top, left), (top, left + half), (top + half, left), (top + half, left + half)] {
        cut(paper, corner, half, pieces);
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2630",
    title: ("색종이 만들기", "coloured paper"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "정사각형이 한 가지 색이면 그 색을 한 장으로 세고, 아니면 넷으로 나누어 각각을 재귀로 \
         처리합니다. 재귀의 깊이마다 모든 칸을 많아야 한 번 보므로 시간 O(N² log N)입니다.",
        "Count a square of one colour as a piece, and otherwise recurse into its four quarters. \
         Each depth looks at a cell at most once, so it takes O(N² log N) time.",
    ),
    format: "
        N
        G[N][N]

        N in {2, 4, 8, 16, 32, 64, 128}
        0 ≤ G ≤ 1
    ",
    solve,
    examples: &[("4\n0 0 1 1\n0 0 1 1\n1 0 0 0\n1 1 0 0\n", "3\n4\n")],
    steer: paint_squares,
    // Every paper of the smallest size.
    built_edges: || {
        (0..16).map(|cells| write(2, |row, column| cells >> (2 * row + column) & 1)).collect()
    },
    worst_cases: &[
        // The most pieces; one piece; a single odd cell, which is the last to be looked at.
        || write(128, |row, column| (row + column) % 2),
        || write(128, |_, _| 1),
        || write(128, |row, column| usize::from(row + column == 254)),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(side: usize, colour: impl Fn(usize, usize) -> usize) -> String {
    let rows = (0..side).map(|row| spaced((0..side).map(|column| colour(row, column))));
    format!("{side}\n{}", String::from_iter(rows))
}

/// Random cells give only tiny pieces, so a few squares of any size are painted over.
fn paint_squares(input: String, random: &mut Random) -> String {
    let mut scanner = Scanner::new(&input);
    let side: usize = scanner.read();
    let mut paper: Vec<Vec<usize>> = scanner.table(side, side);
    for _ in 0..random.below(side) {
        let size = side >> (1 + random.below(side.ilog2() as usize));
        let [top, left] = [(); 2].map(|()| random.below(side / size) * size);
        let colour = random.below(2);
        paper[top..top + size].iter_mut().for_each(|row| row[left..left + size].fill(colour));
    }
    write(side, |row, column| paper[row][column])
}

/// Counts the aligned squares of one colour. Each one that is larger than a cell replaces four.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let side = Some(scanner.read::<usize>()).filter(|&side| side <= 32)?;
    let paper: Vec<usize> = scanner.list(side * side);
    let mut pieces = [0, 0];
    for size in (0..=side.ilog2()).map(|power| 1 << power) {
        let mut blue_cells = vec![0; (side / size).pow(2)];
        for (cell, colour) in paper.iter().enumerate() {
            blue_cells[cell / side / size * (side / size) + cell % side / size] += colour;
        }
        for blue in blue_cells.into_iter().filter(|blue| blue % (size * size) == 0) {
            pieces[blue.min(1)] += if size == 1 { 1 } else { -3 };
        }
    }
    Some(one_per_line(pieces))
}
