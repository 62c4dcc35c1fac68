//! Programmers 140108, balanced pieces: how often a string is cut where its first letter makes up half.

use super::prelude::*;

fn solution(text: &str) -> usize {
    let (mut pieces, mut first, mut lead) = (0, 0, 0);
    for letter in text.bytes() {
        if lead == 0 {
            pieces += 1;
            first = letter;
        }
        lead += if letter == first { 1 } else { -1 };
    }
    pieces
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/140108",
        title: ("문자열 나누기", "balanced pieces"),
        parameters: &["s"],
        bounds: "
            1 ≤ len(s) ≤ 10,000
            s in [a-z]
        ",
        has_efficiency_tests: false,
        idea: (
            "조각의 첫 글자가 다른 글자들보다 몇 번 더 나왔는지 셉니다. 그 차이가 0일 때 읽는 \
             글자가 새 조각을 시작하므로, 그때마다 답을 늘립니다. 시간 O(N)입니다.",
            "Keep the lead of a piece's first letter over all the others. A letter that is read \
             when the lead is 0 starts a new piece, so count those letters. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution("ppqrstuv")"#, "3"),
            (r#"solution("moon")"#, "2"),
            (r#"solution("eeab")"#, "1"),
        ],
        edges: &[
            // The last piece never balances.
            r#"solution("a")"#,
            r#"solution("aab")"#,
            r#"solution("aba")"#,
            // The first letter comes again later in its piece.
            r#"solution("aababb")"#,
        ],
    },
    solve: |(text,)| solution(text),
    promise: no_promise,
    generate,
    worst_cases: &[|| ("ab".repeat(5_000),), || ("a".repeat(10_000),)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(1..=10_000);
    (dice.word(length, LOWERCASE),)
}

/// Counts the letters anew for each place where a piece could end.
#[cfg(test)]
fn oracle((text,): &Arguments) -> Option<usize> {
    let (mut rest, mut pieces) = (text.as_str(), 0);
    while let Some(first) = rest.chars().next() {
        let end = (1..rest.len()).find(|&end| 2 * rest[..end].matches(first).count() == end);
        rest = &rest[end.unwrap_or(rest.len())..];
        pieces += 1;
    }
    Some(pieces)
}
