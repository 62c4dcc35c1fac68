//! ICPC packages, Polygon packages and Library Checker's problems.

use std::{collections::BTreeMap, fs::File, io::Write};

use serde_json::Value;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    sums::{GENERATOR, program},
    support::{PYTHON, Sandbox, notes, require},
};

const VALIDATOR: &str = "import sys
n, a = sys.stdin.read().split('\\n')[:-1]
most = int(sys.argv[1][5:])
sys.exit(42 if 1 <= len(a.split(' ')) == int(n) <= 9 and all(1 <= int(x) <= most for x in a.split(' ')) else 43)
";

/// A legacy package `p` in which the sum of a list is wanted, after the word `Sum`.
pub fn legacy() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("p/problem.yaml", "name: Sums\nlimits:\n  memory: 512\n")
        .write("p/input_validators/bounds/main.py", VALIDATOR);
    sandbox.write("p/data/testdata.yaml", "input_validator_flags: most=99\n");
    for (name, list, sum) in [
        ("sample/1", "2\n1 2", 3),
        ("secret/g/1", "1\n60", 60),
        ("secret/g/2", "3\n99 5 7", 111),
        ("secret/g/3", "4\n8 6 4 2", 20),
    ] {
        sandbox
            .write(&format!("p/data/{name}.in"), format!("{list}\n"))
            .write(&format!("p/data/{name}.ans"), format!("Sum {sum}\n"));
    }
    submit(&sandbox, "accepted/a.py", "print('Sum', sum(a))");
    sandbox
}

fn submit(sandbox: &Sandbox, name: &str, body: &str) {
    sandbox.write(&format!("p/submissions/{name}"), program(body));
}

pub fn results(sandbox: &Sandbox, line: &str, status: i32) -> BTreeMap<String, Value> {
    let json: Value =
        serde_json::from_str(sandbox.run(&format!("audit --json {line}")).ended(status)).unwrap();
    let results = json["results"].as_array().unwrap().iter();
    results
        .map(|it| {
            (it["solution"].as_str().unwrap().rsplit('/').next().unwrap().to_owned(), it.clone())
        })
        .collect()
}

#[test]
fn an_audit_holds_each_solution_to_its_label_and_goes_past_the_tests() {
    require!(PYTHON);
    let sandbox = legacy();
    submit(&sandbox, "accepted/lax.py", "print('SUM  \\n', sum(a))");
    submit(&sandbox, "accepted/lucky.py", "print('Sum', sum(set(a)))");
    submit(&sandbox, "accepted/third.py", "print('Sum', sum(a[::-1]))");
    submit(&sandbox, "wrong_answer/first.py", "print('Sum', a[0])");
    submit(&sandbox, "wrong_answer/right.py", "print('Sum', sum(a) + 0)");
    submit(&sandbox, "wrong_answer/crash.py", "print('Sum', a[9])");
    let results = results(&sandbox, "p --cases 150", 1);
    let standings =
        results.iter().map(|(name, it)| format!("{name} {}", it["standing"].as_str().unwrap()));
    let expected = "a.py passed, crash.py mislabelled, first.py known-wrong, lax.py passed, lucky.py wrong, right.py mislabelled, third.py passed";
    assert_eq!(standings.collect::<Vec<_>>().join(", "), expected);
    assert!(notes(&results["lucky.py"]).contains(&"beyond-the-tests"));
    assert_eq!(results["a.py"]["limit_seconds"], 1.0);
}

#[test]
fn a_derived_time_limit_follows_the_slowest_accepted_solution_whichever_is_checked() {
    require!(PYTHON);
    let sandbox = legacy();
    // It spends 0.25 s of CPU time on one test, which five times over is more than a second.
    let slow =
        "import time\nwhile a == [60] and time.process_time() < 0.25: pass\nprint('Sum', sum(a))";
    submit(&sandbox, "accepted/slow.py", slow);
    let audited = results(&sandbox, "p --cases 4", 0);
    let checked = sandbox
        .check("p/submissions/accepted/slow.py --reference p/submissions/accepted/a.py --cases 4");
    let limits =
        [&audited["a.py"], &audited["slow.py"], &checked].map(|it| it["limit_seconds"].as_f64());
    assert!(limits.iter().all(|&limit| limit >= Some(2.0)), "{limits:?}");
}

