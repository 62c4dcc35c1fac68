//! Compiles rules: each becomes comparisons that are checked one by one.

use banrye_base::messages::msg;

use super::{Compiled, Compiler, names::Site};
use crate::{
    expr::{Expr, Operator},
    model::{BlockId, Force, Form, Kind, Span},
    syntax::{Claim, Set, Statement, Syntax, Term},
};

/// The most digits after a decimal point.
const MOST_PLACES: i128 = 18;

/// One comparison of a chain.
type Link<'a> = (&'a Term, &'static str, &'a Term);

impl Compiler {
    /// Notes which names are words, keywords or decimals, which the layout has to know first.
    pub(super) fn collect_kinds(&mut self, statements: &[Statement]) -> Compiled {
        for statement in statements {
            let Claim::Condition(condition) = &statement.claim else { continue };
            for term in conjuncts(condition) {
                let Some((names, kind)) = self.declared_kind(term)? else { continue };
                for name in names {
                    let text = name.name().filter(|_| statement.force == Force::Always);
                    let text =
                        text.ok_or_else(|| self.fault(msg!("format-bad-kind"), &term.span))?;
                    if self.kinds.insert(text.to_owned(), kind.clone()).is_some() {
                        return Err(self.fault(msg!("format-kind-twice", name = text), &name.span));
                    }
                }
            }
        }
        Ok(())
    }

    pub(super) fn kind_of(&self, name: &str) -> Kind {
        ["", "_i", "i", "_j", "_ij"]
            .into_iter()
            .find_map(|subscript| self.kinds.get(&format!("{name}{subscript}")).cloned())
            .unwrap_or_default()
    }

