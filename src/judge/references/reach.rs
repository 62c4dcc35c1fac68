//! How far a brute force reaches, learnt from the inputs on which it ran out of time.
//!
//! One timeout proves little: the program may hang on a single small input. So inputs are given up
//! only after several timeouts, a few are still tried, and an answer to a larger input cancels the
//! timeouts on smaller ones.

use std::{collections::HashSet, time::Duration};

/// The least time that a reference gets, once it is known to be a brute force.
const SHORT_PATIENCE: Duration = Duration::from_millis(200);
/// An input is hopeless if it is at least as heavy as this many that timed out.
const LIGHTER_TIMEOUTS: usize = 2;
/// It is also hopeless if this many of its very length timed out, and none was answered.
const TIMEOUTS_OF_ONE_LENGTH: usize = 3;

/// The two things that make a brute force slow.
#[derive(Clone, Copy)]
struct Weight {
    /// Numbers, and the characters of other tokens.
    items: usize,
    largest_number: u128,
}

impl Weight {
    fn of(input: &str) -> Self {
        let mut weight = Self { items: 0, largest_number: 0 };
        for token in input.split_ascii_whitespace() {
            let number = token.parse::<i128>().ok();
            weight.items += if number.is_some() { 1 } else { token.len() };
            weight.largest_number = weight.largest_number.max(number.unwrap_or(0).unsigned_abs());
        }
        weight
    }

    fn covers(self, other: Self) -> bool {
        self.items >= other.items && self.largest_number >= other.largest_number
    }
}

/// Keeps a search from waiting for a brute force again and again.
#[derive(Default)]
pub struct Reach {
    timeouts: Vec<Weight>,
    /// The answered inputs that no other answered input covers.
    heaviest_answered: Vec<Weight>,
    answered_lengths: HashSet<usize>,
    fastest: Option<Duration>,
    has_timed_out: bool,
    given_up: u64,
}

impl Reach {
    /// How long to wait for the answer to `input`, at most `longest`; `None` if it is hopeless.
    pub fn patience(&mut self, input: &str, longest: Duration) -> Option<Duration> {
        if !self.has_timed_out {
            return Some(longest);
        }
        let weight = Weight::of(input);
        let same_length = self.timeouts.iter().filter(|timeout| timeout.items == weight.items);
        if same_length.count() >= TIMEOUTS_OF_ONE_LENGTH
            && !self.answered_lengths.contains(&weight.items)
        {
            return None;
        }
        let lighter = self.timeouts.iter().filter(|&&timeout| weight.covers(timeout));
        if lighter.count() >= LIGHTER_TIMEOUTS && !self.has_answered_as_much(weight) {
            self.given_up += 1;
            // The 2nd, 4th, 8th and so on are tried all the same.
            if self.given_up == 1 || !self.given_up.is_power_of_two() {
                return None;
            }
        }
        Some(self.fastest.map_or(longest, |fastest| (SHORT_PATIENCE + 3 * fastest).min(longest)))
    }

    pub fn answered(&mut self, input: &str, time: Duration) {
        let weight = Weight::of(input);
        self.fastest = Some(self.fastest.map_or(time, |fastest| fastest.min(time)));
        self.answered_lengths.insert(weight.items);
        if !self.has_answered_as_much(weight) {
            self.heaviest_answered.retain(|&answered| !weight.covers(answered));
            self.heaviest_answered.push(weight);
            let before = self.timeouts.len();
            self.timeouts.retain(|&timeout| !weight.covers(timeout));
            if self.timeouts.len() < before {
                self.given_up = 0;
            }
        }
    }

    pub fn timed_out(&mut self, input: &str) {
        let weight = Weight::of(input);
        self.has_timed_out = true;
        self.timeouts.push(weight);
    }

    fn has_answered_as_much(&self, weight: Weight) -> bool {
        self.heaviest_answered.iter().any(|answered| answered.covers(weight))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LONGEST: Duration = Duration::from_secs(2);

    fn after_timeouts(inputs: &[&str]) -> Reach {
        let mut reach = Reach::default();
        reach.answered("1", Duration::ZERO);
        inputs.iter().for_each(|input| reach.timed_out(input));
        reach
    }

    #[test]
    fn one_timeout_gives_up_no_other_input() {
        assert_eq!(after_timeouts(&["3"]).patience("50", LONGEST), Some(SHORT_PATIENCE));
    }

    #[test]
    fn only_inputs_at_least_as_long_and_as_large_as_two_timeouts_are_given_up() {
        let mut reach = after_timeouts(&["2 900 900", "2 800 900"]);
        assert_eq!(reach.patience("3 1 1 -1000", LONGEST), None);
        assert_eq!(reach.patience("3 1 1 1", LONGEST), Some(SHORT_PATIENCE));
        assert_eq!(reach.patience("1 1000", LONGEST), Some(SHORT_PATIENCE));
    }

    #[test]
    fn a_few_hopeless_inputs_are_tried_and_one_answer_reopens_the_rest() {
        let mut reach = after_timeouts(&["3", "4"]);
        assert_eq!((0..64).filter(|_| reach.patience("40", LONGEST).is_some()).count(), 6);
        reach.answered("40", Duration::ZERO);
        assert!((0..64).all(|_| reach.patience("50", LONGEST).is_some()));
    }
}
