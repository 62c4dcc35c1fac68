//! A check's report put into words, once, for the terminal and for every page.

use std::{ops::Range, path::Path};

use banrye_base::{
    messages::{Locale, Message, msg},
    note::Note,
    text,
    verdict::{
        Verdict, compare, first_difference,
        likeness::{Likeness, likeness},
    },
};

use super::{
    excerpt::{Excerpt, Row, Window},
    locations::first_fault,
    trust,
    units::{megabytes, seconds},
};
use crate::{
    engine::{Report, Subject},
    judge::{Doubt, Origin},
    problem::folder,
    search::{Authority, Counterexample, Finding, Shrinking, Weakness},
};

/// How many lines of an output a screen shows.
const OUTPUT_LINES: usize = 6;

/// No line of an input this short is cut, even if the terminal has to wrap it.
const WHOLE_INPUT_BYTES: usize = 400;

/// How much of each text to tell.
#[derive(Clone, Copy)]
pub enum Detail {
    /// What fits a screen with so many columns for a text.
    Screen {
        columns: usize,
    },
    Page,
    /// One of many on a page.
    Row,
}

/// Everything that a report says, in one locale, with users' text escaped.
#[derive(Clone, Default)]
pub struct Story {
    pub headline: String,
    /// The problem, the file and the language.
    pub subject: String,
    pub panels: Vec<Panel>,
    /// What went wrong, in sentences.
    pub findings: Vec<String>,
    /// What could not be established and how to settle it, each with its label.
    pub doubt: Vec<(String, String)>,
    pub why: Vec<String>,
    pub drawing: Vec<String>,
    pub svg: Option<String>,
    pub notes: Vec<String>,
    /// What was measured, each with its label.
    pub facts: Vec<(String, String)>,
    /// How the search went.
    pub summary: Vec<String>,
}

/// A labelled text: the input, an output, or a compiler's words.
#[derive(Clone)]
pub struct Panel {
    pub label: String,
    pub excerpt: Excerpt,
    /// What to say beside its mark, or in place of an empty text.
    pub remark: Option<String>,
}

impl Story {
    pub fn new(report: &Report, locale: Locale, detail: Detail) -> Self {
        let subject = report.subject();
        let mut teller = Teller::new(&subject, report.verdict(), &report.notes, locale, detail);
        teller.tell(report);
        teller.story
    }

    /// The texts, the findings and the notes, as lines of plain text.
    pub fn plain(&self, locale: Locale) -> String {
        let mut lines = Vec::new();
        for Panel { label, excerpt, .. } in &self.panels {
            lines.push(format!("{label}:"));
            lines.extend(excerpt.0.iter().map(|row| match row {
                Row::Plain(line) => format!("  {line}"),
                Row::Marked { before, mark, after } => format!("  {before}{mark}{after}"),
                Row::Gap(count) => {
                    format!("  {}", msg!("lines-left-out", count = *count).text(locale))
                }
            }));
        }
        lines
            .iter()
            .chain(&self.findings)
            .chain(self.doubt.iter().map(|(_, text)| text))
            .chain(&self.notes)
            .map(|line| format!("{line}\n"))
            .collect()
    }
}

pub(super) struct Teller<'a> {
    pub story: Story,
    solution: &'a Path,
    locale: Locale,
    detail: Detail,
}

impl<'a> Teller<'a> {
    pub fn new(
        subject: &'a Subject,
        verdict: Verdict,
        notes: &[Note],
        locale: Locale,
        detail: Detail,
    ) -> Self {
        let title = subject.title.as_ref().map(|title| title.text(locale));
        let problem = subject
            .problem
            .iter()
            .cloned()
            .chain(title)
            .reduce(|id, title| format!("{id} {title}"));
        let file = subject.solution.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let parts: Vec<_> =
            problem.into_iter().chain([file, subject.language_name.clone()]).collect();
        let mut teller =
            Self { story: Story::default(), solution: &subject.solution, locale, detail };
        teller.story.subject = text::escape(parts.join(" · ")).replace('\n', "\\n");
        teller.story.headline = teller.say(&verdict.name());
        let notes = notes.iter().map(|note| located(&subject.solution, note.line, &note.message));
        teller.story.notes = teller.say_all(notes);
        teller
    }

    pub fn say(&self, message: &Message) -> String {
        text::escape(message.text(self.locale))
    }

    fn say_all(&self, messages: impl IntoIterator<Item = Message>) -> Vec<String> {
        messages.into_iter().map(|message| self.say(&message)).collect()
    }

    pub fn fact(&mut self, label: &Message, fact: &Message) {
        self.story.facts.push((self.say(label), self.say(fact)));
    }

