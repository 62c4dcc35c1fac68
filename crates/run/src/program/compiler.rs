//! Running a compiler, and telling the source's faults from the machine's.

use std::{
    collections::BTreeSet,
    env,
    ffi::OsString,
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    time::Duration,
};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, msg},
    text,
    text::MEGABYTE,
    verdict::{Ending, Limits, Resource, Run},
};

use super::{
    BuildOptions, build,
    cache::DISK_IS_FULL,
    language::Family,
    toolchain::{Toolchain, paths_in},
};
use crate::{
    run,
    run::{Access, Launch},
};

/// The file in a build's folder that keeps the warning of a function which ends without its value.
pub const MISSING_RETURN: &str = "missing-return.txt";

const MEMORY: u64 = 4096 * MEGABYTE;

/// What compilers and linkers say when it is not the source that failed them.
const TROUBLE: [&str; 12] = [
    "could not reserve enough space",
    "insufficient memory",
    "error occurred during initialization of vm",
    "file size limit exceeded",
    "read-only file system",
    "signal terminated program",
    "terminated with signal",
    "signal: killed",
    "internal compiler error",
    "memory exhausted",
    "cannot allocate memory",
    "java.lang.outofmemoryerror",
];

/// Headers, or their folders, that the judge has and a sound compiler may lack.
const JUDGES_HEADERS: [&str; 24] = [
    "bit",
    "bits/",
    "boost/",
    "compare",
    "concepts",
    "coroutine",
    "expected",
    "ext/",
    "flat_map",
    "flat_set",
    "format",
    "generator",
    "immintrin.h",
    "malloc.h",
    "mdspan",
    "numbers",
    "print",
    "ranges",
    "span",
    "sys/",
    "tr1/",
    "tr2/",
    "unistd.h",
    "x86intrin.h",
];

/// The user's variables that lead a compiler to its files. A source can have a compiler print any
/// variable, so it gets these and `PATH`, and no other.
const SEARCH_PATHS: [&str; 13] = [
    "COMPILER_PATH",
    "CONDA_BUILD_SYSROOT",
    "CPATH",
    "CPLUS_INCLUDE_PATH",
    "C_INCLUDE_PATH",
    "DEVELOPER_DIR",
    "GCC_EXEC_PREFIX",
    "GOROOT",
    "INCLUDE",
    "LD_LIBRARY_PATH",
    "LIB",
    "LIBRARY_PATH",
    "SDKROOT",
];
/// Where Rust and Clang look for Visual Studio's linker.
const PROGRAM_FOLDERS: [&str; 2] = ["ProgramFiles", "ProgramFiles(x86)"];

/// The compilers that keep a cache of their own: each one's name, its variable, and its folder in
/// our cache.
const OWN_CACHES: [(&str, &str, &str); 3] = [
    ("go", "GOCACHE", "go/build"),
    ("zig", "ZIG_GLOBAL_CACHE_DIR", "zig/build"),
    ("python-zig", "ZIG_GLOBAL_CACHE_DIR", "zig/build"),
];

/// A tool that speaks English in UTF-8, and fetches nothing.
pub fn launch(tool: impl Into<PathBuf>) -> Launch {
    const ENVIRONMENT: [(&str, &str); 13] = [
        ("LC_ALL", "C.UTF-8"),
        ("LANGUAGE", "en"),
        ("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false"),
        ("RUSTUP_AUTO_INSTALL", "0"),
        ("CGO_ENABLED", "0"),
        ("GO111MODULE", "on"),
        ("GOARCH", ""),
        ("GOENV", "off"),
        ("GOFLAGS", ""),
        ("GOOS", ""),
        ("GOPROXY", "off"),
        ("GOTOOLCHAIN", "local"),
        ("GOWORK", "off"),
    ];
    let environment = ENVIRONMENT.map(|(name, value)| (name.into(), value.into())).into();
    Launch { environment, ..Launch::new(tool) }
}

/// All that a tool printed.
pub fn output(run: &Run) -> String {
    let streams = [&run.stdout, &run.stderr].map(|bytes| text::decode(bytes).into_owned());
    let lines = streams.iter().flat_map(|stream| stream.lines());
    let noise = |line: &str| line.starts_with("Picked up ") || line == "# command-line-arguments";
    lines.filter(|line| !noise(line)).map(|line| format!("{line}\n")).collect()
}

