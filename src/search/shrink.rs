//! The shrink driver: judges the smaller inputs that are proposed, within one budget, and keeps
//! the last that failed alike.
//!
//! At first a candidate is only screened, and the best one goes through the gate now and then. If
//! the gate refuses it, shrinking starts again from the last confirmed failure, and from then on
//! every failing candidate goes through the gate.

use std::time::{Duration, Instant};

use banrye_base::{
    error::{Error, Result},
    text::MEGABYTE,
    verdict::Verdict,
};
use banrye_format::Attempt;
use banrye_run::program::{Executor, Mode};
use tracing::debug;

use super::{Event, Search, Shrinking, diagnosis::Suspects};
use crate::{
    judge::{Case, Failure, Origin, Screening, Trial},
    problem::saved,
};

/// The budget is counted in attempts rather than in time, so that the result is repeatable.
/// An invalid candidate costs 1, and one that is run costs [`RUN_COST`]; large or slow ones, more.
const BUDGET: u64 = 8000;
const RUN_COST: u64 = 4;
const BYTES_PER_COST: u64 = 16_384;
const TIME_PER_COST: Duration = Duration::from_millis(3);
/// A run that is quicker than this costs nothing for its time, whatever the machine.
const QUICK_RUN: Duration = Duration::from_millis(50);
/// An input of this length is too long to read, so it is shrunk only while that goes well: so much
/// of the budget, in at least so many attempts, has to take a tenth off it.
const UNREADABLE_BYTES: usize = 5000;
const STALL_BUDGET: u64 = 1000;
const STALL_ATTEMPTS: u64 = 12;
/// The least time that a candidate gets, unless the failure is a hang.
const LEAST_TIME: Duration = Duration::from_secs(1);
/// While a hang is shrunk, a run counts as hanging after this long, and as long again for each
/// [`HANG_BYTES`] of input. Starting a JVM takes the longer time.
const HANG_TIME: Duration = Duration::from_millis(100);
const JVM_HANG_TIME: Duration = Duration::from_millis(500);
const HANG_BYTES: u64 = MEGABYTE / 4;
/// A hang shrinks quickly. If this much of the budget has not cut the input to a quarter, the
/// solution is taken to be merely slow.
const HANG_TRIAL_BUDGET: u64 = 1500;
/// The best input so far is confirmed this often, so that Ctrl-C has one to show. Where the gate is
/// slow, it gets only one part of the time in so many.
const CONFIRM_EVERY: Duration = Duration::from_millis(700);
const CONFIRMING_PART: u32 = 10;

/// The smallest failure that the gate confirms, and how the search for it ended.
pub fn shrink(
    search: &Search,
    first: &Failure,
    suspects: &Suspects,
    executor: &mut dyn Executor,
) -> Result<(Failure, Shrinking)> {
    let (rules, verdict) = (search.judge.rules, first.verdict());
    let was_shrunk_before =
        matches!(&first.case().origin, Origin::Saved(path) if saved::was_found(path));
    // A call that is known to be valid is worth more than a smaller one that may not be.
    let is_a_given_call = first.case().origin != Origin::Varied
        && rules.spec.interface().is_some_and(|interface| interface.is_call(&first.case().input));
    if was_shrunk_before
        || is_a_given_call
        || verdict == Verdict::MemoryLimit
        || !rules.spec.has_reference()
            && (verdict.is_about_output() || !rules.validator.can_validate(executor)?)
    {
        return Ok((first.clone(), Shrinking::NotTried));
    }
    let mut driver = Driver {
        search,
        suspects,
        first,
        confirmed: first.clone(),
        next_confirmation: Instant::now() + CONFIRM_EVERY,
        pending: None,
        is_careful: false,
        spent: 0,
        attempts: 0,
        milestone: Progress { bytes: first.case().input.len(), spent: 0, attempts: 0 },
    };
    let ending = loop {
        break match driver.run(executor) {
            Ok(()) => Shrinking::LocalMinimum,
            Err(Stop::Budget) => Shrinking::Budget,
            Err(Stop::Refused) if verdict != Verdict::TimeLimit => continue,
            Err(Stop::Refused | Stop::MerelySlow) => Shrinking::Budget,
            Err(Stop::Error(Error::Interrupted)) => Shrinking::Interrupted,
            Err(Stop::Error(error)) => return Err(error),
        };
    };
    debug!(?ending, spent = driver.spent, bytes = driver.confirmed.case().input.len(), "shrank");
    let is_unchanged = driver.confirmed.case().input == first.case().input;
    let needs_its_size =
        verdict == Verdict::TimeLimit && is_unchanged && ending != Shrinking::Interrupted;
    Ok((driver.confirmed, if needs_its_size { Shrinking::NotTried } else { ending }))
}

enum Stop {
    Budget,
    /// The gate did not confirm a candidate that had seemed to fail.
    Refused,
    /// The solution's time grows with its input, so it is slow and does not hang.
    MerelySlow,
    Error(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

struct Driver<'a> {
    search: &'a Search<'a>,
    suspects: &'a Suspects,
    /// The failure as it was found.
    first: &'a Failure,
    confirmed: Failure,
    next_confirmation: Instant,
    /// A smaller failure that has not been through the gate.
    pending: Option<Screening>,
    is_careful: bool,
    spent: u64,
    attempts: u64,
    /// When the input last lost a tenth of its length.
    milestone: Progress,
}

#[derive(Clone, Copy)]
struct Progress {
    bytes: usize,
    spent: u64,
    attempts: u64,
}

impl Driver<'_> {
    fn run(&mut self, executor: &mut dyn Executor) -> Result<(), Stop> {
        let Search { generators, options, events, .. } = self.search;
        // A shrunk case has lost its origin, which says how to shrink it.
        let start =
            Case { origin: self.first.case().origin.clone(), ..self.confirmed.case().clone() };
        events(Event::Shrinking { bytes: start.input.len() });
        let mut stop = None;
        generators.shrink(&start, options.seed, executor, &mut |candidate, executor| {
            self.attempt(candidate, executor).unwrap_or_else(|reason| {
                stop = Some(reason);
                Attempt::Stop
            })
        })?;
        if matches!(stop, None | Some(Stop::Budget)) {
            self.confirm(executor)?;
        }
        stop.map_or(Ok(()), Err)
    }

