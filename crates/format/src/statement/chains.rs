//! Splits a run of inequalities, in which a comma may join two names or part two rules.

use super::{
    phrases::{Joint, Sense},
    tokens::Token,
};

/// Lists of operands, with a relation between each two: `1 ≤ N, M ≤ 100`.
#[derive(Default)]
pub struct Chain<'a> {
    pub lists: Vec<Vec<&'a [Token]>>,
    pub relations: Vec<&'static str>,
}

fn relation(token: &Token) -> Option<&'static str> {
    match token.sense {
        Sense::Relation(relation) => Some(relation),
        _ => None,
    }
}

pub fn has_a_relation(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| relation(token).is_some())
}

/// Whether it is one value, by its name or in words, as opposed to a number or a clause.
fn is_a_value(tokens: &[Token]) -> bool {
    let is_a_clause = tokens
        .iter()
        .any(|it| it.joint == Joint::Topic && !it.is(Sense::Noun) || it.is_predicate());
    let is_a_number = |token: &Token| {
        token.is(Sense::Dots)
            || token.is(Sense::Formula) && !token.value().contains(char::is_alphabetic)
    };
    !is_a_clause && !tokens.iter().all(is_a_number) && !tokens.iter().any(|it| it.is(Sense::OneOf))
}

impl Chain<'_> {
    /// Whether `next` stands beside the last operand, as M does in `1 ≤ N, M ≤ 100`.
    fn is_shared_by(&self, next: &[Token]) -> bool {
        let same = |one: &[Token]| one.iter().map(|it| &it.word).eq(next.iter().map(|it| &it.word));
        let is_open = self.lists.last().is_some_and(|last| last.iter().all(|it| is_a_value(it)));
        let begins_with_a_bound = matches!(&self.lists[..], [first, _] if !is_a_value(first[0]) || first[0][0].value().starts_with('-'));
        is_open
            && begins_with_a_bound
            && is_a_value(next)
            && !self.lists.iter().flatten().any(|it| same(it))
    }
}

/// The chains in `tokens`, and the other clauses between them.
pub fn split(tokens: &[Token]) -> (Vec<Chain<'_>>, Vec<&[Token]>) {
    let (mut chains, mut others) = (Vec::<Chain>::new(), Vec::new());
    // Names that wait for the relation after them, as A does in `A, B ≤ 5`.
    let mut waiting = Vec::<&[Token]>::new();
    let goes_on = |one: &Token, next: &Token| {
        let is_a_new_formula =
            one.is(Sense::Formula) && next.is(Sense::Formula) && one.joint == Joint::None;
        !matches!(one.joint, Joint::And | Joint::At) && !is_a_new_formula
    };
    let mut end = 0;
    for piece in tokens.chunk_by(goes_on) {
        end += piece.len();
        let mut operands: Vec<_> = piece.split(|token| relation(token).is_some()).collect();
        let relations = piece.iter().filter_map(relation);
        // Words may lead up to the chain, as in "N의 범위는 1 ≤ N ≤ 9".
        if let Some(topic) = operands[0]
            .iter()
            .rposition(|it| {
                it.joint == Joint::Topic
                    || matches!(it.sense, Sense::Filler | Sense::Given | Sense::All)
                        && it.word != "각"
            })
            .filter(|&at| operands.len() > 1 && at + 1 < operands[0].len())
        {
            operands[0] = &operands[0][topic + 1..];
        }
        let shared =
            chains.last_mut().filter(|last| waiting.is_empty() && last.is_shared_by(operands[0]));
        let is_an_order = relations.clone().all(|relation| relation.starts_with('<'));
        let chain = match shared.filter(|_| is_an_order) {
            Some(chain) => chain,
            None if operands.len() > 1 => {
                chains.push(Chain {
                    lists: vec![std::mem::take(&mut waiting)],
                    relations: Vec::new(),
                });
                chains.last_mut().expect("one was just added")
            }
            // "For all i" adds nothing to the rule that follows.
            None if piece.iter().all(|it| {
                matches!(it.sense, Sense::All | Sense::Filler)
                    || it.is_name() && it.joint == Joint::At
            }) =>
            {
                continue;
            }
            None if is_a_value(piece) && piece.len() <= 3 => {
                waiting.push(piece);
                continue;
            }
            None => {
                // The names that have waited are its subject too, as in "N, M은 K의 배수이다".
                let names: usize = waiting.drain(..).map(<[Token]>::len).sum();
                others.push(&tokens[end - piece.len() - names..end]);
                continue;
            }
        };
        chain.lists.last_mut().expect("a chain has a list").push(operands[0]);
        chain.lists.extend(operands[1..].iter().map(|&operand| vec![operand]));
        chain.relations.extend(relations);
    }
    others.extend(waiting);
    (chains, others)
}
