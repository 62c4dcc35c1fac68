//! The name of one worst case, as plain data.

use serde::{Deserialize, Serialize};

/// One worst case of a format: which counts are at their top or their bottom, and which shape the
/// values, words, grids and graphs take. It means something only to the format that listed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Recipe {
    pub counts: Counts,
    pub singles: Singles,
    /// For the items of lists, words and grids.
    pub values: Pattern,
    /// For the numbers in a list's rows that a count bounds, such as the ends of a range.
    pub positions: Pattern,
    pub graph: GraphShape,
    /// The line of `one of` that fills the second half of its list, while the line that adds data
    /// fills the first. `None` mixes all lines.
    pub line: Option<u8>,
}

/// Every count at its top, and the rest at random.
pub const LARGEST: Recipe = Recipe {
    counts: Counts::Most,
    singles: Singles::Costly,
    values: Pattern::Random,
    positions: Pattern::Random,
    graph: GraphShape::Random,
    line: None,
};

impl Recipe {
    /// Ways to fill an input whose size is all that matters, the likeliest to be valid first.
    pub const FILLINGS: [Self; 3] = [
        Self { values: Pattern::Small, ..LARGEST },
        LARGEST,
        Self { singles: Singles::Lowest, graph: GraphShape::Path, ..Self::at_end(false) },
    ];

    /// Every value at the high end of its range, or else at the low end.
    pub const fn at_end(is_high: bool) -> Self {
        let (singles, level) = if is_high {
            (Singles::Highest, Level::Highest)
        } else {
            (Singles::Lowest, Level::Lowest)
        };
        Self { singles, values: Pattern::Equal(level), positions: Pattern::Equal(level), ..LARGEST }
    }

    /// Whether it has as many test cases as there may be. Statements often leave that number open,
    /// so its bound may be no more than the guess of whoever wrote the format or the validator.
    pub fn has_most_cases(&self) -> bool {
        self.counts == Counts::MostCases
    }

    /// Whether its values are chosen to collide in a hash table, as few judges' tests are.
    pub fn has_colliding_keys(&self) -> bool {
        matches!(
            self.values,
            Pattern::BucketMultiples | Pattern::PowerMultiples | Pattern::ProbeChain
        )
    }
}

/// Which counts are as large as they can be. The others are as small as they can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Counts {
    /// All of them, in one test case.
    Most,
    Fewest,
    /// The number of test cases, and then the others as far as there is room.
    MostCases,
    /// The count at this place among the format's counts.
    Only(u8),
    AllBut(u8),
}

/// Where the numbers lie that stand alone and count nothing, such as a capacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Singles {
    /// At their highest, unless a count bounds them: a window is then half of its list, and a
    /// route leads from the first vertex to the last.
    Costly,
    Highest,
    Lowest,
    /// The first ones at their lowest and the last ones at their highest.
    LowThenHigh,
    HighThenLow,
    /// Over the test cases, they follow the pattern of the values.
    Listed,
}

/// One value of a range, or one symbol of an alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Level {
    Lowest,
    /// Zero if that lies between the ends, and otherwise the second lowest.
    Inner,
    Highest,
}

/// How the items of a list, a word or a grid follow one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pattern {
    Random,
    Equal(Level),
    /// In a grid, a slope from one corner to the other.
    Rising,
    Falling,
    /// The two ends of the range in turn. In a grid, a chessboard.
    Alternating,
    /// Rising to the middle, and then falling.
    OrganPipe,
    /// A short rising run, again and again.
    Periodic,
    FewDistinct,
    /// Random among the lowest values, so that sums and products stay within a limit.
    Small,
    /// Of two lists or two columns, the first at its lowest and the second at its highest.
    Apart,
    /// Of two lists or two columns, the first rising and the second falling.
    Crossed,
    /// Multiples of the number of buckets that GCC's hash tables have for this many keys.
    BucketMultiples,
    /// Multiples of a large power of two.
    PowerMultiples,
    /// Keys that fill the slots which Python's `dict` tries for a small key, and then that key.
    ProbeChain,
    /// Weights for [`GraphShape::Relay`]: of each two edges the first rises, and the second falls faster.
    Relay,
    /// Every item at the first level but the last item, which is at the second.
    LastDiffers(Level, Level),
    /// A corridor of the first level that winds between walls of the second.
    Snake(Level, Level),
    /// A grid of the first level with a diagonal of the second.
    Diagonal(Level, Level),
    /// Values that rise along a path that winds through a whole grid.
    Winding,
}

/// How the edges of a tree or a graph lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum GraphShape {
    Random,
    Path,
    /// A path whose edges are listed from its far end.
    BackwardPath,
    Star,
    /// A path that ends in a star.
    Broom,
    Caterpillar,
    Binary,
    Cycle,
    /// One edge between the first and the last vertex, again and again.
    Parallel,
    /// Many edges from the first vertex to the second, and many from there to the rest.
    Hub,
    /// Paths of two edges from the first vertex to a middle one, and many edges from there to the rest. A
    /// search for shortest paths finds a shorter way to that vertex again and again.
    Relay,
    /// The two edges of a cycle through the first vertex, again and again.
    ShortCycle,
    /// Every edge among as few vertices as possible.
    Complete,
    /// Every edge from each layer of vertices to the next.
    Layered,
}
