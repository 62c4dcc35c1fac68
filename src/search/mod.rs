//! Runs cases in order until one fails, shrinks it, and gives the result as data.

mod budget;
mod cost;
#[cfg(test)]
mod cost_tests;
mod coverage;
mod diagnosis;
mod finding;
mod growth;
mod near;
mod sanitizers;
mod shrink;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;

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
pub use tally::Tally;

use self::{
    diagnosis::Suspects,
    sanitizers::Sanitizers,
    sweep::{Halt, Sweep},
};
use crate::{
    cases::{
        CaseSource, Constants, FixedTests, Generators, StoredCases, Suite, UsersCases, WorstCases,
    },
    judge::{Failure, Judge, Origin, Trial},
};

/// How many more of the problem's own inputs are tried, in the hope of replacing a failure on a
/// made-up input that only one reference vouches for.
const OWN_CASES: u64 = 60;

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
    Searching { cases: u64 },
    Shrinking { bytes: usize },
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
    pub fn run(&self, executor: Box<dyn Executor>) -> Result<Conclusion> {
        let rules = self.judge.rules;
        let others: Vec<_> = (1..self.options.jobs.get())
            .map(|_| executor.fork(executor.cancel().clone()))
            .collect();
        let mut executors: Vec<_> = iter::once(executor).chain(others).collect();
        let store = StoredCases::new(&rules.records);
        let suite = Suite::new(
            self.generators,
            &store,
            self.options.seed,
            self.options.budget.runs_repeats(),
        );
        let mut notes = Vec::new();
        let (finding, tally, interrupted) = loop {
            let suspects = Suspects::new(rules.spec.explainer());
            let sanitizers = Sanitizers::new(self, &*executors[0]);
            let mut sweep = Sweep::new(self, &suspects, &sanitizers);
            let ending = self.sweep_every_source(&mut sweep, &suite, &store, &mut executors);
            let ending = ending.and_then(|has_met_every_input| {
                notes.extend(sanitizers.finish(self, &mut sweep, &mut executors)?);
                Ok(has_met_every_input)
            });
            let mut tally = sweep.into_tally();
            drop(sanitizers);
            break match ending {
                // The solution runs in fresh processes from now on, and all its cases are run again.
                Err(Halt::WarmRunMisled) => continue,
                Err(Halt::Error(Error::Interrupted)) => (Finding::Nothing, tally, true),
                Err(Halt::Error(error)) => return Err(error),
                Err(Halt::Failed(failure)) => {
                    executors.truncate(1);
                    let executor = &mut *executors[0];
                    let failure = self.prefer_an_own_input(*failure, &suite, executor);
                    let found = self.counterexample(&failure, suspects, &mut notes, executor)?;
                    let interrupted = found.shrinking == Shrinking::Interrupted;
                    (Finding::Counterexample(Box::new(found)), tally, interrupted)
                }
                Ok(has_met_every_input) => {
                    tally.is_exhaustive = has_met_every_input
                        && tally.compared == tally.distinct
                        && tally.compared > 0;
                    coverage::require_a_comparison(&tally, rules)?;
                    notes.extend(coverage::notes(&tally, rules));
                    let solution = &self.judge.solution.source;
                    let limits = solution.language.limits(rules.spec.limits);
                    notes.extend(near::notes(&tally, solution, limits));
                    (Finding::Nothing, tally, false)
                }
            };
        };
        notes.extend(coverage::disagreement(&tally, rules));
        notes.extend(self.judge.notes().chain(rules.notes()).chain(self.generators.notes()));
        Ok(Conclusion { finding, tally, notes, interrupted })
    }

    /// Runs the sources in order, and says whether every valid input was among their cases.
    fn sweep_every_source(
        &self,
        sweep: &mut Sweep,
        suite: &Suite,
        store: &StoredCases,
        executors: &mut [Box<dyn Executor>],
    ) -> Result<bool, Halt> {
        let (generators, seed) = (self.generators, self.options.seed);
        sweep.run(self.users_cases, executors)?;
        sweep.run(&FixedTests::new(self.judge.rules), executors)?;
        if sweep.is_spent() {
            return Ok(false);
        }
        if generators.are_endless() {
            sweep.off_the_clock(|| generators.prepare(Suite::SECOND_OPINION, &*executors[0]));
        }
        let opening = suite.opening();
        let mut slots = sweep.run(&opening, executors)?;
        let has_met_every_input = |slots| suite.exhaustive_len().is_some_and(|len| slots >= len);
        let is_done = has_met_every_input(slots) && !self.options.budget.runs_repeats();
        if !generators.are_endless() || is_done || sweep.is_spent() {
            return Ok(has_met_every_input(slots));
        }
        sweep.run(&Constants::new(generators, &self.judge.solution.source, seed), executors)?;
        let mut worst = WorstCases::new(generators, store, seed, &mut *executors[0])?;
        sweep.run(&worst, executors)?;
        while worst.climb(self.judge.time_limit()) {
            sweep.run(&worst, executors)?;
        }
        sweep.run(&worst.at_full_size(self.judge.time_limit()), executors)?;
        if Some(slots) >= opening.len() {
            slots += sweep.run(&suite.rest(), executors)?;
        }
        Ok(has_met_every_input(slots))
    }

    /// The problem's own inputs keep those promises of the statement that its validator does not
    /// check. So a failure on one of them is worth more than one on a varied input.
    fn prefer_an_own_input(
        &self,
        found: Failure,
        suite: &Suite,
        executor: &mut dyn Executor,
    ) -> Failure {
        if found.case().origin != Origin::Varied
            || found.confirmations() > 1
            || found.verdict().is_about_cost()
        {
            return found;
        }
        let try_own = |turn| -> Result<Option<Failure>> {
            let Some(case) = suite.another_own_case(turn, executor)? else { return Ok(None) };
            let trial = self.judge.decide(self.judge.screen(case, executor)?, None, executor)?;
            Ok(if let Trial::Failed(failure) = trial { Some(failure) } else { None })
        };
        (0..OWN_CASES).map(try_own).map_while(Result::ok).flatten().next().unwrap_or(found)
    }

    /// Shrinks `first` and gathers all that can be said about the result.
    fn counterexample(
        &self,
        first: &Failure,
        suspects: Suspects,
        notes: &mut Vec<Note>,
        executor: &mut dyn Executor,
    ) -> Result<Counterexample> {
        let Judge { rules, solution, .. } = self.judge;
        suspects.observe(first.seen());
        let (failure, mut shrinking) = shrink::shrink(self, first, &suspects, executor)?;
        let mistake = match suspects.name(self, executor) {
            Err(Error::Interrupted) => {
                shrinking = Shrinking::Interrupted;
                None
            }
            mistake => mistake?,
        };
        if first.case().origin == Origin::Varied && failure.confirmations() < 2 {
            notes.push(Note::new(NoteKind::VariedInput, msg!("note-varied-input")));
        }
        let is_an_example =
            rules.spec.function.is_some() && matches!(first.case().origin, Origin::Test(_));
        if !rules.validator.exists() && !is_an_example {
            notes.push(Note::new(NoteKind::NotValidated, msg!("note-not-validated")));
        }
        let caveat =
            solution.source.language.allowance_caveat(rules.spec.limits, failure.verdict());
        notes.extend(caveat.map(|caveat| Note::new(NoteKind::UsualAllowance, caveat)));

        let mut found = Counterexample {
            mistake,
            shape: self.generators.describe(failure.case(), executor)?,
            origin: first.case().origin.clone(),
            original_bytes: first.case().input.len(),
            shrinking,
            ..Counterexample::unshrunk(&failure, self.judge, executor)?
        };
        self.teach(&mut found, [first, &failure], executor);
        Ok(found)
    }

    /// Whether the solution fails on each of a spread of cases, as another problem's would.
    pub fn fails_every_case(&self, executor: &mut dyn Executor) -> Result<bool> {
        /// Short edges first, then generated cases, which are less alike.
        const SPREAD: [u64; 10] = [0, 1, 2, 3, 5, 13, 21, 55, 89, 121];
        const FEWEST: usize = 3;
        let rules = self.judge.rules;
        let (tests, store) = (FixedTests::new(rules), StoredCases::new(&rules.records));
        let suite = Suite::new(self.generators, &store, self.options.seed, true);
        let mut failures = 0;
        for source in [&tests as &dyn CaseSource, &suite.opening()] {
            for index in SPREAD.into_iter().filter(|&index| Some(index) < source.len()) {
                let Some(case) = source.case(index, &|_| false, executor)? else { continue };
                match self.judge.screen(case, executor)?.grade.fault() {
                    None | Some(Verdict::PresentationError) => return Ok(false),
                    // Each of these takes long, so a few will do.
                    Some(Verdict::TimeLimit) if failures >= FEWEST => return Ok(true),
                    Some(_) => failures += 1,
                }
            }
        }
        Ok(failures >= FEWEST)
    }
}
