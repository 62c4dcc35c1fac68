//! What happened in a run, and what was allowed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Allowances, Dialogue};

/// Limits as a problem states them, before a language's allowance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StatedLimits {
    pub time: Duration,
    pub megabytes: u64,
    pub allowances: Allowances,
}

impl StatedLimits {
    pub const fn new(seconds: u64, megabytes: u64) -> Self {
        Self { time: Duration::from_secs(seconds), megabytes, allowances: Allowances::USUAL }
    }

    pub fn allowing(self, allowances: Allowances) -> Self {
        Self { allowances, ..self }
    }

    /// With this time limit. If it is another, the languages' own time limits go with the old one.
    pub fn with_time(self, time: Duration) -> Self {
        let factor = if time == self.time { 1.0 } else { 0.0 };
        Self { time, allowances: self.allowances.scaled(factor, 1.0), ..self }
    }

    /// Like [`with_time`](Self::with_time), for the memory limit.
    pub fn with_megabytes(self, megabytes: u64) -> Self {
        let factor = if megabytes == self.megabytes { 1.0 } else { 0.0 };
        Self { megabytes, allowances: self.allowances.scaled(1.0, factor), ..self }
    }

    /// With every time limit and every memory limit multiplied by these factors.
    pub fn stretched(self, time: f64, memory: f64) -> Self {
        Self {
            time: self.time.mul_f64(time),
            megabytes: (self.megabytes as f64 * memory).ceil() as u64,
            allowances: self.allowances.scaled(time, memory),
        }
    }
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    /// A run may pass it for as long as it goes on computing, as on a busy machine.
    pub wall: Duration,
    /// Bytes of resident memory. The stack may grow to all of it.
    pub memory: u64,
    /// Bytes of standard output.
    pub output: u64,
}

impl Limits {
    /// Limits with enough wall time that a program which computes runs out of CPU time first.
    pub fn new(cpu: Duration, memory: u64) -> Self {
        Self {
            cpu,
            wall: cpu * 2 + Duration::from_secs(1),
            memory,
            output: crate::text::INPUT_LIMIT,
        }
    }

    /// The same limits with at most `cpu` of time.
    pub fn within(self, cpu: Duration) -> Self {
        Self { output: self.output, ..Self::new(cpu.min(self.cpu), self.memory) }
    }

    /// The same limits for a run whose right output has `bytes` bytes. The judge's own output
    /// limit is unknown, so ours is far above any right answer.
    pub fn expecting(self, bytes: usize) -> Self {
        Self { output: 2 * bytes as u64 + crate::text::MEGABYTE, ..self }
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// With an exit status. On Windows a crash is a status too.
    Exited(i32),
    Signalled(i32),
    /// By us, for passing a limit.
    Stopped(Resource),
}

/// Something that a run can use too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Resource {
    Cpu,
    Wall,
    Memory,
    Output,
    Processes,
}

/// The facts of one run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub cpu: Duration,
    pub wall: Duration,
    /// Peak resident bytes.
    pub memory: u64,
    /// How often it called the system to write. It is 0 in a reused process, and on macOS.
    pub writes: u64,
    /// How many bytes of standard input it took.
    pub consumed: u64,
    /// At most a little more than the output limit.
    pub stdout: Vec<u8>,
    /// Its head and its tail, if it was long.
    pub stderr: Vec<u8>,
    /// If it talked to an interactor.
    pub dialogue: Option<Box<Dialogue>>,
}

impl Run {
    /// A run that we stopped after `time`, of which nothing else is known.
    pub fn stopped(resource: Resource, time: Duration) -> Self {
        let ending = Ending::Stopped(resource);
        Self {
            ending,
            cpu: time,
            wall: time,
            memory: 0,
            writes: 0,
            consumed: 0,
            stdout: Vec::new(),
            stderr: Vec::new(),
            dialogue: None,
        }
    }

    /// Whether it ended for want of time, memory or stack, rather than by a mistake.
    pub fn was_exhausted(&self) -> bool {
        const STACK: [&str; 3] =
            ["RecursionError", "StackOverflowError", "Maximum call stack size"];
        matches!(self.ending, Ending::Stopped(_))
            || self.died_saying(&STACK)
            || self.died_saying(&super::FAILED_ALLOCATION)
    }

    /// Whether it failed with one of `phrases` on standard error.
    pub(super) fn died_saying(&self, phrases: &[&str]) -> bool {
        !self.succeeded() && {
            let stderr = String::from_utf8_lossy(&self.stderr);
            phrases.iter().any(|phrase| stderr.contains(phrase))
        }
    }

    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// Whether it and its interactor each waited for the other.
    pub fn was_stuck(&self) -> bool {
        self.dialogue.is_some() && self.ending == Ending::Stopped(Resource::Wall)
    }

    /// Whether the clock ended a run that was hardly computing: it slept, or waited for something.
    pub fn was_idle(&self) -> bool {
        self.ending == Ending::Stopped(Resource::Wall) && self.cpu < self.wall / 4
    }
}
