//! Runtimes that are kept from case to case.
//!
//! A *server* is one long run of Python, the JVM, Node or a compiled program, under a supervisor of its own. Its
//! standard streams are the case's files, which are refilled between cases. Each server's source
//! is in the folder named after its runtime.

mod reply;
mod runtime;
mod server;

use banrye_base::{
    error::{Error, Result},
    messages::{Message, msg},
    verdict::Run,
};
pub use runtime::{JVM_RUNNER_SOURCES, NATIVE_RUNNER_SOURCE, Warm};
use server::Server;

use super::{Launch, Request, recent::Recent};

/// What came of a warm run.
#[derive(Clone, Debug)]
pub enum Warmed {
    /// Its time and memory say little: those are judged cold.
    Ran(Run),
    /// The runner died, hung or came near a limit. It will be replaced; judge this case cold.
    Unsure,
    /// Why this program cannot run warm. Go cold for good, and say so.
    Unsupported(Message),
}

/// The warm servers of one job: one for each program.
#[derive(Debug, Default)]
pub struct Servers(Recent<Slot>);

impl Servers {
    pub fn run(&mut self, request: &Request) -> Result<Warmed> {
        if request.is_unwanted() {
            return Err(Error::Interrupted);
        }
        let launch = request.launch;
        let Some(arguments) = launch.warm.as_ref().and_then(|warm| warm.arguments(launch)) else {
            return Ok(Warmed::Unsupported(msg!("warm-no-runner")));
        };
        let Some(order) = reply::order(arguments) else { return Ok(Warmed::Unsure) };
        self.0.find_or_make(|slot| slot.serves(request), || Slot::new(request)).run(request, &order)
    }
}

/// One program's server, which comes and goes, and its record.
#[derive(Debug)]
struct Slot {
    launch: Launch,
    memory: u64,
    server: Option<Server>,
    ran: u64,
    unsure: u64,
    /// The value of `ran` at which the server is replaced.
    expiry: u64,
    refusal: Option<Message>,
}

impl Slot {
    fn new(request: &Request) -> Self {
        let (launch, memory) = (request.launch.clone(), request.limits.memory);
        Self { launch, memory, server: None, ran: 0, unsure: 0, expiry: 0, refusal: None }
    }

    fn serves(&self, request: &Request) -> bool {
        let (ours, theirs) = (&self.launch, request.launch);
        (&ours.warm, &ours.program, &ours.environment, ours.arguments.len(), self.memory)
            == (
                &theirs.warm,
                &theirs.program,
                &theirs.environment,
                theirs.arguments.len(),
                request.limits.memory,
            )
    }

    fn run(&mut self, request: &Request, order: &str) -> Result<Warmed> {
        if let Some(refusal) = &self.refusal {
            return Ok(Warmed::Unsupported(refusal.clone()));
        }
        // The server is put back only after a run that went well: any other may have spoilt it.
        let mut server = match self.server.take().filter(|_| self.ran < self.expiry) {
            Some(server) => server,
            None => match Server::start(request)? {
                Ok(server) => {
                    self.expiry = self.ran + lifetime(self.ran, server.is_salted());
                    server
                }
                Err(refusal) => return Ok(self.refuse(refusal)),
            },
        };
        Ok(match server.run(request, order)? {
            Warmed::Ran(run) => {
                self.ran += 1;
                self.server = Some(server);
                Warmed::Ran(run)
            }
            Warmed::Unsure => {
                self.unsure += 1;
                // Starting a server again and again is slower than having none.
                if self.unsure > 4 + self.ran / 8 {
                    return Ok(self.refuse(msg!("warm-unsteady")));
                }
                Warmed::Unsure
            }
            Warmed::Unsupported(refusal) => self.refuse(refusal),
        })
    }

    fn refuse(&mut self, refusal: Message) -> Warmed {
        Warmed::Unsupported(self.refusal.insert(refusal).clone())
    }
}

/// How many cases a server may run, after `ran` cases on earlier servers.
///
/// A runtime picks the salt of its hashes once, so a program that can see it needs many servers
/// to meet many salts. Their number grows with the logarithm of the cases. Any other server is
/// replaced only so that nothing can pile up in it.
fn lifetime(ran: u64, is_salted: bool) -> u64 {
    const LONGEST: u64 = 5_000;
    if is_salted { (1 + ran / 2).min(LONGEST) } else { LONGEST }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_salted_program_meets_many_servers_early_and_few_later() {
        let servers = |cases| {
            let starts = std::iter::successors(Some(0), |&ran| Some(ran + lifetime(ran, true)));
            starts.take_while(|&ran| ran < cases).count()
        };
        assert_eq!([servers(100), servers(2500)], [11, 19]);
    }
}
