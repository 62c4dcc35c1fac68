//! Runs the cases of one source after another on every job, and stops at the first that fails.
//!
//! Jobs finish their cases in any order, but the cases are counted in the order of their indices,
//! and the failure with the lowest index wins. So the number of jobs changes only the speed.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    thread,
    time::{Duration, Instant},
};

use banrye_base::{
    cancel::Cancel,
    error::{Error, Result},
    verdict::Verdict,
};
use banrye_run::program::Executor;
use parking_lot::{Condvar, Mutex};
use tracing::debug;

use super::{
    Event, Search, Tally,
    budget::{Claim, Spent},
    corpus::Corpus,
    evaluator::Evaluator,
    tally::Entry,
};
use crate::{
    cases::CaseSource,
    judge::{Assurance, Failure, Fingerprint, Observation, Trial, Unknown, fingerprint},
};

/// A source is dropped once it has given nothing new this many times in a row, and also eight times
/// as often as the search has had different inputs.
const BARREN_RUN: u64 = 300;
/// Each time limit takes seconds to confirm, so after so many that had a doubt, no more are.
const MOST_SLOW_SUSPECTS: u32 = 2;

/// Why a sweep stopped before its budget ended.
pub enum Halt {
    Failed(Box<Failure>),
    /// A reused process and a fresh one disagreed, so the cases that passed are in doubt.
    WarmRunMisled,
    Error(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub struct Sweep<'a> {
    search: &'a Search<'a>,
    evaluator: &'a Evaluator<'a>,
    /// What the present stage may take of the budget.
    claim: Claim,
    start: Instant,
    ledger: Mutex<Ledger>,
    case_ended: Condvar,
}

/// A case's position counts the indices of all the sources so far.
#[derive(Default)]
struct Ledger {
    tally: Tally,
    spent: Spent,
    /// The lowest position at which each input has been met.
    first_met: HashMap<Fingerprint, u64>,
    /// The guessed inputs on which a run went wrong. One may run again: its next source may vouch for it.
    unsettled: HashSet<Fingerprint>,
    /// The next position to hand out, and the next to count.
    next: u64,
    counted: u64,
    /// The positions being worked on, each with the flag that stops its job.
    running: BTreeMap<u64, Cancel>,
    /// Finished positions that wait for a lower one. `None` where there was no case.
    finished: BTreeMap<u64, Option<Finished>>,
    barren_run: u64,
    halts: BTreeMap<u64, Halt>,
    corpus: Corpus,
    /// The first failure that has a doubt. The search goes on, in the hope of one that has none.
    suspect: Option<Failure>,
    slow_suspects: u32,
}

/// A case that did not end the search.
struct Finished {
    input: Fingerprint,
    entry: Entry,
    /// The run, if the solution was right or nothing could tell.
    seen: Option<Observation>,
    suspect: Option<Failure>,
}

impl<'a> Sweep<'a> {
    pub fn new(search: &'a Search<'a>, evaluator: &'a Evaluator<'a>) -> Self {
        let (ledger, case_ended) = Default::default();
        Self { search, evaluator, claim: Claim::All, start: Instant::now(), ledger, case_ended }
    }

    /// Begins a stage, which may take `claim` of the budget.
    pub(super) fn begin(&mut self, claim: Claim) {
        let ledger = self.ledger.get_mut();
        (self.claim, ledger.barren_run, ledger.spent.stage) = (claim, 0, Default::default());
    }

    pub(super) fn corpus(&mut self) -> &Corpus {
        &self.ledger.get_mut().corpus
    }

    /// How many indices of all its sources it has been through.
    pub fn position(&mut self) -> u64 {
        self.ledger.get_mut().next
    }

    /// Takes in a trial that was held outside any sweep.
    pub fn hold(&mut self, trial: Trial) {
        if let Trial::Suspected(suspect) = trial {
            self.ledger.get_mut().suspect.get_or_insert(suspect);
        }
    }

    /// Whether each of `inputs` has been among the cases.
    pub fn has_met(&mut self, inputs: &[String]) -> bool {
        let met = &self.ledger.get_mut().first_met;
        inputs.iter().all(|input| met.contains_key(&fingerprint(input)))
    }

    /// Does `work`, such as a build, without charging its time to the budget.
    pub fn off_the_clock(&mut self, work: impl FnOnce()) {
        let start = Instant::now();
        work();
        self.start += start.elapsed();
    }

