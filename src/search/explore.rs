//! Mutates small inputs, and keeps those that do something new: reach a branch, come nearer on a
//! comparison, make the solution work harder, or give a larger answer or another one.
//!
//! Mutants run on builds with probes, of the solution and of one reference. What is kept then goes
//! through the sweep like any other case, and is never stored: it is particular to one solution.

use std::{
    collections::{BTreeMap, HashSet},
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use banrye_base::{
    cancel::Cancel,
    error::Result,
    verdict::{Run, Verdict, compare},
};
use banrye_format::{Random, mix, pieces, pieces::Material};
use banrye_run::program::{Call, Effort, Executable, Executor, Mode, Probe, Source, read_probes};
use tracing::debug;

use super::{Search, in_parallel};
use crate::{
    cases::{CaseSource, IsRepeat},
    judge::{Case, Origin, Rules, fingerprint, unless_broken},
};

/// Mutants are made in batches, from what was kept before the batch, so any number of jobs keeps the same.
const BATCH: u64 = 16;
/// Once the two programs have parted on an input, so many more are tried.
const FURTHER_MUTANTS: u64 = 200;
const LONGEST_INPUT: usize = 2000;
const PATIENCE: Duration = Duration::from_millis(200);
/// Answers are told apart by so many classes.
const ANSWER_CLASSES: u64 = 32;
/// So many of the inputs that were kept last go through the sweep.
const MOST_SWEPT: usize = 40;

/// What an input can score on. The programs are numbered, the solution first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Feature {
    Probe(usize, Probe),
    /// How many conditions the solution evaluated, which has none of the noise of its time.
    Work,
    LargeAnswer {
        is_negative: bool,
    },
    Answer(u64),
}

/// What one input did.
struct Trace {
    input: String,
    /// The higher the score, the better.
    scores: BTreeMap<Feature, i128>,
    /// Whether the solution and the reference part on it.
    is_promising: bool,
}

/// The builds with probes, which are made in the background.
pub struct Explorer {
    programs: Vec<Arc<Executable>>,
    cancel: Cancel,
    builds: Vec<JoinHandle<()>>,
}

impl Explorer {
    pub fn start_building(Search { judge, .. }: &Search, executor: &dyn Executor) -> Self {
        let references = &judge.rules.references;
        let reference = references.sound_places().next().and_then(|it| references.source(it));
        let with_probes = |source: &Source| match source.with_probes() {
            Some(probed) => Executable::new(probed, Effort::Quick, None),
            None => Executable::new(source.clone(), Effort::Judge, None),
        };
        let sources = [&judge.solution.source].into_iter().chain(reference);
        let programs: Vec<_> = sources.map(with_probes).map(Arc::new).collect();
        let cancel = executor.cancel().child();
        let build = |program: &Arc<Executable>| {
            let (program, mut executor) = (Arc::clone(program), executor.fork(cancel.clone()));
            thread::spawn(move || drop(executor.build(&program)))
        };
        Self { builds: programs.iter().map(build).collect(), programs, cancel }
    }

    /// Mutates `seeds` and their offspring, `most` times or for so much `time`.
    pub fn explore<'a>(
        &mut self,
        search: &'a Search<'a>,
        seeds: Vec<Case>,
        (most, time): (u64, Duration),
        executors: &mut [Box<dyn Executor>],
    ) -> Result<Explored<'a>> {
        self.builds.drain(..).for_each(|build| drop(build.join()));
        let (rules, constants) = (search.judge.rules, search.judge.solution.source.constants());
        let (mut pool, mut met) = (Pool::default(), HashSet::new());
        let mut try_all = |mut inputs: Vec<String>, pool: &mut Pool| {
            inputs.retain(|input| input.len() <= LONGEST_INPUT && met.insert(fingerprint(input)));
            in_parallel(&inputs, None, executors, |input, executor| {
                self.trace(rules, input, executor)
            })
            .map(|traces| pool.extend(traces.into_iter().flatten()))
            .map(|()| met.len() as u64)
        };
        let (start, mut first_promise) = (Instant::now(), u64::MAX);
        let mut tried = 0;
        for seeds in seeds.chunks(BATCH as usize).take_while(|_| start.elapsed() < time) {
            tried = try_all(seeds.iter().map(|case| case.input.clone()).collect(), &mut pool)?;
        }
        for batch in 0..most / BATCH {
            if pool.kept.iter().any(|trace| trace.is_promising) {
                first_promise = first_promise.min(tried);
            }
            if pool.kept.is_empty()
                || pool.is_promising()
                || tried > first_promise.saturating_add(FURTHER_MUTANTS)
                || tried < batch
                || start.elapsed() >= time
            {
                break;
            }
            let seeds = (0..BATCH).map(|turn| mix(search.options.seed, batch * BATCH + turn));
            tried = try_all(seeds.map(|seed| pool.mutant(&constants, seed)).collect(), &mut pool)?;
        }
        debug!(tried, kept = pool.kept.len(), features = pool.best.len(), "explored");
        pool.kept.sort_by_key(|trace| trace.is_promising);
        let inputs = pool.kept.into_iter().rev().take(MOST_SWEPT).map(|trace| trace.input);
        Ok(Explored { rules, inputs: inputs.collect() })
    }

    fn trace(
        &self,
        rules: &Rules,
        input: &str,
        executor: &mut dyn Executor,
    ) -> Result<Option<Trace>> {
        executor.cancel().check()?;
        let draft = Case::new(input.to_owned(), Origin::Varied);
        let Some(Case { input, .. }) = unless_broken(rules.admit(draft, 0, executor))?.flatten()
        else {
            return Ok(None);
        };
        let (stated, mut runs) = (rules.spec.limits, Vec::new());
        for program in &self.programs {
            let call =
                Call::new(&input, stated, program.limits(stated).within(PATIENCE), Mode::Warm);
            runs.push(executor.run(program, &call).ok().map(|execution| execution.run));
        }
        let mut scores = BTreeMap::new();
        for (number, run) in runs.iter().enumerate() {
            for (probe, value) in run.iter().flat_map(|run| read_probes(&run.stderr)) {
                let score =
                    if let Probe::Distance(_) = probe { value.saturating_neg() } else { value };
                scores.insert(Feature::Probe(number, probe), score);
            }
        }
        let counts =
            scores.iter().filter(|it| matches!(it.0, Feature::Probe(0, Probe::Branch(..))));
        scores.insert(Feature::Work, counts.fold(0, |sum, it| it.1.saturating_add(sum)));
        let built_in = rules.spec.explainer().map(|problem| problem.solve(&input).into_bytes());
        let theirs = runs.get(1).into_iter().flatten().find(|run| run.succeeded());
        let Some(answer) = built_in.as_ref().or(theirs.map(|run| &run.stdout)) else {
            return Ok(Some(Trace { input, scores, is_promising: false }));
        };
        let text = String::from_utf8_lossy(answer);
        scores.insert(Feature::Answer(fingerprint(&text) % ANSWER_CLASSES), 0);
        for number in text.split([' ', '\n', ',', '[', ']']).flat_map(str::parse::<i128>) {
            let largest =
                scores.entry(Feature::LargeAnswer { is_negative: number < 0 }).or_default();
            *largest = number.saturating_abs().max(*largest);
        }
        let parts = |run: &Run| match run.succeeded() {
            true => {
                !rules.checker.allows_many_answers()
                    && compare(&run.stdout, answer, rules.checker.tolerance())
                        == Verdict::WrongAnswer
            }
            false => !run.was_exhausted(),
        };
        Ok(Some(Trace { is_promising: runs[0].as_ref().is_some_and(parts), input, scores }))
    }
}

