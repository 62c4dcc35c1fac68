//! Asking a tool where it really is, and which version.

use std::{
    env,
    path::{Path, PathBuf},
    time::Duration,
};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, msg},
    text::MEGABYTE,
    verdict::{Limits, Run},
};

use super::{Toolchain, zig};
use crate::{
    program::{compiler, language::Family},
    run,
};

/// Fails under Python 2, which has no `-I`. On Windows a virtual environment's executable is only
/// a launcher for the real one.
const PYTHON_QUESTION: &str = "import sys; \
    real = sys.platform == 'win32' and getattr(sys, '_base_executable', None); \
    print(real or sys.executable); print(sys.version)";
const KOTLIN_COMPILER: &str = "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler";

/// Probes `tool` as it behaves in `folder`.
pub fn probe(tool: &Path, family: Family, folder: &Path) -> Result<Toolchain> {
    let probe = Probe { folder };
    let (path, banner) = match family {
        Family::Cpp if zig::is_zig(tool) => {
            (tool.to_owned(), probe.ask(tool, &["c++", "--version"])?)
        }
        Family::C | Family::Cpp => (tool.to_owned(), probe.ask(tool, &["--version"])?),
        Family::Python => {
            path_and_rest(&probe.ask(tool, &["-I", "-X", "utf8", "-c", PYTHON_QUESTION])?)
        }
        Family::JavaScript => {
            path_and_rest(&probe.ask(tool, &["-p", r"process.execPath + '\n' + process.version"])?)
        }
        Family::Rust => probe.in_root(tool, &["--print", "sysroot"], "rustc", "-vV")?,
        Family::Go => probe.in_root(tool, &["env", "GOROOT"], "go", "version")?,
        Family::Java => return probe.java(tool),
        Family::Kotlin => return probe.kotlin(tool),
        Family::Other => {
            // Nothing says that it knows this option.
            let run = probe.run(tool, &["--version"])?;
            (tool.to_owned(), if run.succeeded() { compiler::output(&run) } else { String::new() })
        }
    };
    let path = if path.is_file() { path } else { tool.to_owned() };
    Ok(Toolchain { path, banner, ..Toolchain::default() })
}

/// Whether `tool` is one of those that macOS has in place of its developer tools, until they are
/// installed. Running one opens a dialog.
pub fn is_stub(tool: &Path) -> bool {
    const STUBS: [&str; 7] = ["c++", "cc", "clang", "clang++", "g++", "gcc", "python3"];
    env::consts::OS == "macos"
        && STUBS.iter().any(|stub| tool == Path::new("/usr/bin").join(stub))
        && (Probe { folder: Path::new("/") }.run(Path::new("/usr/bin/xcode-select"), &["-p"]))
            .is_ok_and(|run| !run.succeeded())
}

struct Probe<'a> {
    folder: &'a Path,
}

