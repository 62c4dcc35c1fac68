//! From a source to a program, through the cache.

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use banrye_base::{cancel::Cancel, error::Result, home::Home};

use super::{
    Program,
    build::{Build, Mode},
    cache::Cache,
    language::Language,
    proof,
    source::Source,
    toolchain::Toolchain,
};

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
        let find = || {
            let toolchain = Toolchain::find(language, self.cache.home())?;
            proof::before_first_use(&self.cache, language, toolchain)
        };
        search.get_or_init(find).clone()
    }

    /// The language's toolchain, once an empty program has been built and run with it.
    pub fn proven_toolchain(&self, language: &Language) -> Result<Toolchain> {
        let toolchain = self.toolchain(language)?;
        proof::prove(&self.cache, language, &toolchain).map(|()| toolchain)
    }

    /// Changes whenever the language's row, its toolchain, an inherited limit or banrye's version
    /// does.
    pub fn fingerprint(&self, language: &Language) -> Result<String> {
        let toolchain = self.toolchain(language)?;
        Ok(super::cache::key(&(
            env!("CARGO_PKG_VERSION"),
            toolchain.identity(),
            &*language.0,
            crate::run::caps(),
        )))
    }

    /// Changes whenever the source, a header or a module that it uses, or its language's
    /// [fingerprint](Self::fingerprint) does.
    pub fn source_fingerprint(&self, source: &Source) -> Result<String> {
        let build = self
            .plan(source, &BuildOptions::default(), Mode::Judge)
            .and_then(|build| build.own_key());
        Ok(super::cache::key(&(
            self.fingerprint(&source.language)?,
            build?,
            source.modules_on_the_path(),
        )))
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
