//! `show`, `run` and `test`, and what a report says of a pass and of a long output.

use serde_json::{Value, json};

use crate::{
    check::knight,
    support::{PYTHON, Reply, Sandbox, require, unwrapped},
};

pub const SUM: &str = "print(sum(map(int, input().split())))";

/// Each result's name and verdict.
pub fn verdicts(json: &Value) -> Vec<(&str, Option<&str>)> {
    let results = json["results"].as_array().unwrap().iter();
    results.map(|result| (result["name"].as_str().unwrap(), result["verdict"].as_str())).collect()
}

/// A library whose problem 90001 has two samples, one more test, and a reference.
fn add_library(sandbox: &Sandbox) {
    for (name, text) in [
        ("metadata.yaml", "title: 덧셈\ntimeLimitMs: 1500\nmemoryLimitMb: 64\n"),
        ("sample_1.in", "1 2\n"),
        ("sample_1.out", "3\n"),
        ("sample_2.in", "5 5\n"),
        ("sample_2.out", "10\n"),
        ("testcase_1.txt", "70 70\n"),
        ("correct.py", SUM),
    ] {
        sandbox.write(&format!("library/testcase/boj/90001/{name}"), text);
    }
    sandbox.run("library add library").ended(0);
}

#[test]
fn show_gives_a_library_problems_link_limits_and_samples() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    add_library(&sandbox);
    let shown = unwrapped(sandbox.run("show 90001").ended(0));
    for phrase in [
        "90001 덧셈 https://www.acmicpc.net/problem/90001 time limit 1.5 s, memory limit 64 MB",
        "Sample 2 input 5 5 expected 10",
        "1 reference solution",
        "3 fixed tests",
    ] {
        assert!(shown.contains(phrase), "no {phrase:?} in {shown}");
    }
    assert!(!shown.contains("70 70"));
    sandbox.run("show 90002").refused(2, &["90002"]);
}

#[test]
fn show_gives_the_statement_in_the_users_own_readme_of_that_problem_only() {
    let (sandbox, folder) = (Sandbox::new(), "백준/Silver/1783.\u{2005}병든\u{2005}나이트");
    let readme = "### 성능 요약\n\n1 KB\n\n### 문제 설명\n\n<p>N &lt; 2<sup>31</sup>\x1b[2J</p>\n";
    sandbox.write(&format!("{folder}/README.md"), readme).write(&format!("{folder}/a.py"), "");
    sandbox.write("README.md", "An index: boj.kr/1783 boj.kr/1358");
    let by_file = sandbox.command(["show", &format!("{folder}/a.py")]).output().unwrap().into();
    for reply in [sandbox.run("show 1783"), by_file] {
        let shown = reply.ended(0);
        assert!(shown.contains("N < 2^31\\x1b[2J") && !shown.contains("1 KB"), "{shown}");
    }
    assert!(!sandbox.run("show 1358").ended(0).contains("Statement"));
    let shown =
        unwrapped(sandbox.write("90002/README.md", "Add two numbers.").run("show 90002").ended(0));
    assert!(shown.contains("limits unknown") && shown.contains("Add two numbers."), "{shown}");
}

#[test]
fn test_gives_each_sample_its_verdict_and_runs_nothing_else() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    add_library(&sandbox);
    sandbox.write("90001.py", "a, b = map(int, input().split())\nprint((a + b) % 10)");
    assert_eq!(
        verdicts(&sandbox.run("test --json 90001.py").json()),
        [("sample_1.in", Some("OK")), ("sample_2.in", Some("WA"))]
    );
    sandbox.write("90001.py", "a, b = map(int, input().split())\nprint((a + b) % 100)");
    assert!(sandbox.run("test 90001.py").ended(0).contains("✓ all 2 samples pass"));
    assert!(!sandbox.home().join("saved").exists());
}

#[test]
fn test_takes_the_samples_beside_a_solution_to_no_known_problem_in_the_order_of_their_numbers() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("a.py", SUM).run("test a.py").refused(2, &["no samples", "banrye listen"]);
    sandbox.write("10.in", "x\n").write("10.out", "0\n");
    sandbox.write("2.in", "\u{feff}10 20\r\n").write("2.out", "30\r\n");
    let json = sandbox.run("test --json a.py").json();
    assert_eq!(verdicts(&json), [("2.in", Some("OK")), ("10.in", Some("RE"))]);
    sandbox.write("a.py", "print(");
    assert_eq!(sandbox.run("test --json a.py").json()["verdict"], "CE");
}

#[test]
fn a_sample_that_cannot_be_compared_gets_no_tick() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    add_library(&sandbox);
    sandbox.write("library/testcase/boj/90001/metadata.yaml", "isSpecialJudge: true");
    let reply = sandbox.write("90001.py", "print(0)").run("test 90001.py");
    assert!(reply.ended(0).contains("2 of 2 could not be compared") && !reply.stdout.contains('✓'));
}

