//! Arguments that several commands share.

use std::{
    io::{self, IsTerminal},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, Message, msg},
    text,
};
use banrye_builtin::Problem;
use clap::Args;

use super::console::{self, say};
use crate::{
    engine::Engine,
    judge::Rules,
    problem::{Entry, OnlineJudge, OwnParts},
    search,
    search::Budget,
};

/// A problem, and where to look for it.
#[derive(Args)]
pub struct ProblemName {
    #[arg(value_name = "PROBLEM", help = say(msg!("help-problem")))]
    problem: String,
    #[arg(long, value_name = "DIR", help = say(msg!("help-library-option")))]
    library: Option<PathBuf>,
}

impl ProblemName {
    pub fn rules(&self, engine: &Engine) -> Result<Rules> {
        let catalogue = engine.catalogue(self.library.as_deref())?;
        Ok(engine.rules(engine.problem(
            &catalogue,
            Some(&catalogue.require(&self.problem)?),
            &OwnParts::default(),
        )?))
    }
}

/// A problem by its name, or by parts of the user's own, or by both.
#[derive(Args)]
pub struct ProblemOptions {
    #[arg(value_name = "PROBLEM", required_unless_present_any = ["input_format", "statement", "generator"], help = say(msg!("help-problem")))]
    pub problem: Option<String>,
    #[arg(long, value_name = "DIR", help = say(msg!("help-library-option")))]
    pub library: Option<PathBuf>,
    #[command(flatten)]
    pub own: OwnOptions,
}

impl ProblemOptions {
    pub fn rules(&self, engine: &Engine) -> Result<Rules> {
        let catalogue = engine.catalogue(self.library.as_deref())?;
        let entry = self.problem.as_deref().map(|name| catalogue.require(name)).transpose()?;
        let mut spec = engine.problem(&catalogue, entry.as_ref(), &self.own.resolve())?;
        spec.connect_function()?;
        Ok(engine.rules(spec))
    }
}

/// The built-in problem called `name`, for the commands that have no others.
pub fn built_in(name: &str) -> Result<&'static Problem> {
    match Engine::open()?.catalogue(None)?.find(name)? {
        Some(Entry::BuiltIn(problem)) => Ok(problem),
        _ => Err(Error::BadInput(
            Diagnostic::new(msg!("not-built-in", problem = name)).help(msg!("not-built-in-help")),
        )),
    }
}

/// A problem's input: a file, or standard input.
#[derive(Args)]
pub struct InputFile {
    #[arg(value_name = "INPUT", help = say(msg!("help-input")))]
    input: Option<PathBuf>,
}

impl InputFile {
    pub fn path(&self) -> Option<&Path> {
        self.input.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// What errors call it.
    pub fn name(&self) -> std::path::Display<'_> {
        self.path().unwrap_or(Path::new("input")).display()
    }

    /// Whether the user gave no input at all, not even through a pipe.
    pub fn is_absent(&self) -> bool {
        self.input.is_none() && io::stdin().is_terminal()
    }

    pub fn read(&self) -> Result<String> {
        let Some(path) = self.path() else {
            if io::stdin().is_terminal() {
                console::remark(msg!(
                    "paste-input",
                    keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" }
                ));
            }
            return text::read_from(io::stdin().lock(), Path::new("input"), text::INPUT_LIMIT);
        };
        text::read(path, text::INPUT_LIMIT).map_err(|error| match error {
            Error::BadInput(diagnostic) if !path.exists() => {
                Error::BadInput(diagnostic.help(msg!("input-is-a-file")))
            }
            error => error,
        })
    }

    pub fn refuse(&self, reason: Diagnostic) -> Error {
        Error::BadInput(reason.in_file(self.name()))
    }
}

#[derive(Args)]
#[command(next_help_heading = say(msg!("heading-search")))]
pub struct SearchOptions {
    #[arg(long, value_name = "N", value_parser = count, help = say(msg!("help-cases")))]
    cases: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = say(msg!("help-time")))]
    time: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = seed, default_value = "1", help = say(msg!("help-seed")))]
    seed: u64,
    #[arg(short, long, value_name = "N", value_parser = jobs, help = say(msg!("help-jobs")))]
    jobs: Option<NonZeroUsize>,
    #[arg(long, help = say(msg!("help-cold")))]
    cold: bool,
}

impl SearchOptions {
    pub fn resolve(&self, default: Budget) -> search::Options {
        search::Options {
            budget: match (self.cases, self.time) {
                (None, None) => default,
                (cases, time) => Budget::Given { cases, time },
            },
            seed: self.seed,
            jobs: self
                .jobs
                .or_else(|| thread::available_parallelism().ok())
                .unwrap_or(NonZeroUsize::MIN),
            cold: self.cold,
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = say(msg!("heading-own")))]
pub struct OwnOptions {
    #[arg(long, value_name = "FILE", help = say(msg!("help-reference")))]
    reference: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say(msg!("help-statement")))]
    statement: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say(msg!("help-input-format")))]
    input_format: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say(msg!("help-generator")))]
    generator: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say(msg!("help-validator")))]
    validator: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say(msg!("help-checker")))]
    checker: Option<PathBuf>,
    #[arg(long, value_name = "PROGRAM", help = say(msg!("help-interactor")))]
    interactor: Option<PathBuf>,
    #[arg(long, value_name = "ERROR", value_parser = tolerance, conflicts_with = "checker", help = say(msg!("help-tolerance")))]
    tolerance: Option<f64>,
    #[arg(long, conflicts_with = "checker", help = say(msg!("help-any-order")))]
    any_order: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = say(msg!("help-time-limit")))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = megabytes, help = say(msg!("help-memory-limit")))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "NAME", value_parser = OnlineJudge::named, help = say(msg!("help-judge")))]
    judge: Option<&'static OnlineJudge>,
}

impl OwnOptions {
    pub fn resolve(&self) -> OwnParts {
        OwnParts {
            reference: self.reference.clone(),
            format: self.input_format.clone(),
            statement: self.statement.clone(),
            generator: self.generator.clone(),
            validator: self.validator.clone(),
            checker: self.checker.clone(),
            interactor: self.interactor.clone(),
            tolerance: self.tolerance,
            any_order: self.any_order,
            judge: self.judge,
            joins_the_references: false,
            time_limit: self.time_limit,
            megabytes: self.memory_limit,
        }
    }
}

fn whole_number(text: &str, least: u64, most: u64) -> Result<u64, Message> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| msg!("want-whole-number", least = least, most = most))
}

pub fn seed(text: &str) -> Result<u64, Message> {
    whole_number(text, 0, u64::MAX)
}

pub fn port(text: &str) -> Result<u16, Message> {
    whole_number(text, 0, u16::MAX.into()).map(|port| port as u16)
}

fn count(text: &str) -> Result<u64, Message> {
    whole_number(text, 1, 1_000_000_000_000)
}

fn jobs(text: &str) -> Result<NonZeroUsize, Message> {
    whole_number(text, 1, 256).map(|jobs| NonZeroUsize::MIN.saturating_add(jobs as usize - 1))
}

fn megabytes(text: &str) -> Result<u64, Message> {
    whole_number(text, 1, 65_536)
}

fn seconds(text: &str) -> Result<Duration, Message> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| msg!("want-seconds"))
}

fn tolerance(text: &str) -> Result<f64, Message> {
    let tolerance =
        text.replace("10^", "1e").parse().ok().filter(|tolerance| (0.0..1.0).contains(tolerance));
    tolerance.ok_or_else(|| msg!("want-tolerance"))
}
