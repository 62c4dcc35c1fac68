//! The files that go with a source: the headers that it includes and the modules that it imports.
//!
//! They are the only files of its author's that a build may see, and a build's key covers them.
//! They must lie in the source's own folder or beneath it, so that no source can name another's.

use std::{
    collections::BTreeMap,
    env,
    path::{Path, PathBuf},
};

use banrye_base::text;

use super::{
    Source,
    language::Family,
    lexer::{self, Kind},
};

pub(super) const ATCODER: &str = "atcoder";
const HEADER_EXTENSIONS: [&str; 7] = ["h", "hh", "hpp", "hxx", "inc", "inl", "tcc"];

/// Learners name their notes and solutions after these, and never mean such a file by an import.
const STANDARD_MODULES: &str = "array bisect calendar cmath collections copy dataclasses datetime decimal \
    enum fractions functools heapq io itertools json math numbers operator os queue random re statistics \
    string sys time typing";

/// The texts of a source's companions, by their paths from the folder in which it is built.
pub type Companions = BTreeMap<PathBuf, String>;

impl Source {
    /// The source with the headers and modules that it finds by relative names, as it would if it
    /// ran where it lies.
    pub fn with_companions(self) -> Self {
        let companions = match (self.language.family(), self.search()) {
            (Family::C | Family::Cpp, Some(search)) => {
                search.headers().into_iter().chain(search.atcoder_library()).collect()
            }
            (Family::Python, Some(search)) => search.modules(),
            _ => Companions::new(),
        };
        Self { companions, ..self }
    }

    /// The headers in its own folder that it includes by absolute paths, and those that they include.
    pub(super) fn headers_in_place(&self) -> Vec<PathBuf> {
        let Some(search) = self.search() else { return Vec::new() };
        let mut found = Vec::new();
        let mut wanted: Vec<_> = includes(&self.text).filter(|name| name.is_absolute()).collect();
        while let Some(path) = wanted.pop() {
            if let Some((path, text)) =
                search.read_header(&path).filter(|it| !found.contains(&it.0))
            {
                wanted.extend(includes(&text).map(|name| path.with_file_name("").join(name)));
                found.push(path);
            }
        }
        found
    }

    /// The texts of the modules that it may import through its language's `PYTHONPATH`.
    pub(super) fn modules_on_the_path(&self) -> Companions {
        let paths = self.language.0.environment.get("PYTHONPATH");
        let search = |folder| Search { source: self, folder }.modules();
        paths
            .into_iter()
            .flat_map(env::split_paths)
            .flat_map(dunce::canonicalize)
            .flat_map(search)
            .collect()
    }

    fn search(&self) -> Option<Search<'_>> {
        Some(Search { source: self, folder: self.folder.clone()? })
    }
}

struct Search<'a> {
    source: &'a Source,
    /// Nothing is taken from outside this folder.
    folder: PathBuf,
}

