//! `hint` leads from a counterexample to the line.

use serde_json::{Value, json};

use crate::{
    browser, sums,
    support::{PYTHON, Sandbox, require, unwrapped},
};

const OWN: &str = "--reference right.py --input-format format.txt --time 60";

/// The problem is to print the largest sum of two neighbours, or the only number.
fn problem() -> Sandbox {
    let sandbox = sums::parts();
    sandbox
        .write("right.py", sums::program("print(max([a[0]] + [x + y for x, y in zip(a, a[1:])]))"));
    sandbox
}

fn hint(sandbox: &Sandbox, line: &str) -> Value {
    sandbox.run(&format!("hint --json {line}")).json()["hint"].clone()
}

/// The loop in `code`, on its `line`, stops one short.
#[track_caller]
fn finds_the_bound(file: &str, code: &str, line: usize) {
    let sandbox = problem();
    let hint = hint(sandbox.write(file, code), &format!("{file} {OWN}"));
    assert_eq!(
        (&hint["lines"][0]["line"], &hint["repair"]["line"]),
        (&json!(line), &json!(line)),
        "{hint}"
    );
    assert_eq!(sandbox.read(file), code);
    let [before, after] = ["before", "after"].map(|side| hint["repair"][side].as_str().unwrap());
    sandbox.write(file, code.replace(before, after));
    assert_eq!(
        sandbox
            .check(&format!("{file} --reference right.py --input-format format.txt --cases 100"))["verdict"],
        "OK"
    );
}

const PYTHONS: &str = "n = int(input())
a = list(map(int, input().split()))
best = a[0]
for i in range(1, n - 1):
    best = max(best, a[i - 1] + a[i])
print(best)  # </code><script>
";

const BRACES: &str = "int best = a[0];
for (int i = 1; i < n - 1; i++) {
    if (a[i - 1] + a[i] > best) best = a[i - 1] + a[i];
}";

#[test]
fn in_c_and_cpp() {
    require!(PYTHON, "gcc", "g++");
    let start = "#include <stdio.h>\nint a[10];\nint main() { int n; scanf(\"%d\", &n); for (int i = 0; i < n; i++) scanf(\"%d\", &a[i]);";
    for file in ["a.c", "a.cpp"] {
        finds_the_bound(file, &format!("{start}\n{BRACES}\nprintf(\"%d\", best); }}"), 5);
    }
}

#[test]
fn in_java() {
    require!(PYTHON, "javac");
    let start = "public class Main { public static void main(String[] none) { java.util.Scanner in = new java.util.Scanner(System.in);\n\
        int n = in.nextInt(); int[] a = new int[n]; for (int i = 0; i < n; i++) a[i] = in.nextInt();";
    finds_the_bound("Main.java", &format!("{start}\n{BRACES}\nSystem.out.println(best); }} }}"), 4);
}

#[test]
fn in_javascript() {
    require!(PYTHON, "node");
    let start =
        "const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number)";
    finds_the_bound(
        "a.js",
        &format!("{start}\n{}\nconsole.log(best)", BRACES.replace("int ", "let ")),
        3,
    );
}

#[test]
fn in_a_function_whose_counter_is_never_reset() {
    require!(PYTHON);
    let code = "def solution(array, commands):\n    answer = []\n    part = []\n    for i, j, k in commands:\n        \
        part += array[i - 1:j]\n        answer.append(sorted(part)[k - 1])\n    return answer\n";
    let hint = hint(Sandbox::new().write("a.py", code), "a.py -p programmers/42748 --time 60");
    assert_eq!(hint["repair"]["line"], 5, "{hint}");
}

#[test]
fn the_repair_is_kept_back_until_it_is_asked_for_and_editors_get_the_lines() {
    require!(PYTHON);
    let sandbox = problem();
    let checked = sandbox.write("a.py", PYTHONS).run(&format!("check a.py {OWN}"));
    assert!(checked.ended(1).ends_with(&format!("banrye hint a.py {OWN}\n")));
    let screen = sandbox.run(&format!("hint a.py {OWN} --locations --html page.html"));
    let screen = screen.ended(1);
    assert!(
        screen.contains("4 │ for i in range(1, n - 1):") && screen.contains("\na.py:4: warning: "),
        "{screen}"
    );
    assert!(
        unwrapped(screen).contains("A one-line repair exists") && !screen.contains("range(1, n)"),
        "{screen}"
    );
    assert!(
        sandbox
            .run(&format!("hint a.py {OWN} --reveal"))
            .ended(1)
            .contains("+ for i in range(1, n):")
    );

    require!("chromium");
    let key = "<script>document.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowRight'}))</script>";
    sandbox.write("pressed.html", sandbox.read("page.html") + key);
    assert!(browser::dom(&sandbox.path("pressed.html"), "step=1").contains("Before line 2"));
    let page = browser::dom(&sandbox.path("page.html"), "step=4");
    assert!(page.contains("Before line 4") && page.contains("<td>best</td>"), "{page}");
    assert!(
        page.contains("&lt;/code&gt;&lt;script&gt;") && page.contains("<details id=\"repair\">"),
        "{page}"
    );
}

#[test]
fn what_the_failing_inputs_share_is_named_beside_the_nearest_that_passes() {
    require!(PYTHON);
    let sandbox = problem();
    sandbox.write("a.py", sums::program("print(max(x + y for x, y in zip(a, a[1:])))"));
    let hint = hint(&sandbox, &format!("a.py {OWN}"));
    assert_eq!(
        (&hint["pattern"], &hint["lines"][0]["line"]),
        (&json!("N = 1"), &json!(3)),
        "{hint}"
    );
    assert!(hint["nearest_pass"].as_str().unwrap().starts_with("2\n"), "{hint}");
}

#[test]
fn a_wrong_idea_gets_no_line_and_a_right_solution_no_hint() {
    require!(PYTHON);
    let sandbox = sums::parts();
    sandbox
        .write(
            "right.py",
            sums::program("print(0 if len(a) < 2 else hash(tuple(a)) % 9973 + 1000)"),
        )
        .write("a.py", "print(0)");
    let screen = sandbox.run(&format!("hint a.py {OWN}"));
    assert!(unwrapped(screen.ended(1)).contains("No line stands out"), "{}", screen.stdout);
    assert_eq!(
        hint(&sandbox, "right.py --reference right.py --input-format format.txt --cases 20"),
        Value::Null
    );
}
