//! Programmers 12906, no repeats: an array with each run of equal digits cut down to one.

use super::prelude::*;

fn solution(digits: &[i64]) -> Vec<i64> {
    digits.chunk_by(i64::eq).map(|run| run[0]).collect()
}

type Arguments = (Vec<i64>,);

pub(super) const PROBLEM: Function<Arguments, Vec<i64>> = Function {
    facts: Facts {
        id: "programmers/12906",
        title: ("같은 숫자는 싫어", "no repeats"),
        parameters: &["arr"],
        bounds: "
            1 ≤ len(arr) ≤ 1,000,000
            0 ≤ arr ≤ 9
        ",
        has_efficiency_tests: true,
        idea: (
            "앞에서부터 읽으며 바로 앞과 다른 수만 새 배열에 담습니다. 원래 배열에서 지우지 \
             않으므로 시간 O(N)입니다.",
            "Read from the front, and copy only the numbers that differ from the one before. \
             Nothing is removed from the array itself, so it takes O(N) time.",
        ),
        examples: &[
            ("solution([7, 7, 2, 5, 5, 7])", "[7, 2, 5, 7]"),
            ("solution([8, 6, 6])", "[8, 6]"),
            ("solution([1, 2, 3])", "[1, 2, 3]"),
        ],
        edges: &[
            // A first 0 looks like no number yet.
            "solution([0])",
            "solution([0, 0, 1])",
            // The last number equals the first.
            "solution([1, 2, 1])",
            // There is only one run.
            "solution([9, 9, 9, 9])",
        ],
    },
    solve: |(digits,)| solution(digits),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1)), || (vec![0; 1_000_000],)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(1..=1_000_000);
    (dice.numbers(length, 0..=9),)
}

/// Removes one of two equal neighbours for as long as there are any.
#[cfg(test)]
fn oracle((digits,): &Arguments) -> Option<Vec<i64>> {
    let mut left = digits.clone();
    while let Some(place) = left.windows(2).position(|pair| pair[0] == pair[1]) {
        left.remove(place);
    }
    Some(left)
}
