//! The `.prob` file in which cph, an extension of VS Code, keeps a source's problem and its tests.

use std::{
    env, fs,
    path::{Component, Path, PathBuf},
    sync::LazyLock,
};

use banrye_base::{
    error::{Error, Result},
    home,
    messages::{Diagnostic, msg},
    text,
};
use md5::{Digest, Md5};
use regex_lite::Regex;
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
    /// NAME. The hash is of a path that may since have moved. Failing the one that cph now opens,
    /// the newest with the name is taken. In a folder that all sources share, only the hash tells whose a file is.
    pub fn path_beside(source: &Path) -> Option<PathBuf> {
        let composed = |name: &std::ffi::OsStr| name.to_string_lossy().nfc().collect::<String>();
        let name = composed(source.file_name()?);
        let is_its_own = |entry: &fs::DirEntry| {
            let file = composed(&entry.file_name());
            let parts = file.strip_suffix(".prob").and_then(|stem| stem.rsplit_once('_'));
            parts.is_some_and(|(owner, _)| owner == name || owner.strip_prefix('.') == Some(&name))
        };
        let listing = |folder: PathBuf| {
            fs::read_dir(folder).into_iter().flatten().flatten().filter(is_its_own)
        };
        let age = |entry: &fs::DirEntry| entry.metadata().and_then(|file| file.modified()).ok();
        let ending = format!("_{}.prob", path_hash(source)?);
        let is_current = |entry: &fs::DirEntry| composed(&entry.file_name()).ends_with(&ending);
        let shared = save_locations(source).flat_map(listing).filter(is_current);
        let files = listing(source.with_file_name(".cph")).chain(shared);
        let best = files.max_by_key(|entry| (is_current(entry), age(entry), entry.file_name()));
        best.map(|entry| entry.path())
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
        let mut spec = Spec { is_interactive: problem.is_interactive(), ..problem.spec() };
        if *local {
            (spec.title, spec.limits) = (None, DEFAULT_LIMITS);
        }
        if custom_checker_path.as_ref().is_some_and(|path| !path.trim().is_empty()) {
            spec.comparison = Comparison::Impossible;
        }
        Ok(spec)
    }

    /// Whether cph opens this very file for `source`.
    pub fn is_current_for(&self, source: &Path) -> bool {
        let name = self.path.to_string_lossy();
        path_hash(source).is_none_or(|hash| name.ends_with(&format!("_{hash}.prob")))
    }

    /// Writes the problem with one more test, if one is given, and with all else as it was, to the file
    /// that cph opens for `source`. One that was written before the source moved is left as it is.
    pub fn write_for(mut self, source: &Path, test: Option<[&str; 2]>) -> Result<PathBuf> {
        let tests = self.json["tests"].as_array_mut().expect("its tests have been read");
        let last_id = tests.iter().filter_map(|test| test["id"].as_u64()).max();
        let id = last_id.map_or(0, |id| id.saturating_add(1));
        tests.extend(
            test.map(|[input, output]| json!({ "id": id, "input": input, "output": output })),
        );
        if !self.is_current_for(source)
            && let Some((place, hash)) = editors_path(source).zip(path_hash(source))
        {
            let name = self.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let (owner, _) = name.rsplit_once('_').expect("it was found by such a name");
            self.path.set_file_name(format!("{owner}_{hash}.prob"));
            self.json["srcPath"] = place.into();
        }
        home::write_atomically(&self.path, self.json.to_string().as_bytes())?;
        Ok(self.path)
    }
}

/// The folders that `cph.general.saveLocation` names, in the settings of a workspace or of the user.
fn save_locations(source: &Path) -> impl Iterator<Item = PathBuf> {
    static SETTING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?m)^[^/\n]*"cph\.general\.saveLocation"\s*:\s*("(?:[^"\\]|\\.)+")"#)
            .expect("a valid pattern")
    });
    let source = std::path::absolute(source).unwrap_or_default();
    let workspaces = source.ancestors().skip(1).map(|folder| folder.join(".vscode"));
    let users = env::home_dir().into_iter().flat_map(|home| {
        [".config", "AppData/Roaming", "Library/Application Support"]
            .map(|it| home.join(it).join("Code/User"))
    });
    let folders: Vec<_> = workspaces.chain(users).collect();
    folders.into_iter().filter_map(|folder| {
        let settings = text::read(&folder.join("settings.json"), text::SETTINGS_LIMIT).ok()?;
        serde_json::from_str(&SETTING.captures(&settings)?[1]).ok()
    })
}

/// The absolute path of `source` as VS Code spells it, with a drive's letter in lower case.
fn editors_path(source: &Path) -> Option<String> {
    // An editor keeps the links in the path by which a folder was opened, and so does `PWD`.
    let here = dunce::canonicalize(".").ok()?;
    let logical =
        env::var_os("PWD").filter(|it| dunce::canonicalize(it).is_ok_and(|it| it == here));
    let mut path = PathBuf::new();
    for part in logical.map_or(here, PathBuf::from).join(source).components() {
        match part {
            Component::ParentDir => drop(path.pop()),
            part => path.push(part),
        }
    }
    let mut path = path.to_str()?.to_owned();
    if path.get(1..2) == Some(":") {
        path[..1].make_ascii_lowercase();
    }
    Some(path)
}

fn path_hash(source: &Path) -> Option<String> {
    Some(Md5::digest(editors_path(source)?).iter().map(|byte| format!("{byte:02x}")).collect())
}
