//! Which problem a solution is for, and where its counterexamples are kept.

use std::path::{Path, PathBuf};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, Message, msg},
    note::{Note, NoteKind},
    verdict::Verdict,
};
use banrye_format::{Size, mix};
use banrye_run::program::{Executor, Source, cache::Records};

use super::{Engine, ProblemChoice, Request};
use crate::{
    cases::Generators,
    judge::{Rules, unless_broken},
    problem::{
        Catalogue, Entry, OwnParts, Spec, folder, function,
        function::FunctionFile,
        imported::{cph::ProbFile, received},
        number_in, package,
        repository::{backup::Attempt, config::Config, identify_file, swea_id},
        saved::SavedCases,
        statement::Whereabouts,
    },
};

/// How many of the user's inputs are held against a guessed problem's rules.
const TRIAL_INPUTS: u64 = 12;

/// A problem, or the reason why none is known.
type Lookup = Result<Entry, Diagnostic>;

pub(super) struct Resolved {
    pub spec: Spec,
    /// If no problem is known, the spec holds only what the flags gave.
    pub entry: Lookup,
}

impl Engine {
    /// Reads a solution, in the language called `name`, or else in the one that its repository's
    /// `banrye.toml`, the judge's record beside it or its extension gives.
    pub fn load_solution(&self, path: &Path, name: Option<&str>) -> Result<Source> {
        let config = self.config_beside(path)?;
        let remarks = config.about(Path::new(path.file_name().unwrap_or_default()));
        let attempt = Attempt::of(path)?;
        let recorded = attempt.as_ref().map(|attempt| attempt.language.as_str());
        Ok(Source::load(path, &self.languages, name.or(remarks.language).or(recorded))?
            .with_companions())
    }

    fn config_beside(&self, solution: &Path) -> Result<Config> {
        dunce::canonicalize(folder_of(solution))
            .map_or_else(|_| Ok(Config::default()), |folder| Config::find(&folder, &self.languages))
    }

    /// The problem that the request names, or else the one that the solution's surroundings suggest.
    pub(super) fn look_up(&self, request: &Request, catalogue: &Catalogue) -> Result<Lookup> {
        match request.problem {
            ProblemChoice::Loaded(entry, _) => Ok(Ok(entry.clone())),
            ProblemChoice::Named(name)
                if let Ok(number) = name.parse()
                    && FunctionFile::of(request.solution).is_some() =>
            {
                Ok(Ok(function::entry(number)))
            }
            ProblemChoice::Named(name) if !request.parts.are_complete() => {
                Ok(Ok(catalogue.require(name)?))
            }
            ProblemChoice::Named(name) => {
                Ok(catalogue.find(name)?.ok_or_else(|| catalogue.unknown(name)))
            }
            ProblemChoice::Guess => self.guess(request.solution, catalogue),
        }
    }

    /// The problem that the solution's `banrye.toml`, folder, `.prob`, record, path or text names.
    pub(super) fn guess(&self, solution: &Source, catalogue: &Catalogue) -> Result<Lookup> {
        let (path, parent) = (&solution.path, folder_of(&solution.path));
        let name = Path::new(path.file_name().unwrap_or_default());
        let find = |name: &str| Ok(catalogue.find(name)?.ok_or_else(|| catalogue.unknown(name)));
        if let Some(name) = self.config_beside(path)?.about(name).problem {
            return find(name);
        }
        if let Some(package) = package::around(path) {
            return Ok(Ok(Entry::Folder(package)));
        }
        if folder::is_scaffolded(&parent) {
            return Ok(Ok(Entry::Folder(parent)));
        }
        if let Some(file) = FunctionFile::of(solution)
            && Attempt::of(path)?.is_none()
        {
            let entry = file.number.map(function::entry);
            return Ok(entry.ok_or_else(|| function::nothing_known(path)));
        }
        let imported = ProbFile::beside(path)?.and_then(|prob| prob.id());
        let number = number_of(solution)?;
        let on_swea = || swea_id(&dunce::canonicalize(path).ok()?, &solution.text);
        // A title is the weakest of clues, since many problems share one.
        let received = || received::problem_of(&self.home, solution, number.as_ref().ok().copied());
        if let Some(id) = imported.or_else(received).or_else(on_swea) {
            return find(&id);
        }
        match number {
            Ok(number) => find(&number.to_string()),
            Err(reason) => {
                Ok(Err(Diagnostic::new(msg!("which-problem", path = path, reason = reason))
                    .help(msg!("which-problem-help"))
                    .help(msg!("unknown-problem-own"))))
            }
        }
    }

