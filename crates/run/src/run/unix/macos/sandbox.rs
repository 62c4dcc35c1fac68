//! Starting a process under a sandbox profile.
//!
//! `sandbox-exec` is the one way in which an ordinary user can confine another program. It applies
//! the profile and then becomes the program, so the process that we wait for is the program's own.

use std::{
    ffi::OsString,
    io,
    os::unix::process::CommandExt,
    path::{Path, PathBuf},
    process::Command,
};

use rustix::process::Pid;

use crate::run::{Access, job::Job, streams::Streams};

/// Starts a supervisor's jobs.
pub struct Spawner {
    scratch: Access,
}

impl Spawner {
    /// Every job may write in the `scratch` folders.
    pub fn new(scratch: [PathBuf; 2]) -> Self {
        Self { scratch: Access::default().writing(scratch) }
    }

    /// Starts the job in a process group of its own, with exactly the job's environment and access.
    pub fn spawn(&mut self, job: &Job, streams: &Streams) -> io::Result<Pid> {
        let mut command = match &job.access {
            Some(access) => self.sandboxed(&job.program, access),
            None => Command::new(&job.program),
        };
        command.args(&job.arguments).env_clear().envs(job.environment.iter().cloned());
        command.process_group(0).stdin(streams.input.try_clone()?);
        command.stdout(streams.output.try_clone()?).stderr(streams.error.try_clone()?);
        Ok(Pid::from_child(&command.spawn()?))
    }

    /// Paths go in as parameters, so that nothing in one can be read as part of the profile.
    fn sandboxed(&self, program: &OsString, access: &Access) -> Command {
        let writable = self.scratch.writable().chain(access.writable());
        let grants = (access.readable().map(|path| ("file-read*", path)))
            .chain(writable.map(|path: &Path| ("file-read* file-write*", path)));
        let mut command = Command::new("/usr/bin/sandbox-exec");
        let mut profile = include_str!("profile.sb").to_owned();
        for (number, (operations, path)) in grants.enumerate() {
            profile += &format!("(allow {operations} (subpath (param \"PATH_{number}\")))\n");
            let mut definition = OsString::from(format!("PATH_{number}="));
            definition.push(path);
            command.arg("-D").arg(definition);
        }
        command.arg("-p").arg(profile).arg("--").arg(program);
        command
    }
}