#[test]
fn an_accepted_solution_that_needs_pypy_is_given_it_and_a_wrong_one_still_fails() {
    require!(PYTHON, "pypy3");
    let sandbox = legacy();
    submit(
        &sandbox,
        "accepted/jit.py",
        "import sys, time\nassert 'PyPy' in sys.version\n\
        while a == [60] and time.process_time() < 0.25: pass\nprint('Sum', sum(a))",
    );
    submit(&sandbox, "accepted/bad.py", "print('Sum', a[0])");
    let results = results(&sandbox, "p --cases 4", 1);
    let ends = ["a.py", "jit.py", "bad.py"]
        .map(|name| ["language", "verdict"].map(|key| &results[name][key]));
    assert_eq!(ends, [["python", "OK"], ["pypy", "OK"], ["pypy", "WA"]]);
    assert!(
        results["a.py"]["limit_seconds"].as_f64() >= Some(2.0),
        "its time counts for the limit"
    );
}

#[test]
fn the_default_validator_takes_its_flags() {
    require!(PYTHON);
    let sandbox = legacy();
    let verdict = |flags: &str, body| {
        sandbox
            .write("p/problem.yaml", format!("validator_flags: {flags}\n"))
            .write("p/.timelimit", "1");
        sandbox.write("a.py", program(body)).check("a.py -p p --cases 4 --no-saved")["verdict"]
            .clone()
    };
    assert_eq!(verdict("case_sensitive", "print('sum', sum(a))"), "WA");
    assert_eq!(verdict("float_relative_tolerance 0.01", "print('sum', sum(a) * 1.005)"), "OK");
    assert_eq!(verdict("float_absolute_tolerance 0.01", "print('sum', sum(a) * 1.005)"), "WA");
}

#[test]
fn the_current_format_has_an_output_validator_which_may_be_interactive() {
    require!(PYTHON);
    let sandbox = legacy();
    let metadata = "problem_format_version: 2025-09\nname: {en: Sums}\nlimits: {time_limit: 2}\n";
    sandbox
        .write("p/problem.yaml", metadata)
        .write("p/data/secret/test_group.yaml", "output_validator_args: [Sum]\n");
    sandbox
        .write("p/data/sample/test_group.yaml", "output_validator_args: [Sum]\n")
        .write("a.py", program("print('Sum', max(a))"));
    let judge = "if input().split() == open(sys.argv[2]).read().split() and sys.argv[4] == 'Sum': sys.exit(42)\n\
        open(sys.argv[3] + 'judgemessage.txt', 'w').write('not the sum')\nsys.exit(43)";
    sandbox.write("p/output_validator/judge.py", format!("import sys\n{judge}"));
    assert!(sandbox.run("check a.py -p p").ended(1).contains("not the sum"));
    sandbox.write("p/problem.yaml", "limits: {time_limit: 2}");
    assert!(sandbox.run("check a.py -p p").ended(1).contains("not the sum"));

    sandbox.write("p/problem.yaml", format!("{metadata}type: interactive\n"));
    sandbox.write(
        "p/output_validator/judge.py",
        format!("import sys\nprint(open(sys.argv[1]).read(), flush=True)\n{judge}"),
    );
    assert_eq!(
        sandbox.check("p/submissions/accepted/a.py --cases 4 --no-saved")["compared_cases"],
        4
    );
    assert!(
        sandbox
            .run("check a.py -p p --no-saved")
            .ended(1)
            .contains("The interactor says: not the sum")
    );
}

