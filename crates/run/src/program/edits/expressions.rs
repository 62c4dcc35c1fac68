//! The edits of an expression: how it is put together, and its operators.

use std::{collections::HashSet, mem, ops::Range};

use super::{Change, Edit, Editable, Suggestions, literals::Literals};
use crate::program::{
    lexer::Kind,
    syntax::{Piece, each_run, span_of},
};

/// The operators by how loosely they bind. The first row only separates expressions.
pub const LEVELS: [&str; 10] = [
    ", ; : ? if else for async lambda return yield => assert del throw raise",
    "= += -= *= /= //= %= &= |= ^= <<= >>= **= :=",
    "|| or",
    "&& and",
    "== != === !== < > <= >= in is instanceof",
    "| ^ &",
    "<< >> >>>",
    "+ -",
    "* / // %",
    "**",
];
const ASSIGNMENT: usize = 1;
const COMPARISON: usize = 4;
pub const SUM: usize = 7;

/// Groups of operators that are mistaken for each other, and how likely that is.
const OPERATORS: [(&str, f64); 17] = [
    ("< <=", 1.0),
    ("> >=", 1.0),
    ("&& ||", 0.9),
    ("and or", 0.9),
    ("< >", 0.8),
    ("<= >=", 0.8),
    ("+ -", 0.7),
    ("= +=", 0.7),
    ("+= -=", 0.7),
    ("++ --", 0.6),
    ("== != <= >= < >", 0.5),
    ("=== !== <= >= < >", 0.5),
    ("/ % *", 0.4),
    ("// % *", 0.4),
    ("/= //= %= *= +=", 0.4),
    ("+ *", 0.4),
    ("| & ^", 0.4),
];

/// What an expression is there for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Its value is not used.
    Effect,
    /// It is given a value.
    Target,
    Truth,
    Value,
    /// It is an index or an operand of arithmetic, at this level.
    Number(usize),
}

