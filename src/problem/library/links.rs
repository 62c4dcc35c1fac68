//! Symbolic links as Git for Windows checks them out: small files that hold the target's path.

use std::{
    fs,
    path::{Path, PathBuf},
};

use banrye_base::text;

const LONGEST_TARGET: u64 = 1024;
/// A link may lead to another, but not this often unless they go round in a circle.
const MOST_STEPS: usize = 8;

/// The file that `path` stands for, which is `path` itself unless that is such a link. It may lie
/// anywhere, so the caller must hold it against the library's boundary.
pub fn to_file(path: &Path) -> PathBuf {
    // A test's input may well be `..`, so a file that names a folder is no link here.
    follow(path, Path::is_file)
}

/// Like [`to_file`], for a link to a folder.
pub fn to_folder(path: &Path) -> PathBuf {
    follow(path, Path::is_dir)
}

fn follow(path: &Path, is_wanted: fn(&Path) -> bool) -> PathBuf {
    let steps = std::iter::successors(target(path), |link| target(link));
    steps.take(MOST_STEPS).filter(|end| is_wanted(end)).last().unwrap_or_else(|| path.to_owned())
}

/// Git writes the target with `/` between its parts, and with no line end after it.
fn target(link: &Path) -> Option<PathBuf> {
    fs::symlink_metadata(link)
        .ok()
        .filter(|file| file.is_file() && file.len() <= LONGEST_TARGET)?;
    let written = text::read(link, LONGEST_TARGET).ok()?;
    let is_relative = !written.starts_with('/') && !written.contains(['\n', '\\', ':']);
    (is_relative && !written.is_empty()).then_some(link.parent()?.join(written))
}
