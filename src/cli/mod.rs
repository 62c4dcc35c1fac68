//! The command line: one file for each command, and the only code that prints.

mod audit;
mod cache;
mod check;
mod completions;
mod console;
mod doctor;
mod explain;
mod export;
mod generate;
mod hint;
mod layout;
mod library;
mod list;
mod listen;
mod manual;
mod new;
mod options;
mod outputs;
mod progress;
mod roll;
mod saved;
mod screen;
mod shell;
mod show;
mod solution;
mod solve;
mod source;
mod trials;
mod usage;
mod validate;
mod watch;

use std::{env, process::ExitCode};

use banrye_base::{
    error::{Error, Result},
    messages::msg,
    verdict::Outcome,
};
use banrye_run::run;
use clap::{FromArgMatches, Subcommand};

use self::console::say;

/// The exit statuses, which scripts rely on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Done = 0,
    /// A solution failed, or an input is invalid.
    Failed = 1,
    WrongCall = 2,
    CannotJudge = 3,
    /// A solution may be wrong.
    Suspect = 4,
    Interrupted = 130,
}

impl From<Outcome> for Exit {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Failed => Self::Failed,
            Outcome::Suspect => Self::Suspect,
            Outcome::Weak | Outcome::Passed => Self::Done,
        }
    }
}

#[derive(Subcommand)]
enum Command {
    #[command(about = say(msg!("help-check")), after_help = say(msg!("help-check-more")))]
    Check(Box<check::Arguments>),
    #[command(about = say(msg!("help-hint")), after_help = say(msg!("help-hint-more")))]
    Hint(Box<hint::Arguments>),
    #[command(about = say(msg!("help-test")))]
    Test(Box<trials::TestArguments>),
    #[command(about = say(msg!("help-run")))]
    Run(Box<trials::RunArguments>),
    #[command(about = say(msg!("help-show")))]
    Show(Box<show::Arguments>),
    #[command(about = say(msg!("help-listen")))]
    Listen(listen::Arguments),
    #[command(about = say(msg!("help-solve")))]
    Solve(solve::Arguments),
    #[command(about = say(msg!("help-explain")))]
    Explain(explain::Arguments),
    #[command(about = say(msg!("help-source")))]
    Source(source::Arguments),
    #[command(about = say(msg!("help-gen")))]
    Gen(Box<generate::Arguments>),
    #[command(about = say(msg!("help-validate")))]
    Validate(validate::Arguments),
    #[command(about = say(msg!("help-audit")))]
    Audit(Box<audit::Arguments>),
    #[command(about = say(msg!("help-export")))]
    Export(Box<export::Arguments>),
    #[command(about = say(msg!("help-new")))]
    New(Box<new::Arguments>),
    #[command(about = say(msg!("help-list")))]
    List(list::Arguments),
    #[command(about = say(msg!("help-library")), subcommand)]
    Library(library::Action),
    #[command(about = say(msg!("help-saved")))]
    Saved(saved::Arguments),
    #[command(about = say(msg!("help-cache")))]
    Cache(cache::Arguments),
    #[command(about = say(msg!("help-doctor")))]
    Doctor,
    #[command(about = say(msg!("help-completions")))]
    Completions(completions::Arguments),
    #[command(about = say(msg!("help-man")))]
    Man,
    #[command(about = say(msg!("help-help")))]
    Help(usage::Topic),
}

impl Command {
    fn run(self) -> Result<Exit> {
        match self {
            Self::Check(arguments) => return check::run(&arguments),
            Self::Hint(arguments) => return hint::run(&arguments),
            Self::Test(arguments) => return trials::test(&arguments),
            Self::Run(arguments) => return trials::run(&arguments),
            Self::Audit(arguments) => return audit::run(&arguments),
            Self::Validate(arguments) => return validate::run(&arguments),
            Self::Show(arguments) => show::run(&arguments),
            Self::Listen(arguments) => listen::run(&arguments),
            Self::Solve(arguments) => solve::run(&arguments),
            Self::Explain(arguments) => explain::run(&arguments),
            Self::Source(arguments) => source::run(&arguments),
            Self::Gen(arguments) => generate::run(&arguments),
            Self::Export(arguments) => export::run(&arguments),
            Self::New(arguments) => new::run(&arguments),
            Self::List(arguments) => list::run(&arguments),
            Self::Library(action) => library::run(&action),
            Self::Saved(arguments) => saved::run(&arguments),
            Self::Cache(arguments) => cache::run(&arguments),
            Self::Doctor => doctor::run(),
            Self::Completions(arguments) => completions::run(&arguments),
            Self::Man => manual::run(),
            Self::Help(topic) => usage::help(&topic),
        }
        .map(|()| Exit::Done)
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    run::serve_if_child();
    let arguments: Vec<_> = env::args_os().collect();
    console::choose_locale(&arguments);
    let parsed = usage::command()
        .try_get_matches_from(&arguments)
        .inspect(|matches| console::start_the_log(matches.get_flag("verbose")))
        .and_then(|matches| Command::from_arg_matches(&matches));
    let result = match parsed {
        Ok(command) => command.run(),
        Err(complaint) => usage::answer(&complaint),
    };
    ExitCode::from(conclude(result) as u8)
}

/// Shows the error, if there was one.
fn conclude(result: Result<Exit>) -> Exit {
    match result {
        Ok(exit) => exit,
        Err(Error::BadInput(diagnostic)) => {
            console::complain(&diagnostic);
            Exit::WrongCall
        }
        Err(Error::CannotJudge(diagnostic)) => {
            console::complain(&diagnostic);
            Exit::CannotJudge
        }
        Err(Error::Interrupted) => {
            console::remark(msg!("interrupted"));
            Exit::Interrupted
        }
    }
}