#[test]
fn run_shows_the_output_beside_the_answer_and_exits_as_check_does() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("1783.py", knight("m <= 7")).write("wide.txt", "3 8");
    let right = unwrapped(sandbox.run("run 1783.py wide.txt").ended(0));
    assert!(right.contains("expected 6 your code 6") && right.contains(" MB allowed"), "{right}");
    let wrong = unwrapped(sandbox.feed("run 1783.py", "3 7").ended(1));
    assert!(wrong.contains("expected 5 your code 4"), "{wrong}");
}

#[test]
fn run_shows_the_output_on_an_invalid_input_but_gives_no_verdict() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let reply = sandbox.write("1783.py", "print(42)\n1 / 0").feed("run 1783.py", "0 7");
    assert!(reply.ended(2).contains("42") && !reply.stdout.contains('✗'), "{reply:?}");
    assert!(reply.stderr.contains("input:1:1"), "{reply:?}");
}

#[test]
fn run_needs_no_problem_and_takes_its_answer_from_a_sample_with_the_same_input() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("a.py", format!("import sys\nprint('debug', file=sys.stderr)\n{SUM}"));
    let json = sandbox.feed("run --json a.py", "1 2").json();
    let result = &json["results"][0];
    assert_eq!([&result["verdict"], &result["expected"]], [&Value::Null; 2]);
    assert_eq!([&result["actual"], &result["stderr"]], [&json!("3\n"), &json!("debug\n")]);
    sandbox.write("1.in", "1 2 \n").write("1.out", "4\n");
    assert_eq!(sandbox.feed("run --json a.py", "1 2").json()["verdict"], "WA");
    assert!(sandbox.feed("run a.py", "x").ended(1).contains("a.py:3: "));
}

#[test]
fn a_pass_gives_the_sizes_that_it_reached_beside_their_bounds_and_the_limits() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("a.py", "input()\nprint(max(map(int, input().split())))");
    sandbox.write("b.py", "input()\nprint(sorted(map(int, input().split()))[-1])");
    sandbox.write("format.txt", "N\nA[N]\n1 ≤ N ≤ 3000\n0 ≤ A ≤ 99\n");
    let json = sandbox.check("a.py --reference b.py --input-format format.txt --cases 120");
    assert_eq!([&json["limit_seconds"], &json["limit_megabytes"]], [&json!(8.0), &json!(544)]);
    assert_eq!(json["sizes"], json!([{"name": "N", "reached": 3000, "bound": 3000}]));
    sandbox.write("generator.py", "print(2)\nprint(1, 2)");
    let json = sandbox.check(
        "a.py --reference b.py --input-format format.txt --generator generator.py --cases 5",
    );
    assert_eq!(json["sizes"], json!([{"name": "N", "reached": 2, "bound": 3000}]));
}

#[test]
fn a_long_output_is_shown_round_its_first_difference_even_where_a_checker_judges() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let answer: String = (1..=500).map(|number| format!("{number}\n")).collect();
    sandbox.write("1.in", "500\n").write("1.out", answer);
    sandbox.write("a.py", "for i in range(1, 501): print('oops' if i == 321 else i)");
    sandbox.write("checker.py", "import sys\nsys.exit('oops' in open(sys.argv[2]).read())");
    for line in ["test a.py", "check a.py", "test a.py --checker checker.py"] {
        let shown = unwrapped(sandbox.run(line).ended(1));
        let phrases = ["320 321 322", "320 oops ^^^^ first difference", "(line 321)"];
        assert!(phrases.iter().all(|phrase| shown.contains(phrase)), "{line}: {shown}");
    }
}

#[test]
fn a_large_test_is_not_named_after_the_program_that_prints_it() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    add_library(&sandbox);
    sandbox.write("library/testcase/boj/90001/singlegen_5522.py", "print(10 ** 9, 1)");
    sandbox.write("library/testcase/boj/90001/generator.py", "print(1, 1)");
    sandbox.write("90001.py", "print(sum(map(int, input().split())) % 1000)");
    let shown = unwrapped(sandbox.run("check 90001.py --locale ko").ended(1));
    assert!(shown.contains("문제에 딸린 큰 테스트") && !shown.contains("singlegen"), "{shown}");
}

#[test]
fn doctor_ends_with_the_step_that_would_help_most() {
    require!(PYTHON, "g++");
    let sandbox = Sandbox::new();
    let next_step = |config: &str, path: Option<&str>| {
        std::fs::create_dir_all(sandbox.home()).unwrap();
        std::fs::write(sandbox.home().join("config.toml"), config).unwrap();
        let mut command = sandbox.command(["doctor"]);
        command
            .envs(path.map(|path| ("PATH", path)))
            .env_remove("JAVA_HOME")
            .env_remove("KOTLIN_HOME");
        unwrapped(Reply::of(&mut command).ended(0).split_once("Next step").unwrap().1)
    };
    assert!(next_step("", Some("")).starts_with("No language was found"));
    assert!(next_step("", None).contains("banrye library add"));
    add_library(&sandbox);
    assert!(
        next_step("[languages.cpp]\ntools = ['absent']", None).starts_with("Get a C++ compiler")
    );
    assert!(next_step("", None).starts_with("Nothing is missing"));
}
