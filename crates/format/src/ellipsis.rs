//! Layouts as statements print them: `A_1 A_2 … A_N` along a line, and `⋮` down the page.

use std::{borrow::Cow, ops::Range};

/// What statements draw their dots with.
const DOTS: &str = ".…‥⋯⋮︙・·:：";
/// A longer line is prose or data.
const LONGEST_LINE: usize = 400;

/// One line of a layout, or a run of lines that differ only in an index.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub rounds: Option<String>,
    pub cells: Vec<Cell>,
    /// The lines that it stands for.
    pub lines: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// Without its subscripts' marks, and without the indices that run.
    pub name: String,
    pub width: Option<String>,
    /// Whether its items are printed with no spaces between them.
    pub is_joined: bool,
}

/// A name without the marks of its subscripts: `a1,W` for `a_{1, W}`.
pub fn flat(name: &str) -> String {
    name.chars().filter(|letter| !"_{}()[]\\ ".contains(*letter)).collect()
}

/// How many numbers there are from `first` to the formula `last`.
pub fn span(first: i64, last: &str) -> String {
    let digits = last.trim_end_matches(|letter: char| letter.is_ascii_digit()).len();
    let (rest, constant) = match last[..digits].char_indices().next_back() {
        None => ("", last.parse().ok()),
        Some((sign, '+' | '-')) => (&last[..sign], last[sign..].parse::<i64>().ok()),
        Some(_) => (last, None),
    };
    let (rest, constant) = constant.map_or((last, 0), |constant| (rest, constant));
    match (rest, constant.saturating_sub(first).saturating_add(1)) {
        ("", count) => count.to_string(),
        (_, 0) => rest.to_owned(),
        (_, offset) => format!("{rest}{offset:+}"),
    }
}

/// If two flat names differ in one index, which is a digit in the `first`: the name without that
/// index, and how many values it takes. Of several such indices, `a11 … a1W` runs over the last.
pub fn series(first: &str, last: &str) -> Option<(String, String)> {
    first.char_indices().skip(1).collect::<Vec<_>>().into_iter().rev().find_map(|(at, letter)| {
        let digit = letter.to_digit(10)?;
        let (before, after) = (&first[..at], &first[at + 1..]);
        let end = last.strip_prefix(before)?.strip_suffix(after)?;
        let is_an_index = !end.is_empty() && !end.contains(',') && end != &first[at..=at];
        is_an_index.then(|| (format!("{before}{after}"), span(digit.into(), end)))
    })
}

fn is_dots(text: &str) -> bool {
    let text = text.trim();
    !text.is_empty() && text.chars().all(|letter| DOTS.contains(letter) || letter.is_whitespace())
}

/// A line's names and runs of dots, each with whether a space comes before it.
fn pieces(line: &str) -> Option<Vec<(String, bool)>> {
    let (mut pieces, mut depth) = (Vec::<(String, bool)>::new(), 0_u32);
    let mut previous = ' ';
    for letter in line.chars() {
        let (is_dot, is_spaced) = (DOTS.contains(letter), previous.is_whitespace());
        let last = pieces.last().map_or("", |(last, _)| last);
        let begins_again = letter.is_ascii_alphabetic()
            && ("})".contains(previous) || previous.is_ascii_digit() && last.starts_with(letter));
        let goes_on =
            if is_dot { is_dots(last) } else { !is_spaced && !is_dots(last) && !begins_again };
        match letter {
            _ if letter.is_whitespace() => {}
            _ if !is_dot
                && !letter.is_ascii_alphanumeric()
                && !"_{}(),+-*^'\\".contains(letter)
                && (depth == 0 || letter != '|') =>
            {
                return None;
            }
            _ if depth > 0 || goes_on => pieces.last_mut()?.0.push(letter),
            _ if is_dot || letter.is_ascii_alphabetic() => pieces.push((letter.into(), is_spaced)),
            _ => return None,
        }
        depth = (depth + u32::from("{(".contains(letter)))
            .checked_sub(u32::from("})".contains(letter)))?;
        previous = letter;
    }
    Some(pieces)
}

/// The cells of one line, with each series folded into one.
fn cells(line: &str) -> Option<Vec<Cell>> {
    let pieces = pieces(line).filter(|_| line.len() <= LONGEST_LINE)?;
    let (mut cells, mut place) = (Vec::<Cell>::new(), 0);
    let mut is_joined = false;
    while let Some((piece, is_spaced)) = pieces.get(place) {
        place += 1;
        if !is_dots(piece) {
            is_joined = !is_spaced;
            cells.push(Cell { name: flat(piece), width: None, is_joined: false });
            continue;
        }
        let (end, is_end_spaced) = pieces.get(place)?;
        let leads_to =
            |cell: &&Cell| cell.width.is_none() && series(&cell.name, &flat(end)).is_some();
        let start = cells.len() - cells.iter().rev().take_while(leads_to).count();
        let first = cells.drain(start..).next()?.name;
        let ends = pieces[place..].iter().map_while(|(end, _)| series(&first, &flat(end)));
        let (count, (name, width)) = ends.enumerate().last()?;
        place += count + 1;
        cells.push(Cell {
            name,
            width: Some(width),
            is_joined: is_joined || !is_spaced && !is_end_spaced,
        });
    }
    // A short series is printed whole, as `c_1c_2c_3`.
    if let [first, .., last] = &cells[..]
        && pieces[1..].iter().all(|(_, is_spaced)| !is_spaced)
        && let Some((name, width)) = series(&first.name, &last.name)
    {
        cells = vec![Cell { name, width: Some(width), is_joined: true }];
    }
    (!cells.is_empty()).then_some(cells)
}

