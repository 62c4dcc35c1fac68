//! `source`: prints a built-in problem's solution as one Rust file.

use banrye_base::{error::Result, messages::msg};
use clap::Args;

use super::{
    console::{self, say},
    options,
};

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "PROBLEM", help = say(msg!("help-built-in-problem")))]
    problem: String,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    console::emit(options::built_in(&arguments.problem)?.source())
}
