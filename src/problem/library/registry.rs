//! The libraries and the repositories of solutions that the user has added, kept in `libraries.toml`.
//!
//! A fetch goes into a new folder, and only a finished one is entered in the list, in one atomic
//! write. An interrupted fetch therefore leaves the earlier state whole.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use banrye_base::{
    error::{Error, Result},
    home,
    home::Home,
    messages::{Diagnostic, msg},
    text,
};
use banrye_run::program::{Languages, cache};
use serde::{Deserialize, Serialize};

use super::{Library, git};
use crate::problem::{
    repository,
    solutions::{Index, Solutions},
};

const VERSION: u32 = 1;
const LIST: &str = "libraries.toml";
/// The folder of the clones, which are ours to delete.
const CLONES: &str = "libraries";
/// Begins the name of each clone.
const CLONE_PREFIX: &str = "clone-";
/// Begins the name of each index of solutions, which is kept beside the clones.
const INDEX_PREFIX: &str = "index-";

#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    /// Absolute for the user's own folder; relative to the list for a clone.
    path: PathBuf,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// Only a repository of solutions has one. Relative to the list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    index: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct List {
    version: u32,
    #[serde(default, rename = "library")]
    records: Vec<Record>,
}

/// What updating a library came to.
pub enum Update {
    Fetched,
    Current,
    /// It is the user's own folder, which is read where it is.
    NotFetched,
    /// It is a folder of solutions, and was walked again.
    Indexed,
}

pub struct Registry {
    data: PathBuf,
    records: Vec<Record>,
    /// Held while the list may change.
    _lock: Option<File>,
}

impl Registry {
    pub fn load(home: &Home) -> Result<Self> {
        let path = home.data().join(LIST);
        let mut records = Vec::new();
        if path.exists() {
            let toml = text::read(&path, text::SETTINGS_LIMIT)?;
            let list: List = toml::from_str(&toml).map_err(|fault| {
                let diagnostic =
                    Diagnostic::new(msg!("library-list-faulty", cause = fault.message()));
                Error::BadInput(
                    diagnostic.at(&toml, fault.span().unwrap_or_default()).in_file(path.display()),
                )
            })?;
            if list.version > VERSION {
                return Err(Error::bad_input(msg!("library-list-newer", path = &path)));
            }
            records = list.records;
        }
        Ok(Self { data: home.data().to_owned(), records, _lock: None })
    }

