//! The built-in problems of Programmers, which are recognised from a bare file.

use serde_json::json;

use crate::support::{PYTHON, Sandbox, notes, require, unwrapped};

/// It rounds the days down.
const RELEASES: &str = include_str!("../../samples/solution.py");

#[test]
fn a_bare_file_is_recognised_and_its_counterexample_is_a_small_call() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let result = sandbox.write("solution.py", RELEASES).check("solution.py");
    assert_eq!([&result["problem"], &result["outcome"]], ["programmers/42586", "failed"]);
    assert_eq!(result["counterexample"]["arguments"][0].as_array().unwrap().len(), 2, "{result}");
    assert_eq!(result["counterexample"]["shrinking"], "local-minimum");
    assert!(notes(&result).contains(&"recognised"));
}

#[test]
fn examples_choose_among_problems_with_the_same_parameters_or_nobody_is_blamed() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let extremes =
        "def solution(s):\n    a = list(map(int, s.split()))\n    return f'{min(a)} {max(a)}'\n";
    let result = sandbox.write("a.py", extremes).check("a.py --cases 40");
    assert_eq!([&result["problem"], &result["verdict"]], ["programmers/12939", "OK"]);
    sandbox.write("a.py", "def solution(s):\n    return 'none'\n");
    sandbox.run("check a.py").refused(2, &["programmers/12939", "programmers/12909", "-p"]);
}

#[test]
fn names_alone_do_not_outweigh_the_results_a_readme_or_a_title() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("a.py", "def solution(numbers, target):\n    return numbers.count(target)\n");
    sandbox.run("check a.py").refused(2, &["programmers/43165", "not built in"]);
    sandbox
        .write("README.md", "### 입출력 예\n\nnumbers | target | result\n-|-|-\n[1, 1] | 1 | 2\n");
    let result = sandbox.check("a.py");
    assert_eq!([&result["problem"], &result["verdict"]], [&json!(null), &json!("OK")]);
    let result =
        sandbox.write("b/멀리뛰기.py", "def solution(n):\n    return n\n").check("b/멀리뛰기.py");
    assert_eq!([&result["problem"], &result["outcome"]], ["programmers/12914", "failed"]);
}

#[test]
fn a_rare_name_and_results_beyond_chance_are_enough_but_neither_is_alone() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let write = |name: &str, body: &str| {
        sandbox.write("a.py", format!("def solution({name}):\n    {body}\n"))
    };
    // It never takes the last number of a row.
    let body = "best = [0] * (len(triangle) + 1)\n    for row in triangle[::-1]:\n        \
        best = [x + max(best[i:i + 2]) for i, x in enumerate(row[:-1] or row)] + [0]\n    return best[0]";
    let result = write("triangle", body).check("a.py");
    assert_eq!([&result["problem"], &result["outcome"]], ["programmers/43105", "failed"]);
    // Each of these solves another problem, and gives the answer to one example by accident.
    write("word", "return len(word)").run("check a.py").refused(2, &["programmers/84512", "-p"]);
    write("cards", "return cards[-1]").run("check a.py").refused(2, &["programmers/131130", "-p"]);
    // This is often right for the built-in problem, but other problems have `nums` too.
    write("nums", "return len(set(nums))")
        .run("check a.py")
        .refused(2, &["programmers/1845", "-p"]);
    write("rows", &body.replace("triangle", "rows"))
        .run("check a.py")
        .refused(2, &["renamed", "-p"]);
}

#[test]
fn an_audit_recognises_bare_files_too() {
    require!(PYTHON);
    let audit = Sandbox::new().write("r/solution.py", RELEASES).run("audit r --json");
    let audit: serde_json::Value = serde_json::from_str(audit.ended(1)).unwrap();
    assert_eq!(audit["results"][0]["problem"], "programmers/42586");
}

#[test]
fn what_a_file_prints_outside_its_function_is_not_its_result() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let code = "def solution(n):\n    return bin(n).count('1')\n\nprint(solution(5000))\n";
    let result = sandbox.write("a.py", code).check("a.py -p programmers/12980 --cases 40");
    assert_eq!(result["verdict"], "OK", "{result}");
    assert_eq!(sandbox.check("a.py --cases 40")["problem"], "programmers/12980");
    sandbox
        .write("a.py", "print(input())")
        .run("check a.py -p programmers/12980")
        .refused(2, &["no function"]);
}

#[test]
fn every_command_takes_an_id_an_address_or_a_title_and_inputs_as_calls() {
    require!(PYTHON);
    let (sandbox, call) = (Sandbox::new(), "solution([90, 10], [5, 90])");
    let address =
        "https://school.programmers.co.kr/learn/courses/30/lessons/42586?language=python3";
    for name in ["programmers/42586", address, "기능개발"] {
        assert_eq!(sandbox.feed(&format!("solve {name}"), call).ended(0), "[2]\n");
    }
    let generated = sandbox.run("gen 기능개발").ended(0).to_owned();
    sandbox.feed("validate 기능개발", generated).ended(0);
    sandbox.feed("validate 기능개발", "solution([100], [1])").refused(1, &["progresses ≤ 99"]);
    assert!(unwrapped(sandbox.feed("explain 기능개발", call).ended(0)).contains("rounds up"));
    assert!(sandbox.run("list 기능").ended(0).contains("programmers/42586"));

    sandbox.write("solution.py", RELEASES);
    assert!(sandbox.run("show solution.py").ended(0).contains("1 ≤ speeds ≤ 100"));
    assert_eq!(
        sandbox.feed("run solution.py --json", call).json()["results"][0]["expected"],
        "[2]\n"
    );
    assert_eq!(sandbox.run("test solution.py --json").json()["problem"], "programmers/42586");
}

#[test]
fn a_slow_solution_is_a_suspect_where_there_are_efficiency_tests() {
    require!(PYTHON);
    let code = "import time\ndef solution(participant, completion):\n    \
        while len(participant) > 50_000 and time.process_time() < 3.3: pass\n    \
        return next(p for p, c in zip(sorted(participant), sorted(completion) + ['']) if p != c)\n";
    let result = Sandbox::new().write("a.py", code).check("a.py");
    assert_eq!(
        [&result["outcome"], &result["doubt"]["kind"]],
        ["suspect", "efficiency"],
        "{result}"
    );
    assert_eq!(result["verdict"], json!("TLE"));
}
