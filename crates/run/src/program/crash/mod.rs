//! Why a program crashed, in plain words, and on which of the user's lines.

mod causes;
mod report;
mod sanitized;

use std::time::Duration;

use banrye_base::{
    error::Result,
    messages::{Message, msg},
    text::MEGABYTE,
    verdict::{Ending, Limits, Resource, Run, StatedLimits},
};
pub(super) use report::Report;
pub use sanitized::Objection;
use serde::{Deserialize, Serialize};

use super::{
    BuildOptions, Builder, Built, Program,
    build::{self, Mode},
    language::Family,
};
use crate::{
    run,
    run::{Request, Runner},
};

/// Has the sanitizers give a trace for every fatal signal, and for nothing that is harmless.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:print_legend=0:verify_asan_link_order=0",
    ),
    ("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1"),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crash {
    pub cause: Message,
    pub line: Option<usize>,
}

impl Program {
    /// What a run that ended in a runtime error says about it.
    pub fn crash(&self, run: &Run) -> Crash {
        let stderr = String::from_utf8_lossy(&run.stderr);
        let report = Report::read(&stderr, self.0.source.language.family(), &self.0.file);
        let cause = match report.error {
            Some(error) => self.cause(error, &stderr),
            None => run::describe(run.ending).unwrap_or_else(|| match run.ending {
                Ending::Exited(status) => msg!("crash-status", status = status),
                Ending::Stopped(Resource::Processes) => msg!("crash-processes"),
                Ending::Stopped(_) | Ending::Signalled(_) => msg!("crash-stopped"),
            }),
        };
        Crash { cause, line: report.line }
    }

    /// Like [`crash`](Self::crash), but where the judged binary leaves no trace (C and C++), it
    /// runs `input` once more, through a separate build with sanitizers. That takes seconds. It
    /// fails only if it is interrupted.
    pub fn trace_crash(
        &self,
        run: &Run,
        input: &[u8],
        stated: StatedLimits,
        builder: &Builder,
        runner: &mut Runner,
    ) -> Result<Crash> {
        let crash = self.crash(run);
        let traceable = !self.0.source.language.0.trace_flags.is_empty();
        if !traceable || crash.line.is_some() || !matches!(run.ending, Ending::Signalled(_)) {
            return Ok(crash);
        }
        let Some(traced) =
            build::optional(self.run_traced(input, stated, builder, runner))?.flatten()
        else {
            return Ok(crash);
        };
        let stderr = String::from_utf8_lossy(&traced.stderr);
        let report = Report::of_sanitizer(&stderr, &self.0.file);
        // An exception's name says more than the signal that it ends in.
        let named = Report::read(&String::from_utf8_lossy(&run.stderr), Family::Cpp, &self.0.file)
            .error
            .is_some();
        let found =
            report.error.filter(|_| !named).and_then(|error| causes::of_sanitizer(error, &stderr));
        Ok(Crash { cause: found.unwrap_or(crash.cause), line: report.line })
    }

    fn run_traced(
        &self,
        input: &[u8],
        stated: StatedLimits,
        builder: &Builder,
        runner: &mut Runner,
    ) -> Result<Option<Run>> {
        let mut source = self.0.source.clone();
        source.language = source.language.trying_first(&self.0.accepted.standard);
        let Built::Program(traced) =
            builder.plan(&source, &BuildOptions::default(), Mode::Trace)?.carry_out()?
        else {
            return Ok(None);
        };
        let mut launch = traced.launch(stated);
        launch
            .environment
            .extend(SANITIZER_OPTIONS.map(|(name, value)| (name.into(), value.into())));
        // Unoptimised and instrumented code needs more of everything.
        let judged = self.limits(stated);
        let limits =
            Limits::new(judged.cpu + Duration::from_secs(2), judged.memory * 3 + 256 * MEGABYTE);
        runner.run(&Request::new(&launch, input, limits)).map(Some)
    }

    fn cause(&self, error: &str, stderr: &str) -> Message {
        let plain = causes::of(error, stderr, self.0.source.language.family());
        let error = self.0.names.restore(&error[..error.floor_char_boundary(200)]);
        match plain {
            Some(cause) => msg!("crash-explained", cause = cause, error = error),
            None => msg!("crash-uncaught", error = error),
        }
    }
}
