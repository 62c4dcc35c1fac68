//! Parses one line of the layout into its items.

use banrye_base::messages::msg;

use super::{
    Item, Name, Parsed, Rounds,
    lexer::{Lexeme, Token},
    term::{KEYWORDS, Parser},
};

/// The items up to the end of the line, or of the group that they are in.
fn items(parser: &mut Parser) -> Parsed<Vec<Item>> {
    let mut items = Vec::new();
    while parser.peek().is_some() && (items.is_empty() || !parser.sees(")")) {
        items.push(item(parser)?);
        while matches!(items.last(), Some(Item::Value { lengths, .. }) if lengths.is_empty())
            && let Some(separator) = separator(parser)
        {
            let value = Item::Value { name: name(parser)?, lengths: Vec::new() };
            items.extend([Item::Separator(separator), value]);
        }
        if parser.touches() && !parser.sees(")") {
            return Err(parser.unexpected().help(msg!("format-layout-help")));
        }
    }
    Ok(items)
}

/// The items of a whole line.
pub fn row(parser: &mut Parser) -> Parsed<Vec<Item>> {
    let items = items(parser)?;
    parser.finish().map(|()| items)
}

fn item(parser: &mut Parser) -> Parsed<Item> {
    let start = parser.here().start;
    if let Some(text) = literal(parser) {
        return Ok(Item::Literal(text));
    }
    let items = if parser.eat("(") {
        let items = parser.closed(items, ")")?;
        parser.expect("[")?;
        items
    } else {
        let (name, mut lengths) = (name(parser)?, Vec::new());
        let is_open = parser.sees("[") && parser.sees_before("until", "]");
        while !is_open && lengths.len() < 3 && parser.eat("[") {
            lengths.push(parser.closed(Parser::sum, "]")?);
        }
        if !is_open {
            return Ok(Item::Value { name, lengths });
        }
        parser.advance();
        vec![Item::Value { name, lengths }]
    };
    let rounds = rounds(parser, "]", "EOL")?;
    parser.expect("]")?;
    Ok(Item::Group { items, rounds, span: start..parser.end() })
}

/// How often something repeats, up to the symbol `end`. The word `unmarked` says that no token
/// closes it.
pub fn rounds(parser: &mut Parser, end: &str, unmarked: &str) -> Parsed<Rounds> {
    if !parser.sees_before("until", end) {
        return Ok(Rounds::Counted(parser.sum()?));
    }
    let name = if parser.sees("until") { None } else { Some(name(parser)?) };
    parser.expect("until")?;
    if parser.eat(unmarked) {
        return Ok(Rounds::Until { name, closing: Vec::new() });
    }
    let closing: Vec<_> = std::iter::from_fn(|| literal(parser)).collect();
    if closing.is_empty() {
        return Err(parser.fault(msg!("format-no-closing", unmarked = unmarked)));
    }
    Ok(Rounds::Until { name, closing })
}

pub fn name(parser: &mut Parser) -> Parsed<Name> {
    match parser.peek() {
        Some(Token { lexeme: Lexeme::Name(text), span }) if !KEYWORDS.contains(&text.as_str()) => {
            parser.advance();
            Ok(Name { text: text.clone(), span: span.clone() })
        }
        _ => Err(parser.unexpected().help(msg!("format-layout-help"))),
    }
}

/// Takes what stands between two values of one token, as in `H:M` or `Y"-"M`.
fn separator(parser: &mut Parser) -> Option<String> {
    let token = parser.peek().filter(|_| parser.touches())?;
    parser.peek_second().filter(|next| next.span.start == token.span.end)?;
    let text = match &token.lexeme {
        Lexeme::Symbol(":") => ":".to_owned(),
        Lexeme::Text(text) if text != " " => text.clone(),
        _ => return None,
    };
    parser.advance();
    Some(text)
}

/// Takes a token that stands in the input as it is.
fn literal(parser: &mut Parser) -> Option<String> {
    let negative = parser.peek_second().is_some_and(|token| is_plain_number(parser, token));
    let sign = if negative && parser.eat("-") { "-" } else { "" };
    let token = parser.peek()?;
    let text = match &token.lexeme {
        Lexeme::Text(text) if text != " " => text.clone(),
        _ if is_plain_number(parser, token) => {
            format!("{sign}{}", &parser.source[token.span.clone()])
        }
        _ => return None,
    };
    parser.advance();
    Some(text)
}

fn is_plain_number(parser: &Parser, token: &Token) -> bool {
    matches!(token.lexeme, Lexeme::Number { .. })
        && parser.source[token.span.clone()].bytes().all(|byte| b"0123456789.".contains(&byte))
}
