//! Two programs that talk to each other, through us, so that we know what was said and when both wait.

use std::{
    fs::File,
    io::{self, PipeReader, PipeWriter, Read, Write},
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use banrye_base::{
    error::{Error, Result},
    verdict::{Dialogue, Ending, Resource, Run, Side, Transcript},
};
use parking_lot::Mutex;

use super::{
    Request,
    job::{Job, Outcome, Usage},
    runner::{PATIENCE, Site, broken, not_started},
    streams::Streams,
    system,
};

/// The least time that an interactor gets to end once it is told that nothing more will come.
const FAREWELL: Duration = Duration::from_millis(300);

/// What both programs are held to.
#[derive(Clone, Copy)]
pub struct Terms {
    /// The status with which the interactor says that the solution is right.
    pub acceptance: i32,
    /// If for so long nothing is said and neither computes, each is waiting for the other.
    pub silence: Duration,
}

/// One of the two programs.
struct Party<'a> {
    site: &'a mut Site,
    request: &'a Request<'a>,
    error: File,
    /// Unknown while it runs.
    usage: Option<Usage>,
    cpu: Duration,
}

/// A program's output has ended. Its listener's input stays open until this is dropped, so that the
/// listener cannot be seen to end first.
type Silence = (usize, PipeWriter);

/// Runs a solution and then its interactor, in that order in `parties`.
pub fn hold(parties: [(&mut Site, &Request); 2], terms: Terms) -> Result<Run> {
    let [(site, request), (other_site, other_request)] = parties;
    let (solution, to_solution, from_solution) = Party::start(site, request).map_err(broken)?;
    let (interactor, to_interactor, from_interactor) =
        Party::start(other_site, other_request).map_err(broken)?;
    let (transcript, (sender, silences)) = (Mutex::new(Transcript::default()), mpsc::channel());
    let mut parties = [solution, interactor];
    let ending = thread::scope(|scope| {
        let (transcript, other_sender) = (&transcript, sender.clone());
        scope.spawn(move || {
            relay(Side::Solution, from_solution, to_interactor, transcript, &sender)
        });
        scope.spawn(move || {
            relay(Side::Interactor, from_interactor, to_solution, transcript, &other_sender)
        });
        let ending = follow(&mut parties, &silences, transcript, terms);
        // The relays end with the programs.
        parties.iter_mut().try_for_each(Party::stop).and(ending)
    })?;
    let [solution, interactor] = parties.map(Party::into_run);
    let (mut run, interactor) = (solution.map_err(broken)?, interactor.map_err(broken)?);
    run.ending = ending.solution.unwrap_or(run.ending);
    let is_accepted = interactor.ending == Ending::Exited(terms.acceptance);
    // Only now that the relays have ended is the transcript whole.
    let transcript = transcript.into_inner();
    let held_back =
        ending.awaited_the_interactor && transcript.last_speaker() == Some(Side::Interactor);
    Ok(Run {
        dialogue: Some(Box::new(Dialogue { transcript, interactor, is_accepted, held_back })),
        ..run
    })
}

#[derive(Default)]
struct Conclusion {
    /// What stands for the solution's own ending, if we have ended it.
    solution: Option<Ending>,
    /// Whether both fell silent when it was the interactor's turn to speak.
    awaited_the_interactor: bool,
}

