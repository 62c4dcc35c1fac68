//! From a format's text to its layout and its rules, with names not yet resolved.

mod chain;
mod commas;
mod lexer;
mod row;
mod term;

use std::{iter::Peekable, vec};

use banrye_base::messages::{Diagnostic, Message, msg};
use lexer::Token;
use row::{name, rounds, row};
use term::{FUNCTIONS, KEYWORDS, MOST_DEPTH, Parser, RELATIONS};
pub use term::{Set, Syntax, Term, apply};

use super::{
    model::{Force, Span, Traits},
    tokens::{is_blank, is_invisible},
};

const GRAPH_WORDS: [&str; 7] =
    ["directed", "simple", "connected", "acyclic", "rooted", "tree", "graph"];

#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

/// A line of the layout, with the lines indented under it.
pub enum Layout {
    Row(Vec<Item>),
    Repeat { rounds: Rounds, index: Option<Name>, body: Vec<Layout>, span: Span },
    Choice(Vec<Alternative>),
}

/// A line of `one of`, with the lines indented under it.
pub struct Alternative {
    pub items: Vec<Item>,
    pub body: Vec<Layout>,
    pub span: Span,
}

pub enum Rounds {
    Counted(Term),
    /// No closing tokens means the end of the file, or of a group's line.
    Until {
        name: Option<Name>,
        closing: Vec<String>,
    },
}

pub enum Item {
    Value {
        name: Name,
        lengths: Vec<Term>,
    },
    Literal(String),
    /// It joins the values on either side into one token.
    Separator(String),
    /// Items that repeat on one line.
    Group {
        items: Vec<Item>,
        rounds: Rounds,
        span: Span,
    },
}

pub struct Statement {
    pub claim: Claim,
    pub force: Force,
}

pub enum Claim {
    Condition(Term),
    Graph { traits: Traits, ends: Vec<Term>, vertices: [Term; 2], span: Span },
}

type Parsed<T> = Result<T, Diagnostic>;

struct Line {
    indent: usize,
    tokens: Vec<Token>,
    span: Span,
}

pub fn parse(source: &str) -> Parsed<(Vec<Layout>, Vec<Statement>)> {
    let (mut layout, mut statements) = (Vec::new(), Vec::new());
    let mut start = 0;
    for text in source.split_inclusive(['\n', '\r']) {
        let tokens = lexer::tokens(source, start..start + text.len())?;
        start += text.len();
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { continue };
        if is_rule(&tokens) {
            statements.push(statement(&mut Parser::new(source, &tokens))?);
        } else {
            let span = first.span.start..last.span.end;
            layout.push(Line { indent: indent(text), tokens, span });
        }
    }
    let Some(indent) = layout.first().map(|line| line.indent) else {
        let fault = Diagnostic::new(msg!("format-no-layout")).at(source, 0..source.len());
        return Err(fault.help(msg!("format-no-layout-help")));
    };
    let mut outline = Outline { source, lines: layout.into_iter().peekable() };
    let layout = outline.block(indent, 0)?;
    match outline.lines.next() {
        Some(line) => Err(outline.fault(msg!("format-indent"), &line)),
        None => Ok((layout, statements)),
    }
}

/// Whether `name` is one of the language's own words.
pub fn is_reserved(name: &str) -> bool {
    KEYWORDS.iter().chain(&FUNCTIONS).chain(&GRAPH_WORDS).any(|word| *word == name)
}

/// The value of a length such as `2N-1`, if `value` knows its names.
pub fn evaluate(length: &str, value: &dyn Fn(&str) -> Option<i128>) -> Option<i128> {
    let tokens = lexer::tokens(length, 0..length.len()).ok().filter(|it| !it.is_empty())?;
    Parser::new(length, &tokens).sum().ok()?.evaluate(value)
}

/// The rule on one `line`, which must not be empty.
pub fn condition(line: &str) -> Parsed<Term> {
    let tokens = lexer::tokens(line, 0..line.len())?;
    let mut parser = Parser::new(line, &tokens);
    parser.condition(true).and_then(|rule| parser.finish().map(|()| rule))
}

fn indent(line: &str) -> usize {
    let blanks = line.chars().take_while(|&character| is_blank(character));
    blanks.filter(|&blank| !is_invisible(blank)).fold(0, |width, blank| match blank {
        '\t' => width / 4 * 4 + 4,
        _ => width + 1,
    })
}

