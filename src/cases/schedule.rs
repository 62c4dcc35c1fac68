//! Which kind of case stands at which place in a problem's suite.

use banrye_format::{Random, Size, mix};

/// The place of the first large case, and the distance to each of the next few.
const FIRST_LARGE: u64 = 24;
const LARGE_STRIDE: u64 = 8;
/// How many of the largest generated inputs there are. The worst cases add more.
const LARGEST_INPUTS: u64 = 1;

/// How many cases of each kind a problem has.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub large_tests: u64,
    pub edges: u64,
    pub generates: bool,
}

#[derive(Debug, PartialEq)]
pub enum Slot {
    LargeTest(usize),
    Edge(usize),
    /// A generated input with every count at its maximum.
    Largest,
    /// `turn` counts the generated inputs that are not of the largest.
    Generated {
        turn: u64,
        size: Size,
    },
}

impl Schedule {
    /// The number of slots, if it has an end.
    pub fn len(self) -> Option<u64> {
        (!self.generates).then_some(self.large_tests)
    }

    /// How many slots it takes to have met every large case.
    pub fn essential(self) -> u64 {
        self.len().unwrap_or(FIRST_LARGE + LARGE_STRIDE * (self.large_cases() - 1) + 1)
    }

    /// How many slots it takes to have met every edge, every large case and so many `turns`.
    pub fn len_with(self, turns: u64) -> u64 {
        (self.edges + self.large_cases() + turns).max(self.essential())
    }

    fn large_cases(self) -> u64 {
        self.large_tests + LARGEST_INPUTS
    }

    /// Edges and then generated cases, with the large ones set in between.
    pub fn slot(self, seed: u64, index: u64) -> Slot {
        if !self.generates {
            return Slot::LargeTest(index as usize);
        }
        let large_before = |place: u64| {
            place.saturating_sub(FIRST_LARGE).div_ceil(LARGE_STRIDE).min(self.large_cases())
        };
        let large = large_before(index);
        if large_before(index + 1) > large {
            return if large < self.large_tests {
                Slot::LargeTest(large as usize)
            } else {
                Slot::Largest
            };
        }
        match (index - large).checked_sub(self.edges) {
            None => Slot::Edge((index - large) as usize),
            Some(turn) => Slot::Generated { turn, size: small_size(mix(!seed, index), turn) },
        }
    }
}

/// Mostly tiny: each level is rarer than the last, and the ceiling rises as the search goes on.
fn small_size(seed: u64, generated_before: u64) -> Size {
    let ceiling = (1 + (generated_before / 2 + 1).ilog2() * 3 / 2).min(Size::MAX_LEVEL);
    let mut random = Random::new(seed);
    let mut level = 0;
    while level < ceiling && random.chance(if level < 2 { 7 } else { 5 }, 8) {
        level += 1;
    }
    Size::level(level)
}

/// For one input on its own: any size, from tiny to the largest, as the seed varies.
pub fn any_size(seed: u64) -> Size {
    const LEVELS: [u32; 10] = [1, 2, 0, 3, 2, 4, 5, 7, 10, 14];
    let turn = seed.wrapping_sub(1) % (LEVELS.len() as u64 + 2);
    LEVELS.get(turn as usize).map_or(Size::LARGEST, |&level| Size::level(level))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCHEDULE: Schedule = Schedule { large_tests: 2, edges: 70, generates: true };

    fn slots(schedule: Schedule, count: u64) -> Vec<Slot> {
        (0..count).map(|index| schedule.slot(1, index)).collect()
    }

    #[test]
    fn every_test_and_edge_comes_once_and_in_order() {
        let slots = slots(SCHEDULE, 1000);
        let edges: Vec<_> = slots.iter().filter(|slot| matches!(slot, Slot::Edge(_))).collect();
        assert!(edges.into_iter().eq(&(0..70).map(Slot::Edge).collect::<Vec<_>>()));
        let tests: Vec<_> =
            slots.iter().filter(|slot| matches!(slot, Slot::LargeTest(_))).collect();
        assert_eq!(tests, [&Slot::LargeTest(0), &Slot::LargeTest(1)]);
    }

    #[test]
    fn the_largest_inputs_come_within_a_few_dozen_cases() {
        let essential = slots(SCHEDULE, SCHEDULE.essential());
        let largest = essential.iter().filter(|slot| matches!(slot, Slot::Largest));
        assert_eq!(largest.count() as u64, LARGEST_INPUTS);
        assert!(essential.len() < 60);
    }

    #[test]
    fn most_generated_cases_are_tiny_and_some_are_not() {
        let slots = slots(Schedule { edges: 0, ..SCHEDULE }, 2000);
        let up_to = |level| {
            slots.iter().filter(|slot| matches!(slot, Slot::Generated { size, .. } if *size <= Size::level(level))).count()
        };
        assert!(up_to(3) > 1200 && up_to(12) - up_to(6) > 50);
    }

    #[test]
    fn the_length_for_some_turns_holds_all_of_them() {
        let last = slots(SCHEDULE, SCHEDULE.len_with(30)).pop();
        assert!(matches!(last, Some(Slot::Generated { turn: 29, .. })));
    }
}
