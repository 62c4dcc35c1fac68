//! Each judge's own rules, and which judge a file is for.

use serde_json::{Value, json};

use crate::{
    outcomes::outcome,
    support::{PYTHON, Sandbox, notes, require, unwrapped},
};

const SUMS: &str = "a b\n1 <= a, b <= 4";
const SUM: &str = "a, b = map(int, input().split())\nprint(a + b)";

fn sums() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("f.txt", SUMS).write("r.py", SUM);
    sandbox
}

fn check(sandbox: &Sandbox, line: &str) -> Value {
    sandbox.check(&format!("{line} --reference r.py --input-format f.txt --cases 3 --no-saved"))
}

#[test]
fn only_baekjoon_gives_extra_time_and_wants_a_class_called_main() {
    require!(PYTHON, "javac");
    let sandbox = sums();
    let code = "public class Sum { public static void main(String[] a) { var s = new java.util.Scanner(System.in); System.out.println(s.nextInt() + s.nextInt()); } }";
    sandbox.write("Sum.java", code).write("codeforces/Sum.java", code);
    for (line, seconds, is_advised) in [
        ("Sum.java", 5.0, true),
        ("codeforces/Sum.java", 2.0, false),
        ("Sum.java --judge codeforces", 2.0, false),
    ] {
        let json = check(&sandbox, line);
        assert_eq!(
            (&json["limit_seconds"], notes(&json).contains(&"class-not-main")),
            (&json!(seconds), is_advised),
            "{line}"
        );
    }
    sandbox.run("check r.py --judge nobody").refused(2, &["baekjoon, programmers"]);
}

#[test]
fn named_files_serve_where_the_judge_asks_for_them() {
    require!(PYTHON);
    let sandbox = sums();
    let code = "a, b = map(int, open('sum.in').read().split())\nwith open('sum.out', 'w') as out: print(a + b, file=out)";
    sandbox.write("a.py", code).write("b.py", code);
    assert_eq!(
        ["a.py", "a.py --judge usaco"].map(|line| check(&sandbox, line)["verdict"].take()),
        ["RE", "OK"]
    );
    let stream = |name| json!({"type": "file", "fileName": name});
    let prob = json!({"name": "Sum", "url": "https://judge.example/sum", "tests": [{"input": "1 2", "output": "3"}], "input": stream("sum.in"), "output": stream("sum.out")});
    sandbox.write(".cph/b.py_00.prob", prob.to_string());
    assert_eq!(sandbox.run("test --json b.py").json()["outcome"], "passed");
}

#[test]
fn a_pause_is_a_runtime_error_on_baekjoon_only_where_it_is_reached() {
    require!(PYTHON, "gcc");
    let sandbox = sums();
    let code = |guard: &str| {
        format!(
            "#include <stdio.h>\n#include <stdlib.h>\nint main() {{ int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b);\nif ({guard}) system(\"pause\"); }}"
        )
    };
    let json = check(sandbox.write("a.c", code("a > 0")), "a.c");
    assert!(
        json["verdict"] == "RE"
            && json["notes"][0]["kind"] == "system-pause"
            && json["notes"][0]["line"] == 4,
        "{json}"
    );
    assert_eq!(check(sandbox.write("a.c", code("a < 0")), "a.c")["verdict"], "OK");
}

#[test]
fn a_built_in_problem_gives_each_language_what_its_statement_does() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    for (problem, seconds) in [(1003, 0.25), (1463, 1.5), (1806, 3.5)] {
        let json =
            sandbox.write("a.py", "").check(&format!("a.py -p {problem} --cases 1 --no-saved"));
        assert_eq!(json["limit_seconds"], seconds, "{problem}");
    }
}

#[test]
fn a_readme_beside_the_file_outranks_a_number_in_its_path() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox
        .write("1004-longest-run/a.py", "print(input())")
        .write("1004-longest-run/README.md", "https://leetcode.com/problems/longest-run/");
    sandbox.run("check 1004-longest-run/a.py").refused(2, &["another judge"]);
    sandbox
        .write("1783/1358.py", "print(0)")
        .write("1783/README.md", "# [Silver] 1358 - 1783\n\nhttps://www.acmicpc.net/problem/1783");
    assert_eq!(sandbox.check("1783/1358.py")["problem"], "1783");
}

