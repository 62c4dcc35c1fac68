//! Running one job at a time, and holding it to its limits.
//!
//! The limits are polled whenever banrye waits for the job. Those of a job object do not fit: its
//! limit on time is looked at only every few seconds, and that on memory counts untouched pages.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use banrye_base::{
    home,
    verdict::{Ending, Limits, Resource},
};
use tempfile::TempDir;

use super::{
    Janitor, command, environment::Environment, family::Family, files, integrity, spawn::spawn,
    status,
};
use crate::run::{
    Access,
    clock::Clock,
    job::{FOLDER_LIMIT, Job, Outcome, Trust, Usage},
    scratch, streams,
    streams::Streams,
};

const INTERVAL: Duration = Duration::from_millis(10);
/// Files cost more to count, so only one look in this many counts them.
const LOOKS_PER_COUNT: u64 = 8;

/// Runs one job at a time. Dropping it ends the job and removes the scratch folder.
#[derive(Debug)]
pub struct Supervisor {
    // Declared first, so that every process is gone before the folders go.
    begun: Option<io::Result<Running>>,
    trust: Trust,
    working: PathBuf,
    environment: Environment,
    _temporary: Option<TempDir>,
    _janitor: Option<Janitor>,
}

impl Supervisor {
    pub fn start(scratch: &Path, trust: Trust) -> io::Result<Self> {
        let working = scratch::working(scratch);
        let temporary = (trust != Trust::Program).then(|| ascii_stand_in(&working)).flatten();
        // A volume without labels fails the proof of each toolchain, which then runs unconfined.
        for folder in [scratch].into_iter().chain(temporary.as_ref().map(TempDir::path)) {
            let _ = integrity::open_up(folder);
        }
        Ok(Self {
            begun: None,
            environment: Environment::base(
                &trust,
                temporary.as_ref().map_or(&working, TempDir::path),
            ),
            trust,
            working,
            _temporary: temporary,
            _janitor: Janitor::start(scratch),
        })
    }

    /// Starts a job. Its outcome must be waited for, or cancelled, before the next.
    pub fn begin(&mut self, job: Job, streams: &Streams) -> io::Result<()> {
        self.stand_by(&job, streams)?;
        self.release(job.limits)
    }

    /// Makes a job's process, which waits for [`Self::release`].
    pub fn stand_by(&mut self, job: &Job, streams: &Streams) -> io::Result<()> {
        home::patiently(|| scratch::empty(&self.working))?;
        let folder = match &self.trust {
            Trust::Program => &self.working,
            Trust::Compiler(folder) | Trust::Probe(folder) => Path::new(folder),
        };
        job.access.iter().flat_map(Access::writable).try_for_each(integrity::open_up)?;
        let watched = if job.has_a_listener { &streams.error } else { &streams.output };
        let (output, error) = (watched.try_clone()?, streams.error.try_clone()?);
        let family = Family::found(self.trust.processes(), job.limits.memory, |job_object| {
            spawn(job, self.environment.clone(), folder, streams, job_object)
        });
        self.begun = Some(family.map(|family| Running {
            family,
            limits: job.limits,
            output,
            error,
            started: Instant::now(),
            clock: Clock::default(),
            due: Instant::now(),
            looks: 0,
        }));
        Ok(())
    }

    /// Lets the job that stands by run. The clock starts only now, since a virus scanner can hold a new
    /// executable for seconds.
    pub fn release(&mut self, limits: Limits) -> io::Result<()> {
        let Some(Ok(running)) = &mut self.begun else { return Ok(()) };
        let now = Instant::now();
        (running.limits, running.started, running.due) = (limits, now, now + INTERVAL);
        running.family.release()
    }

