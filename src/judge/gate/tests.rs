use std::{
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use banrye_base::{
    error::Result,
    note::{Note, NoteKind},
    verdict::{Run, Verdict},
};
use banrye_run::program::{
    Call, Mode,
    fake::{crashes, hangs, prints},
};

use crate::{
    judge::{
        Case, Doubt, Origin, Trial, Unknown,
        testing::{Behaviour, Doubling, number, off_by, right},
    },
    problem::Supplier,
};

#[derive(Debug, PartialEq)]
enum Word {
    Passed,
    Failed(Verdict, usize),
    Suspected(Doubt),
    Inconclusive(Unknown),
}

fn own() -> Origin {
    Origin::Generator("generator".into())
}

fn problem() -> Doubling {
    Doubling::with_generator(|seed| seed % 50 + 1)
}

/// The gate's word on `solution` for the input 7, and the judge's notes.
fn try_seven(
    problem: &Doubling,
    origin: Origin,
    solution: impl Behaviour,
) -> Result<(Word, Vec<Note>)> {
    problem.judging(solution, |judge, _, mut executor| {
        let case = Case::new("7\n".to_owned(), origin).validated();
        let case = judge.rules.admit(case, 1, &mut *executor)?.unwrap();
        let screening = judge.screen(Case { is_validated: false, ..case }, &mut *executor)?;
        let word = match judge.decide(screening, &mut *executor)? {
            Trial::Suspected(suspect) => Word::Suspected(suspect.doubt().unwrap()),
            Trial::Passed(_) => Word::Passed,
            Trial::Failed(failure) => Word::Failed(failure.verdict(), failure.confirmations()),
            Trial::Inconclusive(_, reason) => Word::Inconclusive(reason),
        };
        Ok((word, judge.notes().collect()))
    })
}

fn word(problem: &Doubling, origin: Origin, solution: impl Behaviour) -> Word {
    try_seven(problem, origin, solution).unwrap().0
}

fn always(_: i64) -> bool {
    true
}

#[test]
fn a_case_with_no_answer_is_never_a_pass() {
    assert_eq!(word(&problem(), own(), right), Word::Inconclusive(Unknown::NoReference));
    assert_eq!(
        word(&problem().brute_force(hangs), own(), right),
        Word::Inconclusive(Unknown::ReferenceTooSlow)
    );
}

#[test]
fn a_crash_needs_no_answer_unless_an_accepted_solution_cannot_finish_either() {
    let crash = |_: &Call| crashes("IndexError");
    assert_eq!(
        word(&problem().brute_force(hangs), own(), crash),
        Word::Failed(Verdict::RuntimeError, 0)
    );
    assert_eq!(
        word(&problem().accepted("a", hangs), own(), crash),
        Word::Inconclusive(Unknown::ReferenceTooSlow)
    );
}

#[test]
fn three_references_confirm_a_failure_and_a_fourth_is_not_asked() {
    let problem = ["a", "b", "c", "d"]
        .into_iter()
        .fold(problem(), |problem, name| problem.accepted(name, right));
    assert_eq!(word(&problem, own(), off_by(1, always)), Word::Failed(Verdict::WrongAnswer, 3));
    assert!(problem.fake.inputs_of("d").is_empty());
}

#[test]
fn a_wrong_first_reference_is_outvoted_by_two_and_ties_with_one() {
    let two = problem().accepted("wrong", off_by(1, always)).accepted("b", right);
    assert_eq!(word(&two, own(), right), Word::Inconclusive(Unknown::ReferencesDisagree));
    let three = two.accepted("c", right);
    assert_eq!(word(&three, own(), right), Word::Passed);
    assert_eq!(word(&three, own(), off_by(2, always)), Word::Failed(Verdict::WrongAnswer, 2));
}

#[test]
fn a_made_up_input_on_which_any_reference_differs_or_crashes_blames_nobody() {
    let two = || problem().accepted("a", right).accepted("b", right);
    for problem in
        [two().accepted("c", off_by(1, always)), two().accepted("c", |_: &Call| crashes(""))]
    {
        assert_eq!(
            word(&problem, Origin::Varied, off_by(2, always)),
            Word::Inconclusive(Unknown::ReferencesDisagree)
        );
    }
}

#[test]
fn an_invalid_input_blames_nobody() {
    let mut problem = problem().accepted("a", right);
    problem.spec.validator =
        Some(problem.part("validator", Supplier::Library, |_: &Call| crashes("AssertionError")));
    assert_eq!(
        word(&problem, own(), off_by(1, always)),
        Word::Inconclusive(Unknown::DoubtfulInput)
    );
}

#[test]
fn a_validator_that_crashes_is_named_and_not_taken_to_refuse() {
    let mut problem = problem().accepted("a", right);
    problem.spec.validator =
        Some(problem.part("validator", Supplier::Flag, |_: &Call| crashes("NameError: name 'm'")));
    let error = try_seven(&problem, own(), off_by(1, always)).unwrap_err().to_string();
    assert!(error.starts_with("the validator validator is broken"), "{error}");
}

#[test]
fn spacing_is_refused_only_if_every_reference_refuses_it() {
    let padded = |call: &Call| prints(format!("{}  0", number(call)));
    let plain = |call: &Call| prints(format!("{} 0", number(call)));
    let alike = problem().accepted("a", plain).accepted("b", plain);
    assert_eq!(word(&alike, own(), padded), Word::Failed(Verdict::PresentationError, 2));
    assert_eq!(word(&alike.accepted("c", padded), own(), padded), Word::Passed);
}

#[test]
fn a_wrong_output_is_retried_in_fresh_processes_and_otherwise_noted_as_flaky() {
    let wrong_on_runs = |runs: &'static [u32]| {
        let count = AtomicU32::new(0);
        move |call: &Call| {
            if runs.contains(&count.fetch_add(1, Ordering::Relaxed)) {
                prints(0)
            } else {
                right(call)
            }
        }
    };
    let problem = problem().accepted("a", right);
    assert_eq!(
        word(&problem, own(), wrong_on_runs(&[0, 6])),
        Word::Failed(Verdict::WrongAnswer, 1)
    );
    let (word, notes) = try_seven(&problem, own(), wrong_on_runs(&[0])).unwrap();
    assert_eq!(word, Word::Inconclusive(Unknown::WarmRunMisled));
    assert_eq!((notes[0].kind, notes[0].input.as_deref()), (NoteKind::Flaky, Some("7\n")));
}

