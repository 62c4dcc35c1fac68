//! Baekjoon 1934, least common multiple: that of each of T pairs of numbers.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let cases: usize = scanner.read();
    one_per_line((0..cases).map(|_| {
        let (a, b) = (scanner.read(), scanner.read());
        a / greatest_common_divisor(a, b) * b
    }))
}

/// Euclid's algorithm.
fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1934",
    title: ("최소공배수", "least common multiple"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "최소공배수는 두 수의 곱을 최대공약수로 나눈 값입니다. 최대공약수를 유클리드 호제법으로 \
         구하면 한 쌍에 시간 O(log min(A, B))입니다.",
        "The least common multiple is the product divided by the greatest common divisor. \
         Euclid's algorithm finds that divisor in O(log min(A, B)) time for each pair.",
    ),
    format: "
        T
        repeat T: A B

        1 ≤ T ≤ 1,000
        1 ≤ A, B ≤ 45,000
    ",
    solve,
    examples: &[("2\n12 18\n7 21\n", "36\n21\n")],
    // Ones; equal numbers; a repeated common factor; the largest answer.
    edges: &["3\n1 1\n1 2\n2 1\n", "1\n5 5\n", "1\n8 12\n", "2\n45000 44999\n45000 45000\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Tries the multiples of the larger number in turn.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let cases = Some(scanner.read()).filter(|&cases| cases <= 4)?;
    let least = |pair: Vec<u32>| {
        let (small, large) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
        (1..=small).map(|times| times * large).find(|multiple| multiple.is_multiple_of(small))
    };
    scanner.table(cases, 2).into_iter().map(least).collect::<Option<Vec<_>>>().map(one_per_line)
}
