//! Says why an input does not fit its format.

use banrye_base::messages::{Diagnostic, Message, msg};

use super::Reader;
use crate::{
    expr::{Expr, Operator},
    ledger::Violation,
    model::{BlockId, Form, Kind},
    tokens,
    tokens::Misfit,
};

impl Reader<'_> {
    pub(super) fn cut_short(&self, name: &str, block: BlockId) -> Diagnostic {
        if self.last.is_empty() {
            return Diagnostic::new(msg!("input-empty", name = name)).at(self.text, 0..0);
        }
        let mut blocks = self.model.path(block).map(|block| &self.model.blocks[block]);
        let label = match blocks.find(|block| !block.is_alternative()) {
            Some(block) if block.form == Form::Counted => {
                let count = block.count.value(&self.ledger.values).unwrap_or(0);
                msg!(
                    "input-cut-short-item",
                    number = self.ledger.values[block.index],
                    count = count
                )
            }
            _ => msg!("input-cut-short-label"),
        };
        self.fault(msg!("input-cut-short", name = name)).label(label)
    }

    pub(super) fn misfit(
        &self,
        misfit: Misfit,
        name: &str,
        kind: &Kind,
        token: &str,
    ) -> Diagnostic {
        let fault = self.fault(match (misfit, kind) {
            (Misfit::TooLarge, _) => msg!("input-huge", name = name),
            (_, Kind::Padded(digits)) => msg!("input-digits", name = name, digits = *digits),
            (Misfit::NotANumber, Kind::Integer) => msg!("input-not-integer", name = name),
            (Misfit::NotANumber, _) => msg!("input-not-decimal", name = name),
            (Misfit::Places, Kind::Decimal { padded: true, .. }) => {
                msg!("input-exact-places", name = name, places = kind.places())
            }
            (Misfit::Places, _) => msg!("input-most-places", name = name, places = kind.places()),
        });
        let is_decorated =
            token.contains(char::is_numeric) && token.contains([',', 'e', 'E', '^', '_']);
        if is_decorated { fault.help(msg!("input-plain-digits")) } else { fault }
    }

    pub(super) fn explain(&self, violation: Violation) -> Diagnostic {
        let model = self.model;
        match violation {
            Violation::Rule(number) => {
                let rule = &model.rules[number];
                let message = match self.even_variable(&rule.condition) {
                    Some(name) => msg!("input-not-even", name = name),
                    None => msg!("input-rule", rule = model.quote(&rule.span)),
                };
                self.fault(message).label(self.values_of(&rule.condition))
            }
            Violation::Shape(number, why, token) => {
                let span = token.map(|token| &self.spans[token]);
                let span =
                    span.map_or(self.last.clone(), |span| span.start as usize..span.end as usize);
                let rule = model.quote(&model.shapes[number].span);
                Diagnostic::new(msg!("input-rule", rule = rule)).at(self.text, span).label(why)
            }
        }
    }

    /// The `H` of `H % 2 == 0`, which has a plainer name than its formula.
    fn even_variable(&self, condition: &Expr) -> Option<&str> {
        let [id] = condition.variables()[..] else { return None };
        let is_even = Expr::Variable(id).with(Operator::Remainder, 2).with(Operator::Equal, 0);
        (*condition == is_even).then_some(&self.model.variables[id].name)
    }

    /// The values that `expr` was worked out from, as in `K = 5, N = 3`.
    pub(super) fn values_of(&self, expr: &Expr) -> Message {
        let shown = expr.variables().into_iter().filter_map(|id| {
            let variable = &self.model.variables[id];
            let value = || tokens::spell(&variable.kind, self.ledger.values[id]);
            (variable.kind != Kind::Index).then(|| format!("{} = {}", variable.name, value()))
        });
        msg!("input-values", values = shown.collect::<Vec<_>>().join(", "))
    }
}
