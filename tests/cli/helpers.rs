//! A problem's own programs when they are strict, broken or slow.

use serde_json::Value;

use crate::{
    sums::{self, program, put},
    support::{PYTHON, Sandbox, notes, require},
};

const IN_LIBRARY: &str = "-p 90001 --library lib --no-saved --cases 8";
const OWN: &str = "--reference right.py --generator generator.py";
const SPINS: &str = "while True: pass\n";

/// The words of the one note about a file that was left out.
#[track_caller]
fn left_out(json: &Value) -> &str {
    assert_eq!(notes(json), ["unusable-file"], "{json}");
    json["notes"][0]["message"].as_str().unwrap()
}

#[test]
fn a_librarys_checker_gets_text_without_trailing_white_space() {
    require!(PYTHON);
    let sandbox = sums::library();
    let checker = "import sys
output, answer = (open(name).read().split(' ') for name in sys.argv[2:4])
sys.exit(sorted(output) != sorted(answer))
";
    put(&sandbox, "checker.py", checker);
    put(&sandbox, "correct_b.py", &program("print(*a, 0, '')"));
    sandbox.write("right.py", program("print(0, *a, '\\n')"));
    let json = sandbox.check(&format!("right.py {IN_LIBRARY}"));
    assert!(json["verdict"] == "OK" && json["compared_cases"] == json["distinct_cases"], "{json}");
    assert_eq!(sandbox.check(&format!("wrong.py {IN_LIBRARY}"))["verdict"], "WA");
}

#[test]
fn a_librarys_broken_generator_is_left_out_with_a_note() {
    require!(PYTHON);
    for generator in ["print(", "raise OSError"] {
        let sandbox = sums::library();
        put(&sandbox, "generator_bad.py", generator);
        let json = sandbox.check(&format!("right.py {IN_LIBRARY}"));
        assert!(json["verdict"] == "OK" && json["compared_cases"] == 8, "{json}");
        assert!(left_out(&json).contains("generator_bad.py"));
    }
}

#[test]
fn a_librarys_hanging_generator_is_left_out_with_a_note() {
    require!(PYTHON);
    let sandbox = sums::library();
    put(&sandbox, "generator_bad.py", SPINS);
    let json = sandbox.check(&format!("right.py {IN_LIBRARY} --jobs 1"));
    assert!(json["verdict"] == "OK" && json["compared_cases"] == 8, "{json}");
    assert!(left_out(&json).contains("generator_bad.py is broken: time limit"));
}

#[test]
fn a_librarys_program_that_needs_a_missing_header_is_left_out_with_what_to_install() {
    require!(PYTHON, "gcc");
    for (name, header, advice) in [
        ("generator_big.c", "boost/no_such_header.h", "libboost-dev"),
        ("correct_a.c", "no_such_header.h", "it needs no_such_header.h"),
    ] {
        let sandbox = sums::library();
        let source = format!("#include <{header}>\nint main() {{}}\n");
        put(&sandbox, name, &source);
        let json = sandbox.check(&format!("right.py {IN_LIBRARY}"));
        assert!(json["verdict"] == "OK" && json["compared_cases"] == 8, "{json}");
        assert!(left_out(&json).contains(name) && left_out(&json).contains(advice), "{json}");
    }
}

#[test]
fn a_validator_that_crashes_or_hangs_is_named_as_the_broken_one() {
    require!(PYTHON);
    for (validator, cause) in [("print(undefined)", "NameError"), (SPINS, "time limit")] {
        let sandbox = sums::parts();
        sandbox.write("validator.py", validator);
        let reply = sandbox.run(&format!("check right.py {OWN} --validator validator.py --jobs 1"));
        reply.refused(3, &["the validator validator.py is broken", cause]);
    }
}

#[test]
fn a_checker_that_gives_up_keeps_its_reason() {
    require!(PYTHON);
    let sandbox = sums::parts();
    let checker = "import sys\nprint('FAIL the jury has no path', file=sys.stderr)\nsys.exit(3)\n";
    let reply = sandbox
        .write("checker.py", checker)
        .run(&format!("check wrong.py {OWN} --checker checker.py"));
    reply.refused(3, &["checker.py is broken", "saying: the jury has no path"]);
}

/// The reference takes long to compile, and a check that waited for it would log the end of that build.
#[test]
fn a_compile_error_does_not_wait_for_the_problems_programs() {
    require!(PYTHON);
    let sandbox = sums::parts();
    add_a_slow_language(&sandbox);
    sandbox.write("right.slow", "").write("typo.py", "print(");
    let reply = sandbox
        .run("check typo.py --reference right.slow --generator generator.py --json --verbose");
    assert_eq!(reply.json()["verdict"], "CE");
    let was_built = |file: &str| reply.stderr.contains(&format!(" built path=\"{file}\""));
    assert!(was_built("typo.py") && !was_built("right.slow"), "{}", reply.stderr);
}

fn add_a_slow_language(sandbox: &Sandbox) {
    let config = format!(
        "[languages.slow]\nextensions = ['slow']\ntools = ['{PYTHON}']\nfile = 'Main.py'\n\
         compile = ['{{tool}}', '-c', 'import time; time.sleep(50)']\nrun = ['{{tool}}', '{{file}}']\n"
    );
    std::fs::create_dir_all(sandbox.home()).unwrap();
    std::fs::write(sandbox.home().join("config.toml"), config).unwrap();
}

#[test]
fn verbose_logs_what_is_built_run_and_left_out_on_standard_error_alone() {
    require!(PYTHON);
    let sandbox = sums::library();
    put(&sandbox, "generator_bad.py", "print(");
    let reply = sandbox.run(&format!("check wrong.py {IN_LIBRARY} --json --verbose"));
    assert_eq!(reply.json()["verdict"], "WA");
    for words in [["built", "wrong.py"], ["left out", "generator_bad.py"], ["ruled", "Failed"]] {
        let is_logged = |line: &str| words.iter().all(|word| line.contains(word));
        assert!(reply.stderr.lines().any(is_logged), "no {words:?} in:\n{}", reply.stderr);
    }
    assert_eq!(sandbox.run(&format!("check wrong.py {IN_LIBRARY} --json")).stderr, "");
}
