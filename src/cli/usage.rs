//! Help and complaints about a call, in the user's language. Clap's own are English only.

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, Locale, Message, msg},
};
use clap::{
    Arg, ArgAction, Args, Subcommand,
    error::{ContextKind, ContextValue, ErrorKind},
};

use super::{
    Command, Exit,
    console::{self, say},
};

#[derive(Args)]
pub struct Topic {
    #[arg(value_name = "COMMAND", help = say(msg!("help-help-command")))]
    path: Vec<String>,
}

/// The whole command line.
pub fn command() -> clap::Command {
    let locale = Arg::new("locale")
        .long("locale")
        .value_name("ko|en")
        .value_parser(Locale::ALL.map(Locale::code));
    let verbose = Arg::new("verbose").long("verbose").action(ArgAction::SetTrue);
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let root = clap::Command::new("banrye")
        .bin_name("banrye")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .args_override_self(true)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .term_width(console::width())
        .arg(locale.global(true).display_order(100).help(say(msg!("help-locale"))))
        .arg(verbose.global(true).display_order(100).help(say(msg!("help-verbose"))))
        .arg(help.global(true).display_order(101).help(say(msg!("help-flag"))))
        .arg(version.display_order(102).help(say(msg!("help-version"))));
    localise(
        Command::augment_subcommands(root)
            .about(say(msg!("help-about")))
            .after_help(say(msg!("help-more"))),
    )
}

fn localise(command: clap::Command) -> clap::Command {
    let heading = *command.get_styles().get_usage();
    let usage = say(msg!("heading-usage"));
    command
        .help_template(format!("{{about-with-newline}}\n{heading}{usage}:{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(say(msg!("heading-commands")))
        .mut_args(|argument| {
            let usual = say(if argument.is_positional() { msg!("heading-arguments") } else { msg!("heading-options") });
            let heading = argument.get_help_heading().map_or(usual, str::to_owned);
            let takes_values = argument.get_action().takes_values();
            argument.help_heading(heading).hide_possible_values(takes_values).hide_default_value(takes_values)
        })
        .mut_subcommands(localise)
}

pub fn help(topic: &Topic) -> Result<()> {
    let words =
        ["banrye"].into_iter().chain(topic.path.iter().map(String::as_str)).chain(["--help"]);
    command()
        .try_get_matches_from(words)
        .err()
        .map_or(Ok(()), |complaint| answer(&complaint).map(drop))
}

/// Shows the help or the version if that is what clap stopped for, and otherwise says what is wrong.
pub fn answer(complaint: &clap::Error) -> Result<Exit> {
    match complaint.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            console::show(&complaint.render().ansi().to_string()).map(|()| Exit::Done)
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            console::to_stderr(&complaint.render().ansi().to_string());
            Ok(Exit::WrongCall)
        }
        _ => Err(Error::BadInput(translate(complaint))),
    }
}

fn translate(complaint: &clap::Error) -> Diagnostic {
    let context =
        |kind| complaint.get(kind).map(ContextValue::to_string).filter(|text| !text.is_empty());
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let message = match (complaint.kind(), context(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument, _) => msg!("call-unknown-argument", argument = &argument),
        (ErrorKind::InvalidSubcommand, _) => msg!(
            "call-unknown-command",
            command = context(ContextKind::InvalidSubcommand).unwrap_or_default()
        ),
        (ErrorKind::MissingSubcommand, _) => msg!("call-missing", argument = "<COMMAND>"),
        (ErrorKind::MissingRequiredArgument, _) => msg!("call-missing", argument = &argument),
        (ErrorKind::ArgumentConflict, _) => msg!(
            "call-conflict",
            argument = &argument,
            other = context(ContextKind::PriorArg).unwrap_or_default()
        ),
        (ErrorKind::InvalidValue, None) => msg!("call-missing-value", argument = &argument),
        (_, Some(value)) => msg!("call-bad-value", argument = &argument, value = value),
        (_, None) => msg!("call-wrong"),
    };
    let wanted = std::error::Error::source(complaint)
        .and_then(|source| source.downcast_ref::<Message>())
        .cloned();
    let choices =
        context(ContextKind::ValidValue).map(|choices| msg!("call-choices", choices = choices));
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].into_iter().find_map(context);
    let hints = [
        wanted,
        choices,
        similar.map(|name| msg!("call-similar", name = name)),
        Some(msg!("call-see-help")),
    ];
    hints.into_iter().flatten().fold(Diagnostic::new(message), Diagnostic::help)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_command_line_is_consistent() {
        super::command().debug_assert();
    }
}
