//! What a problem gains from its statement: samples, limits, the rule of comparison, and a format.

pub mod draft;
mod sources;

use std::{path::Path, sync::Arc};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, Message, msg},
    note::{Note, NoteKind},
    text,
    verdict::Allowances,
};
use banrye_format::{
    Format,
    statement::{self, Reading},
};
use banrye_run::program::cache;
pub use sources::StatementFile;

use super::{Catalogue, Comparison, FormatFile, Generator, Spec, Supplier};

/// How many readings are kept, for accepted solutions to choose among.
const MOST_READINGS: usize = 4;
/// How many of a library's tests a reading has to accept, beside the samples.
const MOST_TESTS: usize = 8;

/// What a [`Spec`] keeps of its statement.
#[derive(Clone)]
pub struct Stated {
    pub file: Arc<StatementFile>,
    /// The readings of its input, the one that is used first.
    pub readings: Vec<Reading>,
    /// Whether the problem's inputs come from that reading.
    pub gives_the_inputs: bool,
    /// Keeps the samples' files in the cache.
    _samples: Option<Arc<cache::Entry>>,
}

/// Where to look for a statement, beside the folders of a problem's accepted solutions.
#[derive(Clone, Copy, Default)]
pub struct Whereabouts<'a> {
    /// What `--statement` names.
    pub given: Option<&'a Path>,
    pub solution: Option<&'a Path>,
}

impl Stated {
    pub fn new(file: StatementFile, readings: Vec<Reading>) -> Self {
        Self { file: Arc::new(file), readings, gives_the_inputs: false, _samples: None }
    }
}

impl Catalogue<'_> {
    /// Gives the `spec` of a problem that reads standard input whatever it lacks and its statement has.
    pub fn read_statement(&self, spec: &mut Spec, whereabouts: Whereabouts) -> Result<()> {
        let is_complete =
            spec.package.is_some() || spec.is_interactive || spec.interactor.is_some();
        if is_complete
            || spec.function.is_some()
            || spec.built_in.is_some() && whereabouts.given.is_none()
        {
            return Ok(());
        }
        let given = whereabouts.given.map(StatementFile::given).transpose()?;
        let Some(file) = given.or_else(|| spec.find_statement(whereabouts.solution)) else {
            return Ok(());
        };
        let tests = spec.tests.iter().take(MOST_TESTS);
        let tests: Vec<_> =
            tests.flat_map(|test| text::read(test.path(), text::SETTINGS_LIMIT)).collect();
        let readings = file.statement.readings_with(&tests).take(MOST_READINGS).collect();
        let mut stated = Stated::new(file, readings);
        let statement = &stated.file.statement;
        if spec.samples().next().is_none() && !statement.samples().is_empty() {
            let texts: Vec<_> = statement
                .samples()
                .iter()
                .map(|it| [it.input.clone(), it.answer.clone()])
                .collect();
            let (tests, files) = self.write_samples(&texts)?;
            spec.tests.splice(0..0, tests);
            stated._samples = Some(Arc::new(files));
        }
        let has_other_rules = spec.validator.is_some() || !spec.generators.is_empty();
        if spec.id.is_none() && !has_other_rules {
            (spec.is_comparison_assumed, spec.are_limits_assumed) = (true, true);
        }
        spec.take_terms(statement);
        if stated.readings.is_empty() && !has_other_rules {
            let unread = msg!("note-statement-unread", path = &stated.file.path);
            if whereabouts.given.is_some() && spec.tests.is_empty() {
                return Err(Error::BadInput(Diagnostic::new(unread)));
            }
            spec.notes.push(Note::new(NoteKind::StatementInPart, unread));
        }
        spec.statement = Some(stated);
        if !has_other_rules {
            spec.generate_from_the_statement();
        }
        Ok(())
    }
}

