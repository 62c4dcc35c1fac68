//! Runs on Windows.
//!
//! No supervising process is needed here. A program is born inside a *job object*, which counts
//! all that it starts and ends all of it when banrye's handle closes, however banrye goes.

mod channel;
mod command;
mod environment;
mod family;
mod files;
mod integrity;
mod janitor;
mod spawn;
mod standby;
mod status;
mod supervisor;

use std::{
    ffi::OsStr,
    io,
    os::windows::{
        ffi::OsStrExt,
        io::{FromRawHandle, OwnedHandle},
    },
};

use banrye_base::{
    messages::{Message, msg},
    verdict::Ending,
};
pub use channel::Channel;
pub use files::{make_private, plain_path, stream_file, with_unix_line_ends};
pub use janitor::Janitor;
pub use standby::Standbys;
pub use status::{describe, may_be_stack_overflow};
pub use supervisor::Supervisor;
use windows_sys::{
    Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE},
    core::BOOL,
};

use super::Cap;

/// Windows has no `ulimit`.
pub fn caps() -> Vec<Cap> {
    Vec::new()
}

/// Whoever ends a process here chooses its status, so that cannot be told from an exit.
pub fn was_killed(_ending: Ending) -> bool {
    false
}

/// Windows has no limit on a stack: an executable's header gives its size.
pub fn stack_cap() -> Option<u64> {
    None
}

/// No process is ever started as a supervisor here.
pub fn serve_if_supervisor() {}

pub fn fate_of_strays() -> Message {
    msg!("confinement-descendants")
}

pub type Handle = OwnedHandle;

/// A string as Windows takes it: UTF-16 that ends with its only zero.
fn wide(text: impl AsRef<OsStr>) -> io::Result<Vec<u16>> {
    let mut units: Vec<u16> = text.as_ref().encode_wide().collect();
    if units.contains(&0) {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    units.push(0);
    Ok(units)
}

/// The result of a call that returns whether it worked.
fn checked(worked: BOOL) -> io::Result<()> {
    if worked == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// The result of a call that returns a handle.
///
/// # Safety
///
/// The call must be the last one made, and its handle a new one that nothing else will close.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: it is open, and the caller gives it up.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}
