//! Programmers 43165, target number: how many choices of signs make the numbers add up to a target.

use super::prelude::*;

fn solution(numbers: &[i64], target: i64) -> usize {
    match numbers {
        [] => usize::from(target == 0),
        [first, rest @ ..] => solution(rest, target - first) + solution(rest, target + first),
    }
}

type Arguments = (Vec<i64>, i64);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/43165",
        title: ("타겟 넘버", "target number"),
        parameters: &["numbers", "target"],
        bounds: "
            2 ≤ len(numbers) ≤ 20
            1 ≤ numbers ≤ 50
            1 ≤ target ≤ 1,000
        ",
        has_efficiency_tests: false,
        idea: (
            "수마다 더하는 경우와 빼는 경우를 모두 재귀로 따라갑니다. 수를 전부 쓴 뒤에 합이 타겟과 같은 \
             경우만 셉니다. 시간 O(2^N)입니다.",
            "Follow both signs of each number by recursion. Count a choice only if the sum is the target once \
             all numbers are used. It takes O(2^N) time.",
        ),
        examples: &[
            ("solution([2, 2, 2, 3], 5)", "3"),
            ("solution([5, 3], 2)", "1"),
            ("solution([1, 2, 3, 4], 2)", "2"),
        ],
        edges: &[
            // The target is met before all numbers are used.
            "solution([1, 1], 1)",
            // The first number needs a minus.
            "solution([1, 2], 1)",
            // The sum passes the target and comes back.
            "solution([3, 3, 3], 3)",
            // The target is beyond the total.
            "solution([1, 1], 1000)",
        ],
    },
    solve: |(numbers, target)| solution(numbers, *target),
    promise: no_promise,
    generate,
    worst_cases: &[|| (vec![1; 20], 2), || (vec![50; 20], 1_000), || generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// Most targets can be made.
fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(2..=20);
    let numbers = dice.numbers(count, 1..=50);
    let sum: i64 = numbers.iter().map(|number| number * dice.pick(&[-1, 1])).sum();
    (numbers, (sum.abs() + dice.pick(&[0, 0, 0, 0, 1, 2])).clamp(1, 1_000))
}

/// Counts the subsets that get a plus, by their sums.
#[cfg(test)]
fn oracle((numbers, target): &Arguments) -> Option<usize> {
    let mut subsets = [0; 1_001];
    subsets[0] = 1;
    for number in numbers.iter().map(|&number| number as usize) {
        (number..subsets.len()).rev().for_each(|sum| subsets[sum] += subsets[sum - number]);
    }
    let twice = (numbers.iter().sum::<i64>() + target) as usize;
    Some(if twice.is_multiple_of(2) { subsets[twice / 2] } else { 0 })
}
