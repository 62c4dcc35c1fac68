//! Baekjoon 1004, little prince: how few circles must a journey between two points cross?

mod cases;
mod drawing;
mod explanation;
mod mistakes;
#[cfg(test)]
mod oracle;
mod picture;
mod rule;
mod solution;

pub use solution::{Circle, Point, crossings};

use super::{Problem, definition::Definition};

pub(super) static PROBLEM: Problem = Problem::new(DEFINITION, include_str!("solution.rs"));

const DEFINITION: Definition = Definition {
    id: "1004",
    title: ("어린 왕자", "little prince"),
    seconds: 2.0,
    megabytes: 128,
    format: include_str!("format.txt"),
    rule: Some(rule::check),
    solve: solution::solve,
    examples: &[("1\n-4 0 4 -2\n5\n-4 0 1\n-4 0 3\n4 -2 2\n2 4 2\n0 0 8\n", "3\n")],
    steer: cases::steer,
    built_edges: cases::edges,
    mistakes: mistakes::ALL,
    telling_cases: cases::telling,
    explain: Some(explanation::explain),
    ..Definition::DEFAULT
};
