//! Finds the variable that a name means: `A`, `A_i`, `Ai`, `A[i-1]` or `G[1][1]`.

use banrye_base::messages::{Diagnostic, msg};

use super::{Compiled, Compiler};
use crate::{
    expr::{Expr, Operator, VariableId},
    model::{BlockId, Echo, Form, Kind, Span},
    syntax::{Syntax, Term},
};

/// The names that stand for a place in a list without being declared.
const PLACES: [&str; 3] = ["i", "j", "k"];

/// What is known while one comparison is compiled.
#[derive(Default)]
pub struct Site {
    /// The line of a `one of` whose names are meant.
    pub line: Option<BlockId>,
    /// The variable whose place `i` and `j` mean.
    pub host: Option<VariableId>,
    /// The largest `c` of any `A[i+c]`. That item is taken as the current one.
    pub lead: i128,
    /// Whether a word's bare name means each of its letters.
    pub by_letter: bool,
    /// Conditions under which the comparison does not apply, such as `i == 1` for `A[i-1]`.
    pub exemptions: Vec<Expr>,
    /// How each list has been subscripted so far, and whether that names one fixed item.
    uses: Vec<(VariableId, String, bool)>,
}

impl Site {
    pub fn on_line(line: Option<BlockId>) -> Self {
        Self { line, ..Self::default() }
    }

    /// Whether it applies to every round alike.
    pub fn is_plain(&self) -> bool {
        self.exemptions.is_empty()
    }
}

impl Compiler {
    /// The line of a `one of` that declares `variable`, if one does.
    pub(super) fn alternative_of(&self, variable: VariableId) -> Option<BlockId> {
        let mut path = self.model.path(self.model.variables[variable].block);
        path.find(|&block| self.model.blocks[block].is_alternative())
    }

    /// Whether `variable` has one known value throughout a round of `block`.
    pub(super) fn is_visible(&self, variable: VariableId, block: BlockId) -> bool {
        let is_still_open = |block: BlockId| match self.model.blocks[block].form {
            Form::Open { rounds, .. } => rounds == variable,
            _ => false,
        };
        self.model.encloses(self.model.variables[variable].block, block)
            && !self.model.path(block).any(is_still_open)
    }

    /// The ways to spell `name` as a declared name and a subscript, most literal first.
    pub(super) fn spellings(name: &str) -> Vec<(String, &str)> {
        let mut spellings = vec![(name.to_owned(), ""), (name.replace('_', ""), "")];
        spellings.extend(name.rsplit_once('_').map(|(base, rest)| (base.to_owned(), rest)));
        for suffix in ["i", "j", "k", "ij"] {
            spellings.extend(name.strip_suffix(suffix).map(|base| (base.to_owned(), suffix)));
        }
        spellings
    }

