//! Saved counterexamples: which problem they belong to, and which file a report names.

use std::fs;

use serde_json::Value;

use crate::{
    check::knight,
    sums,
    support::{PYTHON, Sandbox, require},
};

fn saved_input(json: &Value) -> String {
    fs::read_to_string(json["counterexample"]["saved"].as_str().unwrap()).unwrap()
}

#[test]
fn a_file_that_is_reused_for_another_problem_does_not_meet_the_first_ones_cases() {
    require!(PYTHON);
    let sandbox = sums::parts();
    sandbox.write("main.py", sandbox.read("wrong.py"));
    let first = "main.py --reference right.py --generator generator.py";
    let found = saved_input(&sandbox.check(first));

    // Here N is from 20 to 40, so the solution need not be right on the first problem's input.
    sandbox.write("numbers.py", "import sys\nprint(20 + int(sys.argv[1]) % 21)");
    sandbox.write("halves.py", "print(int(input()) // 2)");
    sandbox.write("main.py", "print(max(int(input()) // 2, 10))");
    let json = sandbox.check("main.py --reference halves.py --generator numbers.py --cases 10");
    assert_eq!(json["verdict"], "OK");

    let json = sandbox.write("main.py", sandbox.read("wrong.py")).check(first);
    assert_eq!((saved_input(&json), &json["cases"]), (found, &1.into()));
}

#[test]
fn the_file_that_a_report_names_holds_the_input_that_it_shows() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let folder = sandbox.home().join("saved/1783");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("mine.in"), "9 7\n").unwrap();
    let json = sandbox.write("1783.py", knight("m <= 7")).check("1783.py");
    assert_eq!(json["counterexample"]["input"], "3 7\n");
    assert_eq!(saved_input(&json), "3 7\n");
    assert_eq!(fs::read_to_string(folder.join("mine.in")).unwrap(), "9 7\n");
}
