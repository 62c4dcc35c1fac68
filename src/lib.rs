//! Exact solutions to judge problems, and a search for the smallest input on which a solution is wrong.

#![warn(missing_docs)]

mod cases;
#[doc(hidden)]
pub mod cli;
mod engine;
mod hint;
mod judge;
mod problem;
mod report;
mod search;

pub use banrye_base::messages::Diagnostic;

/// The input-format language: a few lines, written as a statement writes them, give a validator and
/// a generator.
///
/// ```
/// use banrye::format::{Format, Size};
///
/// let format = Format::parse("N K\nA[N]\n1 ≤ K ≤ N ≤ 100,000\n|A_i| ≤ 10^9")?;
/// assert!(format.validate(&format.generate(7, Size::level(3))?).is_ok());
/// # Ok::<(), banrye::Diagnostic>(())
/// ```
pub mod format {
    pub use banrye_format::{Format, Recipe, Size};
}

/// Exact solutions to the illustrated problems, one module each.
///
/// ```
/// assert_eq!(banrye::problems::sick_knight::most_squares(100, 50), 48);
/// ```
pub mod problems {
    pub use banrye_builtin::{hockey, little_prince, rune_game, sick_knight};
}
