//! The program that a solution to an interactive problem talks to.

use std::{collections::HashMap, ffi::OsString, fmt, fs, path::PathBuf, time::Duration};

use banrye_base::{
    text,
    verdict::{Limits, StatedLimits},
};
use serde::Serialize;

use super::{Call, Executable, Mode, cache};
use crate::run::Terms;

const LIMITS: StatedLimits = StatedLimits::new(20, 2048);
/// Both sides may be silent for so long, and for so long on a run that settles a verdict.
const SILENCE: Duration = Duration::from_millis(120);
const LONG_SILENCE: Duration = Duration::from_millis(800);

/// How a problem's validators, checkers and interactors are called, and how they answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Convention {
    /// The files are the input, the output and the answer. The status is 0 for right, and 1 or 2 for wrong.
    #[default]
    Testlib,
    /// The files are the input, the answer and a folder for messages. The status is 42 or 43.
    Icpc,
}

impl Convention {
    /// In the ICPC's convention, the file in which a program gives its reason.
    pub const MESSAGE: &str = "feedback/judgemessage.txt";

    pub fn acceptance(self) -> i32 {
        if self == Self::Icpc { 42 } else { 0 }
    }

    /// What testlib would end with in place of `status`.
    pub fn as_testlibs(self, status: i32) -> i32 {
        match (self, status) {
            (Self::Testlib, _) => status,
            (Self::Icpc, 42) => 0,
            (Self::Icpc, 43) => 1,
            (Self::Icpc, 0..=3) => 99,
            (Self::Icpc, _) => status,
        }
    }
}

pub struct Interactor {
    pub program: Executable,
    pub convention: Convention,
    pub arguments: Vec<OsString>,
    /// The answer files of the problem's own tests, by [`Self::key`].
    pub answers: HashMap<String, PathBuf>,
    /// Whether what it writes to its own file goes to a checker, as the solution's output.
    pub has_a_checker: bool,
}

impl Interactor {
    pub fn key(input: &str) -> String {
        cache::digest(input.trim_end().as_bytes())
    }

    pub(super) fn answer_to(&self, input: &str) -> Vec<u8> {
        let path =
            (!self.answers.is_empty()).then(|| self.answers.get(&Self::key(input))).flatten();
        path.filter(|it| it.metadata().is_ok_and(|it| it.len() <= text::INPUT_LIMIT))
            .and_then(|it| fs::read(it).ok())
            .unwrap_or_default()
    }

    /// The files that it is given. It writes to the last.
    pub(super) fn files<'a>(
        &self,
        input: &'a str,
        answer: &'a [u8],
    ) -> Vec<(&'static str, &'a [u8])> {
        match self.convention {
            Convention::Testlib => vec![("input", input.as_bytes()), ("output", b"")],
            Convention::Icpc => {
                vec![("input", input.as_bytes()), ("answer", answer), (Convention::MESSAGE, b"")]
            }
        }
    }

    pub(super) fn call<'a>(&'a self, files: &'a [(&str, &[u8])]) -> Call<'a> {
        let limits = Limits::new(LIMITS.time, self.program.limits(LIMITS).memory);
        Call {
            files,
            last_arguments: &self.arguments,
            ..Call::new("", LIMITS, limits, Mode::Fresh)
        }
    }

    pub(super) fn terms(&self, mode: Mode) -> Terms {
        let silence = if mode == Mode::Alone { LONG_SILENCE } else { SILENCE };
        Terms { acceptance: self.convention.acceptance(), silence }
    }
}

impl fmt::Debug for Interactor {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Interactor").field(&self.program.path()).finish()
    }
}
