//! Passes that move values, one or a few at a time, towards the simplest that their rules allow.

use std::collections::BTreeMap;

use super::{
    lists::nines,
    search::{Effort, Outcome, Search},
    tape::Tape,
};
use crate::{interval::Interval, read::Cell};

/// The most values among which every pair is tried, and which are drawn anew at random.
const FEW_VALUES: usize = 24;

impl Search<'_> {
    /// The cells whose values can change while every list keeps its length.
    pub fn free_places(&self, tape: &Tape) -> Vec<usize> {
        let variables = &self.model.variables;
        let mut is_free: Vec<_> =
            tape.cells.iter().map(|cell| variables[cell.variable].kind.is_written()).collect();
        tape.lists.iter().flat_map(|list| &list.counters).for_each(|&place| is_free[place] = false);
        (0..is_free.len()).filter(|&place| is_free[place]).collect()
    }

    fn number_places(&self, tape: &Tape) -> Vec<usize> {
        let mut places = self.free_places(tape);
        places.retain(|&place| self.model.variables[tape.cells[place].variable].kind.is_number());
        places
    }

    pub fn simplest(&self, cell: Cell) -> i128 {
        self.domains[cell.variable].simplest()
    }

    /// Offers `tape` with each cell of `places` given the value that `change` makes of it.
    pub fn change(
        &mut self,
        tape: &Tape,
        places: &[usize],
        change: impl Fn(&Self, Cell) -> i128,
    ) -> Outcome {
        let values: Vec<_> =
            places.iter().map(|&place| (place, change(self, tape.cells[place]))).collect();
        self.assign(tape, &values)
    }

    fn assign(&mut self, tape: &Tape, values: &[(usize, i128)]) -> Outcome {
        if values.iter().all(|&(place, value)| tape.cells[place].value == value) {
            return Outcome::Refused;
        }
        let mut cells = tape.cells.clone();
        values.iter().for_each(|&(place, value)| cells[place].value = value);
        self.offer(Some(cells))
    }

    /// Makes all values the simplest, then each half, and so on down to stretches of a few.
    pub fn simplify_stretches(&mut self) {
        let mut size = usize::MAX;
        while size > 2 && !self.is_tired() {
            let tape = self.best.clone();
            let mut places = self.free_places(&tape);
            places.retain(|&place| tape.cells[place].value != self.simplest(tape.cells[place]));
            size = (size / 2).min(places.len()).max(1);
            for stretch in places.chunks(size) {
                if self.is_tired() {
                    return;
                }
                self.change(&self.best.clone(), stretch, Self::simplest);
            }
        }
    }

    /// Lowers each set of equal values as one, the longest to write first.
    pub fn lower_equal_values(&mut self) {
        let tape = self.best.clone();
        let mut sets = BTreeMap::<_, Vec<_>>::new();
        for place in self.free_places(&tape) {
            let Cell { variable, value } = tape.cells[place];
            let is_number = self.model.variables[variable].kind.is_number();
            sets.entry((value.abs(), value, is_number)).or_default().push(place);
        }
        for set in sets.values().rev().filter(|set| set.len() > 1) {
            if self.is_tired() {
                return;
            }
            self.lower(set);
        }
    }

    pub fn lower_values(&mut self) {
        let places = self.free_places(&self.best);
        // Patience may not reach them all, so each sweep starts somewhere else.
        let start = if places.len() > FEW_VALUES { self.random.below(places.len()) } else { 0 };
        for &place in places[start..].iter().chain(&places[..start]) {
            if self.is_tired() {
                return;
            }
            self.lower(&[place]);
        }
    }

    /// Lowers the cells `places`, which have one value, together.
    fn lower(&mut self, places: &[usize]) {
        let domains = places.iter().map(|&place| self.domains[self.best.cells[place].variable]);
        let goal = domains.fold(Interval::ALL, Interval::meet).simplest();
        if self.best.cells[places[0]].value < 0 {
            self.change(&self.best.clone(), places, |_, cell| -cell.value);
        }
        let tape = self.best.clone();
        let Cell { variable, value } = tape.cells[places[0]];
        let (sign, distance) = ((value - goal).signum(), (value - goal).abs());
        let unit = 10_i128.pow(self.model.variables[variable].kind.places());
        let set = |search: &mut Self, value| search.change(&tape, places, |_, _| value);
        // A whole number is shorter than the decimals around it.
        let rounded =
            [unit * sign, value / unit * unit, (value / unit + sign) * unit, value / 10 * 10];
        if unit > 1 && rounded.into_iter().any(|value| set(self, value) == Outcome::Fails) {
            return;
        }
        let towards = |left| goal + sign * left;
        let first_to_fail = |search: &mut Self, values: &mut dyn Iterator<Item = i128>| {
            values.map(|value| set(search, value)).any(|outcome| outcome == Outcome::Fails)
        };
        let effort = self.effort;
        match effort {
            Effort::Light if first_to_fail(self, &mut (0..distance.min(2)).map(towards)) => {}
            // Only the number of digits is sought here.
            Effort::Light => self
                .descend(value.abs().checked_ilog10().map_or(0, i128::from), |search, digits| {
                    set(search, (10_i128.pow(digits as u32 + 1) - 1) * value.signum())
                }),
            // Not every bug has a threshold: some need a remainder, a digit or a bit.
            Effort::Firm => {
                let cut =
                    [value % 100, value % 1000, value / 10, value / 2, nines(value - sign) - sign];
                first_to_fail(self, &mut (2..distance.min(10)).map(towards).chain(cut));
            }
            Effort::Polish => self.descend(distance, |search, left| set(search, towards(left))),
        }
    }

    /// Moves two values by the same amount, which keeps their difference or their sum.
    pub fn lower_pairs(&mut self) {
        let places = self.number_places(&self.best);
        if places.len() > FEW_VALUES {
            return;
        }
        for &lead in &places {
            for (&other, direction) in places.iter().flat_map(|other| [(other, 1), (other, -1)]) {
                if other != lead && !self.is_tired() {
                    self.lower_pair(lead, other, direction);
                }
            }
        }
    }

    /// Lowers the cell `lead` while `other` moves with it, or against it if `direction` is -1.
    fn lower_pair(&mut self, lead: usize, other: usize, direction: i128) {
        let tape = self.best.clone();
        let (value, goal) = (tape.cells[lead].value, self.simplest(tape.cells[lead]));
        let set = |search: &mut Self, to: i128| {
            let moved = tape.cells[other].value.saturating_add((to - value) * direction);
            search.assign(&tape, &[(lead, to), (other, moved)])
        };
        let sign = (value - goal).signum();
        if self.effort == Effort::Polish {
            self.descend((value - goal).abs(), |search, left| set(search, goal + sign * left));
        } else if sign != 0 {
            let shorter = [goal, goal + sign, 9 * sign, nines(value - sign)];
            let _ = shorter.into_iter().any(|to| set(self, to) == Outcome::Fails);
        }
    }

    /// Draws several values anew, for a bug that needs a coincidence which no small step keeps.
    pub fn reroll(&mut self) {
        let places = self.number_places(&self.best);
        if !(2..=FEW_VALUES).contains(&places.len()) {
            return;
        }
        while !self.is_tired() {
            let tape = self.best.clone();
            let is_long = |place: &usize| !(0..=9).contains(&tape.cells[*place].value);
            if !places.iter().any(is_long) {
                return;
            }
            let mut values = Vec::new();
            for place in &places {
                if self.random.chance(if is_long(place) { 2 } else { 1 }, 4) {
                    let Cell { variable, value } = tape.cells[*place];
                    let most = if self.random.chance(1, 2) { 9 } else { value.abs().max(9) };
                    let drawn = self.random.log_uniform(most).max(self.random.below(10) as i128);
                    values.push((*place, self.domains[variable].clamp(drawn)));
                }
            }
            // A draw that changes nothing must tire too: the bounds may allow no other.
            self.spend(0);
            self.assign(&tape, &values);
        }
    }
}
