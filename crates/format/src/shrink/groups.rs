//! Passes that change many values in step, so that their order, differences or ratios survive.

use super::{
    search::{Outcome, Search},
    tape::Tape,
};
use crate::{expr::VariableId, interval::Interval, read::Cell};

impl Search<'_> {
    pub fn simplify_groups(&mut self) {
        for group in self.groups() {
            self.pass(|search| {
                let tape = search.best.clone();
                let mut places = search.free_places(&tape);
                places.retain(|&place| group.contains(&tape.cells[place].variable));
                if places.len() > 1 {
                    search.rank(&places);
                    search.shift(&places);
                    search.scale(&places);
                    search.mirror(&places);
                }
            });
        }
    }

    /// The sets of variables that may be measured in one unit, from one origin: all numbers, the
    /// x-like and the y-like ones, every other one of those with the same range, and each by itself.
    fn groups(&self) -> Vec<Vec<VariableId>> {
        let variables = &self.model.variables;
        let is_number = |&id: &usize| variables[id].kind.is_number();
        let numbers: Vec<_> = (0..variables.len()).filter(is_number).collect();
        let those = |wanted: &dyn Fn(usize) -> bool| -> Vec<_> {
            numbers.iter().copied().filter(|&id| wanted(id) && !variables[id].is_count).collect()
        };
        let mut groups = vec![those(&|_| true)];
        for axis in [['x', 'X'], ['y', 'Y'], ['z', 'Z']] {
            groups.push(those(&|id| variables[id].name.contains(axis)));
        }
        for &model in &numbers {
            let alike = those(&|id| self.domains[id] == self.domains[model]);
            if alike.first() == Some(&model) {
                let every_other =
                    |skipped| alike.iter().copied().skip(skipped).step_by(2).collect();
                groups.extend([alike.clone(), every_other(0), every_other(1)]);
            }
        }
        groups.extend(numbers.iter().map(|&id| vec![id]));
        let mut seen = std::collections::HashSet::new();
        groups.retain(|group| seen.insert(group.clone()));
        groups
    }

    /// The values that every cell of `places` may take.
    fn common_domain(&self, tape: &Tape, places: &[usize]) -> Interval {
        let domains = places.iter().map(|&place| self.domains[tape.cells[place].variable]);
        domains.fold(Interval::ALL, Interval::meet)
    }

    /// Replaces each value by its rank, which keeps every comparison as it was.
    fn rank(&mut self, places: &[usize]) {
        let tape = self.best.clone();
        let values = sorted_values(&tape, places);
        let rank = |cell: Cell| values.partition_point(|&value| value < cell.value) as i128;
        let first = self.common_domain(&tape, places).simplest();
        if self.change(&tape, places, |_, cell| first + rank(cell)) != Outcome::Fails
            && values[0] < 0
        {
            // The signs may matter too.
            let negatives = values.partition_point(|&value| value < 0) as i128;
            let skips_zero = i128::from(values.binary_search(&0).is_err());
            self.change(&tape, places, |_, cell| {
                rank(cell) - negatives + if cell.value > 0 { skips_zero } else { 0 }
            });
        }
    }

    /// Adds one offset to all the values.
    fn shift(&mut self, places: &[usize]) {
        let tape = self.best.clone();
        let values = sorted_values(&tape, places);
        let origin = self.common_domain(&tape, places).simplest();
        let shift = |search: &mut Self, by: i128| {
            search.change(&tape, places, |_, cell| cell.value.saturating_sub(by))
        };
        let (lowest, highest) = (values[0], values[values.len() - 1]);
        let anchors = [lowest, tape.cells[places[0]].value, values[values.len() / 2], highest];
        if anchors
            .into_iter()
            .any(|anchor| shift(self, anchor.saturating_sub(origin)) == Outcome::Fails)
        {
            return;
        }
        let slack = Interval::new(lowest, highest).clamp(origin) - origin;
        self.descend(slack.abs(), |search, left| shift(search, slack - slack.signum() * left));
    }

    /// Divides all the values by one factor: exactly if they have one in common, or else roughly.
    fn scale(&mut self, places: &[usize]) {
        let tape = self.best.clone();
        let is_settled = |search: &Self, cell: Cell| cell.value == search.simplest(cell);
        let cells = places.iter().map(|&place| tape.cells[place]);
        let unsettled: Vec<_> = cells.filter(|&cell| !is_settled(self, cell)).collect();
        let factor = unsettled.iter().fold(0, |factor, cell| gcd(factor, cell.value.abs()));
        let largest = unsettled.iter().map(|cell| cell.value.abs()).max().unwrap_or(0);
        let divide = |search: &mut Self, by: i128| {
            search.change(&tape, places, |search, cell| {
                search.domains[cell.variable].clamp(cell.value / by)
            })
        };
        let mut exact =
            [factor, factor / 2, 5, 3, 2].into_iter().filter(|&by| by > 1 && factor % by == 0);
        if exact.any(|by| divide(self, by) == Outcome::Fails) || largest < 10 {
            return;
        }
        // Halving shows cheaply whether the size matters; if not, the fewest digits are sought.
        if divide(self, 2) == Outcome::Fails {
            let _ = (1..=largest.ilog10())
                .rev()
                .any(|digits| divide(self, 10_i128.pow(digits)) == Outcome::Fails);
        }
    }

    fn mirror(&mut self, places: &[usize]) {
        let tape = self.best.clone();
        if self.change(&tape, places, |_, cell| cell.value.abs()) != Outcome::Fails {
            self.change(&tape, places, |_, cell| -cell.value);
        }
    }
}

fn sorted_values(tape: &Tape, places: &[usize]) -> Vec<i128> {
    let mut values: Vec<_> = places.iter().map(|&place| tape.cells[place].value).collect();
    values.sort_unstable();
    values.dedup();
    values
}

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
