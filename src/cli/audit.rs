//! `audit`: checks every solution in a repository.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    path::PathBuf,
    time::{Duration, Instant},
};

use banrye_base::{
    cancel::Cancel,
    error::Result,
    home, interrupt,
    messages::{Locale, msg},
    note::NoteKind,
    text,
};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use parking_lot::Mutex;

use super::{
    Exit,
    console::{self, say},
    layout::{self, FAINT, paint},
    options::{OwnOptions, SearchOptions},
    outputs, roll, shell,
};
use crate::{
    engine::{
        Engine, audit,
        audit::{Examined, ProblemList, Selection, Shard, SkipKind},
    },
    problem::package,
    report::{
        agreement::Agreement,
        audit::{Audit, Digest, Standing, explanation, shown},
        class, html, json, junit, markdown,
    },
    search::Budget,
};

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "DIR", help = say(msg!("help-audit-folder")))]
    folder: PathBuf,
    #[arg(short, long, value_name = "PROBLEM", conflicts_with_all = ["problems", "pairs", "shard"], help = say(msg!("help-audit-problem")))]
    problem: Option<String>,
    #[arg(long, value_name = "DIR", help = say(msg!("help-library-option")))]
    library: Option<PathBuf>,
    #[arg(long, value_name = "REV", help = say(msg!("help-changed-since")))]
    changed_since: Option<String>,
    #[arg(long, value_name = "I/N", help = say(msg!("help-shard")))]
    shard: Option<Shard>,
    #[arg(long, value_name = "LIST", help = say(msg!("help-problems")))]
    problems: Vec<ProblemList>,
    #[arg(long, help = say(msg!("help-pairs")))]
    pairs: bool,
    #[arg(long, help = say(msg!("help-json")))]
    json: bool,
    #[arg(long, value_name = "OUT", help = say(msg!("help-html")))]
    html: Option<PathBuf>,
    #[arg(long, value_name = "OUT", help = say(msg!("help-junit")))]
    junit: Option<PathBuf>,
    #[arg(long, value_name = "OUT", help = say(msg!("help-markdown")))]
    markdown: Option<PathBuf>,
    #[arg(long, value_name = "OUT", help = say(msg!("help-csv")))]
    csv: Option<PathBuf>,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    own: OwnOptions,
}

impl Arguments {
    /// Whether every file in the folder is for one problem.
    fn is_a_class(&self) -> bool {
        self.problem.is_some()
            || self.own.resolve().files().next().is_some() && !package::is_package(&self.folder)
    }
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    interrupt::install();
    let Arguments { html, junit, markdown, csv, .. } = arguments;
    let kinds = [
        (html, outputs::HTML),
        (junit, outputs::JUNIT),
        (markdown, outputs::MARKDOWN),
        (csv, outputs::CSV),
    ];
    outputs::guard(
        &kinds.map(|(path, kind)| (path.as_deref(), kind)),
        &Vec::from_iter(arguments.own.resolve().files()),
    )?;
    let audit = carry_out(arguments)?;
    type Export = fn(&Audit, Locale) -> String;
    let exports: [(_, Export); 4] = [
        (html, html::audit),
        (junit, junit::audit),
        (markdown, markdown::audit),
        (csv, class::csv),
    ];
    let write = |(path, export): (&Option<PathBuf>, Export)| {
        Some(home::write_atomically(path.as_ref()?, export(&audit, console::locale()).as_bytes()))
    };
    // A report that cannot be written must cost neither the others nor the result.
    let written: Vec<_> = exports.into_iter().filter_map(write).collect();
    if arguments.json {
        console::emit(json::audit(&audit))?;
    } else {
        console::show(&summary(&audit, arguments))?;
    }
    written.into_iter().collect::<Result<()>>()?;
    Ok(if audit.interrupted { Exit::Interrupted } else { audit.outcome().into() })
}

