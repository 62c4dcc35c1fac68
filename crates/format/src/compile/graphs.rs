//! Compiles trees and graphs, whether they come as rows of edges or as adjacency lists.

use banrye_base::messages::msg;

use super::{Compiled, Compiler, names::Site, shapes::Rows};
use crate::{
    expr::{Expr, Operator::*, VariableId},
    model::{Adjacency, BlockId, Force, Graph, Kind, Node, ROOT, ShapeKind, Span, Traits},
    syntax::Term,
};

impl Compiler {
    pub(super) fn graph(
        &mut self,
        traits: Traits,
        ends: &[Term],
        vertices: &[Term; 2],
        span: &Span,
        force: Force,
    ) -> Compiled {
        let name = if traits.tree { "tree" } else { "graph" };
        let lists = self.adjacency_lists(ends);
        let (rows, degree) = match lists {
            Some((rows, degree)) => (rows, Some(degree)),
            None => (self.rows(name, ends, span)?, None),
        };
        let is_integer = |&id: &VariableId| self.model.variables[id].kind == Kind::Integer;
        if degree.is_none() && (rows.columns.len() != 2 || !rows.columns.iter().all(is_integer)) {
            return Err(self.fault(msg!("format-bad-call", name = name), span));
        }
        let first = self.vertex(&vertices[0], rows.outer)?;
        let last = self.vertex(&vertices[1], rows.outer)?;
        let [from, to] = [0, 1].map(|end| Expr::Variable(rows.columns[end]));
        for end in [&from, &to] {
            self.rule(first.clone().with(AtMost, end.clone()), span, force)?;
            self.rule(end.clone().with(AtMost, last.clone()), span, force)?;
        }
        if traits.simple || traits.acyclic || traits.tree {
            self.rule(from.with(Differ, to), span, force)?;
        }
        let others = last.clone().with(Subtract, first.clone());
        others.variables().into_iter().for_each(|id| self.model.variables[id].is_count = true);
        let graph = Graph { first, last, traits };
        let kind = match degree {
            Some(degree) => {
                self.one_line_each(&rows, &others, span, force)?;
                if traits.simple || traits.tree {
                    self.rule(Expr::Variable(degree).with(AtMost, others), span, force)?;
                }
                ShapeKind::Adjacency(Adjacency { graph, degree })
            }
            None => {
                self.foresee_edges(traits, &rows, others, span);
                ShapeKind::Graph(graph)
            }
        };
        self.shape(kind, &rows, span, force);
        Ok(())
    }

    /// Tells generation how many edges there can be among one vertex and `others` more.
    fn foresee_edges(&mut self, traits: Traits, rows: &Rows, others: Expr, span: &Span) {
        let parent = self.model.blocks[rows.outer].parent;
        if traits.connected {
            let edges = self.rounds(rows.inner, rows.outer);
            let enough = others.clone().with(if traits.tree { Equal } else { AtMost }, edges);
            self.hint(enough, span, parent, rows.outer);
        }
        if traits.simple {
            let pairs = others.clone().with(Add, 1).with(Multiply, others);
            let ways = if traits.directed && !traits.acyclic { 1 } else { 2 };
            self.limit(rows, pairs.with(Divide, ways), span);
        }
    }

    /// Demands one adjacency list for the first vertex, and for each of the `others`.
    fn one_line_each(&mut self, rows: &Rows, others: &Expr, span: &Span, force: Force) -> Compiled {
        let lines = self.model.blocks[rows.outer].count.clone();
        self.rule(lines.with(Equal, others.clone().with(Add, 1)), span, force)?;
        if self.model.variables[rows.columns[0]].kind.is_written() {
            let heads = Rows { columns: vec![rows.columns[0]], inner: rows.outer, ..*rows };
            self.shape(ShapeKind::Distinct, &heads, span, force);
        }
        Ok(())
    }

    /// If `ends` name a vertex and a list of its neighbours: the rows of vertex, neighbour and
    /// whatever else the list holds, and the variable that counts the neighbours.
    fn adjacency_lists(&self, ends: &[Term]) -> Option<(Rows, VariableId)> {
        let [vertex, neighbour] = ends else { return None };
        let (vertex, neighbour) = (self.named(vertex, None)?, self.named(neighbour, None)?);
        let (variables, blocks) = (&self.model.variables, &self.model.blocks);
        let (outer, inner) = (variables[vertex].block, variables[neighbour].block);
        let Expr::Variable(degree) = blocks[inner].count else { return None };
        let fits = outer != ROOT
            && blocks[inner].parent == outer
            && variables[degree].block == outer
            && degree != vertex
            && vertex < neighbour
            && variables[degree].kind != Kind::Index
            && [outer, inner].iter().all(|&block| !blocks[block].is_alternative())
            && matches!(variables[vertex].kind, Kind::Integer | Kind::Index)
            && variables[neighbour].kind == Kind::Integer;
        let weights = blocks[inner].body.iter().filter_map(|node| match *node {
            Node::Value(id) if id != neighbour => Some(id),
            _ => None,
        });
        let columns = [vertex, neighbour].into_iter().chain(weights).collect();
        fits.then_some((Rows { columns, inner, outer }, degree))
    }

    /// The first or last vertex of the graph whose edges are the rounds of `edges`.
    fn vertex(&mut self, term: &Term, edges: BlockId) -> Compiled<Expr> {
        let mut site = Site::default();
        let vertex = self.number(term, &mut site)?.floor();
        let edges = &self.model.blocks[edges];
        let is_early = |id| id < edges.index && self.is_visible(id, edges.parent);
        if !site.is_plain() || !vertex.variables().into_iter().all(is_early) {
            let name = self.model.quote(&term.span);
            return Err(self.fault(msg!("format-not-a-count", name = name), &term.span));
        }
        Ok(vertex)
    }
}
