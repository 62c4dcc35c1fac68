//! A problem as plain data, and a loader for each place that one can come from. Nothing here runs
//! a program.

mod catalogue;
pub mod folder;
mod format_file;
pub mod function;
pub mod imported;
mod interaction;
pub mod inventory;
mod judges;
mod jury;
pub mod kept;
pub mod library;
mod metadata;
mod own;
pub mod package;
pub mod repository;
mod runnable;
pub mod samples;
pub mod saved;
pub mod scaffold;
pub mod solutions;
mod spec;
pub mod statement;

pub use catalogue::{Catalogue, Entry, by_title, number_in};
pub use format_file::FormatFile;
pub use judges::OnlineJudge;
pub use jury::MOST_HEARD;
pub use own::OwnParts;
pub use spec::{
    Comparison, DEFAULT_LIMITS, Generator, Part, Provenance, Role, Spec, Supplier, Test, TestInput,
};
