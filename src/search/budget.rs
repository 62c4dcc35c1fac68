//! How a search's time is shared among its stages. Pure.

use std::time::Duration;

use serde::Serialize;

/// The time of which each stage has a share. Only a slow solution uses all of every share.
const WHOLE: Duration = Duration::from_secs(8);
/// The last stage goes on until the search has taken this long, after its builds.
const USUAL: Duration = Duration::from_millis(2600);
/// At most this much waiting for a brute force that never answers is left out of the count.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, Serialize)]
pub enum Budget {
    /// Each stage's least and its share, for one solution among many.
    Brief,
    /// As many more cases as fit in the usual time of a check.
    Usual,
    /// The user's, which ends at whichever comes first.
    Given { cases: Option<u64>, time: Option<Duration> },
}

/// What a stage may take of a budget.
#[derive(Clone, Copy)]
pub(super) enum Claim {
    /// All its cases, unless they take half of the whole time.
    All,
    /// As many cases as fit in so many hundredths of the whole time.
    Share(u32),
    /// So many cases as under [`Self::All`], and then whatever time the other stages have left.
    Rest { least: u64 },
}

/// How much of a budget has gone.
#[derive(Clone, Copy, Default)]
pub(super) struct Spent {
    /// The cases that have run or are running.
    pub cases: u64,
    /// The time since the search began, without the builds that it waited for.
    pub elapsed: Duration,
    pub stage: SpentOnStage,
}

#[derive(Clone, Copy, Default)]
pub(super) struct SpentOnStage {
    /// The time that went into making, answering and running its cases.
    pub time: Duration,
    /// The part of that which went into waiting for answers that never came.
    pub waited: Duration,
    /// The solution's own time on them.
    pub running: Duration,
}

impl Budget {
    /// Whether a number of cases is to be run exactly, so that an input may run twice.
    pub fn counts_cases(self) -> bool {
        matches!(self, Self::Given { cases: Some(_), .. })
    }

    /// How many mutants may be tried, and for how long at most. A number of cases leaves no room for any.
    pub(super) fn for_exploring(self) -> Option<(u64, Duration)> {
        match self {
            Self::Usual => Some((400, WHOLE / 8)),
            Self::Given { cases: None, time } => Some((u64::MAX, time? / 3)),
            Self::Brief | Self::Given { .. } => None,
        }
    }

    /// Whether the user's own budget has room for no case at all.
    pub(super) fn is_spent(self, spent: Spent) -> bool {
        let Self::Given { cases, time } = self else { return false };
        cases.is_some_and(|cases| spent.cases >= cases)
            || time.is_some_and(|time| spent.cases > 0 && spent.elapsed >= time)
    }

    /// Whether one more case may begin in a stage with this `claim`.
    pub(super) fn allows(self, claim: Claim, is_essential: bool, spent: Spent) -> bool {
        let stage = spent.stage;
        let is_patient =
            stage.time.saturating_sub(stage.waited) < WHOLE / 2 && stage.waited < LONGEST_WAIT;
        let is_given = matches!(self, Self::Given { .. });
        match claim {
            _ if self.is_spent(spent) => false,
            _ if is_essential => true,
            // The clock must not decide which cases a number of them takes.
            Claim::Share(share) if is_given => stage.running < WHOLE * share / 200,
            Claim::Share(share) => stage.time < WHOLE * share / 100,
            _ if is_given => true,
            Claim::All => is_patient,
            Claim::Rest { least } => {
                let has_time = spent.elapsed < USUAL || stage.time < USUAL / 16;
                spent.cases < least && is_patient || has_time && matches!(self, Self::Usual)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REST: Claim = Claim::Rest { least: 400 };

    fn spent(cases: u64, seconds: u64) -> Spent {
        let elapsed = Duration::from_secs(seconds);
        Spent { cases, elapsed, stage: SpentOnStage { time: elapsed, ..SpentOnStage::default() } }
    }

    #[test]
    fn the_default_budget_runs_the_essential_cases_however_slow_the_solution() {
        assert!(Budget::Usual.allows(Claim::All, true, spent(39, 1000)));
        let allows = |cases, seconds| Budget::Usual.allows(REST, false, spent(cases, seconds));
        assert!(!allows(40, 10) && allows(100, 3) && !allows(1000, 5) && allows(1000, 2));
    }

    #[test]
    fn neither_large_cases_nor_a_slow_brute_force_use_up_the_ordinary_cases() {
        let (time, waited) = (Duration::from_secs(9), Duration::from_secs(8));
        let stage = SpentOnStage { time, waited, ..SpentOnStage::default() };
        let allows = |cases| Budget::Usual.allows(REST, false, Spent { stage, ..spent(cases, 40) });
        assert!(allows(100) && !allows(1000));
    }

    #[test]
    fn a_slow_first_check_still_has_time_for_the_worst_cases() {
        let allows = |seconds| {
            let stage = spent(0, seconds).stage;
            Budget::Usual.allows(Claim::Share(50), false, Spent { stage, ..spent(128, 60) })
        };
        assert!(allows(3) && !allows(4));
    }

    #[test]
    fn a_number_of_cases_is_not_cut_short_by_time() {
        let allows =
            |spent| Budget::Given { cases: Some(5), time: None }.allows(REST, false, spent);
        assert!(allows(spent(4, 1000)) && !allows(spent(5, 0)));
    }
}
