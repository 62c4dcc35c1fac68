//! Baekjoon 21919, least common multiple of primes: that of the primes in a sequence.

use std::collections::BTreeSet;

use super::prelude::*;

fn solve(input: &str) -> String {
    let primes = different_primes(input);
    format!("{}\n", if primes.is_empty() { -1 } else { primes.iter().product::<i64>() })
}

fn different_primes(input: &str) -> BTreeSet<i64> {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    scanner.list(length).into_iter().filter(|&value| is_prime(value)).collect()
}

fn is_prime(value: i64) -> bool {
    (2..).take_while(|divisor| divisor * divisor <= value).all(|divisor| value % divisor != 0)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "21919",
    title: ("소수 최소 공배수", "least common multiple of primes"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "서로 다른 소수끼리는 공약수가 없으므로, 중복을 없앤 소수들의 곱이 곧 최소공배수입니다. \
         소수인지는 제곱근까지 나누어 보면 알 수 있고, 곱에는 64비트가 필요합니다. 시간 \
         O(N√A)입니다.",
        "Different primes share no factor, so the answer is the product of the primes without \
         repeats. Trial division up to the square root finds them, and the product needs 64 \
         bits. It takes O(N√A) time.",
    ),
    format: "
        N
        A[N]

        1 ≤ N ≤ 10,000
        2 ≤ A ≤ 1,000,000
    ",
    promise: |input| {
        require(
            different_primes(input).into_iter().try_fold(1, i64::checked_mul).is_some(),
            "답이 2^63보다 작아야 합니다",
            "the answer must be less than 2^63",
        )
    },
    solve,
    examples: &[("5\n7 9 2 7 10\n", "14\n"), ("2\n15 49\n", "-1\n")],
    steer: keep_the_answer_small,
    // A prime twice; squares of primes; the largest value; an answer close to 2^63.
    edges: &["2\n2 2\n", "3\n4 9 994009\n", "1\n1000000\n", "5\n999983 999979 999961 7 999983\n"],
    // The largest prime throughout, for a division by every smaller number.
    worst_cases: &[|| spaced([10_000]) + &spaced(vec![999_983; 10_000])],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Turns some values into primes. A prime that the answer has no room for repeats an earlier one.
fn keep_the_answer_small(input: String, random: &mut Random) -> String {
    let mut scanner = Scanner::new(&input);
    let length = scanner.read();
    let mut values: Vec<i64> = scanner.list(length);
    let (mut primes, mut product) = (Vec::new(), 1_i64);
    for (index, value) in values.iter_mut().enumerate() {
        if index < 20 && random.chance(1, 3) {
            *value = (2..=*value).rfind(|&lower| is_prime(lower)).expect("2 is prime");
        }
        if is_prime(*value) && !primes.contains(value) {
            match product.checked_mul(*value) {
                Some(larger) => {
                    product = larger;
                    primes.push(*value);
                }
                None => *value = *random.pick(&primes),
            }
        }
    }
    spaced([length]) + &spaced(values)
}

/// Sieves, and takes each prime into a running least common multiple by Euclid's algorithm.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    fn gcd(a: usize, b: usize) -> usize {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    let values: Vec<usize> = scanner.list(length);
    let largest = *values.iter().max().filter(|&&largest| largest <= 10_000)?;
    let mut is_multiple = vec![false; largest + 1];
    for factor in 2..=largest {
        (2 * factor..=largest).step_by(factor).for_each(|multiple| is_multiple[multiple] = true);
    }
    let lcm =
        values.into_iter().filter(|&value| !is_multiple[value]).reduce(|a, b| a / gcd(a, b) * b);
    Some(lcm.map_or("-1\n".into(), |lcm| format!("{lcm}\n")))
}
