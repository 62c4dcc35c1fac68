//! How a problem states a promise that its format cannot.

use banrye_base::messages::Message;

/// Unless `condition` holds, fails with a reason in Korean and in English.
pub(crate) fn require(condition: bool, korean: &str, english: &str) -> Result<(), Message> {
    if condition { Ok(()) } else { Err(Message::bilingual(korean, english)) }
}
