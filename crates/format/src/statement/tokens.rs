//! Cuts a sentence into phrases, formulas and plain words.

use super::{
    folds, formula,
    phrases::{self, Joint, Sense},
};

/// A quotation or a remark that is not closed within so many bytes is none.
const LONGEST_QUOTE: usize = 60;
const LONGEST_REMARK: usize = 600;
const RELATIONS: [(char, &str); 7] =
    [('≤', "<="), ('≥', ">="), ('<', "<"), ('>', ">"), ('≠', "!="), ('=', "=="), ('∈', "in")];

#[derive(Clone, Debug)]
pub struct Token {
    pub sense: Sense,
    /// A phrase's formulas, or the text of what is no phrase.
    pub values: Vec<String>,
    pub joint: Joint,
    /// The phrase or the word as it was written, without its particle.
    pub word: String,
}

/// What stands in parentheses.
pub struct Remark {
    /// The formula that it follows.
    pub about: Option<String>,
    pub tokens: Vec<Token>,
}

#[derive(Default)]
pub struct Tokens {
    pub main: Vec<Token>,
    pub remarks: Vec<Remark>,
}

impl Token {
    pub fn new(sense: Sense, value: impl Into<String>) -> Self {
        let value = value.into();
        Self { sense, word: value.clone(), values: vec![value], joint: Joint::None }
    }

    pub fn value(&self) -> &str {
        self.values.first().map_or("", String::as_str)
    }

    pub fn is(&self, sense: Sense) -> bool {
        self.sense == sense
    }

    pub fn is_name(&self) -> bool {
        self.is(Sense::Formula) && formula::is_name(self.value())
    }

    /// Whether it says that something holds, as opposed to naming or describing something.
    pub fn is_predicate(&self) -> bool {
        use Sense::*;
        matches!(
            self.sense,
            Rule(_)
                | Whole(_)
                | Letters(_)
                | Distinct
                | LengthIs
                | Size
                | Simple
                | Connected
                | NoLeadingZero
        )
    }

    /// Whether it makes a promise of any clause that it is in, unless the rest accounts for it.
    pub fn promises(&self) -> bool {
        matches!(self.sense, Sense::Promise | Sense::Guarantee | Sense::Never)
    }

    /// Whether it is a number, or a letter in quotes.
    pub fn is_constant(&self) -> bool {
        self.is(Sense::Quoted) || self.is(Sense::Formula) && self.value().parse::<f64>().is_ok()
    }

    /// The word as other mentions of the same thing would have it, whatever their particles are.
    pub fn stem(&self) -> Option<String> {
        use Sense::*;
        let word = match self.sense {
            Value => "수",
            Noun if ["개수", "갯수", "총개수", "대수", "횟수"].contains(&&*self.word) => {
                "수"
            }
            Noun | Text | Letter | List | Item | Length | Width | Tree | Sum | Promise => {
                &self.word
            }
            Cases | CaseCount => "테스트",
            Manner if self.word.contains('쌍') => "쌍",
            _ => return None,
        };
        let stem = std::iter::successors(Some(word), |&word| {
            Some(phrases::particle(word).0).filter(|stem| !stem.is_empty() && *stem != word)
        });
        let stem = stem.last()?.trim_end_matches(['들', 's', '값']).to_lowercase();
        (!stem.is_empty()).then_some(stem)
    }
}

pub fn has(tokens: &[Token], sense: Sense) -> bool {
    tokens.iter().any(|token| token.is(sense))
}

/// `names` are known to be values, though they may look like words.
pub fn of(sentence: &str, names: &[String]) -> Tokens {
    let is_english = !sentence.contains(|letter| ('가'..='힣').contains(&letter));
    let mut lexer = Lexer { names, is_english, remarks: Vec::new() };
    let main = lexer.tokens(sentence.trim_end_matches(['.', '。', ' ']), true);
    Tokens { main, remarks: lexer.remarks }
}

struct Lexer<'a> {
    names: &'a [String],
    is_english: bool,
    remarks: Vec<Remark>,
}

