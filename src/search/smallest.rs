//! The smallest input on which a solution fails as it did on the first.
//!
//! At first a candidate is only screened, and the best one goes through the gate now and then. If
//! the gate refuses it, shrinking starts again from the last confirmed failure, and from then on
//! every failing candidate goes through the gate.

use std::time::Duration;

use banrye_base::{
    error::{Error, Result},
    verdict::{Ending, Verdict},
};
use banrye_format::Attempt;
use banrye_run::program::{Executor, Mode};

use super::{
    Search, Shrinking,
    evaluator::{Evaluation, Evaluator},
    shrink::{BUDGET, Shrinker, Step},
};
use crate::{
    judge::{Case, Doubt, Failure, Grade, Lineage, Origin, Screening, Trial},
    problem::saved,
};

/// While a hang is shrunk, a run counts as hanging after this long, and four times as long again for
/// each megabyte of input. A JVM gets five times as long to start.
const HANG_TIME: Duration = Duration::from_millis(100);

/// The smallest failure that the gate confirms, and how the search for it ended.
pub fn shrink(
    search: &Search,
    evaluator: &Evaluator,
    first: &Failure,
    executor: &mut dyn Executor,
) -> Result<(Failure, Shrinking)> {
    if !is_worth_shrinking(search, first, executor)? {
        return Ok((first.clone(), Shrinking::NotTried));
    }
    let lineage = Lineage::descending_from(first.case(), first.doubt().is_none());
    let mut shrinker = Shrinker::new(search, lineage, BUDGET);
    let mut alike = FailsAlike {
        evaluator,
        first,
        confirmed: first.clone(),
        pending: None,
        is_careful: false,
        was_refused: false,
        needs_its_size: false,
    };
    let ending = loop {
        let start = alike.confirmed.case().clone();
        let ending = shrinker.minimise(
            &start,
            &mut |draft, executor| alike.on(draft, executor),
            executor,
        )?;
        if ending == Shrinking::Interrupted {
            break ending;
        }
        match (alike.needs_its_size, alike.was_refused) {
            (true, _) => break Shrinking::Budget,
            (false, true) => {}
            (false, false) => match alike.confirm(executor) {
                Ok(true) => break ending,
                Ok(false) => {}
                Err(Error::Interrupted) => break Shrinking::Interrupted,
                Err(error) => return Err(error),
            },
        }
        if first.verdict().is_about_cost() {
            break Shrinking::Budget;
        }
        alike.was_refused = false;
    };
    let is_unchanged = alike.confirmed.case().input == first.case().input;
    let needs_its_size =
        first.verdict().is_about_cost() && is_unchanged && ending != Shrinking::Interrupted;
    Ok((alike.confirmed, if needs_its_size { Shrinking::NotTried } else { ending }))
}

fn is_worth_shrinking(
    search: &Search,
    first: &Failure,
    executor: &mut dyn Executor,
) -> Result<bool> {
    let (rules, case) = (search.judge.rules, first.case());
    let was_shrunk_before =
        matches!(&case.lineage.origin, Origin::Saved(path) if saved::was_found(path));
    // A call that is known to be valid is worth more than a smaller one that nothing can validate.
    let is_a_given_call = (case.lineage.origin != Origin::Varied
        || case.input.trim().contains('\n'))
        && rules.spec.built_in.is_none()
        && rules.spec.interface().is_some_and(|interface| interface.is_call(&case.input));
    let is_settled =
        matches!(first.doubt(), Some(Doubt::Sanitizer | Doubt::NearLimit | Doubt::ReferencesTie));
    // A run that came to its end is slow for its size, and only an input this large has the answer.
    let needs_its_size = first.verdict() == Verdict::TimeLimit && first.seen().run.succeeded()
        || first.doubt() == Some(Doubt::HostileKeys)
        || case.has_only_a_wider_answer();
    // Memory is worth shrinking for only where something is allocated without end.
    let needs_its_memory = first.verdict() == Verdict::MemoryLimit
        && (!case.is_short() || search.judge.static_bytes(executor)? > first.seen().limits.memory);
    let can_judge = rules.spec.can_answer()
        || !first.verdict().is_about_output() && rules.validator.can_validate(executor)?;
    Ok(can_judge
        && !(was_shrunk_before
            || is_a_given_call
            || is_settled
            || needs_its_size
            || needs_its_memory))
}

/// The predicate that an input fails as the first one did.
struct FailsAlike<'a> {
    evaluator: &'a Evaluator<'a>,
    first: &'a Failure,
    confirmed: Failure,
    /// A smaller failure that has not been through the gate.
    pending: Option<Screening>,
    is_careful: bool,
    /// Whether the gate has just refused an input that was taken to fail.
    was_refused: bool,
    /// Whether the cost grows with the input, so that the solution neither hangs nor allocates for ever.
    needs_its_size: bool,
}