const POLYGON: &str = r#"<problem><judging><testset name="tests"><time-limit>2000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual"/><test cmd="gen 5" method="generated"/></tests></testset></judging>
<files><executables><executable><source path="files/gen.py"/></executable></executables></files>
<assets><checker><source path="files/check.py"/></checker><solutions>
<solution tag="wrong-answer"><source path="solutions/wrong.py"/></solution>
<solution tag="main"><source path="solutions/main.py"/></solution></solutions></assets></problem>"#;

fn archive(sandbox: &Sandbox, files: &[(&str, &str)]) {
    let mut zip = ZipWriter::new(File::create(sandbox.path("p.zip")).unwrap());
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

#[test]
fn a_polygon_archive_gives_its_tests_and_new_ones_of_its_generator() {
    require!(PYTHON);
    let (sandbox, right, wrong) =
        (Sandbox::new(), program("print(sum(a))"), program("print(sum(a) + (len(a) == 3))"));
    let checker =
        "import sys\nsys.exit(int(open(sys.argv[2]).read()) != int(open(sys.argv[3]).read()))";
    let generator = GENERATOR.replace("int(sys.argv[1])", "str(sys.argv[1:])");
    let files = [
        ("problem.xml", POLYGON),
        ("tests/01", "1\r\n5\r\n"),
        ("tests/01.a", "5\r\n"),
        ("files/gen.py", &generator),
        ("files/check.py", checker),
        ("solutions/main.py", &right),
        ("solutions/wrong.py", &wrong),
    ];
    archive(&sandbox, &files);
    assert!(sandbox.run("show p.zip").ended(0).contains("256 MB"));
    let results = results(&sandbox, "p.zip --cases 60", 0);
    assert_eq!(
        [&results["main.py"]["verdict"], &results["wrong.py"]["standing"]],
        ["OK", "known-wrong"]
    );
}

#[test]
fn library_checkers_repository_is_a_library_whose_programs_share_headers() {
    require!("g++");
    let sandbox = Sandbox::new();
    let put =
        |name: &str, text: &str| _ = sandbox.write(&format!("lc/sample/twice_it/{name}"), text);
    let source = |body: &str| {
        format!(
            "#include \"io.h\"\n#include \"../params.h\"\nint main(int, char** words) {{ {body} }}"
        )
    };
    sandbox.write("lc/generate.py", "").write("lc/common/testlib.h", "");
    sandbox.write("lc/common/io.h", "#pragma once\n#include <cstdio>\n#include <cstdlib>\nlong long number(FILE* f = stdin) { long long n = 0; fscanf(f, \"%lld\", &n); return n; }");
    put(
        "info.toml",
        "title = 'Twice'\ntimelimit = 2.0\n[[tests]]\nname = 'example.in'\nnumber = 1\n[[tests]]\nname = 'max.cpp'\nnumber = 2\n[params]\nMOST = 2_000_000_000\n",
    );
    put("gen/example_00.in", "4\n");
    put("gen/max.cpp", &source("printf(\"%lld\\n\", MOST * atoi(words[1]));"));
    put("verifier.cpp", &source("long long n = number(); return n < 0 || n > MOST;"));
    put(
        "checker.cpp",
        &source("return number(fopen(words[2], \"r\")) != number(fopen(words[3], \"r\"));"),
    );
    put("sol/correct.cpp", &source("printf(\"%lld\\n\", 2 * number());"));
    sandbox.run("library add lc").ended(0);
    assert!(sandbox.run("list twice").ended(0).contains("judge.yosupo.jp/twice-it"));
    sandbox.write(
        "a.cpp",
        "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n + n); }",
    );
    let json = sandbox.check("a.cpp -p https://judge.yosupo.jp/problem/twice_it");
    assert_eq!([&json["outcome"], &json["verdict"]], ["failed", "WA"], "{json}");

    let info = sandbox.read("lc/sample/twice_it/info.toml");
    put("info.toml", &format!("{info}[[solutions]]\nname = 'hoard.cpp'\nexpect = 'TLE'\n"));
    put("sol/hoard.cpp", &source("for (;;) *(volatile char*) malloc(4000) = 1;"));
    let results = results(&sandbox, "lc/sample/twice_it --cases 3 --memory-limit 64", 0);
    let hoard = &results["hoard.cpp"];
    assert_eq!([&hoard["verdict"], &hoard["standing"]], ["MLE", "known-wrong"]);
}

#[test]
fn a_faulty_package_is_refused_with_its_file_and_the_cause() {
    for (metadata, status, cause) in [
        ("limits: [", 2, "problem.yaml"),
        ("limits: {memory: much}", 2, "not a number"),
        ("validation: custom", 2, "calls for an output validator"),
        ("validator_flags: float_tolerance", 2, "lacks its number"),
        ("type: multi-pass", 3, "multi-pass"),
    ] {
        legacy()
            .write("p/problem.yaml", metadata)
            .run("audit p")
            .refused(status, &["problem.yaml", cause]);
    }
    let sandbox = Sandbox::new();
    sandbox.write("p/problem.yaml", "").run("audit p").refused(2, &["has no tests"]);
    sandbox.write("q/problem.xml", POLYGON).run("audit q").refused(2, &["check.py"]);
    sandbox.write("p.zip", "not an archive").run("audit p.zip").refused(2, &["p.zip"]);
}

#[test]
fn neither_an_archive_nor_a_link_leads_outside() {
    let sandbox = legacy();
    archive(&sandbox, &[("problem.yaml", ""), ("../escaped", "")]);
    sandbox.run("audit p.zip").refused(2, &["../escaped", "outside"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(
            sandbox.write("secret", "1\n1\n").path("secret"),
            sandbox.path("p/data/secret/x.in"),
        )
        .unwrap();
        sandbox.run("audit p").refused(2, &["x.in", "outside the package"]);
    }
}

#[test]
fn python_2_is_left_out_and_a_docstring_is_no_sign_of_it() {
    require!(PYTHON);
    let sandbox = legacy();
    submit(&sandbox, "accepted/old.py", "print 'Sum', sum(a)");
    submit(
        &sandbox,
        "accepted/new.py",
        "\"\"\"Add them, and\nprint the sum.\"\"\"\nprint('Sum', sum(a))",
    );
    let reply = sandbox.run("audit p --json --cases 4");
    let json: Value = serde_json::from_str(reply.ended(0)).unwrap();
    let skipped: Vec<_> =
        json["skipped"].as_array().unwrap().iter().map(|it| &it["solution"]).collect();
    assert_eq!(skipped, ["submissions/accepted/old.py"]);
}

#[test]
fn constants_reach_validators_settings_and_the_packages_own_solutions() {
    require!(PYTHON);
    let sandbox = legacy();
    let constants = "constants:\n  most: 99\n  valid: 42\n  word: {value: sum, title: Sum}\n";
    sandbox.write("p/problem.yaml", format!("validator_flags: case_sensitive\n{constants}"));
    sandbox.write("p/data/testdata.yaml", "input_validator_flags: most={{most}}\n");
    sandbox.write("p/input_validators/bounds/main.py", VALIDATOR.replace("42", "{{valid}}"));
    submit(&sandbox, "accepted/a.py", "print('{{word.title}}', sum(a))");
    submit(&sandbox, "wrong_answer/lucky.py", "print('{{word.title}}', sum(set(a)))");
    // Only an input beyond the tests, which the validator must accept, has an item twice.
    let json = sandbox.check("p/submissions/wrong_answer/lucky.py --cases 150");
    assert_eq!(json["verdict"], "WA");
    assert_eq!(notes(&json), ["no-generator", "beyond-the-tests"]);
}
