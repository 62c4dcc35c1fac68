//! Programmers 12985, tournament meeting: the round in which two players of a knockout meet.

use super::prelude::*;

fn solution(one: usize, other: usize) -> usize {
    ((one - 1) ^ (other - 1)).ilog2() as usize + 1
}

type Arguments = (usize, usize, usize);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/12985",
        title: ("예상 대진표", "tournament meeting"),
        parameters: &["n", "a", "b"],
        bounds: "
            2 ≤ n ≤ 2^20
            1 ≤ a ≤ n
            1 ≤ b ≤ n
        ",
        has_efficiency_tests: false,
        idea: (
            "번호를 0부터 세면 라운드마다 번호의 마지막 비트가 사라지고, 두 번호가 같아지는 라운드에서 \
             만납니다. 그러므로 (a - 1) XOR (b - 1)의 비트 길이가 답입니다. 시간 O(1)입니다.",
            "Count the players from 0, so that each round drops the last bit of their numbers, and two meet in \
             the round that makes them equal. The answer is the length in bits of (a - 1) XOR (b - 1). It takes \
             O(1) time.",
        ),
        examples: &[
            ("solution(16, 3, 14)", "4"),
            ("solution(8, 1, 4)", "2"),
            ("solution(4, 1, 2)", "1"),
            ("solution(32, 2, 7)", "3"),
        ],
        edges: &[
            // Neighbours in different matches.
            "solution(4, 2, 3)",
            "solution(8, 4, 5)",
            // The first player has the greater number.
            "solution(2, 2, 1)",
            // A meeting in the second half, before the final.
            "solution(8, 7, 8)",
        ],
    },
    solve: |&(_, one, other)| solution(one, other),
    promise,
    generate,
    worst_cases: &[|| (1 << 20, 1 << 19, (1 << 19) + 1), || (1 << 20, 1 << 20, 1)],
    #[cfg(test)]
    oracle,
};

fn promise((players, one, other): &Arguments) -> Result<(), Message> {
    require(
        players.is_power_of_two(),
        "n은 2의 거듭제곱이어야 합니다",
        "n must be a power of two",
    )?;
    require(one != other, "a와 b는 서로 달라야 합니다", "a and b must differ")
}

/// The players are often near each other.
fn generate(dice: &mut Dice) -> Arguments {
    let players = 1 << dice.length(1..=20);
    let one = dice.below(players);
    let other = (one + dice.number(1..=players as i64 - 1) as usize) % players;
    if dice.chance(1, 2) { (players, one + 1, other + 1) } else { (players, other + 1, one + 1) }
}

/// Plays all the matches.
#[cfg(test)]
fn oracle(&(players, one, other): &Arguments) -> Option<usize> {
    let mut is_rival: Vec<_> =
        (1..=players).map(|player| player == one || player == other).collect();
    let mut round = 1;
    while !is_rival.chunks(2).any(|pair| pair[0] && pair[1]) {
        is_rival = is_rival.chunks(2).map(|pair| pair[0] || pair[1]).collect();
        round += 1;
    }
    Some(round)
}
