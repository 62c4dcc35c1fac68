//! Programmers 42895, expressing with N: the fewest copies of a digit from which arithmetic makes a number.

use super::prelude::*;

fn solution(digit: i64, number: i64) -> i64 {
    fewest_copies(digit, number, i64::checked_div)
}

fn fewest_copies(digit: i64, number: i64, divide: fn(i64, i64) -> Option<i64>) -> i64 {
    let mut made: Vec<Vec<i64>> = Vec::new();
    for copies in 1..=8 {
        let mut values = vec![10_i64.pow(copies) / 9 * digit];
        for (lefts, rights) in made.iter().zip(made.iter().rev()) {
            for &left in lefts {
                for &right in rights {
                    values.extend([left + right, left - right, left * right]);
                    values.extend(divide(left, right));
                }
            }
        }
        if values.contains(&number) {
            return copies.into();
        }
        values.sort_unstable();
        values.dedup();
        made.push(values);
    }
    -1
}

type Arguments = (i64, i64);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/42895",
        title: ("N으로 표현", "expressing with N"),
        parameters: &["N", "number"],
        bounds: "
            1 ≤ N ≤ 9
            1 ≤ number ≤ 32,000
        ",
        has_efficiency_tests: false,
        idea: (
            "N을 k번 써서 만들 수 있는 수의 집합을 k = 1부터 8까지 구합니다. N을 k번 이어 쓴 \
             수와, i번 쓴 수와 k - i번 쓴 수의 사칙연산 결과가 그 집합입니다. 계산은 수십만 번 \
             이내입니다.",
            "For k from 1 to 8, find the set of values that k copies of N make. It holds N written k times, \
             and every operation on a value of i copies and one of k - i. That takes a few hundred thousand \
             operations at most.",
        ),
        examples: &[("solution(3, 36)", "3"), ("solution(7, 49)", "2"), ("solution(4, 45)", "4")],
        edges: &[
            // The digit itself, and the digit repeated.
            "solution(6, 6)",
            "solution(2, 22222)",
            // Both operands are compound.
            "solution(4, 256)",
            "solution(5, 26)",
            // Eight copies, and more than eight.
            "solution(8, 5800)",
            "solution(1, 31999)",
        ],
    },
    solve: |&(digit, number)| solution(digit, number),
    promise,
    generate,
    worst_cases: &[|| (9, 31_991)],
    #[cfg(test)]
    oracle,
};

/// Languages round a negative quotient differently, and the judge accepts both ways.
fn promise(&(digit, number): &Arguments) -> Result<(), Message> {
    let round_down =
        |left: i64, right: i64| (left * right.signum()).checked_div_euclid(right.abs());
    require(
        fewest_copies(digit, number, round_down) == solution(digit, number),
        "음수인 몫을 어느 쪽으로 버리든 답이 같아야 합니다",
        "the answer must not depend on how a negative quotient is rounded",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let most = 32_000.min(1 << dice.length(4..=15));
    (dice.range(1..=9), dice.range(1..=most))
}

/// Evaluates every expression of up to five copies.
#[cfg(test)]
fn oracle(&(digit, number): &Arguments) -> Option<i64> {
    fn any_value(digit: i64, copies: i64, is_wanted: &dyn Fn(i64) -> bool) -> bool {
        let combines = |left: i64, right: i64| {
            [left + right, left - right, left * right]
                .into_iter()
                .chain(left.checked_div(right))
                .any(is_wanted)
        };
        let splits = |at| {
            any_value(digit, at, &|left| {
                any_value(digit, copies - at, &|right| combines(left, right))
            })
        };
        is_wanted((0..copies).fold(0, |value, _| value * 10 + digit)) || (1..copies).any(splits)
    }
    (1..=5).find(|&copies| any_value(digit, copies, &|value| value == number))
}
