//! The use cases: a request goes in, and events and a report come out. `check`, `check --watch`
//! and `audit` all go through [`Engine::check`].

mod add_to_tests;
mod ahead;
pub mod audit;
mod check;
mod export;
mod hint;
pub mod listener;
mod migration;
mod overview;
mod readings;
mod recognition;
mod report;
mod resolve;
mod timing;
mod trials;
mod typed;

use std::{path::Path, sync::Arc};

pub use add_to_tests::Addition;
use banrye_base::{
    cancel::Cancel,
    error::{Error, Result},
    home::Home,
};
use banrye_run::program::{
    Builder, Executor, Languages, Worker, cache,
    cache::{Cache, Records},
};
pub use check::{ProblemChoice, Request};
pub use export::{ExportedTest, Opposition};
pub use overview::{Bounds, Overview};
pub use report::{Report, Subject};
pub use trials::{CaseResult, Seen, SingleRun, Trials};
pub use typed::typed_inputs;

use crate::{
    judge::Rules,
    problem::{Catalogue, Spec},
};

/// The cache's folder for what has been learnt of each problem.
const SUITES: &str = "suites";

/// Owns what outlives one check: the user's settings, the toolchains and the cache.
pub struct Engine {
    pub home: Home,
    pub languages: Languages,
    pub builder: Arc<Builder>,
    cache: Cache,
}

impl Engine {
    pub fn open() -> Result<Self> {
        let home = Home::locate()?;
        let languages = Languages::load(&home)?;
        Ok(Self {
            builder: Arc::new(Builder::new(&home)),
            cache: Cache::new(&home),
            languages,
            home,
        })
    }

    /// The problems that can be looked up, with `library` ahead of the others.
    pub fn catalogue(&self, library: Option<&Path>) -> Result<Catalogue<'_>> {
        Catalogue::new(&self.home, &self.languages, library)
    }

    /// An executor that starts a fresh process for every run, and that only Ctrl-C cancels.
    pub fn executor(&self) -> Box<dyn Executor> {
        Box::new(Worker::new(&self.builder, Cancel::default(), false))
    }

    /// The rules of `spec`, as far as this machine's toolchains can run them, with whatever earlier
    /// checks have stored about the problem.
    pub fn rules(&self, spec: Spec) -> Rules {
        let spec = self.runnable(spec);
        let records = if spec.parts().next().is_some() {
            self.cache.records(SUITES, &self.fingerprint(&spec))
        } else {
            Records::default()
        };
        Rules::new(spec, records)
    }

    /// Stores what has been learnt about a problem, and keeps the cache within its limit.
    fn store(&self, rules: &Rules) {
        rules.store();
        self.cache.account_for(&rules.records);
    }

    fn runnable(&self, mut spec: Spec) -> Spec {
        spec.leave_out_missing_toolchains(|language| match self.builder.toolchain(language) {
            Err(Error::CannotJudge(reason) | Error::BadInput(reason)) => Some(reason),
            Ok(_) | Err(Error::Interrupted) => None,
        });
        spec.rank_references();
        spec.vary_examples();
        spec
    }

    /// Changes with the problem's files, the toolchains that build them, and banrye itself.
    fn fingerprint(&self, spec: &Spec) -> String {
        cache::key(&(
            cache::build_id(),
            spec.fingerprint(|source| self.builder.source_fingerprint(source).ok()),
        ))
    }
}
