//! Building solutions: habits, compilers' messages, crashes, memory, the config and the cache.

use std::fs;

use serde_json::Value;

use crate::support::{PYTHON, Sandbox, notes, require};

const KNIGHT: &str = r#"#include <stdio.h>
int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    printf("%d\n", n == 1 ? 1 : n == 2 ? (m < 7 ? (m + 1) / 2 : 4) : m < 7 ? (m < 4 ? m : 4) : m - 2);
}
"#;

/// Checks a solution to 1783 on the input `1 1` alone, whose answer is 1.
fn check_once(name: &str, code: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write(name, code);
    let shelf = sandbox.home().join("saved/1783");
    fs::create_dir_all(&shelf).unwrap();
    fs::write(shelf.join("one.in"), "1 1\n").unwrap();
    sandbox.check(&format!("{name} -p 1783 --cases 1 --cold"))
}

pub fn configure(sandbox: &Sandbox, config: &str) {
    fs::create_dir_all(sandbox.home()).unwrap();
    fs::write(sandbox.home().join("config.toml"), config).unwrap();
}

fn knight() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("1783.c", KNIGHT);
    sandbox
}

fn verdict(sandbox: &Sandbox) -> Value {
    sandbox.check("1783.c --cases 40 --no-saved")["verdict"].take()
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

#[test]
fn the_config_can_add_a_language() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let row =
        "[languages.snake]\nextensions = ['snake']\nfile = 'a.txt'\nrun = ['{tool}', '{file}']";
    configure(&sandbox, &format!("{row}\ntools = ['{PYTHON}']"));
    let json = sandbox.write("1783.snake", "print(-5)").check("1783.snake");
    assert_eq!([&json["language"], &json["verdict"]], ["snake", "WA"]);
}

#[test]
fn a_mistake_in_the_config_is_refused_at_its_line() {
    let sandbox = knight();
    configure(&sandbox, "\u{feff}[languages.c]\r\n\r\nflag = ['-O1']\r\n");
    sandbox.run("check 1783.c").refused(2, &["config.toml:3", "unknown field `flag`"]);
}

#[test]
fn a_missing_toolchain_is_no_verdict_and_comes_with_advice() {
    let sandbox = knight();
    configure(&sandbox, "[languages.c]\ntools = ['no-such-cc']\ninstall = 'get it'");
    sandbox.run("check 1783.c").refused(3, &["no-such-cc", "get it"]);
}

#[test]
fn a_toolchain_that_builds_nothing_or_is_too_old_gives_no_compile_error() {
    require!("gcc");
    let sandbox = knight();
    configure(&sandbox, "[languages.c]\nflags = ['-lno-such-library']");
    sandbox.run("check 1783.c").refused(3, &["even an empty program", "no-such-library"]);
    configure(&sandbox, "[languages.c]\noldest = '999'");
    assert_eq!(verdict(&sandbox), "OK");
    sandbox.write("1783.c", "int main( {").run("check 1783.c").refused(3, &["too old", "1783.c:1"]);
}

#[test]
fn a_changed_source_or_flag_is_rebuilt() {
    require!("gcc");
    let sandbox = knight();
    assert_eq!(verdict(&sandbox), "OK");
    sandbox.write("1783.c", KNIGHT.replace("? 1 :", "? ONE :"));
    assert_eq!(verdict(&sandbox), "CE");
    for (one, expected) in [(1, "OK"), (2, "WA")] {
        configure(&sandbox, &format!("[languages.c]\nflags = ['-DONE={one}']"));
        assert_eq!(verdict(&sandbox), expected);
    }
}

#[test]
fn a_damaged_build_is_rebuilt() {
    require!("gcc");
    let sandbox = knight();
    assert_eq!(verdict(&sandbox), "OK");
    let entry = fs::read_dir(sandbox.home().join("cache/builds")).unwrap().next().unwrap().unwrap();
    let binary = entry.path().join(format!("program{}", std::env::consts::EXE_SUFFIX));
    let length = fs::read(&binary).unwrap().len();
    for damaged in [vec![0; length], Vec::new()] {
        fs::write(&binary, damaged).unwrap();
        assert_eq!(verdict(&sandbox), "OK");
    }
}

#[test]
fn a_cache_that_cannot_be_written_to_is_done_without() {
    require!("gcc", "go");
    let sandbox = knight();
    configure(&sandbox, "");
    // Unlike a folder's permissions, this stops root too.
    fs::write(sandbox.home().join("cache"), "").unwrap();
    assert_eq!(verdict(&sandbox), "OK");
    sandbox.write("1783.go", "package main\nfunc main() {}");
    assert_eq!(sandbox.check("1783.go")["verdict"], "WA");
}

/// Tests with a shell script in a compiler's or a version manager's place.
#[cfg(unix)]
mod stand_ins {
    use std::{os::unix::fs::PermissionsExt, thread};

    use super::*;
    use crate::support::Reply;

    fn install(sandbox: &Sandbox, language: &str, script: &str, config: &str) {
        let tool = sandbox
            .write("tool", format!("#!/bin/sh\nhere=$(dirname \"$0\")\n{script}\n"))
            .path("tool");
        fs::set_permissions(&tool, fs::Permissions::from_mode(0o755)).unwrap();
        let row = format!("tools = [{tool:?}]\nwritable = [{:?}]", sandbox.path("log"));
        configure(sandbox, &format!("[languages.{language}]\n{row}\n{config}"));
    }

