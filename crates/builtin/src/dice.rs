//! Random values of the kinds on which solutions go wrong, for the generators of functions' arguments.

use std::{
    collections::BTreeSet,
    ops::{Deref, DerefMut, RangeInclusive},
};

use banrye_format::{Random, Size};

/// A seeded generator for one input. The input's size limits its lengths, and one style holds for all
/// its values, so that some inputs are full of ties and others of extremes.
pub struct Dice {
    random: Random,
    size: Size,
    style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// The three values nearest to zero.
    Ties,
    /// The dozen nearest to zero.
    Small,
    /// The ends of the range, and their neighbours.
    Extremes,
    /// Numbers of every length.
    Spread,
    Uniform,
}

impl Dice {
    pub fn new(seed: u64, size: Size) -> Self {
        use Style::*;
        let mut random = Random::new(seed);
        let styles: &[_] = if size == Size::LARGEST {
            &[Uniform]
        } else {
            &[Ties, Ties, Small, Small, Small, Extremes, Spread, Uniform]
        };
        Self { style: *random.pick(styles), random, size }
    }

    /// A length that suits the input's size: a few at the smallest sizes, and the most at the largest.
    pub fn length(&mut self, range: RangeInclusive<usize>) -> usize {
        let (low, high) = range.into_inner();
        match (0..=Size::MAX_LEVEL).find(|&level| Size::level(level) == self.size) {
            Some(level) => low + self.below((high - low).min(1 << level) + 1),
            None => high,
        }
    }

    /// A number in the input's style.
    pub fn number(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (low, high) = range.into_inner();
        let reach = match self.style {
            Style::Ties => 2,
            Style::Small => 11,
            Style::Spread => {
                1 << self.below(high.abs_diff(low).max(1).ilog2() as usize + 2).min(62)
            }
            Style::Extremes => {
                return (*self.pick(&[low, low, low + 1, high - 1, high, high])).clamp(low, high);
            }
            Style::Uniform => return self.range(low..=high),
        };
        let nearest = 0.clamp(low, high);
        self.range(low.max(nearest.saturating_sub(reach))..=high.min(nearest.saturating_add(reach)))
    }

    pub fn numbers(&mut self, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        self.many(count, |dice| dice.number(range.clone()))
    }

    /// So many different numbers of `range`, in any order. The range must have that many.
    pub fn distinct_numbers(&mut self, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        let (low, high) = range.into_inner();
        let is_dense = matches!(self.style, Style::Ties | Style::Small);
        let high = if is_dense { high.min(low + 2 * count as i64) } else { high };
        let mut chosen = BTreeSet::new();
        for top in high + 1 - count as i64..=high {
            let number = self.range(low..=top);
            chosen.insert(if chosen.contains(&number) { top } else { number });
        }
        let mut numbers = Vec::from_iter(chosen);
        self.shuffle(&mut numbers);
        numbers
    }

    /// A word of these ASCII `letters`. In some styles it has only the first two or three.
    pub fn word(&mut self, length: usize, letters: &str) -> String {
        let variety = match self.style {
            Style::Ties => 2,
            Style::Small => 3,
            _ => letters.len(),
        };
        let letters = &letters.as_bytes()[..variety.min(letters.len())];
        (0..length).map(|_| char::from(*self.pick(letters))).collect()
    }

    /// So many different words, as short as that allows. There must be that many.
    pub fn distinct_words(
        &mut self,
        count: usize,
        lengths: RangeInclusive<usize>,
        letters: &str,
    ) -> Vec<String> {
        let (mut seen, mut words) = (BTreeSet::new(), Vec::new());
        while words.len() < count {
            let length = self.length(lengths.clone());
            let mut word = self.word(length, letters);
            while seen.contains(&word) {
                let letter = char::from(*self.pick(letters.as_bytes()));
                if word.len() == *lengths.end() {
                    word.remove(0);
                }
                word.push(letter);
            }
            seen.insert(word.clone());
            words.push(word);
        }
        words
    }

    /// The parent of each of the vertices from 1 below `vertices`, which is a smaller vertex. The tree
    /// is a path, a star or neither.
    pub fn parents(&mut self, vertices: usize) -> Vec<usize> {
        let shape = self.below(6);
        let parent = |vertex| match shape {
            0 => vertex - 1,
            1 => 0,
            _ => self.below(vertex),
        };
        (1..vertices).map(parent).collect()
    }

    pub fn many<T>(&mut self, count: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..count).map(|_| make(self)).collect()
    }
}

impl Deref for Dice {
    type Target = Random;

    fn deref(&self) -> &Random {
        &self.random
    }
}

impl DerefMut for Dice {
    fn deref_mut(&mut self) -> &mut Random {
        &mut self.random
    }
}
