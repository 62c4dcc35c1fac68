//! Just enough of a source's syntax to put code around its statements and conditions.
//!
//! It reads C, C++, Java and JavaScript in one way and Python in another. What it does not
//! understand it leaves alone, and a compiler has the last word on whatever is made from it.

mod braces;
mod declarations;
mod indented;
mod pieces;

use std::ops::Range;

pub use pieces::{Piece, each_run, span_of};

use super::{Source, language::Family};

/// A part of a program that can be replaced by itself. No site lies within another.
#[derive(Clone, Debug)]
pub struct Site {
    pub form: Form,
    /// In bytes of the source. A statement's has its semicolon.
    pub span: Range<usize>,
    pub line: usize,
    pub pieces: Vec<Piece>,
    /// In Python, what a line of its block begins with.
    pub indent: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    /// A statement that declares nothing. It `is_alone` if its block has no other.
    Statement { is_alone: bool },
    /// Of a branch or of a loop.
    Condition,
    /// An initial value, or what a loop goes through.
    Value,
    /// What a `for` does before its first round or after each.
    Step,
    /// The empty place before the first statement of the loop that takes these bytes.
    LoopStart(Range<usize>),
    /// An expression that the compiler has to know, such as the size of an array.
    Constant,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    /// Its type without spaces, with `[]` for each dimension. Empty where types are not written.
    pub kind: String,
    /// The words of that type, which it may share with other variables.
    pub type_words: Vec<Piece>,
    /// The bytes in which it can be named, from the end of its name on.
    pub scope: Range<usize>,
    pub line: usize,
    /// The bytes of the first value that it is given.
    pub initial: Option<Range<usize>>,
    /// Whether it is declared in the body of a function.
    pub is_local: bool,
    pub is_constant: bool,
}

#[derive(Default)]
pub struct Syntax {
    pub pieces: Vec<Piece>,
    /// In the order of the source.
    pub sites: Vec<Site>,
    pub variables: Vec<Variable>,
}

impl Syntax {
    /// `None` in a language that is not read, or if the brackets do not pair up.
    pub fn of(source: &Source) -> Option<Self> {
        let (text, family) = (&source.text, source.language.family());
        let (mut syntax, pieces) = (Self::default(), pieces::tree(text, family)?);
        match family {
            Family::Python => indented::read(text, &pieces, &mut syntax),
            Family::C | Family::Cpp | Family::Java | Family::JavaScript => {
                braces::read(text, family, &pieces, &mut syntax);
            }
            _ => return None,
        }
        syntax.sites.sort_by_key(|site| (site.span.start, site.span.end));
        Some(Self { pieces, ..syntax })
    }

    /// The variables that can be named at the byte `at`, the innermost first.
    pub fn in_scope(&self, at: usize) -> impl Iterator<Item = &Variable> {
        self.variables.iter().rev().filter(move |variable| {
            let is_being_made = !variable.kind.is_empty()
                && variable.initial.as_ref().is_some_and(|it| it.contains(&at));
            variable.scope.contains(&at) && !is_being_made
        })
    }

    pub fn variable(&self, name: &Piece) -> Option<&Variable> {
        self.in_scope(name.span.start).find(|variable| variable.name == name.text)
    }

    fn add(&mut self, form: Form, pieces: &[Piece]) {
        if let Some(first) = pieces.first() {
            let (span, indent) = (span_of(pieces), String::new());
            self.sites.push(Site { form, span, line: first.line, pieces: pieces.to_vec(), indent });
        }
    }

    fn add_loop_start(&mut self, first: &Piece, whole: Range<usize>, indent: &str) {
        let (form, span) = (Form::LoopStart(whole), first.span.start..first.span.start);
        let (line, indent) = (first.line, indent.to_owned());
        self.sites.push(Site { form, span, line, pieces: Vec::new(), indent });
    }
}

/// What stands on the line of the byte `at`, before it.
pub fn line_before(text: &str, at: usize) -> &str {
    &text[text[..at].rfind('\n').map_or(0, |end| end + 1)..at]
}

#[cfg(test)]
mod tests;
