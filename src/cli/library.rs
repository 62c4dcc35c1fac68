//! `library`: adds, lists, updates and removes problem libraries.

use banrye_base::{
    error::{Error, Result},
    home::Home,
    interrupt,
    messages::{Diagnostic, msg},
    text,
};
use banrye_run::program::Languages;
use clap::Subcommand;

use super::{
    console::{self, say},
    layout,
};
use crate::problem::{
    kept::KeptReference,
    library::{Record, Registry, Update},
    number_in,
    solutions::Solutions,
};

/// The library, and then repositories of accepted solutions: three for Baekjoon, and five that have
/// Programmers' problems too.
const RECOMMENDED: [&str; 9] = [
    "testcase-ac/testcase-ac",
    "encrypted-def/basic-algo-lecture",
    "tony9402/baekjoon",
    "juwkim/boj",
    "park-js515/Programmers",
    "batsalee/Baekjoon_Programmers",
    "olnuyh/BaekjoonHub",
    "LimSB-dev/BaekjoonHub",
    "Doozuu/Programmers-Baekjoon",
];

#[derive(Subcommand)]
pub enum Action {
    #[command(about = say(msg!("help-library-add")))]
    Add {
        #[arg(value_name = "DIR|URL", required_unless_present = "recommended", help = say(msg!("help-library-source")))]
        source: Option<String>,
        #[arg(long, conflicts_with_all = ["source", "solutions"], help = say(msg!("help-library-recommended")))]
        recommended: bool,
        #[arg(long, help = say(msg!("help-library-solutions")))]
        solutions: bool,
    },
    #[command(about = say(msg!("help-library-list")))]
    List,
    #[command(about = say(msg!("help-library-update")))]
    Update {
        #[arg(value_name = "NAME", help = say(msg!("help-library-name")))]
        name: Option<String>,
    },
    #[command(about = say(msg!("help-library-remove")))]
    Remove {
        #[arg(value_name = "NAME", help = say(msg!("help-library-name")))]
        name: String,
        #[arg(long, help = say(msg!("help-library-reference")))]
        reference: bool,
    },
}

pub fn run(action: &Action) -> Result<()> {
    let home = Home::locate()?;
    match action {
        Action::Add { source: Some(source), solutions, .. } => {
            add(&home, source, *solutions)?;
            console::tell(if *solutions {
                msg!("solutions-run-here")
            } else {
                msg!("library-runs-programs")
            })?;
            super::list::tell_coverage()
        }
        Action::Add { source: None, .. } => add_the_recommended(&home),
        Action::List => list(&home),
        Action::Update { name } => update(&home, name.as_deref()),
        Action::Remove { name, reference: true } => remove_reference(&home, name),
        Action::Remove { name, reference: false } => {
            console::tell(match edit(&home)?.remove(name)? {
                Record { name, url: Some(_), .. } => msg!("library-deleted", name = name),
                Record { name, url: None, .. } => msg!("library-forgotten", name = name),
            })
        }
    }
}

fn edit(home: &Home) -> Result<Registry> {
    // Until the list is ours, Ctrl-C may simply end the wait for it.
    Registry::edit(home).inspect(|_| interrupt::install())
}

fn add(home: &Home, source: &str, are_solutions: bool) -> Result<()> {
    let mut registry = edit(home)?;
    if !are_solutions {
        let record = registry.add(source)?;
        let count = registry.library(&record).problems().len();
        return console::tell(msg!("library-added", name = record.name, count = count));
    }
    let record = registry.add_solutions(source, &Languages::load(home)?)?;
    if let Some(Solutions { name, index, .. }) = registry.solutions(&record).transpose()? {
        let (files, count) = (index.file_count(), index.problems().len());
        console::tell(msg!("solutions-added", name = name, files = files, count = count))?;
    }
    Ok(())
}

/// A repository that has gone does not cost the user the others.
fn add_the_recommended(home: &Home) -> Result<()> {
    let mut first_fault = None;
    for (place, repository) in RECOMMENDED.iter().enumerate() {
        match add(home, &format!("https://github.com/{repository}"), place > 0) {
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            added => first_fault = first_fault.or(added.err()),
        }
    }
    console::tell(msg!("library-runs-programs"))?;
    super::list::tell_coverage()?;
    first_fault.map_or(Ok(()), Err)
}

fn remove_reference(home: &Home, name: &str) -> Result<()> {
    let problem = number_in(name).unwrap_or_else(|| name.to_owned());
    let kept = KeptReference::find(home, &problem).ok_or_else(|| {
        let fault = Diagnostic::new(msg!("reference-not-kept", problem = &problem));
        Error::BadInput(fault.help(msg!("reference-not-kept-help")))
    })?;
    kept.remove()?;
    console::tell(msg!("reference-removed", problem = problem))
}

fn list(home: &Home) -> Result<()> {
    let registry = Registry::load(home)?;
    let row = |record: &Record| {
        let library = registry.library(record);
        let size = match registry.solutions(record) {
            _ if !library.root().is_dir() => msg!("library-gone"),
            None => msg!("library-size", count = library.problems().len()),
            Some(Ok(solutions)) => msg!("solutions-size", count = solutions.index.problems().len()),
            Some(Err(_)) => msg!("solutions-need-update"),
        };
        let source = record.url.clone().unwrap_or_else(|| library.root().display().to_string());
        [text::escape(&record.name), say(size), text::escape(source)]
    };
    let kept = KeptReference::all(home).into_iter().map(|KeptReference { problem, path }| {
        [
            text::escape(problem),
            say(msg!("reference-kept-row")),
            text::escape(path.display().to_string()),
        ]
    });
    match &registry.records().iter().map(row).chain(kept).collect::<Vec<_>>()[..] {
        [] => console::tell(msg!("library-none"))
            .and_then(|()| console::tell(msg!("unknown-problem-add"))),
        rows => console::show(&layout::table(rows, console::width())),
    }
}

/// Updates one library or all. One that cannot be reached does not hold up the others.
fn update(home: &Home, only: Option<&str>) -> Result<()> {
    let (mut registry, languages) = (edit(home)?, Languages::load(home)?);
    let names = only.map_or_else(
        || registry.records().iter().map(|record| record.name.clone()).collect(),
        |name| vec![name.to_owned()],
    );
    if names.is_empty() {
        return console::tell(msg!("library-none"));
    }
    let mut first_failure = Ok(());
    for name in names {
        interrupt::check()?;
        match registry.update(&name, &languages) {
            Ok(Update::Fetched) => console::tell(msg!("library-updated", name = name))?,
            Ok(Update::Current) => console::tell(msg!("library-current", name = name))?,
            Ok(Update::NotFetched) => console::tell(msg!("library-is-folder", name = name))?,
            Ok(Update::Indexed) => console::tell(msg!("solutions-indexed", name = name))?,
            Err(error) => first_failure = first_failure.and(Err(error)),
        }
    }
    first_failure
}
