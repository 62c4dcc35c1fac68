//! Whether one file of a repository is a solution, and to which problem.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use banrye_base::messages::{Message, msg};
use banrye_run::program::{Languages, Source};

use super::{Identity, backup::Attempt, config::Remarks, identify_file, swea_id};
use crate::problem::{folder, function, function::FunctionFile};

/// The judge's other languages: a file in one is worth a line in the report, unlike a picture.
const OTHER_LANGUAGES: [&str; 20] = [
    "aheui", "asm", "bf", "cs", "d", "dart", "f95", "gs", "hs", "lua", "ml", "pas", "php", "pl",
    "r", "rb", "scala", "swift", "ts", "vb",
];

/// Why a source file is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SkipKind {
    NoProblemData,
    CannotJudge,
    NoToolchain,
    UnknownLanguage,
    Ambiguous,
    NoNumber,
    OtherJudge,
    Unreadable,
    Excluded,
}

impl SkipKind {
    pub fn name(self) -> Message {
        match self {
            Self::NoProblemData => msg!("skip-no-problem-data"),
            Self::CannotJudge => msg!("skip-cannot-judge"),
            Self::NoToolchain => msg!("skip-no-toolchain"),
            Self::UnknownLanguage => msg!("skip-unknown-language"),
            Self::Ambiguous => msg!("skip-ambiguous"),
            Self::NoNumber => msg!("skip-no-number"),
            Self::OtherJudge => msg!("skip-other-judge"),
            Self::Unreadable => msg!("skip-unreadable"),
            Self::Excluded => msg!("skip-excluded"),
        }
    }
}

pub enum Sorted {
    Solution {
        problem: String,
        source: Source,
        known_wrong: bool,
    },
    Skip(SkipKind, Message),
    /// A README, a picture, or one of a problem's own programs.
    NoSolution,
}

pub struct Sorter<'a> {
    root: &'a Path,
    languages: &'a Languages,
    /// Whether each folder met so far is a problem's.
    problem_folders: HashMap<PathBuf, bool>,
}

impl<'a> Sorter<'a> {
    /// `root` is the repository's canonical folder.
    pub fn new(root: &'a Path, languages: &'a Languages) -> Self {
        Self { root, languages, problem_folders: HashMap::new() }
    }

    /// Sorts the file at `path`, which is relative to the repository.
    pub fn sort(&mut self, path: &Path, remarks: &Remarks, attempt: Option<&Attempt>) -> Sorted {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_known = self.languages.for_path(path).is_some();
        let whole = self.root.join(path);
        if !is_known && attempt.is_none() && !OTHER_LANGUAGES.contains(&extension.as_str()) {
            return Sorted::NoSolution;
        }
        let problem_folder = whole.parent().filter(|parent| self.is_problem_folder(parent));
        if problem_folder.is_some() && folder::is_part(&whole) {
            return Sorted::NoSolution;
        }
        if remarks.excluded {
            return Sorted::Skip(SkipKind::Excluded, msg!("skip-excluded-reason"));
        }
        let language = remarks.language.or(attempt.map(|attempt| attempt.language.as_str()));
        if let Some(name) = language.filter(|name| self.languages.named(name).is_err()) {
            return Sorted::Skip(
                SkipKind::UnknownLanguage,
                msg!("skip-recorded-language", name = name),
            );
        }
        if !is_known && language.is_none() {
            return Sorted::Skip(
                SkipKind::UnknownLanguage,
                msg!("skip-unknown-language-reason", extension = extension),
            );
        }
        let source = match Source::load(&whole, self.languages, language) {
            Ok(source) => source,
            Err(_) => return Sorted::Skip(SkipKind::Unreadable, msg!("skip-unreadable-reason")),
        };
        let given = remarks
            .problem
            .map(str::to_owned)
            .or_else(|| Some(attempt?.problem.to_string()))
            .or_else(|| Some(problem_folder?.to_string_lossy().into_owned()));
        match given.map_or_else(|| number(&source), Ok) {
            Ok(problem) => Sorted::Solution {
                problem,
                source,
                known_wrong: remarks.known_wrong || attempt.is_some_and(Attempt::is_refused),
            },
            Err((kind, reason)) => Sorted::Skip(kind, reason),
        }
    }

    fn is_problem_folder(&mut self, path: &Path) -> bool {
        *self.problem_folders.entry(path.to_owned()).or_insert_with(|| folder::is_scaffolded(path))
    }
}

fn number(source: &Source) -> Result<String, (SkipKind, Message)> {
    let identity = match FunctionFile::of(source) {
        Some(FunctionFile { number: Some(number), .. }) => return Ok(function::id(number)),
        Some(_) => Identity::OtherJudge,
        None if let Some(id) = swea_id(&source.path, &source.text) => return Ok(id),
        None => identify_file(&source.path, &source.text),
    };
    let kind = match identity {
        Identity::OtherJudge => SkipKind::OtherJudge,
        Identity::Unknown => SkipKind::NoNumber,
        _ => SkipKind::Ambiguous,
    };
    identity.number().map(|number| number.to_string()).map_err(|reason| (kind, reason))
}
