//! What a search learns about a solution's cost, with programs whose times are exact.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use banrye_base::{note::NoteKind, text::MEGABYTE, verdict::Run};
use banrye_run::program::{Call, fake::prints};

use super::{Conclusion, Finding};
use crate::{
    judge::testing::Doubling,
    problem::{Spec, Supplier},
};

/// Prints the length of a list, in the seconds and the megabytes that `cost` gives for that length.
fn search(cost: fn(f64) -> (f64, f64)) -> Conclusion {
    let costing = |cost: fn(f64) -> (f64, f64)| {
        move |call: &Call| {
            let length: u32 = call.input.lines().next().unwrap().parse().unwrap();
            let (seconds, megabytes) = cost(length.into());
            let (cpu, memory) = (Duration::from_secs_f64(seconds), megabytes * MEGABYTE as f64);
            Run { cpu, memory: memory as u64, ..prints(length) }
        }
    };
    let mut problem = Doubling::with_format("N\nA[N]\n\n1 <= N <= 4,096\n1 <= A <= 9\n");
    let reference = problem.part("reference", Supplier::Library, costing(|_| (0.25, 3.0)));
    problem.spec.references.push(reference);
    problem.search(costing(cost)).unwrap()
}

fn exponent(cost: fn(f64) -> (f64, f64)) -> Option<u32> {
    let Finding::Counterexample(found) = search(cost).finding else { panic!("no failure") };
    let cost = found.cost.unwrap();
    assert_eq!(cost.reference_cpu.unwrap().as_secs_f64(), 0.25);
    cost.growth.map(|growth| growth.exponent)
}

#[test]
fn the_growth_of_time_or_memory_is_measured_above_what_starting_takes() {
    assert_eq!(exponent(|n| (0.02 + n * n * 1e-6, 1.0)), Some(2));
    assert_eq!(exponent(|n| (0.02 + n * 3e-3, 1.0)), Some(1));
    assert_eq!(exponent(|n| (0.001, 10.0 + n * n * 2e-4)), Some(2));
}

#[test]
fn a_slow_function_is_given_its_growth_in_the_length_of_an_argument() {
    let missing_runner = banrye_builtin::find("programmers/42576").unwrap();
    let mut problem = Doubling::new();
    problem.spec = Spec::of_built_in(missing_runner);
    let answer = move |call: &Call| prints(missing_runner.solve(call.input).trim_end());
    let quadratic = move |call: &Call| {
        // Each of the two lists has two quotation marks for a name.
        let runners = call.input.matches('"').count() as f64 / 4.0;
        Run { cpu: Duration::from_secs_f64(0.02 + runners * runners * 1e-7), ..answer(call) }
    };
    let conclusion = problem.accepted("reference", answer).search(quadratic).unwrap();
    let Finding::Counterexample(found) = conclusion.finding else { panic!("no failure") };
    let growth = found.cost.unwrap().growth.unwrap();
    assert_eq!(growth.formula(), "len(participant)²");
}

#[test]
fn a_run_that_other_work_has_slowed_is_timed_again() {
    static WAS_SLOWED: AtomicBool = AtomicBool::new(false);
    // The worst case of this size is run only to measure the growth.
    let slowed_once = |n| {
        let is_slowed = n == 256.0 && !WAS_SLOWED.swap(true, Ordering::Relaxed);
        (0.02 + n * n * 1e-6 + if is_slowed { 0.06 } else { 0.0 }, 1.0)
    };
    assert_eq!(exponent(slowed_once), Some(2));
    assert!(WAS_SLOWED.load(Ordering::Relaxed));
}

#[test]
fn a_hang_that_the_smaller_sizes_do_not_foretell_is_given_no_growth() {
    assert_eq!(exponent(|n| (if n > 4000.0 { 100.0 } else { n * 1e-4 }, 1.0)), None);
}

#[test]
fn a_pass_in_most_of_the_time_limit_has_a_note() {
    let is_noted = |cost| search(cost).notes.iter().any(|note| note.kind == NoteKind::NearLimit);
    assert!(is_noted(|n| (if n > 4000.0 { 5.0 } else { 0.0 }, 1.0)));
    assert!(!is_noted(|n| (if n > 4000.0 { 3.0 } else { 0.0 }, 1.0)));
}
