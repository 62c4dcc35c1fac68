//! What must hold for every problem of the curriculum.

use std::{collections::BTreeSet, env, fs, process::Command, time::Instant};

use banrye_base::messages::Locale;
use banrye_format::{Random, Size};

use super::{ALL, MODULES};
use crate::{Problem, find};

/// How many small inputs are generated for each problem.
const SMALL_INPUTS: u64 = 80;
/// How many of those, and of the edges, must be small enough for the oracle.
const FEWEST_COMPARED: usize = 25;

pub(super) fn check_small_inputs(id: &str) {
    let problem = find(id).unwrap();
    let oracle = problem.definition.oracle;
    let fewest_examples = if oracle.is_some() || problem.example().is_empty() { 1 } else { 3 };
    assert!(problem.examples().count() >= fewest_examples, "too few examples");
    for (input, answer) in problem.examples() {
        assert_valid(problem, input);
        assert_right(problem, input, answer);
        check_spoilt_outputs(problem, input, answer);
        check_spoilt_inputs(problem, input);
    }

    let mut inputs = problem.edges();
    inputs.extend(problem.examples().map(|(input, _)| input.to_owned()));
    inputs.extend(
        (0..SMALL_INPUTS).map(|seed| generate(problem, seed, Size::level(seed as u32 % 4))),
    );
    assert_valid(problem, &generate(problem, 0, Size::level(5)));
    let mut compared = 0;
    for input in BTreeSet::from_iter(&inputs) {
        assert_valid(problem, input);
        match oracle.map(|oracle| oracle(input)) {
            Some(Some(answer)) => {
                assert_right(problem, input, &answer);
                compared += inputs.iter().filter(|&other| other == input).count();
            }
            Some(None) => {}
            None => assert_solved(problem, input),
        }
    }
    assert!(oracle.is_none() || compared >= FEWEST_COMPARED, "the oracle took {compared} inputs");
}

#[expect(clippy::print_stderr)]
pub(super) fn check_largest_inputs(id: &str) {
    let problem = find(id).unwrap();
    let check = |name: String, build: &dyn Fn() -> String| {
        let start = Instant::now();
        let input = build();
        let built = start.elapsed();
        assert_valid(problem, &input);
        let start = Instant::now();
        assert_solved(problem, &input);
        let (bytes, solved) = (input.len(), start.elapsed());
        eprintln!("{id} {name}: {bytes} bytes, built in {built:.0?}, solved in {solved:.0?}");
    };
    problem.edges().iter().for_each(|edge| assert_solved(problem, edge));
    for index in 0..problem.worst_case_count() {
        check(format!("worst case {index}"), &|| problem.worst_case(index));
    }
    for (seed, size) in (0..).zip([Size::level(7), Size::level(11), Size::LARGEST]) {
        check(format!("{size:?}"), &|| generate(problem, seed, size));
    }
}

fn generate(problem: &Problem, seed: u64, size: Size) -> String {
    problem.try_to_generate(seed, size).expect("some generated input keeps the promise")
}

fn assert_valid(problem: &Problem, input: &str) {
    let start = &input[..input.floor_char_boundary(500)];
    let read = problem.read(input).unwrap_or_else(|fault| panic!("{fault}, in\n{start}"));
    assert!(read == input, "this input is not canonical:\n{start:?}");
}

fn assert_right(problem: &Problem, input: &str, answer: &str) {
    let output = problem.solve(input);
    if problem.has_checker() || problem.tolerance().is_some() {
        assert_eq!(problem.check(input, &output, answer), Ok(()), "{input}\n{output}\n{answer}");
    } else {
        assert_eq!(output, answer, "the solution (left) is wrong on\n{input}");
    }
}

/// The solution does not panic, and the checker takes its output.
fn assert_solved(problem: &Problem, input: &str) {
    let output = problem.solve(input);
    assert_eq!(problem.check(input, &output, &output), Ok(()));
}

fn check_spoilt_outputs(problem: &Problem, input: &str, answer: &str) {
    assert_eq!(problem.check(input, answer, answer), Ok(()));
    let nothing = (!answer.trim().is_empty()).then(String::new);
    for output in nothing.into_iter().chain(["?\n".to_owned(), format!("{answer}?\n")]) {
        assert!(problem.check(input, &output, answer).is_err(), "{output:?} passes on\n{input}");
    }
    // A slip may happen to be right, but it must not make the checker panic.
    slips(answer).for_each(|output| _ = problem.check(input, &output, answer));
}

