//! A pass says how much was compared, and looks like a full one only if it is.

use serde_json::json;

use crate::{
    sums::{self, program},
    support::{PYTHON, Sandbox, notes, require},
};

/// The first line of a check that finds nothing.
#[track_caller]
fn headline(sandbox: &Sandbox, line: &str) -> String {
    sandbox.run(&format!("check {line}")).ended(0).lines().next().unwrap().to_owned()
}

#[test]
fn a_search_of_many_inputs_is_a_full_pass() {
    require!(PYTHON);
    let line = "right.py --reference right.py --generator generator.py --input-format format.txt --cases 20";
    assert_eq!(headline(&sums::parts(), line), "✓ no counterexample in 20 cases");
}

#[test]
fn a_generator_that_ignores_its_seed_counts_as_one_input() {
    require!(PYTHON);
    let sandbox = sums::parts();
    sandbox.write("generator.py", "print(2)\nprint(4, 5)");
    let line = "wrong.py --reference right.py --generator generator.py";
    assert_eq!(
        headline(&sandbox, line),
        "! no counterexample, but only 1 different input was compared"
    );
    let json = sandbox.check(line);
    assert_eq!([&json["cases"], &json["distinct_cases"], &json["compared_cases"]], [1, 1, 1]);
    assert!(notes(&json).contains(&"few-inputs") && json["exhaustive"] == false, "{json}");

    let json = sandbox.check(&format!("{line} --cases 30"));
    assert_eq!([&json["cases"], &json["distinct_cases"], &json["compared_cases"]], [30, 1, 1]);
}

#[test]
fn one_sample_and_no_reference_is_no_full_pass() {
    require!(PYTHON);
    let sandbox = sums::parts();
    sandbox
        .write("input.txt", "2\n7 8\n")
        .write("output.txt", "15\n")
        .write("main.py", "print(15)");
    let line = "main.py --input-format format.txt --cases 20";
    assert_eq!(
        headline(&sandbox, line),
        "! the one given case passes, but nothing else was compared"
    );
    let json = sandbox.check(line);
    assert_eq!([&json["cases"], &json["compared_cases"]], [20, 1]);
}

#[test]
fn a_problem_whose_outputs_cannot_be_compared_is_no_full_pass() {
    require!(PYTHON);
    let sandbox = sums::library();
    sums::put(&sandbox, "metadata.yaml", "isSpecialJudge: true\n");
    let line = "wrong.py -p 90001 --library lib --cases 8";
    assert_eq!(headline(&sandbox, line), "! no crash in 8 cases, but no output was compared");
    assert_eq!(sandbox.check(line)["compared_cases"], 0);
}

#[test]
fn a_reference_that_never_prints_is_broken() {
    require!(PYTHON);
    let sandbox = sums::parts();
    for source in ["def solution():\n    print(input())\n", "def solution(A):\n    sum(A)\n"] {
        sandbox.write("silent.py", source);
        let reply = sandbox.run("check silent.py --reference silent.py --input-format format.txt");
        reply.refused(3, &["silent.py is broken", "prints nothing"]);
    }
}

#[test]
fn a_draft_is_noted_until_its_bounds_are_corrected() {
    require!(PYTHON);
    let sandbox = sums::parts();
    sandbox.write("a.in", "3\n7 8 9\n").run("new sums --reference right.py --sample a.in").ended(0);
    let check = || sandbox.check("right.py -p sums --cases 5");
    assert_eq!(notes(&check()), ["draft-format"]);
    sandbox.write("sums/format.txt", sandbox.read("sums/format.txt").replace("<= 100", "<= 99"));
    assert_eq!(check()["notes"], json!([]));
}

#[test]
fn a_small_problem_runs_each_valid_input_once_and_says_so() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox
        .write("format.txt", "N\n\n1 <= N <= 14\n")
        .write("right.py", "print(int(input()) ** 2)");
    let line = "right.py --reference right.py --input-format format.txt";
    assert_eq!(headline(&sandbox, line), "✓ right on all 14 valid inputs");
    let json = sandbox.check(line);
    assert_eq!((&json["cases"], &json["exhaustive"]), (&json!(14), &json!(true)));

    let json = sandbox.check(&format!("{line} --cases 5"));
    assert_eq!((&json["cases"], &json["exhaustive"]), (&json!(5), &json!(false)));
}

#[test]
fn an_input_that_the_reference_cannot_answer_keeps_a_search_from_being_exhaustive() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("format.txt", "N\n\n1 <= N <= 5\n").write("right.py", "print(input())");
    sandbox.write("brute.py", "n = input()\nwhile n == '5': pass\nprint(n)");
    let json = sandbox.check("right.py --reference brute.py --input-format format.txt");
    assert_eq!((&json["compared_cases"], &json["exhaustive"]), (&json!(4), &json!(false)));
}

/// The program is wrong on one run in four. Either a fresh process repeats that, or none does and a
/// note gives the input.
#[test]
fn an_output_that_is_wrong_now_and_then_is_shown_with_its_input() {
    require!(PYTHON);
    let sandbox = sums::parts();
    sandbox.write("chance.py", program("import os\nprint(sum(a) + (os.urandom(1)[0] < 64))"));
    let json =
        sandbox.check("chance.py --reference right.py --input-format format.txt --cases 150");
    let flaky = json["notes"].as_array().unwrap().iter().find(|note| note["kind"] == "flaky");
    let input = flaky.map_or(&json["counterexample"]["input"], |note| &note["input"]);
    assert_eq!(input.as_str().map(|input| input.lines().count()), Some(2), "{json}");
}
