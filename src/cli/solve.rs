//! `solve`: prints the right answer and nothing else.

use banrye_base::{error::Result, interrupt, messages::msg};
use clap::Args;

use super::{
    console,
    options::{InputFile, ProblemName},
};
use crate::engine::{Engine, typed_inputs};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: ProblemName,
    #[command(flatten)]
    input: InputFile,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let engine = Engine::open()?;
    let rules = arguments.problem.rules(&engine)?;
    if !rules.spec.can_answer() {
        return Err(rules.spec.lacking([msg!("needs-reference")]));
    }
    let text = arguments.input.read()?;
    interrupt::install();
    let executor = &mut *engine.executor();
    let inputs =
        typed_inputs(&rules, &text, executor)?.map_err(|reason| arguments.input.refuse(reason))?;
    let mut answers = Vec::new();
    for input in inputs {
        interrupt::check()?;
        answers.extend(rules.references.solve(&input, executor)?);
        if answers.last().is_some_and(|&last| last != b'\n') {
            answers.push(b'\n');
        }
    }
    console::relay(answers)
}
