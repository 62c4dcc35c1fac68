//! Reads the clauses that bound no value: denials, words on graphs, and mere explanations.

use std::collections::BTreeSet;

use super::{Facts, INDICES, is_idle};
use crate::statement::{
    phrases::{Joint, Sense},
    sketch::{COORDINATE, is_a_vertex},
    subjects::Subject,
    tokens::{Token, has},
};

/// A clause that ends in one of these says what a value measures, which forbids nothing.
const MEASURE_WORDS: [&str; 16] = [
    "수", "번호", "좌표", "길", "위치", "시간", "비용", "무게", "높", "거리", "크기", "이름", "칸",
    "층", "가격", "정보",
];
const EDGE_WORDS: [&str; 5] = ["간선", "연결", "관계", "도", "edge"];
const POINT_WORDS: [&str; 5] = ["좌표", "위치", "점", "point", "position"];

impl Facts<'_> {
    /// "The same point is never given twice", and its likes.
    pub(super) fn denial(&mut self, tokens: &[Token]) -> Option<()> {
        use Sense::*;
        let last = tokens.iter().rfind(|it| !is_idle(it))?;
        let is_denied = last.is(Never)
            || last.is(Qualifier) && last.word.starts_with(['없', '않'])
            || tokens[0].word.eq_ignore_ascii_case("no");
        let differs = last.is(Distinct) || last.is(Qualifier) && last.word.starts_with("다르");
        let has_more = tokens
            .iter()
            .any(|it| matches!(it.sense, Rule(_) | Promise | Quoted | Letters(_) | Sum));
        if has_more || !(has(tokens, Same) && is_denied || differs) {
            return None;
        }
        let rows: Vec<_> =
            self.subjects.context.clone().filter(|&field| self.subjects.is_many(field)).collect();
        let field = |field: usize| &self.subjects.fields[field];
        let stems: Vec<_> = tokens.iter().filter_map(Token::stem).collect();
        let is_of_edges = rows.len() > 1
            && rows[..2].iter().all(|&it| is_a_vertex(&field(it).words))
            || stems.iter().any(|it| EDGE_WORDS.contains(&&**it));
        let is_of_points = stems.iter().any(|stem| POINT_WORDS.contains(&&**stem));
        let is_meant = |&place: &usize| {
            let is_named = tokens
                .iter()
                .flat_map(|it| &it.values)
                .any(|name| self.subjects.sketch.named(name).contains(&place));
            is_named
                || is_of_points && field(place).answers_to(COORDINATE)
                || field(place).words.last().is_some_and(|head| stems.contains(head))
        };
        let meant: Vec<_> =
            if rows.len() == 1 { rows } else { rows.into_iter().filter(is_meant).collect() };
        if is_of_edges {
            self.graph.push((Simple, self.sentence));
            return Some(());
        }
        // An earlier list of the same things may be meant too.
        let head = meant.last().and_then(|&it| field(it).words.last());
        let is_alike = |&it: &usize| {
            head.is_some() && field(it).words.last() == head && self.subjects.is_many(it)
        };
        let alike = (0..self.subjects.context.start).filter(is_alike).filter(|_| meant.len() == 1);
        let others: Vec<_> =
            alike.map(|it| format!("generate distinct({})", field(it).name)).collect();
        others.into_iter().for_each(|rule| self.say(rule));
        self.is_listed = false;
        let subjects: Vec<_> =
            meant.into_iter().map(|field| Subject::Field { field, depth: 0 }).collect();
        let rules = self.distinct(&subjects, false).filter(|_| !subjects.is_empty())?;
        rules.into_iter().for_each(|rule| self.say(rule));
        Some(())
    }

    /// A clause that calls the input a tree, or says that a graph is simple or connected.
    pub(super) fn graph_rule(&mut self, tokens: &[Token]) -> Option<()> {
        let is_a_trait =
            |token: &&Token| matches!(token.sense, Sense::Tree | Sense::Simple | Sense::Connected);
        let has_more = tokens.iter().any(|it| {
            matches!(it.sense, Sense::Rule(_) | Sense::Promise | Sense::Distinct)
                || it.is(Sense::Qualifier) && !has(tokens, Sense::Simple)
        });
        let traits: Vec<_> = tokens
            .iter()
            .filter(is_a_trait)
            .filter(|it| !it.is(Sense::Tree) || it.joint != Joint::Of)
            .collect();
        (!traits.is_empty() && !has_more)
            .then(|| self.graph.extend(traits.iter().map(|it| (it.sense, self.sentence))))
    }

    /// A clause that says what a value or a symbol means, and promises nothing.
    pub(super) fn explanation(
        &mut self,
        tokens: &[Token],
        subjects: Option<&[Subject]>,
        explains: bool,
    ) -> Option<()> {
        use Sense::*;
        let is_a_symbol = |token: &&Token| {
            let is_short = token.is(Formula)
                && token.value().trim_start_matches('-').len() == 1
                && self.subjects.named(token.value()).is_empty();
            (token.is(Quoted) || token.is(OneOf) || is_short && !INDICES.contains(&token.value()))
                && token.joint != Joint::Of
        };
        let symbols: Vec<_> =
            tokens.iter().filter(is_a_symbol).flat_map(|it| it.values.clone()).collect();
        let is_a_legend = tokens
            .iter()
            .filter(is_a_symbol)
            .any(|it| matches!(it.joint, Joint::Topic | Joint::Subject | Joint::As))
            || tokens.get(1).is_some_and(|it| it.word == ":") && !symbols.is_empty();
        let last = tokens.iter().rfind(|it| !is_idle(it) || it.is(Given))?;
        let denotes = explains || last.is(Denotes) || has(tokens, Denotes) && last.word.is_ascii();
        let is_a_noun = last.stem().is_some_and(|it| {
            subjects.is_some() && !is_a_verb(last)
                || MEASURE_WORDS.iter().any(|word| it.ends_with(word))
        });
        let is_a_gloss = tokens.iter().all(|it| {
            !matches!(it.joint, Joint::Topic | Joint::Ends) && !it.is(Given) && !it.is(Is)
        });
        // It tells what happens in the story, with no word that could restrict an input.
        let restricts = |it: &Token| {
            matches!(
                it.sense,
                All | Always | MadeOf | Qualifier | Same | Count | Tree | Letters(_) | Whole(_)
            ) || it.is(Given) && it.joint == Joint::Ends
                || it.is_constant()
                || it.word.ends_with("보다")
        };
        let is_narrative = last.is(Noun) && is_a_verb(last) && !tokens.iter().any(restricts);
        let bounds = |it: &Token| {
            it.is_predicate() && !matches!(it.sense, Whole(_) | Letters(" "))
                || matches!(it.sense, Relation(_))
        };
        let is_qualified =
            |it: &Token| matches!(it.sense, Qualifier | Same) && it.joint != Joint::Modifier;
        let counts_a_symbol =
            is_a_legend && tokens.iter().any(|it| it.is(Count) || it.word.starts_with("하나"));
        let says_more = !denotes
            && (tokens.iter().any(|it| bounds(it) || is_qualified(it))
                || counts_a_symbol
                || has(tokens, Always) && (is_a_legend || has(tokens, Cell)));
        if tokens.iter().any(Token::promises)
            || says_more
            || !(denotes || is_a_legend || is_a_noun || is_a_gloss || is_narrative)
        {
            return None;
        }
        if let Some(field) = self.subjects.context.clone().last().filter(|_| !symbols.is_empty()) {
            self.legends.entry(field).or_insert((BTreeSet::new(), self.sentence)).0.extend(symbols);
        }
        for field in subjects.into_iter().flatten().filter_map(Subject::field) {
            self.subjects.fields[field].words.extend(tokens.iter().filter_map(Token::stem));
        }
        // "거리가 c" and "a번 도시" tell what c and a are.
        for pair in tokens.windows(2) {
            let (name, words) = match pair {
                [noun, name]
                    if name.is_name() && matches!(noun.joint, Joint::Subject | Joint::None) =>
                {
                    (name, Vec::from_iter(noun.stem()))
                }
                [name, noun] if name.is_name() && name.joint == Joint::None => {
                    (name, Vec::from_iter(noun.stem()))
                }
                [name, noun] if name.is(Numbered) => {
                    (name, noun.stem().into_iter().chain(["번호".to_owned()]).collect())
                }
                _ => continue,
            };
            for field in self.subjects.named(name.value()).iter().filter_map(Subject::field) {
                self.subjects.fields[field].words.extend(words.iter().cloned());
            }
        }
        Some(())
    }
}

/// Whether an unknown word that ends a clause is a verb, as opposed to a noun with 이다.
fn is_a_verb(token: &Token) -> bool {
    token.joint == Joint::Ends
        && token.word.ends_with([
            '는', '한', '된', '있', '니', '진', '린', '간', '온', '난', '했', '었', '하', '되',
            '지',
        ])
}
