//! An audit's page. Each row keeps its story in a template until it is opened, so that thousands
//! of rows stay quick.

use std::collections::BTreeMap;

use banrye_base::{
    messages::{Locale, Message, msg},
    text,
};
use maud::{Markup, PreEscaped, html};

use super::{SCRIPTS, body, heading, page};
use crate::{
    engine::audit::{Examined, SkipKind},
    report::{
        agreement::Agreement,
        audit::{Audit, Digest, Standing, count, explanation, shown},
    },
};

pub fn audit(audit: &Audit, locale: Locale) -> String {
    let say = |message: Message| message.text(locale);
    let mut results: Vec<_> = audit.results.iter().collect();
    results.sort_by_key(|result| Standing::of(result));
    let verdicts = count(results.iter().map(|result| result.report.verdict()));
    let verdicts =
        verdicts.into_iter().map(|(verdict, count)| (verdict.code(), (say(verdict.name()), count)));
    let languages = count(
        results.iter().map(|result| (&result.report.check.language, &result.report.language)),
    );
    let languages =
        languages.into_iter().map(|((id, name), count)| (id.as_str(), (name.clone(), count)));
    let headline = say(audit.headline());
    let content = html! {
        header { (heading(audit.outcome(), &headline)) }
        ul.counts { @for (name, count) in audit.counts() { li { strong { (count) } " " (say(name)) } } }
        form #filters {
            (choice("verdict", msg!("column-result"), verdicts.collect(), locale))
            (choice("language", msg!("column-language"), languages.collect(), locale))
            label { (say(msg!("column-problem"))) " " input type="search" name="problem" placeholder=(say(msg!("filter-problem-hint"))); }
            span { output #shown { (results.len()) } " / " (results.len()) }
        }
        div #results { @for result in results { (row(result, locale)) } }
        @for (kind, count) in audit.skip_kinds() { (skipped(audit, kind, count, locale)) }
        @if let Some(agreement) = Agreement::of(audit, locale) { (table(&agreement)) }
        script { (PreEscaped(include_str!("audit.js"))) }
    };
    page(&headline, SCRIPTS, &content, locale)
}

fn table(Agreement { caption, header, rows }: &Agreement) -> Markup {
    html! {
        table #agreement {
            caption { (caption) }
            tr { @for name in header { th scope="col" { (name) } } }
            @for row in rows { tr { th scope="row" { (row[0]) } @for count in &row[1..] { td { (count) } } } }
        }
    }
}

fn choice(
    name: &str,
    label: Message,
    options: BTreeMap<&str, (String, usize)>,
    locale: Locale,
) -> Markup {
    html! {
        label {
            (label.text(locale)) " "
            select name=(name) {
                option value="" { (msg!("filter-all").text(locale)) }
                @for (value, (text, count)) in options { option value=(value) { (text) " (" (count) ")" } }
            }
        }
    }
}

fn row(result: &Examined<Digest>, locale: Locale) -> Markup {
    let (digest, standing) = (&result.report, Standing::of(result));
    let story = digest.story(locale);
    html! {
        details data-verdict=(digest.verdict().code()) data-language=(digest.check.language) data-problem=(digest.problem()) {
            summary {
                strong class=[(standing != Standing::KnownWrong).then(|| digest.outcome().code())] { (digest.outcome().mark()) " " (digest.verdict().code()) }
                span { (digest.problem()) }
                span.path { (shown(&result.path)) }
                span.aside {
                    @match (standing, &digest.glimpse) {
                        (Standing::Wrong, Some(glimpse)) => code { (glimpse) },
                        (Standing::Passed | Standing::Weak | Standing::Disputed, _) => (story.headline),
                        _ => (explanation(result).unwrap_or_else(|| standing.name()).text(locale)),
                    }
                }
            }
            template { div.story { p.subject { strong { (story.headline) } " · " (story.subject) } (body(story, locale)) } }
        }
    }
}

fn skipped(audit: &Audit, kind: SkipKind, count: usize, locale: Locale) -> Markup {
    html! {
        details.skipped {
            summary { (msg!("audit-skipped", reason = kind.name()).text(locale)) " (" (count) ")" }
            template {
                ul {
                    @for file in audit.skipped.iter().filter(|file| file.kind == kind) {
                        li { (shown(&file.path)) " " span.aside { (text::escape(file.reason.text(locale))) } }
                    }
                }
            }
        }
    }
}
