//! How a solution's time or memory grows with its input, from a few runs at doubling sizes.
//!
//! A growth is given only if three sizes agree on it, and if it accounts for the failure.

use std::time::{Duration, Instant};

use banrye_base::{
    error::Result,
    text::MEGABYTE,
    verdict::{Ending, Resource, Run, Verdict},
};
use banrye_format::Recipe;
use banrye_run::program::{Call, Executor, Mode};
use serde::{Deserialize, Serialize};
use tracing::debug;

use super::Search;
use crate::judge::{Case, Failure, Shape};

/// No further shape is begun once the solution has run for this long, or this long has passed.
const ALLOWANCE: Duration = Duration::from_millis(600);
const LONGEST_TIME: Duration = Duration::from_secs(3);
/// A run is stopped after this long, and no larger input follows one that took the shorter time
/// beyond starting up.
const LONGEST_RUN: Duration = Duration::from_millis(800);
const LONG_ENOUGH: Duration = Duration::from_millis(100);
/// A cost that is less than this above that of the smallest input is noise.
const LEAST_SECONDS: f64 = 0.004;
const LEAST_BYTES: f64 = MEGABYTE as f64;
/// How far a measured exponent may lie from a whole number.
const TOLERANCE: f64 = 0.4;
/// Halved so many times, every count is at its least.
const TO_THE_LEAST: u32 = 64;
/// A longer input is taken to be as valid as the shorter ones of its shape.
const VALIDATED_BYTES: usize = 20_000;

/// The cost grows as the `names` raised to the `exponent`, when they all grow together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Growth {
    pub exponent: u32,
    pub names: Vec<String>,
    /// The two largest sizes that were measured.
    pub points: [Point; 2],
}

/// What a run took where the first of the names had the value `size`. The resource that the growth
/// is about leaves out what starting the program takes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub size: i128,
    pub cpu: Duration,
    pub memory: u64,
}

/// One run on the way up.
struct Step {
    input: String,
    numbers: Vec<(String, i128)>,
    run: Run,
}

struct Measurer<'a> {
    search: &'a Search<'a>,
    failure: &'a Failure,
    /// The counts of the input that failed.
    numbers: Vec<(String, i128)>,
    spent: Duration,
}

