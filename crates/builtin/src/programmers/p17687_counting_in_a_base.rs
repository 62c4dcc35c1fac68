//! Programmers 17687, counting in a base: the digits that one player says when a circle counts digit by digit.

use super::prelude::*;

fn spell(number: usize, base: usize) -> Vec<char> {
    let mut digits = if number < base { Vec::new() } else { spell(number / base, base) };
    digits.push(char::from(b"0123456789ABCDEF"[number % base]));
    digits
}

fn solution(base: usize, turns: usize, players: usize, seat: usize) -> String {
    (0..)
        .flat_map(|number| spell(number, base))
        .skip(seat - 1)
        .step_by(players)
        .take(turns)
        .collect()
}

type Arguments = (usize, usize, usize, usize);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/17687",
        title: ("n진수 게임", "counting in a base"),
        parameters: &["n", "t", "m", "p"],
        bounds: "
            2 ≤ n ≤ 16
            1 ≤ t ≤ 1,000
            2 ≤ m ≤ 100
            1 ≤ p ≤ m
        ",
        has_efficiency_tests: false,
        idea: (
            "0부터 차례로 n진법으로 적어 이어 붙입니다. p번째 글자부터 m글자마다 하나씩 t개를 고릅니다. 시간 \
             O(tm)입니다.",
            "Write the numbers from zero in base n, one after another. Take every m-th digit from the p-th on, \
             until there are t. It takes O(tm) time.",
        ),
        examples: &[
            ("solution(3, 4, 2, 1)", r#""0201""#),
            ("solution(10, 3, 3, 2)", r#""147""#),
            ("solution(2, 3, 3, 1)", r#""001""#),
        ],
        edges: &[
            // The last seat, and a digit that is a letter.
            "solution(11, 1, 11, 11)",
            // Every letter, and numbers that have both kinds of digit.
            "solution(16, 20, 3, 2)",
            "solution(16, 8, 2, 2)",
            // Only the zero is said.
            "solution(2, 1, 2, 1)",
        ],
    },
    solve: |&(base, turns, players, seat)| solution(base, turns, players, seat),
    promise: no_promise,
    generate,
    worst_cases: &[|| (2, 1000, 100, 100), || (16, 1000, 100, 1)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let players = dice.length(2..=100);
    (2 + dice.below(15), dice.length(1..=1000), players, 1 + dice.below(players))
}

/// Finds each digit from its place, by skipping all the shorter numbers.
#[cfg(test)]
fn oracle(&(base, turns, players, seat): &Arguments) -> Option<String> {
    let digit = |mut place: usize| {
        let (mut length, mut first, mut end) = (1, 0, base);
        while place >= (end - first) * length {
            place -= (end - first) * length;
            (length, first, end) = (length + 1, end, end * base);
        }
        let number = first + place / length;
        format!("{:X}", number / base.pow((length - 1 - place % length) as u32) % base)
    };
    Some((0..turns).map(|turn| digit(turn * players + seat - 1)).collect())
}
