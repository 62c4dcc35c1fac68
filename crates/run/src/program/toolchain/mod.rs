//! Finding compilers and interpreters, and remembering what was found.

mod files;
mod probe;
mod selection;
mod zig;

use std::{
    env, fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use banrye_base::{
    error::{Error, Result},
    home,
    home::Home,
    messages::{Diagnostic, msg},
    text::MEGABYTE,
};
pub use files::paths_in;
use selection::Selection;
use serde::{Deserialize, Serialize};

use super::{
    cache, differences,
    language::{Family, Language},
    template::Values,
};
use crate::run::Access;

/// A compiler or an interpreter that works: the real one, behind any version manager's shim.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Toolchain {
    path: PathBuf,
    /// All that it says when it is asked for its version.
    banner: String,
    /// The JVM that goes with it.
    java: Option<PathBuf>,
    /// What its programs need on their class path.
    libraries: Vec<PathBuf>,
    /// Its files as they were when it was probed.
    stamps: Vec<Stamp>,
    /// What its compiler and its programs are confined to, unless it does not work confined.
    #[serde(skip)]
    pub(super) access: Option<Access>,
}

/// Enough about a file to notice that it has been replaced.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
struct Stamp(String, u64, SystemTime);

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let (real, metadata) = (fs::canonicalize(path).ok()?, fs::metadata(path).ok()?);
        Some(Self(real.to_string_lossy().into_owned(), metadata.len(), metadata.modified().ok()?))
    }
}

impl Toolchain {
    /// The first of the language's tools that works.
    pub(super) fn find(language: &Language, home: &Home) -> Result<Self> {
        let mut failure = None;
        for candidate in candidates(language).into_iter().filter(|tool| !probe::is_stub(tool)) {
            match Self::at(&candidate, language.family(), home) {
                Ok(toolchain) => {
                    return Ok(Self {
                        access: Some(toolchain.usual_access(&language.0)),
                        ..toolchain
                    });
                }
                Err(Error::CannotJudge(complaint)) => drop(failure.get_or_insert(complaint)),
                Err(error) => return Err(error),
            }
        }
        let missing = || {
            let tools = language.0.tools.join(", ");
            msg!("toolchain-missing", language = language.name(), tools = tools).into()
        };
        Err(Error::CannotJudge(match failure {
            Some(failure) if !crate::run::caps().is_empty() => differences::with_caps(failure),
            failure => with_install_help(failure.unwrap_or_else(missing), language),
        }))
    }

    fn at(candidate: &Path, family: Family, home: &Home) -> Result<Self> {
        // These answer at once, and may hide behind wrappers, such as ccache, that never change.
        if matches!(family, Family::C | Family::Cpp | Family::Other) {
            return probe::probe(candidate, family, &env::temp_dir()).map(Self::stamped);
        }
        let selection = Selection::here();
        let asked = (family, candidate.to_string_lossy(), Stamp::of(candidate), &selection);
        let record = home.cache().join("toolchains").join(cache::key(&asked));
        if let Some(known) = Self::recall(&record) {
            return Ok(known);
        }
        // A version that the current folder asks for need not be installed.
        let toolchain =
            (selection.folder().and_then(|folder| probe::probe(candidate, family, folder).ok()))
                .map_or_else(|| probe::probe(candidate, family, &env::temp_dir()), Ok)?
                .stamped();
        if let Ok(json) = serde_json::to_vec(&toolchain) {
            // With a read-only home it is merely probed again next time.
            let _ = home::write_atomically(&record, &json);
        }
        Ok(toolchain)
    }

    fn recall(record: &Path) -> Option<Self> {
        let known: Self = serde_json::from_slice(&fs::read(record).ok()?).ok()?;
        (!known.stamps.is_empty() && known.clone().stamped().stamps == known.stamps)
            .then_some(known)
    }

