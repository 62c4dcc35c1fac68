//! The statements of Python.

use super::{Form, Piece, Syntax, Variable, each_run, line_before, span_of};
use crate::program::lexer::Kind;

const HEADERS: &str = "if elif else while for def class try except finally with async";

/// A statement's pieces, however many lines of the file they take.
struct Line<'a> {
    pieces: &'a [Piece],
    indent: &'a str,
}

pub fn read(text: &str, pieces: &[Piece], syntax: &mut Syntax) {
    let goes_on = |one: &Piece, next: &Piece| {
        let between = &text[one.span.end..next.span.start];
        !between.contains('\n') || between.trim_start_matches([' ', '\t']).starts_with('\\')
    };
    let line = |pieces| Line { pieces, indent: line_before(text, span_of(pieces).start) };
    let lines: Vec<_> = pieces.chunk_by(goes_on).map(line).collect();
    // The end of each function that the present line is in.
    let mut functions = vec![text.len()];
    for (place, Line { pieces, indent }) in lines.iter().enumerate() {
        let start = pieces[0].span.start;
        functions.retain(|&end| start < end);
        let block = lines[place + 1..].iter().take_while(|it| it.indent.len() > indent.len());
        let end = span_of(block.clone().last().map_or(pieces, |last| last.pieces)).end;
        functions.extend(pieces[0].is("def").then_some(end));
        let scope = Scope { end: functions[functions.len() - 1], is_local: functions.len() > 1 };
        scope.bind_all(pieces, syntax);

        let is_a_header = pieces[0].is(HEADERS) || pieces[pieces.len() - 1].is(":");
        let Some(colon) = pieces.iter().position(|piece| piece.is(":")).filter(|_| is_a_header)
        else {
            let depth = |other: Option<&Line>| other.map_or(0, |it| it.indent.len());
            let neighbours = [lines.get(place.wrapping_sub(1)), lines.get(place + 1)];
            statements(
                pieces,
                indent,
                neighbours.iter().all(|&it| depth(it) < indent.len()),
                syntax,
            );
            continue;
        };
        let (header, inline) = (&pieces[1..colon.max(1)], &pieces[colon + 1..]);
        match pieces[0].text.as_str() {
            "if" | "elif" | "while" => syntax.add(Form::Condition, header),
            "for" => syntax
                .add(Form::Value, header.splitn(2, |it| it.is("in")).last().unwrap_or_default()),
            _ => {}
        }
        if let Some(first) = block.clone().next().filter(|_| pieces[0].is("for while")) {
            syntax.add_loop_start(&first.pieces[0], start..end, first.indent);
        }
        statements(inline, &format!("{indent} "), true, syntax);
    }
}

fn statements(pieces: &[Piece], indent: &str, is_alone: bool, syntax: &mut Syntax) {
    let is_alone = is_alone || pieces.iter().any(|piece| piece.is(";"));
    for statement in pieces.split_inclusive(|piece| piece.is(";")).filter(|it| !it[0].is("@")) {
        syntax.add(Form::Statement { is_alone }, statement);
        syntax.sites.last_mut().expect("a site was just added").indent = indent.to_owned();
    }
}

#[derive(Clone, Copy)]
struct Scope {
    end: usize,
    is_local: bool,
}

impl Scope {
    /// Notes the names that a line gives values to.
    fn bind_all(self, line: &[Piece], syntax: &mut Syntax) {
        if let [def, _, parameters, ..] = line
            && def.is("def")
        {
            let names = parameters.inner.split(|piece| piece.is(",")).filter_map(<[_]>::first);
            names.for_each(|name| self.bind(name, None, syntax));
        }
        for statement in line.split(|piece| piece.is(";")) {
            let mut sides: Vec<_> = statement.split(|piece| piece.is("=")).collect();
            let value = sides.pop().unwrap_or_default();
            for targets in sides.iter().flat_map(|side| side.rsplit(|it| it.is(":")).next()) {
                self.bind_targets(targets, (targets.len() == 1).then_some(value), syntax);
            }
        }
        each_run(line, &mut |run| {
            // A comprehension's variables are known all through it, and no further.
            let is_nested = !std::ptr::eq(run, line);
            let scope = if is_nested { Self { end: span_of(run).end, ..self } } else { self };
            for after in run.split(|piece| piece.is("for")).skip(1) {
                let known = syntax.variables.len();
                scope.bind_targets(
                    after.split(|it| it.is("in")).next().unwrap_or_default(),
                    None,
                    syntax,
                );
                let added = syntax.variables[known..].iter_mut().filter(|_| is_nested);
                added.for_each(|variable| variable.scope.start = run[0].span.start);
            }
        });
    }

    fn bind_targets(self, targets: &[Piece], value: Option<&[Piece]>, syntax: &mut Syntax) {
        for target in targets.split(|piece| piece.is(",")) {
            match target {
                [group] if group.is_a_group() => self.bind_targets(&group.inner, None, syntax),
                [name] => self.bind(name, value, syntax),
                [star, name] if star.is("*") => self.bind(name, None, syntax),
                _ => {}
            }
        }
    }

    fn bind(self, name: &Piece, value: Option<&[Piece]>, syntax: &mut Syntax) {
        let is_known = syntax.variable(name).is_some_and(|known| known.scope.end == self.end);
        if name.kind == Kind::Word && !is_known {
            syntax.variables.push(Variable {
                name: name.text.clone(),
                kind: String::new(),
                type_words: Vec::new(),
                // A function that stands above a global variable may use it too.
                scope: if self.is_local { name.span.end } else { 0 }..self.end,
                line: name.line,
                initial: value.map(span_of),
                is_local: self.is_local,
                is_constant: false,
            });
        }
    }
}
