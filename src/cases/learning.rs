//! What can be learnt about a problem's inputs from those that it makes itself.

use std::time::Duration;

use banrye_base::{
    error::{Error, Result},
    text,
};
use banrye_format::{Size, SizeReached, infer::Variety, mix};
use banrye_run::program::Executor;
use tracing::debug;

use super::{Generators, model::InputModel};
use crate::{
    judge::{OwnInputs, unless_broken},
    problem::Generator,
};

/// Once the validator has spent this long on showing its bounds, long inputs count as refused
/// without being shown to it. That can only leave a bound lower than it is.
const LEARNING_TIME: Duration = Duration::from_secs(4);
/// How many generated inputs a format is inferred from, and how long each may be.
const EXAMPLES: u64 = 12;
const EXAMPLE_BYTES: usize = 200_000;

impl OwnInputs for Generators<'_> {
    /// They are the same for every seed.
    fn examples(&self, executor: &mut dyn Executor) -> Result<Vec<String>> {
        let gather = || self.valid_inputs(EXAMPLES, |_| 3, executor);
        let make = || self.rules.records.read_or_make("examples", gather);
        self.examples.get_or_try_init(make).cloned()
    }

    fn assorted(&self, executor: &mut dyn Executor) -> Result<Vec<String>> {
        self.valid_inputs(4 * EXAMPLES, |turn| turn % 6, executor)
    }
}

impl Generators<'_> {
    /// The first fixed tests and so many `generated` inputs, each at the `level` of size for its turn,
    /// as far as they are valid and short.
    pub(super) fn valid_inputs(
        &self,
        generated: u64,
        level: fn(u32) -> u32,
        executor: &mut dyn Executor,
    ) -> Result<Vec<String>> {
        let mut inputs = Vec::new();
        for test in self.rules.spec.tests.iter().take(5) {
            inputs.push(text::read(test.path(), text::INPUT_LIMIT)?);
        }
        for turn in 0..generated {
            let size = Size::level(level(turn as u32));
            let case = unless_broken(self.generate(turn, mix(0, turn), size, executor))?;
            inputs.extend(case.flatten().map(|case| case.input));
        }
        let mut valid = Vec::new();
        for input in inputs.iter().filter(|input| input.len() <= EXAMPLE_BYTES) {
            let validity = unless_broken(self.rules.validator.validate_pasted(input, executor))?;
            valid.extend(validity.and_then(Result::ok));
        }
        valid.sort_by(|left, right| (left.len(), left).cmp(&(right.len(), right)));
        valid.dedup();
        Ok(valid)
    }

    /// The counts in the inputs that begin with `starts`, by the written format or else by the one
    /// that this search has inferred. `None` if there is neither.
    pub fn sizes_reached(&self, starts: &[String]) -> Option<Vec<SizeReached>> {
        match self.rules.spec.written_format().or(self.rules.spec.whole_second_opinion()) {
            Some(format) => Some(format.sizes_reached(starts)),
            None => Some(self.variety.get()?.as_ref()?.sizes_reached(starts)),
        }
    }

    /// The format that an earlier check inferred, in the input-format language.
    pub fn stored_format(&self) -> Option<String> {
        self.rules.records.read::<Option<Variety>>("format")?.map(|variety| variety.source())
    }

    /// The written format if the inputs come from it, or else the statement's or the inferred one.
    pub(super) fn model(&self, executor: &mut dyn Executor) -> Result<Option<InputModel<'_>>> {
        let spec = &self.rules.spec;
        if let [Generator::BuiltIn(_) | Generator::Format(_)] = spec.generators[..] {
            return Ok(spec.written_format().map(InputModel::Written));
        }
        if let Some(format) = spec.whole_second_opinion().filter(|_| self.may_vary()) {
            return Ok(Some(InputModel::Stated(format)));
        }
        let stated = spec
            .second_opinion()
            .filter(|_| self.may_vary())
            .map(|it| InputModel::Stated(&it.format));
        Ok(self.variety(executor)?.map(InputModel::Inferred).or(stated))
    }

    /// The format that is inferred from the examples and the validator, if inputs may be varied.
    pub(super) fn variety(&self, executor: &mut dyn Executor) -> Result<Option<&Variety>> {
        let is_written = matches!(
            self.rules.spec.generators[..],
            [Generator::BuiltIn(_) | Generator::Format(_)]
        );
        if is_written
            || !self.may_vary()
            || self.rules.validator.usable_program(executor)?.is_none()
        {
            return Ok(None);
        }
        let learn = || {
            let examples = self.examples(executor)?;
            let mut spent = Duration::ZERO;
            let variety = Variety::learn(&examples, &mut |input| {
                executor.cancel().check()?;
                if spent > LEARNING_TIME && input.len() > EXAMPLE_BYTES {
                    return Ok(Some(String::new()));
                }
                let (objection, time) = self.rules.validator.objection(input, executor)?;
                spent += time;
                Ok(objection)
            });
            let variety = unless_broken(variety)?.flatten();
            debug!(
                examples = examples.len(),
                has_format = variety.is_some(),
                "inferred the format"
            );
            Ok::<_, Error>(variety)
        };
        let stored = || self.rules.records.read_or_make("format", learn);
        Ok(self.variety.get_or_try_init(stored)?.as_ref())
    }
}
