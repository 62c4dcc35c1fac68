//! Inputs of the shapes on which slow or careless solutions fail, such as sorted arrays and paths.
//!
//! Every shape first runs at an eighth of its size. If one is costly, it is crossed with the others
//! for as long as that makes it costlier. Then the shapes run at full size, starting with those whose
//! cost threatens the time limit.

use std::time::Duration;

use banrye_base::{error::Result, verdict::Run};
use banrye_builtin::Problem;
use banrye_format::{Recipe, mix};
use banrye_run::program::Executor;
use parking_lot::Mutex;
use tracing::debug;

use super::{
    CaseSource, Generators, IsRepeat, Priority, StoredCases, VALIDATED_AT_ONCE_BYTES,
    model::InputModel,
    stored::{Making, Place},
    validate_and_answer,
};
use crate::{
    judge::{Case, Origin, fingerprint},
    problem::Generator,
};

const PROBE_HALVINGS: u32 = 3;
/// How many times the size of a probe the full size is.
const GROWTH: u32 = 1 << PROBE_HALVINGS;
/// About the length of an input that stands in for a long one before the validator.
const MINIATURE_BYTES: usize = 40_000;
/// How many shapes are probed whatever they cost, and the solution's time for all of them.
const ESSENTIAL_PROBES: u64 = 8;
const PROBING_ALLOWANCE: Duration = Duration::from_millis(2000);
/// How many crosses of the costliest shape are probed at a time, and the time for them.
const CROSSES: usize = 10;
const CROSSING_ALLOWANCE: Duration = Duration::from_millis(500);
/// How many threatening shapes run at full size whatever they cost, and the time for the rest.
const MOST_THREATS: usize = 3;
const FULL_SIZE_ALLOWANCE: Duration = Duration::from_millis(1500);
/// Where a statement gives no number of test cases, a library's testlib validator commonly allows
/// 100,000 or more. The judge's tests have far fewer, and accepted solutions rely on that.
const PLAUSIBLE_TEST_CASES: i128 = 60_000;
/// Differences in CPU time below this are noise.
const NOISE: Duration = Duration::from_millis(3);

/// As a source of cases, it gives the probes.
pub struct WorstCases<'a> {
    generators: &'a Generators<'a>,
    store: &'a StoredCases,
    model: Option<InputModel<'a>>,
    /// Those that the format lists, and then the crosses.
    recipes: Vec<Recipe>,
    listed: usize,
    /// The place of the first recipe that is to be probed next.
    start: usize,
    seed: u64,
    /// What became of each recipe's probe.
    probes: Mutex<Vec<Probe>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Probe {
    NotRun,
    /// The validator or the references refused it, and would refuse the full size too.
    Refused,
    Took(Duration),
}

/// The worst cases at full size, in the order in which they are worth running.
pub struct FullSize<'a> {
    worst: &'a WorstCases<'a>,
    /// Its own worst cases come first.
    built_in: Option<&'static Problem>,
    /// Places among the recipes.
    order: Vec<usize>,
    essential: usize,
}

impl<'a> WorstCases<'a> {
    pub fn new(
        generators: &'a Generators<'a>,
        store: &'a StoredCases,
        seed: u64,
        executor: &mut dyn Executor,
    ) -> Result<Self> {
        let model = generators.model(executor)?;
        let mut recipes = model.map(InputModel::recipes).unwrap_or_default();
        if let Some(InputModel::Inferred(variety)) = model
            && generators
                .rules
                .spec
                .validator
                .as_ref()
                .is_some_and(|part| !part.supplier.is_the_user() && part.testlib.is_some())
            && variety.most_test_cases().is_none_or(|cases| cases > PLAUSIBLE_TEST_CASES)
        {
            recipes.retain(|recipe| !recipe.has_most_cases());
        }
        Ok(Self {
            generators,
            store,
            model,
            probes: Mutex::new(vec![Probe::NotRun; recipes.len()]),
            listed: recipes.len(),
            recipes,
            start: 0,
            seed,
        })
    }