/// A search that has found a failure does not wait for the builds.
impl Drop for Explorer {
    fn drop(&mut self) {
        self.cancel.request();
        self.builds.drain(..).for_each(|build| drop(build.join()));
    }
}

#[derive(Default)]
struct Pool {
    kept: Vec<Trace>,
    /// Each feature's best score, and the place of the input that has it.
    best: BTreeMap<Feature, (i128, usize)>,
}

impl Pool {
    fn extend(&mut self, traces: impl Iterator<Item = Trace>) {
        for trace in traces {
            let beats = |(feature, score): &(&Feature, &i128)| {
                self.best.get(feature).is_none_or(|best| best.0 < **score)
            };
            let records: Vec<_> = trace
                .scores
                .iter()
                .filter(beats)
                .map(|(&it, &score)| (it, (score, self.kept.len())))
                .collect();
            if trace.is_promising || !records.is_empty() {
                self.best.extend(records);
                self.kept.push(trace);
            }
        }
    }

    /// Whether there are enough inputs on which the two programs part. One may be the reference's fault.
    fn is_promising(&self) -> bool {
        self.kept.iter().filter(|trace| trace.is_promising).count() >= 3
    }

    /// Half of the mutants go for a comparison that has come out only one way.
    fn mutant(&self, constants: &[i128], seed: u64) -> String {
        let random = &mut Random::new(seed);
        let has = |program, place, way| {
            self.best.contains_key(&Feature::Probe(program, Probe::Branch(place, way)))
        };
        let open = self.best.iter().filter_map(|(feature, &best)| match *feature {
            Feature::Probe(it, Probe::Distance(place))
                if has(it, place, true) != has(it, place, false) =>
            {
                Some(best)
            }
            _ => None,
        });
        let (open, holders): (Vec<_>, Vec<_>) = (open.collect(), self.best.values().collect());
        let (distance, place) = match random.below(4) {
            0 | 1 if !open.is_empty() => {
                let (score, place) = *random.pick(&open);
                (Some(score.saturating_neg()), place)
            }
            0 | 2 => (None, random.pick(&holders).1),
            _ => {
                let extreme = [Feature::Work, Feature::LargeAnswer { is_negative: false }];
                (None, self.best.get(random.pick(&extreme)).map_or(0, |best| best.1))
            }
        };
        let material = Material { constants, distance, donor: &random.pick(&self.kept).input };
        pieces::mutate(&self.kept[place].input, material, mix(seed, 0))
    }
}

/// The inputs that were kept: the promising ones, and then the latest.
pub struct Explored<'a> {
    rules: &'a Rules,
    inputs: Vec<String>,
}

impl CaseSource for Explored<'_> {
    fn len(&self) -> Option<u64> {
        Some(self.inputs.len() as u64)
    }

    fn case(
        &self,
        index: u64,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let input = &self.inputs[index as usize];
        if is_repeat(fingerprint(input)) {
            return Ok(None);
        }
        let draft = Case::new(input.clone(), Origin::Varied);
        Ok(unless_broken(self.rules.admit_if_plausible(draft, 1, executor))?.flatten())
    }
}
