//! Interval propagation: what each variable can still be, given the rules and the values so far.

use super::{
    expr::{Expr, Operator, VariableId},
    interval::{INFINITY, Interval},
    model::{BlockId, Model, ROOT},
};

/// Rules such as `a < b` and `b < a` close in one step at a time, so propagation has to give up.
const MOST_REVISIONS: usize = 1000;

/// A moment to which [`Solver::undo`] can return.
#[derive(Clone, Copy)]
pub struct Mark(usize);

pub struct Solver<'a> {
    model: &'a Model,
    pub domains: Vec<Interval>,
    /// Each change with the domain before it: both the undo log and the queue of work.
    trail: Vec<(VariableId, Interval)>,
    /// Only the rules before this one are in force.
    enabled: usize,
    /// The rule that last could not be met, if only in a block that may be left empty.
    pub conflict: Option<usize>,
    /// How many times a rule has been looked at.
    pub revisions: usize,
}

impl<'a> Solver<'a> {
    pub fn new(model: &'a Model, domains: Vec<Interval>) -> Self {
        let trail = Vec::with_capacity(32);
        Self { model, domains, trail, enabled: model.rules.len(), conflict: None, revisions: 0 }
    }

    /// The domains that the rules allow, or the first rule that contradicts those before it.
    pub fn solve(model: &'a Model) -> Result<Vec<Interval>, usize> {
        let mut solver = Self::new(model, vec![Interval::ALL; model.variables.len()]);
        for (number, rule) in model.rules.iter().enumerate() {
            solver.enabled = number + 1;
            solver.trail.clear();
            let met = solver.enforce(number, &rule.condition, Interval::TRUE, rule.block);
            if !met || !solver.propagate(Mark(0), 0) || solver.conflict.is_some() {
                return Err(number);
            }
        }
        Ok(solver.domains)
    }

    pub fn mark(&self) -> Mark {
        Mark(self.trail.len())
    }

    pub fn undo(&mut self, mark: Mark) {
        for (variable, before) in self.trail.drain(mark.0..).rev() {
            self.domains[variable] = before;
        }
    }

    /// Gives `variable` a domain, whatever it was, without drawing the consequences.
    pub fn set(&mut self, variable: VariableId, domain: Interval) {
        self.trail.push((variable, std::mem::replace(&mut self.domains[variable], domain)));
    }

    /// Confines `expr` to `target` and draws the consequences for the variables from the order
    /// `frontier` on. If that is impossible, nothing changes.
    pub fn require(&mut self, expr: &Expr, target: Interval, frontier: usize) -> bool {
        let mark = self.mark();
        let met = self.narrow(expr, target) && self.propagate(mark, frontier);
        if !met {
            self.undo(mark);
        }
        met
    }

    /// What `variable` could be if it had to lie within `side`. Nothing changes.
    pub fn narrowed(&mut self, variable: VariableId, side: Interval) -> Option<Interval> {
        let mark = self.mark();
        let met =
            self.require(&Expr::Variable(variable), side, self.model.variables[variable].order);
        let domain = self.domains[variable];
        self.undo(mark);
        met.then_some(domain)
    }

    /// Gives `variables` their entries of `values`, which were worked out rather than chosen, and
    /// draws the consequences. False if a rule cannot be met.
    pub fn adopt(&mut self, variables: impl Iterator<Item = VariableId>, values: &[i128]) -> bool {
        let (model, mark, mut frontier) = (self.model, self.mark(), None);
        for id in variables.filter(|&id| model.variables[id].is_binding) {
            self.set(id, Interval::point(values[id]));
            frontier = Some(model.variables[id].order + 1);
        }
        frontier.is_none_or(|frontier| self.propagate(mark, frontier))
    }