    /// Makes crosses of the costliest shape the next probes, if the last probes brought a shape
    /// that stands out and may come near the time `limit`. Says whether there are any.
    pub fn climb(&mut self, limit: Duration) -> bool {
        let probes = self.probes.get_mut();
        let ranking = by_cost(probes);
        let Some(&(most, summit)) = ranking.first() else { return false };
        let before = match self.start {
            0 => usual_cost(&ranking),
            start => by_cost(&probes[..start]).first().map_or(most, |&(time, _)| time),
        };
        if most < before + before / 4 + NOISE || most * GROWTH * GROWTH < limit / 8 {
            return false;
        }
        self.start = self.recipes.len();
        let (summit, mut recipes) = (self.recipes[summit], self.recipes.clone());
        let others = ranking.iter().map(|&(_, place)| self.recipes[place]);
        for cross in others.flat_map(|other| summit.crossed_with(other)) {
            if recipes.len() < self.start + CROSSES && !recipes.contains(&cross) {
                recipes.push(cross);
            }
        }
        debug!(?summit, ?most, ?before, "climbing");
        probes.resize(recipes.len(), Probe::NotRun);
        self.recipes = recipes;
        self.start < self.recipes.len()
    }

    /// To be called once the probes have run, for a solution with this time `limit`.
    pub fn at_full_size(&self, limit: Duration) -> FullSize<'_> {
        let probes = self.probes.lock();
        let mut order = threats(&probes, limit);
        debug!(threats = ?order.iter().map(|&place| &self.recipes[place]).collect::<Vec<_>>(), "probed the worst cases");
        let essential = order.len() + 1;
        let others: Vec<_> = (0..self.listed)
            .filter(|place| !order.contains(place) && probes[*place] != Probe::Refused)
            .collect();
        order.extend(others);
        let spec = &self.generators.rules.spec;
        let built_in =
            spec.built_in.filter(|_| matches!(spec.generators[..], [Generator::BuiltIn(_)]));
        FullSize { worst: self, built_in, order, essential }
    }

    fn build(
        &self,
        place: usize,
        halvings: u32,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        // The place of a cross depends on the solution, so it is known by its recipe instead.
        let recipe = &self.recipes[place];
        let number =
            if place < self.listed { place as u64 } else { fingerprint(&format!("{recipe:?}")) };
        let at = |halvings| self.model?.worst_case(recipe, halvings, mix(self.seed, number));
        let draft = |_, _: &mut dyn Executor| {
            let case = at(halvings);
            // Probes run in a reused process, so that starting the runtime is no part of their cost.
            Ok(case.map(|case| Case { is_large: halvings == 0, ..case }))
        };
        let admit = |(_, case): (usize, Case), executor: &mut dyn Executor| {
            let rules = self.generators.rules;
            // A long input is validated only if the solution fails on it. Until then, a miniature
            // shows whether its shape is valid.
            if case.input.len() > VALIDATED_AT_ONCE_BYTES
                && rules.spec.validator.is_some()
                && let Some(miniature) = at(halvings + (case.input.len() / MINIATURE_BYTES).ilog2())
                && !rules.validator.accepts(&miniature.input, executor)?
            {
                return Ok(None);
            }
            let case = validate_and_answer(rules, case, 1, executor)?;
            Ok(case.filter(|case| !case.origin.is_made_up() || case.answer().is_some()))
        };
        let stored_at =
            Place { chunk: format!("{}-worst-{halvings}", self.seed), index: Some(number) };
        self.store.find_or_make(
            Some(stored_at),
            &Making { drafts: 1, draft: &draft, admit: &admit },
            is_repeat,
            executor,
        )
    }
}

/// The time and the place of each probe that has run, the costliest first.
fn by_cost(probes: &[Probe]) -> Vec<(Duration, usize)> {
    let cost = |(place, probe): (usize, &Probe)| match probe {
        Probe::Took(time) => Some((*time, place)),
        Probe::NotRun | Probe::Refused => None,
    };
    let mut costs: Vec<_> = probes.iter().enumerate().filter_map(cost).collect();
    costs.sort_by(|one, other| other.cmp(one));
    costs
}

/// The time of the first shape, which is the random one, or else the median of the `costs`.
fn usual_cost(costs: &[(Duration, usize)]) -> Duration {
    let random = costs.iter().find(|&&(_, place)| place == 0);
    random.or(costs.get(costs.len() / 2)).map_or(Duration::ZERO, |&(time, _)| time)
}

