//! `show`: a problem's title, link, limits, bounds and samples, and what it can be checked with.

use std::path::PathBuf;

use banrye_base::{
    error::Result,
    messages::{Message, msg},
    text,
};
use banrye_format::{
    document::{Block, Cell},
    statement::{Line, Reading, Statement},
};
use clap::Args;

use super::{
    console::{self, say},
    layout::{self, FAINT, STRONG, hang, paint, paragraph},
    screen,
};
use crate::{
    engine::{Bounds, Engine, Overview},
    problem::{Comparison, Spec, statement::StatementFile},
    report::{Excerpt, Window},
};

/// The most lines of one sample that are shown.
const SAMPLE_LINES: usize = 40;

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "PROBLEM", help = say(msg!("help-show-problem")))]
    problem: String,
    #[arg(long, value_name = "DIR", help = say(msg!("help-library-option")))]
    library: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Overview { spec, link, are_limits_known, bounds, samples, are_samples_built_in, statement } =
        Engine::open()?.overview(&arguments.problem, arguments.library.as_deref())?;
    let width = console::width();
    let title = spec.id.iter().map(text::escape).chain(spec.title.clone().map(say));
    let limits = msg!(
        "show-limits",
        time = spec.limits.time.as_secs_f64().to_string(),
        memory = spec.limits.megabytes.to_string()
    );
    let limits =
        if are_limits_known { limits } else { msg!("show-limits-assumed", limits = limits) };
    let heading = paint(STRONG, &title.collect::<Vec<_>>().join(" ")) + "\n";
    let lines = link.iter().map(text::escape).chain([say(limits)]);
    let mut blocks = vec![heading + &hang("  ", lines)];

    blocks.extend(statement.map(|file| statement_section(&file, width)));
    blocks.extend(input_format(bounds, &spec));
    for (place, (input, answer)) in samples.iter().enumerate() {
        let answer = answer.iter().map(|answer| sample(msg!("label-expected"), answer));
        let body: String = [sample(msg!("label-input"), input)].into_iter().chain(answer).collect();
        let heading = if are_samples_built_in {
            msg!("sample-built-in", number = place + 1)
        } else {
            msg!("show-sample", number = place + 1)
        };
        blocks.push(section(heading, &body));
    }
    blocks.push(section(msg!("show-means"), &layout::table(&means(&spec), width)));
    let notes = spec.notes.iter().map(|note| paragraph("  ", &say(note.message.clone()), width));
    blocks.push(notes.collect());
    console::show(&screen::blocks(blocks))
}

fn section(heading: Message, body: &str) -> String {
    format!("{}\n{body}", paint(STRONG, &say(heading)))
}

fn statement_section(file: &StatementFile, width: usize) -> String {
    let block = |block: &Block| match block {
        Block::Heading(heading) => hang("  ", [paint(STRONG, &text::escape(heading))]),
        Block::Line(line) => paragraph("  ", &text::escape(line), width),
        Block::Code(code) => hang("    ", text::escape(code).lines().map(str::to_owned)),
        Block::Table(rows) => {
            let row = |row: &Vec<Cell>| {
                row.iter().map(|cell| text::escape(&cell.text)).collect::<Vec<_>>().join("  ")
            };
            hang("    ", rows.iter().map(row))
        }
    };
    let mut parts: Vec<_> = Statement::blocks(&file.text).iter().map(block).collect();
    parts.push(hang("  ", [paint(FAINT, &text::escape(file.path.display().to_string()))]));
    section(msg!("show-statement"), &parts.join("\n"))
}

/// Each line of a format beside the words that it came from, and then the sentences left over.
fn reading_section(reading: &Reading) -> String {
    let (width, mut last) = (console::width(), None);
    let row = |Line { text, words }: &Line| {
        let words = match words {
            Some(words) if last.replace(words.clone()).as_ref() == Some(words) => "〃".to_owned(),
            Some(words) => text::escape(words),
            None if text.starts_with("generate") || text.contains(" in [") => {
                say(msg!("show-assumed"))
            }
            None => String::new(),
        };
        [text::escape(text), words]
    };
    let mut body = layout::table(&reading.lines.iter().map(row).collect::<Vec<_>>(), width);
    if !reading.left_over.is_empty() {
        body += &hang("\n  ", [say(msg!("show-left-over"))]);
        body.extend(reading.left_over.iter().map(|it| paragraph("    ", &text::escape(it), width)));
    }
    section(
        if reading.is_whole() {
            msg!("show-format-read")
        } else {
            msg!("show-format-read-in-part")
        },
        &body,
    )
}

fn input_format(bounds: Option<Bounds>, spec: &Spec) -> Option<String> {
    let code = |source: &str| hang("  ", text::escape(source.trim()).lines().map(str::to_owned));
    match bounds {
        Some(Bounds::Written(source)) => Some(section(msg!("show-format"), &code(&source))),
        Some(Bounds::Read(reading)) => Some(reading_section(&reading)),
        Some(Bounds::Learnt(source)) => Some(section(msg!("show-format-learnt"), &code(&source))),
        None => spec.validator.as_ref().map(|validator| {
            let message = say(msg!("show-format-unknown", path = &validator.source.path));
            section(msg!("show-format"), &paragraph("  ", &message, console::width()))
        }),
    }
}

/// A sample's lines are not cut, so that they can be copied.
fn sample(label: Message, text: &str) -> String {
    let excerpt =
        Excerpt::new(text.as_bytes(), None, Window { lines: SAMPLE_LINES, columns: 1000 });
    hang(&screen::gutter(&say(label), FAINT), screen::rows(&excerpt))
}

/// What the problem has for making inputs, validating them, answering them and comparing outputs.
fn means(spec: &Spec) -> [[String; 2]; 4] {
    let some = |parts: Vec<Option<Message>>, none: Message| {
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        if parts.is_empty() { none } else { Message::list(parts) }
    };
    let (references, tests) = (spec.references.len(), spec.all_tests().count());
    let answers = vec![
        spec.has_built_in_reference.then(|| msg!("built-in-reference")),
        (references > 0).then(|| msg!("means-references", count = references)),
    ];
    let inputs = vec![
        (!spec.generators.is_empty()).then(|| msg!("means-generated")),
        (tests > 0).then(|| msg!("means-tests", count = tests)),
    ];
    let validity = vec![
        (spec.built_in.is_some() || spec.format.is_some()).then(|| msg!("means-format")),
        spec.validator.as_ref().map(|_| msg!("means-validator")),
    ];
    let outputs = match spec.comparison {
        Comparison::Tokens { tolerance: None } => msg!("means-exact"),
        Comparison::Tokens { tolerance: Some(error) } => {
            msg!("means-tolerance", error = format!("{error:e}"))
        }
        Comparison::BuiltInChecker(_) | Comparison::Checker(_) => msg!("means-checker"),
        Comparison::Impossible => msg!("unknown-no-checker"),
    };
    [
        [msg!("means-label-answers"), some(answers, msg!("means-no-reference"))],
        [msg!("means-label-inputs"), some(inputs, msg!("means-no-inputs"))],
        [msg!("means-label-validity"), some(validity, msg!("means-no-validator"))],
        [msg!("means-label-outputs"), outputs],
    ]
    .map(|row| row.map(say))
}