impl FailsAlike<'_> {
    fn on(&mut self, draft: Case, executor: &mut dyn Executor) -> Result<Step> {
        let (judge, verdict) = (self.evaluator.judge, self.first.verdict());
        // A crash on an input that is beyond the brute force needs no answer while it is shrunk.
        let votes =
            usize::from(self.first.case().answer().is_some() || !judge.rules.validator.exists());
        let (time, bytes) = (self.time_for(&draft), draft.input.len());
        // A reused process that hangs has to be replaced, which takes longer than a fresh one.
        let mode = if verdict.is_about_cost() { Mode::Fresh } else { Mode::Warm };
        let mut screening = match self.evaluator.evaluate(draft, votes, (time, mode), executor)? {
            Evaluation::Invalid => return Ok(Attempt::Invalid.into()),
            Evaluation::PassedBefore => return Ok(Attempt::Passes.into()),
            Evaluation::Screened(screening) => *screening,
        };
        if self.is_careful && screening.grade.fault().is_some_and(Verdict::is_about_output) {
            screening = judge.seek_a_second_opinion(screening, executor)?;
        }
        let run = &screening.seen.run;
        // A run that is stopped costs as much as so many quick ones as fit in its time.
        let was_stopped = matches!(run.ending, Ending::Stopped(_));
        let surcharge =
            if was_stopped { time.min(4 * HANG_TIME).as_millis() as u64 / 3 } else { 0 };
        let cpu = run.cpu;
        let attempt = if self.looks_alike(&screening) {
            self.pending = Some(screening);
            self.keep(bytes, executor)?
        } else {
            self.needs_its_size = match verdict {
                Verdict::TimeLimit => run.cpu > time / 2,
                Verdict::MemoryLimit => run.memory > screening.seen.limits.memory / 2,
                _ => false,
            };
            if self.needs_its_size { Attempt::Stop } else { Attempt::Passes }
        };
        Ok(Step { attempt, surcharge, cpu })
    }

    fn looks_alike(&self, screening: &Screening) -> bool {
        match self.first.doubt() {
            Some(Doubt::CheckerDied | Doubt::Interactor) if !self.first.seen().run.was_stuck() => {
                matches!(screening.grade, Grade::CheckerDied(_))
            }
            doubt => {
                screening.grade.fault() == Some(self.first.verdict())
                    && (doubt.is_some() || !self.evaluator.judge.is_at_most_suspect(screening))
            }
        }
    }

    /// Takes the pending failure, of so many `bytes`, as the best so far. It goes through the gate when
    /// it is far shorter than the confirmed one, so that Ctrl-C has something to show. To confirm a
    /// hang takes the whole time limit, so that is done once, at the end.
    fn keep(&mut self, bytes: usize, executor: &mut dyn Executor) -> Result<Attempt> {
        let is_due = 32 * bytes.max(32) <= self.confirmed.case().input.len()
            && !self.first.verdict().is_about_cost();
        let was_careful = self.is_careful;
        if !was_careful && !is_due || self.confirm(executor)? {
            return Ok(Attempt::Fails);
        }
        self.was_refused = !was_careful;
        Ok(if was_careful { Attempt::Passes } else { Attempt::Stop })
    }

    fn time_for(&self, draft: &Case) -> Duration {
        let judge = self.evaluator.judge;
        let time = if self.first.verdict() == Verdict::TimeLimit {
            let start_up = if judge.solution.source.language.runs_on_the_jvm() { 5.0 } else { 1.0 };
            HANG_TIME.mul_f64(start_up + draft.input.len() as f64 / 250_000.0)
        } else {
            // A candidate that takes far longer than the failure did is looping, not failing alike.
            (self.first.seen().run.cpu * 4).max(10 * HANG_TIME)
        };
        time.min(judge.time_limit())
    }

    /// Sends the pending failure, if there is one, through the gate, and says whether it stands.
    fn confirm(&mut self, executor: &mut dyn Executor) -> Result<bool> {
        let Some(screening) = self.pending.take() else { return Ok(true) };
        let is_alike = |failure: &Failure| {
            failure.verdict() == self.first.verdict()
                && failure.doubt().is_none_or(|it| Some(it) == self.confirmed.doubt())
        };
        match self.evaluator.judge.decide(screening, executor)? {
            Trial::Failed(failure) | Trial::Suspected(failure) if is_alike(&failure) => {
                self.confirmed = failure;
                Ok(true)
            }
            _ => {
                self.is_careful = true;
                Ok(false)
            }
        }
    }
}
