//! What a problem's file imports.

pub(super) use banrye_base::messages::Message;
use banrye_format::Size;

pub(super) use crate::{
    dice::Dice,
    function::{Facts, Function},
    promise::require,
    toolkit::neighbours,
};

pub(super) const LOWERCASE: &str = "abcdefghijklmnopqrstuvwxyz";
pub(super) const UPPERCASE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub(super) const DIGITS: &str = "0123456789";

/// The promise of a problem whose bounds say all.
pub(super) fn no_promise<A>(_: &A) -> Result<(), Message> {
    Ok(())
}

/// The dice of a worst case, whose lengths are the greatest and whose values are uniform.
pub(super) fn largest(seed: u64) -> Dice {
    Dice::new(seed, Size::LARGEST)
}
