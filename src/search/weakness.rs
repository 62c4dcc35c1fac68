//! Whether a search that found nothing has tried enough for that to mean much. Pure.

use banrye_base::{
    messages::{Message, msg},
    text::grouped,
};
use banrye_format::SizeReached;
use serde::{Deserialize, Serialize};

use super::{Tally, caveats};
use crate::{
    judge::Unknown,
    problem::{Part, Spec},
};

/// A size is far below its bound if the bound is this many times as large.
const FAR: i64 = 10;
/// Where nothing tells of the bounds, short inputs are not taken to reach them.
const USUAL_BOUND: i128 = 10_000;

/// Why a search that found nothing earns no tick. Scripts rely on these names, which JSON spells as
/// `only-given`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weakness {
    NothingCompared,
    /// Only samples, saved cases and fixed tests were compared.
    OnlyGiven,
    /// Beside those there were only variations of them, or inputs from a format that is a guess.
    OnlyVariations,
    /// The inputs came from a statement that was read only in part.
    StatementInPart,
    FewInputs,
    /// The references disagreed on more inputs than they agreed on, or on a saved case.
    Disputed,
    /// The reference answered only inputs far below the bounds.
    ReferenceTooSlow,
    SmallInputs,
}

impl Weakness {
    pub fn of(tally: &Tally, spec: &Spec) -> Option<Self> {
        let is_guessed =
            spec.variation().is_some() || spec.format.as_ref().is_some_and(|it| it.is_guessed);
        let rows = [
            (Self::NothingCompared, tally.compared == 0),
            (
                Self::StatementInPart,
                is_guessed && spec.reading().is_some() && tally.compared > tally.compared_given,
            ),
            (Self::OnlyVariations, is_guessed && tally.compared > tally.compared_given),
            (Self::OnlyGiven, !tally.is_exhaustive && tally.compared == tally.compared_given),
            (Self::FewInputs, caveats::has_few_inputs(tally, spec)),
            (
                Self::Disputed,
                tally.not_compared(Unknown::ReferencesDisagree) > tally.compared
                    || tally.saved_set_aside > 0,
            ),
            (
                Self::ReferenceTooSlow,
                tally.not_compared(Unknown::ReferenceTooSlow) > 0 && is_small(tally, spec),
            ),
            (Self::SmallInputs, is_small(tally, spec)),
        ];
        rows.into_iter().find_map(|(weakness, holds)| holds.then_some(weakness))
    }

    /// What would help, unless a note says so already.
    pub fn advice(self, tally: &Tally) -> Option<Message> {
        let bytes = grouped(tally.longest_compared.as_ref().map_or(0, |longest| longest.bytes));
        match self {
            Self::NothingCompared
            | Self::OnlyGiven
            | Self::OnlyVariations
            | Self::StatementInPart
            | Self::FewInputs => None,
            Self::Disputed => Some(msg!("settle-by-more-references")),
            Self::ReferenceTooSlow => Some(msg!("advice-faster-reference")),
            Self::SmallInputs if tally.ended_early => Some(msg!("advice-larger-budget")),
            Self::SmallInputs => Some(msg!("advice-larger-inputs", bytes = bytes)),
        }
    }
}

/// Whether the inputs that were compared are far smaller than the problem allows.
fn is_small(tally: &Tally, spec: &Spec) -> bool {
    if tally.is_exhaustive {
        return false;
    }
    if tally.has_a_format {
        let mut telling = tally.sizes.iter().filter(|size| size.bound >= FAR * FAR).peekable();
        return telling.peek().is_some()
            && telling
                .all(|SizeReached { reached, bound, .. }| reached.saturating_mul(FAR) < *bound);
    }
    // With no format, the numbers in the validator are all that tells of the bounds. Those beyond a
    // million are bounds on values, since few inputs are that long.
    let largest =
        |part: &Part| part.source.constants().into_iter().filter(|it| *it <= 1_000_000).max();
    let bound = match &spec.validator {
        Some(validator) => largest(validator).unwrap_or(0),
        None if spec.built_in.is_some() => 0,
        None => USUAL_BOUND,
    };
    let longest = tally.longest_compared.as_ref().map_or(0, |longest| longest.bytes);
    longest as i128 * i128::from(FAR) < bound && bound >= 1000
}
