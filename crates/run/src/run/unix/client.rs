//! banrye's end of a supervisor.

use std::{
    io,
    net::Shutdown,
    os::{
        fd::{AsFd, BorrowedFd, OwnedFd},
        unix::{net::UnixStream, process::CommandExt},
    },
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use super::{
    kernel, readable, serve,
    wire::{Order, Setup, Wire},
};
use crate::run::{
    job::{Job, Outcome, Trust},
    streams::Streams,
};

/// A process that runs one job at a time. Dropping it ends the job and removes the scratch folder.
#[derive(Debug)]
pub struct Supervisor {
    wire: Wire,
    process: Child,
}

impl Supervisor {
    pub fn start(scratch: &Path, trust: Trust) -> io::Result<Self> {
        Self::spawn(&Setup { scratch: scratch.into(), trust: Some(trust) })
    }

    fn spawn(setup: &Setup) -> io::Result<Self> {
        if !serve::is_available() {
            return Err(io::ErrorKind::Unsupported.into());
        }
        let (ours, theirs) = UnixStream::pair()?;
        let mut command = Command::new(kernel::own_executable()?);
        command.arg0(serve::NAME).arg(serve::FLAG);
        command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).stderr(Stdio::null());
        // A session of its own keeps the terminal's Ctrl-C from every program that it starts.
        // SAFETY: `setsid` is one system call, which is safe between `fork` and `exec`.
        unsafe { command.pre_exec(|| Ok(rustix::process::setsid().map(drop)?)) };
        let supervisor = Self { wire: Wire(ours), process: command.spawn()? };
        supervisor.wire.send(setup, &[])?;
        Ok(supervisor)
    }

    /// Starts a job. Its outcome must be waited for, or cancelled, before the next.
    pub fn begin(&mut self, job: Job, streams: &Streams) -> io::Result<()> {
        let files = [&streams.input, &streams.output, &streams.error].map(AsFd::as_fd);
        self.wire.send(&Order::Begin(job), &files)
    }

    /// The job's outcome, if it comes within `timeout`.
    pub fn wait(&mut self, timeout: Duration) -> io::Result<Option<Outcome>> {
        let [ended] = readable([self.wire.as_fd()], timeout)?;
        ended.then(|| self.outcome()).transpose()
    }

    /// How the job is doing, or its outcome.
    pub fn look(&mut self) -> io::Result<Outcome> {
        self.wire.send(&Order::Look, &[])?;
        self.outcome()
    }

    /// Ends the job, and returns when its processes are gone.
    pub fn cancel(&mut self) -> io::Result<()> {
        self.wire.send(&Order::Cancel, &[])?;
        self.outcome().map(drop)
    }

    fn outcome(&mut self) -> io::Result<Outcome> {
        Ok(self.wire.receive()?.0)
    }
}

/// Readable when there is an outcome.
impl AsFd for Supervisor {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.wire.as_fd()
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let _ = self.wire.0.shutdown(Shutdown::Both);
        let _ = self.process.wait();
    }
}

/// A process that removes a folder when it is dropped, or when banrye dies.
#[derive(Debug)]
pub struct Janitor {
    _idle: Supervisor,
}

impl Janitor {
    pub fn start(folder: &Path) -> Option<Self> {
        let idle = Supervisor::spawn(&Setup { scratch: folder.into(), trust: None }).ok()?;
        Some(Self { _idle: idle })
    }
}
