//! `list`: which problems can be checked, and what the others lack.

use std::{
    collections::BTreeMap,
    io::{self, IsTerminal},
    path::PathBuf,
};

use banrye_base::{
    error::Result,
    messages::{Locale, Message, msg},
    text,
};
use clap::Args;
use unicode_normalization::UnicodeNormalization;

use super::{
    console::{self, say},
    layout,
};
use crate::{
    engine::Engine,
    problem::{
        Catalogue, Entry, function,
        inventory::{Inventory, Lack, Outline},
    },
    report::json,
};

/// If libraries add no more problems than this, each gets a row. More are only counted.
const SHORT_LIST: usize = 20;

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "QUERY", help = say(msg!("help-query")))]
    query: Vec<String>,
    #[arg(long, value_name = "DIR", help = say(msg!("help-library-option")))]
    library: Option<PathBuf>,
    #[arg(long, help = say(msg!("help-list-all")))]
    all: bool,
    #[arg(long, help = say(msg!("help-json")))]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let engine = Engine::open()?;
    let catalogue = engine.catalogue(arguments.library.as_deref())?;
    let (inventory, query) = (inventory(&engine, &catalogue)?, arguments.query.join(" "));
    let entry = if query.is_empty() { None } else { catalogue.find(&query)? };
    let problems = match entry.as_ref().and_then(Entry::id) {
        Some(id) => vec![inventory.outline(id)],
        None => matching(&query, inventory.all()),
    };
    if problems.is_empty() {
        console::remark(msg!("list-no-match", query = &query));
    }
    if arguments.json {
        console::emit(json::list(&problems))
    } else if arguments.all || !query.is_empty() {
        console::show(&table(&problems))
    } else {
        overview(&problems)
    }
}

fn inventory<'a>(engine: &'a Engine, catalogue: &'a Catalogue) -> Result<Inventory<'a>> {
    catalogue.inventory(|language| engine.builder.toolchain(language).is_ok())
}

/// Says how many of all the known problems can be checked.
pub fn tell_coverage() -> Result<()> {
    let engine = Engine::open()?;
    let catalogue = engine.catalogue(None)?;
    coverage(&inventory(&engine, &catalogue)?.all())
}

fn overview(problems: &[Outline]) -> Result<()> {
    let (built_in, added): (Vec<_>, Vec<_>) =
        problems.iter().partition(|problem| problem.is_built_in);
    let mut rows = if added.len() <= SHORT_LIST { added.clone() } else { Vec::new() };
    // A row for each built-in problem would scroll off a screen, but suits `grep`.
    if io::stdout().is_terminal() {
        let (functions, programs): (Vec<&Outline>, Vec<_>) =
            built_in.iter().partition(|it| function::number_in(&it.id).is_some());
        console::tell(msg!("list-built-in-numbers", count = programs.len()))?;
        let ids: Vec<_> = programs.iter().map(|problem| format!("{:>5}", problem.id)).collect();
        let lines = ids.chunks(console::width() / 7).map(|ids| ids.join("  "));
        console::show(&layout::hang("  ", lines))?;
        console::tell(msg!("list-built-in-functions", count = functions.len()))?;
    } else {
        rows.splice(0..0, built_in);
    }
    console::show(&format!("{}\n", table(rows)))?;
    if added.is_empty() {
        return console::tell(msg!("unknown-problem-add"));
    }
    coverage(problems)?;
    console::tell(msg!("list-search"))
}

fn coverage(problems: &[Outline]) -> Result<()> {
    let usable = problems.iter().filter(|problem| problem.is_usable()).count();
    console::tell(msg!("list-usable", usable = usable, count = problems.len()))?;
    let mut counts = BTreeMap::<Lack, usize>::new();
    for &lack in problems.iter().flat_map(|problem| &problem.lacks) {
        *counts.entry(lack).or_default() += 1;
    }
    let row = |(lack, count): (Lack, usize)| {
        let remedy = match lack {
            Lack::Reference => Some("banrye library add --solutions DIR|URL"),
            Lack::Inputs => Some("banrye check --input-format FILE"),
            Lack::Checker => Some("banrye check --checker FILE"),
            Lack::Toolchain => Some("banrye doctor"),
            Lack::Support | Lack::Metadata => None,
        };
        [format!("{count:>6}"), say(lack.name()), remedy.unwrap_or_default().to_owned()]
    };
    console::show(&layout::table(&Vec::from_iter(counts.into_iter().map(row)), console::width()))
}

fn matching(query: &str, mut problems: Vec<Outline>) -> Vec<Outline> {
    let query = fold(query);
    let matches = |text: &str| fold(text).contains(&query);
    let has_title =
        |title: &Message| Locale::ALL.iter().any(|&locale| matches(&title.text(locale)));
    problems
        .retain(|problem| matches(&problem.id) || problem.title.as_ref().is_some_and(has_title));
    problems
}

/// Korean titles are spaced in many ways, so spaces do not count, nor does letter case.
fn fold(text: &str) -> String {
    text.nfc().filter(|character| !character.is_whitespace()).flat_map(char::to_lowercase).collect()
}

/// A row for each problem: its id, where it comes from first, and its title with what it lacks.
fn table<'a>(problems: impl IntoIterator<Item = &'a Outline>) -> String {
    let row = |problem: &Outline| {
        let source = match problem.sources.first() {
            _ if problem.is_built_in => say(msg!("list-built-in")),
            Some(name) => text::escape(name),
            None => say(msg!("reference-kept-row")),
        };
        let lacks = (!problem.is_usable()).then(|| {
            msg!("list-lacks", lacks = Message::list(problem.lacks.iter().map(|lack| lack.name())))
        });
        let words: Vec<_> = problem.title.clone().into_iter().chain(lacks).map(say).collect();
        [text::escape(&problem.id), source, words.join(" ")]
    };
    layout::table(&Vec::from_iter(problems.into_iter().map(row)), console::width())
}
