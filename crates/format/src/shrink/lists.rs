//! Passes that take items out of lists: cases, elements, rows, columns, letters and edges.

use std::collections::HashSet;

use super::{
    edit::{Edit, Gaps, pointers},
    search::{Effort, Outcome, Search},
    tape::{List, Tape},
    vertices::Numbering,
};
use crate::model::{Form, Kind, ShapeKind};

/// Something whose items can be taken out. It is looked up afresh in each new best input.
pub trait Items: Copy {
    fn len(self, tape: &Tape) -> usize;
    fn remove(self, search: &mut Search, tape: &Tape, gaps: &Gaps) -> Outcome;
}

/// The list that is this far from the start of its kind.
#[derive(Clone, Copy)]
struct Nth {
    block: usize,
    number: usize,
}

impl Nth {
    fn find(self, tape: &Tape) -> Option<&List> {
        tape.lists.iter().filter(|list| list.block == self.block).nth(self.number)
    }
}

impl Items for Nth {
    fn len(self, tape: &Tape) -> usize {
        self.find(tape).map_or(0, List::len)
    }

    fn remove(self, search: &mut Search, tape: &Tape, gaps: &Gaps) -> Outcome {
        self.find(tape).map_or(Outcome::Refused, |list| search.remove_rounds(tape, list, gaps))
    }
}

