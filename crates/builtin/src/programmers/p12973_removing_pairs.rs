//! Programmers 12973, removing pairs: whether removing equal neighbours can empty a string.

use super::prelude::*;

fn solution(s: &str) -> i64 {
    let mut stack = Vec::new();
    for letter in s.bytes() {
        if stack.pop_if(|top| *top == letter).is_none() {
            stack.push(letter);
        }
    }
    i64::from(stack.is_empty())
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/12973",
        title: ("짝지어 제거하기", "removing pairs"),
        parameters: &["s"],
        bounds: "
            1 ≤ len(s) ≤ 1,000,000
            s in [a-z]
        ",
        has_efficiency_tests: true,
        idea: (
            "글자를 차례로 스택에 넣되, 맨 위 글자와 같으면 넣지 않고 그 글자를 꺼냅니다. 끝에 스택이 \
             비어 있으면 모두 제거할 수 있습니다. 시간 O(N)입니다.",
            "Push the letters on a stack, but when one equals the top, pop that instead. All can \
             be removed if the stack ends up empty. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution("xyyxzz")"#, "1"),
            (r#"solution("xyzx")"#, "0"),
            (r#"solution("kk")"#, "1"),
            (r#"solution("ppqr")"#, "0"),
            (r#"solution("deed")"#, "1"),
            (r#"solution("mn")"#, "0"),
        ],
        edges: &[
            r#"solution("a")"#,
            // Letters go in twos, not in runs.
            r#"solution("aaa")"#,
            r#"solution("aaaa")"#,
            // Each letter occurs twice, but never next to itself.
            r#"solution("abab")"#,
            r#"solution("abccba")"#,
        ],
    },
    solve: |(s,)| solution(s),
    promise: no_promise,
    generate,
    worst_cases: &[|| ("ab".repeat(250_000) + &"ba".repeat(250_000),), || ("ab".repeat(500_000),)],
    #[cfg(test)]
    oracle,
};

/// Nests pairs, and then often spoils them by a swap or by one letter less.
fn generate(dice: &mut Dice) -> Arguments {
    let pairs = dice.length(1..=500_000);
    let (mut letters, mut open) = (Vec::new(), Vec::new());
    for letter in dice.word(pairs, LOWERCASE).chars() {
        letters.push(letter);
        open.push(letter);
        while let Some(closing) = open.pop_if(|_| dice.chance(1, 3)) {
            letters.push(closing);
        }
    }
    letters.extend(open.iter().rev());
    let (one, other) = (dice.below(letters.len()), dice.below(letters.len()));
    match dice.below(6) {
        0 => letters.truncate(letters.len() - 1),
        1..=3 => letters.swap(one, other),
        _ => {}
    }
    (String::from_iter(letters),)
}

/// Removes one pair after another.
#[cfg(test)]
fn oracle((s,): &Arguments) -> Option<i64> {
    let mut letters = s.clone().into_bytes();
    while let Some(place) = letters.windows(2).rposition(|pair| pair[0] == pair[1]) {
        letters.drain(place..place + 2);
    }
    Some(letters.is_empty().into())
}
