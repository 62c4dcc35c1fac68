//! Runs a C or C++ solution with sanitizers, beside the search, on inputs that it has passed.
//!
//! An objection is never a verdict. It leads to more inputs like the one that drew it, which go
//! through the gate as any case does. If the solution passes those too, the objection is a note.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use banrye_base::{
    cancel::Cancel,
    error::{Error, Result},
    messages::msg,
    note::{Note, NoteKind},
    text,
    text::MEGABYTE,
    verdict::{Limits, StatedLimits},
};
use banrye_format::{Attempt, mix};
use banrye_run::program::{Call, Compilation, Executable, Executor, Mode, Objection};
use parking_lot::Mutex;
use tracing::debug;

use super::{
    Budget, Search,
    sweep::{Halt, Sweep},
};
use crate::{
    cases::{CaseSource, Generators, IsRepeat, Priority},
    judge::{Case, Observation, Origin, Shape, fingerprint, unless_broken},
};

/// Most failures come before this position, and then nothing is built.
const STARTING_CASE: u64 = 48;
/// The first cases are all run, and then every eighth, up to this position.
const FIRST_CASES: u64 = 12;
const LAST_SMALL_CASE: u64 = 128;
/// How many extreme inputs are run, and how long and slow they may be. Instrumented code is some
/// ten times slower.
const MOST_EXTREMES: usize = 24;
const LONGEST_BYTES: usize = 4_000_000;
const SLOWEST_RUN: Duration = Duration::from_millis(100);
/// The time for one run with sanitizers, and for all of them.
const LONGEST_RUN: Duration = Duration::from_secs(1);
const ALLOWANCE: Duration = Duration::from_millis(1500);
/// The most smaller inputs that are tried after an objection, and the time for them.
const MOST_SMALLER: u32 = 60;
const SHRINKING_ALLOWANCE: Duration = Duration::from_secs(1);
/// How many inputs of the same size with other values are tried.
const RELATIVES: u64 = 24;

/// Does nothing for a solution that has no sanitizers, or under a brief budget.
pub struct Sanitizers(Option<Active>);

struct Active {
    build: Build,
    cancel: Cancel,
    state: Mutex<State>,
}

struct State {
    /// Passed cases wait here for the thread, which takes the receiver when it starts.
    sender: Option<Sender<Case>>,
    receiver: Option<Receiver<Case>>,
    thread: Option<JoinHandle<Option<(Case, Objection)>>>,
    extremes: usize,
}

#[derive(Clone)]
struct Build {
    program: Arc<Executable>,
    stated: StatedLimits,
    /// Whether a made-up input keeps every promise of the statement.
    has_written_rules: bool,
}

impl Sanitizers {
    pub fn new(Search { judge, options, .. }: &Search, executor: &dyn Executor) -> Self {
        let is_wanted = !matches!(options.budget, Budget::Brief);
        Self(judge.solution.sanitized().filter(|_| is_wanted).map(|program| {
            let (sender, receiver) = mpsc::channel();
            let (sender, receiver) = (Some(sender), Some(receiver));
            Active {
                build: Build {
                    program: Arc::new(program),
                    stated: judge.rules.spec.limits,
                    has_written_rules: judge.rules.validator.is_written(),
                },
                cancel: executor.cancel().child(),
                state: Mutex::new(State { sender, receiver, thread: None, extremes: 0 }),
            }
        }))
    }

    /// Keeps the case at `position`, on which the solution was right, if it is worth a run.
    pub fn offer(
        &self,
        position: u64,
        Observation { case, run, .. }: &Observation,
        executor: &dyn Executor,
    ) {
        let Some(Active { state, .. }) = &self.0 else { return };
        if position >= STARTING_CASE {
            self.start(executor);
        }
        if case.input.len() > LONGEST_BYTES || run.cpu > SLOWEST_RUN {
            return;
        }
        let mut state = state.lock();
        let is_extreme = state.extremes < MOST_EXTREMES
            && (case.is_large || matches!(case.shape, Some(Shape::Worst { halvings: 0, .. })));
        state.extremes += usize::from(is_extreme);
        let is_sampled =
            position < FIRST_CASES || position < LAST_SMALL_CASE && position.is_multiple_of(8);
        if let Some(sender) = state.sender.as_ref().filter(|_| is_extreme || is_sampled) {
            // Nothing listens any more once there is an objection.
            let _ = sender.send(case.clone());
        }
    }

    /// Begins the build and the runs in the background, unless they have begun.
    fn start(&self, executor: &dyn Executor) {
        let Some(Active { build, cancel, state }) = &self.0 else { return };
        let mut state = state.lock();
        let Some(cases) = state.receiver.take() else { return };
        let (build, mut executor) = (build.clone(), executor.fork(cancel.clone()));
        state.thread = Some(thread::spawn(move || {
            build.first_objection(cases, &mut *executor).unwrap_or_else(|error| {
                debug!(%error, "went without sanitizers");
                None
            })
        }));
    }

