//! A hint's page: the source shaded by suspicion, the two inputs, and a run that can be stepped through.

use banrye_base::{
    messages::{Locale, Message, msg},
    text,
};
use maud::{Markup, PreEscaped, html};

use super::{SCRIPTS, body, heading, page, panel};
use crate::{
    engine::Report,
    hint::Hint,
    report::{
        Detail, Story, Window,
        hint::{Advice, MOST_LINES},
    },
    search::Counterexample,
};

/// The repair stays folded away, unless it is to be revealed.
pub fn hint(
    report: &Report,
    found: &Counterexample,
    hint: &Hint,
    reveals: bool,
    locale: Locale,
) -> String {
    let say = |message: Message| message.text(locale);
    let story = Story::new(report, locale, Detail::Page);
    let advice = Advice::new(hint, found, Window { lines: 200, columns: 1000 }, locale);
    let content = html! {
        header {
            (heading(report.outcome(), &story.headline))
            p.subject { (story.subject) }
        }
        (body(&Story { why: Vec::new(), summary: Vec::new(), ..story.clone() }, locale))
        @if let Some(inputs) = &advice.inputs {
            div.panels.part { @for input in inputs { (panel(input, locale)) } }
        }
        @if let Some(pattern) = &advice.pattern { p.note { (pattern) } }
        section.part {
            h2 { (say(msg!("label-look-at"))) }
            ol { @for line in &advice.lines {
                li { a href={ "#line-" (line.number) } { (say(msg!("hint-line", line = line.number))) } " " (line.reason) }
            } }
            @if let Some(reason) = &advice.no_line { p { (reason) } }
        }
        @if let Some((words, repair)) = advice.repair.as_ref().zip(hint.repair.as_ref()) {
            p.note { (words) }
            details #repair open[reveals] {
                summary { (say(msg!("hint-show-repair"))) }
                pre { code {
                    del { "- " (text::escape(&repair.before)) } "\n"
                    @for line in repair.after.lines() { ins { "+ " (text::escape(line)) } "\n" }
                } }
            }
        }
        div.workbench.part { (source(hint, locale)) @if !hint.steps.0.is_empty() { (stepper(hint, locale)) } }
        footer { @for line in story.summary.iter().chain(&advice.summary) { (line) " " } }
    };
    page(&format!("{} · {}", story.headline, story.subject), SCRIPTS, &content, locale)
}

fn source(hint: &Hint, locale: Locale) -> Markup {
    let highest = hint.suspects.first().map_or(1.0, |suspect| suspect.score);
    html! {
        pre #source tabindex="0" aria-label=(msg!("label-source").text(locale)) { code {
            @for (code, number) in hint.source.lines().zip(1..) {
                @let place = hint.suspects.iter().position(|suspect| suspect.line == number);
                @let shade = place.map(|place| format!("--shade: {:.0}%", 100.0 * (hint.suspects[place].score / highest).powi(2)));
                span.line id={ "line-" (number) } style=[shade] {
                    // The rank says what the shade says, for those who cannot see it.
                    span.rank { @if let Some(place) = place.filter(|&place| place < MOST_LINES) { "#" (place + 1) } }
                    span.number { (number) }
                    (text::escape(code.replace('\t', "    ")))
                }
            }
        } }
    }
}

fn stepper(Hint { steps: (steps, is_cut_off), .. }: &Hint, locale: Locale) -> Markup {
    let say = |message: Message| message.text(locale);
    let data = serde_json::to_string(steps).expect("plain data serialises");
    html! {
        section #stepper data-steps=(data) data-before=(say(msg!("step-before"))) data-after=(say(msg!("step-after"))) {
            h2 { label for="step" { (say(msg!("step-heading"))) } }
            div.controls {
                button #back type="button" { "← " (say(msg!("step-back"))) }
                button #forward type="button" { (say(msg!("step-forward"))) " →" }
                span { output #position for="step" {} " / " (steps.len()) }
            }
            input #step type="range" min="1" max=(steps.len()) value="1";
            p #place aria-live="polite" {}
            table #variables {}
            @if *is_cut_off { p.remark { (say(msg!("step-cut-off"))) } }
        }
        script { (PreEscaped(include_str!("hint.js"))) }
    }
}
