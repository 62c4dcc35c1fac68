//! Programmers 84021, puzzle pieces: how many cells can be filled with pieces that fit their holes exactly.

use std::collections::BTreeSet;

use super::prelude::*;

type Grid = Vec<Vec<i64>>;
type Shape = Vec<(usize, usize)>;

/// The connected groups of the cells that hold `value`.
fn regions(grid: &Grid, value: i64) -> Vec<Shape> {
    let side = grid.len();
    let cells = (0..side * side).map(|place| (place / side, place % side));
    let mut left: BTreeSet<_> = cells.filter(|&(row, column)| grid[row][column] == value).collect();
    let mut regions = Vec::new();
    while let Some(first) = left.pop_first() {
        let (mut region, mut stack) = (Vec::new(), vec![first]);
        while let Some(cell) = stack.pop() {
            region.push(cell);
            stack.extend(neighbours(cell, (side, side)).filter(|next| left.remove(next)));
        }
        regions.push(region);
    }
    regions
}

/// The shape after a quarter turn, moved into the corner and sorted.
fn turned(shape: &Shape) -> Shape {
    let (bottom, left) = shape
        .iter()
        .fold((0, usize::MAX), |(bottom, left), cell| (cell.0.max(bottom), cell.1.min(left)));
    let mut cells: Shape =
        shape.iter().map(|(row, column)| (column - left, bottom - row)).collect();
    cells.sort_unstable();
    cells
}

fn least_turn(shape: &Shape) -> Shape {
    let first = turned(shape);
    let second = turned(&first);
    let third = turned(&second);
    turned(&third).min(third).min(second).min(first)
}

fn solution(board: &Grid, table: &Grid) -> usize {
    let mut pieces: Vec<_> = regions(table, 1).iter().map(least_turn).collect();
    let fill = |hole: Shape| {
        pieces.iter().position(|piece| *piece == hole).map(|place| pieces.swap_remove(place).len())
    };
    regions(board, 0).iter().map(least_turn).filter_map(fill).sum()
}

type Arguments = (Grid, Grid);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/84021",
        title: ("퍼즐 조각 채우기", "puzzle pieces"),
        parameters: &["game_board", "table"],
        bounds: "
            3 ≤ len(game_board) ≤ 50
            len(game_board[i]) == len(game_board)
            len(table) == len(game_board)
            len(table[i]) == len(table)
            game_board in {0, 1}
            table in {0, 1}
        ",
        has_efficiency_tests: false,
        idea: (
            "빈칸과 조각을 연결된 덩어리로 나누고, 네 방향으로 돌린 모양 중 가장 작은 것을 대표로 삼습니다. \
             빈칸마다 대표가 같은 조각을 하나씩 씁니다. 덩어리가 K개일 때 시간 O(N² log N + K²)입니다.",
            "Split the holes and the pieces into connected groups, and name each by the least of its four \
             turns. Each hole uses up one piece of the same name. It takes O(N² log N + K²) time for K groups.",
        ),
        examples: &[
            ("solution([[0, 0, 1], [0, 1, 1], [1, 1, 0]], [[1, 0, 0], [0, 0, 1], [0, 1, 1]])", "4"),
            ("solution([[0, 0, 1], [1, 1, 1], [1, 1, 1]], [[0, 0, 0], [0, 1, 1], [0, 0, 0]])", "2"),
            ("solution([[0, 0, 0], [1, 1, 1], [1, 1, 0]], [[0, 0, 0], [0, 0, 0], [1, 1, 1]])", "3"),
        ],
        edges: &[
            // A mirror image does not fit.
            "solution([[0, 0, 1], [1, 0, 0], [1, 1, 1]], [[0, 1, 1], [1, 1, 0], [0, 0, 0]])",
            // One piece for two holes, and two pieces for one.
            "solution([[0, 1, 0], [1, 1, 1], [1, 1, 1]], [[0, 0, 0], [0, 1, 0], [0, 0, 0]])",
            "solution([[1, 1, 1], [1, 0, 1], [1, 1, 1]], [[1, 0, 1], [0, 0, 0], [0, 0, 0]])",
            // Another piece lies within a piece's rectangle.
            "solution([[0, 0, 0], [0, 1, 1], [0, 1, 1]], [[1, 1, 1], [1, 0, 0], [1, 0, 1]])",
        ],
    },
    solve: |(board, table)| solution(board, table),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1)), || (chessboard(), chessboard())],
    #[cfg(test)]
    oracle,
};

