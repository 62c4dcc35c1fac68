//! Whether an input is one that the problem allows.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, msg},
    note::Note,
    text,
    verdict::{Ending, Resource, Run},
};
use banrye_builtin::Problem;
use banrye_format::{Format, function::Interface};
use banrye_run::program::{
    Call, Effort, Executor, Mode,
    cache::{Memo, Records},
};

use super::{Helper, on_input, refusal, unless_broken};
use crate::problem::{Role, Spec, samples};

/// Exceptions that show a mistake in a validator. Others, such as `ValueError`, `IndexError` or a
/// failed assertion, are how validators commonly refuse an input.
const PROGRAMMING_ERRORS: [&str; 10] = [
    "NameError",
    "UnboundLocalError",
    "TypeError",
    "AttributeError",
    "ZeroDivisionError",
    "ImportError",
    "ModuleNotFoundError",
    "ReferenceError",
    "java.lang.NullPointerException",
    "java.lang.ArithmeticException",
];
/// The signal that a failed `assert` raises in C, on every Unix.
const ABORT: i32 = 6;
/// A build without optimisation gets this long for one input, about half of what the optimised
/// build takes to make.
const UNOPTIMISED_TIME: Duration = Duration::from_secs(3);
/// A validator that runs out of that time on a shorter input than this is hanging.
const SLOW_TO_READ_BYTES: usize = 10_000;

/// The input as a solution should get it, or the reason why it is invalid.
pub type Validity = Result<String, Diagnostic>;

/// Every rule that a problem has about its inputs. It may have none.
pub struct Validator {
    built_in: Option<&'static Problem>,
    format: Option<Format>,
    program: Option<Helper>,
    /// Where the program is built without optimisation, the build that takes over once an input
    /// has been too long for it.
    optimised: Option<Helper>,
    needs_optimising: AtomicBool,
    further: Vec<Helper>,
    interface: Option<Arc<Interface>>,
    /// Whether the program has accepted each input that banrye made up.
    pub(super) decisions: Memo<bool>,
}

impl Validator {
    pub fn new(spec: &Spec, records: &Records) -> Self {
        let part = spec.validator.as_ref();
        let program = part.map(|part| Helper::new(Role::Validator, part));
        let is_quick = program.as_ref().is_some_and(|it| it.program.effort == Effort::Quick);
        let optimise = |part| Helper::built_with(Effort::Judge, Role::Validator, part);
        Self {
            built_in: spec.built_in,
            format: spec.format.as_ref().map(|file| file.format.clone()),
            program,
            optimised: part.filter(|_| is_quick).map(optimise),
            needs_optimising: AtomicBool::new(false),
            further: spec
                .further_validators
                .iter()
                .map(|part| Helper::new(Role::Validator, part))
                .collect(),
            interface: spec.interface().cloned(),
            decisions: Memo::new(records, "decisions"),
        }
    }

    /// Whether the rules are written down as a format or built in.
    pub fn is_written(&self) -> bool {
        self.built_in.is_some() || self.format.is_some()
    }

    /// Whether anything here can tell a valid input from an invalid one.
    pub fn can_validate(&self, executor: &mut dyn Executor) -> Result<bool> {
        Ok(self.is_written() || self.usable_program(executor)?.is_some())
    }

    /// Like [`Self::can_validate`], but a program that has not been built yet is taken to work.
    pub fn exists(&self) -> bool {
        self.is_written() || self.has_program()
    }

    /// Whether a program validates inputs, as far as is known without building it.
    pub fn has_program(&self) -> bool {
        self.program.as_ref().is_some_and(|program| !program.is_left_out())
    }

    pub fn usable_program(&self, executor: &mut dyn Executor) -> Result<Option<&Helper>> {
        let Some(program) = &self.program else { return Ok(None) };
        Ok(program.is_usable(executor)?.then_some(program))
    }

    pub fn note(&self) -> Option<Note> {
        self.program.as_ref()?.note()
    }

    /// The function's interface, if `text` has to be a call to it. No format applies to a call.
    fn interface_for(&self, text: &str) -> Option<&Interface> {
        self.interface.as_deref().filter(|it| self.format.is_none() || it.is_call(text))
    }

    /// Whether `text` is a call though there is a format, or is not one though there is none.
    pub fn is_in_the_other_form(&self, text: &str) -> bool {
        self.interface.as_ref().is_some_and(|it| it.is_call(text) == self.format.is_some())
    }

    /// Applies the rules that need no program.
    pub fn read(&self, text: &str) -> Validity {
        if let Some(interface) = self.interface_for(text) {
            let calls = interface.calls(text)?.into_iter().map(|it| interface.call(&it));
            return calls
                .map(|call| self.built_in.map_or(Ok(call.clone()), |it| it.read(&call)))
                .collect();
        }
        let by_format = self
            .format
            .as_ref()
            .map(|format| format.read(text).map(|input| input.text()))
            .transpose()?;
        match self.built_in {
            Some(problem) => problem.read(text),
            None => Ok(by_format.unwrap_or_else(|| text::with_final_newline(text.to_owned()))),
        }
    }

    /// Applies every rule to an input exactly as it is spaced, or as its format spaces it.
    pub fn validate(&self, text: &str, executor: &mut dyn Executor) -> Result<Validity> {
        let validity = self.read(text);
        let Ok(input) = &validity else { return Ok(validity) };
        if self.is_in_the_other_form(input) {
            return Ok(validity);
        }
        let Some(program) = self.usable_program(executor)? else { return Ok(validity) };
        let (program, mut run) = self.run(program, input, executor)?;
        if has_crashed(&run) && !matches!(run.ending, Ending::Stopped(_)) {
            let call = Call { mode: Mode::Fresh, ..program.reading_call(input, input.len()) };
            run = program.run(&call, executor)?.run;
        }
        if run.succeeded() {
            return Ok(validity);
        }
        if has_crashed(&run) {
            return Err(program.failed(&run, Some(input), executor));
        }
        let stderr = executor.inspect(&program.program, &run)?.stderr;
        Ok(Err(Diagnostic::new(match text::last_words(&stderr) {
            Some(words) => refusal::explain(words),
            None => msg!("validator-refuses"),
        })))
    }

