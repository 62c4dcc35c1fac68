//! Programmers 154539, next greater number: the nearest later number that is greater than each.

use super::prelude::*;

fn solution(numbers: &[i64]) -> Vec<i64> {
    let (mut greater, mut waiting) = (vec![-1; numbers.len()], Vec::new());
    for (place, &number) in numbers.iter().enumerate() {
        while let Some(earlier) = waiting.pop_if(|&mut earlier| numbers[earlier] < number) {
            greater[earlier] = number;
        }
        waiting.push(place);
    }
    greater
}

type Arguments = (Vec<i64>,);

pub(super) const PROBLEM: Function<Arguments, Vec<i64>> = Function {
    facts: Facts {
        id: "programmers/154539",
        title: ("뒤에 있는 큰 수 찾기", "next greater number"),
        parameters: &["numbers"],
        bounds: "
            4 ≤ len(numbers) ≤ 1,000,000
            1 ≤ numbers ≤ 1,000,000
        ",
        has_efficiency_tests: false,
        idea: (
            "아직 답을 찾지 못한 위치를 스택에 둡니다. 새 수는 스택 위쪽에 있는 더 작은 수들의 답이 되므로, \
             그것들을 꺼낸 뒤 자신의 위치를 넣습니다. 시간 O(N)입니다.",
            "Keep the places that have no answer yet on a stack. A new number is the answer for the smaller \
             ones on top, so pop those and push its own place. It takes O(N) time.",
        ),
        examples: &[
            ("solution([4, 7, 2, 8, 5])", "[7, 8, 8, -1, -1]"),
            ("solution([1, 2, 4, 6])", "[2, 4, 6, -1]"),
            ("solution([8, 6, 3, 1])", "[-1, -1, -1, -1]"),
        ],
        edges: &[
            // An equal number is not greater.
            "solution([1, 1, 1, 1])",
            "solution([2, 1, 2, 3])",
            // One number answers many.
            "solution([3, 2, 1, 1000000])",
            // The nearest is not the least.
            "solution([1, 3, 2, 4])",
        ],
    },
    solve: |(numbers,)| solution(numbers),
    promise: no_promise,
    generate,
    worst_cases: &[
        || ((1..1_000_000).rev().chain([1_000_000]).collect(),),
        || (vec![1; 1_000_000],),
    ],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(4..=1_000_000);
    (dice.numbers(count, 1..=1_000_000),)
}

/// Scans the rest for each number.
#[cfg(test)]
fn oracle((numbers,): &Arguments) -> Option<Vec<i64>> {
    let greater = |place: usize| {
        *numbers[place..].iter().find(|&&later| later > numbers[place]).unwrap_or(&-1)
    };
    Some((0..numbers.len()).map(greater).collect())
}
