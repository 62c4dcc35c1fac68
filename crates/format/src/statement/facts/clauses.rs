//! Finds the subject of a clause, and what is said of it.

use super::{Facts, is_idle};
use crate::compile::UNNAMED_ROUNDS;
use crate::statement::{
    phrases::{Joint, Sense},
    sketch::Cases,
    subjects::Subject,
    tokens::{Token, has},
};

impl Facts<'_> {
    /// A clause with a subject and predicates, or one that only explains.
    pub(super) fn clause(&mut self, tokens: &[Token]) -> Option<()> {
        use Sense::*;
        let says_nothing = |it: &Token| {
            !it.is_predicate() && !it.promises() && !matches!(it.sense, Qualifier | Same | OneOf)
        };
        let is_only_whole = tokens.iter().all(says_nothing)
            && tokens.iter().rfind(|it| !is_idle(it)).is_some_and(|it| it.is(Integer));
        if let Some(numbering) =
            tokens.iter().find(|it| it.is(Numbering)).filter(|_| tokens.iter().all(says_nothing))
        {
            let range = self
                .subjects
                .terms(&numbering.values[1])
                .map(|last| [numbering.values[0].clone(), last.concat()]);
            self.numbering = self.numbering.take().or(range.map(|range| (range, self.sentence)));
            return Some(());
        }
        if tokens.iter().all(is_idle)
            || has(tokens, Harmless) && !has(tokens, Guarantee) && !has(tokens, Never)
            || has(tokens, Manner)
                && tokens.iter().all(says_nothing)
                && !tokens.iter().any(Token::is_constant)
        {
            return Some(());
        }
        if self.is_kept_by_any_number_of_cases(tokens) {
            return Some(());
        }
        let begins = |token: &Token| {
            token.is_predicate()
                || token.is(OneOf) && token.joint != Joint::Topic
                || matches!(token.sense, Is | MadeOf | Given) && token.word.is_ascii()
        };
        let first = tokens.iter().position(begins).unwrap_or(tokens.len());
        // A comma may begin another clause: "N은 10 이하, M은 20 이하이다".
        let is_a_topic = |token: &Token| {
            token.joint == Joint::Topic
                && !token.is_predicate()
                && (!is_idle(token) || token.is(Filler))
        };
        if let Some(again) = tokens[first..].iter().position(is_a_topic)
            && let Some(last) = tokens[..first + again]
                .iter()
                .rposition(|it| it.joint == Joint::And && (it.is_predicate() || it.is(Integer)))
        {
            let (one, other) = (self.clause(&tokens[..=last]), self.clause(&tokens[last + 1..]));
            return one.and(other);
        }
        // A verb that describes a noun ends as a topic does, so each is tried, the last first.
        let ends_a_subject = |&at: &usize| {
            let token = &tokens[at];
            is_a_topic(token)
                || token.joint == Joint::Subject && !is_idle(token)
                || at + 1 == first
                    && first < tokens.len()
                    && (token.joint == Joint::Of
                        || token.is(Length)
                        || tokens[first].word.is_ascii())
        };
        let mut starts: Vec<_> = (0..first).rev().filter(ends_a_subject).map(|at| at + 1).collect();
        starts.extend(starts.is_empty().then_some(0));
        let (before, mut explained) = (self.last.clone(), None);
        for start in starts {
            self.last = before.clone();
            let Some(subjects) = self.subject(&tokens[..start]) else { continue };
            let says_something = start == 0 || tokens[start..].iter().any(|it| !is_idle(it));
            if says_something && self.predicates(&subjects, &tokens[start..], false).is_some() {
                return Some(());
            }
            explained = Some(subjects).filter(|_| start > 0).or(explained);
        }
        let understood = is_only_whole
            .then_some(())
            .or_else(|| self.denial(tokens))
            .or_else(|| self.graph_rule(tokens));
        understood.or_else(|| self.explanation(tokens, explained.as_deref(), false))
    }

    /// Whether the clause bounds a number of test cases that no line gives, above what is generated.
    fn is_kept_by_any_number_of_cases(&self, tokens: &[Token]) -> bool {
        let tokens: Vec<_> = tokens.iter().filter(|it| !is_idle(it)).collect();
        let [subject, bound] = tokens[..] else { return false };
        matches!(self.subjects.layout.cases, Some((Cases::Until(_), _)))
            && subject.is(Sense::CaseCount)
            && bound.is(Sense::Rule("@ <= #"))
            && bound.value().parse().is_ok_and(|most: i128| most >= UNNAMED_ROUNDS)
    }

    /// What the words before a predicate refer to. With none, it is what the last clause was about.
    fn subject(&mut self, tokens: &[Token]) -> Option<Vec<Subject>> {
        use Sense::*;
        self.attend_to(tokens.iter());
        self.is_listed = tokens.iter().filter(|it| it.is_name()).count() > 1;
        let words = tokens
            .iter()
            .skip_while(|it| is_idle(it) && !it.is(All) || it.is(Guarantee) && it.word.is_ascii());
        let words: Vec<_> = words
            .filter(|it| !is_idle(it) || it.is(All) || it.joint == Joint::And)
            .cloned()
            .collect();
        let is_an_attribute = has(&words, Length) || has(&words, Width);
        let is_an_attribute =
            is_an_attribute && words.iter().all(|it| matches!(it.sense, Length | Width | All));
        let subjects = match &self.last {
            Some(last) if words.is_empty() => return Some(last.clone()),
            Some(last) if is_an_attribute => {
                return last
                    .iter()
                    .map(|it| self.subjects.length(it, has(&words, Width)))
                    .collect();
            }
            _ if words.is_empty() => self.subjects.of(&[Token::new(Filler, "")]),
            _ => self.subjects.of(&words),
        };
        self.last = subjects.clone();
        subjects
    }
}
