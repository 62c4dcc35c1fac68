//! What a problem's file imports. Its solution may use only what comes from the toolkit.

use std::ops::RangeInclusive;

pub(super) use banrye_base::{messages::Message, verdict::Allowances};
use banrye_base::{messages::msg, text};
pub(super) use banrye_format::{Random, Size};

pub(super) use crate::{
    definition::Definition,
    promise::require,
    toolkit::{Scanner, neighbours, one_per_line, spaced},
};

/// Reads a token that may be any text, as a checker or a validator must.
pub(super) fn number(token: &str, range: RangeInclusive<i64>) -> Result<i64, Message> {
    token.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (low, high) = range.into_inner();
        msg!("not-a-number-within", token = text::glimpse(token), low = low, high = high)
    })
}

/// A length in `range` that suits `size`: up to 2^level, or the very longest at the largest size.
pub(super) fn count(random: &mut Random, size: Size, range: RangeInclusive<usize>) -> usize {
    let (low, high) = range.into_inner();
    match (0..=Size::MAX_LEVEL).find(|&level| Size::level(level) == size) {
        Some(level) => low + random.below((1 << level).clamp(low, high) - low + 1),
        None => high,
    }
}
