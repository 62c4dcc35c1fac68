//! Runs stages of cases until one fails, shrinks it, and gives the result as data.

mod budget;
mod caveats;
mod corpus;
mod cost;
#[cfg(test)]
mod cost_tests;
mod evaluator;
mod explore;
mod finding;
mod growth;
mod jobs;
mod mistakes;
mod near;
mod sanitizers;
mod shrink;
mod smallest;
mod stages;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;
mod weakness;
mod wider;

use std::{iter, num::NonZeroUsize};

use banrye_base::{
    error::{Error, Result},
    messages::msg,
    note::{Note, NoteKind},
    verdict::Verdict,
};
use banrye_run::program::Executor;
pub use budget::Budget;
pub use cost::Cost;
pub use finding::{Authority, Counterexample, Finding, Shrinking};
pub use growth::{Growth, Point};
pub use jobs::in_parallel;
pub use tally::Tally;
use tracing::debug;
pub use weakness::Weakness;

use self::{
    evaluator::Evaluator,
    mistakes::Mistakes,
    sanitizers::Sanitizers,
    stages::{STAGES, Session},
    sweep::{Halt, Sweep},
};
use crate::{
    cases::{CaseSource, FixedTests, Generators, StoredCases, Suite, UsersCases},
    judge::{Doubt, Failure, Judge, Origin, Unknown},
};

/// How to search.
#[derive(Clone, Copy)]
pub struct Options {
    pub budget: Budget,
    pub seed: u64,
    pub jobs: NonZeroUsize,
    /// A fresh process for every case.
    pub cold: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { budget: Budget::Usual, seed: 1, jobs: NonZeroUsize::MIN, cold: false }
    }
}

/// What a check is doing now.
#[derive(Clone, Copy)]
pub enum Event {
    Building,
    Searching {
        cases: u64,
    },
    Shrinking {
        bytes: usize,
    },
    /// A hint runs cases near the counterexample.
    Comparing,
    Editing {
        edits: usize,
    },
    /// A hint checks an edit that may be a repair.
    Verifying,
}

pub type Events<'a> = &'a (dyn Fn(Event) + Sync);

/// One solution's search, from its first case to its shrunk counterexample.
pub struct Search<'a> {
    pub judge: &'a Judge<'a>,
    pub users_cases: &'a UsersCases,
    pub generators: &'a Generators<'a>,
    pub options: Options,
    pub events: Events<'a>,
}

pub struct Conclusion {
    pub finding: Finding,
    pub tally: Tally,
    pub notes: Vec<Note>,
    /// Whether it was cancelled, so that this is only what had been found by then.
    pub interrupted: bool,
}