/// The validator never panics, and neither does the solution on an input that it lets through.
fn check_spoilt_inputs(problem: &Problem, input: &str) {
    assert_eq!(problem.read(&input.replace('\n', " \r\n")).as_deref(), Ok(input));
    if problem.format().is_none() {
        for spoilt in slips(input).chain([String::new()]) {
            problem.read(&spoilt).iter().for_each(|valid| assert_solved(problem, valid));
        }
    }
}

/// Copies of `text` in which one character is lost or replaced.
fn slips(text: &str) -> impl Iterator<Item = String> {
    let mut random = Random::new(1);
    (0..60).map(move |_| {
        let mut pieces = Vec::from_iter(text.split_inclusive(|_| true).chain([""]));
        let place = random.below(pieces.len());
        pieces[place] = *random.pick(&["", " ", "\n", "0", "-1", "99999999999999999999", "가"]);
        pieces.concat()
    })
}

#[test]
fn every_file_is_listed_under_its_own_number() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/curriculum");
    let mut files: Vec<(u32, String)> = (fs::read_dir(folder).unwrap())
        .filter_map(|entry| {
            let name = entry.ok()?.path().file_stem()?.to_str()?.to_owned();
            Some((name.strip_prefix('p')?.split('_').next()?.parse().ok()?, name))
        })
        .collect();
    files.sort();
    let numbers = ALL.iter().map(|problem| problem.id().parse().unwrap());
    let mut listed = Vec::from_iter(numbers.zip(MODULES.iter().map(|&name| name.to_owned())));
    listed.sort();
    assert_eq!(listed, files);
}

#[test]
fn every_problem_has_limits_and_speaks_both_languages() {
    let is_korean = |text: String| text.chars().any(|letter| ('가'..='힣').contains(&letter));
    for problem in &ALL {
        let limits = problem.limits();
        assert!(!limits.time.is_zero() && limits.megabytes > 0, "{problem:?}");
        assert!(is_korean(problem.idea().text(Locale::Ko)), "{problem:?}");
        assert!(!problem.title().text(Locale::Ko).is_empty(), "{problem:?}");
        for english in [problem.title(), problem.idea()].map(|message| message.text(Locale::En)) {
            assert!(!english.is_empty() && !is_korean(english), "{problem:?}");
        }
    }
}

#[test]
fn a_source_has_the_solution_and_only_the_tools_that_it_calls() {
    let source = find("2178").unwrap().source();
    for wanted in ["fn solve(", "fn main(", "struct Scanner", "fn neighbours("] {
        assert!(source.contains(wanted), "{wanted}");
    }
    for unwanted in ["super::", "PROBLEM", "fn oracle(", "fn spaced("] {
        assert!(!source.contains(unwanted), "{unwanted}");
    }
}

#[test]
fn a_broken_promise_is_explained_in_both_languages() {
    let fault = find("2178").unwrap().read("2 2\n10\n01\n").unwrap_err();
    assert!(fault.summary(Locale::En).contains("path"));
    assert!(fault.summary(Locale::Ko).contains("길"));
}

#[test]
fn every_source_builds_alone_without_warnings() {
    if which::which("rustc").is_err() {
        assert!(env::var_os("CI").is_none(), "rustc is missing");
        #[expect(clippy::print_stderr)]
        return eprintln!("skipped: rustc is missing");
    }
    // Modules see nothing of each other, so one crate of them all stands for a build of each.
    let folder = tempfile::tempdir().unwrap();
    for (problem, module) in ALL.iter().zip(MODULES) {
        let source = problem.source() + "pub const MAIN: fn() = main;\n";
        fs::write(folder.path().join(format!("{module}.rs")), source).unwrap();
    }
    let root = MODULES.iter().map(|module| format!("pub mod {module};\n"));
    fs::write(folder.path().join("lib.rs"), String::from_iter(root)).unwrap();
    for edition in ["2018", "2021"] {
        let build = Command::new("rustc")
            .args(["--crate-type=lib", "--emit=metadata", "--edition", edition, "--out-dir"])
            .args([folder.path(), &folder.path().join("lib.rs")])
            .output()
            .unwrap();
        let complaints = String::from_utf8_lossy(&build.stderr);
        assert!(build.status.success() && complaints.is_empty(), "{edition}: {complaints}");
    }
}
