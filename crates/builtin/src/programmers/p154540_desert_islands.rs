//! Programmers 154540, desert islands: the food on each island of a map, in rising order.

use std::mem::take;

use super::prelude::*;

fn solution(maps: &[String]) -> Vec<i64> {
    let mut food: Vec<_> = maps.iter().map(|row| food_in(row)).collect();
    let (height, width) = (food.len(), food[0].len());
    let mut islands = Vec::new();
    for start in 0..height * width {
        let (mut stack, mut days) = (vec![(start / width, start % width)], 0);
        while let Some((row, column)) = stack.pop() {
            if food[row][column] > 0 {
                days += take(&mut food[row][column]);
                stack.extend(neighbours((row, column), (height, width)));
            }
        }
        islands.extend((days > 0).then_some(days));
    }
    islands.sort_unstable();
    if islands.is_empty() { vec![-1] } else { islands }
}

fn food_in(row: &str) -> Vec<i64> {
    row.chars().map(|cell| cell.to_digit(10).map_or(0, i64::from)).collect()
}

type Arguments = (Vec<String>,);

pub(super) const PROBLEM: Function<Arguments, Vec<i64>> = Function {
    facts: Facts {
        id: "programmers/154540",
        title: ("무인도 여행", "desert islands"),
        parameters: &["maps"],
        bounds: "
            3 ≤ len(maps) ≤ 100
            3 ≤ len(maps[i]) ≤ 100
            len(maps[i]) == len(maps[0])
            maps in [X1-9]
        ",
        has_efficiency_tests: false,
        idea: (
            "아직 방문하지 않은 땅마다 상하좌우로 이어진 칸을 스택으로 돌며 식량을 더합니다. 합을 \
             수의 크기 순으로 정렬하고, 섬이 없으면 [-1]을 돌려줍니다. 칸이 N개일 때 시간 O(N log \
             N)입니다.",
            "From each cell of land that is not yet visited, walk its island with a stack and add \
             up the food. Sort the sums as numbers, and return [-1] if there are none. It takes \
             O(N log N) time for N cells.",
        ),
        examples: &[
            (r#"solution(["23X", "XXX", "X12"])"#, "[3, 5]"),
            (r#"solution(["XXX", "X4X", "X3X"])"#, "[7]"),
            (r#"solution(["2X1X", "2XXX", "XX51"])"#, "[1, 4, 6]"),
        ],
        edges: &[
            r#"solution(["XXXX", "XXXX", "XXXX"])"#,
            // Corners do not join, and equal sums all count.
            r#"solution(["1X1", "X1X", "1X1"])"#,
            // As text, 10 sorts before 2.
            r#"solution(["91X", "XXX", "XX2"])"#,
            // The island turns up and to the left.
            r#"solution(["X1X1", "X1X1", "1111"])"#,
        ],
    },
    solve: |(maps,)| solution(maps),
    promise: no_promise,
    generate,
    worst_cases: &[
        || ((0..100).map(|row| ["1X", "X9"][row % 2].repeat(50)).collect(),),
        || (vec!["9".repeat(100); 100],),
    ],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let (height, width, sea) =
        (dice.length(3..=100), dice.length(3..=100), *dice.pick(&[3, 4, 5, 7]));
    let cell = |dice: &mut Dice| {
        if dice.chance(sea, 8) { "X".to_owned() } else { dice.number(1..=9).to_string() }
    };
    (dice.many(height, |dice| dice.many(width, cell).concat()),)
}

/// Merges lists of cells that touch.
#[cfg(test)]
fn oracle((maps,): &Arguments) -> Option<Vec<i64>> {
    let mut islands: Vec<Vec<(usize, usize, u8)>> = Vec::new();
    for (row, cells) in maps.iter().enumerate() {
        for (column, cell) in cells.bytes().enumerate().filter(|&(_, cell)| cell != b'X') {
            let touching = islands.extract_if(.., |island| {
                island.iter().any(|land| land.0.abs_diff(row) + land.1.abs_diff(column) == 1)
            });
            let merged = touching.flatten().chain([(row, column, cell - b'0')]).collect();
            islands.push(merged);
        }
    }
    let mut days: Vec<_> =
        islands.iter().map(|island| island.iter().map(|land| i64::from(land.2)).sum()).collect();
    days.sort_unstable();
    days.extend(islands.is_empty().then_some(-1));
    Some(days)
}
