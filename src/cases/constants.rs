//! Small inputs made of the numbers in a solution's source, where its special cases begin and end.

use std::time::Duration;

use banrye_base::error::Result;
use banrye_format::mix;
use banrye_run::program::{Executor, Source};

use super::{CaseSource, Generators, IsRepeat, Priority, validate_and_answer};
use crate::judge::{Case, fingerprint};

const CASES_PER_CONSTANT: u64 = 6;
const MOST_CASES: u64 = 72;
const ALLOWANCE: Duration = Duration::from_millis(600);

pub struct Constants<'a> {
    generators: &'a Generators<'a>,
    constants: Vec<i128>,
    seed: u64,
}

impl<'a> Constants<'a> {
    pub fn new(generators: &'a Generators<'a>, solution: &Source, seed: u64) -> Self {
        // The smallest inputs are enumerated anyway.
        let constants = solution.constants().into_iter().filter(|&constant| constant > 2).collect();
        Self { generators, constants, seed }
    }
}

impl CaseSource for Constants<'_> {
    fn name(&self) -> &'static str {
        "the solution's constants"
    }

    fn len(&self) -> Option<u64> {
        Some((self.constants.len() as u64 * CASES_PER_CONSTANT).min(MOST_CASES))
    }

    fn priority(&self, _: u64) -> Priority {
        Priority::Within(ALLOWANCE)
    }

    fn case(
        &self,
        index: u64,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let model = self.generators.model(executor)?;
        let case =
            model.and_then(|model| model.with_constants(&self.constants, mix(self.seed, index)));
        let Some(case) = case.filter(|case| !is_repeat(fingerprint(&case.input))) else {
            return Ok(None);
        };
        let case = validate_and_answer(self.generators.rules, case, 1, executor)?;
        Ok(case.filter(|case| !case.origin.is_made_up() || case.answer().is_some()))
    }
}
