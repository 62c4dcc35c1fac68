//! Running programs, one at a time.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use banrye_base::{
    error::{Error, Result},
    interrupt,
    messages::msg,
    verdict::{Limits, Run},
};

use super::{
    Launch, Request, Terms, Warmed, dialogue,
    job::{Job, Outcome, Trust},
    scratch::{self, Folder},
    streams::Streams,
    system::Supervisor,
    warm::Servers,
};

/// How long a wait may last before it asks whether the run is still wanted.
pub const PATIENCE: Duration = Duration::from_millis(10);

/// Runs programs for one job, each confined and in an empty working folder.
#[derive(Debug)]
pub struct Runner {
    site: Site,
    files: PathBuf,
    servers: Servers,
    #[cfg(windows)]
    standbys: super::system::Standbys,
}

impl Runner {
    pub fn new() -> Result<Self> {
        let site = Site::new(Trust::Program)?;
        Ok(Self {
            files: scratch::files(site.path()),
            site,
            servers: Servers::default(),
            #[cfg(windows)]
            standbys: super::system::Standbys::default(),
        })
    }

    /// Runs the program in a fresh process, as the judge does. A run that something else on this
    /// machine has killed says nothing of the program, so it is made once more.
    pub fn run(&mut self, request: &Request) -> Result<Run> {
        let run = self.site.run(request)?;
        if super::was_killed(run.ending) { self.site.run(request) } else { Ok(run) }
    }

    /// Like [`Self::run`], for one small case of many, so that the next one's process may be made meanwhile.
    pub fn run_one_of_many(&mut self, request: &Request) -> Result<Run> {
        #[cfg(windows)]
        if let Some(run) = self.standbys.run(request)? {
            return Ok(run);
        }
        self.run(request)
    }

    /// Runs the program in a runtime that is kept from case to case.
    pub fn run_warm(&mut self, request: &Request) -> Result<Warmed> {
        self.servers.run(request)
    }

    /// Runs the program in a fresh process that talks to an interactor, which `other` runs.
    pub fn run_in_dialogue(
        &mut self,
        request: &Request,
        other: &mut Self,
        interactor: &Request,
        terms: Terms,
    ) -> Result<Run> {
        dialogue::hold([(&mut self.site, request), (&mut other.site, interactor)], terms)
    }

    /// A folder for files that a program is given as arguments. Cold runs may write there.
    pub fn files(&self) -> &Path {
        &self.files
    }
}

/// Runs a compiler in `folder`.
pub fn compiler(
    launch: &Launch,
    folder: &Path,
    limits: Limits,
    abandon: &dyn Fn() -> bool,
) -> Result<Run> {
    Site::new(Trust::Compiler(folder.into()))?.run(&Request { launch, input: &[], limits, abandon })
}

/// Asks a toolchain about itself, in `folder` and in the user's own environment.
pub fn probe(launch: &Launch, folder: &Path, limits: Limits) -> Result<Run> {
    Site::new(Trust::Probe(folder.into()))?.run(&Request::new(launch, &[], limits))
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
        self.see_through(request, &streams)
    }

    /// Waits for the end of the job that has been begun.
    pub fn see_through(&mut self, request: &Request, streams: &Streams) -> Result<Run> {
        loop {
            match self.supervisor.wait(PATIENCE).map_err(broken)? {
                Some(Outcome::Ended(usage)) => {
                    return streams.collect(usage, &request.limits).map_err(broken);
                }
                Some(Outcome::NotStarted(number)) => return Err(not_started(request, number)),
                _ if request.is_unwanted() => {
                    self.supervisor.cancel().map_err(broken)?;
                    return Err(Error::Interrupted);
                }
                _ => {}
            }
        }
    }
}

/// The error for a program that the system has refused to start, with this error `number`.
pub fn not_started(request: &Request, number: Option<i32>) -> Error {
    let cause =
        number.map_or_else(|| io::ErrorKind::InvalidInput.into(), io::Error::from_raw_os_error);
    Error::cannot_judge(msg!("run-not-started", program = &request.launch.program, cause = &cause))
}

/// A failure of our own machinery, which is never the program's verdict.
pub fn broken(cause: io::Error) -> Error {
    if interrupt::requested() {
        return Error::Interrupted;
    }
    Error::cannot_judge(msg!("run-broken", cause = &cause))
}
