//! The one place where a solution is blamed.
//!
//! A wrong run becomes a [`Failure`] only if all of these hold, in this order:
//!
//! 1. A fresh process repeats it.
//! 2. The input is valid.
//! 3. The references, asked again in fresh processes, agree on the answer.
//! 4. A time or memory limit is passed with the machine otherwise idle, and the limit leaves room
//!    for the accepted reference and for a judge that is faster than this machine.
//! 5. The reference behind the answer behaves soundly on this input.
//! 6. No difference between this machine and the judge's explains it.

use std::{sync::atomic::Ordering, time::Duration};

use banrye_base::{
    error::{Error, Result},
    messages::{Message, msg},
    verdict::{Limits, Verdict, is_overflowed},
};
use banrye_run::program::{Call, Executor, Mode};
use tracing::debug;

use super::{
    Answer, Case, Expected, Grade, Judge, Observation, Origin, Question, Screening, Trial, Unknown,
    invalid_input,
    references::{Poll, Standard},
    unless_broken,
};

/// How many fresh processes get the chance to repeat a failure that a reused one showed.
pub(super) const FRESH_TRIES: u32 = 8;
/// A solution is allowed at least this many times the time and the memory of the reference.
const TIME_MARGIN: f64 = 2.0;
const MEMORY_MARGIN: f64 = 1.25;
/// The judge may be this many times as fast as this machine, so a run that passes the judge's time
/// limit by less is no failure.
const SPEED_MARGIN: f64 = 1.5;

/// A wrong run that has passed the gate. No other code can make one.
#[derive(Clone)]
pub struct Failure {
    seen: Observation,
    verdict: Verdict,
    checker_says: Option<Message>,
    confirmations: usize,
}

impl Failure {
    pub fn seen(&self) -> &Observation {
        &self.seen
    }

    pub fn case(&self) -> &Case {
        &self.seen.case
    }

    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    pub fn checker_says(&self) -> Option<&Message> {
        self.checker_says.as_ref()
    }

    /// How many independent references gave the expected answer.
    pub fn confirmations(&self) -> usize {
        self.confirmations
    }
}

