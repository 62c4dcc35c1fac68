//! Parses expressions and conditions.

use banrye_base::messages::{Diagnostic, Message, msg};

use super::lexer::{Lexeme, Token};
use crate::model::Span;

/// How deep brackets and blocks may nest.
pub const MOST_DEPTH: usize = 32;

/// Any other name before a parenthesis is a factor, as in `N(N-1)`.
pub const FUNCTIONS: [&str; 13] = [
    "abs",
    "count",
    "decimals",
    "digits",
    "distinct",
    "floor",
    "len",
    "max",
    "min",
    "permutation",
    "sorted",
    "sum",
    "symmetric",
];
pub const RELATIONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
pub const KEYWORDS: [&str; 7] = ["and", "or", "in", "as", "until", "repeat", "generate"];

#[derive(Clone, Debug)]
pub struct Term {
    pub syntax: Syntax,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Syntax {
    /// `digits` / 10^`places`.
    Number {
        digits: i128,
        places: u32,
    },
    Text(String),
    /// A name with its subscripts, if any.
    Name(String, Vec<Term>),
    Call(&'static str, Vec<Term>),
    Negation(Box<Term>),
    Arithmetic(&'static str, Box<[Term; 2]>),
    Tuple(Vec<Term>),
    /// Lists with a relation between each two: `1 <= W, H <= 100`.
    Chain(Vec<Vec<Term>>, Vec<&'static str>),
    Member(Vec<Term>, Set),
    Any(Vec<Term>),
    All(Vec<Term>),
}

#[derive(Clone, Debug)]
pub enum Set {
    Alphabet(Vec<char>),
    Values(Vec<Term>),
}

impl Term {
    pub fn new(syntax: Syntax, span: &Span) -> Self {
        Self { syntax, span: span.clone() }
    }

    /// The name, if that is all there is.
    pub fn name(&self) -> Option<&str> {
        match &self.syntax {
            Syntax::Name(name, subscripts) if subscripts.is_empty() => Some(name),
            _ => None,
        }
    }

    pub fn is_condition(&self) -> bool {
        matches!(
            self.syntax,
            Syntax::Chain(..) | Syntax::Member(..) | Syntax::Any(_) | Syntax::All(_)
        )
    }

    pub fn is_constant(&self) -> bool {
        !matches!(self.syntax, Syntax::Name(..)) && self.parts().into_iter().all(Self::is_constant)
    }

    /// Its value, if it is arithmetic on whole numbers and on names that `value` knows.
    pub fn evaluate(&self, value: &dyn Fn(&str) -> Option<i128>) -> Option<i128> {
        match &self.syntax {
            Syntax::Number { digits, places: 0 } => Some(*digits),
            Syntax::Name(..) => value(self.name()?),
            Syntax::Arithmetic(sign, sides) => {
                apply(sign, sides[0].evaluate(value)?, sides[1].evaluate(value)?)
            }
            _ => None,
        }
    }

    pub fn parts(&self) -> Vec<&Self> {
        match &self.syntax {
            Syntax::Number { .. } | Syntax::Text(_) => Vec::new(),
            Syntax::Negation(inner) => vec![inner],
            Syntax::Arithmetic(_, sides) => sides.iter().collect(),
            Syntax::Chain(lists, _) => lists.iter().flatten().collect(),
            Syntax::Member(terms, Set::Values(values)) => terms.iter().chain(values).collect(),
            Syntax::Name(_, terms)
            | Syntax::Call(_, terms)
            | Syntax::Tuple(terms)
            | Syntax::Member(terms, _)
            | Syntax::Any(terms)
            | Syntax::All(terms) => terms.iter().collect(),
        }
    }
}

/// One step of arithmetic on whole numbers.
pub fn apply(sign: &str, left: i128, right: i128) -> Option<i128> {
    match sign {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "/" => left.checked_div(right),
        "%" => left.checked_rem_euclid(right),
        _ => left.checked_pow(right.try_into().ok()?),
    }
}

type Parsed<T = Term> = Result<T, Diagnostic>;

/// A cursor over the tokens of one line, which has at least one.
pub struct Parser<'a> {
    pub source: &'a str,
    tokens: &'a [Token],
    next: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    pub fn new(source: &'a str, tokens: &'a [Token]) -> Self {
        Self { source, tokens, next: 0, depth: 0 }
    }

    pub fn peek(&self) -> Option<&'a Token> {
        self.tokens.get(self.next)
    }

    pub fn peek_second(&self) -> Option<&'a Token> {
        self.tokens.get(self.next + 1)
    }

    pub fn advance(&mut self) {
        self.next += 1;
    }

    pub fn sees(&self, text: &str) -> bool {
        self.peek().is_some_and(|token| token.is(text))
    }

    /// Whether `text` comes before the next `end`.
    pub fn sees_before(&self, text: &str, end: &str) -> bool {
        let ahead = self.tokens.iter().skip(self.next);
        ahead.take_while(|token| !token.is(end)).any(|token| token.is(text))
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.sees(text);
        self.next += usize::from(found);
        found
    }

    pub fn eat_any(&mut self, texts: &[&'static str]) -> Option<&'static str> {
        texts.iter().copied().find(|text| self.eat(text))
    }

    pub fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) {
            Ok(())
        } else {
            Err(self.fault(msg!("format-expected", wanted = text)))
        }
    }

    pub fn finish(&self) -> Parsed<()> {
        self.peek().map_or(Ok(()), |_| Err(self.unexpected()))
    }

    /// The next token's place, or the line's end.
    pub fn here(&self) -> Span {
        self.peek().map_or_else(|| self.end()..self.end(), |token| token.span.clone())
    }

    /// Where the last token that was taken ends.
    pub fn end(&self) -> usize {
        self.tokens[self.next.saturating_sub(1)].span.end
    }

    pub fn fault(&self, message: Message) -> Diagnostic {
        Diagnostic::new(message).at(self.source, self.here())
    }

    pub fn unexpected(&self) -> Diagnostic {
        self.fault(match self.peek() {
            Some(token) => msg!("format-unexpected", found = &self.source[token.span.clone()]),
            None => msg!("format-unfinished"),
        })
    }

    /// Whether the next token follows the last with no space between them.
    pub fn touches(&self) -> bool {
        self.peek().is_some_and(|token| token.span.start == self.end())
    }

    fn term(&self, start: usize, syntax: Syntax) -> Term {
        Term { syntax, span: start..self.end() }
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MOST_DEPTH {
            return Err(self.fault(msg!("format-too-deep", most = MOST_DEPTH)));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    /// A condition or an expression. Commas belong to it only if it may have `lists`.
    pub fn condition(&mut self, lists: bool) -> Parsed {
        let start = self.here().start;
        let mut branches = Vec::new();
        loop {
            let branch = self.here().start;
            let mut parts = vec![self.comparison(lists)?];
            while self.eat("and") || lists && self.eat(",") || self.sees("(") || self.label() > 0 {
                parts.push(self.comparison(lists)?);
            }
            branches.push(self.joined(branch, parts, Syntax::All));
            if !self.eat("or") {
                return Ok(self.joined(start, branches, Syntax::Any));
            }
        }
    }

    fn joined(&self, start: usize, mut parts: Vec<Term>, join: fn(Vec<Term>) -> Syntax) -> Term {
        if parts.len() == 1 { parts.remove(0) } else { self.term(start, join(parts)) }
    }

    /// How many tokens from here on only name what a rule is about, as in `N, M(1 ≤ N ≤ M ≤ 9)`.
    fn label(&self) -> usize {
        let rest = &self.tokens[self.next.min(self.tokens.len())..];
        let is_name = |token: &Token| {
            matches!(token.lexeme, Lexeme::Name(_))
                && !FUNCTIONS.iter().chain(&KEYWORDS).any(|word| token.is(word))
        };
        let listed = rest.chunks_exact(2).take_while(|pair| is_name(&pair[0]) && pair[1].is(","));
        let listed = 2 * listed.count();
        let [name, bracket, inner @ ..] = &rest[listed..] else { return 0 };
        let mut depth = 1;
        let inner = inner.iter().take_while(|token| {
            depth += i32::from(token.is("(")) - i32::from(token.is(")"));
            depth > 0
        });
        let is_relation =
            |token: &Token| RELATIONS.iter().chain(&["in"]).any(|sign| token.is(sign));
        // The comparison within a `count` is part of a number.
        let is_rule = inner.take_while(|token| !token.is("count")).any(is_relation);
        if is_name(name) && bracket.is("(") && is_rule { listed + 1 } else { 0 }
    }

    fn comparison(&mut self, lists: bool) -> Parsed {
        self.next += self.label();
        let start = self.here().start;
        let first = self.list(lists)?;
        if self.eat("in") {
            let syntax = self.membership(first)?;
            return Ok(self.term(start, syntax));
        }
        let (mut operands, mut relations) = (vec![first], Vec::new());
        while let Some(relation) = self.eat_any(&RELATIONS) {
            relations.push(relation);
            operands.push(self.list(lists)?);
        }
        if relations.is_empty() {
            return Ok(self.joined(start, operands.remove(0), Syntax::Tuple));
        }
        let chains = super::chain::split(self.source, operands, relations);
        Ok(self.joined(start, chains, Syntax::All))
    }

    fn list(&mut self, lists: bool) -> Parsed<Vec<Term>> {
        let mut terms = vec![self.sum()?];
        while lists && !terms[0].is_condition() && self.eat(",") {
            terms.push(self.sum()?);
        }
        Ok(terms)
    }

    fn membership(&mut self, members: Vec<Term>) -> Parsed<Syntax> {
        if let Some(Lexeme::Alphabet(letters)) = self.peek().map(|token| &token.lexeme) {
            self.advance();
            Ok(Syntax::Member(members, Set::Alphabet(letters.clone())))
        } else if self.eat("{") {
            let values = self.nested(|parser| parser.list(true))?;
            self.expect("}")?;
            Ok(Syntax::Member(members, Set::Values(values)))
        } else {
            let [low, high] = self.range()?;
            Ok(Syntax::Chain(vec![vec![low], members, vec![high]], vec!["<="; 2]))
        }
    }

    /// `low..high`.
    pub fn range(&mut self) -> Parsed<[Term; 2]> {
        let low = self.sum()?;
        self.expect("..")?;
        Ok([low, self.sum()?])
    }

    pub fn sum(&mut self) -> Parsed {
        let mut sum = self.product()?;
        while let Some(sign) = self.eat_any(&["+", "-"]) {
            let right = self.product()?;
            sum = self.arithmetic(sum, sign, right);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Parsed {
        let mut product = self.factor()?;
        loop {
            let is_factor = |token: &Token| match &token.lexeme {
                Lexeme::Name(name) => !KEYWORDS.contains(&name.as_str()),
                _ => token.is("("),
            };
            let implied = self.touches() && self.peek().is_some_and(is_factor);
            let implied = (implied && !product.is_condition()).then_some("*");
            let sign = self.eat_any(&["*", "/", "%"]).or_else(|| self.eat("mod").then_some("%"));
            let Some(sign) = sign.or(implied) else { return Ok(product) };
            let right = self.factor()?;
            product = self.arithmetic(product, sign, right);
        }
    }

    fn arithmetic(&self, left: Term, sign: &'static str, right: Term) -> Term {
        self.term(left.span.start, Syntax::Arithmetic(sign, Box::new([left, right])))
    }

    fn factor(&mut self) -> Parsed {
        let start = self.here().start;
        if let Some(sign) = self.eat_any(&["-", "+"]) {
            let inner = self.nested(Self::factor)?;
            let syntax = if sign == "-" { Syntax::Negation(Box::new(inner)) } else { inner.syntax };
            return Ok(self.term(start, syntax));
        }
        let base = self.atom()?;
        if !self.eat("^") {
            return Ok(base);
        }
        let exponent = self.nested(Self::factor)?;
        Ok(self.arithmetic(base, "^", exponent))
    }

    fn atom(&mut self) -> Parsed {
        let token = self.peek().ok_or_else(|| self.unexpected())?;
        let is_atom = match &token.lexeme {
            Lexeme::Name(name) => !KEYWORDS.contains(&name.as_str()),
            Lexeme::Symbol(symbol) => ["(", "{", "|"].contains(symbol),
            Lexeme::Alphabet(_) => false,
            Lexeme::Number { .. } | Lexeme::Text(_) => true,
        };
        if !is_atom {
            return Err(self.unexpected());
        }
        self.advance();
        let syntax = match &token.lexeme {
            &Lexeme::Number { digits, places } => Syntax::Number { digits, places },
            Lexeme::Text(text) => Syntax::Text(text.clone()),
            Lexeme::Name(name) => self.named(name)?,
            Lexeme::Symbol("|") => Syntax::Call("abs", vec![self.closed(Self::sum, "|")?]),
            Lexeme::Symbol("{") => self.closed(Self::sum, "}")?.syntax,
            _ => {
                let inner = self.closed(|parser| parser.condition(true), ")")?;
                // A rule is quoted without the parentheses that a statement wraps it in.
                if inner.is_condition() {
                    return Ok(inner);
                }
                inner.syntax
            }
        };
        Ok(self.term(token.span.start, syntax))
    }

    /// What `parse` takes, and then the `closing` bracket.
    pub fn closed<T>(&mut self, parse: fn(&mut Self) -> Parsed<T>, closing: &str) -> Parsed<T> {
        let inner = self.nested(parse)?;
        self.expect(closing)?;
        Ok(inner)
    }

    pub fn arguments(&mut self) -> Parsed<Vec<Term>> {
        let mut arguments = vec![self.condition(false)?];
        while self.eat(",") {
            arguments.push(self.condition(false)?);
        }
        Ok(arguments)
    }

    /// What follows `name`: a function's arguments, or subscripts.
    fn named(&mut self, name: &str) -> Parsed<Syntax> {
        if let Some(function) = FUNCTIONS.into_iter().find(|function| *function == name)
            && self.eat("(")
        {
            return Ok(Syntax::Call(function, self.closed(Self::arguments, ")")?));
        }
        if let Some(base) = name.strip_suffix('_')
            && self.eat("{")
        {
            return Ok(Syntax::Name(base.to_owned(), self.closed(Self::arguments, "}")?));
        }
        let mut subscripts = Vec::new();
        while self.eat("[") {
            subscripts.extend(self.closed(Self::arguments, "]")?);
        }
        Ok(Syntax::Name(name.to_owned(), subscripts))
    }
}
