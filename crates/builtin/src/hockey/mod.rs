//! Baekjoon 1358, hockey: how many players stand on a rink with round ends?

mod cases;
mod drawing;
mod explanation;
mod mistakes;
#[cfg(test)]
mod oracle;
mod picture;
mod solution;

pub use solution::{Point, Rink};

use super::{Problem, definition::Definition};

pub(super) static PROBLEM: Problem = Problem::new(DEFINITION, include_str!("solution.rs"));

const DEFINITION: Definition = Definition {
    id: "1358",
    title: ("하키", "hockey"),
    seconds: 2.0,
    megabytes: 128,
    format: include_str!("format.txt"),
    solve: solution::solve,
    examples: &[("12 10 0 0 5\n-3 9\n-5 2\n7 3\n15 6\n9 12\n", "3\n")],
    steer: cases::steer,
    built_edges: cases::edges,
    mistakes: mistakes::ALL,
    telling_cases: cases::telling,
    explain: Some(explanation::explain),
    ..Definition::DEFAULT
};
