//! Finds the conditions of a source's branches and loops, cut at each "and" and "or".

use std::ops::Range;

use crate::program::{
    language::Family,
    lexer::{Kind, Token, nesting},
};

const COMPARISONS: [&str; 8] = ["==", "!=", "<", ">", "<=", ">=", "===", "!=="];
/// Beside one of these, what stands on either side of a comparison need not be its operand.
const BINDS_LOOSELY: [&str; 13] =
    ["&", "|", "^", "not", "in", "is", "NULL", "nullptr", "null", "cin", "new", "lambda", "..."];
/// A condition with one of these declares a name, or is no plain chain of "and" and "or".
const UNTOUCHABLE: [&str; 10] = ["=", ";", ",", "?", ":", "if", "instanceof", "true", "+=", "-="];

/// Spans are in bytes of the source.
pub struct Condition {
    pub span: Range<usize>,
    /// Its one sign of comparison, if it has just one.
    pub comparison: Option<Range<usize>>,
}

/// A word, an operator of any length, or a pair of brackets with all that is between them.
#[derive(Clone)]
struct Piece {
    text: String,
    span: Range<usize>,
}

/// The conditions in the order of the source. None lies within another.
pub fn find(tokens: &[Token], family: Family) -> Vec<Condition> {
    let (mut conditions, mut depth) = (Vec::<Condition>::new(), 0);
    for (place, token) in tokens.iter().enumerate() {
        let (rest, is_python) = (&tokens[place + 1..], family == Family::Python);
        let is_a_statement = depth == 0 && (place == 0 || tokens[place - 1].line < token.line);
        let opens = !is_python && rest.first().is_some_and(|it| it.text == "(");
        depth += nesting(token.text);
        let pieces = match token.text {
            _ if conditions.last().is_some_and(|last| last.span.end > token.start) => continue,
            "if" | "elif" | "while" if is_python && is_a_statement => pieces(rest, ":"),
            "if" | "while" if opens => pieces(&rest[1..], ")"),
            "for" if opens => {
                let all = pieces(&rest[1..], ")");
                all.split(|piece| piece.text == ";").nth(1).unwrap_or_default().to_vec()
            }
            _ => continue,
        };
        if pieces.iter().all(|piece| !UNTOUCHABLE.contains(&&*piece.text)) {
            let parts = pieces.split(|piece| ["&&", "||", "and", "or"].contains(&&*piece.text));
            conditions.extend(parts.filter_map(condition));
        }
    }
    conditions
}

fn condition(pieces: &[Piece]) -> Option<Condition> {
    let signs: Vec<_> = pieces.iter().filter(|it| COMPARISONS.contains(&&*it.text)).collect();
    let is_plain = pieces.iter().all(|piece| !BINDS_LOOSELY.contains(&&*piece.text));
    let comparison = match signs[..] {
        [only] if is_plain => Some(only.span.clone()),
        _ => None,
    };
    Some(Condition { span: pieces.first()?.span.start..pieces.last()?.span.end, comparison })
}

/// The pieces of `tokens` before the first `end` that is outside all brackets.
fn pieces(tokens: &[Token], end: &str) -> Vec<Piece> {
    const OPERATORS: [&str; 16] = [
        "==", "!=", "<=", ">=", "===", "!==", "&&", "||", "<<", ">>", ">>>", "->", "::", "+=",
        "-=", "--",
    ];
    let (mut pieces, mut depth) = (Vec::<Piece>::new(), 0);
    for token in tokens {
        let joined = |last: &Piece| {
            token.kind == Kind::Symbol
                && last.span.end == token.start
                && OPERATORS.contains(&&*(last.text.clone() + token.text))
        };
        match pieces.last_mut() {
            _ if depth == 0 && token.text == end => return pieces,
            Some(last) if depth > 0 => last.span.end = token.span().end,
            Some(last) if joined(last) => {
                last.text += token.text;
                last.span.end = token.span().end;
            }
            _ => pieces.push(Piece { text: token.text.to_owned(), span: token.span() }),
        }
        depth += nesting(token.text);
    }
    Vec::new()
}
