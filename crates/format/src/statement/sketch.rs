//! What a statement's words say of an input, before the samples have chosen among its readings.

use std::ops::Range;

use super::tokens::Token;
use crate::ellipsis;

/// A statement with more values than this is past reading.
pub const MOST_FIELDS: usize = 40;

/// The word that values called x, y and z answer to.
pub const COORDINATE: &str = "좌표";
/// Words for the values that name a graph's vertices, or other numbered things.
const VERTEX_WORDS: [&str; 8] =
    ["번호", "정점", "노드", "간선", "vertex", "vertice", "node", "edge"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Integer,
    Decimal,
    Word,
}

/// One name of the format.
#[derive(Clone, Debug, Default)]
pub struct Field {
    pub name: String,
    /// What the statement calls it, without the marks of subscripts.
    pub stated: Option<String>,
    /// The stems of the words that describe it.
    pub words: Vec<String>,
    pub kind: Option<Kind>,
    /// For a function's parameter, the length of the array at each depth.
    pub lengths: Vec<String>,
    /// The parameter that it is a column of, and its place there.
    pub column: Option<(String, usize)>,
}

impl Field {
    /// Whether `stem` describes it. A compound, such as 회원번호, is described by its last part.
    pub fn answers_to(&self, stem: &str) -> bool {
        let is_a_part = |part: &str, word: &str| {
            part.chars().count() > 1 && !part.is_ascii() && word.ends_with(part)
        };
        self.words.iter().any(|word| word == stem || is_a_part(stem, word) || is_a_part(word, stem))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub field: usize,
    pub width: Option<String>,
    /// Whether its items are the letters of one word.
    pub is_joined: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub rounds: Option<String>,
    pub cells: Vec<Cell>,
    pub sentence: usize,
}

/// One way to read what a clause introduces.
#[derive(Clone, Debug)]
pub struct Arrangement {
    pub rows: Vec<Row>,
    pub support: Support,
    /// Whether its row is the rest of the last part's line.
    pub goes_on: bool,
}

/// What speaks for an arrangement, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Support {
    /// The words say so.
    Stated,
    /// The words leave it open, and samples can settle it.
    Likely,
    /// Even if the samples fit, the words do not tell its values apart.
    Guessed,
}

/// How often the lines of a test case come.
#[derive(Clone, Debug, PartialEq)]
pub enum Cases {
    Counted(String),
    /// Until these tokens, or with none until the end of the file.
    Until(Vec<String>),
}

/// A clause that says something of the values.
#[derive(Clone, Debug)]
pub struct Clause {
    pub tokens: Vec<Token>,
    pub sentence: usize,
    /// The fields that were introduced last.
    pub context: Range<usize>,
    /// Whether those fields are its subject.
    pub is_about_context: bool,
    /// The name that it is a remark on.
    pub about: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Sketch {
    pub sentences: Vec<String>,
    pub fields: Vec<Field>,
    /// For each part of the input in order, its arrangements, the likeliest first.
    pub parts: Vec<Vec<Arrangement>>,
    /// Each way in which test cases may repeat, with their first part. It is empty if there are none.
    pub cases: Vec<(Cases, usize)>,
    /// Whether the input is more likely to be one case.
    pub are_cases_doubtful: bool,
    pub clauses: Vec<Clause>,
    /// The sentences that are not understood, whatever their clauses turn out to say.
    pub left_over: Vec<usize>,
    /// Whether its values are a function's arguments.
    pub is_a_function: bool,
    /// A length that several arrays were given, because the examples suggest it.
    pub shared_length: Option<usize>,
    /// The `argument` lines of a function's format.
    pub definitions: Vec<String>,
}

impl Sketch {
    /// Adds a field under a name that no other has.
    pub fn add(&mut self, field: Field) -> usize {
        let is_free = |name: &String| {
            !crate::syntax::is_reserved(name) && self.fields.iter().all(|it| it.name != *name)
        };
        let numbered = (2..).map(|number| format!("{}{number}", field.name));
        let name =
            [field.name.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        self.fields.push(Field { name, ..field });
        self.fields.len() - 1
    }

    /// The fields that the statement calls `name`, as in `A`, `A_i` or `A[i][j]`. Statements are
    /// careless about capitals, so a name that no field has may stand for its other case.
    pub fn named(&self, name: &str) -> Vec<usize> {
        let whole = ellipsis::flat(name).replace(',', "");
        let spellings = [
            name,
            &*whole,
            without_indices(&whole),
            name.split('[').next().unwrap_or(name),
            name.split(['_', '[']).next().unwrap_or(name),
        ];
        let having = |is_it: &dyn Fn(&str) -> bool| -> Vec<_> {
            let is_called =
                |field: &usize| self.fields[*field].stated.as_deref().is_some_and(is_it);
            (0..self.fields.len()).filter(is_called).collect()
        };
        let exact = spellings.iter().map(|name| having(&|stated| stated == *name));
        let loose = spellings
            .iter()
            .map(|name| having(&|stated| without_indices(stated).eq_ignore_ascii_case(name)));
        let is_an_index = ["i", "j", "k"].contains(&name);
        exact
            .chain(loose.filter(|_| !is_an_index))
            .find(|fields| !fields.is_empty())
            .unwrap_or_default()
    }
}

/// `A` for `Ai` and `Aij`.
pub fn without_indices(flat: &str) -> &str {
    let stem = flat.trim_end_matches(['i', 'j']);
    if stem.is_empty() { flat } else { stem }
}

pub fn is_a_vertex(words: &[String]) -> bool {
    words.iter().any(|word| VERTEX_WORDS.iter().any(|vertex| word.ends_with(vertex)))
}
