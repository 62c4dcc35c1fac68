//! Sorts a repository's files into solutions by problem, and files that cannot be checked.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    path::{Path, PathBuf},
};

use banrye_base::{
    error::{Error, Result},
    interrupt,
    messages::msg,
};
use banrye_run::program::{Language, Source};

use super::{Selection, SkipKind, Skipped, group::StudyGroup};
use crate::{
    engine::Engine,
    problem::{
        Catalogue, Entry, Spec,
        package::Label,
        repository,
        repository::{Sorted, Sorter, backup, backup::Attempt, config::Config, walk},
    },
};

pub struct Survey {
    /// The audited folder, canonical.
    pub root: PathBuf,
    pub problems: Vec<Group>,
    pub skipped: Vec<Skipped>,
}

/// A problem and its solutions.
pub struct Group {
    pub name: String,
    pub entry: Entry,
    /// The problem, if it is the same for every solution whatever lies beside that.
    pub spec: Option<Box<Spec>>,
    /// Those that were selected. The others still belong to the study group.
    pub solutions: Vec<Solution>,
    pub study_group: StudyGroup,
}

pub struct Solution {
    /// Relative to the audited folder.
    pub path: PathBuf,
    pub language: Language,
    /// Whether the config or the judge's record says that it is wrong.
    pub known_wrong: bool,
    /// The judge's record of it, if it is in a backup.
    pub attempt: Option<Attempt>,
    /// If it is a package's, its label and its whole source.
    pub labelled: Option<(Label, Source)>,
}

impl Survey {
    pub fn solution_count(&self) -> usize {
        self.problems.iter().map(|group| group.solutions.len()).sum()
    }
}

/// The file at `path` as a solution to the built-in problem that its function is recognised as.
fn recognised(
    path: &Path,
    known_wrong: bool,
    catalogue: &Catalogue,
    engine: &Engine,
) -> Result<Option<Sorted>> {
    let Ok(source) = Source::load(path, &engine.languages, None) else { return Ok(None) };
    let recognition = match engine.recognise(&source, catalogue, &mut *engine.executor()) {
        Err(Error::Interrupted) => return Err(Error::Interrupted),
        recognition => recognition.ok().flatten(),
    };
    Ok(recognition.map(|recognition| match recognition {
        Ok((entry, _)) => Sorted::Solution {
            problem: entry.id().unwrap_or_default().to_owned(),
            source,
            known_wrong,
        },
        Err(doubt) => Sorted::Skip(SkipKind::Ambiguous, doubt.0.message),
    }))
}

