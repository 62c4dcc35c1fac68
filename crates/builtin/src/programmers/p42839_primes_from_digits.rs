//! Programmers 42839, primes from digits: how many different primes some of the digits can be arranged into.

use super::prelude::*;

fn solution(digits: &str) -> usize {
    let mut spare = [0; 10];
    digits.bytes().for_each(|digit| spare[usize::from(digit - b'0')] += 1);
    primes_starting_with(0, &mut spare)
}

fn primes_starting_with(prefix: usize, spare: &mut [usize; 10]) -> usize {
    let mut primes = usize::from(is_prime(prefix));
    for digit in usize::from(prefix == 0)..10 {
        if spare[digit] > 0 {
            spare[digit] -= 1;
            primes += primes_starting_with(prefix * 10 + digit, spare);
            spare[digit] += 1;
        }
    }
    primes
}

fn is_prime(number: usize) -> bool {
    number > 1 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/42839",
        title: ("소수 찾기", "primes from digits"),
        parameters: &["numbers"],
        bounds: "
            1 ≤ len(numbers) ≤ 7
            numbers in [0-9]
        ",
        has_efficiency_tests: false,
        idea: (
            "숫자별로 남은 개수를 세어 두고 한 자리씩 붙이되 0으로 시작하지 않으면, 모든 수가 한 \
             번씩만 나옵니다. 각 수는 제곱근까지 나누어 봅니다. 만들 수 있는 수는 13,699개 \
             이하입니다.",
            "Count the copies of each digit and append one digit at a time, never starting with 0, so that \
             each number comes up once. Try divisors up to its square root. There are at most 13,699 numbers.",
        ),
        examples: &[
            (r#"solution("13")"#, "3"),
            (r#"solution("32")"#, "3"),
            (r#"solution("68")"#, "0"),
            (r#"solution("145")"#, "3"),
            (r#"solution("34")"#, "2"),
        ],
        edges: &[
            // Zero and one are not prime, and two is.
            r#"solution("10")"#,
            r#"solution("2")"#,
            // The same prime with a leading zero, or from equal digits.
            r#"solution("003")"#,
            r#"solution("311")"#,
            // Squares of primes.
            r#"solution("49")"#,
            r#"solution("121")"#,
        ],
    },
    solve: |(digits,)| solution(digits),
    promise: no_promise,
    generate,
    worst_cases: &[|| ("9876431".to_owned(),), || ("9999999".to_owned(),)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let (length, digits) = (dice.length(1..=7), *dice.pick(&[DIGITS, "1372904568", "7935102468"]));
    (dice.word(length, digits),)
}

/// Sieves all numbers that are short enough, and checks the digits of the primes.
#[cfg(test)]
fn oracle((digits,): &Arguments) -> Option<usize> {
    let end = (digits.len() <= 4).then(|| 10_usize.pow(digits.len() as u32))?;
    let mut is_composite = vec![false; end];
    (2..end)
        .flat_map(|factor| (2 * factor..end).step_by(factor))
        .for_each(|multiple| is_composite[multiple] = true);
    let fits = |text: &String| {
        text.chars().all(|it| text.matches(it).count() <= digits.matches(it).count())
    };
    Some(
        (2..end)
            .filter(|&number| !is_composite[number])
            .map(|prime| prime.to_string())
            .filter(fits)
            .count(),
    )
}
