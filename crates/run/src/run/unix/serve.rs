//! The supervisor's own life: set up once, run jobs until the socket closes, clean up.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::fd::{AsFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, io, process, thread};

use banrye_base::verdict::{Ending, Resource};
use rustix::io::{Errno, FdFlags, fcntl_setfd};
use rustix::process::{Pid, Resource as Rlimit, getrlimit, setrlimit};

use super::kernel::{self, Census};
use super::readable;
use super::reap::Family;
use super::signals::ChildSignal;
use super::watch::Watch;
use super::wire::{Order, Setup, Wire};
use crate::run::job::{Job, Outcome, Trust, Usage};
use crate::run::scratch;
use crate::run::streams::Streams;

/// What a supervisor is called in a list of processes.
pub const NAME: &str = "banrye-supervisor";
pub const FLAG: &str = "--serve-as-supervisor";

static AVAILABLE: AtomicBool = AtomicBool::new(false);

/// If this process was started as a supervisor, serves and never returns.
pub fn serve_if_supervisor() {
    let mut arguments = env::args_os();
    if arguments.next().is_some_and(|name| name == NAME) && arguments.eq([FLAG]) {
        process::exit(serve().is_err().into());
    }
    AVAILABLE.store(true, Ordering::Relaxed);
}

/// Whether this executable can be a supervisor. That of a unit test cannot.
pub fn is_available() -> bool {
    AVAILABLE.load(Ordering::Relaxed)
}

fn serve() -> io::Result<()> {
    close_inherited_files();
    let signal = ChildSignal::install()?;
    let wire = Wire(io::stdin().as_fd().try_clone_to_owned()?.into());
    let (Setup { scratch, trust }, _) = wire.receive()?;
    let scratch = Path::new(&scratch);
    match trust {
        // Confinement holds for one thread and its children. This thread stays free to remove the
        // scratch folder, and out of reach of their signals.
        Some(trust) => thread::scope(|scope| {
            let _ = scope.spawn(|| Server::new(wire, signal, scratch, trust)?.serve()).join();
        }),
        None => drop(wire.receive::<Order>()),
    }
    remove_patiently(scratch)
}

/// Whatever banrye's own parent left open would otherwise reach every program.
fn close_inherited_files() {
    let entries = fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let numbers = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    for number in numbers.filter(|&number| number > 2).collect::<Vec<_>>() {
        // SAFETY: the process has just started, and nothing in it owns a file yet.
        unsafe { libc::close(number) };
    }
}

/// When banrye dies, a compiler may write here until its own supervisor has killed it.
fn remove_patiently(scratch: &Path) -> io::Result<()> {
    for _ in 0..50 {
        if scratch::remove(scratch).is_ok() || !scratch.exists() {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(20));
    }
    scratch::remove(scratch)
}

struct Server {
    wire: Wire,
    signal: &'static ChildSignal,
    census: Census,
    trust: Trust,
    working: PathBuf,
    environment: BTreeMap<OsString, OsString>,
    /// The stack limit that our children now inherit.
    stack: Option<u64>,
}

impl Server {
    fn new(
        wire: Wire,
        signal: &'static ChildSignal,
        scratch: &Path,
        trust: Trust,
    ) -> io::Result<Self> {
        let working = scratch::working(scratch);
        set_soft_limit(Rlimit::Core, 0);
        kernel::become_supervisor();
        if trust == Trust::Confined {
            env::set_current_dir(&working)?;
            if let Some(tasks) = kernel::task_ceiling() {
                let inherited = getrlimit(Rlimit::Nproc).current.unwrap_or(u64::MAX);
                set_soft_limit(Rlimit::Nproc, tasks.min(inherited));
            }
            kernel::confine(&[&working, &scratch::files(scratch)]);
        }
        let environment = base_environment(&trust, &working);
        Ok(Self {
            wire,
            signal,
            census: Census::default(),
            trust,
            working,
            environment,
            stack: None,
        })
    }

    /// Ends with an error when the socket closes.
    fn serve(mut self) -> io::Result<()> {
        loop {
            if let (Order::Begin(job), files) = self.wire.receive()? {
                let outcome = self.run(job, &streams(files)?)?;
                self.wire.send(&outcome, &[])?;
                scratch::empty(&self.working)?;
            }
        }
    }

