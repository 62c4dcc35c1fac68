//! Programmers 68645, triangle spiral: the rows of a triangle that is numbered in a spiral.

use super::prelude::*;

fn solution(side: usize) -> Vec<usize> {
    let mut rows: Vec<_> = (1..=side).map(|length| vec![0; length]).collect();
    let (mut row, mut column) = (0, 0);
    let legs = (0..side).flat_map(|leg| std::iter::repeat_n(leg % 3, side - leg));
    for (number, direction) in (1..).zip(legs) {
        (row, column) = match direction {
            0 => (row + 1, column),
            1 => (row, column + 1),
            _ => (row - 1, column - 1),
        };
        rows[row - 1][column] = number;
    }
    rows.concat()
}

type Arguments = (usize,);

pub(super) const PROBLEM: Function<Arguments, Vec<usize>> = Function {
    facts: Facts {
        id: "programmers/68645",
        title: ("삼각 달팽이", "triangle spiral"),
        parameters: &["n"],
        bounds: "
            1 ≤ n ≤ 1,000
        ",
        has_efficiency_tests: false,
        idea: (
            "삼각형을 왼쪽으로 붙여 놓으면 아래, 오른쪽, 왼쪽 위의 세 방향이 되풀이됩니다. \
             n칸에서 시작해 방향을 바꿀 때마다 한 칸씩 덜 가며 채웁니다. 시간 O(N²)입니다.",
            "With the rows aligned on the left, the spiral goes down, right and up to the left in \
             turn. The first leg has n cells, and each later one has one fewer. It takes O(N²) \
             time.",
        ),
        examples: &[
            ("solution(3)", "[1, 2, 6, 3, 4, 5]"),
            ("solution(2)", "[1, 2, 3]"),
            (
                "solution(7)",
                "[1, 2, 18, 3, 19, 17, 4, 20, 27, 16, 5, 21, 28, 26, 15, 6, 22, 23, 24, 25, 14, 7, 8, 9, 10, 11, 12, 13]",
            ),
        ],
        edges: &[
            // The spiral never turns.
            "solution(1)",
            // The spiral ends in each of the three directions.
            "solution(8)",
            "solution(9)",
            "solution(10)",
            // Many rings, around one cell and around none.
            "solution(31)",
            "solution(30)",
        ],
    },
    solve: |&(side,)| solution(side),
    promise: no_promise,
    generate,
    worst_cases: &[|| (1_000,)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    (dice.length(1..=1_000),)
}

/// Finds each number from its ring and its place on that ring.
#[cfg(test)]
fn oracle(&(side,): &Arguments) -> Option<Vec<usize>> {
    fn number(side: usize, row: usize, column: usize) -> usize {
        match column {
            0 => row + 1,
            _ if row == side - 1 => side + column,
            _ if row == column => 3 * side - 2 - row,
            _ => 3 * side - 3 + number(side - 3, row - 2, column - 1),
        }
    }
    Some((0..side).flat_map(|row| (0..=row).map(move |column| number(side, row, column))).collect())
}
