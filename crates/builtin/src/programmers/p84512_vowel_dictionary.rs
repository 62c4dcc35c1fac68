//! Programmers 84512, vowel dictionary: the place of a word among all words of up to five vowels.

use super::prelude::*;

const VOWELS: &str = "AEIOU";

fn solution(word: &str) -> usize {
    // How many words start with a given prefix of one letter, of two, and so on.
    let words_with_prefix = [781, 156, 31, 6, 1];
    let ranks = word.chars().filter_map(|letter| VOWELS.find(letter));
    ranks.zip(words_with_prefix).map(|(rank, words)| rank * words + 1).sum()
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/84512",
        title: ("모음 사전", "vowel dictionary"),
        parameters: &["word"],
        bounds: "
            1 ≤ len(word) ≤ 5
            word in [AEIOU]
        ",
        has_efficiency_tests: false,
        idea: (
            "각 자리에서 모음 하나를 건너뛰면 차례로 781, 156, 31, 6, 1개의 단어를 \
             지나갑니다. 이렇게 건너뛴 단어 수에 단어의 길이를 더합니다. 시간 O(1)입니다.",
            "Skipping a vowel passes 781 words in the first place, then 156, 31, 6 and 1. Add the \
             word's length to the number of words that are passed. It takes O(1) time.",
        ),
        examples: &[
            (r#"solution("AE")"#, "158"),
            (r#"solution("AAA")"#, "3"),
            (r#"solution("EAO")"#, "877"),
        ],
        edges: &[
            // The first word, and those on either side of a carry.
            r#"solution("A")"#,
            r#"solution("AUUUU")"#,
            r#"solution("E")"#,
        ],
    },
    solve: |(word,)| solution(word),
    promise: no_promise,
    generate,
    worst_cases: &[|| ("UUUUU".to_owned(),)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(1..=5);
    (dice.word(length, VOWELS),)
}

/// Writes out the dictionary up to the word.
#[cfg(test)]
fn oracle((word,): &Arguments) -> Option<usize> {
    let (mut stack, mut place) = (vec![String::new()], 0);
    while let Some(entry) = stack.pop().filter(|entry| entry != word) {
        place += 1;
        if entry.len() < 5 {
            stack.extend(VOWELS.chars().rev().map(|vowel| format!("{entry}{vowel}")));
        }
    }
    Some(place)
}