    /// Loads the list to change it, waiting for any other process that does.
    pub fn edit(home: &Home) -> Result<Self> {
        let clones = home.data().join(CLONES);
        let lock = fs::create_dir_all(&clones)
            .and_then(|()| File::create(clones.join(".lock")))
            .and_then(|file| file.lock().map(|()| file))
            .map_err(|cause| Error::writing(&clones, &cause))?;
        Ok(Self { _lock: Some(lock), ..Self::load(home)? })
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn library(&self, record: &Record) -> Library {
        Library { name: record.name.clone(), root: self.data.join(&record.path) }
    }

    pub fn libraries(&self) -> impl Iterator<Item = Library> {
        let libraries = self.records.iter().filter(|record| record.index.is_none());
        libraries.map(|record| self.library(record))
    }

    /// The solutions of `record`, unless it is a library of problems.
    pub fn solutions(&self, record: &Record) -> Option<Result<Solutions>> {
        let index = Index::load(&self.data.join(record.index.as_ref()?));
        let (name, root) = (record.name.clone(), self.data.join(&record.path));
        Some(index.map(|index| Solutions { name, root, index }))
    }

    pub fn all_solutions(&self) -> impl Iterator<Item = Result<Solutions>> {
        self.records.iter().filter_map(|record| self.solutions(record))
    }

    /// Adds a folder where it is, or clones a URL. Adding one again changes nothing.
    pub fn add(&mut self, source: &str) -> Result<Record> {
        if let Some(known) = self.added_from(source, false) {
            return Ok(self.records[known].clone());
        }
        let record = if git::is_url(source) {
            let path = self.fetch(source, |clone| require_problems(clone, source))?.0;
            Record { name: self.free_name(source), path, url: Some(source.to_owned()), index: None }
        } else {
            let path = Library::open(Path::new(source))?.root;
            let whole =
                dunce::canonicalize(&path).map_err(|cause| Error::reading(&path, &cause))?;
            if let Some(known) = self.added_from(&whole.to_string_lossy(), false) {
                return Ok(self.records[known].clone());
            }
            Record { name: self.free_name(&whole.to_string_lossy()), path, url: None, index: None }
        };
        self.records.push(record.clone());
        self.store()?;
        Ok(record)
    }

    /// Indexes a folder of solutions where it is, or a clone of a URL. Adding one again updates it.
    pub fn add_solutions(&mut self, source: &str, languages: &Languages) -> Result<Record> {
        if let Some(known) = self.added_from(source, true) {
            self.update(&self.records[known].name.clone(), languages)?;
            return Ok(self.records[known].clone());
        }
        let index = |root: &Path| {
            let index = Index::build(root, self.libraries(), languages)?;
            if index.file_count() == 0 {
                let fault = Diagnostic::new(msg!("no-solutions", path = source));
                return Err(Error::BadInput(fault.help(msg!("no-solutions-help"))));
            }
            self.keep_index(&index).map(Some)
        };
        let record = if git::is_url(source) {
            let (path, index) = self.fetch(source, index)?;
            Record { name: self.free_name(source), path, url: Some(source.to_owned()), index }
        } else {
            let path = repository::root(Path::new(source))?;
            let name = self.free_name(&path.to_string_lossy());
            Record { name, index: index(&path)?, path, url: None }
        };
        self.records.push(record.clone());
        self.store()?;
        Ok(record)
    }

    pub fn update(&mut self, name: &str, languages: &Languages) -> Result<Update> {
        let position = self.position(name)?;
        let mut record = self.records[position].clone();
        let (root, holds_solutions) = (self.data.join(&record.path), record.index.is_some());
        let index = |root: &Path| {
            let index = || self.keep_index(&Index::build(root, self.libraries(), languages)?);
            holds_solutions.then(index).transpose()
        };
        let update = match &record.url {
            Some(url) if !git::is_current(url, &root)? => {
                (record.path, record.index) = self.fetch(url, |clone| {
                    if !holds_solutions {
                        require_problems(clone, url)?;
                    }
                    index(clone)
                })?;
                Update::Fetched
            }
            Some(_) if !holds_solutions => return Ok(Update::Current),
            None if !holds_solutions => return Ok(Update::NotFetched),
            url => {
                record.index = index(&root)?;
                if url.is_some() { Update::Current } else { Update::Indexed }
            }
        };
        self.records[position] = record;
        self.store()?;
        Ok(update)
    }

    /// Forgets a library. A clone is deleted; the user's own folder stays.
    pub fn remove(&mut self, name: &str) -> Result<Record> {
        let record = self.records.remove(self.position(name)?);
        self.store()?;
        Ok(record)
    }

    /// Whether `source` is the URL or the folder of `record`.
    fn is_from(&self, record: &Record, source: &str) -> bool {
        let folder = Path::new(source).canonicalize().ok();
        record.url.as_deref() == Some(source)
            || folder.is_some() && self.library(record).root().canonicalize().ok() == folder
    }

    /// One repository may be added twice: for its problems, and for its solutions.
    fn added_from(&self, source: &str, holds_solutions: bool) -> Option<usize> {
        self.records.iter().position(|record| {
            record.index.is_some() == holds_solutions && self.is_from(record, source)
        })
    }

    /// Finds a library by its name or, failing that, by its URL or its folder.
    fn position(&self, name: &str) -> Result<usize> {
        let by_source = || self.records.iter().position(|record| self.is_from(record, name));
        let by_name = self.records.iter().position(|record| record.name == name);
        by_name.or_else(by_source).ok_or_else(|| {
            Error::BadInput(
                Diagnostic::new(msg!("unknown-library", name = name))
                    .help(msg!("unknown-library-help")),
            )
        })
    }

    fn free_name(&self, source: &str) -> String {
        let last = source.rsplit(['/', '\\', ':']).find(|part| !part.is_empty() && *part != ".git");
        let stem = last.map_or("library", |last| last.trim_end_matches(".git"));
        let mut name = stem.to_owned();
        for number in 2.. {
            if self.records.iter().all(|record| record.name != name) {
                break;
            }
            name = format!("{stem}-{number}");
        }
        name
    }

    /// Clones `url` into a new folder, which stays only if `inspect` succeeds on it. Gives its path
    /// as a record holds it.
    fn fetch<T>(
        &self,
        url: &str,
        inspect: impl FnOnce(&Path) -> Result<T>,
    ) -> Result<(PathBuf, T)> {
        let clones = self.data.join(CLONES);
        let clone = tempfile::Builder::new()
            .prefix(CLONE_PREFIX)
            .tempdir_in(&clones)
            .map_err(|cause| Error::writing(&clones, &cause))?;
        git::clone(url, clone.path())?;
        let found = inspect(clone.path())?;
        Ok((Path::new(CLONES).join(clone.keep().file_name().unwrap_or_default()), found))
    }

    /// Writes `index` under a name that its contents give, and gives its path as a record holds it.
    fn keep_index(&self, index: &Index) -> Result<PathBuf> {
        let path = Path::new(CLONES).join(format!("{INDEX_PREFIX}{}.json", cache::key(index)));
        index.store(&self.data.join(&path))?;
        Ok(path)
    }

    /// Writes the list, then deletes the clones and indexes that it does not name, half-made ones too.
    fn store(&self) -> Result<()> {
        let path = self.data.join(LIST);
        let toml = toml::to_string(&List { version: VERSION, records: self.records.clone() })
            .map_err(|fault| Error::writing(&path, &std::io::Error::other(fault)))?;
        home::write_atomically(&path, toml.as_bytes())?;
        for entry in fs::read_dir(self.data.join(CLONES)).into_iter().flatten().flatten() {
            let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            let mut named =
                self.records.iter().flat_map(|record| record.index.iter().chain([&record.path]));
            if named.any(|named| self.data.join(named) == path) {
                continue;
            }
            // Whatever stays is tried again at the next change.
            if name.starts_with(CLONE_PREFIX) {
                let _ = fs::remove_dir_all(path);
            } else if name.starts_with(INDEX_PREFIX) {
                let _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}

fn require_problems(clone: &Path, url: &str) -> Result<()> {
    if super::has_problems(clone) { Ok(()) } else { Err(super::not_a_library(url)) }
}
