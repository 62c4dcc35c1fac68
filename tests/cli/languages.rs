//! Building and running solutions: habits, compilers' messages, crashes and memory.

use std::fs;

use serde_json::Value;

use crate::support::{PYTHON, Sandbox, notes, require};

/// Checks a solution to 1783 on the input `1 1` alone, whose answer is 1.
fn check_once(name: &str, code: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write(name, code);
    let shelf = sandbox.home().join("saved/1783");
    fs::create_dir_all(&shelf).unwrap();
    fs::write(shelf.join("one.in"), "1 1\n").unwrap();
    sandbox.check(&format!("{name} -p 1783 --cases 1 --cold"))
}

#[track_caller]
fn assert_refused(name: &str, code: &str, phrases: &[&str]) {
    let json = check_once(name, code);
    assert_eq!(json["verdict"], "CE");
    let message = json["compiler_message"].as_str().unwrap();
    assert!(phrases.iter().all(|phrase| message.contains(phrase)), "{message}");
    assert!(!message.contains("Main.") && !message.contains("cache"), "{message}");
}

#[test]
fn a_compilers_message_has_the_users_own_names_and_lines() {
    require!("gcc", PYTHON, "javac", "rustc", "go");
    assert_refused("가.c", "\r\nint main() { return x; }", &["가.c:2:"]);
    assert_refused("a.py", "# coding: cp949\nprint(", &["\"a.py\", line 2"]);
    assert_refused("a.java", "package a;\nclass 기사 {\n기사 x = 1; }", &["a.java:3:", "to 기사"]);
    assert_refused("a.rs", "\nfn main() { x }", &["a.rs:2:"]);
    assert_refused("a.go", "package a\nfunc main() { x() }", &["a.go:2:"]);
}

