//! Counterexamples that are kept for the next check: one plain `.in` file each, a folder a problem.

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
use sha2::{Digest, Sha256};

use super::{Entry, OwnParts, samples};

/// Begins the name of every file that we wrote, as opposed to the user.
const FOUND: &str = "found-";

/// One problem's saved cases.
#[derive(PartialEq)]
pub struct SavedCases {
    folder: PathBuf,
}

impl SavedCases {
    pub fn for_entry(home: &Home, entry: &Entry) -> Self {
        match entry {
            Entry::BuiltIn(problem) => Self::for_problem(home, problem.id()),
            Entry::InLibrary { id, .. } | Entry::Solved(id) => Self::for_problem(home, id),
            Entry::Folder(path) => Self::for_path(home, path),
        }
    }

    /// The cases of a problem from a judge, whose `id` means the same everywhere.
    pub fn for_problem(home: &Home, id: &str) -> Self {
        Self { folder: root(home).join(id.replace('/', "-")) }
    }

    /// The cases of a problem that is known only by a folder, or by the solution's file.
    pub fn for_path(home: &Home, path: &Path) -> Self {
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let stem: String =
            stem.chars().filter(|character| character.is_alphanumeric()).take(40).collect();
        Self {
            folder: root(home)
                .join(format!("{stem}-{}", digest(path.as_os_str().as_encoded_bytes()))),
        }
    }

    /// The cases of a problem that is made of flags. One solution's file may be reused for many
    /// such problems, so the files that describe the inputs are part of the name.
    pub fn for_own_problem(home: &Home, solution: &Path, parts: &OwnParts) -> Self {
        let texts =
            parts.input_files().filter_map(|path| text::read(path, text::SOURCE_LIMIT).ok());
        let mut name = Self::for_path(home, solution).folder.into_os_string();
        name.push(format!("-{}", digest(texts.collect::<String>().as_bytes())));
        Self { folder: name.into() }
    }

    /// Every folder of cases that were saved while `solution` was checked against flags.
    pub fn all_for_solution(home: &Home, solution: &Path) -> Vec<Self> {
        let prefix = Self::for_path(home, solution).folder.into_os_string();
        let mut all = Self::all(home);
        all.retain(|cases| {
            cases.folder.as_os_str().as_encoded_bytes().starts_with(prefix.as_encoded_bytes())
        });
        all
    }

    /// Every folder that has a case in it.
    pub fn all(home: &Home) -> Vec<Self> {
        let folders = fs::read_dir(root(home)).into_iter().flatten().flatten();
        let mut all: Vec<_> = folders
            .map(|entry| Self { folder: entry.path() })
            .filter(|cases| !cases.inputs().is_empty())
            .collect();
        all.sort_by(|one, other| one.folder.cmp(&other.folder));
        all
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn inputs(&self) -> Vec<PathBuf> {
        samples::pairs(&self.folder).into_iter().map(|pair| pair.input).collect()
    }

    /// Whether the saved `file` holds `input`, however it is spaced.
    pub fn holds(file: &Path, input: &str) -> bool {
        text::read(file, text::INPUT_LIMIT)
            .is_ok_and(|text| text.split_whitespace().eq(input.split_whitespace()))
    }

    /// Keeps `input`. No answer is kept with it, since the reference may yet be corrected.
    pub fn save(&self, input: &str) -> Result<PathBuf> {
        let path = self.folder.join(format!("{FOUND}{}.in", digest(input.as_bytes())));
        home::write_atomically(&path, input.as_bytes())?;
        Ok(path)
    }

    /// Removes the cases that we found, or `all` of them, and says how many that was.
    pub fn clear(&self, all: bool) -> Result<usize> {
        let mut pairs = samples::pairs(&self.folder);
        pairs.retain(|pair| all || was_found(&pair.input));
        for file in
            pairs.iter().flat_map(|pair| [Some(&pair.input), pair.answer.as_ref()]).flatten()
        {
            fs::remove_file(file).map_err(|cause| Error::writing(file, &cause))?;
        }
        // Succeeds only if nothing is left in it.
        let _ = fs::remove_dir(&self.folder);
        Ok(pairs.len())
    }
}

/// Whether banrye found and shrank the case in this file, as opposed to the user writing it.
pub fn was_found(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(FOUND))
}

pub fn root(home: &Home) -> PathBuf {
    home.data().join("saved")
}

fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}
