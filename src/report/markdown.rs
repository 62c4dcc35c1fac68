//! An audit as Markdown, for the summary of a CI run.

use banrye_base::messages::{Locale, Message, msg};

use super::{
    agreement::Agreement,
    audit::{Audit, Standing, shown},
};

/// GitHub refuses a summary of more than a megabyte, and nobody reads one that long.
const MOST_BYTES: usize = 200_000;

pub fn audit(audit: &Audit, locale: Locale) -> String {
    let say = |message: Message| literal(&message.text(locale));
    let mut page = format!("## {} {}\n\n", audit.outcome().mark(), say(audit.headline()));
    page +=
        &format!("| {} | {} |\n|--:|---|\n", say(msg!("column-files")), say(msg!("column-result")));
    page.extend(audit.counts().map(|(name, count)| format!("| {count} | {} |\n", say(name))));
    let mut failures = audit.findings();
    while page.len() < MOST_BYTES
        && let Some(result) = failures.next()
    {
        let story = result.report.story(locale);
        let standing = Some(Standing::of(result))
            .filter(|standing| !matches!(standing, Standing::Wrong | Standing::DoesNotCompile));
        let facts = [literal(&story.headline)]
            .into_iter()
            .chain(standing.map(|standing| say(standing.name())))
            .chain([literal(&story.subject)]);
        page += &format!(
            "\n### {}\n\n{}\n\n{}",
            literal(&shown(&result.path)),
            facts.collect::<Vec<_>>().join(" · "),
            fenced(&story.plain(locale))
        );
    }
    if let count @ 1.. = failures.count() {
        page += &format!("\n{}\n", say(msg!("audit-more-failures", count = count)));
    }
    page.extend(Agreement::of(audit, locale).as_ref().map(table));
    page
}

fn table(Agreement { caption, header, rows }: &Agreement) -> String {
    let line = |cells: &Vec<String>| format!("| {} |\n", cells.join(" | "));
    let rule = format!("|---|{}\n", "--:|".repeat(header.len() - 1));
    let body: String = rows.iter().map(line).collect();
    format!("\n### {}\n\n{}{rule}{body}", literal(caption), line(header))
}

/// `text` with nothing left in it that Markdown or HTML would act on.
fn literal(text: &str) -> String {
    let mut literal = String::new();
    for character in text.chars() {
        match character {
            '<' => literal += "&lt;",
            '>' => literal += "&gt;",
            '&' => literal += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '!' | '~' | '$' | '@' | ':' => {
                literal.extend(['\\', character])
            }
            '\n' => literal.push(' '),
            _ => literal.push(character),
        }
    }
    literal
}

/// A code block whose fence is longer than any run of backticks in `text`.
fn fenced(text: &str) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{text}{fence}\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_or_an_output_cannot_break_out() {
        assert_eq!(literal("<b>|[x](y)_`"), r"&lt;b&gt;\|\[x\](y)\_\`");
        assert_eq!(fenced("````\n# x\n"), "`````text\n````\n# x\n`````\n");
    }
}
