//! Lists inputs in full: all of a small format's, or the smallest of any format's.
//!
//! The inputs are the leaves of a tree whose forks are the values of the layout. Each walk from the
//! root follows the forks of the walk before it, and takes a new branch at the last one.

use std::collections::HashSet;

use super::{
    Random,
    expr::{Expr, VariableId},
    generate::Generator,
    interval::Interval,
    ledger::{Ledger, Standard},
    model::{BlockId, Force, Form, Node, ROOT},
    solver::Solver,
    tokens::Writer,
};

/// How many values may be tried for each input that is wanted, and besides.
const STEPS_PER_INPUT: usize = 200;
const SPARE_STEPS: usize = 50_000;
/// A longer input is not one of a space that can be listed.
const MOST_STEPS_PER_WALK: usize = 5_000;
/// A rule such as `count(A == 2) > 0` may need more than the simplest values: up to this many.
const FEW_VALUES: usize = 6;
/// How many random walks estimate the size of the tree, and by what factor it must be too large.
const ESTIMATES: u64 = 6;
const ESTIMATE_MARGIN: i128 = 32;

/// Every valid input, if there are at most `most` and listing them takes little work.
pub fn all(generator: &Generator, most: usize) -> Option<Vec<String>> {
    let model = &generator.model;
    let rules = model.rules.iter().map(|rule| rule.force);
    let mut forces = rules.chain(model.shapes.iter().map(|shape| shape.force));
    if forces.any(|force| force == Force::Generation) || is_surely_larger(generator, most) {
        return None;
    }
    let listing = list(generator, usize::MAX, most);
    listing.is_complete.then(|| in_order(listing.inputs))
}

/// Up to `most` inputs: all in which each value is one of its few simplest, for as many values as
/// there is room for, and then some with one value more.
pub fn smallest(generator: &Generator, most: usize) -> Vec<String> {
    let (mut inputs, mut breadth) = (HashSet::new(), 1);
    loop {
        let listing = list(generator, breadth, most);
        let new = listing.inputs.into_iter().filter(|input| !inputs.contains(input)).collect();
        let room = most - inputs.len();
        inputs.extend(in_order(new).into_iter().take(room));
        let is_worth_widening = listing.is_complete || inputs.is_empty() && breadth < FEW_VALUES;
        if !is_worth_widening || !listing.was_pruned || inputs.len() == most {
            return in_order(inputs.into_iter().collect());
        }
        breadth += breadth / 4 + 1;
    }
}

fn in_order(mut inputs: Vec<String>) -> Vec<String> {
    inputs.sort_unstable_by(|left, right| (left.len(), left).cmp(&(right.len(), right)));
    inputs
}

/// Knuth's estimate: a random walk stands for as many leaves as the product of its forks' widths.
fn is_surely_larger(generator: &Generator, most: usize) -> bool {
    let limit = (most as i128 + 1) * ESTIMATE_MARGIN;
    let is_wide = |&seed: &u64| {
        let mut route = RandomRoute { random: Random::new(seed), leaves: 1, limit };
        let mut walk = Walk::new(generator);
        walk.nodes(ROOT, &mut route);
        route.leaves > limit || walk.steps > MOST_STEPS_PER_WALK
    };
    (0..ESTIMATES).filter(is_wide).count() as u64 * 2 >= ESTIMATES
}

struct Listing {
    inputs: Vec<String>,
    /// Whether these are all the inputs of their breadth.
    is_complete: bool,
    /// Whether a greater breadth could give more.
    was_pruned: bool,
}

/// The inputs in which each value is one of the `breadth` simplest that it could be.
fn list(generator: &Generator, breadth: usize, most: usize) -> Listing {
    let mut route = OrderedRoute { forks: Vec::new(), passed: 0, breadth, was_pruned: false };
    let mut steps_left = most.saturating_mul(STEPS_PER_INPUT).saturating_add(SPARE_STEPS);
    let mut inputs = Vec::new();
    loop {
        let mut walk = Walk::new(generator);
        if walk.nodes(ROOT, &mut route).is_some() {
            inputs.extend(generator.unambiguous(walk.writer.text).ok());
        }
        steps_left = steps_left.saturating_sub(walk.steps + 1);
        let gives_up = inputs.len() > most || steps_left == 0 || walk.steps > MOST_STEPS_PER_WALK;
        route.passed = 0;
        if gives_up || route.forks.is_empty() {
            return Listing { inputs, is_complete: !gives_up, was_pruned: route.was_pruned };
        }
    }
}

/// Decides which branch a walk takes at each fork.
trait Route {
    /// A value for `variable` that `walk` has accepted, or `None` to end the walk.
    fn value(&mut self, walk: &mut Walk, variable: VariableId) -> Option<i128>;
    /// One of `lines` places, for the line of a `one of`.
    fn line(&mut self, lines: usize) -> Option<usize>;
}

struct RandomRoute {
    random: Random,
    leaves: i128,
    /// The walk ends once it stands for more leaves than this.
    limit: i128,
}

impl Route for RandomRoute {
    fn value(&mut self, walk: &mut Walk, variable: VariableId) -> Option<i128> {
        let domain = walk.solver.domains[variable];
        let value = self.random.within(domain);
        walk.accepts(variable, value).then_some(())?;
        self.leaves = self.leaves.saturating_mul(domain.width());
        (self.leaves <= self.limit).then_some(value)
    }

