//! What must hold for every problem of Programmers.

use std::collections::{BTreeMap, BTreeSet};

use banrye_base::messages::Locale;
use banrye_format::{
    Attempt, Size,
    function::{Bounds, shrink},
};

use super::ALL;
use crate::{
    Problem,
    dice::Dice,
    function::{self, Callable, Facts},
};

/// How many small calls are generated for each problem.
const SMALL_CALLS: u64 = 150;
/// How many different calls must be small enough for the oracle.
const FEWEST_COMPARED: usize = 15;

pub fn bounds(problem: &dyn Callable) -> Bounds {
    Bounds::parse(problem.facts().bounds, problem.facts().parameters)
        .unwrap_or_else(|fault| panic!("{fault}"))
}

fn valid(problem: &dyn Callable, bounds: &Bounds, call: &str) -> String {
    let start = &call[..call.floor_char_boundary(300)];
    problem.read(call, bounds).unwrap_or_else(|fault| panic!("{fault}, in {start}"))
}

/// The valid ones among calls of small sizes.
pub fn small_calls(problem: &dyn Callable, bounds: &Bounds) -> Vec<String> {
    let draft = |seed| problem.generate(&mut Dice::new(seed, Size::level(seed as u32 % 5)));
    (0..SMALL_CALLS).flat_map(|seed| problem.read(&draft(seed), bounds)).collect()
}

pub fn small_inputs(problem: &dyn Callable) {
    let (Facts { title, idea, examples, edges, .. }, bounds) = (problem.facts(), bounds(problem));
    let is_korean = |text: &str| text.chars().any(|letter| ('가'..='힣').contains(&letter));
    assert!(is_korean(idea.0) && !title.0.is_empty() && !is_korean(idea.1) && !is_korean(title.1));
    // A solution is recognised by the examples that it passes, so chance must not pass them.
    let results: BTreeSet<_> = examples.iter().map(|example| example.1).collect();
    assert!(examples.len() >= 3 && results.len() >= 2, "too few examples, or too few results");
    for (call, result) in *examples {
        assert_eq!(problem.solve(&valid(problem, &bounds, call)).trim_end(), *result, "{call}");
    }

    let mut calls = small_calls(problem, &bounds);
    assert!(
        calls.len() as u64 >= SMALL_CALLS / 2,
        "only {} generated calls are valid",
        calls.len()
    );
    let mut counts = BTreeMap::new();
    calls.iter().for_each(|call| *counts.entry(problem.solve(call)).or_insert(0) += 1);
    assert!(
        counts.values().all(|count| count * 100 <= calls.len() * 85),
        "most calls have one result: {counts:?}"
    );
    let written = examples.iter().map(|example| &example.0).chain(*edges);
    calls.extend(written.map(|call| valid(problem, &bounds, call)));
    let mut compared = 0;
    for call in BTreeSet::from_iter(&calls) {
        let (result, answer) = (problem.solve(call), problem.oracle(call));
        compared += usize::from(answer.is_some());
        assert!(
            answer.as_ref().is_none_or(|answer| *answer == result),
            "{result} is not {answer:?} for {call}"
        );
    }
    assert!(compared >= FEWEST_COMPARED, "the oracle took only {compared} calls");
    spoilt_inputs(problem, &bounds);
}

/// Shrinking offers all kinds of broken calls. The validator must refuse them in both languages
/// without a panic, or else both solutions must agree on them.
fn spoilt_inputs(problem: &dyn Callable, bounds: &Bounds) {
    for (example, _) in problem.facts().examples {
        shrink(function::arguments(example).unwrap().items().to_vec(), &mut |arguments| {
            match problem.read(&function::call(arguments), bounds) {
                Ok(call) => {
                    let result = problem.solve(&call);
                    assert!(
                        problem.oracle(&call).is_none_or(|answer| answer == result),
                        "{result} is wrong for {call}"
                    );
                }
                Err(fault) => assert_ne!(fault.summary(Locale::Ko), fault.summary(Locale::En)),
            }
            Attempt::Passes
        });
    }
}

pub fn largest_inputs(problem: &dyn Callable) {
    let bounds = bounds(problem);
    for index in 0..problem.worst_case_count() {
        problem.solve(&valid(problem, &bounds, &problem.worst_case(index)));
    }
    for size in [Size::level(7), Size::level(11), Size::LARGEST] {
        let mut calls = (0..8)
            .flat_map(|seed| problem.read(&problem.generate(&mut Dice::new(seed, size)), &bounds));
        problem.solve(&calls.next().unwrap_or_else(|| panic!("no call of {size:?} is valid")));
    }
}

/// A solution is recognised by the examples that it passes.
#[test]
fn no_problem_passes_the_examples_of_another_with_the_same_parameters() {
    let parameters = |problem: &Problem| problem.function().map(|facts| facts.parameters);
    for (one, other) in ALL.iter().flat_map(|one| ALL.iter().map(move |other| (one, other))) {
        if one.id() != other.id() && parameters(one) == parameters(other) {
            let passes = |(call, result): (&str, &str)| {
                one.read(call).is_ok_and(|call| one.solve(&call).trim() == result.trim())
            };
            assert!(!other.examples().all(passes), "{} passes for {}", one.id(), other.id());
        }
    }
}
