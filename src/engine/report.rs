//! The result of a check: plain data, in no language yet.

use std::{path::PathBuf, time::Duration};

use banrye_base::{
    messages::Message,
    note::Note,
    verdict::{Limits, Outcome, Verdict},
};
use banrye_run::program::Source;
use serde::{Deserialize, Serialize};

use crate::{
    problem::{Provenance, Spec},
    search::{Counterexample, Finding, Tally, Weakness},
};

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub solution: PathBuf,
    /// Such as `cpp` and `C++`.
    pub language_id: String,
    pub language_name: String,
    pub problem: Option<String>,
    pub title: Option<Message>,
    /// Where each of the problem's programs came from.
    pub parts: Vec<Provenance>,
    pub finding: Finding,
    /// Why finding nothing means little, if it does.
    pub weakness: Option<Weakness>,
    pub tally: Tally,
    /// What the judge allows a solution in this language.
    pub limits: Limits,
    pub seed: u64,
    pub elapsed: Duration,
    pub notes: Vec<Note>,
    pub interrupted: bool,
}

/// The solution and the problem that a result is about.
pub struct Subject {
    pub solution: PathBuf,
    pub language_id: String,
    pub language_name: String,
    pub problem: Option<String>,
    pub title: Option<Message>,
}

impl Subject {
    pub(super) fn new(solution: &Source, spec: &Spec) -> Self {
        Self {
            solution: solution.path.clone(),
            language_id: solution.language.id().to_owned(),
            language_name: solution.language.name().to_owned(),
            problem: spec.id.clone(),
            title: spec.title.clone(),
        }
    }
}

impl Report {
    pub fn subject(&self) -> Subject {
        Subject {
            solution: self.solution.clone(),
            language_id: self.language_id.clone(),
            language_name: self.language_name.clone(),
            problem: self.problem.clone(),
            title: self.title.clone(),
        }
    }

    /// The compiler's words, if the solution does not compile.
    pub fn compile_error(&self) -> Option<&str> {
        match &self.finding {
            Finding::CompileError(words) => Some(words),
            Finding::Nothing | Finding::Counterexample(_) => None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.finding.verdict()
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        match &self.finding {
            Finding::Counterexample(found) => Some(found),
            Finding::Nothing | Finding::CompileError(_) => None,
        }
    }

    pub fn outcome(&self) -> Outcome {
        match &self.finding {
            Finding::Nothing if self.interrupted || self.weakness.is_some() => Outcome::Weak,
            Finding::Nothing => Outcome::Passed,
            Finding::CompileError(_) => Outcome::Failed,
            Finding::Counterexample(found) => found.outcome(),
        }
    }
}
