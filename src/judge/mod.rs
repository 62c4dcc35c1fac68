//! Whether an input is valid, what its answer is, and whether a solution may be blamed on it.
//!
//! [`Rules`] are a problem's validator, references and checker. A [`Judge`] holds one solution to
//! them, and only its gate can make a [`Failure`].

mod admission;
mod case;
mod checker;
mod evidence;
mod gate;
mod helper;
mod interaction;
mod references;
mod refusal;
#[cfg(test)]
pub mod testing;
mod trial;
mod validator;

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

pub use admission::VALIDATED_AT_ONCE_BYTES;
use banrye_base::{
    error::{Error, Result},
    messages::msg,
    note::{Note, NoteKind},
    verdict::{Limits, StatedLimits, Verdict, likeness::is_quoted},
};
use banrye_run::program::{Call, Charge, Executable, Executor, Mode, cache::Records};
pub use case::{
    Answer, Assurance, Case, Expected, Fingerprint, LARGE_BYTES, Lineage, Origin, Shape, Unknown,
    fingerprint,
};
pub use checker::Checker;
pub use evidence::Doubt;
pub use gate::Failure;
pub use helper::{Helper, on_input, unless_broken};
pub use references::{Question, References};
pub use trial::{Grade, Observation, Screening, Trial};
pub use validator::{Validator, invalid_input};

use crate::problem::{Spec, samples};

/// Beside other jobs, a case gets this part of its time limit. If it needs more, the gate runs it again
/// alone, so that load never turns into a verdict.
const SHARED_PART: u32 = 3;

/// A problem, ready to validate inputs, answer them and compare outputs.
pub struct Rules {
    pub spec: Spec,
    pub validator: Validator,
    pub references: References,
    pub checker: Arc<Checker>,
    /// Where what is learnt about the problem is stored.
    pub records: Records,
}

impl Rules {
    pub fn new(spec: Spec, records: Records) -> Self {
        let (validator, checker) = (Validator::new(&spec, &records), Arc::new(Checker::new(&spec)));
        let references = References::new(&spec, &validator, &checker, &records);
        Self { spec, validator, references, checker, records }
    }

    /// Keeps what the validator and the references have said, for later checks.
    pub fn store(&self) {
        self.validator.decisions.store();
        self.references.outputs.store();
    }

    /// Names the programs that turned out to be broken, and were left out.
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        self.references.notes().chain(self.validator.note()).chain(self.checker.note())
    }
}

/// Valid inputs of the problem's own, on which its references can be tried.
pub trait OwnInputs: Sync {
    /// A few of them.
    fn examples(&self, executor: &mut dyn Executor) -> Result<Vec<String>>;

    /// A few dozen, of many small sizes.
    fn assorted(&self, executor: &mut dyn Executor) -> Result<Vec<String>>;
}

/// Holds one solution to a problem's rules.
pub struct Judge<'a> {
    pub rules: &'a Rules,
    pub solution: &'a Executable,
    inputs: &'a dyn OwnInputs,
    has_stretched_limits: AtomicBool,
    /// Whether a case has passed alone that had run out of its part of the time.
    needs_its_time: AtomicBool,
    /// An input on which the solution was wrong once, and never again.
    flaky_input: OnceLock<String>,
}

impl<'a> Judge<'a> {
    pub fn new(rules: &'a Rules, solution: &'a Executable, inputs: &'a dyn OwnInputs) -> Self {
        Self {
            rules,
            solution,
            inputs,
            has_stretched_limits: AtomicBool::new(false),
            needs_its_time: AtomicBool::new(false),
            flaky_input: OnceLock::new(),
        }
    }

    /// The time that the judge would give the solution.
    pub fn time_limit(&self) -> Duration {
        self.solution.limits(self.rules.spec.limits).cpu
    }

    /// The memory that the judge counts for the solution's variables before it has used any.
    pub fn static_bytes(&self, executor: &mut dyn Executor) -> Result<u64> {
        if self.rules.spec.counts_static_memory {
            executor.static_bytes(self.solution)
        } else {
            Ok(0)
        }
    }

    /// A first look at a case. A small one runs in a reused process, where the language has one.
    pub fn screen(&self, case: Case, executor: &mut dyn Executor) -> Result<Screening> {
        let mode = if case.is_large { Mode::Fresh } else { Mode::Warm };
        let part = if case.is_large && self.needs_its_time.load(Ordering::Relaxed) {
            1
        } else {
            SHARED_PART
        };
        self.screen_within(case, self.time_limit() / part, mode, executor)
    }

    pub fn screen_within(
        &self,
        case: Case,
        time: Duration,
        mode: Mode,
        executor: &mut dyn Executor,
    ) -> Result<Screening> {
        self.run(case, self.rules.spec.limits, time, mode, executor)
    }

