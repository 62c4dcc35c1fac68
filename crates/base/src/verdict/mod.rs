//! A run's facts, its limits, and the verdict that follows from them. Pure.

mod allowances;
mod compare;
mod dialogue;
mod facts;
pub mod likeness;
mod outcome;

pub use allowances::Allowances;
pub use compare::{Difference, ErrorBounds, compare, first_difference, is_overflowed};
pub use dialogue::{Dialogue, Side, Transcript};
pub use facts::{Ending, Limits, Resource, Run, StatedLimits};
pub use outcome::Outcome;
use serde::{Deserialize, Serialize};

use crate::messages::{Message, msg};

/// What the judge would say, except that [`Verdict::Ok`] speaks only for the cases tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Verdict {
    #[serde(rename = "OK")]
    Ok,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "PE")]
    PresentationError,
    #[serde(rename = "TLE")]
    TimeLimit,
    #[serde(rename = "MLE")]
    MemoryLimit,
    #[serde(rename = "OLE")]
    OutputLimit,
    #[serde(rename = "RE")]
    RuntimeError,
    #[serde(rename = "CE")]
    CompileError,
}

/// What each runtime says as it dies for want of memory.
const FAILED_ALLOCATION: [&str; 9] = [
    "std::bad_alloc",
    "java.lang.OutOfMemoryError",
    "MemoryError",
    "JavaScript heap out of memory",
    "Fatal JavaScript out of memory",
    "Fatal JavaScript invalid size error",
    "Array buffer allocation failed",
    "memory allocation of ",
    "runtime: out of memory",
];

impl Verdict {
    /// The verdict that a run earns whatever it printed, or `None` if its output decides.
    pub fn of_resources(run: &Run, limits: &Limits) -> Option<Self> {
        let stopped = |resource| run.ending == Ending::Stopped(resource);
        if run.cpu > limits.cpu || stopped(Resource::Cpu) || stopped(Resource::Wall) {
            Some(Self::TimeLimit)
        } else if run.memory > limits.memory
            || stopped(Resource::Memory)
            || run.died_saying(&FAILED_ALLOCATION)
        {
            Some(Self::MemoryLimit)
        } else if run.stdout.len() as u64 > limits.output || stopped(Resource::Output) {
            Some(Self::OutputLimit)
        } else {
            (!run.succeeded()).then_some(Self::RuntimeError)
        }
    }

    /// Whether the run ended well and printed the wrong thing.
    pub fn is_about_output(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::PresentationError)
    }

    /// Whether it depends on the machine, and on how large the input is.
    pub fn is_about_cost(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Ok => "OK",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Ok => msg!("verdict-ok"),
            Self::WrongAnswer => msg!("verdict-wa"),
            Self::PresentationError => msg!("verdict-pe"),
            Self::TimeLimit => msg!("verdict-tle"),
            Self::MemoryLimit => msg!("verdict-mle"),
            Self::OutputLimit => msg!("verdict-ole"),
            Self::RuntimeError => msg!("verdict-re"),
            Self::CompileError => msg!("verdict-ce"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn verdict(change: impl FnOnce(&mut Run)) -> Option<Verdict> {
        let mut run =
            Run { ending: Ending::Exited(0), ..Run::stopped(Resource::Cpu, Duration::ZERO) };
        change(&mut run);
        Verdict::of_resources(
            &run,
            &Limits { output: 2, ..Limits::new(Duration::from_secs(1), 100) },
        )
    }

    #[test]
    fn time_outranks_memory_then_output_then_a_crash() {
        let crash = |run: &mut Run| run.ending = Ending::Signalled(11);
        let flood = |run: &mut Run| run.stdout = b"123".to_vec();
        let hoard = |run: &mut Run| run.memory = 101;
        let dawdle = |run: &mut Run| run.cpu = Duration::from_secs(2);
        let faults: [&dyn Fn(&mut Run); 4] = [&crash, &flood, &hoard, &dawdle];
        let verdicts = [0, 1, 2, 3, 4].map(|count| {
            verdict(|run| faults[..count].iter().for_each(|fault| fault(run))).map(Verdict::code)
        });
        assert_eq!(verdicts, [None, Some("RE"), Some("OLE"), Some("MLE"), Some("TLE")]);
    }

    #[test]
    fn a_failed_allocation_is_a_memory_limit_only_if_it_was_fatal() {
        let ending = |status| {
            verdict(|run| {
                (run.ending, run.stderr) = (Ending::Exited(status), b"MemoryError\n".to_vec())
            })
        };
        assert_eq!(ending(1), Some(Verdict::MemoryLimit));
        assert_eq!(ending(0), None);
    }

    #[test]
    fn status_137_alone_is_a_runtime_error() {
        assert_eq!(verdict(|run| run.ending = Ending::Exited(137)), Some(Verdict::RuntimeError));
    }
}