    /// The variables that `name` may mean, and the subscript that is part of its spelling.
    pub(super) fn lookup<'a>(&self, name: &'a str) -> Option<(&[VariableId], &'a str)> {
        Self::spellings(name).into_iter().find_map(|(base, subscript)| {
            let variables = self.names.get(&base)?;
            let is_list = self.model.path(self.model.variables[variables[0]].block).count() > 0;
            (subscript.is_empty() || is_list).then_some((&variables[..], subscript))
        })
    }

    /// The variable that `term` names on `line`, whatever its subscripts.
    pub(super) fn named(&self, term: &Term, line: Option<BlockId>) -> Option<VariableId> {
        let Syntax::Name(name, _) = &term.syntax else { return None };
        match self.lookup(name)?.0 {
            &[only] => Some(only),
            several => several.iter().copied().find(|&id| self.alternative_of(id) == line),
        }
    }

    pub(super) fn unknown(&self, name: &str, span: &Span) -> Diagnostic {
        let fault = self.fault(msg!("format-unknown-name", name = name), span);
        match self.names.keys().filter(|known| known.eq_ignore_ascii_case(name)).min() {
            Some(known) if known != name => fault.help(msg!("format-other-case", name = known)),
            _ => fault,
        }
    }

    /// The blocks that subscripts of `variable` count through, outermost first: its own, or else
    /// the nearest `repeat`.
    pub(super) fn axes(&self, variable: VariableId) -> Vec<BlockId> {
        let variable = &self.model.variables[variable];
        let path = self.model.path(variable.block);
        let lists = path.filter(|&block| !self.model.blocks[block].is_alternative());
        let mut axes: Vec<_> = lists.take(variable.dimensions.max(1)).collect();
        axes.reverse();
        axes
    }

    /// The subscripts of the name `term`, whether in brackets or part of its spelling.
    fn subscripts(&self, term: &Term) -> Vec<Term> {
        let Syntax::Name(name, bracketed) = &term.syntax else { return Vec::new() };
        let plain = |name: &str| Syntax::Name(name.to_owned(), Vec::new());
        let spelled = match self.lookup(name).map_or("", |(_, subscript)| subscript) {
            "" => vec![],
            "ij" => vec![plain("i"), plain("j")],
            other => vec![other.parse::<u64>().map_or_else(
                |_| plain(other),
                |digits| Syntax::Number { digits: digits.into(), places: 0 },
            )],
        };
        let spelled = spelled.into_iter().map(|syntax| Term::new(syntax, &term.span));
        spelled.chain(bracketed.iter().cloned()).collect()
    }

    /// The name and the `c` of a subscript `i + c` that runs along `axis`.
    fn running<'a>(&self, subscript: &'a Term, axis: BlockId) -> Option<(&'a str, i128)> {
        if let Syntax::Arithmetic(sign @ ("+" | "-"), sides) = &subscript.syntax
            && let Syntax::Number { digits: digits @ ..1000, places: 0 } = sides[1].syntax
        {
            let (name, offset) = self.running(&sides[0], axis)?;
            return Some((name, offset + if *sign == "+" { digits } else { -digits }));
        }
        let name = subscript.name()?;
        let runs = match self.names.get(name) {
            Some(declared) if self.model.variables[declared[0]].kind == Kind::Index => {
                declared[0] == self.model.blocks[axis].index
            }
            // `A[i]` keeps its meaning when a later line of queries is called `i j`.
            Some(declared) => PLACES.contains(&name) && !self.is_visible(declared[0], axis),
            None => PLACES.contains(&name),
        };
        runs.then_some((name, 0))
    }

    /// Prepares to compile `terms` as one comparison.
    pub(super) fn site(&self, terms: &[&Term], line: Option<BlockId>) -> Site {
        let mut site = Site::on_line(line);
        let (mut pending, mut lead) = (terms.to_vec(), None);
        while let Some(term) = pending.pop() {
            if let Some(variable) = self.named(term, line) {
                site.host = site.host.max(Some(variable));
                if let ([subscript], &[axis]) =
                    (&self.subscripts(term)[..], &self.axes(variable)[..])
                {
                    lead = lead.max(self.running(subscript, axis).map(|(_, offset)| offset));
                }
            } else if !super::totals::is_total(term) {
                pending.extend(term.parts());
            }
        }
        site.lead = lead.unwrap_or(0);
        site
    }

    /// A name that the layout does not declare: a place such as `i`, or a product such as `NM`.
    pub(super) fn undeclared(&self, name: &str, span: &Span, site: &Site) -> Compiled<Expr> {
        let axes = site.host.map(|host| self.axes(host)).unwrap_or_default();
        if let Some(place) = PLACES.iter().position(|place| *place == name)
            && let Some(&axis) = axes.get(place)
        {
            let index = Expr::Variable(self.model.blocks[axis].index);
            return Ok(index.with(Operator::Subtract, site.lead));
        }
        let factor = |letter: char| match self.names.get(&letter.to_string())?[..] {
            [id] if self.model.variables[id].kind == Kind::Integer => Some(Expr::Variable(id)),
            _ => None,
        };
        match name.chars().map(factor).collect::<Option<Vec<_>>>().as_deref() {
            Some([left, right]) if left != right => {
                Ok(left.clone().with(Operator::Multiply, right.clone()))
            }
            _ => Err(self.unknown(name, span)),
        }
    }

    /// The variable that holds the item that `term`, a use of `variable`, means.
    pub(super) fn item(
        &mut self,
        term: &Term,
        variable: usize,
        site: &mut Site,
    ) -> Compiled<usize> {
        let (subscripts, axes) = (self.subscripts(term), self.axes(variable));
        let unsupported = |compiler: &Self| {
            let fault = compiler.fault(msg!("format-bad-subscript"), &term.span);
            Err(fault.help(msg!("format-bad-subscript-help")))
        };
        if !subscripts.is_empty() && subscripts.len() != axes.len() {
            return unsupported(self);
        }
        let (mut spelling, mut is_fixed, mut back) = (String::new(), false, 0);
        for (subscript, &axis) in subscripts.iter().zip(&axes) {
            let index = Expr::Variable(self.model.blocks[axis].index);
            if let Some((name, offset)) = self.running(subscript, axis) {
                if spelling == name {
                    // `G[i][i]` is the diagonal.
                    let row = Expr::Variable(self.model.blocks[axes[0]].index);
                    site.exemptions.push(index.clone().with(Operator::Differ, row));
                }
                spelling += name;
                back = site.lead - offset;
                let is_direct = axes == [self.model.variables[variable].block];
                if back < 0 || (back > 0 || offset != 0) && !is_direct {
                    return unsupported(self);
                } else if back > 0 {
                    site.exemptions.push(index.with(Operator::AtMost, back));
                }
            } else {
                let mut inner = Site::on_line(site.line);
                let place = self.number(subscript, &mut inner)?.floor();
                let is_early = |id| self.is_visible(id, self.model.blocks[axis].parent);
                let last = self.last_variable(&place);
                if !inner.is_plain() || last.is_some_and(|id| id > variable || !is_early(id)) {
                    return unsupported(self);
                }
                spelling += &format!("{place:?}");
                is_fixed = true;
                site.exemptions.push(index.with(Operator::Differ, place));
            }
        }
        // Two different items of one list are never at hand together, unless they are neighbours.
        let clashes = |(other, other_spelling, other_fixed): &(VariableId, String, bool)| {
            let both_spelled = !spelling.is_empty() && !other_spelling.is_empty();
            let is_related =
                *other == variable || self.axes(*other).len() == axes.len() && both_spelled;
            is_related && *other_spelling != spelling && (both_spelled || is_fixed || *other_fixed)
        };
        if site.uses.iter().any(clashes) {
            return unsupported(self);
        }
        site.uses.push((variable, spelling, is_fixed));
        let block = self.model.variables[variable].block;
        Ok(if back > 0 { self.echo(variable, Some(back as usize), block) } else { variable })
    }

    /// The variable of `block` that repeats `source`.
    pub(super) fn echo(&mut self, source: usize, back: Option<usize>, block: BlockId) -> usize {
        let mut echoes = self.model.blocks[block].echoes.iter();
        if let Some(echo) = echoes.find(|echo| (echo.source, echo.back) == (source, back)) {
            return echo.variable;
        }
        let original = &mut self.model.variables[source];
        original.is_echoed = true;
        let (span, home) = (original.span.clone(), original.block);
        let kind = if original.kind.is_number() {
            Kind::Derived { places: original.kind.places() }
        } else {
            Kind::Index
        };
        let subscript = back.map(|back| format!("[i-{back}]")).unwrap_or_default();
        let name = format!("{}{subscript}", original.name);
        let variable = self.variable(&name, &span, kind, block);
        self.model.variables[variable].order =
            self.model.variables[self.model.blocks[block].index].order;
        self.model.blocks[block].echoes.push(Echo { variable, source, back });
        // Every item of a parallel list is echoed, so what holds for the echo holds for the list.
        let original = Expr::Variable(source);
        let original = if back.is_some() { original.frozen() } else { original };
        self.hint(Expr::Variable(variable).with(Operator::Equal, original), &span, block, home);
        variable
    }

    /// Makes sure that all the variables of `expr` are at hand when the last one gets its value,
    /// pairing up the items of lists of the same length. Returns that last variable.
    pub(super) fn align(&mut self, expr: &mut Expr, span: &Span) -> Compiled<Option<VariableId>> {
        let Some(last) = self.last_variable(expr) else { return Ok(None) };
        let block = self.model.variables[last].block;
        for id in expr.variables() {
            if self.is_visible(id, block) {
                continue;
            }
            let variable = &self.model.variables[id];
            let (own, other) = (&self.model.blocks[block], &self.model.blocks[variable.block]);
            let is_parallel = own.parent == other.parent && own.count == other.count;
            if !is_parallel || !variable.kind.is_written() {
                let (first, second) = (&variable.name, &self.model.variables[last].name);
                let fault = self.fault(msg!("format-apart", first = first, second = second), span);
                return Err(fault.help(msg!("format-apart-help")));
            }
            expr.replace(id, self.echo(id, None, block));
        }
        Ok(Some(last))
    }
}
