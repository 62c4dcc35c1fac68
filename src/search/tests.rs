use std::{
    collections::HashSet,
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    thread,
    time::Duration,
};

use banrye_base::{
    note::NoteKind,
    verdict::{Run, Verdict},
};
use banrye_run::program::{
    Call, Executor, Mode,
    cache::Records,
    fake::{crashes, hangs, prints},
};
use parking_lot::Mutex;

use super::{Budget, Conclusion, Counterexample, Finding, Shrinking};
use crate::{
    judge::{
        Doubt,
        testing::{Behaviour, Doubling, number, off_by, right},
    },
    problem::{Generator, Supplier},
};

const ARRAY: &str = "N\nA[N]\n\n1 <= N <= 100,000\n1 <= A <= 1,000\n";

fn counterexample(problem: &Doubling, solution: impl Behaviour) -> Counterexample {
    match problem.search(solution).unwrap().finding {
        Finding::Counterexample(found) => *found,
        _ => panic!("no counterexample"),
    }
}

fn pass(problem: &Doubling, solution: impl Behaviour) -> Conclusion {
    let conclusion = problem.search(solution).unwrap();
    assert!(matches!(conclusion.finding, Finding::Nothing));
    conclusion
}

fn kinds(conclusion: &Conclusion) -> Vec<NoteKind> {
    conclusion.notes.iter().map(|note| note.kind).collect()
}

fn array(call: &Call) -> Vec<u64> {
    call.input.split_whitespace().skip(1).map(|token| token.parse().unwrap()).collect()
}

fn sum(call: &Call) -> Run {
    prints(array(call).iter().sum::<u64>())
}

#[test]
fn a_brute_force_that_hangs_on_one_small_input_still_answers_the_larger_ones() {
    let hanging = |call: &Call| if number(call) == 3 { hangs(call) } else { right(call) };
    for seed in 1..=7 {
        for mut problem in [Doubling::new(), Doubling::with_generator(|seed| seed % 50 + 1)] {
            problem.options.seed = seed;
            let problem = problem.brute_force(hanging);
            let found = counterexample(&problem, off_by(1, |n| n >= 10));
            if problem.spec.format.is_some() {
                assert_eq!(
                    (found.input.as_str(), found.shrinking),
                    ("10\n", Shrinking::LocalMinimum)
                );
            }
        }
    }
}

#[test]
fn a_problem_with_few_inputs_runs_each_once_and_says_that_this_was_all() {
    let problem = Doubling::new().brute_force(right);
    let tally = pass(&problem, right).tally;
    assert_eq!(
        (tally.cases, tally.distinct, tally.compared, tally.is_exhaustive),
        (50, 50, 50, true)
    );
    // A few runs are repeated in a fresh process, as spot checks.
    assert!((50..=54).contains(&problem.fake.inputs_of("solution").len()));
}

#[test]
fn one_input_without_an_answer_makes_a_search_inexhaustive() {
    let problem = Doubling::new()
        .brute_force(|call: &Call| if number(call) == 3 { hangs(call) } else { right(call) });
    let conclusion = pass(&problem, right);
    assert_eq!(kinds(&conclusion), [NoteKind::ReferenceTooSlow]);
    assert_eq!(
        (conclusion.tally.distinct, conclusion.tally.compared, conclusion.tally.is_exhaustive),
        (50, 49, false)
    );
}

#[test]
fn a_number_of_cases_is_run_exactly_and_its_repeats_are_not_counted_as_distinct() {
    let mut problem = Doubling::with_generator(|_| 7).accepted("a", right);
    let by_default = pass(&problem, right);
    assert_eq!((by_default.tally.cases, kinds(&by_default)), (1, vec![NoteKind::FewInputs]));
    problem.options.budget = Budget::Given { cases: Some(333), time: None };
    problem.options.jobs = NonZeroUsize::new(3).unwrap();
    let tally = pass(&problem, right).tally;
    assert_eq!((tally.cases, tally.distinct, tally.compared), (333, 1, 1));
}

