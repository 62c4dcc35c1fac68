//! Making a program's next process while its last one runs.
//!
//! Windows has no `fork`, and takes longer to make a process than a small case takes to run. A process
//! that stands by has run none of its code, so its run is as fresh as any other.

use std::thread::{self, JoinHandle};

use banrye_base::{error::Result, verdict::Run};

use crate::run::{
    Launch, Request,
    job::{Job, Trust},
    runner::{Site, broken},
    streams::Streams,
};

/// A job runs a solution and a few of the problem's programs in turn.
const MOST_PROGRAMS: usize = 8;
/// A program that has been started so often in the same way will probably be started again.
const RUNS_BEFORE_STANDING_BY: u32 = 4;

/// The programs that one job has run, the latest at the end.
#[derive(Debug, Default)]
pub struct Standbys(Vec<Standby>);

impl Standbys {
    /// The run of a process that was made beforehand, or `None` if there is none.
    pub fn run(&mut self, request: &Request) -> Result<Option<Run>> {
        let known = self.0.iter().position(|standby| standby.serves(request));
        let mut standby = known.map_or_else(|| Standby::new(request), |place| self.0.remove(place));
        let run = standby.run(request);
        self.0.drain(..self.0.len().saturating_sub(MOST_PROGRAMS - 1));
        self.0.push(standby);
        run
    }
}

/// One program's processes, which take turns at two sites.
#[derive(Debug)]
struct Standby {
    launch: Launch,
    memory: u64,
    runs: u32,
    next: Option<JoinHandle<Result<(Site, Streams)>>>,
    idle: Option<Site>,
}

impl Standby {
    fn new(request: &Request) -> Self {
        let (launch, memory) = (request.launch.clone(), request.limits.memory);
        Self { launch, memory, runs: 0, next: None, idle: None }
    }

    fn serves(&self, request: &Request) -> bool {
        (&self.launch, self.memory) == (request.launch, request.limits.memory)
    }

    fn run(&mut self, request: &Request) -> Result<Option<Run>> {
        let ready = self.take_the_next().transpose()?;
        self.runs = self.runs.saturating_add(1);
        if self.runs >= RUNS_BEFORE_STANDING_BY {
            let (site, job) = (self.idle.take(), Job::new(request.launch, request.limits));
            self.next = Some(thread::spawn(move || make_a_process(site, &job)));
        }
        let Some((site, mut streams)) = ready else { return Ok(None) };
        let site = self.idle.insert(site);
        streams.fill(request.input).map_err(broken)?;
        site.supervisor.release(request.limits).map_err(broken)?;
        site.see_through(request, &streams).map(Some)
    }

    fn take_the_next(&mut self) -> Option<Result<(Site, Streams)>> {
        self.next.take().map(|next| next.join().expect("making a process does not panic"))
    }
}

/// The process that was never needed goes with its site.
impl Drop for Standby {
    fn drop(&mut self) {
        self.take_the_next();
    }
}

fn make_a_process(site: Option<Site>, job: &Job) -> Result<(Site, Streams)> {
    let mut site = site.map_or_else(|| Site::new(Trust::Program), Ok)?;
    let streams = Streams::new(site.path(), &[]).map_err(broken)?;
    site.supervisor.stand_by(job, &streams).map_err(broken)?;
    Ok((site, streams))
}
