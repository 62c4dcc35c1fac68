//! From what a user calls a problem to all that is known of it.

use std::path::{Path, PathBuf};

use banrye_base::{
    error::{Error, Result},
    home::Home,
    messages::{Diagnostic, Locale, msg},
};
use banrye_builtin::Problem;
use banrye_run::program::Languages;
use once_cell::sync::OnceCell;
use unicode_normalization::UnicodeNormalization;

use super::{
    DEFAULT_LIMITS, Spec, folder, function,
    imported::{id_of_url, received},
    kept::KeptReference,
    library::{self, Library, Registry},
    package,
    solutions::{self, Solutions},
};

/// No problem of Baekjoon's has a larger number.
const LAST_ON_BAEKJOON: u32 = 40_000;

/// Everywhere that problems are looked up.
pub struct Catalogue<'a> {
    pub(super) home: &'a Home,
    pub(super) languages: &'a Languages,
    /// A library for this run only, which comes before the built-in problems.
    preferred: Option<Library>,
    solutions: OnceCell<Vec<Solutions>>,
}

/// Where a problem was found first.
#[derive(Clone)]
pub enum Entry {
    BuiltIn(&'static Problem),
    InLibrary {
        id: String,
        folder: PathBuf,
        library: Library,
    },
    Folder(PathBuf),
    /// A problem of which only solutions are known, by its id.
    Solved(String),
}

impl Entry {
    /// The problem's id on its judge. A folder that was named by its path has none.
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::BuiltIn(problem) => Some(problem.id()),
            Self::InLibrary { id, .. } | Self::Solved(id) => Some(id),
            Self::Folder(_) => None,
        }
    }

    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn(_) | Self::Solved(_) => None,
            Self::InLibrary { folder, .. } | Self::Folder(folder) => Some(folder),
        }
    }
}

impl<'a> Catalogue<'a> {
    pub fn new(home: &'a Home, languages: &'a Languages, library: Option<&Path>) -> Result<Self> {
        let preferred = library.map(Library::open).transpose()?;
        Ok(Self { home, languages, preferred, solutions: OnceCell::new() })
    }

    /// The repositories of accepted solutions, in the order in which they were added.
    pub fn solutions(&self) -> Result<&[Solutions]> {
        let load = || Registry::load(self.home)?.all_solutions().collect();
        self.solutions.get_or_try_init(load).map(Vec::as_slice)
    }

    /// The libraries, in the order in which they are asked.
    pub fn libraries(&self) -> Result<Vec<Library>> {
        let added: Vec<_> = Registry::load(self.home)?.libraries().collect();
        Ok(self
            .preferred
            .iter()
            .cloned()
            .chain(added)
            .chain(received::library(self.home))
            .collect())
    }

    /// Looks up a number, a problem's URL, an id such as `koi/2025/1/elem/1`, or a folder.
    pub fn find(&self, name: &str) -> Result<Option<Entry>> {
        let on_programmers = function::number_in(name).map(function::id);
        let (number, by_url) =
            (number_in(name), on_programmers.clone().or_else(|| id_of_url(name)));
        let id = number.as_deref().or(by_url.as_deref()).unwrap_or(name);
        let in_library = |library: Library| {
            Some(Entry::InLibrary { folder: library.folder(id)?, id: id.to_owned(), library })
        };
        let known = self
            .preferred
            .clone()
            .and_then(in_library)
            .or_else(|| banrye_builtin::find(id).map(Entry::BuiltIn));
        let as_folder = || folder::is_problem(Path::new(name)).then(|| Entry::Folder(name.into()));
        // A bare number is a judge's problem first, even beside a folder of that name.
        if let Some(entry) = known.or_else(|| as_folder().filter(|_| number.is_none())) {
            return Ok(Some(entry));
        }
        let added = self.libraries()?.into_iter().find_map(in_library);
        if let Some(entry) = added.or_else(as_folder) {
            return Ok(Some(entry));
        }
        // A function brings its problem's examples with it.
        let is_solved = on_programmers.is_some()
            || KeptReference::find(self.home, id).is_some()
            || self.solutions()?.iter().any(|repository| repository.has(id));
        // The numbers of Programmers overlap Baekjoon's, so a bare one is taken only above those.
        let by_number = || {
            banrye_builtin::find(&function::id(number.as_ref()?.parse().ok()?))
                .filter(|_| id.parse().is_ok_and(|it: u32| it > LAST_ON_BAEKJOON))
        };
        let built_in = || by_number().or_else(|| by_title(name)).map(Entry::BuiltIn);
        Ok(is_solved.then(|| Entry::Solved(id.to_owned())).or_else(built_in))
    }

    /// Like [`Self::find`], with an error that says how to get more problems.
    pub fn require(&self, name: &str) -> Result<Entry> {
        self.find(name)?.ok_or_else(|| Error::BadInput(self.unknown(name)))
    }

    pub fn unknown(&self, name: &str) -> Diagnostic {
        if Path::new(name).is_dir() && number_in(name).is_none() {
            return Diagnostic::new(msg!("not-a-problem-folder", path = name))
                .help(msg!("not-a-problem-folder-help"));
        }
        let has_library = self.preferred.is_some()
            || Registry::load(self.home)
                .is_ok_and(|registry| registry.libraries().next().is_some());
        let remedy =
            if has_library { msg!("unknown-problem-search") } else { msg!("unknown-problem-add") };
        Diagnostic::new(msg!("unknown-problem", problem = name))
            .help(remedy)
            .help(msg!("unknown-problem-own"))
    }

