//! Where a search's cases come from, and the suite in which they are stored.
//!
//! A source makes each case from its index alone, so a search meets the same cases in the same
//! order on any number of jobs.

mod constants;
mod generators;
mod given;
mod model;
mod outline;
mod schedule;
mod smaller;
mod stored;
mod suite;
mod worst;

use std::time::Duration;

use banrye_base::{
    error::{Error, Result},
    verdict::Run,
};
use banrye_run::program::Executor;
pub use constants::Constants;
pub use generators::Generators;
pub use given::{FixedTests, UsersCases, samples_of};
pub use stored::StoredCases;
pub use suite::Suite;
pub use worst::WorstCases;

use crate::judge::{Case, Fingerprint, Origin, Question, Rules, Shape, invalid_input};

/// A larger input is validated only once something is to be blamed on it, if it is likely to be
/// valid. Validators are built without optimisation, and take seconds over a few megabytes.
const VALIDATED_AT_ONCE_BYTES: usize = 300_000;

/// Whether an earlier case of this search had the same input.
pub type IsRepeat<'a> = &'a dyn Fn(Fingerprint) -> bool;

pub trait CaseSource: Sync {
    /// What the log calls it.
    fn name(&self) -> &'static str;

    /// The number of its indices, once that is known to have an end.
    fn len(&self) -> Option<u64>;

    fn priority(&self, index: u64) -> Priority;

    /// The answered case at `index`. There is none if its input is invalid or a repeat.
    fn case(
        &self,
        index: u64,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>>;

    /// Tells the source of the solution's run on the case at `index`, which did not fail.
    fn observe(&self, _index: u64, _run: &Run) {}
}

/// How much a case is worth, when the user has set no budget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Priority {
    /// It runs however long the search has taken.
    Essential,
    /// It runs unless the solution has already spent this long on the cases of its source.
    Within(Duration),
    /// It comes before an essential case. If the solution has already spent long on the cases of its
    /// source, it is passed over, and the source goes on.
    Early,
    /// It runs if there is time left.
    Ordinary,
}

/// Validates `case` and has it answered by so many `votes`. `None` if it is invalid.
fn validate_and_answer(
    rules: &Rules,
    mut case: Case,
    votes: usize,
    executor: &mut dyn Executor,
) -> Result<Option<Case>> {
    if !case.is_validated && !validate(rules, &mut case, executor)? {
        tracing::debug!(origin = ?case.origin, input = banrye_base::text::glimpse(&case.input), "skipped an invalid input");
        return Ok(None);
    }
    if case.answer().is_none() {
        let answer =
            rules.references.answer(Question { votes, ..Question::about(&case) }, executor);
        // A reference that chokes on an invalid input is not the one to blame.
        if let (Err(Error::CannotJudge(_)), Some(file), false) =
            (&answer, case.origin.file(), case.is_validated)
            && let Err(reason) = rules.validator.validate_pasted(&case.input, executor)?
        {
            return Err(invalid_input(file, &case.input, &reason));
        }
        case.expected = answer?;
    }
    Ok(Some(case))
}

/// Whether `case` may run. One that is not marked as validated afterwards is taken on trust.
fn validate(rules: &Rules, case: &mut Case, executor: &mut dyn Executor) -> Result<bool> {
    let users_file = case.origin.file().filter(|file| rules.spec.is_the_users(file));
    match (rules.validator.read(&case.input), &case.origin, users_file) {
        (Ok(input), ..) => case.input = input,
        (Err(reason), Origin::Generator(_), Some(file)) => {
            return Err(invalid_input(file, &case.input, &reason));
        }
        // The user's test may lie outside a format that is only a draft.
        (Err(_), _, Some(_)) if rules.spec.built_in.is_none() => return Ok(true),
        (Err(_), ..) => return Ok(false),
    }
    let is_likely_valid =
        case.origin.file().is_some() || matches!(case.shape, Some(Shape::Worst { .. }));
    if rules.spec.validator.is_none() {
        case.is_validated = true;
    } else if matches!(case.origin, Origin::Test(_))
        || is_likely_valid && case.input.len() > VALIDATED_AT_ONCE_BYTES
    {
        return Ok(true);
    } else if case.origin.file().is_some() {
        case.is_validated = rules.validator.validate_pasted(&case.input, executor)?.is_ok();
    } else {
        case.is_validated = rules.validator.accepts(&case.input, executor)?;
    }
    // The gate reports an invalid input from the user's generator, if anything depends on it.
    Ok(case.is_validated || users_file.is_some())
}
