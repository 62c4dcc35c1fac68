//! Where a search's cases come from, and the suite in which they are stored.
//!
//! A source makes each case from its index alone, so a search meets the same cases in the same
//! order on any number of jobs.

mod constants;
mod generators;
mod given;
mod grown;
mod large;
mod learning;
mod model;
mod outline;
mod sequences;
mod smaller;
mod stored;
mod suite;
mod worst;

use banrye_base::error::Result;
use banrye_run::program::Executor;
pub use constants::Constants;
pub use generators::Generators;
pub use given::{FixedTests, UsersCases, samples_of};
pub use grown::Grown;
pub use large::LargeTests;
pub use sequences::Sequences;
pub use stored::StoredCases;
pub use suite::Suite;
pub use worst::{PROBE_HALVINGS, WorstCases};

use crate::judge::{Case, Fingerprint};

/// Whether an earlier case of this search had the same input.
pub type IsRepeat<'a> = &'a dyn Fn(Fingerprint) -> bool;

pub trait CaseSource: Sync {
    /// The number of its indices, once that is known to have an end.
    fn len(&self) -> Option<u64>;

    /// How many of its first indices run however long they take, unless the user has set a budget.
    fn essential(&self) -> u64 {
        0
    }

    /// The admitted case at `index`. There is none if its input is invalid or a repeat.
    fn case(
        &self,
        index: u64,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>>;
}
