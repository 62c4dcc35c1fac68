//! `new`: makes a folder for a problem of the user's own.

use std::path::PathBuf;

use banrye_base::{error::Result, messages::msg, text};
use clap::Args;

use super::{
    console::{self, say},
    options::OwnOptions,
    shell,
};
use crate::{
    engine::Engine,
    problem::{Spec, folder::FORMAT, scaffold},
};

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "DIR", help = say(msg!("help-new-folder")))]
    folder: PathBuf,
    #[arg(long, value_name = "FILE", help = say(msg!("help-new-sample")))]
    sample: Option<PathBuf>,
    #[command(flatten)]
    own: OwnOptions,
}

pub fn run(Arguments { folder, sample, own }: &Arguments) -> Result<()> {
    let parts = own.resolve();
    let engine = Engine::open()?;
    let known = engine.catalogue(None)?.known_problem_in(folder)?;
    let (sample, locale) = (sample.as_deref(), console::locale());
    let files =
        scaffold::create(folder, &parts, sample, known.as_ref(), &engine.languages, locale)?;
    console::tell(msg!("new-made"))?;
    console::show(
        &files
            .iter()
            .map(|file| format!("  {}\n", text::escape(file.display().to_string())))
            .collect::<String>(),
    )?;
    console::show("\n")?;
    if parts.format.is_none() && parts.generator.is_none() {
        console::tell(msg!("new-correct-format", path = &folder.join(FORMAT)))?;
    }
    if let Some(id) = known.as_ref().and_then(|known| known.id.as_ref()) {
        console::tell(msg!("new-known-problem", problem = id))?;
    }
    if parts.reference.is_none() && !known.as_ref().is_some_and(Spec::can_answer) {
        console::tell(msg!("new-add-reference", path = &folder.join("correct.py")))?;
    }
    // A bare number would be taken for the judge's problem.
    let is_number = folder.to_string_lossy().parse::<u32>().is_ok();
    let name = if is_number { PathBuf::from(".").join(folder) } else { folder.clone() };
    console::tell(msg!("new-then-check"))?;
    console::show(&format!("  banrye check FILE -p {}\n", text::escape(shell::quote(name))))
}
