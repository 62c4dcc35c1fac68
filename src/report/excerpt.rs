//! The part of a long text that is worth showing, escaped, with a place in it marked.

use std::ops::Range;

use banrye_base::text;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(pub Vec<Row>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Plain(String),
    /// `mark` is empty where something is missing.
    Marked {
        before: String,
        mark: String,
        after: String,
    },
    /// So many lines are left out here.
    Gap(usize),
}

/// The most lines and columns that an excerpt takes.
#[derive(Clone, Copy)]
pub struct Window {
    pub lines: usize,
    pub columns: usize,
}

impl Excerpt {
    /// The head of `text`, or the lines around the bytes `mark`.
    pub fn new(text: &[u8], mark: Option<Range<usize>>, window: Window) -> Self {
        let newlines = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == b'\n').count();
        // Of marked white space that spans lines, the last line shows best what is odd about it.
        let mark = mark.map(|mark| {
            mark.start
                + text[mark.clone()].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1)
                ..mark.end
        });
        let marked_line = mark.as_ref().map(|mark| newlines(&text[..mark.start]));
        let total = (newlines(text) + usize::from(!text.is_empty() && !text.ends_with(b"\n")))
            .max(marked_line.map_or(0, |line| line + 1));
        // A gap takes a row itself, so it never stands for a single line.
        let first = marked_line.map_or(0, |line| {
            line.saturating_sub(window.lines / 2).min(total.saturating_sub(window.lines))
        });
        let end = if first + window.lines + 1 >= total { total } else { first + window.lines };
        let first = if first == 1 { 0 } else { first };

        let mut rows = Vec::from_iter((first > 0).then_some(Row::Gap(first)));
        let mut offset = 0;
        for (number, line) in text.split(|&byte| byte == b'\n').enumerate().take(end) {
            let shown = line.strip_suffix(b"\r").unwrap_or(line);
            match &mark {
                Some(mark) if marked_line == Some(number) => {
                    let within = |at: usize| (at - offset).min(shown.len());
                    rows.push(marked(shown, within(mark.start)..within(mark.end), window.columns));
                }
                _ if number >= first => rows.push(Row::Plain(head(shown, window.columns))),
                _ => {}
            }
            offset += line.len() + 1;
        }
        rows.extend((end < total).then_some(Row::Gap(total - end)));
        Self(rows)
    }

    /// The number of the marked line, counted from 1, if lines before it are left out.
    pub fn marked_line_after_a_gap(&self) -> Option<usize> {
        let Some(Row::Gap(skipped)) = self.0.first() else { return None };
        Some(skipped + self.0.iter().position(|row| matches!(row, Row::Marked { .. }))?)
    }

    /// The end of `text`, where a crash says what happened.
    pub fn tail(text: &str, window: Window) -> Self {
        let skipped = text.lines().count().saturating_sub(window.lines);
        let lines = text
            .lines()
            .skip(skipped)
            .map(|line| Row::Plain(head(line.as_bytes(), window.columns)));
        Self((skipped > 0).then_some(Row::Gap(skipped)).into_iter().chain(lines).collect())
    }
}

fn marked(line: &[u8], mark: Range<usize>, columns: usize) -> Row {
    let marked = head(&line[mark.clone()], columns / 2);
    let rest = columns.saturating_sub(marked.width());
    let after_needs = head(&line[mark.end..], rest / 3).width();
    let before = tail(&line[..mark.start], rest.saturating_sub(after_needs + 1));
    let after = head(&line[mark.end..], rest.saturating_sub(before.width()));
    Row::Marked { before, mark: marked, after }
}

/// No character takes more bytes than this, so that a huge line need not be escaped whole.
const BYTES_PER_COLUMN: usize = 8;

fn head(bytes: &[u8], columns: usize) -> String {
    let shown = visible(&bytes[..bytes.len().min((columns + 1) * BYTES_PER_COLUMN)]);
    if shown.width() <= columns {
        shown
    } else {
        fitting(shown.chars(), columns).chain(['…']).collect()
    }
}

fn tail(bytes: &[u8], columns: usize) -> String {
    let shown = visible(&bytes[bytes.len().saturating_sub((columns + 1) * BYTES_PER_COLUMN)..]);
    if shown.width() <= columns {
        return shown;
    }
    let backwards: Vec<_> = fitting(shown.chars().rev(), columns).chain(['…']).collect();
    backwards.into_iter().rev().collect()
}

fn visible(bytes: &[u8]) -> String {
    text::escape(bytes).replace('\t', "    ")
}

/// As many characters as leave one of `columns` for an ellipsis.
fn fitting(characters: impl Iterator<Item = char>, columns: usize) -> impl Iterator<Item = char> {
    let mut used = 0;
    characters.take_while(move |character| {
        used += character.width().unwrap_or(0);
        used < columns
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(text: &str, mark: Option<Range<usize>>) -> Vec<String> {
        let Excerpt(rows) = Excerpt::new(text.as_bytes(), mark, Window { lines: 3, columns: 12 });
        let show = |row| match row {
            Row::Plain(line) => line,
            Row::Marked { before, mark, after } => format!("{before}[{mark}]{after}"),
            Row::Gap(lines) => format!("+{lines}"),
        };
        rows.into_iter().map(show).collect()
    }

    #[test]
    fn a_long_text_shows_its_head_or_the_lines_around_the_mark() {
        let text = "0\n1\n2\n3\n4\n5\n6\n7\n8\n";
        assert_eq!(rows(text, None), ["0", "1", "2", "+6"]);
        assert_eq!(rows(text, Some(8..9)), ["+3", "3", "[4]", "5", "+3"]);
        assert_eq!(rows(text, Some(17..17)), ["+6", "6", "7", "8[]"]);
    }

    #[test]
    fn the_marked_line_is_never_among_those_left_out() {
        for (lines, total) in (1..8).flat_map(|lines| (1..20).map(move |total| (lines, total))) {
            let text: String = (1..=total).map(|number| format!("{number:02}\n")).collect();
            for line in 0..total {
                let window = Window { lines, columns: 12 };
                let excerpt = Excerpt::new(text.as_bytes(), Some(3 * line..3 * line + 2), window);
                let wanted = format!("{:02}", line + 1);
                let is_it = |row: &Row| matches!(row, Row::Marked { mark, .. } if *mark == wanted);
                assert!(excerpt.0.iter().any(is_it), "{excerpt:?}");
                assert!(excerpt.marked_line_after_a_gap().is_none_or(|number| number == line + 1));
            }
        }
    }

    #[test]
    fn a_long_line_is_cut_around_the_mark_by_its_width() {
        assert_eq!(rows("가나다라마바사 X 1 2 3 4", Some(22..23)), ["…바사 [X] 1 2…"]);
    }

    #[test]
    fn an_empty_output_or_a_blank_line_can_be_marked() {
        assert_eq!(rows("", Some(0..0)), ["[]"]);
        assert_eq!(rows("\n5\n", Some(0..1)), ["", "[]5"]);
        assert!(rows("", None).is_empty());
    }
}
