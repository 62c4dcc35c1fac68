//! An audit's results, as every one of its reports sees them.

use std::{collections::BTreeMap, path::Path, time::Duration};

use banrye_base::{
    messages::{Locale, Message, msg},
    note::NoteKind,
    text,
    verdict::{Outcome, Verdict},
};
use serde::Serialize;

use super::{Detail, Story, json};
use crate::{
    engine::{
        Report,
        audit::{Examined, SkipKind, Skipped},
    },
    judge::{Fingerprint, fingerprint},
    problem::repository::spelled,
    search::Counterexample,
};

const SAMPLE_BYTES: usize = 500;

/// What an audit holds in memory of one solution's report: enough for any export, in either locale.
pub struct Digest {
    pub(super) check: json::Check,
    korean: Story,
    english: Story,
    /// The start of the failing input.
    pub glimpse: Option<String>,
    pub sample: Option<Sample>,
    pub language: String,
}

/// A counterexample, in brief.
pub struct Sample {
    pub fingerprint: Fingerprint,
    /// The beginnings of the input, the expected output and the actual one.
    pub texts: [String; 3],
}

impl Sample {
    fn of(found: &Counterexample) -> Self {
        let texts = [
            found.input.as_bytes(),
            found.expected.as_deref().unwrap_or_default(),
            &found.run.stdout,
        ]
        .map(|bytes| {
            let head = String::from_utf8_lossy(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
            text::escape(head.trim_end()) + if bytes.len() > SAMPLE_BYTES { "…" } else { "" }
        });
        Self { fingerprint: fingerprint(&found.input), texts }
    }
}

impl Digest {
    pub fn of(report: &Report) -> Self {
        Self {
            check: json::Check::of(report),
            korean: Story::new(report, Locale::Ko, Detail::Row),
            english: Story::new(report, Locale::En, Detail::Row),
            glimpse: report.counterexample().map(|found| text::escape(text::glimpse(&found.input))),
            sample: report.counterexample().map(Sample::of),
            language: report.language_name.clone(),
        }
    }

    pub fn story(&self, locale: Locale) -> &Story {
        match locale {
            Locale::Ko => &self.korean,
            Locale::En => &self.english,
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.check.verdict
    }

    pub fn outcome(&self) -> Outcome {
        self.check.outcome
    }

    /// Whether the solution fails only by the word of its study group.
    pub fn is_outvoted(&self) -> bool {
        self.has_note(NoteKind::Outvoted)
    }

    pub fn has_note(&self, kind: NoteKind) -> bool {
        self.check.notes.iter().any(|note| note.kind == kind)
    }

    pub fn problem(&self) -> String {
        text::escape(self.check.problem.as_deref().unwrap_or_default())
    }

    /// Lets go of the whole texts, which may be megabytes and which only the JSON needs.
    pub fn forget_texts(&mut self) {
        self.check.counterexample = None;
    }
}

/// How a solution stands, which says more than its verdict about what to do next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Wrong,
    DoesNotCompile,
    IgnoresStdin,
    OtherProblem,
    /// It may be wrong, but something could not be established.
    Disputed,
    /// Its package says that it is wrong, and it passes, or fails in another way.
    Mislabelled,
    KnownWrong,
    /// Nothing was found, but little was tried. In JSON, `outcome` tells it from `Passed`.
    #[serde(rename = "passed")]
    Weak,
    Passed,
}

impl Standing {
    pub fn of(result: &Examined<Digest>) -> Self {
        let has_note = |kind| result.report.has_note(kind);
        match result.report.verdict() {
            _ if !result.known_wrong && result.label.as_ref().is_some_and(|it| it.must_fail) => {
                Self::Mislabelled
            }
            Verdict::Ok if result.report.outcome() == Outcome::Weak => Self::Weak,
            Verdict::Ok => Self::Passed,
            _ if result.known_wrong => Self::KnownWrong,
            _ if result.report.outcome() == Outcome::Suspect => Self::Disputed,
            Verdict::CompileError => Self::DoesNotCompile,
            _ if has_note(NoteKind::IgnoresStdin) => Self::IgnoresStdin,
            _ if has_note(NoteKind::FailsEveryCase) => Self::OtherProblem,
            _ => Self::Wrong,
        }
    }

