//! Repositories of accepted solutions, which serve as references. Each is walked once, into an index.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use banrye_base::{
    error::{Error, Result},
    home, interrupt,
    messages::{Diagnostic, msg},
};
use banrye_run::program::{Language, Languages, Source};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tracing::debug;

use super::{
    DEFAULT_LIMITS, Part, Supplier,
    library::Library,
    number_in,
    repository::{self, Sorted, Sorter, backup::Attempt, config::Config, walk},
    statement::StatementFile,
};

/// How many of a problem's files are read, from one repository and from all of them.
const MOST_FROM_ONE: usize = 3;
const MOST_FROM_ALL: usize = 12;

/// The accepted solutions of one repository, by problem.
#[derive(Default, Serialize, Deserialize)]
pub struct Index {
    problems: BTreeMap<String, Vec<File>>,
    /// The problems whose statements in the repository give a format.
    #[serde(default)]
    stated: BTreeSet<String>,
}

#[derive(Serialize, Deserialize)]
struct File {
    /// Relative to the repository.
    path: String,
    /// The language that the repository records. Without one, the extension tells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<String>,
}

/// A file that may be an accepted solution to one of a judge's problems.
struct Accepted {
    problem: String,
    file: File,
    /// The judge's number for it, if it is one of the attempts in a backup.
    submission: Option<u64>,
}

impl Accepted {
    fn at(root: &Path, path: &Path, config: &Config, sorter: &mut Sorter) -> Option<Self> {
        let (attempt, remarks) = (Attempt::of(&root.join(path)).ok()?, config.about(path));
        if attempt.as_ref().is_some_and(|attempt| !attempt.is_accepted()) {
            return None;
        }
        let Sorted::Solution { problem, source, known_wrong: false } =
            sorter.sort(path, &remarks, attempt.as_ref())
        else {
            return None;
        };
        // A problem that is named by its folder is the repository's own.
        if Path::new(&problem).is_absolute() || source.is_empty_template() {
            return None;
        }
        let language =
            remarks.language.or(attempt.as_ref().map(|attempt| attempt.language.as_str()));
        Some(Self {
            problem: number_in(&problem).unwrap_or(problem),
            file: File { path: repository::spelled(path), language: language.map(str::to_owned) },
            submission: attempt.as_ref().map(|attempt| attempt.submission),
        })
    }
}

impl Index {
    /// Walks the repository in `folder` as an audit does, without entering any of `libraries`.
    pub fn build(
        folder: &Path,
        libraries: impl Iterator<Item = Library>,
        languages: &Languages,
    ) -> Result<Self> {
        let root = repository::root(folder)?;
        let config = Config::find(&root, languages)?;
        let libraries = libraries.flat_map(|library| dunce::canonicalize(library.root()));
        let paths: Vec<_> = walk::files(&root, libraries.collect()).flatten().collect();
        let found: Result<Vec<_>> = (paths.par_iter())
            .map_init(
                || Sorter::new(&root, languages),
                |sorter, path| {
                    interrupt::check().map(|()| Accepted::at(&root, path, &config, sorter))
                },
            )
            .collect();
        let (mut attempts, others): (Vec<_>, Vec<_>) =
            found?.into_iter().flatten().partition(|accepted| accepted.submission.is_some());
        let mut index = Self::default();
        for Accepted { problem, file, .. } in others {
            index.problems.entry(problem).or_default().push(file);
        }
        // One author's attempts share their mistakes, so only the last accepted one has a vote.
        attempts.sort_by_key(|attempt| Reverse(attempt.submission));
        for Accepted { problem, file, .. } in attempts {
            index.problems.entry(problem).or_insert_with(|| vec![file]);
        }
        index.read_statements(&root)?;
        Ok(index)
    }

    fn read_statements(&mut self, root: &Path) -> Result<()> {
        let gives_a_format = |&(id, files): &(&String, &Vec<File>)| {
            let file = || StatementFile::of_accepted(&root.join(&files.first()?.path), id);
            interrupt::check().is_ok()
                && file().is_some_and(|file| file.statement.readings().next().is_some())
        };
        self.stated =
            self.problems.par_iter().filter(gives_a_format).map(|(id, _)| id.clone()).collect();
        interrupt::check()
    }

    /// Whether the statement of the problem `id` is there, and gives a format.
    pub fn has_inputs_for(&self, id: &str) -> bool {
        self.stated.contains(id)
    }

    pub fn load(path: &Path) -> Result<Self> {
        let index = fs::read(path).ok().and_then(|json| serde_json::from_slice(&json).ok());
        index.ok_or_else(|| {
            let fault = Diagnostic::new(msg!("solutions-index-faulty", path = path));
            Error::BadInput(fault.help(msg!("solutions-index-faulty-help")))
        })
    }

    pub fn store(&self, path: &Path) -> Result<()> {
        let json = serde_json::to_vec(self).map_err(|fault| Error::writing(path, &fault.into()))?;
        home::write_atomically(path, &json)
    }

    pub fn problems(&self) -> impl ExactSizeIterator<Item = &str> {
        self.problems.keys().map(String::as_str)
    }

    pub fn file_count(&self) -> usize {
        self.problems.values().map(Vec::len).sum()
    }
}

/// A repository that the user has added, with its index.
pub struct Solutions {
    pub name: String,
    pub root: PathBuf,
    pub index: Index,
}

impl Solutions {
    pub fn has(&self, id: &str) -> bool {
        self.index.problems.contains_key(id)
    }

    /// The files for the problem `id`: one in each language, the fastest first, and then the others.
    pub fn files<'a>(&self, id: &str, languages: &'a Languages) -> Vec<(PathBuf, &'a Language)> {
        let mut files = Vec::<(usize, PathBuf, &Language)>::new();
        for file in self.index.problems.get(id).into_iter().flatten() {
            let language = match &file.language {
                Some(name) => languages.named(name).ok(),
                None => languages.for_path(Path::new(&file.path)),
            };
            let Some(language) = language else { continue };
            let turn = files.iter().filter(|(.., other)| other.id() == language.id()).count();
            files.push((turn, self.root.join(&file.path), language));
        }
        files.sort_by_key(|(turn, _, language)| (*turn, language.limits(DEFAULT_LIMITS).cpu));
        files.into_iter().map(|(_, path, language)| (path, language)).collect()
    }
}

/// Reads a few solutions to the problem `id`, taking one from each repository in turn.
pub(super) fn references(repositories: &[Solutions], id: &str, languages: &Languages) -> Vec<Part> {
    let mut queues: Vec<_> = (repositories.iter())
        .map(|repository| {
            repository.files(id, languages).into_iter().filter_map(|(path, language)| {
                let source = Source::load(&path, languages, Some(language.id()))
                    .inspect_err(|reason| debug!(?path, %reason, "left out"))
                    .ok()?;
                let source = Source { language: language.clone(), ..source };
                let part = Part::new(source, Supplier::Solutions, || None);
                Some(Part { repository: Some(repository.root.clone()), ..part })
            })
        })
        .collect();
    let turns = (0..MOST_FROM_ONE).flat_map(|_| 0..repositories.len());
    turns.filter_map(|place| queues[place].next()).take(MOST_FROM_ALL).collect()
}
