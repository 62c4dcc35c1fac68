//! Baekjoon 16916, substring: whether a pattern occurs in a text of up to a million letters.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (text, pattern) = (scanner.word().as_bytes(), scanner.word().as_bytes());
    // For each prefix of the pattern, the length of the longest shorter prefix that also ends it.
    let mut borders = vec![0];
    for &letter in &pattern[1..] {
        borders.push(advance(borders[borders.len() - 1], letter, pattern, &borders));
    }
    let mut matched = 0;
    let is_found = text.iter().any(|&letter| {
        matched = advance(matched, letter, pattern, &borders);
        matched == pattern.len()
    });
    format!("{}\n", u8::from(is_found))
}

/// How many letters of the pattern match after `letter`, if `matched` did before it.
fn advance(mut matched: usize, letter: u8, pattern: &[u8], borders: &[usize]) -> usize {
    while matched > 0 && pattern[matched] != letter {
        matched = borders[matched - 1];
    }
    matched + usize::from(pattern[matched] == letter)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "16916",
    title: ("부분 문자열", "substring"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "KMP 알고리즘은 글자가 어긋나도 처음부터 다시 비교하지 않습니다. 지금까지 맞은 부분의 \
         접미사이면서 P의 접두사인 가장 긴 곳에서 이어 가므로 시간 O(|S| + |P|)입니다.",
        "The Knuth–Morris–Pratt algorithm does not start again at a mismatch. It goes on from the \
         longest prefix of P that also ends the part matched so far, for O(|S| + |P|) time.",
    ),
    format: "
        S
        P

        S, P in [a-z]
        len(S) ≤ 1,000,000
        len(P) ≤ 1,000,000
    ",
    solve,
    examples: &[("abababc\nababc\n", "1\n"), ("banana\nnab\n", "0\n")],
    steer: cut_the_pattern_from_the_text,
    edges: &[
        // The pattern is the whole text, is longer than it, or would run past its end.
        "a\na\n",
        "a\naa\n",
        "ba\nab\n",
        // A match starts inside a failed one; a mismatch must fall back more than once.
        "aaab\naab\n",
        "aabaaabaaac\naabaaac\n",
        "aaabaac\naaac\n",
    ],
    // Every start matches for a long way, from the left, and then from both sides.
    worst_cases: &[
        || format!("{}b\n{}b\n", "a".repeat(999_999), "a".repeat(499_999)),
        || format!("{}\n{half}b{half}\n", "a".repeat(1_000_000), half = "a".repeat(250_000)),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// A random pattern seldom occurs, so most become a piece of the text, or one letter away from it.
fn cut_the_pattern_from_the_text(input: String, random: &mut Random) -> String {
    if random.chance(1, 5) {
        return input;
    }
    let letters = *random.pick(&[2, 2, 3, 26]);
    let text = Scanner::new(&input).word().bytes();
    let text = Vec::from_iter(text.map(|letter| char::from(b'a' + (letter - b'a') % letters)));
    let (one, other) = (random.below(text.len()), random.below(text.len()));
    let mut pattern = text[one.min(other)..=one.max(other)].to_vec();
    if random.chance(1, 2) {
        let place = random.below(pattern.len());
        pattern[place] = if pattern[place] == 'a' { 'b' } else { 'a' };
    }
    one_per_line([text, pattern].map(String::from_iter))
}

/// Compares the pattern at every start.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (text, pattern) = input.trim_end().split_once('\n')?;
    let is_found = (0..text.len()).any(|start| text[start..].starts_with(pattern));
    Some(format!("{}\n", u8::from(is_found)))
}
