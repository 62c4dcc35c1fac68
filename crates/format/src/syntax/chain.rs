//! Tells the two commas of a statement apart: `1 ≤ W, H ≤ 100` is one rule about two names, and
//! `1 ≤ N ≤ 9, 1 ≤ M ≤ 5` is two rules.

use super::term::{Syntax, Term};

/// The chains that `lists`, with `relations` between them, stand for.
pub fn split(source: &str, lists: Vec<Vec<Term>>, relations: Vec<&'static str>) -> Vec<Term> {
    let mut chains = Vec::new();
    let (mut operands, mut links) = (Vec::new(), Vec::new());
    for (place, mut list) in lists.into_iter().enumerate() {
        let ahead = &relations[place..];
        if let Some(cut) = boundary(source, &operands, &links, &list, ahead) {
            let next = list.split_off(cut);
            operands.push(std::mem::replace(&mut list, next));
            chains.push(chain(std::mem::take(&mut operands), std::mem::take(&mut links)));
        }
        operands.push(list);
        links.extend(ahead.first());
    }
    chains.push(chain(operands, links));
    chains
}

/// The place in `list` at which a new rule starts, if one does.
fn boundary(
    source: &str,
    earlier: &[Vec<Term>],
    behind: &[&str],
    list: &[Term],
    ahead: &[&str],
) -> Option<usize> {
    let (before, after) = (behind.last()?, ahead.first()?);
    if list.len() == 1 {
        return None;
    }
    let text = |term: &Term| &source[term.span.clone()];
    let is_repeat = |term| earlier.iter().flatten().any(|other| text(other) == text(term));
    let turns = before[..1] != after[..1] || !before.starts_with(['<', '>']);
    let both_whole = behind.len() >= 2 && ahead.len() >= 2;
    let opening = list.iter().position(|term| term.is_constant() || is_repeat(term));
    opening.map(|place| place.max(1)).or((turns || both_whole).then_some(1))
}

fn chain(operands: Vec<Vec<Term>>, relations: Vec<&'static str>) -> Term {
    let mut spans = operands.iter().flatten().map(|term| term.span.clone());
    let first = spans.next().unwrap_or_default();
    let span = first.start..spans.next_back().unwrap_or(first).end;
    Term { syntax: Syntax::Chain(operands, relations), span }
}