pub struct Editor<'a> {
    pub program: &'a Editable,
    pub is_typed: bool,
    pub literals: Literals,
    /// The names that are followed by an index or a member somewhere.
    pub collections: HashSet<&'a str>,
    /// The names of fields.
    pub fields: Vec<&'a str>,
    /// Whether what is being edited must keep its very type, as an index or an argument of `min` must.
    pub keeps_its_type: bool,
    pub edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    pub fn new(program: &'a Editable, suggestions: &Suggestions) -> Self {
        let (mut collections, mut fields) = (HashSet::new(), Vec::new());
        each_run(&program.syntax.pieces, &mut |run| {
            for (place, piece) in run.iter().enumerate().filter(|it| it.1.kind == Kind::Word) {
                let is = |place: usize, texts| run.get(place).is_some_and(|it| it.is(texts));
                collections.extend(is(place + 1, "[ .").then_some(piece.text.as_str()));
                let is_declared = program.syntax.variables.iter().any(|it| it.name == piece.text);
                let is_a_field = is(place.wrapping_sub(1), ". ->") && !is(place + 1, "(");
                if is_a_field && is_declared && !fields.contains(&piece.text.as_str()) {
                    fields.push(&piece.text);
                }
            }
        });
        Self {
            program,
            is_typed: program.source.language.is_typed(),
            literals: Literals::new(program, suggestions),
            collections,
            fields,
            keeps_its_type: false,
            edits: Vec::new(),
        }
    }

    pub fn text(&self, pieces: &[Piece]) -> &'a str {
        &self.program.source.text[span_of(pieces)]
    }

    pub fn offer(
        &mut self,
        change: Change,
        likelihood: f64,
        pieces: &[Piece],
        text: impl Into<String>,
    ) {
        self.offer_at(change, likelihood, span_of(pieces), pieces[0].line, text.into());
    }

    pub fn offer_at(
        &mut self,
        change: Change,
        likelihood: f64,
        span: Range<usize>,
        line: usize,
        text: String,
    ) {
        self.edits.push(Edit {
            change,
            line,
            likelihood,
            site: None,
            span,
            text,
            reaches_far: false,
        });
    }

    /// Marks the edits that `offer` makes as ones that reach far.
    pub fn far_reaching(&mut self, offer: impl FnOnce(&mut Self)) {
        let earlier = mem::take(&mut self.edits);
        offer(self);
        self.edits.iter_mut().for_each(|edit| edit.reaches_far = true);
        self.edits.splice(0..0, earlier);
    }

    pub fn expression(&mut self, pieces: &[Piece], role: Role) {
        let is_binary = |level: usize, place: usize| {
            let follows_an_operand =
                place > 0 && (!pieces[place - 1].is_an_operator() || pieces[place - 1].is("++ --"));
            pieces[place].is(LEVELS[level])
                && (level == 0 || follows_an_operand && place + 1 < pieces.len())
        };
        let signs_at =
            |level| (0..pieces.len()).filter(|&place| is_binary(level, place)).collect::<Vec<_>>();
        let Some((level, signs)) =
            (0..LEVELS.len()).map(|it| (it, signs_at(it))).find(|it| !it.1.is_empty())
        else {
            return self.term(pieces, role);
        };
        let starts = [0].into_iter().chain(signs.iter().map(|sign| sign + 1));
        let ends = signs.iter().copied().chain([pieces.len()]);
        let operands: Vec<_> = starts.zip(ends).map(|(start, end)| &pieces[start..end]).collect();
        match level {
            0 => self.list(pieces, &operands, &signs, role),
            ASSIGNMENT => self.assignment(&operands, &pieces[signs[0]], role),
            _ => {
                self.operation(pieces, level, &operands, &signs);
                if level >= SUM {
                    self.operand(pieces, role, level);
                }
            }
        }
    }

    /// Expressions with commas or keywords between them.
    fn list(&mut self, pieces: &[Piece], items: &[&[Piece]], signs: &[usize], role: Role) {
        let mut is_in_parameters = false;
        for (place, item) in items.iter().enumerate() {
            let [before, after] =
                [place.wrapping_sub(1), place].map(|it| signs.get(it).map(|&at| &pieces[at]));
            let is = |sign: Option<&Piece>, texts| sign.is_some_and(|it| it.is(texts));
            is_in_parameters = is(before, "lambda for") || is_in_parameters && is(before, ",");
            let assigns_later =
                items[place..].iter().skip(1).any(|it| it.iter().any(|piece| piece.is("=")));
            if is_in_parameters || is(after, "=>") {
                let source = item.iter().position(|piece| piece.is("in"));
                is_in_parameters &= source.is_none();
                self.expression(&item[source.map_or(item.len(), |at| at + 1)..], Role::Value);
            } else if role == Role::Effect && assigns_later || is(before, "del") {
                self.term(item, Role::Target);
            } else if is(before, "if") || is(after, "?") {
                self.expression(item, Role::Truth);
            } else {
                let is_assigned =
                    role == Role::Effect && item.iter().any(|it| it.is(LEVELS[ASSIGNMENT]));
                let is_plain = matches!(role, Role::Effect | Role::Truth) && !is_assigned;
                self.expression(item, if is_plain { Role::Value } else { role });
                // Several targets take nothing but `=`.
                let sign = item
                    .iter()
                    .find(|piece| piece.is("="))
                    .filter(|_| place > 0 && role == Role::Effect);
                self.edits.retain(|edit| sign.is_none_or(|sign| sign.span != edit.span));
            }
            let is_movable =
                |item: &[Piece]| !item.is_empty() && !item.iter().any(|it| it.is("= in"));
            if let Some(next) = items.get(place + 1).filter(|_| is(after, ",") && !is_in_parameters)
                && is_movable(item)
                && is_movable(next)
            {
                self.swap(item, next, 0.6);
            }
        }
    }

    fn assignment(&mut self, sides: &[&[Piece]], sign: &Piece, role: Role) {
        let Some((value, targets)) = sides.split_last() else { return };
        // Anywhere but in a statement, this names an argument or is meant as a comparison.
        match role {
            Role::Effect if targets.len() == 1 => {
                self.term(targets[0], Role::Target);
                self.far_reaching(|editor| editor.operator(sign));
                let target = self.text(targets[0]);
                let is_python = self.program.source.language.is_python();
                for extreme in ["min", "max"].iter().filter(|_| sign.is("=") && is_python) {
                    self.offer(
                        Change::Conversion,
                        0.3,
                        value,
                        format!("{extreme}({target}, {})", self.text(value)),
                    );
                }
            }
            Role::Truth => self.offer(Change::Operator, 1.0, std::slice::from_ref(sign), "=="),
            _ => {}
        }
        let is_a_number =
            targets.first().is_some_and(|target| self.is_a_number(target) == Some(true));
        self.expression(value, if is_a_number { Role::Number(0) } else { Role::Value });
    }

    fn operation(
        &mut self,
        pieces: &[Piece],
        level: usize,
        operands: &[&[Piece]],
        signs: &[usize],
    ) {
        let is_typed = self.is_typed;
        let stream = operands[0].last().filter(|it| it.is("cin cout cerr"));
        let has_text = operands.iter().any(|it| self.is_a_number(it) == Some(false));
        let is_arithmetic = stream.is_none() && !has_text && level >= COMPARISON;
        for (place, operand) in operands.iter().enumerate() {
            let role = match level {
                _ if stream.is_some_and(|it| it.is("cin")) => Role::Target,
                ..COMPARISON => Role::Truth,
                _ if is_arithmetic && !pieces[signs[0]].is("in is") => Role::Number(level),
                _ => Role::Value,
            };
            if stream.is_none() || place > 0 {
                self.expression(operand, role);
            }
        }
        for (place, &sign) in signs.iter().enumerate() {
            let (left, right) = (operands[place], operands[place + 1]);
            if stream.is_none() && (level < COMPARISON || is_arithmetic || !is_typed) {
                self.operator(&pieces[sign]);
            }
            let is_first_in_a_stream = stream.is_some() && place == 0;
            if level != COMPARISON && !is_first_in_a_stream {
                let both = &pieces[sign - left.len()..=sign + right.len()];
                self.offer(Change::Surplus, 0.6, both, self.text(left));
                self.offer(Change::Surplus, 0.5, both, self.text(right));
                if pieces[sign].is("- / // % >> <<") || has_text {
                    self.swap(left, right, 0.5);
                }
            } else if signs.len() > 1 && stream.is_none() {
                // Python's `a < b < c` is a condition still without either end.
                let rest = if place == 0 { &pieces[sign + 1..] } else { &pieces[..sign] };
                self.offer(Change::Surplus, 0.5, pieces, self.text(rest));
            }
            if let Some(third) = operands.get(place + 2).filter(|_| stream.is_some() && place > 0) {
                self.swap(left, third, 0.5);
            }
        }
    }

    fn swap(&mut self, one: &[Piece], other: &[Piece], likelihood: f64) {
        let (first, second) = (span_of(one), span_of(other));
        let are_alike =
            self.is_a_number(one) == Some(true) && self.is_a_number(other) == Some(true);
        let are_printed = self.program.source.text[..first.start].trim_end().ends_with("<<");
        if are_alike || are_printed || !self.is_typed {
            let between = &self.program.source.text[first.end..second.start];
            let text = [self.text(other), between, self.text(one)].concat();
            self.offer_at(Change::Order, likelihood, first.start..second.end, one[0].line, text);
        }
    }

    fn operator(&mut self, sign: &Piece) {
        let is_python = self.program.source.language.is_python();
        let division = is_python.then_some(("/ //", 0.9));
        for (group, likelihood) in OPERATORS.into_iter().chain(division).filter(|it| sign.is(it.0))
        {
            let is_known = |other: &&str| {
                (is_python || !other.starts_with("//"))
                    && (other.len() < 3
                        || sign.text.len() == 3
                        || is_python && other.starts_with('/'))
            };
            for other in group.split(' ').filter(is_known) {
                self.offer(Change::Operator, likelihood, std::slice::from_ref(sign), other);
            }
        }
    }

    /// A name or a literal with all that is attached to it, such as `-a[i].size()`.
    fn term(&mut self, pieces: &[Piece], role: Role) {
        let Some((first, rest)) = pieces.split_first() else { return };
        if first.is("! not - ~") && !rest.is_empty() {
            self.offer(Change::Surplus, 0.5, pieces, self.text(rest));
        }
        if first.is("! not * ** & ...") {
            return self.term(rest, if first.is("! not") { Role::Truth } else { Role::Effect });
        }
        let changes_itself = pieces.iter().any(|piece| piece.is("++ --"));
        for (place, piece) in pieces.iter().enumerate() {
            let (before, next) =
                (place.checked_sub(1).map(|it| &pieces[it]), pieces.get(place + 1));
            match piece.kind {
                Kind::Word if before.is_some_and(|it| it.is("new")) => {}
                Kind::Word if role == Role::Target || changes_itself => {
                    self.far_reaching(|editor| editor.word(piece, before, next, true));
                }
                Kind::Word => self.word(piece, before, next, false),
                Kind::Number => self.number(&pieces[usize::from(!first.is("-")) * place..=place]),
                Kind::Text if piece.inner.is_empty() => self.string(piece),
                _ if piece.is("++ --") => self.operator(piece),
                _ if piece.is("[") && before.is_some() => self.of_one_type(&piece.inner),
                _ if piece.is("(") && before.is_some_and(|it| it.kind == Kind::Word) => {
                    self.call(&pieces[..=place]);
                }
                _ if role == Role::Target && piece.is_a_group() => {}
                // The brackets of a cast hold a type.
                _ if piece.is("(")
                    && next.is_some_and(|it| !it.is_an_operator() && !it.is("[")) => {}
                _ => {
                    let is_a_truth = role == Role::Truth && pieces.len() == 1;
                    self.expression(&piece.inner, if is_a_truth { role } else { Role::Value });
                }
            }
        }
        if pieces[pieces.len() - 1].kind != Kind::Number
            && !changes_itself
            && !pieces.iter().any(|it| it.is("{ not"))
        {
            self.operand(pieces, role, LEVELS.len());
        }
    }

    fn of_one_type(&mut self, numbers: &[Piece]) {
        let before = mem::replace(&mut self.keeps_its_type, self.is_typed);
        self.expression(numbers, Role::Number(0));
        self.keeps_its_type = before;
    }

    /// `pieces` end with a function's name and its arguments.
    fn call(&mut self, pieces: &[Piece]) {
        let [.., name, arguments] = pieces else { return };
        let takes_numbers = name.is("range min max abs");
        match takes_numbers {
            true => self.of_one_type(&arguments.inner),
            false => self.expression(&arguments.inner, Role::Value),
        }
        let end = arguments.span.end - 1;
        for (_, further) in self.program.dialect.further_arguments.iter().filter(|it| name.is(it.0))
        {
            let keyword = further.split('=').next().unwrap_or_default();
            if !arguments.inner.iter().any(|it| it.is("for") || it.text == keyword) {
                let comma = if arguments.inner.is_empty() { "" } else { ", " };
                self.offer_at(
                    Change::Conversion,
                    0.5,
                    end..end,
                    name.line,
                    format!("{comma}{further}"),
                );
            }
        }
        if self.is_typed && !takes_numbers {
            return;
        }
        let items: Vec<_> =
            arguments.inner.split(|piece| piece.is(",")).filter(|it| !it.is_empty()).collect();
        let is_bare = |item: &&&[Piece]| !item.iter().any(|piece| piece.is("= for *"));
        match pieces {
            [_, _] if !name.is("print") => {
                for item in items.iter().filter(is_bare) {
                    let text = if item.iter().any(|it| it.is_an_operator() && !it.is(".")) {
                        format!("({})", self.text(item))
                    } else {
                        self.text(item).into()
                    };
                    self.offer(Change::Surplus, 0.4, pieces, text);
                }
            }
            [receiver @ .., dot, _, _] if dot.is(".") && !self.is_typed => {
                self.offer(Change::Surplus, 0.4, pieces, self.text(receiver));
            }
            _ => {}
        }
        if let [kept @ .., last] = &items[..]
            && !self.is_typed
        {
            let start = kept.last().map_or(arguments.span.start + 1, |it| span_of(it).end);
            self.offer_at(Change::Surplus, 0.4, start..end, last[0].line, String::new());
        }
    }
}
