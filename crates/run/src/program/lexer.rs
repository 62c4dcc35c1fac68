//! Splits source code into words, strings and symbols, and drops its comments.
//!
//! It knows only enough of each language to tell code from what is not code. It accepts any text,
//! in linear time, since files that do not compile pass through it too.

use std::ops::Range;

use super::language::Family;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name or a keyword.
    Word,
    Number,
    /// A string, a character or a regular expression, with its quotes.
    Text,
    /// One character of punctuation.
    Symbol,
    /// A whole line for C's preprocessor.
    Directive,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    /// Counted from 1.
    pub line: usize,
}

impl<'a> Token<'a> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// A name without Kotlin's backticks, or a string without its quotes.
    pub fn bare(&self) -> &'a str {
        self.text.trim_matches(['"', '\'', '`'])
    }
}

/// Whether `tokens` begins with these words and symbols.
pub fn begins(tokens: &[Token], texts: &[&str]) -> bool {
    tokens.len() >= texts.len() && tokens.iter().zip(texts).all(|(token, text)| token.text == *text)
}

/// 1 for a bracket that opens, and -1 for one that closes.
pub fn nesting(text: &str) -> i32 {
    i32::from(matches!(text, "(" | "[" | "{")) - i32::from(matches!(text, ")" | "]" | "}"))
}

pub fn tokens(text: &str, family: Family) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut start, mut line) = (0, 1);
    while start < text.len() {
        let (kind, length) = next(&text[start..], family, tokens.last());
        let end = text.ceil_char_boundary(start + length);
        let piece = &text[start..end];
        tokens.extend(kind.map(|kind| Token { kind, text: piece, start, line }));
        line += piece.bytes().filter(|&byte| byte == b'\n').count();
        start = end;
    }
    tokens
}

/// What `rest` begins with, `None` for a space or a comment, and its length.
fn next(rest: &str, family: Family, previous: Option<&Token>) -> (Option<Kind>, usize) {
    let first = rest.chars().next().unwrap_or_default();
    if first.is_whitespace() {
        (None, 1)
    } else if let Some(length) = comment(rest, family) {
        (None, length)
    } else if first == '#' && matches!(family, Family::C | Family::Cpp) {
        (Some(Kind::Directive), directive(rest))
    } else if first == '`' && family == Family::Kotlin {
        (Some(Kind::Word), quoted(rest, "`", Quoting::PLAIN))
    } else if let Some(length) = literal(rest, family, previous) {
        (Some(Kind::Text), length)
    } else if first.is_ascii_digit() {
        let separator = |character| character == '\'' && family == Family::Cpp;
        (Some(Kind::Number), run(rest, |character| in_word(character) || separator(character)))
    } else if in_word(first) {
        (Some(Kind::Word), run(rest, in_word))
    } else {
        (Some(Kind::Symbol), 1)
    }
}

fn in_word(character: char) -> bool {
    character.is_ascii_alphanumeric()
        || matches!(character, '_' | '$')
        || !(character.is_ascii() || character.is_whitespace())
}

fn run(rest: &str, belongs: impl Fn(char) -> bool) -> usize {
    rest.find(|character| !belongs(character)).unwrap_or(rest.len())
}

/// The length of `rest` up to the end of the first `closer` at or after `from`.
fn through(rest: &str, from: usize, closer: &str) -> usize {
    rest[from..].find(closer).map_or(rest.len(), |found| from + found + closer.len())
}

fn comment(rest: &str, family: Family) -> Option<usize> {
    let line = || run(rest, |character| character != '\n');
    match family {
        Family::Python => rest.starts_with('#').then(line),
        Family::C | Family::Cpp if rest.starts_with("//") => Some(continued_line(rest)),
        _ if rest.starts_with("//") || rest.starts_with("#!/") => Some(line()),
        Family::Kotlin | Family::Rust => rest.starts_with("/*").then(|| nested_comment(rest)),
        _ => rest.starts_with("/*").then(|| through(rest, 2, "*/")),
    }
}

fn continued_line(rest: &str) -> usize {
    let mut ends = rest.match_indices('\n').map(|(end, _)| end);
    ends.find(|&end| !rest[..end].ends_with('\\')).unwrap_or(rest.len())
}

/// A directive ends with its line, or where a comment begins that may outlast the line.
fn directive(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let ends = |&index: &usize| match bytes[index..] {
        [b'\n', ..] => bytes[index - 1] != b'\\',
        [b'/', b'*', ..] => true,
        [b'/', b'/', ..] => true,
        _ => false,
    };
    (1..bytes.len()).find(ends).unwrap_or(bytes.len())
}

fn nested_comment(rest: &str) -> usize {
    let (mut index, mut depth) = (0, 0);
    while index < rest.len() {
        match rest.as_bytes()[index..] {
            [b'/', b'*', ..] => (index, depth) = (index + 2, depth + 1),
            [b'*', b'/', ..] if depth == 1 => return index + 2,
            [b'*', b'/', ..] => (index, depth) = (index + 2, depth - 1),
            _ => index += 1,
        }
    }
    rest.len()
}

#[derive(Clone, Copy)]
struct Quoting {
    escapes: bool,
    spans_lines: bool,
    /// Whether `${…}` holds code, whose own quotes do not end the string.
    embeds: bool,
}

