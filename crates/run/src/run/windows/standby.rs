//! Making a program's next process while its last one runs.
//!
//! Windows has no `fork`, and takes longer to make a process than a small case takes to run. A process
//! that stands by has run none of its code, so its run is as fresh as any other.

use std::thread::{self, JoinHandle};

use banrye_base::{
    error::{Error, Result},
    verdict::Run,
};

use crate::run::{
    Launch, Request,
    job::{Job, Trust},
    recent::Recent,
    runner::{Site, broken},
    streams::Streams,
};

/// A program that has been started so often in the same way will probably be started again.
const RUNS_BEFORE_STANDING_BY: u32 = 4;

/// The programs that one job has run.
#[derive(Debug, Default)]
pub struct Standbys(Recent<Standby>);

impl Standbys {
    /// The run of a process that was made beforehand, or `None` if there is none.
    pub fn run(&mut self, request: &Request) -> Result<Option<Run>> {
        if request.is_unwanted() {
            return Err(Error::Interrupted);
        }
        self.0
            .find_or_make(|standby| standby.serves(request), || Standby::new(request))
            .run(request)
    }
}

/// One program's processes, which take turns at two sites.
#[derive(Debug)]
struct Standby {
    launch: Launch,
    memory: u64,
    runs: u32,
    next: Option<JoinHandle<Result<Waiting>>>,
    idle: Option<Site>,
}

/// A process that has been made, and has not run.
#[derive(Debug)]
struct Waiting {
    // Declared first, since a folder with open files in it cannot be removed.
    streams: Streams,
    site: Site,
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
        // If it could not be made, an ordinary run finds out why.
        let ready = self.take_the_next().and_then(Result::ok);
        self.runs = self.runs.saturating_add(1);
        if self.runs >= RUNS_BEFORE_STANDING_BY {
            let (site, job) = (self.idle.take(), Job::new(request.launch, request.limits));
            self.next = Some(thread::spawn(move || make_a_process(site, &job)));
        }
        let Some(Waiting { mut streams, site }) = ready else { return Ok(None) };
        let site = self.idle.insert(site);
        streams.fill(request.input).map_err(broken)?;
        site.supervisor.release(request.limits).map_err(broken)?;
        site.see_through(request, &streams).map(Some)
    }

    fn take_the_next(&mut self) -> Option<Result<Waiting>> {
        self.next.take().map(|next| next.join().expect("making a process does not panic"))
    }
}

/// The process that was never needed goes with its site.
impl Drop for Standby {
    fn drop(&mut self) {
        self.take_the_next();
    }
}

fn make_a_process(site: Option<Site>, job: &Job) -> Result<Waiting> {
    let mut site = site.map_or_else(|| Site::new(Trust::Program), Ok)?;
    let streams = Streams::new(site.path(), &[]).map_err(broken)?;
    site.supervisor.stand_by(job, &streams).map_err(broken)?;
    Ok(Waiting { streams, site })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use banrye_base::verdict::{Ending, Limits};

    use super::*;

    #[test]
    fn a_program_that_is_run_again_and_again_finds_its_process_waiting() {
        let launch = Launch::new("cmd").with_arguments(["/c", "exit", "7"]);
        let request = Request::new(&launch, &[], Limits::new(Duration::from_secs(20), 1 << 30));
        let mut standbys = Standbys::default();
        let endings: Vec<_> =
            (0..7).map(|_| standbys.run(&request).unwrap().map(|run| run.ending)).collect();
        assert_eq!(endings, [[None; 4].as_slice(), &[Some(Ending::Exited(7)); 3]].concat());
    }
}