#[test]
fn a_reference_that_never_prints_is_broken_whatever_the_solution_prints() {
    let silent = |_: &Call| prints("");
    let problem = Doubling::new().brute_force(silent);
    for result in [problem.search(silent), problem.search(right)] {
        assert!(result.err().unwrap().to_string().contains("it prints nothing"));
    }
}

#[test]
fn a_solution_that_shares_the_first_references_mistake_is_caught() {
    let mistake = || off_by(1, |n| n == 20);
    let problem =
        Doubling::new().accepted("wrong", mistake()).accepted("b", right).accepted("c", right);
    assert_eq!(counterexample(&problem, mistake()).input, "20\n");
    let notes = pass(&problem, right).notes;
    assert_eq!(notes[0].kind, NoteKind::ReferencesDisagree);
    assert!(notes[0].message.to_string().ends_with(": wrong."));
}

#[test]
fn a_broken_generator_of_a_library_is_left_out_and_the_users_own_is_an_error() {
    for (supplier, is_left_out) in [(Supplier::Library, true), (Supplier::Flag, false)] {
        let mut problem = Doubling::with_generator(|seed| seed % 5000).accepted("a", right);
        problem
            .spec
            .generators
            .insert(0, Generator::Program(problem.part("slow", supplier, hangs)));
        let result = problem.search(right).map(|conclusion| kinds(&conclusion)).ok();
        assert_eq!(result, is_left_out.then(|| vec![NoteKind::UnusableFile]));
        assert!(problem.fake.inputs_of("slow").len() <= 2);
    }
}

#[test]
fn the_number_of_jobs_changes_neither_the_count_nor_the_counterexample() {
    let mut problem = Doubling::with_generator(|seed| seed % 900).accepted("a", right);
    let results: HashSet<_> = [1, 2, 7]
        .map(|jobs| {
            problem.options.jobs = NonZeroUsize::new(jobs).unwrap();
            let Conclusion { finding: Finding::Counterexample(found), tally, .. } =
                problem.search(off_by(1, |n| n % 97 == 5)).unwrap()
            else {
                panic!("no counterexample");
            };
            (tally.cases, found.input)
        })
        .into();
    assert_eq!(results.len(), 1);
}

#[test]
fn a_stored_suite_gives_the_same_cases_without_running_the_problems_programs() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| {
        let mut problem = Doubling::with_generator(|seed| seed % 900).accepted("a", right);
        problem.records = Records::at(folder.path());
        pass(&problem, right);
        ["solution", "generator", "a"].map(|name| problem.fake.inputs_of(name))
    });
    assert_eq!(first[0], second[0]);
    assert!(first[1].len() >= 400 && second[1].is_empty() && second[2].is_empty());
}

#[test]
fn a_cancelled_search_reports_and_stores_what_it_had_done() {
    let folder = tempfile::tempdir().unwrap();
    let mut problem = Doubling::with_generator(|seed| seed).accepted("a", right);
    problem.records = Records::at(folder.path());
    problem.options.budget = Budget::Given { cases: Some(1000), time: None };
    let (cancel, runs) = (problem.fake.cancel().clone(), AtomicU32::new(0));
    let conclusion = pass(&problem, move |call: &Call| {
        if runs.fetch_add(1, Ordering::Relaxed) == 40 {
            cancel.request();
        }
        right(call)
    });
    assert!(conclusion.interrupted && (30..=41).contains(&conclusion.tally.cases));

    let mut again = Doubling::with_generator(|seed| seed).accepted("a", right);
    (again.records, again.options.budget) =
        (problem.records, Budget::Given { cases: Some(30), time: None });
    pass(&again, right);
    assert!(again.fake.inputs_of("generator").is_empty());
}

#[test]
fn a_solution_that_is_right_only_in_a_reused_process_is_caught() {
    let problem = Doubling::new().brute_force(right);
    let solution = |call: &Call| if call.mode == Mode::Warm { right(call) } else { prints(0) };
    assert_eq!(counterexample(&problem, solution).input, "1\n");
}

#[test]
fn a_hang_on_one_value_is_shrunk_with_a_short_limit_and_confirmed_with_the_real_one() {
    let problem = Doubling::with_format(ARRAY).brute_force(sum);
    let found =
        counterexample(
            &problem,
            |call: &Call| if array(call).contains(&777) { hangs(call) } else { sum(call) },
        );
    assert_eq!((found.verdict, found.input.as_str()), (Verdict::TimeLimit, "1\n777\n"));
    assert_eq!([found.limits.cpu, found.run.cpu], [8, 12].map(Duration::from_secs));
}

