//! Solutions that talk to an interactor.

use serde_json::{Value, json};

use crate::support::{PYTHON, Sandbox, require, unwrapped};

/// The solution has seven guesses at a number up to 100.
const INTERACTOR: &str = "import sys
secret = int(open(sys.argv[1]).read())
for _ in range(7):
    guess = int(input())
    print('=' if guess == secret else '<' if secret < guess else '>', flush=True)
    if guess == secret: sys.exit(0)
sys.exit('too many guesses')
";
const RIGHT: &str = "low, high = 1, 100
while True:
    guess = (low + high) // 2
    print(guess, flush=True)
    reply = input()
    if reply == '=': break
    if reply == '<': high = guess - 1
    else: low = guess + 1
";
const OWN: &str = "a.py --interactor interactor.py --input-format format.txt --cases 30";

fn guessing(solution: &str, interactor: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("format.txt", "X\n1 <= X <= 100")
        .write("a.py", solution)
        .write("interactor.py", interactor);
    sandbox
}

fn ending(json: &Value) -> [&str; 2] {
    ["outcome", "verdict"].map(|field| json[field].as_str().unwrap())
}

#[test]
fn a_right_solution_passes_and_a_wrong_one_is_shown_its_smallest_dialogue() {
    require!(PYTHON);
    assert_eq!(ending(&guessing(RIGHT, INTERACTOR).check(OWN)), ["passed", "OK"]);
    let sandbox = guessing(&RIGHT.replace("high = guess - 1", "high = guess + 1"), INTERACTOR);
    let json = sandbox.check(OWN);
    assert_eq!(
        (ending(&json), &json["counterexample"]["dialogue"][0]),
        (["failed", "WA"], &json!(["solution", "50"])),
        "{json}"
    );
    let screen = unwrapped(sandbox.run(&format!("check {OWN}")).ended(1));
    assert!(
        screen.contains("→ 50 ← <") && screen.contains("The interactor says: too many guesses"),
        "{screen}"
    );
}

#[test]
fn a_missing_flush_is_found_without_waiting_for_the_limit() {
    require!(PYTHON);
    let silent =
        RIGHT.replace(", flush=True", "").replace("input()", "sys.stdin.readline().strip()");
    // Were the limit waited for, this test would not end.
    let reply = guessing(&format!("import sys\n{silent}"), INTERACTOR)
        .run(&format!("check {OWN} --time-limit 9999"));
    assert!(unwrapped(reply.ended(1)).contains("Usually a flush is missing"), "{}", reply.stdout);
}

#[test]
fn a_crash_counts_only_if_it_comes_before_the_interactors_refusal() {
    require!(PYTHON);
    assert_eq!(ending(&guessing("print(1 // 0)", INTERACTOR).check(OWN)), ["failed", "RE"]);
    let endless = "while True:\n    print(0, flush=True)\n    input()";
    assert_eq!(ending(&guessing(endless, INTERACTOR).check(OWN)), ["failed", "WA"]);
}

#[test]
fn a_broken_interactor_is_never_the_solutions_fault() {
    require!(PYTHON);
    let unflushed =
        INTERACTOR.replace(", flush=True", "").replace("input()", "sys.stdin.readline()");
    for broken in [unflushed, INTERACTOR.replace("guess == secret else", "guess == secrte else")] {
        let json = guessing(RIGHT, &broken).check(OWN);
        assert_eq!([&json["outcome"], &json["doubt"]["kind"]], ["suspect", "interactor"], "{json}");
    }
    let waits = format!("input()\n{RIGHT}");
    guessing(&waits, "import nothing")
        .run(&format!("check {OWN}"))
        .refused(3, &["interactor.py", "nothing"]);
    guessing(RIGHT, "if")
        .run(&format!("check {OWN}"))
        .refused(3, &["interactor.py", "does not compile"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_solution_cannot_read_the_interactors_input() {
    require!(PYTHON);
    let cheat = "import glob\nprint(open(glob.glob('../../*/*/input')[0]).read().strip(), flush=True)\ninput()";
    assert_eq!(guessing(cheat, INTERACTOR).check(OWN)["outcome"], "failed");
}

#[test]
fn a_folders_own_interactor_is_used_and_its_lack_is_named() {
    require!(PYTHON);
    let sandbox = guessing(RIGHT, INTERACTOR);
    sandbox
        .write("guess/metadata.yaml", "interactive: true")
        .write("guess/format.txt", "X\n1 <= X <= 100");
    sandbox.run("check a.py -p guess").refused(3, &["is interactive", "--interactor"]);
    assert_eq!(
        sandbox.write("guess/interactor.py", INTERACTOR).check("a.py -p guess --cases 10")["verdict"],
        "OK"
    );
}

#[test]
fn a_solution_may_read_until_the_interactor_closes_its_output() {
    require!(PYTHON);
    let interactor = "import os, sys\nprint(5, flush=True)\nos.close(1)\nos._exit(input() != '5')";
    let json = guessing("import sys\nprint(int(sys.stdin.read()))", interactor).check(OWN);
    assert_eq!(json["verdict"], "OK", "{json}");
}
