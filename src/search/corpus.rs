//! What a search has learnt from the cases that the solution did not fail.
//!
//! Each feedback sees those cases in the order of their positions, and a stage reads it only when it
//! begins. So the later stages are the same on any number of jobs.

use std::{collections::HashMap, time::Duration};

use banrye_format::Recipe;

use crate::{
    cases::PROBE_HALVINGS,
    judge::{Case, LARGE_BYTES, Observation, Shape},
};

/// Differences in CPU time below this are noise.
const NOISE: Duration = Duration::from_millis(3);
/// How many cases of each kind a sample of the corpus has.
const SAMPLED: usize = 24;

#[derive(Default)]
pub struct Corpus {
    pub answers: Answers,
    pub costs: Costs,
    pub sample: Sample,
}

trait Feedback {
    fn observe(&mut self, seen: &Observation);
}

impl Corpus {
    pub fn observe(&mut self, seen: &Observation) {
        let feedbacks: [&mut dyn Feedback; 3] =
            [&mut self.answers, &mut self.costs, &mut self.sample];
        feedbacks.into_iter().for_each(|feedback| feedback.observe(seen));
    }
}

/// How often each answer came up among the first generated inputs.
#[derive(Default)]
pub struct Answers {
    counts: HashMap<Vec<u8>, usize>,
    total: usize,
}

impl Feedback for Answers {
    fn observe(&mut self, Observation { case, .. }: &Observation) {
        if let Some(answer) =
            case.answer().filter(|_| case.lineage.origin.is_drawn() && self.total < SAMPLED)
        {
            *self.counts.entry(answer.output.clone()).or_default() += 1;
            self.total += 1;
        }
    }
}

impl Answers {
    /// The answer that at least three inputs in four have, if there is one.
    pub fn usual(&self) -> Option<Vec<u8>> {
        let is_usual =
            |&(_, &count): &(&Vec<u8>, &usize)| 4 * count >= 3 * self.total.max(SAMPLED / 2);
        self.counts.iter().find(is_usual).map(|(answer, _)| answer.clone())
    }
}

/// What the solution took on the probe of each worst case, in their order. The first is a random input.
#[derive(Default)]
pub struct Costs(Vec<(Recipe, Duration)>);

impl Feedback for Costs {
    fn observe(&mut self, Observation { case, run, .. }: &Observation) {
        if let Some(Shape::Worst { recipe, halvings: PROBE_HALVINGS, .. }) = case.shape {
            self.0.push((recipe, run.cpu));
        }
    }
}

impl Costs {
    /// The three costliest shapes that may pass `limit` at full size, the costliest first.
    pub fn threats(&self, limit: Duration) -> Vec<Recipe> {
        let times: Vec<_> = self.0.iter().map(|&(_, time)| time).collect();
        threats(&times, limit).into_iter().map(|place| self.0[place].0).collect()
    }
}

fn threats(times: &[Duration], limit: Duration) -> Vec<usize> {
    let (usual, growth) = (times.first().copied().unwrap_or_default(), 1 << PROBE_HALVINGS);
    // A shape that costs much more than a random input is likely to grow quadratically.
    let at_full_size = |time: Duration| {
        if time > 2 * usual + NOISE { time * growth * growth } else { time * growth }
    };
    let mut places: Vec<_> =
        (0..times.len()).filter(|&it| at_full_size(times[it]) >= limit / 2).collect();
    places.sort_by_key(|&place| std::cmp::Reverse(times[place]));
    places.truncate(3);
    places
}

/// Some small cases and some extreme ones, on which a closer look at the solution is affordable.
#[derive(Default)]
pub struct Sample {
    small: Vec<Case>,
    extreme: Vec<Case>,
    seen: usize,
    longest: usize,
}

impl Feedback for Sample {
    fn observe(&mut self, Observation { case, run, .. }: &Observation) {
        // Instrumented code is some ten times slower.
        let is_affordable = run.cpu <= Duration::from_millis(100) && case.input.len() <= 4_000_000;
        let is_extreme =
            case.is_large || matches!(case.shape, Some(Shape::Worst { halvings: 0, .. }));
        let is_picked = is_extreme || self.seen < SAMPLED / 2 || self.seen.is_multiple_of(8);
        let kind = if is_extreme { &mut self.extreme } else { &mut self.small };
        if (is_affordable || !is_extreme) && is_picked && kind.len() < SAMPLED {
            kind.push(case.clone());
        }
        self.seen += 1;
        self.longest = self.longest.max(case.input.len());
    }
}

impl Sample {
    /// Whether any input so far was long enough for time and memory to matter.
    pub fn has_a_long_input(&self) -> bool {
        self.longest >= LARGE_BYTES
    }

    pub fn cases(&self) -> Vec<Case> {
        [&self.small[..], &self.extreme].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn threats_among(milliseconds: &[u64]) -> Vec<usize> {
        let times: Vec<_> = milliseconds.iter().copied().map(Duration::from_millis).collect();
        threats(&times, Duration::from_secs(5))
    }

    #[test]
    fn a_shape_threatens_if_it_stands_out_or_nears_the_limit_by_linear_growth() {
        assert_eq!(threats_among(&[20, 90, 20, 22, 400, 21]), [4, 1]);
        assert_eq!(threats_among(&[100, 110, 105, 120]), [0; 0]);
        assert_eq!(threats_among(&[300, 350, 300, 300]), [1]);
        assert_eq!(threats_among(&[1, 9, 1, 1]), [0; 0]);
        assert_eq!(threats_among(&[200, 60, 210, 50, 50]), [0; 0]);
    }
}