/// Whether `line` could be part of a layout, as opposed to a sentence.
pub fn is_drawn(line: &str) -> bool {
    is_dots(line) || cells(line).is_some() && !line.contains(", ")
}

/// The row that runs from the line `first` to the line `last`, and how often it comes.
fn column(first: &[Cell], last: &[Cell]) -> Option<(Vec<Cell>, String)> {
    let rounds = series(&first[0].name, &last[0].name).filter(|_| first.len() == last.len())?.1;
    let fold = |(first, last): (&Cell, &Cell)| {
        let width = match (&first.width, &last.width) {
            (Some(one), Some(other)) if one != other => Some(series(one, other)?.0),
            (width, _) => width.clone(),
        };
        Some(Cell { name: series(&first.name, &last.name)?.0, width, ..first.clone() })
    };
    Some((first.iter().zip(last).map(fold).collect::<Option<_>>()?, rounds))
}

/// The rows that `lines` print. A line that is no part of a layout belongs to none.
pub fn rows(lines: &[&str]) -> Vec<Row> {
    let (mut rows, mut place) = (Vec::<Row>::new(), 0);
    while let Some(line) = lines.get(place) {
        if !is_dots(line) {
            let lines = place..place + 1;
            rows.extend(cells(line).map(|cells| Row { rounds: None, cells, lines }));
            place += 1;
            continue;
        }
        // The general line, `x_i y_i`, may stand between two lines of dots.
        let is_skipped = |&at: &usize| {
            is_dots(lines[at])
                || flat(lines[at]).trim_end().ends_with('i')
                    && lines.get(at + 1).is_some_and(|next| is_dots(next))
        };
        let dots = place;
        place += (place..lines.len()).take_while(is_skipped).count();
        let Some(end) = lines.get(place).and_then(|line| cells(line)) else { continue };
        let leads_to = |(back, row): &(usize, &Row)| {
            row.lines == (dots - back - 1..dots - back) && column(&row.cells, &end).is_some()
        };
        let start = rows.len() - rows.iter().rev().enumerate().take_while(leads_to).count();
        let Some(first) = rows.drain(start..).next() else { continue };
        let ends = lines[place..].iter().map_while(|line| column(&first.cells, &cells(line)?));
        if let Some((count, (cells, rounds))) = ends.enumerate().last() {
            place += count + 1;
            rows.push(Row { rounds: Some(rounds), cells, lines: first.lines.start..place });
        }
    }
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
        cell.name.retain(|letter| letter != ',');
    }
    rows
}

/// A format with its dots written out as `A[N]` and `repeat`. Every line keeps its number.
pub fn expand(format: &str) -> Cow<'_, str> {
    let mut lines: Vec<Cow<str>> = format.lines().map(Cow::from).collect();
    let bare: Vec<_> = format.lines().map(|line| line.split('#').next().unwrap_or(line)).collect();
    let has_dots =
        |row: &Row| row.rounds.is_some() || row.cells.iter().any(|it| it.width.is_some());
    let rows: Vec<_> = rows(&bare).into_iter().filter(has_dots).collect();
    for row in &rows {
        let first = bare[row.lines.start];
        let indent = &first[..first.len() - first.trim_start().len()];
        let repeat = row.rounds.as_ref().map(|rounds| format!("repeat {rounds}:"));
        let cells = row.cells.iter().map(|Cell { name, width, .. }| match width {
            Some(width) => format!("{name}[{width}]"),
            None => name.clone(),
        });
        lines[row.lines.clone()].fill(Cow::from(""));
        let words: Vec<_> = repeat.into_iter().chain(cells).collect();
        lines[row.lines.start] = format!("{indent}{}", words.join(" ")).into();
    }
    if rows.is_empty() { format.into() } else { lines.join("\n").into() }
}

#[cfg(test)]
mod tests {
    use super::expand;

    #[test]
    fn dots_become_lists_and_repeats() {
        for (printed, written) in [
            ("A_1 A_2 … A_N", "A[N]"),
            ("K a_0 a_1 ... a_{K-1} B", "K a[K] B"),
            ("p_2 p_3 .. p_{N-1} p_N", "p[N-1]"),
            ("x1 y1\nx2 y2\n⋮\nxM yM", "repeat M: x y\n\n\n"),
            ("  u_1\n  :\n  u_i\n  :\n  u_{2N}\nQ", "  repeat 2N: u\n\n\n\n\nQ"),
            ("c_{11}c_{12}…c_{1W}\n.\n.\nc_{H1}c_{H2}…c_{HW}", "repeat H: c[W]\n\n\n"),
            ("K_1 t_{1,1} … t_{1,K_1}\n:\nK_N t_{N,1} … t_{N,K_N}", "repeat N: K t[K]\n\n"),
            ("x1_1 x2_1\n…\nx1_m x2_m", "repeat m: x1 x2\n\n"),
        ] {
            assert_eq!(expand(printed), written);
        }
    }

    #[test]
    fn a_format_without_dots_stays_as_it_is() {
        let format = "N\r\nrepeat N:\n    u v # a … b\nu in L..R\ntree(u, v) on 1..N\n";
        assert_eq!(expand(format), format);
    }
}
