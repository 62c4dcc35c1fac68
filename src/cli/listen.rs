//! `listen`: stores the problems that the Competitive Companion browser extension sends.

use banrye_base::{
    cancel::Cancel,
    error::{Error, Result},
    home::Home,
    interrupt,
    messages::msg,
    text,
};
use clap::Args;

use super::{
    console::{self, say},
    layout::{self, GOOD, paint},
    options,
};
use crate::engine::listener::{Listener, PORTS, Receipt};

#[derive(Args)]
pub struct Arguments {
    #[arg(long, value_name = "N", value_parser = options::port, help = say(msg!("help-listen-port")))]
    port: Option<u16>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    interrupt::install();
    let home = Home::locate()?;
    let listener = Listener::open(arguments.port.as_ref().map_or(&PORTS, std::slice::from_ref))?;
    console::tell(msg!("listening", port = listener.port.to_string()))?;
    listener.serve(&home, &Cancel::default(), announce);
    Err(Error::Interrupted)
}

fn announce(receipt: Receipt) {
    let (id, problem) = match receipt {
        Ok(stored) => stored,
        Err(reason) => return console::remark(msg!("listen-refused", reason = &reason)),
    };
    let limits = problem.limits();
    let facts = msg!(
        "listen-stored",
        count = problem.tests.len(),
        time = limits.time.as_secs_f64().to_string(),
        memory = limits.megabytes.to_string()
    );
    let next = if problem.is_interactive() {
        msg!("listen-next-interactive", problem = &id)
    } else if id.contains('/') {
        msg!("listen-next-by-id", problem = &id)
    } else {
        msg!("listen-next-by-number", problem = &id)
    };
    let title = paint(GOOD, &format!("✓ {id} {}", text::escape(text::glimpse(&problem.name))));
    let lines = [facts, next].map(|line| layout::paragraph("  ", &say(line), console::width()));
    // Problems are still stored when nobody reads the output any more.
    let _ = console::show(&format!("\n{title}\n{}", lines.concat()));
}
