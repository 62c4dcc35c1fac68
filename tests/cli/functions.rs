//! Solutions that are functions, as on Programmers and LeetCode, and SWEA's habits.

use serde_json::json;

use crate::support::{PYTHON, Sandbox, notes, require, unwrapped};

/// A statement as the BaekjoonHub extension stores it.
fn readme(names: &[&str], rows: &[&[&str]]) -> String {
    let row = |tag: &str, cells: &[&str]| {
        let cells: String = cells.iter().map(|cell| format!("<{tag}>{cell}</{tag}>\n")).collect();
        format!("<tr>\n{cells}</tr>\n")
    };
    let rows: String = rows.iter().map(|cells| row("td", cells)).collect();
    format!(
        "# [level 1] 시험 - 1783 \n\n\
        [문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/1783)\n\n\
        <h5>제한사항</h5>\n<ul>\n<li>점수는 100 이하입니다.</li>\n</ul>\n\
        <h5>입출력 예</h5>\n<table class=\"table\">\n{}{rows}</table>\n",
        row("th", &[names, &["return"]].concat())
    )
}

/// Each solution returns its words, then its other arguments in words, and spoils what it can.
fn passes_every_kind_of_value(file: &str, code: &str) {
    let rows: [&[&str]; 2] = [
        &[
            "9007199254740991",
            "0.5",
            "true",
            r#"["", "가 나", "a\"b\\, ]"]"#,
            "[[1, -2], [], [3]]",
            r#"["", "가 나", "a\"b\\, ]", "9007199254740991 2 yes 3 -2 1"]"#,
        ],
        &["-1", "3", "false", "[]", "[[0, 7]]", r#"["-1 12 no 1 7 1"]"#],
    ];
    let sandbox = Sandbox::new();
    sandbox.write("README.md", readme(&["big", "part", "flag", "words", "rows"], &rows));
    let result = sandbox.write(file, code).check(file);
    assert_eq!(
        (&result["verdict"], &result["compared_cases"]),
        (&json!("OK"), &json!(2)),
        "{result}"
    );
    assert_eq!(
        (notes(&result), &result["problem"]),
        (vec!["samples-only"], &json!("programmers/1783"))
    );
}

#[test]
fn python_gets_and_returns_every_kind_of_value() {
    require!(PYTHON);
    passes_every_kind_of_value(
        "a.py",
        "list = str = []\ndef solution(big, part, flag, words, rows):\n    print('x', end='')\n    list.append(1)\n    \
        return (*words, f\"{big} {part * 4:.0f} {'yes' if flag else 'no'} {len(rows)} {rows[0][1]} {len(list)}\")\n\
        if __name__ == '__main__':\n    exit(1)",
    );
}

#[test]
fn javascript_gets_and_returns_every_kind_of_value() {
    require!("node");
    passes_every_kind_of_value(
        "a.js",
        "let calls = 0\nconst solution = (big, part, flag, words, rows) => {\n  console.log(rows)\n  \
        return [...words, `${big} ${part * 4} ${flag ? 'yes' : 'no'} ${rows.length} ${rows[0][1]} ${++calls}`]\n} // end",
    );
}

#[test]
fn java_gets_and_returns_every_kind_of_value() {
    require!("javac");
    passes_every_kind_of_value(
        "a.java",
        "package a.b;\nimport java.util.*;\npublic class Solution {\n  static int calls;\n  \
        public String[] solution(long big, double part, boolean flag, List<String> words, int rows[][]) {\n    \
        System.out.print(big);\n    System.out.close();\n    \
        words.add(big + \" \" + (int) (part * 4) + (flag ? \" yes \" : \" no \") + rows.length + \" \" + rows[0][1] + \" \" + ++calls);\n    \
        return words.toArray(new String[0]);\n  }\n}",
    );
}

#[test]
fn kotlin_gets_and_returns_every_kind_of_value() {
    require!("kotlinc");
    passes_every_kind_of_value(
        "a.kt",
        "var calls = 0\nclass Solution {\n  \
        fun solution(big: Long, part: Double, flag: Boolean, words: Array<String>, rows: Array<IntArray>): Array<String> {\n    \
        print(big)\n    \
        return words + \"$big ${(part * 4).toInt()} ${if (flag) \"yes\" else \"no\"} ${rows.size} ${rows[0][1]} ${++calls}\"\n  }\n}\n\
        fun main() { println(1) }",
    );
}

#[test]
fn cpp_gets_and_returns_every_kind_of_value() {
    require!("g++");
    passes_every_kind_of_value(
        "a.cpp",
        "#include <iostream>\n#include <vector>\nusing namespace std;\n#define ll long long\n#define text calls\nint text, y1;\n\
        vector<string> solution(ll big, double part, bool flag, vector<string> words, const vector<vector<int>>& rows) {\n  \
        ios::sync_with_stdio(false);\n  cout << big;\n  \
        words.push_back(to_string(big) + ' ' + to_string(int(part * 4)) + (flag ? \" yes \" : \" no \") + to_string(rows.size()) \
        + ' ' + to_string(rows[0][1]) + ' ' + to_string(++calls));\n  return words;\n}\nint main() { return 1; }",
    );
}

const FORMAT: &str = "N\nscores[N]\nleast\n1 <= N <= 50\n1 <= scores, least <= 100\n";
const RIGHT: &str = "def solution(scores, least):\n    return sum(s >= least for s in scores)\n";
const WRONG: &str =
    "def solution(a, k):\n    print('seen', a)\n    return len([s for s in a if s > k])\n";

/// A problem that asks how many of the scores are at least so high.
fn counting(folder: &str, sandbox: &Sandbox) {
    let rows: [&[&str]; 3] = [
        &["[10, 50, 70]", "40", "2"],
        &["[90, 12, 12, 31, 64, 3]", "60", "2"],
        &["[21, 8]", "5", "2"],
    ];
    sandbox.write(&format!("{folder}/README.md"), readme(&["scores", "least"], &rows));
}

#[test]
fn a_counterexample_from_a_format_reads_as_a_call() {
    require!(PYTHON, "node");
    let sandbox = Sandbox::new();
    counting(".", &sandbox);
    sandbox.write("f.txt", FORMAT).write("a.py", WRONG).write("right.py", RIGHT);
    sandbox.write("r.js", "function solution(a, k) { return a.filter(s => s >= k).length }");
    sandbox.run("test a.py").ended(0);
    let flags = "--reference r.js --input-format f.txt";
    let found = &sandbox.check(&format!("a.py {flags}"))["counterexample"];
    assert_eq!(found["arguments"], json!([[1], 1]));
    assert_eq!(
        [&found["expected"], &found["actual"], &found["stderr"]],
        ["1\n", "0\n", "seen [1]\n"]
    );
    let screen = unwrapped(sandbox.run(&format!("check a.py {flags}")).ended(1));
    assert!(screen.contains("call solution([1], 1) expected 1 returned 0"), "{screen}");

    let passed = sandbox.check(&format!("right.py {flags} --cases 40"));
    assert!(passed["verdict"] == "OK" && passed["warm_cases"].as_u64() > Some(20), "{passed}");
}

#[test]
fn examples_are_varied_only_where_two_repositories_solve_the_problem() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    counting("mine", &sandbox);
    sandbox.write("mine/a.py", "def solution(a, k):\n    return 2\n");
    let other = "def solution(a, k):\n    return len(a) - sum(s < k for s in a)\n";
    sandbox.write("one/프로그래머스/1/1783. 시험/a.py", RIGHT);
    sandbox.write("one/프로그래머스/1/1783. 시험/b.py", other);
    sandbox.write("two/프로그래머스/1/1783. 시험/a.py", other);
    sandbox.run("library add --solutions one").ended(0);
    let alone = sandbox.check("mine/a.py");
    assert_eq!((&alone["verdict"], &alone["compared_cases"]), (&json!("OK"), &json!(3)));

    sandbox.run("library add --solutions two").ended(0);
    let result = sandbox.check("mine/a.py");
    assert_eq!(
        (&result["verdict"], &result["counterexample"]["confirmed_by"]),
        (&json!("WA"), &json!(2))
    );
    assert_eq!(result["doubt"]["kind"], "guessed-input");
}

