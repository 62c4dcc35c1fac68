//! One run under limits: the supervisor, the warm runners, all `unsafe` and all per-system code.
//!
//! Everything outside `system` is portable. A system's module provides:
//!
//! | item | job |
//! |---|---|
//! | `Supervisor` | starts one `Job` at a time, holds it to its limits, and reaps it |
//! | `Janitor` | removes a scratch folder if banrye is killed |
//! | `Channel` | carries lines to and from a warm server |
//! | `stream_file` | a regular file for a standard stream |
//! | `Handle` | what owns an open file or pipe |
//! | `with_unix_line_ends` | what a program would have printed on the judge |
//! | `make_private` | takes back a folder whose permissions a program has changed |
//! | `serve_if_supervisor`, `fate_of_strays` | its part of [`serve_if_child`] and of [`confinement`] |
//! | `describe`, `plain_path`, `may_be_stack_overflow`, `was_killed` | as exported here |
//! | `stack_cap`, `caps` | as exported here |

#![allow(unsafe_code)]

mod access;
mod canary;
mod clock;
mod dialogue;
mod job;
mod launch;
mod recent;
mod runner;
mod scratch;
mod streams;
#[cfg(unix)]
mod unix;
mod warm;
#[cfg(windows)]
mod windows;

pub use access::{Access, entries_like};
pub use canary::confinement;
pub use dialogue::Terms;
pub use job::Cap;
pub use launch::{Launch, Request};
pub use runner::{Runner, compiler, probe};
pub use scratch::Scratch;
pub use system::{caps, describe, may_be_stack_overflow, plain_path, stack_cap, was_killed};
#[cfg(unix)]
use unix as system;
pub use warm::{JVM_RUNNER_SOURCES, NATIVE_RUNNER_SOURCE, Warm, Warmed};
#[cfg(windows)]
use windows as system;

/// If banrye started this process to serve it, serves and never returns. `main` calls it first.
pub fn serve_if_child() {
    canary::serve_if_canary();
    system::serve_if_supervisor();
}
