//! `audit` and `check` on a backup of submissions, which holds the judge's verdicts.

use serde_json::{Value, json};

use crate::{
    check::knight,
    support::{PYTHON, Sandbox, require, unwrapped},
};

const ACCEPTED: &str = "맞았습니다!!";
const WRONG: &str = "틀렸습니다";
const PYTHON_3: &str = "Python 3\u{a0}/\u{a0}수정";

/// Files an attempt at `problem` as `name`, which is its number and an extension.
fn submit(sandbox: &Sandbox, problem: u32, name: &str, result: &str, language: &str, code: &str) {
    let number: u64 = name.split('.').next().unwrap().parse().unwrap();
    let record = json!({
        "submissionId": number, "problemId": problem, "result": result, "language": language, "time": 0
    });
    let folder = format!("output/submissions/{problem}");
    sandbox.write(&format!("{folder}/{number}.json"), record.to_string());
    sandbox.write(&format!("{folder}/{name}"), code);
}

/// Four attempts at 1783. Their numbers and extensions would mislead without their records.
fn backup() -> Sandbox {
    let sandbox = Sandbox::new();
    submit(&sandbox, 1783, "1004.py", "런타임 에러\u{a0}(NameError)", PYTHON_3, "x");
    submit(&sandbox, 1783, "1358.txt", WRONG, PYTHON_3, &knight("m <= 7"));
    submit(&sandbox, 1783, "9000.py", "시간 초과", PYTHON_3, &knight("7 > m"));
    submit(&sandbox, 1783, "10000.py", ACCEPTED, PYTHON_3, &knight("m < 7"));
    sandbox
}

fn audit(sandbox: &Sandbox, options: &str, status: i32) -> Value {
    let reply = sandbox.run(&format!("audit . --json --cases 60 {options}"));
    serde_json::from_str(reply.ended(status)).unwrap()
}

/// The names of the files in one of the audit's lists.
fn names<'a>(json: &'a Value, list: &str) -> Vec<&'a str> {
    let paths = json[list].as_array().unwrap().iter().map(|file| file["solution"].as_str());
    paths.map(|path| path.unwrap().rsplit('/').next().unwrap()).collect()
}

#[test]
fn the_record_gives_the_problem_the_language_and_the_judges_verdict() {
    require!(PYTHON);
    let sandbox = backup();
    submit(&sandbox, 1783, "20000.py", ACCEPTED, "Python 2", "print 1");
    let json = audit(&sandbox, "", 0);
    let fields = ["problem", "language", "judge_verdict", "verdict", "standing"];
    let results = json["results"].as_array().unwrap().iter();
    let results: Vec<_> =
        results.map(|result| fields.map(|field| result[field].as_str().unwrap())).collect();
    let expected = [
        ["1783", "python", "OK", "OK", "passed"],
        ["1783", "python", "RE", "RE", "known-wrong"],
        ["1783", "python", "WA", "WA", "known-wrong"],
        ["1783", "python", "TLE", "OK", "passed"],
    ];
    assert_eq!(results, expected);
    assert_eq!(json["results"][1]["notes"], json!([]));
    assert_eq!(names(&json, "skipped"), ["20000.py"]);
    assert_eq!(json["skipped"][0]["kind"], "unknown-language");

    let alone = sandbox.check("output/submissions/1783/1358.txt");
    assert_eq!(alone["counterexample"]["input"], "3 7\n");
}

#[test]
fn an_accepted_attempt_with_a_counterexample_fails_the_audit() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    submit(&sandbox, 1783, "1.py", "100점", PYTHON_3, &knight("m <= 7"));
    let result = &audit(&sandbox, "", 1)["results"][0];
    assert_eq!((&result["judge_verdict"], &result["standing"]), (&json!("OK"), &json!("wrong")));
}

#[test]
fn every_report_ends_with_the_judges_verdicts_against_ours() {
    require!(PYTHON);
    let sandbox = backup();
    let reply = sandbox.run("audit . --cases 60 --markdown out.md --html out.html");
    let table = [
        "  Judge        Attempts  Failed here  suspect  OK  WA  RE",
        "  OK                  1            0        0   1   0   0",
        "  WA                  1            1        0   0   1   0",
        "  TLE                 1            0        0   1   0   0",
        "  RE                  1            1        0   0   0   1",
        "  all refused         3            2        0   1   1   1\n",
    ];
    assert!(reply.ended(0).ends_with(&table.join("\n")), "{}", reply.stdout);
    let explained = "WA on the judge; here, wrong answer on `3 7`";
    assert!(unwrapped(&reply.stdout).contains(explained), "{}", reply.stdout);
    assert!(sandbox.read("out.md").ends_with("| all refused | 3 | 2 | 0 | 1 | 1 | 1 |\n"));
    let page = sandbox.read("out.html");
    assert!(page.contains("all refused</th><td>3</td><td>2</td>") && page.contains(explained));
}

#[test]
fn pairs_and_lists_of_problems_choose_the_attempts() {
    // No library has these problems, so the chosen files are listed without being run.
    let sandbox = Sandbox::new();
    for (problem, name, result) in [
        (99_990, "8.py", WRONG),
        (99_990, "9.py", WRONG),
        (99_990, "10.py", ACCEPTED),
        (99_990, "11.py", ACCEPTED),
        (99_991, "20.py", "40점"),
        (99_991, "21.py", "100점"),
        (99_992, "30.py", WRONG),
    ] {
        submit(&sandbox, problem, name, result, PYTHON_3, "");
    }
    sandbox.write("notes.py", "");
    for (options, chosen) in [
        ("--pairs", &["10.py", "9.py", "20.py", "21.py"][..]),
        ("--pairs --problems even", &["10.py", "9.py"]),
        ("--problems odd,99992", &["20.py", "21.py", "30.py"]),
        ("--problems 99991-99999 --problems even", &["30.py"]),
    ] {
        assert_eq!(names(&audit(&sandbox, options, 0), "skipped"), chosen, "{options}");
    }
    sandbox.run("audit . --problems 1000,2000-1000").refused(2, &["`2000-1000` is not a number"]);
}

#[test]
fn a_damaged_record_is_named_and_its_attempt_is_skipped() {
    let sandbox = Sandbox::new();
    sandbox.write("submissions/1783/7.py", "").write("submissions/1783/7.json", "{");
    let skipped = &audit(&sandbox, "", 0)["skipped"][0];
    assert_eq!(skipped["kind"], "unreadable");
    assert!(skipped["reason"].as_str().unwrap().contains("7.json is damaged"), "{skipped}");
}