/// The places of the costliest probes that may pass `limit` at full size, the costliest first.
fn threats(probes: &[Probe], limit: Duration) -> Vec<usize> {
    let costs = by_cost(probes);
    let usual = usual_cost(&costs);
    // A shape that costs much more than that is likely to grow quadratically.
    let at_full_size = |time: Duration| {
        if time > 2 * usual + NOISE { time * GROWTH * GROWTH } else { time * GROWTH }
    };
    let threats = costs.into_iter().filter(|&(time, _)| at_full_size(time) >= limit / 2);
    threats.map(|(_, place)| place).take(MOST_THREATS).collect()
}

impl CaseSource for WorstCases<'_> {
    fn name(&self) -> &'static str {
        if self.start == 0 {
            "worst cases at an eighth of their size"
        } else {
            "crossed worst cases"
        }
    }

    fn len(&self) -> Option<u64> {
        Some((self.recipes.len() - self.start) as u64)
    }

    fn priority(&self, index: u64) -> Priority {
        if self.start > 0 {
            Priority::Within(CROSSING_ALLOWANCE)
        } else if index < ESSENTIAL_PROBES {
            Priority::Essential
        } else {
            Priority::Within(PROBING_ALLOWANCE)
        }
    }

    fn case(
        &self,
        index: u64,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        // Even a repeat is built, since only that shows whether the shape is valid.
        let place = self.start + index as usize;
        let case = self.build(place, PROBE_HALVINGS, &|_| false, executor)?;
        // Without a validator program a refusal costs nothing, so the full size gets its own chance.
        if case.is_none() && self.generators.rules.spec.validator.is_some() {
            self.probes.lock()[place] = Probe::Refused;
        }
        Ok(case.filter(|case| !is_repeat(fingerprint(&case.input))))
    }

    fn observe(&self, index: u64, run: &Run) {
        self.probes.lock()[self.start + index as usize] = Probe::Took(run.cpu);
    }
}

impl FullSize<'_> {
    fn built_in_count(&self) -> usize {
        self.built_in.map_or(0, Problem::worst_case_count)
    }
}

impl CaseSource for FullSize<'_> {
    fn name(&self) -> &'static str {
        "worst cases at full size"
    }

    fn len(&self) -> Option<u64> {
        Some((self.built_in_count() + self.order.len()) as u64)
    }

    fn priority(&self, index: u64) -> Priority {
        if (index as usize) < self.built_in_count() + self.essential {
            Priority::Essential
        } else {
            Priority::Within(FULL_SIZE_ALLOWANCE)
        }
    }

    fn case(
        &self,
        index: u64,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let index = index as usize;
        let Some(problem) = self.built_in.filter(|problem| index < problem.worst_case_count())
        else {
            return self.worst.build(
                self.order[index - self.built_in_count()],
                0,
                is_repeat,
                executor,
            );
        };
        let is_valid = self.worst.generators.rules.spec.validator.is_none();
        let case = Case {
            is_large: true,
            is_validated: is_valid,
            ..Case::new(problem.worst_case(index), Origin::Edge)
        };
        if is_repeat(fingerprint(&case.input)) {
            return Ok(None);
        }
        validate_and_answer(self.worst.generators.rules, case, 1, executor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn threats_among(milliseconds: &[u64]) -> Vec<usize> {
        let probes: Vec<_> =
            milliseconds.iter().map(|&time| Probe::Took(Duration::from_millis(time))).collect();
        threats(&probes, Duration::from_secs(5))
    }

    #[test]
    fn a_shape_threatens_if_it_stands_out_or_nears_the_limit_by_linear_growth() {
        assert_eq!(threats_among(&[20, 90, 20, 22, 400, 21]), [4, 1]);
        assert_eq!(threats_among(&[100, 110, 105, 120]), [0; 0]);
        assert_eq!(threats_among(&[300, 350, 300, 300]), [1]);
        assert_eq!(threats_among(&[1, 9, 1, 1]), [0; 0]);
        assert_eq!(threats_among(&[200, 60, 210, 50, 50]), [0; 0]);
    }
}
