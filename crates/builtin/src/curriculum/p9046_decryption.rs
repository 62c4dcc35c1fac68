//! Baekjoon 9046, decryption: each sentence's most frequent letter, or `?` if there is a tie.

use super::prelude::*;

fn solve(input: &str) -> String {
    one_per_line(input.trim_end().lines().skip(1).map(most_frequent))
}

fn most_frequent(sentence: &str) -> char {
    let mut times = [0; 26];
    for letter in sentence.bytes().filter(u8::is_ascii_lowercase) {
        times[usize::from(letter - b'a')] += 1;
    }
    let most = times.iter().max().expect("26 letters");
    let mut leaders = ('a'..='z').zip(&times).filter(|&(_, times)| times == most);
    match (leaders.next(), leaders.next()) {
        (Some((letter, _)), None) => letter,
        _ => '?',
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "9046",
    title: ("복호화", "decryption"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "문장을 한 줄씩 읽어 공백을 뺀 글자의 개수를 셉니다. 가장 많이 나온 글자가 하나뿐이면 그 \
         글자를, 아니면 물음표를 출력합니다. 시간은 문장의 길이에 비례합니다.",
        "Read each sentence as a whole line and count its letters, but not its spaces. Print the \
         most frequent letter if it is the only one, and otherwise a question mark. The time is \
         linear.",
    ),
    promise: validate,
    solve,
    examples: &[("2\nqzz xq z\nab ba c\n", "z\n?\n")],
    generate: Some(generate),
    // One letter; spaces outnumber or equal the leader; a tie that a later letter beats.
    edges: &["1\na\n", "1\nz\n", "1\na b a c\n", "1\nz z b\n", "1\nabcc\n", "2\naab\nb\n"],
    worst_cases: &[|| format!("20\n{}", ("z".repeat(255) + "\n").repeat(20))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn validate(input: &str) -> Result<(), Message> {
    let mut lines = input.lines();
    let cases = number(lines.next().unwrap_or(""), 1..=20)? as usize;
    require(lines.clone().count() == cases, "문장이 T줄 있어야 합니다", "T sentences must follow")?;
    let is_allowed = |letter: u8| letter == b' ' || letter.is_ascii_lowercase();
    require(
        lines.all(|line| (1..=255).contains(&line.len()) && line.bytes().all(is_allowed)),
        "문장은 소문자와 공백 1~255자로 이루어져야 합니다",
        "a sentence has 1 to 255 lowercase letters and spaces",
    )
}

/// Sentences of few different letters, so that ties are common, with single spaces between words.
fn generate(random: &mut Random, size: Size) -> String {
    let cases = count(random, size, 1..=20);
    let mut input = spaced([cases]);
    let mut letters = Vec::from_iter('a'..='z');
    for _ in 0..cases {
        random.shuffle(&mut letters);
        let (kinds, spaces) = (*random.pick(&[2, 3, 5, 26]), random.range(0..=3) as u32);
        let length = count(random, size, 1..=255);
        for place in 1..=length {
            let may_be_space = place < length && !input.ends_with([' ', '\n']);
            let is_space = may_be_space && random.chance(spaces, 4);
            input.push(if is_space { ' ' } else { *random.pick(&letters[..kinds]) });
        }
        input.push('\n');
    }
    input
}

/// Looks for a letter that outnumbers each of the others.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let leader = |sentence: &str| {
        let beats = |one, other| sentence.matches(one).count() > sentence.matches(other).count();
        let leads = |&one: &char| ('a'..='z').all(|other| other == one || beats(one, other));
        ('a'..='z').find(leads).unwrap_or('?')
    };
    Some(one_per_line(input.lines().skip(1).map(leader)))
}
