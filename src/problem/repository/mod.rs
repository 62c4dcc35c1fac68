//! A repository of solutions: which of its files are solutions, and to which problem.

pub mod backup;
pub mod config;
mod identify;
mod sorter;
pub mod walk;

use std::{
    fs,
    path::{Path, PathBuf},
};

use banrye_base::error::{Error, Result};
pub use identify::{
    FunctionJudge, Identity, SWEA, function_judge, identify_file, is_for_swea, links,
    problem_of_folder, readme_beside, swea_id,
};
pub use sorter::{SkipKind, Sorted, Sorter};
use unicode_normalization::UnicodeNormalization;

/// The canonical path of `folder`, which must be one that can be read.
pub fn root(folder: &Path) -> Result<PathBuf> {
    fs::read_dir(folder)
        .and_then(|_| dunce::canonicalize(folder))
        .map_err(|cause| Error::reading(folder, &cause))
}

/// A relative path as it is spelled on disk, with `/` between its parts on every system.
pub fn spelled(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// A relative path as patterns and git name it: with `/`, and with Hangul composed.
pub fn portable(path: &Path) -> String {
    spelled(path).nfc().collect()
}
