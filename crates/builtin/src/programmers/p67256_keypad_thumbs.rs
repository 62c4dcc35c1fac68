//! Programmers 67256, keypad thumbs: which thumb presses each digit on a phone.

use super::prelude::*;

fn solution(numbers: &[usize], hand: &str) -> String {
    let (mut left, mut right) = ((3, 0), (3, 2));
    let press = |&number: &usize| {
        let key = if number == 0 { (3, 1) } else { ((number - 1) / 3, (number - 1) % 3) };
        let distance = |(row, column): (usize, usize)| row.abs_diff(key.0) + column.abs_diff(key.1);
        let is_left = match key.1 {
            1 if distance(left) == distance(right) => hand == "left",
            1 => distance(left) < distance(right),
            column => column == 0,
        };
        let (thumb, letter) = if is_left { (&mut left, 'L') } else { (&mut right, 'R') };
        *thumb = key;
        letter
    };
    numbers.iter().map(press).collect()
}

type Arguments = (Vec<usize>, String);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/67256",
        title: ("키패드 누르기", "keypad thumbs"),
        parameters: &["numbers", "hand"],
        bounds: r#"
            1 ≤ len(numbers) ≤ 1,000
            0 ≤ numbers ≤ 9
            hand in {"left", "right"}
        "#,
        has_efficiency_tests: false,
        idea: (
            "키와 두 엄지의 위치를 행과 열로 나타냅니다. 가운데 열의 키는 행의 차와 열의 차를 더한 거리가 \
             짧은 엄지로 누르고, 같으면 주로 쓰는 손으로 누릅니다. 시간 O(N)입니다.",
            "Give each key and thumb a row and a column. A key of the middle column goes to the thumb that is \
             fewer steps along rows and columns away, and to the stronger hand in a tie. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution([4, 5, 9, 1], "right")"#, r#""LLRL""#),
            (r#"solution([3, 2, 7], "left")"#, r#""RRL""#),
            (r#"solution([8, 6], "left")"#, r#""LR""#),
        ],
        edges: &[
            // Zero is as far from both thumbs at the start.
            r#"solution([0], "left")"#,
            r#"solution([0], "right")"#,
            // A tie in steps, though not in a straight line.
            r#"solution([2, 6, 8], "left")"#,
            // A thumb stays on zero.
            r#"solution([0, 7, 8], "right")"#,
        ],
    },
    solve: |(numbers, hand)| solution(numbers, hand),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// The middle column comes up more often than the others.
fn generate(dice: &mut Dice) -> Arguments {
    let presses = dice.length(1..=1_000);
    let numbers = dice.many(presses, |dice| {
        if dice.chance(1, 3) { *dice.pick(&[2, 5, 8, 0]) } else { dice.below(10) }
    });
    (numbers, String::from(*dice.pick(&["left", "right"])))
}

/// Reads the distances from a table, in which 10 stands for both starting keys.
#[cfg(test)]
fn oracle((numbers, hand): &Arguments) -> Option<String> {
    let (mut thumbs, mut letters) = ([10, 10], String::new());
    for &number in numbers {
        let steps = match number {
            2 => [3, 1, 0, 1, 2, 1, 2, 3, 2, 3, 4],
            5 => [2, 2, 1, 2, 1, 0, 1, 2, 1, 2, 3],
            8 => [1, 3, 2, 3, 2, 1, 2, 1, 0, 1, 2],
            _ => [0, 4, 3, 4, 3, 2, 3, 2, 1, 2, 1],
        };
        let side = match number {
            1 | 4 | 7 => 0,
            3 | 6 | 9 => 1,
            _ => {
                (0..2).min_by_key(|&side| (steps[thumbs[side]], ["left", "right"][side] != hand))?
            }
        };
        thumbs[side] = number;
        letters.push(['L', 'R'][side]);
    }
    Some(letters)
}
