//! Running programs, one at a time.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_base::error::{Error, Result};
use banrye_base::interrupt;
use banrye_base::messages::msg;
use banrye_base::verdict::{Limits, Run};

use super::job::{Job, Outcome, Trust};
use super::scratch::{self, Folder};
use super::streams::Streams;
use super::system::Supervisor;
use super::warm::Servers;
use super::{Launch, Request, Warmed};

/// How long a wait may last before it asks whether the run is still wanted.
pub const PATIENCE: Duration = Duration::from_millis(10);

/// Runs programs for one job, each confined and in an empty working folder.
#[derive(Debug)]
pub struct Runner {
    site: Site,
    files: PathBuf,
    servers: Servers,
}

impl Runner {
    pub fn new() -> Result<Self> {
        let site = Site::new(Trust::Confined)?;
        Ok(Self { files: scratch::files(site.path()), site, servers: Servers::default() })
    }

    /// Runs the program in a fresh process, as the judge does.
    pub fn run(&mut self, request: &Request) -> Result<Run> {
        self.site.run(request)
    }

    /// Runs the program in a runtime that is kept from case to case.
    pub fn run_warm(&mut self, request: &Request) -> Result<Warmed> {
        self.servers.run(request)
    }

    /// A folder for files that a program is given as arguments. Cold runs may write there.
    pub fn files(&self) -> &Path {
        &self.files
    }
}

/// Runs a compiler or a version probe in `folder`, in the user's own environment. It is limited
/// and reaped, but not confined.
pub fn tool(
    launch: &Launch,
    folder: &Path,
    limits: Limits,
    abandon: &dyn Fn() -> bool,
) -> Result<Run> {
    Site::new(Trust::Tool(folder.into()))?.run(&Request { launch, input: &[], limits, abandon })
}

/// A supervisor with its scratch folder.
#[derive(Debug)]
pub struct Site {
    // Declared first, so that every process is gone before the folder goes.
    pub supervisor: Supervisor,
    folder: Folder,
}

impl Site {
    pub fn new(trust: Trust) -> Result<Self> {
        let folder = Folder::for_runs()?;
        Ok(Self { supervisor: Supervisor::start(folder.path(), trust).map_err(broken)?, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    fn run(&mut self, request: &Request) -> Result<Run> {
        if request.is_unwanted() {
            return Err(Error::Interrupted);
        }
        let streams = Streams::new(self.path(), request.input).map_err(broken)?;
        let job = Job::new(request.launch, request.limits);
        self.supervisor.begin(job, &streams).map_err(broken)?;
        match self.outcome(request)? {
            Outcome::Ended(usage) => streams.collect(usage, &request.limits).map_err(broken),
            Outcome::NotStarted(number) => {
                let cause = number.map_or_else(
                    || io::ErrorKind::InvalidInput.into(),
                    io::Error::from_raw_os_error,
                );
                let program = &request.launch.program;
                Err(Error::cannot_judge(msg!("run-not-started", program = program, cause = &cause)))
            }
        }
    }

    fn outcome(&mut self, request: &Request) -> Result<Outcome> {
        loop {
            if let Some(outcome) = self.supervisor.wait(PATIENCE).map_err(broken)? {
                return Ok(outcome);
            }
            if request.is_unwanted() {
                self.supervisor.cancel().map_err(broken)?;
                return Err(Error::Interrupted);
            }
        }
    }
}

/// A failure of our own machinery, which is never the program's verdict.
pub fn broken(cause: io::Error) -> Error {
    if interrupt::requested() {
        return Error::Interrupted;
    }
    Error::cannot_judge(msg!("run-broken", cause = &cause))
}
