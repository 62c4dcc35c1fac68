//! What a search found, as data.

use std::path::PathBuf;

use banrye_base::{
    error::Result,
    messages::{Message, msg},
    note::{Note, NoteKind},
    verdict::{Difference, Limits, Outcome, Run, Verdict, first_difference},
};
use banrye_format::function::Invocation;
use banrye_run::program::{Call, Crash, Cure, Executor, Mode};
use serde::{Deserialize, Serialize};

use super::Cost;
use crate::{
    judge::{Answer, Assurance, Case, Doubt, Expected, Failure, Judge, Observation, Origin},
    problem::function,
};

#[derive(Serialize, Deserialize)]
pub enum Finding {
    Nothing,
    /// The compiler's words.
    CompileError(String),
    Counterexample(Box<Counterexample>),
}

impl Finding {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Nothing => Verdict::Ok,
            Self::CompileError(_) => Verdict::CompileError,
            Self::Counterexample(found) => found.verdict,
        }
    }

    /// Takes from `notes` the compiler's warning that a function may end without its value, and makes
    /// it the cause of a hang or of a crash that has no other.
    pub fn settle_missing_return(&mut self, notes: &mut Vec<Note>) {
        let warnings: Vec<_> =
            notes.extract_if(.., |note| note.kind == NoteKind::MissingReturn).collect();
        if let (Self::Counterexample(found), Some(warning)) = (self, warnings.first()) {
            found.blame_a_missing_return(warning);
        }
    }
}

/// An input on which the solution failed, and which has passed the gate.
#[derive(Serialize, Deserialize)]
pub struct Counterexample {
    pub verdict: Verdict,
    /// What could not be established, if the solution is only suspected.
    pub doubt: Option<Doubt>,
    pub assurance: Assurance,
    /// What banrye did not understand of the statement that it read.
    pub unread: Option<Message>,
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
    pub fn outcome(&self) -> Outcome {
        if self.doubt.is_some() { Outcome::Suspect } else { Outcome::Failed }
    }

    /// Its input as a case, with the answer if one is known.
    pub fn case(&self) -> Case {
        let case = Case::new(self.input.clone(), self.origin.clone());
        match self.expected.clone() {
            Some(answer) => Case { expected: Expected::Known(Answer::given(answer)), ..case },
            None => case,
        }
    }

    /// Whether a later check could hold a solution against it.
    pub fn is_worth_keeping(&self) -> bool {
        self.doubt.is_none() && !self.authority.is_a_wider_build
    }

    /// What is not known, and how to settle it.
    pub fn explanation_of_doubt(&self) -> Option<[Message; 2]> {
        let [what, remedy] = self.doubt?.explanation();
        let unread = self.unread.clone().filter(|_| self.assurance == Assurance::Guessed);
        Some([
            unread.map_or(what.clone(), |it| msg!("two-sentences", first = what, second = it)),
            remedy,
        ])
    }

    /// An optimised function that ends without its value runs on into whatever code follows it.
    pub fn blame_a_missing_return(&mut self, warning: &Note) {
        let is_unexplained = match self.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => {
                self.input.len() < 1000
                    && self.cost.as_ref().is_none_or(|cost| cost.growth.is_none())
            }
            Verdict::RuntimeError => self.crash.as_ref().is_none_or(|crash| crash.line.is_none()),
            _ => false,
        };
        if is_unexplained {
            self.crash = Some(Crash { cause: warning.message.clone(), line: warning.line });
        }
    }

    /// All that can be said of `failure` without trying any other input.
    pub fn unshrunk(failure: &Failure, judge: &Judge, executor: &mut dyn Executor) -> Result<Self> {
        let Judge { rules, solution, .. } = judge;
        let (verdict, Observation { case, run, limits, .. }) =
            (failure.verdict(), failure.seen().clone());
        // The limit of efficiency tests is only a guess, and the one that has been passed is known.
        let is_past_both = rules.spec.has_efficiency_tests && failure.doubt().is_none();
        let limits =
            if is_past_both { Limits { cpu: function::limits().time, ..limits } } else { limits };
        let inspection = executor.inspect(solution, &run)?;
        let crash = (verdict == Verdict::RuntimeError && failure.doubt() != Some(Doubt::Sanitizer))
            .then(|| {
                let call = Call::new(&case.input, rules.spec.limits, limits, Mode::Fresh);
                executor.trace(solution, &run, &call).unwrap_or(inspection.crash)
            });
        let answer = case.answer().filter(|it| !it.is_unneeded && run.dialogue.is_none());
        let has_one_answer = verdict.is_about_output() && !rules.checker.allows_many_answers();
        Ok(Self {
            verdict,
            doubt: failure.doubt(),
            unread: rules.spec.unread(),
            assurance: case.assurance,
            difference: answer.filter(|_| has_one_answer).and_then(|answer| {
                let within = |tolerance| first_difference(&run.stdout, &answer.output, tolerance);
                within(rules.checker.tolerance()).or_else(|| within(None))
            }),
            authority: answer.map_or_else(Authority::default, |answer| Authority {
                is_given: answer.is_given(),
                is_a_wider_build: answer.is_from_a_wider_build && failure.doubt().is_none(),
                is_built_in: rules.spec.has_built_in_reference && answer.supporters.contains(&0),
                is_the_users: rules.references.is_the_users(answer),
                contradicts_the_users: failure.doubt() == Some(Doubt::ReferencesTie)
                    || rules.references.has_the_users(&answer.dissenters),
                confirmations: failure.confirmations(),
                references: answer.supporters.iter().map(|&it| rules.references.name(it)).collect(),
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
            origin: case.lineage.origin,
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
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Authority {
    /// Whether it stands in a file of the problem's or the user's.
    pub is_given: bool,
    /// Whether it is that of the solution with wider integers, which a sanitizer bears out.
    pub is_a_wider_build: bool,
    pub is_built_in: bool,
    /// Whether it comes from the user's own reference.
    pub is_the_users: bool,
    /// Whether the user's own reference may have given another.
    pub contradicts_the_users: bool,
    /// How many independent references gave it in fresh processes.
    pub confirmations: usize,
    /// Their names, which are paths unless they are built in.
    pub references: Vec<Message>,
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
