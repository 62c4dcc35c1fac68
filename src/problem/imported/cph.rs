//! The `.prob` file in which cph, an extension of VS Code, keeps a source's problem and its tests.

use std::fs;
use std::path::{Path, PathBuf};

use banrye_base::error::{Error, Result};
use banrye_base::messages::{Diagnostic, msg};
use banrye_base::{home, text};
use serde::Deserialize;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::{Imported, Sample};
use crate::problem::{Comparison, DEFAULT_LIMITS, Spec};

pub struct ProbFile {
    pub path: PathBuf,
    contents: Contents,
    /// The whole file, with the fields that only cph knows.
    json: Value,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Contents {
    #[serde(flatten)]
    problem: Imported,
    /// Whether it was made in the editor. Its name and its limits are then cph's defaults.
    #[serde(default)]
    local: bool,
    #[serde(default)]
    custom_checker_path: Option<String>,
}

impl ProbFile {
    /// The path of `source`'s file: `.cph/NAME_HASH.prob`, where older versions put a dot before
    /// NAME. The hash is of a path that may since have moved, so the newest with the name is taken.
    pub fn path_beside(source: &Path) -> Option<PathBuf> {
        let composed = |name: &std::ffi::OsStr| name.to_string_lossy().nfc().collect::<String>();
        let name = composed(source.file_name()?);
        let is_its_own = |entry: &fs::DirEntry| {
            let file = composed(&entry.file_name());
            let parts = file.strip_suffix(".prob").and_then(|stem| stem.rsplit_once('_'));
            parts.is_some_and(|(owner, _)| owner == name || owner.strip_prefix('.') == Some(&name))
        };
        let files = fs::read_dir(source.with_file_name(".cph")).ok()?.flatten().filter(is_its_own);
        let age = |entry: &fs::DirEntry| entry.metadata().and_then(|file| file.modified()).ok();
        files.max_by_key(|entry| (age(entry), entry.file_name())).map(|entry| entry.path())
    }

    pub fn beside(source: &Path) -> Result<Option<Self>> {
        let Some(path) = Self::path_beside(source) else { return Ok(None) };
        let text = text::read(&path, text::INPUT_LIMIT)?;
        let faulty = |fault: serde_json::Error| {
            let faulty = Diagnostic::new(msg!("metadata-faulty", path = &path));
            Error::BadInput(faulty.help(msg!("prob-faulty-help")).detail(fault.to_string()))
        };
        let contents = serde_json::from_str(&text).map_err(faulty)?;
        let json = serde_json::from_str(&text).map_err(faulty)?;
        Ok(Some(Self { path, contents, json }))
    }

    /// The id of its problem, unless it was made in the editor.
    pub fn id(&self) -> Option<String> {
        self.contents.problem.id()
    }

    /// Whether its tests may be for the problem with this id. One without an id may be any.
    pub fn is_for(&self, problem: Option<&str>) -> bool {
        self.id().zip(problem).is_none_or(|(own, problem)| own == problem)
    }

    pub fn samples(&self) -> &[Sample] {
        &self.contents.problem.tests
    }

    /// The problem without its samples, for when no other source knows it.
    pub fn spec(&self) -> Result<Spec> {
        let Contents { problem, local, custom_checker_path } = &self.contents;
        if problem.is_interactive() {
            return Err(Error::cannot_judge(msg!("problem-interactive", problem = &problem.name)));
        }
        let mut spec = problem.spec();
        if *local {
            (spec.title, spec.limits) = (None, DEFAULT_LIMITS);
        }
        if custom_checker_path.as_ref().is_some_and(|path| !path.trim().is_empty()) {
            spec.comparison = Comparison::Impossible;
        }
        Ok(spec)
    }

    /// Writes the file again with one more test, and with all else as it was.
    pub fn append(mut self, input: &str, output: &str) -> Result<()> {
        let tests = self.json["tests"].as_array_mut().expect("its tests have been read");
        let last_id = tests.iter().filter_map(|test| test["id"].as_u64()).max();
        let id = last_id.map_or(0, |id| id.saturating_add(1));
        tests.push(json!({ "id": id, "input": input, "output": output }));
        home::write_atomically(&self.path, self.json.to_string().as_bytes())
    }
}
