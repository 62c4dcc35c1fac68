//! A part of a problem's plane, to scale in plain text.
//!
//! Grids are ASCII, since terminals disagree on the width of dots, boxes and arrows.

use banrye_base::messages::{Locale, Message};
use unicode_width::UnicodeWidthStr;

use super::{Window, flow};

/// The widest line of any drawing.
const COLUMNS: usize = 70;
/// A cell is two columns wide, which makes it about square.
const MOST_CELLS_ACROSS: i32 = 31;
const MOST_CELLS_UP: i32 = 17;

pub struct Sketch {
    /// The point that the bottom left cell shows.
    origin: (i32, i32),
    /// How far apart the points of neighbouring cells are.
    pub step: i32,
    /// From the bottom up.
    rows: Vec<Vec<char>>,
}

impl Sketch {
    /// Covers `window` with cells that each show `paint(x, y, step)`. One of them shows `anchor`
    /// exactly, so that a shape around it comes out symmetric.
    pub fn new(window: Window, anchor: (i32, i32), paint: impl Fn(i32, i32, i32) -> char) -> Self {
        let cells = |low: i32, high: i32, anchor: i32, step: i32| {
            let [first, last] = [low, high].map(|end| anchor + nearest(end - anchor, step) * step);
            (first..=last).step_by(step as usize)
        };
        let across = |step| cells(window.left, window.right, anchor.0, step);
        let up = |step| cells(window.bottom, window.top, anchor.1, step);
        let fits = |&step: &i32| {
            across(step).count() as i32 <= MOST_CELLS_ACROSS
                && up(step).count() as i32 <= MOST_CELLS_UP
        };
        let step = (1..).find(fits).expect("a long enough step");
        let origin = across(step).zip(up(step)).next().expect("a window has a cell");
        let rows = up(step).map(|y| across(step).map(|x| paint(x, y, step)).collect()).collect();
        Self { origin, step, rows }
    }

    /// The cell nearest to (x, y), unless that point is beyond the sketch.
    pub fn cell(&mut self, x: i32, y: i32) -> Option<&mut char> {
        let index = |offset| usize::try_from(nearest(offset, self.step)).ok();
        let (column, row) = (index(x - self.origin.0)?, index(y - self.origin.1)?);
        self.rows.get_mut(row)?.get_mut(column)
    }

    /// Shows `symbol` at (x, y), if that point is in the sketch.
    pub fn put(&mut self, x: i32, y: i32, symbol: char) {
        if let Some(cell) = self.cell(x, y) {
            *cell = symbol;
        }
    }

    /// The cells alone.
    pub fn lines(&self) -> Vec<String> {
        let line = |row: &Vec<char>| row.iter().flat_map(|&cell| [' ', cell]).collect::<String>();
        self.rows.iter().rev().map(|row| line(row).trim_end().to_owned()).collect()
    }

    /// The cells, with y down the left side and x along the bottom.
    pub fn lines_with_axes(&self) -> Vec<String> {
        let ys = (0..self.rows.len() as i32).rev().map(|row| self.origin.1 + row * self.step);
        let margin = ys.clone().map(|y| y.to_string().len()).max().unwrap_or_default();
        let mut lines: Vec<_> =
            ys.zip(self.lines()).map(|(y, line)| format!("{y:margin$} |{line}")).collect();

        let xs = (0..self.rows[0].len() as i32).map(|column| self.origin.0 + column * self.step);
        let every = xs.clone().map(|x| x.to_string().len()).max().unwrap_or_default() / 2 + 1;
        let (mut axis, mut numbers) = (format!("{:margin$} +", ""), String::new());
        for x in xs {
            let is_numbered = x.div_euclid(self.step) % every as i32 == 0;
            axis += if is_numbered { "-+" } else { "--" };
            if is_numbered {
                numbers += &format!("{x:width$}", width = axis.len() - numbers.len());
            }
        }
        lines.extend([axis, numbers]);
        lines
    }
}

/// `offset / step`, rounded to the nearest and halves away from zero.
fn nearest(offset: i32, step: i32) -> i32 {
    (2 * offset + offset.signum() * step) / (2 * step)
}

fn fits(line: &str) -> bool {
    line.width_cjk() <= COLUMNS
}

/// What each symbol means, side by side.
pub fn legend(locale: Locale, entries: &[(&str, Message)]) -> Vec<String> {
    let entries: Vec<_> = entries
        .iter()
        .map(|(symbol, meaning)| format!("{symbol} {}", meaning.text(locale)))
        .collect();
    flow(entries.iter().map(String::as_str), "   ", fits)
}

/// `text`, wrapped to a drawing's width.
pub fn paragraph(text: &str) -> Vec<String> {
    flow(text.split(' '), " ", fits)
}