    /// Loads `entry`, and joins to it what every other source knows of the same problem.
    pub fn load(&self, entry: &Entry) -> Result<Spec> {
        let mut spec = self.load_alone(entry)?;
        let Some(id) = entry.id() else { return Ok(spec) };
        // A library that was named for this run replaces a built-in problem only if it can answer.
        if let Some(problem) = banrye_builtin::find(id).filter(|_| !spec.can_answer()) {
            let folders = std::mem::replace(&mut spec, Spec::of_built_in(problem));
            spec.join(folders);
        }
        let mut joined =
            Vec::from_iter(entry.folder().and_then(|folder| folder.canonicalize().ok()));
        for library in self.libraries()? {
            let Some(folder) = library.folder(id) else { continue };
            let whole = folder.canonicalize().map_err(|cause| Error::reading(&folder, &cause))?;
            if !joined.contains(&whole) {
                joined.push(whole);
                match folder::load(&folder, id, Some(&library), self.languages, self.home) {
                    Ok(other) => spec.join(other),
                    Err(reason) => tracing::debug!(?folder, %reason, "left out"),
                }
            }
        }
        if let Some(kept) = KeptReference::find(self.home, id) {
            spec.references.insert(0, kept.load(self.languages)?);
        }
        spec.references.extend(solutions::references(self.solutions()?, id, self.languages));
        Ok(spec)
    }

    fn load_alone(&self, entry: &Entry) -> Result<Spec> {
        match entry {
            Entry::BuiltIn(problem) => Ok(Spec::of_built_in(problem)),
            Entry::InLibrary { id, folder, library } => {
                folder::load(folder, id, Some(library), self.languages, self.home)
            }
            Entry::Solved(id) => Ok(Spec {
                id: Some(id.clone()),
                limits: function::number_in(id).map_or(DEFAULT_LIMITS, |_| function::limits()),
                is_comparison_assumed: true,
                are_limits_assumed: true,
                ..Spec::default()
            }),
            Entry::Folder(path) => {
                let whole =
                    dunce::canonicalize(path).map_err(|cause| Error::reading(path, &cause))?;
                if package::is_package(path) {
                    let name = if path.is_dir() { whole.file_name() } else { whole.file_stem() };
                    return package::load(
                        path,
                        &name.unwrap_or_default().to_string_lossy(),
                        self.languages,
                        self.home,
                    );
                }
                let id = whole.file_name().unwrap_or_default().to_string_lossy();
                let library = library::around(&whole);
                let own = folder::load(path, &id, library.as_ref(), self.languages, self.home)?;
                Ok(match self.known_problem_in(path)? {
                    Some(known) => known.overlaid_with(own),
                    None => own,
                })
            }
        }
    }

    /// What the other sources know of the judge's problem whose solutions are kept in `folder`.
    pub fn known_problem_in(&self, folder: &Path) -> Result<Option<Spec>> {
        let Some(number) = folder::judges_problem(folder) else { return Ok(None) };
        // A folder that is named by the bare number may be this very one.
        let entry = self.find(&number.to_string())?.filter(|entry| entry.id().is_some());
        entry.map(|entry| self.load(&entry)).transpose()
    }
}

/// The one built-in problem with this title, in either language and however it is spaced.
pub fn by_title(title: &str) -> Option<&'static Problem> {
    let plain = |text: &str| {
        text.nfc().filter(|it| it.is_alphanumeric()).collect::<String>().to_lowercase()
    };
    let has_it = |problem: &&&Problem| {
        Locale::ALL.iter().any(|&it| plain(&problem.title().text(it)) == plain(title))
    };
    match Vec::from_iter(banrye_builtin::ALL.iter().filter(has_it))[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// The number in `1783`, `01783`, `1783번`, `boj/1783` or a problem's URL.
pub fn number_in(name: &str) -> Option<String> {
    let name = name.trim().to_lowercase();
    let in_url = ["acmicpc.net/problem/", "boj.kr/"]
        .iter()
        .find_map(|site| name.split_once(site)?.1.split(['/', '?', '#']).next());
    let digits = in_url.unwrap_or_else(|| name.trim_start_matches("boj/").trim_end_matches('번'));
    digits
        .bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| digits.parse::<u32>().ok())
        .flatten()
        .map(|number| number.to_string())
}

#[cfg(test)]
mod tests {
    use super::number_in;

    #[test]
    fn a_number_is_read_from_each_way_of_writing_it() {
        for name in [
            "1783",
            "01783",
            "1783번",
            "boj/1783",
            "https://www.acmicpc.net/problem/1783?x=1",
            "BOJ.kr/1783/",
        ] {
            assert_eq!(number_in(name).as_deref(), Some("1783"), "{name}");
        }
        for name in ["", "./1783", "+1783", "koi/2019/1", "https://example.com/problem/1783"] {
            assert_eq!(number_in(name), None, "{name}");
        }
    }
}
