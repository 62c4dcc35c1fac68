//! How much a search ran, and how much of that was compared.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use banrye_base::text;
use banrye_format::SizeReached;
use banrye_run::program::Charge;
use serde::{Deserialize, Serialize};

use crate::judge::{Lineage, Observation, Origin, Unknown};

/// The sizes that were reached are read from so many bytes of so many of the longest inputs.
const START_BYTES: usize = 80;
const MOST_STARTS: usize = 256;

#[derive(Default, Serialize, Deserialize)]
pub struct Tally {
    /// How many cases ran, a failing one included.
    pub cases: u64,
    /// How many different inputs those had.
    pub distinct: u64,
    /// How many of the different inputs had their output held against an answer.
    pub compared: u64,
    /// How many of the compared inputs were samples, saved cases or fixed tests.
    pub compared_given: u64,
    /// How many of the compared inputs banrye made up.
    pub compared_made_up: u64,
    /// Whether any answer that was compared has something in it.
    pub has_seen_an_answer: bool,
    /// Why the other inputs were not compared.
    pub inconclusive: BTreeMap<Unknown, u64>,
    /// The start of the first input on which the references disagreed.
    pub first_disputed: Option<String>,
    /// The places of the references that were outvoted.
    pub outvoted: BTreeSet<usize>,
    /// Whether the user's own reference was outvoted, or was party to a tie.
    pub contradicts_the_users_reference: bool,
    /// How often a source gave an input that had run already, or none that was valid.
    pub fruitless: u64,
    /// Whether every valid input was compared.
    pub is_exhaustive: bool,
    /// How many cases passed on a reused process's word alone.
    pub warm: u64,
    /// How many saved counterexamples passed, and how many could not be compared.
    pub saved: u64,
    pub saved_set_aside: u64,
    /// The most that one run took. Only a fresh process shows its memory.
    pub peak_cpu: Duration,
    pub peak_memory: u64,
    pub largest_input_bytes: usize,
    /// The dearest input and output of any run, with that run's own time.
    pub peak_charge: (Charge, Duration),
    pub longest_compared: Option<Glimpse>,
    /// The greatest counts among the compared inputs, where a format says what their numbers mean.
    pub sizes: Vec<SizeReached>,
    pub has_a_format: bool,
    /// Whether the user set the budget of a search that could make inputs of any size.
    pub ended_early: bool,
    /// The length and the first tokens of the longest inputs that were compared.
    #[serde(skip)]
    starts: BTreeSet<(usize, String)>,
}

/// Enough of an input to tell how large it was.
#[derive(Clone, Serialize, Deserialize)]
pub struct Glimpse {
    pub bytes: usize,
    /// Its first line.
    pub start: String,
}

/// What the tally needs to know of one trial. Trials wait in this form for their turn to be counted.
pub(super) struct Entry {
    /// Why the output was not compared, if it was not.
    pub unknown: Option<Unknown>,
    lineage: Lineage,
    input: Glimpse,
    pub charge: Charge,
    start: String,
    /// The start of the whole input, if the references disagreed on it.
    disputed: Option<String>,
    has_an_answer: bool,
    outvoted: Vec<usize>,
    was_warm: bool,
    pub cpu: Duration,
    memory: u64,
}

impl Entry {
    pub fn of(
        Observation { case, run, was_warm, .. }: &Observation,
        unknown: Option<Unknown>,
    ) -> Self {
        let answer = case.answer().filter(|_| unknown.is_none());
        Self {
            unknown,
            lineage: case.lineage.clone(),
            input: Glimpse {
                bytes: case.input.len(),
                start: text::glimpse(case.input.lines().next().unwrap_or_default()),
            },
            charge: Charge::default(),
            start: first_tokens(&case.input).to_owned(),
            disputed: (unknown == Some(Unknown::ReferencesDisagree))
                .then(|| text::glimpse(&case.input)),
            has_an_answer: answer.is_some_and(|answer| !answer.is_blank() || answer.is_given()),
            outvoted: answer.map(|answer| answer.dissenters.clone()).unwrap_or_default(),
            was_warm: *was_warm,
            cpu: run.cpu,
            memory: if *was_warm { 0 } else { run.memory },
        }
    }
}

impl Tally {
    pub(super) fn count(&mut self, entry: Entry, is_repeat: bool) {
        self.cases += 1;
        self.warm += u64::from(entry.was_warm);
        if matches!(entry.lineage.origin, Origin::Saved(_)) && !is_repeat {
            *if entry.unknown.is_none() { &mut self.saved } else { &mut self.saved_set_aside } += 1;
        }
        self.peak_cpu = self.peak_cpu.max(entry.cpu);
        self.peak_memory = self.peak_memory.max(entry.memory);
        self.largest_input_bytes = self.largest_input_bytes.max(entry.input.bytes);
        if entry.charge.time() > self.peak_charge.0.time() {
            self.peak_charge = (entry.charge, entry.cpu);
        }
        if is_repeat {
            self.fruitless += 1;
            return;
        }
        self.distinct += 1;
        self.outvoted.extend(entry.outvoted);
        self.first_disputed = self.first_disputed.take().or(entry.disputed);
        if let Some(reason) = entry.unknown {
            *self.inconclusive.entry(reason).or_default() += 1;
            return;
        }
        self.compared += 1;
        self.compared_given +=
            u64::from(entry.lineage.origin.is_given() && !entry.lineage.is_made_up());
        self.compared_made_up += u64::from(entry.lineage.is_made_up());
        self.has_seen_an_answer |= entry.has_an_answer;
        self.starts.insert((entry.input.bytes, entry.start));
        if self.starts.len() > MOST_STARTS {
            self.starts.pop_first();
        }
        if self.longest_compared.as_ref().is_none_or(|longest| longest.bytes < entry.input.bytes) {
            self.longest_compared = Some(entry.input);
        }
    }

    /// How the longest inputs that were compared begin, the longest first.
    pub fn starts(&self) -> Vec<String> {
        self.starts.iter().rev().map(|(_, start)| start.clone()).collect()
    }

    /// How many different inputs were not compared for `reason`.
    pub fn not_compared(&self, reason: Unknown) -> u64 {
        self.inconclusive.get(&reason).copied().unwrap_or(0)
    }
}

/// The whole tokens within the first [`START_BYTES`] of `input`.
fn first_tokens(input: &str) -> &str {
    let start = &input[..input.floor_char_boundary(START_BYTES)];
    start.trim_end_matches(|character: char| !character.is_ascii_whitespace())
}
