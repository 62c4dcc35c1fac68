//! One running server.

use std::{
    io, mem,
    path::PathBuf,
    time::{Duration, Instant},
};

use banrye_base::{
    error::{Error, Result},
    messages::{Message, msg},
    verdict::Limits,
};

use super::{Warmed, reply::Reply};
use crate::run::{
    Request,
    job::{Heard, Job, Trust, Usage},
    runner::{PATIENCE, Site, broken},
    scratch,
    streams::Streams,
    system::Channel,
};

const STARTUP_LIMIT: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub struct Server {
    channel: Channel,
    streams: Streams,
    site: Site,
    working: PathBuf,
    is_salted: bool,
    is_new: bool,
}

impl Server {
    /// A server for the request's program, or the reason why there can be none.
    pub fn start(request: &Request) -> Result<Result<Self, Message>> {
        let mut server = Self::spawn(Site::new(Trust::Program)?, request).map_err(broken)?;
        Ok(match server.listen(request, STARTUP_LIMIT)? {
            Reply::Ready { is_salted } => Ok(Self { is_salted, ..server }),
            Reply::Unsupported(construct) => Err(cannot_reproduce(construct)),
            Reply::Exit { .. } | Reply::Unsure => Err(msg!("warm-not-started")),
        })
    }

    fn spawn(mut site: Site, request: &Request) -> io::Result<Self> {
        let files = scratch::files(site.path());
        let channel = Channel::new(&files)?;
        let streams = Streams::new(site.path(), &[])?;
        // Time and output are counted case by case, here. The supervisor holds it to the rest.
        let limits =
            Limits { cpu: Duration::MAX, wall: Duration::MAX, output: u64::MAX, ..request.limits };
        let warm = request.launch.warm.as_ref().ok_or(io::ErrorKind::InvalidInput)?;
        let mut job = Job::new(request.launch, limits);
        warm.install(&files, channel.paths(), &mut job)?;
        site.supervisor.begin(job, &streams)?;
        let working = scratch::working(site.path());
        Ok(Self { channel, streams, site, working, is_salted: false, is_new: true })
    }

    /// Whether the program can see the salt that this server picked for its hashes.
    pub fn is_salted(&self) -> bool {
        self.is_salted
    }

    /// Runs one case. A warm run is quicker and may be smaller than a cold one, so one that comes
    /// anywhere near a limit is left for a cold run to judge.
    pub fn run(&mut self, request: &Request, order: &str) -> Result<Warmed> {
        if self.begin(request.input, order).is_err() {
            return Ok(Warmed::Unsure);
        }
        let (limits, started) = (request.limits, Instant::now());
        // The first case loads the runtime's library, just as a cold run does.
        let time = if mem::replace(&mut self.is_new, false) { limits.cpu } else { limits.cpu / 2 };
        let reply = self.listen(request, time)?;
        let wall = started.elapsed();
        Ok(match reply {
            Reply::Exit { ending, memory } if memory < limits.memory / 4 * 3 => {
                let usage = Usage { ending, cpu: wall, wall, memory, writes: 0 };
                let run = self.streams.collect(usage, &limits).map_err(broken)?;
                let is_within = wall < time && run.stdout.len() as u64 <= limits.output;
                if is_within { Warmed::Ran(run) } else { Warmed::Unsure }
            }
            Reply::Unsupported(construct) => Warmed::Unsupported(cannot_reproduce(construct)),
            _ => Warmed::Unsure,
        })
    }

    fn begin(&mut self, input: &[u8], order: &str) -> io::Result<()> {
        scratch::empty(&self.working)?;
        self.streams.refill(input)?;
        self.channel.send(order)
    }

    fn listen(&mut self, request: &Request, limit: Duration) -> Result<Reply> {
        let started = Instant::now();
        loop {
            match self.channel.listen(&mut self.site.supervisor, PATIENCE).map_err(broken)? {
                Heard::Line(line) => return Ok(Reply::parse(&line)),
                Heard::Ended => return Ok(Reply::Unsure),
                Heard::Nothing if request.is_unwanted() => return Err(Error::Interrupted),
                Heard::Nothing => {}
            }
            let printed = self.streams.printed().map_err(broken)?;
            if started.elapsed() > limit || printed > request.limits.output {
                return Ok(Reply::Unsure);
            }
        }
    }
}

fn cannot_reproduce(construct: String) -> Message {
    msg!("warm-construct", construct = construct)
}
