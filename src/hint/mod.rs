//! From a counterexample to the line: small cases that pass and fail, and small edits that tell them apart.

mod cases;
mod nearest;
mod pattern;
mod race;
mod ranking;
mod repair;

use std::time::{Duration, Instant};

use banrye_base::{
    error::{Error, Result},
    messages::{Message, msg},
    note::Note,
    verdict::Verdict,
};
use banrye_run::program::{Call, Change, Editable, Executor, Mode, Source, Step};
pub use nearest::differences;
pub use pattern::Pattern;
pub use ranking::Suspect;

use self::{cases::Tests, race::Attempt, ranking::Accusation, repair::Workshop};
use crate::{
    judge::Case,
    search::{Budget, Counterexample, Event, Search},
};

/// How long edits are tried, and how long where each build takes a compiler.
const TRYING: Duration = Duration::from_secs(3);
const TRYING_WITH_A_COMPILER: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct Hint {
    /// The solution's text, of which lines are shown.
    pub source: String,
    pub nearest_pass: Option<Case>,
    pub pattern: Option<Pattern>,
    /// Every line with some evidence against it, the most suspect first.
    pub suspects: Vec<Suspect>,
    pub repair: Option<Repair>,
    /// Why no edit was tried, if none was.
    pub obstacle: Option<Message>,
    pub failing_cases: usize,
    pub passing_cases: usize,
    pub edits: usize,
    /// The run on the counterexample, and whether it went on after these.
    pub steps: (Vec<Step>, bool),
}

/// A change to one line, with which the solution has passed a check.
pub struct Repair {
    pub line: usize,
    pub before: String,
    /// Empty if the line is deleted, and two lines if one is put in before it.
    pub after: String,
    pub change: Change,
    /// On how many inputs the edited solution was compared.
    pub cases: u64,
}

/// What came of a full check of an edited solution.
pub enum Verification {
    Passed { cases: u64 },
    Failed(Option<Box<Case>>),
}

pub struct Investigation<'a> {
    pub search: &'a Search<'a>,
    pub found: &'a Counterexample,
    /// What the check noticed in the source.
    pub notes: &'a [Note],
    /// The solution as its author wrote it.
    pub original: &'a Source,
    pub verify: &'a dyn Fn(&Source) -> Result<Verification>,
    pub wants_steps: bool,
}

impl Investigation<'_> {
    /// The hint, and whether it was interrupted, so that it holds only what was known by then.
    pub fn run(&self, executor: Box<dyn Executor>) -> Result<(Hint, bool)> {
        let mut executors = self.search.executors(executor);
        let mut hint = Hint { source: self.original.text.clone(), ..Hint::default() };
        let (mut tests, mut attempts) = (Tests::default(), Vec::new());
        let editable = Editable::of(&self.search.judge.solution.source);
        let ending =
            self.gather(editable.as_ref(), &mut hint, &mut tests, &mut attempts, &mut executors);
        let spectrum = editable.as_ref().map(|it| tests.spectrum(it)).unwrap_or_default();
        let repaired = hint.repair.as_ref().map(|repair| repair.line);
        hint.suspects = ranking::rank(
            &spectrum,
            &attempts,
            &self.accusations(editable.as_ref(), &tests),
            repaired,
        );
        hint.edits = attempts.len();
        match ending {
            Ok(()) => Ok((hint, false)),
            Err(Error::Interrupted) => Ok((hint, true)),
            Err(error) => Err(error),
        }
    }

    fn gather(
        &self,
        editable: Option<&Editable>,
        hint: &mut Hint,
        tests: &mut Tests,
        attempts: &mut Vec<Attempt>,
        executors: &mut [Box<dyn Executor>],
    ) -> Result<()> {
        let Search { judge, events, options, .. } = self.search;
        let language = &judge.solution.source.language;
        if self.found.verdict.is_about_cost() && !cases::is_small(&self.found.input) {
            hint.obstacle = Some(msg!("hint-too-slow"));
            return Ok(());
        }
        events(Event::Comparing);
        let counterexample = cases::of_counterexample(self.found);
        let (drawn, neighbours) = cases::around(self.search, &counterexample, executors)?;
        hint.pattern = pattern::find(&judge.rules.spec, &counterexample, &drawn);
        *tests = Tests::new(counterexample, neighbours, drawn);
        hint.nearest_pass = tests.nearest_pass().cloned();
        (hint.failing_cases, hint.passing_cases) = (tests.failing.len(), tests.passing.len());
        if judge.rules.spec.interactor.is_some() {
            hint.obstacle = Some(msg!("hint-interactive"));
            return Ok(());
        }
        if self.wants_steps && self.found.verdict != Verdict::MemoryLimit {
            let (stated, limits) = (judge.rules.spec.limits, self.found.limits);
            let call = Call::new(&self.found.input, stated, limits, Mode::Fresh);
            hint.steps = judge.solution.steps(&call, &mut *executors[0])?;
        }
        let Some(editable) = editable else {
            hint.obstacle = Some(msg!("hint-cannot-edit", language = language.name()));
            return Ok(());
        };
        let time = match options.budget {
            Budget::Given { time: Some(time), .. } => time,
            _ if language.is_typed() => TRYING_WITH_A_COMPILER,
            _ => TRYING,
        };
        let mut workshop = Workshop {
            investigation: self,
            tests,
            attempts,
            executors,
            time,
            start: Instant::now(),
        };
        hint.repair = workshop.look_for_a_repair(editable)?;
        Ok(())
    }

    /// The lines that the check itself has named, and those that are involved in what it saw.
    fn accusations(&self, program: Option<&Editable>, tests: &Tests) -> Vec<Accusation> {
        let Counterexample { crash, cures, cost, .. } = self.found;
        let crash = crash
            .iter()
            .filter_map(|it| Some((it.line?, msg!("hint-reason-crash", cause = it.cause.clone()))));
        let cures = cures.iter().filter_map(|it| Some((it.line?, it.message.clone())));
        let hot = cost.iter().filter_map(|it| it.hot_line.as_ref());
        let hot = hot.map(|it| (it.line, msg!("hint-reason-hot", percent = it.percent)));
        let notes = self.notes.iter().filter(|note| note.kind.can_cause_a_failure());
        let notes = notes.filter_map(|note| Some((note.line?, note.message.clone())));
        let direct = cures.chain(crash).chain(hot).chain(notes);
        let mut all: Vec<_> =
            direct.map(|(line, reason)| Accusation { line, reason, is_direct: true }).collect();
        let Some(program) = program else { return all };
        let collections = self
            .found
            .crash
            .iter()
            .filter_map(|it| it.line)
            .flat_map(|line| program.collections_on(line));
        let collections =
            collections.map(|(name, line)| (line, msg!("hint-reason-collection", name = name)));
        let always_fails = tests.passing.is_empty()
            && tests.failing.len() > 1
            && self.found.verdict.is_about_output();
        let outputs = program
            .lines_of_output()
            .filter(|_| always_fails)
            .map(|line| (line, msg!("hint-reason-output")));
        all.extend(collections.chain(outputs).map(|(line, reason)| Accusation {
            line,
            reason,
            is_direct: false,
        }));
        all
    }
}
