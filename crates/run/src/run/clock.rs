//! The limit on wall time. It is there to end a program that waits, and must not end one that is
//! only slow because the machine is busy.

use std::time::Duration;

/// A program that gains less CPU time than `PROGRESS` in this long is waiting for something.
const QUIET: Duration = Duration::from_secs(2);
const PROGRESS: Duration = Duration::from_millis(10);
/// However it progresses, a run ends after this many times its limit.
const MOST_LIMITS: u32 = 50;
/// A longer pause between two looks means that we were stopped too, as when a laptop sleeps.
const LONGEST_PAUSE: Duration = Duration::from_millis(200);

/// Tells when a run has passed its limit on wall time.
#[derive(Debug, Default)]
pub struct Clock {
    /// The time since the run's start, at the last look.
    looked: Duration,
    /// As much of that as we were awake for.
    counted: Duration,
    /// The counted time and the CPU time when it last made progress.
    progressed: (Duration, Duration),
}

impl Clock {
    /// Takes a look, `elapsed` after the run's start and when it has used `cpu`.
    pub fn has_passed(&mut self, limit: Duration, elapsed: Duration, cpu: Duration) -> bool {
        self.counted += elapsed.saturating_sub(self.looked).min(LONGEST_PAUSE);
        self.looked = elapsed;
        if cpu >= self.progressed.1 + PROGRESS {
            self.progressed = (self.counted, cpu);
        }
        let is_waiting = self.counted - self.progressed.0 > QUIET;
        self.counted > limit && is_waiting || self.counted > limit.saturating_mul(MOST_LIMITS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_secs(3);

    /// The whole seconds after which a run is ended, given its CPU time at each moment.
    fn ended_after(cpu: impl Fn(Duration) -> Duration) -> u64 {
        let mut clock = Clock::default();
        let mut looks = (1..).map(|look| Duration::from_millis(10 * look));
        looks.find(|&now| clock.has_passed(LIMIT, now, cpu(now))).unwrap().as_secs()
    }

    #[test]
    fn a_program_that_waits_is_ended_at_the_limit() {
        assert_eq!(ended_after(|now| now.min(Duration::from_millis(100))), 3);
    }

    #[test]
    fn a_program_that_gets_a_hundredth_of_a_processor_goes_on_but_not_for_ever() {
        assert_eq!(ended_after(|now| now / 100), 150);
    }

    #[test]
    fn a_slowed_program_that_begins_to_wait_is_ended_soon_after() {
        assert_eq!(ended_after(|now| now.min(Duration::from_secs(10)) / 20), 12);
    }

    #[test]
    fn time_in_which_the_whole_machine_slept_does_not_count() {
        assert!(!Clock::default().has_passed(LIMIT, Duration::from_secs(3600), Duration::ZERO));
    }
}
