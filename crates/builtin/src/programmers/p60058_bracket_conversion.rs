//! Programmers 60058, bracket conversion: what a recursive recipe makes of brackets that are equal in number.

use super::prelude::*;

fn solution(brackets: &str) -> String {
    let mut depth = 0;
    let Some(last) = brackets.bytes().position(|bracket| {
        depth += if bracket == b'(' { 1 } else { -1 };
        depth == 0
    }) else {
        return String::new();
    };
    let (head, rest) = (&brackets[..=last], solution(&brackets[last + 1..]));
    if head.starts_with('(') {
        return format!("{head}{rest}");
    }
    let flipped: String =
        head[1..last].chars().map(|bracket| if bracket == '(' { ')' } else { '(' }).collect();
    format!("({rest}){flipped}")
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/60058",
        title: ("괄호 변환", "bracket conversion"),
        parameters: &["p"],
        bounds: "
            2 ≤ len(p) ≤ 1,000
            p in [()]
        ",
        has_efficiency_tests: false,
        idea: (
            "두 괄호의 수가 처음 같아지는 곳에서 자르면, 앞부분은 여는 괄호로 시작할 때만 올바릅니다. 나머지는 \
             주어진 재귀 절차를 따르되, 순서가 아니라 각 괄호의 방향을 뒤집습니다. 시간 O(N²)입니다.",
            "Cut where the two kinds of bracket are first equal in number, and the front is correct just when \
             it starts with an opening one. Then follow the recursive recipe, which flips each bracket and \
             keeps their order. It takes O(N²) time.",
        ),
        examples: &[
            (r#"solution(")(()")"#, r#""(())""#),
            (r#"solution("(())")"#, r#""(())""#),
            (r#"solution("))((")"#, r#""()()""#),
            (r#"solution("())(()")"#, r#""()(())""#),
        ],
        edges: &[
            // Flipping each bracket differs from reversing their order.
            r#"solution("))())(((")"#,
            // The rest goes inside the new pair, and the flipped part after it.
            r#"solution("))(()(")"#,
            // The cut is at the first balance, not the last.
            r#"solution(")()()(")"#,
        ],
    },
    solve: |(brackets,)| solution(brackets),
    promise,
    generate,
    worst_cases: &[|| (")(".repeat(500),), || (")".repeat(500) + &"(".repeat(500),)],
    #[cfg(test)]
    oracle,
};

fn promise((brackets,): &Arguments) -> Result<(), Message> {
    require(
        brackets.matches('(').count() * 2 == brackets.len(),
        "여는 괄호와 닫는 괄호의 수가 같아야 합니다",
        "there must be as many opening brackets as closing ones",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let mut brackets = ['(', ')'].repeat(dice.length(1..=500));
    dice.shuffle(&mut brackets);
    (String::from_iter(brackets),)
}

/// Builds the result from the last piece to the first, and tests a piece by striking out its pairs.
#[cfg(test)]
fn oracle((brackets,): &Arguments) -> Option<String> {
    let is_balanced = |&end: &usize| brackets[..end].matches(')').count() * 2 == end;
    let cuts: Vec<_> = (0..=brackets.len()).filter(is_balanced).collect();
    Some(cuts.windows(2).rfold(String::new(), |rest, cut| {
        let piece = &brackets[cut[0]..cut[1]];
        if piece.chars().fold(piece.to_owned(), |left, _| left.replace("()", "")).is_empty() {
            piece.to_owned() + &rest
        } else {
            format!("({rest})")
                + &piece[1..piece.len() - 1].replace('(', "x").replace(')', "(").replace('x', ")")
        }
    }))
}
