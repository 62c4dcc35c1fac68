//! Whether a solution that passed came so close to a limit that the judge may refuse it.
//!
//! The figures come from 16 accepted submissions for which the judge recorded more than 200 ms, run
//! again on two busy AMD EPYC cores. The judge's time was a median of 1.0 times that here: 11 were from
//! 0.5 to 1.6 times, and the others from 2.6 times up. Its memory was 1 to 2 MB more in C++, 16 to 20 MB
//! more in CPython, and 1.9 to 2.4 times as much in PyPy. Garbage may fill the heaps of the JVM and of
//! Node, so their memory says nothing.

use banrye_base::{
    messages::msg,
    note::{Note, NoteKind},
    text::MEGABYTE,
    verdict::Limits,
};
use banrye_run::program::Source;

use super::Tally;

/// The judge may need this many times our CPU time.
const SLOWDOWN: u32 = 2;
/// What the judge counts for CPython beyond what we do.
const PYTHON_BYTES: u64 = 17 * MEGABYTE;
/// The part of the memory limit, in percent, from which on a small difference may pass it.
const NEAR_PERCENT: u64 = 90;

/// The notes for a search that `solution` passed under these `limits`.
pub fn notes(tally: &Tally, solution: &Source, limits: Limits) -> impl Iterator<Item = Note> {
    let language = solution.language.id();
    charged(tally, solution, limits).into_iter().chain(measured(tally, language, limits))
}

/// The note for a program that its input and output may bring near the limit on the judge.
fn charged(tally: &Tally, solution: &Source, limits: Limits) -> Option<Note> {
    let (charge, cpu) = tally.peak_charge;
    tracing::debug!(?charge, ?cpu, "the dearest input and output");
    let cure = solution.cures_for_a_charge(charge).into_iter().next()?;
    let message = msg!(
        "note-near-limit-by-charge",
        time = format!("{:.1}", (cpu + charge.time()).as_secs_f64()),
        limit = limits.cpu.as_secs_f64().to_string(),
        cure = cure.message
    );
    let note = Note { line: cure.line, ..Note::new(NoteKind::NearLimit, message) };
    (charge.time() * SLOWDOWN >= limits.cpu).then_some(note)
}

/// The notes for the time and the memory that the runs took, in the `language` with this id.
fn measured(tally: &Tally, language: &str, limits: Limits) -> impl Iterator<Item = Note> {
    let time = (tally.peak_cpu * SLOWDOWN >= limits.cpu).then(|| {
        let used = format!("{:.2}", tally.peak_cpu.as_secs_f64());
        let limit = limits.cpu.as_secs_f64().to_string();
        if tally.peak_cpu > limits.cpu {
            msg!("note-over-time-limit", used = used, limit = limit)
        } else {
            msg!("note-near-time-limit", used = used, limit = limit)
        }
    });
    let is_near = |bytes: u64| 100 * bytes >= NEAR_PERCENT * limits.memory;
    let memory = judges_memory(language, tally.peak_memory).is_some_and(is_near).then(|| {
        let (used, limit) = (tally.peak_memory / MEGABYTE, limits.memory / MEGABYTE);
        msg!("note-near-memory-limit", used = used, limit = limit)
    });
    time.into_iter().chain(memory).map(|message| Note::new(NoteKind::NearLimit, message))
}

/// What the judge may count for a run that used so many `bytes` here.
fn judges_memory(language: &str, bytes: u64) -> Option<u64> {
    match language {
        "python" => Some(bytes + PYTHON_BYTES),
        "pypy" => Some(2 * bytes),
        // Their heaps are sized from the limit, and garbage may fill them.
        "java" | "kotlin" | "javascript" => None,
        _ => Some(bytes),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn count(language: &str, milliseconds: u64, megabytes: u64) -> usize {
        let mut tally = Tally::default();
        tally.peak_cpu = Duration::from_millis(milliseconds);
        tally.peak_memory = megabytes * MEGABYTE;
        let limits = Limits::new(Duration::from_secs(1), 100 * MEGABYTE);
        measured(&tally, language, limits).count()
    }

    #[test]
    fn half_the_time_limit_is_near_it() {
        assert_eq!([499, 500].map(|milliseconds| count("cpp", milliseconds, 1)), [0, 1]);
    }

    #[test]
    fn memory_is_near_its_limit_by_what_the_judge_would_count() {
        for (language, least) in [("cpp", 90), ("python", 73), ("pypy", 45)] {
            assert_eq!([least - 1, least].map(|used| count(language, 0, used)), [0, 1]);
        }
        assert_eq!(count("java", 0, 99), 0);
    }
}
