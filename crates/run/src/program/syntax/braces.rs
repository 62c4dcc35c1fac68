//! The statements of the languages that write blocks in braces.

use std::ops::Range;

use super::{
    Form, Piece, Syntax,
    declarations::{Declarations, Place},
    span_of,
};
use crate::program::{language::Family, lexer::Kind};

/// The blocks that follow these words hold members, and no statements.
const CONTAINERS: &str = "class struct union namespace interface record";
/// A statement that begins with one of these cannot be put under a condition.
const IMMOVABLE: &str = "using typedef import export package enum template super static_assert";

pub fn read(text: &str, family: Family, pieces: &[Piece], syntax: &mut Syntax) {
    let mut reader = Reader { text, family, syntax };
    match family {
        Family::JavaScript => reader.block(pieces, text.len()),
        _ => reader.members(pieces, 0..text.len()),
    }
}

struct Reader<'a> {
    text: &'a str,
    family: Family,
    syntax: &'a mut Syntax,
}

impl Reader<'_> {
    /// Reads the functions, classes and variables of a file or of a class that takes the bytes `whole`.
    fn members(&mut self, mut rest: &[Piece], whole: Range<usize>) {
        while let Some(first) = rest.first() {
            let is_a_label = rest.get(1).is_some_and(|next| next.is(":"));
            if first.kind == Kind::Directive || is_a_label {
                self.declarations().define(first);
                rest = &rest[1 + usize::from(is_a_label)..];
                continue;
            }
            let is_a_body = |place: usize| rest[place].is("{") && opens_a_body(&rest[..place]);
            let end = (0..rest.len()).find(|&place| rest[place].is(";") || is_a_body(place));
            let Some((last, header)) = rest[..end.map_or(0, |end| end + 1)].split_last() else {
                return;
            };
            rest = &rest[header.len() + 1..];
            if last.is(";") {
                // Java's fields are known all through their class.
                let from = (self.family == Family::Java).then_some(whole.start);
                self.simple(header, Place { from, end: whole.end, is_local: false });
            } else if !header.iter().any(|word| word.is("enum")) {
                self.body(header, last);
            }
        }
    }

    /// Reads the `block` of a class or of a function.
    fn body(&mut self, header: &[Piece], block: &Piece) {
        let parameters = header.iter().rfind(|piece| piece.is("("));
        if parameters.is_none() && header.iter().any(|word| word.is(CONTAINERS)) {
            return self.members(&block.inner, block.span.clone());
        }
        for parameter in parameters.iter().flat_map(|group| group.inner.split(|it| it.is(","))) {
            self.declarations().parameter(parameter, block.span.end);
        }
        if !header.iter().any(|word| word.is("constexpr")) {
            self.block(&block.inner, block.span.end);
        }
    }

    /// Reads statements whose variables last until the byte `end`.
    fn block(&mut self, mut rest: &[Piece], end: usize) {
        while !rest.is_empty() {
            rest = self.statement(rest, end, false);
        }
    }

    /// Reads one statement, and returns what follows it.
    fn statement<'p>(&mut self, rest: &'p [Piece], end: usize, is_alone: bool) -> &'p [Piece] {
        let Some((first, tail)) = rest.split_first() else { return rest };
        let header = tail.first().filter(|next| next.is("("));
        let is_a_macro = self.family != Family::JavaScript
            && tail.get(1).is_some_and(|next| next.is("{") || next.kind == Kind::Word);
        match (first.text.as_str(), header) {
            _ if first.kind == Kind::Directive => tail,
            ("{", _) => {
                self.block(&first.inner, first.span.end);
                tail
            }
            ("else" | "do" | "try" | "finally", _) => self.statement(tail, end, true),
            ("if" | "while", Some(header)) => {
                self.condition(&header.inner);
                self.controlled(rest, first.is("while"), end)
            }
            ("for", Some(header)) => self.for_loop(rest, header, end),
            ("case" | "default", _) => {
                let label = tail.iter().position(|piece| piece.is(": ->"));
                &tail[label.map_or(0, |place| place + 1)..]
            }
            ("switch" | "catch", Some(_)) => self.controlled(rest, false, end),
            (_, Some(_)) if is_a_macro && !first.is("return new") => {
                self.controlled(rest, false, end)
            }
            _ if first.kind == Kind::Word && tail.first().is_some_and(|it| it.is(":")) => {
                &tail[1..]
            }
            _ => {
                let (whole, after) = rest.split_at(self.length_of_simple(rest));
                let pieces = whole.split_last().filter(|it| it.0.is(";")).map_or(whole, |it| it.1);
                if self.simple(pieces, Place { from: None, end, is_local: true }) {
                    self.syntax.add(Form::Statement { is_alone }, whole);
                }
                after
            }
        }
    }

    /// Reads the statement after the word and the brackets with which `whole` begins.
    fn controlled<'p>(&mut self, whole: &'p [Piece], is_a_loop: bool, end: usize) -> &'p [Piece] {
        match whole.get(2) {
            // This ends a `do`, whose body has been read. Otherwise it is an empty body.
            Some(next) if next.is(";") => return &whole[3..],
            Some(block) if is_a_loop && block.is("{") && !block.inner.is_empty() => {
                self.syntax.add_loop_start(&block.inner[0], span_of(&whole[..3]), "");
            }
            _ => {}
        }
        self.statement(&whole[2..], end, true)
    }

    fn for_loop<'p>(&mut self, whole: &'p [Piece], header: &Piece, end: usize) -> &'p [Piece] {
        let (place, known) =
            (Place { from: None, end, is_local: true }, self.syntax.variables.len());
        match header.inner.split(|piece| piece.is(";")).collect::<Vec<_>>()[..] {
            [start, condition, step] => {
                if self.simple(start, place) {
                    self.steps(start);
                }
                self.condition(condition);
                self.steps(step);
            }
            _ => {
                let variable = header.inner.split(|piece| piece.is(": of in")).next();
                self.declarations().parameter(variable.unwrap_or_default(), end);
            }
        }
        let after = self.controlled(whole, true, end);
        let last = span_of(&whole[..whole.len() - after.len()]).end;
        self.syntax.variables[known..]
            .iter_mut()
            .for_each(|it| it.scope.end = it.scope.end.min(last));
        after
    }

    fn steps(&mut self, pieces: &[Piece]) {
        pieces.split(|piece| piece.is(",")).for_each(|step| self.syntax.add(Form::Step, step));
    }

    /// To Java, `while (true)` means more than a condition that happens to hold.
    fn condition(&mut self, pieces: &[Piece]) {
        let declares = pieces.iter().any(|piece| piece.is("; instanceof auto int"));
        if !declares && !matches!(pieces, [only] if only.is("true")) && !self.read_functions(pieces)
        {
            self.syntax.add(Form::Condition, pieces);
        }
    }

    /// Reads what a statement declares, and says whether it is one that can be replaced as a whole.
    fn simple(&mut self, pieces: &[Piece], place: Place) -> bool {
        let calls_a_constructor =
            matches!(pieces, [first, second] if first.is("this") && second.is("("));
        if pieces.first().is_none_or(|first| first.is(IMMOVABLE)) || calls_a_constructor {
            return false;
        }
        let declares = self.declarations().statement(pieces, place);
        !self.read_functions(pieces) && !declares
    }

    /// Reads the functions and classes that are written within `pieces`, and says whether there are any.
    fn read_functions(&mut self, pieces: &[Piece]) -> bool {
        let mut has_any = false;
        for (place, piece) in pieces.iter().enumerate().filter(|it| it.1.is_a_group()) {
            let header = &pieces[..place];
            if !is_a_function(header, piece) {
                has_any |= self.read_functions(&piece.inner);
            } else if header.iter().any(|word| word.is("new")) && self.family == Family::Java {
                self.members(&piece.inner, piece.span.clone());
                has_any = true;
            } else {
                self.body(header, piece);
                has_any = true;
            }
        }
        has_any
    }

    /// JavaScript ends a statement with its line, unless the next line plainly goes on with it.
    fn length_of_simple(&self, rest: &[Piece]) -> usize {
        let is_a_definition = rest[0].is("function class");
        let ends_after = |place: usize| {
            let (piece, Some(next)) = (&rest[place], rest.get(place + 1)) else { return true };
            let is_open = piece.is_an_operator() && !piece.is("++ --") || next.kind == Kind::Symbol;
            let ends_its_line = self.text[piece.span.end..next.span.start].contains('\n');
            piece.is(";")
                || self.family == Family::JavaScript
                    && (ends_its_line && !is_open || is_a_definition && piece.is("{"))
        };
        (0..rest.len()).position(ends_after).map_or(rest.len(), |place| place + 1)
    }

    fn declarations(&mut self) -> Declarations<'_> {
        Declarations { text: self.text, family: self.family, syntax: self.syntax }
    }
}

/// Whether the braces after a member's `header` are its body, and not its initial value.
fn opens_a_body(header: &[Piece]) -> bool {
    let is_assigned =
        header.iter().any(|piece| piece.is("=")) && !header.iter().any(|it| it.is("operator"));
    !is_assigned && header.iter().any(|it| it.is("( static enum") || it.is(CONTAINERS))
}

/// Whether `group`, which follows `header` in an expression, is the body of a function or of a class.
pub fn is_a_function(header: &[Piece], group: &Piece) -> bool {
    let recent = &header[header.len().saturating_sub(2)..];
    group.is("{")
        && (recent.last().is_some_and(|last| last.is("( =>"))
            || recent.iter().any(|piece| piece.is("-> mutable") || piece.is(CONTAINERS)))
}
