//! Problem libraries: folders of problems, laid out as `testcase/<judge>/<id>/`, or as `<id>/` where
//! `banrye new` made them.

mod git;
pub(super) mod links;
mod registry;

use std::{
    fs,
    path::{self, Component, Path, PathBuf},
};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, msg},
};
pub use registry::{Record, Registry, Update};

use super::{folder, package::library_checker};

const PROBLEMS: &str = "testcase";
/// The judge whose problems go by their number alone.
const HOME_JUDGE: &str = "boj";
/// Ids nest, but not this deep unless links go round in a circle.
const DEEPEST: usize = 8;

#[derive(Clone)]
pub struct Library {
    pub name: String,
    root: PathBuf,
}

impl Library {
    pub(super) fn at(root: &Path) -> Self {
        Self {
            name: root.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            root: root.to_owned(),
        }
    }

    /// Opens the library at `path`, which may also be its `testcase` folder or a judge's in that.
    pub fn open(path: &Path) -> Result<Self> {
        fs::read_dir(path).map_err(|cause| Error::reading(path, &cause))?;
        let whole = path::absolute(path).map_err(|cause| Error::reading(path, &cause))?;
        let library =
            if whole.join(PROBLEMS).is_dir() { Some(Self::at(&whole)) } else { around(&whole) };
        let library = library.or_else(|| has_problems(&whole).then(|| Self::at(&whole)));
        library.ok_or_else(|| not_a_library(&path.to_string_lossy()))
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Whether its folders stand at its top, as `banrye new` made them. Solutions may be kept in those.
    pub fn is_flat(&self) -> bool {
        !self.root.join(PROBLEMS).is_dir()
    }

    /// The folder of one problem, found without looking at any other.
    pub fn folder(&self, id: &str) -> Option<PathBuf> {
        if library_checker::is_library(&self.root) {
            return library_checker::folder(&self.root, id);
        }
        let is_plain = Path::new(id).components().all(|part| matches!(part, Component::Normal(_)));
        if self.is_flat() {
            return Some(self.root.join(id)).filter(|path| is_plain && folder::is_scaffolded(path));
        }
        let judge = if id.contains('/') { "" } else { HOME_JUDGE };
        let mut folder = self.root.join(PROBLEMS);
        for name in Path::new(judge).join(id).iter() {
            folder.push(name);
            if folder.is_file() {
                folder = linked_folder(&self.root.canonicalize().ok()?, &folder)?;
            }
        }
        (is_plain && folder::is_problem(&folder)).then_some(folder)
    }

    /// Where the folder of the problem `id` is, or would be.
    pub(super) fn place_of(&self, id: &str) -> PathBuf {
        let judge = if id.contains('/') { "" } else { HOME_JUDGE };
        self.root.join(PROBLEMS).join(judge).join(id)
    }

    /// The id of every problem, in no order.
    pub fn problems(&self) -> Vec<String> {
        let mut ids = Vec::new();
        if library_checker::is_library(&self.root) {
            ids.extend(library_checker::problems(&self.root).map(|(id, _)| id));
        } else if self.is_flat() {
            ids.extend(scaffolded_in(&self.root));
        } else if let Ok(boundary) = self.root.canonicalize() {
            collect(&boundary, &self.root.join(PROBLEMS), &mut Vec::new(), &mut ids);
        }
        ids
    }
}

fn not_a_library(source: &str) -> Error {
    let fault = Diagnostic::new(msg!("not-a-library", path = source));
    Error::BadInput(fault.help(msg!("not-a-library-help")).help(msg!("not-a-library-solutions")))
}

/// Whether `root` is the top of a library, in any layout.
fn has_problems(root: &Path) -> bool {
    root.join(PROBLEMS).is_dir()
        || library_checker::is_library(root)
        || scaffolded_in(root).next().is_some()
}

fn scaffolded_in(root: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(root).into_iter().flatten().flatten();
    entries
        .filter(|entry| folder::is_scaffolded(&entry.path()))
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
}

/// The folder in the canonical `boundary` that `path` is, or is a link to.
fn linked_folder(boundary: &Path, path: &Path) -> Option<PathBuf> {
    Some(links::to_folder(path)).filter(|target| target.is_dir() && contains(boundary, target))
}

fn collect(boundary: &Path, folder: &Path, names: &mut Vec<String>, ids: &mut Vec<String>) {
    if names.len() > 1 && folder::is_problem(folder) {
        let id = if names.len() == 2 && names[0] == HOME_JUDGE {
            names[1].clone()
        } else {
            names.join("/")
        };
        ids.push(id);
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        let path = if is_folder { Some(path) } else { linked_folder(boundary, &path) };
        if let Some(path) = path
            && !name.starts_with('.')
            && names.len() < DEEPEST
        {
            names.push(name);
            collect(boundary, &path, names, ids);
            names.pop();
        }
    }
}

/// The library that the absolute `path` is inside.
pub(super) fn around(path: &Path) -> Option<Library> {
    let problems = path.ancestors().find(|folder| folder.ends_with(PROBLEMS))?;
    problems.parent().map(Library::at)
}

/// The `testlib.h` that the library at `root` brings.
pub(super) fn testlib(root: &Path) -> Option<PathBuf> {
    let header = links::to_file(&root.join("third_party").join("testlib").join("testlib.h"));
    contains(&root.canonicalize().ok()?, &header).then_some(header)
}

/// Whether `path` exists and, with every link followed, lies in the canonical folder `boundary`.
pub(super) fn contains(boundary: &Path, path: &Path) -> bool {
    path.canonicalize().is_ok_and(|target| target.starts_with(boundary))
}