fn chessboard() -> Grid {
    (0..50).map(|row| (0..50).map(|column| (row + column) % 2).collect()).collect()
}

fn promise((board, table): &Arguments) -> Result<(), Message> {
    let both = [regions(board, 0), regions(table, 1)];
    require(
        both.iter().all(|shapes| !shapes.is_empty()),
        "빈칸과 조각이 하나 이상씩 있어야 합니다",
        "there must be a hole and a piece",
    )?;
    require(
        both.iter().flatten().all(|shape| shape.len() <= 6),
        "빈칸과 조각은 여섯 칸까지만 이어질 수 있습니다",
        "a hole or a piece may have at most six cells",
    )
}

/// Both grids draw on the same few shapes.
fn generate(dice: &mut Dice) -> Arguments {
    let side = dice.length(3..=50);
    let shapes = dice.many(side - 2, |dice| {
        let mut shape = vec![(dice.below(3), dice.below(3))];
        for _ in 0..dice.below(6) {
            let around = shape.iter().flat_map(|&cell| neighbours(cell, (side, side)));
            let free: Shape = around.filter(|cell| !shape.contains(cell)).collect();
            shape.push(*dice.pick(&free));
        }
        shape
    });
    (scatter(dice, &shapes, side, 0), scatter(dice, &shapes, side, 1))
}

/// Draws shapes with `value`, turned and at times mirrored, where they touch no other.
fn scatter(dice: &mut Dice, shapes: &[Shape], side: usize, value: i64) -> Grid {
    let mut grid = vec![vec![1 - value; side]; side];
    for _ in 0..side * side {
        let mut shape = dice.pick(shapes).clone();
        if dice.chance(1, 4) {
            shape.iter_mut().for_each(|cell| *cell = (cell.1, cell.0));
        }
        shape = (0..=dice.below(4)).fold(shape, |shape, _| turned(&shape));
        let (bottom, right) = shape
            .iter()
            .fold((0, 0), |(bottom, right), cell| (cell.0.max(bottom), cell.1.max(right)));
        let (top, left) = (dice.below(side - bottom), dice.below(side - right));
        let cells = shape.iter().map(|(row, column)| (top + row, left + column));
        let mut near = cells.clone().flat_map(|cell| neighbours(cell, (side, side)));
        if near.all(|(row, column)| grid[row][column] != value) {
            cells.for_each(|(row, column)| grid[row][column] = value);
        }
    }
    grid
}

/// Turns the whole table four times, and slides its pieces onto the holes.
#[cfg(test)]
fn oracle((board, table): &Arguments) -> Option<usize> {
    let (side, mut table, mut holes, mut filled) =
        (board.len(), table.clone(), regions(board, 0), 0);
    for _ in 0..4 {
        for piece in regions(&table, 1) {
            // A region starts with its least cell.
            let fits = |hole: &Shape| {
                let slid = |cell: &(usize, usize)| {
                    (cell.0 + hole[0].0 - piece[0].0, (cell.1 + hole[0].1).wrapping_sub(piece[0].1))
                };
                hole.len() == piece.len() && piece.iter().all(|cell| hole.contains(&slid(cell)))
            };
            if let Some(place) = holes.iter().position(fits) {
                filled += holes.remove(place).len();
                piece.iter().for_each(|&(row, column)| table[row][column] = 0);
            }
        }
        table =
            (0..side).map(|column| table.iter().rev().map(|row| row[column]).collect()).collect();
    }
    Some(filled)
}
