//! Baekjoon 1783, sick knight: how many squares can a knight that only moves right visit?

mod cases;
mod drawing;
mod explanation;
mod mistakes;
#[cfg(test)]
mod oracle;
mod picture;
mod solution;
mod tour;

pub use solution::most_squares;

use super::{Problem, definition::Definition};

pub(super) static PROBLEM: Problem = Problem::new(DEFINITION, include_str!("solution.rs"));

const DEFINITION: Definition = Definition {
    id: "1783",
    title: ("병든 나이트", "sick knight"),
    seconds: 2.0,
    megabytes: 128,
    format: include_str!("format.txt"),
    solve: solution::solve,
    examples: &[("4 11\n", "9\n")],
    steer: cases::steer,
    built_edges: cases::edges,
    mistakes: mistakes::ALL,
    telling_cases: cases::telling,
    explain: Some(explanation::explain),
    ..Definition::DEFAULT
};
