//! Problems as setters pack them: ICPC packages, Polygon packages and Library Checker's folders.

mod archive;
mod constants;
mod files;
mod graders;
mod icpc;
pub mod library_checker;
mod polygon;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use banrye_base::{
    error::Result,
    home::Home,
    messages::msg,
    note::{Note, NoteKind},
    verdict::{Allowances, StatedLimits, Verdict},
};
use banrye_run::program::{Languages, Source, cache};

use self::{files::Files, graders::Graders};
use super::{OnlineJudge, Part, Spec};

/// How many folders a solution may lie below its package, as `submissions/accepted/a/Main.java` does.
const DEEPEST_SOLUTION: usize = 4;

type Loader = fn(&Files, &mut Spec, &mut Package) -> Result<()>;

/// The file that marks each kind of package.
const KINDS: [(&str, Loader); 3] = [
    (icpc::METADATA, icpc::load),
    (polygon::METADATA, polygon::load),
    (library_checker::METADATA, library_checker::load),
];

/// What a package has beyond a problem.
#[derive(Clone, Default)]
pub struct Package {
    pub root: PathBuf,
    pub solutions: Vec<Labelled>,
    /// Those of them that are labelled right, which stay here whatever becomes of the problem's references.
    accepted: Vec<Part>,
    pub graders: Graders,
    /// Where no time limit is stated, it is so many times what the slowest accepted solution takes.
    pub time_multiplier: Option<f64>,
    /// Keeps an archive's files in the cache.
    _unpacked: Option<Arc<cache::Entry>>,
}

#[derive(Clone)]
pub struct Labelled {
    pub path: PathBuf,
    pub label: Label,
    /// Or why it cannot be run.
    pub source: Result<Source>,
}

/// What a package says of a solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub must_fail: bool,
    /// The verdicts beside a pass that it may get.
    pub allowed: Vec<Verdict>,
}

impl Label {
    const RIGHT: Self = Self { must_fail: false, allowed: Vec::new() };
    const WRONG_OUTPUT: [Verdict; 3] =
        [Verdict::WrongAnswer, Verdict::PresentationError, Verdict::OutputLimit];
    const CRASH: [Verdict; 2] = [Verdict::RuntimeError, Verdict::MemoryLimit];

    fn wrong(verdicts: &[&[Verdict]]) -> Self {
        Self { must_fail: true, allowed: verdicts.concat() }
    }

    /// Which test fails first is a matter of their order, so only a wrong answer rules out other verdicts.
    fn wrong_in_any_way() -> Self {
        Self::wrong(&[&Self::WRONG_OUTPUT, &Self::CRASH, &[Verdict::TimeLimit]])
    }
}

pub fn is_package(path: &Path) -> bool {
    archive::is_archive(path) || KINDS.iter().any(|(name, _)| path.join(name).is_file())
}

/// The package among whose own solutions `solution` lies.
pub fn around(solution: &Path) -> Option<PathBuf> {
    let solution = dunce::canonicalize(solution).ok()?;
    let holds_solutions = |folder: &&Path| {
        ["submissions", "solutions", "sol"].iter().any(|name| folder.ends_with(name))
    };
    let folder =
        solution.ancestors().skip(1).take(DEEPEST_SOLUTION).find(holds_solutions)?.parent()?;
    is_package(folder).then(|| folder.to_owned())
}

pub(super) fn load(path: &Path, id: &str, languages: &Languages, home: &Home) -> Result<Spec> {
    let unpacked = archive::is_archive(path).then(|| archive::unpack(path, home)).transpose()?;
    let root =
        unpacked.as_ref().map_or_else(|| path.to_owned(), |entry| archive::top(entry.path()));
    let files = Files::new(&root, languages, home)?;
    let (_, load) = KINDS
        .iter()
        .find(|(name, _)| root.join(name).is_file())
        .ok_or_else(|| files::fault(path, msg!("package-unknown")))?;
    let mut package = Package {
        root: files.root.clone(),
        _unpacked: unpacked.map(Arc::new),
        ..Package::default()
    };
    let mut spec = Spec {
        id: Some(id.to_owned()),
        judge: OnlineJudge::other(),
        may_vary_inputs: true,
        ..Spec::default()
    };
    load(&files, &mut spec, &mut package)?;
    if spec.all_tests().next().is_none() && spec.generators.is_empty() {
        return Err(files::fault(path, msg!("package-has-no-tests")));
    }
    let is_right = |solution: &&Labelled| solution.label == Label::RIGHT;
    let accepted =
        package.solutions.iter().filter(is_right).filter_map(|it| it.source.clone().ok());
    package.accepted = accepted.map(|source| files.part(source)).collect();
    spec.references = package.accepted.clone();
    spec.tests.sort_by_cached_key(|test| test.path().metadata().map_or(0, |file| file.len()));
    spec.limits = spec.limits.allowing(Allowances::NONE);
    Ok(Spec { package: Some(package), ..spec })
}

fn limits(seconds: f64, megabytes: u64, path: &Path) -> Result<StatedLimits> {
    if !(0.001..=3600.0).contains(&seconds) || !(1..=65_536).contains(&megabytes) {
        return Err(files::fault(path, msg!("package-limits")));
    }
    Ok(StatedLimits::new(0, megabytes).with_time(std::time::Duration::from_secs_f64(seconds)))
}

impl Spec {
    /// Takes in a package's validators. If one cannot be run, the others cannot vouch for an input.
    fn validate_by(&mut self, validators: Vec<Result<Part>>) {
        match validators.into_iter().collect::<Result<Vec<_>>>() {
            Ok(mut all) if !all.is_empty() => {
                (self.validator, self.further_validators) = (Some(all.remove(0)), all)
            }
            Ok(_) => {}
            Err(reason) => self.leave_out(&reason),
        }
    }

    fn leave_out(&mut self, reason: &banrye_base::error::Error) {
        let reason = reason.diagnostic().map(|it| msg!("note-helper-left-out", reason = it));
        self.notes.extend(reason.map(|message| Note::new(NoteKind::UnusableFile, message)));
    }

    /// The problem with all of its package's accepted solutions as its references, and no others.
    pub fn with_the_packages_references(&self) -> Self {
        let mut references: Vec<_> =
            self.package.iter().flat_map(|it| it.accepted.clone()).collect();
        references.iter_mut().for_each(|part| part.source.interactor.clone_from(&self.partner));
        Self { references, ..self.clone() }
    }

    /// `solution` with the files that the package adds to it, if the problem is a package.
    pub(super) fn as_in_the_package(&self, solution: &Source) -> Result<Source> {
        let Some(package) = &self.package else { return Ok(solution.clone()) };
        let Source { text, companions, .. } =
            self.packaged_source(&solution.path).unwrap_or(solution).clone();
        let grader = package.graders.for_language(&solution.language)?;
        Ok(Source { text, companions, ..solution.clone() }.with_grader(grader))
    }

    /// The package's own build of the solution at `path`, which may need other files of the package.
    pub fn packaged_source(&self, path: &Path) -> Option<&Source> {
        let path = dunce::canonicalize(path).ok()?;
        self.package.as_ref()?.solutions.iter().find(|it| it.path == path)?.source.as_ref().ok()
    }
}
