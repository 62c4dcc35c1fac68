//! The time limit of a package that states none, which follows from what its accepted solutions take.

use std::time::Duration;

use banrye_base::{
    error::Result,
    text,
    verdict::{Ending, Resource},
};
use banrye_run::program::{Call, Effort, Executable, Executor, Mode, cache};

use super::Engine;
use crate::{judge::unless_broken, problem::Spec};

const AREA: &str = "timings";

impl Engine {
    /// The limit is a whole number of seconds, as the package's own tools make it.
    pub(super) fn time_the_package(
        &self,
        spec: &mut Spec,
        executor: &mut dyn Executor,
    ) -> Result<()> {
        let multiplier = spec.package.as_mut().and_then(|package| package.time_multiplier.take());
        let Some(multiplier) = multiplier.filter(|_| !spec.has_fixed_limits) else { return Ok(()) };
        // An accepted solution that is being checked is no reference, but its time counts like the others'.
        let whole = spec.with_the_packages_references();
        let records = self.cache.records(AREA, &cache::key(&self.fingerprint(&whole)));
        let slowest: Option<Duration> = records.read_or_make("slowest", || {
            let mut slowest = None;
            for part in &whole.references {
                let program =
                    Executable::new(part.source.clone(), Effort::Judge, part.testlib.clone());
                for test in &spec.tests {
                    let input = text::read(test.path(), text::INPUT_LIMIT)?;
                    let call =
                        Call::new(&input, spec.limits, program.limits(spec.limits), Mode::Fresh);
                    let Some(run) = unless_broken(executor.run(&program, &call))?.map(|it| it.run)
                    else {
                        break;
                    };
                    // One that had to be stopped needs at least so long here.
                    if run.succeeded() || run.ending == Ending::Stopped(Resource::Cpu) {
                        slowest = slowest.max(Some(run.cpu));
                    }
                    if !run.succeeded() {
                        break;
                    }
                }
            }
            Ok(slowest)
        })?;
        let seconds = slowest
            .map_or(2.0, |slowest| (slowest.as_secs_f64() * multiplier).ceil().clamp(1.0, 3600.0));
        spec.limits = spec.limits.with_time(Duration::from_secs_f64(seconds));
        spec.are_limits_assumed = slowest.is_none();
        Ok(())
    }
}
