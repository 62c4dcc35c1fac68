//! Baekjoon 2800, removing brackets: every expression that is left by removing matching pairs.

use std::collections::BTreeSet;

use super::prelude::*;

fn solve(input: &str) -> String {
    // Each character with a bit for the pair that it belongs to, or 0 if it is no bracket.
    let mut characters = Vec::new();
    let (mut open, mut pairs) = (Vec::new(), 0);
    for character in input.trim().chars() {
        let pair = match character {
            '(' => {
                open.push(1 << pairs);
                pairs += 1;
                open[open.len() - 1]
            }
            ')' => open.pop().expect("an opening bracket"),
            _ => 0,
        };
        characters.push((character, pair));
    }
    let without = |removed: u32| -> String {
        let kept = characters.iter().filter(|&&(_, pair)| pair & removed == 0);
        kept.map(|&(character, _)| character).collect()
    };
    one_per_line((1..1 << pairs).map(without).collect::<BTreeSet<_>>())
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2800",
    title: ("괄호 제거", "removing brackets"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "스택으로 괄호의 짝을 찾은 뒤, 지울 쌍을 하나 이상 고르는 모든 경우를 만듭니다. 겹친 \
         괄호에서는 같은 식이 또 나오므로 정렬된 집합에 모읍니다. 식은 많아야 2¹⁰ − 1개입니다.",
        "Match the brackets with a stack, and try every non-empty set of pairs to remove. Doubled \
         brackets give the same expression twice, so gather the results in a sorted set. There \
         are at most 2¹⁰ − 1 of them.",
    ),
    promise: validate,
    solve,
    examples: &[("(7-1)*(25)\n", "(7-1)*25\n7-1*(25)\n7-1*25\n")],
    generate: Some(generate),
    // Brackets directly around brackets, which give the same result in several ways.
    edges: &["(0)\n", "((1))\n", "(((1))+((1)))\n", "((((((((((1))))))))))\n"],
    // The most results, at the greatest length.
    worst_cases: &[|| format!("{}(1+2*3-4/5+6*7-8/90)\n", "(1+2*3-4/5+6*7-8/9)+".repeat(9))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// The statement does not say where operators may stand, so only the brackets are checked.
fn validate(input: &str) -> Result<(), Message> {
    let expression = input.trim_end();
    require(
        expression.len() <= 200 && expression.chars().all(|one| "0123456789+-*/()".contains(one)),
        "식은 숫자와 + - * / ( )로만 이루어진 200자 이하의 한 줄이어야 합니다",
        "the expression is one line of at most 200 digits and + - * / ( )",
    )?;
    let depth = expression.chars().try_fold(0_u32, |depth, character| match character {
        '(' => Some(depth + 1),
        ')' => depth.checked_sub(1),
        _ => Some(depth),
    });
    require(
        depth == Some(0) && (1..=10).contains(&expression.matches('(').count()),
        "짝이 맞는 괄호가 1~10쌍 있어야 합니다",
        "the brackets must form 1 to 10 matching pairs",
    )
}

/// Starts from numbers, and brackets a part or joins two parts until one expression is left.
fn generate(random: &mut Random, size: Size) -> String {
    let (mut pairs, largest) = (count(random, size, 1..=10), *random.pick(&[1, 9, 999]));
    let numbers = 0..count(random, size, 1..=45);
    let mut parts = Vec::from_iter(numbers.map(|_| random.range(0..=largest).to_string()));
    while pairs > 0 || parts.len() > 1 {
        let mut part = parts.swap_remove(random.below(parts.len()));
        if random.below(pairs + parts.len()) < pairs {
            part = format!("({part})");
            pairs -= 1;
        } else {
            part.push(*random.pick(&['+', '-', '*', '/']));
            part += &parts.swap_remove(random.below(parts.len()));
        }
        parts.push(part);
    }
    one_per_line(parts)
}

/// Removes one pair at a time, from the input and from every result so far.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut waiting = vec![(input.matches('(').count() <= 6).then(|| input.to_owned())?];
    let mut found = BTreeSet::new();
    while let Some(line) = waiting.pop() {
        let is_balanced = |part: &str| part.matches('(').count() == part.matches(')').count();
        for (start, _) in line.match_indices('(') {
            let end = (start..line.len()).find(|&end| is_balanced(&line[start..=end]))?;
            let shorter = [&line[..start], &line[start + 1..end], &line[end + 1..]].concat();
            if found.insert(shorter.clone()) {
                waiting.push(shorter);
            }
        }
    }
    Some(String::from_iter(found))
}
