//! Inputs of the shapes on which slow or careless solutions fail, such as sorted arrays and paths.
//!
//! Every shape first runs as a probe, at an eighth of its size. Then the shapes run at full size,
//! starting with those whose probes threaten the time limit.

use banrye_base::error::Result;
use banrye_builtin::Problem;
use banrye_format::{Recipe, mix};
use banrye_run::program::Executor;

use super::{
    CaseSource, IsRepeat, Suite,
    stored::{Making, Place},
};
use crate::{
    judge::{Case, Origin, VALIDATED_AT_ONCE_BYTES, fingerprint},
    problem::Generator,
};

pub const PROBE_HALVINGS: u32 = 3;
/// Where a statement gives no number of test cases, a library's testlib validator commonly allows
/// 100,000 or more. The judge's tests have far fewer, and accepted solutions rely on that.
const PLAUSIBLE_TEST_CASES: i128 = 60_000;

pub struct WorstCases<'a> {
    suite: &'a Suite<'a>,
    /// A problem whose own worst cases come first.
    built_in: Option<&'static Problem>,
    /// Each recipe with its place among the format's.
    recipes: Vec<(u64, Recipe)>,
    halvings: u32,
    essential: usize,
}

impl<'a> WorstCases<'a> {
    pub fn probes(suite: &'a Suite<'a>, executor: &mut dyn Executor) -> Result<Self> {
        let generators = suite.generators;
        let mut recipes: Vec<_> = (0..).zip(generators.recipes(executor)?).collect();
        let validator = generators.rules.spec.validator.as_ref();
        if let Some(variety) = generators.variety(executor)?
            && validator.is_some_and(|part| !part.supplier.is_the_user() && part.testlib.is_some())
            && variety.most_test_cases().is_none_or(|cases| cases > PLAUSIBLE_TEST_CASES)
        {
            recipes.retain(|(_, recipe)| !recipe.has_most_cases());
        }
        Ok(Self { suite, built_in: None, recipes, halvings: PROBE_HALVINGS, essential: 8 })
    }

    /// The same shapes at full size. The `threats` come first, and run whatever they cost.
    pub fn at_full_size(mut self, threats: &[Recipe]) -> Self {
        let rank =
            |recipe: &Recipe| threats.iter().position(|it| it == recipe).unwrap_or(threats.len());
        self.recipes.sort_by_key(|(_, recipe)| rank(recipe));
        let spec = &self.suite.generators.rules.spec;
        let built_in =
            spec.built_in.filter(|_| matches!(spec.generators[..], [Generator::BuiltIn(_)]));
        Self { built_in, halvings: 0, essential: threats.len() + 1, ..self }
    }

    fn built_in_count(&self) -> usize {
        self.built_in.map_or(0, Problem::worst_case_count)
    }

    fn build(
        &self,
        (number, recipe): (u64, Recipe),
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let Suite { generators, store, seed, .. } = *self.suite;
        let (rules, model, halvings) =
            (generators.rules, generators.model(executor)?, self.halvings);
        let at = |halvings| model?.worst_case(&recipe, halvings, mix(seed, number));
        // Probes run in a reused process, so that starting the runtime is no part of their cost.
        let draft = |_, _: &mut dyn Executor| {
            Ok(at(halvings).map(|case| Case { is_large: halvings == 0, ..case }))
        };
        let admit = |(_, case): (usize, Case), executor: &mut dyn Executor| {
            // A long input is validated only if the solution fails on it. Until then, a miniature
            // shows whether its shape is valid.
            if let Some(excess) = (case.input.len() / VALIDATED_AT_ONCE_BYTES).checked_ilog2()
                && rules.spec.validator.is_some()
                && let Some(miniature) = at(halvings + excess + PROBE_HALVINGS)
                && !rules.validator.accepts(&miniature.input, executor)?
            {
                return Ok(None);
            }
            rules.admit_if_plausible(case, 1, executor)
        };
        let place = Place { chunk: format!("{seed}-worst-{halvings}"), index: Some(number) };
        store.find_or_make(
            Some(place),
            &Making { drafts: 1, draft: &draft, admit: &admit },
            is_repeat,
            executor,
        )
    }
}

impl CaseSource for WorstCases<'_> {
    fn len(&self) -> Option<u64> {
        Some((self.built_in_count() + self.recipes.len()) as u64)
    }

    fn essential(&self) -> u64 {
        (self.built_in_count() + self.essential) as u64
    }

    fn case(
        &self,
        index: u64,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let (index, rules) = (index as usize, self.suite.generators.rules);
        let Some(problem) = self.built_in.filter(|problem| index < problem.worst_case_count())
        else {
            return self.build(self.recipes[index - self.built_in_count()], is_repeat, executor);
        };
        let case = Case {
            is_large: true,
            is_validated: rules.spec.validator.is_none(),
            ..Case::new(problem.worst_case(index), Origin::Edge)
        };
        if is_repeat(fingerprint(&case.input)) { Ok(None) } else { rules.admit(case, 1, executor) }
    }
}
