//! Rules on a function's arguments as they are, for problems whose inputs are written as calls.
//!
//! They are spelled as a format's rules are. A name stands for every number or string in that
//! argument, `rows[i][0]` for a column, `len(words)` for an array's length, and `len(words[i])` for
//! that of each of its items.

use std::collections::HashSet;

use banrye_base::{
    messages::{Diagnostic, msg},
    value::Value,
};

use crate::syntax::{self, Set, Syntax, Term};

pub struct Bounds {
    names: &'static [&'static str],
    /// Each rule, and the line that states it.
    rules: Vec<(Term, String)>,
}

impl Bounds {
    /// `text` has one rule on each line, about the parameters with these `names`.
    pub fn parse(text: &str, names: &'static [&'static str]) -> Result<Self, Diagnostic> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let rules = lines.map(|line| Ok((syntax::condition(line)?, line.to_owned())));
        Ok(Self { names, rules: rules.collect::<Result<_, Diagnostic>>()? })
    }

    /// Names the first rule that `arguments` break.
    pub fn check(&self, arguments: &[Value]) -> Result<(), Diagnostic> {
        let call = Call { names: self.names, arguments };
        match self.rules.iter().find(|(rule, _)| call.holds(rule) != Some(true)) {
            Some((_, line)) => Err(msg!("function-breaks-rule", rule = line).into()),
            None => Ok(()),
        }
    }
}

struct Call<'a> {
    names: &'a [&'a str],
    arguments: &'a [Value],
}

fn leaves<'a>(value: &'a Value, found: &mut Vec<&'a Value>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| leaves(item, found)),
        _ => found.push(value),
    }
}

/// Pairs two lists item by item if they are equally long, and otherwise each item with each.
fn pairs<'a>(left: &'a [i128], right: &'a [i128]) -> impl Iterator<Item = (i128, i128)> + 'a {
    let partners =
        move |place: usize| if left.len() == right.len() { &right[place..=place] } else { right };
    left.iter()
        .enumerate()
        .flat_map(move |(place, &one)| partners(place).iter().map(move |&other| (one, other)))
}

