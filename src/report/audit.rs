//! An audit's results, as every one of its reports sees them.

use std::{collections::BTreeMap, path::Path, time::Duration};

use banrye_base::{
    messages::{Locale, Message, msg},
    note::NoteKind,
    text,
    verdict::Verdict,
};
use serde::Serialize;

use super::{Detail, Story, json};
use crate::{
    engine::{
        Report,
        audit::{Examined, SkipKind, Skipped},
    },
    problem::repository::spelled,
};

/// What an audit holds in memory of one solution's report: enough for any export, in either locale.
pub struct Digest {
    pub(super) check: json::Check,
    korean: Story,
    english: Story,
    /// The start of the failing input.
    pub glimpse: Option<String>,
    pub language: String,
}

impl Digest {
    pub fn of(report: &Report) -> Self {
        Self {
            check: json::Check::of(report),
            korean: Story::new(report, Locale::Ko, Detail::Row),
            english: Story::new(report, Locale::En, Detail::Row),
            glimpse: report.counterexample().map(|found| text::escape(text::glimpse(&found.input))),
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

    /// Whether the solution fails only by the word of its study group.
    pub fn is_outvoted(&self) -> bool {
        self.check.notes.iter().any(|note| note.kind == NoteKind::Outvoted)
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
    /// It differs from the reference only where the problem's own inputs never went.
    Disputed,
    DoesNotCompile,
    IgnoresStdin,
    OtherProblem,
    KnownWrong,
    Passed,
}

impl Standing {
    pub fn of(result: &Examined<Digest>) -> Self {
        let has_note = |kind| result.report.check.notes.iter().any(|note| note.kind == kind);
        match result.report.verdict() {
            Verdict::Ok => Self::Passed,
            _ if result.known_wrong => Self::KnownWrong,
            Verdict::CompileError => Self::DoesNotCompile,
            _ if has_note(NoteKind::IgnoresStdin) => Self::IgnoresStdin,
            _ if has_note(NoteKind::FailsEveryCase) => Self::OtherProblem,
            Verdict::WrongAnswer if has_note(NoteKind::VariedInput) => Self::Disputed,
            _ => Self::Wrong,
        }
    }

    /// Whether it fails the audit.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::KnownWrong | Self::Passed)
    }

    pub fn name(self) -> Message {
        match self {
            Self::Wrong => msg!("standing-wrong"),
            Self::Disputed => msg!("standing-disputed"),
            Self::DoesNotCompile => Verdict::CompileError.name(),
            Self::IgnoresStdin => msg!("standing-ignores-stdin"),
            Self::OtherProblem => msg!("standing-other-problem"),
            Self::KnownWrong => msg!("standing-known-wrong"),
            Self::Passed => Verdict::Ok.name(),
        }
    }
}

/// For a refused attempt that fails here too: what the judge said, and what we found.
pub fn explanation(result: &Examined<Digest>) -> Option<Message> {
    let judged = result.judge_verdict().filter(|judged| judged.is_refusal())?;
    let verdict = Some(result.report.verdict()).filter(|&verdict| verdict != Verdict::Ok)?.name();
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
    pub fn failures(&self) -> impl Iterator<Item = &Examined<Digest>> {
        self.results.iter().filter(|result| Standing::of(result).is_failure())
    }

    pub fn headline(&self) -> Message {
        let (failed, checked) = (self.failures().count(), self.results.len());
        match (failed, checked) {
            _ if self.interrupted => msg!("audit-interrupted", failed = failed, checked = checked),
            (_, 0) => msg!("audit-nothing-checked"),
            (0, _) => msg!("audit-nothing-found", checked = checked),
            _ => msg!("audit-failed", failed = failed, checked = checked),
        }
    }

    /// Whether it checked something, all of it, and found nothing.
    pub fn is_clean(&self) -> bool {
        !self.interrupted && !self.results.is_empty() && self.failures().next().is_none()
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
