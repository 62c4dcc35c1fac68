//! Plans the lists in which each value stands twice: adjacency lists and symmetric matrices.

use super::{draft::Draft, graph::Directions, plan::Plan, style::Place};
use crate::{
    expr::VariableId,
    model::{Adjacency, Fold, Shape, ShapeKind},
    worst::recipe::GraphShape,
};

/// The most edges in adjacency lists that are not a tree's.
const MOST_EDGES: i128 = 1_000_000;
/// With more neighbours than this for each vertex, every shape of graph looks alike.
const SPARSE_DEGREE: i128 = 4;

impl Draft<'_> {
    /// The plans of the lines of `shape`, which is `lists`, and of the neighbours on them.
    pub fn plan_adjacency(&mut self, shape: &Shape, lists: &Adjacency) -> Option<[Plan; 2]> {
        let [vertex, neighbour, weights @ ..] = &shape.columns[..] else { return None };
        let (model, traits) = (self.model, lists.graph.traits);
        let first = lists.graph.first.value(&self.ledger.values)?;
        let vertices = self.rounds(shape.outer, shape.outer);
        let degrees = self.solver.domains[lists.degree];
        let count = if traits.tree { vertices - 1 } else { self.edge_count(lists, vertices) };
        self.effort += count.max(0) as usize;
        let any = Directions { rising: true, falling: true, loops: false };
        let ends = match count {
            ..=0 => Vec::new(),
            _ => self.edges(&lists.graph, any, count as usize, traits.directed)?,
        };
        let weights: Vec<_> = weights.iter().map(|&id| self.values(id, count)).collect();
        let mut lines = vec![Vec::new(); vertices as usize];
        for (edge, &[from, to]) in ends.as_chunks().0.iter().enumerate() {
            let sides = &[(from, to), (to, from)][..if traits.directed { 1 } else { 2 }];
            let line = |vertex: i128| (vertex - first) as usize;
            if sides.iter().all(|&(own, _)| (lines[line(own)].len() as i128) < degrees.high) {
                sides.iter().for_each(|&(own, other)| lines[line(own)].push((other, edge)));
            }
        }
        let inner = model.variables[*neighbour].block;
        for &other in &model.blocks[inner].shapes {
            if let ShapeKind::Ordered { descending, .. } = model.shapes[other].kind {
                let key = |&(other, _): &(i128, usize)| if descending { -other } else { other };
                lines.iter_mut().for_each(|line| line.sort_by_key(key));
            }
        }
        let mut order: Vec<_> = (0..lines.len()).collect();
        let is_written = model.variables[*vertex].kind.is_written();
        if is_written && self.recipe.is_none() && self.random.chance(1, 2) {
            self.random.shuffle(&mut order);
        }
        let heads =
            order.iter().flat_map(|&line| [first + line as i128, lines[line].len() as i128]);
        let rows = order.iter().flat_map(|&line| &lines[line]).flat_map(|&(other, edge)| {
            [other].into_iter().chain(weights.iter().map(move |weights| weights[edge]))
        });
        Some([
            Plan::new(shape.outer, vec![*vertex, lists.degree], heads.collect()).in_order(),
            Plan::new(inner, shape.columns[1..].to_vec(), rows.collect()).in_order(),
        ])
    }

    /// How many edges adjacency lists should have among so many `vertices`.
    fn edge_count(&mut self, lists: &Adjacency, vertices: i128) -> i128 {
        let (traits, degrees) = (lists.graph.traits, self.solver.domains[lists.degree]);
        let degree = match self.recipe.map(|(recipe, _)| recipe.graph) {
            None => self.random.within(degrees),
            Some(GraphShape::Random | GraphShape::Complete) => degrees.high,
            Some(_) => degrees.clamp(SPARSE_DEGREE),
        };
        let totals = self.model.variables[lists.degree].totals.iter();
        let sums = totals.map(|&total| &self.model.totals[total]).filter(|it| it.fold == Fold::Sum);
        let limits = sums.map(|sum| self.solver.domains[sum.result].high);
        let ends = limits.fold(degree.saturating_mul(vertices), i128::min);
        let most = (vertices * (vertices - 1) / 2).min(MOST_EDGES);
        let least = if traits.connected { vertices - 1 } else { 0 };
        (ends / if traits.directed { 1 } else { 2 }).min(most).max(least)
    }

    /// The `count` cells of a square matrix of `id` that is its own mirror image.
    pub fn symmetric_cells(&mut self, id: VariableId, count: i128) -> Vec<i128> {
        let (mut cells, side) = (self.values(id, count), count.isqrt() as usize);
        for row in 0..side {
            (0..row).for_each(|column| cells[row * side + column] = cells[column * side + row]);
        }
        cells
    }

    /// `count` values of `id`, in the recipe's pattern or else in the variable's style.
    pub fn values(&mut self, id: VariableId, count: i128) -> Vec<i128> {
        self.patterned(id, count).unwrap_or_else(|| {
            let (style, domain) = (self.style(id), self.solver.domains[id]);
            let draw = |index| style.draw(&mut self.random, domain, Place { index, count });
            (0..count).map(draw).collect()
        })
    }
}
