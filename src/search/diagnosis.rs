//! Names the usual mistake that a solution makes, if every output says so. A wrong guess is worse
//! than none.

use banrye_base::{
    error::Result,
    messages::Message,
    verdict::{Verdict, compare},
};
use banrye_builtin::{Mistake, Problem};
use banrye_run::program::Executor;
use parking_lot::Mutex;

use super::Search;
use crate::judge::Observation;

/// The mistakes that agree with every output seen so far.
pub struct Suspects(Mutex<Vec<&'static Mistake>>);

impl Suspects {
    pub fn new(problem: Option<&'static Problem>) -> Self {
        Self(Mutex::new(problem.into_iter().flat_map(Problem::mistakes).collect()))
    }

    pub fn observe(&self, Observation { case, run, .. }: &Observation) {
        self.0.lock().retain(|mistake| {
            run.succeeded()
                && compare(&run.stdout, mistake.output(&case.input).as_bytes(), None) == Verdict::Ok
        });
    }

    /// Holds the suspects against the cases that tell them apart, and names the one that is left.
    pub fn name(self, search: &Search, executor: &mut dyn Executor) -> Result<Option<Message>> {
        let Some(problem) = search.judge.rules.spec.explainer() else { return Ok(None) };
        for input in problem.telling_cases() {
            if self.0.lock().is_empty() {
                break;
            }
            let Some(case) = search.generators.candidate(&input, executor)? else {
                return Ok(None);
            };
            self.observe(&search.judge.screen(case, executor)?.seen);
        }
        Ok(match self.0.into_inner()[..] {
            [mistake] => Some(mistake.description()),
            _ => None,
        })
    }
}