    /// Whether the budget has room for no case at all.
    pub fn is_spent(&self) -> bool {
        let spent = Spent { elapsed: self.start.elapsed(), ..self.ledger.lock().spent };
        self.search.options.budget.is_spent(spent)
    }

    /// What was run, and the suspect if there is one.
    pub fn finish(self) -> (Tally, Option<Failure>) {
        let Ledger { tally, suspect, .. } = self.ledger.into_inner();
        (tally, suspect)
    }

    /// Works through `source` until it or the stage's part of the budget ends.
    pub fn run(
        &mut self,
        source: &dyn CaseSource,
        executors: &mut [Box<dyn Executor>],
    ) -> Result<(), Halt> {
        let first = self.ledger.get_mut().next;
        let sweep = &*self;
        thread::scope(|scope| {
            for executor in
                executors.iter_mut().take(source.len().map_or(usize::MAX, |len| len as usize))
            {
                scope.spawn(move || sweep.work(source, first, &mut **executor));
            }
        });
        let ledger = self.ledger.get_mut();
        debug!(indices = ledger.counted - first, cases = ledger.tally.cases, elapsed = ?self.start.elapsed(), "swept");
        // Ctrl-C in one case must not hide the failure that a later one has already shown.
        let halts = std::mem::take(&mut ledger.halts).into_values();
        match halts.min_by_key(|halt| matches!(halt, Halt::Error(Error::Interrupted))) {
            Some(Halt::Failed(failure)) => {
                let unknown = failure.case().answer().is_none().then_some(Unknown::NoReference);
                ledger.tally.count(Entry::of(failure.seen(), unknown), false);
                Err(Halt::Failed(failure))
            }
            Some(halt) => Err(halt),
            None => Ok(()),
        }
    }

    fn work(&self, source: &dyn CaseSource, first: u64, executor: &mut dyn Executor) {
        let whole = executor.cancel().clone();
        while let Some((position, cancel)) = self.claim(source, first, &whole) {
            executor.set_cancel(cancel);
            let start = Instant::now();
            let result = self.try_case(source, position - first, position, executor);
            let mut ledger = self.ledger.lock();
            ledger.running.remove(&position);
            let entry = result.as_ref().ok().and_then(Option::as_ref).map(|it| &it.entry);
            self.charge(&mut ledger.spent, start.elapsed(), entry);
            match result {
                Ok(entry) => {
                    ledger.finish(position, entry, self.search.options.budget.counts_cases())
                }
                Err(halt) => ledger.halt(position, halt),
            }
            self.case_ended.notify_all();
            (self.search.events)(Event::Searching { cases: ledger.tally.cases });
        }
        executor.set_cancel(whole);
    }

    /// The next position, handed out only if its case will be run, so that the cases run are always
    /// the first so many.
    fn claim(&self, source: &dyn CaseSource, first: u64, whole: &Cancel) -> Option<(u64, Cancel)> {
        let mut ledger = self.ledger.lock();
        let (position, index) = (ledger.next, ledger.next - first);
        let spent = Spent { elapsed: self.start.elapsed(), ..ledger.spent };
        let is_wanted = ledger.halts.is_empty()
            && source.len().is_none_or(|len| index < len)
            && ledger.barren_run < BARREN_RUN.max(8 * ledger.tally.distinct)
            && self.search.options.budget.allows(self.claim, index < source.essential(), spent);
        is_wanted.then(|| {
            let cancel = whole.child();
            ledger.next += 1;
            ledger.spent.cases += 1;
            ledger.running.insert(position, cancel.clone());
            (position, cancel)
        })
    }

