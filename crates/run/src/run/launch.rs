//! What to run, and on what.

use std::{ffi::OsString, path::PathBuf};

use banrye_base::{interrupt, verdict::Limits};

use super::{Access, Warm};

/// How to start a program. No shell is involved. Paths must be absolute, since the program works
/// in a folder of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// Added to a clean base, or for a [`probe`](super::probe) to the user's own environment.
    pub environment: Vec<(OsString, OsString)>,
    /// What it is confined to, or `None` if it may use whatever files the user may.
    pub access: Option<Access>,
    /// How to run the same program without starting its runtime anew, if there is a way.
    pub warm: Option<Warm>,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), ..Self::default() }
    }

    /// The same launch with more arguments at its end. Those that follow the script or the main
    /// class may differ from case to case without costing a warm runner its warmth.
    pub fn with_arguments(&self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        let mut launch = self.clone();
        launch.arguments.extend(arguments.into_iter().map(Into::into));
        launch
    }
}

/// One run to make.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub launch: &'a Launch,
    pub input: &'a [u8],
    pub limits: Limits,
    /// Polled while the program runs: `true` ends it, with [`Interrupted`](banrye_base::error::Error).
    pub abandon: &'a dyn Fn() -> bool,
}

impl<'a> Request<'a> {
    /// A request that only Ctrl-C abandons.
    pub fn new(launch: &'a Launch, input: &'a [u8], limits: Limits) -> Self {
        Self { launch, input, limits, abandon: &|| false }
    }

    pub(super) fn is_unwanted(&self) -> bool {
        interrupt::requested() || (self.abandon)()
    }
}
