//! One check, from the request to the report.

use std::{path::Path, time::Instant};

use banrye_base::{
    cancel::Cancel,
    error::{Error, Result},
    messages::{Diagnostic, msg},
    note::{Note, NoteKind},
    verdict::Verdict,
};
use banrye_run::program::{Compilation, Effort, Executable, Executor, Source, Worker};
use tracing::debug;

use super::{
    Engine, Report,
    ahead::while_building,
    migration,
    resolve::{Resolved, source_notes},
};
use crate::{
    cases::{Generators, UsersCases},
    judge::{Helper, Judge, Origin, Rules, Unknown},
    problem::{Entry, OwnParts, Role, Spec, folder, function, saved::SavedCases},
    search::{
        Budget, Conclusion, Event, Events, Finding, Options, Search, Shrinking, Tally, Weakness,
    },
};

/// What to check, and how.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub solution: &'a Source,
    pub problem: ProblemChoice<'a>,
    /// A library for this check only.
    pub library: Option<&'a Path>,
    pub parts: &'a OwnParts,
    /// Whether the samples beside the solution are run.
    pub uses_samples: bool,
    /// Whether saved counterexamples are run, and a new one is saved.
    pub uses_saved_cases: bool,
    /// Whether to look for signs that the solution is for another problem, if its first case fails.
    pub may_be_misfiled: bool,
    pub options: Options,
}

#[derive(Clone, Copy)]
pub enum ProblemChoice<'a> {
    /// Whichever the solution's path or text suggests.
    Guess,
    Named(&'a str),
    /// A problem that the caller has found and loaded already.
    Loaded(&'a Entry, &'a Spec),
}

/// The problem that a request is about, and its solution as that problem needs it built.
pub(super) struct Prepared {
    pub rules: Rules,
    /// Or why no problem could be looked up.
    pub entry: Result<Entry, Diagnostic>,
    pub solution: Source,
    start: Instant,
}

impl Engine {
    /// Judges a solution. If `cancel` is raised once the search has begun, the report holds what had
    /// been found by then, and is marked as interrupted.
    pub fn check(&self, request: &Request, events: Events, cancel: &Cancel) -> Result<Report> {
        self.check_prepared(request, &self.prepare(request, events, cancel)?, events, cancel)
    }

    pub(super) fn worker(&self, request: &Request, cancel: &Cancel) -> Box<dyn Executor> {
        Box::new(Worker::new(&self.builder, cancel.clone(), !request.options.cold))
    }

    pub(super) fn prepare(
        &self,
        request: &Request,
        events: Events,
        cancel: &Cancel,
    ) -> Result<Prepared> {
        let (start, mut executor) = (Instant::now(), self.worker(request, cancel));
        events(Event::Building);
        let Resolved { mut spec, entry } = self.resolve(request, &mut *executor)?;
        self.try_the_readings(&mut spec, &mut *executor)?;
        let (solution, rules) = (spec.fit(request.solution)?, self.rules(spec));
        debug!(problem = rules.spec.id, parts = ?rules.spec.provenance(), "loaded the problem");
        Ok(Prepared { rules, entry, solution, start })
    }

    pub(super) fn check_prepared(
        &self,
        request: &Request,
        prepared: &Prepared,
        events: Events,
        cancel: &Cancel,
    ) -> Result<Report> {
        let Prepared { rules, entry, solution: source, start } = prepared;
        let request = &Request { solution: source, ..*request };
        let conclusion =
            self.build_and_search(request, prepared, events, self.worker(request, cancel));
        self.store(rules);
        let Conclusion { mut finding, tally, notes, interrupted } = conclusion?;
        let habits = source_notes(source, &rules.spec, finding.verdict());
        let mut notes = [habits, rules.spec.notes.clone(), notes].concat();
        finding.settle_missing_return(&mut notes);
        if rules.spec.packaged_source(&source.path).is_some()
            && matches!(&finding, Finding::Counterexample(found) if !found.origin.is_given())
        {
            notes.push(Note::new(NoteKind::BeyondTheTests, msg!("note-beyond-the-tests")));
        }
        if request.uses_saved_cases && rules.spec.can_answer() {
            notes.extend(save(&mut finding, &self.saved_cases(entry, &source.path, request.parts)));
        }
        // Some problems have no input to read, so this note only ever explains a failure on one.
        if !matches!(&finding, Finding::Counterexample(found) if !found.input.trim().is_empty()) {
            notes.retain(|note| note.kind != NoteKind::IgnoresStdin);
        }
        Ok(Report {
            solution: source.path.clone(),
            language_id: source.language.id().to_owned(),
            language_name: source.language.name().to_owned(),
            problem: rules.spec.id.clone(),
            title: rules.spec.title.clone(),
            parts: rules.spec.provenance(),
            weakness: matches!(finding, Finding::Nothing)
                .then(|| Weakness::of(&tally, &rules.spec))
                .flatten(),
            finding,
            tally,
            limits: source.language.limits(rules.spec.limits),
            seed: request.options.seed,
            elapsed: start.elapsed(),
            notes,
            interrupted,
        })
    }

