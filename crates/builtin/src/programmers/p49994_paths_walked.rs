//! Programmers 49994, paths walked: how many different unit paths a walk within a square covers.

use std::collections::HashSet;

use super::prelude::*;

fn solution(directions: &str) -> usize {
    let (mut here, mut walked) = ((0_i32, 0_i32), HashSet::new());
    for direction in directions.chars() {
        let (x, y) = here;
        let next = match direction {
            'U' => (x, y + 1),
            'D' => (x, y - 1),
            'R' => (x + 1, y),
            _ => (x - 1, y),
        };
        if next.0.abs() <= 5 && next.1.abs() <= 5 {
            walked.insert((here.min(next), here.max(next)));
            here = next;
        }
    }
    walked.len()
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/49994",
        title: ("방문 길이", "paths walked"),
        parameters: &["dirs"],
        bounds: "
            1 ≤ len(dirs) ≤ 500
            dirs in [UDRL]
        ",
        has_efficiency_tests: false,
        idea: (
            "길 하나를 양 끝점의 쌍으로 나타내되, 어느 방향으로 걸어도 같도록 작은 점을 앞에 \
             둡니다. 경계 안에서 움직일 때만 집합에 넣고 그 크기를 답합니다. 시간 O(N)입니다.",
            "Name a path by its two ends, the smaller first, so that it is the same in both \
             directions. Add it to a set only when the move stays within the border, and return \
             the size of the set. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution("RULDRR")"#, "5"),
            (r#"solution("DDL")"#, "3"),
            (r#"solution("U")"#, "1"),
        ],
        edges: &[
            // The same path there and back.
            r#"solution("UD")"#,
            // A new path leads to an old point.
            r#"solution("URDL")"#,
            // Moves past each border are ignored.
            r#"solution("UUUUUUD")"#,
            r#"solution("DDDDDDR")"#,
            r#"solution("LLLLLLR")"#,
            r#"solution("RRRRRRU")"#,
        ],
    },
    solve: |(directions,)| solution(directions),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// Long strides reach the border.
fn generate(dice: &mut Dice) -> Arguments {
    let (length, stride, mut directions) =
        (dice.length(1..=500), *dice.pick(&[1, 2, 7, 12]), String::new());
    while directions.len() < length {
        directions += &dice.pick(&["U", "D", "R", "L"]).repeat(1 + dice.below(stride));
    }
    directions.truncate(length);
    (directions,)
}

/// Paints the middles of the paths on a grid of twice the scale.
#[cfg(test)]
fn oracle((directions,): &Arguments) -> Option<usize> {
    let (mut here, mut is_painted) = ([10_usize; 2], [[false; 21]; 21]);
    for direction in directions.chars() {
        let (way, before) = ("LRDU".find(direction)?, here);
        here[way / 2] = (here[way / 2] + way % 2 * 4).clamp(2, 22) - 2;
        is_painted[before[0].midpoint(here[0])][before[1].midpoint(here[1])] |= here != before;
    }
    Some(is_painted.as_flattened().iter().filter(|&&painted| painted).count())
}
