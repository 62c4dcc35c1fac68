//! Programmers 43163, word ladder: the fewest changes of one letter that lead through listed words to a target.

use std::collections::VecDeque;

use super::prelude::*;

fn solution(begin: &str, target: &str, words: &[String]) -> usize {
    let mut unseen: Vec<_> = words.iter().map(String::as_str).collect();
    let mut queue = VecDeque::from([(begin, 0)]);
    while let Some((word, steps)) = queue.pop_front() {
        if word == target {
            return steps;
        }
        queue.extend(
            unseen.extract_if(.., |next| are_adjacent(word, next)).map(|next| (next, steps + 1)),
        );
    }
    0
}

fn are_adjacent(one: &str, other: &str) -> bool {
    one.bytes().zip(other.bytes()).filter(|(one, other)| one != other).count() == 1
}

type Arguments = (String, String, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/43163",
        title: ("단어 변환", "word ladder"),
        parameters: &["begin", "target", "words"],
        bounds: "
            3 ≤ len(begin) ≤ 10
            len(target) == len(begin)
            3 ≤ len(words) ≤ 50
            len(words[i]) == len(begin)
            begin in [a-z]
            target in [a-z]
            words in [a-z]
            distinct(words)
        ",
        has_efficiency_tests: false,
        idea: (
            "한 자리만 다른 두 단어를 이웃으로 보고 begin에서 너비 우선 탐색을 합니다. target에 처음 \
             닿은 단계가 답이고, 닿지 못하면 0입니다. 단어의 길이가 L일 때 시간 O(N²L)입니다.",
            "Take words that differ in just one place as neighbours, and search breadth first from begin. The \
             answer is the step that first reaches the target, or 0 if none does. It takes O(N²L) time for \
             words of length L.",
        ),
        examples: &[
            (r#"solution("cat", "pig", ["pat", "pit", "pig"])"#, "3"),
            (r#"solution("sun", "fan", ["run", "fun", "bun"])"#, "0"),
            (r#"solution("cold", "card", ["cord", "card", "warm"])"#, "2"),
        ],
        edges: &[
            // The target is listed, but out of reach.
            r#"solution("aaa", "bbb", ["aab", "ccc", "bbb"])"#,
            // The target is one change away, but not listed.
            r#"solution("aaa", "aab", ["aac", "aba", "baa"])"#,
            // The first way is a detour.
            r#"solution("aaa", "aad", ["aab", "aac", "aad"])"#,
            // The same letters in other places are no neighbours.
            r#"solution("abc", "bcd", ["bcd", "xxx", "yyy"])"#,
        ],
    },
    solve: |(begin, target, words)| solution(begin, target, words),
    promise,
    generate,
    worst_cases: &[ladder],
    #[cfg(test)]
    oracle,
};

fn promise((begin, target, _): &Arguments) -> Result<(), Message> {
    require(begin != target, "begin과 target은 서로 달라야 합니다", "begin and target must differ")
}

/// Each word is a change of a recent one, and one of them is left off the list. Long lists get long
/// words and all letters, since the judge accepts solutions that try every way.
fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(3..=50);
    let (length, letters) =
        if count <= 8 { (dice.length(3..=5), "abc") } else { (dice.length(8..=10), LOWERCASE) };
    let mut words = vec![dice.word(length, letters)];
    while words.len() < count + 2 {
        let (mut word, place) =
            (dice.pick(&words[words.len().saturating_sub(3)..]).clone(), dice.below(length));
        let letter = dice.below(letters.len());
        word.replace_range(place..=place, &letters[letter..=letter]);
        if !words.contains(&word) {
            words.push(word);
        }
    }
    let (begin, target) = (words.remove(0), dice.pick(&words[count / 2..]).clone());
    dice.shuffle(&mut words);
    words.pop();
    (begin, target, words)
}

/// All 50 words lie on the only way.
fn ladder() -> Arguments {
    let rung =
        |step: usize| (0..10).map(|place| char::from(b'a' + ((step + place) / 10) as u8)).collect();
    (rung(0), rung(50), (1..=50).rev().map(rung).collect())
}

/// Lists the ends of all walks of each length.
#[cfg(test)]
fn oracle((begin, target, words): &Arguments) -> Option<usize> {
    let is_near = |one: &str, other: &str| {
        (0..one.len()).any(|at| one[..at] == other[..at] && one[at + 1..] == other[at + 1..])
    };
    let mut ends = vec![begin];
    let steps = (1..=words.len()).find(|_| {
        ends = words.iter().filter(|word| ends.iter().any(|end| is_near(end, word))).collect();
        ends.contains(&target)
    });
    Some(steps.unwrap_or(0))
}
