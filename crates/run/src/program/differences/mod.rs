//! Where this machine differs from the judge's. A failure that may come of that is no verdict.

pub mod java;
pub mod native;
mod python;

use banrye_base::messages::{Diagnostic, msg};
use banrye_base::text::MEGABYTE;
use banrye_base::verdict::Run;

use super::build::Build;
use super::crash::Report;
use super::language::Family;
use super::{Program, compiler};
use crate::run;

/// Why this toolchain's `refusal` of a source says nothing of the judge's, if it does not.
pub fn doubt_refusal(build: &Build, refusal: &str) -> Option<Diagnostic> {
    let (row, toolchain, file) = (build.row, &build.toolchain, &build.prepared.file);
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

impl Program {
    /// Why a failed run may be the fault of this machine and not of the program, if it may.
    pub fn doubt(&self, run: &Run) -> Option<Diagnostic> {
        if run.succeeded() {
            return None;
        }
        let (source, toolchain) = (&self.0.source, &self.0.toolchain);
        let family = source.language.family();
        let stderr = String::from_utf8_lossy(&run.stderr);
        let error = Report::read(&stderr, family, &self.0.file).error.unwrap_or_default();
        let doubt = self.short_stack(run, error).or_else(|| match family {
            Family::Python => python::doubt_run(run, error, &source.text, toolchain),
            Family::JavaScript => self.old_node(error),
            _ => None,
        })?;
        Some(doubt.detail(self.0.names.restore(error)))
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
