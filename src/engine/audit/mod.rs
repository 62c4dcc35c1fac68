//! Which files of a repository are solutions, to which problem, and checking them all.

mod changes;
mod class;
mod examine;
mod group;
mod selection;
mod survey;

use std::path::PathBuf;

use banrye_base::messages::Message;
pub use examine::Examined;
pub use selection::{ProblemList, Selection, Shard};
pub use survey::{Survey, survey};

pub use crate::problem::repository::SkipKind;

/// A source file that was not checked.
pub struct Skipped {
    /// Relative to the audited folder.
    pub path: PathBuf,
    pub problem: Option<String>,
    pub kind: SkipKind,
    pub reason: Message,
}
