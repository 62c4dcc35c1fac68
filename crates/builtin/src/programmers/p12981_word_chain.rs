//! Programmers 12981, word chain: who first breaks the chain or repeats a word, and in which round.

use std::collections::HashSet;

use super::prelude::*;

fn solution(players: usize, words: &[String]) -> [usize; 2] {
    let mut said = HashSet::from([&words[0]]);
    (1..words.len())
        .find(|&turn| !words[turn - 1].ends_with(&words[turn][..1]) || !said.insert(&words[turn]))
        .map_or([0, 0], |turn| [turn % players + 1, turn / players + 1])
}

type Arguments = (usize, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, [usize; 2]> = Function {
    facts: Facts {
        id: "programmers/12981",
        title: ("영어 끝말잇기", "word chain"),
        parameters: &["n", "words"],
        bounds: "
            2 ≤ n ≤ 10
            n ≤ len(words) ≤ 100
            2 ≤ len(words[i]) ≤ 50
            words in [a-z]
        ",
        has_efficiency_tests: false,
        idea: (
            "나온 단어를 집합에 넣으면서, 앞 단어와 이어지지 않거나 이미 나온 첫 단어를 찾습니다. 0부터 센 \
             그 위치를 n으로 나눈 나머지와 몫에 1씩 더하면 번호와 차례입니다. 시간은 글자 수에 비례합니다.",
            "Keep the words in a set, and find the first that is in it already or does not continue the one \
             before. Divide its place, counted from 0, by n, and add 1 to the remainder for the player and to \
             the quotient for the round. The time is proportional to the number of letters.",
        ),
        examples: &[
            (r#"solution(3, ["sun", "net", "top", "pen", "net"])"#, "[2, 2]"),
            (r#"solution(2, ["cat", "toy", "yes"])"#, "[0, 0]"),
            (r#"solution(2, ["red", "dog", "fox"])"#, "[1, 2]"),
        ],
        edges: &[
            // The last player of a round is out.
            r#"solution(2, ["ab", "cd"])"#,
            // The very first word comes again.
            r#"solution(2, ["aa", "aa"])"#,
            // Only the first of two faults counts.
            r#"solution(2, ["ab", "ba", "ab", "cc"])"#,
            // A part of an earlier word is no repetition.
            r#"solution(2, ["aba", "ab"])"#,
        ],
    },
    solve: |(players, words)| solution(*players, words),
    promise: no_promise,
    generate,
    worst_cases: &[|| {
        (
            10,
            largest(1)
                .distinct_words(100, 48..=48, LOWERCASE)
                .iter()
                .map(|word| format!("a{word}a"))
                .collect(),
        )
    }],
    #[cfg(test)]
    oracle,
};

/// Makes a chain, and then spoils up to two of its words.
fn generate(dice: &mut Dice) -> Arguments {
    let players = dice.length(2..=10);
    let (count, mut link) = (dice.length(players..=100), dice.word(1, LOWERCASE));
    let mut words = dice.many(count, |dice| {
        let length = dice.length(1..=49);
        let word = format!("{link}{}", dice.word(length, LOWERCASE));
        link = word[length..].to_owned();
        word
    });
    for _ in 0..dice.below(3) {
        let turn = 1 + dice.below(count - 1);
        let repeated = words[..turn].iter().find(|word| words[turn - 1].ends_with(&word[..1]));
        words[turn] = repeated.cloned().unwrap_or_else(|| dice.word(2, LOWERCASE));
    }
    (players, words)
}

/// Plays round by round.
#[cfg(test)]
fn oracle((players, words): &Arguments) -> Option<[usize; 2]> {
    let mut said: Vec<&String> = Vec::new();
    for (round, words) in (1..).zip(words.chunks(*players)) {
        for (player, word) in (1..).zip(words) {
            if said.contains(&word)
                || said.last().is_some_and(|last| last.chars().last() != word.chars().next())
            {
                return Some([player, round]);
            }
            said.push(word);
        }
    }
    Some([0, 0])
}
