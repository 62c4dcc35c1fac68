//! `saved`: shows and clears saved counterexamples.

use std::path::Path;

use banrye_base::{error::Result, messages::msg, text};
use clap::Args;

use super::{
    console::{self, say},
    layout::{self, STRONG, paint},
};
use crate::{
    engine::Engine,
    problem::{package, saved, saved::SavedCases},
};

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "PROBLEM|FILE", help = say(msg!("help-saved-problem")))]
    problem: Option<String>,
    #[arg(long, help = say(msg!("help-saved-clear")))]
    clear: bool,
    #[arg(long, requires = "clear", help = say(msg!("help-saved-all")))]
    all: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let engine = Engine::open()?;
    let folders = match &arguments.problem {
        Some(name) => folders_of(name, &engine)?,
        None => SavedCases::all(&engine.home),
    };
    if arguments.clear {
        let removed =
            folders.iter().map(|cases| cases.clear(arguments.all)).sum::<Result<usize>>()?;
        let kept: usize = folders.iter().map(|cases| cases.inputs().len()).sum();
        return console::tell(msg!("saved-cleared", removed = removed, kept = kept));
    }
    if folders.is_empty() {
        return console::tell(msg!("saved-none", folder = &saved::root(&engine.home)));
    }
    for cases in &folders {
        let rows: Vec<_> = cases.inputs().iter().map(|input| row(input)).collect();
        let folder = text::escape(cases.folder().display().to_string());
        console::show(&format!(
            "{}\n{}\n",
            paint(STRONG, &folder),
            layout::table(&rows, console::width())
        ))?;
    }
    console::tell(msg!("saved-how-to-add"))
}

/// The folders that a check of this problem, or of this solution, would use.
fn folders_of(name: &str, engine: &Engine) -> Result<Vec<SavedCases>> {
    let path = Path::new(name);
    if path.is_file() && !package::is_package(path) {
        return engine.saved_cases_of(&engine.load_solution(path, None)?);
    }
    // A problem from `--library`, or from a library since removed, still has its folder.
    let by_name =
        SavedCases::all(&engine.home).into_iter().find(|cases| cases.folder().ends_with(name));
    let look_up =
        || Ok(SavedCases::for_entry(&engine.home, &engine.catalogue(None)?.require(name)?));
    by_name.map_or_else(look_up, Ok).map(|cases| vec![cases])
}

fn row(input: &Path) -> [String; 2] {
    let start =
        text::read(input, text::INPUT_LIMIT).map(|text| text::glimpse(&text)).unwrap_or_default();
    [text::escape(input.file_name().unwrap_or_default().as_encoded_bytes()), text::escape(start)]
}
