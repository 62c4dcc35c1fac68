//! Tries edits of the solution, and has the best of them checked in full.

use std::{
    collections::BTreeSet,
    ffi::OsString,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use banrye_base::{
    error::Result,
    verdict::{Ending, Run},
};
use banrye_run::program::{
    Call, Compilation, Coverage, Edit, Editable, Effort, Executable, Executor, Mode, OUT_OF_FUEL,
    Source, Suggestions, Woven,
};
use tracing::debug;

use super::{
    Investigation, Repair, Verification, cases,
    cases::{Test, Tests},
    race::{Attempt, Output, Record, race},
};
use crate::{
    judge::{Grade, Judge, unless_broken},
    search::{Event, in_parallel},
};

/// A run that tells its coverage may pass so many sites. An edit gets so many times what the solution
/// needed, and some more.
const MOST_FUEL: u64 = 30_000_000;
const FUEL: (u64, u64) = (16, 20_000);
const PATIENCE: Duration = Duration::from_millis(400);
/// So many edits that pass every case at hand are built by themselves, and so many checked in full.
const MOST_FINALISTS: usize = 8;
const MOST_VERIFICATIONS: usize = 3;
/// So many of the edits that mend a part get a second edit on their line.
const MOST_PARTIAL: usize = 3;

pub struct Workshop<'a> {
    pub investigation: &'a Investigation<'a>,
    pub tests: &'a mut Tests,
    pub attempts: &'a mut Vec<Attempt>,
    pub executors: &'a mut [Box<dyn Executor>],
    pub time: Duration,
    pub start: Instant,
}

impl<'a> Workshop<'a> {
    pub fn look_for_a_repair(&mut self, program: &Editable) -> Result<Option<Repair>> {
        let suggestions = self.suggestions();
        let (shared, apart): (Vec<_>, Vec<_>) =
            program.edits(&suggestions).into_iter().partition(|it| it.site.is_some());
        debug!(shared = shared.len(), apart = apart.len(), "listed the edits");
        self.try_together(program, &shared, true, self.time * 2 / 3)?;
        if !self.has_a_finalist() {
            self.try_apart(program, &apart, self.time * 5 / 6)?;
        }
        let mut partial: Vec<_> = self.attempts.iter().filter(|it| it.source.is_some()).collect();
        partial.sort_by(|one, other| other.promise().total_cmp(&one.promise()));
        let partial = partial
            .into_iter()
            .filter_map(|it| Some((it.line, Editable::of(it.source.as_ref()?)?)));
        for (line, edited) in partial.take(MOST_PARTIAL).collect::<Vec<_>>() {
            let mut edits = edited.edits(&suggestions);
            edits.retain(|edit| edit.line == line && edit.site.is_some());
            if !self.has_a_finalist() {
                edits.iter_mut().for_each(|edit| edit.likelihood /= 4.0);
                self.try_together(&edited, &edits, false, self.time)?;
            }
        }
        self.verify_the_finalists()
    }

    fn judge(&self) -> &'a Judge<'a> {
        self.investigation.search.judge
    }

    fn has_a_finalist(&self) -> bool {
        self.attempts.iter().any(|attempt| attempt.record.is_clean())
    }

    /// The constants of a reference, and the words among the answers.
    fn suggestions(&self) -> Suggestions {
        let references = &self.judge().rules.references;
        let reference = references.sound_places().find_map(|place| references.source(place));
        let answers = self.tests.failing.iter().filter_map(|test| test.case.answer());
        let lines = answers.filter_map(|it| str::from_utf8(&it.output).ok()).flat_map(str::lines);
        let words: BTreeSet<_> = lines
            .filter(|line| line.parse::<f64>().is_err())
            .map(|line| line.trim_matches('"').to_owned())
            .collect();
        Suggestions {
            numbers: reference.map(Source::constants).unwrap_or_default(),
            words: words.into_iter().take(8).collect(),
        }
    }

    fn observe_coverage(&mut self, woven: &Woven) -> Result<()> {
        let judge = self.judge();
        self.start = Instant::now();
        let Tests { failing, passing } = &mut *self.tests;
        // A slow solution has time for only a few cases, which must be of both kinds.
        let mut tests: Vec<_> =
            failing.iter_mut().enumerate().chain(passing.iter_mut().enumerate()).collect();
        tests.sort_by_key(|(place, _)| *place);
        let deadline = Some(self.start + self.time / 4);
        let coverages = in_parallel(&tests, deadline, self.executors, |(_, test), executor| {
            let fuel = if test.cpu.is_zero() && test.fails { MOST_FUEL / 100 } else { MOST_FUEL };
            let (output, run) =
                run(judge, &woven.program, &Woven::arguments(None, fuel), test, executor)?;
            let mut coverage = Coverage::of(&run);
            // The steps of a loop that never ends say nothing of what a repair needs.
            coverage.steps *= u64::from(run.ending != Ending::Exited(OUT_OF_FUEL));
            Ok(((output == Output::Right) != test.fails).then_some(coverage))
        })?;
        tests.iter_mut().zip(coverages).for_each(|((_, test), coverage)| test.coverage = coverage);
        Ok(())
    }

