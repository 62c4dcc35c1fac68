//! The results of `run` and `test`, put into words.

use banrye_base::{
    messages::{Locale, Message, msg},
    verdict::{Limits, Run, Verdict},
};

use super::{
    Detail, Excerpt, Story,
    story::{Teller, verdict_of},
    units::{megabytes, seconds},
};
use crate::{
    engine::{CaseResult, Seen, Trials},
    judge::{Origin, Unknown},
};

/// How many lines of its output a run shows when nothing in it is wrong.
const OUTPUT_LINES: usize = 100;

impl Story {
    /// What `run` says of its one input.
    pub fn of_run(trials: &Trials, locale: Locale, detail: Detail) -> Self {
        let mut teller = Teller::of_trials(trials, locale, detail);
        let Some(result) = trials.results.first() else { return teller.story };
        match result {
            CaseResult::Failed(found) => teller.tell_failure(found),
            CaseResult::Passed(seen) => {
                teller.story.headline = teller.say(&msg!("headline-right"));
                teller.tell_run(seen);
            }
            CaseResult::Inconclusive(seen, reason) => {
                let headline =
                    match Verdict::of_resources(&seen.observation.run, &seen.observation.limits) {
                        Some(_) => msg!("headline-not-judged", reason = why_not_compared(*reason)),
                        None => msg!("headline-not-compared", reason = why_not_compared(*reason)),
                    };
                teller.story.headline = teller.say(&headline);
                teller.tell_run(seen);
            }
        }
        let (_, run, limits) = parts(result);
        let time = msg!("run-time", used = seconds(run.cpu), limit = seconds(limits.cpu));
        let (used, limit) = (megabytes(run.memory), megabytes(limits.memory));
        teller.fact(&msg!("label-time"), &time);
        teller.fact(&msg!("label-memory"), &msg!("run-memory", used = used, limit = limit));
        teller.story
    }

    /// What `test` says beside its rows: how many samples pass, and the first failure.
    pub fn of_samples(trials: &Trials, locale: Locale, detail: Detail) -> Self {
        let mut teller = Teller::of_trials(trials, locale, detail);
        if trials.compile_error.is_some() {
            return teller.story;
        }
        let is_passed = |result: &&CaseResult| matches!(result, CaseResult::Passed(_));
        let (count, passed) =
            (trials.results.len(), trials.results.iter().filter(is_passed).count());
        let headline = match trials.worst() {
            Some(found) => {
                teller.tell_failure(found);
                let (verdict, failed) = (verdict_of(found), trials.failures().count());
                msg!("headline-samples-fail", verdict = verdict, failed = failed, count = count)
            }
            None if passed < count => {
                msg!("headline-samples-not-compared", left = count - passed, count = count)
            }
            None => {
                teller.story.summary.push(teller.say(&msg!("summary-samples-only")));
                msg!("headline-samples-pass", count = count)
            }
        };
        teller.story.headline = teller.say(&headline);
        teller.story
    }
}

impl Teller<'_> {
    fn of_trials(trials: &Trials, locale: Locale, detail: Detail) -> Teller<'_> {
        let mut teller =
            Teller::new(&trials.subject, trials.verdict(), &trials.notes, locale, detail);
        if let Some(words) = &trials.compile_error {
            teller.tell_compile_error(words);
        }
        teller
    }

    fn tell_run(&mut self, Seen { observation, stderr }: &Seen) {
        let window = self.window(OUTPUT_LINES);
        if let Some(dialogue) = &observation.run.dialogue {
            self.tell_dialogue(dialogue);
            return self.tell_stderr(msg!("label-stderr"), stderr, OUTPUT_LINES);
        }
        if let Some(answer) = observation.case.answer().filter(|it| !it.is_unneeded) {
            self.panel(
                msg!("label-expected"),
                Excerpt::new(&answer.output, None, self.window(6)),
                None,
            );
        }
        self.panel(msg!("label-actual"), Excerpt::new(&observation.run.stdout, None, window), None);
        self.tell_stderr(msg!("label-stderr"), stderr, OUTPUT_LINES);
    }
}

/// Each result with its place among the built-in examples, which have no file to be named after.
pub fn placed(trials: &Trials) -> impl Iterator<Item = (usize, &CaseResult)> {
    let files = trials.results.iter().filter(|result| parts(result).0.file().is_some()).count();
    trials.results.iter().enumerate().map(move |(at, result)| (at.saturating_sub(files), result))
}

/// A sample's name, what it cost, and how it went.
pub fn row(place: usize, result: &CaseResult) -> [Message; 3] {
    let (_, run, _) = parts(result);
    let cost = msg!("sample-cost", time = seconds(run.cpu), memory = megabytes(run.memory));
    let outcome = match result {
        CaseResult::Passed(_) => msg!("sample-passes"),
        CaseResult::Failed(found) => verdict_of(found),
        CaseResult::Inconclusive(_, reason) => {
            msg!("sample-not-compared", reason = why_not_compared(*reason))
        }
    };
    [name(place, result), cost, outcome]
}

pub(super) fn name(place: usize, result: &CaseResult) -> Message {
    match parts(result).0.file().and_then(|file| file.file_name()) {
        Some(name) => msg!("verbatim", text = &*name.to_string_lossy()),
        None => msg!("sample-built-in", number = place + 1),
    }
}

pub(super) fn parts(result: &CaseResult) -> (&Origin, &Run, &Limits) {
    match result {
        CaseResult::Failed(found) => (&found.origin, &found.run, &found.limits),
        CaseResult::Passed(Seen { observation, .. })
        | CaseResult::Inconclusive(Seen { observation, .. }, _) => {
            (&observation.case.lineage.origin, &observation.run, &observation.limits)
        }
    }
}

fn why_not_compared(reason: Unknown) -> Message {
    match reason {
        Unknown::NoReference => msg!("unknown-no-answer"),
        Unknown::NoChecker => msg!("unknown-no-checker"),
        Unknown::ReferenceTooSlow => msg!("unknown-reference-too-slow"),
        Unknown::DoubtfulInput => msg!("unknown-invalid-input"),
        _ => msg!("unknown-doubtful-answer"),
    }
}
