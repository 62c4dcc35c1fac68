//! `check --watch`: which changes start a check, and which checks are reported.

use std::{
    io::{BufRead, BufReader},
    process::{Child, ChildStdout},
};

use serde_json::Value;

use crate::{
    sums::{self, program},
    support::{PYTHON, Sandbox, require},
};

/// A running `check --watch`, which ends with its test.
struct Watcher {
    process: Child,
    results: BufReader<ChildStdout>,
}

impl Watcher {
    fn start(sandbox: &Sandbox, line: &str) -> Self {
        let arguments = format!("check --watch --json --no-saved {line}");
        let mut process = sandbox.command(arguments.split(' ')).spawn().unwrap();
        Self { results: BufReader::new(process.stdout.take().unwrap()), process }
    }

    fn next_result(&mut self) -> Value {
        let mut line = String::new();
        self.results.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    fn wait_for_the_log_to_say(&mut self, words: &str) {
        let mut log = BufReader::new(self.process.stderr.as_mut().unwrap()).lines();
        assert!(log.any(|line| line.unwrap().contains(words)));
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[test]
fn a_check_that_a_newer_save_overtakes_is_dropped() {
    require!(PYTHON);
    let sandbox = sums::parts();
    sandbox.write("main.py", program("import time\ntime.sleep(30)\nprint(sum(a))"));
    let flags =
        "--reference right.py --input-format format.txt --time-limit 60 --cases 1 --verbose";
    let mut watcher = Watcher::start(&sandbox, &format!("main.py {flags}"));
    watcher.wait_for_the_log_to_say("vetted");
    sandbox.write("main.py", "print(");
    assert_eq!(watcher.next_result()["verdict"], "CE");
}

#[test]
fn a_sample_that_is_changed_or_added_starts_a_check() {
    require!(PYTHON);
    let sandbox = sums::parts();
    sandbox.write("1.in", "2\n4 5\n").write("1.out", "10\n");
    let mut watcher = Watcher::start(&sandbox, "wrong.py");
    assert_eq!(watcher.next_result()["counterexample"]["expected"], "10\n");
    sandbox.write("1.out", "9\n");
    assert_eq!(watcher.next_result()["verdict"], "OK");
    sandbox.write("2.out", "60\n").write("2.in", "1\n60\n");
    assert_eq!(watcher.next_result()["counterexample"]["input"], "1\n60\n");
}

#[test]
fn a_change_in_the_problems_folder_starts_a_check_with_the_new_files() {
    require!(PYTHON);
    let sandbox = sums::parts();
    sandbox.run("new sums --reference right.py --input-format format.txt").ended(0);
    let mut watcher = Watcher::start(&sandbox, "wrong.py -p sums --cases 20");
    assert_eq!(watcher.next_result()["counterexample"]["input"], "1\n51\n");
    sandbox.write("sums/correct.py", sandbox.read("wrong.py"));
    assert_eq!(watcher.next_result()["verdict"], "OK");
}
