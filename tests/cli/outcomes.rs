//! Where a fact is missing, a check says so, and gives neither a cross nor a tick.

use serde_json::Value;

use crate::{
    check::knight,
    support::{PYTHON, Reply, Sandbox, require, unwrapped},
};

const TWO: &str = "a, b = map(int, input().split())\n";

/// A sandbox in which problem 90001 is known only from one accepted solution in each repository.
fn solved_by(references: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (place, code) in references.iter().enumerate() {
        sandbox.write(&format!("r{place}/90001.py"), format!("{TWO}{code}"));
        sandbox.run(&format!("library add --solutions r{place}")).ended(0);
    }
    sandbox.write("f.txt", "a b\n1 <= a, b <= 6");
    sandbox
}

fn check(sandbox: &Sandbox, code: &str, options: &str) -> Value {
    sandbox.write("90001.py", format!("{TWO}{code}"));
    sandbox.check(&format!("90001.py --input-format f.txt --no-saved {options}"))
}

/// The outcome, with its doubt or its weakness.
pub fn outcome(json: &Value) -> String {
    let words = [&json["outcome"], &json["doubt"]["kind"], &json["weakness"]];
    words.into_iter().flat_map(Value::as_str).collect::<Vec<_>>().join(" ")
}

#[test]
fn another_order_or_more_digits_is_a_suspect_until_a_flag_settles_it() {
    require!(PYTHON);
    let ordered = solved_by(&["print(a)\nprint(b)"]);
    let outcomes = ["", "--any-order", "--tolerance 0"]
        .map(|flag| outcome(&check(&ordered, "print(b)\nprint(a)", flag)));
    assert_eq!(outcomes, ["suspect order", "passed", "failed"]);
    let divided = solved_by(&["print(a / b)"]);
    let outcomes = ["", "--tolerance 1e-9"]
        .map(|flag| outcome(&check(&divided, "print('%.12f' % (a / b))", flag)));
    assert_eq!(outcomes, ["suspect tolerance", "passed"]);
    assert_eq!(outcome(&check(&divided, "print('%.12f' % (a // b))", "")), "failed");
}

#[test]
fn a_suspect_says_what_is_unknown_in_every_form_and_is_never_kept() {
    require!(PYTHON);
    let sandbox = solved_by(&["print(a, b)"]);
    sandbox.write("90001.py", format!("{TWO}print(b, a)"));
    let reply = sandbox
        .run("check 90001.py --input-format f.txt --html page.html --add-to-tests --locations");
    let screen = unwrapped(reply.ended(4));
    for phrase in [
        "? possibly wrong answer",
        "does not know whether the order matters",
        "--any-order",
        "90001.py:1: warning:",
    ] {
        assert!(screen.contains(phrase), "{screen}");
    }
    assert!(screen.replace('\\', "/").contains("r0/90001.py"), "{screen}");
    assert!(sandbox.read("page.html").contains(r#"class="suspect">? possibly"#));
    assert!(reply.stderr.contains("only a suspect") && !sandbox.home().join("saved").exists());
}

#[test]
fn a_lone_accepted_solution_with_a_bug_of_its_own_cannot_blame() {
    require!(PYTHON);
    let buggy = "print(a + b + (a == 1) if b < 6 else [][0])";
    assert_eq!(outcome(&check(&solved_by(&[buggy]), "print(b + a)", "")), "suspect lone-reference");
    let json = check(&solved_by(&[buggy, "print(a + b)", "print(b + a + 0)"]), "print(a * b)", "");
    assert_eq!(outcome(&json), "failed");
    assert!(json["counterexample"]["references"].to_string().contains("r1"), "{json}");
}

#[test]
fn a_tie_in_rounding_is_a_suspect_and_cutting_digits_off_is_a_failure() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox
        .write("f.txt", "a b\n1 <= a, b <= 8")
        .write("r.py", format!("{TWO}print('%.2f' % (a / b))"));
    let rounded = |rounding| {
        outcome(&check(
            &sandbox,
            &format!("print('%.2f' % ({rounding} / 100))"),
            "--reference r.py",
        ))
    };
    assert_eq!(rounded("int(100 * a / b + 0.5)"), "suspect rounding-tie");
    assert_eq!(rounded("int(100 * a / b)"), "failed");
}

#[test]
fn a_guessed_tolerance_does_not_cover_an_integer() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let prob = r#"{"name":"x","url":"https://judge.example/x","tests":[{"input":"2000000 3000001\n","output":"5000001\n2500000.50\n"}]}"#;
    sandbox.write(".cph/a.py_00.prob", prob);
    for (sum, expected) in [("a + b + 1", "failed"), ("a + b", "passed")] {
        sandbox.write("a.py", format!("{TWO}print({sum})\nprint((a + b) / 2 + 1e-3)"));
        assert_eq!(sandbox.run("test --json a.py").json()["outcome"], expected);
    }
}

#[test]
fn the_output_on_which_a_checker_dies_is_shown_as_a_suspect() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("f.txt", "a b\n1 <= a, b <= 4").write("r.py", format!("{TWO}print(a, b)"));
    sandbox.write("c.py", "import sys\nx, y = open(sys.argv[2]).read().split()");
    let json = check(&sandbox, "print(-1)", "--reference r.py --checker c.py");
    assert!(
        outcome(&json) == "suspect checker-died" && json["counterexample"]["actual"] == "-1\n",
        "{json}"
    );
}

