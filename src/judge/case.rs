//! An input, where it came from, and what is known of its answer.

use std::{
    hash::{DefaultHasher, Hasher},
    path::{Path, PathBuf},
};

use banrye_format::Recipe;
use banrye_run::program::cache;
use serde::{Deserialize, Serialize};

/// From this size on, an input is one on which time and memory matter.
pub const LARGE_BYTES: usize = 100_000;

/// Up to this size, an input costs no more than starting a program does.
const SHORT_BYTES: usize = 10_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    pub input: String,
    pub lineage: Lineage,
    /// Until the input has been admitted, nothing vouches for it.
    pub assurance: Assurance,
    pub expected: Expected,
    /// Whether time and memory matter on it, so that it needs a fresh process.
    pub is_large: bool,
    /// Some inputs are taken on trust until something is to be blamed on them.
    pub is_validated: bool,
    /// How to make a smaller input of the same kind, if there is a way.
    pub shape: Option<Shape>,
}

impl Case {
    /// A case that is neither validated nor answered yet.
    pub fn new(input: String, origin: Origin) -> Self {
        let (expected, is_large) =
            (Expected::Unknown(Unknown::NoReference), input.len() >= LARGE_BYTES);
        let (lineage, assurance) = (Lineage { origin, ancestor: None }, Assurance::Guessed);
        Self { input, lineage, assurance, expected, is_large, is_validated: false, shape: None }
    }

    /// Whether banrye made the input up, so that a reference which cannot answer it is not at fault.
    pub fn is_made_up(&self) -> bool {
        self.lineage.is_made_up() || self.assurance == Assurance::Guessed
    }

    /// Whether its answer is the solution's own, with wider integers.
    pub fn has_only_a_wider_answer(&self) -> bool {
        self.answer().is_some_and(|answer| answer.is_from_a_wider_build)
    }

    pub fn is_short(&self) -> bool {
        self.input.len() <= SHORT_BYTES
    }

    pub fn validated(self) -> Self {
        Self { is_validated: true, ..self }
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.expected.answer()
    }
}

/// Where an input came from. Shrinking keeps it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lineage {
    pub origin: Origin,
    /// The input that it was shrunk from, if it was.
    pub ancestor: Option<Ancestor>,
}

/// What a smaller input inherits from the one on which something was found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ancestor {
    /// Whether the solution is known to be wrong there, so that a smaller input only illustrates it.
    pub is_a_failure: bool,
    /// Whether its answer is void though the problem itself gave the input.
    pub is_rightly_void: bool,
    /// The references that were outvoted there, if the problem itself gave the input.
    pub dissenters: Vec<usize>,
    answer_fingerprint: Option<Fingerprint>,
}

impl Ancestor {
    /// Whether the solution is known to be wrong on an input with this very `answer`.
    pub fn has_failed_with(&self, answer: &Answer) -> bool {
        self.is_a_failure && self.answer_fingerprint == Some(answer.fingerprint())
    }
}

impl Lineage {
    /// That of the inputs which are shrunk from `case`.
    pub fn descending_from(case: &Case, is_a_failure: bool) -> Self {
        let answer = case.answer().filter(|_| !case.is_made_up());
        let ancestor = Ancestor {
            is_a_failure,
            is_rightly_void: answer.is_some_and(Answer::is_void),
            dissenters: answer.map(|answer| answer.dissenters.clone()).unwrap_or_default(),
            answer_fingerprint: case.answer().map(Answer::fingerprint),
        };
        Self { origin: case.lineage.origin.clone(), ancestor: Some(ancestor) }
    }

    pub fn is_made_up(&self) -> bool {
        self.origin == Origin::Varied || self.ancestor.is_some()
    }

    /// The file that holds or printed this very input.
    pub fn file(&self) -> Option<&Path> {
        self.origin.file().filter(|_| self.ancestor.is_none())
    }
}

/// What vouches for an input being one that the statement allows, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Assurance {
    /// Only an inferred or drafted format, or a validator that may allow more than the statement.
    Guessed,
    /// Rules that a person wrote for this problem.
    Specified,
    /// The problem's own generator.
    Generated,
    /// It is a sample, a fixed test or a saved counterexample.
    Given,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Saved(PathBuf),
    Sample(PathBuf),
    /// One of the problem's fixed tests.
    Test(PathBuf),
    /// Written into a built-in problem.
    Edge,
    /// Made from the problem's format.
    Format,
    Generator(PathBuf),
    /// Made by banrye in the likeness of the problem's own inputs.
    Varied,
}

impl Origin {
    pub fn is_the_users(&self) -> bool {
        matches!(self, Self::Saved(_) | Self::Sample(_))
    }

    /// Whether the input was there before the search began.
    pub fn is_given(&self) -> bool {
        self.is_the_users() || matches!(self, Self::Test(_))
    }

    /// Whether the input was drawn at random by the problem's generator or format.
    pub fn is_drawn(&self) -> bool {
        matches!(self, Self::Format | Self::Generator(_))
    }

