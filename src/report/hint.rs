//! A hint put into words, once, for the terminal and for the page.

use std::{ops::Range, path::Path};

use banrye_base::{
    messages::{Locale, Message, msg},
    text,
};
use banrye_run::program::Change;
use serde::Serialize;

use super::{Excerpt, Panel, Window, locations::located_line};
use crate::{
    hint::{Hint, Repair, differences},
    search::Counterexample,
};

/// So many lines are named.
pub const MOST_LINES: usize = 3;

/// Everything that a hint says, in one locale, with users' text escaped.
pub struct Advice {
    /// The failing input and the nearest that passes, with their differences marked.
    pub inputs: Option<[Panel; 2]>,
    pub pattern: Option<String>,
    pub lines: Vec<Line>,
    /// Why no line is named, if none is.
    pub no_line: Option<String>,
    /// That there is a repair.
    pub repair: Option<String>,
    pub summary: Option<String>,
}

pub struct Line {
    pub number: usize,
    pub code: String,
    pub reason: String,
}

impl Advice {
    pub fn new(hint: &Hint, found: &Counterexample, window: Window, locale: Locale) -> Self {
        let say = |message: Message| text::escape(message.text(locale));
        let inputs = hint.nearest_pass.as_ref().map(|pass| {
            let (texts, labels) =
                ([&*found.input, &pass.input], [msg!("label-fails"), msg!("label-passes")]);
            let changes = differences(texts);
            [0, 1].map(|side| Panel {
                label: say(labels[side].clone()),
                excerpt: marked(texts[side], changes.iter().map(|pair| pair[side].clone()), window),
                remark: None,
            })
        });
        let lines = hint.suspects.iter().take(MOST_LINES).map(|suspect| Line {
            number: suspect.line,
            code: text::escape(
                hint.source.lines().nth(suspect.line - 1).unwrap_or_default().trim(),
            ),
            reason: say(suspect.reason.clone()),
        });
        let summary = msg!(
            "hint-summary",
            edits = hint.edits,
            failing = hint.failing_cases,
            passing = hint.passing_cases
        );
        Self {
            inputs,
            pattern: hint.pattern.as_ref().map(|it| {
                say(msg!(
                    "hint-pattern",
                    condition = it.condition.clone(),
                    failing = it.failing,
                    others = it.others
                ))
            }),
            lines: lines.collect(),
            no_line: hint
                .suspects
                .is_empty()
                .then(|| say(hint.obstacle.clone().unwrap_or(msg!("hint-flat")))),
            repair: hint.repair.as_ref().map(|it| {
                say(msg!("hint-repair", line = it.line, change = name(it.change), cases = it.cases))
            }),
            summary: (hint.edits > 0).then(|| say(summary)),
        }
    }
}

fn name(change: Change) -> Message {
    match change {
        Change::Operator => msg!("change-operator"),
        Change::Bound => msg!("change-bound"),
        Change::Constant => msg!("change-constant"),
        Change::Name => msg!("change-name"),
        Change::Order => msg!("change-order"),
        Change::Conversion => msg!("change-conversion"),
        Change::Surplus => msg!("change-surplus"),
        Change::Reset => msg!("change-reset"),
        Change::Type => msg!("change-type"),
        Change::Indentation => msg!("change-indentation"),
    }
}

/// The lines of `text` around its first change. Each has one mark, over all the `changes` on it.
fn marked(
    text: &str,
    changes: impl Iterator<Item = Range<usize>> + Clone,
    window: Window,
) -> Excerpt {
    let mut excerpt =
        Excerpt::new(text.as_bytes(), changes.clone().next().map(|it| it.start..it.start), window);
    let skipped = if let Some(&super::Row::Gap(lines)) = excerpt.0.first() { lines } else { 0 };
    let rows = excerpt.0.iter_mut().filter(|row| !matches!(row, super::Row::Gap(_)));
    for (row, line) in rows.zip(text.lines().skip(skipped)) {
        let start = line.as_ptr() as usize - text.as_ptr() as usize;
        let own = changes.clone().filter(|it| it.start <= start + line.len() && it.end >= start);
        let within = |at: usize| at.saturating_sub(start).min(line.len());
        let mark = own
            .reduce(|first, last| first.start..last.end)
            .map(|it| within(it.start)..within(it.end));
        *row = Excerpt::new(line.as_bytes(), mark, window)
            .0
            .pop()
            .unwrap_or(super::Row::Plain(String::new()));
    }
    excerpt
}

/// The lines for an editor.
pub fn locations(solution: &Path, hint: &Hint, locale: Locale) -> String {
    let lines = hint.suspects.iter().take(MOST_LINES);
    lines
        .map(|suspect| {
            located_line(solution, (suspect.line, "warning", suspect.reason.clone()), locale)
        })
        .collect()
}

#[derive(Serialize)]
pub(super) struct HintObject<'a> {
    nearest_pass: Option<&'a str>,
    pattern: Option<String>,
    lines: Vec<LineObject>,
    repair: Option<RepairObject<'a>>,
}

#[derive(Serialize)]
struct LineObject {
    line: usize,
    score: f64,
    reason: String,
}

#[derive(Serialize)]
struct RepairObject<'a> {
    line: usize,
    before: &'a str,
    after: &'a str,
}

impl<'a> HintObject<'a> {
    pub fn of(hint: &'a Hint) -> Self {
        let lines = hint.suspects.iter().take(MOST_LINES).map(|it| LineObject {
            line: it.line,
            score: (it.score * 1000.0).round() / 1000.0,
            reason: it.reason.to_string(),
        });
        Self {
            nearest_pass: hint.nearest_pass.as_ref().map(|case| case.input.as_str()),
            pattern: hint.pattern.as_ref().map(|pattern| pattern.condition.to_string()),
            lines: lines.collect(),
            repair: hint.repair.as_ref().map(|Repair { line, before, after, .. }| RepairObject {
                line: *line,
                before,
                after,
            }),
        }
    }
}
