//! How an input's lines are arranged, and a walk that checks an input against that.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{sheet::Sheet, table::Table};

/// One name of a layout: all the tokens that stand in its place, in every round.
pub type Column = usize;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Node {
    /// A line: single tokens, and then perhaps a list.
    Row { scalars: Range<Column>, list: Option<List> },
    /// `index` is the number of the round, from 1.
    Repeat { index: Column, rounds: Rounds, body: Vec<Node> },
    /// A line whose first token decides how many follow.
    Choice(Vec<(String, Range<Column>)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct List {
    /// The first of the `width` columns that make up one item.
    pub column: Column,
    pub width: usize,
    /// The number of items; `None` if only the end of the line tells.
    pub length: Option<Count>,
    /// The number with which the line ends, after the last item.
    pub closing: Option<i8>,
}

impl List {
    pub fn new(column: Column, length: Option<Count>) -> Self {
        Self { column, width: 1, length, closing: None }
    }

    pub fn columns(self) -> Range<Column> {
        self.column..self.column + self.width
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rounds {
    Counted(Count),
    /// Up to a line of these tokens.
    Until(Vec<String>),
    ToTheEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Count {
    Fixed(usize),
    Linear { of: Column, times: i64, plus: i64 },
    Product(Column, Column),
    Sum(Column, Column),
    PowerOfTwo(Column),
}

impl Count {
    pub fn value(self, value_of: impl Fn(Column) -> Option<i64>) -> Option<usize> {
        let value = match self {
            Self::Fixed(count) => return Some(count),
            Self::Linear { of, times, plus } => value_of(of)?.checked_mul(times)?.checked_add(plus),
            Self::Product(left, right) => value_of(left)?.checked_mul(value_of(right)?),
            Self::Sum(left, right) => value_of(left)?.checked_add(value_of(right)?),
            Self::PowerOfTwo(of) => 2_i64.checked_pow(value_of(of)?.try_into().ok()?),
        };
        value?.try_into().ok()
    }

    pub fn columns(self) -> Vec<Column> {
        match self {
            Self::Fixed(_) => vec![],
            Self::Linear { of, .. } | Self::PowerOfTwo(of) => vec![of],
            Self::Product(left, right) | Self::Sum(left, right) => vec![left, right],
        }
    }
}

impl Node {
    /// The layout that fits any text: lines of any number of words.
    pub fn any_text() -> Self {
        let words = Self::Row { scalars: 1..1, list: Some(List::new(1, None)) };
        Self::Repeat { index: 0, rounds: Rounds::ToTheEnd, body: vec![words] }
    }

    /// The first column after its own.
    pub fn end(&self) -> Column {
        match self {
            Self::Row { scalars, list } => list.map_or(scalars.end, |list| list.columns().end),
            Self::Repeat { index, body, .. } => body.last().map_or(index + 1, Self::end),
            Self::Choice(lines) => lines.last().map_or(0, |(_, scalars)| scalars.end),
        }
    }

    /// What tells how many rounds or items it has.
    pub fn count(&self) -> Option<Count> {
        match self {
            Self::Row { list: Some(list), .. } => list.length,
            Self::Repeat { rounds: Rounds::Counted(count), .. } => Some(*count),
            _ => None,
        }
    }

    /// Whether nothing in the input announces where it ends.
    pub fn is_open(&self) -> bool {
        matches!(
            self,
            Self::Row { list: Some(List { length: None, closing: None, .. }), .. }
                | Self::Repeat { rounds: Rounds::ToTheEnd, .. }
        )
    }
}

/// `nodes` and all that are nested in them, in the order of the text.
pub fn all<'a>(nodes: impl IntoIterator<Item = &'a Node>) -> Vec<&'a Node> {
    let mut found = Vec::new();
    for node in nodes {
        found.push(node);
        if let Node::Repeat { body, .. } = node {
            found.extend(all(body));
        }
    }
    found
}

/// A place in a sheet, with the numbers that were read on the way there.
#[derive(Clone)]
pub struct Cursor<'a> {
    pub sheet: &'a Sheet,
    pub line: usize,
    values: Vec<Option<i64>>,
}

impl<'a> Cursor<'a> {
    pub fn new(sheet: &'a Sheet) -> Self {
        Self { sheet, line: 0, values: Vec::new() }
    }

    pub fn lines_left(&self) -> usize {
        self.sheet.height() - self.line
    }

    pub fn width(&self) -> Option<usize> {
        self.sheet.line(self.line).map(|tokens| tokens.len())
    }

    pub fn value(&self, column: Column) -> Option<i64> {
        *self.values.get(column)?
    }

    pub fn count(&self, count: Count) -> Option<usize> {
        count.value(|column| self.value(column))
    }

    pub fn set(&mut self, column: Column, value: Option<i64>) {
        self.values.resize(self.values.len().max(column + 1), None);
        self.values[column] = value;
    }
}

/// Moves cursors over nodes. Every method gives `None` where the text does not fit.
pub struct Walk<'t, 'a> {
    /// How many more lines may be looked at.
    pub fuel: usize,
    /// Where the tokens are collected, if they are wanted.
    pub table: Option<&'t mut Table<'a>>,
}

impl<'a> Walk<'_, 'a> {
    pub fn spend(&mut self, lines: usize) -> Option<()> {
        let left = self.fuel.checked_sub(lines);
        self.fuel = left.unwrap_or(0);
        left.map(drop)
    }

    pub fn over(&mut self, node: &Node, cursor: &mut Cursor<'a>) -> Option<()> {
        self.spend(1)?;
        match node {
            Node::Row { scalars, list } => {
                let tokens = cursor.sheet.line(cursor.line)?;
                self.row(scalars, *list, tokens, cursor)
            }
            Node::Choice(lines) => {
                let mut tokens = cursor.sheet.line(cursor.line)?;
                let key = cursor.sheet.token(tokens.next()?);
                let (_, scalars) = lines.iter().find(|(known, _)| known == key)?;
                self.row(scalars, None, tokens, cursor)
            }
            Node::Repeat { index, rounds, body } => self.repeat(*index, rounds, body, cursor),
        }
    }

    fn row(
        &mut self,
        scalars: &Range<Column>,
        list: Option<List>,
        mut tokens: Range<usize>,
        cursor: &mut Cursor<'a>,
    ) -> Option<()> {
        for column in scalars.clone() {
            let token = tokens.next()?;
            cursor.set(column, cursor.sheet.token(token).parse().ok());
            if let Some(table) = &mut self.table {
                table.push(column, cursor.sheet, token);
            }
        }
        if let Some(closing) = list.and_then(|list| list.closing) {
            (cursor.sheet.token(tokens.next_back()?).parse() == Ok(closing)).then_some(())?;
        }
        let length = match list {
            None => 0,
            Some(List { length: None, width, .. }) => tokens.len() / width * width,
            Some(List { length: Some(count), width, .. }) => {
                cursor.count(count)?.checked_mul(width)?
            }
        };
        if length != tokens.len() {
            return None;
        }
        if let (Some(table), Some(list)) = (&mut self.table, list) {
            table.start_lists(list.columns());
            let columns = list.columns().cycle();
            tokens.zip(columns).for_each(|(token, column)| table.push(column, cursor.sheet, token));
        }
        cursor.line += 1;
        Some(())
    }

    fn repeat(
        &mut self,
        index: Column,
        rounds: &Rounds,
        body: &[Node],
        cursor: &mut Cursor<'a>,
    ) -> Option<()> {
        let count = match rounds {
            Rounds::Counted(count) => cursor.count(*count).filter(|&n| n <= cursor.lines_left())?,
            Rounds::Until(_) | Rounds::ToTheEnd => usize::MAX,
        };
        if let Some(table) = &mut self.table {
            table.start_lists(index..body.last()?.end());
        } else if let (Rounds::Counted(_), 1.., [row]) = (rounds, count, body)
            && has_one_width(row, index)
        {
            // This shortcut is what keeps a search among many layouts linear in the input.
            let (run, first) = (cursor.sheet.run(cursor.line), cursor.line);
            self.over(row, cursor).filter(|()| run >= count)?;
            cursor.line = first + count;
            return Some(());
        }
        for round in 1..=count {
            match rounds {
                Rounds::ToTheEnd if cursor.lines_left() == 0 => break,
                Rounds::Until(closing) if cursor.sheet.words(cursor.line).eq(closing) => {
                    cursor.line += 1;
                    break;
                }
                _ => cursor.set(index, Some(round as i64)),
            }
            let start = cursor.line;
            body.iter().try_for_each(|node| self.over(node, cursor))?;
            (cursor.line > start).then_some(())?;
        }
        Some(())
    }
}

/// Whether `node` is a line with as many tokens in every round of the repeat `index`.
fn has_one_width(node: &Node, index: Column) -> bool {
    match node {
        Node::Row { list: None, .. } => true,
        Node::Row { list: Some(List { length: Some(count), .. }), .. } => {
            count.columns().iter().all(|&column| column < index)
        }
        _ => false,
    }
}
