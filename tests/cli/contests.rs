//! A contestant's set-up: a checker alone, a format alone, and files where contestants keep them.

#[cfg(unix)]
use md5::{Digest, Md5};

use crate::{
    sums::{self, program},
    support::{PYTHON, Sandbox, notes, require, unwrapped},
};

const READ: &str =
    "import sys\ninput_, output, answer = (open(path).read().split() for path in sys.argv[1:4])\n";

#[test]
fn a_checker_judges_without_a_reference() {
    require!(PYTHON);
    let sandbox = sums::parts();
    sandbox.write(
        "checker.py",
        format!("{READ}sys.exit(0 if output[0] in input_[1:] else 'not in the list')"),
    );
    let check = |body| {
        sandbox
            .write("a.py", program(body))
            .check("a.py --checker checker.py --input-format format.txt --cases 60")
    };
    assert_eq!(check("print(a[-1])")["outcome"], "passed");
    let json = check("print(min(a[0], 50))");
    assert_eq!(
        [&json["outcome"], &json["counterexample"]["input"]],
        ["failed", "1\n51\n"],
        "{json}"
    );
}

#[test]
fn a_checker_that_needs_its_answer_blames_nobody_and_earns_no_tick() {
    require!(PYTHON);
    let sandbox = sums::parts();
    for test in [
        "output != answer",
        "any(x != y for x, y in zip(output, answer))",
        "int(output[0]) != int(answer[0])",
    ] {
        sandbox.write("checker.py", format!("{READ}sys.exit({test})"));
        let json =
            sandbox.check("right.py --checker checker.py --input-format format.txt --cases 5");
        assert!(json["outcome"] == "weak" && notes(&json).contains(&"no-reference"), "{json}");
    }
}

#[test]
fn a_format_alone_finds_a_crash_and_is_otherwise_weak() {
    require!(PYTHON);
    let sandbox = sums::parts();
    assert_eq!(sandbox.check("right.py --input-format format.txt --cases 30")["outcome"], "weak");
    assert_eq!(
        sandbox.write("a.py", program("print(a[1])")).check("a.py --input-format format.txt")["verdict"],
        "RE"
    );
}

#[test]
fn a_failure_in_the_order_alone_names_the_flag_that_allows_it() {
    require!(PYTHON);
    let sandbox = sums::parts();
    sandbox
        .write("right.py", program("print(*a, sep='\\n')"))
        .write("a.py", program("print(*sorted(a), sep='\\n')"));
    let line = "check a.py --reference right.py --input-format format.txt --cases 50";
    assert!(unwrapped(sandbox.run(line).ended(1)).contains("add --any-order"));
    sandbox.run(&format!("{line} --any-order")).ended(0);
}

#[test]
fn a_header_or_a_module_beside_the_source_is_used_with_the_samples_of_oj() {
    require!(PYTHON, "g++");
    let sandbox = Sandbox::new();
    sandbox.write("test/sample-1.in", "2\n").write("test/sample-1.out", "4\n");
    sandbox
        .write("twice.py", "def twice(x): return 2 * x")
        .write("a.py", "from twice import *\nprint(twice(int(input())))");
    sandbox.write("lib/twice.h", "#include <cstdio>\nint twice(int x) { return 2 * x; }");
    sandbox.write("a.cpp", "#include \"lib/twice.h\"\nint main() { int x; scanf(\"%d\", &x); printf(\"%d\", twice(x)); }");
    for file in ["a.py", "a.cpp"] {
        let json = sandbox.run(&format!("test {file} --json")).json();
        assert_eq!(
            (json["verdict"].as_str(), notes(&json)),
            (Some("OK"), vec!["own-files"]),
            "{json}"
        );
    }
}

#[test]
fn the_atcoder_library_is_found_above_the_source_or_else_asked_for() {
    require!("g++");
    let sandbox = Sandbox::new();
    sandbox.write("abc/1.in", "0\n").write("abc/1.out", "7\n");
    sandbox.write(
        "abc/a.cpp",
        "#include <atcoder/modint>\nint main() { __builtin_printf(\"%d\", atcoder::seven); }",
    );
    sandbox.run("test abc/a.cpp").refused(3, &["AtCoder Library", "git clone"]);
    sandbox.write("ac-library/atcoder/modint", "#include \"atcoder/modint.hpp\"");
    sandbox.write("ac-library/atcoder/modint.hpp", "namespace atcoder { int seven = 7; }");
    sandbox.run("test abc/a.cpp").ended(0);
}

#[cfg(unix)]
#[test]
fn cphs_tests_are_found_where_its_setting_moves_them() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let source = sandbox.write("a.py", "print(3)").path("a.py").canonicalize().unwrap();
    let hash: String =
        Md5::digest(source.to_str().unwrap()).iter().map(|it| format!("{it:02x}")).collect();
    let prob = |answer| {
        format!(
            r#"{{"name": "A", "url": "", "local": true, "tests": [{{"input": "1", "output": "{answer}"}}]}}"#
        )
    };
    sandbox
        .write(&format!("saved/.a.py_{hash}.prob"), prob(2))
        .write("saved/.a.py_0.prob", prob(3));
    let setting =
        format!("{{\n  // cph\n  \"cph.general.saveLocation\": {:?},\n}}", sandbox.path("saved"));
    assert_eq!(
        sandbox.write(".vscode/settings.json", setting).run("test a.py --json").json()["verdict"],
        "WA"
    );
}