impl<'a> Call<'a> {
    /// The values that a name with its subscripts stands for.
    fn values(&self, term: &Term) -> Option<Vec<&'a Value>> {
        let Syntax::Name(name, subscripts) = &term.syntax else { return None };
        let whole = self.arguments.get(self.names.iter().position(|it| it == name)?)?;
        subscripts.iter().try_fold(vec![whole], |values, subscript| match subscript.syntax {
            Syntax::Number { digits, .. } => {
                values.iter().map(|it| it.items().get(digits as usize)).collect()
            }
            _ => Some(values.iter().flat_map(|value| value.items()).collect()),
        })
    }

    fn leaves(&self, term: &Term) -> Option<Vec<&'a Value>> {
        let mut found = Vec::new();
        self.values(term)?.into_iter().for_each(|value| leaves(value, &mut found));
        Some(found)
    }

    fn numbers(&self, term: &Term) -> Option<Vec<i128>> {
        let length = |value: &&Value| match value {
            Value::Text(text) => text.chars().count() as i128,
            _ => value.items().len() as i128,
        };
        let whole =
            |value: &&Value| if let Value::Integer(whole) = value { Some(*whole) } else { None };
        match &term.syntax {
            Syntax::Name(..) => self.leaves(term)?.iter().map(whole).collect(),
            Syntax::Number { digits, places: 0 } => Some(vec![*digits]),
            Syntax::Call("len", of) => Some(self.values(of.first()?)?.iter().map(length).collect()),
            Syntax::Call("sum", of) => {
                Some(vec![self.numbers(of.first()?)?.into_iter().try_fold(0, i128::checked_add)?])
            }
            Syntax::Negation(inner) => {
                Some(self.numbers(inner)?.into_iter().map(i128::saturating_neg).collect())
            }
            Syntax::Arithmetic(sign, sides) => {
                let (left, right) = (self.numbers(&sides[0])?, self.numbers(&sides[1])?);
                pairs(&left, &right).map(|(left, right)| syntax::apply(sign, left, right)).collect()
            }
            _ => None,
        }
    }

    /// `None` if the rule cannot be applied to these arguments.
    fn holds(&self, rule: &Term) -> Option<bool> {
        match &rule.syntax {
            Syntax::All(rules) => {
                rules.iter().try_fold(true, |all, rule| Some(all && self.holds(rule)?))
            }
            Syntax::Chain(lists, relations) => {
                let numbers = |list: &Vec<Term>| {
                    list.iter().map(|it| self.numbers(it)).collect::<Option<Vec<_>>>()
                };
                let lists = lists.iter().map(numbers).collect::<Option<Vec<_>>>()?;
                Some(lists.windows(2).zip(relations).all(|(sides, relation)| {
                    let mut operands = sides[0]
                        .iter()
                        .flat_map(|left| sides[1].iter().map(move |right| (left, right)));
                    operands.all(|(left, right)| {
                        pairs(left, right).all(|(left, right)| is_related(left, relation, right))
                    })
                }))
            }
            Syntax::Member(terms, set) => {
                let values =
                    terms.iter().map(|term| self.leaves(term)).collect::<Option<Vec<_>>>()?;
                Some(values.concat().into_iter().all(|value| self.is_in(value, set)))
            }
            Syntax::Call("distinct", of) => {
                let is_distinct = |array: &&Value| {
                    let mut seen = HashSet::new();
                    array.items().iter().all(|item| seen.insert(item.to_string()))
                };
                Some(self.values(of.first()?)?.iter().all(is_distinct))
            }
            Syntax::Call("sorted", of) => {
                Some(self.values(of.first()?)?.iter().all(|it| it.items().is_sorted()))
            }
            _ => None,
        }
    }

    fn is_in(&self, value: &Value, set: &Set) -> bool {
        match (value, set) {
            (Value::Text(text), Set::Alphabet(letters)) => {
                text.chars().all(|it| letters.contains(&it))
            }
            (Value::Text(text), Set::Values(all)) => {
                all.iter().any(|it| matches!(&it.syntax, Syntax::Text(other) if other == text))
            }
            (Value::Integer(whole), Set::Values(all)) => {
                all.iter().any(|it| self.numbers(it) == Some(vec![*whole]))
            }
            _ => false,
        }
    }
}

fn is_related(left: i128, relation: &str, right: i128) -> bool {
    match relation {
        "<" => left < right,
        "<=" => left <= right,
        ">" => left > right,
        ">=" => left >= right,
        "==" => left == right,
        _ => left != right,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_rule_takes_the_arguments_that_keep_it_and_names_itself_for_others() {
        let right = r#"[3, [[1, 2], [2, 3]], ["ab", "b"]]"#;
        for (rule, wrong) in [
            ("1 ≤ rows ≤ n", r#"[2, [[1, 3]], []]"#),
            ("len(rows) == n - 1", r#"[3, [[1, 3]], []]"#),
            ("rows[i][0] < rows[i][1]", r#"[3, [[1, 3], [2, 2]], []]"#),
            ("1 ≤ len(words[i]) ≤ 2", r#"[3, [], ["a", "abc"]]"#),
            ("sum(len(words[i])) ≤ 3", r#"[3, [], ["ab", "ab"]]"#),
            ("words in [ab]", r#"[3, [], ["ac"]]"#),
            (r#"words in {"ab", "b"}"#, r#"[3, [], ["a"]]"#),
            ("distinct(rows)", r#"[3, [[1, 2], [1, 2]], []]"#),
            ("sorted(rows[i])", r#"[3, [[2, 1]], []]"#),
        ] {
            let bounds = Bounds::parse(rule, &["n", "rows", "words"]).unwrap();
            let check = |call| bounds.check(Value::parse(call).unwrap().items());
            assert!(check(right).is_ok(), "{rule}");
            assert!(check(wrong).unwrap_err().to_string().contains(rule), "{rule}");
        }
    }
}
