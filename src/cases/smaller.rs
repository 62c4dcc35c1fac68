//! Smaller inputs for the shrinker: the same shape at half the size, then with items deleted.

use banrye_base::error::{Error, Result};
use banrye_format::{Attempt, Size, function, infer, infer::Guard, mix};
use banrye_run::program::Executor;

use super::{Generators, Suite, model::InputModel};
use crate::judge::{Case, OwnInputs, Shape, unless_broken};

/// An input is not made again at a smaller size once it is this short.
const SHORT_BYTES: usize = 200;

/// Runs the solution on a smaller input, and says whether it fails alike.
pub type Try<'a> = &'a mut dyn FnMut(&str, &mut dyn Executor) -> Attempt;

impl Generators<'_> {
    /// Proposes ever smaller inputs than that of `failing`, until none fails or `attempt` says to stop.
    pub fn shrink(
        &self,
        failing: &Case,
        seed: u64,
        executor: &mut dyn Executor,
        attempt: Try,
    ) -> Result<()> {
        let spec = &self.rules.spec;
        if let Some((variation, interface)) = spec.variation().zip(spec.interface()) {
            let arguments = interface.arguments(&failing.input).map_err(Error::BadInput)?;
            variation.shrink(arguments, &mut |smaller| attempt(&interface.call(smaller), executor));
            return Ok(());
        }
        let Some(mut best) = self.halve(failing, executor, attempt)? else { return Ok(()) };
        if let Some(format) = self.rules.spec.written_format() {
            format.shrink(&best, seed, &mut |candidate| attempt(candidate, executor));
            return Ok(());
        }
        // A failure on a sample does not wait for the generators to be built.
        let is_generated = !failing.lineage.origin.is_given()
            || failing.is_large
            || self.rules.spec.built_in.is_some();
        let regenerated =
            if is_generated { self.short_inputs(seed, executor)? } else { Vec::new() };
        for input in regenerated {
            if input.len() < best.len() {
                match attempt(&input, executor) {
                    Attempt::Fails => best = input,
                    Attempt::Stop => return Ok(()),
                    Attempt::Passes | Attempt::Invalid => {}
                }
            }
        }
        if let Some((problem, interface)) = spec.built_in.zip(spec.interface()) {
            function::shrink(
                interface.arguments(&best).map_err(Error::BadInput)?,
                &mut |smaller| {
                    problem
                        .read(&interface.call(smaller))
                        .map_or(Attempt::Invalid, |call| attempt(&call, executor))
                },
            );
            return Ok(());
        }
        let examples = if is_generated {
            self.examples(executor)?
        } else {
            self.valid_inputs(0, |_| 0, executor)?
        };
        let guard = if self.rules.validator.can_validate(executor)? {
            Guard::Validator
        } else {
            Guard::None
        };
        infer::shrink(&best, &examples, guard, seed, &mut |candidate| attempt(candidate, executor));
        Ok(())
    }

    /// Some more of the generators' inputs, as short as they can be asked for.
    fn short_inputs(&self, seed: u64, executor: &mut dyn Executor) -> Result<Vec<String>> {
        self.rules.records.read_or_make(&format!("{seed}-short-inputs"), || {
            let mut inputs = Vec::new();
            for turn in 0..Suite::OWN_TURNS {
                let case = self.generate(turn, mix(!seed, turn), Size::level(1), executor);
                let case = unless_broken(case)?.flatten();
                inputs.extend(case.filter(|case| !case.is_large).map(|case| case.input));
            }
            Ok(inputs)
        })
    }

    /// The shortest failing input among those of the same shape at half the size, a quarter, and so
    /// on, until two have passed. `None` if `attempt` says to stop.
    fn halve(
        &self,
        failing: &Case,
        executor: &mut dyn Executor,
        attempt: Try,
    ) -> Result<Option<String>> {
        let (mut best, mut passes) = (failing.input.clone(), 0);
        let Some(shape) = &failing.shape else { return Ok(Some(best)) };
        let level = failing.input.split_ascii_whitespace().count().max(1).ilog2();
        for step in 1..=Size::MAX_LEVEL {
            if best.len() <= SHORT_BYTES || passes > 1 {
                break;
            }
            let size = Size::level(level.saturating_sub(step));
            let smaller = match (shape, self.model(executor)?) {
                (Shape::Worst { recipe, halvings, seed }, Some(model)) => {
                    model.worst_case(recipe, halvings + step, *seed).map(|case| case.input)
                }
                (Shape::Random { seed }, Some(InputModel::Inferred(variety))) => {
                    variety.draw(*seed, size, 0)
                }
                _ => unless_broken(self.generate(0, shape.seed(), size, executor))?
                    .flatten()
                    .map(|case| case.input),
            };
            let Some(smaller) = smaller.filter(|smaller| smaller.len() < best.len()) else {
                continue;
            };
            match attempt(&smaller, executor) {
                Attempt::Fails => best = smaller,
                Attempt::Passes | Attempt::Invalid => passes += 1,
                Attempt::Stop => return Ok(None),
            }
        }
        Ok(Some(best))
    }
}
