//! `banrye.toml`: what a repository says about its own files.

use std::{
    collections::BTreeMap,
    ops::Range,
    path::{Path, PathBuf},
};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, Message, msg},
    text,
};
use banrye_run::program::Languages;
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use serde::Deserialize;
use toml::Spanned;
use unicode_normalization::UnicodeNormalization;

use super::portable;

pub const NAME: &str = "banrye.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    #[serde(default)]
    exclude: Vec<Spanned<String>>,
    #[serde(default)]
    known_wrong: Vec<Spanned<String>>,
    #[serde(default)]
    problems: BTreeMap<Spanned<String>, ProblemName>,
    #[serde(default)]
    languages: BTreeMap<Spanned<String>, Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a problem's number, id or folder")]
enum ProblemName {
    Number(u32),
    Text(String),
}

#[derive(Default)]
pub struct Config {
    /// From the config's folder to the audited one, which may be inside it.
    prefix: PathBuf,
    exclude: Vec<Pattern>,
    known_wrong: Vec<Pattern>,
    problems: Vec<(Pattern, String)>,
    languages: Vec<(Pattern, String)>,
}

impl Config {
    /// The config in the canonical folder `root`, or the nearest above it. The search ends at the
    /// top of a git repository.
    pub fn find(root: &Path, languages: &Languages) -> Result<Self> {
        let top = root.ancestors().position(|folder| folder.join(".git").exists());
        let mut folders = root.ancestors().take(top.map_or(usize::MAX, |top| top + 1));
        let Some(folder) = folders.find(|folder| folder.join(NAME).exists()) else {
            return Ok(Self::default());
        };
        let toml = text::read(&folder.join(NAME), text::SETTINGS_LIMIT)?;
        let prefix = root.strip_prefix(folder).unwrap_or(root).to_owned();
        let config = Self::parse(&toml, folder, languages).map_err(|(span, message)| {
            Error::BadInput(Diagnostic::new(message).at(&toml, span).in_file(NAME))
        })?;
        Ok(Self { prefix, ..config })
    }

    fn parse(toml: &str, folder: &Path, languages: &Languages) -> Result<Self, Fault> {
        let file: File = toml::from_str(toml).map_err(|fault| {
            (fault.span().unwrap_or_default(), msg!("audit-config-faulty", cause = fault.message()))
        })?;
        let problem = |name| match name {
            ProblemName::Number(number) => number.to_string(),
            ProblemName::Text(text) => {
                let text = text.replace('\\', "/");
                let path = folder.join(&text);
                if path.is_dir() { path.to_string_lossy().into_owned() } else { text }
            }
        };
        let language = |name: Spanned<String>| match languages.named(name.get_ref()) {
            Ok(_) => Ok(name.into_inner()),
            Err(_) => Err((name.span(), msg!("audit-config-language", name = name.get_ref()))),
        };
        Ok(Self {
            prefix: PathBuf::new(),
            exclude: file.exclude.iter().map(Pattern::new).collect::<Result<_, _>>()?,
            known_wrong: file.known_wrong.iter().map(Pattern::new).collect::<Result<_, _>>()?,
            problems: file
                .problems
                .into_iter()
                .map(|(files, name)| Ok((Pattern::new(&files)?, problem(name))))
                .collect::<Result<_, Fault>>()?,
            languages: file
                .languages
                .into_iter()
                .map(|(files, name)| Ok((Pattern::new(&files)?, language(name)?)))
                .collect::<Result<_, Fault>>()?,
        })
    }

    /// All that the config says about one file.
    pub fn about(&self, path: &Path) -> Remarks<'_> {
        let path = portable(&self.prefix.join(path));
        let any = |patterns: &[Pattern]| patterns.iter().any(|pattern| pattern.matches(&path));
        Remarks {
            excluded: any(&self.exclude),
            known_wrong: any(&self.known_wrong),
            problem: most_specific(&self.problems, &path),
            language: most_specific(&self.languages, &path),
        }
    }
}

type Fault = (Range<usize>, Message);

pub struct Remarks<'a> {
    pub excluded: bool,
    pub known_wrong: bool,
    pub problem: Option<&'a str>,
    pub language: Option<&'a str>,
}

fn most_specific<'a>(table: &'a [(Pattern, String)], path: &str) -> Option<&'a str> {
    let matching = table.iter().filter(|(pattern, _)| pattern.matches(path));
    matching.max_by_key(|(pattern, _)| pattern.text.len()).map(|(_, value)| value.as_str())
}

/// A path, or a pattern as in `.gitignore`.
struct Pattern {
    text: String,
    glob: Gitignore,
}

impl Pattern {
    fn new(written: &Spanned<String>) -> Result<Self, Fault> {
        let escaping: String = written.get_ref().trim_start_matches("./").nfc().collect();
        // In double quotes, TOML reads the `\t` of `src\test.py` as a tab.
        if escaping.contains(char::is_control) {
            return Err((written.span(), msg!("audit-config-backslash")));
        }
        // A backslash parts folders on Windows and escapes in `.gitignore`, so both readings match.
        let text = escaping.replace('\\', "/").trim_start_matches("./").to_owned();
        let faulty = || (written.span(), msg!("audit-config-pattern", pattern = &escaping));
        let mut builder = GitignoreBuilder::new("");
        for reading in [&text, &escaping] {
            // One reading may well be no pattern. If neither is, nothing has been added.
            let _ = builder.add_line(None, reading);
        }
        let glob = builder.build().map_err(|_| faulty())?;
        // A comment or a negation would match nothing, without a word.
        if glob.num_ignores() == 0 {
            return Err(faulty());
        }
        Ok(Self { text, glob })
    }

    /// A path also matches itself, though it be called `[BOJ]1783.py`.
    fn matches(&self, path: &str) -> bool {
        path == self.text || self.glob.matched_path_or_any_parents(path, false).is_ignore()
    }
}