    pub fn window(&self, screen_lines: usize) -> Window {
        match self.detail {
            Detail::Screen { columns } => Window { lines: screen_lines, columns },
            Detail::Row => Window { lines: 30, columns: 200 },
            Detail::Page => Window { lines: 200, columns: 1000 },
        }
    }

    fn tell(&mut self, report: &Report) {
        match &report.finding {
            Finding::Nothing => self.tell_nothing(report),
            Finding::CompileError(words) => self.tell_compile_error(words),
            Finding::Counterexample(found) => {
                self.tell_failure(found);
                self.tell_why(found);
                self.story.summary = self.say_all(summary(report, found));
            }
        }
    }

    pub fn tell_compile_error(&mut self, words: &str) {
        // A compiler's lines are not cut, since its carets point into them.
        let window = Window { columns: 1000, ..self.window(30) };
        self.panel(msg!("label-compiler"), Excerpt::new(words.as_bytes(), None, window), None);
        let fault = first_fault(words, self.solution).map(|(line, words)| {
            located(self.solution, Some(line), &msg!("verbatim", text = words))
        });
        self.story.findings = self.say_all(fault);
    }

    pub fn tell_failure(&mut self, found: &Counterexample) {
        self.tell_texts(found);
        self.story.findings = self.say_all(findings(found, self.solution));
        if let Some(explanation) = found.explanation_of_doubt() {
            self.story.headline = self.say(&verdict_of(found));
            let labelled = [msg!("label-doubt"), msg!("label-settle")].into_iter().zip(explanation);
            self.story.doubt =
                labelled.map(|(label, text)| (self.say(&label), self.say(&text))).collect();
        }
    }

    fn tell_nothing(&mut self, report: &Report) {
        let tally = &report.tally;
        let cases = tally.compared;
        let headline = match report.weakness {
            _ if report.interrupted => msg!("headline-interrupted", cases = cases),
            Some(Weakness::NothingCompared) => {
                msg!("headline-nothing-compared", cases = tally.distinct)
            }
            Some(Weakness::OnlyGiven) => msg!("headline-given-only", cases = cases),
            Some(Weakness::OnlyVariations) => msg!("headline-only-variations", cases = cases),
            Some(Weakness::StatementInPart) => msg!("headline-statement-in-part", cases = cases),
            Some(Weakness::FewInputs) => msg!("headline-few-inputs", cases = cases),
            Some(Weakness::Disputed) => msg!("headline-disputed", cases = cases),
            Some(Weakness::ReferenceTooSlow | Weakness::SmallInputs) => {
                msg!("headline-small-inputs", cases = cases)
            }
            None if tally.is_exhaustive => msg!("headline-exhaustive", cases = cases),
            None => msg!("headline-nothing", cases = cases),
        };
        self.story.headline = self.say(&headline);
        trust::facts(report).iter().for_each(|(label, fact)| self.fact(label, fact));
        self.story.summary = self.say_all(trust::advice(report));
    }

    fn tell_texts(&mut self, found: &Counterexample) {
        let excerpt = |text, mark: Option<&Range<usize>>, lines| {
            Excerpt::new(text, mark.cloned(), self.window(lines))
        };
        // Where a checker refused a long output, its head may be the same as the answer's.
        let from_one_answer = (found.expected.as_ref())
            .filter(|_| found.verdict.is_about_output() && found.difference.is_none())
            .and_then(|expected| first_difference(&found.run.stdout, expected, None))
            .filter(|at| self.is_out_of_sight(&found.run.stdout, at.actual.start));
        let difference = found.difference.as_ref().or(from_one_answer.as_ref());
        let shown = found.invocation.as_ref().map_or(&found.input, |it| &it.call).as_bytes();
        let input =
            if found.verdict.is_about_cost() && found.shape.is_some() && found.input.len() > 1000 {
                // The shape in words says more than its rows do.
                let window = Window { lines: 3, columns: self.window(3).columns.min(80) };
                Excerpt::new(shown, None, window)
            } else if shown.len() <= WHOLE_INPUT_BYTES {
                // An input that is cut off cannot be pasted.
                Excerpt::new(shown, None, Window { columns: WHOLE_INPUT_BYTES, ..self.window(12) })
            } else {
                excerpt(shown, None, 12)
            };
        let expected = (found.expected.as_ref())
            .map(|expected| excerpt(expected, difference.map(|at| &at.expected), OUTPUT_LINES));
        let actual = excerpt(&found.run.stdout, difference.map(|at| &at.actual), OUTPUT_LINES);
        let remark = difference.map(|at| match at.verdict {
            _ if from_one_answer.is_some() => msg!("mark-differs-from-one"),
            Verdict::PresentationError => msg!("mark-spacing"),
            _ if at.actual.is_empty() => msg!("mark-ends-early"),
            _ if at.expected.is_empty() => msg!("mark-extra"),
            _ => msg!("mark-differs"),
        });
        let remark = remark.map(|remark| match actual.marked_line_after_a_gap() {
            Some(line) => msg!("mark-on-line", remark = remark, line = line),
            None => remark,
        });
        let (input_label, actual_label, stderr_label) = match found.invocation {
            Some(_) => (msg!("label-call"), msg!("label-returned"), msg!("label-printed")),
            None => (msg!("label-input"), msg!("label-actual"), msg!("label-stderr")),
        };
        self.panel(input_label, input, None);
        if let Some(dialogue) = &found.run.dialogue {
            self.tell_dialogue(dialogue);
        } else if !found.verdict.is_about_cost() && found.doubt != Some(Doubt::Sanitizer) {
            if let Some(expected) = expected {
                self.panel(msg!("label-expected"), expected, None);
            }
            self.panel(actual_label, actual, remark);
        }
        self.tell_stderr(stderr_label, &found.stderr, 8);
    }