fn carry_out(arguments: &Arguments) -> Result<Audit> {
    let start = Instant::now();
    let engine = Engine::open()?;
    let catalogue = engine.catalogue(arguments.library.as_deref())?;
    let mut selection =
        Selection::new(&arguments.folder, arguments.changed_since.as_deref(), arguments.shard)?;
    selection.problems.clone_from(&arguments.problems);
    selection.only_pairs = arguments.pairs;
    let (folder, parts) = (&arguments.folder, arguments.own.resolve());
    let mut survey = if arguments.is_a_class() {
        engine.survey_class(folder, arguments.problem.as_deref(), &parts, &selection, &catalogue)?
    } else if package::is_package(folder) {
        engine.survey_package(folder, &parts, &catalogue)?
    } else {
        audit::survey(folder, &selection, &catalogue, &engine)?
    };

    let bar = progress_bar(survey.solution_count());
    let audit = Mutex::new(Audit {
        results: Vec::new(),
        skipped: std::mem::take(&mut survey.skipped),
        elapsed: Duration::ZERO,
        interrupted: false,
    });
    let options = arguments.search.resolve(Budget::Brief);
    engine.audit(survey, &catalogue, options, &Cancel::default(), |examined| {
        let examined = examined.map(|examined| examined.map(|report| Digest::of(&report)));
        let mut audit = audit.lock();
        match examined {
            Ok(mut result) => {
                if Standing::of(&result).is_a_finding() && !arguments.is_a_class()
                    || explanation(&result).is_some()
                {
                    bar.suspend(|| announce(&result, arguments.json));
                }
                if !arguments.json {
                    result.report.forget_texts();
                }
                // What comes from the cache takes no time, and would spoil the estimate.
                if result.is_from_cache {
                    bar.dec_length(1)
                } else {
                    bar.inc(1)
                }
                audit.results.push(result);
            }
            Err(skipped) => {
                bar.inc(1);
                audit.skipped.push(skipped);
            }
        }
    });
    bar.finish_and_clear();

    let mut audit = audit.into_inner();
    audit.results.sort_by(|one, other| one.path.cmp(&other.path));
    audit.skipped.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(Audit { elapsed: start.elapsed(), interrupted: interrupt::requested(), ..audit })
}

fn progress_bar(solutions: usize) -> ProgressBar {
    let template =
        format!("{{bar:24}} {{pos}}/{{len}}  {}", say(msg!("audit-time-left", time = "{eta}")));
    let style =
        ProgressStyle::with_template(&template).expect("a valid template").progress_chars("=> ");
    let bar = ProgressBar::new(solutions as u64).with_style(style);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}

/// Shows a failure, or why an attempt was refused, as soon as it is found.
fn announce(result: &Examined<Digest>, on_stderr: bool) {
    let digest = &result.report;
    let what = match (Standing::of(result), &digest.glimpse) {
        (_, Some(input)) if digest.is_outvoted() => say(msg!("audit-outvoted-on", input = input)),
        (Standing::Wrong, Some(input)) => {
            say(msg!("audit-fails-on", verdict = digest.verdict().name(), input = input))
        }
        (Standing::Disputed, Some(input)) => {
            let verdict = digest.story(console::locale()).headline.as_str();
            say(msg!("audit-fails-on", verdict = verdict, input = input))
        }
        (Standing::Mislabelled, Some(input)) => {
            say(msg!("audit-other-verdict", verdict = digest.verdict().name(), input = input))
        }
        (standing, _) => say(explanation(result).unwrap_or_else(|| standing.name())),
    };
    let what = if digest.has_note(NoteKind::BeyondTheTests) {
        format!("{what}\n{}", say(msg!("note-beyond-the-tests")))
    } else {
        what
    };
    let standing = Standing::of(result);
    let sign = if standing.is_a_finding() {
        layout::marked(standing.outcome(), "")
    } else {
        paint(FAINT, "·")
    };
    let lines = format!(
        "{} {}\n{}",
        sign,
        shown(&result.path),
        layout::paragraph("    ", &paint(FAINT, &what), console::width())
    );
    if on_stderr {
        console::to_stderr(&lines);
    } else {
        // If the output has gone, the summary will say so, once the results are safe in the cache.
        let _ = console::show(&lines);
    }
}

