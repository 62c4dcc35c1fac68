//! How values are spread over their range. Uniform ones alone would find almost no bugs.

use super::Size;
use crate::{
    Random,
    interval::Interval,
    model::{Kind, Variable},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// At most this far from the simplest value: short to read, and full of coincidences.
    Tiny(i128),
    /// The ends, zero, their neighbours, and those of the powers of two.
    Boundary,
    /// Every number of digits equally often.
    Scales,
    Uniform,
    Highest,
    Lowest,
    /// The two ends and the values next to them.
    Extremes,
    /// Drawn from this many values, which the salt chooses.
    Ties(u64, u64),
    /// One value that the salt chooses, with others here and there.
    Mostly(u64),
    Ascending,
    Descending,
    /// Tiny, boundary and other values side by side.
    Mixed,
}

/// Where a value stands in its list.
#[derive(Clone, Copy)]
pub struct Place {
    /// Counted from 0.
    pub index: i128,
    pub count: i128,
}

impl Style {
    /// A style for numbers. Short inputs mostly get short values.
    pub fn choose(random: &mut Random, size: Size) -> Self {
        use Style::*;
        let tiny_in_ten = match size {
            Size::LARGEST => 1,
            Size(0..=3) => 5,
            _ => 2,
        };
        if random.chance(tiny_in_ten, 10) {
            return Tiny(*random.pick(&[1, 2, 3, 3, 5, 5, 9, 9, 9, 20, 99]));
        } else if size == Size::LARGEST && random.chance(1, 2) {
            return *random.pick(&[Highest, Uniform]);
        }
        let salt = random.below(usize::MAX) as u64;
        let rare =
            [Highest, Lowest, Ties(1, salt), Ties(3, salt), Mostly(salt), Ascending, Descending];
        let rare = *random.pick(&rare);
        *random.pick(&[Boundary, Boundary, Scales, Uniform, Extremes, Mixed, rare, rare, rare])
    }

    /// The style of `variable` in an input whose values are mostly in this style.
    pub fn adapt(self, variable: &Variable, random: &mut Random, size: Size) -> Self {
        let salt = random.below(usize::MAX) as u64;
        match variable.kind {
            Kind::Letter(_) | Kind::Keyword(_) if random.chance(3, 4) => {
                *random.pick(&[Self::Uniform, Self::Uniform, Self::Mostly(salt), Self::Tiny(1)])
            }
            // A lone number is often a capacity or a limit, which a large case should stretch too.
            _ if size == Size::LARGEST && variable.block == 0 && random.chance(1, 2) => {
                Self::Highest
            }
            _ if self == Self::Highest || random.chance(4, 5) => self,
            _ => Self::choose(random, size),
        }
    }

    pub fn draw(self, random: &mut Random, domain: Interval, place: Place) -> i128 {
        let simplest = domain.simplest();
        match self {
            Self::Tiny(radius) => random.within(domain.around(simplest, radius)),
            Self::Boundary => boundary(random, domain),
            Self::Scales => {
                let is_upward =
                    simplest == domain.low || simplest < domain.high && random.chance(1, 2);
                if is_upward {
                    simplest + random.log_uniform(domain.high - simplest)
                } else {
                    simplest - random.log_uniform(simplest - domain.low)
                }
            }
            Self::Uniform => random.within(domain),
            Self::Highest => domain.high,
            Self::Lowest => domain.low,
            Self::Extremes => {
                let (end, radius) = (*random.pick(&[domain.low, domain.high]), random.below(3));
                random.within(domain.around(end, radius as i128))
            }
            Self::Ties(values, salt) => {
                let mut own = Random::new(salt.wrapping_add(random.below(values as usize) as u64));
                Self::Mixed.draw(&mut own, domain, place)
            }
            Self::Mostly(_) if random.chance(1, 5) => random.within(domain),
            Self::Mostly(salt) => Random::new(salt).within(domain),
            Self::Ascending => ramp(domain, place.index, place.count),
            Self::Descending => ramp(domain, place.count - 1 - place.index, place.count),
            Self::Mixed => {
                let style =
                    *random.pick(&[Self::Tiny(3), Self::Boundary, Self::Scales, Self::Uniform]);
                style.draw(random, domain, place)
            }
        }
    }
}

fn boundary(random: &mut Random, domain: Interval) -> i128 {
    let bits = i128::BITS - domain.abs().high.leading_zeros();
    let centre = match random.below(8) {
        0 | 1 => return domain.high,
        2 => return domain.low,
        3 => *random.pick(&[domain.low, domain.high]),
        4 => 0,
        _ => {
            // These are the widths of the types that overflow, and of their square roots.
            let widths = [7, 8, 15, 16, 24, 31, 32, 53, 63, 64];
            let fitting = &widths[..widths.partition_point(|&width| width < bits)];
            let any = fitting.is_empty() || random.chance(1, 2);
            let power =
                if any { random.below(bits.max(1) as usize) as u32 } else { *random.pick(fitting) };
            let is_negative = domain.high <= 0 || domain.low < 0 && random.chance(1, 2);
            (1 << power) * if is_negative { -1 } else { 1 }
        }
    };
    random.within(domain.around(domain.clamp(centre), 1))
}

/// The `index`-th of `count` values that rise evenly through `domain`.
pub fn ramp(domain: Interval, index: i128, count: i128) -> i128 {
    let step = domain.width() / count;
    let offset = if step > 0 { step * index } else { domain.width() * index / count };
    domain.low + offset
}