    /// Like [`Self::guess`], but a bare function may be run to recognise it.
    pub(super) fn problem_of(&self, solution: &Source, catalogue: &Catalogue) -> Result<Lookup> {
        let unknown = match self.guess(solution, catalogue)? {
            Ok(entry) => return Ok(Ok(entry)),
            Err(unknown) => unknown,
        };
        let recognition = self.recognise(solution, catalogue, &mut *self.executor())?;
        Ok(recognition.unwrap_or(Err(unknown)).map(|(entry, _)| entry))
    }

    /// Merges the problem's sources and the user's flags. A number in a file's name is only a guess,
    /// which is set aside if the flags describe another problem.
    pub(super) fn resolve(
        &self,
        request: &Request,
        executor: &mut dyn Executor,
    ) -> Result<Resolved> {
        let Resolved { mut spec, entry } = self.merge(request, executor)?;
        spec.connect_interactor()?;
        self.time_the_package(&mut spec, executor)?;
        spec.leave_out_copies_of(
            &spec.fit(request.solution).unwrap_or_else(|_| request.solution.clone()),
        );
        Ok(Resolved { spec, entry })
    }

    /// The problem `entry` with the user's `parts`, for a command that has no one solution.
    pub fn problem(
        &self,
        catalogue: &Catalogue,
        entry: Option<&Entry>,
        parts: &OwnParts,
    ) -> Result<Spec> {
        let mut spec = entry.map(|entry| catalogue.load(entry)).transpose()?.unwrap_or_default();
        catalogue.read_statement(
            &mut spec,
            Whereabouts { given: parts.statement.as_deref(), solution: None },
        )?;
        spec.follow_its_judge(parts.judge, None);
        spec.adopt(parts, &self.languages, &self.home)?;
        spec.connect_interactor()?;
        Ok(spec)
    }

    fn merge(&self, request: &Request, executor: &mut dyn Executor) -> Result<Resolved> {
        let catalogue = self.catalogue(request.library)?;
        let with_flags = |mut spec: Spec| -> Result<Spec> {
            spec.follow_its_judge(request.parts.judge, Some(request.solution));
            spec.adopt(request.parts, &self.languages, &self.home)?;
            spec.connect_function()?;
            Ok(spec)
        };
        if let ProblemChoice::Loaded(entry, spec) = request.problem {
            return Ok(Resolved { spec: with_flags(spec.clone())?, entry: Ok(entry.clone()) });
        }
        let complete = |mut spec: Spec, entry: Option<&Entry>| {
            let (given, solution) =
                (request.parts.statement.as_deref(), Some(&*request.solution.path));
            catalogue.describe_function(&mut spec, entry, request.solution, given)?;
            // The statement of an interactive problem describes the dialogue, and not the interactor's input.
            if request.parts.interactor.is_none() {
                catalogue.read_statement(&mut spec, Whereabouts { given, solution })?;
            }
            with_flags(spec)
        };
        let mut lookup = self.look_up(request, &catalogue)?;
        let is_bare = matches!(request.problem, ProblemChoice::Guess)
            && request.parts.files().next().is_none();
        if lookup.is_err()
            && is_bare
            && let Some(recognition) = self.recognise(request.solution, &catalogue, executor)?
        {
            match recognition {
                Ok((entry, note)) => {
                    let mut spec = complete(catalogue.load(&entry)?, Some(&entry))?;
                    spec.notes.push(note);
                    return Ok(Resolved { spec, entry: Ok(entry) });
                }
                Err(doubt) => lookup = Err(doubt),
            }
        }
        let entry = match lookup {
            Ok(entry) => entry,
            unknown => {
                let is_named = matches!(request.problem, ProblemChoice::Named(_));
                let prob = ProbFile::beside(&request.solution.path)?.filter(|_| !is_named);
                let spec = prob.map(|prob| prob.spec()).transpose()?.unwrap_or_default();
                return Ok(Resolved { spec: complete(spec, None)?, entry: unknown });
            }
        };
        let is_a_guess = matches!(request.problem, ProblemChoice::Guess)
            && request.parts.are_complete()
            && entry.id().and_then(function::number_in).is_none();
        let Some(id) = entry.id().filter(|_| is_a_guess) else {
            let mut spec = catalogue.load(&entry)?;
            // Accepted solutions say nothing of a problem's title or limits.
            if matches!(entry, Entry::Solved(_))
                && let Some(prob) = ProbFile::beside(&request.solution.path)?
                && prob.id() == spec.id
            {
                Spec { title: spec.title, limits: spec.limits, comparison: spec.comparison, .. } =
                    prob.spec()?;
                spec.are_limits_assumed = false;
            }
            return Ok(Resolved { spec: complete(spec, Some(&entry))?, entry: Ok(entry) });
        };
        let mut own = with_flags(Spec::default())?;
        if let Some(merged) = unless_broken(catalogue.load(&entry))?.map(with_flags).transpose()?
            && self.fits(&own, &merged, executor)?
        {
            return Ok(Resolved { spec: merged, entry: Ok(entry) });
        }
        own.notes
            .push(Note::new(NoteKind::GuessSetAside, msg!("note-guess-set-aside", problem = id)));
        Ok(Resolved { spec: own, entry: Err(catalogue.unknown(id)) })
    }

