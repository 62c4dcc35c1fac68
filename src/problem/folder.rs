//! A problem folder in the testcase.ac layout, which may also hold an input format.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use banrye_base::{
    error::{Error, Result},
    home::Home,
    messages::msg,
    note::{Note, NoteKind},
    text,
};
use banrye_format::function::readme;
use banrye_run::program::{Language, Languages, Source};

use super::{
    Comparison, FormatFile, Generator, Part, Spec, Supplier, Test, TestInput,
    inventory::{Contents, Lack, Supply},
    library::{self, Library, links},
    metadata::Metadata,
    own, package, repository, scaffold,
};

pub const METADATA: &str = "metadata.yaml";
pub const FORMAT: &str = "format.txt";
/// What stands in an answer's name where its input's has `.in`.
const ANSWER_ENDINGS: [&str; 2] = [".out", ".ans"];

/// What a file in a problem folder is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Metadata,
    Format,
    Correct,
    Rejected,
    Generator,
    SingleGenerator,
    Validator,
    Checker,
    Interactor,
    Input,
    Answer,
}

impl Kind {
    fn of(name: &str, names: &BTreeSet<String>) -> Option<Self> {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let role = stem.split_once('_').map_or(stem, |(role, _)| role);
        let answers = ANSWER_ENDINGS.iter().any(|ending| {
            name.contains(ending)
                && (names.contains(&name.replacen(ending, ".in", 1)) || names.contains(stem))
        });
        Some(match (name, role) {
            _ if answers => Self::Answer,
            (METADATA, _) => Self::Metadata,
            (FORMAT, _) => Self::Format,
            (_, "correct") => Self::Correct,
            (_, "rejected") => Self::Rejected,
            (_, "generator") => Self::Generator,
            (_, "singlegen") => Self::SingleGenerator,
            (_, "interactor") => Self::Interactor,
            _ if stem == "validator" => Self::Validator,
            _ if stem == "checker" => Self::Checker,
            _ if name.starts_with("testcase")
                || name.split('.').skip(1).any(|part| part == "in") =>
            {
                Self::Input
            }
            _ => return None,
        })
    }
}

fn file_names(folder: &Path) -> std::io::Result<BTreeSet<String>> {
    let files = fs::read_dir(folder)?
        .flatten()
        .filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_dir()));
    Ok(files
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| !name.starts_with('.'))
        .collect())
}

/// Whether `folder` has any of a problem's files.
pub fn is_problem(folder: &Path) -> bool {
    package::is_package(folder)
        || file_names(folder)
            .is_ok_and(|names| names.iter().any(|name| Kind::of(name, &names).is_some()))
}

/// Whether `file`, in a problem's folder, is the problem's own rather than a solution to it.
pub fn is_part(file: &Path) -> bool {
    Kind::of(&file.file_name().unwrap_or_default().to_string_lossy(), &BTreeSet::new()).is_some()
}

/// The problem's own files in `folder`, by name.
pub fn parts(folder: &Path) -> Vec<PathBuf> {
    let names = file_names(folder).unwrap_or_default();
    names
        .iter()
        .filter(|name| Kind::of(name, &names).is_some())
        .map(|name| folder.join(name))
        .collect()
}

/// Whether `folder` is one that `banrye new` made, so that a solution inside it is for its problem.
pub fn is_scaffolded(folder: &Path) -> bool {
    let has_parts = |names: BTreeSet<String>| {
        names.iter().any(|name| {
            matches!(
                Kind::of(name, &names),
                Some(Kind::Format | Kind::Correct | Kind::Generator | Kind::Interactor)
            )
        })
    };
    folder.join(METADATA).is_file() && file_names(folder).is_ok_and(has_parts)
}

/// The Baekjoon problem whose statement lies in `folder`, or after which BaekjoonHub has named it.
pub fn judges_problem(folder: &Path) -> Option<u32> {
    let readme = text::read(&folder.join(readme::NAME), text::SOURCE_LIMIT).unwrap_or_default();
    repository::problem_of_folder(&dunce::canonicalize(folder).ok()?, &readme)
}

/// The address of the problem's page, if the folder's metadata gives one.
pub fn link(folder: &Path) -> Option<String> {
    Metadata::load(&folder.join(METADATA)).ok()?.external_link.filter(|link| !link.is_empty())
}

/// Whether `file` is a program that prints one of the problem's large tests.
pub fn prints_a_large_test(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    Kind::of(&name, &BTreeSet::new()) == Some(Kind::SingleGenerator)
}

