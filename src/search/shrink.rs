//! The shrink driver: offers ever smaller inputs to a predicate, within one budget.
//!
//! The budget counts attempts and bytes, so the same command gives the same result. Time decides only
//! where the attempts together take longer than [`LONGEST_TIME`].

use std::time::{Duration, Instant};

use banrye_base::error::{Error, Result};
use banrye_format::Attempt;
use banrye_run::program::Executor;
use tracing::debug;

use super::{Event, Search, Shrinking};
use crate::judge::{Case, Lineage, Origin};

/// An invalid candidate costs 1, and one that is run costs [`RUN_COST`]. Each costs as much again
/// for every [`BYTES_PER_COST`].
pub const BUDGET: u64 = 8000;
const RUN_COST: u64 = 4;
const BYTES_PER_COST: usize = 16_384;
const LONGEST_TIME: Duration = Duration::from_secs(12);
/// With a fresh process for every attempt, a JVM needs this long to spend the budget.
const LONGEST_COLD_TIME: Duration = Duration::from_secs(60);
/// An input of this length is too long to read, so it is shrunk only while that goes well: an eighth
/// of the budget, in at least a dozen attempts, has to take a tenth off it.
const UNREADABLE_BYTES: usize = 5000;

/// What a predicate found out about one input.
pub struct Step {
    pub attempt: Attempt,
    /// What it cost beyond an ordinary run, such as a run that had to be stopped.
    pub surcharge: u64,
    /// The solution's time on it.
    pub cpu: Duration,
}

impl From<Attempt> for Step {
    fn from(attempt: Attempt) -> Self {
        Self { attempt, surcharge: 0, cpu: Duration::ZERO }
    }
}

/// Says whether a draft has the property that is being kept.
pub type Predicate<'a> = &'a mut dyn FnMut(Case, &mut dyn Executor) -> Result<Step>;

/// One budget, which may serve several passes.
pub struct Shrinker<'a> {
    search: &'a Search<'a>,
    lineage: Lineage,
    budget: u64,
    start: Instant,
    running: Duration,
    progress: Progress,
    /// When the input last lost a tenth of its length.
    milestone: Progress,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    bytes: usize,
    spent: u64,
    attempts: u64,
}

impl<'a> Shrinker<'a> {
    /// Every draft that it offers has this `lineage`.
    pub fn new(search: &'a Search<'a>, lineage: Lineage, budget: u64) -> Self {
        let (progress, milestone, running) = Default::default();
        Self { search, lineage, budget, start: Instant::now(), running, progress, milestone }
    }

    /// Offers smaller inputs than `start` until none has the property, the budget ends, or the
    /// predicate says to stop.
    pub fn minimise(
        &mut self,
        start: &Case,
        predicate: Predicate,
        executor: &mut dyn Executor,
    ) -> Result<Shrinking> {
        let Search { generators, options, events, .. } = self.search;
        self.progress.bytes = start.input.len();
        self.milestone = self.progress;
        events(Event::Shrinking { bytes: start.input.len() });
        let mut ending = Ok(Shrinking::LocalMinimum);
        let proposed = generators.shrink(start, options.seed, executor, &mut |input, executor| {
            let attempt = self.attempt(input, predicate, executor);
            if !matches!(attempt, Ok(Attempt::Fails | Attempt::Passes | Attempt::Invalid)) {
                ending = attempt.clone().map(|_| Shrinking::Budget);
            }
            attempt.unwrap_or(Attempt::Stop)
        });
        debug!(?ending, spent = self.progress.spent, bytes = self.progress.bytes, "shrank");
        match proposed.and(ending) {
            Err(Error::Interrupted) => Ok(Shrinking::Interrupted),
            ending => ending,
        }
    }

    fn attempt(
        &mut self,
        input: &str,
        predicate: Predicate,
        executor: &mut dyn Executor,
    ) -> Result<Attempt> {
        executor.cancel().check()?;
        if self.is_spent() {
            return Ok(Attempt::Stop);
        }
        let draft =
            Case { lineage: self.lineage.clone(), ..Case::new(input.to_owned(), Origin::Varied) };
        let Step { attempt, surcharge, cpu } = predicate(draft, executor)?;
        let weight = 1 + (input.len() / BYTES_PER_COST) as u64;
        self.progress.spent +=
            weight * if attempt == Attempt::Invalid { 1 } else { RUN_COST } + surcharge;
        self.progress.attempts += 1;
        self.running += cpu;
        if attempt == Attempt::Fails {
            self.progress.bytes = input.len();
            (self.search.events)(Event::Shrinking { bytes: input.len() });
        }
        if self.progress.bytes * 10 <= self.milestone.bytes * 9 {
            self.milestone = self.progress;
        }
        Ok(attempt)
    }

    fn is_spent(&self) -> bool {
        let Self { progress, milestone, .. } = self;
        let has_stalled = progress.bytes >= UNREADABLE_BYTES
            && progress.spent - milestone.spent >= BUDGET / 8
            && progress.attempts - milestone.attempts >= 12;
        let longest = if self.search.options.cold { LONGEST_COLD_TIME } else { LONGEST_TIME };
        has_stalled
            || progress.spent >= self.budget
            || self.start.elapsed().max(self.running) >= longest
    }
}
