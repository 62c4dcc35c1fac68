//! All that is known of one problem, merged from every source that knows it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use banrye_base::{
    error::Error,
    messages::{Diagnostic, Message, msg},
    note::{Note, NoteKind},
    verdict::{ErrorBounds, StatedLimits},
};
use banrye_builtin::Problem;
use banrye_format::{Format, function::Variation};
use banrye_run::program::{Convention, Interactor, Source};
use serde::{Deserialize, Serialize};

use super::{
    FormatFile,
    function::Function,
    judges::{BAEKJOON, OnlineJudge},
    package::Package,
    statement::Stated,
};

/// The limits of a problem that states none.
pub const DEFAULT_LIMITS: StatedLimits = StatedLimits::new(2, 256);

/// A problem's inputs, validator, references, checker and limits. Any of them may be missing.
#[derive(Clone)]
pub struct Spec {
    /// Such as `1783`. A problem that is made of flags alone has none.
    pub id: Option<String>,
    pub title: Option<Message>,
    pub judge: &'static OnlineJudge,
    /// Whether nothing tells which judge it is.
    pub is_judge_assumed: bool,
    /// The files that take the place of standard input and output, if the problem names them.
    pub named_files: Vec<String>,
    pub limits: StatedLimits,
    /// Whether flags gave the limits, so that they are never widened.
    pub has_fixed_limits: bool,
    /// Whether the memory limit is known to be Baekjoon's, which counts unused global arrays too.
    pub counts_static_memory: bool,
    /// The built-in problem whose rules say which inputs are valid.
    pub built_in: Option<&'static Problem>,
    /// Whether the built-in solution answers too, ahead of [`Self::references`].
    pub has_built_in_reference: bool,
    pub references: Vec<Part>,
    /// How many references must agree before an answer counts.
    pub quorum: usize,
    pub format: Option<FormatFile>,
    pub validator: Option<Part>,
    /// The validators that an input has to satisfy beside that one.
    pub further_validators: Vec<Part>,
    pub comparison: Comparison,
    /// Where a tolerance is not the same for the absolute and for the relative error.
    pub error_bounds: Option<ErrorBounds>,
    pub is_interactive: bool,
    pub interactor: Option<Part>,
    /// The interactor, once the references have been joined to it.
    pub partner: Option<Arc<Interactor>>,
    pub package: Option<Package>,
    /// The fixed tests that are files, small ones first.
    pub tests: Vec<Test>,
    /// The fixed tests that programs print.
    pub large_tests: Vec<Test>,
    pub edges: Vec<String>,
    pub generators: Vec<Generator>,
    /// Whether more inputs may be made in the likeness of the problem's own.
    pub may_vary_inputs: bool,
    /// Whether no source says how outputs are compared, as accepted solutions and the browser do not.
    pub is_comparison_assumed: bool,
    /// Whether the lines of an output, or the items of a result, may come in any order.
    pub allows_any_order: bool,
    /// Whether `Yes` is as good as `YES`.
    pub allows_any_case: bool,
    /// Whether only the tokens of an output count.
    pub allows_any_spacing: bool,
    /// Whether no source says what the limits of a judge's problem are.
    pub are_limits_assumed: bool,
    /// Whether the time limit only stands for one that the judge does not publish.
    pub has_efficiency_tests: bool,
    /// The function that a solution has to be, if it is not a program that reads standard input.
    pub function: Option<Function>,
    pub statement: Option<Stated>,
    /// What was left out while loading, for the report.
    pub notes: Vec<Note>,
}

/// One of a problem's programs.
#[derive(Clone)]
pub struct Part {
    pub source: Source,
    /// The `testlib.h` that it includes.
    pub testlib: Option<PathBuf>,
    pub supplier: Supplier,
    /// The repository of solutions that it is from. Two files of one may have one author.
    pub repository: Option<PathBuf>,
    pub convention: Convention,
    /// What it is given on every run: before a generator's seed, and after a checker's files.
    pub arguments: Vec<String>,
}

/// Where a part of a problem came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Supplier {
    BuiltIn,
    Flag,
    /// A problem folder of the user's own.
    Folder,
    Library,
    Package,
    /// A repository of accepted solutions.
    Solutions,
    /// A copy that `--keep-reference` made.
    Kept,
    /// Another member of the study group whose repository is audited.
    Peer,
}

impl Supplier {
    /// Whether the user wrote the part. Then a fault in it stops the check, since the user can mend
    /// it, and a reference may be a slow brute force.
    pub fn is_the_user(self) -> bool {
        matches!(self, Self::Flag | Self::Folder | Self::Kept)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Reference,
    Generator,
    Validator,
    Checker,
    Interactor,
}

impl Role {
    pub fn name(self) -> Message {
        match self {
            Self::Reference => msg!("role-reference"),
            Self::Generator => msg!("role-generator"),
            Self::Validator => msg!("role-validator"),
            Self::Checker => msg!("role-checker"),
            Self::Interactor => msg!("role-interactor"),
        }
    }
}

/// A report's line on where one part came from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Provenance {
    pub role: Role,
    pub from: Supplier,
    pub path: Option<String>,
}

