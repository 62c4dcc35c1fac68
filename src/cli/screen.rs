//! A check's report as the terminal shows it.

use std::{iter, slice};

use anstyle::Style;
use banrye_base::{messages::msg, text, verdict::Outcome};

use super::{
    console::{self, say},
    layout::{BAD, CAUTION, FAINT, GOOD, STRONG, columns, hang, marked, pad, paint, paragraph},
};
use crate::{
    engine::Report,
    report::{Detail, Excerpt, Panel, Row, Story},
};

/// The columns before a text: a margin, and room for the longest label.
pub const GUTTER: usize = 13;

/// `again` is the command that repeats the check, and `hint` the one that looks for the faulty line.
pub fn report(report: &Report, again: &str, hint: Option<&str>) -> String {
    let story = Story::new(report, console::locale(), detail());
    let mut closing = labelled(&say(msg!("label-search")), FAINT, &story.summary);
    if let Some(found) = report.counterexample() {
        let saved = found.saved.iter().map(|path| text::escape(path.display().to_string()));
        closing += &hang(&gutter(&say(msg!("label-saved")), FAINT), saved);
        closing += &hang(&gutter(&say(msg!("label-again")), FAINT), [text::escape(again)]);
        closing += &hang(&gutter(&say(msg!("label-where")), FAINT), hint.map(text::escape));
    }
    blocks([heading(&story, report.outcome()), account(&story), closing])
}

/// As much of each text as fits the terminal.
pub fn detail() -> Detail {
    Detail::Screen { columns: console::width() - GUTTER }
}

/// The blocks that have anything in them, with a blank line between them.
pub fn blocks(blocks: impl IntoIterator<Item = String>) -> String {
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n")
}

/// The headline and the subject.
pub fn heading(story: &Story, outcome: Outcome) -> String {
    format!(
        "{}\n{}",
        marked(outcome, &story.headline),
        paragraph("  ", &story.subject, console::width())
    )
}

/// All that follows the heading in the story of a `run` or a `test`.
pub fn body(story: &Story) -> String {
    blocks([account(story), labelled(&say(msg!("label-next")), FAINT, &story.summary)])
}

/// All that lies between a story's heading and its summary.
pub fn account(story: &Story) -> String {
    let width = console::width();
    let findings: Vec<_> = story.findings.iter().map(|finding| paint(STRONG, finding)).collect();
    let note = |note| labelled(&say(msg!("label-note")), CAUTION, slice::from_ref(note));
    let fact = |(label, fact): &(String, String)| labelled(label, FAINT, slice::from_ref(fact));
    blocks([
        story.panels.iter().map(|shown| panel(shown, width)).collect(),
        labelled(&say(msg!("label-cause")), FAINT, &findings),
        story
            .doubt
            .iter()
            .map(|(label, text)| labelled(label, CAUTION, slice::from_ref(text)))
            .collect(),
        story.facts.iter().map(fact).collect(),
        story.notes.iter().map(note).collect(),
        labelled(&say(msg!("label-why")), FAINT, &story.why),
        drawing(&story.drawing, GUTTER, width),
    ])
}

/// Paragraphs, the first of them after `label`.
pub fn labelled(label: &str, style: Style, texts: &[String]) -> String {
    let lead = gutter(label, style);
    let blank = " ".repeat(columns(&lead));
    let leads = iter::once(&lead).chain(iter::repeat(&blank));
    leads.zip(texts).map(|(lead, text)| paragraph(lead, text, console::width())).collect()
}

/// A drawing, indented by as much of `indent` as leaves it room.
pub fn drawing(lines: &[String], indent: usize, width: usize) -> String {
    let widest = lines.iter().map(|line| columns(line)).max().unwrap_or(0);
    let indent = if indent + widest <= width { indent } else { 2 };
    hang(&" ".repeat(indent), lines.iter().cloned())
}

pub fn gutter(label: &str, style: Style) -> String {
    format!("  {} ", pad(&paint(style, label), GUTTER - 3))
}

/// The lines of an excerpt, with any mark in green.
pub fn rows(excerpt: &Excerpt) -> impl Iterator<Item = String> {
    excerpt.0.iter().map(|row| line(row, GOOD))
}

pub fn line(row: &Row, style: Style) -> String {
    match row {
        Row::Plain(line) => line.clone(),
        Row::Gap(count) => paint(FAINT, &say(msg!("lines-left-out", count = *count))),
        Row::Marked { before, mark, after } => {
            format!("{before}{}{after}", paint(style.underline(), mark))
        }
    }
}

fn panel(Panel { label, excerpt, remark }: &Panel, width: usize) -> String {
    let lead = gutter(label, FAINT);
    let Some(remark) = remark else { return hang(&lead, rows(excerpt)) };
    let mut lines = Vec::from_iter(excerpt.0.is_empty().then(|| paint(FAINT, remark)));
    for row in &excerpt.0 {
        lines.push(line(row, BAD));
        // The carets say what the colour says, for those who cannot see it.
        if let Row::Marked { before, mark, .. } = row {
            lines.push(carets(columns(before), columns(mark).max(1), remark, width - GUTTER));
        }
    }
    hang(&lead, lines)
}

/// Carets under some columns, with a remark on whichever side has room for it.
fn carets(offset: usize, length: usize, remark: &str, width: usize) -> String {
    let (carets, needed) = ("^".repeat(length), columns(remark) + 1);
    if offset + length + needed <= width || offset < needed {
        " ".repeat(offset) + &paint(BAD, &format!("{carets} {remark}"))
    } else {
        " ".repeat(offset - needed) + &paint(BAD, &format!("{remark} {carets}"))
    }
}
