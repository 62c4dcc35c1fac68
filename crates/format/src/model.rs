//! A compiled format: what reading, generation and shrinking all work from.
//!
//! Everything is an integer variable, and everything that repeats is a [`Block`]. An array is a
//! block of one value, a word is a block of one letter, and a line of `one of` is a block that runs
//! once or not at all. What the text only implies (a word's length, a sum) is a hidden variable.

use std::ops::Range;

use banrye_base::messages::{Diagnostic, Message};

use super::expr::{Expr, VariableId};

/// A block's place in [`Model::blocks`].
pub type BlockId = usize;
/// Bytes of the format's source, or of an input.
pub type Span = Range<usize>;

/// The block that is the whole input.
pub const ROOT: BlockId = 0;

#[derive(Debug, Default)]
pub struct Model {
    pub source: String,
    pub variables: Vec<Variable>,
    pub blocks: Vec<Block>,
    pub rules: Vec<Rule>,
    pub totals: Vec<Total>,
    pub shapes: Vec<Shape>,
}

#[derive(Debug, Default)]
pub struct Variable {
    pub name: String,
    pub span: Span,
    pub kind: Kind,
    /// The block in each round of which it has one value.
    pub block: BlockId,
    /// How many of the blocks around it are its own: 1 for `A[N]` or a word, 2 for a grid.
    pub dimensions: usize,
    /// Larger for a variable that gets its value later.
    pub order: usize,
    /// The rules that can be decided once it has its value.
    pub checks: Vec<usize>,
    /// The rules that may tell more once its range narrows.
    pub watchers: Vec<usize>,
    /// The totals that gain a term, and the shapes that gain a row, once it has its value.
    pub totals: Vec<usize>,
    pub shapes: Vec<usize>,
    /// Whether it decides how long something is.
    pub is_count: bool,
    /// Whether its value bears on a later one.
    pub is_binding: bool,
    /// Whether an [`Echo`] needs its earlier values.
    pub is_echoed: bool,
}

/// What a variable's integer stands for.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Integer,
    /// An integer that is filled up to so many digits with zeros.
    Padded(usize),
    /// A number times 10^`places`. It is written with all its places if `padded`.
    Decimal { places: u32, padded: bool },
    /// A place in this alphabet.
    Letter(Vec<char>),
    /// A place in this list of tokens.
    Keyword(Vec<String>),
    /// A count that the text only implies: a word's length, or the rounds before a closing line.
    Length,
    /// The number of a block's round, from 1.
    Index,
    /// Worked out from others, times 10^`places`: a total, an echo, or whether a line was chosen.
    Derived { places: u32 },
}

impl Kind {
    /// Whether the value stands in the text.
    pub fn is_written(&self) -> bool {
        !matches!(self, Self::Length | Self::Index | Self::Derived { .. })
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Integer | Self::Padded(_) | Self::Decimal { .. })
    }

    /// The place of the space in its alphabet, if it is a letter of a text that fills its line.
    pub fn space(&self) -> Option<usize> {
        let Self::Letter(letters) = self else { return None };
        letters.iter().position(|&letter| letter == ' ')
    }

    pub fn places(&self) -> u32 {
        match *self {
            Self::Decimal { places, .. } | Self::Derived { places } => places,
            _ => 0,
        }
    }
}

#[derive(Debug)]
pub struct Block {
    pub parent: BlockId,
    pub depth: usize,
    pub span: Span,
    pub form: Form,
    /// How many rounds it has.
    pub count: Expr,
    pub index: VariableId,
    /// The variables that its lines declare, at any depth, have the ids `index..end`.
    pub end: VariableId,
    pub body: Vec<Node>,
    pub echoes: Vec<Echo>,
    /// The totals and shapes that are complete when it ends.
    pub totals: Vec<usize>,
    pub shapes: Vec<usize>,
}

/// How a block shows in the text.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// Its count comes before it.
    Counted,
    /// Its rounds are the letters of one token. The token tells the `length`, if that is free.
    Word { letter: VariableId, length: Option<VariableId> },
    /// It ends at the `closing` tokens. If there are none it ends with the file, or with its line
    /// if all its rounds are `on_one_line`.
    Open { rounds: VariableId, closing: Vec<String>, on_one_line: bool },
    /// A line of `one of`, which starts with `key`.
    Alternative { chosen: VariableId, key: String },
}

#[derive(Debug)]
pub enum Node {
    Value(VariableId),
    Literal(String),
    /// It joins the values on either side into one token, as in `12:30`.
    Separator(String),
    LineEnd,
    Block(BlockId),
    Choice(Vec<BlockId>),
}