    /// Tries edits in builds that they share, until so much `time` has gone. Coverage is of use only if
    /// the program `is_the_solution`.
    fn try_together(
        &mut self,
        program: &Editable,
        edits: &[Edit],
        is_the_solution: bool,
        time: Duration,
    ) -> Result<()> {
        let judge = self.judge();
        let steps = |test: &Test| test.coverage.as_ref().map_or(0, |coverage| coverage.steps);
        for (number, batch) in edits.chunks(program.capacity()).enumerate() {
            let is_the_first = is_the_solution && number == 0;
            if !is_the_first && (self.start.elapsed() >= time || self.has_a_finalist()) {
                break;
            }
            let Some(woven) = program.weave(batch, judge.solution, &mut *self.executors[0])? else {
                continue;
            };
            if is_the_first {
                self.observe_coverage(&woven)?;
            }
            let suspicion = |edit: &Edit| {
                edit.site
                    .filter(|_| is_the_solution)
                    .map_or(1.0, |site| self.tests.reach(site).suspicion())
            };
            let mut edits: Vec<_> =
                woven.edits.iter().map(|&place| (place, &batch[place])).collect();
            edits.retain(|(_, edit)| suspicion(edit) > 0.0);
            edits.sort_by_cached_key(|(_, edit)| {
                -(1000.0 * edit.likelihood * suspicion(edit)) as i64
            });
            // The build has been paid for, however long it took.
            let deadline = (self.start + time).max(Instant::now() + self.time / 6);
            let usual_steps = self.tests.passing.first().map_or(0, steps);
            self.try_each(program, &edits, deadline, |tests, place, edit, executor| {
                race(tests, edit.site.filter(|_| is_the_solution), |test| {
                    let arguments = Woven::arguments(
                        Some((place, edit)),
                        FUEL.0 * steps(test).max(usual_steps) + FUEL.1,
                    );
                    Ok(run(judge, &woven.program, &arguments, test, executor)?.0)
                })
            })?;
        }
        Ok(())
    }

    /// Tries edits in a build for each.
    fn try_apart(&mut self, program: &Editable, edits: &[Edit], time: Duration) -> Result<()> {
        let (judge, edits) = (self.judge(), Vec::from_iter(edits.iter().enumerate()));
        let deadline = (self.start + time).max(Instant::now() + self.time / 6);
        self.try_each(program, &edits, deadline, |tests, _, edit, executor| {
            race_alone(judge, tests, program.edited(edit), executor)
        })
    }

    fn try_each(
        &mut self,
        program: &Editable,
        edits: &[(usize, &Edit)],
        deadline: Instant,
        race: impl Fn(&Tests, usize, &Edit, &mut dyn Executor) -> Result<Record> + Sync,
    ) -> Result<()> {
        let (events, tests) = (self.investigation.search.events, &*self.tests);
        let (first_finalist, afterwards) =
            (OnceLock::new(), self.time.min(Duration::from_secs(6)) / 8);
        let tried = AtomicUsize::new(self.attempts.len());
        let attempts =
            in_parallel(edits, Some(deadline), self.executors, |&(place, edit), executor| {
                // Once an edit passes every case, a little more time goes to others that may do so too.
                if first_finalist.get().is_some_and(|found: &Instant| found.elapsed() > afterwards)
                {
                    return Ok(None);
                }
                // What has been learnt must outlive Ctrl-C.
                let Ok(record) = race(tests, place, edit, executor) else { return Ok(None) };
                if record.is_clean() {
                    first_finalist.get_or_init(Instant::now);
                }
                events(Event::Editing { edits: tried.fetch_add(1, Ordering::Relaxed) + 1 });
                let (&Edit { line, change, likelihood, .. }, source) =
                    (edit, (record.merit() > 0.0).then(|| program.edited(edit)));
                Ok(Some(Attempt { line, change, likelihood, record, source }))
            })?;
        self.attempts.extend(attempts.into_iter().flatten());
        debug!(edits = self.attempts.len(), elapsed = ?self.start.elapsed(), "tried");
        self.executors[0].cancel().check()
    }

