//! Starting a process in a handful of system calls.
//!
//! `posix_spawn` makes about 140, most of them to reset signals one by one, and that is a fifth
//! of what a small case costs. Nor can it make a child die with its parent.

use std::{
    ffi::{CString, OsStr, c_char, c_int, c_void},
    io, iter,
    mem::MaybeUninit,
    os::{
        fd::{AsRawFd, OwnedFd},
        unix::ffi::OsStrExt,
    },
    path::PathBuf,
    ptr,
};

use rustix::process::{Pid, WaitOptions, waitpid};

use super::rules;
use crate::run::{Access, job::Job, streams::Streams};

/// Each child adds a rule of its own to a ruleset, which the next has to copy. After this many it
/// is cheaper to make the ruleset anew.
const USES_OF_A_RULESET: u32 = 48;
/// A job runs a solution and a few of the problem's programs in turn.
const MOST_RULESETS: usize = 16;

/// Starts a supervisor's jobs.
pub struct Spawner {
    scratch: [PathBuf; 2],
    /// The oldest first.
    rulesets: Vec<Ruleset>,
}

struct Ruleset {
    access: Access,
    file: Option<OwnedFd>,
    uses: u32,
}

impl Spawner {
    /// Every job may write in the `scratch` folders.
    pub fn new(scratch: [PathBuf; 2]) -> Self {
        Self { scratch, rulesets: Vec::new() }
    }

    /// Starts the job in a process group of its own, with exactly the job's environment and access.
    pub fn spawn(&mut self, job: &Job, streams: &Streams) -> io::Result<Pid> {
        let ruleset = job.access.as_ref().map(|access| self.ruleset(access)).transpose()?;
        spawn(job, streams, ruleset.flatten())
    }

    fn ruleset(&mut self, access: &Access) -> io::Result<Option<c_int>> {
        self.rulesets.retain(|ruleset| ruleset.uses < USES_OF_A_RULESET);
        if !self.rulesets.iter().any(|ruleset| ruleset.access == *access) {
            let file = rules::ruleset(access, &self.scratch).map_err(io::Error::other)?;
            self.rulesets.drain(..self.rulesets.len().saturating_sub(MOST_RULESETS));
            self.rulesets.push(Ruleset { access: access.clone(), file, uses: 0 });
        }
        let ruleset = self.rulesets.iter_mut().find(|ruleset| ruleset.access == *access);
        let ruleset = ruleset.expect("it was there, or has been added");
        ruleset.uses += 1;
        Ok(ruleset.file.as_ref().map(AsRawFd::as_raw_fd))
    }
}

/// What the child needs, made beforehand: it shares our memory, so it may not allocate.
struct Plan {
    arguments: *const *const c_char,
    environment: *const *const c_char,
    files: [c_int; 3],
    ruleset: Option<c_int>,
    /// Set by the child if it cannot become the program.
    error: c_int,
}

fn spawn(job: &Job, streams: &Streams, ruleset: Option<c_int>) -> io::Result<Pid> {
    let arguments = strings(iter::once(&job.program).chain(&job.arguments))?;
    let variables = job.environment.iter().map(|(name, value)| [&**name, value].join("=".as_ref()));
    let environment = strings(variables)?;
    let (argument_list, environment_list) = (pointers(&arguments), pointers(&environment));
    let mut plan = Plan {
        arguments: argument_list.as_ptr(),
        environment: environment_list.as_ptr(),
        files: [&streams.input, &streams.output, &streams.error].map(AsRawFd::as_raw_fd),
        ruleset,
        error: 0,
    };
    // Large enough for a signal's frame too. The element's type aligns it.
    let mut stack = [const { MaybeUninit::<u128>::uninit() }; 4096];
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: this thread sleeps until the child has called `execve` or exited, so the plan, its
    // strings and the stack outlive their use, and nothing else touches them. The supervisor's
    // signal handlers only write to a socket, which does no harm in the child either.
    let child = unsafe {
        libc::clone(
            become_program,
            stack.as_mut_ptr_range().end.cast(),
            flags,
            (&raw mut plan).cast(),
        )
    };
    let child = Pid::from_raw(child.max(0)).ok_or_else(io::Error::last_os_error)?;
    if plan.error != 0 {
        let _ = waitpid(Some(child), WaitOptions::empty());
        return Err(io::Error::from_raw_os_error(plan.error));
    }
    Ok(child)
}

extern "C" fn become_program(plan: *mut c_void) -> c_int {
    // SAFETY: `spawn` passes a `Plan` whose lists end in null, and sleeps meanwhile. Each call is
    // a bare system call. The files are above 2, since the supervisor keeps its own three open.
    unsafe {
        let plan = &mut *plan.cast::<Plan>();
        let is_ready = libc::setpgid(0, 0) == 0
            && libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) == 0
            && plan.files.iter().zip(0..).all(|(&file, number)| libc::dup2(file, number) == number)
            && plan.ruleset.is_none_or(rules::enforce);
        if is_ready {
            libc::execve(*plan.arguments, plan.arguments, plan.environment);
        }
        plan.error = *libc::__errno_location();
        libc::_exit(127)
    }
}

fn strings(texts: impl Iterator<Item: AsRef<OsStr>>) -> io::Result<Vec<CString>> {
    texts.map(|text| Ok(CString::new(text.as_ref().as_bytes())?)).collect()
}

fn pointers(strings: &[CString]) -> Vec<*const c_char> {
    strings.iter().map(|string| string.as_ptr()).chain([ptr::null()]).collect()
}
