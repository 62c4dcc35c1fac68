//! Makes valid inputs, value by value, each within what the rules still allow.

mod constants;
mod distinct;
mod draft;
mod graph;
mod plan;
mod steering;
mod style;
mod tables;
mod totals;

use std::sync::OnceLock;

use banrye_base::{
    messages::{Diagnostic, msg},
    text::{INPUT_LIMIT, MEGABYTE},
};
use draft::{Draft, Failure};
pub use style::{Place, ramp};

use super::{
    expr::{Expr, Operator, VariableId},
    interval::Interval,
    ledger::Standard,
    mix,
    model::{Block, Form, Model, Node, ShapeKind},
    read::Reader,
    solver::Solver,
    worst::roles::{self, Part, Role},
};

/// Drafts that are tried at one size before the next size gets its turn.
const TRIES_PER_SIZE: u64 = 12;
/// The effort, in values tried and rules looked at, after which no further draft is started.
const MOST_EFFORT: usize = 1 << 19;

/// How long the lists of a generated input may be. It does not limit the values in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u32);

impl Size {
    /// The highest [level](Self::level).
    pub const MAX_LEVEL: u32 = 20;
    /// Every count at its maximum. Counts that limit each other share the room differently for
    /// each seed.
    pub const LARGEST: Self = Self(Self::MAX_LEVEL + 1);

    /// Counts up to about 2^`level`, as far as the rules allow. A level past
    /// [`MAX_LEVEL`](Self::MAX_LEVEL) is that level.
    pub const fn level(level: u32) -> Self {
        Self(if level < Self::MAX_LEVEL { level } else { Self::MAX_LEVEL })
    }

    /// The size `steps` further on, where the smallest follows the largest.
    fn after(self, steps: u64) -> Self {
        Self(((u64::from(self.0) + steps) % u64::from(Self::LARGEST.0 + 1)) as u32)
    }
}

/// What a count is like, beyond its range.
#[derive(Clone, Copy, Default)]
struct CountKind {
    /// It counts cases that have counts of their own.
    holds_counts: bool,
    /// At its maximum it keeps a later count from reaching its own.
    competes: bool,
}

/// A model, with what all generation from it shares.
pub struct Generator {
    pub model: Model,
    /// The range of each variable at any size.
    pub domains: Vec<Interval>,
    levels: [OnceLock<Vec<Interval>>; Size::MAX_LEVEL as usize + 1],
    count_kinds: OnceLock<Vec<CountKind>>,
    parts: OnceLock<Vec<Part>>,
    /// The input that showed the format to be satisfiable: the last resort for any seed.
    witness: String,
}

impl Generator {
    pub fn new(model: Model, domains: Vec<Interval>) -> Result<Self, Diagnostic> {
        let (levels, count_kinds, parts, witness) = Default::default();
        let mut generator = Self { model, domains, levels, count_kinds, parts, witness };
        let witness = generator.search(0, Size::level(0), 1000);
        generator.witness = witness.map_err(|failure| generator.explain(failure))?;
        Ok(generator)
    }

    pub fn generate(&self, seed: u64, size: Size) -> Result<String, Diagnostic> {
        match self.search(seed, size, 100) {
            Err(Failure::DeadEnd(_)) => Ok(self.witness.clone()),
            result => result.map_err(|failure| self.explain(failure)),
        }
    }

    /// One try at an input, for a caller that can do without it, and the effort that it took.
    pub fn sketch(&self, seed: u64, size: Size) -> (Option<String>, usize) {
        let mut draft = Draft::new(self, seed, size);
        (draft.write().ok(), draft.effort + draft.solver.revisions)
    }

    /// Drafts inputs until one works out. Rules are met by construction wherever ranges can express
    /// them, so the first nearly always does.
    fn search(&self, seed: u64, size: Size, tries: u64) -> Result<String, Failure> {
        let mut effort = 0;
        let mut first_failure = None;
        for attempt in 0..tries {
            let steps = attempt / TRIES_PER_SIZE;
            let mut draft = Draft::new(self, mix(seed, attempt), size.after(steps));
            match draft.write().and_then(|text| self.unambiguous(text)) {
                Ok(text) => return Ok(text),
                Err(failure @ Failure::TooLarge(_)) if steps == 0 => return Err(failure),
                Err(failure) => _ = first_failure.get_or_insert(failure),
            }
            effort += draft.effort + draft.solver.revisions;
            if effort > MOST_EFFORT && attempt >= 2 {
                break;
            }
        }
        Err(first_failure.expect("there was at least one try"))
    }

