//! A program that belongs to the problem: a reference, a generator, the validator or the checker.

use std::{ffi::OsString, path::Path, sync::OnceLock, time::Duration};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, Message, msg},
    note::{Note, NoteKind},
    text,
    text::MEGABYTE,
    verdict::{Ending, Resource, Run, StatedLimits, Verdict},
};
use banrye_run::program::{
    Call, Compilation, Convention, Effort, Executable, Execution, Executor, Mode,
};
use tracing::debug;

use crate::problem::{Part, Role, Supplier};

/// Generous, since a helper is not being judged and may be built without optimisation.
const LIMITS: StatedLimits = StatedLimits::new(20, 2048);
/// The time that a validator or a checker gets, and as much again for each megabyte that it reads.
const READING_TIME: Duration = Duration::from_secs(2);

/// A program that is built when it is first needed, and whose faults are never the solution's.
pub struct Helper {
    role: Role,
    pub supplier: Supplier,
    pub program: Executable,
    pub convention: Convention,
    arguments: Vec<OsString>,
    /// Why it is no longer used.
    left_out: OnceLock<Diagnostic>,
}

impl Helper {
    pub fn new(role: Role, part: &Part) -> Self {
        // Optimising testlib takes seconds and gains nothing on small inputs.
        let is_quick = part.testlib.is_some() && role != Role::Reference;
        Self::built_with(if is_quick { Effort::Quick } else { Effort::Judge }, role, part)
    }

    pub fn built_with(effort: Effort, role: Role, part: &Part) -> Self {
        let program = Executable::new(part.source.clone(), effort, part.testlib.clone());
        let (convention, arguments) =
            (part.convention, part.arguments.iter().map(Into::into).collect());
        Self {
            role,
            supplier: part.supplier,
            program,
            convention,
            arguments,
            left_out: OnceLock::new(),
        }
    }

    pub fn path(&self) -> &Path {
        self.program.path()
    }

    pub fn build(&self, executor: &mut dyn Executor) -> Result<()> {
        match executor.build(&self.program).map_err(|error| self.cannot_be_built(error))? {
            Compilation::Succeeded(_) => Ok(()),
            Compilation::Failed(words) => {
                let cause = match missing_header(&words) {
                    Some(header) => msg!("helper-needs-header", header = header),
                    None => msg!("helper-does-not-compile"),
                };
                Err(Error::CannotJudge(self.broken(cause).detail(words)))
            }
        }
    }

    /// Names this program in an `error` of the toolchain's. The remedy joins the message, since a
    /// note shows no more than that.
    fn cannot_be_built(&self, error: Error) -> Error {
        let Error::CannotJudge(mut fault) = error else { return error };
        let (role, reason) = (self.role.name(), fault.with_remedy());
        fault.0.message =
            msg!("helper-cannot-be-built", role = role, path = self.path(), reason = reason);
        fault.0.help = fault.0.help.drain(..).skip(1).collect();
        Error::CannotJudge(fault)
    }

    /// Builds it, and says whether it can be used.
    pub fn is_usable(&self, executor: &mut dyn Executor) -> Result<bool> {
        Ok(self.left_out.get().is_none() && self.unless_left_out(self.build(executor))?.is_some())
    }

