//! A word of a command, with `{placeholders}` in it.

use std::{
    ffi::{OsStr, OsString},
    mem,
};

use serde::{Deserialize, Serialize};

const PLACEHOLDERS: [&str; 14] = [
    "tool",
    "java",
    "file",
    "folder",
    "binary",
    "standard",
    "stack",
    "nodestack",
    "classpath",
    "main",
    "memory",
    "heap",
    "ceiling",
    "young",
];

/// One argument. It stays one whatever is put into it, since no shell ever sees it.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Template(String);

impl Template {
    /// The word as it is written.
    pub fn text(&self) -> &str {
        &self.0
    }
}

/// What placeholders stand for. One that has no value stands for nothing.
#[derive(Clone, Debug, Default)]
pub struct Values(Vec<(&'static str, OsString)>);

impl Values {
    pub fn with(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        debug_assert!(PLACEHOLDERS.contains(&name));
        self.0.retain(|(other, _)| *other != name);
        self.0.push((name, value.as_ref().to_owned()));
        self
    }

    pub fn fill(&self, templates: &[Template]) -> Vec<OsString> {
        templates.iter().map(|template| self.fill_one(template)).collect()
    }

    fn fill_one(&self, template: &Template) -> OsString {
        let mut word = OsString::new();
        for (text, placeholder) in pieces(&template.0) {
            word.push(text);
            if let Some((_, value)) = self.0.iter().find(|(name, _)| Some(*name) == placeholder) {
                word.push(value);
            }
        }
        word
    }
}

/// Each stretch of plain text, with the placeholder that follows it. Braces around anything but a
/// lower-case word are plain text.
fn pieces(mut rest: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    std::iter::from_fn(move || {
        let whole = Some(mem::take(&mut rest)).filter(|whole| !whole.is_empty())?;
        for (start, _) in whole.match_indices('{') {
            let inside = &whole[start + 1..];
            let length = inside.bytes().take_while(u8::is_ascii_lowercase).count();
            if let Some(after) = inside[length..].strip_prefix('}').filter(|_| length > 0) {
                rest = after;
                return Some((&whole[..start], Some(&inside[..length])));
            }
        }
        Some((whole, None))
    })
}

impl TryFrom<String> for Template {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        let unknown =
            pieces(&word).filter_map(|piece| piece.1).find(|name| !PLACEHOLDERS.contains(name));
        match unknown {
            Some(name) => Err(format!(
                "unknown placeholder `{name}`, expected one of `{}`",
                PLACEHOLDERS.join("`, `")
            )),
            None => Ok(Self(word)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_put_in_once_and_stays_one_word() {
        let template = Template::try_from("-o{binary}{}{Main}".to_owned()).unwrap();
        let values = Values::default().with("binary", "a {file} b").with("file", "no");
        assert_eq!(values.fill(&[template]), ["-oa {file} b{}{Main}"]);
    }
}
