//! From a source to a program, through the cache.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use banrye_base::cancel::Cancel;
use banrye_base::error::Result;
use banrye_base::home::Home;

use super::Program;
use super::build::{Build, Mode};
use super::cache::Cache;
use super::language::Language;
use super::source::Source;
use super::toolchain::Toolchain;

/// What a build is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    /// As the judge builds it.
    #[default]
    Judge,
    /// Done soonest, for a problem's helpers, which mostly see small inputs.
    Quick,
}

#[derive(Clone, Debug, Default)]
pub struct BuildOptions {
    pub effort: Effort,
    /// The `testlib.h` that the source may include.
    pub testlib: Option<PathBuf>,
    pub cancel: Cancel,
}

#[derive(Clone, Debug)]
pub enum Built {
    Program(Program),
    /// The compiler's words, against the user's own file name and lines.
    CompileError(String),
}

type Search = Arc<OnceLock<Result<Toolchain>>>;

/// Builds programs, on any number of threads.
#[derive(Debug)]
pub struct Builder {
    cache: Cache,
    toolchains: Mutex<HashMap<String, Search>>,
}

impl Builder {
    pub fn new(home: &Home) -> Self {
        Self { cache: Cache::new(home), toolchains: Mutex::default() }
    }

    /// The language's toolchain, which is looked for once. The error says how to install it.
    pub fn toolchain(&self, language: &Language) -> Result<Toolchain> {
        let mut toolchains = self.toolchains.lock().unwrap_or_else(PoisonError::into_inner);
        let search = Arc::clone(toolchains.entry(language.id().to_owned()).or_default());
        drop(toolchains);
        search.get_or_init(|| Toolchain::find(language, self.cache.home())).clone()
    }

    /// Changes whenever the language's row, its toolchain or banrye's version does.
    pub fn fingerprint(&self, language: &Language) -> Result<String> {
        let toolchain = self.toolchain(language)?;
        Ok(super::cache::key(&(env!("CARGO_PKG_VERSION"), toolchain.identity(), &*language.0)))
    }

    /// Changes whenever the source, a header that it includes, or its language's
    /// [fingerprint](Self::fingerprint) does.
    pub fn source_fingerprint(&self, source: &Source) -> Result<String> {
        let build = self
            .plan(source, &BuildOptions::default(), Mode::Judge)
            .and_then(|build| build.own_key());
        Ok(super::cache::key(&(self.fingerprint(&source.language)?, build?)))
    }

    /// Builds `source`, unless that has been done. Only the source's own faults are a
    /// [`Built::CompileError`]: those of the toolchain or the machine are errors.
    pub fn build(&self, source: &Source, options: &BuildOptions) -> Result<Built> {
        self.plan(source, options, options.effort.into())?.carry_out()
    }

    pub(super) fn plan<'a>(
        &'a self,
        source: &'a Source,
        options: &'a BuildOptions,
        mode: Mode,
    ) -> Result<Build<'a>> {
        Build::new(&self.cache, self.toolchain(&source.language)?, source, options, mode)
    }
}
