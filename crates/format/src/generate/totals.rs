//! Steers the terms of a `sum`, `count`, `min` or `max` so that it ends up within its rules.

use super::{
    Size,
    draft::{Draft, Drafted, Failure},
};
use crate::{
    expr::{Expr, VariableId},
    interval::Interval,
    model::{BlockId, Fold, Total},
    worst::{recipe::Pattern, roles::MOST_MARKS},
};

/// Where a total has to end, and how it is meant to get there.
#[derive(Clone, Copy)]
pub struct Aim {
    /// `None` if it ends up within its rules whatever the terms are.
    goal: Option<Interval>,
    /// What any one round can add.
    each: Interval,
    /// The part of the goal to head for evenly. Otherwise early terms may take all the room.
    wish: Option<Interval>,
    /// What the term of this round may be.
    allowed: Interval,
}

impl Aim {
    pub const FREE: Self =
        Self { goal: None, each: Interval::ALL, wish: None, allowed: Interval::ALL };
}

impl<'a> Draft<'a> {
    /// Decides where the totals over `block`, which is about to start, should end.
    pub fn take_aim(&mut self, block: BlockId) {
        let model = self.model;
        let mut taken = 0;
        for &number in &model.blocks[block].totals {
            let total = &model.totals[number];
            let rounds = self.rounds(total.inner, total.outer);
            let goal = self.solver.domains[total.result];
            let mut each = total.term.range(&self.solver.domains);
            if model.blocks[total.inner].is_alternative() {
                each = each.hull(Interval::point(0));
            }
            let (free, wish) = match total.fold {
                Fold::Min | Fold::Max | Fold::Fingerprint => (each, None),
                Fold::Sum => {
                    let is_even = self.recipe.is_some() || self.random.chance(2, 3);
                    (each * Interval::point(rounds), is_even.then_some(goal))
                }
                // A pattern decides how often a symbol comes, unless the symbol is a mark.
                Fold::Count if self.recipe.is_some() => {
                    let marks = Interval::point(goal.clamp(rounds / 4));
                    (each * Interval::point(rounds), (goal.high <= MOST_MARKS).then_some(marks))
                }
                Fold::Count => {
                    let spare = (goal.high.min(rounds - taken) - goal.low).max(0);
                    let extra = [
                        self.random.log_uniform(spare),
                        self.random.within(Interval::new(0, spare)),
                    ];
                    let target = goal.low + self.random.pick(&extra);
                    (each * Interval::point(rounds), Some(Interval::point(target)))
                }
            };
            self.aims[number] = if goal.covers(free) {
                Aim::FREE
            } else {
                taken += wish.filter(|_| total.fold == Fold::Count).map_or(0, |wish| wish.low);
                Aim { goal: Some(goal), each, wish, ..Aim::FREE }
            };
        }
    }

    /// The most rounds that `inner` has within `outer`, which is about to start.
    pub fn rounds(&self, inner: BlockId, outer: BlockId) -> i128 {
        self.model
            .path_to(inner, outer)
            .map(|block| self.count(block))
            .fold(1, i128::saturating_mul)
    }

    fn count(&self, block: BlockId) -> i128 {
        let block = &self.model.blocks[block];
        if block.is_alternative() { 1 } else { block.count.value(&self.ledger.values).unwrap_or(0) }
    }

    /// The most terms that `total` can have after the current one.
    fn terms_left(&self, total: &Total) -> i128 {
        let (mut left, mut within) = (0, 1);
        for block in self.model.path_to(total.inner, total.outer) {
            left +=
                (self.count(block) - self.ledger.values[self.model.blocks[block].index]) * within;
            within *= self.count(block);
        }
        left
    }

    /// The totals that gain a term in each round of `block`.
    fn totals_in(&self, block: BlockId) -> impl Iterator<Item = (usize, &'a Total)> + use<'a> {
        self.model.totals.iter().enumerate().filter(move |(_, total)| total.inner == block)
    }

    fn confine(&mut self, number: usize, allowed: Interval) -> bool {
        let total = &self.model.totals[number];
        let frontier = self.model.variables[self.model.blocks[total.inner].index].order + 1;
        let met = self.solver.require(&total.term, allowed, frontier);
        if met {
            self.aims[number].allowed = self.aims[number].allowed.meet(allowed);
        }
        met
    }

    /// Confines the terms of this round of `block` to those from which the goals can be reached.
    pub fn keep_on_course(&mut self, block: BlockId) -> Drafted {
        for (number, total) in self.totals_in(block) {
            let Aim { goal: Some(goal), each, .. } = self.aims[number] else { continue };
            let (so_far, left) = (self.ledger.partial[number], self.terms_left(total));
            let allowed = match total.fold {
                Fold::Sum | Fold::Count => {
                    goal - Interval::point(so_far.unwrap_or(0)) - each * Interval::point(left)
                }
                _ if so_far.is_some_and(|so_far| goal.contains(so_far)) => Interval::ALL,
                _ if self.random.within(Interval::new(0, left)) == 0 => goal,
                _ => Interval::ALL,
            };
            self.aims[number].allowed = Interval::ALL;
            if !self.confine(number, allowed) {
                return Err(Failure::DeadEnd(self.model.variables[total.result].span.clone()));
            }
        }
        Ok(())
    }

    /// Gives this round of `block` its share of each total, where nothing else speaks against it.
    pub fn pace(&mut self, block: BlockId) {
        // One draw serves all the counts, so that "one S" and "one E" never want the same cell.
        let mut ticket = None;
        for (number, total) in self.totals_in(block) {
            let Some(wish) = self.aims[number].wish else { continue };
            let missing = wish - Interval::point(self.ledger.partial[number].unwrap_or(0));
            let left = self.terms_left(total);
            let share = if let Some(is_early) = self.corner_of(total) {
                let each = self.aims[number].each;
                let later = if is_early { 0 } else { left.saturating_mul(each.high) };
                Interval::point(each.clamp(missing.low - later))
            } else if total.fold == Fold::Count {
                let ticket =
                    ticket.get_or_insert_with(|| self.random.within(Interval::new(0, left)));
                let wins = (0..missing.low).contains(ticket);
                *ticket -= missing.low.max(0);
                Interval::point(wins.into())
            } else {
                let share = missing.floor_div(Interval::point(left + 1));
                let slack = Interval::new(-share.low.abs(), share.high.abs());
                if self.size == Size::LARGEST { share } else { share + slack }
            };
            self.confine(number, share);
        }
    }

    /// Whether the marks that `total` counts belong at the start of their list, or else at its end.
    /// A worst case keeps the start of a maze far from its exit. `None` leaves them to chance.
    fn corner_of(&self, total: &Total) -> Option<bool> {
        self.recipe.filter(|(recipe, _)| recipe.values != Pattern::Random)?;
        let mut counts = self.model.totals.iter().filter(|other| other.fold == Fold::Count);
        let is_meant = |count: &Total| {
            count.result == total.result || total.term == Expr::Variable(count.result)
        };
        let is_mark = self.solver.domains[total.result].high <= MOST_MARKS;
        counts.position(is_meant).filter(|_| is_mark).map(|place| place % 2 == 0)
    }

    /// Whether the value proposed for `variable` keeps the totals that it completes on course.
    pub fn is_on_course(&self, variable: VariableId) -> bool {
        self.model.variables[variable].totals.iter().all(|&number| {
            let term = self.model.totals[number].term.value(&self.ledger.values);
            term.is_some_and(|term| self.aims[number].allowed.contains(term))
        })
    }
}
