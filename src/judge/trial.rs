//! What the solution did on one case, and what that means.

use banrye_base::{
    messages::{Diagnostic, Message},
    verdict::{Limits, Run, Verdict},
};

use super::{Case, Failure, Unknown};

/// The facts of one run of the solution.
#[derive(Clone)]
pub struct Observation {
    pub case: Case,
    pub run: Run,
    /// What the judge allows, though the run may have been stopped sooner.
    pub limits: Limits,
    pub was_warm: bool,
}

impl Observation {
    /// Whether the run kept to its time here, and has this `verdict` for what its I/O costs on the judge.
    pub fn is_slow_only_by_its_charge(&self, verdict: Verdict) -> bool {
        verdict == Verdict::TimeLimit && self.run.succeeded() && self.run.cpu <= self.limits.cpu
    }
}

/// What a run looks like at first sight.
#[derive(Clone, Debug, PartialEq)]
pub enum Grade {
    Right,
    Wrong {
        verdict: Verdict,
        /// The checker's words.
        reason: Option<Message>,
    },
    /// The run ended well, and its output cannot be compared.
    Unknown(Unknown),
    /// The checker died on this output, and accepts the answer.
    CheckerDied(Diagnostic),
    /// The checker cannot judge any output on this input.
    CheckerFailed(Diagnostic),
}

impl From<Verdict> for Grade {
    fn from(verdict: Verdict) -> Self {
        if verdict == Verdict::Ok { Self::Right } else { Self::Wrong { verdict, reason: None } }
    }
}

impl Grade {
    /// The verdict against the solution, if there is one.
    pub fn fault(&self) -> Option<Verdict> {
        match self {
            Self::Wrong { verdict, .. } => Some(*verdict),
            _ => None,
        }
    }

    /// Whether the gate has anything to look into.
    pub fn looks_wrong(&self) -> bool {
        matches!(self, Self::Wrong { .. } | Self::CheckerDied(_) | Self::CheckerFailed(_))
    }
}

/// A first look at a case. A wrong grade counts for nothing until the gate confirms it.
pub struct Screening {
    pub seen: Observation,
    pub grade: Grade,
}

/// The last word on a case.
pub enum Trial {
    /// The output was compared with an answer, and is right.
    Passed(Observation),
    Failed(Failure),
    /// The solution may be wrong, but the failure has a doubt.
    Suspected(Failure),
    /// The solution is not to blame, but nothing showed that it is right either.
    Inconclusive(Observation, Unknown),
}