fn is_rule(tokens: &[Token]) -> bool {
    let before_lengths = &tokens[..tokens.iter().take_while(|token| !token.is("[")).count()];
    let ends_group = before_lengths.len() < tokens.len()
        && before_lengths.last().is_some_and(|token| token.is(")"));
    let has = |text: &&str| tokens.iter().any(|token| token.is(text));
    !tokens[0].is("repeat")
        && (RELATIONS.iter().chain(&["in", "generate"]).any(has)
            || !ends_group && before_lengths.iter().any(|token| token.is("(")))
}

fn statement(parser: &mut Parser) -> Parsed<Statement> {
    let force = if parser.eat("generate") { Force::Generation } else { Force::Always };
    let start = parser.here().start;
    let claim = match graph_traits(parser)? {
        None => Claim::Condition(parser.condition(true)?),
        Some(traits) => {
            let ends = parser.closed(Parser::arguments, ")")?;
            if !parser.eat("on") {
                return Err(parser.fault(msg!("format-expected", wanted = "on 1..N")));
            }
            Claim::Graph { traits, ends, vertices: parser.range()?, span: start..parser.end() }
        }
    };
    parser.finish()?;
    Ok(Statement { claim, force })
}

/// Takes the start of a rule such as `simple graph(u, v) on 1..N`, up to its parenthesis.
fn graph_traits(parser: &mut Parser) -> Parsed<Option<Traits>> {
    let words: Vec<_> = std::iter::from_fn(|| parser.eat_any(&GRAPH_WORDS)).collect();
    let has = |word| words.contains(&word);
    match words.last() {
        None => return Ok(None),
        Some(&("tree" | "graph")) => parser.expect("(")?,
        Some(_) => return Err(parser.fault(msg!("format-expected", wanted = "graph(u, v)"))),
    }
    let tree = has("tree") || has("rooted");
    Ok(Some(Traits {
        directed: has("directed") || has("acyclic") || has("rooted"),
        simple: has("simple"),
        connected: has("connected") || tree,
        acyclic: has("acyclic"),
        tree,
        rooted: has("rooted"),
    }))
}

/// The layout's lines, to be nested by their indentation.
struct Outline<'a> {
    source: &'a str,
    lines: Peekable<vec::IntoIter<Line>>,
}

impl Outline<'_> {
    fn fault(&self, message: Message, line: &Line) -> Diagnostic {
        Diagnostic::new(message).at(self.source, line.span.clone())
    }

    fn block(&mut self, indent: usize, depth: usize) -> Parsed<Vec<Layout>> {
        let mut block = Vec::new();
        while let Some(line) = self.lines.next_if(|line| line.indent == indent) {
            let mut parser = Parser::new(self.source, &line.tokens);
            block.push(if depth == MOST_DEPTH {
                return Err(self.fault(msg!("format-too-deep", most = MOST_DEPTH), &line));
            } else if parser.eat("repeat") {
                self.repeat(&mut parser, &line, depth)?
            } else if line.tokens.get(1).is_some_and(|of| of.is("of")) && parser.eat("one") {
                parser.advance();
                parser.expect(":")?;
                parser.finish()?;
                self.choice(&line, depth)?
            } else {
                Layout::Row(row(&mut parser)?)
            });
        }
        Ok(block)
    }

    /// The indentation of the lines under `header`.
    fn inner_indent(&mut self, header: &Line) -> Parsed<usize> {
        let indent = self.lines.peek().map(|line| line.indent);
        indent
            .filter(|&indent| indent > header.indent)
            .ok_or_else(|| self.fault(msg!("format-empty-block"), header))
    }

    fn repeat(&mut self, parser: &mut Parser, line: &Line, depth: usize) -> Parsed<Layout> {
        let rounds = rounds(parser, ":", "EOF")?;
        let index = if parser.eat("as") { Some(name(parser)?) } else { None };
        parser.expect(":")?;
        let body = if parser.peek().is_some() {
            vec![Layout::Row(row(parser)?)]
        } else {
            let indent = self.inner_indent(line)?;
            self.block(indent, depth + 1)?
        };
        Ok(Layout::Repeat { rounds, index, body, span: line.span.clone() })
    }

    fn choice(&mut self, header: &Line, depth: usize) -> Parsed<Layout> {
        let indent = self.inner_indent(header)?;
        let mut rows = Vec::new();
        while let Some(line) = self.lines.next_if(|line| line.indent == indent) {
            let items = row(&mut Parser::new(self.source, &line.tokens))?;
            let body = match self.inner_indent(&line) {
                Ok(indent) => self.block(indent, depth + 1)?,
                Err(_) => Vec::new(),
            };
            rows.push(Alternative { items, body, span: line.span });
        }
        Ok(Layout::Choice(rows))
    }
}
