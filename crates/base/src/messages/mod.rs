//! The Korean and English catalogues.
//!
//! Code builds a [`Message`], which is an entry's id and its arguments; only whoever shows it
//! chooses a [`Locale`]. The entries are Fluent files in `en/` and `ko/`, one for each area.

mod catalogue;
mod diagnostic;
mod particle;

use std::{
    borrow::Cow,
    fmt, io,
    path::{Path, PathBuf},
};

pub use diagnostic::Diagnostic;
use serde::{Deserialize, Serialize};

/// A language that banrye speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    Ko,
    En,
}

impl Locale {
    pub const ALL: [Self; 2] = [Self::Ko, Self::En];

    /// The locale for a name such as `ko_KR.UTF-8`: English for anything but Korean.
    pub fn from_name(name: &str) -> Self {
        let language = name.split(['_', '-', '.']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("ko") { Self::Ko } else { Self::En }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Ko => "ko",
            Self::En => "en",
        }
    }
}

/// Builds a [`Message`]: `msg!("cannot-read", path = path, cause = &error)`.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::Message::new($id, vec![$((stringify!($name).into(), $value.into())),*])
    };
}
pub use msg;

/// Something to say, in no language yet. It displays in English.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

impl Message {
    /// Use [`msg!`], whose ids and arguments a test checks against the catalogues.
    pub fn new(id: &'static str, arguments: Vec<(Cow<'static, str>, Argument)>) -> Self {
        Self { id: id.into(), arguments }
    }

    /// A text that is written in both languages where it is used, and not in the catalogues.
    pub fn bilingual(korean: &str, english: &str) -> Self {
        let text = Argument::Bilingual { korean: korean.into(), english: english.into() };
        msg!("bilingual", text = text)
    }

    /// The `items` one after another, with commas between them.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let list = items
            .into_iter()
            .reduce(|first, second| msg!("list-of", first = first, second = second));
        list.unwrap_or_else(|| msg!("verbatim", text = ""))
    }

    /// The message in `locale`. Its arguments may be users' text: escape it where it is shown.
    pub fn text(&self, locale: Locale) -> String {
        catalogue::format(self, locale)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text(Locale::En))
    }
}

impl std::error::Error for Message {}

/// A value in a message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    Text(String),
    Number(i128),
    Message(Message),
    Bilingual {
        korean: String,
        english: String,
    },
    /// Shown on one line.
    Diagnostic(Diagnostic),
}

macro_rules! arguments {
    ($($($type:ty),+ => |$value:ident| $argument:expr;)+) => {$($(
        impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        }
    )+)+};
}

arguments! {
    i32, i64, u32, u64, usize => |number| Self::Number(number as i128);
    i128 => |number| Self::Number(number);
    String => |text| Self::Text(text);
    &str, &String, char => |text| Self::Text(text.to_string());
    &Path, &PathBuf => |path| Self::Text(path.display().to_string());
    &Diagnostic => |diagnostic| Self::Diagnostic(diagnostic.clone());
    Message => |message| Self::Message(message);
    &io::Error => |error| match error.kind() {
        io::ErrorKind::NotFound => msg!("io-not-found").into(),
        io::ErrorKind::PermissionDenied => msg!("io-denied").into(),
        io::ErrorKind::ReadOnlyFilesystem => msg!("io-read-only").into(),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => msg!("io-full").into(),
        io::ErrorKind::IsADirectory => msg!("io-folder").into(),
        _ => Self::Text(error.to_string()),
    };
}
