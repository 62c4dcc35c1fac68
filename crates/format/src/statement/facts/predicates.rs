//! Makes rules of what is said of some values, such as "is a natural number of at most 100".

use std::collections::BTreeSet;

use super::{Facts, is_idle};
use crate::statement::{
    phrases::{Joint, Sense, UNCASED},
    sketch::Kind,
    subjects::Subject,
    tokens::{Token, has},
};

impl Facts<'_> {
    /// Says each of the predicates in `tokens` of each subject, if all of them are understood.
    pub(super) fn predicates(
        &mut self,
        subjects: &[Subject],
        tokens: &[Token],
        is_an_introduction: bool,
    ) -> Option<()> {
        use Sense::*;
        let (mut rules, mut letters, mut values) = (Vec::new(), BTreeSet::new(), Vec::new());
        // "Its length is at most 9, and it has only digits" goes back to the word.
        let spells = tokens.iter().any(|it| matches!(it.sense, Letters(_) | MadeOf));
        let subjects: &[_] = &subjects
            .iter()
            .map(|it| if spells { self.subjects.owner(it) } else { it.clone() })
            .collect::<Vec<_>>();
        let fields: Vec<_> = subjects.iter().filter_map(Subject::field).collect();
        let is_text = has(tokens, Text)
            || tokens.iter().any(|it| matches!(it.sense, Letters(_)))
            || has(tokens, MadeOf) && has(tokens, Quoted);
        let is_a_word = !fields.is_empty()
            && fields.iter().all(|&it| {
                self.subjects.is_a_word(it) || is_text && self.subjects.fields[it].kind.is_none()
            });
        let is_bounded = tokens.iter().any(|it| matches!(it.sense, Rule(_)));
        let mut about = subjects.to_vec();
        let mut kind = is_a_word.then_some(Kind::Word);
        fields
            .iter()
            .filter(|_| is_a_word)
            .for_each(|&field| self.subjects.fields[field].kind = kind);
        let seen = fields.iter().flat_map(|&it| self.subjects.layout.tokens(it));
        let seen: BTreeSet<_> = seen.flat_map(str::chars).collect();
        for (place, token) in tokens.iter().enumerate() {
            match token.sense {
                // "At least one is even" counts values, and bounds none.
                Rule(_)
                    if !is_a_word
                        && token
                            .word
                            .split(' ')
                            .any(|it| it.starts_with("하나") || ["한", "one"].contains(&it)) =>
                {
                    return None;
                }
                // "At most 9 digits" bounds no value, and says nothing of the base.
                Rule(template)
                    if !is_a_word && template.starts_with('@') && token.word.contains("자리") =>
                {
                    return None;
                }
                Rule(template) | Whole(template) => {
                    let is_a_number = !is_a_word || about != subjects;
                    kind = kind.or(matches!(token.sense, Whole(_)).then_some(Kind::Integer));
                    let values = token
                        .values
                        .iter()
                        .map(|it| self.subjects.terms(it)?.pop())
                        .collect::<Option<Vec<_>>>()?;
                    for subject in
                        about.iter().filter(|_| is_a_number || matches!(token.sense, Rule(_)))
                    {
                        rules.push(filled(template, &self.subjects.term(subject), &values));
                    }
                }
                Length | Width | LengthIs => {
                    about = subjects
                        .iter()
                        .map(|it| self.subjects.length(it, token.is(Width)))
                        .collect::<Option<_>>()?;
                    values.extend(token.values.iter().map(|it| Token::new(Formula, it)));
                }
                Size => rules.extend(self.size(subjects, &token.values)?),
                // "The capitals P and A" are only those two.
                Letters(_)
                    if token.joint == Joint::None
                        && tokens.get(place + 1).is_some_and(|it| {
                            matches!(it.sense, Formula | Quoted | OneOf) && !it.values.is_empty()
                        })
                        && !token.word.is_ascii() => {}
                Letters(UNCASED) if is_a_word => {
                    let cases = ["a-z", "A-Z"].map(alphabet);
                    let is_seen = |case: &Vec<char>| case.iter().any(|it| seen.contains(it));
                    let names_both = |it: &String| {
                        it.contains("대소문자") || it.contains("대문자") && it.contains("소문자")
                    };
                    let is_open = !cases.iter().any(is_seen)
                        || self.subjects.sketch.sentences.iter().any(names_both);
                    letters.extend(cases.into_iter().filter(|it| is_open || is_seen(it)).flatten());
                }
                Letters(ranges) if is_a_word => letters.extend(alphabet(ranges)),
                Value if is_a_word && token.word == "숫자" && has(tokens, MadeOf) => {
                    letters.extend('0'..='9')
                }
                Formula | Quoted => values.push(token.clone()),
                OneOf => values.extend(token.values.iter().map(|it| Token::new(Formula, it))),
                NoLeadingZero if is_a_word => rules.extend(
                    fields
                        .iter()
                        .map(|&it| format!("{}[1] != \"0\"", self.subjects.fields[it].name)),
                ),
                Numbering => {
                    let (first, last) =
                        (&token.values[0], self.subjects.terms(&token.values[1])?.pop()?);
                    rules.extend(
                        about
                            .iter()
                            .map(|it| format!("{first} <= {} <= {last}", self.subjects.term(it))),
                    );
                }
                Count if is_a_word => {
                    let count = self.subjects.terms(token.value())?.pop()?;
                    rules.extend(
                        subjects.iter().map(|it| format!("{} == {count}", self.subjects.term(it))),
                    );
                }
                Distinct => rules.extend(self.distinct(subjects, is_an_introduction)?),
                Integer => kind = kind.or(Some(Kind::Integer)),
                Decimal => kind = Some(Kind::Decimal),
                Text | Letter | Value | List | Item | NoLeadingZero | Guarantee => {}
                _ if is_idle(token) => {}
                // A last noun only says what the subject is: "100 이하의 좌표이다".
                Noun if place + 1 == tokens.len()
                    && is_bounded
                    && token.joint == Joint::Ends
                    && tokens[place - 1].is_predicate() => {}
                _ => return None,
            }
        }
        let is_spelled = is_a_word && (about == subjects || has(tokens, MadeOf));
        let are_letters = values.iter().all(|it| it.value().chars().count() == 1);
        let is_joined = |&field: &usize| {
            self.subjects.layout.place(field).is_some_and(|(_, cell)| cell.is_joined)
                || self.subjects.layout.tokens(field).any(|it| it.len() > 1)
        };
        if is_spelled
            && are_letters
            && (has(tokens, MadeOf)
                || has(tokens, Text)
                || has(tokens, Letter)
                || !letters.is_empty()
                || fields.iter().any(is_joined))
        {
            letters.extend(values.drain(..).flat_map(|it| it.value().chars().next()));
        }
        rules.extend(self.membership(
            &about,
            &values,
            is_a_word && about == subjects,
            is_bounded,
        )?);
        for &field in &fields {
            let own = &mut self.subjects.fields[field].kind;
            *own = if kind == Some(Kind::Decimal) { kind } else { own.or(kind) };
            if !letters.is_empty() {
                self.alphabets.insert(field, (letters.clone(), self.sentence));
            }
        }
        rules.into_iter().for_each(|rule| self.say(rule));
        self.touched.extend(fields.into_iter().filter(|_| !is_an_introduction));
        Some(())
    }

    /// The rules for "is an N × M table". A new name stands for its side from now on.
    fn size(&mut self, subjects: &[Subject], sides: &[String]) -> Option<Vec<String>> {
        let sides: Vec<_> = sides.iter().flat_map(|it| it.split('*')).collect();
        let (&[rows, columns], Some(table)) = (&sides[..], subjects.first()) else { return None };
        let mut rules = Vec::new();
        for (side, across) in [(rows, false), (columns, true)] {
            let length = self.subjects.length(table, across).filter(|it| it != table)?;
            let length = self.subjects.term(&length);
            match self.subjects.terms(side) {
                Some(side) => rules.push(format!("{length} == {}", side.concat())),
                None => _ = self.subjects.aliases.insert(side.to_owned(), length),
            }
        }
        Some(rules)
    }

    /// The rules for "is 1 or 2", "is N" and "is one of 'L' and 'R'".
    fn membership(
        &mut self,
        subjects: &[Subject],
        values: &[Token],
        are_words: bool,
        is_bounded: bool,
    ) -> Option<Vec<String>> {
        let terms: Vec<_> = subjects.iter().map(|it| self.subjects.term(it)).collect();
        let is_spelled = |it: &Token| it.is(Sense::Quoted) || values.len() > 1;
        match values {
            [] => Some(Vec::new()),
            _ if are_words && values.iter().all(is_spelled) => {
                let words: Vec<_> = values.iter().map(|it| format!("\"{}\"", it.value())).collect();
                let names = subjects
                    .iter()
                    .filter_map(Subject::field)
                    .map(|it| &self.subjects.fields[it].name);
                Some(names.map(|name| format!("{name} in {{{}}}", words.join(", "))).collect())
            }
            [name]
                if name.is_name()
                    && self.subjects.named(name.value()).is_empty()
                    && terms.len() == 1
                    && subjects[0].field().is_none_or(|it| self.subjects.is_a_word(it)) =>
            {
                self.subjects.aliases.insert(name.value().to_owned(), terms[0].clone());
                Some(Vec::new())
            }
            _ if is_bounded => None,
            _ => {
                let values = values
                    .iter()
                    .map(|it| self.subjects.terms(it.value())?.pop())
                    .collect::<Option<Vec<_>>>()?;
                let rule = |term: &String| match &values[..] {
                    [value] => format!("{term} == {value}"),
                    _ => format!("{term} in {{{}}}", values.join(", ")),
                };
                Some(terms.iter().map(rule).collect())
            }
        }
    }

    /// No two items of a list are alike, or else no two of several values.
    pub(super) fn distinct(
        &self,
        subjects: &[Subject],
        is_an_introduction: bool,
    ) -> Option<Vec<String>> {
        let fields = subjects.iter().map(Subject::field).collect::<Option<Vec<_>>>()?;
        let names: Vec<_> =
            fields.iter().map(|&field| self.subjects.fields[field].name.as_str()).collect();
        let are_many = fields.iter().all(|&field| self.subjects.is_many(field));
        let pairs = names.iter().enumerate().flat_map(|(at, one)| {
            names[at + 1..].iter().map(move |other| format!("{one} != {other}"))
        });
        let rows = format!("distinct({})", names.join(", "));
        match names.len() {
            1 => are_many.then(|| vec![rows]),
            _ if is_an_introduction || !are_many || self.is_listed => Some(pairs.collect()),
            _ => Some(vec![rows]),
        }
    }
}

/// A phrase's `template` with `subject` for its `@`, and one of `values` for each `#`.
fn filled(template: &str, subject: &str, values: &[String]) -> String {
    let fill = |text: String, value: &String| {
        let needs_brackets = template.contains('%') && value.contains(['*', '+', '-', '^']);
        text.replacen('#', &if needs_brackets { format!("({value})") } else { value.clone() }, 1)
    };
    values.iter().fold(template.to_owned(), fill).replace('@', subject)
}

/// The letters of `ranges`, such as `a-zA-Z`.
fn alphabet(ranges: &str) -> Vec<char> {
    match ranges.as_bytes() {
        [only] => vec![char::from(*only)],
        bytes => bytes.chunks(3).flat_map(|range| range[0]..=range[2]).map(char::from).collect(),
    }
}
