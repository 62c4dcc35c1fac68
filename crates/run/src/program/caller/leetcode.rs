//! What LeetCode puts around a solution.

use banrye_format::function::Linked;

use crate::program::{language::Family, lexer};

const CPP_IMPORTS: &str = "#include <bits/stdc++.h>\nusing namespace std;\n";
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

/// The definition of the class for `linked` nodes. Python's come with its imports.
fn node_class(linked: Linked, family: Family) -> &'static str {
    match (family, linked) {
        (Family::Java, Linked::List) => include_str!("nodes/ListNode.java"),
        (Family::Java, Linked::Tree) => include_str!("nodes/TreeNode.java"),
        (Family::Kotlin, Linked::List) => {
            "class ListNode(var `val`: Int) { var next: ListNode? = null }\n"
        }
        (Family::Kotlin, Linked::Tree) => {
            "class TreeNode(var `val`: Int) { var left: TreeNode? = null; var right: TreeNode? = null }\n"
        }
        (Family::JavaScript, Linked::List) => {
            "function ListNode(val = 0, next = null) { this.val = val; this.next = next; }\n"
        }
        (Family::JavaScript, Linked::Tree) => {
            "function TreeNode(val = 0, left = null, right = null) { this.val = val; this.left = left; this.right = right; }\n"
        }
        (_, Linked::List) => {
            "struct ListNode { int val; ListNode* next;\n\
            ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {} };\n"
        }
        (_, Linked::Tree) => {
            "struct TreeNode { int val; TreeNode *left, *right;\n\
            TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr) : val(val), left(left), right(right) {} };\n"
        }
    }
}

/// The classes of nodes that a solution with this `text` does not define itself.
pub fn node_classes(text: &str, family: Family) -> String {
    let missing = Linked::ALL.into_iter().filter(|it| !defines(text, family, it.class()));
    missing.map(|linked| node_class(linked, family)).collect()
}

fn defines(text: &str, family: Family, class: &str) -> bool {
    const KEYWORDS: [&str; 8] =
        ["class", "struct", "record", "function", "const", "let", "var", "."];
    let keywords = if family == Family::Cpp { &KEYWORDS[..2] } else { &KEYWORDS[..] };
    let is_a_definition = |words: &[lexer::Token]| {
        keywords.contains(&words[0].text) && words[1].text == class && words[2].text != "*"
    };
    lexer::tokens(text, family).windows(3).any(is_a_definition)
}

/// What a C++ compiler must read before a solution with this `text`.
pub fn cpp_prelude(text: &str, has_nodes: bool) -> String {
    CPP_IMPORTS.to_owned()
        + &if has_nodes { node_classes(text, Family::Cpp) } else { String::new() }
}

/// One line, to stand before a solution with this `text`.
pub fn python_imports(text: &str, has_nodes: bool) -> String {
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
        sys.setrecursionlimit({RECURSION_LIMIT}); exec({:?})\n",
        modules.join(", "),
        if has_nodes { include_str!("nodes/nodes.py") } else { "" },
    )
}

/// The classes to follow a solution with this `text`.
pub fn java_classes(text: &str) -> String {
    let is_needed = text.contains("Pair") && !defines(text, Family::Java, "Pair");
    if is_needed { include_str!("Pair.java").to_owned() } else { String::new() }
}
