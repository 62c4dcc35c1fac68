//! `gen`: prints a valid input.

use banrye_base::{error::Result, interrupt, messages::msg};
use clap::Args;

use super::{
    console::{self, say},
    options::{self, ProblemOptions},
};
use crate::{cases::Generators, engine::Engine};

#[derive(Args)]
pub struct Arguments {
    #[arg(long, value_name = "N", value_parser = options::seed, default_value = "1", help = say(msg!("help-gen-seed")))]
    seed: u64,
    #[command(flatten)]
    problem: ProblemOptions,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    interrupt::install();
    let engine = Engine::open()?;
    let rules = arguments.problem.rules(&engine)?;
    console::relay(Generators::new(&rules).any_input(arguments.seed, &mut *engine.executor())?)
}
