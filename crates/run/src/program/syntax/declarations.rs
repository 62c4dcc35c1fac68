//! The variables that a language with braces declares, and the expressions in their declarations.

use super::{
    Form, Piece, Site, Syntax, Variable, braces::is_a_function, each_run, pieces, span_of,
};
use crate::program::{language::Family, lexer::Kind};

const MODIFIERS: &str =
    "const constexpr final static public private protected register volatile inline";
/// A name that follows one of these is not being declared.
const NO_TYPES: &str = "return delete new throw goto break continue yield await typeof assert";

/// Where a declaration stands.
#[derive(Clone, Copy)]
pub struct Place {
    /// The byte from which its names are known, if that is not where they are declared.
    pub from: Option<usize>,
    pub end: usize,
    pub is_local: bool,
}

pub struct Declarations<'a> {
    pub text: &'a str,
    pub family: Family,
    pub syntax: &'a mut Syntax,
}

impl Declarations<'_> {
    /// Reads `pieces` if they are a declaration, and says whether they are.
    pub fn statement(&mut self, pieces: &[Piece], place: Place) -> bool {
        let Some((words, declarators)) = self.split(pieces) else { return false };
        for declarator in declarators.split(|piece| piece.is(",")) {
            let Some((name, after)) = self.declare(words, declarator, place) else { continue };
            let has = |texts| words.iter().chain(declarator).any(|piece| piece.is(texts));
            let is_for_the_compiler = match self.family {
                Family::C => !place.is_local || has("static"),
                _ => has("constexpr") || has("const final") && self.is_named_in_a_constant(name),
            };
            let form = if is_for_the_compiler { Form::Constant } else { Form::Value };
            let is_a_reference = declarator[0].is("& &&") || words.iter().any(|it| it.is("& &&"));
            for (place, piece) in after.iter().enumerate() {
                match piece.text.as_str() {
                    "[" => self.syntax.add(Form::Constant, &piece.inner),
                    "(" | "{" if !declares_a_function(piece) => self.values(&piece.inner, &form),
                    "=" if !is_a_reference => {
                        self.values(&after[place + 1..], &form);
                        break;
                    }
                    _ => break,
                }
            }
        }
        true
    }

    /// Reads a parameter, or the variable of a loop over a collection, which lasts until the byte `end`.
    pub fn parameter(&mut self, pieces: &[Piece], end: usize) {
        let (words, declarator) = self.split(pieces).unwrap_or((&[], pieces));
        if self.family == Family::JavaScript || !words.is_empty() {
            self.declare(words, declarator, Place { from: None, end, is_local: false });
        }
    }

    /// Reads `#define NAME VALUE`, if the value is made of numbers.
    pub fn define(&mut self, directive: &Piece) {
        let text = directive.text.strip_prefix('#').filter(|_| directive.kind == Kind::Directive);
        // Spaces in place of all that comes before keep every piece's place.
        let padded = " ".repeat(directive.span.start + 1) + text.unwrap_or_default();
        let mut pieces = pieces::tree(&padded, self.family).unwrap_or_default();
        pieces.iter_mut().for_each(|piece| piece.line = directive.line);
        if let [define, name, value @ ..] = &pieces[..]
            && define.is("define")
            && value.iter().any(|piece| piece.kind == Kind::Number)
        {
            self.syntax.variables.push(Variable {
                name: name.text.clone(),
                kind: "int".to_owned(),
                type_words: Vec::new(),
                scope: directive.span.end..self.text.len(),
                line: directive.line,
                initial: None,
                is_local: false,
                is_constant: true,
            });
            self.syntax.add(Form::Constant, value);
        }
    }

    /// The words of the type, and all from the first name on.
    fn split<'p>(&self, pieces: &'p [Piece]) -> Option<(&'p [Piece], &'p [Piece])> {
        if self.family == Family::JavaScript {
            return pieces.first()?.is("let const var").then(|| pieces.split_at(1));
        }
        let is_in_a_type = |piece: &&Piece| {
            piece.kind == Kind::Word
                || piece.is(":: . * & &&")
                || piece.is("[") && piece.inner.is_empty()
        };
        let head = &pieces[..pieces.iter().take_while(is_in_a_type).count()];
        let binds_several = head.iter().any(|word| word.is("auto"))
            && head.last().is_some_and(|last| last.is("auto & &&"));
        let name = match binds_several {
            true => head.len(),
            false => head.iter().rposition(|piece| piece.kind == Kind::Word)?,
        };
        let words = &pieces[..name];
        let is_a_type = words.first()?.kind == Kind::Word && !words[0].is(NO_TYPES);
        (is_a_type && !words.last()?.is(":: .")).then(|| pieces.split_at(name))
    }

    /// Notes the variables of one declarator. Returns its name, and what follows that.
    fn declare<'p>(
        &mut self,
        words: &[Piece],
        declarator: &'p [Piece],
        place: Place,
    ) -> Option<(&'p Piece, &'p [Piece])> {
        let start = declarator.iter().position(|piece| !piece.is("* & && ..."))?;
        let (name, after) = declarator[start..].split_first()?;
        let type_words: Vec<_> = words
            .iter()
            .filter(|it| !it.is(MODIFIERS) && !it.is("& && let var"))
            .cloned()
            .collect();
        let dimensions = start + after.iter().take_while(|piece| piece.is("[")).count();
        let kind: String =
            type_words.iter().map(|it| if it.is("* [") { "[]" } else { &it.text }).collect();
        let initial =
            after.iter().position(|it| it.is("=")).map(|place| span_of(&after[place + 1..]));
        let names = if name.is_a_group() { &name.inner[..] } else { std::slice::from_ref(name) };
        if after.first().is_some_and(declares_a_function) && !place.is_local {
            return None;
        }
        for one in names.iter().filter(|piece| piece.kind == Kind::Word) {
            self.syntax.variables.push(Variable {
                name: one.text.clone(),
                kind: if kind.is_empty() {
                    String::new()
                } else {
                    kind.clone() + &"[]".repeat(dimensions)
                },
                type_words: type_words.clone(),
                scope: place.from.unwrap_or(one.span.end)..place.end,
                line: one.line,
                initial: initial.clone().filter(|_| !name.is_a_group()),
                is_local: place.is_local,
                is_constant: words.iter().any(|word| word.is("const constexpr final")),
            });
        }
        Some((name, after))
    }

    /// Makes a site of each of the values between commas, and of each item of a list in braces.
    fn values(&mut self, pieces: &[Piece], form: &Form) {
        for value in pieces.split(|piece| piece.is(",")) {
            let mut has_a_function = false;
            each_run(value, &mut |run| {
                has_a_function |=
                    (0..run.len()).any(|place| is_a_function(&run[..place], &run[place]));
            });
            match value {
                _ if has_a_function => {}
                [list] if list.is("{") && self.family != Family::JavaScript => {
                    self.values(&list.inner, form);
                }
                // An array of characters takes nothing but the string itself.
                [string] if string.kind == Kind::Text => self.syntax.add(Form::Constant, value),
                _ => self.syntax.add(form.clone(), value),
            }
        }
    }

    /// Whether `name` is the size of an array, the argument of a template or the label of a case.
    fn is_named_in_a_constant(&self, name: &Piece) -> bool {
        let uses = self.text.match_indices(&name.text).map(|(at, _)| self.text[..at].trim_end());
        let is_in_a_size =
            |site: &Site| site.form == Form::Constant && site.span.contains(&name.span.start);
        self.family != Family::JavaScript
            && (self.syntax.sites.iter().any(is_in_a_size)
                || uses.into_iter().any(|before| {
                    before.ends_with("case")
                        || self.family == Family::Cpp && before.ends_with(['[', '*'])
                }))
    }
}

/// Whether `group` holds parameters, as in `int f(int a);`, and not a constructor's arguments.
fn declares_a_function(group: &Piece) -> bool {
    let is_typed = |pair: &[Piece]| pair[0].kind == Kind::Word && pair[1].kind == Kind::Word;
    group.is("(")
        && (group.inner.first().is_none_or(|first| first.is("int void long char bool double"))
            || group.inner.windows(2).any(is_typed))
}
