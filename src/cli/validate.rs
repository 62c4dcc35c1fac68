//! `validate`: says whether an input is valid, and why not.

use banrye_base::{error::Result, interrupt, messages::msg};
use clap::Args;

use super::{
    Exit, console,
    options::{InputFile, ProblemName},
};
use crate::engine::Engine;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: ProblemName,
    #[command(flatten)]
    input: InputFile,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    let engine = Engine::open()?;
    let (rules, executor) = (arguments.problem.rules(&engine)?, &mut *engine.executor());
    if !rules.validator.can_validate(executor)? {
        let left_out = rules.validator.note().map(|note| note.message);
        return Err(rules.spec.lacking(left_out.into_iter().chain([msg!("needs-validator")])));
    }
    let text = arguments.input.read()?;
    interrupt::install();
    match rules.validator.validate_pasted(&text, executor)? {
        Ok(_) => console::tell(msg!("input-is-valid")).map(|()| Exit::Done),
        Err(reason) => {
            console::complain(&reason.in_file(arguments.input.name()));
            Ok(Exit::Failed)
        }
    }
}
