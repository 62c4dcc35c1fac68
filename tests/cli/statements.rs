//! Problems that are known from their statements. Every statement here was written for these tests.

use serde_json::Value;

use crate::support::{PYTHON, Sandbox, notes, require, unwrapped};

const FOLDER: &str = "백준/Silver/90001. 상자";
const LIST: &str = "첫째 줄에 상자의 수 N(1 ≤ N ≤ 1,000)이 주어진다. 둘째 줄에 N개의 무게가 주어진다. 무게는 500 이하의 자연수이다.";
const RIGHT: &str = "input()\nprint(max(map(int, input().split())))";
const WRONG: &str = "input()\nprint(max(input().split()))";

fn readme(input: &str) -> String {
    format!(
        "# [Silver V] 상자 - 90001\n\n[문제 링크](https://www.acmicpc.net/problem/90001)\n\n### 문제 설명\n\n\
        <p>가장 무거운 상자를 찾는다.</p>\n\n### 입력\n\n<p>{input}</p>\n\n### 출력\n\n<p>그 무게를 출력한다.</p>\n"
    )
}

fn pasted(input: &str) -> String {
    format!(
        "상자\n시간 제한\t메모리 제한\n1 초 (추가 시간 없음)\t64 MB\n문제\n찾는다.\n입력\n{input}\n출력\n무게를 출력한다.\n예제 입력 1 복사\n2\n3 4\n예제 출력 1 복사\n4\n"
    )
}

/// A repository of accepted solutions, whose README is all that is known of the problem.
fn solved(input: &str, reference: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write(&format!("hub/{FOLDER}/README.md"), readme(input))
        .write(&format!("hub/{FOLDER}/a.py"), reference);
    sandbox.run("library add --solutions hub").ended(0);
    sandbox
}

fn outcome(json: &Value) -> [&Value; 2] {
    [&json["outcome"], &json["counterexample"]["assurance"]]
}

#[test]
fn a_readme_beside_the_solution_and_a_brute_force_are_enough() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("README.md", readme(LIST)).write("a.py", WRONG).write("brute.py", RIGHT);
    let json = sandbox.check("a.py --reference brute.py");
    assert_eq!(outcome(&json), ["failed", "specified"]);
    assert_eq!(json["counterexample"]["input"].as_str().unwrap().len(), "2\n2 10\n".len());
}

#[test]
fn a_repositorys_statement_makes_its_problem_checkable() {
    require!(PYTHON);
    let sandbox = solved(LIST, RIGHT);
    assert_eq!(
        outcome(&sandbox.write("90001.py", WRONG).check("90001.py")),
        ["failed", "specified"]
    );
    let sorting = "input()\nprint(sorted(map(int, input().split()))[-1])";
    assert_eq!(
        sandbox.write("90001.py", sorting).check("90001.py --cases 200")["outcome"],
        "passed"
    );
    assert!(sandbox.run("list 90001 --json").ended(0).contains(r#""usable":true"#));
    sandbox.feed("validate 90001", "1\n501\n").refused(1, &["500"]);
}

#[test]
fn a_sentence_that_is_left_over_makes_a_suspect_and_is_quoted() {
    require!(PYTHON);
    let promise = "모든 무게의 자릿수는 같음이 보장된다.";
    let sandbox = solved(&format!("{LIST} {promise}"), RIGHT);
    let json = sandbox.write("90001.py", WRONG).check("90001.py");
    assert_eq!(outcome(&json), ["suspect", "guessed"]);
    assert!(json["doubt"]["message"].as_str().unwrap().contains(promise), "{json}");
    let json = sandbox
        .write("90001.py", "input()\nprint(-min(-int(it) for it in input().split()))")
        .check("90001.py --cases 60");
    assert_eq!([&json["outcome"], &json["weakness"]], ["weak", "statement-in-part"]);
}

#[test]
fn an_accepted_solution_that_crashes_shows_a_promise_that_the_statement_lacks() {
    require!(PYTHON);
    let sandbox = solved(
        LIST,
        "input()\na = list(map(int, input().split()))\nassert a == sorted(a)\nprint(a[-1])",
    );
    let json = sandbox.write("90001.py", WRONG).check("90001.py");
    assert!(
        json["outcome"] == "suspect"
            && json["doubt"]["message"].as_str().unwrap().contains("crashes"),
        "{json}"
    );
}

#[test]
fn an_accepted_solution_chooses_among_the_readings_where_there_is_no_sample() {
    require!(PYTHON);
    let input = "첫째 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 N개의 줄에 지도가 주어진다. 0은 길, 1은 벽을 나타낸다.";
    let count = "n, m = map(int, input().split())\nrows = [input().split() for _ in range(n)]\nprint(sum(int(r[j]) for r in rows for j in range(m)))";
    let sandbox = solved(input, count);
    let json =
        sandbox.write("90001.py", count.replace("range(m)", "range(1, m)")).check("90001.py");
    assert_eq!(
        json["counterexample"]["input"].as_str().unwrap().split_whitespace().count(),
        6,
        "{json}"
    );
}

#[test]
fn a_pasted_statement_gives_samples_and_limits_and_alone_finds_crashes_but_earns_no_tick() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let check = |code: &str| {
        sandbox
            .write("a.py", code)
            .feed("check a.py --statement - --json --no-saved", pasted(LIST))
            .json()
    };
    let json = check(RIGHT);
    assert!(
        json["outcome"] == "weak"
            && json["limit_seconds"] == 1.0
            && notes(&json).contains(&"no-reference"),
        "{json}"
    );
    assert_eq!(check("print(3)")["counterexample"]["expected"], "4\n");
    let json = check("input()\nprint(input().split()[1])");
    assert_eq!([&json["verdict"], &json["counterexample"]["input"]], ["RE", "1\n1\n"]);
    sandbox
        .feed("check a.py --statement -", "가장 무거운 상자")
        .refused(2, &["no section on the input"]);
}

#[test]
fn the_statement_tightens_a_lax_validator() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    for (name, code) in [
        ("correct.py", "print(int(input()))"),
        ("generator.py", "import sys\nprint(int(sys.argv[1]) % 9 + 1)"),
        ("validator.py", "assert 1 <= int(input()) <= 1000"),
    ] {
        sandbox.write(&format!("lib/testcase/boj/90001/{name}"), code);
    }
    sandbox.write("README.md", readme("첫째 줄에 N(1 ≤ N ≤ 100)이 주어진다."));
    let check = |most: u32| {
        sandbox
            .write("90001.py", format!("print(min(int(input()), {most}))"))
            .check("90001.py --library lib --no-saved --cases 300")
    };
    assert_eq!(check(100)["outcome"], "passed");
    assert_eq!(outcome(&check(99)), ["failed", "specified"]);
}

