//! What `check` promises: its JSON, its budget, its repeatability, and the loop around it.

use std::{
    fs,
    io::{BufRead, BufReader},
};

use serde_json::{Value, json};

use crate::support::{PYTHON, Reply, Sandbox, notes, require, unwrapped};

/// A solution to 1783, with `limit` where `m < 7` belongs.
pub fn knight(limit: &str) -> String {
    format!(
        "n, m = map(int, input().split())
if n == 1: print(1)
elif n == 2: print(min(4, (m + 1) // 2))
elif {limit}: print(min(4, m))
else: print(m - 2)
"
    )
}

fn sandbox_with(limit: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("1783.py", knight(limit));
    sandbox
}

#[test]
fn the_json_has_every_field_of_the_contract_in_both_locales() {
    require!(PYTHON);
    let sandbox = sandbox_with("m <= 7");
    let [mut english, mut korean] =
        ["en", "ko"].map(|locale| sandbox.check(&format!("1783.py --no-saved --locale {locale}")));
    for measured in ["seconds", "peak_seconds", "peak_megabytes"] {
        assert!(english[measured].take().is_f64() && korean[measured].take().is_f64());
    }
    assert_eq!(english, korean);
    let fields = |object: &Value, names: &str| {
        Value::from_iter(names.split(' ').map(|name| object[name].clone()))
    };
    assert_eq!(
        fields(&english, "schema solution problem language verdict seed notes"),
        json!([1, "1783.py", "1783", "python", "WA", 1, []])
    );
    assert_eq!(
        fields(&english["counterexample"], "input expected actual stderr"),
        json!(["3 7\n", "5\n", "4\n", ""])
    );
}

#[test]
fn a_pass_counts_its_cases_and_never_says_accepted() {
    require!(PYTHON);
    let sandbox = sandbox_with("m < 7");
    let json = sandbox.check("1783.py --cases 137");
    assert_eq!(
        [&json["verdict"], &json["cases"], &json["counterexample"]],
        [&json!("OK"), &json!(137), &Value::Null]
    );
    assert!(
        sandbox.run("check 1783.py --cases 5").ended(0).contains("no counterexample in 5 cases")
    );
}

#[test]
fn jobs_change_the_speed_alone() {
    require!(PYTHON);
    let sandbox = sandbox_with("m < 7 or m % 29 == 11 and n % 2");
    let found = |options: &str| {
        let json = sandbox.check(&format!("1783.py --no-saved --cases 20000 {options}"));
        (json["cases"].as_u64(), json["counterexample"].clone())
    };
    let alone = found("--jobs 1 --seed 5");
    assert!(alone.1.is_object());
    assert_eq!(found("--jobs 4 --seed 5"), alone);
}

#[test]
fn a_usual_mistake_is_named_only_when_nothing_else_is_wrong() {
    require!(PYTHON);
    let mistake = |limit| sandbox_with(limit).check("1783.py")["counterexample"]["mistake"].clone();
    assert!(mistake("m <= 7").is_string());
    assert_eq!(mistake("m <= 7 or m > 1000"), Value::Null);
    assert_eq!(mistake("m < 7 or (n, m) == (3, 7)"), Value::Null);
}

#[test]
fn a_path_and_a_link_that_disagree_are_not_guessed_between() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("1358.py", format!("# boj.kr/1783\n{}", knight("m < 7")));
    sandbox.run("check 1358.py").refused(2, &["1358", "1783", "-p"]);
    assert_eq!(sandbox.check("1358.py -p 1783 --cases 5")["verdict"], "OK");
}

#[test]
fn the_problem_is_read_from_the_folder_that_the_user_is_in() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("boj/1783/main.py", knight("m <= 7"));
    let reply = Reply::of(
        sandbox.command(["check", "main.py", "--json"]).current_dir(sandbox.path("boj/1783")),
    );
    assert_eq!(reply.json()["problem"], "1783");
}

#[test]
fn a_missing_toolchain_is_not_a_verdict() {
    let sandbox = Sandbox::new();
    sandbox.write("1783.go", "package main\nfunc main() {}\n");
    Reply::of(sandbox.command(["check", "1783.go"]).env("PATH", sandbox.path("")))
        .refused(3, &["Go"]);
}

