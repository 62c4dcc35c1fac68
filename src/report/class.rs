//! The results of solutions to one problem: who fails alike, and a table for a spreadsheet.

use std::collections::BTreeMap;

use banrye_base::{
    messages::{Locale, msg},
    text,
};

use super::audit::{Audit, Digest, Standing, shown};
use crate::engine::audit::Examined;

/// Excel takes a file for UTF-8 only if it begins with this.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The solutions that fail on one smallest input, the largest group first.
pub fn groups(audit: &Audit) -> Vec<Vec<&Examined<Digest>>> {
    let mut by_input = BTreeMap::<_, Vec<_>>::new();
    for result in audit.findings() {
        result
            .report
            .sample
            .iter()
            .for_each(|sample| by_input.entry(sample.fingerprint).or_default().push(result));
    }
    let mut groups: Vec<_> = by_input.into_values().collect();
    groups.sort_by_key(|group| (usize::MAX - group.len(), &group[0].path));
    groups
}

pub fn csv(audit: &Audit, locale: Locale) -> String {
    let header = [
        msg!("column-file"),
        msg!("column-problem"),
        msg!("column-outcome"),
        msg!("column-result"),
        msg!("column-group"),
        msg!("column-input"),
        msg!("column-expected"),
        msg!("column-output"),
    ];
    let groups = groups(audit);
    let results = audit.results.iter().map(|result| {
        let Examined { path, report, .. } = result;
        let group = groups.iter().position(|group| group.iter().any(|it| it.path == *path));
        let words = match Standing::of(result) {
            Standing::Wrong | Standing::Disputed => report.story(locale).headline.clone(),
            standing => standing.name().text(locale),
        };
        let [input, expected, actual] =
            report.sample.as_ref().map(|it| it.texts.clone()).unwrap_or_default();
        let group = group.map(|place| (place + 1).to_string()).unwrap_or_default();
        [
            shown(path),
            report.problem(),
            report.outcome().code().to_owned(),
            words,
            group,
            input,
            expected,
            actual,
        ]
    });
    let skipped = audit.skipped.iter().map(|file| {
        let (problem, reason) =
            (file.problem.clone().unwrap_or_default(), text::escape(file.reason.text(locale)));
        [
            shown(&file.path),
            problem,
            "skipped".to_owned(),
            reason,
            String::new(),
            String::new(),
            String::new(),
            String::new(),
        ]
    });
    let rows = [header.map(|name| name.text(locale))].into_iter().chain(results).chain(skipped);
    let lines = rows.map(|row| row.map(|it| cell(&it)).join(",") + "\r\n");
    [BYTE_ORDER_MARK.to_owned()].into_iter().chain(lines).collect()
}

/// `text` in quotes, and after an apostrophe if a spreadsheet would take it for a formula.
fn cell(text: &str) -> String {
    let is_a_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || text.starts_with(['\t', '\r']);
    let is_a_formula = is_a_formula && text.parse::<i64>().is_err();
    format!("\"{}{}\"", if is_a_formula { "'" } else { "" }, text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_cell_is_a_formula_or_breaks_out() {
        assert_eq!(
            ["-1", "-1+1", "=1+1", " @a", "a\",\n=b"].map(super::cell),
            ["\"-1\"", "\"'-1+1\"", "\"'=1+1\"", "\"' @a\"", "\"a\"\",\n=b\""]
        );
    }
}