    pub(super) fn build_and_search(
        &self,
        request: &Request,
        prepared: &Prepared,
        events: Events,
        executor: Box<dyn Executor>,
    ) -> Result<Conclusion> {
        let generators = Generators::new(&prepared.rules);
        let ahead = executor.fork(executor.cancel().child());
        while_building(&generators, request.options.jobs, ahead, || {
            self.search(request, &prepared.entry, &generators, events, executor)
        })
    }

    fn search(
        &self,
        request: &Request,
        entry: &Result<Entry, Diagnostic>,
        generators: &Generators,
        events: Events,
        mut executor: Box<dyn Executor>,
    ) -> Result<Conclusion> {
        let (rules, spec) = (generators.rules, &generators.rules.spec);
        let has_inputs = generators.has_own() || spec.all_tests().next().is_some();
        let refusal = |has_answers: bool, has_inputs: bool| match entry {
            Err(unknown) if request.parts.files().next().is_none() => {
                Error::BadInput(unknown.clone())
            }
            _ => {
                let needs =
                    [(has_answers, msg!("needs-reference")), (has_inputs, msg!("needs-inputs"))];
                spec.lacking(needs.into_iter().filter(|(has, _)| !has).map(|(_, remedy)| remedy))
            }
        };
        // With no inputs of the problem's own, the user's cases decide whether anything can be done.
        let load =
            |executor: &mut dyn Executor| self.users_cases(request, entry, generators, executor);
        let early = (!has_inputs).then(|| load(&mut *executor)).transpose()?;
        if early.as_ref().is_some_and(UsersCases::is_empty) {
            return Err(refusal(spec.can_answer(), false));
        }

        self.builder.toolchain(&request.solution.language)?;
        spec.interactor
            .iter()
            .try_for_each(|part| Helper::new(Role::Interactor, part).build(&mut *executor))?;
        let solution = Executable::new(request.solution.clone(), Effort::Judge, None);
        let mut notes = match executor.build(&solution)? {
            Compilation::Succeeded(notes) => notes,
            Compilation::Failed(words) => {
                let finding = Finding::CompileError(words);
                return Ok(Conclusion {
                    finding,
                    tally: Tally::default(),
                    notes: Vec::new(),
                    interrupted: false,
                });
            }
        };
        let users_cases = early.map_or_else(|| load(&mut *executor), Ok)?;
        notes.extend(users_cases.notes.iter().cloned().chain(gaps(generators)));

        // Without any answer the search can still find a crash, but it cannot pass the solution.
        let has_answers = spec.can_answer()
            || users_cases.has_an_answer()
            || spec.all_tests().any(|test| test.answer.is_some());
        let mut options = request.options;
        if !has_answers && matches!(options.budget, Budget::Usual) {
            options.budget = Budget::Brief;
        }
        let judge = Judge::new(rules, &solution, generators);
        let search =
            Search { judge: &judge, users_cases: &users_cases, generators, options, events };
        let mut afterwards = executor.fork(executor.cancel().clone());
        let mut conclusion = search.run(executor)?;
        match &conclusion.finding {
            Finding::Nothing
                if !has_answers
                    && spec.reading().is_none()
                    && request.parts.input_files().next().is_none()
                    && !conclusion.interrupted =>
            {
                return Err(refusal(false, true));
            }
            Finding::Nothing if !generators.are_endless() => {
                // A problem with no input has only one case.
                conclusion.tally.is_exhaustive =
                    conclusion.tally.compared > 0 && conclusion.tally.largest_input_bytes <= 1;
            }
            Finding::Counterexample(found)
                if request.may_be_misfiled
                    && found.doubt.is_none()
                    && conclusion.tally.cases == 1 =>
            {
                let is_explained = found.verdict == Verdict::PresentationError
                    || conclusion.interrupted
                    || !found.cures.is_empty()
                    || request
                        .solution
                        .notes()
                        .iter()
                        .any(|note| note.kind == NoteKind::IgnoresStdin);
                if !is_explained && search.fails_every_case(&mut *afterwards)? {
                    conclusion
                        .notes
                        .push(Note::new(NoteKind::FailsEveryCase, msg!("note-fails-every-case")));
                }
            }
            _ => {}
        }
        if spec.needs_no_answer() && conclusion.tally.not_compared(Unknown::NoReference) > 0 {
            notes.push(Note::new(NoteKind::NoReference, msg!("note-checker-needs-answer")));
        }
        let unread = spec
            .unread()
            .filter(|_| spec.reading().is_some() && matches!(conclusion.finding, Finding::Nothing));
        notes.extend(unread.map(|unread| {
            Note::new(NoteKind::StatementInPart, msg!("note-statement-in-part", unread = unread))
        }));
        conclusion.notes.splice(0..0, notes);
        Ok(conclusion)
    }

