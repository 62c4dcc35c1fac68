//! The time limit of a package that states none, which follows from what its accepted solutions take.

use std::time::Duration;

use banrye_base::{
    error::Result,
    text,
    verdict::{Ending, Resource},
};
use banrye_run::program::{Call, Effort, Executable, Executor, Language, Mode, Source, cache};

use super::Engine;
use crate::{
    judge::unless_broken,
    problem::{Part, Spec},
};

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
                let mut timing = Timing::of(part, spec, executor)?;
                if !timing.is_complete
                    && let Some(pypy) = self.pypy_in_place_of(&part.source.language)
                {
                    let source = Source { language: pypy.clone(), ..part.source.clone() };
                    timing = Timing::of(&Part { source, ..part.clone() }, spec, executor)?;
                }
                slowest = slowest.max(timing.slowest);
            }
            Ok(slowest)
        })?;
        let seconds = slowest
            .map_or(2.0, |slowest| (slowest.as_secs_f64() * multiplier).ceil().clamp(1.0, 3600.0));
        spec.limits = spec.limits.with_time(Duration::from_secs_f64(seconds));
        spec.are_limits_assumed = slowest.is_none();
        Ok(())
    }

    /// PyPy, if `language` is plain Python and PyPy is installed. The ICPC's tools run Python so, which
    /// is faster and recurses deeper, and a package's accepted solution may count on that.
    pub(super) fn pypy_in_place_of(&self, language: &Language) -> Option<&Language> {
        let pypy = self.languages.named("pypy").ok().filter(|_| language.id() == "python")?;
        self.builder.toolchain(pypy).is_ok().then_some(pypy)
    }
}

/// How one accepted solution does on the package's tests.
#[derive(Default)]
struct Timing {
    slowest: Option<Duration>,
    /// Whether it ran every test to its end.
    is_complete: bool,
}

impl Timing {
    fn of(part: &Part, spec: &Spec, executor: &mut dyn Executor) -> Result<Self> {
        let program = Executable::new(part.source.clone(), Effort::Judge, part.testlib.clone());
        let mut timing = Self::default();
        for test in &spec.tests {
            let input = text::read(test.path(), text::INPUT_LIMIT)?;
            let call = Call::new(&input, spec.limits, program.limits(spec.limits), Mode::Fresh);
            let Some(run) = unless_broken(executor.run(&program, &call))?.map(|it| it.run) else {
                return Ok(timing);
            };
            // One that had to be stopped needs at least so long here.
            if run.succeeded() || run.ending == Ending::Stopped(Resource::Cpu) {
                timing.slowest = timing.slowest.max(Some(run.cpu));
            }
            if !run.succeeded() {
                return Ok(timing);
            }
        }
        Ok(Self { is_complete: true, ..timing })
    }
}
