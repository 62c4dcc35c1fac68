//! Worst cases: inputs at the bounds, in the shapes that make solutions slow or overflow.
//!
//! A [`Recipe`] names one. [`roles`] tells what each variable is to a recipe, [`sizes`] finds the
//! counts, [`menu`] lists the recipes that suit a format, and [`describe`] puts one into words.
//! The generator does the writing, so a worst case is as valid as any other input.

pub mod describe;
pub mod menu;
pub mod pattern;
pub mod recipe;
pub mod roles;
pub mod sizes;