    /// The run of the first program that refuses `input`, or else of the last.
    fn run<'a>(
        &'a self,
        first: &'a Helper,
        input: &str,
        executor: &mut dyn Executor,
    ) -> Result<(&'a Helper, Run)> {
        let mut last = self.run_the_first(first, input, executor)?;
        for program in &self.further {
            if last.1.succeeded() {
                last = (
                    program,
                    program.run(&program.reading_call(input, input.len()), executor)?.run,
                );
            }
        }
        Ok(last)
    }

    /// Shows `input` to `program` or to its optimised build, and says which of them gave the run.
    fn run_the_first<'a>(
        &'a self,
        mut program: &'a Helper,
        input: &str,
        executor: &mut dyn Executor,
    ) -> Result<(&'a Helper, Run)> {
        if let Some(optimised) = &self.optimised {
            if !self.needs_optimising.load(Ordering::Relaxed) {
                let run = program.run(&program.call(input, UNOPTIMISED_TIME), executor)?.run;
                let is_too_slow = run.ending == Ending::Stopped(Resource::Cpu)
                    && input.len() >= SLOW_TO_READ_BYTES;
                if !is_too_slow {
                    return Ok((program, run));
                }
                self.needs_optimising.store(true, Ordering::Relaxed);
            }
            program = optimised;
        }
        Ok((program, program.run(&program.reading_call(input, input.len()), executor)?.run))
    }

    /// Whether an input that banrye made up is valid. One that breaks the validator is not.
    pub fn accepts(&self, input: &str, executor: &mut dyn Executor) -> Result<bool> {
        if let Some(is_valid) = self.decisions.recall(input) {
            return Ok(is_valid);
        }
        let Some(validity) = unless_broken(self.validate(input, executor))? else {
            return Ok(false);
        };
        if self.has_program() {
            self.decisions.remember(input, validity.is_ok());
        }
        Ok(validity.is_ok())
    }

    /// The validator program's own words against `input`, if it refuses it, and the time that it took.
    pub fn objection(
        &self,
        input: &str,
        executor: &mut dyn Executor,
    ) -> Result<(Option<String>, Duration)> {
        let Some(program) = self.usable_program(executor)? else {
            return Ok((None, Duration::ZERO));
        };
        let mut run = program.run(&program.reading_call(input, input.len()), executor)?.run;
        for program in &self.further {
            if run.succeeded() {
                run = program.run(&program.reading_call(input, input.len()), executor)?.run;
            }
        }
        Ok(((!run.succeeded()).then(|| String::from_utf8_lossy(&run.stderr).into_owned()), run.cpu))
    }

    /// Like [`Self::validate`] for an input that a person pasted or saved. Validators are strict
    /// about white space and people are not, so it gets a second chance when tidied.
    pub fn validate_pasted(&self, text: &str, executor: &mut dyn Executor) -> Result<Validity> {
        if self.program.is_none() {
            return Ok(self.read(text));
        }
        let (verbatim, tidied) = (self.validate(text, executor), tidy(text));
        if matches!(verbatim, Ok(Ok(_))) || tidied == text {
            return verbatim;
        }
        let tidied = self.validate(&tidied, executor)?;
        if self.read(text).is_ok() { Ok(tidied) } else { verbatim }
    }

    /// The valid inputs in a pasted text. Only a format can tell where one ends and the next begins.
    pub fn validate_several(
        &self,
        text: &str,
        executor: &mut dyn Executor,
    ) -> Result<Result<Vec<String>, Diagnostic>> {
        let inputs = match (self.built_in, &self.format) {
            (Some(problem), _) => return Ok(problem.read_all(text)),
            (None, Some(format)) => match format.read_all(text) {
                Ok(inputs) => inputs.iter().map(|input| input.text()).collect(),
                Err(reason) => return Ok(Err(reason)),
            },
            (None, None) if text.trim().is_empty() => {
                return Ok(Err(msg!("input-is-empty").into()));
            }
            (None, None) => vec![text.to_owned()],
        };
        inputs.iter().map(|input| self.validate_pasted(input, executor)).collect()
    }
}

/// Whether a validator's run shows a fault of its own, as opposed to a refusal.
fn has_crashed(run: &Run) -> bool {
    match run.ending {
        Ending::Exited(0) => false,
        Ending::Stopped(_) => true,
        Ending::Signalled(signal) => signal != ABORT,
        Ending::Exited(_) => {
            let stderr = String::from_utf8_lossy(&run.stderr);
            stderr.split([' ', ':', '\n']).any(|word| PROGRAMMING_ERRORS.contains(&word))
        }
    }
}

/// The error for an invalid input that came from one of the problem's own files.
pub fn invalid_input(file: &Path, input: &str, reason: &Diagnostic) -> Error {
    let diagnostic = Diagnostic::new(msg!("gives-invalid-input", path = file, reason = reason));
    Error::CannotJudge(diagnostic.help(on_input(input)).help(msg!("helper-broken-help")))
}

/// Single spaces, plain minus signs, and no blank lines.
fn tidy(text: &str) -> String {
    let text = samples::clean(text).replace('−', "-");
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn tidying_keeps_the_lines_and_their_tokens() {
        assert_eq!(super::tidy("\n 2\t−3\u{a0} \n\n4"), "2 -3\n4\n");
    }
}
