//! One build: each standard in turn, and whose fault it is if none works.

use std::{
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, msg},
    text,
};
use serde::{Deserialize, Serialize};

use super::{
    BuildOptions, Built, Effort, Parts, Program, Source,
    cache::{self, Cache, Entry},
    compiler::{self, Workshop},
    differences::{self, java, native},
    habits::{self, Prepared},
    headers,
    language::{Family, Row},
    proof, stack, statics,
    template::{Template, Values},
    toolchain::{self, Toolchain},
};
use crate::run::{Access, JVM_RUNNER_SOURCES, NATIVE_RUNNER_SOURCE};

const OUTCOME: &str = "outcome.json";
const RUNNER: &str = "runner.o";

/// Which of a row's lists of flags is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Judge,
    Quick,
    Trace,
}

impl From<Effort> for Mode {
    fn from(effort: Effort) -> Self {
        match effort {
            Effort::Judge => Self::Judge,
            Effort::Quick => Self::Quick,
        }
    }
}

/// What came of a build. It is kept in the build's cache entry.
#[derive(Debug, Deserialize, Serialize)]
struct Outcome {
    /// How the source was taken, or the compiler's refusal.
    result: Result<Accepted, String>,
    /// Where the build took place, which some compilers write into their traces.
    folder: String,
}

/// What it took for the compiler to accept a source.
#[derive(Debug, Deserialize, Serialize)]
pub struct Accepted {
    pub standard: String,
    /// Whether it needed headers that it does not include.
    pub implied_headers: bool,
    /// Whether the warm runner is linked into it.
    pub has_a_runner: bool,
}

pub struct Build<'a> {
    pub cache: &'a Cache,
    pub toolchain: Toolchain,
    pub row: &'a Row,
    pub prepared: Prepared,
    /// The text of `testlib.h`, if the source may include it.
    pub testlib: Option<String>,
    pub mode: Mode,
    /// What the compiler may use: its toolchain, and the source's own headers.
    access: Option<Access>,
    pub source: &'a Source,
    options: &'a BuildOptions,
}

impl<'a> Build<'a> {
    pub fn new(
        cache: &'a Cache,
        toolchain: Toolchain,
        source: &'a Source,
        options: &'a BuildOptions,
        mode: Mode,
    ) -> Result<Self> {
        let row = &*source.language.0;
        let testlib = (options.testlib.as_ref())
            .filter(|_| row.family == Family::Cpp && source.text.contains("testlib.h"))
            .map(|path| text::read(path, text::SOURCE_LIMIT))
            .transpose()?;
        let is_native = matches!(row.family, Family::C | Family::Cpp);
        let headers = if is_native { source.headers_in_place() } else { Vec::new() };
        Ok(Self {
            cache,
            access: toolchain.access.clone().map(|access| access.reading(headers)),
            toolchain,
            row,
            prepared: habits::prepare(source),
            testlib,
            mode,
            source,
            options,
        })
    }

