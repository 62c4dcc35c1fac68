//! Runs a C or C++ solution with sanitizers, beside the search, on inputs that it has passed.
//!
//! An objection makes the solution a suspect. It also leads to more inputs like the one that drew it,
//! on which the solution as the judge builds it may fail outright.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use banrye_base::{
    cancel::Cancel,
    error::Result,
    text::MEGABYTE,
    verdict::{Limits, StatedLimits},
};
use banrye_format::{Attempt, mix};
use banrye_run::program::{Call, Compilation, Crash, Executable, Executor, Mode, Objection};
use tracing::debug;

use super::{
    Budget, Search,
    shrink::{BUDGET, Shrinker, Step},
};
use crate::{
    cases::{CaseSource, Generators, IsRepeat, Suite},
    judge::{Assurance, Case, Lineage, Observation, Trial, fingerprint, unless_broken},
};

/// The time for one run with sanitizers, and for all of them.
const ALLOWANCE: Duration = Duration::from_millis(1500);

/// Does nothing for a solution that has no sanitizers, or under a brief budget.
pub struct Sanitizers {
    build: Option<Build>,
    cancel: Cancel,
    threads: Vec<JoinHandle<Option<Objected>>>,
    /// What stopped the run of the suspect that this gave, if it gave one.
    pub fault: Option<Crash>,
}

#[derive(Clone)]
struct Build {
    program: Arc<Executable>,
    stated: StatedLimits,
}

struct Objected {
    seen: Observation,
    objection: Objection,
}

impl Sanitizers {
    pub fn new(Search { judge, options, .. }: &Search, executor: &dyn Executor) -> Self {
        let program =
            judge.solution.sanitized().filter(|_| !matches!(options.budget, Budget::Brief));
        let build =
            program.map(|it| Build { program: Arc::new(it), stated: judge.rules.spec.limits });
        Self { build, cancel: executor.cancel().child(), threads: Vec::new(), fault: None }
    }

    pub fn start_building(&mut self, executor: &dyn Executor) {
        self.start_running(Vec::new(), executor);
    }

    /// Whether a signed integer overflows on `case`, as far as there are sanitizers to tell.
    pub fn see_an_overflow(&self, case: &Case, executor: &mut dyn Executor) -> Result<bool> {
        let Some(build) = &self.build else { return Ok(false) };
        let examined = unless_broken(build.examine(case.clone(), executor))?;
        Ok(examined.and_then(|(_, objection)| objection).is_some_and(|it| it.is_overflow))
    }

    /// Begins to run `cases` in the background, up to the first that draws an objection.
    pub fn start_running(&mut self, cases: Vec<Case>, executor: &dyn Executor) {
        let Some(build) = self.build.clone() else { return };
        let mut executor = executor.fork(self.cancel.clone());
        self.threads.push(thread::spawn(move || {
            let found = build.first_objection(cases, &mut *executor);
            found.inspect_err(|error| debug!(%error, "went without sanitizers")).ok()?
        }));
    }

    fn join(&mut self) -> Option<Objected> {
        let results =
            self.threads.drain(..).map(|it| it.join().expect("running a program does not panic"));
        results.flatten().last()
    }

    /// Waits for the runs. An objection is shrunk, and gives a trial and more inputs to try.
    pub fn finish<'a>(
        &mut self,
        search: &'a Search<'a>,
        executor: &mut dyn Executor,
    ) -> Result<Option<(Leads<'a>, Trial)>> {
        let (rules, found) = (search.judge.rules, self.join());
        executor.cancel().check()?;
        let Some((build, Objected { mut seen, objection })) = self.build.as_ref().zip(found) else {
            return Ok(None);
        };
        // A long input may have been taken on trust.
        if !seen.case.is_validated && !rules.validator.accepts(&seen.case.input, executor)? {
            return Ok(None);
        }
        let (first, mut smaller) = (seen.case.clone().validated(), Vec::new());
        let mut objects_alike = |draft, executor: &mut dyn Executor| {
            let case = unless_broken(rules.admit_if_plausible(draft, 1, executor))?.flatten();
            let Some(case) = case else { return Ok(Attempt::Invalid.into()) };
            let (examined, other) = build.examine(case, executor)?;
            let (is_alike, cpu) = (other.as_ref() == Some(&objection), examined.run.cpu);
            if is_alike {
                smaller.push(examined.case.clone());
                seen = examined;
            }
            Ok(Step {
                attempt: if is_alike { Attempt::Fails } else { Attempt::Passes },
                surcharge: 0,
                cpu,
            })
        };
        if rules.validator.exists() {
            let mut shrinker =
                Shrinker::new(search, Lineage::descending_from(&first, false), BUDGET / 32);
            unless_broken(shrinker.minimise(&first, &mut objects_alike, executor))?;
        }
        self.fault = Some(objection.fault);
        let leads =
            Leads { generators: search.generators, first, smaller, seed: search.options.seed };
        Ok(Some((leads, search.judge.rule_on_an_objection(seen))))
    }
}

/// A search that has found a failure does not wait for the build.
impl Drop for Sanitizers {
    fn drop(&mut self) {
        self.cancel.request();
        self.join();
    }
}

impl Build {
    fn first_objection(
        &self,
        cases: Vec<Case>,
        executor: &mut dyn Executor,
    ) -> Result<Option<Objected>> {
        if let Compilation::Failed(words) = executor.build(&self.program)? {
            debug!(words, "the toolchain cannot build with sanitizers");
            return Ok(None);
        }
        let mut spent = Duration::ZERO;
        for case in cases {
            let (seen, objection) = self.examine(case, executor)?;
            spent += seen.run.cpu;
            if objection.is_some() || spent >= ALLOWANCE {
                return Ok(objection.map(|objection| Objected { seen, objection }));
            }
        }
        Ok(None)
    }

    fn examine(
        &self,
        case: Case,
        executor: &mut dyn Executor,
    ) -> Result<(Observation, Option<Objection>)> {
        let judged = self.program.limits(self.stated);
        let limits = Limits::new(ALLOWANCE, judged.memory * 3 + 256 * MEGABYTE);
        let run = executor
            .run(&self.program, &Call::new(&case.input, self.stated, limits, Mode::Fresh))?
            .run;
        // Statements promise that a result fits its type, and validators seldom check that.
        let may_break_that = case.assurance == Assurance::Guessed;
        let objection =
            self.program.objection(&run).filter(|it| !(it.is_overflow && may_break_that));
        Ok((Observation { case, run, limits: judged, was_warm: false }, objection))
    }
}

/// The inputs on which undefined behaviour is the likeliest to show: the smaller ones that draw the
/// same objection, and then others like the first.
pub struct Leads<'a> {
    generators: &'a Generators<'a>,
    first: Case,
    smaller: Vec<Case>,
    seed: u64,
}

impl CaseSource for Leads<'_> {
    fn len(&self) -> Option<u64> {
        let affordable = 4 * MEGABYTE / self.first.input.len().max(1) as u64;
        Some(self.smaller.len() as u64 + Suite::OWN_TURNS.min(affordable + 1))
    }

    fn case(
        &self,
        index: u64,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let case = match self.smaller.get(index as usize) {
            Some(case) => Some(case.clone()),
            None => self.generators.relative(&self.first, mix(!self.seed, index), executor)?,
        };
        let Some(case) = case.filter(|case| !is_repeat(fingerprint(&case.input))) else {
            return Ok(None);
        };
        Ok(unless_broken(self.generators.rules.admit_if_plausible(case, 1, executor))?.flatten())
    }
}