    fn try_case(
        &self,
        source: &dyn CaseSource,
        index: u64,
        position: u64,
        executor: &mut dyn Executor,
    ) -> Result<Option<Finished>, Halt> {
        executor.cancel().check()?;
        let Search { judge, options, .. } = self.search;
        let is_repeat = |input| {
            let ledger = self.ledger.lock();
            !options.budget.counts_cases()
                && !ledger.unsettled.contains(&input)
                && ledger.first_met.get(&input).is_some_and(|&first| first < position)
        };
        let Some(case) = source.case(index, &is_repeat, executor)? else { return Ok(None) };
        let input = fingerprint(&case.input);
        self.ledger
            .lock()
            .first_met
            .entry(input)
            .and_modify(|first| *first = position.min(*first))
            .or_insert(position);
        let screening = self.evaluator.screen(case, executor)?;
        if screening.grade.fault().is_some() && screening.seen.case.assurance == Assurance::Guessed
        {
            self.ledger.lock().unsettled.insert(input);
        }
        if screening.grade.fault().is_some_and(Verdict::is_about_cost) {
            self.wait_for_earlier_cases(position);
            executor.cancel().check()?;
        }
        let (holds_a_suspect, slow_suspects) = {
            let ledger = self.ledger.lock();
            (ledger.suspect.is_some(), ledger.slow_suspects)
        };
        let is_slow_again = screening.grade.fault() == Some(Verdict::TimeLimit)
            && slow_suspects >= MOST_SLOW_SUSPECTS;
        let trial = if is_slow_again || holds_a_suspect && judge.is_at_most_suspect(&screening) {
            Trial::Inconclusive(screening.seen, Unknown::Suspected)
        } else if is_spot_check(position) {
            judge.spot_check(screening, executor)?
        } else {
            judge.decide(screening, executor)?
        };
        let (seen, unknown) = match trial {
            Trial::Failed(failure) => return Err(Halt::Failed(Box::new(failure))),
            Trial::Suspected(suspect) => {
                // A run that is only charged for its input and output takes no time to confirm.
                let took_long = suspect.verdict() == Verdict::TimeLimit
                    && suspect.seen().run.cpu > judge.time_limit();
                self.ledger.lock().slow_suspects += u32::from(took_long);
                let entry = Entry::of(suspect.seen(), Some(Unknown::Suspected));
                return Ok(Some(Finished { input, entry, seen: None, suspect: Some(suspect) }));
            }
            Trial::Inconclusive(_, Unknown::WarmRunMisled) => return Err(Halt::WarmRunMisled),
            Trial::Inconclusive(seen, reason) => (seen, Some(reason)),
            Trial::Passed(seen) => (seen, None),
        };
        let mut entry = Entry::of(&seen, unknown);
        entry.charge = judge.charge(&seen);
        let is_sound = !matches!(unknown, Some(Unknown::Suspected | Unknown::DoubtfulInput));
        Ok(Some(Finished { input, entry, seen: is_sound.then_some(seen), suspect: None }))
    }

    /// To confirm a failure for time or memory holds up every job for seconds. That is wasted if an
    /// earlier case fails too.
    fn wait_for_earlier_cases(&self, position: u64) {
        self.case_ended.wait_while(&mut self.ledger.lock(), |ledger| {
            ledger.running.range(..position).next().is_some()
        });
    }

    /// Charges the budget for one index, which took one job so much `time`.
    fn charge(&self, spent: &mut Spent, time: Duration, entry: Option<&Entry>) {
        let cpu = entry.map_or(Duration::ZERO, |entry| entry.cpu);
        let time = time.max(cpu) / self.search.options.jobs.get() as u32;
        spent.stage.running += cpu;
        spent.stage.time += time;
        if entry.is_some_and(|entry| entry.unknown == Some(Unknown::ReferenceTooSlow)) {
            spent.stage.waited += time.saturating_sub(cpu);
        }
    }
}

impl Ledger {
    fn finish(&mut self, position: u64, finished: Option<Finished>, counts_repeats: bool) {
        self.spent.cases -= u64::from(finished.is_none());
        self.finished.insert(position, finished);
        while let Some(finished) = self.finished.remove(&self.counted) {
            // Two jobs may have run one input at the same time, and then only the first counts.
            let finished = finished.map(|it| (self.first_met[&it.input] < self.counted, it));
            match finished.filter(|&(is_repeat, _)| counts_repeats || !is_repeat) {
                Some((is_repeat, Finished { entry, seen, suspect, .. })) => {
                    self.tally.count(entry, is_repeat);
                    seen.iter().filter(|_| !is_repeat).for_each(|seen| self.corpus.observe(seen));
                    self.suspect = self.suspect.take().or(suspect);
                    self.barren_run = 0;
                }
                None => {
                    self.tally.fruitless += 1;
                    self.barren_run += 1;
                }
            }
            self.counted += 1;
        }
    }

    /// The cases after `position` no longer matter.
    fn halt(&mut self, position: u64, halt: Halt) {
        self.running.range(position..).for_each(|(_, cancel)| cancel.request());
        self.halts.insert(position, halt);
    }
}

/// Whether a case that passed in a reused process is run in a fresh one too: the 1st, 4th, 16th…
fn is_spot_check(position: u64) -> bool {
    (position + 1).is_power_of_two() && (position + 1).ilog2().is_multiple_of(2)
}
