//! Which problems can be checked, and what the others lack. It goes by the names of files and by
//! `metadata.yaml`, and reads no program.

use std::collections::BTreeSet;

use banrye_base::{
    error::Result,
    messages::{Message, msg},
};
use banrye_run::program::{Language, Languages};
use rayon::prelude::*;
use serde::Serialize;

use super::{Catalogue, folder, kept::KeptReference, library::Library, solutions::Solutions};

/// What keeps a problem from being checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lack {
    Reference,
    Inputs,
    /// Several outputs may be right, and nothing can tell which.
    Checker,
    /// A program that it needs is in a language that cannot run on this machine.
    Toolchain,
    /// It is output-only, or interactive and without an interactor.
    Support,
    /// Its `metadata.yaml` is faulty.
    Metadata,
}

impl Lack {
    pub fn name(self) -> Message {
        match self {
            Self::Reference => msg!("lack-reference"),
            Self::Inputs => msg!("lack-inputs"),
            Self::Checker => msg!("lack-checker"),
            Self::Toolchain => msg!("lack-toolchain"),
            Self::Support => msg!("lack-support"),
            Self::Metadata => msg!("lack-metadata"),
        }
    }
}

/// Whether a problem has some part, from the worst case to the best.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Supply {
    #[default]
    Missing,
    NeedsToolchain,
    Ready,
}

/// What one source has of a problem.
#[derive(Default)]
pub(super) struct Contents {
    pub title: Option<Message>,
    pub reference: Supply,
    pub generator: Supply,
    pub tests: Supply,
    pub checker: Supply,
    pub needs_checker: bool,
    pub obstacle: Option<Lack>,
}

/// A problem as `list` shows it.
pub struct Outline {
    pub id: String,
    pub title: Option<Message>,
    pub is_built_in: bool,
    /// The names of the libraries and the repositories of solutions that have it.
    pub sources: Vec<String>,
    /// Without a generator, only fixed tests and their variations are run.
    pub has_generator: bool,
    pub lacks: BTreeSet<Lack>,
}

impl Outline {
    /// Whether a solution's outputs can be compared with a reference's.
    pub fn is_usable(&self) -> bool {
        self.lacks.is_empty()
    }
}

pub struct Inventory<'a> {
    libraries: Vec<Library>,
    solutions: &'a [Solutions],
    kept: Vec<KeptReference>,
    languages: &'a Languages,
    is_installed: Box<dyn Fn(&Language) -> bool + Sync + 'a>,
}

impl Catalogue<'_> {
    pub fn inventory<'a>(
        &'a self,
        is_installed: impl Fn(&Language) -> bool + Sync + 'a,
    ) -> Result<Inventory<'a>> {
        Ok(Inventory {
            libraries: self.libraries()?,
            solutions: self.solutions()?,
            kept: KeptReference::all(self.home),
            languages: self.languages,
            is_installed: Box::new(is_installed),
        })
    }
}

impl Inventory<'_> {
    /// Every problem that any source knows, numbered ones first and in order.
    pub fn all(&self) -> Vec<Outline> {
        let solved = self.solutions.iter().flat_map(|solutions| solutions.index.problems());
        let ids = (banrye_builtin::ALL.iter().map(|problem| problem.id()))
            .chain(solved)
            .chain(self.kept.iter().map(|kept| kept.problem.as_str()))
            .map(str::to_owned)
            .chain(self.libraries.iter().flat_map(Library::problems));
        let ids: BTreeSet<_> = ids.map(|id| (id.parse().unwrap_or(u32::MAX), id)).collect();
        ids.into_par_iter().map(|(_, id)| self.outline(&id)).collect()
    }

    /// Joins what each source has of the problem `id`, as [`Catalogue::load`] does.
    pub fn outline(&self, id: &str) -> Outline {
        let supply = |language: Option<&Language>| match language {
            Some(language) if (self.is_installed)(language) => Supply::Ready,
            Some(_) => Supply::NeedsToolchain,
            None => Supply::Missing,
        };
        let built_in = banrye_builtin::find(id);
        let mut all = Vec::from_iter(built_in.map(|problem| Contents {
            title: Some(problem.title()),
            reference: Supply::Ready,
            generator: Supply::Ready,
            ..Contents::default()
        }));
        let mut sources = Vec::new();
        for library in &self.libraries {
            if let Some(path) = library.folder(id) {
                all.push(folder::contents(&path, library, self.languages, supply));
                sources.push(library.name.clone());
            }
        }
        let of_reference =
            |language| Contents { reference: supply(language), ..Contents::default() };
        for solutions in self.solutions.iter().filter(|solutions| solutions.has(id)) {
            let files = solutions.files(id, self.languages).into_iter();
            let files = files.filter(|(path, _)| path.is_file());
            all.extend(files.map(|(_, language)| of_reference(Some(language))));
            all.extend(
                solutions
                    .index
                    .has_inputs_for(id)
                    .then(|| Contents { generator: Supply::Ready, ..Contents::default() }),
            );
            sources.push(solutions.name.clone());
        }
        let kept = self.kept.iter().filter(|kept| kept.problem == id);
        all.extend(kept.map(|kept| of_reference(self.languages.for_path(&kept.path))));

        let best = |part: fn(&Contents) -> Supply| {
            let loaded = all.iter().filter(|contents| contents.obstacle.is_none());
            loaded.map(part).max().unwrap_or_default()
        };
        let needs_checker = all.first().is_some_and(|first| first.needs_checker);
        let needs = [
            (Lack::Reference, best(|contents| contents.reference)),
            (Lack::Inputs, best(|contents| contents.generator.max(contents.tests))),
            (
                Lack::Checker,
                if needs_checker { best(|contents| contents.checker) } else { Supply::Ready },
            ),
        ];
        let lacks = needs.into_iter().filter_map(|(lack, supply)| match supply {
            Supply::Missing => Some(lack),
            Supply::NeedsToolchain => Some(Lack::Toolchain),
            Supply::Ready => None,
        });
        let obstacle = all.first().and_then(|first| first.obstacle);
        Outline {
            id: id.to_owned(),
            title: all.iter().find_map(|contents| contents.title.clone()),
            is_built_in: built_in.is_some(),
            sources,
            has_generator: best(|contents| contents.generator) == Supply::Ready,
            lacks: obstacle.map_or_else(|| lacks.collect(), |obstacle| [obstacle].into()),
        }
    }
}
