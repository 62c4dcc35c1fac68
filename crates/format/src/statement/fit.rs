//! Chooses among a sketch's arrangements by holding them against the samples, line by line.

use std::collections::HashMap;

use super::sketch::{Arrangement, Cases, Cell, Kind, Row, Sketch, Support};
use crate::syntax;

/// How many combinations of arrangements are tried.
const MOST_TRIED: usize = 600;

/// One arrangement for every part of the input.
#[derive(Clone, Debug)]
pub struct Layout {
    /// The rows before the test cases, or all of them.
    pub head: Vec<Row>,
    pub cases: Option<(Cases, Vec<Row>)>,
    pub support: Support,
    /// The tokens that the samples have for each field: one list each time that its part is read.
    pub seen: Vec<Vec<Vec<String>>>,
}

impl Layout {
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.head.iter().chain(self.cases.iter().flat_map(|(_, rows)| rows))
    }

    /// Where `field` stands, if it does.
    pub fn place(&self, field: usize) -> Option<(&Row, &Cell)> {
        self.rows().find_map(|row| Some((row, row.cells.iter().find(|cell| cell.field == field)?)))
    }

    pub fn tokens(&self, field: usize) -> impl Iterator<Item = &str> {
        self.seen[field].iter().flatten().map(String::as_str)
    }
}

/// The layouts that all the `samples` fit, the likeliest first.
pub fn layouts<'a>(sketch: &'a Sketch, samples: &'a [String]) -> impl Iterator<Item = Layout> + 'a {
    let samples: Vec<Vec<_>> = samples
        .iter()
        .map(|it| it.lines().map(str::trim).filter(|it| !it.is_empty()).collect())
        .collect();
    let mut cases: Vec<_> = sketch.cases.iter().cloned().map(Some).collect();
    if !matches!(cases[..], [Some((Cases::Counted(_), _))]) {
        // A statement may call its whole input a test case.
        let is_vague =
            matches!(&cases[..], [Some((Cases::Until(closing), _))] if closing.is_empty());
        cases.insert(
            if is_vague && !samples.is_empty() || sketch.are_cases_doubtful {
                0
            } else {
                cases.len()
            },
            None,
        );
    }
    // Only a sample can overrule what the words state.
    let size = |part: &Vec<Arrangement>| match part.first() {
        Some(first) if samples.is_empty() && first.support == Support::Stated => 1,
        _ => part.len(),
    };
    let sizes: Vec<_> = sketch.parts.iter().map(size).chain([cases.len()]).collect();
    choices(sizes).filter(|_| !sketch.parts.is_empty()).filter_map(move |choice| {
        let chosen = sketch.parts.iter().zip(&choice).map(|(part, &place)| &part[place]);
        let cases = cases[choice[sketch.parts.len()]].clone();
        let start = cases.as_ref().map_or(sketch.parts.len(), |(_, part)| *part);
        let rows = |skipped, taken| rows(chosen.clone().skip(skipped).take(taken));
        let is_open = matches!(&cases, Some((Cases::Until(closing), _)) if closing.is_empty())
            || choice[sketch.parts.len()] > 0;
        let openness = if sketch.are_cases_doubtful { Support::Guessed } else { Support::Likely };
        let mut layout = Layout {
            head: rows(0, start),
            cases: cases.map(|(cases, _)| (cases, rows(start, usize::MAX))),
            support: chosen
                .clone()
                .map(|it| it.support)
                .chain(is_open.then_some(openness))
                .max()?,
            seen: vec![Vec::new(); sketch.fields.len()],
        };
        let mut seen = std::mem::take(&mut layout.seen);
        for lines in &samples {
            Reader { sketch, lines, values: HashMap::new(), seen: &mut seen }.input(&layout)?;
        }
        let is_empty = layout.cases.as_ref().is_some_and(|(_, rows)| rows.is_empty());
        (!is_empty).then_some(Layout { seen, ..layout })
    })
}

