//! The small cases that every solution to a problem meets: edges, and then inputs that are generated,
//! enumerated or varied. They depend on the problem and the seed alone.

use std::ops::Range;

use banrye_base::error::Result;
use banrye_format::{Random, Size, mix};
use banrye_run::program::Executor;
use once_cell::sync::OnceCell;

use super::{
    CaseSource, Generators, IsRepeat, StoredCases,
    stored::{Making, Place},
};
use crate::judge::{Case, Origin, Shape};

/// How many drafts a slot may take: the validator may refuse a variation, and an input may have the
/// answer that most have. The last is the generator's own input.
const DRAFTS: usize = 6;
/// A problem with at most this many inputs has them all enumerated.
const MOST_ENUMERATED: usize = 5000;
/// Any other problem has this many of its smallest inputs enumerated.
const SMALLEST: usize = 300;
/// Short inputs in the first two chunks are answered by two references, so that a solution cannot
/// pass by sharing a mistake with the first.
const CHUNK_SLOTS: u64 = 128;
const STORED_CHUNKS: u64 = 128;

pub struct Suite<'a> {
    pub(super) generators: &'a Generators<'a>,
    pub(super) store: &'a StoredCases,
    pub(super) seed: u64,
    /// Whether the suite goes on once every valid input has had its turn.
    is_endless: bool,
    enumeration: OnceCell<Enumeration>,
}

struct Enumeration {
    inputs: Vec<String>,
    /// Whether every valid input is among them.
    is_complete: bool,
}

impl Enumeration {
    /// The distance between the turns of two of its inputs.
    fn stride(&self) -> u64 {
        if self.is_complete { 2 } else { 4 }
    }

    fn input(&self, turn: u64) -> Option<&String> {
        let since_first =
            turn.checked_sub(Suite::OWN_TURNS).filter(|it| it.is_multiple_of(self.stride()))?;
        self.inputs.get((since_first / self.stride()) as usize)
    }
}

/// A run of a suite's slots, as a source of cases.
pub struct SuitePart<'a> {
    suite: &'a Suite<'a>,
    slots: Range<u64>,
    /// The answer, such as `-1`, that most inputs have. Half of the slots look for another.
    usual_answer: Option<Vec<u8>>,
}

impl<'a> Suite<'a> {
    /// So many turns go to the generator alone. After them every second input is varied, and some of
    /// the others are enumerated.
    pub const OWN_TURNS: u64 = 24;
    pub const SECOND_OPINION: usize = 2;

    pub fn new(
        generators: &'a Generators<'a>,
        store: &'a StoredCases,
        seed: u64,
        is_endless: bool,
    ) -> Self {
        Self { generators, store, seed, is_endless, enumeration: OnceCell::new() }
    }

    /// The edges have the first slots, and each later slot is a turn of the generators.
    pub fn part(&self, slots: Range<u64>, usual_answer: Option<Vec<u8>>) -> SuitePart<'_> {
        let end = if self.generators.are_endless() { slots.end } else { 0 };
        SuitePart { suite: self, slots: slots.start..end, usual_answer }
    }

    fn edges(&self) -> u64 {
        self.generators.rules.spec.edges.len() as u64
    }

    /// Works out the form of the inputs, and lists the smallest of them, for the later turns.
    pub fn enumerate(&self, executor: &mut dyn Executor) -> Result<()> {
        if let Some(model) = self.generators.model(executor)? {
            self.enumeration.get_or_init(|| match model.all_inputs(MOST_ENUMERATED) {
                Some(inputs) => Enumeration { inputs, is_complete: true },
                None => Enumeration { inputs: model.smallest_inputs(SMALLEST), is_complete: false },
            });
        }
        Ok(())
    }

    /// Every valid input, if the problem is known to have few enough.
    pub fn all_inputs(&self) -> Option<&[String]> {
        self.enumeration.get().filter(|all| all.is_complete).map(|all| all.inputs.as_slice())
    }

    /// An input that goes where the generators do not: to the bounds, to ties, to tiny and to
    /// large. Half are drawn from the inferred format, and half are own inputs with values changed.
    /// All the drafts of a slot change the same input, which `own` keeps.
    pub(super) fn variation(
        &self,
        (turn, seed, size): (u64, u64, Size),
        number: usize,
        own: &OnceCell<Option<Case>>,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let Some(variety) = self.generators.variety(executor)? else { return Ok(None) };
        let (changes_own, draft_seed) =
            (size != Size::LARGEST && Random::new(seed).chance(1, 2), mix(seed, number as u64));
        if !changes_own {
            let shape = Some(Shape::Random { seed: draft_seed });
            let input = variety.draw(draft_seed, size, number);
            return Ok(input.map(|input| Case { shape, ..Case::new(input, Origin::Varied) }));
        }
        let Some(own) =
            own.get_or_try_init(|| self.generators.own_input(turn, seed, size, executor))?
        else {
            return Ok(None);
        };
        let changed = variety.tweak(&own.input, draft_seed).filter(|input| *input != own.input);
        Ok(changed.map(|input| Case::new(input, Origin::Varied)))
    }

    /// The input that a slot has in any case: an edge, or one that is enumerated.
    fn listed(&self, slot: u64, executor: &mut dyn Executor) -> Result<Option<Case>> {
        let Some(turn) = slot.checked_sub(self.edges()) else {
            let edge = self.generators.rules.spec.edges[slot as usize].clone();
            return Ok(Some(Case::new(edge, Origin::Edge).validated()));
        };
        let Some(input) = self.enumeration.get().and_then(|all| all.input(turn)) else {
            return Ok(None);
        };
        Ok(self.generators.model(executor)?.map(|model| model.case(input.clone())))
    }
}