/// How an output is held against an answer.
#[derive(Clone)]
pub enum Comparison {
    /// Token by token, as the judge does. Decimals may be off by `tolerance`.
    Tokens {
        tolerance: Option<f64>,
    },
    BuiltInChecker(&'static Problem),
    Checker(Box<Part>),
    /// Several outputs may be right, and nothing here can tell which.
    Impossible,
}

/// An endless source of inputs.
#[derive(Clone)]
pub enum Generator {
    BuiltIn(&'static Problem),
    Format(FormatFile),
    Program(Part),
    /// A function's examples, with changes.
    Examples(Arc<Variation>),
}

#[derive(Clone)]
pub struct Test {
    pub input: TestInput,
    pub answer: Option<PathBuf>,
    pub supplier: Supplier,
}

#[derive(Clone)]
pub enum TestInput {
    File(PathBuf),
    Program(Box<Part>),
}

impl Test {
    /// Whether its name says that it is one of the statement's samples.
    pub fn is_named_sample(&self) -> bool {
        let name = self.path().file_name().unwrap_or_default().to_string_lossy();
        let is_in_samples = self.path().parent().is_some_and(|folder| folder.ends_with("sample"));
        name.starts_with("sample")
            || self.supplier == Supplier::Package && (is_in_samples || name.starts_with("example"))
    }

    pub fn path(&self) -> &Path {
        match &self.input {
            TestInput::File(path) => path,
            TestInput::Program(part) => &part.source.path,
        }
    }
}

impl Part {
    /// `find_testlib` is called only if the source includes that header.
    pub fn new(
        source: Source,
        supplier: Supplier,
        find_testlib: impl FnOnce() -> Option<PathBuf>,
    ) -> Self {
        Self {
            testlib: source.text.contains("testlib.h").then(find_testlib).flatten(),
            // An accepted solution had no other file on the judge.
            source: if supplier.is_the_user() { source.with_companions() } else { source },
            supplier,
            repository: None,
            convention: Convention::Testlib,
            arguments: Vec::new(),
        }
    }
}

impl Default for Spec {
    fn default() -> Self {
        Self {
            id: None,
            title: None,
            judge: BAEKJOON,
            is_judge_assumed: false,
            named_files: Vec::new(),
            limits: DEFAULT_LIMITS,
            has_fixed_limits: false,
            counts_static_memory: false,
            built_in: None,
            has_built_in_reference: false,
            references: Vec::new(),
            quorum: 1,
            format: None,
            validator: None,
            comparison: Comparison::Tokens { tolerance: None },
            tests: Vec::new(),
            large_tests: Vec::new(),
            edges: Vec::new(),
            generators: Vec::new(),
            may_vary_inputs: false,
            is_comparison_assumed: false,
            allows_any_order: false,
            allows_any_case: false,
            allows_any_spacing: false,
            further_validators: Vec::new(),
            error_bounds: None,
            is_interactive: false,
            interactor: None,
            partner: None,
            package: None,
            are_limits_assumed: false,
            has_efficiency_tests: false,
            function: None,
            statement: None,
            notes: Vec::new(),
        }
    }
}

impl Spec {
    pub fn of_built_in(problem: &'static Problem) -> Self {
        Self {
            id: Some(problem.id().to_owned()),
            title: Some(problem.title()),
            limits: problem.limits(),
            counts_static_memory: problem.function().is_none(),
            built_in: Some(problem),
            has_built_in_reference: true,
            comparison: if problem.has_checker() {
                Comparison::BuiltInChecker(problem)
            } else {
                Comparison::Tokens { tolerance: problem.tolerance() }
            },
            edges: problem.edges(),
            generators: vec![Generator::BuiltIn(problem)],
            ..Self::default()
        }
    }

    /// Adds the tests and references that `other` has for the same problem, and whichever of its
    /// other parts this one lacks.
    pub fn join(&mut self, other: Self) {
        self.references.extend(other.references);
        self.tests.extend(other.tests);
        self.large_tests.extend(other.large_tests);
        self.title = self.title.take().or(other.title);
        if self.built_in.is_some() {
            return;
        }
        self.validator = self.validator.take().or(other.validator);
        self.interactor = self.interactor.take().or(other.interactor);
        if self.generators.is_empty() {
            self.generators = other.generators;
            self.format = self.format.take().or(other.format);
            self.may_vary_inputs = self.format.is_none();
        }
        if matches!(
            (&self.comparison, &other.comparison),
            (Comparison::Impossible, Comparison::Checker(_))
        ) {
            self.comparison = other.comparison;
        }
    }

