//! An input, where it came from, and what is known of its answer.

use std::{
    hash::{DefaultHasher, Hasher},
    path::{Path, PathBuf},
};

use banrye_format::Recipe;
use banrye_run::program::cache;
use serde::{Deserialize, Serialize};

/// From this size on, an input is one on which time and memory matter.
const LARGE_BYTES: usize = 100_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    pub input: String,
    pub origin: Origin,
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
        Self { input, origin, expected, is_large, is_validated: false, shape: None }
    }

    pub fn validated(self) -> Self {
        Self { is_validated: true, ..self }
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.expected.answer()
    }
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
    Shrunk,
}

impl Origin {
    pub fn is_the_users(&self) -> bool {
        matches!(self, Self::Saved(_) | Self::Sample(_))
    }

    /// Whether the input was there before the search began.
    pub fn is_given(&self) -> bool {
        self.is_the_users() || matches!(self, Self::Test(_))
    }

    /// Whether banrye made the input up, so that it may break a promise of the statement which the
    /// validator does not check.
    pub fn is_made_up(&self) -> bool {
        matches!(self, Self::Varied | Self::Shrunk)
    }

    /// The file that holds or printed the input.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Saved(path) | Self::Sample(path) | Self::Test(path) | Self::Generator(path) => {
                Some(path)
            }
            Self::Edge | Self::Format | Self::Varied | Self::Shrunk => None,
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
}

impl Shape {
    pub fn seed(&self) -> u64 {
        let (Self::Random { seed } | Self::Worst { seed, .. }) = self;
        *seed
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
    /// The CPU time that the first supporter took, as a part of its own limit.
    pub time_share: f64,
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

    pub fn bytes(&self) -> usize {
        self.digest.as_ref().map_or(self.output.len(), |digest| digest.bytes)
    }

    /// Whether a program printed nothing, or a function returned nothing.
    pub fn is_blank(&self) -> bool {
        !self.is_abridged() && matches!(self.output.trim_ascii(), b"" | b"null")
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
