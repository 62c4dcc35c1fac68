//! Builds programs, and runs them confined and under limits.
//!
//! [`program`] turns a source file into something runnable, through a cache, and offers the
//! [`Executor`](program::Executor) that the search uses. [`run`] makes one run, and holds all
//! `unsafe` and per-system code.

pub mod program;
pub mod run;
