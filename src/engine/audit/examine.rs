//! Checks a survey's solutions on every core, and keeps the reports by content.

use std::{
    fs,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::Arc,
    thread,
};

use banrye_base::{
    cancel::Cancel,
    error::{Error, Result},
    messages::{Diagnostic, msg},
};
use banrye_run::program::{Language, Source, cache};
use parking_lot::Mutex;

use super::{
    SkipKind, Skipped,
    group::{self, StudyGroup},
    survey::{Group, Solution, Survey},
};
use crate::{
    engine::{Engine, ProblemChoice, Report, Request},
    problem::{
        Catalogue, Entry, OwnParts, Spec,
        package::Label,
        repository::backup::{Attempt, JudgeVerdict},
        statement::Whereabouts,
    },
    search::Options,
};

const AREA: &str = "results";
const RESULT: &str = "result.json";

/// A solution that was checked, now or earlier. `report` is its [`Report`], or what is kept of it.
pub struct Examined<Report> {
    pub path: PathBuf,
    pub known_wrong: bool,
    /// The judge's record of it, if it is in a backup.
    pub attempt: Option<Attempt>,
    /// What its package says of it.
    pub label: Option<Label>,
    pub is_from_cache: bool,
    pub report: Report,
}

impl<Report> Examined<Report> {
    pub fn map<Kept>(self, keep: impl FnOnce(Report) -> Kept) -> Examined<Kept> {
        let Self { path, known_wrong, attempt, label, is_from_cache, report } = self;
        Examined { path, known_wrong, attempt, label, is_from_cache, report: keep(report) }
    }

    pub fn judge_verdict(&self) -> Option<JudgeVerdict> {
        self.attempt.as_ref()?.verdict
    }
}

/// One problem of an audit.
struct Subject {
    name: String,
    entry: Entry,
    spec: Option<Box<Spec>>,
    study_group: StudyGroup,
}

struct Examiner<'a> {
    engine: &'a Engine,
    root: &'a Path,
    catalogue: &'a Catalogue<'a>,
    options: Options,
    cancel: &'a Cancel,
}

impl Engine {
    /// Checks the solutions in `survey`, and calls `done` with each as it ends. Each job checks one
    /// solution at a time.
    pub fn audit(
        &self,
        survey: Survey,
        catalogue: &Catalogue,
        options: Options,
        cancel: &Cancel,
        done: impl Fn(Result<Examined<Report>, Skipped>) + Sync,
    ) {
        let one_job = Options { jobs: NonZeroUsize::MIN, ..options };
        let examiner =
            Examiner { engine: self, root: &survey.root, catalogue, options: one_job, cancel };
        let queue = Mutex::new(in_turns(survey.problems).into_iter());
        let next = || queue.lock().next().filter(|_| !cancel.is_requested());
        let work = || {
            while let Some((subject, solution)) = next() {
                match examiner.examine(&subject, &solution) {
                    Ok(examined) => done(Ok(examined)),
                    Err(Error::BadInput(reason) | Error::CannotJudge(reason)) => {
                        done(Err(examiner.skipped(&subject, solution, &reason)))
                    }
                    Err(Error::Interrupted) => {}
                }
            }
        };
        thread::scope(|scope| {
            for _ in 0..options.jobs.get() {
                scope.spawn(work);
            }
        });
    }
}

/// Every problem's first solution, then every second one, and so on. That way two jobs seldom
/// prepare one problem at the same time, and later solutions find its suite stored.
fn in_turns(problems: Vec<Group>) -> Vec<(Arc<Subject>, Solution)> {
    let mut queue = Vec::new();
    for Group { name, entry, spec, solutions, study_group } in problems {
        let subject = Arc::new(Subject { name, entry, spec, study_group });
        queue.extend(
            solutions
                .into_iter()
                .enumerate()
                .map(|(turn, solution)| (turn, Arc::clone(&subject), solution)),
        );
    }
    queue.sort_by_key(|&(turn, ..)| turn);
    queue.into_iter().map(|(_, subject, solution)| (subject, solution)).collect()
}