impl Search<'_> {
    /// The blocks whose length can change: outer ones first, since they take the most with them,
    /// and later ones first, since queries hold on to the items before them.
    fn resizable_blocks(&self) -> Vec<usize> {
        let blocks = &self.model.blocks;
        let is_free = |&id: &usize| self.model.variables[id].kind != Kind::Index;
        let is_resizable = |&id: &usize| {
            !blocks[id].is_alternative() && blocks[id].count.variables().iter().any(is_free)
        };
        let mut order: Vec<_> = (0..blocks.len()).rev().filter(is_resizable).collect();
        order.sort_by_key(|&id| blocks[id].depth);
        order
    }

    pub fn shorten_lists(&mut self) {
        for block in self.resizable_blocks() {
            self.pass(|search| {
                search.shorten_all(block);
                for number in 0.. {
                    // The rows of a grid share their count, so the first stands for them all.
                    let tape = search.best.clone();
                    let mut lists = tape.lists.iter().filter(|list| list.block == block);
                    let mut shared = HashSet::new();
                    let is_own = |list: &List| {
                        list.counters.is_empty() || shared.insert(list.counters.clone())
                    };
                    let fresh =
                        lists.by_ref().map(is_own).enumerate().filter(|&(_, own)| own).nth(number);
                    match fresh {
                        Some((number, _)) if !search.is_tired() => {
                            search.thin_out(Nth { block, number })
                        }
                        _ => break,
                    }
                }
            });
        }
    }

    /// Cuts every list of `block` down at once, for when many cases are needed but not their content.
    fn shorten_all(&mut self, block: usize) {
        let tape = self.best.clone();
        let lists: Vec<_> = tape.lists.iter().filter(|list| list.block == block).collect();
        let least = self.model.blocks[block].count.range(&self.domains).low.max(1) as usize;
        if lists.len() > 2 {
            let mut edit = Edit::new(self.model, &tape);
            for list in lists {
                edit.drop_rounds(list, &(least..list.len()).into(), self.counters(&tape, list)[0]);
            }
            self.offer(edit.finish(&Gaps::default()));
        }
    }

    /// Removes as many of `items` as the bug allows: both ends, then ever smaller stretches.
    pub fn thin_out(&mut self, items: impl Items) {
        for from_front in [false, true] {
            let tape = self.best.clone();
            let count = items.len(&tape);
            self.descend(count as i128, |search, kept| {
                let gone = count - kept as usize;
                let gaps = if from_front { 0..gone } else { count - gone..count };
                items.remove(search, &tape, &gaps.into())
            });
        }
        let tape = self.best.clone();
        let count = items.len(&tape);
        // What is left often matters only at its ends: a case that spoils a later one, or a pair.
        if count > 2 && items.remove(self, &tape, &(1..count - 1).into()) == Outcome::Fails {
            return;
        }
        let mut size = count;
        while size > 1 && !self.is_tired() {
            size = size.div_ceil(2);
            let mut end = items.len(&self.best);
            while end > 0 && !self.is_tired() {
                let (tape, start) = (self.best.clone(), end.saturating_sub(size));
                items.remove(self, &tape, &(start..end).into());
                end = start.min(items.len(&self.best));
            }
        }
        if self.effort == Effort::Firm {
            self.remove_pairs(items);
        }
    }

    /// Removes two items at once, for a bug that depends on parity or on things that match.
    fn remove_pairs(&mut self, items: impl Items) {
        let tape = self.best.clone();
        let count = items.len(&tape);
        let reach = if count <= 8 { count } else { 2 };
        for (first, second) in
            (1..reach).flat_map(|gap| (gap..count).map(move |end| (end - gap, end)))
        {
            if self.is_tired()
                || items.remove(self, &tape, &Gaps::of([first, second])) == Outcome::Fails
            {
                return;
            }
        }
    }

    /// The cells that could be lowered to shorten `list`; just `None` if no cell counts it.
    pub fn counters(&self, tape: &Tape, list: &List) -> Vec<Option<usize>> {
        let is_written =
            |&&place: &&usize| self.model.variables[tape.cells[place].variable].kind.is_number();
        let counters: Vec<_> =
            list.counters.iter().filter(is_written).map(|&place| Some(place)).collect();
        if counters.is_empty() { vec![None] } else { counters }
    }

    /// Tries each way to repair the input once the rounds `gaps` of `list` are gone.
    fn remove_rounds(&mut self, tape: &Tape, list: &List, gaps: &Gaps) -> Outcome {
        let model = self.model;
        let mut shapes =
            model.blocks[list.block].shapes.iter().map(|&number| &model.shapes[number]);
        let graph = shapes.find(|shape| matches!(shape.kind, ShapeKind::Graph(_)));
        let is_tree =
            graph.is_some_and(|shape| matches!(&shape.kind, ShapeKind::Graph(g) if g.traits.tree));
        let mut outcome = Outcome::Refused;
        for counter in self.counters(tape, list).into_iter().filter(|_| !is_tree) {
            if outcome == Outcome::Refused {
                outcome = self.remove_counted(tape, list, gaps, counter);
            }
        }
        if outcome == Outcome::Refused && matches!(model.blocks[list.block].form, Form::Word { .. })
        {
            outcome = self.remove_from_twins(tape, list, gaps);
        }
        match graph {
            Some(shape) if self.is_worth_another(outcome) => self.contract(tape, list, gaps, shape),
            _ => outcome,
        }
    }

    /// Whether a second way to make the same change deserves a try.
    fn is_worth_another(&self, first: Outcome) -> bool {
        first == Outcome::Refused || first == Outcome::Passes && self.effort == Effort::Firm
    }

    fn remove_counted(
        &mut self,
        tape: &Tape,
        list: &List,
        gaps: &Gaps,
        counter: Option<usize>,
    ) -> Outcome {
        let model = self.model;
        let shortened = || {
            let mut edit = Edit::new(model, tape);
            edit.drop_rounds(list, gaps, counter);
            edit
        };
        let pointed =
            counter.filter(|&place| !pointers(model, tape.cells[place].variable).is_empty());
        let Some(numbering) = pointed.and_then(|counter| Numbering::new(self, tape, counter))
        else {
            return self.offer(shortened().finish(gaps));
        };
        // Numbers follow the items that they name, or stay as they are, or close up as a permutation.
        let removed = (0..list.len())
            .filter(|&round| gaps.contains(round))
            .flat_map(|round| list.round(round));
        let freed = Gaps::of(removed.filter_map(|place| numbering.number(tape, place)));
        let mut outcome = Outcome::Refused;
        for closed in [gaps, &Gaps::default(), &freed] {
            if self.is_worth_another(outcome) {
                let mut edit = shortened();
                numbering.close_up(&mut edit, closed, |number| number);
                outcome = self.offer(edit.finish(gaps)).or(outcome);
            }
        }
        outcome
    }

    /// Removes the same letters from every word of the same length, as a rule may tie the lengths.
    fn remove_from_twins(&mut self, tape: &Tape, list: &List, gaps: &Gaps) -> Outcome {
        let mut edit = Edit::new(self.model, tape);
        for twin in tape.lists.iter().filter(|twin| twin.len() == list.len()) {
            if matches!(self.model.blocks[twin.block].form, Form::Word { length: Some(_), .. }) {
                edit.drop_rounds(twin, gaps, None);
            }
        }
        self.offer(edit.finish(gaps))
    }

    /// Keeps fewer items but makes them as large as they can be, for a bug that needs a large total.
    pub fn trade_items_for_size(&mut self) {
        for block in self.resizable_blocks() {
            for extreme in 0..4 {
                let tape = self.best.clone();
                let lists = tape.lists.iter().filter(|list| list.block == block);
                let Some(list) = lists.max_by_key(|list| list.len()) else { break };
                let counter = self.counters(&tape, list)[0];
                let offer = |search: &mut Self, kept: i128| {
                    let gaps = (kept as usize..list.len()).into();
                    let mut edit = Edit::new(search.model, &tape);
                    edit.drop_rounds(list, &gaps, counter);
                    for cell in &mut edit.cells[list.cells()] {
                        let variable = &search.model.variables[cell.variable];
                        if variable.kind.is_number() && !variable.is_count {
                            let domain = search.domains[cell.variable];
                            let end = if extreme < 2 { domain.high } else { domain.low };
                            cell.value =
                                domain.clamp(if extreme % 2 == 0 { nines(end) } else { end });
                        }
                    }
                    search.offer(edit.finish(&gaps))
                };
                // Too many large items are refused as longer, so the search has to come from below.
                let (mut low, mut high) = (0, list.len() as i128);
                while high - low > 1 && !self.is_tired() {
                    let middle = (low + (high - low) / 2).min(2 * low + 1);
                    *if offer(self, middle) == Outcome::Passes { &mut low } else { &mut high } =
                        middle;
                }
            }
        }
    }
}

/// The number of all nines that is nearest to `value` on the way to zero.
pub fn nines(value: i128) -> i128 {
    (10_i128.pow(value.abs().saturating_add(1).ilog10()) - 1) * value.signum()
}
