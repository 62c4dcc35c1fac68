//! Programmers 77485, rotating borders: the least number that each turn of a rectangle's border moves.

use super::prelude::*;

fn solution(rows: usize, columns: usize, queries: &[[usize; 4]]) -> Vec<usize> {
    let mut matrix = Vec::from_iter(1..=rows * columns);
    let rotate = |&[top, left, bottom, right]: &[usize; 4]| {
        let index = |(row, column)| (row - 1) * columns + column - 1;
        let border = (left..right)
            .map(|column| (top, column))
            .chain((top..bottom).map(|row| (row, right)))
            .chain((left + 1..=right).rev().map(|column| (bottom, column)))
            .chain((top + 1..=bottom).rev().map(|row| (row, left)));
        let mut carried = matrix[index((top + 1, left))];
        let mut least = carried;
        for cell in border {
            std::mem::swap(&mut carried, &mut matrix[index(cell)]);
            least = least.min(carried);
        }
        least
    };
    queries.iter().map(rotate).collect()
}

type Arguments = (usize, usize, Vec<[usize; 4]>);

pub(super) const PROBLEM: Function<Arguments, Vec<usize>> = Function {
    facts: Facts {
        id: "programmers/77485",
        title: ("행렬 테두리 회전하기", "rotating borders"),
        parameters: &["rows", "columns", "queries"],
        bounds: "
            2 ≤ rows ≤ 100
            2 ≤ columns ≤ 100
            1 ≤ len(queries) ≤ 10,000
            1 ≤ queries[i][0] < queries[i][2] ≤ rows
            1 ≤ queries[i][1] < queries[i][3] ≤ columns
        ",
        has_efficiency_tests: false,
        idea: (
            "숫자 하나를 들고 테두리를 시계 방향으로 돌면서 각 칸의 숫자와 맞바꾸고, 그중 최솟값을 \
             기록합니다. 회전 한 번에 시간 O(rows + columns)입니다.",
            "Walk clockwise around the border with one number in hand, swap it with each cell's, \
             and note the least. Each turn takes O(rows + columns) time.",
        ),
        examples: &[
            ("solution(3, 3, [[2, 2, 3, 3], [1, 1, 2, 2]])", "[5, 1]"),
            ("solution(2, 2, [[1, 1, 2, 2]])", "[1]"),
            ("solution(4, 4, [[1, 2, 3, 4], [2, 3, 4, 4], [3, 1, 4, 2]])", "[2, 4, 9]"),
        ],
        edges: &[
            // Matrices that are not square.
            "solution(3, 2, [[2, 1, 3, 2]])",
            "solution(2, 3, [[1, 1, 2, 2], [1, 2, 2, 3]])",
            // The least number lies inside the last border, and does not move.
            "solution(3, 3, [[1, 1, 2, 2], [1, 1, 2, 2], [1, 1, 3, 3]])",
        ],
    },
    solve: |(rows, columns, queries)| solution(*rows, *columns, queries),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let (rows, columns, count) =
        (dice.length(2..=100), dice.length(2..=100), dice.length(1..=10_000));
    let query = |dice: &mut Dice| {
        let (top, left) = (1 + dice.below(rows - 1), 1 + dice.below(columns - 1));
        [top, left, top + 1 + dice.below(rows - top), left + 1 + dice.below(columns - left)]
    };
    (rows, columns, dice.many(count, query))
}

/// Follows where each number is.
#[cfg(test)]
fn oracle((rows, columns, queries): &Arguments) -> Option<Vec<usize>> {
    let mut cells: Vec<_> =
        (1..=*rows).flat_map(|row| (1..=*columns).map(move |column| (row, column))).collect();
    let rotate = |&[top, left, bottom, right]: &[usize; 4]| {
        let before = cells.clone();
        for (row, column) in &mut cells {
            if *row == top && (left..right).contains(column) {
                *column += 1;
            } else if *column == right && (top..bottom).contains(row) {
                *row += 1;
            } else if *row == bottom && (left + 1..=right).contains(column) {
                *column -= 1;
            } else if *column == left && (top + 1..=bottom).contains(row) {
                *row -= 1;
            }
        }
        (1..=cells.len()).find(|number| cells[number - 1] != before[number - 1])
    };
    queries.iter().map(rotate).collect()
}