/// What the folder at `path` has, going by its files' names. `supply` says whether a program in a
/// language can run.
pub(super) fn contents(
    path: &Path,
    library: &Library,
    languages: &Languages,
    supply: impl Fn(Option<&Language>) -> Supply,
) -> Contents {
    if package::is_package(path) {
        let compiled = supply(languages.named("cpp").ok());
        return Contents { reference: compiled, generator: compiled, ..Contents::default() };
    }
    let (names, file) = (file_names(path).unwrap_or_default(), path.join(METADATA));
    let target = links::to_file(&file);
    // Resolving a path takes many system calls, so only a link's is.
    let has_metadata = target == file && file.symlink_metadata().is_ok_and(|file| file.is_file())
        || library
            .root()
            .canonicalize()
            .is_ok_and(|boundary| library::contains(&boundary, &target));
    let Ok(metadata) = has_metadata.then(|| Metadata::load(&target)).transpose() else {
        return Contents { obstacle: Some(Lack::Metadata), ..Contents::default() };
    };
    let metadata = metadata.unwrap_or_default();
    let kinds: Vec<_> = names.iter().map(|name| (Kind::of(name, &names), name)).collect();
    let best = |wanted: &[Kind]| {
        let supplies = kinds.iter().filter_map(|&(kind, name)| {
            Some(match kind.filter(|kind| wanted.contains(kind))? {
                Kind::Format | Kind::Input => Supply::Ready,
                _ => supply(metadata.language_of(name, languages)),
            })
        });
        supplies.max().unwrap_or_default()
    };
    let is_unsupported =
        metadata.output_only || metadata.interactive && best(&[Kind::Interactor]) != Supply::Ready;
    let checker = best(&[Kind::Checker]);
    Contents {
        title: metadata.title.as_ref().map(|title| msg!("verbatim", text = title)),
        reference: best(&[Kind::Correct, Kind::Interactor]),
        generator: best(&[Kind::Generator, Kind::Format]),
        tests: best(&[Kind::Input, Kind::SingleGenerator]),
        checker,
        needs_checker: checker != Supply::Missing
            || metadata.is_special_judge && metadata.tolerance.is_none(),
        obstacle: is_unsupported.then_some(Lack::Support),
    }
}

/// Loads the problem in `path`, which belongs to `library` or else to the user.
pub(super) fn load(
    path: &Path,
    id: &str,
    library: Option<&Library>,
    languages: &Languages,
    home: &Home,
) -> Result<Spec> {
    if package::is_package(path) {
        return package::load(path, id, languages, home);
    }
    let mut folder = Folder::open(path, library, languages, home)?;
    if folder.metadata.output_only {
        return Err(Error::cannot_judge(msg!("problem-output-only", problem = id)));
    }
    let references = folder.programs(Kind::Correct)?;
    let format = folder.format()?;
    let mut generators: Vec<_> =
        folder.programs(Kind::Generator)?.into_iter().map(Generator::Program).collect();
    if generators.is_empty() {
        generators.extend(format.clone().map(Generator::Format));
    }
    let comparison =
        match (folder.programs(Kind::Checker)?.into_iter().next(), folder.metadata.tolerance) {
            (Some(checker), _) => Comparison::Checker(Box::new(checker)),
            (None, None) if folder.metadata.is_special_judge => Comparison::Impossible,
            (None, tolerance) => Comparison::Tokens { tolerance },
        };
    let title = folder.metadata.title.as_ref().filter(|title| *title != id);
    Ok(Spec {
        id: Some(id.to_owned()),
        title: title.map(|title| msg!("verbatim", text = title)),
        limits: folder.metadata.limits(id),
        counts_static_memory: library.is_some()
            && id.parse::<u32>().is_ok()
            && folder.metadata.states_a_memory_limit(),
        references,
        is_comparison_assumed: folder.metadata.imported,
        named_files: folder.metadata.named_files.clone(),
        allows_any_order: folder.metadata.any_order,
        allows_any_case: folder.metadata.any_case,
        may_vary_inputs: format.is_none(),
        validator: folder.programs(Kind::Validator)?.into_iter().next(),
        is_interactive: folder.metadata.interactive,
        interactor: folder.programs(Kind::Interactor)?.into_iter().next(),
        tests: folder.tests()?,
        large_tests: folder.large_tests()?,
        notes: folder.notes,
        format,
        generators,
        comparison,
        ..Spec::default()
    })
}

struct Folder<'a> {
    path: &'a Path,
    /// No file may be a link to anything outside this folder.
    boundary: PathBuf,
    names: BTreeSet<String>,
    metadata: Metadata,
    testlib: Option<PathBuf>,
    supplier: Supplier,
    notes: Vec<Note>,
    languages: &'a Languages,
}

impl<'a> Folder<'a> {
    fn open(
        path: &'a Path,
        library: Option<&Library>,
        languages: &'a Languages,
        home: &Home,
    ) -> Result<Self> {
        let unreadable = |cause| Error::reading(path, &cause);
        let names = file_names(path).map_err(unreadable)?;
        // A folder with a format is one that `banrye new` made, wherever it is kept.
        let is_the_users = library.is_none_or(Library::is_flat) || names.contains(FORMAT);
        let mut folder = Self {
            path,
            boundary: library.map_or(path, Library::root).canonicalize().map_err(unreadable)?,
            names,
            metadata: Metadata::default(),
            testlib: library
                .and_then(|library| library::testlib(library.root()))
                .or_else(|| own::find_testlib(&path.join(METADATA), home)),
            supplier: if is_the_users { Supplier::Folder } else { Supplier::Library },
            notes: Vec::new(),
            languages,
        };
        if folder.names.contains("testlib.h") {
            folder.file("testlib.h")?;
        }
        if folder.names.contains(METADATA) {
            folder.metadata = Metadata::load(&folder.file(METADATA)?)?;
        }
        Ok(folder)
    }