    /// Draws the consequences of the changes since `mark`. False if a rule cannot be met.
    pub fn propagate(&mut self, mark: Mark, frontier: usize) -> bool {
        let model = self.model;
        let (mut next, limit) = (mark.0, self.revisions + MOST_REVISIONS);
        while next < self.trail.len() && self.revisions < limit {
            for &number in &model.variables[self.trail[next].0].watchers {
                let rule = &model.rules[number];
                if number < self.enabled && rule.deadline >= frontier {
                    self.revisions += 1;
                    if !self.enforce(number, &rule.condition, Interval::TRUE, rule.block) {
                        return false;
                    }
                }
            }
            next += 1;
        }
        true
    }

    /// Confines `expr` to `target` in every round of `block`, on behalf of `rule`.
    fn enforce(&mut self, rule: usize, expr: &Expr, target: Interval, block: BlockId) -> bool {
        let model = self.model;
        if target.covers(expr.range(&self.domains)) {
            return true;
        }
        // A block that may have no rounds says nothing of the variables outside it.
        let mut optional = ROOT;
        for block in model.path(block) {
            let rounds = model.blocks[block].count.range(&self.domains);
            if rounds.high <= 0 {
                return true;
            } else if rounds.low <= 0 && optional == ROOT {
                optional = block;
            }
        }
        let mark = self.mark();
        let met = self.narrow(expr, target);
        let block = &model.blocks[optional];
        if !met {
            self.conflict = Some(rule);
            self.undo(mark);
            return optional != ROOT
                && self.enforce(rule, &block.count, Interval::point(0), block.parent);
        }
        for entry in (mark.0..self.trail.len()).rev() {
            let (variable, before) = self.trail[entry];
            if model.blocks[model.variables[variable].block].depth < block.depth {
                self.domains[variable] = before;
                self.trail.remove(entry);
            }
        }
        true
    }

    /// Narrows the variables of `expr` so that it can lie in `target`. False if it cannot.
    pub fn narrow(&mut self, expr: &Expr, target: Interval) -> bool {
        let range = expr.range(&self.domains);
        let target = target.meet(range);
        if target.is_empty() || target == range {
            return !target.is_empty();
        }
        match expr {
            Expr::Constant(_) | Expr::Frozen(_) | Expr::Width(_) => true,
            Expr::Variable(variable) => {
                self.set(*variable, target);
                true
            }
            Expr::Binary(operator, sides) => self.narrow_sides(*operator, sides, target),
            Expr::Abs(inner) => self.narrow_size(inner, target),
            Expr::All(parts) if target == Interval::TRUE => self.narrow_all(parts, target),
            Expr::Any(parts) if target == Interval::FALSE => self.narrow_all(parts, target),
            Expr::All(parts) | Expr::Any(parts) => self.narrow_some(parts, target),
        }
    }

    fn narrow_sides(&mut self, operator: Operator, sides: &[Expr; 2], target: Interval) -> bool {
        let [left, right] = sides.each_ref().map(|side| side.range(&self.domains));
        let one = Interval::TRUE;
        let below = |lesser: Interval, greater: Interval, gap| {
            [Interval::at_most((greater - gap).high), Interval::at_least((lesser + gap).low)]
        };
        let above = |gap| {
            let [for_right, for_left] = below(right, left, gap);
            [for_left, for_right]
        };
        let apart = |own: Interval, other: Interval| other.value().map_or(own, |v| own.without(v));
        let [for_left, for_right] = match (operator, target == Interval::TRUE) {
            (Operator::Add, _) => [target - right, target - left],
            (Operator::Subtract, _) => [target + right, left - target],
            (Operator::Multiply, _) => [target.cofactors(right), target.cofactors(left)],
            (Operator::Divide, _) => [target * right + Interval::ALL.remainders(right), right],
            (Operator::Remainder, _) => [dividends(left, right, target), right],
            (Operator::Power, _) => return self.narrow_power(sides, [left, right], target),
            (Operator::Min, _) => [Interval::at_least(target.low); 2],
            (Operator::Max, _) => [Interval::at_most(target.high); 2],
            (Operator::Less, true) => below(left, right, one),
            (Operator::Less, false) => above(Interval::FALSE),
            (Operator::AtMost, true) => below(left, right, Interval::FALSE),
            (Operator::AtMost, false) => above(one),
            (Operator::Equal, true) | (Operator::Differ, false) => [right, left],
            (Operator::Equal, false) | (Operator::Differ, true) => {
                [apart(left, right), apart(right, left)]
            }
        };
        self.narrow(&sides[0], for_left) && self.narrow(&sides[1], for_right)
    }

