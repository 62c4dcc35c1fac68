//! Programmers 17684, LZW compression: the codes of a message, from a dictionary that grows as it is read.

use std::collections::HashMap;

use super::prelude::*;

fn solution(message: &str) -> Vec<usize> {
    let (mut longer_words, mut codes) = (HashMap::new(), Vec::new());
    for letter in message.bytes().map(|letter| usize::from(letter - b'A') + 1) {
        if let Some(code) = codes.last_mut() {
            if let Some(&longer) = longer_words.get(&(*code, letter)) {
                *code = longer;
                continue;
            }
            longer_words.insert((*code, letter), 27 + longer_words.len());
        }
        codes.push(letter);
    }
    codes
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, Vec<usize>> = Function {
    facts: Facts {
        id: "programmers/17684",
        title: ("압축", "LZW compression"),
        parameters: &["msg"],
        bounds: "
            1 ≤ len(msg) ≤ 1,000
            msg in [A-Z]
        ",
        has_efficiency_tests: false,
        idea: (
            "지금 단어에 다음 글자를 붙인 것이 사전에 있으면 단어를 늘립니다. 없으면 그것을 \
             사전에 넣고, 지금 단어의 번호를 남긴 뒤 그 글자부터 다시 시작합니다. 시간 \
             O(N)입니다.",
            "Extend the current word while the dictionary has it with the next letter. Otherwise \
             add that longer word, keep the code of the current one, and start again from the \
             letter. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution("BANANAS")"#, "[2, 1, 14, 28, 1, 19]"),
            (r#"solution("DOG")"#, "[4, 15, 7]"),
            (r#"solution("COCOA")"#, "[3, 15, 27, 1]"),
        ],
        edges: &[
            // The message is one letter.
            r#"solution("Z")"#,
            // A word is used as soon as it is added, and ends the message.
            r#"solution("AAA")"#,
            r#"solution("AAAAAA")"#,
            // One letter is left after a long word.
            r#"solution("AAAAAAA")"#,
        ],
    },
    solve: |(message,)| solution(message),
    promise: no_promise,
    generate,
    worst_cases: &[|| ("A".repeat(1_000),), || generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(1..=1_000);
    (dice.word(length, UPPERCASE),)
}

/// Searches a list of words for the longest that begins the rest.
#[cfg(test)]
fn oracle((message,): &Arguments) -> Option<Vec<usize>> {
    let mut words: Vec<_> = (0..26).map(|letter| &UPPERCASE[letter..=letter]).collect();
    let (mut rest, mut codes) = (message.as_str(), Vec::new());
    while !rest.is_empty() {
        let (code, word) = (1..)
            .zip(&words)
            .filter(|(_, word)| rest.starts_with(**word))
            .max_by_key(|(_, word)| word.len())?;
        let length = word.len();
        codes.push(code);
        words.extend(rest.get(..=length));
        rest = &rest[length..];
    }
    Some(codes)
}