    fn verify_the_finalists(&mut self) -> Result<Option<Repair>> {
        let (judge, Investigation { search, verify, original, .. }) =
            (self.judge(), self.investigation);
        let mut finalists: Vec<_> =
            self.attempts.iter_mut().filter(|it| it.record.is_clean()).collect();
        finalists.sort_by(|one, other| other.promise().total_cmp(&one.promise()));
        // The lines keep their order. On each, `n` is a plainer repair than `n - 1 + 1`.
        let lines: Vec<_> = finalists.iter().map(|it| it.line).collect();
        finalists.sort_by_key(|it| {
            (
                lines.iter().position(|line| *line == it.line),
                it.source.as_ref().map(|it| it.text.len()),
            )
        });
        let mut verifications = 0;
        for attempt in finalists.into_iter().take(MOST_FINALISTS) {
            let Some(source) =
                attempt.source.clone().filter(|_| verifications < MOST_VERIFICATIONS)
            else {
                break;
            };
            let Some((before, after)) =
                changed_line(&judge.solution.source, &source, original, attempt.line)
            else {
                continue;
            };
            (search.events)(Event::Verifying);
            let record = race_alone(judge, self.tests, source.clone(), &mut *self.executors[0])?;
            if !record.is_clean() {
                attempt.record = record;
                continue;
            }
            verifications += 1;
            match verify(&source)? {
                Verification::Passed { cases } => {
                    return Ok(Some(Repair {
                        line: attempt.line,
                        before,
                        after,
                        change: attempt.change,
                        cases,
                    }));
                }
                Verification::Failed(case) => {
                    attempt.record.is_refuted = true;
                    let cpu = self.tests.failing[0].cpu;
                    self.tests.failing.splice(
                        1..1,
                        case.map(|case| Test {
                            case: *case,
                            fails: true,
                            gap: 0,
                            cpu,
                            coverage: None,
                        }),
                    );
                }
            }
        }
        Ok(None)
    }
}

impl Attempt {
    /// Its merit, and among edits of equal merit its likelihood.
    pub fn promise(&self) -> f64 {
        self.record.merit() * (2.0 + self.likelihood) / 3.0
    }
}

fn race_alone(
    judge: &Judge,
    tests: &Tests,
    source: Source,
    executor: &mut dyn Executor,
) -> Result<Record> {
    let program = Executable::new(source, Effort::Judge, None);
    match unless_broken(executor.build(&program))? {
        Some(Compilation::Succeeded(_)) => {
            race(tests, None, |test| Ok(run(judge, &program, &[], test, executor)?.0))
        }
        _ => Ok(Record::default()),
    }
}

fn run(
    judge: &Judge,
    program: &Executable,
    arguments: &[OsString],
    test: &Test,
    executor: &mut dyn Executor,
) -> Result<(Output, Run)> {
    let (Test { case, cpu, .. }, stated) = (test, judge.rules.spec.limits);
    let start_up = if program.source.language.runs_on_the_jvm() { 3 } else { 1 };
    let limits = program.limits(stated).within((PATIENCE * start_up).max(*cpu * 10));
    let limits = limits.expecting(case.answer().map_or(case.input.len(), |answer| answer.bytes()));
    let run = executor
        .run(program, &Call { arguments, ..Call::new(&case.input, stated, limits, Mode::Warm) })?
        .run;
    let is_right = match case.answer() {
        Some(answer) if run.succeeded() => {
            unless_broken(judge.rules.checker.grade(
                &case.input,
                &run.stdout,
                &answer.output,
                executor,
            ))? == Some(Grade::Right)
        }
        _ => run.succeeded(),
    };
    let is_nearer = run.succeeded() && cases::gap(&run, case) < test.gap;
    Ok((
        if is_right {
            Output::Right
        } else if is_nearer {
            Output::Nearer
        } else {
            Output::Wrong
        },
        run,
    ))
}

/// A `line` of the solution and what stands for it in `edited`, unless the author's `original` has
/// another text there.
fn changed_line(
    solution: &Source,
    edited: &Source,
    original: &Source,
    line: usize,
) -> Option<(String, String)> {
    let [old, new, own] =
        [solution, edited, original].map(|it| it.text.split('\n').collect::<Vec<_>>());
    let (before, after) = (
        *old.get(line - 1)?,
        new.get(line - 1..(line + new.len()).checked_sub(old.len())?)?.join("\n"),
    );
    let after = if after.trim().is_empty() { String::new() } else { after };
    (own.get(line - 1) == Some(&before)).then(|| (before.to_owned(), after))
}