#[test]
fn a_typo_is_reported_without_the_faults_of_an_older_standard() {
    require!("g++");
    let json =
        check_once("a.cpp", "consteval int one() { return 1; }\nint main() { retur one(); }");
    let message = json["compiler_message"].as_str().unwrap();
    assert!(message.contains("a.cpp:2:") && !message.contains("a.cpp:1:"), "{message}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_function_that_is_never_defined_is_a_compile_error() {
    require!("gcc");
    assert_refused(
        "a.c",
        "int solve(void);\nint main() { return solve(); }",
        &["undefined reference"],
    );
}

#[test]
fn a_tag_chooses_the_standard_that_is_tried_first() {
    require!("g++");
    let sandbox = Sandbox::new();
    sandbox.write("1783.cpp", "#include <cstdio>\nint main() { printf(\"%ld\", __cplusplus); }");
    for (name, version) in [("c++", "201703"), ("cpp14", "201402"), ("cpp20", "202002")] {
        let json = sandbox.check(&format!("1783.cpp --language {name}"));
        assert_eq!(json["counterexample"]["actual"], version);
    }
}

#[test]
fn a_solution_that_ignores_standard_input_fails_with_a_note_at_the_line() {
    require!(PYTHON, "node");
    for (name, code, verdict) in [
        ("a.py", "import sys\nsys.stdin = open('input.txt')\nprint(input())", "RE"),
        ("a.js", "\nconst input = '100 50';\nconsole.log(48);", "WA"),
        ("b.js", "\nrequire('fs').readFileSync('./input.txt');", "RE"),
    ] {
        let json = check_once(name, code);
        assert_eq!((&json["verdict"], notes(&json)), (&verdict.into(), vec!["ignores-stdin"]));
        assert_eq!(json["notes"][0]["line"], 2);
    }
}

#[test]
fn a_solution_that_passes_is_not_told_that_it_ignores_standard_input() {
    require!(PYTHON);
    let json = check_once("a.py", "answer = 1\nprint(answer)");
    assert_eq!((&json["verdict"], notes(&json)), (&"OK".into(), vec![]));
}

/// Each program crashes on its second line.
#[track_caller]
fn assert_crashes(name: &str, programs: &[(&str, &str)]) {
    for (code, cause) in programs {
        let found = &check_once(name, code)["counterexample"];
        assert!(found["cause"].as_str().is_some_and(|said| said.contains(cause)), "{found}");
        assert_eq!(found["line"], 2, "{found}");
        assert!(!found["stderr"].as_str().unwrap().contains("Main."), "{found}");
    }
}

#[test]
fn a_python_crash_is_explained_at_the_innermost_line_of_the_users() {
    require!(PYTHON);
    assert_crashes(
        "a.py",
        &[
            ("def f():\n  1 // 0\nf()", "by zero"),
            ("input()\ninput()", "end of the input"),
            ("def f():\n  f()\nf()", "recursion too deep"),
            ("import sys; print('IndexError', file=sys.stderr)\nint(input())", "not a number"),
            ("import json\njson.loads('')", "nothing caught"),
        ],
    );
}

#[test]
fn a_java_crash_is_explained_at_the_innermost_line_of_the_users() {
    require!("javac");
    assert_crashes(
        "a.java",
        &[
            (
                "class A { public static void main(String[] a) {\nnew java.util.ArrayList<>().get(0); } }",
                "index out of range",
            ),
            (
                "class A { static int[] x; public static void main(String[] a) {}\nstatic int y = x[0]; }",
                "null",
            ),
        ],
    );
}

#[test]
fn crashes_in_the_other_languages_are_explained_too() {
    require!("node", "rustc", "go");
    assert_crashes(
        "a.js",
        &[("const a = [];\na[0].split(' ');", "undefined"), ("let a;\nlet a;", "syntax")],
    );
    assert_crashes("a.rs", &[("fn main() {\n\"x\".parse::<i32>().unwrap(); }", "not a number")]);
    assert_crashes(
        "a.go",
        &[("package main; func main() { a := []int{}\na[0]++ }", "index out of range")],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_native_crash_gets_its_line_from_a_separate_build() {
    require!("gcc", "g++");
    let divides = "int scanf(const char *, ...); int main() { int n, m; scanf(\"%d %d\", &n, &m);\nreturn (n + 6) % (m - m / m); }";
    assert_crashes("a.c", &[(divides, "by zero")]);
    assert_crashes(
        "a.cpp",
        &[(
            "#include <vector>\nint main() { return std::vector<int>().at(1); }",
            "index out of range",
        )],
    );
}

#[test]
fn an_exit_status_is_named() {
    require!(PYTHON);
    let found = &check_once("a.py", "exit(3)")["counterexample"];
    assert!(found["cause"].as_str().unwrap().contains("status 3"));
}

fn java(body: &str) -> String {
    format!(
        "class Main {{ static int depth(int n) {{ return n == 0 ? 0 : depth(n - 1) + 1; }}
        public static void main(String[] a) {{ {body} System.out.println(1); }} }}"
    )
}

#[test]
fn garbage_is_no_memory_limit_but_a_hoard_is() {
    require!("javac", "node");
    let ring = |size| {
        java(&format!(
            "int[][] kept = new int[{size}][]; for (int i = 0; i < 70000; i++) kept[i % {size}] = new int[2500];"
        ))
    };
    assert_eq!(check_once("a.java", &ring(5000))["verdict"], "OK");
    assert_eq!(check_once("a.java", &ring(70000))["verdict"], "MLE");
    let ring = |size| {
        format!(
            "const kept = []; for (let i = 0; i < 30000; i++) kept[i % {size}] = Array(2500).fill(i); console.log(1)"
        )
    };
    assert_eq!(check_once("a.js", &ring(2500))["verdict"], "OK");
    assert_eq!(check_once("a.js", &ring(30000))["verdict"], "MLE");
}

#[test]
fn recursion_may_go_a_million_deep() {
    require!("g++", "javac");
    let code = "#include <cstdio>\nint depth(int n) { volatile int one = 1; return n ? depth(n - 1) + one : 0; }
        int main() { printf(\"%d\", depth(1000000) / 1000000); }";
    assert_eq!(check_once("a.cpp", code)["verdict"], "OK");
    assert_eq!(check_once("a.java", &java("depth(1000000);"))["verdict"], "OK");
}
