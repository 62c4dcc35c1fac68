//! Builds of a C or C++ program that stop at undefined behaviour, and what they say then.

use std::sync::Arc;

use banrye_base::{messages::msg, verdict::Run};

use super::{Crash, Report, SANITIZER_OPTIONS, causes};
use crate::program::{Built, Executable, Language, Source, template::Template};

/// The build that traces a crash goes without these, since it would stop before the crash.
const ARITHMETIC: &str = "-fsanitize=signed-integer-overflow,shift-exponent";
const CHECK_BOUNDS: [&str; 2] =
    ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"];
const CHECK_OVERFLOW: &str = "-ftrapv";

/// What a sanitizer has against a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Objection {
    pub fault: Crash,
    pub is_overflow: bool,
}

impl Source {
    /// The same source, whose quick build stops at a container's bad index, and at a signed overflow if
    /// that `counts_overflow`. Unlike sanitizers, these checks come with every toolchain.
    pub fn with_checks(&self, counts_overflow: bool) -> Self {
        let mut row = (*self.language.0).clone();
        if row.quick_flags.is_empty() {
            row.quick_flags = row.flags.clone();
        }
        let flags = CHECK_BOUNDS.into_iter().chain(counts_overflow.then_some(CHECK_OVERFLOW));
        row.quick_flags.extend(flags.map(flag));
        Self { language: Language(Arc::new(row)), ..self.clone() }
    }
}

impl Executable {
    /// The same source with sanitizers, if its language has them here and it has been built.
    pub fn sanitized(&self) -> Option<Self> {
        let Some(Ok(Built::Program(program))) = self.built.get() else { return None };
        let mut row = (*self.source.language.0).clone();
        row.trace_flags.first()?;
        row.flags = row.trace_flags.clone();
        row.flags.push(flag(ARITHMETIC));
        // A toolchain that lacks the sanitizers' libraries would refuse every other standard too.
        row.standards = vec![program.0.accepted.standard.clone()];
        row.environment.extend(SANITIZER_OPTIONS.map(|(name, value)| (name.into(), value.into())));
        let source = Source { language: Language(Arc::new(row)), ..self.source.clone() };
        Some(Self::new(source, self.effort, None))
    }

    /// What stopped a `run` of a [sanitized](Self::sanitized) build, if it was the source's fault.
    pub fn objection(&self, run: &Run) -> Option<Objection> {
        let stderr = String::from_utf8_lossy(&run.stderr);
        let report = Report::of_sanitizer(&stderr, &self.source.language.0.file);
        // Instrumented code has larger frames, so its stack overflows where the judge's does not.
        let error =
            report.error.filter(|error| !run.succeeded() && !error.contains("stack-overflow"))?;
        let is_overflow = error.contains("cannot be represented");
        let cause = if is_overflow {
            msg!("cause-overflow")
        } else if error.contains("shift exponent") {
            msg!("cause-shift")
        } else {
            causes::of_sanitizer(error, &stderr)?
        };
        Some(Objection { fault: Crash { cause, line: report.line }, is_overflow })
    }
}

fn flag(text: &str) -> Template {
    Template::try_from(text.to_owned()).expect("it has no placeholder")
}
