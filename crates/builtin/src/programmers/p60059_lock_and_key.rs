//! Programmers 60059, lock and key: whether a key, turned and moved, fills just the holes of a lock.

use std::iter::successors;

use super::prelude::*;

type Grid = Vec<Vec<usize>>;

fn solution(key: &Grid, lock: &Grid) -> bool {
    let shifts = 1 - key.len() as isize..lock.len() as isize;
    let fits = |key: &Grid, top: isize, left: isize| {
        lock.iter().zip(-top..).all(|(cells, row)| {
            cells
                .iter()
                .zip(-left..)
                .all(|(cell, column)| cell + at(key, row, column).unwrap_or(0) == 1)
        })
    };
    let opens =
        |key: Grid| shifts.clone().any(|top| shifts.clone().any(|left| fits(&key, top, left)));
    successors(Some(key.clone()), |key| Some(turned(key))).take(4).any(opens)
}

fn at(grid: &Grid, row: isize, column: isize) -> Option<usize> {
    grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
}

fn turned(grid: &Grid) -> Grid {
    (0..grid.len()).map(|column| grid.iter().rev().map(|cells| cells[column]).collect()).collect()
}

type Arguments = (Grid, Grid);

pub(super) const PROBLEM: Function<Arguments, bool> = Function {
    facts: Facts {
        id: "programmers/60059",
        title: ("자물쇠와 열쇠", "lock and key"),
        parameters: &["key", "lock"],
        bounds: "
            3 ≤ len(key) ≤ len(lock) ≤ 20
            len(key[i]) == len(key)
            len(lock[i]) == len(lock)
            key in {0, 1}
            lock in {0, 1}
        ",
        has_efficiency_tests: false,
        idea: (
            "열쇠의 네 방향마다 자물쇠와 한 칸이라도 겹치는 모든 위치를 시도합니다. 자물쇠의 모든 \
             칸에서 두 값의 합이 정확히 1이면 열립니다. 시간 O(N⁴)입니다.",
            "For each of the four turns of the key, try every place at which it overlaps the lock \
             by a cell or more. The lock opens if the two values add up to exactly 1 in each of \
             its cells. It takes O(N⁴) time.",
        ),
        examples: &[
            (
                "solution([[1, 1, 0], [0, 0, 0], [0, 0, 0]], [[1, 1, 1], [1, 1, 0], [1, 1, 0]])",
                "true",
            ),
            (
                "solution([[0, 0, 0], [0, 1, 0], [0, 0, 0]], [[0, 1, 1], [1, 1, 1], [1, 1, 0]])",
                "false",
            ),
            (
                "solution([[1, 0, 1], [0, 1, 0], [0, 0, 0]], [[0, 1, 0], [1, 0, 1], [1, 1, 1]])",
                "true",
            ),
            (
                "solution([[1, 1, 0], [0, 0, 0], [0, 0, 0]], [[1, 0, 1], [0, 0, 0], [1, 1, 1]])",
                "false",
            ),
            (
                "solution([[0, 0, 0], [0, 1, 0], [0, 0, 0]], [[1, 1, 1], [1, 1, 1], [1, 0, 1]])",
                "true",
            ),
        ],
        edges: &[
            // Only a corner of the key is on the lock.
            "solution([[1, 1, 1], [1, 1, 1], [1, 1, 1]], [[0, 1, 1], [1, 1, 1], [1, 1, 1]])",
            "solution([[1, 1, 1], [1, 1, 1], [1, 1, 1]], [[1, 1, 1], [1, 1, 1], [1, 1, 0]])",
            // The hole is filled, but bumps collide.
            "solution([[1, 1, 1], [1, 1, 1], [1, 1, 1]], [[1, 1, 1], [1, 0, 1], [1, 1, 1]])",
            // Only the mirror image would fit.
            "solution([[1, 1, 0], [0, 1, 1], [0, 0, 0]], [[1, 0, 0], [0, 0, 1], [1, 1, 1]])",
            // There is no hole to fill.
            "solution([[0, 0, 0], [0, 1, 0], [0, 0, 0]], [[1, 1, 1], [1, 1, 1], [1, 1, 1]])",
        ],
    },
    solve: |(key, lock)| solution(key, lock),
    promise,
    generate,
    worst_cases: &[
        || {
            let mut lock = vec![vec![1; 20]; 20];
            lock[19][19] = 0;
            (vec![vec![0; 20]; 20], lock)
        },
        || generate(&mut largest(1)),
    ],
    #[cfg(test)]
    oracle,
};

/// The statement does not say whether a key that lies wholly outside opens a lock without holes.
fn promise((key, lock): &Arguments) -> Result<(), Message> {
    let last = key.len() - 1;
    let corners = [key[0][0], key[0][last], key[last][0], key[last][last]];
    require(
        lock.iter().flatten().chain(&corners).any(|&cell| cell == 0),
        "자물쇠에 홈이 없으면 열쇠의 네 귀퉁이 중 하나는 홈이어야 합니다",
        "if the lock has no hole, a corner of the key must be one",
    )
}

/// The lock is an imprint of the key, often spoilt in one cell.
fn generate(dice: &mut Dice) -> Arguments {
    let side = dice.length(3..=20);
    let key_side = dice.length(3..=side);
    let mut key = dice.many(key_side, |dice| dice.many(key_side, |dice| dice.below(2)));
    let [top, left] = [(); 2].map(|()| dice.range(1 - key_side as i64..=side as i64 - 1) as isize);
    let imprint =
        |row| (-left..).take(side).map(|column| 1 - at(&key, row, column).unwrap_or(0)).collect();
    let mut lock: Grid = (-top..).take(side).map(imprint).collect();
    if dice.chance(2, 3) {
        lock[dice.below(side)][dice.below(side)] ^= 1;
    }
    for _ in 0..dice.below(4) {
        key = turned(&key);
    }
    (key, lock)
}

/// Turns the bumps as points, and compares those that land on the lock with its holes.
#[cfg(test)]
fn oracle((key, lock): &Arguments) -> Option<bool> {
    let points = |grid: &Grid, value: usize| -> Vec<(i64, i64)> {
        let cells = grid.iter().zip(0..).flat_map(|(cells, row)| {
            cells.iter().zip(0..).map(move |(&cell, column)| (cell, row, column))
        });
        cells.filter(|cell| cell.0 == value).map(|(_, row, column)| (row, column)).collect()
    };
    let (mut bumps, holes, side) = (points(key, 1), points(lock, 0), lock.len() as i64);
    let is_inside =
        |(row, column): &(i64, i64)| (0..side).contains(row) && (0..side).contains(column);
    (side <= 5).then(|| {
        (0..4).any(|_| {
            bumps.iter_mut().for_each(|bump| *bump = (bump.1, -bump.0));
            bumps.sort_unstable();
            let fits = |down, right| {
                bumps
                    .iter()
                    .map(|bump| (bump.0 + down, bump.1 + right))
                    .filter(is_inside)
                    .eq(holes.iter().copied())
            };
            (-side..2 * side).any(|down| (-side..2 * side).any(|right| fits(down, right)))
        })
    })
}
