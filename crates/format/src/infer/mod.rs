//! Works out a format from inputs alone: to shrink them, to vary them, and to draft a format file.
//!
//! An input becomes a `sheet` of lines. `guess` finds the `layout`s that fit it, a
//! `profile` adds the kinds, ranges and `rules` of its values, and `source` writes that as
//! format text. From there on, [`Format`](crate::Format) does the work. To vary inputs,
//! `learn` also asks a validator for the true bounds and rules, through a function. Pure.

mod bounds;
mod claim;
mod closed;
mod draft;
mod graph;
mod guess;
mod layout;
mod learn;
mod lines;
mod matrices;
mod probe;
mod profile;
mod rules;
mod settle;
mod sheet;
mod shrink;
mod source;
mod spelling;
mod table;
#[cfg(test)]
mod tests;
mod vary;

pub use draft::{draft, resembles};
pub use lines::break_into_lines;
pub use shrink::{Guard, shrink};
pub use vary::Variety;