#[test]
fn show_prints_each_rule_beside_its_words_and_new_writes_a_draft_that_is_a_guess_until_corrected() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let statement = pasted(&format!("{LIST} N은 소수이다."));
    sandbox.write("README.md", &statement).write("a.py", WRONG).write("brute.py", RIGHT);
    let shown = unwrapped(sandbox.run("show a.py").ended(0));
    assert!(
        shown.contains("A <= 500 무게는 500 이하의 자연수이다.")
            && shown.contains("Not understood: N은 소수이다."),
        "{shown}"
    );

    sandbox.run("new boxes --statement README.md --reference brute.py").ended(0);
    let draft = sandbox.read("boxes/format.txt");
    assert!(
        draft.contains("#   N은 소수이다.\n") && sandbox.read("boxes/sample_1.out") == "4\n",
        "{draft}"
    );
    assert_eq!(sandbox.check("a.py -p boxes")["outcome"], "suspect");
    sandbox.write("boxes/format.txt", draft + "N in {2, 3, 5}\n");
    assert_eq!(sandbox.check("a.py -p boxes")["outcome"], "failed");
}

#[test]
fn a_leethub_folder_needs_only_a_brute_force() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let page = "<h2><a href=\"https://leetcode.com/problems/boxes\">9001. Boxes</a></h2><p>Find the heaviest.</p>\
        <p><strong>Example 1:</strong></p><pre><strong>Input:</strong> boxes = [3,4]\n<strong>Output:</strong> 4\n</pre>\
        <p><strong>Constraints:</strong></p><ul><li><code>1 &lt;= boxes.length &lt;= 10<sup>3</sup></code></li>\
        <li><code>-9 &lt;= boxes[i] &lt;= 9</code></li></ul>";
    let method = |body: &str| {
        format!(
            "class Solution:\n    def heaviest(self, boxes: List[int]) -> int:\n        return {body}\n"
        )
    };
    sandbox
        .write("README.md", page)
        .write("a.py", method("max([0] + boxes)"))
        .write("brute.py", method("max(boxes)"));
    let json = sandbox.check("a.py --reference brute.py");
    assert_eq!([&json["outcome"], &json["counterexample"]["call"]], ["failed", "heaviest([-1])"]);
}

#[test]
fn an_answer_may_be_in_any_case_where_the_statement_says_so() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let page = "Input\nThe only line contains one integer n (1≤n≤9).\nOutput\nPrint YES. RULE\nExamples\nInput\n1\nOutput\nYES\n";
    let verdict = |rule| {
        sandbox.write("a.py", "print('Yes')").write("s.txt", page.replace("RULE", rule));
        sandbox.check("a.py --statement s.txt --no-saved")["verdict"].clone()
    };
    assert_eq!([verdict("You can output it in any case."), verdict("")], ["OK", "WA"]);
}

#[test]
fn a_statement_with_no_section_on_the_input_still_gives_its_samples() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write(
        "s.txt",
        "문제\n인사한다.\n출력\n한 줄을 출력한다.\n예제 입력 1\n예제 출력 1\nhello\n",
    );
    let outcome =
        |code| sandbox.write("a.py", code).check("a.py --statement s.txt")["outcome"].clone();
    // With no input to vary, the one sample is every case that there is.
    assert_eq!([outcome("print('hello')"), outcome("print('bye')")], ["passed", "failed"]);
}

#[test]
fn bounds_too_large_to_reach_do_not_stop_the_search_and_earn_no_tick() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("README.md", readme(&LIST.replace("1,000", "1,000,000,000")));
    let outcome = |code| {
        sandbox
            .write("a.py", code)
            .write("brute.py", RIGHT)
            .check("a.py --reference brute.py --time 1")["outcome"]
            .clone()
    };
    let sorts = "input()\nprint(sorted(map(int, input().split()))[-1])";
    assert_eq!([outcome(sorts), outcome(WRONG)], ["weak", "failed"]);
}
