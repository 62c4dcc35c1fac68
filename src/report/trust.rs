//! How far a check that found nothing can be trusted: what it compared, and how near the limits it came.

use banrye_base::{
    messages::{Message, msg},
    text::grouped,
    verdict::Outcome,
};
use banrye_format::SizeReached;

use super::units::{megabytes, seconds};
use crate::{engine::Report, search::Tally};

/// Each fact with its label.
pub fn facts(report: &Report) -> Vec<(Message, Message)> {
    let tally = &report.tally;
    let time = (tally.cases > 0).then(|| {
        msg!("fact-time", used = seconds(tally.peak_cpu), limit = seconds(report.limits.cpu))
    });
    // Only a fresh process shows its memory.
    let memory = (tally.peak_memory > 0).then(|| {
        let (used, limit) = (megabytes(tally.peak_memory), megabytes(report.limits.memory));
        msg!("fact-memory", used = used, limit = limit)
    });
    let facts = [
        (msg!("label-compared"), compared(tally)),
        (msg!("label-largest"), largest(tally)),
        (msg!("label-time"), time),
        (msg!("label-memory"), memory),
    ];
    facts.into_iter().filter_map(|(label, fact)| Some((label, fact?))).collect()
}

/// How long the search took, and how to search for longer where that could find more.
pub fn advice(report: &Report) -> Vec<Message> {
    let tally = &report.tally;
    let mut advice = vec![msg!("summary-took", time = seconds(report.elapsed))];
    advice.extend((!tally.is_exhaustive).then(|| msg!("summary-no-proof")));
    advice.extend(report.weakness.and_then(|weakness| weakness.advice(tally)));
    if !tally.is_exhaustive && report.outcome() == Outcome::Passed {
        let longer = (10 * report.elapsed.as_secs()).max(1).next_multiple_of(60);
        advice.push(msg!("summary-search-longer", time = longer.to_string()));
    }
    advice
}

fn compared(tally: &Tally) -> Option<Message> {
    let compared = (tally.compared > 0).then(|| msg!("fact-compared", count = tally.compared))?;
    let saved = (tally.saved > 0).then(|| msg!("summary-saved-pass", count = tally.saved));
    let alone = tally.distinct - tally.compared;
    let alone = (alone > 0).then(|| msg!("summary-not-compared", count = alone));
    Some(
        saved
            .into_iter()
            .chain(alone)
            .fold(compared, |first, second| msg!("two-lines", first = first, second = second)),
    )
}

fn largest(tally: &Tally) -> Option<Message> {
    let bytes = grouped(tally.longest_compared.as_ref()?.bytes);
    let size = |SizeReached { name, reached, bound }: &SizeReached| {
        msg!("fact-size", name = name, reached = grouped(*reached), bound = grouped(*bound))
    };
    let sizes = tally.sizes.iter().map(size);
    Some(Message::list(sizes.chain([msg!("fact-bytes", bytes = bytes)])))
}
