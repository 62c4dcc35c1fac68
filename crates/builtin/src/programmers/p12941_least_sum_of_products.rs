//! Programmers 12941, least sum of products: the pairing of two arrays whose products add up to the least.

use super::prelude::*;

fn solution(a: &[i64], b: &[i64]) -> i64 {
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    a.sort_unstable();
    b.sort_unstable();
    a.iter().zip(b.iter().rev()).map(|(one, other)| one * other).sum()
}

type Arguments = (Vec<i64>, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/12941",
        title: ("최솟값 만들기", "least sum of products"),
        parameters: &["A", "B"],
        bounds: "
            1 ≤ len(A) ≤ 1,000
            len(B) == len(A)
            1 ≤ A ≤ 1,000
            1 ≤ B ≤ 1,000
        ",
        has_efficiency_tests: true,
        idea: (
            "한 배열은 오름차순으로, 다른 배열은 내림차순으로 정렬하여 같은 자리끼리 곱합니다. 큰 수에 \
             작은 수를 짝지을수록 합이 작아지기 때문입니다. 시간 O(N log N)입니다.",
            "Sort one array upwards and the other downwards, and multiply them place by place. \
             Pairing large numbers with small ones makes the sum least. It takes O(N log N) time.",
        ),
        examples: &[
            ("solution([3, 1, 6], [2, 7, 5])", "34"),
            ("solution([6], [7])", "42"),
            ("solution([2, 9], [8, 3])", "43"),
        ],
        edges: &[
            // Numbers that are out of order when they are sorted as text.
            "solution([2, 10], [1, 3])",
            "solution([1, 3], [2, 10])",
            // Repeated numbers.
            "solution([1, 1, 2], [1, 2, 2])",
        ],
    },
    solve: |(a, b)| solution(a, b),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1)), || (vec![1000; 1000], vec![1000; 1000])],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(1..=1000);
    (dice.numbers(length, 1..=1000), dice.numbers(length, 1..=1000))
}

/// Tries every pairing.
#[cfg(test)]
fn oracle((a, b): &Arguments) -> Option<i64> {
    fn least(a: &[i64], b: &[i64]) -> i64 {
        let pair = |place: usize| {
            a[0] * b[place] + least(&a[1..], &[&b[..place], &b[place + 1..]].concat())
        };
        (0..b.len()).map(pair).min().unwrap_or(0)
    }
    (a.len() <= 6).then(|| least(a, b))
}