    /// Whether an excerpt of the head of `output` would leave out the byte at `offset`.
    fn is_out_of_sight(&self, output: &[u8], offset: usize) -> bool {
        let (window, mut lines) =
            (self.window(OUTPUT_LINES), output[..offset].split(|&byte| byte == b'\n'));
        let column = lines.next_back().map_or(0, <[u8]>::len);
        lines.count() >= window.lines || column + 1 >= window.columns
    }

    pub fn tell_stderr(&mut self, label: Message, stderr: &str, lines: usize) {
        if !stderr.trim().is_empty() {
            let window = Window { columns: 200, ..self.window(lines) };
            self.panel(label, Excerpt::tail(stderr, window), None);
        }
    }

    pub fn panel(&mut self, label: Message, excerpt: Excerpt, remark: Option<Message>) {
        let remark = remark.or_else(|| excerpt.0.is_empty().then(|| msg!("mark-empty")));
        self.story.panels.push(Panel {
            label: self.say(&label),
            excerpt,
            remark: remark.map(|remark| self.say(&remark)),
        });
    }

    /// The explanation is of the answer, so it helps only where the answer was wrong or not reached.
    fn tell_why(&mut self, found: &Counterexample) {
        let Some(problem) = found.explainer.as_deref().and_then(banrye_builtin::find) else {
            return;
        };
        let had_the_answer = found.expected.as_ref().is_some_and(|expected| {
            compare(&found.run.stdout, expected, None) != Verdict::WrongAnswer
        });
        let Some(explanation) = problem.explain(&found.input) else { return };
        match self.detail {
            Detail::Page | Detail::Row => {
                self.story.svg = Some(explanation.svg(self.locale));
                self.story.why = self.say_all(
                    [&explanation.idea]
                        .into_iter()
                        .chain(&explanation.steps)
                        .chain([&explanation.cost])
                        .cloned(),
                );
            }
            Detail::Screen { .. } if found.verdict.is_about_cost() => {
                self.story.why =
                    self.say_all(explanation.short.iter().chain([&explanation.cost]).cloned());
            }
            Detail::Screen { .. } => {
                if found.verdict == Verdict::WrongAnswer && !had_the_answer {
                    self.story.drawing = explanation.drawing(self.locale);
                }
                self.story.why = self.say_all(explanation.short.iter().cloned());
            }
        }
    }
}

/// The verdict in words, with a hedge if it has a doubt.
pub(super) fn verdict_of(found: &Counterexample) -> Message {
    match found.doubt {
        Some(Doubt::Sanitizer) => msg!("headline-undefined-behaviour"),
        Some(_) => msg!("headline-suspect", verdict = found.verdict.name()),
        None => found.verdict.name(),
    }
}

/// `message` after the `file:line:` that it is about, which terminals and editors can follow.
fn located(solution: &Path, line: Option<usize>, message: &Message) -> Message {
    match line {
        Some(line) => msg!("at-location", path = solution, line = line, text = message.clone()),
        None => message.clone(),
    }
}