/// The growth behind a `failure` for time or memory, and the largest input that was measured.
pub fn measure(
    search: &Search,
    failure: &Failure,
    executor: &mut dyn Executor,
) -> Result<Option<(Growth, String)>> {
    let Case { input, shape, .. } = failure.case();
    let numbers = search.generators.outline(input, executor)?.numbers;
    let Some(&(_, size)) = numbers.first() else { return Ok(None) };
    // An input with no recipe cannot be made smaller, so one of the worst cases has to stand in.
    let (recipes, halvings) = match shape {
        Some(Shape::Worst { recipe, halvings, .. }) => (vec![Some(*recipe)], *halvings),
        _ if search.generators.halved_call(input, 0).is_some() => (vec![None], 0),
        _ => (search.generators.recipes(executor)?.into_iter().map(Some).collect(), 0),
    };
    let mut measurer = Measurer { search, failure, numbers, spent: Duration::ZERO };
    // The first size is somewhat below the square root of the one that failed.
    let (halvings, start) = (halvings + size.max(1).ilog2() / 2 + 2, Instant::now());
    for recipe in recipes {
        if measurer.spent >= ALLOWANCE || start.elapsed() >= LONGEST_TIME {
            break;
        }
        if let Some(found) = measurer.grow(recipe.as_ref(), halvings, executor)? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

impl Measurer<'_> {
    fn is_for_time(&self) -> bool {
        self.failure.verdict() == Verdict::TimeLimit
    }

    fn cost(&self, cpu: Duration, memory: u64) -> f64 {
        if self.is_for_time() { cpu.as_secs_f64() } else { memory as f64 }
    }

    /// Runs `recipe` at ever larger sizes, starting with so many `halvings`.
    fn grow(
        &mut self,
        recipe: Option<&Recipe>,
        mut halvings: u32,
        executor: &mut dyn Executor,
    ) -> Result<Option<(Growth, String)>> {
        let (mut steps, mut baseline) = (Vec::<Step>::new(), f64::INFINITY);
        let least = if self.is_for_time() { LEAST_SECONDS } else { LEAST_BYTES };
        if let Some(Step { run, .. }) = self.step(recipe, TO_THE_LEAST, executor)? {
            baseline = self.cost(run.cpu, run.memory);
        }
        // A runtime that takes long to start also varies more.
        let noise = |baseline: f64| least.max(baseline / 4.0);
        let mut stopped = None;
        loop {
            let mut stride = 1;
            match self.step(recipe, halvings, executor)? {
                None if steps.is_empty() => stride = 2,
                None => break,
                Some(step) if !step.run.succeeded() => {
                    stopped = Some(step).filter(|step| {
                        self.is_for_time() && step.run.ending == Ending::Stopped(Resource::Cpu)
                    });
                    break;
                }
                Some(step) => {
                    let cost = self.cost(step.run.cpu, step.run.memory);
                    baseline = baseline.min(cost);
                    stride += u32::from(cost - baseline < noise(baseline) / 2.0);
                    steps.push(step);
                    let is_clear = |step: &&Step| {
                        self.cost(step.run.cpu, step.run.memory) - baseline >= noise(baseline)
                    };
                    let is_long =
                        cost - baseline >= LONG_ENOUGH.as_secs_f64() || !self.is_for_time();
                    if is_long && steps.iter().filter(is_clear).count() >= 3 {
                        break;
                    }
                }
            }
            if halvings == 0 {
                break;
            }
            halvings = halvings.saturating_sub(stride);
        }
        // The least of the runs that were all start-up is below what starting usually takes.
        let costs = steps.iter().map(|step| self.cost(step.run.cpu, step.run.memory));
        let mut idle: Vec<_> =
            costs.filter(|cost| cost - baseline < noise(baseline) / 2.0).collect();
        idle.push(baseline);
        idle.sort_by(f64::total_cmp);
        let baseline = idle[(idle.len() - 1) / 2];
        let found = self.conclude(&steps, stopped.as_ref(), baseline, noise(baseline));
        let times: Vec<_> = steps.iter().map(|step| step.run.cpu).collect();
        debug!(?recipe, ?times, growth = ?found, "measured the growth");
        Ok(found.zip(steps.pop()).map(|(growth, step)| (growth, step.input)))
    }

    /// The run on `recipe` at one size, if that makes a valid input. With none, the failing call is halved.
    fn step(
        &mut self,
        recipe: Option<&Recipe>,
        halvings: u32,
        executor: &mut dyn Executor,
    ) -> Result<Option<Step>> {
        let Search { judge, generators, options, .. } = self.search;
        let seed = self.failure.case().shape.as_ref().map_or(options.seed, Shape::seed);
        let input = match recipe {
            Some(&recipe) => generators
                .with_shape(&Shape::Worst { recipe, halvings, seed }, executor)?
                .map(|it| it.input),
            None => generators.halved_call(&self.failure.case().input, halvings),
        };
        let Some(input) = input else { return Ok(None) };
        if input.len() > 2 * self.failure.case().input.len()
            || input.len() <= VALIDATED_BYTES && !judge.rules.validator.accepts(&input, executor)?
        {
            return Ok(None);
        }
        let stated = judge.rules.spec.limits;
        let limits = judge.solution.limits(stated).within(LONGEST_RUN);
        let run =
            executor.run(judge.solution, &Call::new(&input, stated, limits, Mode::Fresh))?.run;
        self.spent += run.cpu;
        Ok(Some(Step { numbers: generators.outline(&input, executor)?.numbers, input, run }))
    }

    fn conclude(
        &self,
        steps: &[Step],
        stopped: Option<&Step>,
        baseline: f64,
        noise: f64,
    ) -> Option<Growth> {
        let [.., smaller, larger] = steps else { return None };
        let grows = |(name, value): &&(String, i128)| {
            value_of(name, &smaller.numbers).is_some_and(|before| *value > before + before / 2)
        };
        let names: Vec<_> = larger.numbers.iter().filter(grows).map(|(name, _)| name).collect();
        let name = names.first()?;
        let point = |Step { numbers, run, .. }: &Step| {
            let (mut cpu, mut memory) = (run.cpu, run.memory);
            if self.is_for_time() {
                cpu = cpu.saturating_sub(Duration::from_secs_f64(baseline));
            } else {
                memory = memory.saturating_sub(baseline as u64);
            }
            Some(Point { size: value_of(name, numbers)?, cpu, memory })
        };
        let sample = |step| {
            point(step).map(|Point { size, cpu, memory }| Sample {
                size: size as f64,
                cost: self.cost(cpu, memory),
            })
        };
        let limits = self.failure.seen().limits;
        let failure = Sample {
            size: value_of(name, &self.numbers)? as f64,
            cost: self.cost(limits.cpu, limits.memory) - baseline,
        };
        let samples: Vec<_> = steps.iter().filter_map(sample).collect();
        Some(Growth {
            exponent: exponent(&samples, stopped.and_then(sample), failure, noise)?,
            points: [point(smaller)?, point(larger)?],
            names: names.into_iter().cloned().collect(),
        })
    }
}

fn value_of(name: &str, numbers: &[(String, i128)]) -> Option<i128> {
    numbers.iter().find(|(other, _)| other == name).map(|&(_, value)| value)
}

/// A size, and what it costs above the smallest input.
#[derive(Clone, Copy)]
struct Sample {
    size: f64,
    cost: f64,
}

/// The whole exponent that the last `samples` agree on. A run that was `stopped` may be the third
/// witness. At the size of the `failure`, the growth must come to half of its cost.
fn exponent(
    samples: &[Sample],
    stopped: Option<Sample>,
    failure: Sample,
    noise: f64,
) -> Option<u32> {
    let [earlier @ .., smaller, larger] = samples else { return None };
    let slope = |from: &Sample, to: &Sample| (to.cost / from.cost).log(to.size / from.size);
    let exponent = slope(smaller, larger).round();
    let fits = |from, to| (slope(from, to) - exponent).abs() <= TOLERANCE;
    let reaches =
        |other: Sample| larger.cost * (other.size / larger.size).powf(exponent) >= other.cost / 2.0;
    let has_witness = match earlier.last().filter(|third| third.cost >= noise / 2.0) {
        Some(third) => fits(third, larger),
        None => stopped.is_some(),
    };
    let is_sound = (1.0..=4.0).contains(&exponent)
        && smaller.cost >= noise
        && fits(smaller, larger)
        && has_witness
        && stopped.is_none_or(reaches)
        && reaches(failure);
    is_sound.then_some(exponent as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For costs in milliseconds at sizes 1, 2, 4…, and a limit of one second at size `failing`.
    fn exponent_of(costs: &[f64], failing: f64) -> Option<u32> {
        let sample = |(at, &cost): (usize, &f64)| Sample { size: f64::from(1 << at), cost };
        let samples: Vec<_> = costs.iter().enumerate().map(sample).collect();
        exponent(&samples, None, Sample { size: failing, cost: 1000.0 }, 4.0)
    }

    #[test]
    fn three_sizes_that_agree_give_the_exponent() {
        assert_eq!(exponent_of(&[0.0, 9.0, 33.0, 140.0], 64.0), Some(2));
        assert_eq!(exponent_of(&[30.0, 64.0, 137.0], 64.0), Some(1));
        assert_eq!(exponent_of(&[5.0, 41.0, 320.0], 64.0), Some(3));
    }

    #[test]
    fn noise_or_sizes_that_disagree_give_no_exponent() {
        for costs in
            [&[0.2, 0.8, 3.2][..], &[30.0, 35.0, 140.0], &[17.0, 48.0, 136.0], &[9.0, 36.0]]
        {
            assert_eq!(exponent_of(costs, 1024.0), None, "{costs:?}");
        }
    }

    #[test]
    fn a_growth_that_does_not_account_for_the_failure_is_not_given() {
        assert_eq!(exponent_of(&[30.0, 60.0, 120.0], 8.0), None);
    }
}
