//! Results as `file:line: severity: message`, one to a line, which editors read as compilers' output.

use std::path::Path;

use banrye_base::{
    messages::{Locale, Message, msg},
    note::Note,
    text,
};
use regex_lite::Regex;

use crate::search::Counterexample;

/// A line for the compile error or for each failure, and one for each note about a line. A failure
/// that no line is known to cause is put at line 1.
pub fn locations<'a>(
    solution: &Path,
    compile_error: Option<&str>,
    failures: impl IntoIterator<Item = &'a Counterexample>,
    notes: &[Note],
    locale: Locale,
) -> String {
    let refusal = compile_error.map(|words| {
        let fault = first_fault(words, solution);
        let (line, words) = fault.unwrap_or((1, words.lines().next().unwrap_or_default()));
        (line, "error", msg!("location-compile-error", words = words))
    });
    let failures = failures.into_iter().map(|found| {
        (
            found.crash.as_ref().and_then(|crash| crash.line).unwrap_or(1),
            if found.doubt.is_some() { "warning" } else { "error" },
            failure(found),
        )
    });
    let notes = notes.iter().filter_map(|note| Some((note.line?, "warning", note.message.clone())));
    refusal
        .into_iter()
        .chain(failures)
        .chain(notes)
        .map(|it| located_line(solution, it, locale))
        .collect()
}

pub(super) fn located_line(
    solution: &Path,
    (line, severity, message): (usize, &str, Message),
    locale: Locale,
) -> String {
    let line = format!("{}:{line}: {severity}: {}", solution.display(), message.text(locale));
    text::escape(line).replace('\n', " ") + "\n"
}

fn failure(found: &Counterexample) -> Message {
    // Both outputs are quoted from the token at which they part.
    let quote = |output: &[u8], from: Option<usize>| {
        text::glimpse(&String::from_utf8_lossy(&output[from.unwrap_or(0)..]))
    };
    let (verdict, input) = (super::story::verdict_of(found), text::glimpse(&found.input));
    let start = msg!("location-failure", verdict = verdict, input = input);
    let detail = match (&found.crash, &found.expected, found.difference.as_ref()) {
        (Some(crash), ..) => crash.cause.clone(),
        (None, Some(expected), at) if found.verdict.is_about_output() => msg!(
            "location-outputs",
            expected = quote(expected, at.map(|at| at.expected.start)),
            actual = quote(&found.run.stdout, at.map(|at| at.actual.start))
        ),
        _ => return start,
    };
    msg!("location-detail", failure = start, detail = detail)
}

/// The line of `solution` at which a compiler's `words` first find an error, and what they say of it.
pub fn first_fault<'a>(words: &'a str, solution: &Path) -> Option<(usize, &'a str)> {
    let name = regex_lite::escape(&solution.file_name()?.to_string_lossy());
    let forms = [
        // GCC, Clang, javac and Kotlin.
        format!(r"(?m){name}:(?<line>\d+):(?:\d+:)? (?:fatal )?error: (?<words>.+)"),
        // Rust.
        format!(r"(?m)^error(?:\[\w+\])?: (?<words>.+)\n *--> {name}:(?<line>\d+)"),
        // Python's indentation errors, and then its others and Node's.
        format!(r"(?<words>\w+Error: .+) \({name}, line (?<line>\d+)\)"),
        format!(r#"(?m){name}(?:", line |:)(?<line>\d+)\n(?s:.*?)^(?<words>\w+Error: .+)"#),
        // Go.
        format!(r"{name}:(?<line>\d+):\d+: (?<words>.+)"),
    ];
    let found = forms.iter().find_map(|form| Regex::new(form).ok()?.captures(words))?;
    Some((found["line"].parse().ok()?, found.name("words")?.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_compilers_first_error_is_found_past_its_warnings() {
        for (name, words) in [
            ("a+b.cpp", "a+b.cpp:2:1: warning: x\na+b.cpp:7:3: error: oops\na+b.cpp:9:1: error: y"),
            ("A.java", "A.java:7: error: oops\n  int x\n1 error"),
            ("a.rs", "error[E0425]: oops\n --> a.rs:7:5\n"),
            ("a.go", "./a.go:7:2: oops"),
            ("a.py", "  File \"a.py\", line 7\n    x = (\n        ^\nSyntaxError: oops\n"),
            ("a.py", "Sorry: IndentationError: oops (a.py, line 7)"),
        ] {
            let (line, said) = first_fault(words, &Path::new("src").join(name)).unwrap();
            assert!(line == 7 && said.ends_with("oops"), "{name}: {line}: {said}");
        }
        assert_eq!(first_fault("undefined reference to `main'", Path::new("a.c")), None);
    }
}
