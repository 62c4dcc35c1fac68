//! Arithmetic on ranges of integers. A result may be wider than the truth, never narrower.

use std::ops::{Add, Mul, Neg, Sub};

/// Stands for "no bound", as its negation does below.
pub const INFINITY: i128 = i128::MAX;

/// The integers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Interval {
    pub const ALL: Self = Self::new(-INFINITY, INFINITY);
    pub const FALSE: Self = Self::point(0);
    pub const TRUE: Self = Self::point(1);

    pub const fn new(low: i128, high: i128) -> Self {
        Self { low, high }
    }

    pub const fn point(value: i128) -> Self {
        Self::new(value, value)
    }

    pub const fn at_least(low: i128) -> Self {
        Self::new(low, INFINITY)
    }

    pub const fn at_most(high: i128) -> Self {
        Self::new(-INFINITY, high)
    }

    /// What a condition may come to: 1 if it can hold, 0 if it can fail.
    pub fn truth(can_hold: bool, can_fail: bool) -> Self {
        Self::new((!can_fail).into(), can_hold.into())
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn is_finite(self) -> bool {
        -INFINITY < self.low && self.high < INFINITY
    }

    /// The only value, if there is just one.
    pub fn value(self) -> Option<i128> {
        (self.low == self.high && self.is_finite()).then_some(self.low)
    }

    /// How many values there are.
    pub fn width(self) -> i128 {
        self.high.saturating_sub(self.low).saturating_add(1)
    }

    pub fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn covers(self, other: Self) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    /// The value nearest to `value`.
    pub fn clamp(self, value: i128) -> i128 {
        value.min(self.high).max(self.low)
    }

    /// The value nearest to zero.
    pub fn simplest(self) -> i128 {
        self.clamp(0)
    }

    /// The values at most `radius` from `centre`.
    pub fn around(self, centre: i128, radius: i128) -> Self {
        self.meet(Self::new(centre.saturating_sub(radius), centre.saturating_add(radius)))
    }

    pub fn meet(self, other: Self) -> Self {
        Self::new(self.low.max(other.low), self.high.min(other.high))
    }

    pub fn hull(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// These values without `value`, as far as an interval can say so.
    pub fn without(self, value: i128) -> Self {
        Self::new(
            self.low + i128::from(self.low == value),
            self.high - i128::from(self.high == value),
        )
    }

    pub fn abs(self) -> Self {
        Self::new(self.simplest().abs(), self.high.max(-self.low))
    }

    /// The quotients, rounded down, by the positive values of `divisor`.
    pub fn floor_div(self, divisor: Self) -> Self {
        self.divide(divisor, i128::div_euclid)
    }

    /// The remainders by the positive values of `divisor`.
    pub fn remainders(self, divisor: Self) -> Self {
        match (self.value(), divisor.value()) {
            (Some(value), Some(divisor @ 1..)) => Self::point(value.rem_euclid(divisor)),
            _ => Self::new(0, divisor.high.max(1) - 1),
        }
    }

    /// The powers by the values of `exponent` that are not negative.
    pub fn pow(self, exponent: Self) -> Self {
        let power = |base: i128, exponent: i128| {
            base.saturating_pow(exponent.clamp(0, 128) as u32).max(-INFINITY)
        };
        let size = self.abs();
        let most = power(size.high, exponent.high).max(power(size.high, exponent.low));
        match exponent.value() {
            Some(odd @ ..128) if odd % 2 == 1 => {
                Self::new(power(self.low, odd), power(self.high, odd))
            }
            Some(even @ ..128) => Self::new(power(size.low, even), most),
            _ if self.low > 0 => Self::new(power(self.low, exponent.low), most),
            _ => Self::new(-most, most),
        }
    }

    /// The numbers that give one of these products with some value of `factor`.
    pub fn cofactors(self, factor: Self) -> Self {
        let factor = if self.contains(0) { factor } else { factor.without(0) };
        if factor.low > 0 {
            let ceiling = |value: i128, divisor| -(-value).div_euclid(divisor);
            Self::new(self.divide(factor, ceiling).low, self.floor_div(factor).high)
        } else if factor.high < 0 {
            (-self).cofactors(-factor)
        } else {
            Self::ALL
        }
    }

    fn divide(self, divisor: Self, round: impl Fn(i128, i128) -> i128) -> Self {
        let (least, most) = (divisor.low.max(1), divisor.high.max(1));
        let end = |value: i128, by| if value.abs() == INFINITY { value } else { round(value, by) };
        Self::new(
            end(self.low, if self.low < 0 { least } else { most }),
            end(self.high, if self.high < 0 { most } else { least }),
        )
    }
}

impl Neg for Interval {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.high, -self.low)
    }
}

impl Add for Interval {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let end = |a: i128, b: i128, open| {
            if a == open || b == open { open } else { a.saturating_add(b).max(-INFINITY) }
        };
        Self::new(end(self.low, other.low, -INFINITY), end(self.high, other.high, INFINITY))
    }
}

impl Sub for Interval {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(-other)
    }
}

impl Mul for Interval {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let corner = |a: i128, b| Self::point(a.saturating_mul(b).max(-INFINITY));
        let ends = corner(self.low, other.low).hull(corner(self.high, other.high));
        if self.low >= 0 && other.low >= 0 {
            return ends;
        }
        ends.hull(corner(self.low, other.high)).hull(corner(self.high, other.low))
    }
}