    /// Whether a person has written down every rule about the inputs, so that a valid one keeps all
    /// the promises of the statement. A library's validator may allow more than the statement does.
    pub fn has_complete_rules(&self) -> bool {
        self.built_in.is_some()
            || self.format.as_ref().is_some_and(|file| !file.is_guessed)
            || self.validator.as_ref().is_some_and(|part| part.supplier.is_the_user())
            || self.whole_second_opinion().is_some()
    }

    /// Whether there is a way to tell a right output on any input.
    pub fn can_answer(&self) -> bool {
        self.has_built_in_reference || !self.references.is_empty() || self.needs_no_answer()
    }

    /// Whether it has no reference, and an interactor or the user's checker judges without one.
    pub fn needs_no_answer(&self) -> bool {
        let has_own_checker =
            matches!(&self.comparison, Comparison::Checker(part) if part.supplier.is_the_user());
        !self.has_built_in_reference
            && self.references.is_empty()
            && (has_own_checker || self.interactor.is_some())
    }

    /// The format that every valid input fits, if one is written down.
    pub fn written_format(&self) -> Option<&Format> {
        self.format.as_ref().map(|file| &file.format).or_else(|| self.built_in?.format())
    }

    pub fn all_tests(&self) -> impl Iterator<Item = &Test> {
        self.tests.iter().chain(&self.large_tests)
    }

    /// The statement's samples, by name, and the answered tests in a folder of the user's own.
    pub fn samples(&self) -> impl Iterator<Item = &Test> {
        let is_sample = |test: &&Test| {
            test.is_named_sample() || test.supplier.is_the_user() && test.answer.is_some()
        };
        let mut samples: Vec<_> = self.tests.iter().filter(is_sample).collect();
        samples.sort_by_key(|test| (test.path().as_os_str().len(), test.path()));
        samples.into_iter()
    }

    /// The built-in problem whose answers these are, and which can therefore explain them.
    pub fn explainer(&self) -> Option<&'static Problem> {
        self.built_in.filter(|_| self.has_built_in_reference)
    }

    /// Every program of the problem.
    pub fn parts(&self) -> impl Iterator<Item = (Role, &Part)> {
        let generators = self.generators.iter().filter_map(|generator| match generator {
            Generator::Program(part) => Some(part),
            Generator::BuiltIn(_) | Generator::Format(_) | Generator::Examples(_) => None,
        });
        let tests = self.large_tests.iter().filter_map(|test| match &test.input {
            TestInput::Program(part) => Some(&**part),
            TestInput::File(_) => None,
        });
        let checker = match &self.comparison {
            Comparison::Checker(part) => Some((Role::Checker, &**part)),
            _ => None,
        };
        (self.references.iter().map(|part| (Role::Reference, part)))
            .chain(generators.chain(tests).map(|part| (Role::Generator, part)))
            .chain(
                self.validator
                    .iter()
                    .chain(&self.further_validators)
                    .map(|part| (Role::Validator, part)),
            )
            .chain(self.interactor.iter().map(|part| (Role::Interactor, part)))
            .chain(checker)
    }

    /// Whether `file` is a program or a test that the user wrote.
    pub fn is_the_users(&self, file: &Path) -> bool {
        let parts = self.parts().map(|(_, part)| (part.source.path.as_path(), part.supplier));
        let tests = self.tests.iter().map(|test| (test.path(), test.supplier));
        parts.chain(tests).any(|(path, supplier)| path == file && supplier.is_the_user())
    }

    pub fn provenance(&self) -> Vec<Provenance> {
        let built_in_roles = [
            (Role::Reference, self.has_built_in_reference),
            (Role::Generator, matches!(self.generators[..], [Generator::BuiltIn(_)])),
            (Role::Validator, self.built_in.is_some()),
            (Role::Checker, matches!(self.comparison, Comparison::BuiltInChecker(_))),
        ];
        let built_in = built_in_roles.into_iter().filter(|&(_, is_used)| is_used);
        let programs = self.parts().map(|(role, part)| Provenance {
            role,
            from: part.supplier,
            path: Some(part.source.path.to_string_lossy().into_owned()),
        });
        built_in
            .map(|(role, _)| Provenance { role, from: Supplier::BuiltIn, path: None })
            .chain(programs)
            .collect()
    }

    /// The error for a problem without some parts. In a problem made of flags, that is a wrong call.
    pub fn lacking(&self, remedies: impl IntoIterator<Item = Message>) -> Error {
        let left_out = self.notes.iter().filter(|note| note.kind == NoteKind::UnusableFile);
        let remedies = left_out.map(|note| note.message.clone()).chain(remedies);
        let with_remedies = |message| remedies.fold(Diagnostic::new(message), Diagnostic::help);
        match &self.id {
            Some(id) => Error::CannotJudge(with_remedies(msg!("problem-incomplete", problem = id))),
            None => Error::BadInput(with_remedies(msg!("own-problem-incomplete"))),
        }
    }
}
