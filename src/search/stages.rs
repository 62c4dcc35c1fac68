//! The stages of a search, in order. A new technique is a new row.

use std::ops::Range;

use banrye_run::program::Executor;

use super::{
    Search,
    budget::Claim,
    explore::Explorer,
    sanitizers::Sanitizers,
    sweep::{Halt, Sweep},
    wider,
};
use crate::{
    cases::{CaseSource, Constants, FixedTests, Grown, LargeTests, Sequences, Suite, WorstCases},
    judge::Trial,
};

/// The slots of the suite that come before the cases which are particular to a solution.
pub(super) const OPENING_SLOTS: u64 = 128;
/// The slots that come before the mutants. They have a share of their own, whatever the large cases took.
const EARLY_SLOTS: u64 = 12 * OPENING_SLOTS;

pub(super) struct Stage {
    /// What the log calls it.
    pub name: &'static str,
    pub claim: Claim,
    pub run: fn(&mut Session) -> Result<(), Halt>,
}

pub(super) const STAGES: [Stage; 16] = [
    Stage { name: "saved cases and samples", claim: Claim::All, run: users_cases },
    Stage { name: "fixed tests", claim: Claim::All, run: fixed_tests },
    Stage { name: "edges and generated inputs", claim: Claim::All, run: first_inputs },
    Stage { name: "large tests", claim: Claim::All, run: large_tests },
    Stage { name: "varied and enumerated inputs", claim: Claim::All, run: varied_inputs },
    Stage { name: "calls in sequence", claim: Claim::Share(10), run: sequences },
    Stage { name: "the solution's constants", claim: Claim::Share(10), run: constants },
    Stage { name: "worst cases as probes", claim: Claim::Share(35), run: probes },
    Stage { name: "worst cases at full size", claim: Claim::Share(30), run: worst_cases },
    Stage { name: "grown inputs", claim: Claim::Share(15), run: grown_inputs },
    Stage { name: "sanitizers", claim: Claim::All, run: sanitize },
    Stage {
        name: "small inputs, while the builds end",
        claim: Claim::Share(15),
        run: small_inputs,
    },
    Stage { name: "mutants that did something new", claim: Claim::Share(5), run: explore },
    Stage { name: "more small inputs", claim: Claim::Rest { least: 400 }, run: more_inputs },
    Stage {
        name: "inputs like the one that a sanitizer objects to",
        claim: Claim::All,
        run: leads,
    },
    Stage { name: "wider integers", claim: Claim::All, run: wider_integers },
];

/// What the stages of one search share.
pub(super) struct Session<'a> {
    pub search: &'a Search<'a>,
    pub suite: &'a Suite<'a>,
    pub sweep: Sweep<'a>,
    pub sanitizers: Sanitizers,
    pub explorer: Option<Explorer>,
    /// The first slot after the opening ones that has not been swept.
    pub next_slot: u64,
    pub executors: &'a mut [Box<dyn Executor>],
}

impl Session<'_> {
    pub fn sweep(&mut self, source: &dyn CaseSource) -> Result<(), Halt> {
        self.sweep.run(source, self.executors)
    }

    /// Whether there are inputs to make, and room in the budget for them.
    fn may_generate(&self) -> bool {
        self.search.generators.are_endless() && !self.sweep.is_spent()
    }

    fn sweep_the_suite(&mut self, slots: Range<u64>) -> Result<(), Halt> {
        let usual_answer = self.sweep.corpus().answers.usual().filter(|_| slots.start > 0);
        self.sweep(&self.suite.part(slots, usual_answer))
    }
}

fn users_cases(session: &mut Session) -> Result<(), Halt> {
    session.sweep(session.search.users_cases)
}

fn fixed_tests(session: &mut Session) -> Result<(), Halt> {
    session.sweep(&FixedTests::new(session.search.judge.rules))
}

fn first_inputs(session: &mut Session) -> Result<(), Halt> {
    if session.may_generate() {
        let (generators, executor) = (session.search.generators, &*session.executors[0]);
        session.sweep.off_the_clock(|| generators.prepare(Suite::SECOND_OPINION, executor));
    }
    session.sweep_the_suite(0..Suite::OWN_TURNS)
}