impl Probe<'_> {
    fn run(&self, tool: &Path, arguments: &[&str]) -> Result<Run> {
        let launch = compiler::launch(tool).with_arguments(arguments);
        let limits = Limits::new(Duration::from_secs(30), 2048 * MEGABYTE).expecting(0);
        run::probe(&launch, self.folder, limits)
    }

    /// What the tool prints: on standard output, or if nothing there, on standard error.
    fn ask(&self, tool: &Path, arguments: &[&str]) -> Result<String> {
        let run = self.run(tool, arguments)?;
        if !run.succeeded() {
            return Err(broken(tool, compiler::output(&run)));
        }
        let answer = if run.stdout.is_empty() { &run.stderr } else { &run.stdout };
        Ok(banrye_base::text::decode(answer).trim().to_owned())
    }

    /// For a tool that tells the folder whose `bin` holds the real one.
    fn in_root(
        &self,
        tool: &Path,
        root: &[&str],
        name: &str,
        version: &str,
    ) -> Result<(PathBuf, String)> {
        let real =
            executable(self.ask(tool, root)?.as_ref(), name).unwrap_or_else(|| tool.to_owned());
        let banner = self.ask(&real, &[version])?;
        Ok((real, banner))
    }

    /// The system properties of the JVM that `tool` starts, given the prefix of its JVM options.
    fn properties(&self, tool: &Path, prefix: &str) -> Result<String> {
        let run = self.run(tool, &[&format!("{prefix}-XshowSettings:properties"), "-version"])?;
        let output = compiler::output(&run);
        if run.succeeded() { Ok(output) } else { Err(broken(tool, output)) }
    }

    /// Takes `java` from `javac`'s own JDK, since another may be too old for its classes.
    fn java(&self, tool: &Path) -> Result<Toolchain> {
        let properties = self.properties(tool, "-J")?;
        let home = Path::new(property(&properties, "java.home"));
        // Java 8's home is a `jre` folder inside the JDK.
        let both = |root| executable(root, "javac").zip(executable(root, "java"));
        let (path, java) =
            home.ancestors().take(2).find_map(both).ok_or_else(|| broken(tool, ""))?;
        let banner = property(&properties, "java.version").to_owned();
        Ok(Toolchain { path, banner, java: Some(java), ..Toolchain::default() })
    }

    /// Finds the jars behind `kotlinc`, a script that starts two JVMs where one will do.
    fn kotlin(&self, tool: &Path) -> Result<Toolchain> {
        let has_compiler = |folder: &PathBuf| folder.join("kotlin-compiler.jar").is_file();
        let script = dunce::canonicalize(tool).unwrap_or_else(|_| tool.to_owned());
        let roots = [tool, &script].into_iter().filter_map(|script| script.parent()?.parent());
        let mut usual = roots.flat_map(|root| {
            ["lib", "libexec/lib", "libexec/kotlin/lib"].map(|lib| root.join(lib))
        });
        let lib = match usual.find(has_compiler) {
            Some(lib) => lib,
            None => Path::new(property(&self.properties(tool, "-J")?, "java.class.path"))
                .parent()
                .map(Path::to_owned)
                .filter(has_compiler)
                .ok_or_else(|| broken(tool, ""))?,
        };
        let lib = run::plain_path(&lib);
        let (path, java) = (lib.join("kotlin-compiler.jar"), self.runtime(tool)?);
        let jar = path.to_string_lossy();
        let banner = self
            .ask(&java, &["-XX:TieredStopAtLevel=1", "-cp", &jar, KOTLIN_COMPILER, "-version"])?;
        let banner =
            banner.lines().find(|line| line.contains("kotlinc")).unwrap_or_default().to_owned();
        let libraries = vec![lib.join("kotlin-stdlib.jar")];
        Ok(Toolchain { path, banner, java: Some(java), libraries, ..Toolchain::default() })
    }

    /// The real `java` for Kotlin: the one in `JAVA_HOME`, on the path, or beside `kotlinc`.
    fn runtime(&self, kotlinc: &Path) -> Result<PathBuf> {
        let java = (env::var_os("JAVA_HOME").and_then(|home| executable(home.as_ref(), "java")))
            .or_else(|| which::which("java").ok())
            .or_else(|| executable(kotlinc.parent()?.parent()?, "java"))
            .ok_or_else(|| {
                Error::cannot_judge(msg!("toolchain-missing", language = "Java", tools = "java"))
            })?;
        let properties = self.properties(&java, "")?;
        Ok(executable(property(&properties, "java.home").as_ref(), "java").unwrap_or(java))
    }
}

fn broken(tool: &Path, output: impl Into<String>) -> Error {
    Error::cannot_judge(Diagnostic::new(msg!("toolchain-broken", path = tool)).detail(output))
}

fn path_and_rest(answer: &str) -> (PathBuf, String) {
    let (path, rest) = answer.split_once('\n').unwrap_or_default();
    (path.into(), rest.to_owned())
}

fn executable(root: &Path, name: &str) -> Option<PathBuf> {
    let path = root.join("bin").join(format!("{name}{}", env::consts::EXE_SUFFIX));
    (path.is_absolute() && path.is_file()).then_some(path)
}

fn property<'a>(properties: &'a str, name: &str) -> &'a str {
    let value = |line: &'a str| line.trim().strip_prefix(name)?.strip_prefix(" = ");
    properties.lines().find_map(value).unwrap_or_default()
}
