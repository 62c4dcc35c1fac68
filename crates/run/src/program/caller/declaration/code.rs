//! Finds the definitions of functions among a source's tokens.

use std::ops::Range;

use banrye_format::function::Linked;

use super::CLASS;
use crate::program::{
    caller::types::Written,
    language::Family,
    lexer::{self, Kind, Token, begins, nesting},
};

/// The words of a program that reads standard input.
const READING: [&str; 14] = [
    "stdin",
    "readFileSync",
    "readline",
    "readLine",
    "readln",
    "Scanner",
    "InputStreamReader",
    "StreamTokenizer",
    "cin",
    "scanf",
    "getchar",
    "fread",
    "fgets",
    "fileinput",
];

/// A function's definition, by the places of its tokens.
#[derive(Clone, Copy)]
pub struct Definition {
    pub name: usize,
    /// Its parameters lie between these two.
    pub opening: usize,
    pub closing: usize,
    pub is_method: bool,
    pub is_public: bool,
}

pub struct Code<'a> {
    source: &'a str,
    pub tokens: Vec<Token<'a>>,
    family: Family,
}

impl<'a> Code<'a> {
    pub fn new(source: &'a str, family: Family) -> Self {
        let mut tokens = lexer::tokens(source, family);
        tokens.retain(|token| token.kind != Kind::Directive);
        Self { source, tokens, family }
    }

    pub fn is_dynamic(&self) -> bool {
        matches!(self.family, Family::Python | Family::JavaScript)
    }