impl Judge<'_> {
    /// The last word on a screened case. `ancestor` is the failure that it was shrunk from.
    pub fn decide(
        &self,
        screening: Screening,
        ancestor: Option<&Failure>,
        executor: &mut dyn Executor,
    ) -> Result<Trial> {
        if !screening.grade.is_suspect() {
            return Ok(acquit(screening));
        }
        let mut screening = match self.repeat_in_a_fresh_process(screening, executor)? {
            Ok(screening) => screening,
            Err(seen) => return Ok(set_aside(seen, Unknown::WarmRunMisled)),
        };
        if !self.has_valid_input(&mut screening.seen.case, executor)? {
            return Ok(set_aside(screening.seen, Unknown::DoubtfulInput));
        }
        let standard = self.standard(&screening.seen.case, ancestor);
        let poll = match self.confirm_the_answer(&mut screening, standard, executor)? {
            Ok(poll) => poll,
            Err(reason) => return Ok(set_aside(screening.seen, reason)),
        };
        let Screening { seen, grade } =
            if screening.grade.fault().is_some_and(Verdict::is_about_cost) {
                self.run_alone(screening.seen.case, executor)?
            } else {
                self.grade(screening.seen, executor)?
            };
        let (verdict, checker_says) = match grade {
            Grade::Wrong { verdict, reason } => (verdict, reason),
            Grade::CheckerFailed(_) if seen.case.origin.is_made_up() => {
                return Ok(set_aside(seen, Unknown::DoubtfulInput));
            }
            Grade::CheckerFailed(fault) => return Err(Error::CannotJudge(fault)),
            grade => return Ok(acquit(Screening { seen, grade })),
        };
        if let Some(poll) = poll.as_ref().filter(|_| verdict == Verdict::PresentationError)
            && seen.case.answer().is_some_and(|answer| !answer.is_given())
            && !self.rules.references.all_refuse_the_spacing(poll, &seen.run.stdout, executor)?
        {
            return Ok(Trial::Passed(seen));
        }
        if let Some(reason) = self.doubt_about_the_reference(&seen, verdict, ancestor, executor)? {
            return Ok(set_aside(seen, reason));
        }
        if let Some(doubt) = executor.inspect(self.solution, &seen.run)?.doubt {
            return Err(Error::CannotJudge(doubt));
        }
        let confirmed = poll.as_ref().and_then(|poll| poll.expected.answer());
        let confirmations = confirmed.map_or(0, |answer| answer.supporters.len());
        debug!(?verdict, origin = ?seen.case.origin, bytes = seen.case.input.len(), confirmations, "confirmed");
        Ok(Trial::Failed(Failure { seen, verdict, checker_says, confirmations }))
    }

    /// Grades `screening` again once a second reference has agreed with its answer, or a majority
    /// has replaced it. That spares the gate's fresh processes where the first reference is wrong.
    pub fn seek_a_second_opinion(
        &self,
        screening: Screening,
        executor: &mut dyn Executor,
    ) -> Result<Screening> {
        let mut seen = screening.seen;
        let question =
            Question { votes: 2, standard: Standard::Majority, ..Question::about(&seen.case) };
        if let Some(expected) = unless_broken(self.rules.references.answer(question, executor))? {
            seen.case.expected = expected;
        }
        self.grade(seen, executor)
    }

    /// Like [`Self::decide`], but even a pass in a reused process is held against a fresh one.
    pub fn spot_check(&self, warm: Screening, executor: &mut dyn Executor) -> Result<Trial> {
        if !warm.seen.was_warm || warm.grade.is_suspect() {
            return self.decide(warm, None, executor);
        }
        let fresh = self.screen_within(warm.seen.case, self.time_limit(), Mode::Fresh, executor)?;
        let is_costly = fresh.grade.fault().is_some_and(Verdict::is_about_cost);
        let is_misled = !is_costly
            && (fresh.grade != warm.grade || fresh.seen.run.stdout != warm.seen.run.stdout);
        if is_misled {
            self.solution.go_cold(msg!("warm-run-disagreed"));
        }
        Ok(match self.decide(fresh, None, executor)? {
            Trial::Passed(seen) | Trial::Inconclusive(seen, _) if is_misled => {
                set_aside(seen, Unknown::WarmRunMisled)
            }
            trial => trial,
        })
    }

    /// A fresh run that is wrong too, or else the last of several that were not.
    fn repeat_in_a_fresh_process(
        &self,
        warm: Screening,
        executor: &mut dyn Executor,
    ) -> Result<Result<Screening, Observation>> {
        // A run that passed a time or memory limit is repeated alone, further on.
        if !warm.seen.was_warm || warm.grade.fault().is_some_and(Verdict::is_about_cost) {
            return Ok(Ok(warm));
        }
        let mut seen = warm.seen;
        for _ in 0..FRESH_TRIES {
            let fresh = self.screen_within(seen.case, self.time_limit(), Mode::Fresh, executor)?;
            let is_costly = fresh.grade.fault().is_some_and(Verdict::is_about_cost);
            if fresh.grade.fault() != warm.grade.fault() && !is_costly {
                self.solution.go_cold(msg!("warm-run-disagreed"));
            }
            if fresh.grade.is_suspect() {
                return Ok(Ok(fresh));
            }
            seen = fresh.seen;
        }
        if warm.grade.fault().is_some_and(Verdict::is_about_output) {
            self.flaky_input.get_or_init(|| seen.case.input.clone());
        }
        Ok(Err(seen))
    }

    /// Validates a case that was taken on trust. An invalid one is an error if the user's own
    /// generator or folder gave it.
    fn has_valid_input(&self, case: &mut Case, executor: &mut dyn Executor) -> Result<bool> {
        let validator = &self.rules.validator;
        if !case.is_validated {
            case.is_validated = match case.origin.file() {
                None => validator.accepts(&case.input, executor)?,
                Some(file) => match validator.validate_pasted(&case.input, executor)? {
                    Err(reason) if self.rules.spec.is_the_users(file) => {
                        return Err(invalid_input(file, &case.input, &reason));
                    }
                    validity => validity.is_ok(),
                },
            };
        }
        Ok(case.is_validated)
    }

    fn standard<'a>(&self, case: &Case, ancestor: Option<&'a Failure>) -> Standard<'a> {
        let own_ancestor =
            ancestor.map(Failure::case).filter(|ancestor| !ancestor.origin.is_made_up());
        if !case.origin.is_made_up() || self.rules.validator.is_written() {
            Standard::Majority
        } else {
            Standard::Consensus {
                excused: own_ancestor
                    .and_then(Case::answer)
                    .map_or(&[], |answer| &answer.dissenters),
            }
        }
    }

    /// Has the references answer again, and puts their answer in the case. The result is their poll,
    /// if they had anything to say, or the reason why the case must be set aside.
    fn confirm_the_answer(
        &self,
        screening: &mut Screening,
        standard: Standard,
        executor: &mut dyn Executor,
    ) -> Result<Result<Option<Poll>, Unknown>> {
        let (references, case) = (&self.rules.references, &mut screening.seen.case);
        let question = Question { standard, ..Question::about(case).thoroughly() };
        let earlier = match &case.expected {
            Expected::Known(answer) if answer.is_given() => {
                let Some(poll) = unless_broken(references.poll(question, executor))? else {
                    let actual = &screening.seen.run.stdout;
                    references.defend_given_answer(
                        &case.input,
                        &answer.output,
                        actual,
                        executor,
                    )?;
                    return Ok(Ok(None));
                };
                let Some(theirs) = poll.expected.answer() else { return Ok(Ok(None)) };
                if !self.rules.checker.agrees(
                    &case.input,
                    &theirs.output,
                    &answer.output,
                    executor,
                )? {
                    return Ok(if references.votes_for(theirs) > 1 {
                        Err(Unknown::ReferencesDisagree)
                    } else {
                        Ok(None)
                    });
                }
                let mut answer = answer.clone();
                (answer.time_share, answer.memory_share) = (theirs.time_share, theirs.memory_share);
                case.expected = Expected::Known(answer);
                return Ok(Ok(Some(poll)));
            }
            Expected::Known(answer) => answer,
            // A crash or a timeout on a valid input is a fault, whatever the answer is.
            Expected::Unknown(Unknown::NoReference | Unknown::ReferenceTooSlow)
                if self.needs_no_answer(case) =>
            {
                return Ok(Ok(None));
            }
            Expected::Unknown(reason) => return Ok(Err(*reason)),
        };
        let poll = references.poll(question, executor)?;
        let votes = poll.expected.answer().map_or(0, |answer| references.votes_for(answer));
        if votes < 2 && references.has_wavered(&case.input, earlier, &poll, executor)? {
            if standard != Standard::Majority {
                return Ok(Err(Unknown::ReferenceUnsound));
            }
            return Err(references.blame(earlier, msg!("reference-wavers"), &case.input));
        }
        case.expected = poll.expected.clone();
        Ok(match case.expected {
            Expected::Known(_) => Ok(Some(poll)),
            Expected::Unknown(reason) => Err(reason),
        })
    }

    /// Whether the lack of an answer says nothing against `case`. It does say something where even
    /// an accepted solution could not finish, or where only an answer would vouch for the input.
    fn needs_no_answer(&self, case: &Case) -> bool {
        let spec = &self.rules.spec;
        let has_accepted_solution = spec.references.iter().any(|part| !part.supplier.is_the_user());
        !has_accepted_solution && case.origin != Origin::Varied
    }

    /// Runs `case` while nothing else runs. The judge's machine and its way of counting memory are
    /// not ours, so the limits are widened where even the accepted reference comes close to them.
    fn run_alone(&self, case: Case, executor: &mut dyn Executor) -> Result<Screening> {
        let stated = self.rules.spec.limits;
        if self.rules.spec.has_fixed_limits {
            return self.run(case, stated, Duration::MAX, Mode::Alone, executor);
        }
        let (time, memory) = case.answer().map_or((1.0, 1.0), |answer| {
            let time = TIME_MARGIN * answer.time_share;
            (time.max(1.0), (MEMORY_MARGIN * answer.memory_share).max(1.0))
        });
        if time > 1.0 || memory > 1.0 {
            debug!(time, memory, "widened the limits");
            self.has_stretched_limits.store(true, Ordering::Relaxed);
        }
        let stated = stated.stretched(time, memory);
        let limits = self.limits(&case, stated);
        let cpu = limits.cpu.max(self.time_limit().mul_f64(SPEED_MARGIN));
        let lenient = Limits { output: limits.output, ..Limits::new(cpu, limits.memory) };
        let call = Call::new(&case.input, stated, lenient, Mode::Alone);
        let run = executor.run(self.solution, &call)?.run;
        let seen = Observation { case, run, limits: lenient, was_warm: false };
        let Screening { seen, grade } = self.grade(seen, executor)?;
        Ok(Screening { seen: Observation { limits, ..seen }, grade })
    }

    fn doubt_about_the_reference(
        &self,
        Observation { case, run, .. }: &Observation,
        verdict: Verdict,
        ancestor: Option<&Failure>,
        executor: &mut dyn Executor,
    ) -> Result<Option<Unknown>> {
        let references = &self.rules.references;
        let Some(answer) = case.answer().filter(|answer| !answer.is_given()) else {
            return Ok(None);
        };
        let first = ancestor.map_or(case, Failure::case);
        let is_varied = first.origin == Origin::Varied;
        let is_guessed = case.origin.is_made_up()
            && !self.rules.validator.is_written()
            && !references.is_the_users(answer);
        if is_guessed && is_void(answer) && (is_varied || !first.answer().is_some_and(is_void)) {
            return Ok(Some(Unknown::DoubtfulInput));
        }
        if case.origin.is_made_up() && self.rules.spec.doubts(&answer.output) {
            return Ok(Some(Unknown::DoubtfulInput));
        }
        if verdict == Verdict::WrongAnswer
            && is_overflowed(&run.stdout, &answer.output)
            && references.may_all_overflow(answer)
        {
            return Ok(Some(Unknown::ReferenceUnsound));
        }
        let is_alone = references.votes_for(answer) == 1 && verdict.is_about_output();
        if (is_varied || is_alone)
            && references.misbehaves(&case.input, answer, is_varied, executor)?
        {
            return Ok(Some(Unknown::ReferenceUnsound));
        }
        let needs_examples = answer.is_blank() || !references.is_the_users(answer);
        if is_alone && ancestor.is_none() && references.is_untested(answer) && needs_examples {
            references.vet_on_examples(
                answer.supporters[0],
                &(self.examples)(executor)?,
                executor,
            )?;
        }
        Ok(None)
    }
}

fn acquit(Screening { seen, grade }: Screening) -> Trial {
    match grade {
        Grade::Unknown(reason) => Trial::Inconclusive(seen, reason),
        _ => Trial::Passed(seen),
    }
}

fn set_aside(seen: Observation, reason: Unknown) -> Trial {
    debug!(?reason, origin = ?seen.case.origin, input = banrye_base::text::glimpse(&seen.case.input), "set aside");
    Trial::Inconclusive(seen, reason)
}

/// Whether the answer is what a program prints when there is none: nothing, or not a number.
fn is_void(answer: &Answer) -> bool {
    let is_no_number = |word: &[u8]| matches!(word, b"nan" | b"-nan" | b"inf" | b"-inf");
    answer.is_blank() || answer.output.split(u8::is_ascii_whitespace).any(is_no_number)
}

#[cfg(test)]
mod tests;
