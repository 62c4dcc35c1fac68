//! Programmers 76502, rotated brackets: how many rotations of a string of brackets are balanced.

use super::prelude::*;

fn solution(s: &str) -> usize {
    let twice = s.repeat(2);
    (0..s.len()).filter(|&start| is_balanced(&twice[start..start + s.len()])).count()
}

fn is_balanced(brackets: &str) -> bool {
    let mut expected = Vec::new();
    for bracket in brackets.chars() {
        match bracket {
            '(' => expected.push(')'),
            '[' => expected.push(']'),
            '{' => expected.push('}'),
            _ if expected.pop() == Some(bracket) => {}
            _ => return false,
        }
    }
    expected.is_empty()
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/76502",
        title: ("괄호 회전하기", "rotated brackets"),
        parameters: &["s"],
        bounds: "
            1 ≤ len(s) ≤ 1,000
        ",
        has_efficiency_tests: false,
        idea: (
            "회전한 문자열마다 스택으로 괄호의 짝을 맞춥니다. 닫는 괄호는 가장 최근에 연 괄호와 종류가 같아야 \
             하고, 끝에는 스택이 비어야 합니다. 시간 O(N²)입니다.",
            "Match the brackets of each rotation with a stack. A closing bracket must be of the kind last \
             opened, and the stack must end empty. It takes O(N²) time.",
        ),
        examples: &[
            (r#"solution("){}(")"#, "2"),
            (r#"solution("[()]")"#, "1"),
            (r#"solution("(]")"#, "0"),
            (r#"solution("()[]()[]")"#, "4"),
        ],
        edges: &[
            // Each kind is balanced alone, but the pairs cross.
            r#"solution("([)]")"#,
            // Brackets that are never closed.
            r#"solution("(")"#,
            r#"solution("()[[")"#,
            // The last rotation is the only balanced one.
            r#"solution("[])(")"#,
            // Equal rotations count separately.
            r#"solution("{}{}")"#,
        ],
    },
    solve: |(s,)| solution(s),
    promise,
    generate,
    worst_cases: &[|| ("()".repeat(500),), || ("[".repeat(500) + &"]".repeat(500),)],
    #[cfg(test)]
    oracle,
};

const PAIRS: [[char; 2]; 3] = [['(', ')'], ['[', ']'], ['{', '}']];

fn promise((s,): &Arguments) -> Result<(), Message> {
    require(
        s.chars().all(|letter| PAIRS.as_flattened().contains(&letter)),
        "s에는 괄호만 있어야 합니다",
        "s must have only brackets",
    )
}

/// Rotates a balanced string, which may have one flaw.
fn generate(dice: &mut Dice) -> Arguments {
    let mut brackets = Vec::new();
    for _ in 0..dice.length(1..=500) {
        let place = if dice.chance(1, 3) { 0 } else { dice.below(brackets.len() + 1) };
        brackets.splice(place..place, *dice.pick(&PAIRS));
    }
    let place = dice.below(brackets.len() - 1);
    match dice.below(6) {
        0 => brackets.swap(place, place + 1),
        1 => brackets[place] = *dice.pick(PAIRS.as_flattened()),
        2 => _ = brackets.remove(place),
        _ => {}
    }
    let shift = dice.below(brackets.len());
    brackets.rotate_left(shift);
    (String::from_iter(brackets),)
}

/// Erases adjacent pairs until none can be left.
#[cfg(test)]
fn oracle((s,): &Arguments) -> Option<usize> {
    let erase = |text: String, _| text.replace("()", "").replace("[]", "").replace("{}", "");
    let vanishes = |&start: &usize| {
        (0..s.len() / 2).fold([&s[start..], &s[..start]].concat(), erase).is_empty()
    };
    (s.len() <= 20).then(|| (0..s.len()).filter(vanishes).count())
}
