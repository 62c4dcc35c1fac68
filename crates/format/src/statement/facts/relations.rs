//! Reads comparisons, such as `1 ≤ a < b ≤ N`.

use super::{Facts, INDICES, is_idle};
use crate::statement::{
    chains::Chain,
    formula,
    phrases::Sense,
    tokens::{Token, has},
};

impl Facts<'_> {
    fn operand(&self, tokens: &[Token]) -> Option<Vec<String>> {
        let tokens: Vec<_> = tokens.iter().filter(|it| !is_idle(it)).cloned().collect();
        match &tokens[..] {
            [] => None,
            [formula] if formula.is(Sense::Formula) => self.subjects.terms(formula.value()),
            [tuple] if tuple.is(Sense::Tuple) => {
                let items = tuple.values.iter().map(|name| self.subjects.terms(name)?.pop());
                Some(vec![format!("({})", items.collect::<Option<Vec<_>>>()?.join(", "))])
            }
            _ if tokens.iter().any(Token::is_predicate) => None,
            _ => Some(self.subjects.of(&tokens)?.iter().map(|it| self.subjects.term(it)).collect()),
        }
    }

    pub(super) fn chain(&mut self, Chain { lists, relations }: &Chain) -> Option<()> {
        let lone = |list: &Vec<&[Token]>| match list[..] {
            [[only]] if only.is(Sense::Formula) => Some(only.value().to_owned()),
            _ => None,
        };
        let is_unknown =
            |name: &str| formula::is_name(name) && self.subjects.named(name).is_empty();
        let mut operands = lists.iter().flatten().flat_map(|tokens| tokens.iter());
        if operands
            .any(|it| it.is_name() && INDICES.contains(&it.value()) && is_unknown(it.value()))
        {
            let names = lists
                .iter()
                .flatten()
                .flat_map(|tokens| tokens.iter())
                .flat_map(|it| self.subjects.named(it.value()));
            return names
                .filter_map(|it| it.field())
                .all(|field| !self.subjects.is_many(field) || self.subjects.is_a_length(field))
                .then_some(());
        }
        let terms: Vec<_> = lists
            .iter()
            .map(|list| {
                list.iter()
                    .map(|it| self.operand(it))
                    .collect::<Option<Vec<_>>>()
                    .map(|it| it.concat())
            })
            .collect();
        let (mut terms, mut relations) = (terms, relations.clone());
        let has_a_name = lists.iter().flatten().flat_map(|it| it.iter()).any(Token::is_name);
        match (&terms[..], &relations[..]) {
            // "1달러 = 100센트" explains a unit.
            ([_, _], ["=="])
                if !has_a_name && lists[0][0].first().is_some_and(Token::is_constant) =>
            {
                return Some(());
            }
            // "(< 100)" is said of the value that was just introduced.
            ([None, _], ["<" | "<="])
                if lists[0][0].is_empty() && self.subjects.context.len() == 1 =>
            {
                terms[0] =
                    Some(vec![self.subjects.fields[self.subjects.context.start].name.clone()]);
            }
            _ => {}
        }
        // `n == nums.length` only gives a name, and so does `( = n)` after an amount.
        for place in (0..lists.len()).rev() {
            let before = place.checked_sub(1).filter(|&it| relations[it] == "==");
            let after = Some(place).filter(|&it| relations.get(it) == Some(&"=="));
            let known =
                before.and_then(|it| terms[it].clone()).or_else(|| terms[after? + 1].clone());
            let last = || {
                Some(self.subjects.term(self.last.as_ref()?.first()?))
                    .filter(|_| lists[0][0].is_empty())
            };
            // `A1 = 1` is about an item of `A`.
            let is_an_item = lone(&lists[place]).is_some_and(|name| {
                name.get(..name.len() - 1)
                    .is_some_and(|list| !list.is_empty() && !self.subjects.named(list).is_empty())
            });
            let is_described = !is_an_item
                && lists[place].iter().all(|it| {
                    it.iter().all(|it| it.stem().is_some() || it.is_name() || is_idle(it))
                });
            if let (None, true, Some(relation), Some(amount)) = (
                &terms[place],
                is_described,
                before.or(after),
                known.map(|it| it.concat()).or_else(last),
            ) {
                self.subjects.aliases.extend(lone(&lists[place]).map(|alias| (alias, amount)));
                terms.remove(place);
                relations.remove(relation);
            }
        }
        if relations.is_empty() {
            return Some(());
        }
        if let ([subject, set], ["in" | "=="]) = (&lists[..], &relations[..])
            && (relations[0] == "in" || has(&set.concat(), Sense::OneOf))
        {
            let subjects =
                subject.iter().map(|it| self.subjects.of(it)).collect::<Option<Vec<_>>>()?;
            return self.predicates(&subjects.concat(), &set.concat(), false);
        }
        let terms = terms.into_iter().collect::<Option<Vec<_>>>()?;
        if let Some(subject) = lists
            .iter()
            .flatten()
            .filter(|it| it.iter().any(Token::is_name))
            .find_map(|it| self.subjects.of(it))
        {
            self.attend_to(lists.iter().flatten().flat_map(|it| it.iter()));
            self.last = Some(subject);
        }
        if let ([one, other], ["!="]) = (&terms[..], &relations[..])
            && one == other
        {
            let items = one.join(", ").replace("len(", "(");
            self.say(format!("distinct({})", items.trim_matches(['(', ')'])));
            return Some(());
        }
        self.has_equal_lengths |= terms.windows(2).any(|pair| pair[0] == pair[1]);
        let mut text = terms[0].join(", ");
        for (relation, list) in relations.iter().zip(&terms[1..]) {
            text = format!("{text} {relation} {}", list.join(", "));
        }
        self.say(text);
        Some(())
    }
}
