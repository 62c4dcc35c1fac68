//! The table of the judge's verdicts against ours, for the attempts in a backup.

use std::collections::BTreeSet;

use banrye_base::{
    messages::{Locale, msg},
    verdict::{Outcome, Verdict},
};

use super::audit::Audit;

/// A row for each of the judge's verdicts, and a column for each of ours.
pub struct Agreement {
    pub caption: String,
    pub header: Vec<String>,
    /// The first cell of a row names it, and the others are counts.
    pub rows: Vec<Vec<String>>,
}

impl Agreement {
    /// `None` if no file that was checked has a verdict of the judge's.
    pub fn of(audit: &Audit, locale: Locale) -> Option<Self> {
        let both: Vec<_> = audit
            .results
            .iter()
            .filter_map(|result| {
                Some((result.judge_verdict()?, (result.report.verdict(), result.report.outcome())))
            })
            .collect();
        let (theirs, ours): (BTreeSet<_>, BTreeSet<_>) =
            both.iter().map(|&(judged, (own, _))| (judged, own)).unzip();
        let row = |name: String, verdicts: Vec<(Verdict, Outcome)>| {
            let having = |outcome| verdicts.iter().filter(|(_, other)| *other == outcome).count();
            let each =
                ours.iter().map(|own| verdicts.iter().filter(|(other, _)| other == own).count());
            let counts = [verdicts.len(), having(Outcome::Failed), having(Outcome::Suspect)]
                .into_iter()
                .chain(each);
            [name].into_iter().chain(counts.map(|count| count.to_string())).collect()
        };
        let mut rows: Vec<_> = theirs
            .iter()
            .map(|&judged| {
                let attempts = both.iter().filter(|attempt| attempt.0 == judged);
                row(judged.code().to_owned(), attempts.map(|attempt| attempt.1).collect())
            })
            .collect();
        if theirs.iter().filter(|judged| judged.is_refusal()).count() > 1 {
            let refused = both.iter().filter(|attempt| attempt.0.is_refusal());
            let name = msg!("agreement-all-refused").text(locale);
            rows.push(row(name, refused.map(|attempt| attempt.1).collect()));
        }
        let header = [
            msg!("column-judge"),
            msg!("column-attempts"),
            msg!("column-failed-here"),
            msg!("column-suspect-here"),
        ]
        .map(|name| name.text(locale))
        .into_iter()
        .chain(ours.iter().map(|verdict| verdict.code().to_owned()))
        .collect();
        let caption = msg!("agreement-caption").text(locale);
        (!rows.is_empty()).then_some(Self { caption, header, rows })
    }
}
