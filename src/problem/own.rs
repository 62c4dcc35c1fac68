//! The parts of a problem that a user supplies, on their own or over a known problem's.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use banrye_base::{error::Result, home::Home, note::NoteKind, text};
use banrye_run::program::{Languages, Source};

use super::{
    Comparison, FormatFile, Generator, OnlineJudge, Part, Spec, Supplier,
    library::{self, Registry},
};

#[derive(Clone, Default)]
pub struct OwnParts {
    pub reference: Option<PathBuf>,
    pub format: Option<PathBuf>,
    pub statement: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    pub tolerance: Option<f64>,
    pub any_order: bool,
    pub judge: Option<&'static OnlineJudge>,
    /// Whether the reference is to be kept, and so joins the problem's own instead of replacing them.
    pub joins_the_references: bool,
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
}

impl OwnParts {
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let answering = [&self.reference, &self.checker, &self.interactor]
            .into_iter()
            .filter_map(Option::as_deref);
        answering.chain(self.input_files())
    }

    /// The files that say what an input looks like.
    pub fn input_files(&self) -> impl Iterator<Item = &Path> {
        let files = [&self.format, &self.generator, &self.validator, &self.statement];
        files.into_iter().filter_map(Option::as_deref)
    }

    /// Whether these are a whole problem, which needs no number.
    pub fn are_complete(&self) -> bool {
        (self.reference.is_some() || self.interactor.is_some())
            && (self.format.is_some() || self.generator.is_some())
    }
}

impl Spec {
    /// Puts each of `parts` in the place of the problem's own.
    pub fn adopt(&mut self, parts: &OwnParts, languages: &Languages, home: &Home) -> Result<()> {
        let load = |path: &Option<PathBuf>| -> Result<Option<Part>> {
            let Some(path) = path else { return Ok(None) };
            let source = Source::load(path, languages, None)?;
            Ok(Some(Part::new(source, Supplier::Flag, || find_testlib(path, home))))
        };
        if let Some(reference) = load(&parts.reference)? {
            let source = self.as_on_the_judge(self.as_in_the_package(&reference.source)?);
            let reference = Part { source, ..reference };
            self.references
                .retain(|part| parts.joins_the_references && part.supplier != Supplier::Kept);
            self.references.insert(0, reference);
            self.has_built_in_reference &= parts.joins_the_references;
        }
        if parts.input_files().any(|file| Some(file) != parts.statement.as_deref()) {
            self.edges.clear();
        }
        if let Some(stated) =
            self.statement.as_mut().filter(|_| parts.format.is_some() || parts.generator.is_some())
        {
            self.format.take_if(|_| std::mem::take(&mut stated.gives_the_inputs));
            self.notes.retain(|note| note.kind != NoteKind::StatementInPart);
        }
        self.may_vary_inputs &= parts.format.is_none() && parts.generator.is_none();
        if let Some(path) = &parts.format {
            self.narrow_to(FormatFile::load(path)?);
        }
        if let Some(generator) = load(&parts.generator)? {
            self.generators = vec![Generator::Program(generator)];
        }
        if let Some(validator) = load(&parts.validator)? {
            (self.validator, self.further_validators) = (Some(validator), Vec::new());
        }
        if let Some(interactor) = load(&parts.interactor)? {
            // A statement's samples show a dialogue, and are no input for an interactor.
            self.tests.retain(|test| {
                self.interactor.is_some() || !test.is_named_sample() || !self.is_interactive
            });
            self.interactor = Some(interactor);
        }
        if let Some(checker) = load(&parts.checker)? {
            self.comparison = Comparison::Checker(Box::new(checker));
        } else if parts.tolerance.is_some() {
            (self.comparison, self.error_bounds) =
                (Comparison::Tokens { tolerance: parts.tolerance }, None);
        }
        self.limits = (self.limits.with_time(parts.time_limit.unwrap_or(self.limits.time)))
            .with_megabytes(parts.megabytes.unwrap_or(self.limits.megabytes));
        self.allows_any_order |= parts.any_order;
        self.is_comparison_assumed &=
            parts.checker.is_none() && parts.tolerance.is_none() && !parts.any_order;
        self.are_limits_assumed &= parts.time_limit.is_none() && parts.megabytes.is_none();
        self.has_efficiency_tests &= parts.time_limit.is_none();
        self.counts_static_memory &= parts.megabytes.is_none();
        self.has_fixed_limits |= parts.time_limit.is_some() || parts.megabytes.is_some();
        Ok(())
    }

    /// This problem with the parts of the user's `own` folder for it. Its references and tests are
    /// added, and its other parts take the place of the problem's, as flags would.
    pub fn overlaid_with(mut self, mut own: Self) -> Self {
        // A draft that nobody has corrected knows less than the problem's own generators do.
        if !self.generators.is_empty() && own.format.as_ref().is_some_and(|file| file.is_guessed) {
            own.notes.retain(|note| note.kind != NoteKind::DraftFormat);
            own.generators.retain(|generator| !matches!(generator, Generator::Format(_)));
            own.format = None;
        }
        if let Some(format) = own.format {
            self.narrow_to(format);
        }
        if !own.generators.is_empty() {
            (self.generators, self.may_vary_inputs) = (own.generators, false);
            self.edges.clear();
        }
        self.references.splice(0..0, own.references);
        self.tests.splice(0..0, own.tests);
        self.large_tests.extend(own.large_tests);
        self.validator = own.validator.or(self.validator);
        self.interactor = own.interactor.or(self.interactor);
        if !matches!(own.comparison, Comparison::Tokens { tolerance: None }) {
            (self.comparison, self.is_comparison_assumed) = (own.comparison, false);
        }
        self.limits = self.limits.with_time(own.limits.time).with_megabytes(own.limits.megabytes);
        self.allows_any_order |= own.allows_any_order;
        self.allows_any_case |= own.allows_any_case;
        self.are_limits_assumed = false;
        self.notes.extend(own.notes);
        self
    }

    /// A user's format may be narrower than the problem, as for a subtask. Only the tests that fit
    /// it stay.
    fn narrow_to(&mut self, file: FormatFile) {
        let interface = self.interface().cloned();
        let is_a_call = |input: &str| interface.as_ref().is_some_and(|it| it.is_call(input));
        let fits = |input: String| is_a_call(&input) || file.format.validate(&input).is_ok();
        self.tests.retain(|test| text::read(test.path(), text::INPUT_LIMIT).is_ok_and(fits));
        self.large_tests.clear();
        self.notes.retain(|note| note.kind != NoteKind::DraftFormat);
        self.generators = vec![Generator::Format(file.clone())];
        self.format = Some(file);
    }
}

/// The `testlib.h` beside `file` or, failing that, one that a library brought.
pub(super) fn find_testlib(file: &Path, home: &Home) -> Option<PathBuf> {
    Some(file.with_file_name("testlib.h")).filter(|beside| beside.is_file()).or_else(|| {
        Registry::load(home).ok()?.libraries().find_map(|library| library::testlib(library.root()))
    })
}
