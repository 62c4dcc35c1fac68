//! Turns the clauses that say what holds into rules of the format.

mod clauses;
mod predicates;
mod relations;
mod remarks;

use std::collections::{BTreeSet, HashMap};

use super::{
    chains,
    fit::Layout,
    phrases::Sense,
    sketch::{Clause, Field, Sketch},
    subjects::{Subject, Subjects},
    tokens::Token,
};

/// The names that statements use for places in a list.
const INDICES: [&str; 3] = ["i", "j", "k"];

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub text: String,
    /// The sentence that says so. There is none for what banrye had to assume.
    pub sentence: Option<usize>,
}

/// All that the clauses say, for one layout.
pub struct Facts<'a> {
    pub subjects: Subjects<'a>,
    pub rules: Vec<Rule>,
    /// For each field, the letters that it may have.
    pub alphabets: HashMap<usize, (BTreeSet<char>, usize)>,
    /// For each field, the symbols whose meanings are explained.
    pub legends: HashMap<usize, (BTreeSet<String>, usize)>,
    /// The sentences that call the input a tree or a simple or connected graph.
    pub graph: Vec<(Sense, usize)>,
    /// The first and last of some numbered things, and the sentence that numbers them.
    pub numbering: Option<([String; 2], usize)>,
    /// Whether a sentence says that two arrays which share a length are equally long.
    pub has_equal_lengths: bool,
    pub left_over: BTreeSet<usize>,
    /// The fields of which the current sentence says something.
    touched: Vec<usize>,
    sentence: usize,
    /// Whether the subject lists several values by name.
    is_listed: bool,
    /// The subject of the last clause, which the next may leave out.
    last: Option<Vec<Subject>>,
}

impl<'a> Facts<'a> {
    pub fn new(sketch: &'a Sketch, layout: &'a Layout, fields: Vec<Field>) -> Self {
        let mut facts = Self {
            subjects: Subjects {
                sketch,
                layout,
                fields,
                aliases: HashMap::new(),
                context: 0..0,
                introduced: 0,
                spoken_of: BTreeSet::new(),
            },
            rules: Vec::new(),
            alphabets: HashMap::new(),
            legends: HashMap::new(),
            graph: Vec::new(),
            numbering: None,
            has_equal_lengths: false,
            touched: Vec::new(),
            left_over: sketch.left_over.iter().copied().collect(),
            sentence: 0,
            is_listed: false,
            last: None,
        };
        for (place, clause) in sketch.clauses.iter().enumerate() {
            // "a에서 b로 가는 길이 있고, 그 길이가 c라는 뜻이다" explains with all its clauses.
            let rest =
                sketch.clauses[place..].iter().take_while(|it| it.sentence == clause.sentence);
            let explains = rest
                .filter_map(|it| it.tokens.last())
                .any(|last| last.is(Sense::Denotes) && last.word.starts_with(['뜻', '의', '것']));
            if facts
                .read(clause)
                .or_else(|| facts.explanation(&clause.tokens, None, explains).filter(|()| explains))
                .is_none()
            {
                facts.left_over.insert(clause.sentence);
            }
        }
        facts
    }

    /// `None` if some of `clause` is not understood.
    pub fn read(&mut self, clause: &Clause) -> Option<()> {
        if std::mem::replace(&mut self.sentence, clause.sentence) != clause.sentence {
            self.last = None;
            self.subjects.spoken_of.extend(self.touched.drain(..));
        }
        self.subjects.introduced = clause.context.end;
        if !clause.context.is_empty() {
            self.subjects.context = clause.context.clone();
        }
        if clause.is_about_context {
            let subjects: Vec<_> =
                clause.context.clone().map(|field| Subject::Field { field, depth: 0 }).collect();
            return self.predicates(&subjects, &clause.tokens, true);
        }
        if let Some(about) =
            clause.about.as_ref().map(|name| self.subjects.named(name)).filter(|it| !it.is_empty())
        {
            self.last = Some(about);
        }
        if !chains::has_a_relation(&clause.tokens) {
            return self.clause(&clause.tokens);
        }
        let (chains, others) = chains::split(&clause.tokens);
        let chains: Vec<_> = chains.iter().map(|chain| self.chain(chain)).collect();
        let others: Vec<_> = others.iter().map(|tokens| self.clause(tokens)).collect();
        chains.into_iter().chain(others).collect()
    }

    fn say(&mut self, text: String) {
        let mut sides = text.split(" == ");
        if !text.contains(char::is_alphabetic) && sides.clone().count() == 1 {
            // It bounds the width of a table that was taken for a few named columns.
            self.left_over.insert(self.sentence);
        } else if sides.next() == sides.next() {
            self.has_equal_lengths = true;
        } else if self.rules.iter().all(|rule| rule.text != text) {
            self.rules.push(Rule { text, sentence: Some(self.sentence) });
        }
    }

    /// For a function, the context is the parameter that was named last.
    fn attend_to<'t>(&mut self, tokens: impl Iterator<Item = &'t Token>) {
        let fields = tokens
            .filter(|it| it.is_name())
            .take(1)
            .flat_map(|it| self.subjects.named(it.value().split('.').next().unwrap_or_default()));
        let fields: Vec<_> = fields.filter_map(|it| it.field()).collect();
        if let (Some(&first), Some(&last), true) =
            (fields.first(), fields.last(), self.subjects.sketch.is_a_function)
        {
            self.subjects.context = first..last + 1;
        }
    }
}

/// Whether a clause says the same without `token`.
fn is_idle(token: &Token) -> bool {
    use Sense::*;
    matches!(
        token.sense,
        Filler
            | Manner
            | Next
            | Assumes
            | Given
            | Is
            | Line
            | Lines
            | EachLine
            | OnePerLine
            | Cases
            | All
            | Always
            | MadeOf
    )
}
