//! What each language allows an edit to write. Words in one string have spaces between them.

use crate::program::language::Family;

pub struct Dialect {
    /// In each group, one word is easily written for another.
    pub lookalikes: &'static [&'static str],
    /// What makes arithmetic wider, put before its operand.
    pub widenings: &'static [&'static str],
    /// What may go around a number, and around any other value. `$` stands for the value.
    pub around_a_number: &'static [&'static str],
    pub around_a_value: &'static [&'static str],
    /// Calls, each with a further argument that it may have needed.
    pub further_arguments: &'static [(&'static str, &'static str)],
    /// Numbers that are larger than any in a problem.
    pub infinities: &'static str,
    /// Types, each with one that holds more.
    pub wider_types: &'static [(&'static str, &'static str)],
    pub truths: [&'static str; 2],
    pub not: &'static str,
    pub print: &'static str,
    /// The statement that does nothing, and what ends any other.
    pub nothing: &'static str,
    pub terminator: &'static str,
    /// The statements that empty an array and any other collection.
    pub clear: [&'static str; 2],
    /// The code that chooses among the edits of one build, and what its names begin with.
    pub runtime: &'static str,
    pub prefix: &'static str,
    /// What makes a statement of any expression.
    pub discard: &'static str,
    /// How many edits one build may have.
    pub capacity: usize,
}

const C: Dialect = Dialect {
    lookalikes: &["fmin fmax", "ceil floor round", "INT_MAX INT_MIN"],
    widenings: &["(long long)", "(double)"],
    around_a_number: &["($ < 0 ? -$ : $)"],
    around_a_value: &[],
    further_arguments: &[],
    infinities: "1000000000 2147483647 1000000000000000000",
    wider_types: &[("int", "long long"), ("float", "double"), ("short", "int"), ("char", "int")],
    truths: ["1", "0"],
    not: "!",
    print: "",
    nothing: ";",
    terminator: ";",
    clear: ["__builtin_memset($, 0, sizeof $);", ""],
    runtime: include_str!("switch.h"),
    prefix: "banrye_",
    discard: "(void)",
    capacity: 2500,
};

const CPP: Dialect = Dialect {
    lookalikes: &[
        "min max",
        "min_element max_element",
        "true false",
        "ceil floor round",
        "INT_MAX INT_MIN",
        "front back",
        "first second",
        "lower_bound upper_bound",
    ],
    around_a_number: &["(int)$", C.around_a_number[0]],
    wider_types: &[
        ("int", "long long"),
        ("float", "double"),
        ("double", "long double"),
        ("short", "int"),
        ("char", "int"),
        ("bool", "int"),
    ],
    truths: ["true", "false"],
    clear: [C.clear[0], "$ = {};"],
    ..C
};

const JAVA: Dialect = Dialect {
    lookalikes: &[
        "min max",
        "true false",
        "ceil floor round",
        "MAX_VALUE MIN_VALUE",
        "next nextLine",
        "print println",
        "poll peek",
        "pollFirst pollLast",
        "addFirst addLast",
        "indexOf lastIndexOf",
        "toUpperCase toLowerCase",
    ],
    widenings: &["(long) ", "(double) "],
    around_a_number: &["Math.abs($)", "Math.max($, 0)"],
    infinities: "1000000000 Integer.MAX_VALUE",
    wider_types: &[("int", "long"), ("float", "double")],
    truths: ["true", "false"],
    clear: ["java.util.Arrays.fill($, 0);", "$.clear();"],
    runtime: include_str!("BanryeSwitch.java"),
    prefix: "BanryeSwitch.",
    discard: "BanryeSwitch.discard",
    // A method has room for 64 KB of code.
    capacity: 900,
    ..C
};

const JAVASCRIPT: Dialect = Dialect {
    lookalikes: &[
        "min max",
        "true false",
        "ceil floor round",
        "pop shift",
        "push unshift",
        "some every",
        "slice splice",
        "indexOf lastIndexOf",
        "Number BigInt",
        "toUpperCase toLowerCase",
    ],
    widenings: &[],
    around_a_number: &["Math.floor($)", "Math.abs($)", "Math.max($, 0)"],
    around_a_value: &["Number($)", "String($)", "$.trim()", "[...$]"],
    further_arguments: &[("sort", "(a, b) => a - b"), ("sort", "(a, b) => b - a"), ("reduce", "0")],
    infinities: "Infinity",
    wider_types: &[],
    truths: ["true", "false"],
    print: "console.log($)",
    clear: ["", ""],
    runtime: include_str!("switch.cjs"),
    discard: "void",
    ..C
};

const PYTHON: Dialect = Dialect {
    lookalikes: &[
        "min max",
        "True False",
        "ceil floor round",
        "int float str",
        "any all",
        "pop popleft",
        "append appendleft extend",
        "permutations combinations",
        "bisect_left bisect_right",
        "upper lower",
        "strip rstrip lstrip",
        "find rfind",
        "set list sorted",
        "len sum",
    ],
    around_a_number: &["abs($)", "max($, 0)", "int($)"],
    around_a_value: &["str($)", "$.rstrip()", "sorted($)", "list($)", "set($)", "$[::-1]", "*$"],
    further_arguments: &[
        ("max", "default=0"),
        ("min", "default=0"),
        ("min", "default=-1"),
        ("sort", "reverse=True"),
        ("sorted", "reverse=True"),
        ("sort", "key=int"),
        ("sorted", "key=int"),
        ("print", "end=\"\""),
        ("print", "end=\" \""),
        ("print", "sep=\"\""),
        ("print", "sep=\"\\n\""),
        ("pop", "0"),
    ],
    infinities: "10**18",
    truths: ["True", "False"],
    not: "not ",
    print: "print($)",
    nothing: "pass",
    terminator: "",
    runtime: include_str!("switch.py"),
    ..JAVASCRIPT
};

impl Dialect {
    pub fn of(family: Family) -> Option<&'static Self> {
        match family {
            Family::C => Some(&C),
            Family::Cpp => Some(&CPP),
            Family::Java => Some(&JAVA),
            Family::JavaScript => Some(&JAVASCRIPT),
            Family::Python => Some(&PYTHON),
            _ => None,
        }
    }
}
