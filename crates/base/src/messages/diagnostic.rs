//! A complaint that names the place, the cause and the way out.

use std::{fmt, ops::Range};

use serde::{Deserialize, Serialize};

use super::{Locale, Message, msg};

/// What is wrong with an input, a format or a call. It displays in English, on one line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic(pub Box<Parts>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parts {
    pub message: Message,
    pub file: Option<String>,
    pub place: Option<Place>,
    /// Written under the marked text.
    pub label: Option<Message>,
    pub help: Vec<Message>,
    /// Another program's words, such as a compiler's.
    pub detail: Option<String>,
}

/// A marked part of one line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// The line, or the part of a long line around the mark.
    pub excerpt: String,
    /// The marked bytes of `excerpt`.
    pub mark: Range<usize>,
}

impl Place {
    /// Bytes of context kept on each side of the mark, and of the mark itself.
    const CONTEXT: usize = 30;

    fn new(text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
        let end =
            text.ceil_char_boundary(span.end.clamp(start, line_end).min(start + 2 * Self::CONTEXT));
        let from = text.ceil_char_boundary(start.saturating_sub(Self::CONTEXT).max(line_start));
        let to = text.floor_char_boundary((end + Self::CONTEXT).min(line_end));
        let ellipsis = |cut| if cut { "…" } else { "" };
        let before = format!("{}{}", ellipsis(from > line_start), &text[from..start]);
        Self {
            line: text[..start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            mark: before.len()..before.len() + end - start,
            excerpt: format!("{before}{}{}", &text[start..to], ellipsis(to < line_end)),
        }
    }
}

impl Diagnostic {
    pub fn new(message: Message) -> Self {
        Self(Box::new(Parts {
            message,
            file: None,
            place: None,
            label: None,
            help: Vec::new(),
            detail: None,
        }))
    }

    /// Points at the bytes `span` of `text`.
    pub fn at(mut self, text: &str, span: Range<usize>) -> Self {
        self.0.place = Some(Place::new(text, span));
        self
    }

    /// Names the file that the place is in, unless it has a name already.
    pub fn in_file(mut self, name: impl fmt::Display) -> Self {
        self.0.file.get_or_insert_with(|| name.to_string());
        self
    }

    pub fn label(mut self, label: Message) -> Self {
        self.0.label = Some(label);
        self
    }

    pub fn help(mut self, help: Message) -> Self {
        self.0.help.push(help);
        self
    }

    pub fn detail(mut self, detail: impl Into<String>) -> Self {
        self.0.detail = Some(detail.into()).filter(|detail| !detail.trim().is_empty());
        self
    }

    /// The line that is at fault, counted from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.line)
    }

    /// The cause and the first way out, as one message.
    pub fn with_remedy(&self) -> Message {
        match self.0.help.first() {
            Some(remedy) => msg!("with-remedy", reason = self, remedy = remedy.clone()),
            None => msg!("verbatim", text = self),
        }
    }

    /// `file:line:column`, or as much of that as is known.
    pub fn location(&self) -> Option<String> {
        let position =
            self.0.place.as_ref().map(|place| format!("{}:{}", place.line, place.column));
        self.0
            .file
            .clone()
            .into_iter()
            .chain(position)
            .reduce(|file, position| format!("{file}:{position}"))
    }

    /// The place and the cause, on one line.
    pub fn summary(&self, locale: Locale) -> String {
        let location = self.location().map(|location| location + ": ").unwrap_or_default();
        let label = self.0.label.as_ref().map(|label| format!(" ({})", label.text(locale)));
        format!("{location}{}{}", self.0.message.text(locale), label.unwrap_or_default())
    }
}

impl From<Message> for Diagnostic {
    fn from(message: Message) -> Self {
        Self::new(message)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.summary(Locale::En))
    }
}

impl std::error::Error for Diagnostic {}

#[cfg(test)]
mod tests {
    use super::Place;

    #[test]
    fn a_long_line_is_cut_around_the_mark() {
        let text = format!("first\n{}bad{}\nlast", "가".repeat(1000), " 1".repeat(1000));
        let start = text.find("bad").unwrap();
        let place = Place::new(&text, start..start + 3);
        assert_eq!((place.line, place.column), (2, 1001));
        assert_eq!(&place.excerpt[place.mark], "bad");
        assert!(
            place.excerpt.len() < 80
                && place.excerpt.starts_with('…')
                && place.excerpt.ends_with('…')
        );
    }
}
