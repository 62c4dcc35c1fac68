//! Removes rounds from an input and repairs what depended on them: counts, other lists of the same
//! length, and the numbers that refer to items.

use std::ops::Range;

use super::tape::{List, Tape};
use crate::{
    expr::{Expr, Operator, VariableId},
    model::{BlockId, Force, Form, Kind, Model, Node, ROOT},
    read::Cell,
};

/// A set of places in a list, counted from 0, as rising ranges.
#[derive(Clone, Default)]
pub struct Gaps {
    ranges: Vec<Range<usize>>,
    /// How many places are in the ranges up to and including each.
    totals: Vec<usize>,
}

impl FromIterator<Range<usize>> for Gaps {
    fn from_iter<T: IntoIterator<Item = Range<usize>>>(ranges: T) -> Self {
        let ranges: Vec<_> = ranges.into_iter().filter(|range| !range.is_empty()).collect();
        let running = ranges.iter().scan(0, |total, range| {
            *total += range.len();
            Some(*total)
        });
        Self { totals: running.collect(), ranges }
    }
}

impl From<Range<usize>> for Gaps {
    fn from(range: Range<usize>) -> Self {
        std::iter::once(range).collect()
    }
}

impl Gaps {
    /// The set of `places`, in any order.
    pub fn of(places: impl IntoIterator<Item = usize>) -> Self {
        let mut places: Vec<_> = places.into_iter().collect();
        places.sort_unstable();
        places.dedup();
        places.into_iter().map(|place| place..place + 1).collect()
    }

    /// The places below `end` that are not in this set.
    pub fn complement(&self, end: usize) -> Self {
        let starts = std::iter::once(0).chain(self.ranges.iter().map(|range| range.end));
        let ends = self.ranges.iter().map(|range| range.start).chain([end]);
        starts.zip(ends).map(|(start, stop)| start..stop.min(end)).collect()
    }

    pub fn len(&self) -> usize {
        self.totals.last().copied().unwrap_or(0)
    }

    /// How many of the places are below `place`.
    pub fn below(&self, place: usize) -> usize {
        match self.ranges.partition_point(|range| range.start < place).checked_sub(1) {
            Some(last) => self.totals[last] - self.ranges[last].end.saturating_sub(place),
            None => 0,
        }
    }

    pub fn contains(&self, place: usize) -> bool {
        self.below(place + 1) > self.below(place)
    }
}

/// The variables that `count` bounds from above, directly or as in `l ≤ r ≤ N`. Such a variable
/// usually names an item or a vertex.
pub fn pointers(model: &Model, count: VariableId) -> Vec<VariableId> {
    let mut found = vec![count];
    let mut next = 0;
    while let Some(&bound) = found.get(next) {
        for rule in model.variables[bound].watchers.iter().map(|&number| &model.rules[number]) {
            if let Expr::Binary(Operator::Less | Operator::AtMost, sides) = &rule.condition
                && let [Expr::Variable(id), limit] = &**sides
                && rule.force != Force::Hint
                && model.variables[*id].kind == Kind::Integer
                && !model.variables[*id].is_count
                && limit.variables() == [bound]
                && !found.contains(id)
            {
                found.push(*id);
            }
        }
        next += 1;
    }
    found.split_off(1)
}

/// An input on its way to being smaller.
pub struct Edit<'a> {
    model: &'a Model,
    pub tape: &'a Tape,
    pub cells: Vec<Cell>,
    /// Marks the first cell of each round that is to go.
    dropped: Vec<bool>,
}

impl<'a> Edit<'a> {
    pub fn new(model: &'a Model, tape: &'a Tape) -> Self {
        Self { model, tape, cells: tape.cells.clone(), dropped: vec![false; tape.cells.len()] }
    }

