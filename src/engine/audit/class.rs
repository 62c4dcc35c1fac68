//! Solutions that are all for one problem: a class's in a folder, or a package's own.

use std::path::{Path, PathBuf};

use banrye_base::{
    error::{Error, Result},
    messages::msg,
};

use super::{
    Selection, SkipKind, Skipped,
    group::StudyGroup,
    survey::{Group, Solution, Survey},
};
use crate::{
    engine::Engine,
    problem::{
        Catalogue, Entry, OwnParts, Spec, repository,
        repository::{Sorted, Sorter, config::Config, walk},
    },
};

impl Engine {
    /// Every source in `folder` as a solution to the problem of this `name`, or to the one that `parts` make.
    pub fn survey_class(
        &self,
        folder: &Path,
        name: Option<&str>,
        parts: &OwnParts,
        selection: &Selection,
        catalogue: &Catalogue,
    ) -> Result<Survey> {
        let (root, entry) =
            (repository::root(folder)?, name.map(|name| catalogue.require(name)).transpose()?);
        let spec = self.problem(catalogue, entry.as_ref(), parts)?;
        let own: Vec<_> =
            spec.parts().flat_map(|(_, part)| dunce::canonicalize(&part.source.path)).collect();
        let (config, mut sorter) =
            (Config::find(&root, &self.languages)?, Sorter::new(&root, &self.languages));
        let (mut solutions, mut skipped) = (Vec::new(), Vec::new());
        for file in walk::files(&root, Vec::new()) {
            let (path, sorted) = match file {
                Ok(path) if own.contains(&root.join(&path)) || !selection.has_file(&path) => {
                    continue;
                }
                Ok(path) => {
                    let mut remarks = config.about(&path);
                    remarks.problem = Some("");
                    let sorted = sorter.sort(&path, &remarks, None);
                    (path, sorted)
                }
                Err((path, cause)) => {
                    let reason = msg!("cannot-read", path = &path, cause = cause);
                    (path, Sorted::Skip(SkipKind::Unreadable, reason))
                }
            };
            match sorted {
                Sorted::Solution { source, known_wrong, .. } => {
                    solutions.push(Solution {
                        path,
                        language: source.language,
                        known_wrong,
                        attempt: None,
                        labelled: None,
                    });
                }
                Sorted::Skip(kind, reason) => {
                    skipped.push(Skipped { path, problem: spec.id.clone(), kind, reason })
                }
                Sorted::NoSolution => {}
            }
        }
        Ok(survey_of(root, entry, spec, solutions, skipped))
    }

    /// The labelled solutions of the package at `path`.
    pub fn survey_package(
        &self,
        path: &Path,
        parts: &OwnParts,
        catalogue: &Catalogue,
    ) -> Result<Survey> {
        let entry = Entry::Folder(path.to_owned());
        let spec = self.problem(catalogue, Some(&entry), parts)?;
        let package = spec.package.clone().unwrap_or_default();
        let (mut solutions, mut skipped) = (Vec::new(), Vec::new());
        for labelled in package.solutions {
            let path =
                labelled.path.strip_prefix(&package.root).unwrap_or(&labelled.path).to_owned();
            let (kind, fault) = match labelled.source {
                Ok(source) => {
                    let (language, labelled) =
                        (source.language.clone(), Some((labelled.label, source)));
                    solutions.push(Solution {
                        path,
                        language,
                        known_wrong: false,
                        attempt: None,
                        labelled,
                    });
                    continue;
                }
                Err(Error::BadInput(fault)) => (SkipKind::UnknownLanguage, fault),
                Err(Error::CannotJudge(fault)) => (SkipKind::CannotJudge, fault),
                Err(Error::Interrupted) => return Err(Error::Interrupted),
            };
            let (problem, reason) = (spec.id.clone(), fault.with_remedy());
            skipped.push(Skipped { path, problem, kind, reason });
        }
        Ok(survey_of(package.root, Some(entry), spec, solutions, skipped))
    }
}

fn survey_of(
    root: PathBuf,
    entry: Option<Entry>,
    spec: Spec,
    solutions: Vec<Solution>,
    skipped: Vec<Skipped>,
) -> Survey {
    let name = spec.id.clone().unwrap_or_default();
    let entry = entry.unwrap_or_else(|| Entry::Folder(root.clone()));
    // A class does not vote on its own answers.
    let study_group = StudyGroup { members: Vec::new(), folders: Vec::new() };
    Survey {
        root,
        problems: vec![Group { name, entry, spec: Some(Box::new(spec)), solutions, study_group }],
        skipped,
    }
}
