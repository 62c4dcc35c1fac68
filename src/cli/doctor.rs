//! `doctor`: which toolchains were found, how to get the others, what is confined, and what to do next.

use std::{path::Path, thread};

use banrye_base::{
    error::{Error, Result},
    messages::{Message, msg},
    text,
};
use banrye_run::{program::Language, run};

use super::{
    console::{self, say},
    layout::{self, BAD, CAUTION, GOOD, STRONG, paint},
};
use crate::{
    engine::Engine,
    problem::{library::Registry, saved},
};

pub fn run() -> Result<()> {
    banrye_base::interrupt::install();
    let engine = Engine::open()?;
    let width = console::width();
    let toolchains = thread::scope(|scope| {
        let probes: Vec<_> = engine
            .languages
            .iter()
            .map(|language| scope.spawn(|| toolchain(language, &engine)))
            .collect();
        probes
            .into_iter()
            .map(|probe| probe.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect::<Result<Vec<_>>>()
    })?;
    let confinement: String = run::confinement()?
        .into_iter()
        .map(|fact| layout::paragraph("  - ", &say(fact), width))
        .collect();
    let home = &engine.home;
    let place = |label, path: &Path| [say(label), text::escape(path.display().to_string())];
    let places = [
        place(msg!("doctor-config"), &home.config_file()),
        place(msg!("doctor-saved"), &saved::root(home)),
        place(msg!("doctor-cache"), home.cache()),
    ];
    let section =
        |heading: Message, body: String| format!("{}\n{body}", paint(STRONG, &say(heading)));
    let sections = [
        section(msg!("doctor-languages"), layout::table(&toolchains, width)),
        section(msg!("doctor-protection"), confinement),
        section(msg!("doctor-files"), layout::table(&places, width)),
        section(msg!("doctor-next"), layout::paragraph("  ", &say(next_step(&engine)?), width)),
    ];
    console::show(&sections.join("\n"))
}

/// The one step that would let the user check the most.
fn next_step(engine: &Engine) -> Result<Message> {
    let remedy = |id: &str| -> Result<Option<Message>> {
        Ok(match engine.builder.toolchain(engine.languages.named(id)?) {
            Err(Error::BadInput(reason) | Error::CannotJudge(reason)) => {
                Some(reason.0.help.last().unwrap_or(&reason.0.message).clone())
            }
            Ok(_) | Err(Error::Interrupted) => None,
        })
    };
    let has_a_language = engine.languages.iter().any(|it| engine.builder.toolchain(it).is_ok());
    let has_a_library =
        Registry::load(&engine.home).is_ok_and(|it| it.libraries().next().is_some());
    Ok(match (remedy("python")?, remedy("cpp")?) {
        (Some(remedy), _) if !has_a_language => msg!("doctor-next-language", remedy = remedy),
        _ if !has_a_library => msg!("unknown-problem-add"),
        (_, Some(remedy)) => msg!("doctor-next-cpp", remedy = remedy),
        (Some(remedy), _) => msg!("doctor-next-python", remedy = remedy),
        (None, None) => msg!("doctor-next-check"),
    })
}

fn toolchain(language: &Language, engine: &Engine) -> Result<[String; 2]> {
    let name = text::escape(language.name());
    match engine.builder.proven_toolchain(language) {
        Ok(found) if !found.is_confined() => Ok([
            format!("{} {name}", paint(CAUTION, "!")),
            text::escape(format!("{}  {}", found.version(), found.path().display()))
                + "\n"
                + &say(msg!("doctor-unconfined")),
        ]),
        Ok(found) => Ok([
            format!("{} {name}", paint(GOOD, "✓")),
            text::escape(format!("{}  {}", found.version(), found.path().display())),
        ]),
        Err(Error::BadInput(reason) | Error::CannotJudge(reason)) => {
            let lines: Vec<_> =
                [&reason.0.message].into_iter().chain(&reason.0.help).cloned().map(say).collect();
            Ok([format!("{} {name}", paint(BAD, "✗")), lines.join("\n")])
        }
        Err(Error::Interrupted) => Err(Error::Interrupted),
    }
}
