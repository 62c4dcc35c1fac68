//! Warm runners give the verdict that a fresh process gives.
//!
//! Every solution here is for problem 1783. A wrong one fails on `3 7` alone, which no routine
//! cold run happens to try, so a runner that hides the fault fails the test.

mod jvm;
#[cfg(target_os = "linux")]
mod native;
mod node;
mod python;

use std::path::Path;

use banrye_base::home;
use serde_json::Value;

use self::{node::NODE, python::PYTHON};
use crate::support::{self, Reply, Sandbox};

/// Enough to pass the edge case `3 7`.
const CASES: u64 = 90;

/// A row for Python as it is on Windows.
const NO_FORK: &str = r#"[languages.nofork]
family = "python"
tools = ["python3", "python"]
file = "Main.py"
run = ["{tool}", "-X", "nofork", "{file}"]
time = { times = 3, plus = 2 }
"#;

/// A language, and the text around a test's own lines. It gives them `answer(line)` and
/// `odd(line)`, which says whether the line is `3 7`.
struct Language {
    name: &'static str,
    tool: &'static str,
    file: &'static str,
    template: &'static str,
}

impl Language {
    /// The report of a check, or `None` if the toolchain is missing.
    fn check(&self, body: &str, options: &str) -> Option<Value> {
        support::has(&[self.tool]).then(|| {
            let Self { name, file, template, .. } = self;
            let cases = if options.contains("--cases") {
                String::new()
            } else {
                format!("--cases {CASES}")
            };
            let sandbox = Sandbox::new();
            sandbox.write(file, template.replace("BODY", body));
            let problem = format!("-p 1783 --language {name} --seed 1 --no-saved {cases}");
            let line = format!("check --json {file} {problem} {options}");
            // One cache for all, so that the JVM's runner is compiled once.
            let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("warm");
            home::write_atomically(&home.join("config.toml"), NO_FORK.as_bytes()).unwrap();
            Reply::of(sandbox.command(line.split_whitespace()).env("BANRYE_HOME", home)).json()
        })
    }

    /// The solution is right, and runs warm throughout.
    #[track_caller]
    fn stays_warm(&self, body: &str) {
        let Some(report) = self.check(body, "--jobs 1") else { return };
        assert_eq!(report["verdict"], "OK", "{body}\n{report:#}");
        assert!(cold_note(&report).is_none(), "{body}\n{report:#}");
        assert!(report["warm_cases"].as_u64() > Some(CASES / 2), "{body}\n{report:#}");
    }

    /// The solution is right, and the check says that `construct` made it go cold.
    #[track_caller]
    fn goes_cold(&self, construct: &str, body: &str) {
        let Some(report) = self.check(body, "--jobs 1") else { return };
        assert_eq!(report["verdict"], "OK", "{body}\n{report:#}");
        let note = cold_note(&report).unwrap_or_default();
        assert!(note.contains(construct), "{body}\n{report:#}");
    }

    #[track_caller]
    fn fails(&self, verdict: &str, body: &str) {
        let Some(report) = self.check(body, "--jobs 1") else { return };
        assert_eq!(report["verdict"], verdict, "{body}\n{report:#}");
        assert_eq!(report["counterexample"]["input"], "3 7\n", "{body}\n{report:#}");
    }
}

fn cold_note(report: &Value) -> Option<String> {
    let notes = report["notes"].as_array().unwrap();
    notes.iter().find(|note| note["kind"] == "went-cold").map(Value::to_string)
}

#[test]
fn cold_runs_no_case_warm() {
    let Some(report) = NODE.check("console.log(answer(read()))", "--cold") else { return };
    assert_eq!((&report["verdict"], &report["warm_cases"]), (&"OK".into(), &0.into()));
}

#[test]
fn a_counterexample_is_the_same_warm_and_cold_on_one_job_and_two() {
    let body = "line = input()\nprint(0 if int(line.split()[1]) % 1000 > 990 else answer(line))";
    let found = |options: &str| {
        let report = PYTHON.check(body, options)?;
        assert_eq!(report["verdict"], "WA");
        Some((report["cases"].clone(), report["counterexample"].clone()))
    };
    let cold = found("--cold --jobs 1");
    assert_eq!(found("--jobs 1"), cold);
    assert_eq!(found("--jobs 2"), cold);
}
