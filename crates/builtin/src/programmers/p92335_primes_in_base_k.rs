//! Programmers 92335, primes in base k: how many pieces between the zeros are prime in decimal.

use super::prelude::*;

fn solution(mut number: i64, base: i64) -> usize {
    let (mut pieces, mut piece, mut weight) = (Vec::new(), 0, 1);
    while number > 0 {
        match number % base {
            0 => {
                pieces.push(piece);
                (piece, weight) = (0, 1);
            }
            digit => (piece, weight) = (piece + digit * weight, weight * 10),
        }
        number /= base;
    }
    pieces.into_iter().chain([piece]).filter(|&piece| is_prime(piece)).count()
}

fn is_prime(number: i64) -> bool {
    number > 1 && (2..=number.isqrt()).all(|divisor| number % divisor != 0)
}

type Arguments = (i64, i64);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/92335",
        title: ("k진수에서 소수 개수 구하기", "primes in base k"),
        parameters: &["n", "k"],
        bounds: "
            1 ≤ n ≤ 1,000,000
            3 ≤ k ≤ 10
        ",
        has_efficiency_tests: false,
        idea: (
            "n을 k진수로 써서 0마다 끊고, 각 조각을 십진수로 읽습니다. 조각은 13자리까지 되므로 \
             64비트 정수에 담아 제곱근까지만 나누어 봅니다. 가장 큰 조각이 P일 때 시간 \
             O(√P)입니다.",
            "Write n in base k, split it at the zeros and read each piece as a decimal number. A piece can \
             have 13 digits, so hold it in 64 bits and try divisors only up to its square root. It takes \
             O(√P) time for the largest piece P.",
        ),
        examples: &[
            ("solution(130705, 10)", "3"),
            ("solution(22, 3)", "1"),
            ("solution(58, 3)", "2"),
            ("solution(68, 10)", "0"),
        ],
        edges: &[
            // One is not prime, and two is.
            "solution(1, 3)",
            "solution(2, 3)",
            // Zeros in a row and at the end.
            "solution(300300, 10)",
            // Squares of primes.
            "solution(49025, 10)",
            "solution(16, 3)",
        ],
    },
    solve: |&(number, base)| solution(number, base),
    promise: no_promise,
    generate,
    worst_cases: &[|| (797_161, 3), || (LONG_PRIME, 3)],
    #[cfg(test)]
    oracle,
};

/// In base 3 it has thirteen digits, which make a prime.
const LONG_PRIME: i64 = 996_997;

/// Picks the digits, so that there are many zeros or none.
fn generate(dice: &mut Dice) -> Arguments {
    let (base, has_zeros) = (dice.number(3..=10), dice.chance(3, 4));
    let mut number = dice.range(1..=base - 1);
    for _ in 0..dice.length(1..=12) {
        let digit = if has_zeros && dice.chance(1, 3) { 0 } else { dice.range(1..=base - 1) };
        if number * base + digit <= 1_000_000 {
            number = number * base + digit;
        }
    }
    (number, base)
}

/// Splits the text of the digits, and counts divisors.
#[cfg(test)]
fn oracle(&(number, base): &Arguments) -> Option<usize> {
    let text: String = (0..=number.ilog(base))
        .rev()
        .map(|it| (number / base.pow(it) % base).to_string())
        .collect();
    let pieces = text.split('0').flat_map(str::parse::<i64>);
    let is_small = pieces.clone().all(|piece| piece < 100_000);
    is_small.then(|| {
        pieces
            .filter(|&piece| (1..=piece).filter(|divisor| piece % divisor == 0).count() == 2)
            .count()
    })
}
