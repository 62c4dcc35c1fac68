//! Makes one token of several that only mean something together.

use super::{
    formula,
    phrases::{Joint, Sense, UNCASED},
    tokens::{Remark, Token},
};
use crate::ellipsis;

/// What a fold leaves out of the sentence goes to `remarks`.
pub fn all(tokens: Vec<Token>, remarks: &mut Vec<Remark>) -> Vec<Token> {
    let mut tokens = choices(letter_ranges(series(rising_lists(tokens, remarks))));
    // In "알파벳 A~Z" and "알파벳 B, R" the first word only announces the letters.
    tokens.dedup_by(|next, last| {
        let announces = last.is(Sense::Letters(UNCASED))
            && last.joint == Joint::None
            && matches!(next.sense, Sense::Letters(_) | Sense::OneOf);
        if announces {
            std::mem::swap(next, last);
        }
        announces
    });
    tokens
}

/// Makes `X` of `X_1 < X_2 < … < X_N`, with a remark on its neighbours.
fn rising_lists(mut tokens: Vec<Token>, remarks: &mut Vec<Remark>) -> Vec<Token> {
    let Some(dots) = tokens.iter().position(|it| it.is(Sense::Dots)) else { return tokens };
    let [_, relation, last, ..] = &tokens[dots..] else { return tokens };
    let rule = match relation.sense {
        Sense::Relation("<") => "@[i-1] < @[i]",
        Sense::Relation("<=") => "sorted(@)",
        _ => return tokens,
    };
    let name = |pair: &[Token]| {
        let [item, next] = pair else { return None };
        let (first, last) = (ellipsis::flat(item.value()), ellipsis::flat(last.value()));
        Some(ellipsis::series(&first, &last)?.0).filter(|_| next.is(relation.sense))
    };
    let names: Vec<_> = tokens[..dots].rchunks(2).map_while(name).collect();
    if let Some(name) = names.last() {
        let list = Token { joint: last.joint, ..Token::new(Sense::Formula, name) };
        tokens.splice(dots - 2 * names.len()..dots + 3, [list]);
        let rule = Token { values: Vec::new(), ..Token::new(Sense::Rule(rule), "") };
        remarks.push(Remark { about: Some(name.clone()), tokens: vec![rule] });
    }
    tokens
}

/// Makes one token of `A~Z`, of `'a'부터 'z'까지` and of their likes.
fn letter_ranges(tokens: Vec<Token>) -> Vec<Token> {
    let range = |ends: &str| ["a-z", "A-Z", "0-9"].into_iter().find(|it| *it == ends);
    let mut folded = Vec::<Token>::new();
    for mut token in tokens {
        // Bare digits are the bounds of a number.
        let is_a_letter = token.is(Sense::Quoted) || token.value().starts_with(char::is_alphabetic);
        let (taken, ends) = match &folded[..] {
            [.., first, dash] if dash.is(Sense::Quoted) && ["~", "-"].contains(&dash.value()) => {
                (2, format!("{}-{}", first.value(), token.value()))
            }
            [.., first] if first.joint == Joint::From => {
                (1, format!("{}-{}", first.value(), token.value()))
            }
            _ => (0, token.values.join("-")),
        };
        if let Some(range) = range(&ends).filter(|_| is_a_letter) {
            folded.truncate(folded.len() - taken);
            (token.sense, token.values) = (Sense::Letters(range), Vec::new());
        }
        folded.push(token);
    }
    folded
}

/// Makes one token of `A_1, A_2, …, A_N`, of `A_1부터 A_N까지`, and of `1, 2, …, N`.
fn series(tokens: Vec<Token>) -> Vec<Token> {
    let spanned = |first: &str, last: &str| {
        let (name, count) = ellipsis::series(&ellipsis::flat(first), &ellipsis::flat(last))?;
        Some(vec![name.replace(',', ""), formula::take(&count)?.0])
            .filter(|_| formula::is_name(first))
    };
    let mut folded = Vec::<Token>::new();
    let mut is_open = false;
    for mut token in tokens {
        let follows_a_series = folded.last().is_some_and(|last| last.is(Sense::Series));
        if let (Sense::Rule(_), [first, last]) = (token.sense, &token.values[..])
            && let Some(values) = spanned(first, last)
        {
            (token.sense, token.values, token.joint) = (Sense::Series, values, Joint::None);
        } else if token.is(Sense::Formula) && folded.last().is_some_and(|last| last.is(Sense::Dots))
        {
            let dots = folded.len() - 1;
            let leads = |it: &&Token| {
                let is_a_number = it.value().parse::<i64>().is_ok() && !token.value().contains('_');
                it.is(Sense::Formula)
                    && (is_a_number || spanned(it.value(), token.value()).is_some())
            };
            let start = dots - folded[..dots].iter().rev().take_while(leads).count();
            if start < dots {
                let first = folded[start].value().to_owned();
                folded.truncate(start);
                (token.sense, token.values) = match spanned(&first, token.value()) {
                    Some(values) => (Sense::Series, values),
                    None => {
                        (Sense::Rule("# <= @ <= #"), vec![first.clone(), token.value().to_owned()])
                    }
                };
                token.word = first;
                is_open = true;
                folded.push(token);
                continue;
            }
        } else if is_open && follows_a_series && token.is(Sense::Formula) {
            // `…, A_{N-1}, A_N` goes on after its dots.
            if let Some(values) = folded.last().and_then(|last| spanned(&last.word, token.value()))
            {
                folded.pop();
                (token.sense, token.values) = (Sense::Series, values);
            }
        }
        is_open = false;
        folded.push(token);
    }
    folded
}

/// Makes one token of `0 또는 1`, and of the letters in `A와 B로 이루어진`.
fn choices(tokens: Vec<Token>) -> Vec<Token> {
    let is_a_symbol =
        |token: &Token| token.is_constant() || token.is_name() && token.value().len() == 1;
    let mut runs = tokens
        .chunk_by(|one, next| is_a_symbol(one) && one.joint == Joint::And && is_a_symbol(next))
        .peekable();
    let mut folded = Vec::<Token>::new();
    while let Some(run) = runs.next() {
        let (before, after) = (folded.last().map(|it| it.sense), runs.peek().map(|it| &it[0]));
        let is_compared = matches!(before, Some(Sense::Relation(relation)) if relation != "==")
            || after.is_some_and(|it| matches!(it.sense, Sense::Relation(_)));
        let spells = after.is_some_and(|it| it.is(Sense::MadeOf) && it.joint == Joint::Modifier);
        match run {
            [_, .., last] if !is_compared && (spells || run.iter().all(Token::is_constant)) => {
                let values = run.iter().map(|it| it.value().to_owned()).collect();
                folded.push(Token { sense: Sense::OneOf, values, ..last.clone() });
            }
            _ => folded.extend_from_slice(run),
        }
    }
    folded
}
