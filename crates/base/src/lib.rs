//! The small types that every part of banrye uses: messages in two languages, text as people save
//! it, a function's values, verdicts, errors, and the folders in which things are kept.

pub mod cancel;
pub mod error;
pub mod home;
pub mod interrupt;
pub mod messages;
pub mod note;
pub mod text;
pub mod value;
pub mod verdict;
