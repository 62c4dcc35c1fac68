//! Programmers 150365, maze escape commands: the alphabetically first walk of exactly k steps to the exit.

use super::prelude::*;

const MOVES: [(char, i64, i64); 4] = [('d', 1, 0), ('l', 0, -1), ('r', 0, 1), ('u', -1, 0)];

fn solution(n: i64, m: i64, mut x: i64, mut y: i64, r: i64, c: i64, k: i64) -> String {
    let mut route = String::new();
    for steps_left in (0..k).rev() {
        let can_finish = |&(_, row, column): &(char, i64, i64)| {
            let spare = steps_left - (row - r).abs() - (column - c).abs();
            (1..=n).contains(&row) && (1..=m).contains(&column) && spare >= 0 && spare % 2 == 0
        };
        let moves = MOVES.map(|(letter, down, right)| (letter, x + down, y + right));
        let Some((letter, row, column)) = moves.into_iter().find(can_finish) else {
            return "impossible".to_owned();
        };
        route.push(letter);
        (x, y) = (row, column);
    }
    route
}

type Arguments = (i64, i64, i64, i64, i64, i64, i64);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/150365",
        title: ("미로 탈출 명령어", "maze escape commands"),
        parameters: &["n", "m", "x", "y", "r", "c", "k"],
        bounds: "
            2 ≤ n ≤ 50
            2 ≤ m ≤ 50
            1 ≤ x ≤ n
            1 ≤ y ≤ m
            1 ≤ r ≤ n
            1 ≤ c ≤ m
            1 ≤ k ≤ 2,500
        ",
        has_efficiency_tests: false,
        idea: (
            "남은 이동 횟수에서 탈출 지점까지의 거리를 뺀 값이 0 이상의 짝수이면 탈출할 수 있습니다. \
             매번 d, l, r, u 중 이 조건을 지키는 첫 방향으로 움직입니다. 시간 O(k)입니다.",
            "The exit can be reached if the steps that are left exceed the distance by an even \
             number, or equal it. At each step take the first of d, l, r and u that keeps this \
             true. It takes O(k) time.",
        ),
        examples: &[
            ("solution(3, 3, 1, 3, 2, 2, 4)", r#""ddlu""#),
            ("solution(2, 3, 2, 1, 1, 3, 3)", r#""rru""#),
            ("solution(2, 2, 1, 1, 1, 2, 2)", r#""impossible""#),
        ],
        edges: &[
            // Too few steps, though the parity is right.
            "solution(3, 3, 1, 1, 3, 3, 2)",
            // Spare steps are spent in the lower left corner, not at the exit.
            "solution(2, 3, 1, 2, 1, 3, 7)",
            // The walk passes the exit before it ends there.
            "solution(2, 2, 1, 1, 2, 1, 3)",
        ],
    },
    solve: |&(n, m, x, y, r, c, k)| solution(n, m, x, y, r, c, k),
    promise,
    generate,
    worst_cases: &[|| (50, 50, 1, 1, 1, 49, 2500), || (50, 50, 1, 1, 50, 50, 2499)],
    #[cfg(test)]
    oracle,
};

fn promise(&(_, _, x, y, r, c, _): &Arguments) -> Result<(), Message> {
    require(
        (x, y) != (r, c),
        "출발 지점과 탈출 지점은 달라야 합니다",
        "the start must not be the exit",
    )
}

/// Most counts of steps have the right parity.
fn generate(dice: &mut Dice) -> Arguments {
    let (n, m) = (dice.length(2..=50) as i64, dice.length(2..=50) as i64);
    let start = dice.range(0..=n * m - 1);
    let exit = (start + dice.range(1..=n * m - 1)) % (n * m);
    let [(x, y), (r, c)] = [start, exit].map(|cell| (cell / m + 1, cell % m + 1));
    let spare = 2 * dice.length(0..=1250) as i64 + dice.pick(&[0, 0, 0, 0, -1, -2]);
    (n, m, x, y, r, c, ((x - r).abs() + (y - c).abs() + spare).clamp(1, 2500))
}

/// Keeps the first walk to every cell, step by step.
#[cfg(test)]
fn oracle(&(n, m, x, y, r, c, k): &Arguments) -> Option<String> {
    let mut walks = vec![((x, y), String::new())];
    for _ in 0..k {
        let onward = |((row, column), walk): &((i64, i64), String)| {
            MOVES.map(|(letter, down, right)| {
                ((row + down, column + right), format!("{walk}{letter}"))
            })
        };
        walks = walks.iter().flat_map(onward).collect();
        walks.retain(|((row, column), _)| (1..=n).contains(row) && (1..=m).contains(column));
        walks.sort();
        walks.dedup_by_key(|(cell, _)| *cell);
    }
    Some(
        walks
            .into_iter()
            .find(|(cell, _)| *cell == (r, c))
            .map_or("impossible".to_owned(), |(_, walk)| walk),
    )
}
