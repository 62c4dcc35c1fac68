//! Seeded randomness that gives the same numbers on every system.

use std::ops::RangeInclusive;

use rand_pcg::{Pcg64Mcg, rand_core::Rng};

use super::interval::Interval;

/// A seed of its own for the `index`-th use of `seed`.
pub fn mix(seed: u64, index: u64) -> u64 {
    scramble(scramble(seed).wrapping_add(index))
}

/// A 126-bit hash of `next` after whatever `so_far` stands for. Far too wide to collide by chance.
pub fn fingerprint(so_far: i128, next: i128) -> i128 {
    let halves = [so_far, so_far >> 64, next, next >> 64].map(|half| half as u64);
    let [high, low] = [1, 2].map(|lane| halves.into_iter().fold(lane, mix));
    i128::from(high >> 2) << 64 | i128::from(low)
}

/// SplitMix64's step, after which neighbouring numbers have nothing in common.
fn scramble(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ (number >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ (number >> 31)
}

/// A seeded generator. It uses integers alone, so a seed means the same everywhere.
#[derive(Clone, Debug)]
pub struct Random(Pcg64Mcg);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::new(u128::from(mix(seed, 0)) << 64 | u128::from(mix(seed, 1))))
    }

    /// Any number of `range`, which must not be empty.
    pub fn range(&mut self, range: RangeInclusive<i64>) -> i64 {
        assert!(!range.is_empty(), "cannot draw from {range:?}");
        self.within(Interval::new((*range.start()).into(), (*range.end()).into())) as i64
    }

    /// Any of `items`, which must not be empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// True `numerator` times in `denominator`.
    pub fn chance(&mut self, numerator: u32, denominator: u32) -> bool {
        self.below(denominator as usize) < numerator as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Any number from 0 up to, but not including, `end`.
    pub fn below(&mut self, end: usize) -> usize {
        ((u128::from(self.0.next_u64()) * end as u128) >> 64) as usize
    }

    pub(super) fn within(&mut self, interval: Interval) -> i128 {
        let choices = interval.high.abs_diff(interval.low) + 1;
        let word = u128::from(self.0.next_u64());
        // Scaling one word is quick, and its bias is negligible while the choices are few.
        let offset = if choices <= 1 << 48 {
            (word * choices) >> 64
        } else {
            (word << 64 | u128::from(self.0.next_u64())) % choices
        };
        interval.low.wrapping_add_unsigned(offset)
    }

    /// A number in `0..=most` whose length in bits is uniform.
    pub(super) fn log_uniform(&mut self, most: i128) -> i128 {
        match self.below((i128::BITS - most.leading_zeros()) as usize + 1) {
            0 => 0,
            bits => {
                let low = 1 << (bits - 1);
                self.within(Interval::new(low, most.min(low - 1 + low)))
            }
        }
    }
}
