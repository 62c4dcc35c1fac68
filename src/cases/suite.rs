//! The cases that every solution to a problem meets: edges, large tests, and inputs that are
//! generated, enumerated or varied. They depend on the problem and the seed alone.

use std::collections::BTreeMap;

use banrye_base::error::Result;
use banrye_format::{Random, Size, mix};
use banrye_run::program::Executor;
use once_cell::sync::OnceCell;

use super::{
    CaseSource, Generators, IsRepeat, Priority, StoredCases,
    model::InputModel,
    schedule::{Schedule, Slot},
    stored::{Making, Place},
    validate_and_answer,
};
use crate::judge::{Case, Origin, Shape, unless_broken};

/// The first 24 generated cases come straight from the generator. After that, every second one is
/// varied, and some of the others are enumerated.
const OWN_FIRST: u64 = 24;
/// How many variations the validator may refuse before the generator's own input is taken.
const VARIATIONS: usize = 4;
const VARIATIONS_AT_THE_LARGEST: usize = 2;
/// A problem with at most this many inputs has them all enumerated.
const MOST_ENUMERATED: usize = 5000;
/// With at most this many, they all run however long that takes.
const ALWAYS_EXHAUSTED: usize = 32;
/// Any other problem has this many of its smallest inputs enumerated.
const SMALLEST: usize = 300;
/// This many slots come before the cases that are particular to a solution.
const OPENING: u64 = 128;
/// Short inputs in the first slots are answered by two references, so that a solution cannot pass
/// by sharing a mistake with the first.
const SECOND_OPINION_SLOTS: u64 = 256;
const SECOND_OPINION_BYTES: usize = 10_000;
/// So many generated inputs show whether one answer, such as `-1`, is that of most inputs.
const SURVEYED: u64 = 16;
/// If it is, half the later slots try up to this many inputs for one with another answer.
const BALANCING_DRAFTS: usize = 6;
const CHUNK_SLOTS: u64 = 128;
const STORED_SLOTS: u64 = 16_384;

pub struct Suite<'a> {
    generators: &'a Generators<'a>,
    store: &'a StoredCases,
    schedule: Schedule,
    seed: u64,
    /// Whether the suite goes on once every valid input has had its turn.
    is_endless: bool,
    enumeration: OnceCell<Enumeration>,
    usual_answer: OnceCell<Option<Vec<u8>>>,
}

#[derive(Default)]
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
            turn.checked_sub(OWN_FIRST).filter(|turns| turns.is_multiple_of(self.stride()))?;
        self.inputs.get((since_first / self.stride()) as usize)
    }
}

/// A run of a suite's slots, as a source of cases.
pub struct SuitePart<'a> {
    suite: &'a Suite<'a>,
    start: u64,
    end: Option<u64>,
}

impl<'a> Suite<'a> {
    pub const SECOND_OPINION: usize = 2;

    pub fn new(
        generators: &'a Generators<'a>,
        store: &'a StoredCases,
        seed: u64,
        is_endless: bool,
    ) -> Self {
        let spec = &generators.rules.spec;
        let schedule = Schedule {
            large_tests: spec.large_tests.len() as u64,
            edges: spec.edges.len() as u64,
            generates: generators.are_endless(),
        };
        Self {
            generators,
            store,
            schedule,
            seed,
            is_endless,
            enumeration: OnceCell::new(),
            usual_answer: OnceCell::new(),
        }
    }

