//! Large inputs for a problem whose rules could not be inferred: its small ones, grown as far as its
//! validator allows.

use banrye_base::error::Result;
use banrye_format::pieces::{self, Growth};
use banrye_run::program::Executor;

use super::{
    CaseSource, IsRepeat, Suite,
    stored::{Making, Place},
};
use crate::judge::{Case, Origin, OwnInputs, Shape};

/// An input grows to at most this length, and to so many times its test cases.
const MOST_BYTES: usize = 1_500_000;
const MOST_REPEATS_OF_CASES: usize = 2000;
/// So many examples are grown, in so many ways each.
const EXAMPLES: usize = 2;
const GROWTHS: usize = 4;
/// Each of an example's growths is first tried at these factors. A count may have to stay a power.
const BASES: [usize; 2] = [2, 3];

pub struct Grown<'a> {
    suite: &'a Suite<'a>,
    /// Each example, a growth of it, and the factor at which the validator took that.
    plans: Vec<(String, Growth, usize)>,
}

impl<'a> Grown<'a> {
    pub fn new(suite: &'a Suite<'a>, executor: &mut dyn Executor) -> Result<Self> {
        let (generators, mut plans) = (suite.generators, Vec::new());
        let mut examples =
            if generators.may_vary() { generators.examples(executor)? } else { Vec::new() };
        examples.retain(|example| example.len() <= MOST_BYTES / 1000);
        let step = examples.len().div_ceil(EXAMPLES).max(1);
        for example in examples.iter().rev().step_by(step) {
            let known = plans.len();
            for growth in pieces::growths(example) {
                for base in BASES {
                    if plans.len() < known + GROWTHS
                        && generators
                            .rules
                            .validator
                            .accepts(&growth.apply(example, base), executor)?
                    {
                        plans.push((example.clone(), growth, base));
                        break;
                    }
                }
            }
        }
        Ok(Self { suite, plans })
    }

    /// To refuse an input mostly takes less time than to accept one, so the factors are tried from the top.
    fn largest(&self, place: usize, executor: &mut dyn Executor) -> Result<Option<Case>> {
        let (example, growth, base) = &self.plans[place];
        let has_cases = growth.repeats_test_cases(example) && self.may_have_test_cases();
        let most = growth.factor_for(example, MOST_BYTES).min(if has_cases {
            MOST_REPEATS_OF_CASES
        } else {
            usize::MAX
        });
        // A validator may take seconds to refuse what is far too large, such as a number of a million digits.
        let (validator, modest) = (&self.suite.generators.rules.validator, base.pow(5).min(most));
        let most = if validator.accepts(&growth.apply(example, modest), executor)? {
            most
        } else {
            modest
        };
        let smaller = |&factor: &usize| Some(factor * 4 / 5).filter(|it| it >= base);
        let any = std::iter::successors(Some(most), smaller).filter(|_| *base == 2);
        let mut factors: Vec<_> =
            any.chain((1..=most.max(1).ilog(*base)).map(|it| base.pow(it))).collect();
        factors.sort_unstable_by(|one, other| other.cmp(one));
        for factor in factors {
            let input = growth.apply(example, factor);
            if validator.accepts(&input, executor)? {
                let shape = has_cases.then_some(Shape::ManyCases);
                return Ok(Some(Case {
                    shape,
                    is_large: true,
                    ..Case::new(input, Origin::Varied)
                }));
            }
        }
        Ok(None)
    }

    /// Statements often give no number of test cases, and then a validator's bound is a guess.
    fn may_have_test_cases(&self) -> bool {
        let validator = self.suite.generators.rules.spec.validator.as_ref();
        let words = ["T", "t", "TC", "tc", "test", "tests", "cases", "eof", "seekEof", "EOF"];
        validator.is_some_and(|it| {
            it.source.text.split(|it: char| !it.is_alphanumeric()).any(|word| words.contains(&word))
        })
    }
}

impl CaseSource for Grown<'_> {
    fn len(&self) -> Option<u64> {
        Some(self.plans.len() as u64)
    }

    fn essential(&self) -> u64 {
        1
    }

    fn case(
        &self,
        index: u64,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let rules = self.suite.generators.rules;
        let making = Making {
            drafts: 1,
            draft: &|_, executor| self.largest(index as usize, executor),
            admit: &|(_, case), executor| rules.admit_if_plausible(case, 1, executor),
        };
        let place = Place { chunk: format!("grown-{index}"), index: None };
        self.suite.store.find_or_make(Some(place), &making, is_repeat, executor)
    }
}
