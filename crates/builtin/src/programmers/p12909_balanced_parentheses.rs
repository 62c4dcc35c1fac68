//! Programmers 12909, balanced parentheses: whether every parenthesis of a text has its partner.

use super::prelude::*;

fn solution(text: &str) -> bool {
    let step =
        |depth: usize, sign| if sign == '(' { Some(depth + 1) } else { depth.checked_sub(1) };
    text.chars().try_fold(0, step) == Some(0)
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, bool> = Function {
    facts: Facts {
        id: "programmers/12909",
        title: ("올바른 괄호", "balanced parentheses"),
        parameters: &["s"],
        bounds: "
            1 ≤ len(s) ≤ 100,000
            s in [()]
        ",
        has_efficiency_tests: true,
        idea: (
            "왼쪽부터 아직 닫히지 않은 괄호의 수를 셉니다. 그 수가 한 번도 음수가 되지 않고 0으로 끝나야 \
             합니다. 시간 O(N)입니다.",
            "Count the parentheses that are still open, from left to right. The count must never be negative, \
             and must end at zero. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution("(()())")"#, "true"),
            (r#"solution("(((")"#, "false"),
            (r#"solution("()")"#, "true"),
            (r#"solution("()((")"#, "false"),
            (r#"solution("()(())")"#, "true"),
        ],
        edges: &[
            // The counts agree and the ends look right, but one closes too early.
            r#"solution("())(()")"#,
            // One is left open, or closes nothing.
            r#"solution("(()")"#,
            r#"solution("())")"#,
            r#"solution(")")"#,
        ],
    },
    solve: |(text,)| solution(text),
    promise: no_promise,
    generate,
    worst_cases: &[
        || ("(".repeat(50_000) + &")".repeat(50_000),),
        || ("()".repeat(50_000),),
        || ("()".repeat(49_999) + ")(",),
    ],
    #[cfg(test)]
    oracle,
};

/// A balanced text, which is often spoilt a little.
fn generate(dice: &mut Dice) -> Arguments {
    let (length, mut depth, mut signs) = (2 * dice.length(1..=50_000), 0, Vec::new());
    for left in (1..=length).rev() {
        let opens = depth == 0 || depth < left && dice.chance(1, 2);
        depth = if opens { depth + 1 } else { depth - 1 };
        signs.push(if opens { '(' } else { ')' });
    }
    let (one, other) = (dice.below(length), dice.below(length));
    match dice.below(5) {
        0 => drop(signs.remove(one)),
        1 => signs.swap(one, other),
        2 => signs.rotate_left(one),
        _ => {}
    }
    (signs.into_iter().collect(),)
}

/// Strikes out adjacent pairs while there are any.
#[cfg(test)]
fn oracle((text,): &Arguments) -> Option<bool> {
    let mut left = text.clone();
    while left.contains("()") {
        left = left.replace("()", "");
    }
    Some(left.is_empty())
}
