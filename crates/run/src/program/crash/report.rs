//! Reading what each runtime prints as it dies, among whatever else the program printed.

use crate::program::{compiler::line_after, language::Family};

#[derive(Debug, Default, PartialEq)]
pub struct Report<'a> {
    /// The runtime's own line for the error.
    pub error: Option<&'a str>,
    /// The innermost line of the trace that is in the user's file.
    pub line: Option<usize>,
}

impl<'a> Report<'a> {
    pub fn read(stderr: &'a str, family: Family, file: &str) -> Self {
        let place = format!("{file}:");
        let report = match family {
            Family::Python => python(stderr, file),
            Family::Java | Family::Kotlin => jvm(stderr, &place),
            Family::JavaScript => node(stderr, &place),
            Family::Rust => rust(stderr, &place),
            Family::Go => {
                after_last(stderr, &["panic: ", "fatal error: "]).map(|rest| Self::at(rest, &place))
            }
            Family::C | Family::Cpp => native(stderr, &place),
            Family::Other => Some(Self { error: None, line: first_line(stderr, &place) }),
        };
        report.unwrap_or_default()
    }

    pub fn of_sanitizer(stderr: &'a str, file: &str) -> Self {
        let start = ["runtime error: ", "ERROR: AddressSanitizer: "]
            .iter()
            .find_map(|mark| stderr.find(mark));
        let Some(start) = start else { return Self::default() };
        let report = &stderr[stderr[..start].rfind('\n').map_or(0, |end| end + 1)..];
        // Further traces tell where the memory was allocated.
        Self::at(report.split("\n\n").next().unwrap_or_default(), &format!("{file}:"))
    }

    /// For a report that is the error's line, then frames from the innermost outwards.
    fn at(report: &'a str, place: &str) -> Self {
        Self { error: report.lines().next(), line: first_line(report, place) }
    }
}

fn first_line(trace: &str, place: &str) -> Option<usize> {
    trace.lines().find_map(|line| line_after(line, place))
}

/// What follows the last of any of `marks`.
fn after_last<'a>(text: &'a str, marks: &[&str]) -> Option<&'a str> {
    let start = marks.iter().filter_map(|mark| Some(text.rfind(mark)? + mark.len())).max()?;
    Some(&text[start..])
}

fn python<'a>(stderr: &'a str, file: &str) -> Option<Report<'a>> {
    let trace = after_last(stderr, &["Traceback (most recent call last):\n"])?;
    let place = format!("{file}\", line ");
    Some(Report {
        error: trace.lines().find(|line| !line.is_empty() && !line.starts_with(' ')),
        line: trace.lines().rev().find_map(|line| line_after(line, &place)),
    })
}

fn jvm<'a>(stderr: &'a str, place: &str) -> Option<Report<'a>> {
    let Some(thrown) = after_last(stderr, &["Exception in thread \""]) else {
        return after_last(stderr, &["Error: Main ", "Error: Could "])
            .and_then(|_| stderr.lines().find(|line| line.starts_with("Error: ")))
            .map(|error| Report { error: Some(error), line: None });
    };
    let thrown = match thrown.split_once("\" ")?.1 {
        // On Windows, the heading of an error in the main class's initialiser comes out last.
        "" => &stderr[stderr.rfind("java.lang.ExceptionInInitializerError")?..],
        thrown => thrown,
    };
    let mut report = Report::at(after_last(thrown, &["\nCaused by: "]).unwrap_or(thrown), place);
    report.line = report.line.or_else(|| first_line(thrown, place));
    // The package only makes the name harder to read.
    report.error = report.error.map(|error| {
        let name = error.split(':').next().unwrap_or_default();
        &error[name.rfind('.').map_or(0, |dot| dot + 1)..]
    });
    Some(report)
}

/// Node prints the place, the line of code and a caret, and then the error with its frames.
fn node<'a>(stderr: &'a str, place: &str) -> Option<Report<'a>> {
    let is_error = |line: &str| {
        let name = line.split([':', ' ']).next().unwrap_or_default();
        name.ends_with("Error") && name.chars().all(char::is_alphanumeric)
    };
    let error = stderr.lines().rfind(|line| is_error(line));
    let frames = error.and_then(|error| after_last(stderr, &[error])).unwrap_or_default();
    let header = || stderr.lines().rev().find_map(|line| line_after(line, place));
    let line = first_line(frames, place).or_else(header);
    Some(Report { error, line })
}

fn rust<'a>(stderr: &'a str, place: &str) -> Option<Report<'a>> {
    let Some(panic) = after_last(stderr, &[" panicked at "]) else {
        return stderr
            .lines()
            .rfind(|line| line.contains("stack overflow") || line.starts_with("Error: "))
            .map(|error| Report { error: Some(error), line: None });
    };
    // Before Rust 1.73 the message came first, in quotes.
    let error = panic.lines().nth(usize::from(!panic.starts_with('\'')));
    Some(Report { error, line: first_line(panic, place) })
}

fn native<'a>(stderr: &'a str, place: &str) -> Option<Report<'a>> {
    if let Some(thrown) =
        after_last(stderr, &["throwing an instance of '", "uncaught exception of type "])
    {
        return Some(Report { error: thrown.split(['\'', '\n']).next(), line: None });
    }
    const FATAL: [&str; 8] = [
        "Assertion",
        "stack smashing",
        "buffer overflow",
        "double free",
        "free(): ",
        "malloc(): ",
        "munmap_chunk(): ",
        "corrupted ",
    ];
    let line = stderr.lines().next_back()?;
    let start = FATAL.iter().find_map(|words| line.find(words))?;
    Some(Report { error: Some(&line[start..]), line: line_after(line, place) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_java_trace_is_read_when_its_heading_follows_it() {
        let stderr = "java.lang.ExceptionInInitializerError\n\
            Caused by: java.lang.NullPointerException\n\tat A.<clinit>(Main.java:2)\n\
            Exception in thread \"main\" ";
        assert_eq!(
            Report::read(stderr, Family::Java, "Main.java"),
            Report { error: Some("NullPointerException"), line: Some(2) }
        );
    }
}
