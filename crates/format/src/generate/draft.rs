//! One try at an input: walks the layout and chooses each value.

use std::collections::{BTreeMap, HashSet};

use banrye_base::text::INPUT_LIMIT;

use super::{
    Generator, Size,
    plan::Plan,
    style::{Place, Style},
    totals::Aim,
};
use crate::{
    Random,
    expr::{Expr, VariableId},
    interval::Interval,
    ledger::{Ledger, Standard, Violation},
    model::{BlockId, Form, Model, Node, ROOT, Span},
    solver::Solver,
    tokens::{Writer, spell},
    worst::recipe::Recipe,
};

/// Past about this many values, counts within a `repeat` take their minimum. Statements often allow
/// T cases of N values each, where T × N is far more than any judge would send.
const MOST_VALUES_LEVEL: u32 = 21;
/// How many other values are tried for a variable whose first choice breaks a rule.
const ALTERNATIVES: usize = 48;

/// Why a draft was given up, and the part of the format that is to blame.
pub enum Failure {
    DeadEnd(Span),
    TooLarge(Span),
}

pub type Drafted<T = ()> = Result<T, Failure>;

pub struct Draft<'a> {
    pub generator: &'a Generator,
    pub model: &'a Model,
    pub size: Size,
    pub random: Random,
    pub solver: Solver<'a>,
    pub ledger: Ledger<'a>,
    pub aims: Vec<Aim>,
    /// The plans of the lists that are being written.
    pub plans: Vec<Plan>,
    /// For each word that has to differ from the earlier ones, their fingerprints.
    pub words: BTreeMap<BlockId, HashSet<i128>>,
    /// The values chosen and tried so far.
    pub effort: usize,
    /// The worst case that this is, if it is one, and how often its size is halved.
    pub recipe: Option<(Recipe, u32)>,
    /// The value that each count should have, where that is decided beforehand.
    pub sizes: Vec<Option<i128>>,
    /// The values that each variable should favour; empty if none should.
    pub constants: Vec<Vec<i128>>,
    mood: Style,
    styles: Vec<Option<Style>>,
    /// The rule that last refused a value.
    refusal: Option<usize>,
    pub writer: Writer,
}

impl<'a> Draft<'a> {
    pub fn new(generator: &'a Generator, seed: u64, size: Size) -> Self {
        let (model, mut random) = (&generator.model, Random::new(seed));
        Self {
            generator,
            model,
            size,
            mood: Style::choose(&mut random, size),
            random,
            solver: Solver::new(model, generator.domains(size).to_vec()),
            ledger: Ledger::new(model, Standard::Generated),
            aims: vec![Aim::FREE; model.totals.len()],
            plans: Vec::new(),
            words: BTreeMap::new(),
            effort: 0,
            recipe: None,
            sizes: vec![None; model.variables.len()],
            constants: Vec::new(),
            styles: vec![None; model.variables.len()],
            refusal: None,
            writer: Writer::default(),
        }
    }

    pub fn write(&mut self) -> Drafted<String> {
        self.nodes(ROOT)?;
        Ok(std::mem::take(&mut self.writer.text))
    }

    fn nodes(&mut self, block: BlockId) -> Drafted {
        let model = self.model;
        for node in &model.blocks[block].body {
            match node {
                &Node::Value(variable) => {
                    let value = self.choose(variable, self.planned(variable))?;
                    self.writer.value(&model.variables[variable].kind, value);
                }
                Node::Literal(literal) => self.writer.token(literal),
                Node::Separator(separator) => self.writer.separator(separator),
                Node::LineEnd => self.writer.end_line(),
                Node::Block(inner) => self.block(*inner)?,
                Node::Choice(lines) => self.choice(lines)?,
            }
        }
        Ok(())
    }

    fn block(&mut self, id: BlockId) -> Drafted {
        let block = &self.model.blocks[id];
        let outer_plans = self.plans.len();
        let length = self.plan_word(id);
        if let Form::Word { length: Some(count), .. } | Form::Open { rounds: count, .. } =
            block.form
        {
            let value = self.choose(count, length)?;
            if length != Some(value) {
                self.plans.truncate(outer_plans);
            }
        }
        let count = block.count.value(&self.ledger.values).filter(|&count| count >= 0);
        let count = count.ok_or_else(|| Failure::DeadEnd(block.span.clone()))?;
        // Measuring costs more than a few rounds do, unless lists within them multiply those.
        let is_nested =
            || block.body.iter().any(|node| matches!(node, Node::Block(_) | Node::Choice(_)));
        let is_long = count > 8 || count > 1 && is_nested();
        let expected = if is_long { count.saturating_mul(self.round_bytes(id)) } else { 0 };
        if expected.saturating_add(self.writer.text.len() as i128) > INPUT_LIMIT.into() {
            return Err(Failure::TooLarge(block.span.clone()));
        }
        self.ledger.open(id);
        self.take_aim(id);
        self.make_plans(id)?;
        let mark = self.solver.mark();
        let rounds = if self.write_plain_list(id, count) { 0 } else { count as usize };
        for index in 1..=rounds {
            self.start_round(id, index)?;
            self.nodes(id)?;
            self.solver.undo(mark);
        }
        self.plans.truncate(outer_plans);
        self.writer.end_block(&block.form);
        self.ledger.close(id).map_err(|violation| self.blame(violation))?;
        self.publish(block.totals.iter().map(|&total| self.model.totals[total].result))
    }

