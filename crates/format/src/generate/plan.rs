//! Lists that have to be chosen as a whole: distinct values, sorted ones, a graph's edges.

use super::draft::{Draft, Drafted, Failure};
use crate::{
    expr::{Expr, VariableId},
    interval::Interval,
    model::{BlockId, Shape, ShapeKind},
    worst::recipe::Pattern,
};

/// How many later rows are tried in place of one that breaks another rule where it stands.
const SWAPS: usize = 16;

/// The rows that a list is meant to have.
pub struct Plan {
    /// The block of one row.
    block: BlockId,
    columns: Vec<VariableId>,
    /// The rows, one after another.
    cells: Vec<i128>,
    /// How many rows have been started.
    started: usize,
    is_ordered: bool,
}

impl Plan {
    pub fn new(block: BlockId, columns: Vec<VariableId>, cells: Vec<i128>) -> Self {
        Self { block, columns, cells, started: 0, is_ordered: false }
    }

    /// This plan, with rows that must not trade places.
    pub fn in_order(self) -> Self {
        Self { is_ordered: true, ..self }
    }

    /// Puts the rows in order of their `column`-th value, and then of the others.
    fn sort(&mut self, column: usize, descending: bool) {
        let mut rows: Vec<_> = self.cells.chunks_exact(self.columns.len()).collect();
        rows.sort_unstable_by_key(|&row| (row[column], row));
        if descending {
            rows.reverse();
        }
        self.cells = rows.concat();
    }
}

impl Draft<'_> {
    /// Plans the lists of `block`, which is about to start.
    pub fn make_plans(&mut self, block: BlockId) -> Drafted {
        let model = self.model;
        let mut shapes: Vec<_> =
            model.blocks[block].shapes.iter().map(|&n| &model.shapes[n]).collect();
        // Words that differ are planned one at a time.
        shapes
            .retain(|shape| shape.columns.iter().any(|&id| model.variables[id].kind.is_written()));
        // Where two shapes share a variable, the harder one to meet chooses its values.
        shapes.sort_by_key(|shape| match shape.kind {
            ShapeKind::Graph(_) | ShapeKind::Adjacency(_) | ShapeKind::Symmetric => (0, 0),
            ShapeKind::Distinct => (1, shape.columns.len()),
            ShapeKind::Ordered { strict, .. } => (2, usize::from(!strict)),
        });
        let outer_plans = self.plans.len();
        for shape in &shapes {
            let dead_end = || Failure::DeadEnd(shape.span.clone());
            if let ShapeKind::Adjacency(lists) = &shape.kind {
                let plans = self.plan_adjacency(shape, lists).ok_or_else(dead_end)?;
                self.plans.extend(plans);
            }
            let shares = |plan: &Plan| shape.columns.iter().any(|id| plan.columns.contains(id));
            let place = self.plans.iter().position(shares).unwrap_or(self.plans.len());
            if place == self.plans.len() {
                let plan = self.plan(shape, &shapes).ok_or_else(dead_end)?;
                self.plans.push(plan);
            }
            if let ShapeKind::Ordered { descending, .. } = shape.kind
                && place >= outer_plans
            {
                let plan = &mut self.plans[place];
                let column = plan.columns.iter().position(|id| shape.columns.contains(id));
                plan.sort(column.unwrap_or(0), descending);
                plan.is_ordered = true;
            }
        }
        Ok(())
    }

    fn plan(&mut self, shape: &Shape, all: &[&Shape]) -> Option<Plan> {
        let (columns, first) = (shape.columns.clone(), shape.columns[0]);
        let block = self.model.variables[first].block;
        let count = self.rounds(block, shape.outer);
        let is_distinct = |other: &&Shape| matches!(other.kind, ShapeKind::Distinct);
        self.effort += count as usize;
        let cells = match &shape.kind {
            _ if count == 0 => Vec::new(),
            ShapeKind::Graph(graph) => {
                let directions = self.directions(graph, &columns)?;
                self.edges(graph, directions, count as usize, all.iter().any(is_distinct))?
            }
            ShapeKind::Symmetric => {
                return Some(
                    Plan::new(block, columns, self.symmetric_cells(first, count)).in_order(),
                );
            }
            ShapeKind::Ordered { strict: false, .. } => self.values(first, count),
            _ if let Some(cells) = self.patterned_rows(&columns, count) => cells,
            _ => self.distinct_rows(&columns, count as usize)?,
        };
        let mut plan = Plan::new(block, columns, cells);
        match self.pattern(first) {
            Some(order @ (Pattern::Rising | Pattern::Falling)) => {
                plan.sort(0, order == Pattern::Falling);
            }
            None if is_distinct(&shape) && self.random.chance(1, 4) => {
                plan.sort(0, self.random.chance(1, 2));
            }
            _ => {}
        }
        Some(plan)
    }

    /// Gives `columns` the values `row` in the solver, if that leaves their rules satisfiable.
    fn fix(&mut self, columns: &[VariableId], row: &[i128]) -> bool {
        let block = &self.model.blocks[self.model.variables[columns[0]].block];
        let (mark, frontier) = (self.solver.mark(), self.model.variables[block.index].order + 1);
        let mut cells = columns.iter().zip(row);
        let met = cells
            .all(|(&id, &value)| self.solver.narrow(&Expr::Variable(id), Interval::point(value)))
            && self.solver.propagate(mark, frontier);
        if !met {
            self.solver.undo(mark);
        }
        met
    }

    /// Whether the rules on one row can be met with `row` as the values of `columns`.
    pub fn admits(&mut self, columns: &[VariableId], row: &[i128]) -> bool {
        let mark = self.solver.mark();
        let met = self.fix(columns, row);
        self.solver.undo(mark);
        met
    }

    /// Fixes the planned values of this round of `block`.
    pub fn follow_plans(&mut self, block: BlockId) {
        let mut plans = std::mem::take(&mut self.plans);
        for plan in plans.iter_mut().filter(|plan| plan.block == block) {
            let width = plan.columns.len();
            let rest = plan.cells.get_mut(plan.started * width..).unwrap_or_default();
            // A rule may have made an adjacency list longer than it was planned.
            let Some((row, later)) = rest.split_at_mut_checked(width) else { continue };
            plan.started += 1;
            for _ in 0..SWAPS {
                if self.fix(&plan.columns, row) || plan.is_ordered || later.is_empty() {
                    break;
                }
                let other = self.random.below(later.len() / width) * width;
                row.swap_with_slice(&mut later[other..other + width]);
            }
        }
        self.plans = plans;
    }

    /// The value that `variable` should stay close to, if it could not have it exactly.
    pub fn planned(&self, variable: VariableId) -> Option<i128> {
        self.plans.iter().find_map(|plan| {
            let column = plan.columns.iter().position(|&id| id == variable)?;
            plan.cells.get(plan.started.checked_sub(1)? * plan.columns.len() + column).copied()
        })
    }
}
