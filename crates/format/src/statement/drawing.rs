//! A layout that the statement draws, as AtCoder's do.

use super::{
    formula,
    prose::Prose,
    sketch::{Arrangement, Cases, Cell, Field, Kind, MOST_FIELDS, Row, Sketch, Support},
};
use crate::ellipsis;

/// `None` unless every line of `drawing` is part of a layout.
pub fn sketch(drawing: &[String], sentences: &[&str]) -> Option<Sketch> {
    let lines: Vec<_> = drawing.iter().map(|line| line.trim_end_matches([' ', '\\'])).collect();
    let rows = ellipsis::rows(&lines);
    let is_whole = rows.iter().map(|row| row.lines.len()).sum::<usize>() == lines.len();
    if !is_whole || !(1..=MOST_FIELDS).contains(&rows.iter().map(|row| row.cells.len()).sum()) {
        return None;
    }
    let mut sketch = Sketch {
        sentences: sentences.iter().map(|&it| it.to_owned()).collect(),
        ..Sketch::default()
    };
    for row in rows {
        let sentence = sketch.sentences.len();
        sketch.sentences.push(
            lines[row.lines.clone()].iter().map(|it| it.trim()).collect::<Vec<_>>().join(" / "),
        );
        let rounds = optional(row.rounds.as_deref(), |rounds| length(&sketch, rounds))?;
        let mut cells = Vec::new();
        for cell in &row.cells {
            let name: String = cell.name.chars().filter(char::is_ascii_alphanumeric).collect();
            // Letters that no line counts, as in `S_1S_2…S_{|S|}`, are a word of any length.
            let width = optional(cell.width.as_deref(), |width| length(&sketch, width));
            let (width, kind) = match width {
                None if cell.is_joined => (None, Some(Kind::Word)),
                width => (width?, None),
            };
            let field =
                sketch.add(Field { stated: Some(name.clone()), name, kind, ..Field::default() });
            cells.push(Cell { field, is_joined: cell.is_joined && width.is_some(), width });
        }
        // Drawings are careless about the spaces in a grid, and about whether a list lies or stands.
        let other = cells.iter().map(|cell| Cell {
            is_joined: cell.width.is_some() && !cell.is_joined,
            ..cell.clone()
        });
        let other = Row { rounds: rounds.clone(), cells: other.collect(), sentence };
        let turned = match &cells[..] {
            [cell] if cell.width.is_none() || rounds.is_none() => {
                let cells = vec![Cell { width: rounds.clone(), is_joined: false, ..*cell }];
                Some(Row { rounds: cell.width.clone(), cells, sentence })
            }
            _ => None,
        };
        let drawn = (Row { rounds, cells, sentence }, Support::Stated);
        let rows = [drawn]
            .into_iter()
            .chain([other].into_iter().chain(turned).map(|row| (row, Support::Likely)));
        let mut arrangements: Vec<_> = rows
            .map(|(row, support)| Arrangement { rows: vec![row], support, goes_on: false })
            .collect();
        arrangements.dedup_by(|one, other| one.rows == other.rows);
        sketch.parts.push(arrangements);
    }
    // Only the samples can tell that several data sets follow one another, up to a line of zeros.
    let zeros = vec!["0".to_owned(); sketch.parts[0][0].rows[0].cells.len()];
    sketch.cases = vec![(Cases::Until(zeros), 0)];
    sketch.are_cases_doubtful = true;
    let mut prose = Prose::default();
    sentences.iter().enumerate().for_each(|(number, sentence)| prose.read(sentence, number, false));
    sketch.clauses = prose.clauses.into_iter().map(|(_, clause)| clause).collect();
    Some(sketch)
}

/// `Some(None)` for no `text`, and `None` for one that cannot be read.
fn optional(text: Option<&str>, read: impl Fn(&str) -> Option<String>) -> Option<Option<String>> {
    text.map_or(Some(None), |text| read(text).map(Some))
}

fn length(sketch: &Sketch, drawn: &str) -> Option<String> {
    let (formula, _) = formula::take(drawn).filter(|(_, rest)| rest.is_empty())?;
    formula::rename(&formula, &mut |name, _| {
        Some(sketch.fields[sketch.named(name).pop()?].name.clone())
    })
}