    /// Turns a fault of this program into `None` and leaves the program out from now on, unless it
    /// is the user's own.
    pub fn unless_left_out<T>(&self, result: Result<T>) -> Result<Option<T>> {
        match result {
            Err(Error::CannotJudge(fault)) if !self.supplier.is_the_user() => {
                debug!(path = ?self.path(), %fault, "left out");
                self.left_out.get_or_init(|| fault);
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    pub fn is_left_out(&self) -> bool {
        self.left_out.get().is_some()
    }

    pub fn note(&self) -> Option<Note> {
        let message = msg!("note-helper-left-out", reason = self.left_out.get()?);
        Some(Note::new(NoteKind::UnusableFile, message))
    }

    /// A call that gives it `time`, in a reused process where the language has one.
    pub fn call<'a>(&self, input: &'a str, time: Duration) -> Call<'a> {
        Call::new(input, LIMITS, self.program.limits(LIMITS).within(time), Mode::Warm)
    }

    /// A call that gives it all the time that a helper may take.
    pub fn patient_call<'a>(&self, input: &'a str) -> Call<'a> {
        self.call(input, LIMITS.time)
    }

    /// A call that gives it time to read so many `bytes`.
    pub fn reading_call<'a>(&self, input: &'a str, bytes: usize) -> Call<'a> {
        self.call(input, READING_TIME.mul_f64(1.0 + bytes as f64 / MEGABYTE as f64))
    }

    /// Runs it. Where a reused process fails in a way that matters, a fresh one has the last word.
    pub fn run(&self, call: &Call, executor: &mut dyn Executor) -> Result<Execution> {
        self.build(executor)?;
        let execution = self.run_once(call, executor)?;
        let is_final = match execution.run.ending {
            Ending::Exited(0) => true,
            // Giving up is usual for a brute force, and refusing is usual for a validator.
            Ending::Stopped(_) => self.role == Role::Reference,
            Ending::Exited(_) | Ending::Signalled(_) => self.role == Role::Validator,
        };
        if is_final || !execution.was_warm {
            return Ok(execution);
        }
        self.run_once(&Call { mode: Mode::Fresh, ..*call }, executor)
    }

    /// Its status is the one that testlib's convention gives. An interactor's refusal counts as a crash.
    fn run_once(&self, call: &Call, executor: &mut dyn Executor) -> Result<Execution> {
        let arguments = [&self.arguments, call.arguments].concat();
        let call = match call.files {
            [] => Call { arguments: &arguments, ..*call },
            _ => Call { last_arguments: &self.arguments, ..*call },
        };
        let mut execution = executor.run(&self.program, &call)?;
        let Run { ending, dialogue, stderr, .. } = &mut execution.run;
        match (ending, dialogue) {
            (Ending::Exited(status @ 0), Some(dialogue)) if !dialogue.is_accepted => {
                *status = 1;
                stderr.extend(dialogue.interactor.stdout.iter().chain(&dialogue.interactor.stderr));
            }
            (Ending::Exited(status), _) => *status = self.convention.as_testlibs(*status),
            _ => {}
        }
        Ok(execution)
    }

    pub fn broken(&self, cause: Message) -> Diagnostic {
        let message =
            msg!("helper-broken", role = self.role.name(), path = self.path(), cause = cause);
        Diagnostic::new(message).help(msg!("helper-broken-help"))
    }

    /// The error for a run that should have succeeded.
    pub fn failed(&self, run: &Run, input: Option<&str>, executor: &mut dyn Executor) -> Error {
        let inspection = match executor.inspect(&self.program, run) {
            Ok(inspection) => inspection,
            Err(error) => return error,
        };
        let cause = match run.ending {
            Ending::Stopped(Resource::Cpu | Resource::Wall) => Verdict::TimeLimit.name(),
            Ending::Stopped(Resource::Memory) => Verdict::MemoryLimit.name(),
            Ending::Stopped(Resource::Output) => Verdict::OutputLimit.name(),
            _ => inspection.crash.cause,
        };
        let diagnostic = self.broken(cause).detail(inspection.stderr);
        Error::CannotJudge(input.map(on_input).into_iter().fold(diagnostic, Diagnostic::help))
    }
}

/// The header that GCC or Clang says it cannot find.
fn missing_header(compiler_words: &str) -> Option<&str> {
    let line = compiler_words.lines().find_map(|line| Some(line.split_once("fatal error: ")?.1))?;
    let header =
        line.strip_suffix(": No such file or directory").or(line.strip_suffix(" file not found"))?;
    Some(header.trim_matches('\''))
}

/// Names an input in an error.
pub fn on_input(input: &str) -> Message {
    msg!("on-input", input = text::glimpse(input))
}

/// `None` where one of the problem's programs failed at something that a search can do without.
pub fn unless_broken<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::CannotJudge(_)) => Ok(None),
        result => result.map(Some),
    }
}
