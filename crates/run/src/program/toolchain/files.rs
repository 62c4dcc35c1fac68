//! The files that make up a toolchain, which a confined compiler or program may read.

use std::{
    env,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
};

use super::Toolchain;
use crate::{
    program::language::{Family, Row},
    run::{Access, entries_like},
};

/// What an installation keeps under its prefix. The prefix itself is not opened, since it may be the
/// user's home or `~/.local`.
const PARTS: [&str; 17] = [
    "bin",
    "build.txt",
    "conf",
    "include",
    "jmods",
    "jre",
    "lib",
    "lib64",
    "libexec",
    "lib-python",
    "lib_pypy",
    "pyvenv.cfg",
    "release",
    "ssl",
    "*-linux-gnu",
    "*-linux-musl",
    "*-apple-darwin",
];
/// The programs that a compiler looks for on the path.
const LINKING_TOOLS: [&str; 3] = ["cc", "as", "ld"];

impl Toolchain {
    /// What its compiler and its programs may use, with all that the language's row adds.
    pub(super) fn usual_access(&self, row: &Row) -> Access {
        let links = matches!(row.family, Family::C | Family::Cpp | Family::Rust | Family::Other);
        let linkers = LINKING_TOOLS.iter().filter(|_| links).filter_map(|it| which::which(it).ok());
        let named = row.compile.first().into_iter().chain(row.run.first());
        let named = named.filter_map(|word| which::which(word.text()).ok());
        let tools = [self.path.clone()].into_iter().chain(self.java.clone());
        // Go keeps its library's sources in its root, which holds nothing else.
        let go_root = self.path.ancestors().nth(2).filter(|root| root.join("src/runtime").is_dir());
        Access::default()
            .reading(go_root)
            .reading(tools.chain(linkers).chain(named).flat_map(|tool| installation(&tool)))
            .reading(row.readable.iter().map(|path| from_home(path)))
            .writing(row.writable.iter().map(|path| from_home(path)))
    }
}

/// The files that `tool` was installed with, both where it is named and where it really is.
fn installation(tool: &Path) -> Vec<PathBuf> {
    let mut files = vec![tool.to_owned()];
    for tool in [tool.to_owned()].into_iter().chain(dunce::canonicalize(tool)) {
        let Some(folder) = tool.parent() else { continue };
        let prefix = match folder.file_name().and_then(OsStr::to_str) {
            Some("bin" | "lib") => folder.parent().unwrap_or(folder),
            // A version manager's own folder has its shims, its scripts and its versions.
            Some("shims") => {
                files.extend(folder.parent().map(Path::to_owned));
                continue;
            }
            _ => folder,
        };
        let base = base_of_virtual_environment(prefix);
        for prefix in [prefix].into_iter().chain(base.as_deref()) {
            files.extend(entries_like(prefix, &PARTS));
        }
    }
    files
}

/// The prefix of the Python that a virtual environment was made from.
fn base_of_virtual_environment(prefix: &Path) -> Option<PathBuf> {
    let settings = fs::read_to_string(prefix.join("pyvenv.cfg")).ok()?;
    let home = settings.lines().find_map(|line| line.strip_prefix("home = "))?;
    Some(Path::new(home).parent()?.to_owned())
}

fn from_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

/// The absolute paths in a command's words or a variable's value, as in `-I/opt/include` or
/// `/a.jar:/b.jar`. They come from banrye or from the user's settings, and never from a source.
pub fn paths_in(words: impl IntoIterator<Item: AsRef<OsStr>>) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for word in words {
        let text = word.as_ref().to_string_lossy();
        let without_option = |piece: &str| match piece.find('/') {
            Some(start) if piece.starts_with(['-', '@']) => PathBuf::from(&piece[start..]),
            _ => PathBuf::from(piece),
        };
        paths.push(word.as_ref().into());
        paths.extend(text.split([',', '=', ':']).chain([&*text]).map(without_option));
    }
    // The root would open everything, and `-Dfile.separator=/` does not ask for that.
    paths.retain(|path| path.is_absolute() && path.parent().is_some());
    paths.sort();
    paths.dedup();
    paths
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn paths_are_found_in_options_and_in_lists() {
        let words = ["-O2", "-I/a", "/b:/c", "-Wl,-rpath,/d", "--sysroot=/e", "x/y", "-Dslash=/"];
        let expected = ["/a", "/b", "/b:/c", "/c", "/d", "/e"];
        assert_eq!(paths_in(words), expected.map(PathBuf::from));
    }

    #[test]
    fn a_tool_in_the_home_folder_opens_nothing_but_its_own_parts() {
        let home = tempfile::tempdir().unwrap();
        for folder in ["bin", "lib64", "share", ".ssh", "notes"] {
            fs::create_dir(home.path().join(folder)).unwrap();
        }
        let found = installation(&home.path().join("bin/node"));
        assert_eq!(found, ["bin/node", "bin", "lib64"].map(|name| home.path().join(name)));
    }
}