    /// The bytes that a round of `block` takes with its shortest lists and its longest values.
    fn round_bytes(&self, block: BlockId) -> i128 {
        let is_word = matches!(self.model.blocks[block].form, Form::Word { .. });
        let bytes = self.model.blocks[block].body.iter().map(|node| match node {
            &Node::Value(id) => {
                let (kind, domain) = (&self.model.variables[id].kind, self.solver.domains[id]);
                let longest = spell(kind, domain.low).len().max(spell(kind, domain.high).len());
                (longest + usize::from(!is_word)) as i128
            }
            &Node::Block(inner) => {
                let rounds = self.model.blocks[inner].count.range(&self.solver.domains).low;
                rounds.max(0).saturating_mul(self.round_bytes(inner))
            }
            Node::Choice(lines) => {
                lines.iter().map(|&line| self.round_bytes(line)).max().unwrap_or(0)
            }
            Node::Literal(literal) => literal.len() as i128 + 1,
            Node::Separator(_) | Node::LineEnd => 0,
        });
        bytes.fold(0, i128::saturating_add).max(1)
    }

    fn start_round(&mut self, id: BlockId, index: usize) -> Drafted {
        let block = &self.model.blocks[id];
        self.effort += 1;
        self.ledger.start_round(id, index).map_err(|violation| self.blame(violation))?;
        self.publish(block.echoes.iter().map(|echo| echo.variable).chain([block.index]))?;
        self.keep_on_course(id)?;
        self.follow_plans(id);
        self.pace(id);
        Ok(())
    }

    /// Tells the solver the values that the ledger has worked out for `variables`.
    fn publish(&mut self, variables: impl Iterator<Item = VariableId>) -> Drafted {
        if !self.solver.adopt(variables, &self.ledger.values) {
            return Err(self.blame(Violation::Rule(self.solver.conflict.unwrap_or_default())));
        }
        Ok(())
    }

    fn blame(&self, violation: Violation) -> Failure {
        Failure::DeadEnd(match violation {
            Violation::Rule(rule) => self.model.rules[rule].span.clone(),
            Violation::Shape(shape, ..) => self.model.shapes[shape].span.clone(),
        })
    }

    /// Writes one of `lines`. Each input favours some kinds of query over others.
    fn choice(&mut self, lines: &[BlockId]) -> Drafted {
        let model = self.model;
        let switch = |line: BlockId| match model.blocks[line].form {
            Form::Alternative { chosen, .. } => chosen,
            _ => unreachable!("a choice is made of alternatives"),
        };
        let favoured = Style::Mostly(self.random.below(usize::MAX) as u64);
        let styles = [Style::Uniform, Style::Uniform, Style::Ascending, favoured];
        let style =
            *self.styles[switch(lines[0])].get_or_insert_with(|| *self.random.pick(&styles));
        let place = self.place(switch(lines[0]));
        let first = style.draw(&mut self.random, Interval::new(0, lines.len() as i128 - 1), place);
        let first = self.steer_choice(lines).unwrap_or(first as usize);
        for &line in lines.iter().cycle().skip(first).take(lines.len()) {
            if self.accepts(switch(line), 1) {
                return self.block(line);
            }
        }
        Err(Failure::DeadEnd(model.blocks[lines[0]].span.clone()))
    }

    pub fn style(&mut self, id: VariableId) -> Style {
        if self.recipe.is_some() {
            return Style::Uniform;
        }
        let variable = &self.model.variables[id];
        *self.styles[id]
            .get_or_insert_with(|| self.mood.adapt(variable, &mut self.random, self.size))
    }

    /// Where the next value of `variable` stands in its list.
    fn place(&self, variable: VariableId) -> Place {
        self.place_in(self.model.variables[variable].block)
    }

