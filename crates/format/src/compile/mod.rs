//! From a format's syntax to its [`Model`]: resolves names, and finds the faults that it can.

mod arithmetic;
mod graphs;
mod layout;
mod names;
mod rules;
mod shapes;
mod soundness;
mod totals;

pub use layout::UNNAMED_ROUNDS;
use std::collections::HashMap;

use banrye_base::{
    messages::{Diagnostic, Message, msg},
    text::{MEGABYTE, SETTINGS_LIMIT},
};

use super::{
    expr::{Expr, VariableId},
    interval::Interval,
    model::{BlockId, Force, Kind, Model, ROOT, Rule, Span, Variable},
    syntax,
};

/// The most variables, hidden ones included.
const MOST_VARIABLES: usize = 2000;
/// The most operations in all expressions together.
const MOST_OPERATIONS: usize = 20_000;
/// The gap between the orders of two declared variables, where derived ones fit.
const ORDER_STEP: usize = 64;

type Compiled<T = ()> = Result<T, Diagnostic>;

/// The model of `source`, and the range in which each variable is generated.
pub fn compile(source: &str) -> Compiled<(Model, Vec<Interval>)> {
    if source.len() as u64 > SETTINGS_LIMIT {
        let fault = Diagnostic::new(msg!("format-too-long", megabytes = SETTINGS_LIMIT / MEGABYTE));
        return Err(fault.at(source, SETTINGS_LIMIT as usize..source.len()));
    }
    let (layout, statements) = syntax::parse(source)?;
    let mut compiler = Compiler::default();
    compiler.model.source = source.to_owned();
    compiler.collect_kinds(&statements)?;
    compiler.layout(&layout)?;
    for statement in &statements {
        compiler.statement(statement)?;
    }
    compiler.link();
    let domains = compiler.check()?;
    Ok((compiler.model, domains))
}

#[derive(Default)]
struct Compiler {
    model: Model,
    /// The variables of each name: several if it is on several lines of a `one of`.
    names: HashMap<String, Vec<VariableId>>,
    /// What the rules say each name is, where that is not an integer.
    kinds: HashMap<String, Kind>,
    /// The expressions that something is divided by, which have to be positive.
    divisors: Vec<(Expr, Span)>,
    operations: usize,
}

impl Compiler {
    fn fault(&self, message: Message, span: &Span) -> Diagnostic {
        self.model.fault(message, span)
    }

    /// Counts `operations` against the limit, which keeps a hostile format quick to refuse.
    fn spend(&mut self, operations: usize, span: &Span) -> Compiled {
        self.operations += operations;
        if self.operations > MOST_OPERATIONS || self.model.variables.len() > MOST_VARIABLES {
            return Err(self.fault(msg!("format-too-complex"), span));
        }
        Ok(())
    }

    fn variable(&mut self, name: &str, span: &Span, kind: Kind, block: BlockId) -> VariableId {
        let id = self.model.variables.len();
        let (name, span, order) = (name.to_owned(), span.clone(), (id + 1) * ORDER_STEP);
        self.model.variables.push(Variable {
            name,
            span,
            kind,
            block,
            order,
            ..Variable::default()
        });
        id
    }

    /// The variable of `expr` that gets its value last.
    fn last_variable(&self, expr: &Expr) -> Option<VariableId> {
        expr.variables().into_iter().max_by_key(|&id| (self.model.variables[id].order, id))
    }

    /// Adds a rule that is checked as soon as its variables have their values.
    fn rule(&mut self, mut condition: Expr, span: &Span, force: Force) -> Compiled {
        self.spend(condition.walk().count(), span)?;
        let Some(last) = self.align(&mut condition, span)? else {
            let holds = condition.holds(&[]);
            return if holds {
                Ok(())
            } else {
                Err(self.fault(msg!("format-unsatisfiable"), span))
            };
        };
        let variable = &mut self.model.variables[last];
        variable.checks.push(self.model.rules.len());
        let (block, deadline) = (variable.block, variable.order);
        self.model.rules.push(Rule { condition, span: span.clone(), force, block, deadline });
        Ok(())
    }

    /// Adds a hint that holds in each round of `block`, and is of use until `until` starts.
    fn hint(&mut self, condition: Expr, span: &Span, block: BlockId, until: BlockId) {
        let deadline = self.model.variables[self.model.blocks[until].index].order - 1;
        let (span, force) = (span.clone(), Force::Hint);
        self.model.rules.push(Rule { condition, span, force, block, deadline });
    }

    /// Tells each variable which rules watch it, and whether later values depend on it.
    fn link(&mut self) {
        let mut variables = std::mem::take(&mut self.model.variables);
        let model = &self.model;
        for (number, rule) in model.rules.iter().enumerate() {
            let mut watched = rule.condition.variables();
            watched.extend(model.path(rule.block).flat_map(|b| model.blocks[b].count.variables()));
            watched.sort_unstable();
            watched.dedup();
            for id in watched {
                variables[id].watchers.push(number);
                variables[id].is_binding |= variables[id].order < rule.deadline;
            }
        }
        for block in model.blocks.iter().skip(ROOT + 1) {
            for id in block.count.variables() {
                variables[id].is_binding = true;
                variables[id].is_count |= !block.is_alternative();
            }
        }
        for terms in model.totals.iter().map(|total| total.term.variables()) {
            terms.iter().for_each(|&id| variables[id].is_binding |= terms.len() > 1);
        }
        self.model.variables = variables;
    }
}
