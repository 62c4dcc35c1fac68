//! Where a report may be written.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use banrye_base::{
    error::{Error, Result},
    home,
    messages::{Diagnostic, msg},
};

/// Statements are kept under these names, in the formats that reports have too.
const STATEMENTS: [&str; 2] = ["readme.md", "problem.html"];

/// A kind of report.
#[derive(Clone, Copy)]
pub struct Kind {
    extensions: &'static [&'static str],
    /// How every report of this kind begins.
    beginnings: &'static [&'static str],
}

pub const HTML: Kind = Kind { extensions: &["html", "htm"], beginnings: &["<!DOCTYPE html>"] };
pub const JUNIT: Kind = Kind { extensions: &["xml"], beginnings: &["<?xml"] };
pub const MARKDOWN: Kind =
    Kind { extensions: &["md", "markdown"], beginnings: &["## ✓", "## ✗", "## !", "## ?"] };
pub const CSV: Kind = Kind { extensions: &["csv"], beginnings: &[] };
pub const SVG: Kind = Kind { extensions: &["svg"], beginnings: &["<svg"] };

/// Refuses, before any work is done, to write reports where something would be lost: over one of the
/// command's `inputs`, over each other, or over a file of another kind, such as a source or a test.
pub fn guard(outputs: &[(Option<&Path>, Kind)], inputs: &[&Path]) -> Result<()> {
    let inputs: Vec<_> = inputs.iter().map(|path| identity(path)).collect();
    let mut taken = Vec::new();
    for (path, kind) in outputs.iter().filter_map(|&(path, kind)| Some((path?, kind))) {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            continue;
        }
        let target = identity(path);
        let name = target.file_name().unwrap_or_default().to_ascii_lowercase();
        let is_a_statement = STATEMENTS.iter().any(|statement| name == *statement);
        let complaint = if inputs.contains(&target) || is_a_statement && target.exists() {
            msg!("would-replace", path = path)
        } else if taken.contains(&target) {
            msg!("output-named-twice", path = path)
        } else if !kind.may_replace(&target) {
            msg!("would-replace-another-kind", path = path)
        } else {
            taken.push(target);
            continue;
        };
        let remedy = msg!("would-replace-help", extension = kind.extensions[0]);
        return Err(Error::BadInput(Diagnostic::new(complaint).help(remedy)));
    }
    Ok(())
}

impl Kind {
    fn may_replace(self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let mut start = Vec::new();
        let read = File::open(path).and_then(|file| file.take(64).read_to_end(&mut start));
        !path.exists()
            || read.is_ok_and(|length| length == 0) && extension.is_empty()
            || self.extensions.iter().any(|own| extension == *own)
            || self.beginnings.iter().any(|beginning| start.starts_with(beginning.as_bytes()))
    }
}

/// One path for every way of naming a file, which need not exist.
fn identity(path: &Path) -> PathBuf {
    let path = home::behind_links(path).unwrap_or_else(|_| path.to_owned());
    let in_its_folder = || Some(dunce::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    dunce::canonicalize(&path).ok().or_else(in_its_folder).unwrap_or(path)
}
