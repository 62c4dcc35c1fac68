//! Problems of the user's own: a brute force with a format or a generator, samples, and `new`.

use std::fs;

use serde_json::json;

use crate::support::{PYTHON, Reply, Sandbox, notes, repository, require};

const FORMAT: &str = "N\nA[N]\n\n1 ≤ N ≤ 1,000\n-100 ≤ A ≤ 100\n";
const READ: &str = "input()\na = list(map(int, input().split()))\n";
const GENERATOR: &str = "import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 30)
print(n)
print(*[random.randint(-100, 20) for _ in range(n)])
";
const OWN: &str = "--reference right.py --input-format format.txt";

/// The problem is to print the largest number. `wrong.py` fails when all are negative.
fn largest() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("format.txt", FORMAT).write("generator.py", GENERATOR);
    sandbox
        .write("right.py", program("print(max(a))"))
        .write("wrong.py", program("print(max(a + [0]))"));
    sandbox
}

fn program(body: &str) -> String {
    format!("{READ}{body}\n")
}

#[test]
fn a_brute_force_and_a_format_need_no_problem_number() {
    require!(PYTHON);
    let json = largest().check(&format!("wrong.py {OWN}"));
    assert_eq!(
        (&json["problem"], &json["counterexample"]["input"]),
        (&json!(null), &json!("1\n-1\n"))
    );
    assert!(notes(&json).is_empty());
}

#[test]
fn without_a_validator_the_report_says_that_validity_was_not_checked() {
    require!(PYTHON);
    let json = largest().check("wrong.py --reference right.py --generator generator.py");
    assert_eq!((&json["verdict"], notes(&json)), (&json!("WA"), vec!["not-validated"]));
}

#[test]
fn a_validator_narrows_what_a_format_allows() {
    require!(PYTHON);
    let sandbox = largest();
    sandbox.write("validator.py", program("assert len(a) > 1 and -1 not in a"));
    let json = sandbox.check(&format!("wrong.py {OWN} --validator validator.py"));
    assert_eq!(json["counterexample"]["input"], "2\n-2 -2\n");
}

#[test]
fn half_a_problem_is_refused_with_what_is_missing() {
    let sandbox = largest();
    sandbox.run("check wrong.py --reference right.py").refused(2, &["--input-format"]);
    sandbox.run("check wrong.py").refused(2, &["cannot tell which problem", "-p 1783"]);
}

#[test]
fn a_mistake_in_a_format_points_at_its_file_and_line() {
    let sandbox = largest();
    sandbox.write("format.txt", "N\n\n1 <= M <= 5\n");
    sandbox.run(&format!("check wrong.py {OWN}")).refused(2, &["format.txt:3"]);
}

#[test]
fn a_broken_reference_is_not_blamed_on_the_solution() {
    require!(PYTHON);
    let sandbox = largest();
    for (body, cause) in [
        ("print(", "does not compile"),
        ("print(a[len(a)])", "IndexError"),
        ("import random\nprint(random.random())", "two different answers"),
    ] {
        sandbox.write("broken.py", program(body));
        sandbox
            .run("check right.py --reference broken.py --input-format format.txt")
            .refused(3, &["reference broken.py", cause]);
    }
}

#[test]
fn a_broken_generator_is_not_blamed_on_the_solution() {
    require!(PYTHON);
    let sandbox = largest();
    sandbox.write("validator.py", program("assert min(a) >= -100, 'too small'"));
    for (body, cause) in [
        ("exit(1)", "is broken"),
        ("print('1\\n-101')", "too small"),
        ("print('1\\nx')", "invalid input"),
    ] {
        sandbox.write("broken.py", body);
        sandbox.run("check wrong.py --reference right.py --generator broken.py --validator validator.py").refused(3, &["broken.py", cause]);
    }
}

#[test]
fn a_broken_checker_is_not_blamed_on_the_solution() {
    require!(PYTHON);
    let sandbox = largest();
    let check = |body| {
        sandbox.write("broken.py", body).run(&format!("check wrong.py {OWN} --checker broken.py"))
    };
    for body in ["exit(3)", "exit(1)"] {
        check(body).refused(3, &["checker broken.py"]);
    }
    let dies = "import sys\nif open(sys.argv[2]).read() != open(sys.argv[3]).read(): undefined";
    assert!(check(dies).ended(4).contains("checker"));
}

#[test]
fn a_checker_accepts_any_right_answer_and_gives_its_reason_for_a_wrong_one() {
    require!(PYTHON);
    let sandbox = largest();
    let checker = "import sys
given, ours = [open(name).read().split() for name in sys.argv[1:3]]
if ours[0] not in given[1:]: sys.exit('not one of the numbers')
";
    sandbox.write("checker.py", checker).write("other.py", program("print(min(a))"));
    assert_eq!(
        sandbox.check(&format!("other.py {OWN} --checker checker.py --cases 30"))["verdict"],
        "OK"
    );
    assert!(
        sandbox
            .run(&format!("check wrong.py {OWN} --checker checker.py"))
            .ended(1)
            .contains("not one of the numbers")
    );
}

