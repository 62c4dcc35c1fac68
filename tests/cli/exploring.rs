//! Mistakes behind a rare condition, which only the probes lead to.

use crate::support::{PYTHON, Sandbox, require};

/// The solution prints the sum of three numbers, unless two equations hold.
fn finds_the_branch(file: &str, code: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("f.txt", "a b c\n1 <= a, b, c <= 10^6").write(file, code);
    sandbox.write("right.py", "print(sum(map(int, input().split())))");
    let json =
        sandbox.check(&format!("{file} --reference right.py --input-format f.txt --time 60"));
    let input = json["counterexample"]["input"].as_str().unwrap_or_else(|| panic!("{json}"));
    let numbers: Vec<i64> = input.split_whitespace().map(|it| it.parse().unwrap()).collect();
    assert_eq!([numbers[1] - numbers[0], numbers[2] - numbers[1]], [7 * 1009, 11 * 131]);
}

const CONDITION: &str = "b - a == 7 * 1009 && c - b == 11 * 131";

#[test]
fn in_c_and_cpp() {
    require!(PYTHON, "gcc", "g++");
    for file in ["a.c", "a.cpp"] {
        let code = "#include <stdio.h>\nint main() { int a, b, c; scanf(\"%d %d %d\", &a, &b, &c);\n\
            if (CONDITION) a++;\nprintf(\"%d\", a + b + c); }";
        finds_the_branch(file, &code.replace("CONDITION", CONDITION));
    }
}

#[test]
fn in_python() {
    require!(PYTHON);
    let code = "a, b, c = map(int, input().split())\nif CONDITION: a += 1\nprint(a + b + c)";
    finds_the_branch("a.py", &code.replace("CONDITION", &CONDITION.replace("&&", "and")));
}

#[test]
fn in_java() {
    require!(PYTHON, "javac");
    let code = "public class Main { public static void main(String[] none) {\n\
        java.util.Scanner in = new java.util.Scanner(System.in); int a = in.nextInt(), b = in.nextInt(), c = in.nextInt();\n\
        if (CONDITION) a++;\nSystem.out.println(a + b + c); } }";
    finds_the_branch("Main.java", &code.replace("CONDITION", CONDITION));
}

#[test]
fn in_javascript() {
    require!(PYTHON, "node");
    let code = "let [a, b, c] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);\n\
        if (CONDITION) a++;\nconsole.log(a + b + c);";
    finds_the_branch("a.js", &code.replace("CONDITION", CONDITION));
}

#[test]
fn a_special_case_that_only_the_reference_has_is_found_too() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("f.txt", "a b\n1 <= a, b <= 10^6").write("a.py", "print(1)");
    sandbox.write(
        "right.py",
        "a, b = map(int, input().split())\nif a == b + 7 * 1009: print(2)\nelse: print(1)",
    );
    let json = sandbox.check("a.py --reference right.py --input-format f.txt --time 60");
    assert_eq!(json["counterexample"]["expected"], "2\n", "{json}");
}
