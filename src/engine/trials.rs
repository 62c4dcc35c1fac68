//! `run` and `test`: a few given inputs, each with its own verdict and with no search.

use std::path::{Path, PathBuf};

use banrye_base::{
    cancel::Cancel,
    error::{Error, Result},
    messages::{Diagnostic, msg},
    note::{Note, NoteKind},
    text,
    verdict::{Outcome, Verdict},
};
use banrye_run::program::{Compilation, Effort, Executable, Executor, Worker};

use super::{
    Engine, Request, Subject,
    resolve::{Resolved, source_notes},
};
use crate::{
    cases,
    cases::Generators,
    judge::{Case, Expected, Judge, Observation, Origin, Question, Rules, Trial, Unknown},
    problem::samples,
    search::Counterexample,
};

/// What a solution did on each of some given inputs.
pub struct Trials {
    pub subject: Subject,
    /// The compiler's words, if the solution does not compile. Then there are no results.
    pub compile_error: Option<String>,
    pub results: Vec<CaseResult>,
    pub notes: Vec<Note>,
}

pub enum CaseResult {
    Passed(Seen),
    /// With or without a doubt.
    Failed(Box<Counterexample>),
    /// The output could not be compared with an answer.
    Inconclusive(Seen, Unknown),
}

/// A run that the solution was not blamed for.
pub struct Seen {
    pub observation: Observation,
    /// Its standard error, in terms of the user's own file.
    pub stderr: String,
}

/// The result of `run`.
pub struct SingleRun {
    pub trials: Trials,
    /// Why the problem does not allow the input, if it does not. It is run all the same.
    pub invalid: Option<Diagnostic>,
}

impl CaseResult {
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Passed(_) => Outcome::Passed,
            Self::Failed(found) => found.outcome(),
            Self::Inconclusive(..) => Outcome::Weak,
        }
    }
}

impl Trials {
    /// The verdict of the worst case.
    pub fn verdict(&self) -> Verdict {
        match self.worst() {
            _ if self.compile_error.is_some() => Verdict::CompileError,
            Some(failure) => failure.verdict,
            None => Verdict::Ok,
        }
    }

    /// A pass here says only that the given inputs pass, which is all that was asked.
    pub fn outcome(&self) -> Outcome {
        let refusal = self.compile_error.as_ref().map(|_| Outcome::Failed);
        self.results.iter().map(CaseResult::outcome).chain(refusal).min().unwrap_or(Outcome::Weak)
    }

    /// The first case that failed or, if none did, the first suspect.
    pub fn worst(&self) -> Option<&Counterexample> {
        self.failures().min_by_key(|failure| failure.outcome())
    }

    pub fn failures(&self) -> impl Iterator<Item = &Counterexample> {
        self.results.iter().filter_map(|result| match result {
            CaseResult::Failed(failure) => Some(&**failure),
            CaseResult::Passed(_) | CaseResult::Inconclusive(..) => None,
        })
    }
}

impl Engine {
    /// Runs every sample that the user or the problem has.
    pub fn test(&self, request: &Request, cancel: &Cancel) -> Result<Trials> {
        let executor = &mut Worker::new(&self.builder, cancel.clone(), false);
        let Resolved { spec, entry } = self.resolve(request, executor)?;
        let rules = self.rules(spec);
        let (cases, notes) = self.samples(request, &rules, executor)?;
        if cases.is_empty() {
            let none = Diagnostic::new(msg!("no-samples", path = &request.solution.path));
            let reasons = entry.err().map(|unknown| unknown.with_remedy());
            let reasons = reasons.into_iter().chain(notes.into_iter().map(|note| note.message));
            let none = reasons.fold(none, Diagnostic::help);
            return Err(Error::BadInput(none.help(msg!("no-samples-help"))));
        }
        self.try_each(request, &rules, cases, notes, executor)
    }

    /// Runs one `input`, which errors call `name`. It needs no known problem.
    pub fn run(
        &self,
        request: &Request,
        name: &Path,
        input: &str,
        cancel: &Cancel,
    ) -> Result<SingleRun> {
        let executor = &mut Worker::new(&self.builder, cancel.clone(), false);
        let Resolved { spec, .. } = self.resolve(request, executor)?;
        let (rules, origin) = (self.rules(spec), Origin::Sample(name.to_owned()));
        let input = text::with_final_newline(samples::clean(input));
        let (case, invalid) = match rules.validator.validate_pasted(&input, executor)? {
            Ok(input) => {
                let expected = self.answer(request, &rules, &input, executor)?;
                let case = Case { expected, ..Case::new(input, origin).validated() };
                (rules.admit(case, 0, executor)?.expect("it has been validated"), None)
            }
            Err(reason) => {
                let expected = Expected::Unknown(Unknown::DoubtfulInput);
                (Case { expected, ..Case::new(input, origin) }, Some(reason))
            }
        };
        let trials = self.try_each(request, &rules, vec![case], Vec::new(), executor)?;
        Ok(SingleRun { trials, invalid })
    }

