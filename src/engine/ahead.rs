//! Builds a problem's programs before a search asks for them.

use std::{num::NonZeroUsize, thread};

use banrye_run::program::Executor;

use crate::{cases::Generators, judge::Rules, search::in_parallel};

enum Program {
    /// It is vetted too.
    FirstReference,
    Validator,
    Generators,
    Reference {
        place: usize,
    },
}

/// In the order in which a search comes to need them.
const PROGRAMS: [Program; 5] = [
    Program::FirstReference,
    Program::Validator,
    Program::Generators,
    Program::Reference { place: 1 },
    Program::Reference { place: 2 },
];

/// Does `work` while the problem's programs are built on so many `jobs`. What is not ready when `work`
/// ends is given up, by `executor`'s flag.
pub(super) fn while_building<T>(
    generators: &Generators,
    jobs: NonZeroUsize,
    executor: Box<dyn Executor>,
    work: impl FnOnce() -> T,
) -> T {
    let Rules { references, validator, spec, .. } = generators.rules;
    // One job has no core to spare, and a built-in problem needs no other program to start.
    let programs =
        if jobs.get() == 1 || spec.built_in.is_some() { &PROGRAMS[..1] } else { &PROGRAMS };
    let build = |program: &Program, executor: &mut dyn Executor| {
        // A fault surfaces when the program is used.
        let _ = match *program {
            Program::FirstReference => references.prepare(1, executor),
            Program::Validator => validator.can_validate(executor).map(drop),
            Program::Generators => generators.build(executor),
            Program::Reference { place } => references.prepare_one(place, executor),
        };
        Ok(())
    };
    let fork = |_| executor.fork(executor.cancel().clone());
    let mut executors: Vec<_> = (0..jobs.get().min(programs.len())).map(fork).collect();
    thread::scope(|scope| {
        scope.spawn(move || in_parallel(programs, None, &mut executors, build));
        let result = work();
        executor.cancel().request();
        result
    })
}
