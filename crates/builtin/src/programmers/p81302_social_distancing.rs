//! Programmers 81302, social distancing: in which waiting rooms everybody sits far enough apart.

use super::prelude::*;

const SIDE: usize = 5;

fn solution(places: &[Vec<String>]) -> Vec<usize> {
    places.iter().map(|room| usize::from(is_safe(room))).collect()
}

fn is_safe(room: &[String]) -> bool {
    let at = |(row, column): (usize, usize)| room[row].as_bytes()[column];
    cells().filter(|&cell| at(cell) != b'X').all(|cell| {
        neighbours(cell, (SIDE, SIDE)).chain([cell]).filter(|&near| at(near) == b'P').count() <= 1
    })
}

fn cells() -> impl Iterator<Item = (usize, usize)> {
    (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| (row, column)))
}

type Arguments = (Vec<Vec<String>>,);

pub(super) const PROBLEM: Function<Arguments, Vec<usize>> = Function {
    facts: Facts {
        id: "programmers/81302",
        title: ("거리두기 확인하기", "social distancing"),
        parameters: &["places"],
        bounds: "
            len(places) == 5
            len(places[i]) == 5
            len(places[i][j]) == 5
            places in [POX]
        ",
        has_efficiency_tests: false,
        idea: (
            "너무 가까운 두 사람은 서로 붙어 있거나 같은 빈 테이블에 붙어 있습니다. 그러므로 파티션이 아닌 \
             칸마다 그 칸과 상하좌우에 사람이 한 명 이하인지 확인합니다. 시간은 칸의 수에 비례합니다.",
            "Two people who are too close are next to each other or to the same empty table. So check that each \
             cell other than a partition has at most one person on it and its four neighbours. The time is \
             proportional to the number of cells.",
        ),
        examples: &[
            (
                r#"solution([["PPOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["PXPOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["POPOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["POOOP", "OOOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"]])"#,
                "[0, 1, 0, 1, 1]",
            ),
            (
                r#"solution([["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["POOOO", "POOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["PXOOO", "XPOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["POOOO", "OPOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["XXPXX", "OOOOO", "OOOOO", "OOOOO", "OOOOO"]])"#,
                "[1, 0, 1, 0, 1]",
            ),
            (
                r#"solution([["POOOO", "XOOOO", "POOOO", "OOOOO", "OOOOO"],
                    ["OOPOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["XXXXX", "OOOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["OOOOP", "OOOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["PPPPP", "OOOOO", "OOOOO", "OOOOO", "OOOOO"]])"#,
                "[1, 1, 1, 1, 0]",
            ),
        ],
        edges: &[
            // One partition does not part a diagonal pair, and the last corner counts too.
            r#"solution([["PXOOO", "OPOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["POOOO", "XPOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["XPOOO", "POOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["OPOOO", "PXOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOPP"]])"#,
            // Three steps are far enough, and a room does not wrap around.
            r#"solution([["POOPO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["POOOO", "OOPOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["OOOOP", "POOOO", "OOOOO", "OOOOO", "OOOOO"],
                    ["POOOO", "OOOOO", "OOOOO", "OOOOO", "POOOO"],
                    ["OOOOP", "OOOOO", "OOOOP", "OOOOO", "OOOOO"]])"#,
        ],
    },
    solve: |(places,)| solution(places),
    promise: no_promise,
    generate,
    worst_cases: &[|| {
        (vec![["PXPXP", "XPXPX", "PXPXP", "XPXPX", "PXPXP"].map(String::from).to_vec(); 5],)
    }],
    #[cfg(test)]
    oracle,
};

/// Rooms have few people, so that a single pair often decides.
fn generate(dice: &mut Dice) -> Arguments {
    let room = |dice: &mut Dice| {
        let partitions = dice.below(4) as u32;
        let mut seats =
            dice.many(SIDE * SIDE, |dice| if dice.chance(partitions, 4) { 'X' } else { 'O' });
        for _ in 0..=dice.length(1..=6) {
            seats[dice.below(SIDE * SIDE)] = 'P';
        }
        seats.chunks(SIDE).map(String::from_iter).collect()
    };
    (dice.many(5, room),)
}

/// Looks at the rectangle between each two people.
#[cfg(test)]
fn oracle((places,): &Arguments) -> Option<Vec<usize>> {
    let distance = |one: (usize, usize), other: (usize, usize)| {
        one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
    };
    let verdict = |room: &Vec<String>| {
        let all = |kind| cells().filter(move |&(row, column)| room[row].as_bytes()[column] == kind);
        let are_close = |one, other| match distance(one, other) {
            1 => true,
            2 => all(b'O').any(|table| distance(one, table) == 1 && distance(table, other) == 1),
            _ => false,
        };
        usize::from(!all(b'P').any(|one| all(b'P').any(|other| are_close(one, other))))
    };
    Some(places.iter().map(verdict).collect())
}
