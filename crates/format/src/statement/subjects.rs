//! Finds the values that some words or a formula refer to.

use std::{
    collections::{BTreeSet, HashMap},
    ops::Range,
};

use super::{
    fit::Layout,
    formula,
    phrases::{Joint, Sense},
    sketch::{COORDINATE, Field, Kind, Sketch},
    tokens::{Token, has},
};

/// Words that could be said of any value.
const GENERAL_WORDS: [&str; 12] = [
    "수",
    "원소",
    "문자열",
    "단어",
    "문자",
    "글자",
    "수열",
    "배열",
    "string",
    "element",
    "array",
    "요소",
];

/// A field, or an amount that belongs to one.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// A field's values. For a function's array, so many of its dimensions have been entered.
    Field { field: usize, depth: usize },
    /// An expression of the format, such as a length or a sum.
    Amount(String),
}

impl Subject {
    pub fn field(&self) -> Option<usize> {
        match *self {
            Self::Field { field, .. } => Some(field),
            Self::Amount(_) => None,
        }
    }
}

pub struct Subjects<'a> {
    pub sketch: &'a Sketch,
    pub layout: &'a Layout,
    pub fields: Vec<Field>,
    /// The names that only stand for an amount, as in `n == nums.length`.
    pub aliases: HashMap<String, String>,
    /// The fields that were introduced or spoken of last.
    pub context: Range<usize>,
    /// How many fields come before the clause that is being read, or 0 if it stands apart from them.
    pub introduced: usize,
    /// The fields of which an earlier sentence has said something.
    pub spoken_of: BTreeSet<usize>,
}

