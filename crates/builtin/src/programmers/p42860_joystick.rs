//! Programmers 42860, joystick: the fewest moves that turn a row of As into a name.

use super::prelude::*;

fn solution(name: &str) -> usize {
    let letters = name.as_bytes();
    let turns: usize =
        letters.iter().map(|letter| usize::from((letter - b'A').min(b'Z' + 1 - letter))).sum();
    let walk = |right: usize| {
        let left = letters[right + 1..].iter().skip_while(|&&letter| letter == b'A').count();
        right + left + right.min(left)
    };
    turns + (0..letters.len()).map(walk).min().unwrap_or(0)
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/42860",
        title: ("조이스틱", "joystick"),
        parameters: &["name"],
        bounds: "
            1 ≤ len(name) ≤ 20
            name in [A-Z]
        ",
        has_efficiency_tests: false,
        idea: (
            "글자마다 위와 아래 중 가까운 쪽으로 바꿉니다. 커서는 오른쪽으로 갈 거리를 모두 시도하고, 남은 \
             글자는 왼쪽으로 돌아가서 고치되 두 방향 중 짧은 쪽을 왕복합니다. 시간 O(N²)입니다.",
            "Turn each letter up or down, whichever is nearer. For the cursor, try every distance to the right, \
             reach the remaining letters from the left, and walk the shorter of the two ways twice. It takes \
             O(N²) time.",
        ),
        examples: &[
            (r#"solution("DOG")"#, "23"),
            (r#"solution("Y")"#, "2"),
            (r#"solution("CAB")"#, "4"),
        ],
        edges: &[
            // Nothing to change, and nothing to reach at the end.
            r#"solution("AAA")"#,
            r#"solution("BBAAA")"#,
            // Right first, and then back.
            r#"solution("ABAAAAABB")"#,
            // Left first, and then back.
            r#"solution("ABBAAAAAB")"#,
            // The letters around the middle of the alphabet.
            r#"solution("MNO")"#,
            // The longest run of As is not the one to skip.
            r#"solution("AAABAAAABAAA")"#,
        ],
    },
    solve: |(name,)| solution(name),
    promise: no_promise,
    generate,
    worst_cases: &[|| ("N".repeat(20),), || ("AB".repeat(10),)],
    #[cfg(test)]
    oracle,
};

/// Runs of As make the way of the cursor matter.
fn generate(dice: &mut Dice) -> Arguments {
    let (length, blanks) = (dice.length(1..=20), 1 + dice.below(3) as u32);
    let letter = |dice: &mut Dice| {
        char::from(b'A' + if dice.chance(blanks, 4) { 0 } else { dice.number(1..=25) as u8 })
    };
    (String::from_iter(dice.many(length, letter)),)
}

/// Tries every walk of the cursor, shortest first, with the set of places that it has yet to visit.
#[cfg(test)]
fn oracle((name,): &Arguments) -> Option<usize> {
    let length = name.len();
    let turns = |letter| ('A'..letter).count().min((letter..='Z').count());
    let unvisited: usize =
        name.match_indices(|letter| letter != 'A').map(|(place, _)| 1 << place).sum();
    let (mut walks, mut moves) = (std::collections::HashSet::from([(0, unvisited & !1)]), 0);
    while walks.iter().all(|walk| walk.1 != 0) {
        let steps = |(place, unvisited): (usize, usize)| {
            [(place + 1) % length, (place + length - 1) % length]
                .map(|next| (next, unvisited & !(1 << next)))
        };
        walks = walks.into_iter().flat_map(steps).collect();
        moves += 1;
    }
    Some(moves + name.chars().map(turns).sum::<usize>())
}