impl Search<'_> {
    /// `executor`, and another for each further job.
    pub fn executors(&self, executor: Box<dyn Executor>) -> Vec<Box<dyn Executor>> {
        let others = (1..self.options.jobs.get()).map(|_| executor.fork(executor.cancel().clone()));
        let others: Vec<_> = others.collect();
        iter::once(executor).chain(others).collect()
    }

    pub fn run(&self, executor: Box<dyn Executor>) -> Result<Conclusion> {
        let (rules, mut executors) = (self.judge.rules, self.executors(executor));
        let store = StoredCases::new(rules);
        let suite = Suite::new(
            self.generators,
            &store,
            self.options.seed,
            self.options.budget.counts_cases(),
        );
        let mut notes = Vec::new();
        let (finding, mut tally, interrupted) = loop {
            let evaluator = Evaluator::new(self.judge);
            let (sweep, sanitizers) =
                (Sweep::new(self, &evaluator), Sanitizers::new(self, &*executors[0]));
            let mut session = Session {
                search: self,
                suite: &suite,
                sweep,
                sanitizers,
                explorer: None,
                next_slot: stages::OPENING_SLOTS,
                executors: &mut executors,
            };
            let ending = STAGES.iter().try_for_each(|stage| {
                debug!(stage.name, "began a stage");
                session.sweep.begin(stage.claim);
                (stage.run)(&mut session)
            });
            let Session { mut sweep, mut sanitizers, explorer, .. } = session;
            drop(explorer);
            let has_met_every_input = suite.all_inputs().is_some_and(|all| sweep.has_met(all));
            let ((mut tally, suspect), fault) = (sweep.finish(), sanitizers.fault.take());
            drop(sanitizers);
            let failure = match (ending, suspect) {
                // The solution runs in fresh processes from now on, and all its cases are run again.
                (Err(Halt::WarmRunMisled), _) => continue,
                (Err(Halt::Error(Error::Interrupted)), None) => {
                    break (Finding::Nothing, tally, true);
                }
                (Ok(()), Some(suspect)) if suspect.doubt() == Some(Doubt::ReferencesTie) => {
                    caveats::require_a_comparison(&tally, rules)?;
                    suspect
                }
                (Err(Halt::Error(Error::Interrupted)) | Ok(()), Some(suspect)) => suspect,
                (Err(Halt::Error(error)), _) => return Err(error),
                (Err(Halt::Failed(failure)), _) => *failure,
                (Ok(()), None) => {
                    tally.is_exhaustive = has_met_every_input
                        && tally.compared == tally.distinct
                        && tally.compared > 0;
                    caveats::require_a_comparison(&tally, rules)?;
                    notes.extend(caveats::notes(&tally, rules));
                    let solution = &self.judge.solution.source;
                    notes.extend(near::notes(
                        &tally,
                        solution,
                        solution.language.limits(rules.spec.limits),
                    ));
                    break (Finding::Nothing, tally, false);
                }
            };
            executors.truncate(1);
            let mut found =
                self.counterexample(&evaluator, &failure, &mut notes, &mut *executors[0])?;
            if found.doubt == Some(Doubt::Sanitizer) {
                (found.crash, found.stderr) = (fault, String::new());
            }
            let interrupted = found.shrinking == Shrinking::Interrupted;
            break (Finding::Counterexample(Box::new(found)), tally, interrupted);
        };
        let sizes = self.generators.sizes_reached(&tally.starts());
        tally.contradicts_the_users_reference = tally.not_compared(Unknown::ReferencesDisagree) > 0
            && rules.references.most_votes() <= 2
            || rules.references.has_the_users(&tally.outvoted);
        tally.ended_early =
            matches!(self.options.budget, Budget::Given { .. }) && self.generators.are_formats();
        tally.has_a_format = sizes.is_some();
        tally.sizes = sizes.unwrap_or_default();
        notes.extend(caveats::disagreement(&tally, rules));
        notes.extend(self.judge.notes().chain(rules.notes()).chain(self.generators.notes()));
        Ok(Conclusion { finding, tally, notes, interrupted })
    }

    /// Shrinks `first` and gathers all that can be said about the result.
    fn counterexample(
        &self,
        evaluator: &Evaluator,
        first: &Failure,
        notes: &mut Vec<Note>,
        executor: &mut dyn Executor,
    ) -> Result<Counterexample> {
        let Judge { rules, solution, .. } = self.judge;
        let (failure, mut shrinking) = smallest::shrink(self, evaluator, first, executor)?;
        let mistake = match Mistakes::name(evaluator, executor) {
            Err(Error::Interrupted) => {
                shrinking = Shrinking::Interrupted;
                None
            }
            mistake => mistake?,
        };
        let is_an_example =
            rules.spec.function.is_some() && matches!(first.case().lineage.origin, Origin::Test(_));
        if !rules.validator.exists()
            && !is_an_example
            && failure.doubt() != Some(Doubt::GuessedInput)
        {
            notes.push(Note::new(NoteKind::NotValidated, msg!("note-not-validated")));
        }
        let caveat =
            solution.source.language.allowance_caveat(rules.spec.limits, failure.verdict());
        notes.extend(caveat.map(|caveat| Note::new(NoteKind::UsualAllowance, caveat)));

        let mut found = Counterexample {
            mistake,
            shape: self.generators.describe(failure.case(), executor)?,
            original_bytes: first.case().input.len(),
            shrinking,
            ..Counterexample::unshrunk(&failure, self.judge, executor)?
        };
        self.teach(&mut found, [first, &failure], executor);
        Ok(found)
    }

    /// Whether the solution fails on each of a spread of cases, as another problem's would.
    pub fn fails_every_case(&self, executor: &mut dyn Executor) -> Result<bool> {
        // Short edges first, then generated cases, which are less alike.
        let (spread, fewest) = ([0, 1, 2, 3, 5, 13, 21, 55, 89], 3);
        let rules = self.judge.rules;
        let (tests, store) = (FixedTests::new(rules), StoredCases::new(rules));
        let suite = Suite::new(self.generators, &store, self.options.seed, true);
        let (mut failures, slots) = (0, rules.spec.edges.len() as u64 + Suite::OWN_TURNS);
        for source in [&tests as &dyn CaseSource, &suite.part(0..slots, None)] {
            for index in spread.into_iter().filter(|&index| Some(index) < source.len()) {
                let Some(case) = source.case(index, &|_| false, executor)? else { continue };
                match self.judge.screen(case, executor)?.grade.fault() {
                    None | Some(Verdict::PresentationError) => return Ok(false),
                    // Each of these takes long, so a few will do.
                    Some(Verdict::TimeLimit) if failures >= fewest => return Ok(true),
                    Some(_) => failures += 1,
                }
            }
        }
        Ok(failures >= fewest)
    }
}