    /// A sandbox whose C compiler tells the file `version`, and logs each call before it does `work`.
    fn compiler_that(work: &str) -> Sandbox {
        let sandbox = knight();
        let script = format!(
            "[ \"$1\" = --version ] && exec cat \"$here/version\"\necho \"$@\" >> \"$here/log\"\n{work}"
        );
        install(sandbox.write("version", "20.1").write("log", ""), "c", &script, "");
        sandbox
    }

    /// The calls for the solution, without those that compile the warm runner.
    fn builds(sandbox: &Sandbox) -> Vec<String> {
        sandbox
            .read("log")
            .lines()
            .filter(|call| !call.contains("runner.c"))
            .map(str::to_owned)
            .collect()
    }

    fn calls(sandbox: &Sandbox) -> usize {
        builds(sandbox).len()
    }

    fn builds_without_and_with_sanitizers(sandbox: &Sandbox) -> [usize; 2] {
        let sanitized = builds(sandbox).concat().matches("-fsanitize=address").count();
        [calls(sandbox) - sanitized, sanitized]
    }

    #[test]
    fn a_build_is_repeated_only_for_a_new_version_of_the_compiler() {
        require!("gcc");
        let sandbox = compiler_that("exec gcc \"$@\"");
        for (version, builds) in [("20.1", 1), ("20.1", 1), ("20.2", 2)] {
            assert_eq!(verdict(sandbox.write("version", version)), "OK");
            assert_eq!(builds_without_and_with_sanitizers(&sandbox), [builds; 2]);
        }
    }

    #[test]
    fn a_compile_error_takes_every_standard_once_and_is_remembered() {
        require!("gcc");
        let sandbox = compiler_that("exec gcc \"$@\"");
        for name in ["1783.c", "other1783.c"] {
            let json = sandbox.write(name, "int main( {").check(name);
            assert!(json["compiler_message"].as_str().unwrap().starts_with(name));
            assert_eq!(calls(&sandbox), 4);
            assert_eq!(sandbox.read("log").matches("runner.c").count(), 1);
        }
    }

    #[test]
    fn processes_that_share_a_cache_build_once_between_them() {
        require!("gcc");
        let sandbox = compiler_that("sleep 0.3; exec gcc \"$@\"");
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| assert_eq!(verdict(&sandbox), "OK"));
            }
        });
        assert_eq!(builds_without_and_with_sanitizers(&sandbox), [1; 2]);
    }

    #[test]
    fn a_compiler_that_hangs_is_stopped_and_leaves_nothing() {
        let sandbox = knight();
        install(&sandbox, "c", "[ \"$1\" = --version ] || sleep 600", "compile-seconds = 1");
        sandbox.run("check 1783.c").refused(3, &["took too long"]);
        assert_eq!(fs::read_dir(sandbox.home().join("cache/staging")).unwrap().count(), 0);
    }

    #[test]
    fn the_machines_failure_is_no_compile_error_and_is_not_remembered() {
        for work in ["kill -9 $$", "echo 'Main.c:6:1: internal compiler error' >&2; exit 1"] {
            let sandbox = compiler_that(work);
            for attempts in [1, 2] {
                sandbox.run("check 1783.c").refused(3, &["other than the source"]);
                assert_eq!(calls(&sandbox), attempts);
            }
        }
    }

    #[test]
    fn a_build_that_fills_the_home_moves_to_a_temporary_folder_which_may_be_full_too() {
        require!("gcc");
        let full = "echo 'Main.c:6:1: fatal error: No space left on device' >&2; exit 1";
        let sandbox = compiler_that(&format!(
            "case $PWD in */cache/staging/*) {full};; esac; exec gcc \"$@\""
        ));
        assert_eq!(verdict(&sandbox), "OK");
        let sandbox = compiler_that(full);
        for attempts in [2, 4] {
            sandbox.run("check 1783.c").refused(3, &["other than the source", "No space left"]);
            assert_eq!(calls(&sandbox), attempts);
        }
    }

    #[test]
    fn a_shim_is_asked_again_only_when_the_choice_of_version_changes() {
        require!(PYTHON);
        let sandbox = Sandbox::new();
        install(
            &sandbox,
            "python",
            "echo >> \"$here/log\"; unset NODENV_VERSION; cd /; exec python3 \"$@\"",
            "",
        );
        sandbox.write("1783.py", "print(0)");
        let calls_after_a_check = |choice: &str| {
            let mut command = sandbox.command(["check", "1783.py"]);
            Reply::of(command.env("NODENV_VERSION", choice)).ended(1);
            calls(&sandbox)
        };
        assert_eq!(["a", "a", "b"].map(calls_after_a_check), [1, 1, 2]);
        sandbox.write(".python-version", "system");
        assert_eq!(["b", "b"].map(calls_after_a_check), [3, 3]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_precompiled_header_is_made_once_it_pays_and_changes_no_meaning() {
    require!("g++");
    let sandbox = Sandbox::new();
    let printed = |before: &str, value: &str| {
        let code = format!(
            "{before}#include <bits/stdc++.h>\nint main() {{ assert(0 < {value}); std::cout << -{value}; }}"
        );
        sandbox.write("1783.cpp", code).check("1783.cpp --no-saved")["counterexample"]["actual"]
            .take()
    };
    for build in 1..=5 {
        assert_eq!(printed("", &build.to_string()), format!("-{build}"));
        assert_eq!(sandbox.home().join("cache/headers").exists(), build == 5);
    }
    assert_eq!(printed("#define NDEBUG\n", "0"), "0");
    assert_eq!(printed("#define MY_SIX 6\n", "MY_SIX"), "-6");
}
