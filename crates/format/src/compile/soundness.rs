//! The faults that show only once all the rules are known.

use banrye_base::messages::msg;

use super::{Compiled, Compiler};
use crate::{
    expr::Expr,
    interval::{INFINITY, Interval},
    model::{Force, Kind},
    solver::Solver,
};

/// The largest size of a value.
const LARGEST_VALUE: i128 = 10_i128.pow(38);

impl Compiler {
    /// The range of each variable, if the rules agree, bound everything and cannot overflow.
    pub(super) fn check(&self) -> Compiled<Vec<Interval>> {
        let model = &self.model;
        let domains = Solver::solve(model).map_err(|rule| {
            let fault = self.fault(msg!("format-unsatisfiable"), &model.rules[rule].span);
            fault.label(msg!("format-unsatisfiable-label"))
        })?;
        for (variable, domain) in model.variables.iter().zip(&domains) {
            if !variable.kind.is_written() && variable.kind != Kind::Length {
                continue;
            }
            let name = &variable.name;
            let message = match (domain.low == -INFINITY, domain.high == INFINITY) {
                (true, true) => msg!("format-unbounded", name = name),
                (true, false) => msg!("format-unbounded-below", name = name),
                (false, true) => msg!("format-unbounded-above", name = name),
                _ if domain.abs().high <= LARGEST_VALUE => continue,
                _ => return Err(self.fault(msg!("format-overflow"), &variable.span)),
            };
            let help = msg!("format-unbounded-help", name = name);
            return Err(self.fault(message, &variable.span).help(help));
        }
        if let Some((_, span)) = self.divisors.iter().find(|(by, _)| by.range(&domains).low <= 0) {
            return Err(self.fault(msg!("format-divisor"), span));
        }
        let rules = model.rules.iter().filter(|rule| rule.force != Force::Hint);
        let overflows = |expr: &Expr| expr.walk().any(|part| !part.range(&domains).is_finite());
        let mut expressions = (rules.map(|rule| (&rule.condition, &rule.span)))
            .chain(model.blocks.iter().map(|block| (&block.count, &block.span)))
            .chain(
                model.totals.iter().map(|total| (&total.term, &model.variables[total.result].span)),
            );
        match expressions.find(|(expr, _)| overflows(expr)) {
            Some((_, span)) => Err(self.fault(msg!("format-overflow"), span)),
            None => Ok(domains),
        }
    }
}