impl Lexer<'_> {
    /// Whether what could be a formula, and has `rest` after it, is an English word.
    fn is_a_word(&self, formula: &str, rest: &str) -> bool {
        let is_alphabetic = formula.chars().all(|it| it.is_ascii_alphabetic() || it == '-');
        let next = rest.trim_start();
        let is_compared = next.starts_with(RELATIONS.map(|(sign, _)| sign));
        let is_an_article = formula.eq_ignore_ascii_case("a")
            && next.starts_with(|letter: char| letter.is_ascii_alphabetic())
            && !["and ", "is ", "or ", "cons", "cont"].iter().any(|word| next.starts_with(word));
        let is_long = formula.split('-').any(|part| part.len() > 1);
        let is_known = formula.split('-').all(|part| self.names.iter().any(|name| name == part));
        self.is_english && is_alphabetic && !is_compared && (is_an_article || is_long && !is_known)
    }

    fn tokens(&mut self, text: &str, takes_remarks: bool) -> Vec<Token> {
        let (mut tokens, mut rest) = (Vec::<Token>::new(), text.trim_start());
        while !rest.is_empty() {
            let (token, after) = self.next(rest, tokens.last(), takes_remarks);
            let mut joint = token.as_ref().map_or(Joint::None, |token| token.joint);
            rest = after;
            // A particle may stand apart from a formula, and after the remark on one.
            let takes_a_particle = token.as_ref().is_none_or(|it| {
                matches!(it.sense, Sense::Formula | Sense::Quoted | Sense::Tuple)
                    || it.word.is_empty()
            });
            let is_open =
                token.is_some() || tokens.last().is_some_and(|it| it.joint == Joint::None);
            if let Some(found) =
                phrases::joint(rest.trim_start()).filter(|_| is_open && joint == Joint::None)
                && (takes_a_particle || matches!(found.0, Joint::From | Joint::To))
            {
                (joint, rest) = found;
            }
            // In "가지고 있는 책" the ending only links two verbs.
            let is_a_verb = token
                .as_ref()
                .is_some_and(|it| matches!(it.sense, Sense::Noun | Sense::Is | Sense::Qualifier));
            let read = &text[..text.len() - rest.len()];
            if is_a_verb
                && read.ends_with('고')
                && !read.ends_with("이고")
                && !rest.starts_with(',')
            {
                joint = Joint::None;
            }
            match token {
                Some(token) if token.is(Sense::And) => joint = Joint::And,
                // In "0보다 크고 9보다 작은 수" the second bound goes on with the clause.
                Some(token) if matches!(token.sense, Sense::Rule(_)) => {
                    let is_a_bound = |it: &&mut Token| {
                        matches!(it.sense, Sense::Rule(_)) && it.joint == Joint::Ends
                    };
                    tokens
                        .last_mut()
                        .filter(is_a_bound)
                        .into_iter()
                        .for_each(|last| last.joint = Joint::None);
                    tokens.push(Token { joint: Joint::None, ..token });
                }
                token => tokens.extend(token.map(|token| Token { joint: Joint::None, ..token })),
            }
            if let Some(last) = tokens.last_mut() {
                let is_loose = matches!(last.joint, Joint::None | Joint::As);
                if joint != Joint::None && (is_loose || joint != Joint::And) {
                    last.joint = joint;
                }
            }
            rest = rest.trim_start();
        }
        folds::all(tokens, &mut self.remarks)
    }

    /// The token that `text` begins with, unless that is a remark, and the text after it.
    fn next<'t>(
        &mut self,
        text: &'t str,
        last: Option<&Token>,
        takes_remarks: bool,
    ) -> (Option<Token>, &'t str) {
        let first = text.chars().next().unwrap_or(' ');
        let after = &text[first.len_utf8()..];
        let within = |most: usize| &after[..after.floor_char_boundary(most)];
        if let Some(end) = within(LONGEST_QUOTE).find(first).filter(|_| "'\"".contains(first)) {
            return (Some(Token::new(Sense::Quoted, &after[..end])), &after[end + 1..]);
        }
        // After dots, `an` is the last of a list and no article.
        let is_compared =
            last.is_some_and(|it| matches!(it.sense, Sense::Relation(_) | Sense::Dots));
        let is_a_word = |formula: &str, rest: &str| !is_compared && self.is_a_word(formula, rest);
        let formula = formula::take(text).filter(|(formula, rest)| !is_a_word(formula, rest));
        let is_known = formula.as_ref().is_some_and(|(formula, _)| self.names.contains(formula));
        let beats = |rest: &str| {
            formula.as_ref().is_none_or(|(_, other)| {
                let other = phrases::joint(other).map_or(*other, |(_, after)| after);
                rest.len() + usize::from(is_known || is_compared) <= other.len()
            })
        };
        if let Some(found) = phrases::longest(text, &is_a_word).filter(|found| beats(found.rest)) {
            let written = text[..text.len() - found.rest.len()].trim_end();
            let word =
                if found.joint == Joint::None { written } else { phrases::particle(written).0 };
            let word = if word.is_empty() { written } else { word }.to_owned();
            // In "자연수들은 100 이하이다" the word is the subject, and says nothing new.
            let is_a_subject =
                matches!((found.sense, found.joint), (Sense::Whole(_), Joint::Topic));
            let sense = if is_a_subject { Sense::Integer } else { found.sense };
            return (
                Some(Token { sense, values: found.values, joint: found.joint, word }),
                found.rest,
            );
        }
        if let Some((formula, rest)) = formula {
            return (Some(Token::new(Sense::Formula, formula)), rest);
        }
        if let Some(end) = closer(within(LONGEST_REMARK)).filter(|_| "([{".contains(first)) {
            let brackets = (first, after[end..].chars().next().unwrap_or(')'));
            return (
                self.bracketed(brackets, &after[..end], last, takes_remarks),
                &after[end + 1..],
            );
        }
        let sense = match first {
            ',' | ';' => Sense::And,
            ':' => {
                return (
                    Some(Token { joint: Joint::Topic, ..Token::new(Sense::Filler, ":") }),
                    after,
                );
            }
            '.' if last.is_some_and(|it| it.joint == Joint::Ends) || self.is_english => {
                Sense::Filler
            }
            '-' if self.is_english => Sense::Gloss,
            '…' => Sense::Dots,
            _ if first.is_alphabetic() => return word(text),
            _ => RELATIONS
                .iter()
                .find(|it| it.0 == first)
                .map_or(Sense::Quoted, |it| Sense::Relation(it.1)),
        };
        (Some(Token::new(sense, first)), after)
    }

    /// An interval, a set, a tuple of names, or else a remark.
    fn bracketed(
        &mut self,
        brackets: (char, char),
        inner: &str,
        last: Option<&Token>,
        takes_remarks: bool,
    ) -> Option<Token> {
        let tokens = self.tokens(inner, false);
        let values: Vec<_> = tokens.iter().map(|token| token.value().to_owned()).collect();
        let are_formulas = tokens.iter().all(|token| token.is(Sense::Formula));
        let token =
            |sense, values| Some(Token { sense, values, joint: Joint::None, word: String::new() });
        let is_a_list =
            |sense| tokens.len() > 1 && tokens.iter().all(|it| it.is(sense) || it.is_name());
        match (brackets, &tokens[..]) {
            // "쉼표(,)" only shows the letter that it has named.
            _ if inner.len() == 1
                && last.is_some_and(|it| matches!(it.sense, Sense::Letters(_))) =>
            {
                None
            }
            (('[', closer), [low, _]) if are_formulas && !low.is_name() => {
                token(Sense::Rule(if closer == ']' { "# <= @ <= #" } else { "# <= @ < #" }), values)
            }
            (('{', _), [set]) if set.is(Sense::OneOf) => token(Sense::OneOf, set.values.clone()),
            (('[', closer), [pair]) if pair.is(Sense::OneOf) && pair.values.len() == 2 => token(
                Sense::Rule(if closer == ']' { "# <= @ <= #" } else { "# <= @ < #" }),
                pair.values.clone(),
            ),
            (('(', _), [point]) if point.is(Sense::OneOf) && inner.matches(',').count() == 1 => {
                token(Sense::Cell, Vec::new())
            }
            (('{', _), _) if is_a_list(Sense::Formula) || is_a_list(Sense::Quoted) => {
                token(Sense::OneOf, values)
            }
            (_, [series]) if series.is(Sense::Series) => {
                token(Sense::Series, series.values.clone())
            }
            _ if is_a_list(Sense::Tuple) => token(Sense::Tuple, values),
            (('[', _), _) if inner.contains(',') => token(
                Sense::Tuple,
                inner.split(',').map(|it| it.trim_matches([' ', '"']).to_owned()).collect(),
            ),
            _ if !takes_remarks && tokens.iter().all(|token| token.is(Sense::Noun)) => None,
            _ => {
                let about = last.filter(|last| last.is_name()).map(|last| last.value().to_owned());
                self.remarks.push(Remark { about, tokens });
                None
            }
        }
    }
}