    fn draw(&mut self, id: VariableId, domain: Interval) -> i128 {
        if self.model.variables[id].is_count || self.sizes[id].is_some() {
            return self.draw_count(id, domain);
        } else if let Some(value) = self.steer(id, domain).or_else(|| self.constant(id, domain)) {
            return value;
        }
        let (style, place) = (self.style(id), self.place(id));
        style.draw(&mut self.random, domain, place)
    }

    /// A length within `lengths` for the word `block`.
    pub fn draw_length(&mut self, block: BlockId, lengths: Interval) -> i128 {
        match self.model.blocks[block].form {
            Form::Word { length: Some(length), .. } => self.draw_count(length, lengths),
            _ => lengths.low,
        }
    }

    fn draw_count(&mut self, id: VariableId, domain: Interval) -> i128 {
        if let Some(size) = self.sizes[id] {
            return domain.clamp(size);
        }
        let Interval { low, high } = domain;
        let (kind, spread) = (self.generator.count_kind(id), domain.width() - 1);
        let room = 2 << (self.size.0 + 6).min(MOST_VALUES_LEVEL);
        if self.model.variables[id].block != ROOT && self.effort > room {
            return low;
        }
        let is_largest = self.size == Size::LARGEST;
        match self.random.below(6) {
            _ if is_largest && !kind.competes => high,
            0 | 1 if is_largest => high,
            2 | 3 if is_largest => domain.clamp(1),
            4 if is_largest => domain.clamp(high.abs().isqrt()),
            _ if is_largest => low + self.random.log_uniform(spread),
            0..=2 if kind.holds_counts && self.random.chance(5, 6) => domain.clamp(1),
            3 | 4 if kind.holds_counts => low + self.random.log_uniform(spread),
            0 | 5 => high,
            1 | 2 => high - self.random.within(Interval::new(0, spread / 2)),
            _ => self.random.within(domain),
        }
    }

    /// Gives `id` a value that meets its rules and leaves room for the variables after it.
    fn choose(&mut self, id: VariableId, planned: Option<i128>) -> Drafted<i128> {
        let domain = self.solver.domains[id];
        let wanted = match domain.value() {
            Some(only) => only,
            None => planned.map_or_else(|| self.draw(id, domain), |value| domain.clamp(value)),
        };
        self.refusal = None;
        let value =
            if self.accepts(id, wanted) { Some(wanted) } else { self.alternative(id, wanted) };
        let value = value.ok_or_else(|| match self.refusal {
            Some(rule) => self.blame(Violation::Rule(rule)),
            None => Failure::DeadEnd(self.model.variables[id].span.clone()),
        })?;
        self.ledger.keep(id);
        Ok(value)
    }

    /// Looks next to `wanted`, then anywhere, and then at both ends.
    fn alternative(&mut self, id: VariableId, wanted: i128) -> Option<i128> {
        let domain = self.solver.domains[id];
        let tries = domain.width().saturating_mul(4).min(ALTERNATIVES as i128);
        let is_dense = self.model.variables[id].totals.is_empty();
        for attempt in 0..tries {
            let start = match attempt {
                0 | 1 if is_dense => wanted,
                _ if attempt % 4 == 3 => domain.low + self.random.log_uniform(domain.width() - 1),
                _ => self.random.within(domain),
            };
            if let Some(value) = self.nearest(id, start, attempt % 2 == 0)
                && self.accepts(id, value)
            {
                return Some(value);
            }
        }
        (0..tries.min(domain.width()))
            .flat_map(|offset| [domain.low + offset, domain.high - offset])
            .find(|&value| self.accepts(id, value))
    }

    /// The first value from `start` on that propagation does not rule out.
    fn nearest(&mut self, id: VariableId, start: i128, upward: bool) -> Option<i128> {
        let side = if upward { Interval::at_least(start) } else { Interval::at_most(start) };
        self.solver.narrowed(id, side).map(|domain| if upward { domain.low } else { domain.high })
    }

    /// Gives `id` the value `value` if nothing speaks against it.
    fn accepts(&mut self, id: VariableId, value: i128) -> bool {
        let variable = &self.model.variables[id];
        self.effort += 1;
        if let Err(Violation::Rule(rule)) = self.ledger.propose(id, value) {
            self.refusal = Some(rule);
            return false;
        }
        let fits = self.is_on_course(id)
            && (!variable.is_binding
                || self.solver.require(
                    &Expr::Variable(id),
                    Interval::point(value),
                    variable.order + 1,
                ));
        if !fits {
            self.refusal = self.solver.conflict.or(self.refusal);
        }
        fits
    }
}
