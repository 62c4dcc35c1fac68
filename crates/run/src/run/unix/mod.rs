//! Runs on Unix.
//!
//! Programs start from a *supervisor*: our own executable, started again with one argument. A
//! child inherits its parent's peak memory, so it must come from a small process; and something
//! must be left to clean up when banrye is killed. What differs between kernels is in `kernel`.

mod channel;
mod client;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod reap;
mod serve;
mod signals;
mod watch;
mod wire;

use std::{
    fs, io,
    os::{fd::BorrowedFd, unix::fs::PermissionsExt},
    path::{Path, PathBuf},
    time::Duration,
};

use banrye_base::verdict::Ending;
pub use channel::Channel;
pub use client::{Janitor, Supervisor};
pub use kernel::fate_of_strays;
#[cfg(target_os = "linux")]
use linux as kernel;
#[cfg(target_os = "macos")]
use macos as kernel;
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    process::{Resource, getrlimit},
};
pub use serve::serve_if_supervisor;
pub use signals::{describe, was_killed};

use super::Cap;

pub type Handle = std::os::fd::OwnedFd;

/// An empty file for a standard stream. It needs no name, since `/dev` gives it one.
pub fn stream_file(scratch: &Path, _name: &str) -> io::Result<fs::File> {
    kernel::anonymous_file(scratch)
}

pub fn with_unix_line_ends(bytes: Vec<u8>) -> Vec<u8> {
    bytes
}

/// A spelling of `path` that every program can take as an argument, as any is here.
pub fn plain_path(path: &Path) -> PathBuf {
    path.to_owned()
}

/// The most bytes that a program's main thread may have for a stack, if there is a hard limit.
pub fn stack_cap() -> Option<u64> {
    getrlimit(Resource::Stack).maximum
}

/// The limits that can end a program which the judge would let run, by their options of `ulimit`.
/// A supervisor raises each as far as it may.
const INHERITED_LIMITS: [(char, Resource); 4] =
    [('v', Resource::As), ('d', Resource::Data), ('t', Resource::Cpu), ('f', Resource::Fsize)];

/// Those of the inherited limits that cannot be lifted.
pub fn caps() -> Vec<Cap> {
    let cap = |(option, resource)| Some(Cap { option, value: getrlimit(resource).maximum? });
    INHERITED_LIMITS.into_iter().filter_map(cap).collect()
}

/// Whether a program whose stack overflowed could have ended so.
pub fn may_be_stack_overflow(ending: Ending) -> bool {
    matches!(ending, Ending::Signalled(libc::SIGSEGV | libc::SIGBUS))
}

/// Gives a folder's owner every right to it, and nobody else any.
pub fn make_private(folder: &Path) {
    const PRIVATE: u32 = 0o700;
    let differs =
        |found: fs::Metadata| found.is_dir() && found.permissions().mode() & 0o7777 != PRIVATE;
    if fs::symlink_metadata(folder).is_ok_and(differs) {
        let _ = fs::set_permissions(folder, fs::Permissions::from_mode(PRIVATE));
    }
}

/// Waits until one of `sources` can be read or is closed, and says which are. None is, after
/// `timeout` or a signal.
fn readable<const N: usize>(sources: [BorrowedFd; N], timeout: Duration) -> io::Result<[bool; N]> {
    let mut sources = sources.map(|source| PollFd::from_borrowed_fd(source, PollFlags::IN));
    match poll(&mut sources, Timespec::try_from(timeout).ok().as_ref()) {
        Ok(_) => Ok(sources.map(|source| !source.revents().is_empty())),
        Err(rustix::io::Errno::INTR) => Ok([false; N]),
        Err(cause) => Err(cause.into()),
    }
}
