//! Small random changes to an input, in whatever layout, a call included.

use std::{ops::Range, sync::LazyLock};

use regex_lite::Regex;

use super::growths;
use crate::Random;

/// What a change may draw on.
#[derive(Clone, Copy)]
pub struct Material<'a> {
    pub constants: &'a [i128],
    /// How far a comparison was from coming out equal.
    pub distance: Option<i128>,
    /// Another input, whose pieces may be spliced in.
    pub donor: &'a str,
}

/// `input` with one change or a few.
pub fn mutate(input: &str, material: Material, seed: u64) -> String {
    let random = &mut Random::new(seed);
    let changes = if random.chance(2, 3) { 1 } else { 2 + random.below(3) };
    (0..changes).fold(input.to_owned(), |text, _| change(&text, material, random).unwrap_or(text))
}

fn change(text: &str, material: Material, random: &mut Random) -> Option<String> {
    let Material { constants, donor, .. } = material;
    static ATOM: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"-?\d+|\S").expect("a valid pattern"));
    // A call's name and punctuation stay.
    let is_a_call = text.trim_end().ends_with(')') && text.starts_with(char::is_alphabetic);
    let start = text.find('(').filter(|_| is_a_call).map_or(0, |opening| opening + 1);
    let atoms = ATOM.find_iter(text).map(|it| it.range()).filter(|it| it.start >= start);
    let is_kept = |atom: &Range<usize>| {
        is_a_call && ("[],\"".contains(&text[atom.clone()]) || atom.end == text.trim_end().len())
    };
    let atoms: Vec<_> = atoms.filter(|atom| !is_kept(atom)).collect();
    let mut pick = || atoms.get(random.below(atoms.len().max(1))).cloned();
    let (one, other) = (pick()?, pick()?);
    let with =
        |span: &Range<usize>, new: &str| [&text[..span.start], new, &text[span.end..]].concat();
    let (old, another) = (&text[one.clone()], &text[other.clone()]);
    let is_a_word = old.len() > 1 && old.starts_with('0');
    Some(match (random.below(8), old.parse::<i64>()) {
        (0, _) if !is_a_call => {
            let growths = growths(text);
            growths.get(random.below(growths.len().max(1)))?.apply(text, 2)
        }
        (1, _) => with(&one, another),
        (2, _) if one.end <= other.start => {
            [&text[..one.start], another, &text[one.end..other.start], old, &text[other.end..]]
                .concat()
        }
        (choice, Ok(number)) if !is_a_word && (choice > 3 || old.len() < 3) => {
            let new = nearby(number.into(), material, random).to_string();
            match choice {
                // Equal values often have to change together.
                7 => {
                    ATOM.replace_all(text, |it: &regex_lite::Captures| {
                        if &it[0] == old { new.clone() } else { it[0].to_owned() }
                    })
                    .into_owned()
                }
                _ => with(&one, &new),
            }
        }
        (_, Ok(_)) => {
            // A row of a grid, such as `0110`, looks like one number.
            let place = one.start + random.below(old.len());
            with(&(place..place + 1), if &text[place..=place] == "0" { "1" } else { "0" })
        }
        (3, _) => with(&one, ""),
        (4, _) => with(&one, &[old, another].concat()),
        (5, _) => {
            let letter =
                u8::try_from(*constants.get(random.below(constants.len().max(1)))?).ok()?;
            with(&one, &char::from(Some(letter).filter(u8::is_ascii_graphic)?).to_string())
        }
        _ if is_a_call => with(&one, another),
        _ => {
            let words: Vec<_> =
                donor.split_whitespace().map(|it| it.chars().collect::<Vec<_>>()).collect();
            let word = words.get(random.below(words.len().max(1)))?;
            let start = if random.chance(1, 2) { 0 } else { random.below(word.len()) };
            let length = if start == 0 && random.chance(2, 3) {
                word.len()
            } else {
                1 + random.below(word.len() - start)
            };
            with(&(one.start..one.start), &String::from_iter(&word[start..start + length]))
        }
    })
}

fn nearby(
    number: i128,
    Material { constants, distance, .. }: Material,
    random: &mut Random,
) -> i128 {
    let sign = if random.chance(1, 2) { 1 } else { -1 };
    match random.below(8) {
        0 if !constants.is_empty() => {
            random.pick(constants).saturating_add(random.range(-1..=1).into())
        }
        1..=3 if let Some(distance) = distance => {
            number.saturating_add(distance.saturating_mul(sign))
        }
        4 => number * 2,
        5 => 10i128.pow(number.unsigned_abs().max(1).ilog10() + 1),
        6 => number + sign * (1 << random.below(number.unsigned_abs().max(2).ilog2() as usize + 1)),
        _ => number + sign,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mutants(input: &str) -> Vec<String> {
        let material =
            Material { constants: &[77, i128::MAX], distance: Some(1234), donor: "xy\n" };
        (0..2000).map(|seed| mutate(input, material, seed)).collect()
    }

    #[test]
    fn a_word_takes_in_a_piece_of_another_input() {
        assert!(mutants("ab\n").iter().any(|it| it == "axyb\n"));
    }

    #[test]
    fn numbers_move_to_constants_and_by_distances_and_lists_grow() {
        let all = mutants("2\n5 9\n");
        for wanted in ["2\n77 9\n", "2\n5 1243\n", "2\n9 5\n", "4\n5 9 5 9\n"] {
            assert!(all.iter().any(|it| it == wanted), "{wanted:?}");
        }
    }

    #[test]
    fn a_call_stays_a_call() {
        let all = mutants("f([3, 4], \"a가\")\n");
        assert!(all.iter().all(|it| it.starts_with("f([") && it.ends_with("\")\n")));
        assert!(all.iter().any(|it| it == "f([3, 4], \"가a\")\n"));
    }
}