    /// Whether the user's `own` problem can be the one that it was `merged` into: some of its inputs
    /// are valid there, and its reference gives some of the known answers.
    fn fits(&self, own: &Spec, merged: &Spec, executor: &mut dyn Executor) -> Result<bool> {
        let [own, merged] =
            [own, merged].map(|spec| Rules::new(self.runnable(spec.clone()), Records::default()));
        let generators = Generators::new(&own);
        for turn in 0..TRIAL_INPUTS {
            if let Some(case) =
                generators.generate(turn, mix(0, turn), Size::level(turn as u32 % 4), executor)?
                && merged.validator.validate_pasted(&case.input, executor)?.is_ok()
            {
                return Ok(!merged.references.misses_every_known_answer(executor)?);
            }
        }
        Ok(false)
    }

    /// Where a check against `entry`, or against flags alone, saves its counterexample.
    pub(super) fn saved_cases(
        &self,
        entry: &Lookup,
        solution: &Path,
        parts: &OwnParts,
    ) -> SavedCases {
        match entry {
            Ok(entry) => SavedCases::for_entry(&self.home, entry),
            Err(_) => SavedCases::for_own_problem(&self.home, solution, parts),
        }
    }

    /// Every folder in which checks of `solution` have saved cases, or would.
    pub fn saved_cases_of(&self, solution: &Source) -> Result<Vec<SavedCases>> {
        let mut all = SavedCases::all_for_solution(&self.home, &solution.path);
        match self.problem_of(solution, &self.catalogue(None)?)? {
            Ok(entry) => all.insert(0, SavedCases::for_entry(&self.home, &entry)),
            Err(_) if all.is_empty() => all.push(SavedCases::for_path(&self.home, &solution.path)),
            Err(_) => {}
        }
        Ok(all)
    }

    /// The id under which a reference can be kept for the request's problem, which need not be known.
    pub fn problem_to_keep_for(&self, request: &Request) -> Result<String> {
        let found = self.look_up(request, &self.catalogue(request.library)?);
        let id = match (found, request.problem) {
            (Ok(Ok(entry)), _) => entry.id().map(str::to_owned),
            (_, ProblemChoice::Named(name)) => number_in(name),
            _ => number_of(request.solution)?.ok().map(|number| number.to_string()),
        };
        id.ok_or_else(|| {
            let fault = Diagnostic::new(msg!("reference-needs-problem"));
            Error::BadInput(fault.help(msg!("reference-needs-problem-help")))
        })
    }

    /// The folder of the request's problem, if it has one.
    pub fn problem_folder(&self, request: &Request) -> Option<PathBuf> {
        let entry = self.look_up(request, &self.catalogue(request.library).ok()?).ok()?.ok()?;
        entry.folder().map(Path::to_owned)
    }
}

/// What the problem's judge would refuse in a solution that got this `verdict`.
pub(super) fn source_notes(solution: &Source, spec: &Spec, verdict: Verdict) -> Vec<Note> {
    let mut notes = solution.notes();
    notes.retain(|note| !spec.judge.overlooks(note.kind));
    let pause = solution.call_of_pause().filter(|_| verdict == Verdict::RuntimeError);
    notes.extend(
        pause.map(|line| Note::new(NoteKind::SystemPause, msg!("note-system-pause")).at_line(line)),
    );
    notes
}

/// The number that the solution's record, path or text gives, or the reason why there is none.
pub(super) fn number_of(Source { path, text, .. }: &Source) -> Result<Result<u32, Message>> {
    if let Some(attempt) = Attempt::of(path)? {
        return Ok(Ok(attempt.problem));
    }
    let folder =
        dunce::canonicalize(folder_of(path)).map_err(|cause| Error::reading(path, &cause))?;
    Ok(identify_file(&folder.join(path.file_name().unwrap_or_default()), text).number())
}

fn folder_of(file: &Path) -> PathBuf {
    Path::new(".").join(file.parent().unwrap_or(Path::new("")))
}
