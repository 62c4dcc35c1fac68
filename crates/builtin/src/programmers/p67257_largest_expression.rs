//! Programmers 67257, expression maximising: the largest magnitude under any order of the operators.

use super::prelude::*;

const ORDERS: [&str; 6] = ["+-*", "+*-", "-+*", "-*+", "*+-", "*-+"];

/// `None` if some order overflows.
fn solution(expression: &str) -> Option<i64> {
    ORDERS.iter().try_fold(0, |best, order| Some(evaluate(expression, order)?.abs().max(best)))
}

/// The first of `operators` binds most loosely.
fn evaluate(expression: &str, operators: &str) -> Option<i64> {
    let Some((operator, tighter)) = operators.split_at_checked(1) else {
        return expression.parse().ok();
    };
    let apply = match operator {
        "+" => i64::checked_add,
        "-" => i64::checked_sub,
        _ => i64::checked_mul,
    };
    let values = expression.split(operator).map(|part| evaluate(part, tighter));
    values.reduce(|left, right| apply(left?, right?).filter(|&value| value != i64::MIN))?
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/67257",
        title: ("수식 최대화", "expression maximising"),
        parameters: &["expression"],
        bounds: "
            3 ≤ len(expression) ≤ 100
        ",
        has_efficiency_tests: false,
        idea: (
            "연산자의 우선순위 여섯 가지를 모두 시도합니다. 가장 낮은 연산자로 식을 나누고, 각 조각을 \
             재귀로 계산해 왼쪽부터 합칩니다. 시간 O(N)입니다.",
            "Try all six orders of the operators. Split the expression at the loosest one, evaluate the parts \
             recursively and combine them from the left. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution("2+3*4-10")"#, "30"),
            (r#"solution("12*3+5")"#, "96"),
            (r#"solution("7-20*4")"#, "73"),
        ],
        edges: &[
            // Equal operators go from left to right.
            r#"solution("9-4-3")"#,
            // A negative value is subtracted or multiplied.
            r#"solution("1-2*3-9*2")"#,
            r#"solution("0*0")"#,
            // The same pair of operands twice, and as the end of another.
            r#"solution("2*3+12*3-2*3")"#,
            // Beyond 32 bits.
            r#"solution("999*999*999*999*999")"#,
        ],
    },
    solve: |(expression,)| solution(expression).expect("no overflow"),
    promise,
    generate,
    worst_cases: &[|| (["999+999+999+999+999+999"; 4].join("*"),)],
    #[cfg(test)]
    oracle,
};

fn promise((expression,): &Arguments) -> Result<(), Message> {
    let is_operand = |text: &str| {
        text.parse().is_ok_and(|operand: u16| operand <= 999 && operand.to_string() == text)
    };
    require(
        expression.contains(['+', '-', '*']) && expression.split(['+', '-', '*']).all(is_operand),
        "식은 0부터 999까지의 수 둘 이상을 +, -, *로 이은 것이어야 합니다",
        "the expression must join two or more numbers from 0 to 999 with +, - and *",
    )?;
    require(
        solution(expression).is_some(),
        "어떤 우선순위에서도 계산값의 절댓값은 2^63 - 1 이하여야 합니다",
        "no value may exceed 2^63 - 1 in magnitude under any order",
    )
}

/// Three products at most keep every value below 2^53, so that JavaScript's numbers hold it.
fn generate(dice: &mut Dice) -> Arguments {
    let mut expression = dice.number(0..=999).to_string();
    for _ in 0..dice.length(1..=24) {
        let operators =
            if expression.matches('*').count() < 3 { &['+', '-', '*'][..] } else { &['+', '-'] };
        expression.push(*dice.pick(operators));
        expression += &dice.number(0..=999).to_string();
    }
    (expression,)
}

/// Applies the operators one at a time, the tightest first.
#[cfg(test)]
fn oracle((expression,): &Arguments) -> Option<i64> {
    let magnitude = |order: &str| {
        let mut values: Vec<i64> =
            expression.split(['+', '-', '*']).map(|text| text.parse().unwrap()).collect();
        let mut signs = expression.replace(|letter: char| letter.is_ascii_digit(), "");
        for operator in order.chars() {
            while let Some(place) = signs.find(operator) {
                let right = values.remove(place + 1);
                match signs.remove(place) {
                    '+' => values[place] += right,
                    '-' => values[place] -= right,
                    _ => values[place] *= right,
                }
            }
        }
        values[0].abs()
    };
    ORDERS.map(magnitude).into_iter().max()
}
