//! Baekjoon 21920, coprime average: the mean of the numbers that share no factor with X.

use super::prelude::*;

fn solve(input: &str) -> String {
    let (mut numbers, x) = read(input);
    numbers.retain(|&value| greatest_common_divisor(value, x) == 1);
    let sum: f64 = numbers.iter().map(|&value| f64::from(value)).sum();
    format!("{:.9}\n", sum / numbers.len() as f64)
}

fn read(input: &str) -> (Vec<u32>, u32) {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    (scanner.list(length), scanner.read())
}

/// Euclid's algorithm.
fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "21920",
    title: ("서로소 평균", "coprime average"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "유클리드 호제법으로 X와의 최대공약수가 1인 수만 골라 평균을 냅니다. 합은 32비트를 넘을 \
         수 있고, 나눗셈은 실수로 해야 합니다. 시간 O(N log X)입니다.",
        "Use Euclid's algorithm to keep the numbers whose greatest common divisor with X is 1. \
         Their sum may need more than 32 bits, and the division must keep the fraction. It takes \
         O(N log X) time.",
    ),
    format: "
        N
        A[N]
        X

        2 ≤ N ≤ 500,000
        2 ≤ A, X ≤ 1,000,000
    ",
    promise: |input| {
        let (numbers, x) = read(input);
        require(
            numbers.iter().any(|&value| greatest_common_divisor(value, x) == 1),
            "X와 서로소인 수가 적어도 하나 있어야 합니다",
            "at least one number must be coprime to X",
        )
    },
    solve,
    examples: &[("5\n5 9 8 12 5\n6\n", "5\n"), ("3\n2 9 5\n5\n", "5.5\n")],
    steer: add_a_coprime,
    // X itself; a common factor though neither divides the other; a mean with endless decimals.
    edges: &["2\n2 3\n2\n", "2\n4 5\n6\n", "3\n2 2 3\n5\n", "3\n999999 999997 999997\n1000000\n"],
    // The largest sum.
    worst_cases: &[|| format!("500000\n{}999999\n", spaced(vec![1_000_000; 500_000]))],
    tolerance: Some(1e-6),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Neighbouring numbers are coprime, so a neighbour of X keeps the promise where nothing else does.
fn add_a_coprime(input: String, random: &mut Random) -> String {
    let (mut numbers, x) = read(&input);
    if numbers.iter().all(|&value| greatest_common_divisor(value, x) > 1) {
        let place = random.below(numbers.len());
        numbers[place] = if x == 2 { 3 } else { x - 1 };
    }
    spaced([numbers.len()]) + &spaced(numbers) + &spaced([x])
}

/// Finds the divisors of X by trial, and drops the multiples of each.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (mut numbers, x) = read(input);
    for small in (1..=x.isqrt()).filter(|&small| x.is_multiple_of(small)) {
        for divisor in [small, x / small].into_iter().filter(|&divisor| divisor > 1) {
            numbers.retain(|value| !value.is_multiple_of(divisor));
        }
    }
    Some(format!("{}\n", f64::from(numbers.iter().sum::<u32>()) / numbers.len() as f64))
}
