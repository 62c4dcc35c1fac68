//! Which files a confined process may use.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

/// The files and folders that a process may use beside its scratch folder and the system's
/// libraries. A folder stands for all that is beneath it.
// Paths are kept as `OsString`s, which cross to a supervisor even if they are not Unicode.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Access {
    readable: Vec<OsString>,
    writable: Vec<OsString>,
}

impl Access {
    /// Also lets the process read and execute those of `paths` that exist.
    pub fn reading(mut self, paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        extend(&mut self.readable, paths);
        self
    }

    /// Also lets the process read and change those of `paths` that exist.
    pub fn writing(mut self, paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        extend(&mut self.writable, paths);
        self
    }

    pub fn readable(&self) -> impl Iterator<Item = &Path> {
        self.readable.iter().map(Path::new)
    }

    pub fn writable(&self) -> impl Iterator<Item = &Path> {
        self.writable.iter().map(Path::new)
    }
}

/// Systems hold a rule against the real path of a file, so links are resolved here.
fn extend(list: &mut Vec<OsString>, paths: impl IntoIterator<Item: AsRef<Path>>) {
    for path in paths.into_iter().filter_map(|path| dunce::canonicalize(path).ok()) {
        if !list.iter().any(|known| path.starts_with(known)) {
            list.push(path.into());
        }
    }
}

/// The entries of `folder` whose names fit one of `patterns`, in which `*` stands for any text.
pub fn entries_like(folder: &Path, patterns: &[&str]) -> Vec<PathBuf> {
    let fits = |name: &str, pattern: &str| match pattern.split_once('*') {
        Some((start, end)) => name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => name == pattern,
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut found: Vec<_> = entries
        .filter(|entry| patterns.iter().any(|it| fits(&entry.file_name().to_string_lossy(), it)))
        .map(|entry| entry.path())
        .collect();
    found.sort();
    found
}