    /// The answer of the sample that has this input or, if none has, the references' answer.
    fn answer(
        &self,
        request: &Request,
        rules: &Rules,
        input: &str,
        executor: &mut dyn Executor,
    ) -> Result<Expected> {
        let (samples, _) = self.samples(request, rules, executor)?;
        let is_the_same = |case: &Case| {
            case.answer().is_some()
                && case
                    .input
                    .trim_end()
                    .lines()
                    .map(str::trim_end)
                    .eq(input.trim_end().lines().map(str::trim_end))
        };
        match samples.into_iter().find(is_the_same) {
            Some(sample) => Ok(sample.expected),
            None => rules.references.answer(Question::new(input), executor),
        }
    }

    /// The user's samples and then the problem's, each input once, and notes on those left out.
    fn samples(
        &self,
        request: &Request,
        rules: &Rules,
        executor: &mut dyn Executor,
    ) -> Result<(Vec<Case>, Vec<Note>)> {
        let mut users = cases::UsersCases::default();
        users.add_samples(&request.solution.path, rules, executor)?;
        let notes = std::mem::take(&mut users.notes);
        let mut all = users.into_cases();
        all.sort_by_cached_key(|case| in_natural_order(case.lineage.origin.file()));
        for case in cases::samples_of(rules, executor)? {
            if !all.iter().any(|other| other.input.trim_end() == case.input.trim_end()) {
                all.push(case);
            }
        }
        Ok((all, notes))
    }

    fn try_each(
        &self,
        request: &Request,
        rules: &Rules,
        cases: Vec<Case>,
        mut notes: Vec<Note>,
        executor: &mut dyn Executor,
    ) -> Result<Trials> {
        let source = &rules.spec.fit(request.solution)?;
        self.builder.toolchain(&source.language)?;
        let solution = Executable::new(source.clone(), Effort::Judge, None);
        let (subject, generators) = (Subject::new(source, &rules.spec), Generators::new(rules));
        match executor.build(&solution)? {
            Compilation::Succeeded(built) => notes.extend(built),
            Compilation::Failed(words) => {
                let (compile_error, results) = (Some(words), Vec::new());
                let notes = source_notes(source, &rules.spec, Verdict::CompileError);
                return Ok(Trials { subject, compile_error, results, notes });
            }
        }
        let judge = Judge::new(rules, &solution, &generators);
        let results = cases.into_iter().map(|case| try_one(&judge, case, executor));
        let mut results = results.collect::<Result<Vec<_>>>()?;
        for warning in notes.extract_if(.., |note| note.kind == NoteKind::MissingReturn) {
            for result in &mut results {
                if let CaseResult::Failed(found) = result {
                    found.blame_a_missing_return(&warning);
                }
            }
        }
        self.store(rules);

        let mut trials = Trials { subject, compile_error: None, results, notes: Vec::new() };
        trials.notes = source_notes(source, &rules.spec, trials.verdict());
        trials.notes.extend(rules.spec.notes.iter().cloned().chain(notes));
        trials.notes.extend(judge.notes().chain(rules.notes()));
        if trials.failures().all(|failure| failure.input.trim().is_empty()) {
            trials.notes.retain(|note| note.kind != NoteKind::IgnoresStdin);
        }
        Ok(trials)
    }
}

fn try_one(judge: &Judge, case: Case, executor: &mut dyn Executor) -> Result<CaseResult> {
    let screening = judge.screen(case, executor)?;
    let (observation, unknown) = match judge.decide(screening, executor)? {
        Trial::Failed(failure) | Trial::Suspected(failure) => {
            let failure = Counterexample::unshrunk(&failure, judge, executor)?;
            return Ok(CaseResult::Failed(Box::new(failure)));
        }
        Trial::Passed(observation) => (observation, None),
        Trial::Inconclusive(observation, reason) => (observation, Some(reason)),
    };
    let stderr = executor.inspect(judge.solution, &observation.run)?.stderr;
    let seen = Seen { observation, stderr };
    Ok(match unknown {
        Some(reason) => CaseResult::Inconclusive(seen, reason),
        None => CaseResult::Passed(seen),
    })
}

/// A key by which `2.in` comes before `10.in`.
fn in_natural_order(file: Option<&Path>) -> (String, usize, PathBuf) {
    let file = file.map(Path::to_owned).unwrap_or_default();
    let name = file.to_string_lossy();
    (name.replace(|character: char| character.is_ascii_digit(), ""), name.len(), file.clone())
}
