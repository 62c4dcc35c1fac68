//! One run under limits: the supervisor, the warm runners, all `unsafe` and all per-system code.
//!
//! Everything outside `system` is portable. A system's module provides:
//!
//! | item | job |
//! |---|---|
//! | `Supervisor` | starts one [`Job`](job::Job) at a time, holds it to its limits, and reaps it |
//! | `Janitor` | removes a scratch folder if banrye is killed |
//! | `Channel` | carries lines to and from a warm server |
//! | `stream_file` | a regular file for a standard stream |
//! | `with_unix_line_ends` | what a program would have printed on the judge |
//! | `make_private` | takes back a folder whose permissions a program has changed |
//! | `serve_if_supervisor`, `confinement`, `describe`, `plain_path` | as exported here |
//! | `stack_cap`, `may_be_stack_overflow` | as exported here |

#![allow(unsafe_code)]

mod clock;
mod job;
mod launch;
mod runner;
mod scratch;
mod streams;
#[cfg(unix)]
mod unix;
mod warm;
#[cfg(windows)]
mod windows;

pub use launch::{Launch, Request};
pub use runner::{Runner, tool};
pub use scratch::Scratch;
pub use system::{
    confinement, describe, may_be_stack_overflow, plain_path, serve_if_supervisor, stack_cap,
};
#[cfg(unix)]
use unix as system;
pub use warm::{JVM_RUNNER_SOURCES, Warm, Warmed};
#[cfg(windows)]
use windows as system;