/// Where and how a compiler is run.
pub struct Workshop<'a> {
    pub folder: &'a Path,
    /// The cache's root, in which a compiler may keep a cache of its own.
    pub cache: &'a Path,
    /// What the compiler may use beside this folder and the paths in its command.
    pub access: Option<&'a Access>,
    pub seconds: u32,
    pub options: &'a BuildOptions,
}

impl Workshop<'_> {
    /// Runs `command`. The inner error is what the compiler had against the source.
    pub fn compile(&self, command: &[OsString]) -> Result<Result<(), String>> {
        let Some((program, arguments)) = command.split_first() else { return Ok(Ok(())) };
        let tool = Path::new(program);
        let temporary = tempfile::tempdir_in(self.folder)
            .map_err(|cause| Error::writing(self.folder, &cause))?;
        let own_cache = self.own_cache(tool)?;
        let mut launch = self.launch(program, arguments, own_cache.as_ref());
        // A compiler that is killed cannot clean up after itself.
        launch.environment.push(("TMPDIR".into(), temporary.path().into()));
        let limits = Limits::new(Duration::from_secs(self.seconds.into()), MEMORY).expecting(0);
        let run =
            run::compiler(&launch, self.folder, limits, &|| self.options.cancel.is_requested())?;
        // A linker names the object files that the compiler made there.
        let output =
            output(&run).replace(&format!("{}{MAIN_SEPARATOR}", temporary.path().display()), "");
        // A compiler's cache may be evicted while it builds.
        let trouble = is_trouble(&output)
            || own_cache.is_some_and(|(_, folder)| output.contains(&*folder.to_string_lossy()));
        let complaint = match run.ending {
            Ending::Exited(0) => {
                let warning = output.lines().find(|line| line.ends_with("[-Wreturn-type]"));
                return warning
                    .map_or(Ok(()), |line| build::write(&self.folder.join(MISSING_RETURN), line))
                    .map(Ok);
            }
            Ending::Exited(1 | 2) if !trouble => return Ok(Err(output)),
            Ending::Stopped(Resource::Cpu | Resource::Wall) => {
                Diagnostic::new(msg!("compiler-too-slow", tool = tool))
                    .help(msg!("compiler-too-slow-help", seconds = self.seconds))
            }
            Ending::Stopped(_) => msg!("compiler-too-large", tool = tool).into(),
            Ending::Exited(_) | Ending::Signalled(_) => msg!("compiler-failed", tool = tool).into(),
        };
        Err(Error::cannot_judge(complaint.detail(head(&output))))
    }

    /// The variable that names the compiler's own cache, and that folder.
    fn own_cache(&self, tool: &Path) -> Result<Option<(&'static str, PathBuf)>> {
        let name = tool.file_stem().unwrap_or_default();
        let Some((_, variable, folder)) = OWN_CACHES.iter().find(|row| name == row.0) else {
            return Ok(None);
        };
        let folder = self.cache.join(folder);
        fs::create_dir_all(&folder).map_err(|cause| Error::writing(&folder, &cause))?;
        Ok(Some((variable, folder)))
    }

    fn launch(
        &self,
        program: &OsString,
        arguments: &[OsString],
        own_cache: Option<&(&str, PathBuf)>,
    ) -> Launch {
        let inherited = |name: &str| Some((OsString::from(name), env::var_os(name)?));
        let search_paths: Vec<_> = SEARCH_PATHS.into_iter().filter_map(inherited).collect();
        let mut launch = launch(locate(program)).with_arguments(arguments);
        launch.access = self.access.cloned().map(|access| {
            (access.reading([&launch.program]).reading(paths_in(arguments)))
                .reading(paths_in(search_paths.iter().map(|(_, value)| value)))
                .writing([self.folder])
                .writing(own_cache.map(|(_, folder)| folder))
        });
        let others = PROGRAM_FOLDERS.into_iter().chain(["PATH"]).filter_map(inherited);
        let own_cache = own_cache.map(|(variable, folder)| (variable.into(), folder.into()));
        launch.environment.extend(search_paths.into_iter().chain(others).chain(own_cache));
        launch
    }
}

/// A command's first word as a path, if it is only a name.
pub fn locate(program: &OsString) -> PathBuf {
    let path = PathBuf::from(program);
    if path.is_absolute() { path } else { which::which(&path).unwrap_or(path) }
}

fn is_trouble(output: &str) -> bool {
    output.trim().is_empty() || {
        let output = output.to_lowercase();
        TROUBLE.iter().chain(&DISK_IS_FULL).any(|words| output.contains(words))
    }
}

