//! What the rest of banrye can ask of a built-in problem.

use std::{fmt, sync::OnceLock, time::Duration};

use banrye_base::{
    messages::{Diagnostic, Message, msg},
    verdict::{Allowances, StatedLimits, Verdict, compare},
};
use banrye_format::{self, Format, Input, Random, Size, function::Bounds};

use super::{
    Explanation,
    definition::Definition,
    dice::Dice,
    function::{Callable, Facts},
    source,
};

/// How many inputs are drafted in search of one that keeps a problem's promise.
const DRAFTS: u64 = 200;
/// After this many drafts that break the promise, the size's level is halved.
const DRAFTS_PER_SIZE: u64 = 4;

/// A built-in problem. Wherever a function takes an `input`, it is valid and canonical, as
/// [`Problem::read`] returns it.
pub struct Problem {
    pub(super) definition: Definition,
    /// The text of the file that defines `solve`.
    file: &'static str,
    format: OnceLock<Format>,
    /// If it asks for a function, that takes the place of most of the definition.
    function: Option<(&'static dyn Callable, OnceLock<Bounds>)>,
}

impl Problem {
    pub(super) const fn new(definition: Definition, file: &'static str) -> Self {
        Self { definition, file, format: OnceLock::new(), function: None }
    }

    /// Programmers states no limits, and stops a solution in any language after ten seconds.
    pub(super) fn of_function(function: &'static dyn Callable, file: &'static str) -> Self {
        let &Facts { id, title, idea, examples, edges, .. } = function.facts();
        let definition = Definition {
            id,
            title,
            idea,
            examples,
            edges,
            seconds: 10.0,
            megabytes: 2048,
            allowances: || Allowances::NONE,
            ..Definition::DEFAULT
        };
        Self { function: Some((function, OnceLock::new())), ..Self::new(definition, file) }
    }

    /// What is known of the function that it asks for, if it does. Its inputs are then calls.
    pub fn function(&self) -> Option<&'static Facts> {
        self.callable().map(Callable::facts)
    }

