//! Programmers 1843, best parentheses: the greatest value of a chain of additions and subtractions.

use super::prelude::*;

fn solution(arr: &[String]) -> i64 {
    let number = |token: &String| token.parse::<i64>().expect("a number");
    // The extremes of what follows the last minus seen, and the sum of the numbers added before it.
    let (mut least, mut most, mut added) = (0, 0, 0);
    for term in arr[1..].rchunks(2) {
        let value = number(&term[1]);
        if term[0] == "+" {
            added += value;
        } else {
            (least, most) = (
                -value - added + least.min(-most),
                (added - value + most).max(-value - added - least),
            );
            added = 0;
        }
    }
    number(&arr[0]) + added + most
}

type Arguments = (Vec<String>,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/1843",
        title: ("사칙연산", "best parentheses"),
        parameters: &["arr"],
        bounds: "
            3 ≤ len(arr) ≤ 201
            len(arr) % 2 == 1
        ",
        has_efficiency_tests: true,
        idea: (
            "오른쪽부터 읽으며 뺄셈 기호에서 시작하는 뒷부분의 최솟값과 최댓값을 유지합니다. 뺄셈은 바로 다음 \
             수에만, 다음 뺄셈 앞까지, 또는 뒷부분 전체에 적용하는 경우만 보면 됩니다. 시간 O(N)입니다.",
            "Read from the right, and keep the least and the greatest value of the suffix that starts at a \
             minus. A minus need only cover the next number, all up to the next minus, or the whole suffix. It \
             takes O(N) time.",
        ),
        examples: &[
            (r#"solution(["9", "-", "4", "-", "2"])"#, "7"),
            (r#"solution(["6", "+", "15"])"#, "21"),
            (r#"solution(["8", "-", "2", "+", "5"])"#, "11"),
        ],
        edges: &[
            // The best value is negative.
            r#"solution(["1", "-", "1000"])"#,
            // A small loss turns a later minus into a gain.
            r#"solution(["1", "-", "1", "+", "1", "-", "9"])"#,
            // The loss is too great for that.
            r#"solution(["1", "-", "1", "+", "9", "-", "1"])"#,
            // Parentheses within parentheses.
            r#"solution(["1", "-", "1", "-", "5", "+", "5", "-", "5"])"#,
        ],
    },
    solve: |(arr,)| solution(arr),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn promise((arr,): &Arguments) -> Result<(), Message> {
    let is_number = |token: &String| {
        token
            .parse::<i64>()
            .is_ok_and(|number| (1..=1_000).contains(&number) && number.to_string() == *token)
    };
    require(
        arr.iter().step_by(2).all(is_number)
            && arr[1..].iter().step_by(2).all(|sign| sign == "+" || sign == "-"),
        "1 이상 1,000 이하의 수와 + 또는 - 기호가 번갈아 나와야 합니다",
        "numbers from 1 to 1,000 must alternate with the signs + and -",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let tokens = 2 * dice.length(2..=101) - 1;
    let token = |place| {
        if place % 2 == 0 {
            dice.number(1..=1_000).to_string()
        } else {
            dice.pick(&["+", "-"]).to_string()
        }
    };
    ((0..tokens).map(token).collect(),)
}

/// Evaluates every order of operations.
#[cfg(test)]
fn oracle((arr,): &Arguments) -> Option<i64> {
    (arr.len() <= 19).then(|| values(arr).into_iter().max())?
}

#[cfg(test)]
fn values(tokens: &[String]) -> Vec<i64> {
    if let [number] = tokens {
        return vec![number.parse().unwrap()];
    }
    let mut all = Vec::new();
    for last in (1..tokens.len()).step_by(2) {
        let (sign, rights) =
            (if tokens[last] == "+" { 1 } else { -1 }, values(&tokens[last + 1..]));
        for left in values(&tokens[..last]) {
            all.extend(rights.iter().map(|right| left + sign * right));
        }
    }
    all
}
