//! Baekjoon 3613, Java vs C++: turn a name in camel case into snake case, or the other way round.

use super::prelude::*;

fn solve(input: &str) -> String {
    let name = input.trim();
    let is_lowercase_word =
        |word: &str| !word.is_empty() && word.chars().all(|letter| letter.is_ascii_lowercase());
    let is_cpp = name.split('_').all(is_lowercase_word);
    let is_java = name.starts_with(char::is_lowercase) && !name.contains('_');
    let converted = if is_cpp {
        to_java(name)
    } else if is_java {
        to_cpp(name)
    } else {
        "Error!".to_owned()
    };
    converted + "\n"
}

fn to_java(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().expect("a first word").to_owned();
    words.fold(first, |java, word| java + &word[..1].to_uppercase() + &word[1..])
}

fn to_cpp(name: &str) -> String {
    let mut cpp = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() {
            cpp.push('_');
        }
        cpp.push(letter.to_ascii_lowercase());
    }
    cpp
}

pub(super) const PROBLEM: Definition = Definition {
    id: "3613",
    title: ("Java vs C++", "Java vs C++"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "밑줄로 나눈 조각이 모두 비어 있지 않은 소문자 단어이면 C++ 형식이고, 밑줄이 없고 \
         소문자로 시작하면 Java 형식입니다. 형식을 먼저 가려낸 뒤에 변환하면 예외를 빠뜨리지 \
         않습니다. 시간은 길이에 비례합니다.",
        "A name is C++ if every piece between underscores is a lowercase word that is not empty, \
         and Java if it starts in lowercase and has no underscore. Decide which it is before \
         converting, and no bad case slips through. The time is linear.",
    ),
    format: "
        S

        S in [a-zA-Z_]
        len(S) ≤ 100
    ",
    solve,
    examples: &[("maxRowID\n", "max_row_i_d\n"), ("two__gaps\n", "Error!\n")],
    generate: Some(generate),
    // The ends of the alphabet, and the longest input and output.
    built_edges: || {
        let long = [format!("a{}\n", "Z".repeat(99)), format!("{}zz\n", "z_".repeat(49))];
        short_names().chain(long).collect()
    },
    edges: &["zA\n", "z_a_z\n", "a__b\n", "a_b_\n", "a_bC\n", "aB_c\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Every name of up to three characters, of the three kinds.
fn short_names() -> impl Iterator<Item = String> {
    (1..=3).flat_map(|length| {
        (0..3_usize.pow(length)).map(move |code| {
            let letter = |place| ['a', 'B', '_'][code / 3_usize.pow(place) % 3];
            (0..length).map(letter).chain(['\n']).collect()
        })
    })
}

/// A right name of either language, which now and then has one character spoilt.
fn generate(random: &mut Random, size: Size) -> String {
    let mut name = String::new();
    for index in 0..count(random, size, 1..=50) {
        if index > 0 && random.chance(1, 3) {
            name.push('_');
        }
        name.push(char::from(b'a' + random.below(26) as u8));
    }
    if random.chance(1, 2) {
        name = to_java(&name);
    }
    if random.chance(1, 3) {
        name.insert(random.below(name.len() + 1), *random.pick(&['_', 'Q']));
    }
    name + "\n"
}

/// Reads the name once, with what the characters so far say about its language.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (mut has_capital, mut has_underscore) = (false, false);
    let (mut output, mut previous) = (String::new(), '^');
    for letter in input.chars() {
        match (previous, letter) {
            ('_', 'a'..='z') => output.push(letter.to_ascii_uppercase()),
            (_, 'a'..='z') => output.push(letter),
            ('a'..='z', '_') if !has_capital => has_underscore = true,
            ('a'..='z' | 'A'..='Z', 'A'..='Z') if !has_underscore => {
                has_capital = true;
                output.extend(['_', letter.to_ascii_lowercase()]);
            }
            ('a'..='z' | 'A'..='Z', '\n') => output.push('\n'),
            _ => return Some("Error!\n".to_owned()),
        }
        previous = letter;
    }
    Some(output)
}
