//! Programmers 60057, repeated pieces: the shortest form of a string in which runs of equal pieces are counted.

use super::prelude::*;

fn solution(text: &str) -> usize {
    let written = |run: &[&[u8]]| {
        run[0].len() + if run.len() > 1 { run.len().ilog10() as usize + 1 } else { 0 }
    };
    let compressed = |unit| {
        let pieces: Vec<_> = text.as_bytes().chunks(unit).collect();
        pieces.chunk_by(|one, next| one == next).map(written).sum()
    };
    (1..=text.len() / 2).map(compressed).fold(text.len(), usize::min)
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/60057",
        title: ("문자열 압축", "repeated pieces"),
        parameters: &["s"],
        bounds: "
            1 ≤ len(s) ≤ 1,000
            s in [a-z]
        ",
        has_efficiency_tests: false,
        idea: (
            "자르는 단위를 길이의 절반까지 모두 시도합니다. 같은 조각이 이어지는 구간마다 조각의 \
             길이를 더하고, 두 번 이상 반복되면 횟수의 자릿수도 더합니다. 시간 O(N²)입니다.",
            "Try every unit up to half the length. Each run of equal pieces costs the length of a \
             piece, and the digits of its count if that is two or more. It takes O(N²) time.",
        ),
        examples: &[
            (r#"solution("xyxyxyz")"#, "4"),
            (r#"solution("pppqqqqrs")"#, "6"),
            (r#"solution("orbit")"#, "5"),
        ],
        edges: &[
            // No unit is at most half of one letter.
            r#"solution("a")"#,
            // The count has two digits.
            r#"solution("aaaaaaaaaa")"#,
            // The unit is exactly half.
            r#"solution("abcabc")"#,
            // Pieces are cut from the start.
            r#"solution("zabcabc")"#,
        ],
    },
    solve: |(text,)| solution(text),
    promise: no_promise,
    generate,
    worst_cases: &[|| ("a".repeat(1_000),), || ("z".repeat(100),), || generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// Repeats pieces of one length, often about ten times, where the count gains a digit.
fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(1..=1_000);
    let (unit, mut text) = (1 + dice.below(length.isqrt() + 1), String::new());
    while text.len() < length {
        text += &dice.word(unit, LOWERCASE).repeat(*dice.pick(&[1, 1, 2, 2, 3, 9, 10, 11]));
    }
    text.truncate(length);
    (text,)
}

/// Writes out each compressed string.
#[cfg(test)]
fn oracle((text,): &Arguments) -> Option<usize> {
    let compress = |unit: usize| {
        let (mut rest, mut written) = (text.as_str(), String::new());
        while let Some(piece) = rest.get(..unit) {
            let after = rest.trim_start_matches(piece);
            let count = (rest.len() - after.len()) / unit;
            written += &if count == 1 { piece.to_owned() } else { format!("{count}{piece}") };
            rest = after;
        }
        written + rest
    };
    (1..=text.len()).map(|unit| compress(unit).len()).min()
}