/// A variable that repeats a value from another round, set as each round starts.
#[derive(Debug, PartialEq)]
pub struct Echo {
    pub variable: VariableId,
    pub source: VariableId,
    /// How many rounds back in the same list; `None` for the same place in an earlier list.
    pub back: Option<usize>,
}

#[derive(Debug)]
pub struct Rule {
    pub condition: Expr,
    pub span: Span,
    pub force: Force,
    /// It holds in every round of this block.
    pub block: BlockId,
    /// The [`Variable::order`] after which it has nothing more to tell.
    pub deadline: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    /// Every valid input meets it.
    Always,
    /// Only generated inputs have to.
    Generation,
    /// It follows from the rest and is never checked, but lets generation look ahead.
    Hint,
}

/// A `sum`, `count`, `min` or `max` over the rounds of a block.
#[derive(Debug)]
pub struct Total {
    pub fold: Fold,
    pub term: Expr,
    /// The block in each round of which there is one term.
    pub inner: BlockId,
    /// The block that it runs over: `inner`, or one around it.
    pub outer: BlockId,
    pub result: VariableId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Sum,
    Count,
    Min,
    Max,
    /// A number that stands for a whole word, by which words are told apart.
    Fingerprint,
}

/// A rule about a list as a whole.
#[derive(Debug)]
pub struct Shape {
    pub kind: ShapeKind,
    /// The variables that make up a row.
    pub columns: Vec<VariableId>,
    pub outer: BlockId,
    pub span: Span,
    pub force: Force,
}

#[derive(Debug)]
pub enum ShapeKind {
    Distinct,
    /// An ordinary rule checks the order; this tells generation to sort.
    Ordered {
        descending: bool,
        strict: bool,
    },
    Graph(Graph),
    /// Its columns are a vertex, a neighbour, and whatever else an edge has.
    Adjacency(Adjacency),
    /// A square grid that is its own mirror image.
    Symmetric,
}

/// A graph that comes as one list of neighbours for each vertex.
#[derive(Debug)]
pub struct Adjacency {
    pub graph: Graph,
    /// The length of a list.
    pub degree: VariableId,
}

#[derive(Debug)]
pub struct Graph {
    pub first: Expr,
    pub last: Expr,
    pub traits: Traits,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Traits {
    pub directed: bool,
    /// No loop, and no edge twice.
    pub simple: bool,
    /// In one piece, whatever the edges' directions.
    pub connected: bool,
    /// No directed cycle.
    pub acyclic: bool,
    pub tree: bool,
    /// Every edge leads away from the first vertex.
    pub rooted: bool,
}

impl Model {
    /// `block` and those around it, innermost first, without the root.
    pub fn path(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        std::iter::successors(Some(block), |&block| Some(self.blocks[block].parent))
            .take_while(|&block| block != ROOT)
    }

    /// The blocks from `inner` out to `outer`, both included.
    pub fn path_to(&self, inner: BlockId, outer: BlockId) -> impl Iterator<Item = BlockId> {
        self.path(inner).take_while(move |&block| block != self.blocks[outer].parent)
    }

    /// Whether `inner` is `outer` or lies within it.
    pub fn encloses(&self, outer: BlockId, inner: BlockId) -> bool {
        outer == ROOT || self.path(inner).any(|block| block == outer)
    }

    /// Whether the rounds of `block` are the letters of a text that may have spaces in it.
    pub fn is_text(&self, block: BlockId) -> bool {
        matches!(self.blocks[block].form, Form::Word { letter, .. } if self.variables[letter].kind.space().is_some())
    }

    /// A fault of the format, at `span` of its source.
    pub fn fault(&self, message: Message, span: &Span) -> Diagnostic {
        Diagnostic::new(message).at(&self.source, span.clone())
    }

    /// The source at `span`, to quote in a message.
    pub fn quote(&self, span: &Span) -> &str {
        &self.source[span.clone()]
    }
}

impl Shape {
    /// The graph whose edges its first two columns are, if they are edges.
    pub fn graph(&self) -> Option<&Graph> {
        match &self.kind {
            ShapeKind::Graph(graph) | ShapeKind::Adjacency(Adjacency { graph, .. }) => Some(graph),
            _ => None,
        }
    }
}

impl Block {
    pub fn is_alternative(&self) -> bool {
        matches!(self.form, Form::Alternative { .. })
    }
}
