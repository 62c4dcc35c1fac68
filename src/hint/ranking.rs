//! The lines in the order of the evidence against them. Pure.

use std::collections::BTreeMap;

use banrye_base::messages::{Message, msg};
use tracing::debug;

use super::race::Attempt;

/// What each kind of evidence weighs beside a line's best edit, which weighs up to 1.
const REPAIRED: f64 = 1.0;
const ACCUSED: f64 = 0.6;
const INVOLVED: f64 = 0.1;
const COVERAGE: f64 = 0.3;
/// An edit with less merit than this has mended a case by accident.
const LEAST_MERIT: f64 = 0.05;

/// Something against a line that neither edits nor coverage tell.
pub struct Accusation {
    pub line: usize,
    pub reason: Message,
    /// Whether the check has named this very line.
    pub is_direct: bool,
}

#[derive(Debug)]
pub struct Suspect {
    pub line: usize,
    /// From 0 to 1.
    pub score: f64,
    pub reason: Message,
}

/// Each pair is how many cases reach some code, and how many were observed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reach {
    pub failing: (usize, usize),
    pub passing: (usize, usize),
}

impl Reach {
    fn shares(self) -> [f64; 2] {
        [self.failing, self.passing].map(|(reaching, all)| reaching as f64 / all.max(1) as f64)
    }

    /// Ochiai's coefficient, as if as many cases failed as passed.
    pub fn suspicion(self) -> f64 {
        let [failing, passing] = self.shares();
        if failing == 0.0 { 0.0 } else { failing / (failing + passing).sqrt() }
    }

    pub fn or_worse(self, other: Self) -> Self {
        if other.suspicion() > self.suspicion() { other } else { self }
    }

    /// Whether failing cases reach it clearly more often than passing ones.
    fn is_telling(self) -> bool {
        let [failing, passing] = self.shares();
        self.passing.1 > 0 && failing - passing >= 0.25
    }
}

/// Every line that has some evidence against it.
pub fn rank(
    spectrum: &BTreeMap<usize, Reach>,
    attempts: &[Attempt],
    accusations: &[Accusation],
    repaired: Option<usize>,
) -> Vec<Suspect> {
    let mut best = BTreeMap::<usize, &Attempt>::new();
    for attempt in attempts.iter().filter(|it| it.record.merit() > 0.0) {
        debug!(attempt.line, attempt.likelihood, change = ?attempt.change, record = ?attempt.record, "mends");
        let holder = best.entry(attempt.line).or_insert(attempt);
        *holder = if attempt.promise() > holder.promise() { attempt } else { holder };
    }
    debug!(?spectrum, accused = ?accusations.iter().map(|it| (it.line, it.is_direct)).collect::<Vec<_>>(), "ranking");
    let mut lines: Vec<_> = spectrum
        .keys()
        .chain(best.keys())
        .chain(accusations.iter().map(|it| &it.line))
        .copied()
        .collect();
    lines.sort_unstable();
    lines.dedup();
    let suspect = |line: usize| {
        let (reach, edit) = (spectrum.get(&line).copied(), best.get(&line));
        let [accusation, involvement] = [true, false].map(|is_direct| {
            accusations
                .iter()
                .find(|it| (it.line, it.is_direct) == (line, is_direct))
                .map(|it| it.reason.clone())
        });
        let score = REPAIRED * f64::from(repaired == Some(line))
            + ACCUSED * f64::from(accusation.is_some())
            + INVOLVED * f64::from(involvement.is_some())
            + COVERAGE * reach.map_or(0.7, Reach::suspicion)
            + edit.map_or(0.0, |it| it.promise());
        let by_edit = edit.filter(|it| it.record.merit() >= LEAST_MERIT).map(|it| reason(it));
        let by_coverage = reach.filter(|it| it.is_telling()).map(|Reach { failing, passing }| {
            msg!(
                "hint-reason-coverage",
                failing = failing.0,
                all_failing = failing.1,
                passing = passing.0,
                all_passing = passing.1
            )
        });
        let by_repair = (repaired == Some(line)).then(|| msg!("hint-reason-repair"));
        let reason = by_repair.or(accusation).or(by_edit).or(by_coverage).or(involvement)?;
        Some(Suspect {
            line,
            score: score / (1.0 + REPAIRED + ACCUSED + INVOLVED + COVERAGE),
            reason,
        })
    };
    let mut suspects: Vec<_> = lines.into_iter().filter_map(suspect).collect();
    suspects.sort_by(|one, other| other.score.total_cmp(&one.score));
    suspects
}

fn reason(Attempt { record, .. }: &Attempt) -> Message {
    let ((mended, tried), (kept, risked)) = (record.failing, record.passing);
    match risked - kept {
        _ if mended == 0 => msg!("hint-reason-nearer"),
        0 => msg!("hint-reason-edit", mended = mended, tried = tried),
        _ => msg!("hint-reason-harmful-edit", mended = mended, tried = tried),
    }
}

#[cfg(test)]
mod tests {
    use banrye_run::program::Change;

    use super::*;
    use crate::hint::race::Record;

    fn reach(failing: usize, passing: usize) -> Reach {
        Reach { failing: (failing, 10), passing: (passing, 10) }
    }

    #[test]
    fn an_edit_that_mends_outranks_coverage_and_a_line_that_every_case_runs_is_not_named() {
        let spectrum = BTreeMap::from([(1, reach(10, 10)), (2, reach(10, 0)), (3, reach(10, 10))]);
        let record = Record { failing: (8, 10), passing: (10, 10), nearer: 0, is_refuted: true };
        let attempt =
            Attempt { line: 3, change: Change::Bound, likelihood: 0.5, record, source: None };
        let lines = |attempts| {
            Vec::from_iter(rank(&spectrum, attempts, &[], None).iter().map(|it| it.line))
        };
        assert_eq!(lines(&[attempt]), [3, 2]);
        assert!(rank(&BTreeMap::from([(1, reach(10, 10))]), &[], &[], None).is_empty());
    }
}
