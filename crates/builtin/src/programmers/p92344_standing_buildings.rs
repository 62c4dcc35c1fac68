//! Programmers 92344, standing buildings: how many are left after attacks and repairs on rectangles.

use super::prelude::*;

fn solution(board: &[Vec<i64>], skill: &[[usize; 6]]) -> usize {
    let width = board[0].len();
    let mut corners = vec![vec![0; width + 1]; board.len() + 1];
    for &[kind, top, left, bottom, right, degree] in skill {
        let change = if kind == 1 { -(degree as i64) } else { degree as i64 };
        corners[top][left] += change;
        corners[top][right + 1] -= change;
        corners[bottom + 1][left] -= change;
        corners[bottom + 1][right + 1] += change;
    }
    let (mut changes, mut standing) = (vec![0; width], 0);
    for (row, corners) in board.iter().zip(corners) {
        let mut from_left = 0;
        for ((durability, corner), change) in row.iter().zip(corners).zip(&mut changes) {
            from_left += corner;
            *change += from_left;
            standing += usize::from(durability + *change > 0);
        }
    }
    standing
}

type Arguments = (Vec<Vec<i64>>, Vec<[usize; 6]>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/92344",
        title: ("파괴되지 않은 건물", "standing buildings"),
        parameters: &["board", "skill"],
        bounds: "
            1 ≤ len(board) ≤ 1,000
            1 ≤ len(board[i]) ≤ 1,000
            len(board[i]) == len(board[0])
            1 ≤ board ≤ 1,000
            1 ≤ len(skill) ≤ 250,000
            skill[i][0] in {1, 2}
            0 ≤ skill[i][1] ≤ skill[i][3] < len(board)
            0 ≤ skill[i][2] ≤ skill[i][4] < len(board[0])
            1 ≤ skill[i][5] ≤ 500
        ",
        has_efficiency_tests: true,
        idea: (
            "스킬마다 직사각형의 네 모서리에만 변화량을 적습니다. 가로와 세로로 누적합을 구하면 각 칸의 전체 \
             변화량이 나옵니다. 스킬이 K개일 때 시간 O(K + NM)입니다.",
            "Note each skill at the four corners of its rectangle only. Prefix sums along the rows and the \
             columns then give each cell's total change. It takes O(K + NM) time for K skills.",
        ),
        examples: &[
            ("solution([[2, 7], [3, 9]], [[1, 0, 0, 1, 1, 5], [2, 1, 0, 1, 0, 4]])", "3"),
            ("solution([[4]], [[1, 0, 0, 0, 0, 6]])", "0"),
            ("solution([[1, 1, 1], [1, 1, 1], [1, 8, 1]], [[1, 1, 1, 2, 2, 3]])", "6"),
        ],
        edges: &[
            // A durability of exactly zero.
            "solution([[2, 3]], [[1, 0, 0, 0, 1, 2]])",
            // Durability keeps falling below zero.
            "solution([[1]], [[1, 0, 0, 0, 0, 5], [2, 0, 0, 0, 0, 2]])",
            // A destroyed building is repaired.
            "solution([[1], [1]], [[1, 0, 0, 1, 0, 1], [2, 1, 0, 1, 0, 1]])",
            // The cell past the far corner is untouched.
            "solution([[1, 1], [1, 1]], [[2, 0, 0, 0, 0, 3]])",
        ],
    },
    solve: |(board, skill)| solution(board, skill),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let (height, width, skills) =
        (dice.length(1..=1_000), dice.length(1..=1_000), dice.length(1..=250_000));
    let skill = |dice: &mut Dice| {
        let [[top, bottom], [left, right]] = [height, width].map(|side| {
            let (one, other) = (dice.below(side), dice.below(side));
            [one.min(other), one.max(other)]
        });
        [1 + dice.below(2), top, left, bottom, right, dice.number(1..=500) as usize]
    };
    (dice.many(height, |dice| dice.numbers(width, 1..=1_000)), dice.many(skills, skill))
}

/// Applies each skill cell by cell.
#[cfg(test)]
fn oracle((board, skill): &Arguments) -> Option<usize> {
    let mut board = board.clone();
    for &[kind, top, left, bottom, right, degree] in skill {
        for cell in board[top..=bottom].iter_mut().flat_map(|row| &mut row[left..=right]) {
            *cell += [-1, 1][kind - 1] * degree as i64;
        }
    }
    Some(board.iter().flatten().filter(|&&durability| durability >= 1).count())
}
