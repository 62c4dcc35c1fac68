//! A package's files, none of which may lie outside it, and its programs as single sources.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use banrye_base::{
    error::{Error, Result},
    home::Home,
    messages::{Diagnostic, Message, msg},
    text,
};
use banrye_run::program::{Grader, Languages, Source, is_header};
use regex_lite::Regex;

use super::graders::Graders;
use crate::problem::{Part, Supplier, Test, TestInput, library::links, own};

const TESTLIB: &str = "testlib.h";

pub struct Files<'a> {
    /// The package's real path.
    pub root: PathBuf,
    languages: &'a Languages,
    home: &'a Home,
}

/// Where headers are looked for that do not lie beside the file which includes them.
#[derive(Default)]
pub struct Headers {
    /// A real path, which may lie outside the package.
    pub folder: Option<PathBuf>,
    /// A header that is on no disk, by its name.
    pub made: Option<(&'static str, String)>,
}

/// The error for a faulty package.
pub fn fault(path: &Path, cause: Message) -> Error {
    Error::BadInput(Diagnostic::new(msg!("package-faulty", path = path, cause = cause)))
}

/// The error for a sound package that uses a `feature` which banrye lacks.
pub fn unsupported(path: &Path, feature: &str) -> Error {
    Error::cannot_judge(msg!("package-unsupported", path = path, feature = feature))
}

pub fn malformed(path: &Path, cause: impl ToString) -> Error {
    Error::BadInput(Diagnostic::new(msg!("metadata-faulty", path = path)).detail(cause.to_string()))
}

impl<'a> Files<'a> {
    pub fn new(root: &Path, languages: &'a Languages, home: &'a Home) -> Result<Self> {
        let root = dunce::canonicalize(root).map_err(|cause| Error::reading(root, &cause))?;
        Ok(Self { root, languages, home })
    }

    /// The real path of `path`, which is absolute or relative to the package.
    pub fn real(&self, path: impl AsRef<Path>) -> Result<PathBuf> {
        let path = self.root.join(path);
        let real = dunce::canonicalize(links::to_file(&path))
            .map_err(|cause| Error::reading(&path, &cause))?;
        if real.starts_with(&self.root) {
            Ok(real)
        } else {
            Err(fault(&path, msg!("package-leads-outside")))
        }
    }

    pub fn text(&self, path: impl AsRef<Path>) -> Result<String> {
        text::read(&self.real(path)?, text::SOURCE_LIMIT)
    }

    /// Whether `path` names a source or a header.
    pub fn is_code(&self, path: &Path) -> bool {
        self.languages.for_path(path).is_some() || is_header(path)
    }

    /// What `folder` holds, in order, if it exists. A name that begins with a dot is no part of a package.
    pub fn entries(&self, folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
        let folder = self.root.join(folder);
        if !folder.is_dir() {
            return Ok(Vec::new());
        }
        let listing =
            fs::read_dir(self.real(&folder)?).map_err(|cause| Error::reading(&folder, &cause))?;
        let names: BTreeSet<_> = listing.flatten().map(|entry| entry.file_name()).collect();
        Ok(names
            .into_iter()
            .filter(|name| !name.to_string_lossy().starts_with(['.', '-']))
            .map(|name| folder.join(name))
            .collect())
    }

    pub fn test(&self, input: &Path, answer: &Path) -> Result<Test> {
        self.real(input)?;
        let answer = self.root.join(answer).exists().then(|| self.real(answer)).transpose()?;
        let input = TestInput::File(links::to_file(&self.root.join(input)));
        Ok(Test { input, answer, supplier: Supplier::Package })
    }

    pub fn part(&self, source: Source) -> Part {
        let path = source.path.clone();
        let candidates = [
            path.join(TESTLIB),
            path.with_file_name(TESTLIB),
            self.root.join("files").join(TESTLIB),
        ];
        let shared = super::library_checker::common(&self.root).map(|common| common.join(TESTLIB));
        Part::new(source, Supplier::Package, || {
            let own = candidates.iter().find_map(|it| self.real(it).ok());
            own.or(shared).or_else(|| own::find_testlib(Path::new(""), self.home))
        })
    }

    /// The program that is the file at `path`, or all the sources in the folder there.
    pub fn program(&self, path: &Path, headers: &Headers) -> Result<Source> {
        self.solution(path, headers, &Graders::default())
    }

