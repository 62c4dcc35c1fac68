//! Baekjoon 22151, rune game: who wins when two players take turns to move a stone to a goal?

mod cases;
mod drawing;
mod explanation;
mod mistakes;
#[cfg(test)]
mod oracle;
mod picture;
mod solution;

pub use solution::{Game, Outcome, Square};

use super::{Problem, definition::Definition};

pub(super) static PROBLEM: Problem = Problem::new(DEFINITION, include_str!("solution.rs"));

const DEFINITION: Definition = Definition {
    id: "22151",
    title: ("룬 게임", "rune game"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    format: include_str!("format.txt"),
    solve: solution::solve,
    examples: &[("2\n3 2 2 4 3\n3 7 5 3 3\n", "First 1\nInfinity\n")],
    steer: cases::steer,
    built_edges: cases::edges,
    mistakes: mistakes::ALL,
    telling_cases: cases::telling,
    explain: Some(explanation::explain),
    ..Definition::DEFAULT
};
