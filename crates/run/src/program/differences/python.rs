//! What the judge's Python can do and an older one cannot.

use banrye_base::{
    messages::{Diagnostic, msg},
    verdict::{Ending, Resource, Run},
};
use regex_lite::Regex;

use crate::{
    program::{compiler::line_after, toolchain::Toolchain},
    run,
};

const JUDGES_CPYTHON: &str = "3.13";
const JUDGES_PYPY: &str = "3.11";

/// Each version, with a pattern for a line in the syntax that it added.
const NEW_SYNTAX: [(&str, &str); 4] = [
    ("3.12", r"^\s*(def|class)\s+\w+\s*\[|^\s*type\s+\w+.*="),
    ("3.11", r"[\w\])]\[(.*,)?\s*\*|^\s*except\s*\*"),
    ("3.10", r"^\s*match\b.*:|[\[{,]\s*\w+\s*:=|^\s*with\s*\("),
    ("3.9", r"\bfor\b.*\bin\b(.*,)?\s*\*"),
];

/// Each version, with the modules, functions and methods that it added.
const NEW_NAMES: [(&str, &[&str]); 5] = [
    ("3.13", &["fma"]),
    ("3.12", &["batched", "binomialvariate", "override", "sumprod"]),
    ("3.11", &["Self", "StrEnum", "call", "cbrt", "exp2", "tomllib"]),
    ("3.10", &["TypeAlias", "bit_count", "correlation", "covariance", "pairwise"]),
    ("3.9", &["cache", "graphlib", "lcm", "nextafter", "removeprefix", "removesuffix", "ulp"]),
];

/// Each version, with a pattern for the errors that earlier ones give for its other additions.
const NEW_USES: [(&str, &str); 5] = [
    ("3.13", r"replace\(\) takes no keyword"),
    ("3.12", r"'(int|Fraction)' .* 'is_integer'|Fraction\.__format__|unhashable type: 'slice'"),
    ("3.11", r"_bytes\(\) missing|multiple repeat|Invalid format specifier.*z|format code 'z'"),
    (
        "3.10",
        r"zip\(\) takes no keyword|'Counter' .* '(total|Counter)'|for \|: .*'(type|types\.\w+)'|'key' .* (bisect|insort)|(bisect|insort).* 'key'|'(slots|kw_only)'",
    ),
    ("3.9", r"'type' object is not subscriptable|for \|=?: 'dict'|gcd expected 2|gcd\(\) takes"),
];

/// Why a syntax error in `text` may be this Python's alone. `refusal` is what it said of `file`.
pub fn doubt_syntax(
    refusal: &str,
    file: &str,
    text: &str,
    toolchain: &Toolchain,
) -> Option<Diagnostic> {
    let number = line_after(refusal, &format!("{file}\", line "));
    let line = number.and_then(|number| text.lines().nth(number.checked_sub(1)?));
    let versions = matching(&NEW_SYNTAX, line.unwrap_or_default());
    first_lacking(has_new_f_string(text).then_some("3.12").into_iter().chain(versions), toolchain)
}

/// Why a run of `text` that ended in `error` may have failed under this Python alone.
pub fn doubt_run(run: &Run, error: &str, text: &str, toolchain: &Toolchain) -> Option<Diagnostic> {
    let lacks_a_name = match error.split(':').next() {
        Some("AttributeError" | "ImportError" | "ModuleNotFoundError") => true,
        Some("NameError") => text.contains("import *") || text.contains("import*"),
        _ => false,
    };
    let is_lacking = |name: &&str| lacks_a_name && error.contains(&format!("'{name}'"));
    let names = NEW_NAMES.iter().filter(|(_, names)| names.iter().any(is_lacking));
    let versions = names.map(|(version, _)| *version).chain(matching(&NEW_USES, error));
    first_lacking(versions, toolchain).or_else(|| doubt_recursion(run, error, text, toolchain))
}

fn doubt_recursion(
    run: &Run,
    error: &str,
    text: &str,
    toolchain: &Toolchain,
) -> Option<Diagnostic> {
    if toolchain.is_pypy() || !text.contains("setrecursionlimit") {
        return None;
    }
    let (tool, version) = (toolchain.path(), toolchain.version());
    if toolchain.is_older_than("3.11") {
        // Each call takes several times the memory that it takes on the judge.
        let is_out_of_room = run.ending == Ending::Stopped(Resource::Memory)
            || run::may_be_stack_overflow(run.ending);
        let doubt = msg!("doubt-costly-recursion", tool = tool, version = version);
        return is_out_of_room
            .then(|| Diagnostic::new(doubt).help(msg!("doubt-use-version", needed = "3.11")));
    }
    // These count calls through C, as by `functools.cache`, against a limit that no program can
    // raise. The judge's is 10,000; that of 3.12 may be 1,500, and that on Windows is 3,000.
    let has_lower_limit =
        version.starts_with("3.12.") || version.starts_with("3.13.") && cfg!(windows);
    let doubt = msg!("doubt-cached-recursion", tool = tool, version = version);
    (has_lower_limit && error.starts_with("RecursionError") && text.contains("cache"))
        .then(|| Diagnostic::new(doubt).help(msg!("doubt-cached-recursion-help")))
}

fn matching<'a>(table: &'a [(&str, &str)], text: &'a str) -> impl Iterator<Item = &'a str> {
    let matches = |pattern| Regex::new(pattern).expect("the pattern is valid").is_match(text);
    table.iter().filter(move |(_, pattern)| matches(pattern)).map(|(version, _)| *version)
}