    /// Refuses `text` if one of its rounds happens to read as a closing line, or a part of a value
    /// as a separator.
    pub fn unambiguous(&self, text: String) -> Result<String, Failure> {
        let can_mislead = |block: &&Block| match &block.form {
            Form::Open { closing, on_one_line, .. } if *on_one_line || !closing.is_empty() => true,
            _ => block.body.iter().any(|node| matches!(node, Node::Separator(_))),
        };
        let Some(block) = self.model.blocks.iter().find(can_mislead) else { return Ok(text) };
        match Reader::new(&self.model, &text, Standard::Generated)
            .and_then(|mut reader| reader.one())
        {
            Ok(input) if input.text() == text => Ok(text),
            _ => Err(Failure::DeadEnd(block.span.clone())),
        }
    }

    fn explain(&self, failure: Failure) -> Diagnostic {
        match failure {
            Failure::DeadEnd(span) => self.model.fault(msg!("format-no-input"), &span),
            Failure::TooLarge(span) => {
                let message = msg!("format-too-large", megabytes = INPUT_LIMIT / MEGABYTE);
                self.model.fault(message, &span).help(msg!("format-too-large-help"))
            }
        }
    }

    /// The range of each variable at `size`.
    fn domains(&self, size: Size) -> &[Interval] {
        let Some(level) = self.levels.get(size.0 as usize) else { return &self.domains };
        level.get_or_init(|| {
            let mut solver = Solver::new(&self.model, self.domains.clone());
            for (count, share) in self.sized() {
                let range = count.range(&solver.domains);
                let mut most = range.low.max(share << size.0);
                while most < range.high && !solver.require(&count, Interval::at_most(most), 0) {
                    most = most.saturating_mul(2);
                }
            }
            solver.domains
        })
    }

    /// Everything that a size limits, each with the multiple of the limit that it may reach.
    fn sized(&self) -> Vec<(Expr, i128)> {
        let model = &self.model;
        let mut counts: Vec<_> =
            model.blocks.iter().map(|block| (block.count.clone(), 1)).collect();
        for shape in &model.shapes {
            if let ShapeKind::Graph(graph) = &shape.kind {
                // With no more edges than vertices, a graph would hardly have a cycle.
                counts[shape.outer].1 = if graph.traits.tree { 1 } else { 3 };
                let others = graph.last.clone().with(Operator::Subtract, graph.first.clone());
                counts.push((others.with(Operator::Add, 1), 1));
            }
        }
        counts
    }

    /// What each variable is to a recipe.
    pub fn parts(&self) -> &[Part] {
        self.parts.get_or_init(|| roles::parts(&self.model, &self.domains))
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = VariableId> {
        (0..self.domains.len()).filter(move |&id| self.parts()[id].role == role)
    }

    fn count_kind(&self, count: usize) -> CountKind {
        self.count_kinds
            .get_or_init(|| (0..self.domains.len()).map(|id| self.find_count_kind(id)).collect())
            [count]
    }

    fn find_count_kind(&self, count: usize) -> CountKind {
        let variables = &self.model.variables;
        if !variables[count].is_count {
            return CountKind::default();
        }
        let later = || (count + 1..variables.len()).filter(|&id| variables[id].is_count);
        let is_graph =
            |block: &Block| block.shapes.iter().any(|&n| self.model.shapes[n].graph().is_some());
        let blocks = self.model.blocks.iter();
        let mut sized =
            blocks.filter(|block| block.count == Expr::Variable(count) && !is_graph(block));
        let mut solver = Solver::new(&self.model, self.domains.clone());
        solver.require(&Expr::Variable(count), Interval::point(self.domains[count].high), 0);
        CountKind {
            holds_counts: sized
                .any(|block| later().any(|id| (block.index..block.end).contains(&id))),
            competes: later().any(|id| solver.domains[id].high < self.domains[id].high),
        }
    }
}
