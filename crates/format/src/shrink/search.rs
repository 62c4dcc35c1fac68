//! The best input so far, and the one gate through which every candidate goes.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

use super::{
    Attempt,
    tape::{self, Tape},
};
use crate::{
    Random,
    generate::Generator,
    interval::Interval,
    ledger::Standard,
    model::Model,
    read::{Cell, Reader},
};

/// The bytes of candidates after which shrinking ends. A refused candidate costs the caller no run,
/// so the caller's budget alone would not bound the time.
const MOST_WORK: usize = 1 << 28;
/// Making and checking this many bytes takes about as long as one quick run.
const BYTES_PER_RUN: usize = 8192;
/// The least that a candidate costs, in bytes.
const OVERHEAD: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// The moves that usually work.
    Light,
    /// Long shots, which get a run only if they would save a byte.
    Firm,
    /// Exact values, within a number of runs that success does not extend.
    Polish,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// It is the best input now.
    Fails,
    Passes,
    /// It is invalid or no smaller, which says nothing about the bug.
    Refused,
}

impl Outcome {
    /// This outcome, or `earlier` if this one says nothing.
    pub fn or(self, earlier: Self) -> Self {
        if self == Self::Refused { earlier } else { self }
    }
}

/// What makes one input smaller than another: bytes, then magnitudes, then minus signs.
type Weight = (usize, u128, usize);

pub struct Search<'a> {
    pub generator: &'a Generator,
    pub model: &'a Model,
    pub best: Rc<Tape>,
    pub effort: Effort,
    pub random: Random,
    pub successes: usize,
    /// Each variable's range in generation, widened to take in the first input.
    pub domains: Vec<Interval>,
    attempt: &'a mut dyn FnMut(&str) -> Attempt,
    standard: Standard,
    weight: Weight,
    /// Fingerprints of the texts that the caller ran, and of those that it called invalid.
    passed: HashSet<u64>,
    invalid: HashSet<u64>,
    /// In bytes, with a run as [`BYTES_PER_RUN`]: what was spent since the last success.
    wasted: usize,
    work: usize,
    is_stopped: bool,
}

impl<'a> Search<'a> {
    /// `None` if `text` does not fit the format.
    pub fn new(
        generator: &'a Generator,
        text: &str,
        seed: u64,
        attempt: &'a mut dyn FnMut(&str) -> Attempt,
    ) -> Option<Self> {
        let model = &generator.model;
        // What is written after `generate` is often a guess at a bound that the statement forgot, so
        // an input that keeps to it is not shrunk out of it.
        let (standard, (text, cells)) =
            [Standard::Generated, Standard::Valid].into_iter().find_map(|standard| {
                Some((standard, Reader::new(model, text, standard).ok()?.cells().ok()?))
            })?;
        let mut domains = generator.domains.clone();
        for cell in &cells {
            domains[cell.variable] = domains[cell.variable].hull(Interval::point(cell.value));
        }
        Some(Self {
            generator,
            model,
            weight: weigh(model, &text, &cells),
            best: Rc::new(Tape::new(model, text, cells)),
            effort: Effort::Light,
            random: Random::new(seed),
            successes: 0,
            domains,
            attempt,
            standard,
            passed: HashSet::new(),
            invalid: HashSet::new(),
            wasted: 0,
            work: 0,
            is_stopped: false,
        })
    }

    pub fn finish(self) -> Option<String> {
        (self.successes > 0).then(|| self.best.text.clone())
    }

    pub fn is_over(&self) -> bool {
        self.is_stopped || self.work > MOST_WORK
    }

    /// Whether the current pass has missed so often that it should make way.
    pub fn is_tired(&self) -> bool {
        self.is_over() || self.wasted > [24, 60, 80][self.effort as usize] * BYTES_PER_RUN
    }

    /// Runs `pass` with fresh patience.
    pub fn pass(&mut self, pass: impl FnOnce(&mut Self)) {
        self.wasted = 0;
        if !self.is_over() {
            pass(self);
        }
    }