fn large_tests(session: &mut Session) -> Result<(), Halt> {
    session.sweep(&LargeTests(session.suite))
}

fn varied_inputs(session: &mut Session) -> Result<(), Halt> {
    if session.may_generate() {
        session.suite.enumerate(&mut *session.executors[0])?;
    }
    session.sweep_the_suite(Suite::OWN_TURNS..OPENING_SLOTS)
}

fn sequences(session: &mut Session) -> Result<(), Halt> {
    let passed = session.sweep.corpus().sample.cases();
    session.sweep(&Sequences::new(&session.search.judge.rules.spec, passed))
}

fn constants(session: &mut Session) -> Result<(), Halt> {
    // Most failures have been found by now, so the build is seldom wasted.
    session.sanitizers.start_building(&*session.executors[0]);
    let Search { judge, generators, options, .. } = session.search;
    if generators.can_judge_mutants()
        && session.suite.all_inputs().is_none()
        && options.budget.for_exploring().is_some()
    {
        session.explorer = Some(Explorer::start_building(session.search, &*session.executors[0]));
    }
    session.sweep(&Constants::new(generators, &judge.solution.source, options.seed))
}

fn probes(session: &mut Session) -> Result<(), Halt> {
    if !session.may_generate() {
        return Ok(());
    }
    let probes = WorstCases::probes(session.suite, &mut *session.executors[0])?;
    session.sweep(&probes)
}

fn worst_cases(session: &mut Session) -> Result<(), Halt> {
    if !session.may_generate() {
        return Ok(());
    }
    let threats = session.sweep.corpus().costs.threats(session.search.judge.time_limit());
    let probes = WorstCases::probes(session.suite, &mut *session.executors[0])?;
    session.sweep(&probes.at_full_size(&threats))
}

fn grown_inputs(session: &mut Session) -> Result<(), Halt> {
    if !session.may_generate() || session.sweep.corpus().sample.has_a_long_input() {
        return Ok(());
    }
    let grown = Grown::new(session.suite, &mut *session.executors[0])?;
    session.sweep(&grown)
}

fn explore(session: &mut Session) -> Result<(), Halt> {
    let allowance = session.search.options.budget.for_exploring();
    let allowance = allowance.filter(|_| !session.sweep.is_spent());
    let Some((explorer, allowance)) = session.explorer.as_mut().zip(allowance) else {
        return Ok(());
    };
    let seeds = session.sweep.corpus().sample.cases();
    let explored = explorer.explore(session.search, seeds, allowance, session.executors)?;
    session.sweep(&explored)
}

fn wider_integers(session: &mut Session) -> Result<(), Halt> {
    let (judge, cases) = (session.search.judge, session.sweep.corpus().sample.cases());
    match wider::overflow(judge, cases, &session.sanitizers, &mut *session.executors[0])? {
        Some(Trial::Failed(failure)) => return Err(Halt::Failed(Box::new(failure))),
        Some(trial) => session.sweep.hold(trial),
        None => {}
    }
    Ok(())
}

/// The runs go on beside the next stage.
fn sanitize(session: &mut Session) -> Result<(), Halt> {
    let sample = session.sweep.corpus().sample.cases();
    session.sanitizers.start_running(sample, &*session.executors[0]);
    Ok(())
}

fn small_inputs(session: &mut Session) -> Result<(), Halt> {
    if session.search.options.budget.for_exploring().is_none() {
        return Ok(());
    }
    let start = session.sweep.position();
    session.sweep_the_suite(OPENING_SLOTS..EARLY_SLOTS)?;
    session.next_slot += session.sweep.position() - start;
    Ok(())
}

fn more_inputs(session: &mut Session) -> Result<(), Halt> {
    session.sweep_the_suite(session.next_slot..u64::MAX)
}

fn leads(session: &mut Session) -> Result<(), Halt> {
    let found = session.sanitizers.finish(session.search, &mut *session.executors[0])?;
    let Some((leads, trial)) = found else { return Ok(()) };
    session.sweep.hold(trial);
    session.sweep(&leads)
}