    pub fn flags(&self) -> &'a [Template] {
        match self.mode {
            Mode::Quick if !self.row.quick_flags.is_empty() => &self.row.quick_flags,
            Mode::Judge | Mode::Quick => &self.row.flags,
            Mode::Trace => &self.row.trace_flags,
        }
    }

    /// A key to `subject` as this compiler, with these flags, builds it.
    pub fn key(&self, subject: impl Serialize) -> String {
        let version = env!("CARGO_PKG_VERSION");
        cache::key(&(version, self.toolchain.identity(), &self.row.compile, self.flags(), subject))
    }

    pub fn own_key(&self) -> Result<String> {
        let Prepared { file, text, .. } = &self.prepared;
        let others = self.source.companions.iter().chain(self.source.grader.files());
        let others = Vec::from_iter(others.map(|(name, text)| (name.to_string_lossy(), text)));
        let headers = (&self.testlib, others, headers::outside::digest(self, text)?);
        Ok(self.key((
            file,
            text,
            &self.row.standards,
            headers,
            stack::wraps_main(self.row.family),
            NATIVE_RUNNER_SOURCE,
        )))
    }

    pub fn carry_out(self) -> Result<Built> {
        let entry = self.make("builds", &self.own_key()?, |workshop| {
            let result = self.try_each_text(workshop)?;
            let outcome =
                Outcome { result, folder: workshop.folder.to_string_lossy().into_owned() };
            write(
                &workshop.folder.join(OUTCOME),
                &serde_json::to_string(&outcome).expect("it is text"),
            )
        })?;
        self.finish(entry)
    }

    /// A cache entry, made in a workshop if need be.
    pub fn make(
        &self,
        area: &str,
        key: &str,
        work: impl Fn(&Workshop) -> Result<()>,
    ) -> Result<Entry> {
        let abandon = &|| self.options.cancel.is_requested();
        self.cache.find_or_make(area, key, abandon, |folder| work(&self.workshop(folder)?))
    }

    pub fn workshop<'b>(&'b self, folder: &'b Path) -> Result<Workshop<'b>> {
        let (cache, seconds) =
            (self.cache.writable_root()?, self.toolchain.compile_seconds(self.row.compile_seconds));
        Ok(Workshop { folder, cache, access: self.access.as_ref(), seconds, options: self.options })
    }

    /// Writes the source's companions into `folder`.
    pub fn supply_companions(&self, folder: &Path) -> Result<()> {
        self.source.companions.iter().try_for_each(|(name, text)| write(&folder.join(name), text))
    }

    /// The command that compiles `file` into `output`.
    pub fn command(
        &self,
        file: &str,
        output: &str,
        standard: &str,
        flags: &[Template],
    ) -> Vec<OsString> {
        if self.row.compile.is_empty() {
            return Vec::new();
        }
        let values = (self.toolchain.values())
            .with("file", file)
            .with("binary", output)
            .with("folder", ".")
            .with("standard", standard);
        let as_the_judge = match self.row.family {
            Family::Java => java::release_flags(standard, &self.toolchain),
            family => {
                native::lenient_flags(family, &self.toolchain).iter().map(Into::into).collect()
            }
        };
        self.toolchain
            .adapt([values.fill(&self.row.compile), as_the_judge, values.fill(flags)].concat())
    }

    pub fn standards(&self) -> impl Iterator<Item = &str> {
        let none = self.row.standards.is_empty().then_some("");
        self.row.standards.iter().map(String::as_str).chain(none)
    }

    fn try_each_text(&self, workshop: &Workshop) -> Result<Result<Accepted, String>> {
        self.supply_companions(workshop.folder)?;
        let attempt = |text| {
            write(&workshop.folder.join(&self.prepared.file), text)?;
            self.try_each_standard(workshop)
        };
        match (attempt(&self.prepared.text), &self.prepared.fallback) {
            (Ok(Err(_)) | Err(Error::CannotJudge(_)), Some(fallback)) => attempt(fallback),
            (result, _) => result,
        }
    }

    fn try_each_standard(&self, workshop: &Workshop) -> Result<Result<Accepted, String>> {
        let includes = [
            headers::supply(self, workshop.folder)?,
            stack::supply_main(self, workshop.folder)?,
            self.source.grader.sources(),
        ]
        .concat();
        let runner = self.link_the_runner(workshop.folder)?;
        let (mut tried, mut refusals) = (Vec::new(), Vec::new());
        for standard in self.standards() {
            let accepted = |implied_headers, has_a_runner| {
                Ok(Ok(Accepted { standard: standard.to_owned(), implied_headers, has_a_runner }))
            };
            let plain = self.command(&self.prepared.file, &binary(), standard, self.flags());
            let plain = [plain, includes.clone()].concat();
            // An old JDK has the same command for every release from its own on.
            if tried.contains(&plain) {
                continue;
            }
            let mut has_a_runner = !runner.is_empty();
            let warm = [&plain[..], &runner].concat();
            let shortcut = if tried.is_empty() {
                headers::try_shortcut(self, standard, &warm, workshop)?
            } else {
                None
            };
            // What is precompiled may be the cause of a refusal, so the plain command repeats and explains it.
            let shortcut = shortcut.filter(|result| result.is_ok() || self.row.is_for_edits);
            let mut result = shortcut.map_or_else(|| workshop.compile(&warm), Ok)?;
            if has_a_runner
                && !self.row.is_for_edits
                && result
                    .as_ref()
                    .is_err_and(|words| !compiler::faults_a_line(words, &self.prepared.file))
            {
                (result, has_a_runner) = (workshop.compile(&plain)?, false);
            }
            let Err(refusal) = result else { return accepted(false, has_a_runner) };
            if self.row.is_for_edits && !refusal.contains("forget to") {
                return Ok(Err(refusal));
            }
            let (family, folder) = (self.row.family, workshop.folder);
            let implied =
                native::supply_implied_headers(&refusal, family, &self.toolchain, folder)?;
            refusals.push(refusal);
            if let Some(flags) = implied {
                match workshop.compile(&[&plain[..], &flags].concat())? {
                    Ok(()) => return accepted(true, false),
                    Err(refusal) => refusals.push(refusal),
                }
            }
            tried.push(plain);
        }
        let refusal = compiler::most_useful(refusals, &self.prepared.file);
        self.rule_out_toolchain(&refusal, workshop)?;
        Ok(Err(refusal))
    }

    /// The arguments that link the warm runner into a compiled program, where there is one.
    fn link_the_runner(&self, folder: &Path) -> Result<Vec<OsString>> {
        if env::consts::OS != "linux" || self.mode == Mode::Trace {
            return Ok(Vec::new());
        }
        let name = if self.row.family == Family::Cpp { "runner.cpp" } else { "runner.c" };
        Ok(match self.row.family {
            Family::C | Family::Cpp => {
                let object = optional(headers::compile(
                    self,
                    "objects",
                    self.standards().next().unwrap_or_default(),
                    (name, NATIVE_RUNNER_SOURCE),
                    RUNNER,
                ))?
                .flatten();
                let copied = object.and_then(|entry| {
                    fs::copy(entry.path().join(RUNNER), folder.join(RUNNER)).ok()
                });
                Vec::from_iter(copied.map(|_| RUNNER.into()))
            }
            // Rust links with the C compiler.
            Family::Rust => write(&folder.join(name), NATIVE_RUNNER_SOURCE)
                .map(|()| vec![format!("-Clink-arg={name}").into()])?,
            _ => Vec::new(),
        })
    }

    /// Fails unless the judge would refuse the source too, and the toolchain builds an empty program.
    fn rule_out_toolchain(&self, refusal: &str, workshop: &Workshop) -> Result<()> {
        if let Some(doubt) = differences::doubt_refusal(self, refusal) {
            return Err(Error::cannot_judge(doubt.detail(self.names(&[]).restore(refusal))));
        }
        let Some(text) = proof::empty_program(self.row.family) else { return Ok(()) };
        // A compiler that points at a line of the source is working.
        if compiler::faults_a_line(refusal, &self.prepared.file) {
            return Ok(());
        }
        let folder = tempfile::tempdir_in(workshop.folder)
            .map_err(|cause| Error::writing(workshop.folder, &cause))?;
        write(&folder.path().join(&self.row.file), text)?;
        let standard = self.standards().next().unwrap_or_default();
        let command = self.command(&self.row.file, &binary(), standard, self.flags());
        let trial = Workshop { folder: folder.path(), ..*workshop }.compile(&command)?;
        trial.map_err(|refusal| self.builds_nothing(refusal))
    }

    fn builds_nothing(&self, refusal: String) -> Error {
        let complaint =
            Diagnostic::new(msg!("toolchain-builds-nothing", tool = self.toolchain.path()));
        let complaint = if refusal.contains("cannot find -l") {
            complaint.help(msg!("toolchain-static-help", id = &self.row.id))
        } else {
            toolchain::with_install_help(complaint, &self.source.language)
                .help(msg!("toolchain-confined-help", id = &self.row.id))
        };
        Error::cannot_judge(complaint.detail(refusal))
    }

    fn names(&self, folders: &[&Path]) -> super::Names {
        super::Names::new(self.source, &self.prepared, folders)
    }

    fn finish(self, entry: Entry) -> Result<Built> {
        let path = entry.path().join(OUTCOME);
        let outcome: Outcome =
            fs::read(&path).and_then(|json| Ok(serde_json::from_slice(&json)?)).map_err(
                |cause| Error::cannot_judge(msg!("cannot-read", path = &path, cause = &cause)),
            )?;
        let names = self.names(&[entry.path(), outcome.folder.as_ref()]);
        let accepted = match outcome.result {
            Ok(accepted) => accepted,
            Err(refusal) => {
                let refusal = self.source.in_its_own_lines(&refusal);
                return Ok(Built::CompileError(names.restore(&refusal)));
            }
        };
        let class_path: Vec<_> = [entry.path().to_owned()]
            .into_iter()
            .chain(self.toolchain.libraries().to_vec())
            .collect();
        let interpreter = stack::roomy_copy(&self)?;
        let tool = interpreter.as_ref().map_or(self.toolchain.path(), |roomy| &roomy.executable);
        let static_bytes = match self.row.family {
            Family::C | Family::Cpp => statics::static_bytes(&entry.path().join(binary())),
            _ => None,
        };
        let values = self.run_values(entry.path(), &class_path, tool)?;
        let jvm_runner = self.jvm_runner()?;
        let access = self.toolchain.access.clone().map(|access| {
            (access.reading([&entry].into_iter().chain(&jvm_runner).map(Entry::path)))
                .reading(toolchain::paths_in(values.fill(&self.row.run)))
                .reading(toolchain::paths_in(
                    self.row
                        .environment
                        .iter()
                        .filter(|(name, _)| *name != "PATH")
                        .map(|(_, value)| value),
                ))
        });
        Ok(Built::Program(Program(Arc::new(Parts {
            static_bytes: static_bytes.unwrap_or(0),
            values,
            access,
            short_stack: stack::shortage(self.row.family, &self.toolchain, tool),
            _interpreter: interpreter,
            jvm_runner,
            toolchain: self.toolchain,
            source: self.source.clone(),
            file: self.prepared.file,
            main: self.prepared.main,
            class_path,
            accepted,
            names,
            entry,
        }))))
    }

    fn run_values(&self, folder: &Path, class_path: &[PathBuf], tool: &Path) -> Result<Values> {
        let class_path = match class_path {
            [only] => only.into(),
            several => env::join_paths(several)
                .map_err(|_| Error::cannot_judge(msg!("cache-path-unusable", path = folder)))?,
        };
        Ok((self.toolchain.values())
            .with("tool", tool)
            .with("nodestack", stack::for_node(tool).to_string())
            .with("file", folder.join(&self.prepared.file))
            .with("binary", folder.join(binary()))
            .with("folder", folder)
            .with("classpath", class_path)
            .with("main", &self.prepared.main))
    }

    /// The warm runner's classes for this JVM. Without them programs merely run cold.
    fn jvm_runner(&self) -> Result<Option<Entry>> {
        let Some(javac) = self.toolchain.javac().filter(|_| !JVM_RUNNER_SOURCES.is_empty()) else {
            return Ok(None);
        };
        let key = cache::key(&(self.toolchain.java_identity(), JVM_RUNNER_SOURCES));
        let made = self.make("runners", &key, |workshop| {
            let options = [
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC",
                "-encoding",
                "UTF-8",
                "-proc:none",
                "-cp",
                ".",
                "-d",
                ".",
            ];
            let mut command: Vec<OsString> = vec![javac.clone().into()];
            command.extend(options.map(Into::into));
            for (name, text) in JVM_RUNNER_SOURCES {
                write(&workshop.folder.join(name), text)?;
                command.push(name.into());
            }
            // A refusal is kept too, so that it does not cost every later check a second.
            workshop
                .compile(&command)?
                .or_else(|refusal| write(&workshop.folder.join(REFUSAL), &refusal))
        });
        Ok(optional(made)?.filter(|entry| !entry.path().join(REFUSAL).exists()))
    }
}

/// The file that marks an entry whose making the compiler refused.
pub const REFUSAL: &str = "refusal.txt";

/// The result of work that can be done without, unless it was interrupted.
pub fn optional<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Interrupted) => Err(Error::Interrupted),
        other => Ok(other.ok()),
    }
}

fn binary() -> String {
    format!("program{}", env::consts::EXE_SUFFIX)
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, text))
        .map_err(|cause| Error::writing(path, &cause))
}
