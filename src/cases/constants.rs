//! Small inputs made of the numbers in a solution's source, where its special cases begin and end.

use banrye_base::error::Result;
use banrye_format::mix;
use banrye_run::program::{Executor, Source};

use super::{CaseSource, Generators, IsRepeat};
use crate::judge::{Case, fingerprint};

const MOST_CONSTANTS: usize = 12;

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
    fn len(&self) -> Option<u64> {
        Some(6 * self.constants.len().min(MOST_CONSTANTS) as u64)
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
        self.generators.rules.admit_if_plausible(case, 1, executor)
    }
}
