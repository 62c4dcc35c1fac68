//! What a failure for time or memory can teach, and the usual cure for any failure.

use std::time::{Duration, Instant};

use banrye_base::{
    error::Result,
    messages::Message,
    verdict::{Limits, Verdict},
};
use banrye_run::program::{Call, Charge, Cure, Executable, Executor, HotLine, Mode};
use serde::{Deserialize, Serialize};
use tracing::debug;

use super::{
    Counterexample, Search,
    growth::{self, Growth},
};
use crate::judge::Failure;

/// A run under the profiler, or with a cure applied, is stopped after this long.
const PROFILING_TIME: Duration = Duration::from_millis(500);
const CURED_TIME: Duration = Duration::from_secs(1);
/// The beginning of a run on a longer input shows little but how it is read.
const PROFILED_BYTES: usize = 10_000;
/// So many lines of output take long to print one by one, whatever else the solution does.
const FLOOD_LINES: usize = 500_000;

/// Why a run took too much time or memory, as far as that could be measured.
#[derive(Default, Serialize, Deserialize)]
pub struct Cost {
    /// How the language's limit follows from the stated one, if the two differ.
    pub allowance: Option<Message>,
    /// What the reference took on the same input, unless it is a brute force.
    pub reference_cpu: Option<Duration>,
    pub reference_memory: Option<u64>,
    pub growth: Option<Growth>,
    pub hot_line: Option<HotLine>,
    /// The input and output whose price on the judge makes a run too slow that is fast enough here.
    pub charge: Option<Charge>,
}

impl Search<'_> {
    /// Fills in the cost and the cures of `found`, which is `last` and was shrunk from `first`.
    /// What cannot be measured is left out.
    pub(super) fn teach(
        &self,
        found: &mut Counterexample,
        [first, last]: [&Failure; 2],
        executor: &mut dyn Executor,
    ) {
        if found.verdict.is_about_cost() {
            let mut cost = self.known_cost(last);
            if !found.run.was_idle()
                && cost.charge.is_none()
                && let Err(error) = self.measure(&mut cost, [first, last], executor)
            {
                debug!(%error, "could not measure the cost");
            }
            found.cost = Some(cost);
        }
        if found.run.dialogue.is_none() {
            found.cures = self.cures(found, executor);
        }
    }

    fn known_cost(&self, failure: &Failure) -> Cost {
        let (spec, case) = (&self.judge.rules.spec, failure.case());
        let language = &self.judge.solution.source.language;
        let allowance = language.allowance_arithmetic(spec.limits, failure.verdict());
        let is_charged = failure.seen().is_slow_only_by_its_charge(failure.verdict());
        let charge = is_charged.then(|| self.judge.charge(failure.seen()));
        let mut cost = Cost { allowance, charge, ..Cost::default() };
        let Some((answer, &place)) =
            case.answer().and_then(|answer| Some((answer, answer.supporters.first()?)))
        else {
            return cost;
        };
        match (spec.explainer(), place) {
            (Some(problem), 0) => {
                let start = Instant::now();
                problem.solve(&case.input);
                cost.reference_cpu = Some(start.elapsed());
            }
            (built_in, _) => {
                let part = spec.references.get(place - usize::from(built_in.is_some()));
                if let Some(part) = part.filter(|part| !part.supplier.is_the_user()) {
                    let Limits { cpu, memory, .. } = part.source.language.limits(spec.limits);
                    cost.reference_cpu = Some(cpu.mul_f64(answer.time_share));
                    cost.reference_memory = Some((memory as f64 * answer.memory_share) as u64)
                        .filter(|&bytes| bytes > 0);
                }
            }
        }
        cost
    }

    fn measure(
        &self,
        cost: &mut Cost,
        [first, last]: [&Failure; 2],
        executor: &mut dyn Executor,
    ) -> Result<()> {
        // A failure that shrinks to a short input is a hang, which has no growth.
        let is_hang = last.case().input.len() < first.case().input.len().min(PROFILED_BYTES);
        let measured = if is_hang { None } else { growth::measure(self, first, executor)? };
        let (growth, smaller) = measured.unzip();
        cost.growth = growth;
        let own = Some(&last.case().input).filter(|input| input.len() <= PROFILED_BYTES);
        if let Some(input) = smaller.as_ref().or(own)
            && last.verdict() == Verdict::TimeLimit
        {
            let call = self.call(input, PROFILING_TIME);
            cost.hot_line = self.judge.solution.hot_line(&call, executor)?;
        }
        Ok(())
    }

    fn call<'a>(&self, input: &'a str, time: Duration) -> Call<'a> {
        let stated = self.judge.rules.spec.limits;
        Call::new(input, stated, self.judge.solution.limits(stated).within(time), Mode::Fresh)
    }

    fn cures(&self, found: &Counterexample, executor: &mut dyn Executor) -> Vec<Cure> {
        let Executable { source, effort, .. } = self.judge.solution;
        let expected = found.expected.as_deref().unwrap_or_default();
        let cure = match (found.verdict, &found.cost, &found.difference) {
            (_, Some(Cost { charge: Some(charge), .. }), _) => {
                return source.cures_for_a_charge(*charge);
            }
            (Verdict::TimeLimit, Some(Cost { growth, hot_line, .. }), _) => {
                let lines = expected.iter().filter(|&&byte| byte == b'\n').count();
                let is_linear =
                    growth.as_ref().map_or(lines >= FLOOD_LINES, |growth| growth.exponent == 1);
                match hot_line.as_ref().and_then(|hot| source.cure_for_hot_line(hot)) {
                    None if is_linear => return source.cures_for_slow_streams(&found.input, lines),
                    // In an endless loop, any line may be the hot one.
                    cure => cure.filter(|_| growth.is_some()),
                }
            }
            (Verdict::MemoryLimit, ..) => {
                let bytes = self.judge.static_bytes(executor).ok();
                bytes.filter(|&bytes| bytes > found.limits.memory).map(Cure::for_static_arrays)
            }
            (Verdict::WrongAnswer, _, Some(at)) => source
                .cure_for_wrong_value(
                    &found.run.stdout[at.actual.clone()],
                    &expected[at.expected.clone()],
                )
                .or_else(|| source.cure_for_a_prompt(&found.run.stdout, expected)),
            (Verdict::RuntimeError, ..) => {
                source.with_deeper_recursion(&found.stderr).and_then(|(cured, cure)| {
                    let cured = Executable::new(cured, *effort, None);
                    let execution = executor.run(&cured, &self.call(&found.input, CURED_TIME));
                    execution.is_ok_and(|execution| execution.run.succeeded()).then_some(cure)
                })
            }
            _ => None,
        };
        cure.into_iter().collect()
    }
}