fn rows<'a>(arrangements: impl Iterator<Item = &'a Arrangement>) -> Vec<Row> {
    let mut rows = Vec::<Row>::new();
    for arrangement in arrangements {
        match rows.last_mut().filter(|_| arrangement.goes_on) {
            Some(last) => {
                last.cells.extend(arrangement.rows.iter().flat_map(|row| row.cells.clone()))
            }
            None => rows.extend(arrangement.rows.iter().cloned()),
        }
    }
    rows
}

/// Lists of places below these `sizes`, those with the fewest departures from the first coming first.
fn choices(sizes: Vec<usize>) -> impl Iterator<Item = Vec<usize>> {
    let mut queue = vec![(vec![0; sizes.len()], 0)];
    (0..MOST_TRIED).map_while(move |turn| {
        let (choice, from) = queue.get(turn)?.clone();
        for part in from..sizes.len() {
            let others = (1..sizes[part]).take(MOST_TRIED.saturating_sub(queue.len()));
            queue.extend(others.map(|place| {
                let mut next = choice.clone();
                next[part] = place;
                (next, part + 1)
            }));
        }
        Some(choice)
    })
}

struct Reader<'a> {
    sketch: &'a Sketch,
    lines: &'a [&'a str],
    values: HashMap<&'a str, i128>,
    seen: &'a mut [Vec<Vec<String>>],
}

impl<'a> Reader<'a> {
    fn input(&mut self, layout: &Layout) -> Option<()> {
        self.rows(&layout.head)?;
        match &layout.cases {
            Some((Cases::Counted(count), rows)) => {
                (0..self.length(count)?.min(self.lines.len() + 1))
                    .try_for_each(|_| self.rows(rows))?;
            }
            Some((Cases::Until(closing), rows)) => {
                let is_closed = |lines: &[&str]| {
                    lines.first().is_none_or(|it| it.split_whitespace().eq(closing))
                };
                while !is_closed(self.lines) {
                    let before = self.lines.len();
                    self.rows(rows).filter(|()| self.lines.len() < before)?;
                }
                self.lines = self.lines.get(usize::from(!closing.is_empty())..)?;
            }
            None => {}
        }
        self.lines.is_empty().then_some(())
    }

    fn length(&self, formula: &str) -> Option<usize> {
        syntax::evaluate(formula, &|name| self.values.get(name).copied())?.try_into().ok()
    }

    fn rows(&mut self, rows: &[Row]) -> Option<()> {
        for row in rows {
            row.cells.iter().for_each(|cell| self.seen[cell.field].push(Vec::new()));
            let rounds = row.rounds.as_ref().map_or(Some(1), |rounds| self.length(rounds))?;
            (0..rounds.min(self.lines.len() + 1)).try_for_each(|_| self.line(&row.cells))?;
        }
        Some(())
    }

    fn line(&mut self, cells: &[Cell]) -> Option<()> {
        if let [Cell { width: Some(width), .. }] = cells
            && self.length(width)? == 0
        {
            return Some(());
        }
        let line;
        (line, self.lines) = self.lines.split_first()?;
        let mut tokens = line.split_whitespace();
        for cell in cells {
            let field = &self.sketch.fields[cell.field];
            let width = cell.width.as_ref().map_or(Some(1), |width| self.length(width))?;
            let is_the_line = cells.len() == 1
                && cell.width.is_none()
                && field
                    .kind
                    .map_or(line.contains(char::is_alphabetic) && field.stated.is_some(), |it| {
                        it == Kind::Word
                    });
            let seen = self.seen[cell.field].last_mut()?;
            if is_the_line {
                seen.push((*line).to_owned());
                return Some(());
            }
            for _ in 0..if cell.is_joined { 1 } else { width } {
                let token = tokens.next()?;
                let is_a_number = token.parse::<f64>().is_ok();
                let fits = if cell.is_joined {
                    token.chars().count() == width
                } else {
                    is_a_number || field.kind.is_none_or(|it| it == Kind::Word)
                };
                fits.then(|| seen.push(token.to_owned()))?;
                if let (Ok(value), None) = (token.parse(), &cell.width) {
                    self.values.insert(&field.name, value);
                }
            }
        }
        tokens.next().is_none().then_some(())
    }
}
