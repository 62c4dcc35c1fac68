//! Baekjoon 1541, lost parentheses: the least value that parentheses can give to sums and differences.

use super::prelude::*;

fn solve(input: &str) -> String {
    let sum = |terms: &str| -> i32 {
        terms.split('+').map(|term| term.parse::<i32>().expect("a number")).sum()
    };
    // Parentheses around each run of additions make every number after the first minus negative.
    let mut runs = input.trim().split('-').map(sum);
    let first = runs.next().expect("a first number");
    format!("{}\n", first - runs.sum::<i32>())
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1541",
    title: ("잃어버린 괄호", "lost parentheses"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "첫 번째 빼기 앞의 수는 어떻게 해도 더해집니다. 그 뒤의 수는 이어지는 덧셈을 괄호로 \
         묶으면 모두 뺄 수 있습니다. 식을 한 번만 읽으면 되므로 시간은 식의 길이에 비례합니다.",
        "The numbers before the first minus are added whatever you do. All later ones can be \
         subtracted, by putting each run of additions in parentheses. The time is linear.",
    ),
    promise: validate,
    solve,
    examples: &[("7+2-5+030-1\n", "-27\n")],
    generate: Some(generate),
    // No operator; no minus; leading zeros, which some languages take for octal; the extremes.
    edges: &[
        "1\n",
        "1+2\n",
        "010+08-00001\n",
        "99999+99999+99999+99999+99999+99999+99999+99999+99\n",
        "1-99999+99999+99999+99999+99999+99999+99999+99999\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn validate(input: &str) -> Result<(), Message> {
    let expression = input.trim_end();
    for term in expression.split(['+', '-']) {
        number(term, 1..=99_999)?;
        require(term.len() <= 5, "수는 5자리 이하여야 합니다", "a number has at most 5 digits")?;
    }
    require(
        expression.len() <= 50,
        "식은 50자 이하여야 합니다",
        "the line has at most 50 characters",
    )
}

fn generate(random: &mut Random, size: Size) -> String {
    let (digits, minuses) = (random.range(1..=5) as u32, random.range(1..=3) as u32);
    let mut expression = String::new();
    for index in 0..count(random, size, 1..=25) {
        let sign = if random.chance(minuses, 4) { "-" } else { "+" };
        let width = if random.chance(1, 6) { random.below(6) } else { 0 };
        let value = random.range(1..=10_i64.pow(digits) - 1);
        let term = format!("{}{value:0width$}", if index == 0 { "" } else { sign });
        if expression.len() + term.len() <= 50 {
            expression += &term;
        }
    }
    expression + "\n"
}

/// Tries every order of the operations.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    fn values(expression: &str) -> Vec<i32> {
        let mut found = Vec::from_iter(expression.parse());
        for (place, operator) in expression.match_indices(['+', '-']) {
            let sign = if operator == "+" { 1 } else { -1 };
            let rights = values(&expression[place + 1..]);
            for left in values(&expression[..place]) {
                found.extend(rights.iter().map(|right| left + sign * right));
            }
        }
        found
    }
    let is_small = input.matches(['+', '-']).count() <= 7;
    Some(format!("{}\n", values(is_small.then_some(input.trim())?).iter().min()?))
}
