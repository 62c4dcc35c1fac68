//! What LeetCode puts around a solution.

use crate::program::{language::Family, lexer};

pub const CPP_IMPORTS: &str = "#include <bits/stdc++.h>\nusing namespace std;\n";
pub const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";

/// Python's modules that take long to import, each with the names by which a solution shows that it
/// needs one. They come first, so that the usual names win over theirs.
const RARE_MODULES: [(&str, &[&str]); 7] = [
    ("re", &["findall", "finditer", "fullmatch", "match", "search", "split"]),
    ("datetime", &["date", "datetime", "timedelta"]),
    (
        "random",
        &["choice", "choices", "randint", "random", "randrange", "sample", "shuffle", "uniform"],
    ),
    (
        "statistics",
        &["mean", "median", "median_high", "median_low", "mode", "multimode", "statistics"],
    ),
    ("io", &["StringIO", "io"]),
    ("json", &["dumps", "json", "loads"]),
    (
        "sortedcontainers",
        &["SortedDict", "SortedKeyList", "SortedList", "SortedSet", "sortedcontainers"],
    ),
];
const USUAL_MODULES: [&str; 11] = [
    "string",
    "collections",
    "heapq",
    "bisect",
    "copy",
    "math",
    "itertools",
    "functools",
    "operator",
    "sys",
    "typing",
];
const RECURSION_LIMIT: u32 = 550_000;

/// One line, to stand before a solution with this `text`.
pub fn python_imports(text: &str) -> String {
    let tokens = lexer::tokens(text, Family::Python);
    let uses = |names: &[&str]| {
        tokens.windows(2).any(|pair| pair[0].text != "." && names.contains(&pair[1].text))
    };
    let rare = RARE_MODULES.iter().filter(|(_, names)| uses(names)).map(|&(module, _)| module);
    let modules: Vec<_> = rare.chain(USUAL_MODULES).collect();
    let stars: String = modules.iter().map(|module| format!("from {module} import *; ")).collect();
    // `math` and `operator` each have a `pow` that takes no modulus, and `typing` has a `Counter`.
    format!(
        "from __future__ import annotations; {stars}del pow; from collections import *; import re, {}; \
        sys.setrecursionlimit({RECURSION_LIMIT})\n",
        modules.join(", ")
    )
}

/// The classes to follow a solution with this `text`.
pub fn java_classes(text: &str) -> String {
    let tokens = lexer::tokens(text, Family::Java);
    let names_it = |pair: &&[lexer::Token]| pair[1].text == "Pair";
    let mut uses = tokens.windows(2).filter(names_it).peekable();
    let is_needed =
        uses.peek().is_some() && !uses.any(|pair| ["class", "record", "."].contains(&pair[0].text));
    if is_needed { include_str!("Pair.java").to_owned() } else { String::new() }
}
