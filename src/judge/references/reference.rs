//! One solution that answers inputs: the built-in one, an accepted one, or the user's brute force.

use std::{path::Path, time::Duration};

use banrye_base::{
    error::Result,
    messages::{Message, msg},
    verdict::{Ending, Resource, Run, StatedLimits},
};
use banrye_builtin::Problem;
use banrye_run::program::{Call, Effort, Executor};
use once_cell::sync::OnceCell;
use parking_lot::Mutex;

use super::{Question, reach::Reach, vetting::Vetting};
use crate::{
    judge::{Helper, unless_broken},
    problem::{DEFAULT_LIMITS, Part, Role, Supplier},
};

/// A brute force that crashes on an input above this size has outgrown its stack or its arrays.
/// On a smaller one it is broken.
const BRUTE_FORCE_BYTES: usize = 1000;
/// An accepted solution gets this many times its limit, since this machine may be a slow one.
const ACCEPTED_PATIENCE: u32 = 5;
/// On a made-up input it gets only this part of its limit.
const MADE_UP_PART: u32 = 4;

pub enum Reference {
    BuiltIn(&'static Problem),
    Program(Box<Program>),
}

pub struct Program {
    pub helper: Helper,
    pub vetting: OnceCell<Vetting>,
    reach: Mutex<Reach>,
    /// For C++, a build that stops at a container's bad index.
    checking_bounds: Option<Helper>,
    /// For C and C++, a build that also stops at a signed overflow.
    checking_overflow: Option<Helper>,
}

/// What a reference made of an input.
pub enum Opinion {
    Printed(Run),
    Crashed(Run),
    /// It ran out of time or memory, or was not asked since it would.
    GaveUp,
}

impl Reference {
    pub fn of(part: &Part) -> Self {
        let is_checkable =
            !part.supplier.is_the_user() && ["c", "cpp"].contains(&part.source.language.id());
        let checking = |counts_overflow| {
            let source = part.source.with_checks(counts_overflow);
            // An optimiser would remove most of the checks.
            Helper::built_with(Effort::Quick, Role::Reference, &Part { source, ..part.clone() })
        };
        Self::Program(Box::new(Program {
            helper: Helper::new(Role::Reference, part),
            vetting: OnceCell::new(),
            reach: Mutex::default(),
            checking_bounds: (is_checkable && part.source.text.contains("vector"))
                .then(|| checking(false)),
            checking_overflow: is_checkable.then(|| checking(true)),
        }))
    }

    pub fn program(&self) -> Option<&Program> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Program(program) => Some(program),
        }
    }

    pub fn supplier(&self) -> Supplier {
        self.program().map_or(Supplier::BuiltIn, |program| program.helper.supplier)
    }

    pub fn path(&self) -> Option<&Path> {
        self.program().map(|program| program.helper.path())
    }

    pub fn name(&self) -> Message {
        self.path().map_or_else(|| msg!("built-in-reference"), |path| msg!("verbatim", text = path))
    }

    /// A built-in solution is tested against an independent oracle, so it has the oracle's vote too.
    pub fn votes(&self) -> usize {
        if self.program().is_some() { 1 } else { 2 }
    }

    /// Whether its running out of time shows that the judge has no such test. A brute force shows
    /// nothing, and a Python file may have been accepted under the much faster PyPy.
    pub fn speaks_for_the_time_limit(&self) -> bool {
        self.program().is_some_and(|Program { helper, .. }| {
            !helper.supplier.is_the_user() && helper.program.source.language.id() != "python"
        })
    }

    /// `is_first` says that no other reference has answered yet, so that this one is worth waiting for.
    pub fn opinion(
        &self,
        question: &Question,
        stated: StatedLimits,
        is_first: bool,
        executor: &mut dyn Executor,
    ) -> Result<Opinion> {
        let program = match self {
            Self::Program(program) => program,
            Self::BuiltIn(problem) => {
                let stdout = problem.solve(question.input).into_bytes();
                let instant = Run::stopped(Resource::Cpu, Duration::ZERO);
                return Ok(Opinion::Printed(Run { ending: Ending::Exited(0), stdout, ..instant }));
            }
        };
        if program.helper.supplier.is_the_user() {
            return program.brute_force_opinion(question, stated, executor);
        }
        let limit = program.helper.program.limits(stated).cpu;
        let patience = match (is_first, question.is_made_up) {
            (true, false) => limit * ACCEPTED_PATIENCE,
            (true, true) if question.is_quick() => limit / MADE_UP_PART,
            _ => limit,
        };
        let run = program.run(question, patience, executor)?;
        Ok(match run.ending {
            Ending::Exited(0) => Opinion::Printed(run),
            Ending::Stopped(_) => Opinion::GaveUp,
            Ending::Exited(_) | Ending::Signalled(_) => Opinion::Crashed(run),
        })
    }
}

impl Program {
    fn run(
        &self,
        question: &Question,
        patience: Duration,
        executor: &mut dyn Executor,
    ) -> Result<Run> {
        let call = Call { mode: question.mode, ..self.helper.call(question.input, patience) };
        Ok(self.helper.run(&call, executor)?.run)
    }

    fn brute_force_opinion(
        &self,
        question: &Question,
        stated: StatedLimits,
        executor: &mut dyn Executor,
    ) -> Result<Opinion> {
        let (input, longest) = (question.input, stated.time.max(DEFAULT_LIMITS.time));
        let patience = if question.is_quick() {
            self.reach.lock().patience(input, longest)
        } else {
            Some(2 * longest)
        };
        let Some(patience) = patience else { return Ok(Opinion::GaveUp) };
        let run = self.run(question, patience, executor)?;
        Ok(if run.succeeded() {
            self.reach.lock().answered(input, run.cpu);
            Opinion::Printed(run)
        } else if run.was_exhausted() || input.len() > BRUTE_FORCE_BYTES {
            self.reach.lock().timed_out(input);
            Opinion::GaveUp
        } else {
            Opinion::Crashed(run)
        })
    }

    /// Whether a build with run-time checks stops on `input`. The judge may have accepted such a
    /// program by luck, and asking it again would show nothing.
    pub fn misbehaves_on(
        &self,
        input: &str,
        counts_overflow: bool,
        stated: StatedLimits,
        executor: &mut dyn Executor,
    ) -> Result<bool> {
        let checking =
            if counts_overflow { &self.checking_overflow } else { &self.checking_bounds };
        let Some(checking) = checking else { return Ok(false) };
        let call = checking.call(input, checking.program.limits(stated).cpu);
        let execution = unless_broken(checking.run(&call, executor))?;
        Ok(execution.is_some_and(|execution| {
            !matches!(execution.run.ending, Ending::Exited(0) | Ending::Stopped(_))
        }))
    }
}