    fn line(&mut self, lines: usize) -> Option<usize> {
        self.leaves = self.leaves.saturating_mul(lines as i128);
        Some(self.random.below(lines))
    }
}

/// A fork's branch, and where the values that have not been tried start on either side of zero.
struct Fork {
    value: i128,
    taken: usize,
    above: i128,
    below: i128,
}

/// Visits the leaves one after another, with the values nearest to zero first.
struct OrderedRoute {
    forks: Vec<Fork>,
    /// How many forks this walk has passed.
    passed: usize,
    breadth: usize,
    was_pruned: bool,
}

impl OrderedRoute {
    /// The branch to take again, unless this fork is the last one or a new one.
    fn repeated(&mut self) -> Option<i128> {
        self.passed += 1;
        (self.passed < self.forks.len()).then(|| self.forks[self.passed - 1].value)
    }

    /// Takes the last fork off the route, or makes a new one.
    fn last_fork(&mut self) -> Fork {
        let last = if self.passed == self.forks.len() { self.forks.pop() } else { None };
        last.unwrap_or(Fork { value: 0, taken: 0, above: 0, below: -1 })
    }
}

impl Route for OrderedRoute {
    fn value(&mut self, walk: &mut Walk, variable: VariableId) -> Option<i128> {
        if let Some(value) = self.repeated() {
            return walk.accepts(variable, value).then_some(value);
        }
        let mut fork = self.last_fork();
        while walk.steps <= MOST_STEPS_PER_WALK {
            let above = walk.solver.narrowed(variable, Interval::at_least(fork.above));
            let below = walk.solver.narrowed(variable, Interval::at_most(fork.below));
            let nearest = above.map(|side| side.low).into_iter().chain(below.map(|side| side.high));
            let value = nearest.min_by_key(|value| value.abs())?;
            if fork.taken == self.breadth {
                self.was_pruned = true;
                break;
            } else if value < 0 {
                fork.below = value - 1;
            } else {
                fork.above = value + 1;
            }
            if walk.accepts(variable, value) {
                self.forks.push(Fork { value, taken: fork.taken + 1, ..fork });
                return Some(value);
            }
        }
        None
    }

    fn line(&mut self, lines: usize) -> Option<usize> {
        if let Some(line) = self.repeated() {
            return Some(line as usize);
        }
        let fork = self.last_fork();
        let line = Some(fork.taken).filter(|&line| line < lines)?;
        self.forks.push(Fork { value: line as i128, taken: line + 1, ..fork });
        Some(line)
    }
}

/// One pass over the layout. Every method gives `None` where no valid input goes on from here.
struct Walk<'a> {
    generator: &'a Generator,
    solver: Solver<'a>,
    ledger: Ledger<'a>,
    writer: Writer,
    steps: usize,
}

impl<'a> Walk<'a> {
    fn new(generator: &'a Generator) -> Self {
        Self {
            generator,
            solver: Solver::new(&generator.model, generator.domains.clone()),
            ledger: Ledger::new(&generator.model, Standard::Generated),
            writer: Writer::default(),
            steps: 0,
        }
    }

    fn nodes(&mut self, block: BlockId, route: &mut impl Route) -> Option<()> {
        let model = &self.generator.model;
        for node in &model.blocks[block].body {
            match node {
                &Node::Value(variable) => {
                    let value = route.value(self, variable)?;
                    self.ledger.keep(variable);
                    self.writer.value(&model.variables[variable].kind, value);
                }
                Node::Literal(literal) => self.writer.token(literal),
                Node::Separator(separator) => self.writer.separator(separator),
                Node::LineEnd => self.writer.end_line(),
                Node::Block(inner) => self.block(*inner, route)?,
                Node::Choice(lines) => self.block(lines[route.line(lines.len())?], route)?,
            }
        }
        Some(())
    }

    fn block(&mut self, id: BlockId, route: &mut impl Route) -> Option<()> {
        let model = &self.generator.model;
        let block = &model.blocks[id];
        match block.form {
            Form::Word { length: Some(count), .. } | Form::Open { rounds: count, .. } => {
                route.value(self, count)?;
                self.ledger.keep(count);
            }
            Form::Alternative { chosen, .. } => self.accepts(chosen, 1).then_some(())?,
            Form::Word { .. } | Form::Counted => {}
        }
        let count = usize::try_from(block.count.value(&self.ledger.values)?).ok()?;
        self.ledger.open(id);
        let mark = self.solver.mark();
        for index in 1..=count {
            self.steps += 1;
            (self.steps <= MOST_STEPS_PER_WALK).then_some(())?;
            self.ledger.start_round(id, index).ok()?;
            let known = block.echoes.iter().map(|echo| echo.variable).chain([block.index]);
            self.solver.adopt(known, &self.ledger.values).then_some(())?;
            self.nodes(id, route)?;
            self.solver.undo(mark);
        }
        self.writer.end_block(&block.form);
        self.ledger.close(id).ok()?;
        let totals = block.totals.iter().map(|&total| model.totals[total].result);
        self.solver.adopt(totals, &self.ledger.values).then_some(())
    }

    /// Gives `variable` the value `value` if nothing speaks against it.
    fn accepts(&mut self, variable: VariableId, value: i128) -> bool {
        self.steps += 1;
        let frontier = self.generator.model.variables[variable].order + 1;
        self.ledger.propose(variable, value).is_ok()
            && !self.ledger.repeats_a_row(variable)
            && self.solver.require(&Expr::Variable(variable), Interval::point(value), frontier)
    }
}
