//! The one way in for an input: it is validated, given its assurance, and answered.

use banrye_base::{
    error::{Error, Result},
    text,
};
use banrye_run::program::Executor;

use super::{
    Assurance, Case, Expected, Lineage, Origin, Question, Rules, Shape, Unknown, invalid_input,
};

/// A larger input is validated only once something is to be blamed on it, if it is likely to be
/// valid. Validators are built without optimisation, and take seconds over a few megabytes.
pub const VALIDATED_AT_ONCE_BYTES: usize = 300_000;

impl Rules {
    /// `case` with its assurance, and with the answer of so many `votes`, or `None` if it is invalid.
    /// With no votes, no reference is asked.
    pub fn admit(
        &self,
        mut case: Case,
        votes: usize,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        if !case.is_validated && !self.validate(&mut case, executor)? {
            tracing::debug!(lineage = ?case.lineage, input = text::glimpse(&case.input), "skipped an invalid input");
            return Ok(None);
        }
        case.assurance = self.assurance(&case.lineage);
        if votes > 0 && matches!(case.expected, Expected::Unknown(Unknown::NoReference)) {
            let answer =
                self.references.answer(Question { votes, ..Question::about(&case) }, executor);
            // A reference that chokes on an invalid input is not the one to blame.
            if let (Err(Error::CannotJudge(_)), Some(file), false) =
                (&answer, case.lineage.file(), case.is_validated)
                && let Err(reason) = self.validator.validate_pasted(&case.input, executor)?
            {
                return Err(invalid_input(file, &case.input, &reason));
            }
            case.expected = answer?;
        }
        Ok(Some(case))
    }

    /// Like [`Self::admit`], but a guessed input needs an answer too: an accepted solution that cannot
    /// answer it shows that the judge has no such test.
    pub fn admit_if_plausible(
        &self,
        case: Case,
        votes: usize,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let case = self.admit(case, votes, executor)?;
        Ok(case.filter(|case| {
            !case.is_made_up() || case.answer().is_some() || !self.spec.can_answer()
        }))
    }

    fn assurance(&self, lineage: &Lineage) -> Assurance {
        let by_the_rules =
            if self.spec.has_complete_rules() { Assurance::Specified } else { Assurance::Guessed };
        match lineage.origin {
            _ if lineage.is_made_up() => by_the_rules,
            Origin::Saved(_) | Origin::Sample(_) | Origin::Test(_) => Assurance::Given,
            Origin::Edge | Origin::Generator(_) => Assurance::Generated,
            Origin::Format | Origin::Varied => by_the_rules,
        }
    }

    /// Whether `case` may run. One that is not marked as validated afterwards is taken on trust.
    fn validate(&self, case: &mut Case, executor: &mut dyn Executor) -> Result<bool> {
        let Self { spec, validator, .. } = self;
        let (origin, file) = (&case.lineage.origin, case.lineage.file());
        let users_file = file.filter(|file| spec.is_the_users(file));
        match (validator.read(&case.input), origin, users_file) {
            (Ok(input), ..) => case.input = input,
            (Err(reason), Origin::Generator(_), Some(file)) => {
                return Err(invalid_input(file, &case.input, &reason));
            }
            // The user's test may lie outside a format that is only a draft, and any outside a reading.
            (Err(_), Origin::Test(_), _) if file.is_some() && spec.reading().is_some() => {
                return Ok(true);
            }
            (Err(_), _, Some(_)) if spec.built_in.is_none() => return Ok(true),
            (Err(_), ..) => return Ok(false),
        }
        // A library's validator may allow more than the statement does.
        let stated = spec.second_opinion().filter(|_| case.lineage.is_made_up());
        if stated.is_some_and(|reading| reading.format.validate(&case.input).is_err()) {
            return Ok(false);
        }
        let is_likely_valid = file.is_some() || matches!(case.shape, Some(Shape::Worst { .. }));
        if spec.validator.is_none() {
            case.is_validated = true;
        } else if file.is_some() && matches!(origin, Origin::Test(_))
            || is_likely_valid && case.input.len() > VALIDATED_AT_ONCE_BYTES
        {
            return Ok(true);
        } else if file.is_some() {
            case.is_validated = validator.validate_pasted(&case.input, executor)?.is_ok();
        } else {
            case.is_validated = validator.accepts(&case.input, executor)?;
        }
        // The gate reports an invalid input from the user's generator, if anything depends on it.
        Ok(case.is_validated || users_file.is_some())
    }
}