    /// The names to which `term` gives a kind, if that is what it does.
    fn declared_kind<'a>(&self, term: &'a Term) -> Compiled<Option<(&'a [Term], Kind)>> {
        let is_text = |term: &Term| matches!(term.syntax, Syntax::Text(_));
        Ok(match &term.syntax {
            Syntax::Member(names, Set::Alphabet(letters)) => {
                Some((names, Kind::Letter(letters.clone())))
            }
            Syntax::Member(names, Set::Values(values))
                if values.iter().any(is_text) && names.iter().all(|name| name.name().is_some()) =>
            {
                let mut keywords: Vec<_> =
                    values.iter().map(|value| self.spelling(value)).collect();
                keywords.sort_by_key(String::len);
                let repeats = |place| keywords[..place].contains(&keywords[place]);
                if (1..keywords.len()).any(repeats) || keywords.iter().any(|word| word == " ") {
                    return Err(self.fault(msg!("format-bad-kind"), &term.span));
                }
                Some((names, Kind::Keyword(keywords)))
            }
            Syntax::Chain(lists, relations)
                if let Syntax::Call(function @ ("decimals" | "digits"), names) =
                    &lists[0][0].syntax =>
            {
                match (&relations[..], &term.parts()[1..]) {
                    (["=="], [Term { syntax: Syntax::Number { digits, places: 0 }, .. }])
                        if *function == "digits" && (1..=MOST_PLACES).contains(digits) =>
                    {
                        Some((names, Kind::Padded(*digits as usize)))
                    }
                    (
                        [relation @ ("<=" | "==")],
                        [Term { syntax: Syntax::Number { digits, places: 0 }, .. }],
                    ) if *function == "decimals" && (1..=MOST_PLACES).contains(digits) => {
                        let (places, padded) = (*digits as u32, *relation == "==");
                        Some((names, Kind::Decimal { places, padded }))
                    }
                    _ => return Err(self.fault(msg!("format-bad-kind"), &term.span)),
                }
            }
            _ => None,
        })
    }

    /// How a constant is written in an input.
    fn spelling(&self, term: &Term) -> String {
        match &term.syntax {
            Syntax::Text(text) => text.clone(),
            _ => self.model.quote(&term.span).split_whitespace().collect(),
        }
    }

    pub(super) fn statement(&mut self, Statement { claim, force }: &Statement) -> Compiled {
        match claim {
            Claim::Condition(condition) => {
                conjuncts(condition).into_iter().try_for_each(|term| self.conjunct(term, *force))
            }
            Claim::Graph { traits, ends, vertices, span } => {
                self.graph(*traits, ends, vertices, span, *force)
            }
        }
    }

    fn conjunct(&mut self, term: &Term, force: Force) -> Compiled {
        if let Some((names, kind)) = self.declared_kind(term)? {
            let is_declared = |name: &&Term| match self.lookup(name.name().unwrap_or_default()) {
                Some((variables, _)) => self.model.variables[variables[0]].kind == kind,
                None => false,
            };
            return names.iter().find(|name| !is_declared(name)).map_or(Ok(()), |name| {
                Err(self.unknown(self.model.quote(&name.span), &name.span))
            });
        }
        match &term.syntax {
            Syntax::Call(
                function @ ("distinct" | "sorted" | "symmetric" | "permutation"),
                columns,
            ) => self.list_rule(function, columns, &term.span, force),
            Syntax::Chain(lists, relations) => {
                for (left, relation, right) in links(lists, relations) {
                    self.instances(&[left, right], &term.span, force, |compiler, site| {
                        compiler.comparison((left, relation, right), site)
                    })?;
                }
                Ok(())
            }
            Syntax::Member(members, Set::Values(values)) => members.iter().try_for_each(|member| {
                self.instances(&[member], &term.span, force, |compiler, site| {
                    compiler.membership(member, values, site)
                })
            }),
            _ => self.instances(&[term], &term.span, force, |compiler, site| {
                compiler.condition(term, site)
            }),
        }
    }

    /// Adds the rule that `compile` makes of `terms`, once for each line that has all their names.
    fn instances(
        &mut self,
        terms: &[&Term],
        span: &Span,
        force: Force,
        compile: impl Fn(&mut Self, &mut Site) -> Compiled<Expr>,
    ) -> Compiled {
        for line in self.lines_of(terms, span)? {
            let mut site = self.site(terms, line);
            let mut condition = compile(self, &mut site)?;
            self.note_order(&condition, span, force);
            if !site.is_plain() {
                site.exemptions.push(condition);
                condition = Expr::Any(site.exemptions);
            }
            self.rule(condition, span, force)?;
        }
        Ok(())
    }

    /// The lines of a `one of` that have every name of `terms`; just `None` if no name is shared.
    pub(super) fn lines_of(&self, terms: &[&Term], span: &Span) -> Compiled<Vec<Option<BlockId>>> {
        let mut pending = terms.to_vec();
        let mut owners: Vec<Vec<_>> = Vec::new();
        let mut is_shared = false;
        while let Some(term) = pending.pop() {
            pending.extend(term.parts());
            if let Syntax::Name(name, _) = &term.syntax
                && let Some((variables, _)) = self.lookup(name)
                && self.alternative_of(variables[0]).is_some()
            {
                // A total would silently leave out the lines but one.
                is_shared |= variables.len() > 1;
                owners.push(variables.iter().map(|&id| self.alternative_of(id)).collect());
            }
        }
        if !is_shared {
            return Ok(vec![None]);
        }
        let mut lines = owners[0].clone();
        lines.retain(|line| owners.iter().all(|lines| lines.contains(line)));
        if lines.is_empty() {
            Err(self.fault(msg!("format-no-common-line"), span))
        } else {
            Ok(lines)
        }
    }

    pub(super) fn condition(&mut self, term: &Term, site: &mut Site) -> Compiled<Expr> {
        let mut parts = Vec::new();
        match &term.syntax {
            Syntax::Any(terms) | Syntax::All(terms) => {
                for term in terms {
                    parts.push(self.condition(term, site)?);
                }
            }
            Syntax::Chain(lists, relations) => {
                for link in links(lists, relations) {
                    parts.push(self.comparison(link, site)?);
                }
            }
            Syntax::Member(members, Set::Values(values)) => {
                for member in members {
                    parts.push(self.membership(member, values, site)?);
                }
            }
            _ => {
                let fault = self.fault(msg!("format-not-a-rule"), &term.span);
                return Err(fault.help(msg!("format-not-a-rule-help")));
            }
        }
        Ok(match term.syntax {
            _ if parts.len() == 1 => parts.remove(0),
            Syntax::Any(_) => Expr::Any(parts),
            _ => Expr::All(parts),
        })
    }

    fn membership(&mut self, member: &Term, values: &[Term], site: &mut Site) -> Compiled<Expr> {
        let equalities = values.iter().map(|value| self.comparison((member, "==", value), site));
        equalities.collect::<Compiled<_>>().map(Expr::Any)
    }

    fn comparison(&mut self, (left, relation, right): Link, site: &mut Site) -> Compiled<Expr> {
        self.spend(1, &left.span)?;
        let (left, operator, right) = match relation {
            "<" => (left, Operator::Less, right),
            "<=" => (left, Operator::AtMost, right),
            ">" => (right, Operator::Less, left),
            ">=" => (right, Operator::AtMost, left),
            "==" => (left, Operator::Equal, right),
            _ => (left, Operator::Differ, right),
        };
        if let (Syntax::Tuple(lefts), "==" | "!=", Syntax::Tuple(rights)) =
            (&left.syntax, relation, &right.syntax)
            && lefts.len() == rights.len()
        {
            let pairs = lefts.iter().zip(rights);
            let parts = pairs.map(|(left, right)| self.comparison((left, relation, right), site));
            let join = if relation == "==" { Expr::All } else { Expr::Any };
            return parts.collect::<Compiled<_>>().map(join);
        }
        let kinds = [left, right].map(|side| self.named(side, site.line));
        let mut kinds = kinds.into_iter().flatten().map(|id| &self.model.variables[id].kind);
        if let Some(kind) = kinds.find(|kind| kind.is_written() && !kind.is_number()).cloned() {
            let left = self.symbol(left, &kind, site)?;
            return Ok(left.with(operator, self.symbol(right, &kind, site)?));
        }
        let left = self.number(left, site)?;
        Ok(left.combine(operator, self.number(right, site)?).top)
    }

    /// A side of a comparison between letters or keywords of `kind`.
    fn symbol(&mut self, term: &Term, kind: &Kind, site: &mut Site) -> Compiled<Expr> {
        if let Some(id) = self.named(term, site.line)
            && self.model.variables[id].kind == *kind
        {
            let variable = &self.model.variables[id];
            let form = &self.model.blocks[variable.block].form;
            let is_whole_word = matches!(form, Form::Word { .. }) && variable.dimensions == 1;
            if is_whole_word && term.name() == Some(&variable.name) && !site.by_letter {
                return Err(
                    self.fault(msg!("format-whole-word", name = &variable.name), &term.span)
                );
            }
            return self.item(term, id, site).map(Expr::Variable);
        }
        let text = self.spelling(term);
        let place = match kind {
            Kind::Letter(letters) => letters.iter().position(|letter| letter.to_string() == text),
            Kind::Keyword(keywords) => keywords.iter().position(|keyword| *keyword == text),
            _ => None,
        };
        place
            .filter(|_| term.is_constant())
            .map(|place| (place as i128).into())
            .ok_or_else(|| self.fault(msg!("format-not-in-alphabet", found = text), &term.span))
    }
}

