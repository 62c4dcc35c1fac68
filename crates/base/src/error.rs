//! Why a command could not do its job.

use std::{io, path::Path};

use crate::messages::{Diagnostic, msg};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A failure of the call or of the tools, never of the solution under test.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// A wrong call, an unreadable input or a faulty format.
    #[error("{0}")]
    BadInput(Diagnostic),
    /// A toolchain is missing, one of the problem's programs is broken, or the machine let us down.
    #[error("{0}")]
    CannotJudge(Diagnostic),
    /// The user pressed Ctrl-C, or the caller no longer wants the result.
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    /// What it says, unless it is an interruption.
    pub fn diagnostic(&self) -> Option<&Diagnostic> {
        match self {
            Self::BadInput(diagnostic) | Self::CannotJudge(diagnostic) => Some(diagnostic),
            Self::Interrupted => None,
        }
    }

    pub fn bad_input(diagnostic: impl Into<Diagnostic>) -> Self {
        Self::BadInput(diagnostic.into())
    }

    pub fn cannot_judge(diagnostic: impl Into<Diagnostic>) -> Self {
        Self::CannotJudge(diagnostic.into())
    }

    pub fn reading(path: &Path, cause: &io::Error) -> Self {
        Self::bad_input(msg!("cannot-read", path = path, cause = cause))
    }

    pub fn writing(path: &Path, cause: &io::Error) -> Self {
        Self::cannot_judge(msg!("cannot-write", path = path, cause = cause))
    }
}
