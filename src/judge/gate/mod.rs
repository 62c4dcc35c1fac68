//! The one place where a solution is blamed.
//!
//! A wrong run is held against the solution only if all of these hold, in this order:
//!
//! 1. A fresh process repeats it.
//! 2. The input is valid.
//! 3. It is still wrong once the references have been asked again, in fresh processes.
//! 4. A time or memory limit is passed with the machine otherwise idle, and the limit leaves room
//!    for the accepted reference.
//! 5. No difference between this machine and the judge's explains it.
//!
//! The evidence that `inquiry` then gathers decides whether that is a failure or a suspect.

mod inquiry;
mod unforeseen;

use std::{sync::atomic::Ordering, time::Duration};

use banrye_base::{
    error::{Error, Result},
    messages::{Message, msg},
    verdict::{Limits, Verdict},
};
use banrye_run::program::{Call, Executor, Mode};
use tracing::debug;

use super::{
    Answer, Assurance, Case, Doubt, Expected, Grade, Judge, Observation, Origin, Question,
    Screening, Trial, Unknown,
    evidence::{Evidence, Ruling},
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
/// limit by less is only a suspect.
const SPEED_MARGIN: f64 = 1.5;

/// A wrong run that has passed the gate, with or without a doubt. No other code can make one.
#[derive(Clone)]
pub struct Failure {
    seen: Observation,
    verdict: Verdict,
    checker_says: Option<Message>,
    confirmations: usize,
    doubt: Option<Doubt>,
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

    /// What could not be established, if the solution is only suspected.
    pub fn doubt(&self) -> Option<Doubt> {
        self.doubt
    }

    /// How many independent references gave the expected answer.
    pub fn confirmations(&self) -> usize {
        self.confirmations
    }
}

impl Judge<'_> {
    /// The last word on a screened case.
    pub fn decide(&self, screening: Screening, executor: &mut dyn Executor) -> Result<Trial> {
        if !screening.grade.looks_wrong() {
            return Ok(acquit(screening));
        }
        let mut screening = match self.repeat_in_a_fresh_process(screening, executor)? {
            Ok(screening) => screening,
            Err(seen) => return Ok(set_aside(seen, Unknown::WarmRunMisled)),
        };
        if !self.has_valid_input(&mut screening.seen.case, executor)? {
            return Ok(set_aside(screening.seen, Unknown::DoubtfulInput));
        }
        let poll = match self.confirm_the_answer(&mut screening, executor)? {
            Ok(poll) => poll,
            Err(Unknown::ReferencesDisagree) => return Ok(self.rule_on_a_tie(screening)),
            Err(reason) => return Ok(set_aside(screening.seen, reason)),
        };
        let (Screening { seen, grade }, is_barely_too_slow) =
            if screening.grade.fault().is_some_and(Verdict::is_about_cost) {
                let alone = self.run_alone(screening.seen.case, executor)?;
                self.needs_its_time.fetch_or(!alone.0.grade.looks_wrong(), Ordering::Relaxed);
                alone
            } else {
                (self.grade(screening.seen, executor)?, false)
            };
        let has_checker_died = matches!(grade, Grade::CheckerDied(_));
        let (verdict, checker_says) = match grade {
            Grade::Wrong { verdict, reason } => (verdict, reason),
            Grade::CheckerDied(fault) => (Verdict::WrongAnswer, Some(fault.0.message)),
            Grade::CheckerFailed(_) if seen.case.is_made_up() => {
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
        let confirmed = poll.as_ref().and_then(|poll| poll.expected.answer());
        let confirmations = confirmed.map_or(0, |answer| answer.supporters.len());
        let is_charged = seen.is_slow_only_by_its_charge(verdict);
        let evidence = Evidence {
            is_charge_in_doubt: is_charged
                && (is_barely_too_slow || self.rules.spec.is_judge_assumed),
            has_checker_died,
            is_barely_too_slow,
            ..self.at_first_sight(&seen, verdict)
        };
        let evidence = self.inquire(evidence, &seen, executor)?;
        if !matches!(evidence.ruling(), Ruling::SetAside(_))
            && let Some(doubt) = executor.inspect(self.solution, &seen.run)?.doubt
        {
            return Err(Error::CannotJudge(doubt));
        }
        Ok(rule(evidence, Failure { seen, verdict, checker_says, confirmations, doubt: None }))
    }

    /// Whether `screening` looks wrong, but could be no more than a suspect however well the references
    /// confirmed it. A search that holds one suspect need not pay for the gate again.
    pub fn is_at_most_suspect(&self, Screening { seen, grade }: &Screening) -> bool {
        let votes = self.rules.references.most_votes();
        let at_best = |verdict| Evidence { votes, ..self.at_first_sight(seen, verdict) };
        matches!(grade, Grade::CheckerDied(_))
            || grade.fault().is_some_and(|verdict| at_best(verdict).ruling() != Ruling::Failed)
    }

    /// The last word on a valid input that the solution passes, and on which its build with sanitizers
    /// has crashed in `seen`.
    pub fn rule_on_an_objection(&self, seen: Observation) -> Trial {
        let verdict = Verdict::RuntimeError;
        let evidence = Evidence { needs_sanitizers: true, ..self.at_first_sight(&seen, verdict) };
        rule(evidence, Failure { seen, verdict, checker_says: None, confirmations: 0, doubt: None })
    }

    /// The last word on an input that no reference can answer, and on which the solution prints something
    /// else when its integers are wider. It `is_proved` if a sanitizer has seen an overflow.
    pub fn rule_on_an_overflow(
        &self,
        mut seen: Observation,
        wider: Vec<u8>,
        is_proved: bool,
    ) -> Trial {
        let mut answer = Answer::given(wider);
        answer.is_from_a_wider_build = true;
        seen.case.expected = Expected::Known(answer);
        let verdict = Verdict::WrongAnswer;
        let evidence =
            Evidence { needs_wider_integers: !is_proved, ..self.at_first_sight(&seen, verdict) };
        rule(evidence, Failure { seen, verdict, checker_says: None, confirmations: 0, doubt: None })
    }

    /// The case keeps the answer of the first reference, which the solution's output differs from.
    fn rule_on_a_tie(&self, Screening { seen, grade }: Screening) -> Trial {
        let verdict = grade.fault().unwrap_or(Verdict::WrongAnswer);
        if !verdict.is_about_output() || seen.case.answer().is_none_or(Answer::is_given) {
            return set_aside(seen, Unknown::ReferencesDisagree);
        }
        let evidence = Evidence { is_vote_tied: true, ..self.at_first_sight(&seen, verdict) };
        rule(evidence, Failure { seen, verdict, checker_says: None, confirmations: 0, doubt: None })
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
        if !warm.seen.was_warm || warm.grade.looks_wrong() {
            return self.decide(warm, executor);
        }
        let fresh = self.screen_within(warm.seen.case, self.time_limit(), Mode::Fresh, executor)?;
        let is_costly = fresh.grade.fault().is_some_and(Verdict::is_about_cost);
        let is_misled = !is_costly
            && (fresh.grade != warm.grade || fresh.seen.run.stdout != warm.seen.run.stdout);
        if is_misled {
            self.solution.go_cold(msg!("warm-run-disagreed"));
        }
        Ok(match self.decide(fresh, executor)? {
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
            if fresh.grade.looks_wrong() {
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
            case.is_validated = match case.lineage.file() {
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

    /// Has the references answer again, and puts their answer in the case. The result is their poll,
    /// if they had anything to say, or the reason why the case must be set aside.
    fn confirm_the_answer(
        &self,
        screening: &mut Screening,
        executor: &mut dyn Executor,
    ) -> Result<Result<Option<Poll>, Unknown>> {
        let (references, case) = (&self.rules.references, &mut screening.seen.case);
        // On an input that may break a promise of the statement, accepted solutions only guess.
        let excused = case.lineage.ancestor.as_ref().map_or(&[][..], |it| &it.dissenters);
        let standard = match case.assurance {
            Assurance::Guessed => Standard::Consensus { excused },
            _ => Standard::Majority,
        };
        let question = Question { standard, ..Question::about(case).thoroughly() };
        let earlier = match &case.expected {
            Expected::Known(_) if self.rules.spec.needs_no_answer() => return Ok(Ok(None)),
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
                answer.charge_share = theirs.charge_share;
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
        if let Expected::Unknown(reason) = poll.expected {
            return Ok(Err(reason));
        }
        case.expected = poll.expected.clone();
        Ok(Ok(Some(poll)))
    }

    /// Whether the lack of an answer says nothing against `case`. It does say something where even
    /// an accepted solution could not finish, or where only an answer would vouch for the input.
    fn needs_no_answer(&self, case: &Case) -> bool {
        let spec = &self.rules.spec;
        let has_accepted_solution = spec.references.iter().any(|part| !part.supplier.is_the_user());
        !has_accepted_solution && (case.lineage.origin != Origin::Varied || !spec.can_answer())
    }

    /// Runs `case` while nothing else runs. The judge's machine and its way of counting memory are
    /// not ours, so the limits are widened where even the accepted reference comes close to them.
    /// Also says whether it is too slow by less than a faster judge would make up.
    fn run_alone(&self, case: Case, executor: &mut dyn Executor) -> Result<(Screening, bool)> {
        let stated = self.rules.spec.limits;
        if self.rules.spec.has_fixed_limits {
            return Ok((self.run(case, stated, Duration::MAX, Mode::Alone, executor)?, false));
        }
        let (time, memory) = case.answer().map_or((1.0, 1.0), |answer| {
            let charge = if self.rules.spec.judge.has_slow_io { answer.charge_share } else { 0.0 };
            let time = TIME_MARGIN * (answer.time_share + charge);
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
        let is_barely_too_slow = !grade.looks_wrong() && self.judges_time(&seen) > limits.cpu;
        let grade = if is_barely_too_slow { Verdict::TimeLimit.into() } else { grade };
        Ok((Screening { seen: Observation { limits, ..seen }, grade }, is_barely_too_slow))
    }
}

fn rule(evidence: Evidence, failure: Failure) -> Trial {
    let ruling = evidence.ruling();
    debug!(?ruling, ?evidence, input = banrye_base::text::glimpse(&failure.case().input), "ruled");
    match ruling {
        Ruling::Failed => Trial::Failed(failure),
        Ruling::Suspect(doubt) => Trial::Suspected(Failure { doubt: Some(doubt), ..failure }),
        Ruling::SetAside(reason) => Trial::Inconclusive(failure.seen, reason),
    }
}

fn acquit(Screening { seen, grade }: Screening) -> Trial {
    match grade {
        Grade::Unknown(reason) => Trial::Inconclusive(seen, reason),
        _ => Trial::Passed(seen),
    }
}

fn set_aside(seen: Observation, reason: Unknown) -> Trial {
    debug!(?reason, origin = ?seen.case.lineage.origin, input = banrye_base::text::glimpse(&seen.case.input), "set aside");
    Trial::Inconclusive(seen, reason)
}

#[cfg(test)]
mod tests;
