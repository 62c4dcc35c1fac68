//! The inputs that differ least from another, and where two inputs differ.

use std::{ops::Range, sync::LazyLock};

use banrye_base::error::Result;
use banrye_format::{
    Attempt, mix,
    pieces::{self, Material},
};
use banrye_run::program::Executor;
use regex_lite::Regex;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::cases::is_small;
use crate::{
    judge::{Case, unless_broken},
    search::Search,
};

/// The numbers of a text, and each other character but its spaces.
fn atoms(text: &str) -> Vec<regex_lite::Match<'_>> {
    static ATOM: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"-?\d+|\S").expect("a valid pattern"));
    ATOM.find_iter(text).collect()
}

/// The bytes of each text that the other lacks, in pairs. One of a pair may be empty.
pub fn differences(texts: [&str; 2]) -> Vec<[Range<usize>; 2]> {
    let [old, new] = texts.map(atoms);
    let [old_words, new_words] =
        [&old, &new].map(|all| Vec::from_iter(all.iter().map(|it| it.as_str())));
    let bytes = |all: &[regex_lite::Match], places: Range<usize>| match &all[places.clone()] {
        [] => all[..places.start].last().map_or(0..0, |before| before.end()..before.end()),
        some => some[0].start()..some[some.len() - 1].end(),
    };
    let operations = capture_diff_slices(Algorithm::Myers, &old_words, &new_words);
    let changes = operations.iter().filter(|it| it.tag() != DiffTag::Equal);
    changes.map(|it| [bytes(&old, it.old_range()), bytes(&new, it.new_range())]).collect()
}

/// How many atoms differ, and then by how much the numbers among them do.
pub fn distance(one: &str, other: &str) -> (usize, u128) {
    let (mut count, mut amount) = (0, 0u128);
    for [ours, theirs] in differences([one, other]) {
        let (ours, theirs) = (&one[ours], &other[theirs]);
        count += atoms(ours).len().max(atoms(theirs).len());
        let numbers = ours.parse::<i128>().ok().zip(theirs.parse::<i128>().ok());
        amount = amount.saturating_add(numbers.map_or(1, |(ours, theirs)| ours.abs_diff(theirs)));
    }
    (count, amount)
}

/// The `most` nearest inputs that are a step smaller than `case`, or have a value changed. They are not
/// validated yet, and there are none where nothing could validate them.
pub fn neighbours(
    search: &Search,
    case: &Case,
    most: usize,
    executor: &mut dyn Executor,
) -> Result<Vec<String>> {
    let Search { judge, generators, options, .. } = search;
    let mut inputs = Vec::new();
    if !generators.can_judge_mutants() || !is_small(&case.input) {
        return Ok(inputs);
    }
    let smaller = &mut |input: &str, _: &mut dyn Executor| {
        inputs.push(input.to_owned());
        if inputs.len() < most { Attempt::Passes } else { Attempt::Stop }
    };
    unless_broken(generators.shrink(case, options.seed, executor, smaller))?;
    let constants = judge.solution.source.constants();
    let material = Material { constants: &constants, distance: None, donor: &case.input };
    inputs.extend(
        (0..4 * most as u64)
            .map(|turn| pieces::mutate(&case.input, material, mix(options.seed, turn))),
    );
    inputs.retain(|input| *input != case.input);
    inputs.sort_by_cached_key(|input| (distance(&case.input, input), input.clone()));
    inputs.dedup();
    inputs.truncate(most);
    Ok(inputs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_number_is_marked_whole_and_a_missing_one_by_its_place() {
        assert_eq!(differences(["3\n10 20 30\n", "2\n10 20\n"]), [[0..1, 0..1], [8..10, 7..7]]);
        assert!(distance("5 9", "5 8") < distance("5 9", "5 1"));
        assert!(distance("5 9", "5 1") < distance("5 9", "4 8"));
    }
}
