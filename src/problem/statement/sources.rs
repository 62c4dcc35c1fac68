//! Where a problem's statement may lie: beside a solution, in a repository, or in a backup.

use std::{
    io,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, msg},
    text,
};
use banrye_format::{function::readme, statement::Statement};

use crate::problem::repository::{SWEA, backup::Attempt, identify_file, links};

/// A README is looked for this far down, as in `repository/백준/Silver/1783. title/README.md`, and
/// among so many files, so that a large folder does not hold the command up.
const DEEPEST: usize = 5;
const MOST_FILES: usize = 20_000;

#[derive(Clone)]
pub struct StatementFile {
    pub path: PathBuf,
    pub text: String,
    pub statement: Statement,
}

impl StatementFile {
    pub fn new(path: &Path, text: String) -> Self {
        Self { path: path.to_owned(), statement: Statement::read(&text), text }
    }

    /// The statement that the user has named. `-` is standard input, which is read only once.
    pub fn given(path: &Path) -> Result<Self> {
        static PASTED: OnceLock<Result<String>> = OnceLock::new();
        let paste = || text::read_from(io::stdin(), path, text::SOURCE_LIMIT);
        let is_pasted = path == Path::new("-");
        let text = if is_pasted {
            PASTED.get_or_init(paste).clone()
        } else {
            text::read(path, text::SOURCE_LIMIT)
        };
        Some(Self::new(path, text?)).filter(|file| file.statement.speaks_of_input()).ok_or_else(
            || {
                let fault = Diagnostic::new(msg!("statement-has-no-input", path = path));
                Error::BadInput(fault.help(msg!("statement-has-no-input-help")))
            },
        )
    }

    /// The README in `folder`, whatever it is about.
    pub fn in_folder(folder: &Path) -> Option<Self> {
        Self::at(&folder.join(readme::NAME))
    }

    fn at(path: &Path) -> Option<Self> {
        Some(Self::new(path, text::read(path, text::SOURCE_LIMIT).ok()?))
    }

    /// The statement that goes with the `solution` to the problem `number`: its backup's, or the README
    /// beside it. A README that links to no problem counts only if it `may_be_unlinked`.
    pub fn beside(solution: &Path, number: Option<u32>, may_be_unlinked: bool) -> Option<Self> {
        let file = match Attempt::of(solution).ok()? {
            Some(attempt) => {
                let backup =
                    solution.ancestors().nth(3).filter(|_| Some(attempt.problem) == number)?;
                Self::at(&backup.join(format!("solved/{}/problem.html", attempt.problem)))
            }
            None => Self::in_folder(solution.parent()?).filter(|file| {
                match Vec::from_iter(links(&file.text))[..] {
                    [] => may_be_unlinked,
                    [only] => number.is_none_or(|number| number == only),
                    _ => number.is_some() && file.number() == number,
                }
            }),
        };
        file.filter(|file| file.statement.speaks_of_input())
    }

    /// The statement that goes with an accepted `solution` to the problem `id`. SWEA's addresses do not
    /// show a problem's number, so there the folder's name has to.
    pub fn of_accepted(solution: &Path, id: &str) -> Option<Self> {
        let Some(number) = id.strip_prefix(SWEA) else {
            return Self::beside(solution, Some(id.parse().ok()?), false);
        };
        let is_its_own = solution.parent()?.file_name()?.to_string_lossy().contains(number);
        is_its_own.then(|| Self::beside(solution, None, true))?
    }

    /// The README of the judge's problem `number`: the one in `folder`, or one in a folder below it
    /// that is named after the problem.
    pub fn below(folder: &Path, number: u32) -> Option<Self> {
        let of_the_problem =
            |folder: &Path| Self::in_folder(folder).filter(|it| it.number() == Some(number));
        let below = || {
            let digits = number.to_string();
            let mut walk = ignore::WalkBuilder::new(Path::new(".").join(folder));
            let entries = walk.max_depth(Some(DEEPEST - 1)).build().take(MOST_FILES).flatten();
            entries.filter(|entry| entry.file_name().to_string_lossy().contains(&digits)).find_map(
                |entry| of_the_problem(entry.path().strip_prefix(".").unwrap_or(entry.path())),
            )
        };
        of_the_problem(folder).or_else(below)
    }

    fn number(&self) -> Option<u32> {
        let whole = dunce::canonicalize(Path::new(".").join(&self.path)).ok()?;
        identify_file(&whole, &self.text).number().ok()
    }
}
