//! Programmers 42883, digit removal: the greatest number that is left when so many digits are removed.

use super::prelude::*;

fn solution(number: &str, mut removals: usize) -> String {
    let mut kept = Vec::new();
    for digit in number.chars() {
        while removals > 0 && kept.pop_if(|last| *last < digit).is_some() {
            removals -= 1;
        }
        kept.push(digit);
    }
    kept[..kept.len() - removals].iter().collect()
}

type Arguments = (String, usize);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/42883",
        title: ("큰 수 만들기", "digit removal"),
        parameters: &["number", "k"],
        bounds: "
            2 ≤ len(number) ≤ 1,000,000
            number in [0-9]
            1 ≤ k < len(number)
        ",
        has_efficiency_tests: false,
        idea: (
            "숫자를 차례로 스택에 쌓되, 더 지울 수 있는 동안 새 숫자보다 작은 맨 위 숫자를 \
             지웁니다. 끝까지 보고도 지울 횟수가 남으면 뒤에서 지웁니다. 시간 O(N)입니다.",
            "Push the digits on a stack, and while removals are left, first pop those that are \
             smaller than the new digit. Spend any remaining removals on the end. It takes O(N) \
             time.",
        ),
        examples: &[
            (r#"solution("382716", 3)"#, r#""876""#),
            (r#"solution("25", 1)"#, r#""5""#),
            (r#"solution("61534", 2)"#, r#""654""#),
        ],
        edges: &[
            // No digit is smaller than the next, so the end is cut.
            r#"solution("4321", 2)"#,
            r#"solution("777", 1)"#,
            // An equal digit must stay.
            r#"solution("9919", 1)"#,
            // Zeros are kept.
            r#"solution("1000", 1)"#,
            // The result is too long for an integer.
            r#"solution("1234567890123456789012345", 1)"#,
        ],
    },
    solve: |(number, removals)| solution(number, *removals),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1)), || ("9".repeat(1_000_000), 1)],
    #[cfg(test)]
    oracle,
};

fn promise((number, _): &Arguments) -> Result<(), Message> {
    require(
        !number.starts_with('0'),
        "number는 0으로 시작할 수 없습니다",
        "number must not begin with 0",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let (length, digits) = (dice.length(2..=1_000_000), *dice.pick(&[DIGITS, "9876543210"]));
    (dice.range(1..=9).to_string() + &dice.word(length - 1, digits), 1 + dice.below(length - 1))
}

/// Tries every choice of digits to remove.
#[cfg(test)]
fn oracle((number, removals): &Arguments) -> Option<String> {
    let choices = (number.len() <= 12).then(|| 0_u32..1 << number.len())?;
    let left = |choice: u32| {
        number
            .char_indices()
            .filter(|(place, _)| choice >> place & 1 == 0)
            .map(|(_, digit)| digit)
            .collect()
    };
    choices.filter(|choice| choice.count_ones() as usize == *removals).map(left).max()
}