impl Search<'_> {
    /// The real path and the text of a file, if it is within the folder.
    fn read(&self, path: &Path) -> Option<(PathBuf, String)> {
        let path = dunce::canonicalize(path).ok().filter(|path| path.is_file())?;
        path.starts_with(&self.folder).then_some(())?;
        text::read(&path, text::SOURCE_LIMIT).ok().map(|text| (path, text))
    }

    fn read_header(&self, path: &Path) -> Option<(PathBuf, String)> {
        self.read(path).filter(|(path, _)| is_header(path))
    }

    fn headers(&self) -> Companions {
        let mut found = Companions::new();
        // A build supplies `testlib.h` itself, precompiled.
        let names = includes(&self.source.text).filter(|name| name != Path::new("testlib.h"));
        let mut wanted: Vec<_> = names.map(|name| self.folder.join(name)).collect();
        while let Some(path) = wanted.pop() {
            if let Some((path, text)) = self.read_header(&path)
                && let Ok(name) = path.strip_prefix(&self.folder)
                && !found.contains_key(name)
            {
                wanted.extend(includes(&text).map(|name| path.with_file_name("").join(name)));
                found.insert(name.to_owned(), text);
            }
        }
        found
    }

    /// The AtCoder Library, if the source uses it and it lies in the source's folder or in one above.
    fn atcoder_library(&self) -> Companions {
        let folders = self
            .folder
            .ancestors()
            .flat_map(|it| [it.join(ATCODER), it.join("ac-library").join(ATCODER)]);
        let mut found = folders
            .filter(|_| self.source.text.contains("atcoder/"))
            .filter(|it| it.join("modint.hpp").is_file());
        let Some(Ok(folder)) = found.next().map(dunce::canonicalize) else {
            return Companions::new();
        };
        let library = Search { source: self.source, folder };
        let files = library.folder.read_dir().into_iter().flatten().flatten();
        files
            .filter_map(|file| {
                Some((Path::new(ATCODER).join(file.file_name()), library.read(&file.path())?.1))
            })
            .collect()
    }

    fn modules(&self) -> Companions {
        // A script adds a folder to `sys.path` by naming it in a string.
        let tokens = lexer::tokens(&self.source.text, Family::Python);
        let strings = tokens.iter().filter(|token| token.kind == Kind::Text);
        let strings = strings.filter(|_| self.source.text.contains("sys.path"));
        let roots: Vec<_> = (strings.map(|token| self.folder.join(token.bare())))
            .filter(|folder| folder.is_dir())
            .chain([self.folder.clone()])
            .collect();
        let (mut found, mut wanted) =
            (Companions::new(), imports(&self.source.text, Path::new("")));
        while let Some(module) = wanted.pop() {
            for name in [module.with_extension("py"), module.join("__init__.py")] {
                if !found.contains_key(&name)
                    && let Some((_, text)) =
                        roots.iter().find_map(|root| self.read(&root.join(&name)))
                {
                    wanted.extend(imports(&text, name.parent().unwrap_or(&name)));
                    found.insert(name, text);
                }
            }
        }
        found
    }
}

pub fn is_header(path: &Path) -> bool {
    path.extension().is_some_and(|own| HEADER_EXTENSIONS.iter().any(|known| own == *known))
}

/// The names in a source's `#include` lines.
fn includes(text: &str) -> impl Iterator<Item = PathBuf> {
    let directives = lexer::tokens(text, Family::Cpp).into_iter();
    directives.filter(|token| token.kind == Kind::Directive).filter_map(|token| {
        let name = token.text[1..].trim().strip_prefix("include")?.trim_start();
        let is_own = name.starts_with('"') || name.starts_with("</");
        name.split(['"', '<', '>']).nth(1).filter(|_| is_own).map(PathBuf::from)
    })
}

/// The paths, without extensions, of whatever a file in `package` may import. Not all are modules.
fn imports(text: &str, package: &Path) -> Vec<PathBuf> {
    let as_path = |name: &str| name.split('.').collect::<PathBuf>();
    let is_a_name = |word: &&str| word.chars().all(|it| it.is_alphanumeric() || "._".contains(it));
    let mut paths = Vec::new();
    for statement in text.split(['\n', ';', ':']) {
        let mut words = statement.split([' ', '\t', ',', '(', ')']).filter(|word| !word.is_empty());
        let parent = match words.next() {
            Some("import") => PathBuf::new(),
            Some("from") => match words.next().filter(is_a_name) {
                Some(name) if name.starts_with('.') => package.join(as_path(name)),
                name => name.map(as_path).unwrap_or_default(),
            },
            _ => continue,
        };
        for path in words.filter(is_a_name).map(|name| parent.join(as_path(name))) {
            paths
                .extend(path.ancestors().filter(|it| it.file_name().is_some()).map(Path::to_owned));
        }
    }
    paths.retain(|path| !STANDARD_MODULES.split_whitespace().any(|name| path.starts_with(name)));
    paths
}
