//! An input's tokens, found however it was pasted, and written back in one canonical way.

use std::borrow::Cow;

use super::model::{Form, Kind, Span};

const LINE_BREAKS: [char; 2] = ['\n', '\r'];
const MINUS_SIGNS: [char; 5] = ['-', '−', '–', '‐', '－'];

/// Whether `character` takes no room on a page, so that whoever pasted it cannot have meant it.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}

/// The tokens of a text, whatever its spaces and lines.
#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    position: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, position: 0 }
    }

    /// The next token, or the part of it before `separator`.
    pub fn next_before(&mut self, separator: &str) -> Option<(Cow<'a, str>, Span)> {
        let (_, Span { start, end }) = self.next()?;
        // The first character may be a minus sign, and a separator too.
        let second = self.text.ceil_char_boundary(start + 1);
        Some(
            self.take_up(
                start..self.text[second..end].find(separator).map_or(end, |at| second + at),
            ),
        )
    }

    /// From the next token to the last one on its line.
    pub fn next_line(&mut self) -> Option<(Cow<'a, str>, Span)> {
        let start = self.next()?.1.start;
        let line = self.text[start..].split(LINE_BREAKS).next().unwrap_or_default();
        Some(self.take_up(start..start + line.trim_end_matches(is_blank).len()))
    }

    /// Takes `separator` if it stands right here, within a token.
    pub fn eat(&mut self, separator: &str) -> bool {
        let after = self.text[self.position..].strip_prefix(separator);
        let found = after.is_some_and(|after| after.starts_with(|next| !is_blank(next)));
        self.position += if found { separator.len() } else { 0 };
        found
    }

    /// Whether no token is left on this line.
    pub fn is_at_line_end(&self) -> bool {
        let next =
            self.text[self.position..].chars().find(|&c| !is_blank(c) || LINE_BREAKS.contains(&c));
        next.is_none_or(|next| LINE_BREAKS.contains(&next))
    }

    fn take_up(&mut self, span: Span) -> (Cow<'a, str>, Span) {
        let token = &self.text[span.clone()];
        self.position = span.end;
        (if token.is_ascii() { token.into() } else { token.replace(is_invisible, "").into() }, span)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Cow<'a, str>, Span);

    fn next(&mut self) -> Option<Self::Item> {
        let start = self.position + self.text[self.position..].find(|c| !is_blank(c))?;
        let rest = &self.text[start..];
        Some(self.take_up(start..start + rest.find(char::is_whitespace).unwrap_or(rest.len())))
    }
}

/// Whether `token` is `literal`, with any kind of minus sign.
pub fn is_literal(token: &str, literal: &str) -> bool {
    token == literal
        || literal
            .strip_prefix('-')
            .is_some_and(|rest| token.strip_prefix(MINUS_SIGNS) == Some(rest))
}

/// Why a token is not a number of the kind that was wanted.
pub enum Misfit {
    NotANumber,
    Places,
    TooLarge,
}

/// The number `token` times 10^`places`. It needs exactly that many places if `padded`.
pub fn number(token: &str, places: u32, padded: bool) -> Result<i128, Misfit> {
    let (sign, unsigned) = match token.strip_prefix(MINUS_SIGNS) {
        Some(unsigned) => (-1, unsigned),
        None => (1, token.strip_prefix('+').unwrap_or(token)),
    };
    let point = if places > 0 { unsigned.split_once('.') } else { None };
    let (whole, fraction) = point.unwrap_or((unsigned, ""));
    let mut digits = whole.bytes().chain(fraction.bytes());
    let is_cut = whole.is_empty() || point.is_some() && fraction.is_empty();
    if is_cut || !digits.clone().all(|byte| byte.is_ascii_digit()) {
        return Err(Misfit::NotANumber);
    }
    let missing = (places as usize).checked_sub(fraction.len());
    let missing = missing.filter(|&missing| missing == 0 || !padded).ok_or(Misfit::Places)?;
    digits
        .try_fold(0, |value: i128, digit| value.checked_mul(10)?.checked_add((digit - b'0').into()))
        .and_then(|value| value.checked_mul(10_i128.pow(missing as u32)))
        .filter(|&value| value < i128::MAX)
        .map(|value| value * sign)
        .ok_or(Misfit::TooLarge)
}

/// Builds canonical text: single spaces, and `\n` after every line.
#[derive(Default)]
pub struct Writer {
    pub text: String,
    /// Whether the next letter continues a word.
    in_word: bool,
    /// Whether the next token follows a separator.
    is_joined: bool,
}

impl Writer {
    pub fn token(&mut self, token: &str) {
        if !std::mem::take(&mut self.is_joined) && !self.is_at_line_start() {
            self.text.push(' ');
        }
        self.text.push_str(token);
    }

    pub fn separator(&mut self, separator: &str) {
        self.text.push_str(separator);
        self.is_joined = true;
    }

    pub fn is_at_line_start(&self) -> bool {
        self.text.as_bytes().last().is_none_or(|&last| last == b'\n')
    }

    pub fn end_word(&mut self) {
        self.in_word = false;
    }

    pub fn end_line(&mut self) {
        self.text.push('\n');
    }

    /// Whatever follows the last round of a block of this `form`.
    pub fn end_block(&mut self, form: &Form) {
        match form {
            Form::Word { .. } => self.end_word(),
            Form::Open { closing, on_one_line, .. } => {
                closing.iter().for_each(|token| self.token(token));
                if !closing.is_empty() && !on_one_line {
                    self.end_line();
                }
            }
            Form::Counted | Form::Alternative { .. } => {}
        }
    }

    pub fn value(&mut self, kind: &Kind, value: i128) {
        match kind {
            Kind::Letter(letters) => {
                if !std::mem::replace(&mut self.in_word, true) {
                    self.token("");
                }
                self.text.push(letters[value as usize]);
            }
            Kind::Keyword(keywords) => self.token(&keywords[value as usize]),
            Kind::Padded(digits) => {
                let sign = if value < 0 { "-" } else { "" };
                self.token(&format!("{sign}{:0digits$}", value.abs()));
            }
            Kind::Decimal { places: places @ 1.., .. } | Kind::Derived { places: places @ 1.. } => {
                let (size, unit) = (value.abs(), 10_i128.pow(*places));
                let (sign, width) = (if value < 0 { "-" } else { "" }, *places as usize);
                let full = format!("{sign}{}.{:0width$}", size / unit, size % unit);
                let short = full.trim_end_matches('0').trim_end_matches('.');
                self.token(if matches!(kind, Kind::Decimal { padded: true, .. }) {
                    &full
                } else {
                    short
                });
            }
            _ => match i64::try_from(value) {
                Ok(narrow) => self.token(itoa::Buffer::new().format(narrow)),
                Err(_) => self.token(itoa::Buffer::new().format(value)),
            },
        }
    }
}

/// `value` as it would stand in an input.
pub fn spell(kind: &Kind, value: i128) -> String {
    let mut writer = Writer::default();
    writer.value(kind, value);
    writer.text
}
