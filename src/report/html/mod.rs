//! Self-contained pages. Maud escapes every text that is put into them.

mod audit;
mod hint;

pub use audit::audit;
use banrye_base::{
    messages::{Locale, msg},
    verdict::Outcome,
};
pub use hint::hint;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Detail, Panel, Row, Story};
use crate::engine::Report;

/// A page needs nothing from anywhere.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
/// What a page with a script of its own adds to that.
const SCRIPTS: &str = "; script-src 'unsafe-inline'";

pub fn check(report: &Report, locale: Locale) -> String {
    let story = Story::new(report, locale, Detail::Page);
    let content = html! {
        header {
            (heading(report.outcome(), &story.headline))
            p.subject { (story.subject) }
        }
        (body(&story, locale))
    };
    page(&format!("{} · {}", story.headline, story.subject), "", &content, locale)
}

/// `allowances` are added to the page's content security policy.
fn page(title: &str, allowances: &str, content: &Markup, locale: Locale) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(locale.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content={ (POLICY) (allowances) };
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { main { (content) } }
        }
    };
    page.into_string() + "\n"
}

fn heading(outcome: Outcome, headline: &str) -> Markup {
    html! { h1 class=(outcome.code()) { (outcome.mark()) " " (headline) } }
}

/// All of a story but its heading.
fn body(story: &Story, locale: Locale) -> Markup {
    html! {
        @for finding in &story.findings { p.finding { (finding) } }
        div.panels { @for shown in &story.panels { (panel(shown, locale)) } }
        @for (label, text) in &story.doubt { p.note { strong { (label) } " " (text) } }
        @for note in &story.notes { p.note { strong { (msg!("label-note").text(locale)) } " " (note) } }
        @if !story.why.is_empty() {
            section.why {
                h2 { (msg!("label-why").text(locale)) }
                // Our own drawing, made from a validated input's numbers.
                @if let Some(svg) = &story.svg { figure { (PreEscaped(svg)) } }
                @for step in &story.why { p { (step) } }
            }
        }
        @for (label, fact) in &story.facts { p.fact { strong { (label) } " " (fact) } }
        footer { @for line in &story.summary { (line) " " } }
    }
}

fn panel(panel: &Panel, locale: Locale) -> Markup {
    html! {
        section.panel {
            h2 { (panel.label) }
            pre {
                // A browser drops a newline that comes straight after `pre`, but not after `code`.
                code {
                    @for row in &panel.excerpt.0 {
                        @match row {
                            Row::Plain(line) => (line),
                            Row::Marked { before, mark, after } => { (before) mark { (mark) } (after) }
                            Row::Gap(lines) => span.gap { (msg!("lines-left-out", count = *lines).text(locale)) }
                        }
                        "\n"
                    }
                }
            }
            @if let Some(remark) = &panel.remark { p.remark { (remark) } }
        }
    }
}
