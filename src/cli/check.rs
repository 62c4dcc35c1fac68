//! `check`: judges a solution, and shows the smallest input on which it fails.

use std::path::{Path, PathBuf};

use banrye_base::{
    cancel::Cancel,
    error::{Error, Result},
    home, interrupt,
    messages::msg,
    note::NoteKind,
};
use clap::Args;

use super::{
    Exit,
    console::{self, say},
    options::{OwnOptions, SearchOptions},
    outputs,
    progress::ProgressLine,
    screen, shell,
    solution::SolutionOptions,
};
use crate::{
    engine::{Addition, Engine, Report, Request},
    problem::{OwnParts, kept::KeptReference},
    report::{html, json, locations},
    search::Budget,
};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    solution: SolutionOptions,
    #[arg(long, help = say(msg!("help-watch")))]
    watch: bool,
    #[arg(long, value_name = "OUT", help = say(msg!("help-html")))]
    html: Option<PathBuf>,
    #[arg(long, help = say(msg!("help-no-saved")))]
    no_saved: bool,
    #[arg(long, help = say(msg!("help-add-to-tests")))]
    add_to_tests: bool,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    own: OwnOptions,
    #[arg(long, requires = "reference", conflicts_with = "watch", help = say(msg!("help-keep-reference")))]
    keep_reference: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    interrupt::install();
    let parts =
        OwnParts { joins_the_references: arguments.keep_reference, ..arguments.own.resolve() };
    let files: Vec<_> = parts.files().chain([arguments.solution.file.as_path()]).collect();
    outputs::guard(&[(arguments.html.as_deref(), outputs::HTML)], &files)?;
    let engine = Engine::open()?;
    let once = |cancel: &Cancel| check_once(&engine, arguments, &parts, cancel);
    if arguments.watch {
        arguments.solution.watch(&engine, &parts, once)
    } else {
        once(&Cancel::default())
    }
}

fn check_once(
    engine: &Engine,
    arguments: &Arguments,
    parts: &OwnParts,
    cancel: &Cancel,
) -> Result<Exit> {
    let solution = arguments.solution.load(engine)?;
    let request = Request {
        uses_saved_cases: !arguments.no_saved,
        options: arguments.search.resolve(Budget::Usual),
        ..arguments.solution.request(&solution, parts)
    };
    let keep_for =
        arguments.keep_reference.then(|| engine.problem_to_keep_for(&request)).transpose()?;
    let progress = ProgressLine::start();
    let report = engine.check(&request, &|event| progress.update(event), cancel)?;
    drop(progress);
    // A check that a newer save has overtaken is of no interest.
    if report.interrupted && !interrupt::requested() {
        return Err(Error::Interrupted);
    }
    let page = arguments.html.as_ref().map(|path| {
        home::write_atomically(path, html::check(&report, console::locale()).as_bytes())
    });
    if arguments.solution.json {
        console::emit(json::check(&report))?;
    } else {
        console::show(&screen::report(&report, &shell::again(report.seed), Some(&shell::hint())))?;
    }
    if arguments.solution.locations {
        let (words, found) = (report.compile_error(), report.counterexample());
        console::emit(locations(&solution.path, words, found, &report.notes, console::locale()))?;
    }
    // A page that cannot be written must not cost the user the result.
    page.transpose()?;
    if arguments.add_to_tests
        && let Some(addition) = report.add_to_tests()?
    {
        console::remark(match addition {
            Addition::Added(path) => msg!("added-to-tests", path = &path),
            Addition::AlreadyThere(path) => msg!("already-in-tests", path = &path),
            Addition::OnlySuspect => msg!("suspect-not-added"),
        });
    }
    if let Some((problem, reference)) = keep_for.zip(parts.reference.as_ref()) {
        keep_reference(engine, &report, &problem, reference)?;
    }
    Ok(if report.interrupted { Exit::Interrupted } else { report.outcome().into() })
}

/// Keeps a reference once it has served in a check of that very problem.
fn keep_reference(engine: &Engine, report: &Report, problem: &str, file: &Path) -> Result<()> {
    let is_for_another = report.notes.iter().any(|note| note.kind == NoteKind::GuessSetAside);
    let is_contradicted = report.tally.contradicts_the_users_reference
        || report.counterexample().is_some_and(|found| found.authority.contradicts_the_users);
    console::remark(if is_contradicted {
        msg!("reference-contradicted", path = file, problem = problem)
    } else if is_for_another || report.interrupted || report.tally.cases == 0 {
        msg!("reference-unproven", path = file, problem = problem)
    } else {
        KeptReference::keep(&engine.home, problem, file, &engine.languages)?;
        msg!("reference-kept", path = file, problem = problem)
    });
    Ok(())
}