/// The complaint for the first of `versions` that the judge has reached and this Python has not.
fn first_lacking<'a>(
    mut versions: impl Iterator<Item = &'a str>,
    toolchain: &Toolchain,
) -> Option<Diagnostic> {
    let minor = |version: &str| version["3.".len()..].parse::<u32>().ok();
    let judges = minor(if toolchain.is_pypy() { JUDGES_PYPY } else { JUDGES_CPYTHON });
    let needed = versions.find(|needed| minor(needed) <= judges && toolchain.is_older_than(needed));
    needed.map(|needed| toolchain.too_old(needed))
}

/// Whether the braces of some f-string hold what only Python 3.12 and later allow there.
fn has_new_f_string(text: &str) -> bool {
    /// Keeps the search linear in a file with many braces that are never closed.
    const LONGEST: usize = 2000;
    let opening = Regex::new(r#"(?i)\b(?:fr?|rf)("""|'''|"|')"#).expect("the pattern is valid");
    opening.captures_iter(text).filter_map(|found| found.get(1)).any(|quote| {
        let body = &text.as_bytes()[quote.end()..];
        has_new_field(&body[..body.len().min(LONGEST)], quote.as_str().as_bytes())
    })
}

/// `body` follows an f-string's opening `quote`.
fn has_new_field(body: &[u8], quote: &[u8]) -> bool {
    let (mut index, mut depth, mut is_new) = (0, 0, false);
    while index < body.len() {
        let rest = &body[index..];
        let would_end = rest.starts_with(quote) || rest[0] == b'\n' && quote.len() == 1;
        match rest {
            _ if would_end && depth == 0 => return false,
            [b'{', b'{', ..] if depth == 0 => index += 1,
            [b'\\', next, ..] if depth == 0 && *next != b'{' => index += 1,
            [b'{', ..] => depth += 1,
            [b'}', ..] if depth == 1 && is_new => return true,
            [b'}', ..] if depth > 0 => depth -= 1,
            [b'\\', ..] | [b' ', b'#', ..] if depth > 0 => is_new = true,
            _ => is_new |= would_end,
        }
        index += 1;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    fn doubted(version: &str, line: &str) -> bool {
        let refusal = "  File \"Main.py\", line 2\nSyntaxError: invalid syntax";
        doubt_syntax(refusal, "Main.py", &format!("\n{line}\n"), &Toolchain::saying(version))
            .is_some()
    }

    #[test]
    fn newer_syntax_is_doubted_only_before_the_version_that_added_it() {
        for (line, before, since) in [
            (r#"print(f"{d["a"]}")"#, "3.11.7", "3.12.0"),
            (r#"print(F"{{{'\n'.join(a)}")"#, "3.11.7", "3.12.0"),
            (r#"print(f"{f'{d['a']}'}")"#, "3.11.7", "3.12.0"),
            ("print(rf'{a +\n b}')", "3.11.7", "3.12.0"),
            ("def first[T](a: list[T]):", "3.11.7", "3.12.0"),
            ("seen[*cell] = 1", "3.10.13", "3.11.0"),
            ("match command:", "3.9.6", "3.10.0"),
            ("for x in *a, *b:", "3.8.18", "3.9.0"),
        ] {
            assert!(doubted(before, line) && !doubted(since, line), "{line}");
        }
    }

    #[test]
    fn a_mistake_in_every_version_is_not_doubted() {
        for line in [
            "print(f'{a')\nprint(f'{b}')",
            r#"print(f"{d['a']}\n{{" "}""#,
            "else if a[2 * b]:",
            "for x in range(2 * n)",
        ] {
            assert!(!doubted("3.8.18", line), "{line}");
        }
    }

    #[test]
    fn syntax_that_the_judges_pypy_lacks_too_is_not_doubted() {
        let pypy = "3.9.16 (7.3.11)\n[PyPy 7.3.11 with GCC 12.2.0]";
        assert!(doubted(pypy, "match command:") && !doubted(pypy, r#"f"{d["a"]}""#));
    }

    #[test]
    fn a_newer_library_function_is_doubted_and_a_misspelt_one_is_not() {
        let doubted = |version, text, error| {
            let run = Run::stopped(Resource::Output, Default::default());
            doubt_run(&run, error, text, &Toolchain::saying(version)).is_some()
        };
        for error in [
            "AttributeError: 'int' object has no attribute 'bit_count'",
            "NameError: name 'pairwise' is not defined",
            "TypeError: 'key' is an invalid keyword argument for bisect_left()",
        ] {
            let text = "from itertools import *";
            assert!(doubted("3.9.6", text, error) && !doubted("3.10.0", text, error), "{error}");
        }
        assert!(!doubted("3.9.6", "", "NameError: name 'pairwise' is not defined"));
        assert!(!doubted("3.9.6", "", "AttributeError: 'int' object has no attribute 'bitcount'"));
    }

    #[test]
    fn recursion_through_a_cache_is_doubted_where_its_limit_is_lower_than_the_judges() {
        let doubted = |version, text| {
            let run = Run::stopped(Resource::Output, Default::default());
            doubt_run(&run, "RecursionError: maximum", text, &Toolchain::saying(version)).is_some()
        };
        assert!(doubted("3.12.1", "setrecursionlimit(9999)\n@cache"));
        assert!(!doubted("3.11.7", "setrecursionlimit(9999)\n@cache"));
        assert!(!doubted("3.12.1", "@cache"));
    }
}