    pub fn offer(&mut self, cells: Option<Vec<Cell>>) -> Outcome {
        let is_in_range = |cell: &Cell| {
            !self.model.variables[cell.variable].kind.is_written()
                || self.domains[cell.variable].contains(cell.value)
        };
        match cells {
            _ if self.is_over() => Outcome::Passes,
            Some(cells) if cells.iter().all(is_in_range) => {
                self.offer_text(tape::write(self.model, &cells))
            }
            _ => {
                self.spend(self.best.text.len() / 4);
                Outcome::Refused
            }
        }
    }

    pub fn spend(&mut self, bytes: usize) {
        self.work += bytes + OVERHEAD;
        self.wasted += (bytes + OVERHEAD).min(4 * BYTES_PER_RUN);
    }

    /// Runs `text` if it is valid, smaller than the best, and new.
    pub fn offer_text(&mut self, text: String) -> Outcome {
        self.spend(text.len());
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let fingerprint = hasher.finish();
        let most = self.weight.0.saturating_sub(usize::from(self.effort == Effort::Firm));
        if text.len() > most || self.invalid.contains(&fingerprint) {
            return Outcome::Refused;
        } else if self.passed.contains(&fingerprint) {
            return Outcome::Passes;
        }
        let read = Reader::new(self.model, &text, self.standard).and_then(Reader::cells);
        let Some((_, cells)) = read.ok().filter(|(canonical, _)| *canonical == text) else {
            return Outcome::Refused;
        };
        let weight = weigh(self.model, &text, &cells);
        if weight >= self.weight {
            return Outcome::Refused;
        }
        match (self.attempt)(&text) {
            Attempt::Fails => {
                self.best = Rc::new(Tape::new(self.model, text, cells));
                self.weight = weight;
                self.wasted =
                    if self.effort == Effort::Polish { self.wasted + BYTES_PER_RUN / 2 } else { 0 };
                self.successes += 1;
                Outcome::Fails
            }
            Attempt::Invalid => {
                // The caller's validator may be a program too.
                self.wasted += BYTES_PER_RUN / 4;
                self.work += BYTES_PER_RUN;
                self.invalid.insert(fingerprint);
                Outcome::Refused
            }
            answer @ (Attempt::Passes | Attempt::Stop) => {
                self.wasted += BYTES_PER_RUN;
                self.is_stopped |= answer == Attempt::Stop;
                self.passed.insert(fingerprint);
                Outcome::Passes
            }
        }
    }

    /// Finds a small number below `start` for which `offer` fails, as it does for `start`.
    pub fn descend(&mut self, start: i128, mut offer: impl FnMut(&mut Self, i128) -> Outcome) {
        // A refusal may be a mere hole, such as an odd number where even ones are wanted.
        let mut probe = |search: &mut Self, numbers: &mut dyn Iterator<Item = i128>| {
            let mut outcomes = numbers.take(3).map(|number| (number, offer(search, number)));
            let found = outcomes.find(|&(_, outcome)| outcome != Outcome::Refused);
            found.filter(|&(_, outcome)| outcome == Outcome::Fails).map(|(number, _)| number)
        };
        if probe(self, &mut (0..start)).is_some() || probe(self, &mut (1..start.min(2))).is_some() {
            return;
        }
        // If even the smallest step is too much, the bug needs this very number.
        let Some(mut high) = probe(self, &mut (2..start).rev()) else { return };
        let mut low = 1;
        while high - low > 1 && !self.is_over() {
            // The number of digits is found first, since it is what the bytes depend on.
            let middle =
                if high / low > 8 { low * (high / low).isqrt() } else { low + (high - low) / 2 };
            match probe(self, &mut (middle..high)) {
                Some(number) => high = number,
                None => low = middle,
            }
        }
    }
}

fn weigh(model: &Model, text: &str, cells: &[Cell]) -> Weight {
    let written = cells.iter().filter(|cell| model.variables[cell.variable].kind.is_written());
    let (size, signs) = written.fold((0_u128, 0), |(size, signs), cell| {
        (size.saturating_add(cell.value.unsigned_abs()), signs + usize::from(cell.value < 0))
    });
    (text.len(), size, signs)
}
