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
use crate::judge::{Case, Failure, Judge, Shape};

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
/// Times that agree on no exponent are taken up to so many times again.
const REPEATS: usize = 2;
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

impl Growth {
    /// Such as `N²`.
    pub fn formula(&self) -> String {
        let power = match self.exponent {
            1 => "",
            2 => "²",
            3 => "³",
            _ => "⁴",
        };
        format!("{}{power}", self.names[0])
    }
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

/// Inputs of one shape, at any size.
enum Series {
    Recipe(Recipe),
    /// The call that failed, halved once, twice, and so on.
    Calls(Vec<String>),
}

struct Measurer<'a> {
    search: &'a Search<'a>,
    failure: &'a Failure,
    /// The counts of the input that failed.
    numbers: Vec<(String, i128)>,
    deadline: Instant,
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
    let (all_series, halvings) = if let Some(Shape::Worst { recipe, halvings, .. }) = shape {
        (vec![Series::Recipe(*recipe)], *halvings)
    } else if let calls = search.generators.halved_calls(input)
        && !calls.is_empty()
    {
        (vec![Series::Calls(calls)], 0)
    } else {
        (search.generators.recipes(executor)?.into_iter().map(Series::Recipe).collect(), 0)
    };
    let deadline = Instant::now() + LONGEST_TIME;
    let mut measurer = Measurer { search, failure, numbers, deadline, spent: Duration::ZERO };
    // The first size is somewhat below the square root of the one that failed.
    let halvings = halvings + size.max(1).ilog2() / 2 + 2;
    for series in all_series {
        if measurer.spent >= ALLOWANCE || Instant::now() >= deadline {
            break;
        }
        if let Some(found) = measurer.grow(&series, halvings, executor)? {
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

    /// The least cost that can be told from a `baseline`. A runtime that takes long to start varies more.
    fn noise(&self, baseline: f64) -> f64 {
        (baseline / 4.0).max(if self.is_for_time() { LEAST_SECONDS } else { LEAST_BYTES })
    }

    fn cost_of(&self, step: &Step) -> f64 {
        self.cost(step.run.cpu, step.run.memory)
    }

    fn least_cost(&self, steps: &[Step]) -> f64 {
        steps.iter().map(|step| self.cost_of(step)).fold(f64::INFINITY, f64::min)
    }

    /// The growth of `series`, whose first size has so many `halvings`.
    fn grow(
        &mut self,
        series: &Series,
        halvings: u32,
        executor: &mut dyn Executor,
    ) -> Result<Option<(Growth, String)>> {
        let (mut steps, stopped) = self.climb(series, halvings, executor)?;
        let mut found = self.conclude(&steps, stopped.as_ref());
        if self.is_for_time() && (stopped.is_some() || self.is_high_enough(&steps)) {
            for _ in 0..REPEATS {
                if found.is_none() && Instant::now() < self.deadline {
                    self.time_again(&mut steps, executor)?;
                    found = self.conclude(&steps, stopped.as_ref());
                }
            }
        }
        let times: Vec<_> = steps.iter().map(|step| step.run.cpu).collect();
        debug!(?times, growth = ?found, "measured the growth");
        Ok(found.zip(steps.pop()).map(|(growth, step)| (growth, step.input)))
    }

    /// Runs `series` at its least size, and then at ever larger ones. The last may have had to be stopped.
    fn climb(
        &mut self,
        series: &Series,
        mut halvings: u32,
        executor: &mut dyn Executor,
    ) -> Result<(Vec<Step>, Option<Step>)> {
        let least = self.step(series, TO_THE_LEAST, executor)?;
        let mut steps = Vec::from_iter(least.filter(|step| step.run.succeeded()));
        let before_the_climb = steps.len();
        loop {
            let stride = match self.step(series, halvings, executor)? {
                None if steps.len() == before_the_climb => 2,
                None => return Ok((steps, None)),
                Some(step) if !step.run.succeeded() => {
                    let is_slow =
                        self.is_for_time() && step.run.ending == Ending::Stopped(Resource::Cpu);
                    return Ok((steps, is_slow.then_some(step)));
                }
                Some(step) => {
                    let cost = self.cost_of(&step);
                    steps.push(step);
                    if self.is_idle(cost, self.least_cost(&steps)) { 2 } else { 1 }
                }
            };
            if halvings == 0 || self.is_high_enough(&steps) {
                return Ok((steps, None));
            }
            halvings = halvings.saturating_sub(stride);
        }
    }

    /// Whether a run of this `cost` did little but start.
    fn is_idle(&self, cost: f64, least: f64) -> bool {
        cost - least < self.noise(least) / 2.0
    }

    /// Whether three of the `steps` stand clear of the noise, and the last took long enough.
    fn is_high_enough(&self, steps: &[Step]) -> bool {
        let least = self.least_cost(steps);
        let excess = |step| self.cost_of(step) - least;
        let is_long = |last| !self.is_for_time() || excess(last) >= LONG_ENOUGH.as_secs_f64();
        steps.last().is_some_and(is_long)
            && steps.iter().filter(|step| excess(step) >= self.noise(least)).count() >= 3
    }

    /// What starting usually costs, which is more than the least that it has.
    fn baseline(&self, steps: &[Step]) -> Option<f64> {
        let (least, costs) = (self.least_cost(steps), steps.iter().map(|step| self.cost_of(step)));
        let mut idle: Vec<_> = costs.filter(|&cost| self.is_idle(cost, least)).collect();
        idle.sort_by(f64::total_cmp);
        idle.get(idle.len().checked_sub(1)? / 2).copied()
    }

    /// The run on `series` at one size, if that makes a valid input.
    fn step(
        &mut self,
        series: &Series,
        halvings: u32,
        executor: &mut dyn Executor,
    ) -> Result<Option<Step>> {
        let Search { judge, generators, options, .. } = self.search;
        let seed = self.failure.case().shape.as_ref().map_or(options.seed, Shape::seed);
        let input = match series {
            &Series::Recipe(recipe) => generators
                .with_shape(&Shape::Worst { recipe, halvings, seed }, executor)?
                .map(|it| it.input),
            Series::Calls(calls) => match (halvings as usize).checked_sub(1) {
                Some(place) => calls.get(place).or(calls.last()).cloned(),
                None => Some(self.failure.case().input.clone()),
            },
        };
        let Some(input) = input else { return Ok(None) };
        if input.len() > 2 * self.failure.case().input.len()
            || input.len() <= VALIDATED_BYTES && !judge.rules.validator.accepts(&input, executor)?
        {
            return Ok(None);
        }
        let run = self.run(&input, executor)?;
        self.spent += run.cpu;
        Ok(Some(Step { numbers: generators.outline(&input, executor)?.numbers, input, run }))
    }

    fn run(&self, input: &str, executor: &mut dyn Executor) -> Result<Run> {
        let Judge { rules, solution, .. } = self.search.judge;
        let limits = solution.limits(rules.spec.limits).within(LONGEST_RUN);
        let call = Call::new(input, rules.spec.limits, limits, Mode::Fresh);
        Ok(executor.run(solution, &call)?.run)
    }

    /// Other work on the machine only ever adds to a time, so each step keeps the least of its own.
    fn time_again(&self, steps: &mut [Step], executor: &mut dyn Executor) -> Result<()> {
        for step in steps {
            let run = self.run(&step.input, executor)?;
            if run.succeeded() && run.cpu < step.run.cpu {
                step.run = run;
            }
        }
        Ok(())
    }

    fn conclude(&self, steps: &[Step], stopped: Option<&Step>) -> Option<Growth> {
        let [.., smaller, larger] = steps else { return None };
        let baseline = self.baseline(steps)?;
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
            exponent: exponent(&samples, stopped.and_then(sample), failure, self.noise(baseline))?,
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