    /// The file that holds or printed the input.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Saved(path) | Self::Sample(path) | Self::Test(path) | Self::Generator(path) => {
                Some(path)
            }
            Self::Edge | Self::Format | Self::Varied => None,
        }
    }
}

/// What a made input was made from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Shape {
    /// Drawn at random from a written or an inferred format.
    Random { seed: u64 },
    /// A worst case, with its counts halved so many times.
    Worst { recipe: Recipe, halvings: u32, seed: u64 },
    /// A smaller input's test cases, again and again.
    ManyCases,
}

impl Shape {
    pub fn seed(&self) -> u64 {
        match *self {
            Self::Random { seed } | Self::Worst { seed, .. } => seed,
            Self::ManyCases => 0,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Expected {
    Known(Answer),
    Unknown(Unknown),
}

impl Expected {
    pub fn answer(&self) -> Option<&Answer> {
        match self {
            Self::Known(answer) => Some(answer),
            Self::Unknown(_) => None,
        }
    }
}

/// Why nothing can be said about an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Unknown {
    NoReference,
    NoChecker,
    /// The references ran out of time or memory.
    ReferenceTooSlow,
    /// The references gave several answers, and none had a clear majority.
    ReferencesDisagree,
    /// The reference crashed, overflowed or read outside an array.
    ReferenceUnsound,
    /// The input is invalid, or seems to break a promise of the statement.
    DoubtfulInput,
    /// The output looks wrong, but the search holds a suspect with the same doubt already.
    Suspected,
    /// A reused process and a fresh one gave different results.
    WarmRunMisled,
}

/// The right output for an input, and whose word it rests on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Answer {
    /// Empty if the answer is abridged.
    pub output: Vec<u8>,
    digest: Option<Digest>,
    /// The references that gave it, by their place. There are none if a file gives it.
    pub supporters: Vec<usize>,
    /// The references that were outvoted.
    pub dissenters: Vec<usize>,
    /// Whether no reference gave it, but the solution itself when built with wider integers.
    pub is_from_a_wider_build: bool,
    /// Whether it only stands in for an answer, which an interactor or a checker does without.
    pub is_unneeded: bool,
    /// The CPU time that the first supporter took, as a part of its own limit.
    pub time_share: f64,
    /// Likewise for what the judge would charge for its input and output.
    pub charge_share: f64,
    /// Likewise for memory, which only a fresh process shows.
    pub memory_share: f64,
}

/// Stands in for an output that is too long to store.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Digest {
    bytes: usize,
    hash: String,
}

impl Answer {
    pub fn given(output: impl Into<Vec<u8>>) -> Self {
        Self { output: output.into(), ..Self::default() }
    }

    /// Whether it stands in a file, so that no program worked it out.
    pub fn is_given(&self) -> bool {
        self.supporters.is_empty()
    }

    fn fingerprint(&self) -> Fingerprint {
        fingerprint(&String::from_utf8_lossy(&self.output))
    }

    pub fn bytes(&self) -> usize {
        self.digest.as_ref().map_or(self.output.len(), |digest| digest.bytes)
    }

    /// Whether a program printed nothing, or a function returned nothing.
    pub fn is_blank(&self) -> bool {
        !self.is_abridged()
            && !self.is_unneeded
            && matches!(self.output.trim_ascii(), b"" | b"null")
    }

    /// Whether it is what a program prints when there is no answer: nothing, or not a number.
    pub fn is_void(&self) -> bool {
        let is_no_number = |word: &[u8]| matches!(word, b"nan" | b"-nan" | b"inf" | b"-inf");
        self.is_blank() || self.output.split(u8::is_ascii_whitespace).any(is_no_number)
    }

    /// Keeps only enough of the output to recognise it. Any other output is compared with an
    /// answer that the references work out again.
    pub fn abridge(&mut self) {
        let output = std::mem::take(&mut self.output);
        self.digest.get_or_insert_with(|| Digest { bytes: output.len(), hash: hash(&output) });
    }

    pub fn is_abridged(&self) -> bool {
        self.digest.is_some()
    }

    pub fn has_digest_of(&self, output: &[u8]) -> bool {
        self.digest.as_ref().is_some_and(|digest| digest.hash == hash(output))
    }
}

/// The judge overlooks a space at the end of a line, and all that is blank at the end.
fn hash(output: &[u8]) -> String {
    let lines = output.trim_ascii_end().split(|&byte| byte == b'\n');
    cache::digest(
        &lines.map(|line| line.strip_suffix(b" ").unwrap_or(line)).collect::<Vec<_>>().join(&b'\n'),
    )
}

/// Tells one input from another, within one build of banrye.
pub type Fingerprint = u64;

pub fn fingerprint(input: &str) -> Fingerprint {
    let mut hasher = DefaultHasher::new();
    hasher.write(input.trim_end().as_bytes());
    hasher.finish()
}