    fn named(&self, kind: Kind) -> Vec<String> {
        self.names
            .iter()
            .filter(|name| Kind::of(name, &self.names) == Some(kind))
            .cloned()
            .collect()
    }

    /// Where the contents of the file `name` are read from.
    fn file(&self, name: &str) -> Result<PathBuf> {
        let path = self.path.join(name);
        let target = links::to_file(&path);
        if library::contains(&self.boundary, &target) {
            Ok(target)
        } else {
            Err(Error::cannot_judge(msg!(
                "file-outside-library",
                path = &path,
                library = &self.boundary
            )))
        }
    }

    fn format(&mut self) -> Result<Option<FormatFile>> {
        let Some(path) = self.existing(FORMAT)? else { return Ok(None) };
        let mut file = FormatFile::load(&path)?;
        file.is_guessed = scaffold::is_unedited_draft(
            &file.text,
            self.path,
            self.existing(scaffold::SAMPLE)?.as_deref(),
        );
        if file.is_guessed {
            self.notes
                .push(Note::new(NoteKind::DraftFormat, msg!("note-draft-format", path = &path)));
        }
        Ok(Some(file))
    }

    /// The programs of one kind, by name. One in an unknown language gets a note instead.
    fn programs(&mut self, kind: Kind) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        for name in self.named(kind) {
            let (path, target) = (self.path.join(&name), self.file(&name)?);
            if let Some(language) = self.metadata.language_of(&name, self.languages) {
                let name = self.metadata.tag_of(&name).unwrap_or(language.id());
                let source = Source { path, ..Source::load(&target, self.languages, Some(name))? };
                parts.push(Part::new(source, self.supplier, || self.testlib.clone()));
            } else {
                self.notes.push(Note::new(
                    NoteKind::UnusableFile,
                    msg!("note-unknown-language", path = &path),
                ));
            }
        }
        Ok(parts)
    }

    fn existing(&self, name: &str) -> Result<Option<PathBuf>> {
        self.names.contains(name).then(|| self.file(name)).transpose()
    }

    /// The answer file whose name `with_ending` makes.
    fn answer(&self, with_ending: impl Fn(&str) -> String) -> Result<Option<PathBuf>> {
        ANSWER_ENDINGS
            .iter()
            .find_map(|ending| self.existing(&with_ending(ending)).transpose())
            .transpose()
    }

    /// The fixed inputs, small ones first.
    fn tests(&self) -> Result<Vec<Test>> {
        let mut names = self.named(Kind::Input);
        names.sort_by_cached_key(|name| {
            fs::metadata(self.path.join(name)).map_or(0, |file| file.len())
        });
        let test = |name: &String| {
            let answer = if name.contains(".in") {
                self.answer(|ending| name.replacen(".in", ending, 1))?
            } else {
                None
            };
            Ok(Test { input: TestInput::File(self.file(name)?), answer, supplier: self.supplier })
        };
        names.iter().map(test).collect()
    }

    fn large_tests(&mut self) -> Result<Vec<Test>> {
        let programs = self.programs(Kind::SingleGenerator)?;
        let test = |part: Part| {
            let name = part.source.path.file_name().unwrap_or_default().to_string_lossy();
            let answer = self.answer(|ending| format!("{name}{ending}"))?;
            Ok(Test { input: TestInput::Program(Box::new(part)), answer, supplier: self.supplier })
        };
        programs.into_iter().map(test).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_file_is_known_by_its_name() {
        let files = [
            ("correct.py", Some(Kind::Correct)),
            ("correct_a.b.cpp", Some(Kind::Correct)),
            ("correction.md", None),
            ("rejected_slow.cpp", Some(Kind::Rejected)),
            ("singlegen_1.py", Some(Kind::SingleGenerator)),
            ("singlegen_1.py.out", Some(Kind::Answer)),
            ("testcase_1.in.txt", Some(Kind::Input)),
            ("testcase_1.out.txt", Some(Kind::Answer)),
            ("testcase_2.txt", Some(Kind::Input)),
            ("sample_1.in", Some(Kind::Input)),
            ("sample_1.ans", Some(Kind::Answer)),
            ("desktop.ini", None),
        ];
        let names = files.iter().map(|(name, _)| (*name).to_owned()).collect();
        for (name, kind) in files {
            assert_eq!(Kind::of(name, &names), kind, "{name}");
        }
    }
}
