//! The edits that write one name for another.

use super::{Change, Editable, expressions::Editor, operands::is_a_number_type};
use crate::program::syntax::{Piece, Variable};

impl Editor<'_> {
    pub fn word(
        &mut self,
        word: &Piece,
        before: Option<&Piece>,
        next: Option<&Piece>,
        is_assigned: bool,
    ) {
        let (Editable { syntax, dialect, .. }, alone) = (self.program, std::slice::from_ref(word));
        let is_a_member = before.is_some_and(|it| it.is(". -> ::"));
        let own = syntax.variable(word).filter(|_| !is_a_member);
        for group in dialect.lookalikes.iter().filter(|group| word.is(group) && own.is_none()) {
            group.split(' ').for_each(|other| self.offer(Change::Name, 0.8, alone, other));
        }
        if is_a_member && self.fields.contains(&&*word.text) {
            self.fields
                .clone()
                .into_iter()
                .for_each(|other| self.offer(Change::Name, 0.6, alone, other));
        }
        let is_unknown = own.is_none()
            && !self.is_typed
            && !is_a_member
            && !word.is("True False None true false null");
        if next.is_some_and(|it| it.is("( ::"))
            || own.is_none() && !is_unknown
            || is_unknown && word.is("break continue pass sys math")
        {
            return;
        }
        let is_a_collection = |name: &str| self.collections.contains(name);
        let likelihood = |other: &Variable| match own {
            // A Python function that assigns to a global name would make it local everywhere.
            Some(own) if is_assigned && !self.is_typed && own.scope.end != other.scope.end => None,
            _ if is_assigned && (own.is_none() || other.is_constant) => None,
            Some(own) if self.is_typed => (own.kind == other.kind
                || !self.keeps_its_type
                    && is_a_number_type(&own.kind)
                    && is_a_number_type(&other.kind))
            .then_some(0.6),
            _ if is_a_collection(&word.text) == is_a_collection(&other.name) => Some(0.6),
            _ => Some(0.2),
        };
        let others =
            syntax.in_scope(word.span.start).filter_map(|other| Some((likelihood(other)?, other)));
        for (likelihood, other) in others.collect::<Vec<_>>() {
            // Names that differ in one letter are mixed up most.
            let is_similar = other.name.len() == word.text.len()
                && other
                    .name
                    .bytes()
                    .zip(word.text.bytes())
                    .filter(|(one, two)| one != two)
                    .count()
                    == 1;
            let factor = if is_assigned { 0.6 } else { 1.0 } * if is_similar { 1.0 } else { 0.7 };
            self.offer(Change::Name, likelihood * factor, alone, &*other.name);
        }
    }
}
