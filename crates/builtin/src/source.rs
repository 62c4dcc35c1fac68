//! Turns a problem's file into a program to submit.

const TOOLKIT: &str = include_str!("toolkit.rs");

/// The line of a problem's file at which the solution has ended.
const END_OF_SOLUTION: &str = "pub(super) const PROBLEM";

const MAIN: &str = r#"fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).expect("text input");
    print!("{}", solve(&input));
}
"#;

/// The solution in `file`, a `main`, and the parts of the toolkit that the solution calls.
pub(super) fn program(file: &str) -> String {
    let solution = solution(file);
    let mut program = format!("{}\n\n{MAIN}", solution.trim_end());
    // Each part of the toolkit starts with a doc comment at the margin.
    for part in TOOLKIT.split("\n\n/// ").skip(1).filter(|part| calls(&solution, name(part))) {
        program.extend(["\n/// ", part.trim_end(), "\n"]);
    }
    program
}

/// The solution in a function's `file`, and the parts of the toolkit that it calls.
pub(super) fn function(file: &str) -> String {
    let (solution, _) = file.split_once("\ntype Arguments").unwrap_or((file, ""));
    program(solution).replace(&format!("\n{MAIN}"), "")
}

/// The solution without its imports from this crate and its doctests, which name this crate.
fn solution(file: &str) -> String {
    let mut solution = String::new();
    let mut in_doctest = false;
    for line in file.lines().take_while(|line| !line.starts_with(END_OF_SOLUTION)) {
        let is_second_blank = line.is_empty() && solution.ends_with("\n\n");
        if line.trim() == "/// ```" {
            in_doctest = !in_doctest;
        } else if !in_doctest && !is_second_blank && !line.starts_with("use super::") {
            solution.extend([line, "\n"]);
        }
    }
    solution
}

/// The name of the function or type that a part of the toolkit defines.
fn name(part: &str) -> &str {
    let (_, item) = part.split_once("\npub ").expect("each part defines a public item");
    item.split([' ', '<', '(']).nth(1).expect("a name follows `fn` or `struct`")
}

fn calls(solution: &str, name: &str) -> bool {
    let has = |text: String| solution.contains(&text);
    (has(format!("{name}(")) || has(format!("{name}::"))) && !has(format!("fn {name}("))
}