#[test]
fn a_received_title_yields_to_a_number_and_to_a_link() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let folder = sandbox.home().join("received/testcase/judge.example/maze");
    sandbox.write(folder.join("metadata.yaml").to_str().unwrap(), "title: Maze\nimported: true");
    sandbox
        .write(folder.join("sample_1.in").to_str().unwrap(), "1\n")
        .write(folder.join("sample_1.out").to_str().unwrap(), "1\n");
    sandbox
        .write("1783/Maze.py", "print(0)")
        .write("a/Maze.py", "# https://www.acmicpc.net/problem/1358\nprint(0)")
        .write("Maze.py", "print(0)");
    let problems = ["1783/Maze.py", "a/Maze.py", "Maze.py"]
        .map(|file| sandbox.run(&format!("test --json {file}")).json()["problem"].take());
    assert_eq!(problems, ["1783", "1358", "judge.example/maze"]);
}

#[test]
fn a_result_of_another_type_is_wrong() {
    require!(PYTHON, "node");
    let sandbox = Sandbox::new();
    sandbox.write("f.txt", "a\n1 <= a <= 3");
    for (expected, file, code, verdict) in [
        ("a", "s.py", "def solution(a): return str(a)", "WA"),
        ("1", "s.py", "def solution(a): return True", "WA"),
        ("[a]", "s.py", "def solution(a): return {a}", "WA"),
        ("[a]", "s.py", "def solution(a): return map(int, [a])", "WA"),
        ("[a]", "s.js", "const solution = (a) => new Set([a]);", "WA"),
        ("[a]", "s.py", "def solution(a): return (a * 1.0,)", "OK"),
    ] {
        sandbox.write("r.py", format!("def solution(a): return {expected}"));
        assert_eq!(check(sandbox.write(file, code), file)["verdict"], verdict, "{code}");
    }
}

#[test]
fn examples_are_varied_for_the_users_own_reference_and_a_failure_there_is_a_suspect() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write(
        "README.md",
        "| a | result |\n|-|-|\n| [1, 20, 30] | 30 |\n| [4, 2, 3, 90] | 90 |\n",
    );
    sandbox
        .write("r.py", "def solution(a): return max(a)")
        .write("s.py", "def solution(a): return a[-1]");
    assert_eq!(outcome(&sandbox.check("s.py --reference r.py")), "suspect guessed-input");
    sandbox.write("s.py", "def solution(a): return sorted(a)[-1]");
    assert_eq!(outcome(&sandbox.check("s.py --reference r.py --cases 40")), "weak only-variations");
}

#[test]
fn on_leetcode_state_carries_over_and_the_counterexample_is_two_calls() {
    require!(PYTHON, "g++", "javac");
    let sandbox = Sandbox::new();
    sandbox
        .write("f.txt", "n\n1 <= n <= 5")
        .write("r.py", "class Solution:\n    def twice(self, n): return 2 * n");
    let check = |file, code| {
        sandbox
            .write(file, code)
            .check(&format!("{file} --reference r.py --input-format f.txt --no-saved"))
    };
    for (file, code) in [
        (
            "s.py",
            "total = 0\nclass Solution:\n    def twice(self, n):\n        global total\n        total += n\n        return 2 * total",
        ),
        (
            "s.cpp",
            "int total;\nclass Solution { public: int twice(int n) { return 2 * (total += n); } };",
        ),
        (
            "S.java",
            "class Solution { static int total; public int twice(int n) { return new Pair<>(2, 0).getKey() * (total += n); } }",
        ),
    ] {
        let json = check(file, code);
        assert!(
            outcome(&json) == "failed"
                && json["counterexample"]["call"].as_str().unwrap().lines().count() == 2,
            "{json}"
        );
    }
    let screen = sandbox.run("check s.py --reference r.py --input-format f.txt");
    assert!(unwrapped(screen.ended(1)).contains("right on its own"), "{screen:?}");
    let own_field = "class Solution:\n    total = 0\n    def twice(self, n):\n        self.total += n\n        deep = lambda k: k and deep(k - 1)\n        return 2 * self.total + deep(5000) + randint(0, 0) + maxsize * 0";
    assert_eq!(outcome(&check("s.py", own_field)), "passed");
}
