//! The input-format language: a few lines, written as a statement writes them, give a validator,
//! a generator and a shrinker. `docs/format.md` teaches it.
//!
//! ```
//! use banrye_format::{Format, Size};
//!
//! let format = Format::parse("N K\nA[N]\n1 ≤ K ≤ N ≤ 100,000\n|A_i| ≤ 10^9")?;
//! let input = format.generate(7, Size::level(3))?;
//! assert!(format.validate(&input).is_ok());
//! assert!(format.validate("2 3\n10 20\n").is_err());
//! # Ok::<(), banrye_base::messages::Diagnostic>(())
//! ```

mod columns;
mod compile;
pub mod document;
mod ellipsis;
mod enumerate;
mod expr;
pub mod function;
mod generate;
pub mod infer;
mod interval;
mod ledger;
mod lists;
mod model;
pub mod pieces;
mod random;
mod read;
mod shrink;
mod sizes;
mod solver;
pub mod statement;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;
mod worst;

use std::{fmt, sync::Arc};

use banrye_base::{
    messages::{Diagnostic, Message},
    value::Value,
};
pub use columns::Column;
use generate::Generator;
pub use generate::Size;
pub use interval::Interval;
use ledger::Standard;
pub use random::{Random, mix};
pub use read::Input;
use read::Reader;
pub use shrink::Attempt;
pub use sizes::SizeReached;
pub use worst::{describe::Outline, recipe::Recipe};

/// The layout of a problem's input and the rules on its values. Cloning it is cheap.
#[derive(Clone)]
pub struct Format(Arc<Generator>);

