//! The one way in which a search runs its solution on an input.

use std::{collections::HashSet, time::Duration};

use banrye_base::error::Result;
use banrye_run::program::{Executor, Mode};
use parking_lot::Mutex;

use super::mistakes::Mistakes;
use crate::judge::{Case, Fingerprint, Grade, Judge, Screening, fingerprint, unless_broken};

pub struct Evaluator<'a> {
    pub judge: &'a Judge<'a>,
    /// The usual mistakes that every output so far agrees with.
    pub mistakes: Mistakes,
    /// The inputs on which the solution has been right.
    passed: Mutex<HashSet<Fingerprint>>,
}

/// What came of an input that has not been admitted yet.
pub enum Evaluation {
    Invalid,
    /// The solution was right on it earlier in this search, and did not run again.
    PassedBefore,
    Screened(Box<Screening>),
}

impl<'a> Evaluator<'a> {
    pub fn new(judge: &'a Judge<'a>) -> Self {
        Self {
            judge,
            mistakes: Mistakes::new(judge.rules.spec.explainer()),
            passed: Mutex::default(),
        }
    }

    /// Runs the solution on a case that has been admitted, for the usual time of a first look.
    pub fn screen(&self, case: Case, executor: &mut dyn Executor) -> Result<Screening> {
        self.judge.screen(case, executor).inspect(|screening| self.remember(screening))
    }

    /// Admits `draft` with so many `votes`, and runs the solution on it for at most this `time`. An
    /// input that needs an answer and gets none counts as invalid.
    pub fn evaluate(
        &self,
        draft: Case,
        votes: usize,
        (time, mode): (Duration, Mode),
        executor: &mut dyn Executor,
    ) -> Result<Evaluation> {
        if self.passed.lock().contains(&fingerprint(&draft.input)) {
            return Ok(Evaluation::PassedBefore);
        }
        let case = unless_broken(self.judge.rules.admit(draft, votes, executor))?.flatten();
        let Some(case) = case.filter(|case| votes == 0 || case.answer().is_some()) else {
            return Ok(Evaluation::Invalid);
        };
        let mode = if case.is_large { Mode::Fresh } else { mode };
        let screening = self.judge.screen_within(case, time, mode, executor)?;
        self.remember(&screening);
        Ok(Evaluation::Screened(Box::new(screening)))
    }

    fn remember(&self, Screening { seen, grade }: &Screening) {
        if *grade == Grade::Right {
            self.passed.lock().insert(fingerprint(&seen.case.input));
        }
        if seen.case.answer().is_some() {
            self.mistakes.observe(seen);
        }
    }
}