#[test]
fn a_solution_that_is_merely_slow_keeps_the_input_that_is_too_large_for_it() {
    let quadratic = |call: &Call| Run {
        cpu: Duration::from_nanos(2 * (array(call).len() as u64).pow(2)),
        ..sum(call)
    };
    let found = counterexample(&Doubling::with_format(ARRAY).brute_force(sum), quadratic);
    assert_eq!((found.verdict, found.shrinking), (Verdict::TimeLimit, Shrinking::NotTried));
    assert!(found.input.starts_with("100000\n"));
}

#[test]
fn a_deep_recursion_is_shrunk_to_near_its_threshold() {
    let recursive =
        |call: &Call| if array(call).len() >= 1000 { crashes("RecursionError") } else { sum(call) };
    let found = counterexample(&Doubling::with_format(ARRAY).brute_force(sum), recursive);
    assert_eq!(found.input.lines().next(), Some("1000"));
}

#[test]
fn shrinking_stops_short_of_the_inputs_on_which_the_references_disagree() {
    let mut problem = Doubling::with_generator(|seed| 30 + seed % 20)
        .accepted("a", right)
        .accepted("b", off_by(5, |n| n < 12));
    problem.spec.validator =
        Some(problem.part("validator", Supplier::Library, |_: &Call| prints("")));
    assert_eq!(counterexample(&problem, off_by(1, |_| true)).input, "12\n");
}

#[test]
fn shrinking_starts_few_processes_where_the_first_reference_is_wrong_on_most_smaller_inputs() {
    let off_where = |is_wrong: fn(&[u64]) -> bool| {
        move |call: &Call| if is_wrong(&array(call)) { prints(0) } else { sum(call) }
    };
    let fresh_runs = Arc::new(AtomicU32::new(0));
    let counter = Arc::clone(&fresh_runs);
    let problem = Doubling::with_format("N\nA[N]\n\n1 <= N <= 300\n1 <= A <= 1,000\n")
        .accepted("a", off_where(|values| values.len() < 60))
        .accepted("b", sum)
        .accepted("c", move |call: &Call| {
            let is_counted = call.mode == Mode::Fresh && array(call).len() < 60;
            counter.fetch_add(is_counted.into(), Ordering::Relaxed);
            sum(call)
        })
        .accepted("d", sum);
    let found = counterexample(&problem, off_where(|values| values.len() >= 60));
    assert_eq!(found.input, format!("60\n{}\n", ["1"; 60].join(" ")));
    assert!(fresh_runs.load(Ordering::Relaxed) < 10, "{fresh_runs:?}");
}

#[test]
fn only_the_earliest_of_several_slow_cases_is_run_alone() {
    let mut problem = Doubling::with_generator(|seed| 100 + seed % 800).accepted("a", right);
    problem.options.cold = true;
    let earliest = counterexample(&problem, hangs).input;
    problem.options.jobs = NonZeroUsize::new(4).unwrap();
    let run_alone = Arc::new(Mutex::new(HashSet::new()));
    let (log, last_to_end) = (Arc::clone(&run_alone), problem.fake.inputs_of("solution").remove(0));
    let first = last_to_end.clone();
    let found = counterexample(&problem, move |call: &Call| {
        if call.mode == Mode::Alone {
            log.lock().insert(call.input.to_owned());
        } else if call.input == last_to_end {
            thread::sleep(Duration::from_millis(50));
        }
        hangs(call)
    });
    assert_eq!(found.input, earliest);
    assert_eq!(*run_alone.lock(), HashSet::from([first, earliest]));
}

#[test]
fn shrinking_ends_with_its_budget_where_every_run_is_slow() {
    let slow = |call: &Call| {
        let is_wrong = array(call).iter().collect::<HashSet<_>>().len() > 200;
        Run {
            cpu: Duration::from_millis(if is_wrong { 2000 } else { 0 }),
            ..if is_wrong { prints(0) } else { sum(call) }
        }
    };
    let found = counterexample(&Doubling::with_format(ARRAY).brute_force(sum), slow);
    assert!(found.shrinking == Shrinking::Budget && found.input.len() < found.original_bytes);
}

