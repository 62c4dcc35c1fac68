//! From a source file to something runnable: the languages, their toolchains and the build cache.

mod adapting;
mod build;
mod builder;
pub mod cache;
mod caller;
mod charge;
mod companions;
mod compiler;
mod constants;
mod crash;
mod cures;
mod differences;
mod edits;
mod executor;
#[cfg(feature = "fake")]
pub mod fake;
mod grader;
mod habits;
mod headers;
mod interactor;
mod language;
mod lexer;
mod names;
mod precision;
mod probes;
mod profile;
mod proof;
mod settings;
mod source;
mod stack;
mod statics;
mod steps;
mod syntax;
mod template;
mod toolchain;
mod wider;
mod worker;

use std::{ffi::OsString, fs, path::PathBuf, sync::Arc};

use banrye_base::{
    messages::msg,
    note::{Note, NoteKind},
    text::MEGABYTE,
    verdict::{Limits, Run, StatedLimits},
};
pub use builder::{BuildOptions, Builder, Built, Effort};
pub use caller::Declaration;
pub use charge::{Charge, PRICE};
pub use companions::is_header;
pub use crash::{Crash, Objection};
pub use cures::{Cure, CureKind};
pub use edits::{Change, Coverage, Edit, Editable, OUT_OF_FUEL, Suggestions, Woven};
pub use executor::{Call, Compilation, Executable, Execution, Executor, Inspection, Mode};
pub use grader::Grader;
pub use interactor::{Convention, Interactor};
use language::Family;
pub use language::{Language, Languages};
use names::Names;
pub use probes::{Probe, read_probes};
pub use profile::HotLine;
pub use source::Source;
pub use steps::Step;
use template::Values;
use toolchain::Toolchain;
pub use worker::Worker;

use crate::run::{Access, Launch, Warm};

/// Megabytes that the JVM or Node needs beside its heap.
const RUNTIME_OVERHEAD: u64 = 64;

/// A source that has been built. Its files stay in the cache for as long as it lives.
#[derive(Clone, Debug)]
pub struct Program(Arc<Parts>);

#[derive(Debug)]
struct Parts {
    source: Source,
    entry: cache::Entry,
    /// Our name for the source, in the entry.
    file: String,
    accepted: build::Accepted,
    names: Names,
    /// The run command's placeholders, but for those that follow the memory limit.
    values: Values,
    toolchain: Toolchain,
    /// What it may use: its toolchain, its own files, and the paths in its language's row.
    access: Option<Access>,
    /// The bytes of stack that it has, if they are fewer than on the judge.
    short_stack: Option<u64>,
    /// What its global and static variables take, in C and C++.
    static_bytes: u64,
    main: String,
    class_path: Vec<PathBuf>,
    jvm_runner: Option<cache::Entry>,
    _interpreter: Option<stack::Roomy>,
}

impl Program {
    /// How to start it, with a heap that suits the memory limit.
    pub fn launch(&self, stated: StatedLimits) -> Launch {
        let memory = self.limits(stated).memory / MEGABYTE;
        let heap = memory.saturating_sub(RUNTIME_OVERHEAD).max(memory / 3);
        // A JVM that would rather grow than collect must have no room to grow into.
        let ceiling =
            if self.0.toolchain.heap_grows_first() { heap + (memory - heap) / 4 } else { memory };
        let values = (self.0.values.clone())
            .with("memory", memory.to_string())
            .with("heap", heap.to_string())
            .with("ceiling", ceiling.to_string())
            .with("young", (heap / 10).clamp(1, 64).to_string());
        let row = &self.0.source.language.0;
        let mut arguments = values.fill(&row.run);
        let program = compiler::locate(&arguments.remove(0));
        let environment = row.environment.iter().map(|(name, value)| (name.into(), value.into()));
        let warm = self.warm(&arguments);
        if let Some(Warm::Python { options, .. }) = &warm {
            let in_thread = stack::python_options(&self.0.toolchain, &self.0.source.text);
            arguments.splice(options.len()..options.len(), in_thread);
        }
        let access = self.0.access.clone();
        Launch { program, arguments, environment: environment.collect(), access, warm }
    }

    /// The warm form of a run command that has the usual shape, which a config may have changed.
    fn warm(&self, arguments: &[OsString]) -> Option<Warm> {
        let Parts { source, entry, file, main, class_path, jvm_runner, .. } = &*self.0;
        let script = entry.path().join(file);
        match (source.language.family(), arguments) {
            (_, []) if self.0.accepted.has_a_runner => Some(Warm::Native),
            // Without `fork`, only CPython can tell that a case has left nothing behind.
            (Family::Python, _) if cfg!(windows) && self.0.toolchain.is_pypy() => None,
            (Family::Python, [options @ .., last]) if *last == script => {
                Some(Warm::Python { options: options.to_vec(), script })
            }
            (Family::JavaScript, [options @ .., last])
                if *last == script && file.ends_with(".cjs") =>
            {
                Some(Warm::Node { options: options.to_vec(), script })
            }
            (Family::Java | Family::Kotlin, [options @ .., flag, _, last])
                if flag == "-cp" && last == main.as_str() =>
            {
                Some(Warm::Jvm {
                    options: options.to_vec(),
                    runner: jvm_runner.as_ref()?.path().to_owned(),
                    class_path: class_path.clone(),
                    main_class: main.clone(),
                })
            }
            _ => None,
        }
    }

    /// The stated limits with its language's allowance.
    pub fn limits(&self, stated: StatedLimits) -> Limits {
        self.0.source.language.limits(stated)
    }

    /// What the build showed, beyond [`Source::notes`].
    pub fn notes(&self) -> Vec<Note> {
        let Parts { source, accepted, toolchain, entry, file, .. } = &*self.0;
        let warning = fs::read_to_string(entry.path().join(compiler::MISSING_RETURN)).ok();
        // In C that is harmless unless the value is used.
        let missing_return = (warning.filter(|_| source.language.family() == Family::Cpp))
            .and_then(|warning| compiler::line_after(&warning, &format!("{file}:")))
            .map(|line| {
                Note::new(NoteKind::MissingReturn, msg!("note-missing-return")).at_line(line)
            });
        let standard = &accepted.standard;
        let refused = source.language.0.standards.first().filter(|first| *first != standard);
        let other_standard = refused.map(|refused| match standard.as_str() {
            differences::java::LATEST => msg!("note-newer-java", refused = refused),
            _ => msg!("note-other-standard", standard = standard, refused = refused),
        });
        let missing_include = accepted.implied_headers.then(|| msg!("note-missing-include"));
        let unconfined = (!toolchain.is_confined())
            .then(|| msg!("note-unconfined", language = source.language.name()));
        [
            (NoteKind::OtherStandard, other_standard),
            (NoteKind::MissingInclude, missing_include),
            (NoteKind::Unconfined, unconfined),
        ]
        .into_iter()
        .filter_map(|(kind, message)| Some(Note::new(kind, message?)))
        .chain(missing_return)
        .collect()
    }

    /// A run's standard error, with the user's own names in place of ours.
    pub fn stderr(&self, run: &Run) -> String {
        self.0.names.restore(&String::from_utf8_lossy(&run.stderr))
    }
}
