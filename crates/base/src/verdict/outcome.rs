//! How a check ended, which says how much is known as well as what was seen.

use serde::{Deserialize, Serialize};

/// The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The solution is wrong, and nothing that the verdict rests on was guessed.
    Failed,
    /// It may be wrong on some input, but one thing could not be established.
    Suspect,
    /// Nothing was found, but little was tried.
    Weak,
    /// Nothing was found, on inputs that reach the problem's bounds.
    Passed,
}

impl Outcome {
    pub fn mark(self) -> &'static str {
        match self {
            Self::Failed => "✗",
            Self::Suspect => "?",
            Self::Weak => "!",
            Self::Passed => "✓",
        }
    }

    /// Its name in JSON and in a page's styles.
    pub fn code(self) -> &'static str {
        match self {
            Self::Failed => "failed",
            Self::Suspect => "suspect",
            Self::Weak => "weak",
            Self::Passed => "passed",
        }
    }
}