    /// The job's outcome, if it comes within `timeout`.
    pub fn wait(&mut self, timeout: Duration) -> io::Result<Option<Outcome>> {
        let mut running = match self.begun.take().ok_or(io::ErrorKind::NotFound)? {
            Ok(running) => running,
            Err(cause) => return Ok(Some(Outcome::NotStarted(cause.raw_os_error()))),
        };
        let ending = match running.family.wait(timeout)? {
            Some(status) => match status::not_its_own_doing(status) {
                Some(number) => return Ok(Some(Outcome::NotStarted(Some(number)))),
                None if running.is_crowded(&self.trust)? => Ending::Stopped(Resource::Processes),
                None => Ending::Exited(status),
            },
            None => match running.check(&self.trust, &self.working)? {
                Some(resource) => Ending::Stopped(resource),
                None => {
                    self.begun = Some(Ok(running));
                    return Ok(None);
                }
            },
        };
        running.end(ending).map(|usage| Some(Outcome::Ended(usage)))
    }

    /// How the job is doing, or its outcome.
    pub fn look(&mut self) -> io::Result<Outcome> {
        match (self.wait(Duration::ZERO)?, &self.begun) {
            (None, Some(Ok(running))) => Ok(Outcome::Running { cpu: running.family.cpu()? }),
            (outcome, _) => outcome.ok_or(io::ErrorKind::NotFound.into()),
        }
    }

    /// Ends the job, and returns when its processes are gone.
    pub fn cancel(&mut self) -> io::Result<()> {
        self.begun = None;
        Ok(())
    }
}

impl Drop for Supervisor {
    /// Puts a finished build out of every program's reach.
    fn drop(&mut self) {
        self.begun = None;
        if let Trust::Compiler(folder) = &self.trust {
            let _ = integrity::close_off(folder.as_ref());
        }
    }
}

/// A folder for a compiler's temporary files, if `usual` will not do. MinGW's passes name those
/// files to each other, and disagree on the encoding of a user name in Hangul.
fn ascii_stand_in(usual: &Path) -> Option<TempDir> {
    if usual.as_os_str().is_ascii() {
        return None;
    }
    // Every user may make a folder there.
    let shared = command::windows_folder().join("Temp");
    tempfile::Builder::new().prefix(scratch::PREFIX).tempdir_in(shared).ok()
}

#[derive(Debug)]
struct Running {
    family: Family,
    limits: Limits,
    output: File,
    error: File,
    started: Instant,
    clock: Clock,
    due: Instant,
    looks: u64,
}

impl Running {
    /// If a look is due, takes it, and returns a limit that has been passed.
    fn check(&mut self, trust: &Trust, working: &Path) -> io::Result<Option<Resource>> {
        let now = Instant::now();
        if now < self.due {
            return Ok(None);
        }
        self.due = now + INTERVAL;
        self.looks += 1;
        if let Some(unread) = streams::unread_part(self.error.metadata()?.len()) {
            files::punch_hole(&self.error, unread);
        }
        let counts_files = *trust == Trust::Program && self.looks.is_multiple_of(LOOKS_PER_COUNT);
        let cpu = self.family.cpu()?;
        let passed = [
            (self.is_crowded(trust)?, Resource::Processes),
            (cpu > self.limits.cpu, Resource::Cpu),
            (self.family.peak_memory() > self.limits.memory, Resource::Memory),
            // A pipe has no length.
            (
                self.output.metadata().is_ok_and(|it| it.len() > self.limits.output),
                Resource::Output,
            ),
            (counts_files && scratch::size(working) > FOLDER_LIMIT, Resource::Output),
            (self.clock.has_passed(self.limits.wall, now - self.started, cpu), Resource::Wall),
        ];
        Ok(passed.into_iter().find_map(|(passed, resource)| passed.then_some(resource)))
    }

    fn is_crowded(&self, trust: &Trust) -> io::Result<bool> {
        Ok(self.family.size()? > trust.processes())
    }

    fn end(mut self, ending: Ending) -> io::Result<Usage> {
        let wall = self.started.elapsed();
        let (cpu, writes) = (self.family.cpu()?, self.family.writes());
        Ok(Usage { ending, cpu, wall, memory: self.family.peak_memory(), writes })
    }
}
