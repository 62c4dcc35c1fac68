//! An input's values by name, as nested arrays.

use std::{iter::Peekable, vec};

use banrye_base::{messages::Diagnostic, value::Value};

use super::{
    ledger::Standard,
    model::{BlockId, Form, Kind, Model, Node, ROOT},
    read::{Cell, Reader},
    tokens,
};

/// A name that has a value in every round of the lists around it. One in a `one of` does not.
#[derive(Clone, Debug)]
pub struct Column {
    variable: usize,
    /// The lists around it, outermost first. A word's own letters are not among them.
    lists: Vec<BlockId>,
}

impl Column {
    pub(super) fn named(model: &Model, name: &str) -> Option<Self> {
        let variable = (model.variables.iter())
            .position(|variable| variable.name == name && variable.kind.is_written())?;
        let mut lists: Vec<_> = model.path(model.variables[variable].block).collect();
        lists.retain(|&block| !matches!(model.blocks[block].form, Form::Word { .. }));
        lists.reverse();
        let is_optional = lists.iter().any(|&block| model.blocks[block].is_alternative());
        (!is_optional).then_some(Self { variable, lists })
    }

    /// How many lists are around every one of `columns`.
    pub fn shared_depth(columns: &[Self]) -> usize {
        let Some(first) = columns.first() else { return 0 };
        let shared = |other: &Self| {
            first.lists.iter().zip(&other.lists).take_while(|(one, other)| one == other).count()
        };
        columns.iter().map(shared).min().unwrap_or(0)
    }
}

/// The values that `text` has in each of `columns`.
pub fn read(model: &Model, text: &str, columns: &[Column]) -> Result<Vec<Value>, Diagnostic> {
    let (_, cells) = Reader::new(model, text, Standard::Valid)?.cells()?;
    let open = vec![vec![Vec::new()]; columns.len()];
    let mut walk = Walk { model, columns, cells: cells.into_iter().peekable(), open };
    walk.round(ROOT);
    Ok(walk.open.into_iter().flatten().flatten().collect())
}

struct Walk<'a> {
    model: &'a Model,
    columns: &'a [Column],
    cells: Peekable<vec::IntoIter<Cell>>,
    /// For each column, the arrays that are being filled, outermost first.
    open: Vec<Vec<Vec<Value>>>,
}

impl Walk<'_> {
    fn round(&mut self, block: BlockId) {
        for node in &self.model.blocks[block].body {
            match node {
                &Node::Value(variable) => {
                    let cell = self.cells.next().expect("the reader has recorded each value");
                    let kind = &self.model.variables[variable].kind;
                    self.add(variable, || value_of(kind, cell.value));
                }
                &Node::Block(inner) => self.block(inner),
                Node::Choice(lines) => lines.iter().for_each(|&line| self.block(line)),
                Node::Literal(_) | Node::Separator(_) | Node::LineEnd => {}
            }
        }
    }

    fn starts_a_round(&mut self, block: BlockId) -> bool {
        self.cells.next_if(|cell| cell.variable == self.model.blocks[block].index).is_some()
    }

    fn block(&mut self, block: BlockId) {
        if let Form::Word { letter, .. } = self.model.blocks[block].form {
            let Kind::Letter(alphabet) = &self.model.variables[letter].kind else {
                unreachable!("a word is made of letters")
            };
            let mut word = String::new();
            while self.starts_a_round(block) {
                word.extend(self.cells.next().map(|cell| alphabet[cell.value as usize]));
            }
            return self.add(letter, || Value::Text(word.clone()));
        }
        let columns = self.columns;
        let inside = || (0..columns.len()).filter(|&place| columns[place].lists.contains(&block));
        inside().for_each(|place| self.open[place].push(Vec::new()));
        while self.starts_a_round(block) {
            self.round(block);
        }
        for place in inside() {
            let items = self.open[place].pop().unwrap_or_default();
            self.push(place, Value::Array(items));
        }
    }

    fn add(&mut self, variable: usize, value: impl Fn() -> Value) {
        for (place, column) in self.columns.iter().enumerate() {
            if column.variable == variable {
                self.push(place, value());
            }
        }
    }

    fn push(&mut self, place: usize, value: Value) {
        self.open[place].last_mut().expect("the outermost array stays open").push(value);
    }
}

fn value_of(kind: &Kind, value: i128) -> Value {
    if *kind == Kind::Integer {
        return Value::Integer(value);
    }
    let token = tokens::spell(kind, value);
    match (kind, token.parse()) {
        (Kind::Decimal { .. }, Ok(decimal)) => Value::Decimal(decimal),
        _ => Value::Text(token),
    }
}
