//! A small problem for unit tests: the input is one number from 1 to 50, and the answer is its double.

use std::num::NonZeroUsize;

use banrye_base::{error::Result, verdict::Run};
use banrye_run::program::{
    Call, Effort, Executable, Executor,
    cache::Records,
    fake::{Fake, prints},
};

use super::{Judge, Rules};
use crate::{
    cases::{Generators, UsersCases},
    problem::{FormatFile, Generator, Part, Spec, Supplier},
    search::{Budget, Conclusion, Options, Search},
};

pub trait Behaviour: Fn(&Call) -> Run + Send + Sync + 'static {}
impl<T: Fn(&Call) -> Run + Send + Sync + 'static> Behaviour for T {}

pub fn number(call: &Call) -> i64 {
    call.input.trim().parse().unwrap()
}

pub fn right(call: &Call) -> Run {
    prints(2 * number(call))
}

/// Is off by `error` wherever `is_wrong` holds.
pub fn off_by(error: i64, is_wrong: fn(i64) -> bool) -> impl Behaviour {
    move |call: &Call| prints(2 * number(call) + if is_wrong(number(call)) { error } else { 0 })
}

pub struct Doubling {
    pub fake: Fake,
    pub spec: Spec,
    pub records: Records,
    pub options: Options,
}

impl Doubling {
    /// With a written format, and no reference yet.
    pub fn new() -> Self {
        Self::with_format("N\n\n1 <= N <= 50\n")
    }

    pub fn with_format(text: &str) -> Self {
        let format = FormatFile::parse("format.txt".as_ref(), text.to_owned()).unwrap();
        let spec = Spec {
            generators: vec![Generator::Format(format.clone())],
            format: Some(format),
            ..Spec::default()
        };
        let options =
            Options { budget: Budget::Brief, seed: 1, jobs: NonZeroUsize::MIN, cold: false };
        Self { fake: Fake::default(), spec, records: Records::default(), options }
    }

    /// With a library's generator, which prints what `generate` makes of its seed, and no format.
    pub fn with_generator(generate: fn(u64) -> u64) -> Self {
        let mut problem = Self::new();
        let generator = move |call: &Call| {
            prints(generate(call.arguments[0].to_str().unwrap().parse().unwrap()))
        };
        problem.spec.generators =
            vec![Generator::Program(problem.part("generator", Supplier::Library, generator))];
        problem.spec.format = None;
        problem
    }

    pub fn part(&self, name: &str, supplier: Supplier, behaviour: impl Behaviour) -> Part {
        Part::new(self.fake.program(name, behaviour), supplier, || None)
    }

    pub fn accepted(mut self, name: &str, behaviour: impl Behaviour) -> Self {
        self.spec.references.push(self.part(name, Supplier::Library, behaviour));
        self
    }

    pub fn brute_force(mut self, behaviour: impl Behaviour) -> Self {
        self.spec.references.push(self.part("brute force", Supplier::Flag, behaviour));
        self
    }

    /// Calls `work` with a judge for a solution that behaves so.
    pub fn judging<T>(
        &self,
        solution: impl Behaviour,
        work: impl FnOnce(&Judge, &Generators, Box<dyn Executor>) -> T,
    ) -> T {
        let solution =
            Executable::new(self.fake.program("solution", solution), Effort::Judge, None);
        let rules = Rules::new(self.spec.clone(), self.records.clone());
        let generators = Generators::new(&rules);
        let judge = Judge::new(&rules, &solution, &generators);
        let result = work(&judge, &generators, Box::new(self.fake.clone()));
        rules.store();
        result
    }

    pub fn search(&self, solution: impl Behaviour) -> Result<Conclusion> {
        self.judging(solution, |judge, generators, executor| {
            let users_cases = &UsersCases::default();
            Search { judge, users_cases, generators, options: self.options, events: &|_| {} }
                .run(executor)
        })
    }
}