    /// The saved counterexamples, and then the samples beside the solution.
    pub(super) fn users_cases(
        &self,
        request: &Request,
        entry: &Result<Entry, Diagnostic>,
        generators: &Generators,
        executor: &mut dyn Executor,
    ) -> Result<UsersCases> {
        let (mut cases, path) = (UsersCases::default(), &request.solution.path);
        if request.uses_saved_cases {
            let own = self.saved_cases(entry, path, request.parts);
            if entry.is_err() {
                migration::sort_cases_saved_by_file(&self.home, path, &own, generators, executor)?;
            }
            cases.add_saved(own.folder(), generators.rules, executor)?;
            // Some may have been saved before the folder became a problem's.
            if let Ok(Entry::Folder(folder)) = entry
                && let Some(id) = &generators.rules.spec.id
                && (folder::judges_problem(folder).is_some() || function::number_in(id).is_some())
            {
                let earlier = SavedCases::for_problem(&self.home, id);
                cases.add_saved_that_fit(earlier.folder(), generators.rules, executor)?;
            }
            // The solution's file may have been checked with other flags, for this problem or another.
            let others = if entry.is_err() {
                SavedCases::all_for_solution(&self.home, path)
            } else {
                Vec::new()
            };
            for other in others.iter().filter(|&other| *other != own) {
                cases.add_saved_that_fit(other.folder(), generators.rules, executor)?;
            }
        }
        if request.uses_samples {
            cases.add_samples(path, generators.rules, executor)?;
        }
        Ok(cases)
    }
}

/// Says what the problem lacks for a full search.
fn gaps(generators: &Generators) -> impl Iterator<Item = Note> {
    let Rules { spec, checker, .. } = generators.rules;
    let inputs = if spec.variation().is_some() {
        Some(Note::new(NoteKind::NoGenerator, msg!("note-function-varied")))
    } else if spec.function.is_some() && !generators.has_own() {
        Some(Note::new(NoteKind::SamplesOnly, msg!("note-function-examples-only")))
    } else if generators.has_own() {
        (!spec.can_answer()).then(|| Note::new(NoteKind::NoReference, msg!("note-no-reference")))
    } else if spec.all_tests().next().is_none() {
        Some(Note::new(NoteKind::SamplesOnly, msg!("note-samples-only")))
    } else if generators.are_endless() {
        Some(Note::new(NoteKind::NoGenerator, msg!("note-no-generator-varied")))
    } else {
        Some(Note::new(NoteKind::NoGenerator, msg!("note-no-generator")))
    };
    let outputs =
        (!checker.can_compare()).then(|| Note::new(NoteKind::NoChecker, msg!("note-no-checker")));
    inputs.into_iter().chain(outputs)
}

/// Keeps the counterexample for the next check. A failure to is only a note: it is still shown. A
/// suspect is not kept, since a saved case counts as one that is known to be valid.
fn save(finding: &mut Finding, cases: &SavedCases) -> Option<Note> {
    let Finding::Counterexample(found) = finding else { return None };
    if !found.is_worth_keeping() {
        return None;
    }
    let saved = match &found.origin {
        Origin::Saved(path)
            if found.shrinking == Shrinking::NotTried || SavedCases::holds(path, &found.input) =>
        {
            Ok(path.clone())
        }
        _ => cases.save(&found.input),
    };
    match saved {
        Ok(path) => found.saved = Some(path),
        Err(Error::BadInput(reason) | Error::CannotJudge(reason)) => {
            return Some(Note::new(NoteKind::NotSaved, msg!("note-not-saved", reason = &reason)));
        }
        Err(Error::Interrupted) => {}
    }
    None
}
