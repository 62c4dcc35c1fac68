//! Holding a running program to its limits.
//!
//! The limits are polled, because the kernel's own do not fit: a limit on address space breaks
//! the JVM and Node, and one on file size would make a flood on standard error fatal. Most runs
//! end before the first look.

use std::{
    fs::File,
    path::Path,
    time::{Duration, Instant},
};

use banrye_base::verdict::{Limits, Resource};

use super::{kernel, reap::Family};
use crate::run::{
    clock::Clock,
    job::{FOLDER_LIMIT, Trust},
    scratch, streams,
    streams::Streams,
};

const INTERVAL: Duration = Duration::from_millis(10);
/// A run that has behaved for so many looks, such as a warm server, gets a third as many from then on.
const CLOSE_LOOKS: u64 = 50;
/// Processes and files cost far more to count than the rest, so only one look in this many counts them.
const LOOKS_PER_COUNT: u64 = 4;

/// What one process has used so far.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// With that of the children that it has waited for.
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

pub struct Watch<'a> {
    /// The most CPU time seen, over all processes.
    pub cpu: Duration,
    /// The most memory seen in any one process. A sum would count shared pages twice.
    pub memory: u64,
    started: Instant,
    clock: Clock,
    due: Instant,
    looks: u64,
    limits: Limits,
    streams: &'a Streams,
    trust: &'a Trust,
    working: &'a Path,
}

impl<'a> Watch<'a> {
    pub fn new(
        started: Instant,
        limits: Limits,
        streams: &'a Streams,
        trust: &'a Trust,
        working: &'a Path,
    ) -> Self {
        let (cpu, due) = (Duration::ZERO, started + INTERVAL);
        Self {
            cpu,
            memory: 0,
            started,
            clock: Clock::default(),
            due,
            looks: 0,
            limits,
            streams,
            trust,
            working,
        }
    }

    pub fn until_due(&self) -> Duration {
        self.due.saturating_duration_since(Instant::now())
    }

    /// If a look is due, takes it, and returns a limit that has been passed.
    pub fn check(&mut self, family: &mut Family) -> Option<Resource> {
        let now = Instant::now();
        if now < self.due {
            return None;
        }
        self.due = now + if self.looks < CLOSE_LOOKS { INTERVAL } else { 3 * INTERVAL };
        self.looks += 1;
        if self.looks.is_multiple_of(LOOKS_PER_COUNT) {
            family.count();
            if family.members().len() > self.trust.processes() {
                return Some(Resource::Processes);
            }
            if *self.trust == Trust::Program && scratch::size(self.working) > FOLDER_LIMIT {
                return Some(Resource::Output);
            }
        }
        self.measure(family);
        drop_the_middle(&self.streams.error);
        [
            (self.cpu > self.limits.cpu, Resource::Cpu),
            (self.memory > self.limits.memory, Resource::Memory),
            (length(&self.streams.output) > self.limits.output, Resource::Output),
            (length(&self.streams.input) > FOLDER_LIMIT, Resource::Output),
            (self.clock.has_passed(self.limits.wall, now - self.started, self.cpu), Resource::Wall),
        ]
        .into_iter()
        .find_map(|(passed, resource)| passed.then_some(resource))
    }

    fn measure(&mut self, family: &Family) {
        let mut cpu = Duration::ZERO;
        for sample in family.members().iter().filter_map(|&member| kernel::sample(member)) {
            cpu += sample.cpu;
            self.memory = self.memory.max(sample.memory);
        }
        self.cpu = self.cpu.max(cpu);
    }
}

fn length(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

/// Frees the part of a long standard error that nobody will read.
fn drop_the_middle(error: &File) {
    if let Some(unread) = streams::unread_part(length(error)) {
        kernel::punch_hole(error, unread.start, unread.end - unread.start);
    }
}
