//! `hint`: from a counterexample to the lines that may be at fault.

use std::{path::PathBuf, slice};

use banrye_base::{cancel::Cancel, error::Result, home, interrupt, messages::msg, text};
use clap::Args;

use super::{
    Exit,
    console::{self, say},
    layout::{BAD, FAINT, GOOD, STRONG, columns, hang, pad, paint, paragraph},
    options::{OwnOptions, SearchOptions},
    outputs,
    progress::ProgressLine,
    screen::{self, GUTTER, gutter, labelled},
    shell,
    solution::SolutionOptions,
};
use crate::{
    engine::{Engine, Report, Request},
    hint::Hint,
    report::{Panel, Row, Story, Window, hint, hint::Advice, html, json, locations},
    search::{Budget, Counterexample},
};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    solution: SolutionOptions,
    #[arg(long, help = say(msg!("help-reveal")))]
    reveal: bool,
    #[arg(long, value_name = "OUT", help = say(msg!("help-html")))]
    html: Option<PathBuf>,
    #[arg(long, help = say(msg!("help-no-saved")))]
    no_saved: bool,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    own: OwnOptions,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    interrupt::install();
    let (parts, locale) = (arguments.own.resolve(), console::locale());
    let files: Vec<_> = parts.files().chain([arguments.solution.file.as_path()]).collect();
    outputs::guard(&[(arguments.html.as_deref(), outputs::HTML)], &files)?;
    let engine = Engine::open()?;
    let solution = arguments.solution.load(&engine)?;
    let request = Request {
        uses_saved_cases: !arguments.no_saved,
        options: arguments.search.resolve(Budget::Usual),
        ..arguments.solution.request(&solution, &parts)
    };
    let progress = ProgressLine::start();
    let (report, hint) = engine.hint(
        &request,
        arguments.html.is_some(),
        &|event| progress.update(event),
        &Cancel::default(),
    )?;
    drop(progress);

    let advised = report.counterexample().zip(hint.as_ref());
    if arguments.solution.json {
        console::emit(json::hint(&report, hint.as_ref()))?;
    } else if let Some((found, hint)) = advised {
        console::show(&advice(&report, found, hint, arguments.reveal))?;
    } else {
        console::show(&screen::report(&report, &shell::again(report.seed), None))?;
    }
    if arguments.solution.locations {
        console::emit(match hint.as_ref().filter(|hint| !hint.suspects.is_empty()) {
            Some(hint) => hint::locations(&solution.path, hint, locale),
            None => locations(
                &solution.path,
                report.compile_error(),
                report.counterexample(),
                &report.notes,
                locale,
            ),
        })?;
    }
    if let Some(path) = &arguments.html {
        let page = match advised {
            Some((found, hint)) => html::hint(&report, found, hint, arguments.reveal, locale),
            None => html::check(&report, locale),
        };
        home::write_atomically(path, page.as_bytes())?;
    }
    Ok(if report.interrupted { Exit::Interrupted } else { report.outcome().into() })
}

fn advice(report: &Report, found: &Counterexample, hint: &Hint, reveals: bool) -> String {
    let (locale, width) = (console::locale(), console::width());
    let story = Story {
        why: Vec::new(),
        drawing: Vec::new(),
        ..Story::new(report, locale, screen::detail())
    };
    let advice = Advice::new(hint, found, Window { lines: 12, columns: width - GUTTER }, locale);
    let tell = |label, text: &Option<String>| labelled(&say(label), FAINT, text.as_slice());
    let digits = advice.lines.iter().map(|line| line.number.to_string().len()).max().unwrap_or(0);
    let lines = advice.lines.iter().flat_map(|line| {
        let code = format!(
            "{} {}",
            paint(FAINT, &format!("{:>digits$} │", line.number)),
            paint(STRONG, &line.code)
        );
        let reason = paragraph(&" ".repeat(digits + 3), &line.reason, width - GUTTER);
        [code].into_iter().chain(reason.lines().map(str::to_owned).collect::<Vec<_>>())
    });
    let mut repair = tell(msg!("label-repair"), &advice.repair);
    if let Some(found) = &hint.repair {
        let indent = found.before.len() - found.before.trim_start().len();
        let shown = |style, sign, line: &str| {
            let dedented = &line[indent.min(line.len() - line.trim_start().len())..];
            paint(
                style,
                &format!(
                    "{sign} {}",
                    text::escape(if found.after.trim() == found.before.trim() {
                        line
                    } else {
                        dedented
                    })
                ),
            )
        };
        let added = found.after.lines().map(|line| shown(GOOD, '+', line));
        repair += &match reveals {
            true => {
                hang(&" ".repeat(GUTTER), [shown(BAD, '-', &found.before)].into_iter().chain(added))
            }
            false => labelled("", FAINT, slice::from_ref(&say(msg!("hint-reveal")))),
        };
    }
    let stopped = report.interrupted.then(|| say(msg!("hint-interrupted")));
    screen::blocks([
        screen::heading(&story, report.outcome()),
        screen::account(&story),
        advice.inputs.as_ref().map(|inputs| side_by_side(inputs, width)).unwrap_or_default()
            + &tell(msg!("label-pattern"), &advice.pattern),
        hang(&gutter(&say(msg!("label-look-at")), FAINT), lines)
            + &tell(msg!("label-look-at"), &advice.no_line.filter(|_| !report.interrupted)),
        repair,
        tell(msg!("label-search"), &advice.summary) + &tell(msg!("label-note"), &stopped),
    ])
}

/// Two inputs under their labels, or one after the other if the screen is too narrow.
fn side_by_side(inputs: &[Panel; 2], width: usize) -> String {
    let [left, right] = [(&inputs[0], BAD), (&inputs[1], GOOD)].map(|(input, style)| {
        let rows = input.excerpt.0.iter().map(|row| {
            // The carets say what the colour says, for those who cannot see it.
            let carets = match row {
                Row::Marked { before, mark, .. } => {
                    " ".repeat(columns(before)) + &paint(style, &"^".repeat(columns(mark).max(1)))
                }
                _ => String::new(),
            };
            [screen::line(row, style), carets]
        });
        [[paint(style, &input.label), String::new()]].into_iter().chain(rows).collect::<Vec<_>>()
    });
    let widest =
        |rows: &[[String; 2]]| rows.iter().flatten().map(|line| columns(line)).max().unwrap_or(0);
    let (column, blank) = (widest(&left) + 6, [String::new(), String::new()]);
    let lines: Vec<_> = if GUTTER + column + widest(&right) > width {
        [left, right].concat()
    } else {
        let row = |place| {
            [0, 1].map(|part| {
                let [one, other] =
                    [&left, &right].map(|rows| &rows.get(place).unwrap_or(&blank)[part]);
                (pad(one, column) + other).trim_end().to_owned()
            })
        };
        (0..left.len().max(right.len())).map(row).collect()
    };
    let lines = lines
        .into_iter()
        .flat_map(|[line, carets]| [Some(line), Some(carets).filter(|it| !it.is_empty())]);
    hang(&gutter(&say(msg!("label-nearest")), FAINT), lines.flatten())
}
