//! `test`, which runs the samples, and `run`, which runs one input.

use std::path::Path;

use banrye_base::{cancel::Cancel, error::Result, interrupt, messages::msg};
use clap::Args;

use super::{
    Exit,
    console::{self, say},
    layout,
    options::{InputFile, OwnOptions},
    screen,
    solution::SolutionOptions,
};
use crate::{
    engine::{CaseResult, Engine, SingleRun, Trials},
    report::{Story, json, locations, trials},
};

#[derive(Args)]
pub struct TestArguments {
    #[command(flatten)]
    solution: SolutionOptions,
    #[arg(long, help = say(msg!("help-watch")))]
    watch: bool,
    #[command(flatten)]
    own: OwnOptions,
}

#[derive(Args)]
pub struct RunArguments {
    #[command(flatten)]
    solution: SolutionOptions,
    #[command(flatten)]
    input: InputFile,
    #[command(flatten)]
    own: OwnOptions,
}

pub fn test(TestArguments { solution: options, watch, own }: &TestArguments) -> Result<Exit> {
    interrupt::install();
    let (engine, parts) = (Engine::open()?, own.resolve());
    let once = |cancel: &Cancel| {
        let trials = engine.test(&options.request(&options.load(&engine)?, &parts), cancel)?;
        present(&trials, options, samples_screen)
    };
    if *watch { options.watch(&engine, &parts, once) } else { once(&Cancel::default()) }
}

pub fn run(RunArguments { solution: options, input, own }: &RunArguments) -> Result<Exit> {
    let (engine, parts) = (Engine::open()?, own.resolve());
    let (solution, text) = (options.load(&engine)?, input.read()?);
    interrupt::install();
    let (request, name) = (options.request(&solution, &parts), input.name().to_string());
    let SingleRun { trials, invalid } =
        engine.run(&request, Path::new(&name), &text, &Cancel::default())?;
    let Some(reason) = invalid.filter(|_| trials.compile_error.is_none()) else {
        return present(&trials, options, run_screen);
    };
    if !options.json {
        console::show(&(run_screen(&trials) + "\n"))?;
    }
    Err(input.refuse(reason))
}

fn present(
    trials: &Trials,
    options: &SolutionOptions,
    screen: fn(&Trials) -> String,
) -> Result<Exit> {
    if options.json {
        console::emit(json::trials(trials))?;
    } else {
        console::show(&screen(trials))?;
    }
    if options.locations {
        let (words, locale) = (trials.compile_error.as_deref(), console::locale());
        console::emit(locations(&options.file, words, trials.failures(), &trials.notes, locale))?;
    }
    Ok(trials.outcome().into())
}

fn run_screen(trials: &Trials) -> String {
    let story = Story::of_run(trials, console::locale(), screen::detail());
    screen::blocks([screen::heading(&story, trials.outcome()), screen::body(&story)])
}

/// A row for each sample, and then the first failure in full.
fn samples_screen(trials: &Trials) -> String {
    let story = Story::of_samples(trials, console::locale(), screen::detail());
    let row = |(place, result): (usize, &CaseResult)| {
        let sign = layout::marked(result.outcome(), "");
        let [name, cost, outcome] = trials::row(place, result).map(say);
        [format!("{sign} {name}"), cost, outcome]
    };
    let rows: Vec<_> = trials::placed(trials).map(row).collect();
    let table = layout::table(&rows, console::width());
    screen::blocks([screen::heading(&story, trials.outcome()), table, screen::body(&story)])
}