impl CaseSource for SuitePart<'_> {
    fn len(&self) -> Option<u64> {
        let suite = self.suite;
        let last_turn = |all: &[String]| Suite::OWN_TURNS + 2 * all.len() as u64;
        let exhausted = suite
            .all_inputs()
            .filter(|_| !suite.is_endless)
            .map(|all| suite.edges() + last_turn(all));
        let end = exhausted.map_or(self.slots.end, |end| end.min(self.slots.end));
        (end < u64::MAX).then(|| end.saturating_sub(self.slots.start))
    }

    fn essential(&self) -> u64 {
        let has_few_inputs = |all: &[String]| all.len() as u64 <= Suite::OWN_TURNS + 8;
        if self.suite.all_inputs().is_some_and(has_few_inputs) { u64::MAX } else { 0 }
    }

    fn case(
        &self,
        index: u64,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let (suite, slot) = (self.suite, self.slots.start + index);
        let (rules, listed) = (suite.generators.rules, suite.listed(slot, executor)?);
        let (turn, seed) = (slot.saturating_sub(suite.edges()), mix(suite.seed, slot));
        let (is_later, size) = (turn >= Suite::OWN_TURNS, small_size(mix(!suite.seed, slot), turn));
        let is_varied = !suite.generators.has_own() || is_later && turn % 2 == 1;
        let avoided = self.usual_answer.as_deref().filter(|_| is_later && turn % 4 >= 2);
        let drafts = if listed.is_none() && (is_varied || avoided.is_some()) { DRAFTS } else { 1 };
        // Only the even turns are left to the generators, later on, and they take turns themselves.
        let turn = if is_later { mix(slot, 0) } else { turn };
        let own = OnceCell::new();
        let draft = |number: usize, executor: &mut dyn Executor| {
            if listed.is_some() {
                return Ok(listed.clone());
            }
            if is_varied && number + 1 < drafts && suite.generators.variety(executor)?.is_some() {
                return suite.variation((turn, seed, size), number, &own, executor);
            }
            let seed = if number == 0 { seed } else { mix(!seed, number as u64) };
            suite.generators.own_input(turn, seed, size, executor)
        };
        let admit = |(number, case): (usize, Case), executor: &mut dyn Executor| {
            let needs_second_opinion = slot < 2 * CHUNK_SLOTS && case.is_short();
            let votes = if needs_second_opinion { Suite::SECOND_OPINION } else { 1 };
            if listed.is_some() {
                return rules.admit(case, votes, executor);
            }
            let is_usual =
                |case: &Case| case.answer().is_some_and(|it| Some(&*it.output) == avoided);
            let case = rules.admit_if_plausible(case, votes, executor)?;
            Ok(case.filter(|case| number + 1 == drafts || !is_usual(case)))
        };
        let chunk = slot / CHUNK_SLOTS;
        let place = Place { chunk: format!("{}-small-{chunk}", suite.seed), index: Some(slot) };
        let making = Making { drafts, draft: &draft, admit: &admit };
        suite.store.find_or_make(
            (chunk < STORED_CHUNKS).then_some(place),
            &making,
            is_repeat,
            executor,
        )
    }
}

/// Mostly tiny: each level is rarer than the last, and the ceiling rises as the search goes on.
fn small_size(seed: u64, turn: u64) -> Size {
    let ceiling = (1 + (turn / 2 + 1).ilog2() * 3 / 2).min(Size::MAX_LEVEL);
    let mut random = Random::new(seed);
    let mut level = 0;
    while level < ceiling && random.chance(if level < 2 { 7 } else { 5 }, 8) {
        level += 1;
    }
    Size::level(level)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn most_generated_cases_are_tiny_and_some_are_not() {
        let sizes: Vec<_> = (0..2000).map(|turn| small_size(mix(!1, turn), turn)).collect();
        let up_to = |level| sizes.iter().filter(|&&size| size <= Size::level(level)).count();
        assert!(up_to(3) > 1200 && up_to(12) - up_to(6) > 50);
    }
}
