//! An input as lines of tokens, and the spelling in which a format can see its lines.
//!
//! A format reads tokens however they are spaced. To let it tell where a line ends, and to keep
//! unusual spacing, inputs are *marked* on their way to a format and unmarked on their way back.

use std::{collections::BTreeMap, ops::Range};

/// The token that ends each line of a marked text. Like the next three, it is for private use.
pub const LINE_END: char = '\u{e000}';
/// What a token holds in place of a space that separates nothing, and of a tab.
pub const SPACE: char = '\u{e001}';
const TAB: char = '\u{e002}';
/// It starts a token such as `00:00`, whose zeros stand for the numbers that follow the token.
pub const TEMPLATE: char = '\u{e003}';

/// New texts for some of a sheet's tokens, by their number.
pub type Edits = BTreeMap<usize, String>;

pub struct Sheet {
    text: String,
    tokens: Vec<Range<usize>>,
    lines: Vec<Range<usize>>,
    /// For each line, how many in a row from it have as many tokens as it has.
    runs: Vec<usize>,
}

impl Sheet {
    pub fn new(input: &str) -> Self {
        let (mut text, mut tokens, mut lines) = (String::new(), Vec::new(), Vec::new());
        for line in input.lines().map(str::trim_end) {
            let (first, mut start) = (tokens.len(), text.len());
            for character in line.chars() {
                match character {
                    ' ' if text.len() > start => {
                        tokens.push(start..text.len());
                        start = text.len();
                    }
                    ' ' => text.push(SPACE),
                    '\t' => text.push(TAB),
                    _ => text.push(character),
                }
            }
            tokens.extend((text.len() > start).then_some(start..text.len()));
            lines.push(first..tokens.len());
        }
        let mut runs = vec![1; lines.len()];
        for line in (1..lines.len()).rev() {
            if lines[line - 1].len() == lines[line].len() {
                runs[line - 1] += runs[line];
            }
        }
        Self { text, tokens, lines, runs }
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    /// The numbers of the tokens on `line`, if there is such a line.
    pub fn line(&self, line: usize) -> Option<Range<usize>> {
        self.lines.get(line).cloned()
    }

    pub fn token(&self, token: usize) -> &str {
        &self.text[self.tokens[token].clone()]
    }

    pub fn words(&self, line: usize) -> impl Iterator<Item = &str> {
        self.line(line).unwrap_or_default().map(|token| self.token(token))
    }

    /// How many lines in a row, from `line` on, have the same number of tokens.
    pub fn run(&self, line: usize) -> usize {
        self.runs.get(line).copied().unwrap_or(0)
    }

    pub fn has_blank_line(&self) -> bool {
        self.lines.iter().any(Range::is_empty)
    }

    pub fn marked(&self) -> String {
        self.marked_with(&Edits::new())
    }

    /// The input, with some of its tokens replaced.
    pub fn edited(&self, edits: &Edits) -> String {
        unmark(self.marked_with(edits))
    }

    fn marked_with(&self, edits: &Edits) -> String {
        let mut marked = String::new();
        for line in &self.lines {
            for token in line.clone() {
                marked += edits.get(&token).map_or(self.token(token), String::as_str);
                marked.push(' ');
            }
            marked.extend([LINE_END, '\n']);
        }
        marked
    }
}

/// The input that a marked text stands for. It works in place, since that may be 100 MB.
pub fn unmark(marked: impl Into<String>) -> String {
    let mut bytes = fill_templates(marked.into()).into_bytes();
    let (mut read, mut written, mut is_apart) = (0, 0, false);
    while let Some(&byte) = bytes.get(read) {
        // The first three marks differ only in their last byte.
        let (byte, length) = match bytes[read..] {
            [b' ' | b'\n', ..] => {
                (read, is_apart) = (read + 1, true);
                continue;
            }
            [0xee, 0x80, last @ 0x80..=0x82, ..] => (b"\n \t"[usize::from(last - 0x80)], 3),
            _ => (byte, 1),
        };
        if std::mem::take(&mut is_apart)
            && byte != b'\n'
            && written > 0
            && bytes[written - 1] != b'\n'
        {
            bytes[written] = b' ';
            written += 1;
        }
        bytes[written] = byte;
        (read, written) = (read + length, written + 1);
    }
    bytes.truncate(written);
    String::from_utf8(bytes).expect("only whole characters were replaced")
}

fn fill_templates(marked: String) -> String {
    if !marked.contains(TEMPLATE) {
        return marked;
    }
    let (mut filled, mut tokens) = (String::new(), marked.split_ascii_whitespace());
    while let Some(token) = tokens.next() {
        let Some(template) = token.strip_prefix(TEMPLATE) else {
            filled.extend([token, " "]);
            continue;
        };
        for part in template.split_inclusive(|character| character != '0') {
            let separator = part.trim_start_matches('0');
            let (number, width) = (tokens.next().unwrap_or_default(), part.len() - separator.len());
            filled += &format!("{number:0>width$}{separator}");
        }
        filled.push(' ');
    }
    filled
}
