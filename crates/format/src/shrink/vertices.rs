//! Passes that take out vertices, or whatever else a count numbers, and renumber the rest.

use std::collections::HashSet;

use super::{
    edit::{Edit, Gaps, pointers},
    lists::Items,
    search::{Outcome, Search},
    tape::{List, Tape},
};
use crate::{
    lists::leader,
    model::{Kind, Shape, ShapeKind},
};

/// A count, such as the N of `1 ≤ u, v ≤ N`, and the cells that name one of the things it counts.
pub struct Numbering {
    counter: usize,
    /// In rising order.
    places: Vec<usize>,
    /// What the first thing is called: 0 or 1.
    base: i128,
    /// How many things there are.
    count: usize,
}

impl Numbering {
    pub fn new(search: &Search, tape: &Tape, counter: usize) -> Option<Self> {
        let cell = tape.cells[counter];
        let variables = pointers(search.model, cell.variable);
        let base = variables.iter().map(|&id| search.domains[id].low).min()?.min(1);
        let highest = variables.iter().map(|&id| search.domains[id].high).max()?;
        // With `0 ≤ a ≤ N` there is one more thing than N.
        let extra = i128::from(base == 0 && highest >= search.domains[cell.variable].high);
        let count = u32::try_from(cell.value + extra).ok().filter(|_| base >= 0)? as usize;
        let places = tape.places(tape.scope(search.model, counter), &variables);
        Some(Self { counter, places, base, count })
    }

    /// The thing that the cell at `place` names, counted from 0.
    pub fn number(&self, tape: &Tape, place: usize) -> Option<usize> {
        self.places.binary_search(&place).ok()?;
        usize::try_from(tape.cells[place].value - self.base)
            .ok()
            .filter(|&number| number < self.count)
    }

    /// Renames each thing to its `heir`, and closes the `gaps` in the numbers. A number that is past
    /// the edited count becomes the last one.
    pub fn close_up(&self, edit: &mut Edit, gaps: &Gaps, heir: impl Fn(usize) -> usize) {
        let lost = edit.tape.cells[self.counter].value - edit.cells[self.counter].value;
        let last = (self.count as i128 - lost - 1).max(0);
        for &place in &self.places {
            if let Some(number) = self.number(edit.tape, place).map(&heir) {
                edit.cells[place].value =
                    self.base + last.min((number - gaps.below(number)) as i128);
            }
        }
    }

    fn lower_count(&self, edit: &mut Edit, by: usize) {
        edit.cells[self.counter].value = edit.tape.cells[self.counter].value - by as i128;
    }
}

/// The things that the cell at this place counts.
#[derive(Clone, Copy)]
struct Vertices(usize);

impl Items for Vertices {
    fn len(self, tape: &Tape) -> usize {
        tape.cells
            .get(self.0)
            .map_or(0, |cell| cell.value.clamp(0, tape.cells.len() as i128) as usize)
    }

    /// Drops them, with every row that names one.
    fn remove(self, search: &mut Search, tape: &Tape, gaps: &Gaps) -> Outcome {
        let Some(numbering) = Numbering::new(search, tape, self.0) else { return Outcome::Refused };
        let mut edit = Edit::new(search.model, tape);
        let is_gone =
            |place| numbering.number(tape, place).is_some_and(|number| gaps.contains(number));
        for list in tape.lists.iter().filter(|list| list.starts[0] > self.0) {
            let block = &search.model.blocks[list.block];
            if block.is_alternative() || list.counters.contains(&self.0) {
                continue;
            }
            let rows = Gaps::of((0..list.len()).filter(|&round| list.round(round).any(is_gone)));
            if rows.len() > 0 {
                edit.drop_rounds(list, &rows, search.counters(tape, list)[0]);
            }
        }
        numbering.lower_count(&mut edit, gaps.len());
        numbering.close_up(&mut edit, gaps, |number| number);
        search.offer(edit.finish(gaps))
    }
}

impl Search<'_> {
    pub fn drop_vertices(&mut self) {
        let variables = self.model.variables.iter().enumerate();
        let counts: Vec<_> = variables
            .filter(|(id, variable)| {
                variable.kind == Kind::Integer && !pointers(self.model, *id).is_empty()
            })
            .map(|(id, _)| id)
            .collect();
        for nth in 0.. {
            let tape = self.best.clone();
            let mut places =
                (0..tape.cells.len()).filter(|&place| counts.contains(&tape.cells[place].variable));
            let Some(counter) = places.nth(nth).filter(|_| !self.is_tired()) else { return };
            let Some(numbering) = Numbering::new(self, &tape, counter) else { continue };
            let used = Gaps::of(
                numbering.places.iter().filter_map(|&place| numbering.number(&tape, place)),
            );
            // The `r` of `l ≤ r` in a list of queries bounds a value, but counts nothing.
            if numbering.places.len() < 2
                && !self.model.variables[tape.cells[counter].variable].is_count
            {
                continue;
            }
            Vertices(counter).remove(self, &tape, &used.complement(numbering.count));
            if self
                .best
                .cells
                .get(counter)
                .is_some_and(|cell| cell.variable == tape.cells[counter].variable)
                && tape.cells[..counter] == self.best.cells[..counter]
            {
                self.thin_out(Vertices(counter));
            }
        }
    }

    /// Merges the two ends of each of the edges `gaps`. A tree stays a tree, and a connected graph
    /// connected, whichever edges they are.
    pub fn contract(&mut self, tape: &Tape, list: &List, gaps: &Gaps, shape: &Shape) -> Outcome {
        let ShapeKind::Graph(graph) = &shape.kind else { return Outcome::Refused };
        let counted = graph.last.variables();
        let counter =
            tape.cells[..list.starts[0]].iter().rposition(|cell| counted.contains(&cell.variable));
        let numbering = counter.and_then(|counter| Numbering::new(self, tape, counter));
        let Some(numbering) = numbering.filter(|numbering| numbering.count <= tape.cells.len())
        else {
            return Outcome::Refused;
        };
        let ends = tape.places(list.cells(), &shape.columns);
        let numbers: Vec<_> =
            ends.into_iter().filter_map(|place| numbering.number(tape, place)).collect();
        let edges: &[[usize; 2]] = numbers.as_chunks().0;
        let mut leaders: Vec<_> = (0..numbering.count).collect();
        for (_, edge) in edges.iter().enumerate().filter(|&(round, _)| gaps.contains(round)) {
            let [from, to] = edge.map(|vertex| leader(&mut leaders, vertex));
            leaders[from.max(to)] = from.min(to);
        }
        let heirs: Vec<_> =
            (0..numbering.count).map(|vertex| leader(&mut leaders, vertex)).collect();
        let merged = Gaps::of((0..numbering.count).filter(|&vertex| heirs[vertex] != vertex));
        let mut seen = HashSet::new();
        let is_redundant = |&round: &usize| {
            let [from, to] = edges[round].map(|vertex| heirs[vertex]);
            let key = if graph.traits.directed { [from, to] } else { [from.min(to), from.max(to)] };
            gaps.contains(round) || from == to || graph.traits.simple && !seen.insert(key)
        };
        let mut edit = Edit::new(self.model, tape);
        edit.drop_rounds(
            list,
            &Gaps::of((0..edges.len()).filter(is_redundant)),
            self.counters(tape, list)[0],
        );
        numbering.lower_count(&mut edit, merged.len());
        numbering.close_up(&mut edit, &merged, |vertex| heirs[vertex]);
        self.offer(edit.finish(&merged))
    }
}