    /// Confines the absolute value of `expr` to `size`.
    fn narrow_size(&mut self, expr: &Expr, size: Interval) -> bool {
        let range = expr.range(&self.domains);
        let halves = [range.meet(size), range.meet(-size)];
        let allowed = halves.into_iter().filter(|half| !half.is_empty()).reduce(Interval::hull);
        allowed.is_some_and(|allowed| self.narrow(expr, allowed))
    }

    fn narrow_power(&mut self, sides: &[Expr; 2], ranges: [Interval; 2], target: Interval) -> bool {
        let size = target.abs();
        let open = |high| if size.high == INFINITY { INFINITY } else { high };
        match ranges.map(Interval::value) {
            [_, Some(exponent @ 1..128)] => {
                let low = if size.low == 0 { 0 } else { root(size.low - 1, exponent as u32) + 1 };
                self.narrow_size(
                    &sides[0],
                    Interval::new(low, open(root(size.high, exponent as u32))),
                )
            }
            [Some(base @ 2..), _] if size.high > 0 => {
                let low = (size.low - 1).checked_ilog(base).map_or(0, |log| log + 1);
                self.narrow(&sides[1], Interval::new(low.into(), open(size.high.ilog(base).into())))
            }
            _ => true,
        }
    }

    fn narrow_all(&mut self, parts: &[Expr], target: Interval) -> bool {
        parts.iter().all(|part| self.narrow(part, target))
    }

    /// Narrows to what is true whichever of `parts` comes to `target`.
    fn narrow_some(&mut self, parts: &[Expr], target: Interval) -> bool {
        let mark = self.mark();
        let mut common: Option<Vec<(VariableId, Interval)>> = None;
        for part in parts {
            if self.narrow(part, target) {
                let now = |variable: VariableId| (variable, self.domains[variable]);
                let common = common.get_or_insert_with(|| {
                    self.trail[mark.0..].iter().map(|&(variable, _)| now(variable)).collect()
                });
                for (variable, domain) in common {
                    *domain = domain.hull(self.domains[*variable]);
                }
            }
            self.undo(mark);
            if common.as_ref().is_some_and(Vec::is_empty) {
                break;
            }
        }
        common.is_some_and(|common| {
            common.into_iter().all(|(variable, to)| self.narrow(&Expr::Variable(variable), to))
        })
    }
}

/// The part of `range` whose ends leave one of `remainders` when divided by `divisor`.
fn dividends(range: Interval, divisor: Interval, remainders: Interval) -> Interval {
    let Some(divisor @ 1..) = divisor.value().filter(|_| range.is_finite()) else { return range };
    let (low, high) = (range.low.rem_euclid(divisor), range.high.rem_euclid(divisor));
    let step = |from: i128, distance: i128| {
        if remainders.contains(from) { 0 } else { distance.rem_euclid(divisor) }
    };
    Interval::new(
        range.low.saturating_add(step(low, remainders.low - low)),
        range.high.saturating_sub(step(high, high - remainders.high)).max(-INFINITY),
    )
}

/// The largest number whose `exponent`-th power is at most `value`.
fn root(value: i128, exponent: u32) -> i128 {
    (0..=126 / exponent).rev().fold(0, |root: i128, bit| {
        let more = root | 1 << bit;
        if more.checked_pow(exponent).is_some_and(|power| power <= value) { more } else { root }
    })
}