impl Subjects<'_> {
    pub fn is_a_word(&self, field: usize) -> bool {
        self.fields[field].kind == Some(Kind::Word)
    }

    /// Whether the input has many of `field`'s values.
    pub fn is_many(&self, field: usize) -> bool {
        self.layout.place(field).is_some_and(|(row, cell)| {
            row.rounds.is_some() || cell.width.is_some() && !cell.is_joined
        })
    }

    /// Whether `field` is the length of some list.
    pub fn is_a_length(&self, field: usize) -> bool {
        let cases = self.layout.cases.iter().filter_map(|(cases, _)| match cases {
            super::sketch::Cases::Counted(count) => Some(count),
            super::sketch::Cases::Until(_) => None,
        });
        let mut lengths = self
            .layout
            .rows()
            .flat_map(|row| row.cells.iter().flat_map(|it| &it.width).chain(&row.rounds))
            .chain(cases);
        lengths.any(|length| {
            length
                .split(|it: char| !it.is_alphanumeric() && it != '_')
                .any(|name| name == self.fields[field].name)
        })
    }

    /// The expression that a bound on `subject` bounds. For a word, that is its length.
    pub fn term(&self, subject: &Subject) -> String {
        match *subject {
            Subject::Field { field, .. } if self.is_a_word(field) => self.letters(field),
            Subject::Field { field, .. } => self.fields[field].name.clone(),
            Subject::Amount(ref amount) => amount.clone(),
        }
    }

    fn letters(&self, field: usize) -> String {
        let width = self
            .layout
            .place(field)
            .filter(|(_, cell)| cell.is_joined)
            .and_then(|(_, cell)| cell.width.clone());
        width.unwrap_or_else(|| format!("len({})", self.fields[field].name))
    }

    /// The word whose length `subject` is, or else `subject` itself.
    pub fn owner(&self, subject: &Subject) -> Subject {
        let is_it = |&field: &usize| {
            self.is_a_word(field) && *subject == Subject::Amount(self.letters(field))
        };
        (0..self.fields.len()).rfind(is_it).map_or(subject.clone(), |field| Subject::Field {
            field,
            depth: self.fields[field].lengths.len(),
        })
    }

    /// Whether nothing shows that `field` is a number, not even a word such as "length" in its description.
    fn may_be_a_word(&self, field: usize) -> bool {
        let it = &self.fields[field];
        let is_a_measure = ["길", "크기", "수", "세로", "가로", "length", "size"]
            .iter()
            .any(|word| it.answers_to(word));
        it.kind.is_none()
            && it.stated.is_none()
            && !is_a_measure
            && self.layout.tokens(field).next().is_none()
    }

    /// The length of `subject`, or with `across` that of its rows.
    pub fn length(&self, subject: &Subject, across: bool) -> Option<Subject> {
        let &Subject::Field { field, depth } = subject else { return Some(subject.clone()) };
        let lengths = &self.fields[field].lengths;
        Some(match lengths.get(depth + usize::from(across)) {
            Some(length) => Subject::Amount(length.clone()),
            None if self.is_a_word(field) => Subject::Amount(self.letters(field)),
            None if self.may_be_a_word(field) => return None,
            // The "size" of a number is the number.
            None => subject.clone(),
        })
    }

    /// The fields called `name` that are in the layout, and of several those in the context.
    fn fields_named(&self, name: &str) -> Vec<usize> {
        let mut fields = self.sketch.named(name);
        let is_of_it = |field: &usize| {
            self.fields[*field]
                .column
                .as_ref()
                .is_some_and(|(owner, _)| Some(&**owner) == name.split('[').next())
        };
        let columns: Vec<_> = (0..self.fields.len()).filter(is_of_it).collect();
        if !columns.is_empty() {
            let place = name
                .rsplit_once("][")
                .and_then(|(_, it)| it.trim_end_matches(']').parse::<usize>().ok());
            return place.map_or(columns.clone(), |place| {
                columns.get(place).copied().into_iter().collect()
            });
        }
        fields.retain(|&field| self.layout.place(field).is_some());
        // "The positions are given (0 ≤ x_i ≤ 99)" names them only in their bounds.
        let is_indexed = name.len() > 1
            && name.len() < 6
            && name.trim_end_matches(['}', ']']).ends_with(['i', 'j']);
        if fields.is_empty()
            && is_indexed
            && self.context.len() == 1
            && self.fields[self.context.start].stated.is_none()
        {
            return self.context.clone().collect();
        }
        if fields.iter().any(|field| self.context.contains(field)) {
            fields.retain(|field| self.context.contains(field));
        }
        fields
    }

    pub fn named(&self, name: &str) -> Vec<Subject> {
        if let Some(amount) = self.aliases.get(name) {
            return vec![Subject::Amount(amount.clone())];
        }
        let (bare, is_a_length) =
            name.split_once('.').map_or((name, false), |(bare, _)| (bare, true));
        let depth = bare.matches('[').count();
        let subjects = self.fields_named(bare).into_iter().map(|field| {
            let is_a_column = self.fields[field]
                .column
                .as_ref()
                .is_some_and(|(owner, _)| !bare.starts_with(owner));
            Subject::Field { field, depth: if is_a_column { 2 } else { depth } }
        });
        let mut subjects: Vec<_> = subjects
            .filter_map(|it| if is_a_length { self.length(&it, false) } else { Some(it) })
            .collect();
        subjects.dedup();
        subjects
    }

    /// `formula` in the format's names. A lone name gives a term for each of its fields.
    pub fn terms(&self, formula: &str) -> Option<Vec<String>> {
        let term = |name: &str, subject: &Subject, is_barred: bool| {
            let (term, &Subject::Field { field, .. }) = (self.term(subject), subject) else {
                return Some(self.term(subject));
            };
            let Field { stated, lengths, column, .. } = &self.fields[field];
            // One item, as `A_1`, or a neighbour, as `A_{i+1}`.
            let index = name
                .split_once(['_', '['])
                .map_or("", |(_, index)| index.trim_matches(['{', '}', ']']));
            let is_own = column.is_some()
                || stated
                    .as_deref()
                    .is_some_and(|it| it.len() >= crate::ellipsis::flat(name).len());
            let is_general = is_own || index.chars().all(|it| "ijk,[]".contains(it));
            match () {
                _ if !is_general && (!lengths.is_empty() || self.is_a_word(field)) => None,
                _ if !is_general => Some(format!("{term}[{index}]")),
                _ if is_barred && !self.is_a_word(field) => Some(format!("abs({term})")),
                _ => Some(term),
            }
        };
        if formula::is_name(formula) {
            let terms: Option<Vec<_>> =
                self.named(formula).iter().map(|it| term(formula, it, false)).collect();
            return terms.filter(|terms| !terms.is_empty());
        }
        let renamed = formula::rename(formula, &mut |name, is_barred| {
            let product = || {
                let factors =
                    name.chars().map(|it| Some(self.term(self.named(&it.to_string()).last()?)));
                Some(factors.collect::<Option<Vec<_>>>()?.join("*")).filter(|_| name.len() == 2)
            };
            self.named(name).last().map_or_else(product, |subject| term(name, subject, is_barred))
        });
        renamed.map(|term| vec![term])
    }

    /// What a noun phrase refers to, such as "A와 B의 길이" or "모든 점수".
    pub fn of(&self, tokens: &[Token]) -> Option<Vec<Subject>> {
        let groups: Vec<_> = tokens.split_inclusive(|token| token.joint == Joint::And).collect();
        let last = groups.last()?;
        let owner = last
            .iter()
            .rposition(|token| token.joint == Joint::Of)
            .filter(|&at| last[at].is_name());
        let of_group = |group: &&[Token]| match (group, owner) {
            ([name], Some(owner)) if name.is_name() => {
                self.of_one(&[*group, &last[owner + 1..]].concat())
            }
            _ => self.of_one(group),
        };
        let each = groups.iter().map(of_group).collect::<Option<Vec<_>>>();
        let mut subjects = each
            .map(|each| each.concat())
            .or_else(|| self.of_one(tokens).filter(|_| !tokens.iter().any(Token::is_name)))?;
        subjects.dedup();
        Some(subjects)
    }

    fn of_one(&self, tokens: &[Token]) -> Option<Vec<Subject>> {
        let refers =
            |token: &Token| matches!(token.sense, Sense::Formula | Sense::Series | Sense::Tuple);
        let subjects_of = |token: &Token| -> Vec<_> {
            let names = if token.is(Sense::Tuple) { &token.values[..] } else { &token.values[..1] };
            match self.terms(token.value()) {
                Some(terms)
                    if !token.is_name()
                        && token.is(Sense::Formula)
                        && token.value().contains(char::is_alphabetic) =>
                {
                    terms.into_iter().map(Subject::Amount).collect()
                }
                _ => names.iter().flat_map(|name| self.named(name)).collect(),
            }
        };
        let name = tokens.iter().rposition(|token| refers(token) && !subjects_of(token).is_empty());
        let attributes = &tokens[name.map_or(0, |name| name + 1)..];
        let Some(name) = name.filter(|_| !has(attributes, Sense::Noun)) else {
            let owned = || {
                let subjects = subjects_of(&tokens[name?]);
                let is_a_list = |it: &Subject| matches!(*it, Subject::Field { field, .. } if !self.fields[field].lengths.is_empty());
                let counts = attributes.last()?.stem()? == "수";
                (subjects.iter().all(is_a_list) && !counts)
                    .then(|| self.attribute(subjects, attributes, true))?
            };
            return owned().or_else(|| self.described(tokens));
        };
        let attributes = if has(&tokens[..name], Sense::Sum)
            || tokens[..name].iter().any(|it| it.is(Sense::Length) && it.word.is_ascii())
        {
            tokens
        } else {
            attributes
        };
        self.attribute(subjects_of(&tokens[name]), attributes, false)
    }

    /// Follows words such as "원소의 길이" from their `owners`.
    fn attribute(
        &self,
        owners: Vec<Subject>,
        tokens: &[Token],
        enters: bool,
    ) -> Option<Vec<Subject>> {
        let follow = |mut subject: Subject| {
            let mut enters = enters;
            for token in tokens {
                let is_a_part = token.is(Sense::Item)
                    || token.is(Sense::Text) && token.joint == Joint::Of
                    || token.is(Sense::Noun) && std::mem::take(&mut enters);
                subject = match (token.sense, subject) {
                    (_, Subject::Field { field, depth }) if is_a_part => {
                        Subject::Field { field, depth: depth + 1 }
                    }
                    (Sense::Length | Sense::Width, owner) => {
                        self.length(&owner, token.is(Sense::Width))?
                    }
                    (Sense::Sum, owner) => Subject::Amount(format!("sum({})", self.term(&owner))),
                    _ if token.promises() || token.is(Sense::Quoted) => return None,
                    (_, owner) => owner,
                };
            }
            Some(subject)
        };
        owners.into_iter().map(follow).collect()
    }

    /// The fields whose descriptions have the most of these words, and the last of them in any case.
    fn described(&self, tokens: &[Token]) -> Option<Vec<Subject>> {
        let is_stray = |token: &Token| {
            token.promises()
                || matches!(
                    token.sense,
                    Sense::Formula | Sense::Quoted | Sense::OneOf | Sense::Qualifier
                ) && token.joint != Joint::Modifier
        };
        let stems: Vec<_> = tokens.iter().filter_map(Token::stem).collect();
        let placed = || (0..self.fields.len()).filter(|&field| self.layout.place(field).is_some());
        let is_general = |stem: &String| GENERAL_WORDS.contains(&&**stem);
        let last = tokens.iter().rposition(|token| token.stem().is_some());
        let is_an_attribute = last.is_some_and(|last| {
            matches!(tokens[last].sense, Sense::Length | Sense::Width | Sense::Sum)
        });
        let score =
            |field: usize| stems.iter().filter(|stem| self.fields[field].answers_to(stem)).count();
        let has_head =
            |&field: &usize| stems.last().is_some_and(|head| self.fields[field].answers_to(head));
        // "The number of cities" is not "the number on a city", so a general head needs its other words.
        let is_told = |&field: &usize| {
            let is_own = |stem: &String| !is_general(stem) && self.fields[field].answers_to(stem);
            stems.last().is_some_and(|head| !is_general(head) && !is_an_attribute)
                || stems[..stems.len() - 1].iter().any(is_own)
                || stems.iter().all(|it| self.fields[field].answers_to(it)) && stems.len() > 1
        };
        let mut found: Vec<_> = placed().filter(has_head).filter(is_told).collect();
        if tokens.iter().any(|token| is_stray(token) && !token.is_name()) {
            return None;
        }
        if let (true, true, Some(last)) = (found.is_empty(), is_an_attribute, last) {
            let owners = self.described(&tokens[..last])?;
            let is_fit = |it: &Subject| {
                tokens[last].is(Sense::Sum)
                    || matches!(*it, Subject::Field { field, .. } if self.is_a_word(field) || !self.fields[field].lengths.is_empty())
            };
            let owners: Vec<_> = owners.into_iter().filter(is_fit).collect();
            return self.attribute(owners, &tokens[last..], false).filter(|it| !it.is_empty());
        }
        let lists: Vec<_> =
            placed().filter(|&field| !self.fields[field].lengths.is_empty()).collect();
        let is_counted = self.sketch.is_a_function
            && stems.len() > 1
            && stems.last().is_some_and(|it| it == "수");
        if is_counted && !found.iter().any(|field| !lists.contains(field)) {
            // "The number of players" is the length of the array that tells of players, or of the only one.
            let tells = |&field: &usize| self.fields[field].answers_to(&stems[stems.len() - 2]);
            let mut lengths: Vec<_> = lists.iter().copied().filter(tells).collect();
            lengths.extend(
                lists
                    .iter()
                    .filter(|_| lengths.is_empty() && lists.len() + 1 == self.fields.len())
                    .collect::<Vec<_>>(),
            );
            let mut lengths: Vec<_> = lengths
                .iter()
                .map(|&it| Subject::Amount(self.fields[it].lengths[0].clone()))
                .collect();
            lengths.dedup();
            return Some(lengths).filter(|it| !it.is_empty());
        }
        if found.is_empty() && stems.iter().all(is_general) {
            return self.pronoun(tokens);
        }
        // A sentence does not speak of what is only introduced after it.
        if found.iter().any(|&field| field < self.introduced) {
            found.retain(|&field| field < self.introduced);
        }
        let best = found.iter().map(|&field| score(field)).max()?;
        found.retain(|&field| score(field) == best || has(tokens, Sense::All) && stems.len() == 1);
        // "The length of a city's name" and "the number of cities" share a word, but only one ends in it.
        let ends_in_it = |&field: &usize| {
            self.fields[field].words.iter().rfind(|it| !is_general(it) || stems.last() == Some(it))
                == stems.last()
                && self.is_a_length(field)
                    == (stems.last().is_some_and(is_general) || is_an_attribute)
        };
        if found.iter().any(ends_in_it) && stems.last().is_some_and(|head| head != COORDINATE) {
            found.retain(ends_in_it);
        } else if stems.last().is_some_and(|head| !is_general(head)) && !is_an_attribute {
            found.retain(|&field| {
                !self.is_a_length(field) || self.fields[field].words.last() == stems.last()
            });
        }
        let whole =
            |field: usize| Subject::Field { field, depth: self.fields[field].lengths.len() };
        Some(found.into_iter().map(whole).collect()).filter(|it: &Vec<_>| !it.is_empty())
    }

    /// "This number", "each string", "all values": the last fields of that kind that are no lengths.
    fn pronoun(&self, tokens: &[Token]) -> Option<Vec<Subject>> {
        let wants_a_word = has(tokens, Sense::Text) || has(tokens, Sense::Letter);
        let wants_a_number = has(tokens, Sense::Value) || has(tokens, Sense::Integer);
        let fits = |&field: &usize| {
            let kind = self.fields[field].kind;
            let is_of_the_kind = if wants_a_word {
                kind.is_none_or(|it| it == Kind::Word)
            } else {
                !wants_a_number || kind != Some(Kind::Word)
            };
            self.layout.place(field).is_some() && !self.is_a_length(field) && is_of_the_kind
        };
        let is_whole =
            has(tokens, Sense::All) || has(tokens, Sense::Count) && self.context.len() == 1;
        // Lines that are alike, and of which nothing has been said yet, are meant too.
        let is_alike = |field: &usize| {
            (wants_a_word || self.fields[*field].stated.is_none())
                && !self.spoken_of.contains(field)
        };
        let alike = (0..self.context.start).filter(is_alike);
        let near: Vec<_> =
            alike.chain(self.context.clone()).filter(fits).filter(|_| !is_whole).collect();
        let is_its_own = near.is_empty() && !is_whole && !wants_a_word && !self.context.is_empty();
        let fields = match () {
            _ if is_its_own => self.context.clone().collect(),
            _ if near.is_empty() => (0..self.fields.len()).filter(fits).collect(),
            _ => near,
        };
        let fields = if fields.is_empty() && !wants_a_word {
            self.context.clone().collect()
        } else {
            fields
        };
        let depth = |field: usize| {
            if tokens.is_empty() || has(tokens, Sense::List) && !has(tokens, Sense::Item) {
                0
            } else {
                self.fields[field].lengths.len()
            }
        };
        Some(
            fields.into_iter().map(|field| Subject::Field { field, depth: depth(field) }).collect(),
        )
        .filter(|it: &Vec<_>| !it.is_empty())
    }
}