    /// The first slots, which include every large case.
    pub fn opening(&self) -> SuitePart<'_> {
        SuitePart { suite: self, start: 0, end: Some(self.opening_len()) }
    }

    pub fn rest(&self) -> SuitePart<'_> {
        SuitePart { suite: self, start: self.opening_len(), end: None }
    }

    fn opening_len(&self) -> u64 {
        self.schedule.essential().max(OPENING)
    }

    /// How many slots it takes to have met every valid input, if the problem has few enough.
    pub fn exhaustive_len(&self) -> Option<u64> {
        let all = self.enumeration.get().filter(|enumeration| enumeration.is_complete)?;
        Some(self.schedule.len_with(OWN_FIRST + all.stride() * all.inputs.len() as u64))
    }

    /// The `turn`th of some more inputs that the problem's own generators make.
    pub fn another_own_case(&self, turn: u64, executor: &mut dyn Executor) -> Result<Option<Case>> {
        let case =
            self.generators.generate(turn, mix(!self.seed, turn), Size::level(2), executor)?;
        case.map_or(Ok(None), |case| validate_and_answer(self.generators.rules, case, 1, executor))
    }

    fn case(
        &self,
        index: u64,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let slot = self.schedule.slot(self.seed, index);
        let enumerated = match slot {
            Slot::Generated { turn, .. } if turn >= OWN_FIRST => self.enumerated(turn, executor)?,
            _ => None,
        };
        let variations = match slot {
            _ if enumerated.is_some() => 0,
            Slot::Largest => VARIATIONS_AT_THE_LARGEST,
            Slot::Generated { turn, .. }
                if !self.generators.has_own() || turn >= OWN_FIRST && turn % 2 == 1 =>
            {
                VARIATIONS
            }
            Slot::Generated { .. } | Slot::Edge(_) | Slot::LargeTest(_) => 0,
        };
        let avoided = match slot {
            Slot::Generated { turn, .. }
                if turn >= OWN_FIRST && turn % 4 >= 2 && enumerated.is_none() =>
            {
                self.usual_answer(executor)?
            }
            _ => None,
        };
        let drafts = if avoided.is_some() { BALANCING_DRAFTS } else { variations + 1 };
        let seed = mix(self.seed, index);
        let draft = |number: usize, executor: &mut dyn Executor| {
            let (turn, size) = match slot {
                _ if enumerated.is_some() => return Ok(enumerated.clone()),
                Slot::LargeTest(place) => return self.generators.large_test(place, executor),
                Slot::Edge(place) => {
                    return Ok(Some(
                        Case::new(self.generators.rules.spec.edges[place].clone(), Origin::Edge)
                            .validated(),
                    ));
                }
                Slot::Largest => (index, Size::LARGEST),
                // Only the even turns are left to the generators, later on.
                Slot::Generated { turn, size } if turn >= OWN_FIRST => (mix(index, 0), size),
                Slot::Generated { turn, size } => (turn, size),
            };
            if number < variations {
                self.variation(turn, seed, size, number, executor)
            } else {
                let seed = if number == variations { seed } else { mix(!seed, number as u64) };
                self.generators.own_input(turn, seed, size, executor)
            }
        };
        let admit = |(number, case): (usize, Case), executor: &mut dyn Executor| {
            let needs_second_opinion =
                index < SECOND_OPINION_SLOTS && case.input.len() <= SECOND_OPINION_BYTES;
            let votes = if needs_second_opinion { Self::SECOND_OPINION } else { 1 };
            let case = validate_and_answer(self.generators.rules, case, votes, executor)?;
            let is_usual = |case: &Case| {
                case.answer().is_some_and(|answer| Some(answer.output.as_slice()) == avoided)
            };
            let case = case.filter(|case| number + 1 == drafts || !is_usual(case));
            // An accepted solution that cannot answer a variation shows that the judge has no such test.
            Ok(case.filter(|case| {
                case.origin != Origin::Varied || enumerated.is_some() || case.answer().is_some()
            }))
        };
        let place = match slot {
            Slot::LargeTest(place) => Place { chunk: format!("test-{place}"), index: None },
            Slot::Largest => Place { chunk: format!("{}-largest-{index}", self.seed), index: None },
            _ => Place {
                chunk: format!("{}-small-{}", self.seed, index / CHUNK_SLOTS),
                index: Some(index),
            },
        };
        let making = Making { drafts, draft: &draft, admit: &admit };
        self.store.find_or_make(
            (index < STORED_SLOTS).then_some(place),
            &making,
            is_repeat,
            executor,
        )
    }

    /// The answer that at least three generated inputs in four have, if there is one.
    fn usual_answer(&self, executor: &mut dyn Executor) -> Result<Option<&[u8]>> {
        let survey = || -> Result<_> {
            let mut counts = BTreeMap::<Vec<u8>, u64>::new();
            for turn in 0..SURVEYED {
                let case = unless_broken(self.another_own_case(turn, executor))?.flatten();
                if let Some(answer) = case.as_ref().and_then(Case::answer) {
                    *counts.entry(answer.output.clone()).or_default() += 1;
                }
            }
            Ok(counts
                .into_iter()
                .find(|&(_, count)| 4 * count >= 3 * SURVEYED)
                .map(|(answer, _)| answer))
        };
        let stored = || {
            self.generators
                .rules
                .records
                .read_or_make(&format!("{}-usual-answer", self.seed), survey)
        };
        Ok(self.usual_answer.get_or_try_init(stored)?.as_deref())
    }

    fn enumerated(&self, turn: u64, executor: &mut dyn Executor) -> Result<Option<Case>> {
        let Some(model) = self.generators.model(executor)? else { return Ok(None) };
        let enumeration =
            self.enumeration.get_or_init(|| match model.all_inputs(MOST_ENUMERATED) {
                Some(inputs) => Enumeration { inputs, is_complete: true },
                None => Enumeration { inputs: model.smallest_inputs(SMALLEST), is_complete: false },
            });
        Ok(enumeration.input(turn).map(|input| model.case(input.clone())))
    }

    /// An input that goes where the generators do not: to the bounds, to ties, to tiny and to
    /// large. Half are drawn from the inferred format, and half are own inputs with values changed.
    fn variation(
        &self,
        turn: u64,
        seed: u64,
        size: Size,
        number: usize,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let Some(InputModel::Inferred(variety)) = self.generators.model(executor)? else {
            return Ok(None);
        };
        let (changes_own, draft_seed) =
            (size != Size::LARGEST && Random::new(seed).chance(1, 2), mix(seed, number as u64));
        if !changes_own {
            let shape = Some(Shape::Random { seed: draft_seed });
            return Ok(variety
                .draw(draft_seed, size, number)
                .map(|input| Case { shape, ..Case::new(input, Origin::Varied) }));
        }
        let Some(own) = self.generators.own_input(turn, seed, size, executor)? else {
            return Ok(None);
        };
        let changed = variety.tweak(&own.input, draft_seed).filter(|input| *input != own.input);
        Ok(changed.map(|input| Case::new(input, Origin::Varied)))
    }
}

impl CaseSource for SuitePart<'_> {
    fn name(&self) -> &'static str {
        "suite"
    }

    fn len(&self) -> Option<u64> {
        let exhausted = self.suite.exhaustive_len().filter(|_| !self.suite.is_endless);
        let end = [self.end, self.suite.schedule.len(), exhausted].into_iter().flatten().min()?;
        Some(end.saturating_sub(self.start))
    }

    fn priority(&self, index: u64) -> Priority {
        let has_few_inputs =
            |all: &Enumeration| all.is_complete && all.inputs.len() <= ALWAYS_EXHAUSTED;
        let (Suite { schedule, seed, enumeration, .. }, index) = (self.suite, self.start + index);
        if enumeration.get().is_some_and(has_few_inputs) {
            return Priority::Essential;
        }
        match schedule.slot(*seed, index) {
            Slot::LargeTest(_) | Slot::Largest => Priority::Essential,
            _ if index < schedule.essential() => Priority::Early,
            Slot::Edge(_) | Slot::Generated { .. } => Priority::Ordinary,
        }
    }

    fn case(
        &self,
        index: u64,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        self.suite.case(self.start + index, is_repeat, executor)
    }
}