#[test]
fn a_tolerance_forgives_small_errors_only() {
    require!(PYTHON);
    let sandbox = largest();
    sandbox.write("near.py", program("print(max(a) + 1e-5)"));
    let verdict = |tolerance| {
        sandbox.check(&format!("near.py {OWN} --cases 30 --tolerance {tolerance}"))["verdict"]
            .clone()
    };
    assert_eq!([verdict("1e-4"), verdict("1e-6")], ["OK", "WA"]);
}

#[test]
fn a_slow_brute_force_bounds_the_comparison_but_not_the_search() {
    require!(PYTHON);
    let sandbox = largest();
    sandbox.write("slow.py", program("while len(a) > 50: pass\nprint(max(a))"));
    sandbox.write("fragile.py", program("assert len(a) < 1000\nprint(max(a))"));
    let passing =
        sandbox.check("right.py --reference slow.py --input-format format.txt --cases 60");
    assert_eq!((&passing["verdict"], notes(&passing)), (&json!("OK"), vec!["reference-too-slow"]));
    assert_eq!(
        sandbox.check("fragile.py --reference slow.py --input-format format.txt")["verdict"],
        "RE"
    );
}

#[test]
fn samples_are_enough_on_their_own() {
    require!(PYTHON);
    let sandbox = largest();
    sandbox
        .write("input.txt", "2\r\n1 2\r\n")
        .write("output.txt", "\u{feff}2\r\n")
        .write("2.in", "2\n-5 -6")
        .write("2.out", "-5");
    let right = sandbox.check("right.py");
    assert_eq!((&right["cases"], notes(&right)), (&json!(2), vec!["samples-only"]));
    assert_eq!(sandbox.check("wrong.py")["counterexample"]["input"], "2\n-5 -6\n");
}

#[test]
fn another_problems_sample_or_a_stale_answer_raises_no_alarm() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("1783.py", crate::check::knight("m < 7"));
    sandbox
        .write("input1.txt", "hello\n")
        .write("output1.txt", "world\n")
        .write("input2.txt", "3 7\n")
        .write("output2.txt", "4\n");
    let json = sandbox.check("1783.py --cases 5");
    assert_eq!(
        (&json["verdict"], notes(&json)),
        (&json!("OK"), vec!["invalid-sample", "wrong-sample-answer"])
    );
}

#[test]
fn a_brute_force_that_fails_a_sample_stops_the_check() {
    require!(PYTHON);
    let sandbox = largest();
    sandbox.write("1.in", "1\n-3\n").write("1.out", "-3\n");
    sandbox
        .run("check right.py --reference wrong.py --input-format format.txt")
        .refused(3, &["wrong.py", "1.out"]);
}

#[test]
fn a_new_folder_remembers_the_flags_and_replaces_nothing() {
    require!(PYTHON);
    let sandbox = largest();
    sandbox.run(&format!("new largest {OWN} --time-limit 1")).ended(0);
    assert_eq!(sandbox.check("wrong.py -p largest")["counterexample"]["input"], "1\n-1\n");
    sandbox.write("largest/mine.py", sandbox.read("wrong.py"));
    assert_eq!(sandbox.check("largest/mine.py")["problem"], "largest");
    assert_eq!(sandbox.feed("solve largest", "2\n3 4\n1\n5").ended(0), "4\n5\n");

    sandbox.run("new largest").refused(2, &["exists already"]);
    assert_eq!(sandbox.read("largest/format.txt"), FORMAT);
}

#[test]
fn ten_real_mistakes_are_found_from_a_brute_force_and_shrunk_to_a_few_lines() {
    require!(PYTHON, "g++", "javac", "node");
    let sandbox = Sandbox::new();
    let folders: Vec<_> = fs::read_dir(repository("samples/own"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert_eq!(folders.len(), 10);
    for folder in folders {
        let wrong = fs::read_dir(&folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .find(|file| !file.ends_with("brute.py"));
        let format = repository("formats").join(folder.file_name().unwrap()).with_extension("txt");
        let mut check = sandbox.command(["check", "--json"]);
        check
            .arg(wrong.unwrap())
            .arg("--reference")
            .arg(folder.join("brute.py"))
            .arg("--input-format")
            .arg(format);
        let json = Reply::of(&mut check).json();
        assert!(
            json["counterexample"]["input"]
                .as_str()
                .is_some_and(|input| input.lines().count() <= 10),
            "{json}"
        );
    }
}