    pub fn text(&self, place: usize) -> &'a str {
        self.tokens.get(place).map_or("", |token| token.text)
    }

    /// How far the token at `place` is indented, if it begins its line.
    fn indent(&self, place: usize) -> Option<usize> {
        let Token { start, line, .. } = *self.tokens.get(place)?;
        let is_first = place == 0 || self.tokens[place - 1].line < line;
        is_first.then(|| start - self.source[..start].rfind('\n').map_or(0, |end| end + 1))
    }

    /// The place of the bracket that closes the one at `opening`.
    fn closing(&self, opening: usize) -> usize {
        let mut depth = 0;
        let is_closing = |&place: &usize| {
            depth += nesting(self.text(place));
            depth <= 0
        };
        (opening..self.tokens.len()).find(is_closing).unwrap_or(self.tokens.len())
    }

    /// The functions at the top level, and the methods of the class `Solution`.
    pub fn definitions(&self) -> Vec<Definition> {
        let (mut definitions, mut depth) = (Vec::new(), 0);
        let (mut in_class, mut member_indent, mut is_public) = (false, None, false);
        for place in 0..self.tokens.len() {
            let (text, before) = (self.text(place), self.text(place.wrapping_sub(1)));
            let mut level = depth;
            if self.family == Family::Python {
                let indent = self.indent(place.wrapping_sub(1));
                in_class &= depth > 0 || self.indent(place) != Some(0);
                if in_class && before == "def" {
                    member_indent = member_indent.or(indent);
                }
                level = if indent == Some(0) {
                    0
                } else if indent == member_indent {
                    1
                } else {
                    2
                };
            } else if text == "}" && depth == 1 {
                in_class = false;
            }
            if depth == 0 && text == CLASS && matches!(before, "class" | "struct") {
                (in_class, is_public) = (true, before == "struct");
            } else if depth == 1 && self.text(place + 1) == ":" && is_access(text) {
                is_public = text == "public";
            }
            let is_method = in_class && level == 1;
            if (is_method || level == 0 && self.family != Family::Java)
                && self.tokens[place].kind == Kind::Word
                && let Some((opening, closing)) = self.parameter_list(place, is_method)
            {
                let modifiers = self.before_the_name(place);
                let has = |word| modifiers.iter().any(|token| token.text == word);
                let is_public = match self.family {
                    Family::Cpp => is_public,
                    Family::Java => has("public"),
                    _ => !has("private"),
                };
                definitions.push(Definition {
                    name: place,
                    opening,
                    closing,
                    is_method,
                    is_public,
                });
            }
            depth += nesting(text);
        }
        definitions
    }

    /// The places around the parameters, if a function is defined with the name at `place`.
    fn parameter_list(&self, place: usize, is_method: bool) -> Option<(usize, usize)> {
        let (before, after) = (self.text(place.wrapping_sub(1)), &self.tokens[place + 1..]);
        let opening = match self.family {
            Family::Python => (before == "def").then_some(place + 1)?,
            Family::Kotlin => (before == "fun").then_some(place + 1)?,
            Family::JavaScript if is_method || before == "." => return None,
            Family::JavaScript if before == "function" => place + 1,
            Family::JavaScript if begins(after, &["=", "function"]) => {
                place + if self.text(place + 3) == "(" { 3 } else { 4 }
            }
            Family::JavaScript if begins(after, &["=", "("]) => place + 2,
            Family::JavaScript => {
                let is_arrow = begins(after, &["="]) && begins(after.get(2..)?, &["=", ">"]);
                return is_arrow.then_some((place + 1, place + 3));
            }
            _ => place + 1,
        };
        let closing = (self.text(opening) == "(").then(|| self.closing(opening))?;
        let has_a_body = match self.family {
            Family::Java | Family::Cpp => {
                matches!(self.text(closing + 1), "{" | "throws" | "const" | "noexcept")
                    && before != "new"
            }
            Family::JavaScript => matches!(self.text(closing + 1), "{" | "="),
            _ => closing < self.tokens.len(),
        };
        has_a_body.then_some((opening, closing))
    }

    /// The comment in which LeetCode's template gives the types: before a JavaScript function, and at
    /// the start of a Python method.
    pub fn comment(&self, definition: &Definition) -> &'a str {
        match self.family {
            Family::JavaScript => {
                let Some(keyword) = definition.name.checked_sub(1) else { return "" };
                let after = keyword.checked_sub(1).map_or(0, |last| self.tokens[last].span().end);
                self.source[after..self.tokens[keyword].start].rsplit("/**").next().unwrap_or("")
            }
            Family::Python => self.text(definition.closing + 2),
            _ => "",
        }
    }

    /// The nodes that a parameter with no type holds, if the code reads their fields from it or from
    /// others, and it has the name that LeetCode gives them.
    pub fn nodes_in(&self, parameter: &str) -> Option<Written> {
        let has =
            |words: &[&str]| (0..self.tokens.len()).any(|at| begins(&self.tokens[at..], words));
        let reads = |field| {
            let is_named = ["root", "head"].iter().any(|start| parameter.starts_with(start));
            has(&[parameter, ".", field])
                || has(&[".", field]) && (is_named || has(&[parameter, ".", "val"]))
        };
        let linked =
            [("left", Linked::Tree), ("next", Linked::List)].into_iter().find(|it| reads(it.0))?.1;
        Some(Written::parse(&lexer::tokens(linked.class(), self.family)))
    }

    /// The modifiers and, in Java and C++, the result's type.
    fn before_the_name(&self, name: usize) -> &[Token<'a>] {
        let ends_something = |place: &usize| {
            let previous = self.text(place.wrapping_sub(1));
            matches!(self.text(*place), ";" | "{" | "}" | ")")
                || previous == "@"
                || self.text(*place) == ":" && is_access(previous)
                || self.family == Family::Kotlin
                    && self.tokens[*place].line < self.tokens[name].line
        };
        &self.tokens[(0..name).rfind(ends_something).map_or(0, |place| place + 1)..name]
    }

    pub fn result(&self, definition: &Definition) -> &[Token<'a>] {
        let after = &self.tokens[definition.closing + 1..];
        let until = |start: usize, ends: &[&str]| {
            let length = after[start..].iter().take_while(|it| !ends.contains(&it.text)).count();
            &after[start..start + length]
        };
        match self.family {
            Family::Python if begins(after, &["-", ">"]) => until(2, &[":"]),
            Family::Kotlin if begins(after, &[":"]) => until(1, &["{", "="]),
            Family::Java | Family::Cpp => self.before_the_name(definition.name),
            _ => &[],
        }
    }

    /// The tokens of each parameter, without Python's `self`.
    pub fn parameters(&self, definition: &Definition) -> Vec<&[Token<'a>]> {
        let mut depth = 0;
        let is_comma = |token: &Token| {
            depth += nesting(token.text);
            if !self.is_dynamic() {
                depth += i32::from(token.text == "<") - i32::from(token.text == ">");
            }
            depth == 0 && token.text == ","
        };
        let all = self.tokens[definition.opening + 1..definition.closing].split(is_comma);
        let has_self = self.family == Family::Python && definition.is_method;
        all.filter(|tokens| !tokens.is_empty() && tokens[0].text != "void")
            .skip(has_self.into())
            .collect()
    }

    pub fn parameter(&self, tokens: &[Token]) -> (String, Written) {
        let tokens = tokens.split(|token| token.text == "=").next().unwrap_or_default();
        let text = |tokens: &[Token]| tokens.iter().map(Token::bare).collect();
        if matches!(self.family, Family::Java | Family::Cpp) {
            let name = tokens.iter().rposition(|token| token.kind == Kind::Word).unwrap_or(0);
            let (before, rest) = tokens.split_at(name);
            let (name, after) = rest.split_at(rest.len().min(1));
            return (text(name), Written::parse(&[before, after].concat()));
        }
        let colon = tokens.iter().position(|token| token.text == ":").unwrap_or(tokens.len());
        (text(&tokens[..colon]), Written::parse(&tokens[colon..]))
    }

    /// The places of the function's own tokens.
    fn extent(&self, definition: &Definition) -> Range<usize> {
        let after = definition.closing + 1..self.tokens.len();
        let end = if self.family == Family::Python {
            let own = self.indent(definition.name - 1).unwrap_or(0);
            after.clone().find(|&place| self.indent(place).is_some_and(|indent| indent <= own))
        } else {
            let body = after.clone().take(8).find(|&place| self.text(place) == "{");
            body.map(|opening| self.closing(opening))
        };
        definition.name..end.unwrap_or(after.end)
    }

    /// Whether anything in the function returns a value, or the function is one expression.
    pub fn returns_a_value(&self, definition: &Definition) -> bool {
        let has_a_value =
            |pair: &[Token]| pair[1].line == pair[0].line && ![";", "}"].contains(&pair[1].text);
        let is_an_expression =
            self.text(definition.closing + 1) == "=" && self.text(definition.closing + 3) != "{";
        let own = &self.tokens[self.extent(definition)];
        is_an_expression || own.windows(2).any(|pair| pair[0].text == "return" && has_a_value(pair))
    }

    /// Whether the function is named anywhere outside its own definition.
    pub fn is_called_by_others(&self, definition: &Definition) -> bool {
        let own = self.extent(definition);
        (0..self.tokens.len()).any(|place| {
            !own.contains(&place)
                && self.text(place) == self.text(definition.name)
                && !matches!(self.text(place.wrapping_sub(1)), "def" | "function")
        })
    }

    pub fn reads_input(&self) -> bool {
        (0..self.tokens.len()).any(|place| {
            let rest = &self.tokens[place..];
            READING.contains(&rest[0].text)
                || begins(rest, &["System", ".", "in"])
                || self.family == Family::Python
                    && (begins(rest, &["input", "("]) || begins(rest, &["open", "("]))
        })
    }
}

fn is_access(word: &str) -> bool {
    matches!(word, "public" | "private" | "protected")
}
