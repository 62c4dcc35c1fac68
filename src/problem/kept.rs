//! The references that `--keep-reference` has copied: one file a problem, in a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};

use banrye_base::error::{Error, Result};
use banrye_base::home::Home;
use banrye_base::{home, text};
use banrye_run::program::{Languages, Source};

use super::{Part, Supplier};

/// Stands for the `/` of an id in its folder's name.
const SLASH: &str = "+";

pub struct KeptReference {
    pub problem: String,
    pub path: PathBuf,
}

impl KeptReference {
    /// Copies `file` as the reference of `problem`, in the place of an earlier one.
    pub fn keep(home: &Home, problem: &str, file: &Path) -> Result<Self> {
        let bytes = text::read_bytes(file, text::SOURCE_LIMIT)?;
        if let Some(earlier) = Self::find(home, problem) {
            earlier.remove()?;
        }
        let folder = root(home).join(problem.replace('/', SLASH));
        let path = folder.join(file.file_name().unwrap_or_default());
        home::write_atomically(&path, &bytes)?;
        Ok(Self { problem: problem.to_owned(), path })
    }

    pub fn find(home: &Home, problem: &str) -> Option<Self> {
        let name = problem.replace('/', SLASH);
        visible(&root(home)).find(|entry| entry.file_name() == *name).and_then(Self::inside)
    }

    pub fn all(home: &Home) -> Vec<Self> {
        let mut all: Vec<_> = visible(&root(home)).filter_map(Self::inside).collect();
        all.sort_by(|one, other| one.path.cmp(&other.path));
        all
    }

    fn inside(folder: fs::DirEntry) -> Option<Self> {
        let path = visible(&folder.path()).map(|file| file.path()).min()?;
        Some(Self { problem: folder.file_name().to_str()?.replace(SLASH, "/"), path })
    }

    pub fn remove(&self) -> Result<()> {
        let folder = self.path.parent().expect("a kept reference is in its problem's folder");
        fs::remove_dir_all(folder).map_err(|cause| Error::writing(folder, &cause))
    }

    pub(super) fn load(&self, languages: &Languages) -> Result<Part> {
        Ok(Part::new(Source::load(&self.path, languages, None)?, Supplier::Kept, || None))
    }
}

fn root(home: &Home) -> PathBuf {
    home.data().join("references")
}

fn visible(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
}
