//! One reading of a statement: a format, the words that each of its lines came from, and what was not
//! understood.

use banrye_base::messages::Diagnostic;

use super::{
    facts::{Facts, Rule},
    fit::Layout,
    gaps::Completion,
    phrases::Sense,
    sketch::{Cases, Clause, Field, Kind, Row, Sketch, Support},
    story::Story,
    tokens::Token,
};
use crate::{Format, compile, ledger::Standard, read::Reader};

/// A statement with more rules than this is past reading.
const MOST_RULES: usize = 80;
/// How many rules may turn out to be misread before the whole reading is given up.
const MOST_MISREAD: usize = 4;

#[derive(Clone, Debug)]
pub struct Reading {
    pub format: Format,
    /// The lines of the format, and of a function's `argument` lines.
    pub lines: Vec<Line>,
    /// The sentences that may promise something that the format lacks.
    pub left_over: Vec<String>,
    /// The names whose bounds or letters are guesses.
    pub vague: Vec<String>,
    /// Whether the words or the samples settle how the values stand on their lines.
    pub is_layout_known: bool,
    /// Whether an accepted solution has crashed on one of its inputs, which suggests a hidden promise.
    pub upsets_a_solution: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    /// The sentence that it came from. A rule that has none is banrye's assumption.
    pub words: Option<String>,
}

impl Reading {
    /// Whether nothing is left over and nothing is guessed.
    pub fn is_whole(&self) -> bool {
        self.left_over.is_empty()
            && self.vague.is_empty()
            && self.is_layout_known
            && !self.upsets_a_solution
    }

    /// The format as a file would have it.
    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }

    /// `None` if no format with this layout accepts the `samples`.
    pub(super) fn new(
        sketch: &Sketch,
        layout: &Layout,
        story: &Story,
        samples: &[String],
    ) -> Option<Self> {
        // A later sentence may tell that a value is a word, so the clauses are read twice.
        let first = Facts::new(sketch, layout, typed_by_samples(sketch, layout));
        let kinds = first.subjects.fields.iter().map(|field| field.kind);
        let fields =
            sketch.fields.iter().zip(kinds).map(|(field, kind)| Field { kind, ..field.clone() });
        let mut facts = Facts::new(sketch, layout, fields.collect());
        let vague = Completion::new(&facts, facts.rules.clone(), story).vague;
        let vague: Vec<_> =
            vague.into_iter().map(|field| facts.subjects.fields[field].name.clone()).collect();
        let (own, alphabets) = (facts.rules.len(), facts.alphabets.clone());
        // "Each number is at most 9" could mean any of several values.
        let is_of_use = |clause: &&Clause| match vague.len() {
            0 => false,
            1 => true,
            _ => clause
                .tokens
                .iter()
                .any(|it| it.is_name() || it.is_constant() || it.is(Sense::Numbering)),
        };
        story.clauses.iter().filter(is_of_use).for_each(|clause| _ = facts.read(clause));
        let fills_a_gap = |rule: &Rule| {
            rule.text
                .split(|it: char| !it.is_alphanumeric() && it != '_')
                .any(|name| vague.iter().any(|it| it == name))
        };
        let told = facts.rules.split_off(own);
        facts.rules.extend(told.into_iter().filter(fills_a_gap));
        facts.alphabets.extend(alphabets);
        // Bounds such as `1 < L < P` hold wherever they stand. A bare `A < B` may be a mere condition.
        let compares_values = |clause: &&Clause| {
            let is_a_value = |it: &&Token| it.is_name() && !sketch.named(it.value()).is_empty();
            let is_plain = |it: &Token| {
                it.is_constant() || is_a_value(&it) || matches!(it.sense, Sense::Relation(_))
            };
            clause.tokens.iter().filter(is_a_value).count() > 1
                && clause.tokens.iter().any(Token::is_constant)
                && clause.tokens.iter().all(is_plain)
        };
        story.clauses.iter().filter(compares_values).for_each(|clause| _ = facts.read(clause));
        for promise in &story.promises {
            let rules = facts.rules.len() + facts.graph.len();
            if facts.read(promise).is_none()
                || facts.rules.len() + facts.graph.len() == rules
                    && !promise.tokens.iter().any(Token::is_predicate)
            {
                facts.left_over.insert(promise.sentence);
            }
        }
        let (mut rules, mut misread) = (facts.rules.clone(), Vec::new());
        while rules.len() <= MOST_RULES && misread.len() <= MOST_MISREAD {
            let completion = Completion::new(&facts, rules.clone(), story);
            let lines = lines(&completion);
            let line = match accepts(&lines, samples)
                .and_then(|is_valid| is_valid.then(|| Format::parse(&text(&lines))).transpose())
            {
                Ok(Some(format)) => {
                    let left_over = completion.left_over.iter().chain(&misread).copied().collect();
                    let is_layout_known = layout.support
                        <= if samples.is_empty() { Support::Stated } else { Support::Likely };
                    return Some(Self::of(format, lines, left_over, &completion, is_layout_known));
                }
                Ok(None) => None,
                Err(fault) => fault.line().and_then(|line| lines.get(line - 1)),
            };
            let is_to_blame = |&place: &usize| {
                let others = [&rules[..place], &rules[place + 1..]].concat();
                line.is_none()
                    && matches!(
                        accepts(&self::lines(&Completion::new(&facts, others, story)), samples),
                        Ok(true)
                    )
            };
            let named = line.and_then(|(text, _)| rules.iter().position(|rule| rule.text == *text));
            let culprit = named.or_else(|| (0..rules.len()).rev().find(is_to_blame))?;
            misread.extend(rules.remove(culprit).sentence);
        }
        None
    }

    fn of(
        format: Format,
        lines: Vec<(String, Option<usize>)>,
        left_over: std::collections::BTreeSet<usize>,
        completion: &Completion,
        is_layout_known: bool,
    ) -> Self {
        let subjects = &completion.facts.subjects;
        let words = |sentence: usize| subjects.sketch.sentences[sentence].clone();
        let definitions = subjects.sketch.definitions.iter().map(|text| (text.clone(), None));
        let mut vague: Vec<_> =
            completion.vague.iter().map(|&field| subjects.fields[field].name.clone()).collect();
        vague.dedup();
        Self {
            format,
            lines: lines
                .into_iter()
                .chain(definitions)
                .map(|(text, sentence)| Line { text, words: sentence.map(words) })
                .collect(),
            left_over: left_over.into_iter().map(words).collect(),
            vague,
            is_layout_known,
            upsets_a_solution: false,
        }
    }
}

