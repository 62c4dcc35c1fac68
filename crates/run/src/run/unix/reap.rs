//! The processes of one run, and their end.

use std::{io, mem::MaybeUninit, thread, time::Duration};

use banrye_base::verdict::Ending;
use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::kernel::{self, Census};

/// A program and all that it has started.
pub struct Family<'a> {
    leader: Pid,
    census: &'a mut Census,
    /// The living members, as of the last count.
    members: Vec<Pid>,
    exit: Option<Exit>,
}

/// How a process ended, and what it and the children that it waited for had used.
#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub ending: Ending,
    pub cpu: Duration,
    pub memory: u64,
}

enum Reaped {
    Leader,
    Stray,
    NotYet,
    NoChildren,
}

impl<'a> Family<'a> {
    pub fn new(leader: Pid, census: &'a mut Census) -> Self {
        Self { leader, census, members: vec![leader], exit: None }
    }

    pub fn members(&self) -> &[Pid] {
        &self.members
    }

    /// Looks for members that have come or gone.
    pub fn count(&mut self) {
        self.members = self.census.descendants(self.leader);
    }

    pub fn leader_has_exited(&mut self) -> bool {
        while let Reaped::Stray = self.reap(libc::WNOHANG) {}
        self.exit.is_some()
    }

    /// Kills whatever still lives. Returns the leader's exit, and how many others were found.
    pub fn end(mut self) -> (Exit, usize) {
        let mut strays = 0;
        // One signal reaches the whole group, however fast it forks.
        let _ = kill_process_group(self.leader, Signal::KILL);
        if self.exit.is_none() {
            let _ = kill_process(self.leader, Signal::KILL);
        }
        // Orphans are handed to us, so while any descendant lives we have a child.
        loop {
            match self.reap(if self.exit.is_none() { 0 } else { libc::WNOHANG }) {
                Reaped::Leader => {}
                Reaped::Stray => strays += 1,
                Reaped::NotYet => self.kill_members(),
                Reaped::NoChildren => break,
            }
        }
        let ending = Ending::Signalled(libc::SIGKILL);
        (self.exit.unwrap_or(Exit { ending, cpu: Duration::ZERO, memory: 0 }), strays)
    }

    fn kill_members(&mut self) {
        self.count();
        for &member in &self.members {
            let _ = kill_process_group(member, Signal::KILL);
            let _ = kill_process(member, Signal::KILL);
        }
        thread::sleep(Duration::from_millis(1));
    }

    fn reap(&mut self, flags: libc::c_int) -> Reaped {
        match wait_for_any(flags) {
            Ok(Some((child, exit))) if child == self.leader && self.exit.is_none() => {
                self.exit = Some(exit);
                Reaped::Leader
            }
            Ok(Some(_)) => Reaped::Stray,
            Ok(None) => Reaped::NotYet,
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => self.reap(flags),
            Err(_) => Reaped::NoChildren,
        }
    }
}

fn wait_for_any(flags: libc::c_int) -> io::Result<Option<(Pid, Exit)>> {
    let (mut status, mut usage) = (0, MaybeUninit::<libc::rusage>::zeroed());
    // SAFETY: both pointers are to live values of the types that `wait4` writes.
    let child = unsafe { libc::wait4(-1, &mut status, flags, usage.as_mut_ptr()) };
    if child < 0 {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: `rusage` is plain integers, and was zeroed before the call.
    let usage = unsafe { usage.assume_init() };
    let ending = if libc::WIFEXITED(status) {
        Ending::Exited(libc::WEXITSTATUS(status))
    } else {
        Ending::Signalled(libc::WTERMSIG(status))
    };
    let cpu = duration(usage.ru_utime) + duration(usage.ru_stime);
    let exit = Exit { ending, cpu, memory: usage.ru_maxrss as u64 * kernel::PEAK_UNIT };
    Ok(Pid::from_raw(child).map(|child| (child, exit)))
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}
