//! Baekjoon 5014, Startlink: the fewest presses that take an elevator with two buttons to a floor.

use std::collections::VecDeque;

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let [top, start, goal, up, down]: [usize; 5] = std::array::from_fn(|_| scanner.read());
    let mut seen = vec![false; top + 1];
    seen[start] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((floor, presses)) = queue.pop_front() {
        if floor == goal {
            return format!("{presses}\n");
        }
        for next in [floor + up, floor.saturating_sub(down)] {
            if (1..=top).contains(&next) && !seen[next] {
                seen[next] = true;
                queue.push_back((next, presses + 1));
            }
        }
    }
    "use the stairs\n".to_owned()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "5014",
    title: ("스타트링크", "Startlink"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "층을 정점, 두 버튼을 간선으로 보고 너비 우선 탐색을 합니다. 출발한 층에도 방문 표시를 \
         해야 U나 D가 0일 때 틀리지 않습니다. 층마다 한 번만 보므로 시간 O(F)입니다.",
        "Search breadth first, with floors as vertices and the two buttons as edges. Mark the \
         first floor as visited too, or a U or D of 0 goes wrong. Each floor is seen once, so it \
         takes O(F) time.",
    ),
    format: "
        F S G U D

        1 ≤ S, G ≤ F ≤ 1,000,000
        0 ≤ U, D ≤ 1,000,000
    ",
    solve,
    examples: &[("9 2 3 3 1\n", "3\n"), ("6 1 4 2 2\n", "use the stairs\n")],
    steer: shorten_the_moves,
    // Already there; a button that does nothing; a way only through floor 0, or above the top;
    // moves as long as the building.
    edges: &[
        "1 1 1 0 0\n",
        "2 1 2 0 0\n",
        "2 1 2 1 0\n",
        "2 2 1 0 1\n",
        "2 1 2 2 1\n",
        "3 2 3 3 2\n",
        "1000000 1000000 1 1000000 999999\n",
    ],
    // Every floor is visited: going up, going down, and in vain.
    worst_cases: &[
        || spaced([1_000_000, 1, 1_000_000, 1, 1]),
        || spaced([1_000_000, 1_000_000, 1, 0, 1]),
        || spaced([1_000_000, 2, 1, 1, 0]),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Mostly gives the building several floors and short moves, since long ones seldom lead anywhere.
fn shorten_the_moves(input: String, random: &mut Random) -> String {
    let mut values: Vec<i64> = Scanner::new(&input).list(5);
    if random.chance(3, 4) {
        let top = values[0].max(random.range(4..=20));
        values[0] = top;
        let longest = *random.pick(&[3, top.isqrt() + 1, top / 2 + 1]);
        values[1..3].fill_with(|| random.range(1..=top));
        values[3..].fill_with(|| random.range(1..=longest));
    }
    spaced(values)
}

/// Goes up while below the goal and down while above it, and the other way where that is barred.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let [top, mut floor, goal, up, down]: [i64; 5] = Scanner::new(input).list(5).try_into().ok()?;
    for presses in 0..Some(top).filter(|&top| top <= 100_000)? {
        if floor == goal {
            return Some(format!("{presses}\n"));
        }
        let moves = if floor < goal { [up, -down] } else { [-down, up] };
        floor += moves.into_iter().find(|step| (1..=top).contains(&(floor + step))).unwrap_or(0);
    }
    Some("use the stairs\n".into())
}