    fn run(&mut self, job: Job, streams: &Streams) -> io::Result<Outcome> {
        let (started, limits) = (Instant::now(), job.limits);
        let leader = match self.spawn(job, streams) {
            Ok(leader) => leader,
            Err(cause) => return Ok(Outcome::NotStarted(cause.raw_os_error())),
        };
        let mut family = Family::new(leader, &mut self.census);
        let mut watch = Watch::new(started, limits, streams, &self.trust, &self.working);
        let stopped = attend(&self.wire, self.signal, &mut family, &mut watch);
        let wall = started.elapsed();
        let (exit, strays) = family.end();
        let crowded = (strays >= self.trust.processes()).then_some(Resource::Processes);
        Ok(Outcome::Ended(Usage {
            ending: stopped?.or(crowded).map_or(exit.ending, Ending::Stopped),
            cpu: exit.cpu.max(watch.cpu),
            wall,
            memory: own_peak(exit.memory, limits.memory).max(watch.memory),
        }))
    }

    /// The working folder, limits and confinement are all inherited from us.
    fn spawn(&mut self, mut job: Job, streams: &Streams) -> io::Result<Pid> {
        match &self.trust {
            Trust::Confined if self.stack != Some(job.limits.memory) => {
                set_soft_limit(Rlimit::Stack, *self.stack.insert(job.limits.memory));
            }
            Trust::Confined => {}
            Trust::Tool(folder) => env::set_current_dir(folder)?,
        }
        if !job.program.as_encoded_bytes().contains(&b'/') {
            let found = which::which(&job.program);
            job.program = found.map_err(|_| io::Error::from(Errno::NOENT))?.into();
        }
        let mut environment = self.environment.clone();
        environment.extend(job.environment);
        kernel::spawn(&Job { environment: environment.into_iter().collect(), ..job }, streams)
    }
}

/// The variables that a job's own are added to.
fn base_environment(trust: &Trust, working: &Path) -> BTreeMap<OsString, OsString> {
    let mut environment = match trust {
        Trust::Confined => BTreeMap::from([
            ("PATH".into(), "/usr/local/bin:/usr/bin:/bin".into()),
            ("LANG".into(), kernel::UTF8_LOCALE.into()),
            ("HOME".into(), working.into()),
        ]),
        Trust::Tool(_) => env::vars_os().collect(),
    };
    // For a compiler too: one that is killed cannot remove its temporary files itself.
    environment.insert("TMPDIR".into(), working.into());
    environment
}

/// Waits until the program exits or is cancelled, or until it passes the limit that is returned.
fn attend(
    wire: &Wire,
    signal: &ChildSignal,
    family: &mut Family,
    watch: &mut Watch,
) -> io::Result<Option<Resource>> {
    loop {
        let [signalled, ordered] = readable([signal.as_fd(), wire.as_fd()], watch.until_due())?;
        if signalled {
            signal.clear();
            if family.leader_has_exited() {
                return Ok(None);
            }
        }
        if ordered {
            return wire.receive::<Order>().map(|_| None);
        }
        if let Some(resource) = watch.check(family) {
            return Ok(Some(resource));
        }
    }
}

fn streams(files: Vec<OwnedFd>) -> io::Result<Streams> {
    for file in &files {
        fcntl_setfd(file, FdFlags::CLOEXEC)?;
    }
    let files = <[OwnedFd; 3]>::try_from(files).map_err(|_| io::ErrorKind::InvalidData)?;
    let [input, output, error] = files.map(File::from);
    Ok(Streams { input, output, error })
}

/// Sets a limit for us and our children, as nearly as the hard limit allows.
fn set_soft_limit(resource: Rlimit, value: u64) {
    let mut limit = getrlimit(resource);
    limit.current = Some(value.min(limit.maximum.unwrap_or(u64::MAX)));
    let _ = setrlimit(resource, limit);
}

/// A child's peak memory starts from its supervisor's, which may be more than a tiny `limit`. A
/// `peak` that is no higher says nothing about the child, and must not count against it.
fn own_peak(peak: u64, limit: u64) -> u64 {
    if peak > limit && peak <= kernel::inherited_peak() { limit } else { peak }
}
