//! Baekjoon 14888, inserting operators: the greatest and least results, worked out from left to right.

use super::prelude::*;

/// In the order of the input. Division rounds towards zero, as the statement asks.
const OPERATORS: [fn(i64, i64) -> i64; 4] =
    [|a, b| a + b, |a, b| a - b, |a, b| a * b, |a, b| a / b];

fn solve(input: &str) -> String {
    let (numbers, unused) = read(input);
    let (greatest, least) = extremes(numbers[0], &numbers[1..], unused);
    format!("{greatest}\n{least}\n")
}

/// The numbers, and how many there are of each operator.
fn read(input: &str) -> (Vec<i64>, [usize; 4]) {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    (scanner.list(length), [scanner.read(), scanner.read(), scanner.read(), scanner.read()])
}

/// The greatest and the least result of going on from `value` with the numbers in `rest`.
fn extremes(value: i64, rest: &[i64], unused: [usize; 4]) -> (i64, i64) {
    if rest.is_empty() {
        return (value, value);
    }
    let (mut greatest, mut least) = (i64::MIN, i64::MAX);
    for kind in (0..4).filter(|&kind| unused[kind] > 0) {
        let mut left = unused;
        left[kind] -= 1;
        let (high, low) = extremes(OPERATORS[kind](value, rest[0]), &rest[1..], left);
        greatest = greatest.max(high);
        least = least.min(low);
    }
    (greatest, least)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "14888",
    title: ("연산자 끼워넣기", "inserting operators"),
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "지금까지의 값과 남은 연산자의 개수를 들고, 다음 자리에 넣을 연산자를 종류별로 시도합니다. \
         같은 연산자끼리는 구별하지 않으므로 식은 많아야 25,200가지입니다. 음수의 나눗셈은 0 \
         쪽으로 버려야 합니다.",
        "Carry the value so far and the counts of unused operators, and try each kind in the next \
         place. Equal operators are not told apart, so there are at most 25,200 expressions. \
         Dividing a negative number must round towards zero.",
    ),
    format: "
        N
        A[N]
        C[4]

        2 ≤ N ≤ 11
        1 ≤ A ≤ 100
        0 ≤ C ≤ 10
        sum(C) == N - 1
    ",
    promise: |input| {
        let (numbers, unused) = read(input);
        require(
            stays_in_range(numbers[0], &numbers[1..], unused),
            "연산자를 어떻게 넣어도 중간값과 결과의 절댓값이 10억 이하여야 합니다",
            "however the operators are placed, every value on the way must stay within ±10^9",
        )
    },
    solve,
    examples: &[("3\n2 9 4\n0 1 0 1\n", "-1\n-4\n")],
    steer: lower_until_in_range,
    edges: &[
        // Both results are zero; a negative number that divides exactly, or down to zero.
        "2\n1 1\n0 1 0 0\n",
        "3\n1 5 2\n0 1 0 1\n",
        "3\n1 2 3\n0 1 0 1\n",
        // A result is exactly 10^9 or -10^9, where a solution may start its search.
        "5\n100 100 100 100 10\n0 0 4 0\n",
        "6\n1 11 100 100 100 100\n0 1 4 0\n",
    ],
    // The most different expressions.
    worst_cases: &[|| "11\n37 82 5 64 19 100 7 53 28 91 46\n3 3 2 2\n".to_owned()],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn stays_in_range(value: i64, rest: &[i64], unused: [usize; 4]) -> bool {
    value.abs() <= 1_000_000_000
        && (0..4).filter(|&kind| unused[kind] > 0).all(|kind| {
            let mut left = unused;
            left[kind] -= 1;
            stays_in_range(OPERATORS[kind](value, rest[0]), &rest[1..], left)
        })
}

fn lower_until_in_range(input: String, random: &mut Random) -> String {
    let (mut numbers, unused) = read(&input);
    while !stays_in_range(numbers[0], &numbers[1..], unused) {
        let place = random.below(numbers.len());
        numbers[place] = random.range(1..=numbers[place]);
    }
    format!("{}\n{}{}", numbers.len(), spaced(&numbers), spaced(unused))
}

/// Counts through all strings of operators, and works out those with the right number of each.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (numbers, wanted) = Some(read(input)).filter(|(numbers, _)| numbers.len() <= 6)?;
    let gaps = numbers.len() - 1;
    let mut results = Vec::new();
    for code in 0..1_usize << (2 * gaps) {
        let (mut value, mut used) = (numbers[0], [0; 4]);
        for (gap, next) in numbers[1..].iter().enumerate() {
            let kind = (code >> (2 * gap)) % 4;
            used[kind] += 1;
            value = [value + next, value - next, value * next, value.abs() / next * value.signum()]
                [kind];
        }
        results.extend((used == wanted).then_some(value));
    }
    Some(one_per_line([results.iter().max()?, results.iter().min()?]))
}
