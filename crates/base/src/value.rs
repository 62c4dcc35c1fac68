//! A function's argument or result. It is written as JSON, and read as loosely as people write it.

use std::fmt::{self, Write};

/// How deeply arrays may be nested.
const DEEPEST: usize = 32;
/// How far two fractions may be apart where the problem states no tolerance.
const ROUNDING: f64 = 1e-6;

#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Value {
    Null,
    Boolean(bool),
    Integer(i128),
    Decimal(f64),
    Text(String),
    Array(Vec<Value>),
}

impl Value {
    /// Reads JSON without objects. Single and curly quotes, `True` and a last comma will do too.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parser = Parser { rest: text };
        parser.value(0).filter(|_| parser.rest.trim().is_empty())
    }

    pub fn items(&self) -> &[Self] {
        if let Self::Array(items) = self { items } else { &[] }
    }

    /// An array with its items in order, or else the value itself.
    pub fn sorted(mut self) -> Self {
        if let Self::Array(items) = &mut self {
            items.sort_by(|one, other| one.partial_cmp(other).unwrap_or(std::cmp::Ordering::Equal));
        }
        self
    }

    pub fn has_a_decimal(&self) -> bool {
        matches!(self, Self::Decimal(_)) || self.items().iter().any(Self::has_a_decimal)
    }

    /// Whether this is the `expected` result. `3.0` is `3`, but neither `"3"` nor `true` is a number.
    pub fn matches(&self, expected: &Self, tolerance: Option<f64>) -> bool {
        match (self, expected) {
            (Self::Array(ours), Self::Array(theirs)) => {
                ours.len() == theirs.len()
                    && ours.iter().zip(theirs).all(|(ours, theirs)| ours.matches(theirs, tolerance))
            }
            (Self::Integer(ours), Self::Integer(theirs)) if tolerance.is_none() => ours == theirs,
            (&Self::Integer(whole), &Self::Decimal(decimal))
            | (&Self::Decimal(decimal), &Self::Integer(whole))
                if tolerance.is_none() =>
            {
                decimal.fract() == 0.0 && decimal as i128 == whole
            }
            _ => match self.number().zip(expected.number()) {
                Some((ours, theirs)) => {
                    let usual = if theirs.fract() == 0.0 { 0.0 } else { ROUNDING };
                    (ours - theirs).abs() <= tolerance.unwrap_or(usual) * theirs.abs().max(1.0)
                }
                None => self == expected,
            },
        }
    }

    fn number(&self) -> Option<f64> {
        match *self {
            Self::Integer(whole) => Some(whole as f64),
            Self::Decimal(decimal) => Some(decimal),
            Self::Null | Self::Boolean(_) | Self::Text(_) | Self::Array(_) => None,
        }
    }
}

/// JSON, whose only escapes are `\"`, `\\` and `\u00XX`. With `{:#}`, Python's `True` and `False`.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => formatter.write_str("null"),
            Self::Boolean(truth) if formatter.alternate() => {
                formatter.write_str(if *truth { "True" } else { "False" })
            }
            Self::Boolean(truth) => write!(formatter, "{truth}"),
            Self::Integer(whole) => formatter.write_str(itoa::Buffer::new().format(*whole)),
            Self::Decimal(decimal) => write!(formatter, "{decimal:?}"),
            Self::Text(text) => {
                formatter.write_char('"')?;
                for letter in text.chars() {
                    match letter {
                        '"' | '\\' => write!(formatter, "\\{letter}")?,
                        ..' ' => write!(formatter, "\\u{:04x}", u32::from(letter))?,
                        _ => formatter.write_char(letter)?,
                    }
                }
                formatter.write_char('"')
            }
            Self::Array(items) => {
                formatter.write_char('[')?;
                Listed(items).fmt(formatter)?;
                formatter.write_char(']')
            }
        }
    }
}

