//! Inputs that a person typed or pasted, for a command that answers them.

use banrye_base::{error::Result, messages::Diagnostic};
use banrye_format::infer;
use banrye_run::program::Executor;

use crate::{
    cases::Generators,
    judge::{OwnInputs, Rules},
};

/// The valid inputs in `text`, or the reason why it has none. An input that was typed on one line
/// gets the line breaks that the problem's own inputs have.
pub fn typed_inputs(
    rules: &Rules,
    text: &str,
    executor: &mut dyn Executor,
) -> Result<Result<Vec<String>, Diagnostic>> {
    let validator = &rules.validator;
    let as_typed = validator.validate_several(text, executor)?;
    let can_validate = validator.can_validate(executor)?;
    let may_lack_breaks = text.trim().lines().count() == 1 && text.split_whitespace().count() > 1;
    if validator.is_written() || !may_lack_breaks || can_validate && as_typed.is_ok() {
        return Ok(as_typed);
    }
    let generators = Generators::new(rules);
    let mut readings = infer::break_into_lines(text, &generators.examples(executor)?);
    // Only a validator can confirm a reading that is not the likeliest.
    if !can_validate {
        readings.truncate(1);
    }
    let mut first_refusal = None;
    for reading in readings.iter().flatten().filter(|reading| reading.lines().count() > 1) {
        match validator.validate_several(reading, executor)? {
            Ok(inputs) => return Ok(Ok(inputs)),
            // This names the value that is at fault, where `as_typed` only misses a line break.
            refusal => first_refusal.get_or_insert(refusal),
        };
    }
    Ok(first_refusal.unwrap_or(as_typed))
}