impl Examiner<'_> {
    /// A solution in Python that its package accepts fails one of the package's tests only if it does so
    /// under PyPy too.
    fn examine(&self, subject: &Subject, solution: &Solution) -> Result<Examined<Report>> {
        let examined = self.examine_as(subject, solution, &solution.language)?;
        let belies_its_label = !examined.known_wrong
            && examined.label.as_ref().is_some_and(|label| !label.must_fail)
            && examined.report.counterexample().is_some_and(|found| found.origin.is_given());
        let pypy =
            belies_its_label.then(|| self.engine.pypy_in_place_of(&solution.language)).flatten();
        pypy.map_or(Ok(examined), |pypy| self.examine_as(subject, solution, pypy))
    }

    fn examine_as(
        &self,
        subject: &Subject,
        solution: &Solution,
        language: &Language,
    ) -> Result<Examined<Report>> {
        let Engine { languages, cache, .. } = self.engine;
        let load = || {
            Source::load(&self.root.join(&solution.path), languages, Some(solution.language.id()))
        };
        let packaged = solution.labelled.as_ref().map(|(_, source)| source.clone());
        let mut source = packaged.map_or_else(|| load().map(Source::with_companions), Ok)?;
        source.language = language.clone();
        let mut spec = subject
            .spec
            .as_deref()
            .cloned()
            .map_or_else(|| self.catalogue.load(&subject.entry), Ok)?;
        self.catalogue.describe_function(&mut spec, Some(&subject.entry), &source, None)?;
        if subject.spec.is_none() {
            self.catalogue.read_statement(
                &mut spec,
                Whereabouts { given: None, solution: Some(&source.path) },
            )?;
        }
        // Only the name goes into a report, so that it still holds when the file is moved.
        if solution.labelled.is_none() {
            source.path = solution.path.file_name().unwrap_or_default().into();
        }
        // That a refused attempt fails every case is no sign of another problem's file.
        let may_be_misfiled =
            subject.spec.is_none() && !solution.attempt.as_ref().is_some_and(Attempt::is_refused);
        subject.study_group.complete(&mut spec, &source, self.root, self.engine);
        let key = cache::key(&(self.key(&spec, &source)?, may_be_misfiled));
        let kept =
            cache.find(AREA, &key).and_then(|entry| fs::read(entry.path().join(RESULT)).ok());
        let kept = kept.and_then(|kept| serde_json::from_slice(&kept).ok());
        let is_from_cache = kept.is_some();
        let report: Report =
            kept.map_or_else(|| self.check(subject, &spec, &source, may_be_misfiled, &key), Ok)?;
        let label = solution.labelled.as_ref().map(|(label, _)| label.clone());
        // A package's solution has compiled for its setters, so it is this toolchain that differs.
        if let Some(words) = report.compile_error().filter(|_| label.is_some()) {
            let refusal = Diagnostic::new(msg!("program-does-not-compile", path = &solution.path));
            return Err(Error::CannotJudge(refusal.detail(words)));
        }
        Ok(Examined {
            path: solution.path.clone(),
            known_wrong: solution.known_wrong
                || label.as_ref().is_some_and(|it| it.allowed.contains(&report.verdict())),
            label,
            attempt: solution.attempt.clone(),
            is_from_cache,
            report,
        })
    }

    fn check(
        &self,
        subject: &Subject,
        spec: &Spec,
        solution: &Source,
        may_be_misfiled: bool,
        key: &str,
    ) -> Result<Report> {
        let report = group::judge(spec, |spec| {
            let parts = &OwnParts {
                judge: (subject.spec.is_some() && !spec.is_judge_assumed).then_some(spec.judge),
                ..OwnParts::default()
            };
            let request = Request {
                solution,
                problem: ProblemChoice::Loaded(&subject.entry, spec),
                library: None,
                parts,
                uses_samples: false,
                uses_saved_cases: false,
                may_be_misfiled,
                options: self.options,
            };
            self.engine.check(&request, &|_| {}, self.cancel)
        })?;
        if report.interrupted {
            return Err(Error::Interrupted);
        }
        // A report that cannot be kept is only found again more slowly.
        let _ = self.engine.cache.find_or_make(AREA, key, &|| false, |folder| {
            let json = serde_json::to_vec(&report).map_err(std::io::Error::from);
            json.and_then(|json| fs::write(folder.join(RESULT), json))
                .map_err(|cause| Error::writing(folder, &cause))
        });
        Ok(report)
    }

    /// Changes with the solution, its toolchain, the problem's data, the options, or banrye's build.
    fn key(&self, spec: &Spec, source: &Source) -> Result<String> {
        let engine = self.engine;
        let toolchain = engine.builder.source_fingerprint(source)?;
        let problem = engine.fingerprint(&engine.runnable(spec.clone()));
        let Options { budget, seed, cold, jobs: _ } = self.options;
        let name = source.path.to_string_lossy();
        Ok(cache::key(&(name, &source.text, toolchain, &spec.id, problem, budget, seed, cold)))
    }

    fn skipped(&self, subject: &Subject, solution: Solution, reason: &Diagnostic) -> Skipped {
        let has_toolchain = self.engine.builder.toolchain(&solution.language).is_ok();
        let kind = if has_toolchain { SkipKind::CannotJudge } else { SkipKind::NoToolchain };
        Skipped {
            path: solution.path,
            problem: Some(subject.name.clone()),
            kind,
            reason: reason.with_remedy(),
        }
    }
}
