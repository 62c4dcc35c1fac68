//! Compiles `sum`, `count`, `min` and `max` of a list.

use banrye_base::messages::msg;

use super::{Compiled, Compiler, ORDER_STEP, arithmetic::Fraction, layout::between};
use crate::{
    expr::{Expr, Operator::*, VariableId},
    model::{BlockId, Fold, Kind, Span, Total},
    syntax::{Syntax, Term},
};

pub fn is_total(term: &Term) -> bool {
    matches!(&term.syntax, Syntax::Call("sum" | "count" | "min" | "max", terms) if terms.len() == 1)
}

impl Compiler {
    pub(super) fn total(
        &mut self,
        function: &str,
        argument: &Term,
        span: &Span,
        line: Option<BlockId>,
    ) -> Compiled<Fraction> {
        let fold = match function {
            "sum" => Fold::Sum,
            "count" => Fold::Count,
            "min" => Fold::Min,
            _ => Fold::Max,
        };
        let mut site = self.site(&[argument], line);
        site.by_letter = true;
        let Fraction { top: mut term, bottom } = match fold {
            Fold::Count => self.condition(argument, &mut site)?.into(),
            _ => self.number(argument, &mut site)?,
        };
        let places = (0..38).find(|&places| bottom == 10_i128.pow(places).into());
        let (Some(places), true) = (places, site.is_plain()) else {
            return Err(self.fault(msg!("format-bad-call", name = function), span));
        };
        let last = self.align(&mut term, span)?;
        let (last, outer) = self.list_of(last, &argument.span)?;
        let inner = self.model.variables[last].block;
        let mut totals = self.model.totals.iter();
        let result = match totals.find(|total| total.fold == fold && total.term == term) {
            Some(same) => same.result,
            None => {
                let result = self.result(span, places, outer);
                let total = Total { fold, term, inner, outer, result };
                self.foresee(&total, span);
                self.add_total(total, last)
            }
        };
        Ok(Fraction::decimal(Expr::Variable(result), places))
    }

    /// Adds `total`, which gains a term whenever `last` gets a value. Returns its variable.
    fn add_total(&mut self, total: Total, last: VariableId) -> VariableId {
        let (number, result) = (self.model.totals.len(), total.result);
        self.model.variables[last].totals.push(number);
        self.model.blocks[total.outer].totals.push(number);
        self.model.totals.push(total);
        result
    }

    /// A variable that stands for the whole word of `letter`.
    pub(super) fn fingerprint(&mut self, letter: VariableId, span: &Span) -> VariableId {
        let word = self.model.variables[letter].block;
        let (term, result) = (Expr::Variable(letter), self.result(span, 0, word));
        self.add_total(
            Total { fold: Fold::Fingerprint, term, inner: word, outer: word, result },
            letter,
        )
    }

    /// `last` with the block that is the whole list of its values.
    pub(super) fn list_of(&self, last: Option<usize>, span: &Span) -> Compiled<(usize, BlockId)> {
        last.and_then(|last| Some((last, *self.axes(last).first()?))).ok_or_else(|| {
            self.fault(msg!("format-not-a-list", name = self.model.quote(span)), span)
        })
    }

    /// A variable that gets its value as `block` ends.
    fn result(&mut self, span: &Span, places: u32, block: BlockId) -> VariableId {
        let name = self.model.quote(span).to_owned();
        let block = &self.model.blocks[block];
        let (parent, order) = (block.parent, (block.end + 1) * ORDER_STEP - 1 - block.depth);
        let result = self.variable(&name, span, Kind::Derived { places }, parent);
        self.model.variables[result].order = order;
        result
    }

    /// The number of rounds of `inner` within `outer`.
    pub(super) fn rounds(&self, inner: BlockId, outer: BlockId) -> Expr {
        self.model.path_to(inner, outer).fold(1.into(), |rounds: Expr, block| {
            let block = &self.model.blocks[block];
            let count = block.count.clone();
            rounds.with(Multiply, if block.is_alternative() { count.frozen() } else { count })
        })
    }

    /// Ties a total to its terms and their number, so that a bound on it bounds them.
    fn foresee(&mut self, total: &Total, span: &Span) {
        let (term, result) = (total.term.clone(), Expr::Variable(total.result));
        let (any_term, rounds) = (term.clone().frozen(), self.rounds(total.inner, total.outer));
        let (whole, each) = match total.fold {
            Fold::Sum | Fold::Count => {
                let others = rounds.clone().with(Subtract, 1).with(Multiply, any_term.clone());
                // An equation would claim that the mean of the terms is an integer.
                let alike = rounds.with(Multiply, any_term);
                let whole = between(alike.clone(), result.clone(), alike);
                (whole, term.with(Add, others.frozen()).with(Equal, result))
            }
            Fold::Fingerprint => return,
            Fold::Min | Fold::Max => {
                let empty = Expr::All(vec![rounds.with(Equal, 0), result.clone().with(Equal, 0)]);
                let whole = Expr::Any(vec![result.clone().with(Equal, any_term), empty]);
                let is_max = total.fold == Fold::Max;
                (whole, if is_max { term.with(AtMost, result) } else { result.with(AtMost, term) })
            }
        };
        self.hint(whole, span, self.model.blocks[total.outer].parent, total.outer);
        self.hint(each, span, total.inner, total.outer);
    }
}
