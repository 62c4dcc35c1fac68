//! The value that a pattern has at each place of a list or a grid.

use super::recipe::{Level, Pattern};
use crate::{
    Random,
    generate::{Place, ramp},
    interval::Interval,
};

/// The numbers of buckets through which `std::unordered_map` grows in GCC's library.
const BUCKET_COUNTS: [i128; 12] =
    [541, 1109, 2357, 5087, 10_273, 20_753, 42_043, 85_229, 172_933, 351_061, 712_697, 1_447_153];

/// Where a value stands.
#[derive(Clone, Copy)]
pub struct Spot {
    pub place: Place,
    /// The place of its row, if it is in a grid.
    pub row: Option<Place>,
    /// Whether it is in the second of two lists or columns.
    pub is_second: bool,
}

impl Level {
    pub fn of(self, domain: Interval) -> i128 {
        match self {
            Self::Lowest => domain.low,
            Self::Inner if domain.low < 0 && 0 < domain.high => 0,
            Self::Inner => domain.clamp(domain.low + 1),
            Self::Highest => domain.high,
        }
    }
}

impl Pattern {
    /// The value within `domain` at `spot`. A pattern for grids is random in a plain list.
    pub fn value(self, domain: Interval, spot: Spot, random: &mut Random) -> i128 {
        let Spot { place, row, is_second } = spot;
        // In a grid, the distance from the first corner takes the part of the index.
        let Place { index, count } = row.map_or(place, |row| Place {
            index: row.index + place.index,
            count: row.count + place.count - 1,
        });
        let either = |is_high| if is_high { domain.high } else { domain.low };
        match (self, row) {
            (Self::Equal(level), _) => level.of(domain),
            (Self::Crossed, _) if is_second => ramp(domain, count - 1 - index, count),
            (Self::Rising | Self::Crossed, _) => ramp(domain, index, count),
            (Self::Falling, _) => ramp(domain, count - 1 - index, count),
            (Self::Alternating, _) => either(index & 1 == 1),
            (Self::OrganPipe, _) => ramp(domain, index.min(count - 1 - index), (count + 1) / 2),
            (Self::Periodic, _) => domain.low + index % domain.width().min(3),
            (Self::FewDistinct, _) => ramp(domain, random.below(3) as i128, 3),
            (Self::Small, _) => random.within(domain.around(domain.simplest(), 9)),
            (Self::Apart, _) => either(is_second),
            (Self::BucketMultiples, _) => {
                // A table reaches its size only with half as many different keys.
                let is_reached = |&buckets: &i128| buckets / 2 < count.min(domain.high / buckets);
                let buckets =
                    BUCKET_COUNTS.into_iter().rfind(is_reached).unwrap_or(BUCKET_COUNTS[0]);
                multiple(domain, buckets, index % buckets.min(domain.high / buckets).max(1))
            }
            (Self::PowerMultiples, _) => {
                multiple(domain, 1 << (domain.width() / count).max(1 << 16).ilog2(), index)
            }
            (Self::ProbeChain, _) => domain.clamp(probe_chain(index, count)),
            (Self::Relay, _) => {
                let third = domain.low + domain.width() / 3;
                match index % 2 {
                    0 => ramp(Interval::new(domain.low, third), index, count),
                    _ => ramp(Interval::new(third, domain.high), count - 1 - index, count),
                }
            }
            (Self::LastDiffers(rest, last), _) => {
                if index + 1 == count { last } else { rest }.of(domain)
            }
            (Self::Snake(corridor, wall), Some(row)) => {
                let gap = if row.index % 4 == 1 { place.count - 1 } else { 0 };
                let is_open = row.index % 2 == 0 || row.index + 1 == row.count;
                if is_open || place.index == gap { corridor } else { wall }.of(domain)
            }
            (Self::Diagonal(rest, diagonal), Some(row)) => {
                if row.index == place.index { diagonal } else { rest }.of(domain)
            }
            (Self::Winding, Some(row)) => {
                let back = place.count - 1 - place.index;
                let along = if row.index % 2 == 0 { place.index } else { back };
                ramp(domain, row.index * place.count + along, row.count * place.count)
            }
            _ => random.within(domain),
        }
    }
}

/// For the key 1, CPython tries the slots 1, 6, 31… each five times the last and one more. The first half
/// of the keys takes those slots, so that each 1 in the second half has to pass them all.
fn probe_chain(index: i128, count: i128) -> i128 {
    let slots = (2 * count as u64).next_power_of_two();
    let slot = (5u64.wrapping_pow(index as u32 + 1) - 1) / 4 % slots;
    i128::from(match slot {
        _ if index >= count / 2 => 1,
        0 | 1 => slot + slots,
        _ => slot,
    })
}

/// The `index`-th multiple of `step` in `domain`. Once those run out, each is taken one higher.
fn multiple(domain: Interval, step: i128, index: i128) -> i128 {
    let first = domain.clamp(0);
    let multiples = ((domain.high - first) / step).max(1);
    domain.clamp(first + index % multiples * step + index / multiples)
}