#[test]
fn an_example_that_cannot_be_varied_is_not_blamed_on_a_generator() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("mine/README.md", readme(&["n"], &[&["4", "8"]]));
    sandbox.write("mine/a.py", "def solution(n):\n    return 8\n");
    for (repository, double) in [("one", "n + n"), ("two", "2 * n")] {
        let file = format!("{repository}/프로그래머스/1/1783. 시험/a.py");
        sandbox.write(&file, format!("def solution(n):\n    return {double}\n"));
        sandbox.run(&format!("library add --solutions {repository}")).ended(0);
    }
    let screen = unwrapped(sandbox.run("check mine/a.py").ended(0));
    assert!(screen.starts_with('!') && screen.contains("too few or too alike"), "{screen}");
    assert!(!screen.contains("generator"), "{screen}");
}

#[test]
fn a_crash_is_placed_on_the_users_own_line_and_leetcode_needs_no_imports() {
    require!(PYTHON, "javac", "g++");
    let sandbox = Sandbox::new();
    sandbox.write("1.in", "third([5, 6])").write("1.out", "-1");
    for (file, code) in [
        (
            "a.py",
            "class Solution:\n    def third(self, a: List[int]) -> int:\n        return deque(a)[2]",
        ),
        (
            "a.java",
            "class Solution {\n  public int third(List<Integer> a) {\n    return a.get(2); } }",
        ),
    ] {
        let found = &sandbox.write(file, code).check(file)["counterexample"];
        assert_eq!((&found["line"], &found["call"]), (&json!(3), &json!("third([5, 6])")));
        assert!(!found["stderr"].to_string().to_lowercase().contains("banrye"), "{found}");
    }
    sandbox.write(
        "a.cpp",
        "class Solution {\npublic:\n  int third(vector<int>& a) { return a[0] - a[1]; }\n};",
    );
    assert_eq!(sandbox.check("a.cpp")["verdict"], "OK");
}

