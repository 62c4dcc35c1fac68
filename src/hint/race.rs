//! One edit against the cases, for as long as it looks promising. Pure.

use banrye_base::error::Result;
use banrye_run::program::{Change, Source};

use super::cases::{Test, Tests};
use crate::judge::Assurance;

/// An edit that mends none of so many failing cases is dropped.
const SCOUTS: usize = 2;
/// So is one that has been wrong so often, a case that used to pass counting twice.
const MOST_MISSES: usize = 5;

/// What a nearer output is worth beside a right one.
const NEARER: f64 = 0.2;

#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    Right,
    Nearer,
    Wrong,
}

/// An edit, and how it did.
pub struct Attempt {
    pub line: usize,
    pub change: Change,
    pub likelihood: f64,
    pub record: Record,
    /// The edited solution, if it mends anything.
    pub source: Option<Source>,
}

/// Each pair is how many cases it was right on, and how many it was tried on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub failing: (usize, usize),
    pub passing: (usize, usize),
    /// On how many of the failing cases its output was wrong still, but nearer to the answer.
    pub nearer: usize,
    /// Whether it was wrong on any input that is known to be allowed.
    pub is_refuted: bool,
}

impl Record {
    /// From 0 for an edit that mends nothing, to nearly 1 for one that mends many cases and breaks none.
    pub fn merit(self) -> f64 {
        let ((mended, failing), (kept, passing)) = (self.failing, self.passing);
        let harmlessness = (kept as f64 + 0.5) / (passing as f64 + 0.5);
        (mended as f64 + NEARER * self.nearer as f64) / (failing as f64 + 0.5)
            * harmlessness.powi(2)
    }

    /// Whether it may be a repair. A guessed input may break a promise, and then nothing mends it.
    pub fn is_clean(self) -> bool {
        !self.is_refuted && 4 * self.failing.0 >= 3 * self.failing.1.max(1)
    }
}

/// `run` runs the edited solution. It is spared the cases that cannot reach the edit's `site`.
pub fn race(
    tests: &Tests,
    site: Option<usize>,
    mut run: impl FnMut(&Test) -> Result<Output>,
) -> Result<Record> {
    let reaches = |test: &Test| {
        site.is_none_or(|site| test.coverage.as_ref().is_some_and(|it| it.sites.contains(&site)))
    };
    let is_known = |test: &&Test| site.is_none() || test.coverage.is_some();
    let mut failing = tests.failing.iter().filter(is_known);
    let mut passing = tests.passing.iter().filter(|test| reaches(test));
    let mut record = Record::default();
    loop {
        let ((mended, tried), (kept, risked)) = (record.failing, record.passing);
        if mended == 0 && tried >= SCOUTS || tried - mended + 2 * (risked - kept) >= MOST_MISSES {
            return Ok(record);
        }
        let passing_first = (mended > 0 && risked < 2 * tried).then(|| passing.next()).flatten();
        let next = passing_first
            .or_else(|| failing.next())
            .or_else(|| passing.next().filter(|_| mended > 0));
        let Some(test) = next else { return Ok(record) };
        let output = if reaches(test) { run(test)? } else { Output::Wrong };
        let was_right = output == Output::Right;
        record.nearer += usize::from(output == Output::Nearer);
        let count = if test.fails { &mut record.failing } else { &mut record.passing };
        *count = (count.0 + usize::from(was_right), count.1 + 1);
        record.is_refuted |=
            !was_right && (!test.fails || test.case.assurance != Assurance::Guessed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{Case, Origin};

    fn record(is_right: impl Fn(&Test) -> bool) -> Record {
        let test = |fails, number: usize| Test {
            case: Case {
                assurance: Assurance::Generated,
                ..Case::new(number.to_string(), Origin::Edge)
            },
            fails,
            gap: 0,
            cpu: Default::default(),
            coverage: None,
        };
        let [failing, passing] =
            [true, false].map(|fails| (0..10).map(|it| test(fails, it)).collect());
        race(&Tests { failing, passing }, None, |test| {
            Ok(if is_right(test) { Output::Right } else { Output::Wrong })
        })
        .unwrap()
    }

    #[test]
    fn a_useless_or_harmful_edit_is_dropped_early_and_a_repair_meets_every_case() {
        let [useless, harmful, partial, repair] = [
            record(|it| !it.fails),
            record(|it| it.fails),
            record(|it| !it.fails || it.case.input != "3"),
            record(|_| true),
        ];
        assert_eq!((useless.failing, useless.passing), ((0, 2), (0, 0)));
        assert_eq!((harmful.passing, repair.failing, repair.passing), ((0, 3), (10, 10), (10, 10)));
        assert!(
            repair.is_clean() && !partial.is_clean() && !harmful.is_clean() && !useless.is_clean()
        );
        assert!(
            useless.merit() < harmful.merit()
                && harmful.merit() < partial.merit()
                && partial.merit() < repair.merit()
        );
    }
}
