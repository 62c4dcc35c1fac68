//! A grader: the code that a judge builds together with every solution, and which often has its `main`.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use banrye_base::error::Result;

use super::{
    Language, Source, build,
    companions::{self, Companions},
    language::Family,
};

/// A folder of its own keeps a grader's files apart from the solution's, which may have the same name.
const FOLDER: &str = "grader";

/// The texts of a grader's files, by their names. Each source among them is compiled apart from the
/// solution, so a `static` name in one does not clash with a name in the other.
#[derive(Clone, Debug, Default)]
pub struct Grader(Companions);

impl Source {
    /// The source as it is built with `grader`, whose files take the place of its own of the same names.
    pub fn with_grader(mut self, grader: Grader) -> Self {
        self.companions.retain(|name, _| !grader.has(name));
        Self { grader, ..self }
    }
}

impl Grader {
    /// Fails with the name of a file that cannot be built with a solution in `language`.
    pub fn new(files: Companions, language: &Language) -> Result<Self, PathBuf> {
        let is_a_source = |name: &Path| {
            name.extension().is_some_and(|it| language.has_extension(&it.to_string_lossy()))
        };
        let can_be_built = |name: &Path| match language.family() {
            Family::C | Family::Cpp => is_a_source(name) || companions::is_header(name),
            Family::Java => is_a_source(name),
            _ => false,
        };
        match files.keys().find(|name| !can_be_built(name)) {
            Some(name) => Err(name.clone()),
            None => Ok(Self(files)),
        }
    }

    pub fn has(&self, name: &Path) -> bool {
        self.0.contains_key(name)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn files(&self) -> impl Iterator<Item = (&PathBuf, &String)> {
        self.0.iter()
    }

    /// Writes the files beneath `folder`, and returns the flag that leads a compiler to the headers.
    pub(super) fn supply(&self, folder: &Path) -> Result<Option<OsString>> {
        for (name, text) in &self.0 {
            build::write(&folder.join(FOLDER).join(name), text)?;
        }
        let has_headers = self.0.keys().any(|name| companions::is_header(name));
        Ok(has_headers.then(|| format!("-I{FOLDER}").into()))
    }

    /// Whether a compiler's `refusal` places an error in one of the files.
    pub(super) fn is_faulted(&self, refusal: &str) -> bool {
        let mut errors = refusal.lines().filter(|line| line.contains("error"));
        !self.is_empty() && errors.any(|line| line.starts_with(FOLDER))
    }

    /// The paths of the sources that [`Self::supply`] writes, as arguments for a compiler.
    pub(super) fn sources(&self) -> Vec<OsString> {
        let names = self.0.keys().filter(|name| !companions::is_header(name));
        names.map(|name| Path::new(FOLDER).join(name).into()).collect()
    }
}
