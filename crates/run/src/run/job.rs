//! What a supervisor is told, and what it answers.

use std::{ffi::OsString, time::Duration};

use banrye_base::verdict::{Ending, Limits};
use serde::{Deserialize, Serialize};

use super::{Access, Launch};

/// Bytes that a confined program may keep in its working folder.
pub const FOLDER_LIMIT: u64 = 512 * banrye_base::text::MEGABYTE;

/// What a supervisor runs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trust {
    /// A solution or a problem's program: a clean environment, a large stack, and a working folder
    /// that is emptied after each run.
    Program,
    /// A compiler, which works in this folder and has a clean environment too.
    Compiler(OsString),
    /// A toolchain that is asked about itself in this folder. It never sees a source, and a version
    /// manager needs the user's own environment, so it is not confined.
    Probe(OsString),
}

impl Trust {
    /// How many processes a run may have at once.
    pub fn processes(&self) -> usize {
        match self {
            Self::Program => 64,
            Self::Compiler(_) | Self::Probe(_) => 512,
        }
    }
}

/// A limit that banrye has inherited and cannot lift, and that its programs inherit in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Cap {
    /// The option of `ulimit` that sets it.
    pub option: char,
    /// In bytes or in seconds.
    pub value: u64,
}

/// One process to start.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(OsString, OsString)>,
    pub access: Option<Access>,
    pub limits: Limits,
    /// Whether its output is a pipe to another program. That one sees the output end only if the
    /// supervisor keeps no copy of the pipe.
    pub has_a_listener: bool,
}

impl Job {
    pub fn new(launch: &Launch, limits: Limits) -> Self {
        Self {
            program: launch.program.clone().into(),
            arguments: launch.arguments.clone(),
            environment: launch.environment.clone(),
            access: launch.access.clone(),
            limits,
            has_a_listener: false,
        }
    }
}

/// What became of a job. Once it has ended, none of its processes is left.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Outcome {
    /// This is said only to one who asks.
    Running {
        cpu: Duration,
    },
    Ended(Usage),
    /// The system refused to start it, with this error number.
    NotStarted(Option<i32>),
}

/// The facts of a run, but for what it printed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Usage {
    pub ending: Ending,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: u64,
    pub writes: u64,
}

/// What came of waiting for a warm server.
#[derive(Debug)]
pub enum Heard {
    Line(String),
    /// Its supervisor has an outcome: the server died, or passed a limit.
    Ended,
    Nothing,
}
