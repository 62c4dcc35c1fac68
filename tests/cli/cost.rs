//! What a failure teaches: the input's shape, the limit, the growth, the hot line and the usual cure.

use serde_json::{Value, json};

use crate::support::{PYTHON, Sandbox, require, unwrapped};

const OWN: &str = "--reference right.py --input-format format.txt";
const READ: &str = "n = int(input())\na = list(map(int, input().split()))\n";

fn cures(json: &Value) -> Vec<&str> {
    let cures = json["counterexample"]["cures"].as_array().unwrap();
    cures.iter().map(|cure| cure["kind"].as_str().unwrap()).collect()
}

#[test]
fn a_time_limit_gives_the_shape_and_the_arithmetic_and_the_line_that_hangs() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("format.txt", "N\nA[N]\n\n2,000 <= N <= 2,000\n7 <= A <= 7\n");
    sandbox.write("right.py", format!("{READ}print(n)\n"));
    sandbox.write("slow.py", format!("{READ}while 8 not in a: pass\n"));
    let reply =
        sandbox.run(&format!("check slow.py {OWN} --time-limit 0.1 --html page.html --json"));
    let json = reply.json();
    let (found, cost) = (&json["counterexample"], &json["counterexample"]["cost"]);
    assert!(found["shape"].as_str().unwrap().starts_with("N = 2,000"), "{}", found["shape"]);
    assert_eq!((&cost["limit_seconds"], &cost["hot_line"]), (&json!(2.3), &json!(3)));
    // An endless loop has no growth, and a set would not end it.
    assert_eq!((&cost["growth"], cures(&json)), (&json!(null), vec![]));
    let page = unwrapped(&sandbox.read("page.html"));
    for phrase in ["0.1 s, ×3 + 2 for Python", "N = 2,000", "Line 3 takes", "while 8 not in a"] {
        assert!(page.contains(phrase), "{phrase}");
    }
}

#[test]
fn a_higher_recursion_limit_is_advised_only_if_it_lets_the_solution_finish() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("format.txt", "N\n\n1 <= N <= 3,000\n").write("right.py", "print(input())\n");
    let recursive =
        |end| format!("f = lambda n: 1 + f(n - 1) if {end} else 0\nprint(f(int(input())))\n");
    sandbox.write("deep.py", recursive("n")).write("endless.py", recursive("True"));
    for (file, expected) in [("deep.py", vec!["recursion-limit"]), ("endless.py", vec![])] {
        let json = sandbox.check(&format!("{file} {OWN} --no-saved"));
        assert_eq!((&json["verdict"], cures(&json)), (&json!("RE"), expected));
    }
}

#[test]
fn a_value_that_wrapped_around_is_called_an_overflow() {
    require!(PYTHON, "gcc");
    let sandbox = Sandbox::new();
    sandbox.write("format.txt", "N\n\n1 <= N <= 100,000\n");
    sandbox.write("right.py", "print(int(input()) ** 2)\n");
    let square =
        "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n * n); }";
    let reply = sandbox.write("square.c", square).run(&format!("check square.c {OWN}"));
    let screen = unwrapped(reply.ended(1));
    assert!(screen.contains("what 32 bits keep of") && screen.contains("`long long`"), "{screen}");
}

#[test]
fn input_on_many_lines_is_suspect_near_the_limit_and_readline_passes() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("format.txt", "N\nrepeat N:\n    a\n\n150,000 <= N <= 150,000\n1 <= a <= 1\n");
    sandbox.write("right.py", "print(input())\n");
    let total = "print(sum(int(input()) for _ in range(int(input()))))\n";
    sandbox.write("input.py", total);
    sandbox.write("readline.py", format!("import sys\ninput = sys.stdin.readline\n{total}"));
    let check = |file| sandbox.check(&format!("{file} {OWN} --time-limit 1 --cases 1"));
    let json = check("input.py");
    assert_eq!((&json["outcome"], cures(&json)), (&json!("suspect"), vec!["slow-input"]), "{json}");
    assert_eq!(json["counterexample"]["cost"]["io_seconds"], 5.25);
    assert_eq!(check("readline.py")["verdict"], "OK");
}

#[test]
fn an_unused_global_array_counts_against_the_judges_limit_but_not_against_a_flags() {
    require!("gcc");
    let sandbox = Sandbox::new();
    let source = |megabytes| {
        format!(
            "#include <stdio.h>\nvolatile char table[{megabytes} << 20];
            int main() {{ int a, b; scanf(\"%d %d\", &a, &b); table[a] = b; printf(\"%d\", a * table[a]); }}"
        )
    };
    sandbox.write("fits.c", source(200)).write("huge.c", source(300));
    let json = sandbox.check("huge.c -p 10998 --no-saved");
    assert_eq!((&json["verdict"], cures(&json)), (&json!("MLE"), vec!["static-arrays"]));
    for passing in ["fits.c", "huge.c --memory-limit 256"] {
        assert_eq!(sandbox.check(&format!("{passing} -p 10998 --cases 3"))["verdict"], "OK");
    }
}