    fn is_hang(&self) -> bool {
        self.first.verdict() == Verdict::TimeLimit
    }

    fn attempt(&mut self, candidate: &str, executor: &mut dyn Executor) -> Result<Attempt, Stop> {
        executor.cancel().check()?;
        let best =
            self.pending.as_ref().map_or(self.confirmed.case(), |pending| &pending.seen.case);
        let bytes = best.input.len();
        let has_shrunk = bytes * 4 <= self.first.case().input.len();
        if self.is_hang()
            && self.spent >= HANG_TRIAL_BUDGET
            && self.first.case().is_large
            && !has_shrunk
        {
            return Err(Stop::MerelySlow);
        }
        if self.spent >= BUDGET || self.has_stalled_at(bytes) {
            return Err(Stop::Budget);
        }
        // To confirm a hang takes the whole time limit, so that is done once, at the end.
        if Instant::now() >= self.next_confirmation && !self.is_hang() {
            self.confirm(executor)?;
        }
        let (weight, start) = (1 + candidate.len() as u64 / BYTES_PER_COST, Instant::now());
        self.spent += weight;
        self.attempts += 1;
        // A crash on an input that is beyond the brute force needs no answer while it is shrunk.
        let (generators, had_an_answer) =
            (self.search.generators, self.first.case().answer().is_some());
        let case = if had_an_answer || !generators.rules.validator.exists() {
            generators.candidate(candidate, executor)?.filter(|case| case.answer().is_some())
        } else {
            generators.unanswered_candidate(candidate, executor)?
        };
        self.spent += time_cost(start.elapsed());
        let Some(case) = case else { return Ok(Attempt::Invalid) };
        let time = self.time_for(candidate);
        // A reused process that hangs has to be replaced, which takes longer than a fresh one.
        let mode = if self.is_hang() || case.is_large { Mode::Fresh } else { Mode::Warm };
        let mut screening = self.search.judge.screen_within(case, time, mode, executor)?;
        if self.is_careful && screening.grade.fault().is_some_and(Verdict::is_about_output) {
            screening = self.search.judge.seek_a_second_opinion(screening, executor)?;
        }
        let run = &screening.seen.run;
        self.spent +=
            weight * (RUN_COST - 1) + time_cost(if run.was_idle() { run.wall } else { run.cpu });
        self.suspects.observe(&screening.seen);
        if screening.grade.fault() != Some(self.first.verdict()) {
            return if self.is_hang() && run.cpu > time / 2 {
                Err(Stop::MerelySlow)
            } else {
                Ok(Attempt::Passes)
            };
        }
        self.pending = Some(screening);
        match self.is_careful.then(|| self.confirm(executor)) {
            Some(Err(Stop::Refused)) => return Ok(Attempt::Invalid),
            Some(Err(stop)) => return Err(stop),
            Some(Ok(())) | None => {
                (self.search.events)(Event::Shrinking { bytes: candidate.len() })
            }
        }
        Ok(Attempt::Fails)
    }

    fn has_stalled_at(&mut self, bytes: usize) -> bool {
        let Self { spent, attempts, milestone, .. } = self;
        if bytes * 10 <= milestone.bytes * 9 {
            *milestone = Progress { bytes, spent: *spent, attempts: *attempts };
        }
        bytes >= UNREADABLE_BYTES
            && *spent - milestone.spent >= STALL_BUDGET
            && *attempts - milestone.attempts >= STALL_ATTEMPTS
    }

    fn time_for(&self, candidate: &str) -> Duration {
        let judge = self.search.judge;
        let time = if self.is_hang() {
            let least = if judge.solution.source.language.runs_on_the_jvm() {
                JVM_HANG_TIME
            } else {
                HANG_TIME
            };
            least + HANG_TIME.mul_f64(candidate.len() as f64 / HANG_BYTES as f64)
        } else {
            // A candidate that takes far longer than the failure did is looping, not failing alike.
            (self.first.seen().run.cpu * 4).max(LEAST_TIME)
        };
        time.min(judge.time_limit())
    }

    fn confirm(&mut self, executor: &mut dyn Executor) -> Result<(), Stop> {
        let Some(screening) = self.pending.take() else { return Ok(()) };
        let start = Instant::now();
        let trial = self.search.judge.decide(screening, Some(self.first), executor)?;
        self.next_confirmation =
            Instant::now() + CONFIRM_EVERY.max(start.elapsed() * CONFIRMING_PART);
        self.spent += if self.is_careful { 4 * RUN_COST } else { 0 };
        match trial {
            Trial::Failed(failure) if failure.verdict() == self.first.verdict() => {
                self.confirmed = failure
            }
            _ => {
                self.is_careful = true;
                return Err(Stop::Refused);
            }
        }
        Ok(())
    }
}

fn time_cost(time: Duration) -> u64 {
    time.saturating_sub(QUICK_RUN).div_duration_f64(TIME_PER_COST) as u64
}
