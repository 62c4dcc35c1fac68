//! Standard output and standard error: their language, their colours and their width.

use std::{
    env,
    ffi::OsString,
    io::{self, Write},
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, Locale, Message, msg},
    text,
};

use super::layout;

static LOCALE: OnceLock<Locale> = OnceLock::new();
static CLOSED: AtomicBool = AtomicBool::new(false);

/// Reads `--locale` ahead of the other arguments, since their help and their errors need it.
pub fn choose_locale(arguments: &[OsString]) {
    let words: Vec<_> = arguments
        .iter()
        .map(|word| word.to_string_lossy())
        .take_while(|word| word != "--")
        .collect();
    let flag = words.iter().enumerate().rev().find_map(|(index, word)| {
        match word.strip_prefix("--locale")? {
            "" => words.get(index + 1).map(|name| name.to_string()),
            rest => rest.strip_prefix('=').map(str::to_owned),
        }
    });
    // These variables come first on every system, as they do for other command-line tools.
    let variable = || {
        ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()))
    };
    let name = flag.or_else(variable).or_else(sys_locale::get_locale);
    LOCALE.get_or_init(|| Locale::from_name(&name.unwrap_or_default()));
}

/// Writes the log to standard error. `BANRYE_LOG=trace` adds every run to it.
pub fn start_the_log(is_verbose: bool) {
    if !is_verbose {
        return;
    }
    let level = env::var("BANRYE_LOG").ok().and_then(|level| level.parse().ok());
    let level = level.unwrap_or(tracing::Level::DEBUG);
    let timer = tracing_subscriber::fmt::time::uptime();
    tracing_subscriber::fmt()
        .with_max_level(level)
        .with_timer(timer)
        .with_target(false)
        .with_writer(io::stderr)
        .init();
}

pub fn locale() -> Locale {
    LOCALE.get().copied().unwrap_or(Locale::En)
}

/// A message in the user's language, safe to print.
pub fn say(message: Message) -> String {
    text::escape(message.text(locale()))
}

/// The columns that a line may take.
pub fn width() -> usize {
    let columns =
        terminal_size::terminal_size_of(io::stdout()).map(|(columns, _)| usize::from(columns.0));
    columns.unwrap_or(80).clamp(40, 100)
}

/// Writes text for a person. Its colours are dropped for a pipe, or under `NO_COLOR`.
pub fn show(text: &str) -> Result<()> {
    write(anstream::stdout().lock(), text.as_bytes())
}

/// Shows a message as a paragraph.
pub fn tell(message: Message) -> Result<()> {
    show(&layout::paragraph("", &say(message), width()))
}

/// Writes data for a program, byte for byte.
pub fn emit(data: impl AsRef<[u8]>) -> Result<()> {
    write(io::stdout().lock(), data.as_ref())
}

/// Writes what a problem's own program printed, which only a terminal must not take as commands.
pub fn relay(data: impl AsRef<[u8]>) -> Result<()> {
    if io::IsTerminal::is_terminal(&io::stdout()) {
        emit(text::escape(text::decode(data.as_ref()).as_bytes()))
    } else {
        emit(data)
    }
}

fn write(mut stream: impl Write, bytes: &[u8]) -> Result<()> {
    stream.write_all(bytes).and_then(|()| stream.flush()).map_err(|cause| match cause.kind() {
        io::ErrorKind::BrokenPipe => {
            CLOSED.store(true, Ordering::Relaxed);
            Error::cannot_judge(msg!("output-closed"))
        }
        _ => Error::cannot_judge(msg!("output-failed", cause = &cause)),
    })
}

/// Whether the reader of standard output has gone.
pub fn is_closed() -> bool {
    CLOSED.load(Ordering::Relaxed)
}

/// Says something on standard error, where it cannot mix with a result.
pub fn remark(message: Message) {
    to_stderr(&layout::paragraph("", &say(message), width()));
}

pub fn to_stderr(text: &str) {
    // With standard error gone too, there is nobody left to tell.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Shows an error with its place, its cause and the way out.
pub fn complain(diagnostic: &Diagnostic) {
    let parts = &diagnostic.0;
    let (error, help) = (say(msg!("label-error")), say(msg!("label-help")));
    let wrapped = |label: &str, message: &Message| {
        layout::wrap(&say(message.clone()), width() - layout::columns(label) - 6).join("\n")
    };
    let file = parts.file.as_ref().map(text::escape);
    let mut group = Group::with_title(
        Level::ERROR.with_name(&error).secondary_title(wrapped(&error, &parts.message)),
    );
    if let Some(place) = &parts.place {
        let (line, mark) = (&place.excerpt, &place.mark);
        let [before, marked, after] =
            [&line[..mark.start], &line[mark.clone()], &line[mark.end..]].map(text::escape);
        let annotation = AnnotationKind::Primary
            .span(before.len()..before.len() + marked.len())
            .label(parts.label.clone().map(say));
        let file = file.unwrap_or_else(|| "input".to_owned());
        let is_whole = before.chars().count() + 1 == place.column;
        let snippet = Snippet::source(before + &marked + &after)
            .line_start(place.line)
            .annotation(annotation);
        // A snippet counts the column itself, which would be wrong in a line that was cut.
        group = if is_whole {
            group.element(snippet.path(file))
        } else {
            group
                .element(Origin::path(file).line(place.line).char_column(place.column))
                .element(snippet)
        };
    } else if let Some(file) = file {
        group = group.element(Origin::path(file));
    }
    let group = group.elements(
        parts
            .help
            .iter()
            .map(|message| Level::HELP.with_name(&help).message(wrapped(&help, message))),
    );
    let detail = parts
        .detail
        .iter()
        .flat_map(|detail| detail.lines().take(30))
        .map(|line| format!("    {}\n", text::escape(line)));
    to_stderr(&format!("{}\n{}", Renderer::styled().render(&[group]), detail.collect::<String>()));
}
