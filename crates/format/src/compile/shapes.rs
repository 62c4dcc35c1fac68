//! Compiles the rules about a whole list: distinct, sorted, symmetric and permutations.

use banrye_base::messages::msg;

use super::{Compiled, Compiler};
use crate::{
    expr::{Expr, Operator::*, VariableId},
    model::{BlockId, Force, Form, Kind, ROOT, Shape, ShapeKind, Span},
    syntax::{Syntax, Term},
};

/// The variables of a list's row, and the blocks of one row and of the whole list.
pub struct Rows {
    pub columns: Vec<VariableId>,
    pub inner: BlockId,
    pub outer: BlockId,
}

impl Compiler {
    pub(super) fn rows(&self, function: &str, terms: &[Term], span: &Span) -> Compiled<Rows> {
        let mut columns = Vec::new();
        for term in terms {
            let name = self.model.quote(&term.span);
            let spelled = match &term.syntax {
                Syntax::Name(name, subscripts)
                    if subscripts.iter().all(|place| matches!(place.name(), Some("i" | "j"))) =>
                {
                    name
                }
                _ => "",
            };
            match self.lookup(spelled) {
                Some((&[only], "" | "i" | "j" | "ij")) if !columns.contains(&only) => {
                    columns.push(only)
                }
                None if term.name().is_some() => return Err(self.unknown(name, &term.span)),
                _ => return Err(self.fault(msg!("format-bad-call", name = function), span)),
            }
        }
        let (last, outer) = self.list_of(columns.iter().copied().max(), &terms[0].span)?;
        let inner = self.model.variables[last].block;
        let fits = |&id: &VariableId| {
            self.model.variables[id].block == inner && self.model.variables[id].kind.is_written()
        };
        if !columns.iter().all(fits) {
            return Err(self.fault(msg!("format-not-one-row", name = function), span));
        }
        Ok(Rows { columns, inner, outer })
    }

    /// The `repeat` around a word, if `term` names that word as a whole rather than its letters.
    fn words(&self, rows: &Rows, term: &Term) -> Option<BlockId> {
        let (letter, word) =
            (&self.model.variables[rows.columns[0]], &self.model.blocks[rows.inner]);
        let is_whole = matches!(word.form, Form::Word { .. })
            && letter.dimensions == 1
            && term.name() == Some(&letter.name);
        let mut around = self.model.path(word.parent);
        around.find(|&block| is_whole && !self.model.blocks[block].is_alternative())
    }

    pub(super) fn shape(&mut self, kind: ShapeKind, rows: &Rows, span: &Span, force: Force) {
        let number = self.model.shapes.len();
        if let Some(&last) = rows.columns.iter().max() {
            self.model.variables[last].shapes.push(number);
        }
        self.model.blocks[rows.outer].shapes.push(number);
        let (columns, outer, span) = (rows.columns.clone(), rows.outer, span.clone());
        self.model.shapes.push(Shape { kind, columns, outer, span, force });
    }

    /// Tells generation that there are at most `capacity` rows.
    pub(super) fn limit(&mut self, rows: &Rows, capacity: Expr, span: &Span) {
        let condition = self.rounds(rows.inner, rows.outer).with(AtMost, capacity);
        self.hint(condition, span, self.model.blocks[rows.outer].parent, rows.outer);
    }

    pub(super) fn list_rule(
        &mut self,
        name: &str,
        terms: &[Term],
        span: &Span,
        force: Force,
    ) -> Compiled {
        let rows = self.rows(name, terms, span)?;
        if name == "symmetric" {
            return self.symmetric(&rows, span, force);
        } else if let Some(words) = self.words(&rows, &terms[0]) {
            if name != "distinct" {
                let name = &self.model.variables[rows.columns[0]].name;
                return Err(self.fault(msg!("format-whole-word", name = name), span));
            }
            let columns = vec![self.fingerprint(rows.columns[0], span)];
            self.shape(
                ShapeKind::Distinct,
                &Rows { columns, inner: words, outer: words },
                span,
                force,
            );
            return self.spend(1, span);
        }
        let first = Expr::Variable(rows.columns[0]);
        let is_integer = self.model.variables[rows.columns[0]].kind == Kind::Integer;
        match (name, &rows.columns[..]) {
            ("distinct", _) => {}
            ("permutation", [_])
                if is_integer && self.alternative_of(rows.columns[0]).is_none() =>
            {
                let count = self.rounds(rows.inner, rows.outer);
                self.rule(Expr::from(1).with(AtMost, first.clone()), span, force)?;
                self.rule(first.with(AtMost, count), span, force)?;
            }
            ("sorted", &[column]) if rows.inner == rows.outer => {
                let previous = Expr::Variable(self.echo(column, Some(1), rows.inner));
                let in_order = previous.with(AtMost, first);
                self.note_order(&in_order, span, force);
                let index = Expr::Variable(self.model.blocks[rows.inner].index);
                return self.rule(Expr::Any(vec![index.with(AtMost, 1), in_order]), span, force);
            }
            _ => return Err(self.fault(msg!("format-bad-call", name = name), span)),
        }
        let widths = rows.columns.iter().map(|&column| Expr::Width(column));
        self.limit(
            &rows,
            widths.fold(1.into(), |all: Expr, width| all.with(Multiply, width)),
            span,
        );
        self.shape(ShapeKind::Distinct, &rows, span, force);
        self.spend(rows.columns.len() + 8, span)
    }

    /// A grid, or the one list in each round of a `repeat`, that is a symmetric matrix.
    fn symmetric(
        &mut self,
        Rows { columns, inner, .. }: &Rows,
        span: &Span,
        force: Force,
    ) -> Compiled {
        let (row, outer) = (&self.model.blocks[*inner], self.model.blocks[*inner].parent);
        let is_counted = |block: BlockId| {
            matches!(self.model.blocks[block].form, Form::Counted | Form::Word { length: None, .. })
        };
        let is_square = outer != ROOT && row.count == self.model.blocks[outer].count;
        if columns.len() != 1 || !is_square || !is_counted(*inner) || !is_counted(outer) {
            return Err(self.fault(msg!("format-bad-call", name = "symmetric"), span));
        }
        let rows = Rows { columns: columns.clone(), inner: *inner, outer };
        self.shape(ShapeKind::Symmetric, &rows, span, force);
        self.spend(1, span)
    }

    /// Recognises a comparison of neighbours, such as `A[i-1] < A[i]`, as an order to generate in.
    pub(super) fn note_order(&mut self, condition: &Expr, span: &Span, force: Force) {
        let Expr::Binary(operator @ (Less | AtMost), sides) = condition else { return };
        let [Expr::Variable(left), Expr::Variable(right)] = **sides else { return };
        let (source, echo) = (left.min(right), left.max(right));
        let block = self.model.variables[source].block;
        let mut echoes = self.model.blocks[block].echoes.iter();
        if echoes.any(|found| (found.variable, found.source, found.back) == (echo, source, Some(1)))
        {
            let rows = Rows { columns: vec![source], inner: block, outer: block };
            let strict = *operator == Less;
            if strict {
                self.limit(&rows, Expr::Width(source), span);
            }
            self.shape(
                ShapeKind::Ordered { descending: left == source, strict },
                &rows,
                span,
                force,
            );
        }
    }
}