    /// What it makes of the whole audit. A solution that is known to be wrong makes nothing of it.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Wrong | Self::DoesNotCompile | Self::IgnoresStdin | Self::OtherProblem => {
                Outcome::Failed
            }
            Self::Disputed | Self::Mislabelled => Outcome::Suspect,
            Self::Weak => Outcome::Weak,
            Self::KnownWrong | Self::Passed => Outcome::Passed,
        }
    }

    /// Whether the audit reports it in full, as a failure or a suspect.
    pub fn is_a_finding(self) -> bool {
        self.outcome() <= Outcome::Suspect
    }

    pub fn name(self) -> Message {
        match self {
            Self::Wrong => msg!("standing-wrong"),
            Self::Disputed => msg!("standing-disputed"),
            Self::DoesNotCompile => Verdict::CompileError.name(),
            Self::IgnoresStdin => msg!("standing-ignores-stdin"),
            Self::OtherProblem => msg!("standing-other-problem"),
            Self::Mislabelled => msg!("standing-mislabelled"),
            Self::KnownWrong => msg!("standing-known-wrong"),
            Self::Weak => msg!("standing-weak"),
            Self::Passed => Verdict::Ok.name(),
        }
    }
}

/// For a refused attempt that fails here too: what the judge said, and what we found.
pub fn explanation(result: &Examined<Digest>) -> Option<Message> {
    let judged = result.judge_verdict().filter(|judged| judged.is_refusal())?;
    let verdict = Some(result.report.verdict()).filter(|&verdict| verdict != Verdict::Ok)?.name();
    let is_suspect = result.report.outcome() == Outcome::Suspect;
    let verdict = if is_suspect { msg!("headline-suspect", verdict = verdict) } else { verdict };
    let ours = match &result.report.glimpse {
        Some(input) => msg!("audit-fails-on", verdict = verdict, input = input),
        None => verdict,
    };
    Some(msg!("audit-refused", judge = judged.code(), ours = ours))
}

/// A whole audit, with its files in the order of their paths.
pub struct Audit {
    pub results: Vec<Examined<Digest>>,
    pub skipped: Vec<Skipped>,
    pub elapsed: Duration,
    pub interrupted: bool,
}

impl Audit {
    pub fn findings(&self) -> impl Iterator<Item = &Examined<Digest>> {
        self.results.iter().filter(|result| Standing::of(result).is_a_finding())
    }

    pub fn headline(&self) -> Message {
        let having = |outcome| {
            self.results.iter().filter(|it| Standing::of(it).outcome() == outcome).count()
        };
        let (failed, checked) = (having(Outcome::Failed), self.results.len());
        let (suspect, weak) = (having(Outcome::Suspect), having(Outcome::Weak));
        match (failed, checked) {
            _ if self.interrupted => msg!("audit-interrupted", failed = failed, checked = checked),
            (_, 0) => msg!("audit-nothing-checked"),
            (0, _) if suspect > 0 => msg!("audit-suspect", suspect = suspect, checked = checked),
            (0, _) if weak > 0 => msg!("audit-weak", weak = weak, checked = checked),
            (0, _) => msg!("audit-nothing-found", checked = checked),
            _ => msg!("audit-failed", failed = failed, checked = checked),
        }
    }

    /// The worst of its solutions' outcomes. An audit that checked nothing, or not all, is at best weak.
    pub fn outcome(&self) -> Outcome {
        let outcomes = self.results.iter().map(|result| Standing::of(result).outcome());
        outcomes.chain(self.interrupted.then_some(Outcome::Weak)).min().unwrap_or(Outcome::Weak)
    }

    pub fn standings(&self) -> BTreeMap<Standing, usize> {
        count(self.results.iter().map(Standing::of))
    }

    pub fn skip_kinds(&self) -> BTreeMap<SkipKind, usize> {
        count(self.skipped.iter().map(|file| file.kind))
    }

    /// Each standing and each reason for skipping, with its number of files.
    pub fn counts(&self) -> impl Iterator<Item = (Message, usize)> {
        let standings =
            self.standings().into_iter().map(|(standing, count)| (standing.name(), count));
        standings.chain(
            self.skip_kinds()
                .into_iter()
                .map(|(kind, count)| (msg!("audit-skipped", reason = kind.name()), count)),
        )
    }
}

pub(super) fn count<Key: Ord>(keys: impl Iterator<Item = Key>) -> BTreeMap<Key, usize> {
    let mut counts = BTreeMap::new();
    keys.for_each(|key| *counts.entry(key).or_default() += 1);
    counts
}

/// A relative path that is safe to show on one line.
pub fn shown(path: &Path) -> String {
    text::escape(spelled(path)).replace('\n', "\\n")
}
