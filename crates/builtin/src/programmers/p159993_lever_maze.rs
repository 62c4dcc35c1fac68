//! Programmers 159993, lever maze: the shortest way out of a maze whose exit opens with a lever.

use std::{collections::VecDeque, mem::replace};

use super::prelude::*;

fn solution(maps: &[String]) -> i64 {
    distance(maps, 'S', b'L')
        .zip(distance(maps, 'L', b'E'))
        .map_or(-1, |(there, onward)| there + onward)
}

fn distance(maps: &[String], from: char, to: u8) -> Option<i64> {
    let start = maps.iter().enumerate().find_map(|(row, line)| Some((row, line.find(from)?)))?;
    let mut cells: Vec<_> = maps.iter().map(|line| line.as_bytes().to_vec()).collect();
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, seconds)) = queue.pop_front() {
        for (row, column) in neighbours(cell, (maps.len(), maps[0].len())) {
            match replace(&mut cells[row][column], b'X') {
                b'X' => {}
                mark if mark == to => return Some(seconds + 1),
                _ => queue.push_back(((row, column), seconds + 1)),
            }
        }
    }
    None
}

type Arguments = (Vec<String>,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/159993",
        title: ("미로 탈출", "lever maze"),
        parameters: &["maps"],
        bounds: "
            5 ≤ len(maps) ≤ 100
            5 ≤ len(maps[i]) ≤ 100
            len(maps[i]) == len(maps[0])
            maps in [SELOX]
        ",
        has_efficiency_tests: false,
        idea: (
            "시작 지점에서 레버까지, 레버에서 출구까지 너비 우선 탐색을 따로 하여 두 거리를 더합니다. 어느 \
             한쪽이라도 닿지 못하면 -1입니다. 시간 O(NM)입니다.",
            "Search breadth first from the start to the lever, and afresh from the lever to the exit, and add \
             the distances. The answer is -1 if either search fails. It takes O(NM) time.",
        ),
        examples: &[
            (r#"solution(["SOOOO", "OXXXO", "LXXXO", "OXXXO", "OOEOO"])"#, "6"),
            (r#"solution(["SOOOO", "OOOOO", "OOLOO", "OOOOO", "OOOOE"])"#, "8"),
            (r#"solution(["SOXOO", "OOXOO", "OOXLO", "OOXOO", "OOXOE"])"#, "-1"),
        ],
        edges: &[
            // The way to the lever crosses the exit.
            r#"solution(["SEOLX", "XXXXX", "XXXXX", "XXXXX", "XXXXX"])"#,
            // The way to the exit crosses the start.
            r#"solution(["EOSLX", "XXXXX", "XXXXX", "XXXXX", "XXXXX"])"#,
            // Only the lever is out of reach, or only the exit.
            r#"solution(["SEXLO", "XXXXX", "OOOOO", "OOOOO", "OOOOO"])"#,
            r#"solution(["SOLXE", "XXXXX", "OOOOO", "OOOOO", "OOOOO"])"#,
            // The maze is wider than it is high.
            r#"solution(["SOOOOOL", "OOOOOOO", "OOOOOOO", "OOOOOOO", "OOOOOOE"])"#,
        ],
    },
    solve: |(maps,)| solution(maps),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || rows(format!("SE{}L", "O".repeat(9_997)).as_bytes(), 100),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((maps,): &Arguments) -> Result<(), Message> {
    let cells = maps.concat();
    require(
        ['S', 'L', 'E'].iter().all(|&mark| cells.matches(mark).count() == 1),
        "S, L, E는 하나씩만 있어야 합니다",
        "there must be exactly one each of S, L and E",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let (height, width) = (dice.length(5..=100), dice.length(5..=100));
    let walls = *dice.pick(&[1, 3, 4]);
    let mut cells =
        dice.many(height * width - 3, |dice| if dice.chance(walls, 10) { b'X' } else { b'O' });
    cells.extend(b"SLE");
    dice.shuffle(&mut cells);
    rows(&cells, width)
}

fn rows(cells: &[u8], width: usize) -> Arguments {
    (cells.chunks(width).map(|row| row.iter().copied().map(char::from).collect()).collect(),)
}

/// Follows every walk at once, each with the state of its lever.
#[cfg(test)]
fn oracle((maps,): &Arguments) -> Option<i64> {
    let (width, start) = (maps[0].len(), maps.concat().find('S')?);
    let mark = |(row, column): (usize, usize)| maps[row].as_bytes()[column];
    let (mut seen, mut front, mut seconds) =
        (std::collections::HashSet::new(), vec![((start / width, start % width), false)], 0);
    while !front.is_empty() {
        if front.iter().any(|&(cell, is_pulled)| is_pulled && mark(cell) == b'E') {
            return Some(seconds);
        }
        let steps = |(cell, is_pulled)| {
            neighbours(cell, (maps.len(), width))
                .map(move |next| (next, is_pulled || mark(next) == b'L'))
        };
        front = front
            .into_iter()
            .flat_map(steps)
            .filter(|&state| mark(state.0) != b'X' && seen.insert(state))
            .collect();
        seconds += 1;
    }
    Some(-1)
}
