//! Changes to an input's text that need no format. Whether the result is valid is for a validator to say.

mod grow;
mod mutate;

pub use grow::{Growth, growths};
pub use mutate::{Material, mutate};

/// The tokens of each line.
type Lines<'a> = Vec<Vec<&'a str>>;

fn lines(input: &str) -> Lines<'_> {
    input.lines().map(|line| line.split(' ').collect()).collect()
}
