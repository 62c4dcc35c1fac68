//! Mutates formats and inputs at random. `BANRYE_FUZZ_ROUNDS` makes the run longer.

use super::{generation::TANGLED, lines::LINES, sources};
use crate::{Attempt, Format, Random, Size, worst};

const PIECES: &str = "( ) [ ] { } | , : .. < <= == != > + - * / % ^ 0 1 2 -1 0.5 1e38 2^126 10^18 \
    99999999999999999999999999999999999999 N M A x i j A[i-1] A[1] A_i \"a\" [a-c] or and in as \
    until EOF EOL digits( symmetric( repeat generate sum( count( min( max( len( abs( floor( decimals( distinct( sorted( \
    permutation( tree( graph( simple on ≤ − ⁹ ᵢ 가 \u{200b} \\ # '";

/// Changes a few tokens or lines of `text`, borrowing lines from `other`.
fn mutate(text: &str, other: &str, random: &mut Random) -> String {
    let pieces: Vec<_> = PIECES.split(' ').chain([" ", "\n", "\n ", ""]).collect();
    let is_end = |character: char| !character.is_alphanumeric();
    let mut text = text.to_owned();
    for _ in 0..=random.below(2) {
        let parts: Vec<_> = text.split_inclusive(is_end).chain([""]).collect();
        let place = random.below(parts.len());
        let (part, piece) = (parts[place], *random.pick(&pieces));
        let ending = part.trim_start_matches(|character| !is_end(character));
        let changed = match random.below(6) {
            0 => String::new(),
            1 => format!("{piece}{part}"),
            2 => format!("{}{ending}", random.pick(&parts).trim_end_matches(is_end)),
            3 if ending == "\n" => {
                format!("{part}{}\n", random.pick(&other.split('\n').collect::<Vec<_>>()))
            }
            _ => format!("{piece}{ending}"),
        };
        text = parts[..place].concat() + &changed + &parts[place + 1..].concat();
    }
    text
}

/// Whatever `source` is, it is refused at a line, or everything made from it is valid.
fn exercise(source: &str, random: &mut Random) {
    let format = match Format::parse(source) {
        Ok(format) => format,
        Err(fault) => return assert!(fault.line().is_some(), "{fault}"),
    };
    let recipes = worst::menu::candidates(&format.0);
    for recipe in [0; 2].map(|_| *random.pick(&recipes)) {
        let small = format.build(&recipe, worst::menu::trial_halvings(&format.0, &recipe) + 2, 1);
        small.iter().for_each(|text| assert_eq!(format.read(text).unwrap().text(), *text));
    }
    format.with_constants(&[1, 7, 97], 1).iter().for_each(|text| format.validate(text).unwrap());
    for level in [0, 2, 4] {
        let Ok(text) = format.generate(random.below(1000) as u64, Size::level(level)) else {
            continue;
        };
        assert_eq!(format.read(&text).unwrap().text(), text);
        if text.len() > 1000 {
            return;
        }
        if let Ok(input) = format.read(&mutate(&text, &text, random)) {
            assert_eq!(format.read(&input.text()).unwrap().text(), input.text());
        }
        if level != 2 {
            continue;
        }
        let mut runs = 0;
        format.shrink(&text, 1, &mut |candidate| {
            format.validate(candidate).unwrap();
            runs += 1;
            match random.below(6) {
                _ if runs > 20 => Attempt::Stop,
                0 => Attempt::Fails,
                _ => Attempt::Passes,
            }
        });
    }
}

#[test]
fn no_mutation_of_a_format_or_an_input_breaks_a_promise() {
    let rounds = std::env::var("BANRYE_FUZZ_ROUNDS").map_or(200, |rounds| rounds.parse().unwrap());
    let corpus: Vec<_> = sources()
        .into_iter()
        .map(|(_, source)| source)
        .chain(TANGLED.into_iter().chain(LINES).map(String::from))
        .collect();
    let finding = |seed: u64| {
        let mut random = Random::new(seed);
        let [original, other] = [0; 2].map(|_| random.pick(&corpus));
        let source = mutate(original, other, &mut random);
        let outcome = std::panic::catch_unwind(|| exercise(&source, &mut random.clone()));
        outcome.is_err().then_some((seed, source))
    };
    let findings: Vec<_> = (0..rounds).filter_map(finding).take(10).collect();
    assert!(findings.is_empty(), "{findings:#?}");
}