    /// Waits for the runs, and follows up an objection. The result is the note about it.
    pub fn finish(
        &self,
        search: &Search,
        sweep: &mut Sweep,
        executors: &mut [Box<dyn Executor>],
    ) -> Result<Option<Note>, Halt> {
        let Some(active) = &self.0 else { return Ok(None) };
        self.start(&*executors[0]);
        let (found, executor) = (active.join(), &mut *executors[0]);
        executor.cancel().check()?;
        let Some((mut case, objection)) = found else { return Ok(None) };
        // A long input may have been taken on trust.
        if !case.is_validated && !search.judge.rules.validator.accepts(&case.input, executor)? {
            return Ok(None);
        }
        case.is_validated = true;
        let smaller = active.build.shrink(search, &case, &objection, executor)?;
        let input = &smaller.last().unwrap_or(&case).input;
        let message = msg!(
            "note-undefined-behaviour",
            cause = objection.fault.cause,
            input = text::glimpse(input)
        );
        let note = Note::new(NoteKind::UndefinedBehaviour, message).on_input(input);
        let (generators, seed) = (search.generators, search.options.seed);
        sweep.run(&Leads { generators, case, smaller, seed }, executors)?;
        Ok(Some(Note { line: objection.fault.line, ..note }))
    }
}

impl Active {
    fn join(&self) -> Option<(Case, Objection)> {
        let mut state = self.state.lock();
        state.sender = None;
        state.thread.take()?.join().expect("running a program does not panic")
    }
}

/// A search that has found a failure does not wait for the build.
impl Drop for Active {
    fn drop(&mut self) {
        self.cancel.request();
        self.join();
    }
}

impl Build {
    fn first_objection(
        &self,
        cases: Receiver<Case>,
        executor: &mut dyn Executor,
    ) -> Result<Option<(Case, Objection)>> {
        if let Compilation::Failed(words) = executor.build(&self.program)? {
            debug!(words, "the toolchain cannot build with sanitizers");
            return Ok(None);
        }
        let mut spent = Duration::ZERO;
        for case in cases {
            if let Some(objection) = self.examine(&case, &mut spent, executor)? {
                debug!(?objection, origin = ?case.origin, "a sanitizer objects");
                return Ok(Some((case, objection)));
            }
            if spent >= ALLOWANCE {
                break;
            }
        }
        Ok(None)
    }

    /// Runs `case`, and adds the run's time to `spent`.
    fn examine(
        &self,
        case: &Case,
        spent: &mut Duration,
        executor: &mut dyn Executor,
    ) -> Result<Option<Objection>> {
        let memory = self.program.limits(self.stated).memory * 3 + 256 * MEGABYTE;
        let limits = Limits::new(LONGEST_RUN, memory);
        let call = Call::new(&case.input, self.stated, limits, Mode::Fresh);
        let run = executor.run(&self.program, &call)?.run;
        *spent += run.cpu;
        // Statements promise that a result fits its type, and validators seldom check that.
        let may_break_a_promise = case.origin.is_made_up() && !self.has_written_rules;
        let objection = self.program.objection(&run);
        Ok(objection.filter(|objection| !(objection.is_overflow && may_break_a_promise)))
    }

    /// Ever smaller valid inputs that draw the same `objection` as `case`.
    fn shrink(
        &self,
        Search { generators, options, .. }: &Search,
        case: &Case,
        objection: &Objection,
        executor: &mut dyn Executor,
    ) -> Result<Vec<Case>> {
        let (mut smaller, mut tries, mut spent) = (Vec::new(), 0, Duration::ZERO);
        let mut attempt = |input: &str, executor: &mut dyn Executor| {
            tries += 1;
            if tries > MOST_SMALLER || spent >= SHRINKING_ALLOWANCE {
                return Ok(Attempt::Stop);
            }
            let Some(case) = generators.admit(Case::new(input.into(), Origin::Shrunk), executor)?
            else {
                return Ok(Attempt::Invalid);
            };
            if self.examine(&case, &mut spent, executor)?.as_ref() != Some(objection) {
                return Ok(Attempt::Passes);
            }
            smaller.push(case);
            Ok::<_, Error>(Attempt::Fails)
        };
        if generators.rules.validator.exists() {
            unless_broken(generators.shrink(
                case,
                options.seed,
                executor,
                &mut |input, executor| attempt(input, executor).unwrap_or(Attempt::Stop),
            ))?;
        }
        Ok(smaller)
    }
}

/// The inputs on which undefined behaviour is the likeliest to show: the smaller ones that draw the
/// same objection, and then others like the first.
struct Leads<'a> {
    generators: &'a Generators<'a>,
    case: Case,
    smaller: Vec<Case>,
    seed: u64,
}

impl CaseSource for Leads<'_> {
    fn name(&self) -> &'static str {
        "inputs like the one that a sanitizer objects to"
    }

    fn len(&self) -> Option<u64> {
        let affordable = (LONGEST_BYTES / self.case.input.len().max(1)) as u64;
        Some(self.smaller.len() as u64 + RELATIVES.min(affordable + 1))
    }

    fn priority(&self, _: u64) -> Priority {
        Priority::Essential
    }

    fn case(
        &self,
        index: u64,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let case = match self.smaller.get(index as usize) {
            Some(case) => Some(case.clone()),
            None => self.generators.relative(&self.case, mix(!self.seed, index), executor)?,
        };
        let Some(case) = case.filter(|case| !is_repeat(fingerprint(&case.input))) else {
            return Ok(None);
        };
        Ok(unless_broken(self.generators.admit(case, executor))?.flatten())
    }
}
