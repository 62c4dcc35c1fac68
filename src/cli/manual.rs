//! `man`: prints the manual page, one for all the commands.

use banrye_base::{error::Result, messages::msg};
use clap::{Arg, Command};
use roff::{Roff, bold, italic, roman};

use super::{
    console::{self, say},
    usage,
};

pub fn run() -> Result<()> {
    let root = usage::command();
    let mut page = Roff::new();
    page.control("TH", ["BANRYE", "1", "\"\"", concat!("banrye ", env!("CARGO_PKG_VERSION"))]);
    page.control("SH", [say(msg!("heading-name")).to_uppercase().as_str()])
        .text([roman(format!("banrye - {}", say(msg!("help-about"))))]);
    page.control("SH", [say(msg!("heading-commands")).to_uppercase().as_str()]);
    root.get_subcommands().for_each(|command| describe(command, "banrye", &mut page));
    page.control("SH", [say(msg!("heading-options")).to_uppercase().as_str()]);
    root.get_arguments().for_each(|argument| define(argument, &mut page));
    page.control("SH", [say(msg!("heading-more")).to_uppercase().as_str()])
        .control("nf", [])
        .text([roman(say(msg!("help-more")))]);
    console::emit(page.render())
}

fn describe(command: &Command, parent: &str, page: &mut Roff) {
    let name = format!("{parent} {}", command.get_name());
    let operands: String = command
        .get_positionals()
        .map(|operand| match operand.is_required_set() {
            true => format!(" {}", value_name(operand)),
            false => format!(" [{}]", value_name(operand)),
        })
        .collect();
    page.control("SS", [format!("{name}{operands}").as_str()]);
    page.text([roman(command.get_about().map(ToString::to_string).unwrap_or_default())]);
    command.get_arguments().for_each(|argument| define(argument, page));
    command.get_subcommands().for_each(|inner| describe(inner, &name, page));
}

fn define(argument: &Arg, page: &mut Roff) {
    let short = argument.get_short().map(|short| format!("-{short}, ")).unwrap_or_default();
    let flags = argument.get_long().map(|long| format!("{short}--{long} ")).unwrap_or_default();
    page.control("TP", []).text([bold(flags), italic(value_name(argument))]);
    page.text([roman(argument.get_help().map(ToString::to_string).unwrap_or_default())]);
}

fn value_name(argument: &Arg) -> String {
    let names = argument.get_value_names().filter(|_| argument.get_action().takes_values());
    names.and_then(<[_]>::first).map(ToString::to_string).unwrap_or_default()
}
