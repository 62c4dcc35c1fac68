//! Finding and configuring toolchains, and the cache of what they build.

use std::fs;

use serde_json::Value;

use crate::support::{PYTHON, Sandbox, require};

const KNIGHT: &str = r#"#include <stdio.h>
int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    printf("%d\n", n == 1 ? 1 : n == 2 ? (m < 7 ? (m + 1) / 2 : 4) : m < 7 ? (m < 4 ? m : 4) : m - 2);
}
"#;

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