/// The parts of `term` that all have to hold.
fn conjuncts(term: &Term) -> Vec<&Term> {
    match &term.syntax {
        Syntax::All(parts) | Syntax::Tuple(parts) => parts.iter().flat_map(conjuncts).collect(),
        _ => vec![term],
    }
}

/// The comparisons of a chain. A constant at either end is also compared with each name beyond its
/// neighbour, so that `1 ≤ K ≤ N ≤ 100` blames whichever of K and N is out of range.
fn links<'a>(lists: &'a [Vec<Term>], relations: &[&'static str]) -> Vec<Link<'a>> {
    let mut links = Vec::new();
    let mut compare = |from: usize, relation, to: usize| {
        let pairs =
            lists[from].iter().flat_map(|left| lists[to].iter().map(move |right| (left, right)));
        links.extend(pairs.map(|(left, right)| (left, relation, right)));
    };
    let last = relations.len();
    let is_constant = |place: usize| lists[place].iter().all(Term::is_constant);
    if ['<', '>']
        .into_iter()
        .any(|sign| relations.iter().all(|relation| relation.starts_with(sign)))
    {
        for middle in (1..last).filter(|&middle| !is_constant(middle)) {
            if middle > 1 && is_constant(0) {
                compare(0, relations[0], middle);
            }
            if middle + 1 < last && is_constant(last) {
                compare(middle, relations[last - 1], last);
            }
        }
    }
    (0..last).for_each(|place| compare(place, relations[place], place + 1));
    links
}
