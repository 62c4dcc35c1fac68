//! Exact solutions to the illustrated problems, one module each.
//!
//! They use integers only, and accept every value of their argument types, also beyond the
//! problem's own bounds.

pub mod hockey;
pub mod little_prince;
pub mod rune_game;
pub mod sick_knight;

mod curriculum;
mod definition;
mod dice;
mod explanation;
mod function;
mod picture;
mod problem;
mod programmers;
mod promise;
mod source;
#[cfg(test)]
mod tests;
mod toolkit;

use std::sync::LazyLock;

pub use explanation::Explanation;
pub use function::{Facts, arguments, call};
pub use problem::{Mistake, Problem};

/// The problems that have pictures, named mistakes and a public solution.
static ILLUSTRATED: &[&Problem] =
    &[&little_prince::PROBLEM, &hockey::PROBLEM, &sick_knight::PROBLEM, &rune_game::PROBLEM];

/// Every built-in problem, by number.
pub static ALL: LazyLock<Vec<&Problem>> = LazyLock::new(|| {
    let mut all = Vec::from_iter(in_any_order());
    all.sort_by_key(|problem| (problem.id().len(), problem.id()));
    all
});

/// The built-in problem with this number, or with an id such as `programmers/42586`.
pub fn find(id: &str) -> Option<&'static Problem> {
    in_any_order().find(|problem| problem.id() == id)
}

fn in_any_order() -> impl Iterator<Item = &'static Problem> {
    ILLUSTRATED.iter().copied().chain(&curriculum::ALL).chain(programmers::ALL.iter())
}