    fn callable(&self) -> Option<&'static dyn Callable> {
        self.function.as_ref().map(|(function, _)| *function)
    }

    /// Its number on the judge.
    pub fn id(&self) -> &'static str {
        self.definition.id
    }

    pub fn title(&self) -> Message {
        let (korean, english) = self.definition.title;
        Message::bilingual(korean, english)
    }

    /// What solves the problem. Its cost is included, unless [`Problem::explain`] gives that.
    pub fn idea(&self) -> Message {
        let (korean, english) = self.definition.idea;
        self.explain(self.example())
            .map_or_else(|| Message::bilingual(korean, english), |explanation| explanation.idea)
    }

    pub fn limits(&self) -> StatedLimits {
        let Definition { seconds, megabytes, .. } = self.definition;
        StatedLimits {
            time: Duration::from_secs_f64(seconds),
            megabytes,
            allowances: (self.definition.allowances)(),
        }
    }

    /// The input's format, if the format language can state it. An input that fits may still break
    /// a promise, so only [`Problem::read`] says whether it is valid.
    pub fn format(&self) -> Option<&Format> {
        let text = self.definition.format;
        let parse = || {
            Format::parse(&textwrap::dedent(text))
                .unwrap_or_else(|fault| panic!("the format of {} is faulty: {fault}", self.id()))
        };
        (!text.is_empty()).then(|| self.format.get_or_init(parse))
    }

    /// The solution as one file to submit.
    pub fn source(&self) -> String {
        if self.function.is_some() {
            source::function(self.file)
        } else {
            source::program(self.file)
        }
    }

    /// A small input that shows the problem well.
    pub fn example(&self) -> &'static str {
        self.definition.examples[0].0
    }

    /// Small inputs, each with an answer that is written out and not computed by the solution.
    pub fn examples(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.definition.examples.iter().copied()
    }

    /// The one valid input in `text`, as canonical text.
    pub fn read(&self, text: &str) -> Result<String, Diagnostic> {
        if let Some((function, bounds)) = &self.function {
            let Facts { bounds: rules, parameters, .. } = function.facts();
            let parse = || {
                Bounds::parse(rules, parameters).expect("the tests parse every problem's bounds")
            };
            return function.read(text, bounds.get_or_init(parse));
        }
        match self.format() {
            Some(format) => self.admit(&format.read(text)?, text),
            None => {
                let canonical = tidy(text);
                (self.definition.promise)(&canonical)?;
                Ok(canonical)
            }
        }
    }

    /// Each of the valid inputs that follow one another in `text`, as canonical text. Without a
    /// format nothing tells where an input ends, so `text` must be a single one.
    pub fn read_all(&self, text: &str) -> Result<Vec<String>, Diagnostic> {
        let Some(format) = self.format() else { return Ok(vec![self.read(text)?]) };
        format.read_all(text)?.iter().map(|input| self.admit(input, text)).collect()
    }

    fn admit(&self, input: &Input, text: &str) -> Result<String, Diagnostic> {
        let canonical = input.text();
        if let Some(Err(breach)) = self.definition.rule.map(|rule| rule(&canonical)) {
            let (first, last) = breach.tokens.into_inner();
            let span = input.span(first).start..input.span(last).end;
            return Err(Diagnostic::new(breach.message).at(text, span).label(breach.label));
        }
        (self.definition.promise)(&canonical)?;
        Ok(canonical)
    }

    /// A valid input, which depends on the arguments alone.
    pub fn generate(&self, seed: u64, size: Size) -> String {
        self.try_to_generate(seed, size).unwrap_or_else(|| self.example().to_owned())
    }

    /// Drafts inputs, smaller and smaller, until one keeps the promise.
    pub(super) fn try_to_generate(&self, seed: u64, size: Size) -> Option<String> {
        (0..DRAFTS).find_map(|draft| {
            let seed = if draft == 0 { seed } else { banrye_format::mix(!seed, draft) };
            let size = match draft / DRAFTS_PER_SIZE {
                0 => size,
                halvings => size.min(Size::level((Size::MAX_LEVEL >> halvings.min(3)).max(2))),
            };
            match self.callable() {
                Some(function) => self.read(&function.generate(&mut Dice::new(seed, size))).ok(),
                None => {
                    self.draft(seed, size).filter(|input| (self.definition.promise)(input).is_ok())
                }
            }
        })
    }

    fn draft(&self, seed: u64, size: Size) -> Option<String> {
        let mut random = Random::new(banrye_format::mix(seed, 1));
        let input = match self.definition.generate {
            Some(generate) => generate(&mut random, size),
            None => self.format()?.generate(seed, size).ok()?,
        };
        Some((self.definition.steer)(input, &mut random))
    }

    /// Inputs on the borders between the problem's cases, short ones first.
    pub fn edges(&self) -> Vec<String> {
        let mut edges = (self.definition.built_edges)();
        edges.extend(self.definition.edges.iter().map(|&edge| edge.to_owned()));
        if self.function.is_some() {
            edges.extend(self.examples().map(|(call, _)| call.to_owned()));
            edges = edges.iter().flat_map(|call| self.read(call)).collect();
        }
        edges.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
        edges.dedup();
        edges
    }

    pub fn worst_case_count(&self) -> usize {
        self.callable().map_or(self.definition.worst_cases.len(), Callable::worst_case_count)
    }

    /// Builds one of the large inputs on which a slow or careless solution fails.
    pub fn worst_case(&self, index: usize) -> String {
        self.callable()
            .map_or_else(|| self.definition.worst_cases[index](), |it| it.worst_case(index))
    }

    /// A right output.
    pub fn solve(&self, input: &str) -> String {
        self.callable()
            .map_or_else(|| (self.definition.solve)(input), |function| function.solve(input))
    }

    /// Whether an input may have several right outputs, which only [`Problem::check`] can tell.
    pub fn has_checker(&self) -> bool {
        self.definition.checker.is_some()
    }

    /// Why `output`, which may be any text, is wrong, given that `answer` is right.
    pub fn check(&self, input: &str, output: &str, answer: &str) -> Result<(), Message> {
        match self.definition.checker {
            Some(checker) => checker(input, output, answer),
            None => match compare(output.as_bytes(), answer.as_bytes(), self.tolerance()) {
                Verdict::Ok => Ok(()),
                _ => Err(msg!("output-differs")),
            },
        }
    }

    /// The absolute or relative error that a decimal in the output may have.
    pub fn tolerance(&self) -> Option<f64> {
        self.definition.tolerance
    }

    /// The reasoning for this very input, if the problem is an illustrated one.
    pub fn explain(&self, input: &str) -> Option<Explanation> {
        self.definition.explain.map(|explain| explain(input))
    }

    pub fn mistakes(&self) -> &[Mistake] {
        self.definition.mistakes
    }

    /// Inputs that together tell each mistake from the right solution, from every other mistake,
    /// and from bugs that only resemble it.
    pub fn telling_cases(&self) -> Vec<String> {
        (self.definition.telling_cases)()
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Problem").field("id", &self.id()).finish_non_exhaustive()
    }
}

/// `text` with `\n` after each line, no space at a line's end, and no blank line first or last.
fn tidy(text: &str) -> String {
    let lines = text.trim_start_matches('\u{feff}').trim_end().lines().map(str::trim_end);
    lines.skip_while(|line| line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

/// A mistake that people often make, as a program that makes it.
#[derive(Debug)]
pub struct Mistake {
    pub(super) description: fn() -> Message,
    pub(super) output: fn(&str) -> String,
}

impl Mistake {
    /// A whole sentence: "Your code behaves as if …".
    pub fn description(&self) -> Message {
        (self.description)()
    }

    /// What a solution with this mistake, and no other, prints.
    pub fn output(&self, input: &str) -> String {
        (self.output)(input)
    }
}

/// A random value of the type that the problems' coordinates have.
pub(super) fn between(random: &mut Random, low: i32, high: i32) -> i32 {
    random.range(low.into()..=high.into()) as i32
}