    fn stamped(self) -> Self {
        let files = [&self.path].into_iter().chain(&self.java).chain(&self.libraries);
        Self { stamps: files.filter_map(|file| Stamp::of(file)).collect(), ..self }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn unconfined(self) -> Self {
        Self { access: None, ..self }
    }

    /// Whether its compiler and its programs are confined, as far as this system can.
    pub fn is_confined(&self) -> bool {
        self.access.is_some()
    }

    /// The version number, such as `12.2.0`. Empty if the tool does not tell.
    pub fn version(&self) -> &str {
        // What a distribution adds, in parentheses, has numbers of its own.
        let outside = self.banner.split(')').flat_map(|piece| piece.split('(').next());
        outside
            .flat_map(|piece| {
                piece.split(|character: char| !character.is_ascii_digit() && character != '.')
            })
            .map(|number| number.trim_matches('.'))
            .find(|number| number.contains('.'))
            .or_else(|| self.banner.split_whitespace().find(|word| word.parse::<u32>().is_ok()))
            .unwrap_or_default()
    }

    pub(super) fn is_older_than(&self, version: &str) -> bool {
        let parts = |version: &str| {
            version.split('.').map_while(|part| part.parse().ok()).collect::<Vec<u32>>()
        };
        !self.version().is_empty() && parts(self.version()) < parts(version)
    }

    /// The complaint that it fails a file which the `needed` version might not.
    pub(super) fn too_old(&self, needed: &str) -> Diagnostic {
        Diagnostic::new(msg!("toolchain-old", tool = self.path(), version = self.version()))
            .help(msg!("doubt-use-version", needed = needed))
    }

    /// All that tells it from any other toolchain, or from itself before an update.
    pub(super) fn identity(&self) -> impl Serialize {
        (&self.banner, &self.stamps, &self.access)
    }

    /// The same for its JVM alone, which Java and Kotlin may share.
    pub(super) fn java_identity(&self) -> impl Serialize {
        self.java.as_deref().and_then(Stamp::of)
    }

    pub(super) fn is_gcc(&self) -> bool {
        self.banner.contains("Free Software Foundation")
    }

    pub(super) fn is_clang(&self) -> bool {
        self.banner.contains("clang version")
    }

    pub(super) fn is_pypy(&self) -> bool {
        self.banner.contains("PyPy")
    }

    pub(super) fn libraries(&self) -> &[PathBuf] {
        &self.libraries
    }

    /// Whether its JVM enlarges the heap before it tries a full collection, as Java 23 began to.
    pub(super) fn heap_grows_first(&self) -> bool {
        // Kotlin's banner ends with the version of the JVM that it ran on.
        let version = self.banner.rsplit("JRE ").next().unwrap_or_default();
        let major = version.split(|character: char| !character.is_ascii_digit()).next();
        self.java.is_some() && major.and_then(|major| major.parse::<u32>().ok()) >= Some(23)
    }

    /// The Java compiler that goes with its JVM, unless that is a bare runtime.
    pub(super) fn javac(&self) -> Option<PathBuf> {
        let name = format!("javac{}", env::consts::EXE_SUFFIX);
        Some(self.java.as_ref()?.with_file_name(name)).filter(|javac| javac.is_file())
    }

    /// The placeholders that depend on the toolchain alone.
    pub(super) fn values(&self) -> Values {
        Values::default()
            .with("tool", &self.path)
            .with("java", self.java.clone().unwrap_or_default())
            .with("stack", self.stack_flag())
    }

    /// What gives a Windows program a stack as large as the judge's.
    fn stack_flag(&self) -> String {
        let says = |words| self.banner.contains(words);
        // Every thread reserves as much, and a 32-bit program has 2 GB of addresses in all.
        let bytes = if says("MinGW.org") || says("i686") { 128 } else { 512 } * MEGABYTE;
        match (says("windows-msvc"), says("rustc")) {
            (true, true) => format!("/STACK:{bytes}"),
            (true, false) => format!("-Wl,/STACK:{bytes}"),
            (false, _) => format!("-Wl,--stack,{bytes}"),
        }
    }
}

fn candidates(language: &Language) -> Vec<PathBuf> {
    let tools = language.0.tools.iter();
    let mut found: Vec<_> =
        tools.clone().flat_map(|tool| which::which_all(tool).into_iter().flatten()).collect();
    // `uv tool install` puts a wheel's extras beside banrye, in a folder that is not on the path.
    // On Windows it copies banrye out of that folder, where elsewhere it makes a link.
    let beside =
        env::current_exe().and_then(dunce::canonicalize).ok().map(|it| it.with_file_name(""));
    let roaming = env::var_os("APPDATA")
        .into_iter()
        .flat_map(|it| ["uv/tools", "uv/data/tools"].map(|place| Path::new(&it).join(place)));
    let of_uv = env::var_os("UV_TOOL_DIR").map(PathBuf::from).into_iter().chain(roaming);
    for folder in beside.into_iter().chain(of_uv.map(|tools| tools.join("banrye").join("Scripts")))
    {
        found.extend(tools.clone().filter_map(|tool| which::which(folder.join(tool)).ok()));
    }
    let variable = match language.family() {
        Family::Java => "JAVA_HOME",
        Family::Kotlin => "KOTLIN_HOME",
        _ => return found,
    };
    if let Some(home) = env::var_os(variable) {
        found.extend(
            tools.filter_map(|tool| which::which(Path::new(&home).join("bin").join(tool)).ok()),
        );
    }
    found
}

pub(super) fn with_install_help(complaint: Diagnostic, language: &Language) -> Diagnostic {
    match &language.0.install {
        Some(address) if address.starts_with("https:") => {
            complaint.help(msg!("toolchain-download", address = address))
        }
        Some(command) => complaint.help(msg!("toolchain-install", command = command)),
        None => complaint,
    }
}

#[cfg(test)]
impl Toolchain {
    /// A toolchain of which only its banner is known.
    pub(super) fn saying(banner: &str) -> Self {
        Self { banner: banner.to_owned(), ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::Toolchain;

    #[test]
    fn the_version_is_found_in_each_tools_banner() {
        for (banner, version) in [
            ("g++.exe (MinGW.org GCC-6.3.0-1) 6.3.0\nCopyright (C) 2016", "6.3.0"),
            ("x86_64-linux-gnu-g++-12 (Debian 12.2.0-14) 12.2.0", "12.2.0"),
            ("Apple clang version 15.0.0 (clang-1500.3.9.4)", "15.0.0"),
            ("go version go1.19.8 linux/amd64", "1.19.8"),
            ("info: kotlinc-jvm 2.1.0 (JRE 17.0.2+8)", "2.1.0"),
            ("v20.19.0", "20.19.0"),
            ("21", "21"),
            ("usage: tool", ""),
        ] {
            assert_eq!(Toolchain::saying(banner).version(), version);
        }
    }

    #[test]
    fn the_jvms_version_is_read_for_java_and_for_kotlin() {
        let grows = |banner| {
            Toolchain { java: Some("java".into()), ..Toolchain::saying(banner) }.heap_grows_first()
        };
        assert!(grows("25.0.2-internal") && grows("info: kotlinc-jvm 2.1.0 (JRE 23+37)"));
        assert!(!grows("1.8.0_402") && !grows("info: kotlinc-jvm 2.1.0 (JRE 17.0.2+8)"));
    }

    #[test]
    fn each_linker_on_windows_is_asked_for_a_stack_in_its_own_words() {
        for (banner, flag) in [
            ("g++.exe (Rev3, Built by MSYS2 project) 14.1.0", "-Wl,--stack,536870912"),
            ("g++.exe (MinGW.org GCC-6.3.0-1) 6.3.0", "-Wl,--stack,134217728"),
            ("clang version 18.1.8\nTarget: x86_64-pc-windows-msvc", "-Wl,/STACK:536870912"),
            ("rustc 1.80.0\nhost: x86_64-pc-windows-msvc", "/STACK:536870912"),
        ] {
            assert_eq!(Toolchain::saying(banner).stack_flag(), flag);
        }
    }

    #[test]
    fn versions_are_compared_as_numbers() {
        assert!(
            Toolchain::saying("3.7.16").is_older_than("3.8")
                && Toolchain::saying("1.8.0_402").is_older_than("11")
        );
        assert!(
            !Toolchain::saying("3.10.0").is_older_than("3.8")
                && !Toolchain::saying("9.1").is_older_than("9")
        );
    }
}