/// Names the first few solutions whose problem lacks something, with what would help.
fn unchecked(audit: &Audit, width: usize) -> String {
    const MOST_REASONS: usize = 5;
    const MOST_NAMES: usize = 6;
    let mut by_reason = BTreeMap::<String, Vec<String>>::new();
    for file in &audit.skipped {
        if matches!(file.kind, SkipKind::NoProblemData | SkipKind::CannotJudge) {
            by_reason.entry(say(file.reason.clone())).or_default().push(shown(&file.path));
        }
    }
    let mut reasons = Vec::from_iter(by_reason);
    reasons.sort_by_key(|(_, names)| Reverse(names.len()));
    let lines = |(reason, mut names): (String, Vec<String>)| {
        if names.len() > MOST_NAMES {
            names.splice(MOST_NAMES.., ["…".to_owned()]);
        }
        layout::paragraph("  - ", &names.join(", "), width)
            + &layout::paragraph("    ", &paint(FAINT, &reason), width)
    };
    let text: String = reasons.into_iter().take(MOST_REASONS).map(lines).collect();
    if text.is_empty() { text } else { text + "\n" }
}

fn summary(audit: &Audit, arguments: &Arguments) -> String {
    let width = console::width();
    let rows: Vec<_> =
        audit.counts().map(|(name, count)| [format!("{count:>6}"), say(name)]).collect();
    let cached = audit.results.iter().filter(|result| result.is_from_cache).count();
    let hints = [
        Some(msg!(
            "audit-took",
            time = format!("{:.1}", audit.elapsed.as_secs_f64()),
            cached = cached
        )),
        (!audit.skipped.is_empty() && arguments.html.is_none()).then(|| msg!("audit-see-skipped")),
        (audit.skip_kinds().contains_key(&SkipKind::NoProblemData) && arguments.library.is_none())
            .then(|| msg!("audit-add-library")),
    ];
    let mut closing: String = hints
        .into_iter()
        .flatten()
        .map(|hint| layout::paragraph("  ", &say(hint), width))
        .collect();
    let explained = || audit.results.iter().find(|result| explanation(result).is_some());
    let first_announced = audit.findings().next().or_else(explained);
    // `check` has no study group, so it could not show that again.
    let can_be_checked = audit.findings().find(|result| !result.report.is_outvoted());
    if let Some(first) = can_be_checked
        .or_else(explained)
        .filter(|_| arguments.folder.is_dir() && arguments.own.resolve().files().next().is_none())
    {
        let library = arguments
            .library
            .iter()
            .map(|library| format!(" --library {}", shell::quote(library)))
            .collect::<String>();
        let problem = arguments
            .problem
            .as_ref()
            .map(|it| format!(" -p {}", shell::quote(it)))
            .unwrap_or_default();
        let command = format!(
            "banrye check {}{problem}{library}",
            shell::quote_path(&arguments.folder.join(&first.path))
        );
        closing +=
            &format!("  {}\n    {}\n", say(msg!("audit-look-closer")), text::escape(command));
    }
    if let Some(Agreement { caption, header, rows }) = Agreement::of(audit, console::locale()) {
        let rows: Vec<_> = [&header].into_iter().chain(&rows).map(Vec::as_slice).collect();
        closing +=
            &format!("\n{}{}", layout::paragraph("  ", &caption, width), layout::figures(&rows));
    }
    let gap = if arguments.is_a_class() {
        roll::of_class(audit, width)
    } else {
        "\n".repeat(first_announced.iter().len())
    };
    format!(
        "{gap}{}\n\n{}\n{}{closing}",
        layout::marked(audit.outcome(), &say(audit.headline())),
        layout::table(&rows, width),
        unchecked(audit, width)
    )
}