impl Quoting {
    const PLAIN: Self = Self { escapes: true, spans_lines: false, embeds: false };
    const LONG: Self = Self { spans_lines: true, ..Self::PLAIN };
    const RAW: Self = Self { escapes: false, ..Self::LONG };
}

fn literal(rest: &str, family: Family, previous: Option<&Token>) -> Option<usize> {
    use Family::*;
    let (quote, quoting) = match (family, rest.as_bytes()) {
        (Python, [b'\'', b'\'', b'\'', ..]) => ("'''", Quoting::LONG),
        (Python | Java, [b'"', b'"', b'"', ..]) => ("\"\"\"", Quoting::LONG),
        (Kotlin, [b'"', b'"', b'"', ..]) => ("\"\"\"", Quoting::RAW),
        (Kotlin, [b'"', ..]) => ("\"", Quoting { embeds: true, ..Quoting::PLAIN }),
        (JavaScript, [b'`', ..]) => ("`", Quoting { embeds: true, ..Quoting::LONG }),
        (JavaScript, [b'/', ..]) if expects_operand(previous) => return Some(pattern(rest)),
        (Go, [b'`', ..]) => ("`", Quoting::RAW),
        (Cpp, [b'R', b'"', ..]) => {
            let mark = rest[2..].bytes().take(17).position(|byte| byte == b'(')?;
            return Some(through(rest, 2, &format!("){}\"", &rest[2..2 + mark])));
        }
        (Rust, [b'r', b'"' | b'#', ..]) => {
            let marks = &rest[1..1 + run(&rest[1..], |character| character == '#')];
            let opens = rest[1 + marks.len()..].starts_with('"');
            return opens.then(|| through(rest, marks.len() + 2, &format!("\"{marks}")));
        }
        (Rust, [b'"', ..]) => ("\"", Quoting::LONG),
        // A lifetime has no closing quote.
        (Rust, [b'\'', second, ..]) if *second != b'\\' && rest.chars().nth(2) != Some('\'') => {
            return None;
        }
        (_, [b'"', ..]) => ("\"", Quoting::PLAIN),
        (_, [b'\'', ..]) => ("'", Quoting::PLAIN),
        _ => return None,
    };
    Some(quoted(rest, quote, quoting))
}

fn quoted(rest: &str, quote: &str, quoting: Quoting) -> usize {
    let (mut index, mut depth) = (quote.len(), 0);
    while index < rest.len() {
        match &rest.as_bytes()[index..] {
            here if depth == 0 && here.starts_with(quote.as_bytes()) => return index + quote.len(),
            [b'\\', ..] if quoting.escapes => index += 1,
            [b'\n', ..] if depth == 0 && !quoting.spans_lines => return index,
            [b'$', b'{', ..] if quoting.embeds => (index, depth) = (index + 1, depth + 1),
            [b'{', ..] if depth > 0 => depth += 1,
            [b'}', ..] if depth > 0 => depth -= 1,
            _ => {}
        }
        index += 1;
    }
    rest.len()
}

/// Whether a slash after `previous` begins a regular expression instead of dividing.
fn expects_operand(previous: Option<&Token>) -> bool {
    previous.is_none_or(|token| match token.kind {
        Kind::Symbol => !matches!(token.text, ")" | "]" | "}" | "+" | "-"),
        _ => matches!(token.text, "return" | "case" | "typeof"),
    })
}

fn pattern(rest: &str) -> usize {
    let (mut index, mut in_class) = (1, false);
    while let Some(byte) = rest.as_bytes().get(index) {
        match byte {
            b'\\' => index += 1,
            b'[' | b']' => in_class = *byte == b'[',
            b'/' if !in_class => return index + 1,
            b'\n' => return index,
            _ => {}
        }
        index += 1;
    }
    rest.len()
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::{Family::*, *};

    #[test]
    fn comments_and_strings_hide_the_words_in_them() {
        for (family, code) in [
            (Cpp, "a // x \\\n x\n /* x */ \"x\\\" x\" '\"' R\"-( )\" x )-\" 1'000 b"),
            (Cpp, "#define x /* x\n x */\na b"),
            (Python, "a # x\n''' x ' x\n''' \"#\" b"),
            (Java, "a \"\"\"\n x \" x\"\"\" '\\'' b"),
            (Kotlin, "a /* /* x */ x */ \"${ f(\"x\") } x\" b"),
            (JavaScript, "a = /['/]x/; `${ `x` } x` / b / 2"),
            (Rust, "&'a r#\" \" x \"# '\"' \"\n x\" b"),
            (Go, "a `x\\` b"),
        ] {
            let tokens = tokens(code, family);
            let words = tokens.iter().filter(|token| token.kind == Kind::Word);
            assert_eq!(words.map(|token| token.text).collect::<Vec<_>>(), ["a", "b"], "{code}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_text_gives_tokens_that_know_their_place(code in "[\"'`\\\\/*#rR(){}$가1 \n]{0,24}") {
            for family in [C, Cpp, Python, Java, Kotlin, JavaScript, Rust, Go] {
                for token in tokens(&code, family) {
                    prop_assert_eq!(&code[token.span()], token.text);
                    prop_assert_eq!(code[..token.start].matches('\n').count() + 1, token.line);
                }
            }
        }
    }
}