/// Why this toolchain's refusal says nothing of the judge's, if it does not.
pub fn doubt(
    refusal: &str,
    family: Family,
    oldest: Option<&str>,
    toolchain: &Toolchain,
) -> Option<Diagnostic> {
    if let Some(oldest) = oldest.filter(|oldest| toolchain.is_older_than(oldest)) {
        return Some(toolchain.too_old(oldest));
    }
    let header = refusal
        .lines()
        .find_map(missing_header)
        .filter(|_| matches!(family, Family::C | Family::Cpp))?;
    let matches =
        |known: &str| header == known || known.ends_with('/') && header.starts_with(known);
    let doubt =
        Diagnostic::new(msg!("toolchain-lacks-header", tool = toolchain.path(), header = header));
    let remedy = header.starts_with("boost/").then(|| msg!("toolchain-install-boost"));
    JUDGES_HEADERS
        .into_iter()
        .any(matches)
        .then(|| remedy.into_iter().fold(doubt, Diagnostic::help))
}

/// The header that the compiler was not allowed to read, if there is one.
pub fn forbidden_header(refusal: &str) -> Option<&str> {
    refusal.lines().find_map(|line| {
        let complaint = line.split_once("fatal error: ")?.1;
        let denials = [": Permission denied", ": Operation not permitted"];
        let header = denials.iter().find_map(|denial| complaint.strip_suffix(denial))?;
        Some(header.trim_start_matches("cannot open file ").trim_matches('\''))
    })
}

fn missing_header(line: &str) -> Option<&str> {
    let complaint = line.split_once("fatal error: ")?.1;
    let gcc = complaint.strip_suffix(": No such file or directory");
    gcc.or_else(|| complaint.strip_prefix('\'')?.strip_suffix("' file not found"))
}

/// Of the refusals of `file` under each standard, the first, unless another finds fault with only
/// some of the same lines: the rest were then faults of the standard alone.
pub fn most_useful(refusals: Vec<String>, file: &str) -> String {
    let faulted = refusals.into_iter().map(|refusal| (faulted_lines(&refusal, file), refusal));
    let best = faulted.reduce(|best, next| {
        let fewer = next.0.len() < best.0.len() && next.0.is_subset(&best.0);
        let understood = !next.0.is_empty() || next.1.contains("undefined reference");
        if fewer && understood { next } else { best }
    });
    head(&best.unwrap_or_default().1)
}

/// Whether the refusal is of some line of `file`, other than one that names a missing header.
pub fn faults_a_line(refusal: &str, file: &str) -> bool {
    !faulted_lines(refusal, file).is_empty()
        && !refusal.lines().any(|line| missing_header(line).is_some())
}

fn faulted_lines(refusal: &str, file: &str) -> BTreeSet<usize> {
    let errors = refusal.lines().filter(|line| line.contains("error") || line.contains("-->"));
    errors.filter_map(|line| line_after(line, &format!("{file}:"))).collect()
}

/// The number that follows the first `marker` in `text`.
pub fn line_after(text: &str, marker: &str) -> Option<usize> {
    let rest = text.split_once(marker)?.1;
    rest[..rest.bytes().take_while(u8::is_ascii_digit).count()].parse().ok()
}

/// The start of a long message: only its first errors are worth reading.
fn head(output: &str) -> String {
    const LIMIT: usize = 8000;
    if output.len() <= LIMIT {
        return output.to_owned();
    }
    let kept = &output[..output.floor_char_boundary(LIMIT)];
    format!("{}\n…\n", kept.rsplit_once('\n').map_or(kept, |(lines, _)| lines))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_standard_that_leaves_only_the_real_mistake_is_reported() {
        let best = |refusals: &[&str]| {
            most_useful(refusals.iter().map(|&text| text.into()).collect(), "M.c")
        };
        let (both, typo, other) =
            ("M.c:2:1: error\nM.c:9:1: error", "M.c:9:1: error", "M.c:5:1: error");
        assert_eq!(best(&[both, "error: unrecognized option", other, typo]), typo);
        assert_eq!(best(&[typo, both, other]), typo);
    }

    #[test]
    fn a_header_that_only_we_lack_is_no_compile_error() {
        let doubted = |line| doubt(line, Family::Cpp, None, &Toolchain::default()).is_some();
        assert!(doubted("Main.cpp:1:10: fatal error: format: No such file or directory"));
        assert!(doubted("Main.cpp:1:10: fatal error: 'ext/rope' file not found"));
        assert!(!doubted("Main.cpp:1:10: fatal error: windows.h: No such file or directory"));
    }
}