#[test]
fn a_saved_counterexample_confirms_a_fix_and_catches_a_relapse() {
    require!(PYTHON);
    let sandbox = sandbox_with("m <= 7");
    let first = sandbox.check("1783.py");
    assert!(first["cases"].as_u64() > Some(1));
    assert_eq!(
        fs::read_to_string(first["counterexample"]["saved"].as_str().unwrap()).unwrap(),
        "3 7\n"
    );

    sandbox.write("1783.py", knight("m < 7"));
    assert!(sandbox.run("check 1783.py --cases 3").ended(0).contains("The saved case passes"));
    sandbox.write("1783.py", knight("m <= 7"));
    assert_eq!(sandbox.check("1783.py")["cases"], 1);
    assert!(sandbox.run("saved 1783.py").ended(0).contains("3 7"));
}

#[test]
fn a_users_own_saved_cases_are_tried_and_outlive_a_clear() {
    require!(PYTHON);
    let sandbox = sandbox_with("m < 7 or m == 31337");
    let shelf = sandbox.home().join("saved").join("1783");
    fs::create_dir_all(&shelf).unwrap();
    fs::write(shelf.join("mine.in"), "\u{feff}900  31337\r\n").unwrap();
    fs::write(shelf.join("typo.in"), "0 0\n").unwrap();
    let json = sandbox.check("1783.py");
    assert_eq!(
        (&json["counterexample"]["input"], notes(&json)),
        (&json!("3 31337\n"), vec!["invalid-sample"])
    );

    assert!(sandbox.run("saved --clear").ended(0).contains("Removed 1. Kept 2"));
    assert!(shelf.join("mine.in").exists());
    sandbox.run("saved 1783 --clear --all").ended(0);
    assert!(!shelf.exists());
}

#[test]
fn a_counterexample_that_cannot_be_saved_is_still_shown() {
    require!(PYTHON);
    let sandbox = sandbox_with("m <= 7");
    fs::create_dir(sandbox.home()).unwrap();
    fs::write(sandbox.home().join("saved"), "a file, where a folder belongs").unwrap();
    let json = sandbox.check("1783.py");
    assert_eq!(
        (&json["counterexample"]["input"], notes(&json)),
        (&json!("3 7\n"), vec!["not-saved"])
    );
}

#[test]
fn watch_checks_again_after_a_save_in_place_or_by_renaming() {
    require!(PYTHON);
    let sandbox = sandbox_with("m <= 7");
    let mut watcher =
        sandbox.command("check 1783.py --watch --json --cases 100".split(' ')).spawn().unwrap();
    let mut results = BufReader::new(watcher.stdout.take().unwrap()).lines();
    let mut verdict = || {
        serde_json::from_str::<Value>(&results.next().unwrap().unwrap()).unwrap()["verdict"].clone()
    };
    let first = verdict();
    sandbox.write("1783.py~", knight("m < 7"));
    fs::rename(sandbox.path("1783.py~"), sandbox.path("1783.py")).unwrap();
    let second = verdict();
    sandbox.write("1783.py", "print(");
    let third = verdict();
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert_eq!([first, second, third], ["WA", "OK", "CE"]);
}

#[test]
fn a_report_never_replaces_the_solution() {
    let sandbox = sandbox_with("m < 7");
    sandbox.run("check 1783.py --html ./1783.py").refused(2, &["would replace"]);
    assert_eq!(sandbox.read("1783.py"), knight("m < 7"));
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    require!(PYTHON);
    let sandbox = sandbox_with("m <= 7");
    let is_coloured = |variables: &[&str]| {
        let mut command = sandbox.command(["check", "1783.py"]);
        Reply::of(command.envs(variables.iter().map(|name| (name, "1")))).ended(1).contains('\x1b')
    };
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(is_coloured),
        [false, true, false]
    );
}

#[test]
fn a_time_limit_shows_the_input_unshrunk_and_says_what_was_allowed() {
    require!("gcc");
    let sandbox = Sandbox::new();
    sandbox.write("1783.c", "int main() { for (volatile int i = 0;; i = 1); }");
    let reply = sandbox.run("check 1783.c --time-limit 0.2");
    let screen = unwrapped(reply.ended(1));
    assert!(
        ["time limit exceeded", "0.20 s", "was not shrunk"]
            .iter()
            .all(|phrase| screen.contains(phrase)),
        "{screen}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_tiny_memory_limit_counts_the_solutions_own_memory_alone() {
    require!("gcc");
    let sandbox = Sandbox::new();
    sandbox.write("1.in", "1\n").write("1.out", "1\n");
    let verdict = |bytes: &str| {
        let source = format!(
            "#include <stdio.h>\n#include <string.h>\nchar a[{bytes}];
            int main() {{ memset(a, getchar(), sizeof a); putchar(a[9]); }}"
        );
        sandbox.write("a.c", source).check("a.c --memory-limit 3")["verdict"].clone()
    };
    assert_eq!([verdict("10"), verdict("40 << 20")], ["OK", "MLE"]);
}