#[test]
fn a_brute_force_that_a_library_contradicts_is_not_kept_and_hides_no_failure() {
    require!(PYTHON);
    let sandbox = solved_by(&["print(a + b)"]);
    let mistake = "print(a + b - (a == 5))";
    sandbox
        .write("90001.py", format!("{TWO}{mistake}"))
        .write("brute.py", format!("{TWO}{mistake} # slow\npass"));
    let line = "check 90001.py --input-format f.txt";
    sandbox.run(line).ended(1);
    let reply = sandbox.run(&format!("{line} --reference brute.py --keep-reference"));
    assert!(reply.ended(4).starts_with('?') && reply.stderr.contains("was not kept"), "{reply:?}");
    sandbox.run(line).ended(1);
}

#[test]
fn a_search_that_tried_little_is_weak_and_advises_what_would_help() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox
        .write("a.py", "input()\nprint(len(input()))")
        .write("r.py", "input()\nprint(len(input()) + 0)");
    sandbox.write("g.py", "import sys\nprint(1)\nprint(sys.argv[1])");
    sandbox.write("f.txt", "N\nA[N]\n1 <= N <= 100000\n0 <= A <= 10^10");
    let line = "check a.py --reference r.py --generator g.py --input-format f.txt --cases 30";
    let screen = unwrapped(sandbox.run(line).ended(0));
    assert!(
        screen.starts_with("! no counterexample") && screen.contains("far below the bounds"),
        "{screen}"
    );
    assert!(
        screen.contains("--generator of large inputs") && !screen.contains("--time"),
        "{screen}"
    );
}

#[test]
fn an_audit_tells_a_suspect_and_a_pass_on_samples_from_a_failure_and_a_full_pass() {
    require!(PYTHON);
    let sandbox = solved_by(&["print(a, b)"]);
    sandbox.write("all/1783.py", knight("m < 7"));
    sandbox
        .write("all/90001/input.txt", "1 2\n")
        .write("all/90001/a.py", format!("{TWO}print(a, b + 0)"));
    let outcomes = |status| {
        let json: Value = serde_json::from_str(
            sandbox.run("audit all --json --cases 300 --junit r.xml --markdown r.md").ended(status),
        )
        .unwrap();
        json["results"].as_array().unwrap().iter().map(outcome).collect::<Vec<_>>()
    };
    assert_eq!(outcomes(0), ["passed", "weak only-given"]);
    assert!(sandbox.read("r.md").starts_with("## !"));
    sandbox.write("all/90001/a.py", format!("{TWO}print(b, a)"));
    assert_eq!(outcomes(4), ["passed", "suspect order"]);
    assert!(sandbox.read("r.md").starts_with("## ?") && sandbox.read("r.xml").contains("<error"));
}

#[test]
fn a_prompt_is_named_and_is_no_sign_of_another_problem() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("all/1783.py", knight("m < 7").replacen("input()", "input('n? ')", 1));
    let json: Value = serde_json::from_str(sandbox.run("audit all --json").ended(1)).unwrap();
    let result = &json["results"][0];
    assert!(
        result["standing"] == "wrong" && result["counterexample"]["cures"][0]["kind"] == "prompt",
        "{json}"
    );
}

#[test]
fn a_hang_in_a_function_that_ends_without_its_value_is_placed_on_that_line() {
    require!("g++");
    let sandbox = Sandbox::new();
    let code = "volatile int k;\nint spin(int n) {\n    for (int i = 0; i < n; i++) k = i;\n}\nint main() { for (;;) spin(k + 3); }";
    let json = sandbox.write("1783.cpp", code).check("1783.cpp --time-limit 0.2 --jobs 1");
    let found = &json["counterexample"];
    assert!(found["line"] == 4 && found["cause"].as_str().unwrap().contains("return"), "{json}");
}

#[test]
fn the_recommended_sources_are_added_by_one_command_even_if_some_have_gone() {
    require!("git", PYTHON);
    let sandbox = Sandbox::new();
    sandbox
        .write("hub/testcase-ac/testcase-ac/testcase/boj/90002/correct.py", "print('library')")
        .commit("hub/testcase-ac/testcase-ac");
    sandbox.write("hub/juwkim/boj/90003.py", "print('repository')").commit("hub/juwkim/boj");
    let mut add = sandbox.command(["library", "add", "--recommended"]);
    let hub = format!("url.file://{}/.insteadOf", sandbox.path("hub").display());
    add.envs([
        ("GIT_CONFIG_COUNT", "1"),
        ("GIT_CONFIG_KEY_0", &hub),
        ("GIT_CONFIG_VALUE_0", "https://github.com/"),
    ]);
    let reply = Reply::of(&mut add);
    assert!(reply.status == Some(2) && reply.stderr.contains("basic-algo-lecture"), "{reply:?}");
    assert_eq!(
        ["90002", "90003"].map(|id| sandbox.feed(&format!("solve {id}"), "1").stdout),
        ["library\n", "repository\n"]
    );
}

#[test]
fn tiny_inputs_earn_no_tick_where_the_bound_is_a_power_or_is_unknown() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("a.py", "print(len(input()))").write("r.py", "print(input().count('a'))");
    sandbox.write("g.py", "import sys\nprint('a' * (1 + int(sys.argv[1]) % 40))");
    sandbox.write("v.py", "s = input()\nassert set(s) == {'a'} and len(s) <= 10**5");
    for flags in ["", "--validator v.py"] {
        let json =
            sandbox.check(&format!("a.py --reference r.py --generator g.py --cases 20 {flags}"));
        assert_eq!(json["weakness"], "small-inputs", "{flags}");
    }
}
