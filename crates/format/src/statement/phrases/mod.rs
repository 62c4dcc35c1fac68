//! The phrases that the reader knows. A new phrase is a row of [`korean`] or [`english`].
//!
//! In a pattern, `(a|b|)` is a choice, a space may be left out, `#` is a formula or a number in
//! words, and a final `~` is any ending of a Korean verb. The longest match wins.

mod english;
mod korean;

use std::sync::LazyLock;

pub use korean::{ending, joint, particle};

use super::formula;

/// The letters of "alphabet", which leaves their case to other words or to the samples.
pub const UNCASED: &str = "A-Za-z";

/// What a phrase says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    // What is no phrase.
    Formula,
    Quoted,
    /// Names in brackets, as in `(x, y)`.
    Tuple,
    /// `A_1, …, A_N`: its name and its count.
    Series,
    Relation(&'static str),
    Dots,
    /// Any word that only describes.
    Noun,
    /// "The i-th", "number 3".
    Numbered,
    /// One cell of a map, as `(1, 1)` or "the top left".
    Cell,
    /// "Numbered from 1 to N".
    Numbering,

    // Where something stands.
    /// A line by its number, or just the next one.
    Line,
    Lines,
    /// "Then", which may mean the next line or the same one.
    Next,
    EachLine,
    OnePerLine,
    /// The last line, or the end of the input.
    End,
    EndOfFile,
    Cases,
    CaseCount,

    // Verbs.
    Given,
    MadeOf,
    Denotes,
    Is,
    /// What follows only describes what came before.
    Gloss,

    // What something is.
    Count,
    Integer,
    Decimal,
    Text,
    Letter,
    /// A number or a value, of whatever kind.
    Value,
    List,
    Item,
    Length,
    /// The length of a table's rows.
    Width,
    LengthIs,
    /// The rows and columns of a table, as two formulas or as their product.
    Size,
    Sum,
    All,
    Always,

    // What holds for it.
    /// A rule in the format language. `@` is the subject, and each `#` is the next formula.
    Rule(&'static str),
    /// The same, and the subject is a whole number. It says nothing of a text.
    Whole(&'static str),
    Letters(&'static str),
    Distinct,
    /// "The same", which a denial turns into `Distinct`.
    Same,
    /// One of its values, or of those that stand beside it.
    OneOf,
    NoLeadingZero,
    Tree,
    /// A graph has no loop, or no edge twice.
    Simple,
    Connected,

    // How a sentence is to be taken.
    /// It says nothing that matters.
    Filler,
    And,
    /// The clause allows something, gives an example, or is about the output. It forbids nothing.
    Harmless,
    /// How values are spaced or ordered on their line.
    Manner,
    /// It may be part of a description, and anywhere else it promises something.
    Qualifier,
    /// It promises something even in a description, as "prime" does.
    Promise,
    /// The rest of its clause is a promise about the input, in whichever section it stands.
    Guarantee,
    /// The same, and the promise is that it never happens.
    Never,
    /// The rest of its clause is a premise, of the story or of the input.
    Assumes,
    SeveralAnswers,
    AnyOrder,
    AnyCase,
    Error,
}

/// How a word is joined to the next: by a Korean particle or ending, or by a comma.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    None,
    Topic,
    Subject,
    Of,
    And,
    Object,
    At,
    From,
    To,
    As,
    /// It describes the noun that follows.
    Modifier,
    /// It ends a clause.
    Ends,
}

#[cfg(test)]
thread_local! {
    /// How often the table has been consulted.
    pub static STEPS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

type Row = (&'static str, Sense);

pub struct Match<'a> {
    pub sense: Sense,
    pub values: Vec<String>,
    pub joint: Joint,
    pub rest: &'a str,
}

/// All the patterns, merged where they begin alike.
#[derive(Default)]
struct Trie {
    branches: Vec<(char, Trie)>,
    sense: Option<Sense>,
}

static TRIE: LazyLock<Trie> = LazyLock::new(|| {
    let mut trie = Trie::default();
    for &(pattern, sense) in korean::PHRASES.iter().chain(english::PHRASES) {
        trie.insert(pattern, sense);
    }
    trie
});

impl Trie {
    fn insert(&mut self, pattern: &str, sense: Sense) {
        let (plain, choice) = pattern.split_once('(').unwrap_or((pattern, ""));
        let node = plain.chars().fold(self, Self::branch);
        match choice.split_once(')') {
            Some((choices, rest)) => {
                choices
                    .split('|')
                    .for_each(|choice| node.insert(&format!("{choice}{rest}"), sense));
            }
            None => node.sense = node.sense.or(Some(sense)),
        }
    }

    fn branch(&mut self, letter: char) -> &mut Self {
        let place = self.branches.binary_search_by_key(&letter, |branch| branch.0).unwrap_or_else(
            |place| {
                self.branches.insert(place, (letter, Self::default()));
                place
            },
        );
        &mut self.branches[place].1
    }

    fn get(&self, letter: char) -> Option<&Self> {
        let place = self.branches.binary_search_by_key(&letter, |branch| branch.0).ok()?;
        Some(&self.branches[place].1)
    }
}

/// The number that `word` spells.
pub fn number(word: &str) -> Option<u32> {
    let mut numbers = korean::NUMBERS.iter().chain(english::NUMBERS);
    numbers.find(|(spelling, _)| spelling.eq_ignore_ascii_case(word)).map(|&(_, number)| number)
}

/// The longest phrase that `text` begins with. `is_a_word` tells English words from formulas.
pub fn longest<'a>(text: &'a str, is_a_word: &dyn Fn(&str, &str) -> bool) -> Option<Match<'a>> {
    let mut walk = Walk { is_a_word, values: Vec::new(), best: None };
    walk.from(&TRIE, text, ' ');
    walk.best
}

struct Walk<'a, 'b> {
    is_a_word: &'b dyn Fn(&str, &str) -> bool,
    values: Vec<String>,
    best: Option<Match<'a>>,
}

impl<'a> Walk<'a, '_> {
    fn from(&mut self, node: &Trie, text: &'a str, previous: char) {
        #[cfg(test)]
        STEPS.set(STEPS.get() + 1);
        let next = text.chars().next();
        let splits_a_word = previous.is_ascii_alphanumeric()
            && next.is_some_and(|it| it.is_ascii_alphanumeric() || it == '_');
        if let Some(branch) = node.get('#') {
            self.fill(branch, text);
        }
        if let Some((sense, (joint, rest))) = node.sense.filter(|_| !splits_a_word).zip(joint(text))
        {
            self.offer(sense, joint, rest);
        }
        if let Some(sense) = node.get('~').and_then(|verb| verb.sense) {
            let (joint, rest) = ending(previous, text);
            self.offer(sense, joint, rest);
        }
        if let Some(letter) = next.filter(|letter| !" #".contains(*letter))
            && let Some(branch) = node
                .get(letter.to_ascii_lowercase())
                .filter(|it| letter != '~' || it.sense.is_none())
        {
            self.from(branch, &text[letter.len_utf8()..], letter);
        }
        if let Some(branch) = node.get(' ').filter(|_| !splits_a_word) {
            self.from(branch, text.trim_start(), ' ');
        }
    }

    /// Goes on from `branch` with the formula or the number that `text` begins with.
    fn fill(&mut self, branch: &Trie, text: &'a str) {
        let formula =
            formula::take(text).filter(|(formula, rest)| !(self.is_a_word)(formula, rest));
        let in_words = || {
            korean::NUMBERS.iter().chain(english::NUMBERS).find_map(|&(word, number)| {
                let begins = text.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
                let rest = text
                    .get(word.len()..)
                    .filter(|it| begins && !it.starts_with(|it: char| it.is_ascii_alphabetic()))?;
                Some((number.to_string(), rest))
            })
        };
        let Some((value, rest)) = formula.or_else(in_words) else { return };
        self.values.push(value);
        let after_a_unit =
            korean::UNITS.iter().filter_map(|unit| rest.trim_start().strip_prefix(unit));
        for rest in after_a_unit.chain([rest]) {
            self.from(branch, rest, ' ');
        }
        self.values.pop();
    }

    /// Of two matches of one length, the later has more in its pattern and less in its particle.
    fn offer(&mut self, sense: Sense, joint: Joint, rest: &'a str) {
        if self.best.as_ref().is_none_or(|best| rest.len() <= best.rest.len()) {
            self.best = Some(Match { sense, values: self.values.clone(), joint, rest });
        }
    }
}
