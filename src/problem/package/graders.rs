//! An ICPC package's `include/`: the files that its judge adds to every solution, by language.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use banrye_base::error::Result;
use banrye_run::program::{Grader, Language};

use super::{
    constants::Constants,
    files::{Files, unsupported},
};

const FOLDER: &str = "include";
/// The folder for every language that has none of its own.
const DEFAULT: &str = "default";

#[derive(Clone, Debug, Default)]
pub struct Graders {
    root: PathBuf,
    /// The texts of each folder's files, by their names.
    folders: BTreeMap<PathBuf, BTreeMap<PathBuf, String>>,
}

impl Graders {
    pub(super) fn load(files: &Files, constants: &Constants) -> Result<Self> {
        let name = |path: &Path| PathBuf::from(path.file_name().unwrap_or_default());
        let mut folders = BTreeMap::new();
        for folder in files.entries(FOLDER)? {
            let mut texts = BTreeMap::new();
            for path in files.entries(&folder)? {
                // What is no source is refused by its name, and only for the language that needs it.
                let text = if files.is_code(&path) { files.text(&path)? } else { String::new() };
                texts.insert(name(&path), constants.fill(&text));
            }
            folders.insert(name(&folder), texts);
        }
        Ok(Self { root: files.root.join(FOLDER), folders })
    }

    /// The grader for solutions in `language`, which has no files if they are whole programs.
    pub fn for_language(&self, language: &Language) -> Result<Grader> {
        let own = if language.is_python() { "python3" } else { language.id() };
        let found = [own, DEFAULT].map(|name| self.folders.get_key_value(Path::new(name)));
        let Some((folder, files)) = found.into_iter().flatten().next() else {
            return Ok(Grader::default());
        };
        Grader::new(files.clone(), language).map_err(|file| {
            let feature = format!("{FOLDER}/{}/{}", folder.display(), file.display());
            unsupported(&self.root, &feature)
        })
    }
}
