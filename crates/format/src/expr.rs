//! Integer expressions over a format's variables. A condition is 1 when it holds and 0 when not.

use super::interval::{INFINITY, Interval};

/// A variable's place in [`Model::variables`](super::model::Model::variables).
pub type VariableId = usize;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Constant(i128),
    Variable(VariableId),
    Binary(Operator, Box<[Expr; 2]>),
    Abs(Box<Expr>),
    Any(Vec<Expr>),
    All(Vec<Expr>),
    /// In a hint: anything in the expression's range, of which the hint tells nothing new.
    Frozen(Box<Expr>),
    /// In a hint: at most as many values as the variable can still take.
    Width(VariableId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// Rounds down.
    Divide,
    /// Never negative.
    Remainder,
    Power,
    Min,
    Max,
    Less,
    AtMost,
    Equal,
    Differ,
}

impl Operator {
    /// `None` on overflow, or when a divisor is not positive.
    pub fn apply(self, left: i128, right: i128) -> Option<i128> {
        let value = match self {
            Self::Add => left.checked_add(right)?,
            Self::Subtract => left.checked_sub(right)?,
            Self::Multiply => left.checked_mul(right)?,
            Self::Divide => (right > 0).then(|| left.div_euclid(right))?,
            Self::Remainder => (right > 0).then(|| left.rem_euclid(right))?,
            Self::Power => left.checked_pow(right.try_into().ok()?)?,
            Self::Min => left.min(right),
            Self::Max => left.max(right),
            Self::Less => (left < right).into(),
            Self::AtMost => (left <= right).into(),
            Self::Equal => (left == right).into(),
            Self::Differ => (left != right).into(),
        };
        (-INFINITY < value && value < INFINITY).then_some(value)
    }

    pub fn range(self, left: Interval, right: Interval) -> Interval {
        let can_equal = || !left.meet(right).is_empty();
        let can_differ = || left.value().is_none() || left != right;
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left.floor_div(right),
            Self::Remainder => left.remainders(right),
            Self::Power => left.pow(right),
            Self::Min => Interval::new(left.low.min(right.low), left.high.min(right.high)),
            Self::Max => Interval::new(left.low.max(right.low), left.high.max(right.high)),
            Self::Less => Interval::truth(left.low < right.high, left.high >= right.low),
            Self::AtMost => Interval::truth(left.low <= right.high, left.high > right.low),
            Self::Equal => Interval::truth(can_equal(), can_differ()),
            Self::Differ => Interval::truth(can_differ(), can_equal()),
        }
    }
}

impl From<i128> for Expr {
    fn from(value: i128) -> Self {
        Self::Constant(value)
    }
}

impl Expr {
    /// `self operator right`, worked out at once where that is possible.
    pub fn with(self, operator: Operator, right: impl Into<Self>) -> Self {
        use Expr::Constant;
        use Operator::*;
        match (self, operator, right.into()) {
            (Constant(left), _, Constant(right))
                if let Some(value) = operator.apply(left, right) =>
            {
                Constant(value)
            }
            (same, Multiply | Divide | Power, Constant(1))
            | (Constant(1), Multiply, same)
            | (same, Add | Subtract, Constant(0)) => same,
            (left, _, right) => Self::Binary(operator, Box::new([left, right])),
        }
    }

    pub fn frozen(self) -> Self {
        Self::Frozen(Box::new(self))
    }

    pub fn constant(&self) -> Option<i128> {
        if let Self::Constant(value) = *self { Some(value) } else { None }
    }

    /// The value when each variable has its entry of `values`; `None` if the arithmetic fails.
    #[inline]
    pub fn value(&self, values: &[i128]) -> Option<i128> {
        match *self {
            Self::Constant(value) => Some(value),
            Self::Variable(variable) => Some(values[variable]),
            _ => self.compound_value(values),
        }
    }

    fn compound_value(&self, values: &[i128]) -> Option<i128> {
        match self {
            Self::Constant(_) | Self::Variable(_) => self.value(values),
            Self::Binary(operator, sides) => {
                operator.apply(sides[0].value(values)?, sides[1].value(values)?)
            }
            Self::Abs(inner) => inner.value(values).map(i128::abs),
            Self::Any(parts) => Some(parts.iter().any(|part| part.holds(values)).into()),
            Self::All(parts) => Some(parts.iter().all(|part| part.holds(values)).into()),
            Self::Frozen(_) | Self::Width(_) => None,
        }
    }

    #[inline]
    pub fn holds(&self, values: &[i128]) -> bool {
        self.value(values) == Some(1)
    }

    /// What the value can be while each variable is within its entry of `domains`.
    #[inline]
    pub fn range(&self, domains: &[Interval]) -> Interval {
        match *self {
            Self::Constant(value) => Interval::point(value),
            Self::Variable(variable) => domains[variable],
            _ => self.compound_range(domains),
        }
    }

    fn compound_range(&self, domains: &[Interval]) -> Interval {
        let fold = |parts: &[Self], start, operator: Operator| {
            parts.iter().fold(start, |all, part| operator.range(all, part.range(domains)))
        };
        match self {
            Self::Constant(_) | Self::Variable(_) => self.range(domains),
            Self::Binary(operator, sides) => {
                operator.range(sides[0].range(domains), sides[1].range(domains))
            }
            Self::Abs(inner) => inner.range(domains).abs(),
            Self::Any(parts) => fold(parts, Interval::FALSE, Operator::Max),
            Self::All(parts) => fold(parts, Interval::TRUE, Operator::Min),
            Self::Frozen(inner) => inner.range(domains),
            Self::Width(variable) => Interval::new(0, domains[*variable].width()),
        }
    }

    fn parts(&self) -> &[Self] {
        match self {
            Self::Constant(_) | Self::Variable(_) | Self::Width(_) => &[],
            Self::Binary(_, sides) => &sides[..],
            Self::Abs(inner) | Self::Frozen(inner) => std::slice::from_ref(inner),
            Self::Any(parts) | Self::All(parts) => parts,
        }
    }

    /// This expression and all those within it.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            pending.pop().inspect(|expr| pending.extend(expr.parts().iter().rev()))
        })
    }

    /// The variables that it mentions, in order, each once.
    pub fn variables(&self) -> Vec<VariableId> {
        let mentioned = self.walk().filter_map(|expr| match *expr {
            Self::Variable(variable) | Self::Width(variable) => Some(variable),
            _ => None,
        });
        let mut variables: Vec<_> = mentioned.collect();
        variables.sort_unstable();
        variables.dedup();
        variables
    }

    /// Puts the variable `new` wherever `old` stands.
    pub fn replace(&mut self, old: VariableId, new: VariableId) {
        match self {
            Self::Variable(variable) if *variable == old => *variable = new,
            Self::Constant(_) | Self::Variable(_) | Self::Width(_) => {}
            Self::Binary(_, sides) => sides.iter_mut().for_each(|side| side.replace(old, new)),
            Self::Abs(inner) | Self::Frozen(inner) => inner.replace(old, new),
            Self::Any(parts) | Self::All(parts) => {
                parts.iter_mut().for_each(|part| part.replace(old, new));
            }
        }
    }
}
