//! Proving that a toolchain works here, confined, by building and running an empty program.
//!
//! A failure that the empty program shares is the machine's, and never a solution's. On Linux, whose
//! confinement the tests cover, the proof waits until a program has failed. Elsewhere, and under an
//! inherited limit, it comes before a toolchain's first use.

use std::{env, time::Duration};

use banrye_base::{
    error::{Error, Result},
    home,
    messages::{Diagnostic, msg},
    verdict::StatedLimits,
};

use super::{
    BuildOptions, Built, Source, Toolchain,
    build::{Build, Mode},
    cache::{self, Cache},
    differences,
    language::{Family, Language},
};
use crate::run::{self, Request, Runner};

/// A runtime that cannot reserve its addresses may sleep for ever.
const PATIENCE: Duration = Duration::from_secs(7);
const LIMITS: StatedLimits = StatedLimits::new(20, 256);

pub fn empty_program(family: Family) -> Option<&'static str> {
    Some(match family {
        Family::C => "#include <stdio.h>\nint main(void) { return 0; }\n",
        Family::Cpp => "#include <cstdio>\nint main() {}\n",
        Family::Java => "public class Main { public static void main(String[] arguments) {} }\n",
        Family::Kotlin => "fun main() {}\n",
        Family::Rust => "fn main() {}\n",
        Family::Go => "package main\nfunc main() {}\n",
        // The modules that most solutions import are shared libraries, which may lie elsewhere.
        Family::Python => "import bisect, collections, decimal, heapq, math, random\n",
        Family::JavaScript => "require('fs').readFileSync(0);\n",
        Family::Other => return None,
    })
}

/// `toolchain` as it is to be used. Where no test has run the system's confinement, a toolchain that
/// works only without it goes unconfined, and each check says so.
pub fn before_first_use(
    cache: &Cache,
    language: &Language,
    toolchain: Toolchain,
) -> Result<Toolchain> {
    let is_tested = env::consts::OS == "linux";
    if is_tested && run::caps().is_empty() {
        return Ok(toolchain);
    }
    match prove(cache, language, &toolchain) {
        Err(Error::CannotJudge(fault)) if !is_tested => {
            tracing::debug!(language = language.id(), ?fault, "does not work confined");
            let unconfined = Toolchain::unconfined(toolchain);
            prove(cache, language, &unconfined).map(|()| unconfined)
        }
        proof => proof.map(|()| toolchain),
    }
}

/// Fails, with the reason, unless the empty program builds and runs. Only a success is remembered.
pub fn prove(cache: &Cache, language: &Language, toolchain: &Toolchain) -> Result<()> {
    let Some(text) = empty_program(language.family()) else { return Ok(()) };
    let key = cache::key(&(cache::build_id(), toolchain.identity(), &*language.0, run::caps()));
    let record = cache.home().cache().join("toolchains").join(key);
    if record.exists() {
        return Ok(());
    }
    let (source, options) =
        (Source::new(&language.0.file, text, language), BuildOptions::default());
    let build = Build::new(cache, toolchain.clone(), &source, &options, Mode::Judge)?;
    let words = match build.carry_out() {
        Ok(Built::Program(program)) => {
            let launch = program.launch(LIMITS);
            let run = Runner::new()?.run(&Request::new(
                &launch,
                &[],
                program.limits(LIMITS).within(PATIENCE),
            ))?;
            if run.succeeded() {
                // With a read-only home it is merely proved again next time.
                let _ = home::write_atomically(&record, b"");
                return Ok(());
            }
            super::compiler::output(&run)
        }
        Ok(Built::CompileError(words)) => words,
        Err(Error::CannotJudge(fault)) => {
            return Err(Error::CannotJudge(differences::with_caps(fault)));
        }
        Err(error) => return Err(error),
    };
    let fault = Diagnostic::new(msg!("toolchain-runs-nothing", tool = toolchain.path()));
    let fault =
        differences::with_caps(fault).help(msg!("toolchain-confined-help", id = language.id()));
    Err(Error::CannotJudge(fault.detail(words)))
}