    /// Like [`Self::program`], but with its language's grader, whose files replace the program's own.
    pub fn solution(&self, path: &Path, headers: &Headers, graders: &Graders) -> Result<Source> {
        let path = self.root.join(path);
        let all = if path.is_dir() { self.entries(&path)? } else { vec![path.clone()] };
        let mut sources = Vec::new();
        for file in all.iter().filter(|it| it.is_file() || **it == path) {
            if let Some(language) = self.languages.for_path(file) {
                sources.push(Source::load(&self.real(file)?, self.languages, Some(language.id()))?);
            }
        }
        // The file that starts the program comes first.
        sources.sort_by_key(|it| {
            !["main(", "__main__"].iter().any(|start| it.text.contains(start))
                && it.path.file_stem().is_none_or(|stem| stem != "main")
        });
        let no_source = || fault(&path, msg!("package-language"));
        let grader = graders.for_language(&sources.first().ok_or_else(no_source)?.language)?;
        sources.retain(|it| it.path.file_name().is_none_or(|name| !grader.has(name.as_ref())));
        let main = sources.first().cloned().ok_or_else(no_source)?;
        sources.retain(|other| other.language.id() == main.language.id());
        let text = match main.language.id() {
            "c" | "cpp" => {
                let mut met = BTreeSet::new();
                sources
                    .iter()
                    .map(|it| self.inlined(&it.path, &it.text, headers, &grader, &mut met))
                    .collect::<Result<_>>()?
            }
            "java" if sources.len() > 1 => joined_classes(&sources),
            "python" if main.is_python_2() => {
                return Err(fault(&path, msg!("package-python-2")));
            }
            _ => main.text.clone(),
        };
        Ok(Source { path, text, ..main }.with_companions().with_grader(grader))
    }

    /// `text` with the text of each header of the package's in place of its first `#include`.
    fn inlined(
        &self,
        path: &Path,
        text: &str,
        headers: &Headers,
        grader: &Grader,
        met: &mut BTreeSet<PathBuf>,
    ) -> Result<String> {
        static INCLUDE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"^\s*#\s*include\s*"([^"]+)""#).expect("a valid pattern")
        });
        let mut whole = String::new();
        for line in text.lines() {
            let name = INCLUDE.captures(line).map(|found| PathBuf::from(&found[1]));
            let made = headers
                .made
                .as_ref()
                .filter(|made| name.as_ref().is_some_and(|it| it.ends_with(made.0)));
            let shared = |name: &PathBuf| {
                let folder = headers.folder.as_ref()?;
                dunce::canonicalize(folder.join(name)).ok().filter(|it| it.starts_with(folder))
            };
            let header = name.as_ref().filter(|name| !grader.has(name)).and_then(|name| {
                self.real(path.with_file_name("").join(name)).ok().or_else(|| shared(name))
            });
            match (made, header) {
                // A build supplies this one itself, precompiled.
                _ if name.is_some_and(|it| it.ends_with(TESTLIB)) => {
                    whole += "#include \"testlib.h\""
                }
                (Some((_, made)), _) => whole += made,
                (_, Some(header)) if met.insert(header.clone()) => {
                    whole += &self.inlined(
                        &header,
                        &text::read(&header, text::SOURCE_LIMIT)?,
                        headers,
                        grader,
                        met,
                    )?;
                }
                (_, Some(_)) => {}
                _ if line.trim() == "#pragma once" => {}
                _ => whole += line,
            }
            whole.push('\n');
        }
        Ok(whole)
    }
}

/// Several files of Java as one, in which only the first class may be public.
fn joined_classes(sources: &[Source]) -> String {
    let lines = sources
        .iter()
        .enumerate()
        .flat_map(|(place, it)| it.text.lines().map(move |line| (place, line)));
    let (imports, code): (Vec<_>, Vec<_>) = lines
        .filter(|it| !it.1.starts_with("package "))
        .partition(|it| it.1.starts_with("import "));
    let shown = |(place, line): (usize, &str)| {
        format!("{}\n", line.strip_prefix("public ").filter(|_| place > 0).unwrap_or(line))
    };
    imports.into_iter().chain(code).map(shown).collect()
}
