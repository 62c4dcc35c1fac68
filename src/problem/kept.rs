//! The references that `--keep-reference` has copied: one file a problem, in a folder of its own.

use std::{
    fs,
    path::{Path, PathBuf},
};

use banrye_base::{
    error::{Error, Result},
    home,
    home::Home,
    text,
};
use banrye_run::program::{Languages, Source};

use super::{Part, Supplier};

/// Stands for the `/` of an id in its folder's name.
const SLASH: &str = "+";
/// The folder, beside a kept reference, of the headers or modules that go with it.
const COMPANIONS: &str = ".companions";

pub struct KeptReference {
    pub problem: String,
    pub path: PathBuf,
}

impl KeptReference {
    /// Copies `file`, with the headers or modules that go with it, as the reference of `problem`. It
    /// takes the place of an earlier one only once it has been written whole.
    pub fn keep(home: &Home, problem: &str, file: &Path, languages: &Languages) -> Result<Self> {
        let name = PathBuf::from(file.file_name().unwrap_or_default());
        let companions = Source::load(file, languages, None)?.with_companions().companions;
        let companions = (companions.into_iter())
            .map(|(name, text)| (Path::new(COMPANIONS).join(name), text.into_bytes()));
        let source = (name.clone(), text::read_bytes(file, text::SOURCE_LIMIT)?);
        let folder = root(home).join(problem.replace('/', SLASH));
        home::replace_folder(&folder, companions.chain([source]))?;
        Ok(Self { problem: problem.to_owned(), path: folder.join(name) })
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
        let source = Source::load(&self.path, languages, None)?;
        let folder = dunce::canonicalize(self.path.with_file_name(COMPANIONS)).ok();
        Ok(Part::new(Source { folder, ..source }, Supplier::Kept, || None))
    }
}

fn root(home: &Home) -> PathBuf {
    home.data().join("references")
}

fn visible(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
}