fn findings(found: &Counterexample, solution: &Path) -> impl Iterator<Item = Message> {
    let Counterexample { run, limits, .. } = found;
    let cost = match found.verdict {
        Verdict::TimeLimit if run.was_stuck() => Some(msg!("finding-stuck")),
        Verdict::TimeLimit if run.was_idle() => {
            Some(msg!("finding-idle", wall = seconds(run.wall), cpu = seconds(run.cpu)))
        }
        Verdict::TimeLimit if let Some(arithmetic) = super::cost::arithmetic(found) => {
            Some(arithmetic)
        }
        Verdict::TimeLimit if found.doubt == Some(Doubt::Efficiency) => {
            Some(msg!("finding-inefficient", limit = seconds(limits.cpu)))
        }
        Verdict::TimeLimit if run.succeeded() => {
            Some(msg!("finding-time-over", used = seconds(run.cpu), limit = seconds(limits.cpu)))
        }
        Verdict::TimeLimit => Some(msg!("finding-time", limit = seconds(limits.cpu))),
        Verdict::MemoryLimit if run.memory > limits.memory => Some(msg!(
            "finding-memory",
            used = megabytes(run.memory),
            limit = megabytes(limits.memory)
        )),
        Verdict::MemoryLimit => Some(msg!("finding-allocation", limit = megabytes(limits.memory))),
        Verdict::OutputLimit => Some(msg!("finding-output", limit = megabytes(limits.output))),
        Verdict::PresentationError => Some(msg!("finding-spacing")),
        _ => None,
    };
    let crash = found.crash.as_ref().map(|crash| located(solution, crash.line, &crash.cause));
    let checker = found.checker_says.clone().map(|words| match found.doubt {
        Some(Doubt::CheckerDied) => msg!("finding-checker-died", words = words),
        _ if run.dialogue.is_some() => msg!("finding-interactor", words = words),
        _ => msg!("finding-checker", words = words),
    });
    let shape = found.shape.clone().map(|shape| msg!("finding-shape", shape = shape));
    let cost = match (cost, found.cost.as_ref().and_then(|cost| cost.allowance.clone())) {
        (Some(first), Some(second)) => Some(msg!("two-sentences", first = first, second = second)),
        (cost, _) => cost,
    };
    let state = found
        .invocation
        .as_ref()
        .filter(|it| it.follows_others)
        .map(|_| msg!("finding-kept-state"));
    let is_reordered =
        |expected: &Vec<u8>| likeness(&run.stdout, expected) == Some(Likeness::Reordered);
    let is_only_the_order =
        found.doubt.is_none() && found.difference.is_some() && found.authority.is_the_users;
    let order = found
        .expected
        .as_ref()
        .filter(|it| is_only_the_order && is_reordered(it))
        .map(|_| msg!("finding-order"));
    let facts =
        [state, order, cost, crash, shape, checker, found.mistake.clone()].into_iter().flatten();
    let cures = found.cures.iter().map(|cure| located(solution, cure.line, &cure.message));
    facts.chain(super::cost::lessons(found)).chain(cures)
}

fn summary(report: &Report, found: &Counterexample) -> Vec<Message> {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let (case, time) = (report.tally.cases, seconds(report.elapsed));
    let place = match &found.origin {
        Origin::Saved(path) => msg!("summary-found-saved", file = name(path), time = time),
        Origin::Test(path) if folder::prints_a_large_test(path) => {
            msg!("summary-found-large-test", time = time)
        }
        Origin::Sample(path) | Origin::Test(path) => {
            msg!("summary-found-file", file = name(path), time = time)
        }
        _ if found.doubt.is_some() => msg!("summary-found-suspect", cases = case, time = time),
        _ => msg!("summary-found", case = case, time = time),
    };
    let (from, to) = (found.original_bytes, found.input.len());
    let shrinking = match found.shrinking {
        Shrinking::LocalMinimum if from == to => msg!("summary-minimal", to = to),
        Shrinking::LocalMinimum => msg!("summary-shrunk", from = from, to = to),
        Shrinking::Budget => msg!("summary-shrunk-budget", from = from, to = to),
        Shrinking::Interrupted => msg!("summary-shrunk-interrupted", from = from, to = to),
        Shrinking::NotTried => msg!("summary-not-shrunk", to = to),
    };
    let was_shrunk_before =
        found.shrinking == Shrinking::NotTried && matches!(found.origin, Origin::Saved(_));
    let authority = found.verdict.is_about_output().then(|| authority(&found.authority)).flatten();
    [Some(place), (!was_shrunk_before).then_some(shrinking), authority]
        .into_iter()
        .flatten()
        .collect()
}

/// Whose word the expected answer rests on, unless that goes without saying.
fn authority(authority: &Authority) -> Option<Message> {
    let Authority { is_given, is_built_in, is_the_users, confirmations, references, .. } =
        authority;
    let names = Message::list(references.iter().cloned());
    match confirmations {
        _ if authority.is_a_wider_build => Some(msg!("summary-wider-build")),
        _ if *is_given || references.is_empty() => None,
        2.. => Some(msg!("summary-confirmed", count = *confirmations, names = names)),
        _ if !is_built_in && !is_the_users => Some(msg!("summary-one-reference", names = names)),
        _ => None,
    }
}