pub fn survey(
    folder: &Path,
    selection: &Selection,
    catalogue: &Catalogue,
    engine: &Engine,
) -> Result<Survey> {
    let languages = &engine.languages;
    let root = repository::root(folder)?;
    let config = Config::find(&root, languages)?;
    let mut sorter = Sorter::new(&root, languages);
    let mut pairs = Pairs::default();
    let mut by_problem = BTreeMap::<String, Vec<Solution>>::new();
    let mut skipped = Vec::new();
    let libraries = catalogue.libraries()?;
    let libraries = libraries.iter().filter(|library| !library.is_flat());
    let libraries = libraries.flat_map(|library| dunce::canonicalize(library.root()));
    for file in walk::files(&root, libraries.collect()) {
        interrupt::check()?;
        let (path, attempt, sorted) = match file {
            Ok(path) => match Attempt::of(&root.join(&path)) {
                Ok(attempt)
                    if selection.only_pairs && !pairs.has(&root.join(&path), attempt.as_ref()) =>
                {
                    continue;
                }
                Ok(attempt) => {
                    let sorted = sorter.sort(&path, &config.about(&path), attempt.as_ref());
                    let sorted = match sorted {
                        Sorted::Skip(SkipKind::OtherJudge | SkipKind::NoNumber, _)
                            if selection.has_file(&path) =>
                        {
                            recognised(
                                &root.join(&path),
                                config.about(&path).known_wrong,
                                catalogue,
                                engine,
                            )?
                            .unwrap_or(sorted)
                        }
                        sorted => sorted,
                    };
                    (path, attempt, sorted)
                }
                Err(Error::BadInput(fault) | Error::CannotJudge(fault)) => {
                    (path, None, Sorted::Skip(SkipKind::Unreadable, fault.with_remedy()))
                }
                Err(Error::Interrupted) => return Err(Error::Interrupted),
            },
            Err((path, cause)) => {
                let reason = msg!("cannot-read", path = &path, cause = cause);
                (path, None, Sorted::Skip(SkipKind::Unreadable, reason))
            }
        };
        match sorted {
            Sorted::Solution { problem, source, known_wrong } => {
                by_problem.entry(problem).or_default().push(Solution {
                    path,
                    language: source.language,
                    known_wrong,
                    attempt,
                    labelled: None,
                })
            }
            Sorted::Skip(..) if !selection.has_file(&path) && root.join(&path).is_file() => {}
            Sorted::Skip(kind, reason) => {
                let problem = attempt.map(|attempt| attempt.problem.to_string());
                skipped.push(Skipped { path, problem, kind, reason })
            }
            Sorted::NoSolution => {}
        }
    }

    let mut problems = Vec::new();
    let problem_counts = problems_by_folder(&by_problem);
    for (name, mut solutions) in by_problem {
        // A folder's place differs from one machine to the next, but its name does not.
        let short = if Path::new(&name).is_absolute() {
            Path::new(&name).file_name().unwrap_or_default().to_string_lossy().into_owned()
        } else {
            name.clone()
        };
        if !selection.has_problem(Some(&short)) {
            continue;
        }
        let study_group = study_group(&solutions, &root, &problem_counts);
        solutions.retain(|solution| selection.has_file(&solution.path));
        if solutions.is_empty() {
            continue;
        }
        let is_shared = study_group.members.len() > 1;
        let with_samples = || {
            (is_shared && !study_group.samples().is_empty()).then(|| Entry::Solved(short.clone()))
        };
        match catalogue.find(&name)?.or_else(with_samples) {
            Some(entry) if selection.has_share(&root, Some(&short)) => {
                problems.push(Group { name: short, entry, spec: None, solutions, study_group })
            }
            Some(_) => {}
            None => skipped.extend(solutions.into_iter().map(|Solution { path, .. }| Skipped {
                path,
                problem: Some(short.clone()),
                kind: SkipKind::NoProblemData,
                reason: if is_shared {
                    msg!("group-needs-inputs", problem = &short)
                } else {
                    msg!("unknown-problem", problem = &short)
                },
            })),
        }
    }
    skipped.retain(|Skipped { path, problem, .. }| {
        selection.has_problem(problem.as_deref()) && selection.has_share(path, problem.as_deref())
    });
    Ok(Survey { root, problems, skipped })
}

fn folders(solutions: &[Solution]) -> BTreeSet<&Path> {
    solutions.iter().filter_map(|solution| solution.path.parent()).collect()
}

/// How many problems each folder has solutions to.
fn problems_by_folder(by_problem: &BTreeMap<String, Vec<Solution>>) -> HashMap<PathBuf, usize> {
    let mut counts = HashMap::new();
    for folder in by_problem.values().flat_map(|solutions| folders(solutions)) {
        *counts.entry(folder.to_owned()).or_default() += 1;
    }
    counts
}

/// The attempts in a backup are one person's, so they are no group.
fn study_group(
    solutions: &[Solution],
    root: &Path,
    problem_counts: &HashMap<PathBuf, usize>,
) -> StudyGroup {
    let members = solutions.iter().filter(|one| !one.known_wrong && one.attempt.is_none());
    let folders = folders(solutions).into_iter().filter(|&folder| problem_counts[folder] == 1);
    StudyGroup {
        members: members.map(|member| (member.path.clone(), member.language.clone())).collect(),
        folders: folders.map(|folder| root.join(folder)).collect(),
    }
}

/// The pair of attempts in each folder met so far.
#[derive(Default)]
struct Pairs(HashMap<PathBuf, Option<[u64; 2]>>);

impl Pairs {
    fn has(&mut self, file: &Path, attempt: Option<&Attempt>) -> bool {
        let Some((folder, attempt)) = file.parent().zip(attempt) else { return false };
        let pair = self.0.entry(folder.to_owned()).or_insert_with(|| backup::pair_in(folder));
        pair.is_some_and(|pair| pair.contains(&attempt.submission))
    }
}
