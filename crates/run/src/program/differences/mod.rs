//! Where this machine differs from the judge's. A failure that may come of that is no verdict.

pub mod java;
pub mod native;
mod python;

use banrye_base::{
    messages::{Diagnostic, msg},
    text::MEGABYTE,
    verdict::{Ending, Resource, Run},
};

use super::{Program, build::Build, compiler, crash::Report, language::Family};
use crate::run;

/// Enough addresses for a native program's stack, and for a heap as large as any usual limit.
const AMPLE_ADDRESSES: u64 = 2048 * MEGABYTE;

/// Why this toolchain's `refusal` of a source says nothing of the judge's, if it does not.
pub fn doubt_refusal(build: &Build, refusal: &str) -> Option<Diagnostic> {
    let (row, toolchain, file) = (build.row, &build.toolchain, &build.prepared.file);
    if let Some(header) = compiler::forbidden_header(refusal) {
        let doubt = Diagnostic::new(msg!("doubt-forbidden-header", header = header));
        return Some(doubt.help(msg!("doubt-forbidden-header-help", id = &row.id)));
    }
    if build.source.grader.is_faulted(refusal) && !compiler::faults_a_line(refusal, file) {
        return Some(Diagnostic::new(msg!("doubt-grader")));
    }
    if refusal.lines().any(|line| line.contains("fatal error") && line.contains("atcoder/")) {
        return Some(
            Diagnostic::new(msg!("doubt-atcoder-library")).help(msg!("doubt-atcoder-library-help")),
        );
    }
    compiler::doubt(refusal, row.family, row.oldest.as_deref(), toolchain).or_else(|| {
        match row.family {
            Family::C | Family::Cpp => native::doubt_refusal(refusal, file, toolchain),
            Family::Python => python::doubt_syntax(refusal, file, &build.prepared.text, toolchain),
            Family::Java => java::release(row.standards.first()?)
                .filter(|release| toolchain.is_older_than(release))
                .map(|release| toolchain.too_old(release)),
            _ => None,
        }
    })
}

/// Whether JavaScript's `error` is about a name that LeetCode defines for every solution.
fn lacks_a_library(error: &str) -> bool {
    const NAMES: [&str; 9] =
        ["_", "Queue", "Deque", "Stack", "Heap", "Trie", "Tree", "Graph", "LinkedList"];
    let name =
        error.strip_prefix("ReferenceError: ").and_then(|it| it.strip_suffix(" is not defined"));
    name.is_some_and(|name| NAMES.iter().any(|ending| name.ends_with(ending)))
}

/// `fault` with the inherited limits that may be its cause.
pub fn with_caps(fault: Diagnostic) -> Diagnostic {
    let remedy = |cap: run::Cap| msg!("doubt-cap-help", option = cap.option.to_string());
    run::caps().into_iter().map(remedy).fold(fault, Diagnostic::help)
}

impl Program {
    /// Why a failed run may be the fault of this machine and not of the program, if it may.
    pub fn doubt(&self, run: &Run) -> Option<Diagnostic> {
        if run.succeeded() {
            return None;
        }
        let (source, toolchain) = (&self.0.source, &self.0.toolchain);
        let family = source.language.family();
        let stderr = String::from_utf8_lossy(&run.stderr);
        let report = Report::read(&stderr, family, &self.0.file);
        let error = report.error.unwrap_or_default();
        let killed = run::describe(run.ending).filter(|_| run::was_killed(run.ending));
        let killed =
            killed.map(|cause| with_caps(Diagnostic::new(msg!("doubt-killed", cause = cause))));
        let accident = killed.or_else(|| self.short_of_addresses(run, &report));
        let doubt = accident.or_else(|| self.short_stack(run, error)).or_else(|| match family {
            Family::Python if source.caller.is_some() && error.ends_with("'sortedcontainers'") => {
                Some(msg!("doubt-sorted-containers").into())
            }
            Family::Python => python::doubt_run(run, error, &source.text, toolchain),
            Family::JavaScript if source.caller.is_some() && lacks_a_library(error) => {
                Some(msg!("doubt-judges-library").into())
            }
            Family::JavaScript => self.old_node(error),
            _ => None,
        })?;
        Some(doubt.detail(self.0.names.restore(error)))
    }

    /// Under `ulimit -v` an allocation fails early, and a runtime that cannot reserve its addresses
    /// crashes or stalls. Only an ordinary exception on a line of the source is still the program's.
    fn short_of_addresses(&self, run: &Run, report: &Report) -> Option<Diagnostic> {
        let caps = run::caps().into_iter().filter(|cap| matches!(cap.option, 'v' | 'd'));
        let cap = caps.map(|cap| cap.value).min()?;
        let reserves_little = match self.0.source.language.family() {
            Family::C | Family::Cpp | Family::Rust => true,
            Family::Python => !self.0.toolchain.is_pypy(),
            _ => false,
        };
        let is_its_own = match run.ending {
            Ending::Stopped(Resource::Cpu | Resource::Wall) => reserves_little,
            Ending::Stopped(_) => true,
            _ if run.was_exhausted() => false,
            _ if report.error.is_some_and(|error| error.contains("thread")) => false,
            _ => report.line.is_some() || reserves_little && cap >= AMPLE_ADDRESSES,
        };
        let doubt = Diagnostic::new(msg!("doubt-few-addresses", megabytes = cap / MEGABYTE));
        (!is_its_own).then(|| with_caps(doubt))
    }

    fn short_stack(&self, run: &Run, error: &str) -> Option<Diagnostic> {
        let megabytes = self.0.short_stack?.div_ceil(MEGABYTE);
        // PyPy and Python 3.14 measure the stack, and stop before it overflows.
        let python_gave_up =
            error.starts_with("RecursionError") && self.0.source.text.contains("setrecursionlimit");
        let overflowed = run::may_be_stack_overflow(run.ending)
            || python_gave_up
            || error.contains("Maximum call stack")
            || error.contains("stack overflow");
        let doubt = Diagnostic::new(msg!("doubt-short-stack", megabytes = megabytes));
        overflowed.then(|| match std::env::consts::OS {
            "linux" => doubt.help(msg!("doubt-short-stack-help")),
            _ => doubt,
        })
    }

    fn old_node(&self, error: &str) -> Option<Diagnostic> {
        let toolchain = &self.0.toolchain;
        let oldest = self.0.source.language.0.oldest.as_deref()?;
        let is_unknown = error.starts_with("SyntaxError") || error.ends_with("is not a function");
        (is_unknown && toolchain.is_older_than(oldest)).then(|| toolchain.too_old(oldest))
    }
}
