//! `completions`: prints a shell's completion script.

use banrye_base::{error::Result, messages::msg};
use clap::Args;
use clap_complete::Shell;

use super::{
    console::{self, say},
    usage,
};

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "SHELL", help = say(msg!("help-shell")))]
    shell: Shell,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut usage::command(), "banrye", &mut script);
    console::emit(script)
}