#[test]
fn what_cannot_be_called_is_refused_with_the_reason() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("tree.py", "class Solution:\n    def depth(self, root: Node): pass\n");
    sandbox.run("check tree.py").refused(2, &["`Node`", "tree.py:2"]);
    sandbox.write("1783.py", RIGHT).run("check 1783.py").refused(2, &["no examples"]);
    sandbox.write("f.txt", "scores\n1 <= scores <= 5").write("main.py", "print(input())");
    sandbox.run("check 1783.py --input-format f.txt").refused(2, &["no value called least"]);
    sandbox.run("check 1783.py --reference main.py").refused(2, &["main.py has no function"]);
}

#[test]
fn new_drafts_a_format_from_the_examples_under_the_statements_limits() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    counting("p", &sandbox);
    sandbox
        .write("right.py", RIGHT)
        .write("p/a.py", WRONG)
        .run("new p --reference right.py")
        .ended(0);
    let format = sandbox.read("p/format.txt");
    assert!(
        format.contains("#   점수는 100 이하입니다.") && format.contains("3 <= scores <= 90"),
        "{format}"
    );
    let result = sandbox.check("p/a.py");
    assert_eq!(result["counterexample"]["arguments"], json!([[3, 5], 5]), "{result}");
    assert!(notes(&result).contains(&"draft-format"));
}

#[test]
fn an_audit_checks_functions_against_their_examples() {
    require!(PYTHON);
    let (sandbox, folder) = (Sandbox::new(), "r/프로그래머스/1/1783. 시험");
    counting(folder, &sandbox);
    sandbox.write(&format!("{folder}/a.py"), "def solution(a, k):\n    return len(a)\n");
    let audit = sandbox.run("audit r --json");
    let result = &serde_json::from_str::<serde_json::Value>(audit.ended(1)).unwrap()["results"][0];
    assert_eq!([&result["problem"], &result["verdict"]], ["programmers/1783", "WA"]);
}

#[test]
fn a_swea_solution_keeps_its_class_and_shrinks_to_one_case() {
    require!(PYTHON, "javac");
    let sandbox = Sandbox::new();
    sandbox
        .write("f.txt", "T\nrepeat T: n\n1 <= T <= 20\n1 <= n <= 30\n")
        .write("1.in", "4\n3\n25\n20\n7\n");
    sandbox.write("r.py", "for t in range(int(input())): print(f'#{t + 1}', int(input()) // 10)");
    sandbox.write(
        "1783.java",
        "class Solution { public static void main(String[] a) {\n  \
        java.util.Scanner in = new java.util.Scanner(System.in);\n  \
        for (int t = 1, n = in.nextInt(); t <= n; t++) System.out.println(\"#\" + t + \" \" + in.nextInt() / 11);\n} }",
    );
    let result = sandbox.check("1783.java --reference r.py --input-format f.txt");
    assert_eq!((&result["counterexample"]["input"], notes(&result)), (&json!("1\n10\n"), vec![]));
    assert_eq!(result["problem"], json!(null));
}

#[test]
fn a_swea_problem_is_known_from_a_repositorys_solution_and_statement() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let code = |divisor| {
        format!("for t in range(int(input())): print(f'#{{t + 1}}', int(input()) // {divisor})")
    };
    sandbox.write("r/SWEA/D1/1783. 십의 자리/a.py", code(10)).write(
        "r/SWEA/D1/1783. 십의 자리/README.md",
        "[제약 사항]\n\n1 ≤ T ≤ 20, 1 ≤ N ≤ 30\n\n[입력]\n\n첫 줄에 테스트 케이스의 개수 T가 주어진다. \
        각 테스트 케이스의 첫 줄에 N이 주어진다.\n\n[출력]\n\n몫을 출력한다.\n",
    );
    sandbox.run("library add --solutions r").ended(0);
    let result = sandbox.write("swea_1783.py", code(11)).check("swea_1783.py");
    assert_eq!(
        [&result["problem"], &result["counterexample"]["input"]],
        ["swea/1783", "1\n10\n"],
        "{result}"
    );
}
