//! `export`: writes a set of tests with their answers.

use std::{
    fs,
    path::{Path, PathBuf},
};

use banrye_base::{
    error::Result,
    home, interrupt,
    messages::{Message, msg},
    text,
    verdict::Outcome,
};
use clap::Args;

use super::{
    console::{self, say},
    layout,
    options::{ProblemOptions, SearchOptions},
    progress::ProgressLine,
};
use crate::{
    engine::{Engine, ExportedTest, Opposition, audit::Selection},
    report::audit::shown,
    search::Budget,
};

#[derive(Args)]
pub struct Arguments {
    #[arg(long, value_name = "DIR", help = say(msg!("help-export-to")))]
    to: PathBuf,
    #[arg(long, value_name = "DIR", help = say(msg!("help-export-against")))]
    against: Option<PathBuf>,
    #[command(flatten)]
    problem: ProblemOptions,
    #[command(flatten)]
    search: SearchOptions,
}

pub fn run(Arguments { to, against, problem, search }: &Arguments) -> Result<()> {
    interrupt::install();
    let (engine, options) = (Engine::open()?, search.resolve(Budget::Usual));
    let (rules, catalogue) =
        (problem.rules(&engine)?, engine.catalogue(problem.library.as_deref())?);
    let survey = |folder: &PathBuf| {
        let selection = Selection::new(folder, None, None)?;
        engine.survey_class(
            folder,
            problem.problem.as_deref(),
            &problem.own.resolve(),
            &selection,
            &catalogue,
        )
    };
    let survey = against.as_ref().map(survey).transpose()?;
    let progress = ProgressLine::start();
    let mut tests = engine.export(&rules, options)?;
    let opposition =
        survey.map(|survey| engine.oppose(&rules, survey, &catalogue, options)).transpose()?;
    drop(progress);
    let mut lines = Vec::new();
    if let Some(Opposition { tests: few, wrong, unbeaten, skipped }) = opposition {
        let names = |paths: Vec<PathBuf>| {
            Message::list(paths.iter().map(|path| msg!("verbatim", text = shown(path))))
        };
        lines.push(msg!("export-against", count = few.len(), wrong = wrong));
        lines.extend(
            (!unbeaten.is_empty()).then(|| msg!("export-unbeaten", names = names(unbeaten))),
        );
        lines.extend((!skipped.is_empty()).then(|| {
            msg!("export-skipped", names = names(skipped.into_iter().map(|it| it.path).collect()))
        }));
        tests.retain(|test| few.iter().all(|other| other.input != test.input));
        tests.splice(0..0, few);
    }
    let written = write(to, &tests)?;
    lines.extend(
        (written < tests.len())
            .then(|| msg!("export-already-there", count = tests.len() - written)),
    );
    let headline =
        layout::marked(Outcome::Passed, &say(msg!("export-done", count = written, path = to)));
    let lines = lines.into_iter().map(|line| layout::paragraph("  ", &say(line), console::width()));
    console::show(&format!("{headline}\n{}", lines.collect::<String>()))
}

/// Adds the tests that `folder` lacks, under numbers above any that it has, and says how many those are.
fn write(folder: &Path, tests: &[ExportedTest]) -> Result<usize> {
    let present: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    let number =
        |path: &PathBuf| path.file_name()?.to_str()?.split(['-', '.']).next()?.parse::<u32>().ok();
    let first = u64::from(present.iter().filter_map(number).max().unwrap_or(0)) + 1;
    let is_there = |test: &ExportedTest| {
        let inputs = present.iter().filter(|it| it.extension().is_some_and(|it| it == "in"));
        let mut alike = inputs
            .filter(|it| it.metadata().is_ok_and(|file| file.len() == test.input.len() as u64));
        let holds = |path: &Path, wanted: &[u8]| {
            text::read(path, text::INPUT_LIMIT).is_ok_and(|it| it.as_bytes() == wanted)
        };
        alike.any(|path| {
            holds(path, test.input.as_bytes()) && holds(&path.with_extension("out"), &test.answer)
        })
    };
    let new: Vec<_> = tests.iter().filter(|test| !is_there(test)).collect();
    for (test, number) in new.iter().zip(first..) {
        let path = |ending| folder.join(format!("{number:02}-{}.{ending}", test.kind));
        // The answer is written first, so that an input is never found without it.
        home::write_atomically(&path("out"), &test.answer)?;
        home::write_atomically(&path("in"), test.input.as_bytes())?;
    }
    Ok(new.len())
}
