//! Programmers 17677, news clustering: the Jaccard similarity of two texts' pairs of letters.

use std::collections::HashMap;

use super::prelude::*;

const SCALE: usize = 65_536;

fn solution(first: &str, second: &str) -> usize {
    let mut counts = HashMap::<_, [usize; 2]>::new();
    for (side, text) in [first, second].into_iter().enumerate() {
        for pair in
            text.as_bytes().windows(2).filter(|pair| pair.iter().all(u8::is_ascii_alphabetic))
        {
            counts.entry(pair.to_ascii_lowercase()).or_default()[side] += 1;
        }
    }
    let intersection: usize = counts.values().map(|[one, other]| one.min(other)).sum();
    let union = counts.values().map(|[one, other]| one.max(other)).sum();
    (intersection * SCALE).checked_div(union).unwrap_or(SCALE)
}

type Arguments = (String, String);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/17677",
        title: ("뉴스 클러스터링", "news clustering"),
        parameters: &["str1", "str2"],
        bounds: "
            2 ≤ len(str1) ≤ 1,000
            2 ≤ len(str2) ≤ 1,000
        ",
        has_efficiency_tests: false,
        idea: (
            "영문자 쌍을 소문자로 바꾸어 문자열마다 개수를 셉니다. 쌍마다 두 개수 중 작은 쪽을 더하면 \
             교집합, 큰 쪽을 더하면 합집합의 크기입니다. 시간 O(N)입니다.",
            "Count the pairs of letters in each text, in lower case. The smaller counts add up to the \
             intersection and the larger ones to the union. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution("Stone", "tones")"#, "39321"),
            (r#"solution("ab cd", "ABC")"#, "21845"),
            (r#"solution("rust", "RUST!")"#, "65536"),
        ],
        edges: &[
            // Both multisets are empty, or only one, or only their intersection.
            r#"solution("a1", "+b")"#,
            r#"solution("ab", "12")"#,
            r#"solution("ab", "ba")"#,
            // Repeated pairs.
            r#"solution("aaaa", "aa")"#,
            // Signs that lie between Z and a.
            r#"solution("a_b^ab", "a_ab")"#,
        ],
    },
    solve: |(first, second)| solution(first, second),
    promise,
    generate,
    worst_cases: &[|| ("aB".repeat(500), "Abb".repeat(333))],
    #[cfg(test)]
    oracle,
};

fn promise((first, second): &Arguments) -> Result<(), Message> {
    require(
        first.chars().chain(second.chars()).all(|letter| (' '..='~').contains(&letter)),
        "문자열은 영문자, 숫자, 공백, ASCII 특수 문자로만 이루어져야 합니다",
        "the texts must be printable ASCII",
    )
}

/// The signs include the neighbours of the letters in ASCII.
fn generate(dice: &mut Dice) -> Arguments {
    let variety = *dice.pick(&[1, 2, 2, 3, 26]);
    let letter = |dice: &mut Dice| match dice.below(6) {
        0 => char::from(*dice.pick(b" 1+_^[`@{")),
        1 | 2 => char::from(b'A' + dice.below(variety) as u8),
        _ => char::from(b'a' + dice.below(variety) as u8),
    };
    let text = |dice: &mut Dice| (0..dice.length(2..=1000)).map(|_| letter(dice)).collect();
    (text(dice), text(dice))
}

/// Crosses out the pairs that match.
#[cfg(test)]
fn oracle((first, second): &Arguments) -> Option<usize> {
    let pairs = |text: &str| -> Vec<_> {
        let text = text.to_uppercase();
        text.chars()
            .zip(text.chars().skip(1))
            .filter(|pair| pair.0.is_uppercase() && pair.1.is_uppercase())
            .collect()
    };
    let (ours, mut unmatched, mut shared) = (pairs(first), pairs(second), 0);
    for pair in &ours {
        if let Some(place) = unmatched.iter().position(|other| other == pair) {
            unmatched.remove(place);
            shared += 1;
        }
    }
    let all = ours.len() + unmatched.len();
    Some(if all == 0 { SCALE } else { (f64::from(shared) / all as f64 * 65536.0) as usize })
}
