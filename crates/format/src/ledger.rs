//! Follows an input value by value and checks each rule as soon as it can be decided.
//!
//! Reading and generation both go through it, so they cannot disagree on what is valid.

use banrye_base::messages::Message;

use super::{
    expr::VariableId,
    interval::INFINITY,
    lists,
    model::{BlockId, Fold, Force, Model, Node, ShapeKind},
    random::fingerprint,
};

/// Which rules an input has to meet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standard {
    Valid,
    /// Those written after `generate` too.
    Generated,
}

pub enum Violation {
    Rule(usize),
    /// A shape, why it is broken, and the token at which that shows.
    Shape(usize, Message, Option<usize>),
}

/// The rows of a shape so far, and the token that completed each.
#[derive(Clone, Default)]
struct Rows {
    cells: Vec<i128>,
    tokens: Vec<usize>,
}

pub struct Ledger<'a> {
    model: &'a Model,
    standard: Standard,
    /// Each variable's latest value.
    pub values: Vec<i128>,
    /// Each total so far; `None` before its first term.
    pub partial: Vec<Option<i128>>,
    /// The number of the token that is being entered.
    pub token: usize,
    /// The values in its current list of each variable that is echoed.
    history: Vec<Vec<i128>>,
    rows: Vec<Rows>,
}

impl<'a> Ledger<'a> {
    pub fn new(model: &'a Model, standard: Standard) -> Self {
        let has_echoes = model.blocks.iter().any(|block| !block.echoes.is_empty());
        Self {
            model,
            standard,
            values: vec![0; model.variables.len()],
            partial: vec![None; model.totals.len()],
            token: 0,
            history: vec![Vec::new(); if has_echoes { model.variables.len() } else { 0 }],
            rows: vec![Rows::default(); model.shapes.len()],
        }
    }

    fn applies(&self, force: Force) -> bool {
        force == Force::Always || self.standard == Standard::Generated
    }

    /// Gives `variable` a value, and checks and keeps it.
    pub fn enter(&mut self, variable: VariableId, value: i128) -> Result<(), Violation> {
        self.propose(variable, value)?;
        self.keep(variable);
        Ok(())
    }

    /// Gives `variable` a value that may yet be replaced, and checks it.
    pub fn propose(&mut self, variable: VariableId, value: i128) -> Result<(), Violation> {
        self.values[variable] = value;
        let is_broken = |&&number: &&usize| {
            let rule = &self.model.rules[number];
            self.applies(rule.force) && !rule.condition.holds(&self.values)
        };
        let broken = self.model.variables[variable].checks.iter().find(is_broken);
        broken.map_or(Ok(()), |&number| Err(Violation::Rule(number)))
    }

    /// Whether the value proposed for `id` completes a row that its list has, and may not repeat.
    /// It looks at every row, so it is for short lists.
    pub fn repeats_a_row(&self, id: VariableId) -> bool {
        self.model.variables[id].shapes.iter().any(|&number| {
            let shape = &self.model.shapes[number];
            let proposed = || shape.columns.iter().map(|&column| &self.values[column]);
            let mut rows = self.rows[number].cells.chunks_exact(shape.columns.len());
            matches!(shape.kind, ShapeKind::Distinct) && rows.any(|row| proposed().eq(row))
        })
    }

    /// Adds the proposed value of a variable to the lists and totals that it belongs to.
    pub fn keep(&mut self, id: VariableId) {
        let variable = &self.model.variables[id];
        if variable.is_echoed {
            self.history[id].push(self.values[id]);
        }
        for &number in &variable.totals {
            let total = &self.model.totals[number];
            let term = total.term.value(&self.values).unwrap_or(INFINITY);
            self.partial[number] =
                Some(self.partial[number].map_or(term, |so_far| match total.fold {
                    Fold::Sum | Fold::Count => so_far.saturating_add(term).max(-INFINITY),
                    Fold::Min => so_far.min(term),
                    Fold::Max => so_far.max(term),
                    Fold::Fingerprint => fingerprint(so_far, term),
                }));
        }
        for &number in &variable.shapes {
            let row = self.model.shapes[number].columns.iter().map(|&column| self.values[column]);
            self.rows[number].cells.extend(row);
            self.rows[number].tokens.push(self.token);
        }
    }

    pub fn open(&mut self, block: BlockId) {
        for node in &self.model.blocks[block].body {
            if let &Node::Value(variable) = node
                && let Some(history) = self.history.get_mut(variable)
            {
                history.clear();
            }
        }
    }

    /// Starts the `index`-th round of `block`, counted from 1.
    pub fn start_round(&mut self, block: BlockId, index: usize) -> Result<(), Violation> {
        let block = &self.model.blocks[block];
        self.enter(block.index, index as i128)?;
        block.echoes.iter().try_for_each(|echo| {
            let place = (index - 1).checked_sub(echo.back.unwrap_or(0));
            let earlier = place.and_then(|place| self.history[echo.source].get(place));
            self.enter(echo.variable, earlier.copied().unwrap_or(0))
        })
    }

    /// Checks what is complete now that `block` has ended.
    pub fn close(&mut self, block: BlockId) -> Result<(), Violation> {
        let model = self.model;
        for &number in &model.blocks[block].shapes {
            let (shape, rows) = (&model.shapes[number], &self.rows[number]);
            if self.applies(shape.force) {
                lists::check(shape, &rows.cells, &self.values).map_err(|(why, row)| {
                    Violation::Shape(number, why, row.map(|row| rows.tokens[row]))
                })?;
            }
            self.rows[number].cells.clear();
            self.rows[number].tokens.clear();
        }
        model.blocks[block].totals.iter().try_for_each(|&number| {
            let total = self.partial[number].take().unwrap_or(0);
            self.enter(model.totals[number].result, total)
        })
    }
}
