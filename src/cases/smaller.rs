//! Smaller inputs for the shrinker: the same shape at half the size, then with items deleted.

use banrye_base::{
    error::{Error, Result},
    messages::Message,
};
use banrye_format::{Attempt, Size, infer, infer::Guard, mix};
use banrye_run::program::Executor;

use super::{Generators, model::InputModel, validate_and_answer};
use crate::judge::{Case, Origin, Shape, unless_broken};

/// How many more inputs a generator is asked for, in the hope of a shorter failure.
const REGENERATIONS: u64 = 24;
/// An input is not made again at a smaller size once it is this short.
const SHORT_BYTES: usize = 200;
/// Halving goes on past this many sizes at which the solution passes.
const PASSES_TOLERATED: u32 = 1;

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
        let is_generated =
            !failing.origin.is_given() || failing.is_large || self.rules.spec.built_in.is_some();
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
        let examples = if is_generated {
            self.examples(executor)?.to_vec()
        } else {
            self.gather_examples(0, executor)?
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
            for turn in 0..REGENERATIONS {
                let case = self.generate(turn, mix(!seed, turn), Size::level(1), executor);
                let case = unless_broken(case)?.flatten();
                inputs.extend(case.filter(|case| !case.is_large).map(|case| case.input));
            }
            Ok(inputs)
        })
    }

    /// The shortest failing input among those of the same shape at half the size, a quarter, and so
    /// on. `None` if `attempt` says to stop.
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
            if best.len() <= SHORT_BYTES || passes > PASSES_TOLERATED {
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

    /// The case for a smaller input, if it is valid and no reference is broken on it.
    pub fn candidate(&self, input: &str, executor: &mut dyn Executor) -> Result<Option<Case>> {
        let case = Case::new(input.to_owned(), Origin::Shrunk);
        Ok(unless_broken(validate_and_answer(self.rules, case, 1, executor))?.flatten())
    }

    /// The case for a smaller input, if it is valid, with no reference asked.
    pub fn unanswered_candidate(
        &self,
        input: &str,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let is_valid = self.rules.validator.accepts(input, executor)?;
        Ok(is_valid.then(|| Case::new(input.to_owned(), Origin::Shrunk).validated()))
    }

    /// The shape of a worst case, or of any long input, in words.
    pub fn describe(&self, case: &Case, executor: &mut dyn Executor) -> Result<Option<Message>> {
        let Some(Shape::Worst { recipe, .. }) = &case.shape else {
            return self.describe_long(&case.input, executor);
        };
        Ok(self.model(executor)?.map(|model| model.describe(recipe, &case.input)))
    }
}