fn follow(
    parties: &mut [Party; 2],
    silences: &mpsc::Receiver<Silence>,
    transcript: &Mutex<Transcript>,
    terms: Terms,
) -> Result<Conclusion> {
    let (mut progress, mut since) = (None, Instant::now());
    loop {
        let silence = silences.recv_timeout(PATIENCE);
        if let Ok((speaker, _)) = &silence {
            parties[*speaker].wait(PATIENCE)?;
        } else if let Some(party) = parties
            .iter_mut()
            .find(|it| it.usage.is_none() && matches!(silence, Err(RecvTimeoutError::Disconnected)))
        {
            party.wait(PATIENCE)?;
        }
        let [solution, interactor] = parties;
        if silence.is_err() {
            solution.look()?;
            interactor.look()?;
        }
        match (solution.usage, interactor.usage) {
            (Some(_), Some(_)) => return Ok(Conclusion::default()),
            // Whatever the solution does once it has been refused, such as to crash on the end of its input, is beside the point.
            (None, Some(usage)) if usage.ending != Ending::Exited(terms.acceptance) => {
                return Ok(Conclusion {
                    solution: Some(Ending::Exited(0)),
                    ..Conclusion::default()
                });
            }
            (Some(usage), None) if usage.ending != Ending::Exited(0) => {
                return Ok(Conclusion::default());
            }
            _ if solution.request.is_unwanted() => return Err(Error::Interrupted),
            _ => {}
        }
        let (bytes, last_speaker) = {
            let transcript = transcript.lock();
            (transcript.bytes, transcript.last_speaker())
        };
        if progress.replace((bytes, solution.cpu, interactor.cpu)) != progress {
            since = Instant::now();
        } else if since.elapsed() >= terms.silence && solution.usage.is_none() {
            // An interactor that has forgotten to flush does so when it ends.
            solution.stop()?;
            let start = Instant::now();
            while interactor.usage.is_none() && start.elapsed() < FAREWELL.max(terms.silence) {
                drop(silences.try_recv());
                interactor.wait(PATIENCE)?;
            }
            return Ok(Conclusion {
                solution: Some(Ending::Stopped(Resource::Wall)),
                awaited_the_interactor: last_speaker != Some(Side::Interactor),
            });
        }
    }
}

fn relay(
    speaker: Side,
    mut from: PipeReader,
    mut to: PipeWriter,
    transcript: &Mutex<Transcript>,
    ended: &Sender<Silence>,
) {
    let mut buffer = [0; 16 * 1024];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        transcript.lock().add(speaker, &buffer[..length]);
        // A listener that has gone must not stop the speaker.
        let _ = to.write_all(&buffer[..length]);
    }
    let _ = ended.send((speaker as usize, to));
}

impl<'a> Party<'a> {
    /// The program, with the way to its input and the way from its output.
    fn start(
        site: &'a mut Site,
        request: &'a Request,
    ) -> io::Result<(Self, PipeWriter, PipeReader)> {
        let ((input, to), (from, output)) = (io::pipe()?, io::pipe()?);
        let [input, output] = [system::Handle::from(input), output.into()].map(File::from);
        let streams = Streams { input, output, error: system::stream_file(site.path(), "stderr")? };
        // Waiting for the other side is no fault of a program's.
        let limits = banrye_base::verdict::Limits { wall: Duration::MAX, ..request.limits };
        site.supervisor
            .begin(Job { has_a_listener: true, ..Job::new(request.launch, limits) }, &streams)?;
        Ok((
            Self { site, request, error: streams.error, usage: None, cpu: Duration::ZERO },
            to,
            from,
        ))
    }

    fn wait(&mut self, timeout: Duration) -> Result<()> {
        let outcome =
            if self.usage.is_none() { self.site.supervisor.wait(timeout) } else { Ok(None) };
        outcome.map_err(broken)?.map_or(Ok(()), |outcome| self.note(outcome))
    }

    /// Learns how much CPU time it has used, or that it has ended.
    fn look(&mut self) -> Result<()> {
        match self.usage {
            None => {
                self.site.supervisor.look().map_err(broken).and_then(|outcome| self.note(outcome))
            }
            Some(_) => Ok(()),
        }
    }

    fn note(&mut self, outcome: Outcome) -> Result<()> {
        match outcome {
            Outcome::Running { cpu } => self.cpu = cpu,
            Outcome::Ended(usage) => self.usage = Some(usage),
            Outcome::NotStarted(number) => {
                self.usage = Some(self.stopped());
                return Err(not_started(self.request, number));
            }
        }
        Ok(())
    }

    fn stop(&mut self) -> Result<()> {
        if self.usage.is_none() {
            self.usage = Some(self.stopped());
            self.site.supervisor.cancel().map_err(broken)?;
        }
        Ok(())
    }

    fn stopped(&self) -> Usage {
        Usage {
            ending: Ending::Stopped(Resource::Wall),
            cpu: self.cpu,
            wall: self.cpu,
            memory: 0,
            writes: 0,
        }
    }

    fn into_run(self) -> io::Result<Run> {
        let Usage { ending, cpu, wall, memory, .. } = self.usage.unwrap_or_else(|| self.stopped());
        Ok(Run {
            ending,
            wall,
            memory,
            stderr: super::streams::standard_error(&self.error)?,
            ..Run::stopped(Resource::Wall, cpu)
        })
    }
}
