//! Compiles numbers. Each is a fraction of two integer expressions, so that `N/2` and `0.1` are exact.

use banrye_base::messages::msg;

use super::{Compiled, Compiler, names::Site, totals::is_total};
use crate::{
    expr::{Expr, Operator, Operator::*},
    model::{Form, Kind, Span},
    syntax::{Syntax, Term},
};

#[derive(Clone)]
pub struct Fraction {
    pub top: Expr,
    /// Always positive.
    pub bottom: Expr,
}

impl From<Expr> for Fraction {
    fn from(top: Expr) -> Self {
        Self { top, bottom: 1.into() }
    }
}

impl Fraction {
    fn new(top: Expr, bottom: Expr) -> Self {
        match (top.constant(), bottom.constant()) {
            (Some(top), Some(bottom @ 1..)) if top % bottom == 0 => Expr::from(top / bottom).into(),
            _ => Self { top, bottom },
        }
    }

    /// `top` / 10^`places`.
    pub fn decimal(top: Expr, places: u32) -> Self {
        Self::new(top, 10_i128.pow(places).into())
    }

    pub fn floor(self) -> Expr {
        self.top.with(Divide, self.bottom)
    }

    /// The two tops over a common bottom, joined by `operator`.
    pub fn combine(self, operator: Operator, other: Self) -> Self {
        if self.bottom == other.bottom {
            return Self { top: self.top.with(operator, other.top), bottom: self.bottom };
        }
        let left = self.top.with(Multiply, other.bottom.clone());
        let right = other.top.with(Multiply, self.bottom.clone());
        Self { top: left.with(operator, right), bottom: self.bottom.with(Multiply, other.bottom) }
    }

    fn times(self, other: Self) -> Self {
        Self::new(self.top.with(Multiply, other.top), self.bottom.with(Multiply, other.bottom))
    }

    fn inverse(self) -> Self {
        Self { top: self.bottom, bottom: self.top }
    }
}

impl Compiler {
    pub(super) fn number(&mut self, term: &Term, site: &mut Site) -> Compiled<Fraction> {
        let number = match &term.syntax {
            &Syntax::Number { digits, places } => Fraction::decimal(digits.into(), places),
            Syntax::Name(name, _) => self.named_number(name, term, site)?,
            Syntax::Negation(inner) => {
                let Fraction { top, bottom } = self.number(inner, site)?;
                Fraction { top: Expr::from(0).with(Subtract, top), bottom }
            }
            Syntax::Arithmetic(sign, sides) => self.arithmetic(sign, sides, site)?,
            Syntax::Call(function, arguments) if is_total(term) => {
                self.total(function, &arguments[0], &term.span, site.line)?
            }
            Syntax::Call(function, arguments) => {
                self.call(function, arguments, &term.span, site)?
            }
            _ => return Err(self.not_a_number(&term.span)),
        };
        let parts = || number.top.walk().chain(number.bottom.walk());
        // An operation on constants is left standing only when it could not be worked out.
        let failed = |expr: &Expr| match expr {
            Expr::Binary(_, sides) => sides.iter().all(|side| side.constant().is_some()),
            _ => false,
        };
        if parts().any(failed) {
            return Err(self.fault(msg!("format-overflow"), &term.span));
        }
        self.spend(parts().count() / 16, &term.span)?;
        Ok(number)
    }

    fn not_a_number(&self, span: &Span) -> banrye_base::messages::Diagnostic {
        self.fault(msg!("format-not-a-number", found = self.model.quote(span)), span)
    }

    fn named_number(&mut self, name: &str, term: &Term, site: &mut Site) -> Compiled<Fraction> {
        let Some(variable) = self.named(term, site.line) else {
            let plain = term.name().ok_or_else(|| self.unknown(name, &term.span))?;
            return Ok(self.undeclared(plain, &term.span, site)?.into());
        };
        let kind = self.model.variables[variable].kind.clone();
        if matches!(kind, Kind::Letter(_) | Kind::Keyword(_)) {
            return Err(self.not_a_number(&term.span));
        }
        let value = Expr::Variable(self.item(term, variable, site)?);
        let lead = if kind == Kind::Index { site.lead } else { 0 };
        Ok(Fraction::decimal(value.with(Subtract, lead), kind.places()))
    }

    fn arithmetic(&mut self, sign: &str, sides: &[Term; 2], site: &mut Site) -> Compiled<Fraction> {
        let (left, right) = (self.number(&sides[0], site)?, self.number(&sides[1], site)?);
        let span = &sides[1].span;
        Ok(match sign {
            "+" => left.combine(Add, right),
            "-" => left.combine(Subtract, right),
            "*" => left.times(right),
            "/" => {
                self.divisor(&right.top, span)?;
                left.times(right.inverse())
            }
            "%" => {
                self.divisor(&right.top, span)?;
                left.combine(Remainder, right)
            }
            _ if right.bottom != 1.into() => {
                return Err(self.fault(msg!("format-fractional-power"), span));
            }
            _ => {
                let (base, exponent) = match right.top.constant() {
                    Some(negative @ ..0) => {
                        self.divisor(&left.top, &sides[0].span)?;
                        (left.inverse(), (-negative).into())
                    }
                    _ => (left, right.top),
                };
                let raise = |part: Expr| match part {
                    Expr::Constant(1) => part,
                    _ => part.with(Power, exponent.clone()),
                };
                Fraction::new(raise(base.top), raise(base.bottom))
            }
        })
    }

    fn divisor(&mut self, divisor: &Expr, span: &Span) -> Compiled {
        if divisor.constant().is_some_and(|constant| constant <= 0) {
            return Err(self.fault(msg!("format-divisor"), span));
        }
        self.divisors.push((divisor.clone(), span.clone()));
        Ok(())
    }

    fn call(
        &mut self,
        name: &str,
        terms: &[Term],
        span: &Span,
        site: &mut Site,
    ) -> Compiled<Fraction> {
        match (name, terms) {
            ("len" | "abs", [word]) if let Some(length) = self.length(word, site) => {
                Ok(length.into())
            }
            ("len", [other]) => {
                let name = self.model.quote(&other.span);
                Err(self.fault(msg!("format-not-a-word", name = name), &other.span))
            }
            ("abs", [inner]) => {
                let Fraction { top, bottom } = self.number(inner, site)?;
                let constant = top.constant().map(|value| value.abs().into());
                Ok(Fraction { top: constant.unwrap_or_else(|| Expr::Abs(Box::new(top))), bottom })
            }
            ("floor", [inner]) => Ok(self.number(inner, site)?.floor().into()),
            ("min" | "max", [first, rest @ ..]) => {
                let operator = if name == "min" { Min } else { Max };
                let mut result = self.number(first, site)?;
                for term in rest {
                    result = result.combine(operator, self.number(term, site)?);
                    self.spend(result.top.walk().count() / 16, span)?;
                }
                Ok(result)
            }
            _ => Err(self.fault(msg!("format-bad-call", name = name), span)),
        }
    }

    /// The length of the word that `term` names, if it names one.
    fn length(&self, term: &Term, site: &Site) -> Option<Expr> {
        term.name()?;
        let block = &self.model.blocks[self.model.variables[self.named(term, site.line)?].block];
        matches!(block.form, Form::Word { .. }).then(|| block.count.clone())
    }
}
