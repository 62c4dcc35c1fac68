//! The tokens of some inputs, sorted into the columns of a layout.

use std::ops::Range;

use super::{
    layout::{Column, Cursor, Node, Walk},
    sheet::Sheet,
};

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub text: &'a str,
    /// Its input's number, and its own number among that input's tokens.
    pub place: (usize, usize),
    /// The same for the cells of one array, or of one repeat's rounds.
    list: usize,
}

impl Cell<'_> {
    /// Its value, if it is an integer in the one usual spelling, and not a huge one.
    pub fn integer(&self) -> Option<i128> {
        let digits = self.text.strip_prefix('-').unwrap_or(self.text);
        let is_usual = self.text == "0" || digits.starts_with(|first| matches!(first, '1'..='9'));
        self.text.parse().ok().filter(|_| is_usual && digits.len() <= 20)
    }
}

pub struct Table<'a> {
    columns: Vec<Vec<Cell<'a>>>,
    lists: Vec<usize>,
    sheet: usize,
}

impl<'a> Table<'a> {
    /// `None` unless every one of `sheets` fits `layout`.
    pub fn read(layout: &[Node], sheets: impl IntoIterator<Item = &'a Sheet>) -> Option<Self> {
        let width = layout.last()?.end();
        let mut table = Self { columns: vec![Vec::new(); width], lists: vec![0; width], sheet: 0 };
        for sheet in sheets {
            table.start_lists(0..width);
            let mut cursor = Cursor::new(sheet);
            let mut walk = Walk { fuel: usize::MAX, table: Some(&mut table) };
            layout.iter().try_for_each(|node| walk.over(node, &mut cursor))?;
            (cursor.lines_left() == 0).then_some(())?;
            table.sheet += 1;
        }
        Some(table)
    }

    pub fn push(&mut self, column: Column, sheet: &'a Sheet, token: usize) {
        let (text, place, list) = (sheet.token(token), (self.sheet, token), self.lists[column]);
        self.columns[column].push(Cell { text, place, list });
    }

    pub fn start_lists(&mut self, columns: Range<Column>) {
        self.lists[columns].iter_mut().for_each(|list| *list += 1);
    }

    pub fn inputs(&self) -> usize {
        self.sheet
    }

    pub fn cells(&self, column: Column) -> &[Cell<'a>] {
        &self.columns[column]
    }

    pub fn lists(&self, column: Column) -> impl Iterator<Item = &[Cell<'a>]> {
        self.columns[column].chunk_by(|left, right| left.list == right.list)
    }

    /// The cell of `column` that was read last before `cell`.
    pub fn before(&self, cell: &Cell, column: Column) -> Option<&Cell<'a>> {
        let cells = &self.columns[column];
        cells[..cells.partition_point(|other| other.place < cell.place)].last()
    }

    /// The value that `column` had when `cell` was read.
    pub fn value_at(&self, cell: &Cell, column: Column) -> Option<i128> {
        self.before(cell, column)?.integer()
    }
}