#[test]
fn a_time_limit_counts_only_when_the_solution_runs_alone() {
    let slow_under_load =
        |call: &Call| if call.mode == Mode::Alone { right(call) } else { hangs(call) };
    let problem = problem().accepted("a", right);
    assert_eq!(word(&problem, own(), slow_under_load), Word::Passed);
    assert_eq!(word(&problem, own(), hangs), Word::Failed(Verdict::TimeLimit, 1));
}

#[test]
fn a_run_just_over_the_judges_limit_is_only_a_suspect_since_the_judge_may_be_faster() {
    let taking =
        |seconds| move |call: &Call| Run { cpu: Duration::from_secs(seconds), ..right(call) };
    // Two seconds are eight in Python.
    let problem = problem().accepted("a", right);
    assert_eq!(word(&problem, own(), taking(11)), Word::Suspected(Doubt::NearLimit));
    assert_eq!(word(&problem, own(), taking(13)), Word::Failed(Verdict::TimeLimit, 1));
}

#[test]
fn the_limit_leaves_twice_the_time_of_the_accepted_reference() {
    let taking =
        |seconds| move |call: &Call| Run { cpu: Duration::from_secs(seconds), ..right(call) };
    // Two seconds are eight in Python.
    let problem = problem().accepted("a", taking(6));
    let (passing, notes) = try_seven(&problem, own(), taking(10)).unwrap();
    assert_eq!((passing, notes[0].kind), (Word::Passed, NoteKind::LimitsStretched));
    assert_eq!(word(&problem, own(), taking(13)), Word::Failed(Verdict::TimeLimit, 1));
}

#[test]
fn a_lone_accepted_solution_that_crashes_elsewhere_cannot_blame_alone() {
    let borrowing = |crashes_on: i64| {
        let mut problem = problem();
        let reference = move |call: &Call| {
            if number(call) % 10 == crashes_on { crashes("IndexError") } else { right(call) }
        };
        problem.spec.references.push(problem.part("a", Supplier::Solutions, reference));
        word(&problem, own(), off_by(1, always))
    };
    assert_eq!(
        [borrowing(3), borrowing(-1)],
        [Word::Suspected(Doubt::LoneReference), Word::Failed(Verdict::WrongAnswer, 1)]
    );
}

#[test]
fn a_tied_vote_on_a_saved_case_makes_a_suspect_and_never_a_pass() {
    let tied = problem().accepted("a", right).accepted("b", off_by(1, always));
    let saved = Origin::Saved("found.in".into());
    assert_eq!(word(&tied, saved, off_by(1, always)), Word::Suspected(Doubt::ReferencesTie));
}

#[test]
fn where_one_answer_is_only_assumed_references_that_differ_elsewhere_raise_a_doubt() {
    let word_where = |is_comparison_assumed| {
        let mut problem = problem().accepted("a", right).accepted("b", off_by(1, |n| n % 2 == 0));
        problem.spec.is_comparison_assumed = is_comparison_assumed;
        word(&problem, own(), off_by(2, always))
    };
    assert_eq!(
        [true, false].map(word_where),
        [Word::Suspected(Doubt::SeveralAnswers), Word::Failed(Verdict::WrongAnswer, 2)]
    );
}