impl Format {
    /// Compiles a format, and makes sure that some input satisfies it.
    ///
    /// # Errors
    ///
    /// The first fault in `text`, with its line.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        let (model, domains) = compile::compile(&ellipsis::expand(text))?;
        Ok(Self(Arc::new(Generator::new(model, domains)?)))
    }

    /// Checks that `text` is exactly one input, however it is spaced and broken into lines.
    ///
    /// # Errors
    ///
    /// The first token that does not fit, and the rule that it breaks.
    pub fn validate(&self, text: &str) -> Result<(), Diagnostic> {
        self.read(text).map(drop)
    }

    /// A valid input, with single spaces and `\n` after every line. Within one version, the same
    /// `seed` and `size` give the same text on every system.
    ///
    /// # Errors
    ///
    /// The line of the format that would make an input of this size larger than 256 MB.
    pub fn generate(&self, seed: u64, size: Size) -> Result<String, Diagnostic> {
        self.0.generate(seed, size)
    }

    /// Every valid input, the shortest and smallest first, if there are at most `most`. A large
    /// space is recognised at once. There is no list either where a `generate` rule hides some
    /// inputs, or where the valid ones are too rare among the candidates to be found quickly.
    pub fn all_inputs(&self, most: usize) -> Option<Vec<String>> {
        enumerate::all(&self.0, most)
    }

    /// Up to `most` of the smallest inputs, the shortest first: every one with the few least counts
    /// and the few values nearest to zero.
    pub fn smallest_inputs(&self, most: usize) -> Vec<String> {
        enumerate::smallest(&self.0, most)
    }

    /// The worst cases that suit this format: a few dozen at most, the most telling first.
    pub fn worst_cases(&self) -> Vec<Recipe> {
        worst::menu::recipes(&self.0)
    }

    /// The valid input that `recipe` names, with every count and every lone limit halved so many
    /// times. Past its smallest form it stays the same. `None` if the rules do not allow the shape
    /// at this size.
    pub fn build(&self, recipe: &Recipe, halvings: u32, seed: u64) -> Option<String> {
        self.0.build(recipe, halvings, seed)
    }

    /// About how many test cases one input may have, if it has any.
    pub fn most_test_cases(&self) -> Option<i128> {
        // A small input is quicker to build, and its counts are in proportion.
        const HALVINGS: u32 = 8;
        let recipe = self.worst_cases().into_iter().find(Recipe::has_most_cases)?;
        Some(self.test_cases_in(&self.build(&recipe, HALVINGS, 0)?)? << HALVINGS)
    }

    /// Whether `text` has more test cases than a `generate` rule allows, which stands in for a bound that
    /// the statement does not give.
    pub fn has_unstated_test_cases(&self, text: &str) -> bool {
        let as_generated = || Reader::new(&self.0.model, text, Standard::Generated)?.one();
        let counts = self.test_cases_in(text).zip(self.most_test_cases());
        counts.is_some_and(|(count, most)| count > most) && as_generated().is_err()
    }

    fn test_cases_in(&self, text: &str) -> Option<i128> {
        let cases = self.0.with_role(worst::roles::Role::Cases).next()?;
        Reader::new(&self.0.model, text, Standard::Valid).ok()?.peaks()[cases]
    }

    /// A valid input with the counts of these `names` as large as they can be, the other counts at
    /// their least, and the values of `filling`. `None` if a single count cannot reach its top.
    pub fn probe(&self, names: &[String], filling: &Recipe) -> Option<String> {
        self.0.probe(names, filling)
    }

    /// The shape in words of `input`, which was built from `recipe`: "N = 500,000, rising".
    pub fn describe(&self, recipe: &Recipe, input: &str) -> Message {
        worst::describe::describe(&self.0, recipe, input)
    }

    pub fn outline(&self, input: &str) -> Outline {
        worst::describe::outline(&self.0, input)
    }

    /// A small valid input that has some of `constants`, or their neighbours, as its values and
    /// counts. A letter is a constant by its code. `None` if no constant fits anywhere.
    pub fn with_constants(&self, constants: &[i128], seed: u64) -> Option<String> {
        self.0.with_constants(constants, seed)
    }

    /// The text that it was parsed from.
    pub fn source(&self) -> &str {
        &self.0.model.source
    }

    /// Reads exactly one whole input.
    pub fn read(&self, text: &str) -> Result<Input, Diagnostic> {
        Reader::new(&self.0.model, text, Standard::Valid)?.one()
    }

    /// Each name of whole numbers, with its values in `text`. None has any if `text` is invalid.
    pub fn integers(&self, text: &str) -> Vec<(String, Vec<i128>)> {
        let cells = Reader::new(&self.0.model, text, Standard::Valid).and_then(Reader::cells);
        let cells = cells.map(|(_, cells)| cells).unwrap_or_default();
        let values =
            |id| cells.iter().filter(|cell| cell.variable == id).map(|cell| cell.value).collect();
        let variables = self.0.model.variables.iter().enumerate();
        let integers = variables.filter(|(_, variable)| variable.kind == model::Kind::Integer);
        integers.map(|(id, variable)| (variable.name.clone(), values(id))).collect()
    }

    /// The values called `name`, if every input has them.
    pub fn column(&self, name: &str) -> Option<Column> {
        Column::named(&self.0.model, name)
    }

    /// What the input `text` has in each of `columns`.
    pub fn columns(&self, text: &str, columns: &[Column]) -> Result<Vec<Value>, Diagnostic> {
        columns::read(&self.0.model, text, columns)
    }

    /// Reads several whole inputs in a row: at least one.
    pub fn read_all(&self, text: &str) -> Result<Vec<Input>, Diagnostic> {
        Reader::new(&self.0.model, text, Standard::Valid)?.all()
    }

    /// The smallest failing input that can be found from the failing input `text`.
    ///
    /// `attempt` gets valid inputs only, each smaller than the last that failed, and none twice.
    /// If none of them fails, or `text` does not fit the format, `text` comes back as it is.
    pub fn shrink(
        &self,
        text: &str,
        seed: u64,
        attempt: &mut dyn FnMut(&str) -> Attempt,
    ) -> String {
        shrink::shrink(&self.0, text, seed, attempt).unwrap_or_else(|| text.to_owned())
    }
}

impl fmt::Debug for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Format").field(&self.0.model.source).finish()
    }
}
