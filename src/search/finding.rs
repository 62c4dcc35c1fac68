//! What a search found, as data.

use std::path::PathBuf;

use banrye_base::{
    error::Result,
    messages::Message,
    verdict::{Difference, Limits, Run, Verdict, first_difference},
};
use banrye_format::function::Invocation;
use banrye_run::program::{Call, Crash, Cure, Executor, Mode};
use serde::{Deserialize, Serialize};

use super::Cost;
use crate::judge::{Failure, Judge, Observation, Origin};

#[derive(Serialize, Deserialize)]
pub enum Finding {
    Nothing,
    /// The compiler's words.
    CompileError(String),
    Counterexample(Box<Counterexample>),
}

/// An input on which the solution failed, and which has passed the gate.
#[derive(Serialize, Deserialize)]
pub struct Counterexample {
    pub verdict: Verdict,
    pub input: String,
    /// The input as a call, if the solution is a function.
    pub invocation: Option<Invocation>,
    /// Unknown where the references could not answer.
    pub expected: Option<Vec<u8>>,
    pub authority: Authority,
    pub run: Run,
    pub limits: Limits,
    /// The run's standard error, in terms of the user's own file.
    pub stderr: String,
    /// Where the outputs part, if only one output is right.
    pub difference: Option<Difference>,
    pub checker_says: Option<Message>,
    pub crash: Option<Crash>,
    /// The usual mistake that every output agrees with.
    pub mistake: Option<Message>,
    /// The input's shape in words, if it is long or a worst case that was not shrunk.
    pub shape: Option<Message>,
    /// For a time or memory limit.
    pub cost: Option<Cost>,
    /// The usual cures that the evidence points to.
    pub cures: Vec<Cure>,
    /// The id of the built-in problem that can explain the answer.
    pub explainer: Option<String>,
    /// Where the input came from, and its size, before it was shrunk.
    pub origin: Origin,
    pub original_bytes: usize,
    pub shrinking: Shrinking,
    pub saved: Option<PathBuf>,
}

impl Counterexample {
    /// All that can be said of `failure` without trying any other input.
    pub fn unshrunk(failure: &Failure, judge: &Judge, executor: &mut dyn Executor) -> Result<Self> {
        let Judge { rules, solution, .. } = judge;
        let (verdict, Observation { case, run, limits, .. }) =
            (failure.verdict(), failure.seen().clone());
        let inspection = executor.inspect(solution, &run)?;
        let crash = (verdict == Verdict::RuntimeError).then(|| {
            let call = Call::new(&case.input, rules.spec.limits, limits, Mode::Fresh);
            executor.trace(solution, &run, &call).unwrap_or(inspection.crash)
        });
        let answer = case.answer();
        let has_one_answer = verdict.is_about_output() && !rules.checker.allows_many_answers();
        Ok(Self {
            verdict,
            difference: answer.filter(|_| has_one_answer).and_then(|answer| {
                first_difference(&run.stdout, &answer.output, rules.checker.tolerance())
            }),
            authority: answer.map_or_else(Authority::default, |answer| Authority {
                is_given: answer.is_given(),
                is_built_in: rules.spec.has_built_in_reference && answer.supporters.contains(&0),
                is_the_users: rules.references.is_the_users(answer),
                confirmations: failure.confirmations(),
            }),
            expected: answer.map(|answer| answer.output.clone()),
            explainer: rules.spec.explainer().map(|problem| problem.id().to_owned()),
            stderr: inspection.stderr,
            checker_says: failure.checker_says().cloned(),
            invocation: rules.spec.interface().and_then(|interface| {
                interface.invocation(&case.input, solution.source.language.is_python())
            }),
            original_bytes: case.input.len(),
            input: case.input,
            origin: case.origin,
            run,
            limits,
            crash,
            mistake: None,
            shape: None,
            shrinking: Shrinking::NotTried,
            saved: None,
            cost: None,
            cures: Vec::new(),
        })
    }
}

/// Whose word an expected answer rests on.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Authority {
    /// Whether it stands in a file of the problem's or the user's.
    pub is_given: bool,
    pub is_built_in: bool,
    /// Whether it comes from the user's own reference.
    pub is_the_users: bool,
    /// How many independent references gave it in fresh processes.
    pub confirmations: usize,
}

/// How shrinking ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shrinking {
    LocalMinimum,
    Budget,
    Interrupted,
    /// The failure needs its size, was shrunk by an earlier check, or nothing can judge a new input.
    NotTried,
}
