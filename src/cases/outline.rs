//! What can be said of one input, and how to make others like it.

use std::iter;

use banrye_base::{
    error::Result,
    messages::{Message, msg},
    text::grouped,
};
use banrye_builtin::Problem;
use banrye_format::{Outline, Recipe, Size, function};
use banrye_run::program::Executor;

use super::{Generators, model::InputModel};
use crate::judge::{Case, Shape};

/// A shorter input speaks for itself.
const DESCRIBED_BYTES: usize = 2000;

impl Generators<'_> {
    /// The counts of `input`, as far as a format can read them.
    pub fn outline(&self, input: &str, executor: &mut dyn Executor) -> Result<Outline> {
        let facts = self.rules.spec.built_in.and_then(Problem::function);
        if let Some((facts, arguments)) = facts.zip(banrye_builtin::arguments(input)) {
            let numbers = function::sizes(facts.parameters, arguments.items());
            let phrase = |(name, size): &(String, i128)| {
                msg!("worst-number", name = name, value = grouped(size))
            };
            return Ok(Outline { phrases: numbers.iter().map(phrase).collect(), numbers });
        }
        Ok(match (self.rules.spec.written_format(), self.model(executor)?) {
            (Some(format), _) => format.outline(input),
            (None, Some(InputModel::Inferred(variety))) => variety.outline(input),
            _ => Outline::default(),
        })
    }

    /// The counts of a long input in words, and the order of its values if they have one.
    fn describe_long(&self, input: &str, executor: &mut dyn Executor) -> Result<Option<Message>> {
        if input.len() < DESCRIBED_BYTES {
            return Ok(None);
        }
        let mut phrases = self.outline(input, executor)?.phrases;
        if phrases.is_empty() {
            let (values, lines) = (input.split_ascii_whitespace().count(), input.lines().count());
            phrases.push(msg!("shape-size", values = values, lines = lines));
        }
        Ok(Some(Message::list(phrases.into_iter().chain(order(input)))))
    }

    /// The recipes of the problem's worst cases.
    pub fn recipes(&self, executor: &mut dyn Executor) -> Result<Vec<Recipe>> {
        Ok(self.model(executor)?.map(InputModel::recipes).unwrap_or_default())
    }

    /// Valid calls of a built-in problem that are like the one in `input`, each half the size of the last.
    pub fn halved_calls(&self, input: &str) -> Vec<String> {
        let halve = |call: &str| {
            let (problem, arguments) =
                self.rules.spec.built_in.zip(banrye_builtin::arguments(call))?;
            let mut smaller =
                function::halved(arguments.items()).filter(|it| it != arguments.items());
            smaller.find_map(|it| {
                problem.read(&banrye_builtin::call(&it)).ok().filter(|it| it != call)
            })
        };
        iter::successors(halve(input), |call| halve(call)).collect()
    }

    /// An input of this `shape`, which is not validated yet.
    pub fn with_shape(&self, shape: &Shape, executor: &mut dyn Executor) -> Result<Option<Case>> {
        let (Shape::Worst { recipe, halvings, seed }, Some(model)) = (shape, self.model(executor)?)
        else {
            return Ok(None);
        };
        Ok(model.worst_case(recipe, *halvings, *seed))
    }

    /// An input of about the size of `case` with other values, which is not validated yet.
    pub fn relative(
        &self,
        case: &Case,
        seed: u64,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let level = case.input.split_ascii_whitespace().count().max(1).ilog2();
        match (self.model(executor)?, &case.shape) {
            (Some(model @ InputModel::Inferred(variety)), _) => {
                Ok(variety.tweak(&case.input, seed).map(|input| model.case(input)))
            }
            (Some(model), Some(Shape::Worst { recipe, halvings, .. })) => {
                Ok(model.worst_case(recipe, *halvings, seed))
            }
            _ if case.is_large => self.generate(seed, seed, Size::LARGEST, executor),
            _ => self.generate(seed, seed, Size::level(level), executor),
        }
    }

    /// The shape of a worst case, or of any long input, in words.
    pub fn describe(&self, case: &Case, executor: &mut dyn Executor) -> Result<Option<Message>> {
        let Some(Shape::Worst { recipe, .. }) = &case.shape else {
            return self.describe_long(&case.input, executor);
        };
        Ok(self.model(executor)?.map(|model| model.describe(recipe, &case.input)))
    }
}

/// How all the numbers after the first line follow one another, if they are equal, rise or fall.
fn order(input: &str) -> Option<Message> {
    let mut numbers = input.split_once('\n')?.1.split_ascii_whitespace().map(str::parse::<i64>);
    let (mut last, mut rises, mut falls) = (numbers.next()?.ok()?, false, false);
    for number in numbers {
        let number = number.ok()?;
        (rises, falls, last) = (rises || number > last, falls || number < last, number);
        if rises && falls {
            return None;
        }
    }
    Some(match (rises, falls) {
        (true, _) => msg!("worst-rising"),
        (_, true) => msg!("worst-falling"),
        _ => msg!("shape-equal"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_numbers_that_keep_one_order_throughout_are_said_to_have_it() {
        assert_eq!(order("9\n1 2 2\n3\n"), Some(msg!("worst-rising")));
        assert_eq!(order("1\n3 2 1\n"), Some(msg!("worst-falling")));
        assert_eq!(order("3\n7 7 7\n"), Some(msg!("shape-equal")));
        assert_eq!([order("3\n1 2 1\n"), order("3\n1 2 x\n"), order("3\n")], [None, None, None]);
    }
}