/// Where the bracket that was opened before `text` is closed, unless others nest deeply inside it.
fn closer(text: &str) -> Option<usize> {
    const DEEPEST: u32 = 4;
    let mut depth = 1;
    for (at, letter) in text.char_indices() {
        depth = depth + u32::from("([{".contains(letter)) - u32::from(")]}".contains(letter));
        if depth == 0 || depth > DEEPEST {
            return (depth == 0).then_some(at);
        }
    }
    None
}

/// A word that is in no phrase. A number in words counts what follows it.
fn word(text: &str) -> (Option<Token>, &str) {
    let is_latin = text.starts_with(|letter: char| letter.is_ascii());
    let is_part = |letter: char| {
        letter.is_alphabetic() && letter.is_ascii() == is_latin || is_latin && "'-".contains(letter)
    };
    let (word, rest) = text.split_at(text.find(|letter| !is_part(letter)).unwrap_or(text.len()));
    let (stem, joint) =
        Some(phrases::particle(word)).filter(|it| !it.0.is_empty()).unwrap_or((word, Joint::None));
    let token = match phrases::number(word) {
        Some(number) => Token::new(Sense::Count, number.to_string()),
        None if word.eq_ignore_ascii_case("a") => Token::new(Sense::Filler, word),
        None => Token { joint, ..Token::new(Sense::Noun, stem) },
    };
    (Some(token), rest)
}
