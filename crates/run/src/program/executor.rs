//! What the judge and the search need from the machine: to build a program, and to run it.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use banrye_base::{
    cancel::Cancel,
    error::Result,
    messages::{Diagnostic, Message},
    note::Note,
    verdict::{Limits, Run, StatedLimits},
};
use once_cell::sync::OnceCell;

use super::{Built, Crash, Effort, Source};

/// Builds and runs programs, one at a time. Each job of a search has an executor of its own.
pub trait Executor: Send {
    /// Builds `program`, unless that has been done.
    fn build(&mut self, program: &Executable) -> Result<Compilation>;

    /// Runs a program that compiles.
    fn run(&mut self, program: &Executable, call: &Call) -> Result<Execution>;

    /// What the global and static variables of a C or C++ program take, used or not.
    fn static_bytes(&mut self, program: &Executable) -> Result<u64>;

    /// Reads what a failed `run` of `program` says about the failure. It is an error if the
    /// toolchain's empty program fails too.
    fn inspect(&mut self, program: &Executable, run: &Run) -> Result<Inspection>;

    /// Finds the cause and the line of a crash, running `call` again in a debug build if need be.
    fn trace(&mut self, program: &Executable, run: &Run, call: &Call) -> Result<Crash>;

    /// The flag that interrupts this executor's builds and runs.
    fn cancel(&self) -> &Cancel;

    fn set_cancel(&mut self, cancel: Cancel);

    /// Another executor of the same kind, for another thread.
    fn fork(&self, cancel: Cancel) -> Box<dyn Executor>;
}

/// A source that is built when it is first run. Executors on several threads may share it.
pub struct Executable {
    pub source: Source,
    pub effort: Effort,
    /// The `testlib.h` that the source includes.
    pub testlib: Option<PathBuf>,
    pub(super) built: OnceCell<Result<Built>>,
    reason_to_run_cold: OnceLock<Message>,
}

impl Executable {
    pub fn new(source: Source, effort: Effort, testlib: Option<PathBuf>) -> Self {
        Self {
            source,
            effort,
            testlib,
            built: OnceCell::new(),
            reason_to_run_cold: OnceLock::new(),
        }
    }

    pub fn path(&self) -> &Path {
        &self.source.path
    }

    /// The stated limits with its language's allowance.
    pub fn limits(&self, stated: StatedLimits) -> Limits {
        self.source.language.limits(stated)
    }

    /// The standard under which the compiler took it, once it has been built.
    pub(super) fn standard(&self) -> Option<&str> {
        let Ok(Built::Program(program)) = self.built.get()? else { return None };
        Some(&program.0.accepted.standard)
    }

    /// From now on every run is in a fresh process, even one that asks for [`Mode::Warm`].
    pub fn go_cold(&self, reason: Message) {
        self.reason_to_run_cold.get_or_init(|| reason);
    }

    pub fn reason_to_run_cold(&self) -> Option<&Message> {
        self.reason_to_run_cold.get()
    }
}

pub enum Compilation {
    /// With the notes that the build gave.
    Succeeded(Vec<Note>),
    /// With the compiler's words.
    Failed(String),
}

/// One run to make.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub input: &'a str,
    pub arguments: &'a [OsString],
    /// Files to write first, by name and contents. Their paths follow the arguments. For one in a
    /// folder, that is the path of the folder.
    pub files: &'a [(&'a str, &'a [u8])],
    /// What follows those paths.
    pub last_arguments: &'a [OsString],
    /// The limits before the language's allowance, from which a runtime's heap is sized.
    pub stated: StatedLimits,
    pub limits: Limits,
    pub mode: Mode,
}

impl<'a> Call<'a> {
    pub fn new(input: &'a str, stated: StatedLimits, limits: Limits, mode: Mode) -> Self {
        Self { input, arguments: &[], files: &[], last_arguments: &[], stated, limits, mode }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// In a reused process where the language has one, and otherwise in a fresh process.
    Warm,
    /// In a fresh process, as the judge runs it.
    Fresh,
    /// In a fresh process while nothing else of ours runs, so that load cannot slow it.
    Alone,
}

pub struct Execution {
    pub run: Run,
    /// Whether a reused process made the run, so that its time and memory say little.
    pub was_warm: bool,
    /// What the last of [`Call::files`] holds after the run.
    pub last_file: Vec<u8>,
}

/// What a failed run says about its failure.
pub struct Inspection {
    pub crash: Crash,
    /// Its standard error, in terms of the author's own file.
    pub stderr: String,
    /// Why the failure may be this machine's fault and not the program's, if it may.
    pub doubt: Option<Diagnostic>,
}
