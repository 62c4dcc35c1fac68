//! Programmers 12953, least common multiple: the least number that all the given ones divide.

use super::prelude::*;

fn greatest_common_divisor(one: i64, other: i64) -> i64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

fn solution(numbers: &[i64]) -> i64 {
    numbers
        .iter()
        .fold(1, |multiple, &number| multiple / greatest_common_divisor(multiple, number) * number)
}

type Arguments = (Vec<i64>,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/12953",
        title: ("N개의 최소공배수", "least common multiple"),
        parameters: &["arr"],
        bounds: "
            1 ≤ len(arr) ≤ 15
            1 ≤ arr ≤ 100
        ",
        has_efficiency_tests: false,
        idea: (
            "두 수의 최소공배수는 곱을 최대공약수로 나눈 값입니다. 지금까지의 최소공배수에 수를 하나씩 합쳐 \
             갑니다. 가장 큰 수가 M일 때 시간 O(N log M)입니다.",
            "The least common multiple of two numbers is their product divided by their greatest common \
             divisor. Fold the numbers into it one by one. It takes O(N log M) time for numbers up to M.",
        ),
        examples: &[
            ("solution([4, 6, 10])", "60"),
            ("solution([3, 5])", "15"),
            ("solution([2, 8])", "8"),
        ],
        edges: &[
            // Each pair shares a factor, but all three share none.
            "solution([6, 10, 15])",
            // The product overflows 64 bits.
            "solution([100, 100, 100, 100, 100, 100, 100, 100, 100, 100])",
            "solution([7])",
            "solution([1, 1])",
        ],
    },
    solve: |(numbers,)| solution(numbers),
    promise,
    generate,
    worst_cases: &[|| (vec![97, 89, 64, 35, 1, 2, 4, 8, 16, 32, 56, 70, 80, 97, 89],)],
    #[cfg(test)]
    oracle,
};

/// The statement gives no limit. Below this one, the result times any of the numbers fits in 32 bits.
const GREATEST_RESULT: i64 = 20_000_000;

/// Stops at the first start of the list that is too large, so that nothing overflows.
fn is_modest(numbers: &[i64]) -> bool {
    (1..=numbers.len()).all(|length| solution(&numbers[..length]) <= GREATEST_RESULT)
}

fn promise((numbers,): &Arguments) -> Result<(), Message> {
    require(
        is_modest(numbers),
        "최소공배수는 20,000,000 이하여야 합니다",
        "the least common multiple must be at most 20,000,000",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let (length, mut numbers) = (dice.length(1..=15), Vec::new());
    while numbers.len() < length {
        numbers.push(dice.number(1..=100));
        if !is_modest(&numbers) {
            numbers.pop();
        }
    }
    (numbers,)
}

/// Tries the multiples of the greatest number in turn.
#[cfg(test)]
fn oracle((numbers,): &Arguments) -> Option<i64> {
    let greatest = numbers.iter().max()?;
    (1..=10_000)
        .map(|times| times * greatest)
        .find(|multiple| numbers.iter().all(|number| multiple % number == 0))
}