impl Spec {
    /// Of several copies, one that has the samples is the best. BaekjoonHub's READMEs have none.
    fn find_statement(&self, solution: Option<&Path>) -> Option<StatementFile> {
        let number = self.id.as_deref().and_then(|id| id.parse().ok());
        let own =
            solution.and_then(|it| StatementFile::beside(it, number, self.generators.is_empty()));
        let accepted = self.references.iter().filter(|part| part.supplier == Supplier::Solutions);
        let mut all =
            own.into_iter().chain(accepted.filter_map(|part| {
                StatementFile::of_accepted(&part.source.path, self.id.as_deref()?)
            }));
        let has_samples = |file: &StatementFile| !file.statement.samples().is_empty();
        let first = all.next()?;
        Some(if has_samples(&first) { first } else { all.find(has_samples).unwrap_or(first) })
    }

    /// Takes the limits and the rule of comparison, where they were only assumed. No library records
    /// which languages get more time, so that is always taken.
    fn take_terms(&mut self, statement: &statement::Statement) {
        match statement.limits() {
            Some(limits) if std::mem::take(&mut self.are_limits_assumed) => self.limits = limits,
            Some(limits) if self.limits.allowances == Allowances::USUAL => {
                self.limits = self.limits.allowing(limits.allowances);
            }
            _ => {}
        }
        if let Some(stated) = statement.comparison().filter(|_| self.is_comparison_assumed) {
            self.take_comparison(stated);
            self.is_comparison_assumed = false;
        }
    }

    pub(super) fn take_comparison(&mut self, stated: statement::Comparison) {
        self.allows_any_order |= stated.allows_any_order;
        self.allows_any_case |= stated.allows_any_case;
        if matches!(self.comparison, Comparison::Tokens { tolerance: None }) {
            self.comparison = match stated {
                statement::Comparison { has_several_answers: true, .. } => Comparison::Impossible,
                statement::Comparison { tolerance, .. } => Comparison::Tokens { tolerance },
            };
        }
    }

    /// Makes the statement's first reading the source of inputs. With no reading, there is none.
    pub fn generate_from_the_statement(&mut self) {
        let Some(stated) = &mut self.statement else { return };
        let file = stated
            .readings
            .first()
            .map(|reading| FormatFile::of_reading(&stated.file.path, reading));
        stated.gives_the_inputs = file.is_some();
        self.generators = file.iter().cloned().map(Generator::Format).collect();
        self.may_vary_inputs &= file.is_none();
        self.format = file;
    }

    /// The reading that the inputs come from, if they do.
    pub fn reading(&self) -> Option<&Reading> {
        self.statement.as_ref().filter(|stated| stated.gives_the_inputs)?.readings.first()
    }

    /// A reading beside a library's own validator or generators, if none of its rules is a guess.
    pub fn second_opinion(&self) -> Option<&Reading> {
        let stated =
            self.statement.as_ref().filter(|_| self.format.is_none() && self.may_vary_inputs)?;
        stated
            .readings
            .first()
            .filter(|reading| reading.is_layout_known && reading.vague.is_empty())
    }

    /// The format of that reading, if nothing of the statement is left over.
    pub fn whole_second_opinion(&self) -> Option<&Format> {
        self.second_opinion().filter(|reading| reading.is_whole()).map(|reading| &reading.format)
    }

    /// What a guessed input has to be held against, if it came from a statement that was read in part.
    pub fn unread(&self) -> Option<Message> {
        self.reading().or_else(|| self.second_opinion()).and_then(unread)
    }
}

/// The first things that keep `reading` from being whole.
pub fn unread(reading: &Reading) -> Option<Message> {
    const MOST_QUOTED: usize = 2;
    let quoted: Vec<_> =
        reading.left_over.iter().take(MOST_QUOTED).map(|it| format!("“{it}”")).collect();
    let rows = [
        (!quoted.is_empty()).then(|| msg!("statement-left-over", sentences = quoted.join(" "))),
        (!reading.vague.is_empty())
            .then(|| msg!("statement-vague", names = reading.vague.join(", "))),
        (!reading.is_layout_known).then(|| msg!("statement-layout-guessed")),
        reading.upsets_a_solution.then(|| msg!("statement-upsets-a-solution")),
    ];
    rows.into_iter().flatten().next()
}
