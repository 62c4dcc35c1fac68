//! The edits of whole statements, conditions and declarations.

use std::{mem, ops::Range};

use super::{
    Change, Edit, Editable,
    expressions::{Editor, Role},
    operands::is_a_number_type,
};
use crate::program::{
    language::Family,
    lexer::Kind,
    syntax::{Form, Piece, Site, Variable, each_run, line_before, span_of},
};

impl Editor<'_> {
    pub fn site(&mut self, site: &Site) -> Vec<Edit> {
        let pieces = &site.pieces[..];
        match &site.form {
            &Form::Statement { is_alone } => self.statement(site, is_alone),
            Form::Condition => self.condition(pieces),
            Form::Value => self.expression(pieces, Role::Value),
            Form::Step => self.expression(pieces, Role::Effect),
            Form::LoopStart(whole) => self.far_reaching(|editor| editor.resets(site, whole)),
            Form::Constant => {
                self.expression(pieces, Role::Value);
                // Each of these takes a build, and a size that is larger still would do as well.
                let is_a_size = self.program.source.text[..site.span.start].ends_with('[');
                self.edits.retain(|edit| !is_a_size && edit.change == Change::Constant);
                if let ([size], true) = (pieces, is_a_size)
                    && size.kind == Kind::Number
                {
                    self.offer(Change::Bound, 0.7, pieces, format!("{}0", size.text));
                } else if is_a_size {
                    self.offer(Change::Bound, 0.7, pieces, format!("{} + 1", self.text(pieces)));
                }
            }
        }
        mem::take(&mut self.edits)
    }

    /// The edits that belong to no site.
    pub fn whole_program(&mut self) -> Vec<Edit> {
        let Editable { syntax, source, .. } = self.program;
        for variable in &syntax.variables {
            self.declaration(variable);
        }
        if source.language.is_python() {
            let statements =
                syntax.sites.iter().filter(|it| matches!(it.form, Form::Statement { .. }));
            statements
                .collect::<Vec<_>>()
                .windows(2)
                .for_each(|pair| self.indentation(pair[0], pair[1]));
        }
        self.edits.dedup_by(|one, other| (&one.span, &one.text) == (&other.span, &other.text));
        mem::take(&mut self.edits)
    }

    fn statement(&mut self, site: &Site, is_alone: bool) {
        let Editable { syntax, dialect, source } = self.program;
        let pieces = site.pieces.split(|piece| piece.is(";")).next().unwrap_or_default();
        let Some(first) = pieces.first().filter(|it| !it.is("import from global nonlocal pass"))
        else {
            return;
        };
        if pieces.iter().any(|piece| piece.is("tie sync_with_stdio setrecursionlimit"))
            && !first.is("tie")
        {
            return;
        }
        // Java refuses a variable that may have no value, and a method that may return none.
        let is_first_assignment = source.language.family() == Family::Java
            && pieces.get(1).is_some_and(|sign| sign.is("= ."))
            && syntax
                .variable(first)
                .map_or(first.is("this"), |it| it.is_local && it.initial.is_none());
        let is_needed =
            is_first_assignment || self.is_typed && first.is("return throw") && pieces.len() > 1;
        self.expression(pieces, Role::Effect);
        self.edits.retain(|edit| !(is_first_assignment && edit.reaches_far));
        self.far_reaching(|editor| {
            if !is_needed {
                editor.offer(
                    Change::Surplus,
                    0.6,
                    &site.pieces,
                    if is_alone { dialect.nothing } else { "" },
                );
            }
            if let [jump] = pieces
                && jump.is("break continue return")
            {
                ["break", "continue"]
                    .iter()
                    .filter(|_| is_in_a_loop(syntax.sites.iter(), site))
                    .for_each(|&other| editor.offer(Change::Name, 0.7, pieces, other));
            }
        });
        let is_a_value =
            pieces.last().is_some_and(|it| it.is("(")) && !first.is("print console return raise");
        if is_a_value
            && !dialect.print.is_empty()
            && !pieces.iter().any(|piece| piece.text.ends_with('=') || piece.is(","))
        {
            self.offer(
                Change::Conversion,
                0.2,
                pieces,
                dialect.print.replace('$', self.text(pieces)),
            );
        }
    }

    fn condition(&mut self, pieces: &[Piece]) {
        let dialect = self.program.dialect;
        self.expression(pieces, Role::Truth);
        self.offer(
            Change::Operator,
            0.4,
            pieces,
            format!("{}({})", dialect.not, self.text(pieces)),
        );
        dialect.truths.iter().for_each(|&truth| self.offer(Change::Surplus, 0.3, pieces, truth));
    }

    /// Gives back its first value, at the start of the loop `whole`, to each variable that the loop uses.
    fn resets(&mut self, site: &Site, whole: &Range<usize>) {
        let Editable { syntax, dialect, source } = self.program;
        let mut used = Vec::new();
        each_run(&syntax.pieces, &mut |run| {
            used.extend(
                run.iter().filter(|it| (site.span.start..whole.end).contains(&it.span.start)),
            );
        });
        let is_at_top_level = syntax.in_scope(site.span.start).all(|it| !it.is_local);
        for variable in syntax
            .in_scope(whole.start)
            .filter(|it| !it.is_constant && used.iter().any(|word| word.text == it.name))
        {
            let initial = variable
                .initial
                .clone()
                .filter(|it| it.end <= whole.start)
                .map(|it| &source.text[it]);
            let is_a_list = |value: &&str| self.is_typed && value.starts_with('{');
            let statement = match initial.filter(|it| !is_a_list(it) && !it.contains('\n')) {
                Some(_)
                    if source.language.is_python() && !variable.is_local && !is_at_top_level =>
                {
                    continue;
                }
                Some(value) => format!("{} = {value}{}", variable.name, dialect.terminator),
                None if is_a_number_type(&variable.kind) => format!("{} = 0;", variable.name),
                None if variable.kind.ends_with("[]") => {
                    dialect.clear[0].replace('$', &variable.name)
                }
                None if variable.kind.contains('<') => {
                    dialect.clear[1].replace('$', &variable.name)
                }
                None => continue,
            };
            if !statement.is_empty() {
                let text = statement + &self.program.separator_before(site.span.start);
                self.offer_at(Change::Reset, 0.5, site.span.clone(), site.line, text);
            }
        }
    }

    /// A wider type for `variable`, and a first value if it is never given one.
    fn declaration(&mut self, variable: &Variable) {
        let Editable { dialect, source, .. } = self.program;
        let words: Vec<_> = variable.type_words.iter().filter(|it| it.kind == Kind::Word).collect();
        let [word] = words[..] else { return };
        let alone = std::slice::from_ref(word);
        let is_an_index =
            variable.name.len() == 1 && ('i'..='k').any(|it| variable.name.starts_with(it));
        for (narrow, wide) in dialect.wider_types.iter().filter(|_| !is_an_index) {
            let (own, inner) = (self.text(alone), format!("<{narrow}>"));
            if own == *narrow || own.contains(&inner) {
                self.offer(
                    Change::Type,
                    if *narrow == "int" { 0.5 } else { 0.6 },
                    alone,
                    own.replace(narrow, wide),
                );
            }
        }
        if word.text.starts_with("set<") {
            self.offer(Change::Type, 0.5, alone, format!("multi{}", self.text(alone)));
        }
        let is_read = [">> ", ">>", "&"]
            .iter()
            .any(|sign| source.text.contains(&format!("{sign}{}", variable.name)));
        let is_native = matches!(source.language.family(), Family::C | Family::Cpp);
        if is_native && variable.initial.is_none() && !is_read && is_a_number_type(&variable.kind) {
            let at = variable.scope.start;
            let values = if variable.is_local {
                &[(" = 0", 0.8), (" = -1", 0.4), (" = 1", 0.4)][..]
            } else {
                &[]
            };
            for &(value, likelihood) in values {
                self.offer_at(
                    Change::Constant,
                    likelihood,
                    at..at,
                    variable.line,
                    value.to_owned(),
                );
            }
        }
    }

    /// Moves a Python statement into the block that ends just before it, or the last one out of it.
    fn indentation(&mut self, one: &Site, next: &Site) {
        let text = &self.program.source.text;
        let [first, second] = [one, next].map(|site| line_before(text, site.span.start));
        let is_adjacent = text[one.span.end..next.span.start].trim().is_empty();
        if first.len() > second.len()
            && first.trim().is_empty()
            && second.trim().is_empty()
            && is_adjacent
        {
            let start = |site: &Site, indent: &str| {
                site.span.start - indent.len()..span_of(&site.pieces).start
            };
            self.offer_at(
                Change::Indentation,
                0.5,
                start(next, second),
                next.line,
                first.to_owned(),
            );
            if one.form == (Form::Statement { is_alone: false }) {
                self.offer_at(
                    Change::Indentation,
                    0.5,
                    start(one, first),
                    one.line,
                    second.to_owned(),
                );
            }
        }
    }
}

fn is_in_a_loop<'a>(mut sites: impl Iterator<Item = &'a Site>, site: &Site) -> bool {
    sites.any(
        |other| matches!(&other.form, Form::LoopStart(whole) if whole.contains(&site.span.start)),
    )
}