    /// Drops the rounds `gaps` of `list`, and lowers the cell `counter` until the count agrees.
    pub fn drop_rounds(&mut self, list: &List, gaps: &Gaps, counter: Option<usize>) {
        for round in gaps.ranges.iter().cloned().flatten().take_while(|&round| round < list.len()) {
            self.dropped[list.starts[round]] = true;
        }
        let Some(counter) = counter else { return };
        let mut values = vec![0; self.model.variables.len()];
        for cell in list.counters.iter().map(|&place| self.tape.cells[place]) {
            values[cell.variable] = cell.value;
        }
        let Cell { variable, value } = self.tape.cells[counter];
        let wanted = (list.len() - gaps.below(list.len())) as i128;
        let (mut low, mut high) = (value.saturating_sub(2 * list.len() as i128 + 2), value);
        while high - low > 1 {
            values[variable] = low + (high - low) / 2;
            let count = self.model.blocks[list.block].count.value(&values);
            *if count.is_some_and(|count| count > wanted) { &mut high } else { &mut low } =
                values[variable];
        }
        self.cells[counter].value = self.cells[counter].value.min(low);
    }

    /// The edited cells. A list that is now longer than its count loses the items at `gaps`, or as
    /// near to them as it can. `None` if a list is too short.
    pub fn finish(self, gaps: &Gaps) -> Option<Vec<Cell>> {
        let is_known =
            |id: &VariableId| !matches!(self.model.variables[*id].kind, Kind::Derived { .. });
        let is_countable = |count: &Expr| count.variables().iter().all(is_known);
        let mut copy = Copy {
            edit: &self,
            gaps,
            countable: self.model.blocks.iter().map(|block| is_countable(&block.count)).collect(),
            values: vec![0; self.model.variables.len()],
            cells: Vec::with_capacity(self.cells.len()),
        };
        copy.round(ROOT, 0)?;
        Some(copy.cells)
    }
}

/// The walk that copies what an edit leaves.
struct Copy<'a> {
    edit: &'a Edit<'a>,
    gaps: &'a Gaps,
    /// For each block, whether its count can be worked out from cells alone.
    countable: Vec<bool>,
    values: Vec<i128>,
    cells: Vec<Cell>,
}

impl Copy<'_> {
    fn keep(&mut self, cell: Cell) {
        self.values[cell.variable] = cell.value;
        self.cells.push(cell);
    }

    /// Copies the round of `block` whose first value is at `place`, and returns the place after it.
    fn round(&mut self, block: BlockId, mut place: usize) -> Option<usize> {
        for node in &self.edit.model.blocks[block].body {
            match node {
                Node::Value(_) => {
                    self.keep(self.edit.cells[place]);
                    place += 1;
                }
                Node::Block(inner) => place = self.list(*inner, place)?,
                Node::Choice(lines) => {
                    place = lines.iter().try_fold(place, |place, &line| self.list(line, place))?;
                }
                Node::Literal(_) | Node::Separator(_) | Node::LineEnd => {}
            }
        }
        Some(place)
    }

    fn list(&mut self, id: BlockId, mut place: usize) -> Option<usize> {
        let (edit, block) = (self.edit, &self.edit.model.blocks[id]);
        let mut starts = Vec::new();
        while edit.cells.get(place).is_some_and(|cell| cell.variable == block.index) {
            starts.extend((!edit.dropped[place]).then_some(place));
            place = edit.tape.ends[place];
        }
        if let Form::Word { length: Some(count), .. } | Form::Open { rounds: count, .. } =
            block.form
        {
            self.values[count] = starts.len() as i128;
        } else if self.countable[id] {
            let wanted = usize::try_from(block.count.value(&self.values)?).ok()?;
            self.trim(&mut starts, wanted)?;
        }
        for (round, start) in starts.into_iter().enumerate() {
            self.keep(Cell { variable: block.index, value: round as i128 + 1 });
            self.round(id, start + 1)?;
        }
        Some(place)
    }

    fn trim(&self, starts: &mut Vec<usize>, wanted: usize) -> Option<()> {
        let surplus = starts.len().checked_sub(wanted)?;
        if surplus > 0 && self.gaps.below(starts.len()) == surplus {
            let mut rounds = 0..;
            starts.retain(|_| rounds.next().is_some_and(|round| !self.gaps.contains(round)));
        } else {
            let first = self.gaps.ranges.first().map_or(wanted, |range| range.start.min(wanted));
            starts.drain(first..first + surplus);
        }
        Some(())
    }
}