    fn run(
        &self,
        case: Case,
        stated: StatedLimits,
        time: Duration,
        mode: Mode,
        executor: &mut dyn Executor,
    ) -> Result<Screening> {
        let limits = self.limits(&case, stated);
        let call = Call::new(&case.input, stated, limits.within(time), mode);
        let execution = executor.run(self.solution, &call)?;
        self.grade(
            Observation { case, run: execution.run, limits, was_warm: execution.was_warm },
            executor,
        )
    }

    fn limits(&self, case: &Case, stated: StatedLimits) -> Limits {
        let limits = self.solution.limits(stated);
        // Where several outputs are right, another may be far longer than the reference's.
        let answer = case.answer().filter(|_| !self.rules.checker.allows_many_answers());
        answer.map_or(limits, |answer| limits.expecting(answer.bytes()))
    }

    fn grade(&self, mut seen: Observation, executor: &mut dyn Executor) -> Result<Screening> {
        seen.run.memory = seen.run.memory.max(self.static_bytes(executor)?);
        if let Some(verdict) = Verdict::of_resources(&seen.run, &seen.limits) {
            return Ok(Screening { seen, grade: verdict.into() });
        }
        let dialogue = seen.run.dialogue.as_deref().zip(self.solution.source.interactor.as_deref());
        if let Some(grade) =
            dialogue.and_then(|(dialogue, interactor)| interaction::objection(dialogue, interactor))
        {
            return Ok(Screening { seen, grade });
        }
        let Screening { seen, grade } = self.grade_the_output(seen, executor)?;
        let is_too_dear = !grade.looks_wrong() && self.judges_time(&seen) > seen.limits.cpu;
        Ok(Screening { seen, grade: if is_too_dear { Verdict::TimeLimit.into() } else { grade } })
    }

    fn grade_the_output(
        &self,
        mut seen: Observation,
        executor: &mut dyn Executor,
    ) -> Result<Screening> {
        if let Some(answer) = seen.case.answer().filter(|answer| answer.is_abridged()) {
            if answer.has_digest_of(&seen.run.stdout) && self.rules.checker.can_compare() {
                return Ok(Screening { seen, grade: Grade::Right });
            }
            let question = Question::about(&seen.case);
            seen.case.expected = self.rules.references.answer(question, executor)?;
        }
        if self.rules.spec.function.as_ref().is_some_and(|function| function.may_lack_quotes)
            && seen
                .case
                .answer()
                .is_some_and(|it| it.is_given() && is_quoted(&seen.run.stdout, &it.output))
        {
            // Only a reference can tell whether the example means a string.
            seen.case.expected =
                self.rules.references.answer(Question::about(&seen.case), executor)?;
        }
        let Observation { case, run, .. } = &seen;
        let grade = match &case.expected {
            Expected::Unknown(reason) => Grade::Unknown(*reason),
            Expected::Known(answer) if answer.is_unneeded => {
                self.rules.checker.grade_alone(&case.input, &run.stdout, executor)?
            }
            Expected::Known(answer) => {
                // A pasted answer has lost its first blank lines, if it truly had any.
                let is_pasted = case.lineage.origin.is_the_users() && answer.is_given();
                let start = if is_pasted { samples::leading_blank_lines(&run.stdout) } else { 0 };
                match self.rules.checker.grade(
                    &case.input,
                    &run.stdout[start..],
                    &answer.output,
                    executor,
                ) {
                    Err(Error::CannotJudge(fault)) => Grade::CheckerFailed(fault),
                    grade => grade?,
                }
            }
        };
        Ok(Screening { seen, grade })
    }

    /// What the judge would charge for the input and output of a run.
    pub fn charge(&self, Observation { case, run, .. }: &Observation) -> Charge {
        match self.rules.spec.judge.has_slow_io && run.dialogue.is_none() {
            true => self.solution.source.charge(&case.input, run),
            false => Charge::default(),
        }
    }

    fn judges_time(&self, seen: &Observation) -> Duration {
        seen.run.cpu + self.charge(seen).time()
    }

    /// Where judging departed from the usual.
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        let flaky = self.flaky_input.get().map(|input| {
            let message = msg!(
                "note-flaky",
                input = banrye_base::text::glimpse(input),
                count = gate::FRESH_TRIES
            );
            Note::new(NoteKind::Flaky, message).on_input(input)
        });
        // A compiled program loses little by it.
        let cold = self
            .solution
            .reason_to_run_cold()
            .filter(|_| !self.solution.source.language.is_native())
            .map(|reason| {
                Note::new(NoteKind::WentCold, msg!("note-went-cold", reason = reason.clone()))
            });
        let stretched = (self.has_stretched_limits.load(Ordering::Relaxed))
            .then(|| Note::new(NoteKind::LimitsStretched, msg!("note-limits-stretched")));
        [flaky, cold, stretched].into_iter().flatten()
    }
}
