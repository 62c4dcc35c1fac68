//! Inputs that a library allows, on which its references' outputs prove nothing.

use serde_json::Value;

use crate::{
    sums::FOLDER,
    support::{PYTHON, Sandbox, require},
};

fn library(generator: &str, validator: &str, reference: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let generator = format!("import sys\nseed = int(sys.argv[1])\n{generator}");
    for (name, text) in [
        ("metadata.yaml", "timeLimitMs: 1000\nmemoryLimitMb: 128\n"),
        ("generator.py", &generator),
        ("validator.py", validator),
        ("correct_a.py", reference),
        ("correct_b.py", &format!("{reference}\npass")),
    ] {
        sandbox.write(&format!("{FOLDER}/{name}"), text);
    }
    sandbox
}

fn check(sandbox: &Sandbox, solution: &str, options: &str) -> Value {
    sandbox
        .write("90001.py", solution)
        .check(&format!("90001.py --library lib --no-saved --cases 150 {options}"))
}

#[test]
fn a_references_infinity_on_a_made_up_input_makes_only_a_suspect() {
    require!(PYTHON);
    // The generator keeps a promise that the validator lacks: one of the numbers is even.
    let least_even = |none: &str| {
        format!("print(min([n for n in map(int, input().split()) if n % 2 == 0] + [{none}]))")
    };
    let sandbox = library(
        "print(1 + seed % 9, 2 + seed % 4 * 2)",
        "a, b = map(int, input().split())\nassert 1 <= a <= 9 and 1 <= b <= 9",
        &least_even("10**9 + 7"),
    );
    let right = check(&sandbox, &least_even("99"), "");
    assert_eq!(
        [&right["outcome"], &right["doubt"]["kind"]],
        ["suspect", "guessed-input"],
        "{right}"
    );
    let wrong = check(&sandbox, &least_even("7"), "");
    assert_eq!([&wrong["outcome"], &wrong["counterexample"]["expected"]], ["failed", "8\n"]);
}

#[test]
fn a_cap_that_the_generators_own_input_reaches_is_an_answer_and_shrinking_keeps_it() {
    require!(PYTHON);
    let sandbox = library(
        "print(900000 + seed % 9)",
        "assert 1 <= int(input()) <= 999999",
        "print(min(int(input()) ** 2, 10**9))",
    );
    let json = check(&sandbox, "print(int(input()) ** 2)", "");
    assert_eq!(json["outcome"], "failed");
    assert_eq!(json["counterexample"]["input"].as_str().unwrap().trim().len(), 5, "{json}");
}

#[test]
fn an_empty_word_makes_only_a_suspect_where_the_references_skip_it() {
    require!(PYTHON);
    let with = |reference| {
        library(
            "print('ab'[:seed % 3], 'cd'[seed % 2], 'e', sep='\\n')",
            "import re, sys\nassert re.fullmatch('[a-z]{0,2}\\n[a-z]\\n[a-z]\\n', sys.stdin.read())",
            reference,
        )
    };
    let (by_words, by_lines) = ("print(len(open(0).read().split()[0]))", "print(len(input()))");
    let right = check(&with(by_words), by_lines, "");
    assert_eq!(
        [&right["outcome"], &right["doubt"]["kind"]],
        ["suspect", "guessed-input"],
        "{right}"
    );
    let wrong = check(&with(by_lines), by_words, "");
    assert_eq!([&wrong["outcome"], &wrong["counterexample"]["expected"]], ["failed", "0\n"]);
}

#[test]
fn digits_that_the_order_of_multiplications_decides_make_only_a_suspect() {
    require!(PYTHON);
    let product = |order: &str| {
        format!("a, b, c = (int(n) / 10 for n in input().split())\nprint(f'{{{order}:.3f}}')")
    };
    let sandbox = library(
        "print(*(1000001 + seed % prime for prime in (89, 97, 101)))",
        "assert all(1000001 <= n <= 1000101 for n in map(int, input().split()))",
        &product("a * b * c"),
    );
    let json = check(&sandbox, &product("c * b * a"), "");
    assert_eq!([&json["outcome"], &json["doubt"]["kind"]], ["suspect", "tolerance"], "{json}");
    assert_eq!(check(&sandbox, &product("c * b * a"), "--tolerance 0")["outcome"], "failed");
}
