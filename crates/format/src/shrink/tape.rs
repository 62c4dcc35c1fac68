//! An input as a flat run of cells, in which every round of every list is one stretch.

use std::ops::Range;

use crate::{
    expr::VariableId,
    model::{BlockId, Kind, Model, Node, ROOT},
    read::Cell,
    tokens::Writer,
};

/// The canonical text of `cells`. Each list is written as long as it is, whatever its count says.
pub fn write(model: &Model, mut cells: &[Cell]) -> String {
    let mut writer = Writer::default();
    write_round(model, ROOT, &mut cells, &mut writer);
    writer.text
}

fn write_round(model: &Model, block: BlockId, cells: &mut &[Cell], writer: &mut Writer) {
    for node in &model.blocks[block].body {
        match node {
            Node::Value(variable) => {
                let cell = cells.split_off_first().expect("a round has a cell for each value");
                writer.value(&model.variables[*variable].kind, cell.value);
            }
            Node::Literal(literal) => writer.token(literal),
            Node::Separator(separator) => writer.separator(separator),
            Node::LineEnd => writer.end_line(),
            Node::Block(inner) => write_list(model, *inner, cells, writer),
            Node::Choice(lines) => {
                lines.iter().for_each(|&line| write_list(model, line, cells, writer))
            }
        }
    }
}

fn write_list(model: &Model, block: BlockId, cells: &mut &[Cell], writer: &mut Writer) {
    while cells.first().is_some_and(|cell| cell.variable == model.blocks[block].index) {
        *cells = &cells[1..];
        write_round(model, block, cells, writer);
    }
    writer.end_block(&model.blocks[block].form);
}

/// The rounds of one block, in one place of an input.
pub struct List {
    pub block: BlockId,
    /// The cell at which each round starts, and then the cell after the last round.
    pub starts: Vec<usize>,
    /// The latest cell of each variable of its count.
    pub counters: Vec<usize>,
}

impl List {
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn cells(&self) -> Range<usize> {
        self.starts[0]..self.starts[self.len()]
    }

    pub fn round(&self, round: usize) -> Range<usize> {
        self.starts[round]..self.starts[round + 1]
    }
}

/// A valid input with its structure.
pub struct Tape {
    pub text: String,
    pub cells: Vec<Cell>,
    /// For a cell that starts a round, the cell after that round.
    pub ends: Vec<usize>,
    /// Every list that is not empty, in the order in which they start.
    pub lists: Vec<List>,
}

impl Tape {
    pub fn new(model: &Model, text: String, cells: Vec<Cell>) -> Self {
        let counted: Vec<_> = model.blocks.iter().map(|block| block.count.variables()).collect();
        let mut ends = vec![cells.len(); cells.len()];
        let mut lists: Vec<List> = Vec::new();
        let mut latest = vec![None; model.variables.len()];
        let mut open: Vec<usize> = Vec::new();
        for (place, cell) in cells.iter().enumerate() {
            let variable = &model.variables[cell.variable];
            let depth = model.blocks[variable.block].depth;
            let continues = open
                .get(depth.wrapping_sub(1))
                .is_some_and(|&list| lists[list].block == variable.block);
            let kept = if continues || depth == 0 { depth } else { depth - 1 };
            for list in open.drain(kept..) {
                lists[list].starts.push(place);
            }
            if variable.kind == Kind::Index {
                if !continues {
                    open.push(lists.len());
                    let counters =
                        counted[variable.block].iter().filter_map(|&id| latest[id]).collect();
                    lists.push(List { block: variable.block, starts: Vec::new(), counters });
                }
                lists[open[depth - 1]].starts.push(place);
            }
            latest[cell.variable] = Some(place);
        }
        open.into_iter().for_each(|list| lists[list].starts.push(cells.len()));
        for pair in lists.iter().flat_map(|list| list.starts.windows(2)) {
            ends[pair[0]] = pair[1];
        }
        Self { text, cells, ends, lists }
    }

    /// The round that the cell at `place` is directly in; the whole input if it is in none.
    pub fn scope(&self, model: &Model, place: usize) -> Range<usize> {
        let index = model.blocks[model.variables[self.cells[place].variable].block].index;
        let start = self.cells[..place].iter().rposition(|cell| cell.variable == index);
        start.map_or(0..self.cells.len(), |start| start..self.ends[start])
    }

    /// The cells within `range` that belong to one of `variables`.
    pub fn places(&self, range: Range<usize>, variables: &[VariableId]) -> Vec<usize> {
        range.filter(|&place| variables.contains(&self.cells[place].variable)).collect()
    }
}
