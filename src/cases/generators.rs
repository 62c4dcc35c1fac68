//! A problem's own ways to make inputs.

use std::{ffi::OsString, thread, time::Duration};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, msg},
    note::Note,
    text,
};
use banrye_format::{Size, infer::Variety, mix};
use banrye_run::program::{Call, Executor};
use once_cell::sync::OnceCell;

use super::given::test_case;
use crate::{
    judge::{Case, Helper, Origin, Rules, Shape, invalid_input, on_input},
    problem::{Generator, Role, Supplier, TestInput},
};

/// The time that a generator gets for one input.
const GENERATING_TIME: Duration = Duration::from_secs(5);
/// How many of a format's inputs a stricter validator may refuse in a row.
const REFUSALS: u64 = 200;

pub struct Generators<'a> {
    pub rules: &'a Rules,
    /// One for each of the spec's generators that is a program, at the same place.
    programs: Vec<Option<Helper>>,
    /// Likewise for its large tests.
    test_programs: Vec<Option<Helper>>,
    pub(super) examples: OnceCell<Vec<String>>,
    pub(super) variety: OnceCell<Option<Variety>>,
}

impl<'a> Generators<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let programs = rules.spec.generators.iter().map(|generator| match generator {
            Generator::Program(part) => Some(Helper::new(Role::Generator, part)),
            Generator::BuiltIn(_) | Generator::Format(_) | Generator::Examples(_) => None,
        });
        let test_programs = rules.spec.large_tests.iter().map(|test| match &test.input {
            TestInput::Program(part) => Some(Helper::new(Role::Generator, part)),
            TestInput::File(_) => None,
        });
        Self {
            rules,
            programs: programs.collect(),
            test_programs: test_programs.collect(),
            examples: OnceCell::new(),
            variety: OnceCell::new(),
        }
    }

    /// Whether there are more inputs than the fixed tests.
    pub fn are_endless(&self) -> bool {
        !self.programs.is_empty() || self.may_vary() && !self.rules.spec.tests.is_empty()
    }

    /// Whether every one of them makes inputs of whatever size it is asked for.
    pub fn are_formats(&self) -> bool {
        self.has_own() && self.programs.iter().all(Option::is_none)
    }

    pub fn has_own(&self) -> bool {
        !self.programs.is_empty()
    }

    /// Varying inputs takes a validator to say what is allowed, and a reference to vouch for them.
    pub fn may_vary(&self) -> bool {
        let spec = &self.rules.spec;
        spec.may_vary_inputs && spec.validator.is_some() && spec.can_answer()
    }

    /// Whether something can say if any changed input is valid, and answer it.
    pub fn can_judge_mutants(&self) -> bool {
        self.may_vary() || self.rules.spec.can_answer() && self.rules.spec.has_complete_rules()
    }

    /// Builds, side by side, the programs that the first generated cases need. Their faults surface
    /// when they are used.
    pub fn prepare(&self, votes: usize, executor: &dyn Executor) {
        let fork = || executor.fork(executor.cancel().clone());
        thread::scope(|scope| {
            for program in self.programs.iter().flatten() {
                let mut executor = fork();
                scope.spawn(move || program.build(&mut *executor));
            }
            let mut for_the_validator = fork();
            scope.spawn(move || self.rules.validator.can_validate(&mut *for_the_validator));
            let _ = self.rules.references.prepare(votes, &mut *fork());
        });
    }

    /// Builds those that are programs, one after another.
    pub fn build(&self, executor: &mut dyn Executor) -> Result<()> {
        self.programs.iter().flatten().try_for_each(|program| program.build(executor))
    }

    /// Names the generators that turned out to be broken, and were left out.
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        self.programs.iter().chain(&self.test_programs).flatten().filter_map(Helper::note)
    }

    /// An input from the generator whose `turn` it is, or from the next one that works.
    pub fn generate(
        &self,
        turn: u64,
        seed: u64,
        size: Size,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let count = self.programs.len() as u64;
        for place in (0..count).map(|step| ((turn % count + step) % count) as usize) {
            let case = match (&self.rules.spec.generators[place], &self.programs[place]) {
                (Generator::BuiltIn(problem), _) => {
                    Some(self.until_valid(seed, size, executor, |seed, size| {
                        Ok(problem.generate(seed, size))
                    })?)
                }
                (Generator::Format(file), _) => {
                    match self
                        .until_valid(seed, size, executor, |seed, size| file.generate(seed, size))
                    {
                        // A statement may allow inputs that cannot be made, and the user has no format file to fix.
                        Err(Error::BadInput(_)) if self.rules.spec.reading().is_some() => None,
                        case => Some(case?),
                    }
                }
                (Generator::Examples(variation), _) => (self.rules.spec.interface())
                    .map(|it| Case::new(it.call(&variation.generate(seed)), Origin::Varied)),
                (Generator::Program(_), program) => {
                    let program = program.as_ref().expect("each program has its helper");
                    // Every language can parse a seed that fits a signed 32-bit integer.
                    let input = run(program, &[(seed >> 33).to_string().into()], executor)?;
                    input
                        .map(|input| Case::new(input, Origin::Generator(program.path().to_owned())))
                }
            };
            if let Some(case) = case {
                return Ok(Some(Case { is_large: case.is_large || size == Size::LARGEST, ..case }));
            }
        }
        Ok(None)
    }

    /// Draws again while a rule from outside the generator's own format refuses its input.
    fn until_valid(
        &self,
        seed: u64,
        size: Size,
        executor: &mut dyn Executor,
        draw: impl Fn(u64, Size) -> Result<String>,
    ) -> Result<Case> {
        let spec = &self.rules.spec;
        let has_other_rules =
            spec.validator.is_some() || spec.built_in.is_some() && spec.format.is_some();
        let (mut input, mut refusals) = (draw(seed, size)?, 0);
        while has_other_rules
            && let Err(reason) = self.rules.validator.validate(&input, executor)?
        {
            refusals += 1;
            if refusals == REFUSALS {
                let fault =
                    Diagnostic::new(msg!("format-never-valid", count = REFUSALS, reason = &reason));
                return Err(Error::BadInput(fault.help(on_input(&input))));
            }
            // The validator may refuse every input of this size, so small sizes soon get their turns.
            let size = if refusals < 4 { size } else { Size::level((refusals % 7) as u32) };
            input = draw(mix(seed, refusals), size)?;
        }
        Ok(Case {
            shape: Some(Shape::Random { seed }),
            ..Case::new(input, Origin::Format).validated()
        })
    }

    /// The large test at `place`, unless its program is broken.
    pub fn large_test(&self, place: usize, executor: &mut dyn Executor) -> Result<Option<Case>> {
        let test = &self.rules.spec.large_tests[place];
        let input = match &self.test_programs[place] {
            Some(program) => run(program, &[], executor)?,
            None => Some(text::read(test.path(), text::INPUT_LIMIT)?),
        };
        let is_validated = test.supplier == Supplier::Package;
        input
            .map(|input| Ok(Case { is_large: true, is_validated, ..test_case(test, input)? }))
            .transpose()
    }

    /// A generated input or, if there is no generator, the fixed test whose `turn` it is.
    pub fn own_input(
        &self,
        turn: u64,
        seed: u64,
        size: Size,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let tests = &self.rules.spec.tests;
        match (self.generate(turn, seed, size, executor)?, turn.checked_rem(tests.len() as u64)) {
            (None, Some(place)) => {
                let test = &tests[place as usize];
                test_case(test, text::read(test.path(), text::INPUT_LIMIT)?).map(Some)
            }
            (generated, _) => Ok(generated),
        }
    }

    /// One valid input, of any size as the seed varies.
    pub fn any_input(&self, seed: u64, executor: &mut dyn Executor) -> Result<String> {
        let spec = &self.rules.spec;
        let place = seed.checked_rem(spec.all_tests().count() as u64).filter(|_| !self.has_own());
        let case = match place.and_then(|place| (place as usize).checked_sub(spec.tests.len())) {
            Some(place) => self.large_test(place, executor)?,
            None => {
                self.own_input(place.unwrap_or(seed), mix(seed, 0), any_size(seed), executor)?
            }
        };
        let remedies = || self.notes().map(|note| note.message).chain([msg!("needs-inputs")]);
        let case = case.ok_or_else(|| spec.lacking(remedies()))?;
        let Some(file) = case.lineage.origin.file() else { return Ok(case.input) };
        let validity = self.rules.validator.validate_pasted(&case.input, executor)?;
        validity.map_err(|reason| invalid_input(file, &case.input, &reason))
    }
}

/// For one input on its own: any size, from tiny to the largest, as the seed varies.
fn any_size(seed: u64) -> Size {
    let levels = [1, 2, 0, 3, 2, 4, 5, 7, 10, 14];
    let turn = seed.wrapping_sub(1) % (levels.len() as u64 + 2);
    levels.get(turn as usize).map_or(Size::LARGEST, |&level| Size::level(level))
}

/// What a generator prints, or `None` if it is broken and has been left out.
fn run(
    program: &Helper,
    arguments: &[OsString],
    executor: &mut dyn Executor,
) -> Result<Option<String>> {
    if program.is_left_out() {
        return Ok(None);
    }
    let call = Call { arguments, ..program.call("", GENERATING_TIME) };
    let output = program.run(&call, executor).and_then(|execution| match execution.run {
        run if run.succeeded() => {
            Ok(text::with_final_newline(text::decode(&run.stdout).into_owned()))
        }
        run => Err(program.failed(&run, None, executor)),
    });
    program.unless_left_out(output)
}
