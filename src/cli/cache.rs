//! `cache`: shows and clears what can be rebuilt.

use banrye_base::{error::Result, home::Home, messages::msg, text::MEGABYTE};
use banrye_run::program::cache;
use clap::Args;

use super::console::{self, say};

#[derive(Args)]
pub struct Arguments {
    #[arg(long, help = say(msg!("help-cache-clear")))]
    clear: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let home = Home::locate()?;
    if arguments.clear {
        let megabytes = cache::clear(&home)?.div_ceil(MEGABYTE);
        console::tell(msg!("cache-cleared", megabytes = megabytes))
    } else {
        let megabytes = cache::size(&home).div_ceil(MEGABYTE);
        console::tell(msg!("cache-size", megabytes = megabytes, folder = home.cache()))
    }
}
