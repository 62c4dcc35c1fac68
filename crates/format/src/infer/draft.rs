//! A first format for a problem, from one sample, for a person to correct.

use super::{
    claim::Claim,
    guess,
    layout::{List, Node, Rounds},
    profile::{Digits, Facts, Kind, Profile},
    sheet::Sheet,
    source::Dialect,
};
use crate::Format;

/// A format that accepts `sample`, with round bounds, if one can be found.
pub fn draft(sample: &str) -> Option<String> {
    let lines = sample.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    let sheet = Sheet::new(&lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"));
    let tokens = Sheet::new(&sample.split_whitespace().collect::<Vec<_>>().join("\n"));
    let token = Node::Row { scalars: 1..2, list: None::<List> };
    let any_tokens = vec![Node::Repeat { index: 0, rounds: Rounds::ToTheEnd, body: vec![token] }];
    let guesses = guess::layouts(&[&sheet]).into_iter().map(|layout| (layout, &sheet));
    guesses.chain([(any_tokens, &tokens)]).find_map(|(layout, sheet)| {
        let mut profile = Profile::new(&layout, &[sheet], Digits::MayBeWords)?.loosened();
        profile
            .rules
            .retain(|rule| matches!(rule.claim, Claim::Graph { .. } | Claim::Permutation(_)));
        profile.columns.iter_mut().for_each(round_off);
        let source = profile.source(Dialect::Plain);
        Format::parse(&source).ok()?.validate(sample).is_ok().then_some(source)
    })
}

/// Whether `input` has the layout of `examples`, and no value beyond the range of theirs.
pub fn resembles(input: &str, examples: &[String]) -> bool {
    let sheets: Vec<_> = examples.iter().map(|example| Sheet::new(example)).collect();
    let sheets: Vec<_> = sheets.iter().collect();
    let format = guess::layouts(&sheets).into_iter().next().and_then(|layout| {
        let mut profile = Profile::new(&layout, &sheets, Digits::MayBeWords)?;
        // A shrunk input is shorter than any that was generated.
        for size in profile.columns.iter_mut().filter(|facts| facts.is_size) {
            size.low = size.low.min(1);
        }
        profile.format()
    });
    format.is_some_and(|format| format.validate(&Sheet::new(input).marked()).is_ok())
}

/// Widens what one sample shows to what a statement might say.
fn round_off(facts: &mut Facts) {
    let one = facts.kind.one();
    if let Kind::Word { alphabet, .. } = &mut facts.kind {
        for class in ['a'..='z', 'A'..='Z', '0'..='9'] {
            // A few letters are more likely the symbols of a map than a piece of the alphabet.
            if alphabet.iter().filter(|&letter| class.contains(letter)).count() > 4 {
                alphabet.extend(class);
            }
        }
        alphabet.sort_unstable();
        alphabet.dedup();
        if facts.low == facts.high && facts.low > 1 {
            return;
        }
    }
    if facts.high == 1 && !facts.is_size && facts.position.is_listed() && facts.low >= 0 {
        return;
    }
    let mut bound = if facts.is_size { 10 } else { 100 * one };
    while bound < facts.high.max(-facts.low) {
        bound *= 10;
    }
    facts.high = bound;
    facts.low = match facts.low {
        ..0 => -bound,
        low if low < one => 0,
        _ => one,
    };
}
