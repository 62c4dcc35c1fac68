//! Wraps and aligns text by the columns that it takes, so that Hangul lines up.

use std::sync::LazyLock;

use anstyle::{AnsiColor, Style};
use banrye_base::verdict::Outcome;
use regex_lite::Regex;
use textwrap::{
    core::{Word, display_width},
    wrap_algorithms::wrap_first_fit,
};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();

pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

/// The columns that `text` takes, colours aside.
pub fn columns(text: &str) -> usize {
    display_width(text)
}

pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(columns(text))))
}

/// Breaks at spaces only, so that a path or a flag can be copied whole.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let join = |words: &[Word]| {
        let line: String = words.iter().flat_map(|word| [word.word, word.whitespace]).collect();
        line.trim_end_matches(' ').to_owned()
    };
    let wrap_line = |line| {
        wrap_first_fit(&words(line, width), &[width as f64])
            .into_iter()
            .map(join)
            .collect::<Vec<_>>()
    };
    text.split('\n').flat_map(wrap_line).collect()
}

/// The pieces of `line` between which it may break. A command, a `file:line:` location, a number
/// with its unit and a name with its value each stay in one piece, if that fits in `width`.
fn words(line: &str, width: usize) -> Vec<Word<'_>> {
    static WHOLE: LazyLock<Regex> = LazyLock::new(|| {
        let phrases = r"`[^`]*`\S*|^banrye .*|^[^`]*?\.\w+:\d+:|\d (s|ms|KB|MB|bytes)\b|\w+ = [\d,]+ \([^)]*\)";
        Regex::new(phrases).expect("a valid pattern")
    });
    let whole: Vec<_> =
        WHOLE.find_iter(line).filter(|phrase| columns(phrase.as_str()) < width).collect();
    let starts_a_word = |&at: &usize| {
        !line[at..].starts_with(' ') && !whole.iter().any(|it| it.start() < at && at < it.end())
    };
    let starts = line.match_indices(' ').map(|(at, _)| at + 1).filter(starts_a_word);
    let mut ends: Vec<_> = [0].into_iter().chain(starts).chain([line.len()]).collect();
    ends.dedup();
    ends.windows(2).map(|ends| Word::from(&line[ends[0]..ends[1]])).collect()
}

/// `lines`, the first after `lead` and the others lined up under it.
pub fn hang(lead: &str, lines: impl IntoIterator<Item = String>) -> String {
    let indent = " ".repeat(columns(lead));
    let leads = std::iter::once(lead).chain(std::iter::repeat(indent.as_str()));
    leads.zip(lines).map(|(lead, line)| if line.is_empty() { lead.trim_end().to_owned() } else { format!("{lead}{line}") } + "\n").collect()
}

/// `text` wrapped to `width`, hanging from `lead`.
pub fn paragraph(lead: &str, text: &str, width: usize) -> String {
    hang(lead, wrap(text, width.saturating_sub(columns(lead)).max(20)))
}

/// Rows of cells in aligned columns. The last column wraps.
pub fn table<const COLUMNS: usize>(rows: &[[String; COLUMNS]], width: usize) -> String {
    let widths: [usize; COLUMNS] = std::array::from_fn(|column| {
        rows.iter().map(|row| columns(&row[column])).max().unwrap_or(0)
    });
    let line = |row: &[String; COLUMNS]| {
        let lead: String = row
            .iter()
            .zip(widths)
            .take(COLUMNS - 1)
            .map(|(cell, width)| pad(cell, width + 2))
            .collect();
        paragraph(&format!("  {lead}"), &row[COLUMNS - 1], width)
    };
    rows.iter().map(line).collect()
}

/// Rows of a name and then numbers, which are aligned to the right.
pub fn figures(rows: &[&[String]]) -> String {
    let width = |column: usize| rows.iter().map(|row| columns(&row[column])).max().unwrap_or(0);
    let cell = |(column, text): (usize, &String)| match column {
        0 => format!("  {}", pad(text, width(0))),
        _ => format!("  {}{text}", " ".repeat(width(column) - columns(text))),
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<String>() + "\n").collect()
}

/// `text` after the mark of `outcome`, in its colour.
pub fn marked(outcome: Outcome, text: &str) -> String {
    let style = match outcome {
        Outcome::Failed => BAD,
        Outcome::Suspect | Outcome::Weak => CAUTION,
        Outcome::Passed => GOOD,
    };
    paint(style, format!("{} {text}", outcome.mark()).trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_a_location_and_a_number_with_its_unit_are_not_broken() {
        assert_eq!(wrap("Then run `banrye list 1000`.", 20), ["Then run", "`banrye list 1000`."]);
        assert_eq!(wrap("It was allowed 256 MB.", 20), ["It was allowed", "256 MB."]);
        assert_eq!(wrap("my own code/a b.py:3: x y", 22), ["my own code/a b.py:3:", "x y"]);
        assert_eq!(
            wrap("`far too long for a line`\n\nend", 14),
            ["`far too long", "for a line`", "", "end"]
        );
    }

    #[test]
    fn columns_line_up_around_wide_characters_and_colours() {
        let rows = [["하키".to_owned(), "a".to_owned()], [paint(BAD, "x"), "b".to_owned()]];
        let plain = anstream::adapter::strip_str(&table(&rows, 80)).to_string();
        assert_eq!(plain, "  하키  a\n  x     b\n");
    }
}
