//! Programmers 17681, secret map: the walls of two maps, whose rows are binary numbers, laid over each other.

use super::prelude::*;

fn solution(side: usize, first: &[i64], second: &[i64]) -> Vec<String> {
    let draw = |walls: i64| format!("{walls:0side$b}").replace('1', "#").replace('0', " ");
    first.iter().zip(second).map(|(one, other)| draw(one | other)).collect()
}

type Arguments = (usize, Vec<i64>, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, Vec<String>> = Function {
    facts: Facts {
        id: "programmers/17681",
        title: ("비밀지도", "secret map"),
        parameters: &["n", "arr1", "arr2"],
        bounds: "
            1 ≤ n ≤ 16
            len(arr1) == n
            len(arr2) == n
            0 ≤ arr1 < 2^n
            0 ≤ arr2 < 2^n
        ",
        has_efficiency_tests: false,
        idea: (
            "같은 줄의 두 수를 비트 OR로 합치고, 앞을 0으로 채워 n자리 이진수로 씁니다. 1은 벽으로, \
             0은 공백으로 바꿉니다. 시간 O(N²)입니다.",
            "Join the two numbers of a row by a bitwise OR, and write the result in binary with leading zeros \
             to n digits. Each 1 becomes a wall and each 0 a space. It takes O(N²) time.",
        ),
        examples: &[
            ("solution(3, [4, 6, 1], [1, 2, 6])", "[\"# #\", \"## \", \"###\"]"),
            ("solution(2, [2, 1], [0, 2])", "[\"# \", \"##\"]"),
            ("solution(1, [1], [0])", "[\"#\"]"),
        ],
        edges: &[
            // No walls at all.
            "solution(1, [0], [0])",
            "solution(2, [0, 0], [0, 0])",
            // Rows that start with spaces.
            "solution(3, [1, 0, 2], [0, 1, 1])",
            // Both maps have the wall.
            "solution(1, [1], [1])",
        ],
    },
    solve: |(side, first, second)| solution(*side, first, second),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1)), || (16, vec![65_535; 16], vec![65_535; 16])],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let side = dice.length(1..=16);
    let full = (1 << side) - 1;
    (side, dice.numbers(side, 0..=full), dice.numbers(side, 0..=full))
}

/// Looks at each cell of both maps.
#[cfg(test)]
fn oracle((side, first, second): &Arguments) -> Option<Vec<String>> {
    let cell = |row: usize, bit: usize| {
        if [first, second].iter().any(|map| map[row] >> bit & 1 == 1) { '#' } else { ' ' }
    };
    Some((0..*side).map(|row| (0..*side).rev().map(|bit| cell(row, bit)).collect()).collect())
}
