//! Respells inputs whose tokens are not their values: a sentence is one value, and `12:30` is two.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::sheet::{SPACE, TEMPLATE};

/// What joins the numbers of a time, a date, a fraction or an address.
const SEPARATORS: [char; 5] = [':', '-', '/', ',', '.'];
const MOST_PARTS: usize = 4;
const MOST_DIGITS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Spelling {
    Unchanged,
    /// A line with a word on it is one token, spaces and all.
    Sentences,
    /// Every line is one token.
    Lines,
    /// A token of several numbers is a template such as `00:00`, and then those numbers.
    Parts {
        padded: bool,
    },
}

impl Spelling {
    /// [`Self::Parts`], if all of `examples` have tokens of several numbers.
    pub fn parts_of(examples: &[String]) -> Option<Self> {
        let joined = |example| str::split_whitespace(example).filter_map(parts);
        examples.iter().all(|example| joined(example).next().is_some()).then(|| {
            let mut numbers = examples.iter().flat_map(|example| joined(example)).flatten();
            Self::Parts { padded: numbers.any(|part| part.len() > 1 && part.starts_with('0')) }
        })
    }

    /// `input` in this spelling, which [`unmark`](super::sheet::unmark) undoes.
    pub fn apply(self, input: &str) -> Cow<'_, str> {
        let respell = |line: &str| match self {
            Self::Sentences if line.split(' ').all(|token| token.parse::<f64>().is_ok()) => {
                line.to_owned()
            }
            Self::Parts { padded } => line
                .split(' ')
                .map(|token| taken_apart(token, padded))
                .collect::<Vec<_>>()
                .join(" "),
            _ => line.replace(' ', &SPACE.to_string()),
        };
        match self {
            Self::Unchanged => input.into(),
            _ => input.lines().map(|line| respell(line.trim_end()) + "\n").collect(),
        }
    }
}

/// The numbers of `token`, if it is several that separators join. A decimal is one number.
fn parts(token: &str) -> Option<Vec<&str>> {
    let parts: Vec<_> = token.split(SEPARATORS).take(MOST_PARTS + 1).collect();
    let is_number = |part: &&str| {
        (1..=MOST_DIGITS).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_decimal = parts.len() == 2 && token.contains('.');
    ((2..=MOST_PARTS).contains(&parts.len()) && parts.iter().all(is_number) && !is_decimal)
        .then_some(parts)
}

fn taken_apart(token: &str, padded: bool) -> String {
    let Some(parts) = parts(token) else { return token.to_owned() };
    let mut separators = token.matches(SEPARATORS);
    let (mut template, mut numbers) = (TEMPLATE.to_string(), String::new());
    for part in parts {
        template += &"0".repeat(if padded { part.len() } else { 1 });
        template.extend(separators.next());
        numbers += &format!(" {}", part.parse::<u32>().unwrap_or(0));
    }
    template + &numbers
}
