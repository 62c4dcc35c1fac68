//! Programmers 42746, largest number: the greatest number that the numbers make when they are written in a row.

use super::prelude::*;

fn solution(numbers: &[i64]) -> String {
    let mut parts: Vec<_> = numbers.iter().map(i64::to_string).collect();
    parts.sort_unstable_by(|one, other| {
        other.bytes().chain(one.bytes()).cmp(one.bytes().chain(other.bytes()))
    });
    if parts[0] == "0" { "0".to_owned() } else { parts.concat() }
}

type Arguments = (Vec<i64>,);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/42746",
        title: ("가장 큰 수", "largest number"),
        parameters: &["numbers"],
        bounds: "
            1 ≤ len(numbers) ≤ 100,000
            0 ≤ numbers ≤ 1,000
        ",
        has_efficiency_tests: false,
        idea: (
            "두 수 a, b를 이어 쓴 ab가 ba보다 크면 a가 앞에 오도록 정렬해서 잇습니다. 모두 0이면 \
             0을 하나만 씁니다. 시간 O(N log N)입니다.",
            "Sort so that a comes before b if they make more as ab than as ba, and join them. If all are zero, \
             write a single zero. It takes O(N log N) time.",
        ),
        examples: &[
            ("solution([4, 81, 9])", r#""9814""#),
            ("solution([25, 7])", r#""725""#),
            ("solution([0, 13, 500])", r#""500130""#),
        ],
        edges: &[
            // Nothing but zeros.
            "solution([0, 0])",
            // One number starts the other.
            "solution([12, 121])",
            "solution([21, 212])",
            "solution([1, 10])",
            "solution([89, 8])",
            // The only number of four digits.
            "solution([1000, 0, 100])",
        ],
    },
    solve: |(numbers,)| solution(numbers),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1)), || (vec![0; 100_000],)],
    #[cfg(test)]
    oracle,
};

/// Many numbers are made of the same two digits, so that one often starts another.
fn generate(dice: &mut Dice) -> Arguments {
    let (count, digits) = (dice.length(1..=100_000), dice.numbers(2, 0..=9));
    let number = |dice: &mut Dice| {
        if dice.chance(1, 3) {
            dice.number(0..=1_000)
        } else {
            (0..=dice.below(3)).fold(0, |number, _| number * 10 + dice.pick(&digits))
        }
    };
    (dice.many(count, number),)
}

/// Finds the best row for every subset, by trying each of its numbers last.
#[cfg(test)]
fn oracle((numbers,): &Arguments) -> Option<String> {
    let count = Some(numbers.len()).filter(|&count| count <= 8)?;
    let mut best = vec![String::new()];
    for subset in 1..1_usize << count {
        let members = (0..count).filter(|last| subset >> last & 1 == 1);
        best.push(
            members.map(|last| format!("{}{}", best[subset ^ (1 << last)], numbers[last])).max()?,
        );
    }
    Some(best.pop()?.parse::<u128>().unwrap().to_string())
}
