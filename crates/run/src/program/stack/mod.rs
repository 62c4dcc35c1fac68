//! A program's stack, which must be as deep as the judge's.
//!
//! A system may cap the main thread's stack: Linux after `ulimit -s`, and macOS always. A thread's
//! stack has no such cap, so C, C++ and CPython then start in a thread. [`windows`] has its own way.

mod windows;

use std::{env, ffi::OsString, path::Path};

use banrye_base::{error::Result, text::MEGABYTE};
pub use windows::{Roomy, roomy_copy};

use super::{
    build::{self, Build},
    language::Family,
    toolchain::Toolchain,
};
use crate::run;

/// The bytes of stack that we ask for. Recursion that needs more is taken to be endless.
const ROOMY: u64 = 512 * MEGABYTE;
/// The kilobytes of stack that the judge gives to Node.
const JUDGES_NODE: u64 = 65536;

fn cap() -> Option<u64> {
    run::stack_cap().filter(|cap| *cap < ROOMY)
}

/// Whether a program of this family is linked with a `main` that moves to a thread.
pub fn wraps_main(family: Family) -> bool {
    env::consts::OS == "linux" && matches!(family, Family::C | Family::Cpp) && cap().is_some()
}

/// Writes that `main` into `folder` if it is needed, and returns the arguments that link it.
pub fn supply_main(build: &Build, folder: &Path) -> Result<Vec<OsString>> {
    if !wraps_main(build.row.family) {
        return Ok(Vec::new());
    }
    let name = if build.row.family == Family::C { "thread.c" } else { "thread.cpp" };
    build::write(&folder.join(name), include_str!("thread.c"))?;
    Ok([name, "-pthread", "-Wl,--wrap=main"].map(Into::into).into())
}

/// The options, just before a Python script's name, that run it in a thread if it needs one.
pub fn python_options(toolchain: &Toolchain, script: &str) -> Vec<OsString> {
    // Python's own limit keeps any other script within a thousand calls.
    if cap().is_some() && !toolchain.is_pypy() && script.contains("setrecursionlimit") {
        vec!["-c".into(), include_str!("thread.py").into()]
    } else {
        Vec::new()
    }
}

/// The bytes of stack that a program has, if they are fewer than on the judge. `tool` is the
/// interpreter that runs it, if one does.
pub fn shortage(family: Family, toolchain: &Toolchain, tool: &Path) -> Option<u64> {
    match (family, env::consts::OS) {
        (Family::JavaScript, _) => {
            let kilobytes = for_node(tool);
            (kilobytes < JUDGES_NODE / 16 * 15).then_some(kilobytes * 1024)
        }
        (Family::Python, "windows") => {
            Some(windows::size(tool).unwrap_or(MEGABYTE)).filter(|bytes| *bytes < ROOMY)
        }
        (Family::Python, _) => cap().filter(|_| toolchain.is_pypy()),
        (Family::Rust, "linux") | (Family::Other, _) => cap(),
        _ => None,
    }
}

/// The kilobytes of stack that this Node may be told it has. Told of more than there is, it
/// crashes, and on Windows at times before it has run a line.
pub fn for_node(node: &Path) -> u64 {
    /// What Node assumes of a stack of one megabyte, which is the least that it has on Windows.
    const LEAST: u64 = 984;
    /// Leaves 64,000 of the 65,520 kilobytes that macOS allows.
    const MARGIN: u64 = 1520;
    if env::consts::OS == "windows" {
        let usable = |bytes: u64| (bytes / 1024 / 8 * 7).clamp(LEAST, JUDGES_NODE);
        return windows::size(node).map_or(LEAST, usable);
    }
    let kilobytes = cap().unwrap_or(ROOMY) / 1024;
    (kilobytes - MARGIN.min(kilobytes / 8)).min(JUDGES_NODE)
}
