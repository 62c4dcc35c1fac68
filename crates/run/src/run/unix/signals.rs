//! Signals: those that a supervisor gets, and those that end a program.

use std::{
    io::{self, Read},
    os::{
        fd::{AsFd, BorrowedFd},
        unix::net::UnixStream,
    },
};

use banrye_base::{
    messages::{Message, msg},
    verdict::Ending,
};
use libc::{SIGCHLD, SIGHUP, SIGINT, SIGPIPE, SIGTERM};
use signal_hook::low_level;

/// Becomes readable when a child has ended, so that one `poll` waits for children and for orders.
pub struct ChildSignal(UnixStream);

impl ChildSignal {
    /// Also makes the supervisor outlast a polite signal to every process of banrye: it leaves
    /// when its socket closes, after cleaning up. They are caught and not ignored, since a
    /// program would inherit the ignoring.
    pub fn install() -> io::Result<&'static Self> {
        let (reader, writer) = UnixStream::pair()?;
        for signal in [SIGCHLD, SIGHUP, SIGINT, SIGPIPE, SIGTERM] {
            low_level::pipe::register(signal, writer.try_clone()?)?;
        }
        // Never closed: a handler that wrote to a closed socket would raise SIGPIPE for ever.
        Ok(Box::leak(Box::new(Self(reader))))
    }

    /// Call only when it is readable.
    pub fn clear(&self) {
        let _ = (&self.0).read(&mut [0; 256]);
    }
}

impl AsFd for ChildSignal {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

/// Whether a run ended by a signal that comes from a person, from the system when it is short of
/// memory, or from an inherited limit, and not from a fault in the program.
pub fn was_killed(ending: Ending) -> bool {
    use libc::{SIGKILL, SIGQUIT, SIGXCPU, SIGXFSZ};
    matches!(
        ending,
        Ending::Signalled(SIGHUP | SIGINT | SIGKILL | SIGQUIT | SIGTERM | SIGXCPU | SIGXFSZ)
    )
}

/// The signal that ended a run, in plain words.
pub fn describe(ending: Ending) -> Option<Message> {
    let Ending::Signalled(signal) = ending else { return None };
    Some(match signal {
        libc::SIGSEGV => msg!("signal-segv"),
        libc::SIGBUS => msg!("signal-bus"),
        libc::SIGFPE => msg!("signal-fpe"),
        libc::SIGABRT => msg!("signal-abrt"),
        libc::SIGILL => msg!("signal-trap", name = "SIGILL"),
        libc::SIGTRAP => msg!("signal-trap", name = "SIGTRAP"),
        libc::SIGKILL => msg!("signal-kill"),
        _ => {
            let name = low_level::signal_name(signal).map_or(signal.to_string(), str::to_owned);
            msg!("signal-other", name = name)
        }
    })
}