#[test]
fn an_answer_that_most_inputs_have_does_not_fill_the_suite() {
    let is_rare = |n: i64| n % 10 == 0;
    let mostly_no =
        move |call: &Call| if is_rare(number(call)) { right(call) } else { prints("NO") };
    let problem = Doubling::with_generator(|seed| seed).accepted("a", mostly_no);
    pass(&problem, mostly_no);
    let inputs = problem.fake.inputs_of("solution");
    let rare = inputs.iter().filter(|input| is_rare(input.trim().parse().unwrap())).count();
    assert!(rare * 5 > inputs.len(), "{rare} of {}", inputs.len());
}

#[test]
fn a_second_search_shrinks_to_the_same_input_without_running_the_problems_programs() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| {
        let mut problem = Doubling::with_generator(|seed| 500 + seed % 400).accepted("a", right);
        let validate = |call: &Call| match call.input.trim().parse::<u32>() {
            Ok(1..=900) => prints(""),
            _ => crashes("AssertionError"),
        };
        problem.spec.validator = Some(problem.part("validator", Supplier::Library, validate));
        problem.records = Records::at(folder.path());
        let input = counterexample(&problem, off_by(1, |n| n >= 77)).input;
        (input, ["validator", "generator", "a"].map(|name| problem.fake.inputs_of(name).len()))
    });
    assert_eq!((first.0.as_str(), second.0.as_str()), ("77\n", "77\n"));
    assert!(!first.1.contains(&0));
    assert_eq!(second.1, [0; 3]);
}

#[test]
fn shrinking_soon_gives_up_on_a_long_input_that_gets_no_shorter() {
    let problem = Doubling::with_format(ARRAY).brute_force(sum);
    let found = counterexample(&problem, |call: &Call| {
        let values = array(call);
        let rises = values.windows(2).filter(|pair| pair[0] < pair[1]).count();
        if rises > 3000 { prints(0) } else { sum(call) }
    });
    assert_eq!(found.shrinking, Shrinking::Budget);
    assert!(problem.fake.inputs_of("solution").len() < 300 && found.input.len() < 30_000);
}

#[test]
fn a_solution_that_is_slow_on_every_input_skips_small_cases_to_reach_the_largest() {
    let problem = Doubling::with_format(ARRAY).brute_force(sum);
    let conclusion = pass(&problem, |call: &Call| Run { cpu: Duration::from_secs(2), ..sum(call) });
    let inputs = problem.fake.inputs_of("solution");
    let largest = inputs.iter().position(|input| input.starts_with("100000\n"));
    assert!(largest.is_some_and(|place| place < 10), "{largest:?}");
    assert!(conclusion.tally.cases < 30);
}

#[test]
fn a_search_that_holds_a_suspect_goes_on_until_it_finds_a_failure() {
    let pair = |call: &Call| prints(format!("0 {}", number(call)));
    let mut problem = Doubling::new().accepted("a", pair);
    problem.spec.is_comparison_assumed = true;
    let reversed = |wrong_from| {
        move |call: &Call| {
            prints(format!("{} {}", number(call), i64::from(number(call) == wrong_from)))
        }
    };
    let (suspect, failure) =
        (counterexample(&problem, reversed(0)), counterexample(&problem, reversed(43)));
    assert_eq!((suspect.doubt, suspect.input.as_str()), (Some(Doubt::Order), "1\n"));
    assert_eq!((failure.doubt, failure.input.as_str()), (None, "43\n"));
}

#[test]
fn an_endless_allocation_on_a_short_input_is_shrunk() {
    let problem = Doubling::with_format(ARRAY).brute_force(sum);
    let greedy =
        |call: &Call| Run { memory: if array(call).len() > 2 { 1 << 40 } else { 0 }, ..sum(call) };
    let found = counterexample(&problem, greedy);
    assert_eq!((found.verdict, found.input.as_str()), (Verdict::MemoryLimit, "3\n1 1 1\n"));
}