/// Values with commas between them.
pub struct Listed<'a>(pub &'a [Value]);

impl fmt::Display for Listed<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(place, item)| {
            formatter.write_str(if place == 0 { "" } else { ", " })?;
            item.fmt(formatter)
        })
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn eat(&mut self, symbol: char) -> bool {
        let after = self.rest.trim_start().strip_prefix(symbol);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        if self.eat('[') {
            return (depth < DEEPEST).then(|| self.array(depth))?;
        }
        for (opening, closing) in [('"', '"'), ('\'', '\''), ('“', '”')] {
            if self.eat(opening) {
                return self.text(closing).map(Value::Text);
            }
        }
        let rest = self.rest.trim_start();
        let end = rest.find(|letter: char| matches!(letter, ',' | ']') || letter.is_whitespace());
        let word;
        (word, self.rest) = rest.split_at(end.unwrap_or(rest.len()));
        Some(match word {
            "null" | "None" => Value::Null,
            "true" | "True" => Value::Boolean(true),
            "false" | "False" => Value::Boolean(false),
            _ => match word.parse() {
                Ok(whole) => Value::Integer(whole),
                Err(_) => Value::Decimal(word.parse().ok().filter(|x: &f64| x.is_finite())?),
            },
        })
    }

    fn array(&mut self, depth: usize) -> Option<Value> {
        let mut items = Vec::new();
        while !self.eat(']') {
            items.push(self.value(depth + 1)?);
            if !self.eat(',') {
                return self.eat(']').then_some(Value::Array(items));
            }
        }
        Some(Value::Array(items))
    }

    fn text(&mut self, closing: char) -> Option<String> {
        let (mut letters, mut units) = (self.rest.chars(), Vec::new());
        loop {
            let letter = match letters.next()? {
                letter if letter == closing => break,
                '\\' => match letters.next()? {
                    'u' => {
                        let digits: String = letters.by_ref().take(4).collect();
                        units.push(u16::from_str_radix(&digits, 16).ok()?);
                        continue;
                    }
                    'n' => '\n',
                    't' => '\t',
                    'r' => '\r',
                    'b' => '\u{8}',
                    'f' => '\u{c}',
                    letter @ ('"' | '\'' | '\\' | '/') => letter,
                    _ => return None,
                },
                letter => letter,
            };
            units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
        }
        self.rest = letters.as_str();
        Some(String::from_utf16_lossy(&units))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(text: &str) -> Value {
        Value::parse(text).unwrap()
    }

    #[test]
    fn a_loosely_written_value_is_written_back_as_json() {
        let loose =
            r#" [ 'a "b"',“가 나”, True,[ ],[-9223372036854775808 ,1.50,],"\ud83d\ude00\n"] "#;
        let json = r#"["a \"b\"", "가 나", true, [], [-9223372036854775808, 1.5], "😀\u000a"]"#;
        assert_eq!(value(loose).to_string(), json);
        assert_eq!(value(json), value(loose));
    }

    #[test]
    fn what_is_not_one_whole_value_is_refused() {
        for text in ["", "[1", "[1 2]", "1 2", "[1, ...]", "\"a", "nan", "abc", &"[".repeat(9999)] {
            assert_eq!(Value::parse(text), None, "{text}");
        }
    }

    #[test]
    fn whole_numbers_and_strings_are_compared_exactly_and_fractions_closely() {
        let same = |ours, theirs| value(ours).matches(&value(theirs), None);
        assert!(same("[3.0, 0.3333333]", "[3, 0.33333333333]"));
        assert!(!same("9007199254740992.0", "9007199254740993") && !same("2.9999999", "3"));
        assert!(!same("\"a  b\"", "\"a b\"") && !same("3", "\"3\"") && !same("[1]", "[1, 1]"));
        assert!(!same("\"11\"", "11") && !same("true", "1"));
        assert!(value("2.9999999").matches(&value("3"), Some(1e-6)));
    }
}
