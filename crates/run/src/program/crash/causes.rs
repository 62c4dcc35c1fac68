//! Plain words for runtimes' errors.

use banrye_base::messages::{Message, msg};

use crate::program::language::Family;

/// The words by which runtimes name a cause, and ours for it.
type Cause = (&'static [&'static str], fn() -> Message);

/// The first that matches is taken.
const CAUSES: [Cause; 17] = [
    (&["EOFError", "UnexpectedEof", "ReadAfterEOF", "No line found"], || msg!("cause-input-ended")),
    (&["values to unpack"], || msg!("cause-unpack")),
    (&["ZeroDivisionError", "by zero", "divisor of zero"], || msg!("cause-division")),
    (&["RecursionError", "StackOverflowError", "Maximum call stack", "stack overflow"], || {
        msg!("cause-recursion")
    }),
    (
        &[
            "invalid literal for",
            "could not convert string",
            "NumberFormatException",
            "InputMismatchException",
            "ParseIntError",
            "ParseFloatError",
            "std::invalid_argument",
            "to a BigInt",
        ],
        || msg!("cause-number"),
    ),
    (
        &[
            "from empty",
            "from an empty",
            "empty sequence",
            "argument is empty",
            "EmptyStack",
            "empty array",
        ],
        || msg!("cause-empty"),
    ),
    (
        &[
            "IndexError",
            "IndexOutOfBounds",
            "out of bounds",
            "out of range for",
            "index out of range",
            "bounds out of range",
            "std::out_of_range",
        ],
        || msg!("cause-index"),
    ),
    (
        &[
            "NegativeArraySize",
            "Invalid array length",
            "std::length_error",
            "bad_array_new_length",
            "len out of range",
            "capacity overflow",
        ],
        || msg!("cause-size"),
    ),
    (
        &[
            "NullPointerException",
            "NoneType",
            "nil pointer",
            "nil map",
            "`None` value",
            "of undefined",
            "of null",
        ],
        || msg!("cause-null"),
    ),
    (&["KeyError", "no entry found for key"], || msg!("cause-key")),
    (&["NoSuchElementException", "StopIteration"], || msg!("cause-empty")),
    (&["FileNotFound", "NoSuchFile", "ENOENT", "o such file"], || msg!("cause-file")),
    (&["ModuleNotFoundError", "Cannot find module", "ERR_MODULE_NOT_FOUND"], || {
        msg!("cause-module")
    }),
    (&["NameError", "UnboundLocalError", "ReferenceError"], || msg!("cause-name")),
    (&["Assertion", "assertion"], || msg!("cause-assertion")),
    (&["stack smashing", "buffer overflow", "double free", "(): ", "corrupted "], || {
        msg!("cause-memory")
    }),
    (&["Main method", "main class"], || msg!("cause-no-main")),
];

/// The cause of `error`, which is a line of `stderr`.
pub fn of(error: &str, stderr: &str, family: Family) -> Option<Message> {
    let through_reader = || {
        ["java.util.Scanner", "java.util.StringTokenizer"]
            .iter()
            .any(|class| stderr.contains(class))
    };
    let at_end =
        error.starts_with("NoSuchElementException") || error.starts_with("NullPointerException");
    if at_end && through_reader()
        || error.starts_with("NumberFormatException") && error.contains("null")
    {
        return Some(msg!("cause-input-ended"));
    }
    if family == Family::Cpp && error == "std::out_of_range" && stderr.contains("what():  sto") {
        return Some(msg!("cause-number"));
    }
    let known = CAUSES.iter().find(|(signs, _)| signs.iter().any(|sign| error.contains(sign)));
    known
        .map(|(_, cause)| cause())
        .or_else(|| error.starts_with("SyntaxError").then(|| msg!("cause-syntax")))
}

/// The cause of a sanitizer's finding, if it says more than the signal did.
pub fn of_sanitizer(error: &str, stderr: &str) -> Option<Message> {
    let says = |words| error.contains(words);
    // Both C++ libraries check their containers' indices with assertions.
    let asserts =
        |words| stderr.lines().any(|line| line.contains("ssertion") && line.contains(words));
    Some(if says("stack-overflow") {
        msg!("cause-recursion-or-array")
    } else if says("division by zero") {
        msg!("cause-division")
    } else if says("out of bounds") || says("buffer-") || asserts("size()") {
        msg!("cause-index")
    } else if asserts("empty()") {
        msg!("cause-empty")
    } else if says("null pointer") {
        msg!("cause-null")
    } else if says("without returning a value") {
        msg!("cause-no-return")
    } else if says("use-after") || says("double-free") {
        msg!("cause-memory")
    } else {
        return None;
    })
}
