//! Names the usual mistake that a solution makes, if every output says so. A wrong guess is worse
//! than none.

use banrye_base::{
    error::Result,
    messages::Message,
    verdict::{Verdict, compare},
};
use banrye_builtin::{Mistake, Problem};
use banrye_run::program::{Executor, Mode};
use parking_lot::Mutex;

use super::evaluator::{Evaluation, Evaluator};
use crate::judge::{Case, Observation, Origin};

/// The mistakes that agree with every output seen so far.
pub struct Mistakes(Mutex<Vec<&'static Mistake>>);

impl Mistakes {
    pub fn new(problem: Option<&'static Problem>) -> Self {
        Self(Mutex::new(problem.into_iter().flat_map(Problem::mistakes).collect()))
    }

    pub fn observe(&self, Observation { case, run, .. }: &Observation) {
        self.0.lock().retain(|mistake| {
            run.succeeded()
                && compare(&run.stdout, mistake.output(&case.input).as_bytes(), None) == Verdict::Ok
        });
    }

    /// Holds the mistakes against the cases that tell them apart, and names the one that is left.
    pub fn name(evaluator: &Evaluator, executor: &mut dyn Executor) -> Result<Option<Message>> {
        let (Self(left), judge) = (&evaluator.mistakes, evaluator.judge);
        let Some(problem) = judge.rules.spec.explainer() else { return Ok(None) };
        for input in problem.telling_cases() {
            if left.lock().is_empty() {
                break;
            }
            let (draft, run) = (Case::new(input, Origin::Format), (judge.time_limit(), Mode::Warm));
            if let Evaluation::Invalid = evaluator.evaluate(draft, 1, run, executor)? {
                return Ok(None);
            }
        }
        Ok(match left.lock()[..] {
            [mistake] => Some(mistake.description()),
            _ => None,
        })
    }
}