fn text(lines: &[(String, Option<usize>)]) -> String {
    lines.iter().flat_map(|(text, _)| [text, "\n"]).collect()
}

/// Whether all the `samples` are valid. That takes no search for an input, which a whole format does.
fn accepts(lines: &[(String, Option<usize>)], samples: &[String]) -> Result<bool, Diagnostic> {
    let (model, _) = compile::compile(&text(lines))?;
    Ok(samples.iter().all(|sample| {
        Reader::new(&model, sample, Standard::Valid).and_then(|mut it| it.one()).is_ok()
    }))
}

/// The fields, with the kinds that their tokens in the samples show.
fn typed_by_samples(sketch: &Sketch, layout: &Layout) -> Vec<Field> {
    let is_an_integer = |token: &str| token.parse::<i128>().is_ok_and(|it| it.to_string() == token);
    let is_a_decimal =
        |token: &str| is_an_integer(token) || token.contains('.') && token.parse::<f64>().is_ok();
    let kind = |field: usize| {
        let is_joined = layout.place(field).is_some_and(|(_, cell)| cell.is_joined);
        match sketch.fields[field].kind {
            _ if is_joined || !layout.tokens(field).all(is_a_decimal) => Some(Kind::Word),
            Some(Kind::Word) => Some(Kind::Word),
            _ if !layout.tokens(field).all(is_an_integer) => Some(Kind::Decimal),
            kind => kind,
        }
    };
    sketch
        .fields
        .iter()
        .enumerate()
        .map(|(place, field)| Field { kind: kind(place), ..field.clone() })
        .collect()
}

/// The layout, an empty line and the rules, each with its sentence.
fn lines(completion: &Completion) -> Vec<(String, Option<usize>)> {
    let subjects = &completion.facts.subjects;
    let line = |indent: &str, row: &Row| {
        let cells =
            row.cells.iter().map(|cell| match (&subjects.fields[cell.field].name, &cell.width) {
                (name, Some(width)) if subjects.is_a_word(cell.field) && !cell.is_joined => {
                    format!("({name})[{width}]")
                }
                (name, Some(width)) => format!("{name}[{width}]"),
                (name, None) => name.clone(),
            });
        let cells = cells.collect::<Vec<_>>().join(" ");
        let text = match (&row.rounds, &row.cells[..]) {
            (Some(rounds), [only]) if !cells.starts_with('(') && only.width.is_some() => {
                cells.replacen('[', &format!("[{rounds}]["), 1)
            }
            (Some(rounds), _) => format!("repeat {rounds}: {cells}"),
            (None, _) => cells,
        };
        (format!("{indent}{text}"), Some(row.sentence).filter(|_| !subjects.sketch.is_a_function))
    };
    let mut lines: Vec<_> = subjects.layout.head.iter().map(|row| line("", row)).collect();
    if let Some((cases, rows)) = &subjects.layout.cases {
        let spelled = |token: &String| {
            if token.parse::<f64>().is_ok() { token.clone() } else { format!("\"{token}\"") }
        };
        let rounds = match cases {
            Cases::Counted(count) => count.clone(),
            Cases::Until(closing) if closing.is_empty() => "until EOF".to_owned(),
            Cases::Until(closing) => {
                format!("until {}", closing.iter().map(spelled).collect::<Vec<_>>().join(" "))
            }
        };
        lines.push((format!("repeat {rounds}:"), None));
        lines.extend(rows.iter().map(|row| line("    ", row)));
    }
    lines.push((String::new(), None));
    lines.extend(completion.rules.iter().map(|rule| (rule.text.clone(), rule.sentence)));
    lines
}
