//! The supervisor's own life: set up once, run jobs until the socket closes, clean up.

use std::{
    collections::BTreeMap,
    env,
    ffi::OsString,
    fs::{self, File},
    io,
    os::fd::{AsFd, OwnedFd},
    path::{Path, PathBuf},
    process,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use banrye_base::verdict::{Ending, Resource};
use rustix::{
    io::{Errno, FdFlags, fcntl_setfd},
    process::{Pid, Resource as Rlimit, getrlimit, setrlimit},
};

use super::{
    INHERITED_LIMITS,
    kernel::{self, Census, Spawner},
    readable,
    reap::Family,
    signals::ChildSignal,
    watch::Watch,
    wire::{Order, Setup, Wire},
};
use crate::run::{
    job::{Job, Outcome, Trust, Usage},
    scratch,
    streams::Streams,
};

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
        Some(trust) => drop(Server::new(wire, signal, scratch, trust).and_then(Server::serve)),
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
    writes: kernel::Writes,
    spawner: Spawner,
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
        for (_, resource) in INHERITED_LIMITS {
            let limit = getrlimit(resource);
            let _ =
                setrlimit(resource, rustix::process::Rlimit { current: limit.maximum, ..limit });
        }
        kernel::become_supervisor();
        if trust == Trust::Program {
            env::set_current_dir(&working)?;
            if let Some(tasks) = kernel::task_ceiling() {
                let inherited = getrlimit(Rlimit::Nproc).current.unwrap_or(u64::MAX);
                set_soft_limit(Rlimit::Nproc, tasks.min(inherited));
            }
        }
        let environment = base_environment(&trust, &working);
        Ok(Self {
            wire,
            signal,
            census: Census::default(),
            writes: kernel::Writes::default(),
            spawner: Spawner::new([working.clone(), scratch::files(scratch)]),
            trust,
            working,
            environment,
            stack: None,
        })
    }

    /// Ends with an error when the socket closes.
    fn serve(mut self) -> io::Result<()> {
        loop {
            // The privileges that a thread gives up for its children are lost to it too. This one
            // keeps them, so that it can open a folder which a program has locked.
            thread::scope(|scope| {
                let serving = thread::Builder::new().spawn_scoped(scope, || {
                    kernel::give_up_privileges(&self.trust);
                    self.serve_while_it_can_clean_up()
                });
                serving?.join().unwrap_or(Err(io::ErrorKind::Other.into()))
            })?;
            scratch::empty(&self.working)?;
        }
    }

    fn serve_while_it_can_clean_up(&mut self) -> io::Result<()> {
        loop {
            if let (Order::Begin(job), files) = self.wire.receive()? {
                let outcome = self.run(job, streams(files)?)?;
                self.wire.send(&outcome, &[])?;
                if scratch::empty(&self.working).is_err() {
                    return Ok(());
                }
            }
        }
    }

    fn run(&mut self, job: Job, mut streams: Streams) -> io::Result<Outcome> {
        let (started, limits) = (Instant::now(), job.limits);
        let stand_in = job.has_a_listener.then(|| streams.input.try_clone()).transpose()?;
        let leader = match self.spawn(job, &streams) {
            Ok(leader) => leader,
            Err(cause) => return Ok(Outcome::NotStarted(cause.raw_os_error())),
        };
        streams.output = stand_in.unwrap_or(streams.output);
        let mut family = Family::new(leader, &mut self.census);
        let mut watch = Watch::new(started, limits, &streams, &self.trust, &self.working);
        let stopped = attend(&self.wire, self.signal, &mut family, &mut watch);
        let wall = started.elapsed();
        let (exit, strays) = family.end();
        let crowded = (strays >= self.trust.processes()).then_some(Resource::Processes);
        Ok(Outcome::Ended(Usage {
            ending: stopped?.or(crowded).map_or(exit.ending, Ending::Stopped),
            cpu: exit.cpu.max(watch.cpu),
            wall,
            memory: own_peak(exit.memory, limits.memory).max(watch.memory),
            writes: self.writes.since_last_time(),
        }))
    }

    /// The working folder and the limits are inherited from us.
    fn spawn(&mut self, mut job: Job, streams: &Streams) -> io::Result<Pid> {
        match &self.trust {
            Trust::Program if self.stack != Some(job.limits.memory) => {
                set_soft_limit(Rlimit::Stack, *self.stack.insert(job.limits.memory));
            }
            Trust::Program => {}
            Trust::Compiler(folder) | Trust::Probe(folder) => env::set_current_dir(folder)?,
        }
        if !job.program.as_encoded_bytes().contains(&b'/') {
            let found = which::which(&job.program);
            job.program = found.map_err(|_| io::Error::from(Errno::NOENT))?.into();
        }
        let mut environment = self.environment.clone();
        environment.extend(job.environment);
        self.spawner.spawn(&Job { environment: environment.into_iter().collect(), ..job }, streams)
    }
}

/// The variables that a job's own are added to.
fn base_environment(trust: &Trust, working: &Path) -> BTreeMap<OsString, OsString> {
    let mut environment = match trust {
        Trust::Program | Trust::Compiler(_) => BTreeMap::from([
            ("PATH".into(), "/usr/local/bin:/usr/bin:/bin".into()),
            ("LANG".into(), kernel::UTF8_LOCALE.into()),
            ("HOME".into(), working.into()),
        ]),
        Trust::Probe(_) => env::vars_os().collect(),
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
            match wire.receive()?.0 {
                Order::Look => wire.send(&Outcome::Running { cpu: watch.cpu }, &[])?,
                Order::Begin(_) | Order::Cancel => return Ok(None),
            }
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
