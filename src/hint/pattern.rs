//! What all failing inputs share, where that is simple and cannot be chance. Pure.

use banrye_base::{
    messages::{Message, msg},
    text,
    value::Value,
};

use super::cases::Test;
use crate::problem::Spec;

/// A trait is chosen on half of the cases. That all failing ones of the other half have it by
/// chance must be less likely than this.
const MOST_CHANCE: f64 = 0.002;
/// Only the first few of an input's quantities are looked at.
const MOST_QUANTITIES: usize = 6;

pub struct Pattern {
    /// Such as "N = 1".
    pub condition: Message,
    /// How many inputs fail. All of them meet the condition.
    pub failing: usize,
    /// How many of the inputs that do not meet it were run. None of them fails.
    pub others: usize,
}

/// An input as named lists of numbers, and its answer.
struct Example<'a> {
    quantities: Vec<(Message, Vec<i128>)>,
    answer: &'a [u8],
    fails: bool,
}

type Order = fn(&i128, &i128) -> bool;
type Holds<'a> = Box<dyn Fn(&Example) -> bool + 'a>;

pub fn find(spec: &Spec, counterexample: &Test, drawn: &[Test]) -> Option<Pattern> {
    let mut met = std::collections::HashSet::from([&counterexample.case.input]);
    let others = drawn.iter().filter(|test| met.insert(&test.case.input));
    let examples =
        [counterexample].into_iter().chain(others).map(|Test { case, fails, .. }| Example {
            quantities: quantities(spec, &case.input),
            answer: case.answer().map_or(&[], |answer| answer.output.trim_ascii()),
            fails: *fails,
        });
    shared_trait(&examples.collect::<Vec<_>>())
}

fn shared_trait(examples: &[Example]) -> Option<Pattern> {
    let (failing, passing): (Vec<_>, Vec<_>) = examples.iter().partition(|example| example.fails);
    let (studied, fresh) = failing.split_at(failing.len().div_ceil(2));
    let share = |holds: &Holds| examples.iter().filter(|it| holds(it)).count();
    let shared =
        traits(studied).into_iter().filter(|(_, holds)| studied.iter().all(|it| holds(it)));
    let (condition, holds) =
        shared.min_by_key(|(_, holds)| passing.iter().filter(|it| holds(it)).count())?;
    let chance = (share(&holds) as f64 / examples.len() as f64).powi(fresh.len() as i32);
    let others = examples.len() - share(&holds);
    let tells_them_apart = 2 * others >= passing.len();
    (fresh.iter().all(|it| holds(it)) && chance < MOST_CHANCE && tells_them_apart)
        .then_some(Pattern { condition, failing: failing.len(), others })
}

/// The traits that `failing` may share, the simplest first.
fn traits<'a>(failing: &[&'a Example]) -> Vec<(Message, Holds<'a>)> {
    let Some(first) = failing.first() else { return Vec::new() };
    let values = |example: &Example, place: usize| -> Vec<i128> {
        example.quantities.get(place).map_or(Vec::new(), |it| it.1.clone())
    };
    let single = move |example: &Example, place: usize| {
        Some(values(example, place)).filter(|it| it.len() == 1).map(|it| it[0])
    };
    let mut traits = Vec::<(Message, Holds<'a>)>::new();
    for (place, (name, _)) in first.quantities.iter().enumerate() {
        let name = || name.clone();
        let singles: Option<Vec<_>> = failing.iter().map(|it| single(it, place)).collect();
        let mut of_all = |words, holds: fn(&[i128]) -> bool| {
            traits.push((words, Box::new(move |it| holds(&values(it, place)))))
        };
        let Some((least, most)) =
            singles.and_then(|all: Vec<i128>| Some((*all.iter().min()?, *all.iter().max()?)))
        else {
            of_all(msg!("pattern-all-equal", name = name()), |all| {
                all.len() > 1 && all.iter().all(|it| *it == all[0])
            });
            of_all(msg!("pattern-all-negative", name = name()), |all| {
                !all.is_empty() && all.iter().all(|it| *it < 0)
            });
            of_all(msg!("pattern-has-zero", name = name()), |all| all.contains(&0));
            of_all(msg!("pattern-has-negative", name = name()), |all| all.iter().any(|it| *it < 0));
            of_all(msg!("pattern-has-equal", name = name()), |all| {
                (1..all.len()).any(|it| all[..it].contains(&all[it]))
            });
            continue;
        };
        let relation = |sign: &str, other: Message| {
            msg!("pattern-relation", name = name(), sign = sign, other = other)
        };
        let number = |value: i128| msg!("verbatim", text = value.to_string());
        let mut of_one = |words, holds: Box<dyn Fn(i128) -> bool>| {
            traits.push((words, Box::new(move |it| single(it, place).is_some_and(&holds))))
        };
        of_one(relation("=", number(least)), Box::new(move |it| it == least));
        of_one(msg!("pattern-odd", name = name()), Box::new(|it| it % 2 != 0));
        of_one(msg!("pattern-even", name = name()), Box::new(|it| it % 2 == 0));
        of_one(relation("≤", number(most)), Box::new(move |it| it <= most));
        of_one(relation("≥", number(least)), Box::new(move |it| it >= least));
        for (other, (other_name, _)) in first.quantities.iter().enumerate().skip(place + 1) {
            let orders: [(_, Order); 4] =
                [("=", i128::eq), ("<", i128::lt), (">", i128::gt), ("≠", i128::ne)];
            for (sign, holds) in orders {
                let pair = move |it: &Example| single(it, place).zip(single(it, other));
                traits.push((
                    relation(sign, other_name.clone()),
                    Box::new(move |it| pair(it).is_some_and(|(one, two)| holds(&one, &two))),
                ));
            }
        }
    }
    if (1..=20).contains(&first.answer.len()) {
        let (answer, words) = (first.answer, text::glimpse(&String::from_utf8_lossy(first.answer)));
        traits.push((
            msg!("pattern-answer", answer = words),
            Box::new(move |it| it.answer == answer),
        ));
    }
    traits
}

/// The whole numbers of `input` by their names, or else by where they stand.
fn quantities(spec: &Spec, input: &str) -> Vec<(Message, Vec<i128>)> {
    let named = |(name, values): (String, Vec<i128>)| (msg!("verbatim", text = name), values);
    let format = spec.written_format().or(spec.second_opinion().map(|reading| &reading.format));
    let mut quantities: Vec<_> = if let Some(interface) = spec.interface() {
        let arguments =
            interface.parameters.iter().zip(interface.arguments(input).unwrap_or_default());
        arguments
            .map(|(parameter, value)| named((parameter.name.clone(), integers(&value))))
            .collect()
    } else if let Some(format) = format {
        format.integers(input).into_iter().map(named).collect()
    } else {
        let (first_line, rest) = input.split_once('\n').unwrap_or((input, ""));
        let numbers =
            |text: &str| text.split_whitespace().flat_map(str::parse).collect::<Vec<i128>>();
        let head = numbers(first_line).into_iter().zip(1usize..).take(MOST_QUANTITIES - 1);
        let head = head.map(|(value, place)| (msg!("pattern-number", place = place), vec![value]));
        [(msg!("pattern-later-lines"), numbers(rest))].into_iter().chain(head).collect()
    };
    quantities.truncate(MOST_QUANTITIES);
    quantities
}

fn integers(value: &Value) -> Vec<i128> {
    match value {
        &Value::Integer(integer) => vec![integer],
        _ => value.items().iter().flat_map(integers).collect(),
    }
}

#[cfg(test)]
mod tests {
    use banrye_format::Random;

    use super::*;

    /// The condition that is found in 300 lists of N small values, of which those that `fail` do.
    fn condition(fail: impl Fn(&[i128], &mut Random) -> bool) -> Option<String> {
        let random = &mut Random::new(1);
        let mut example = || {
            let list: Vec<_> = (0..=random.below(5)).map(|_| random.below(12) as i128).collect();
            let (fails, name) = (fail(&list, random), |name: &str| msg!("verbatim", text = name));
            Example {
                quantities: vec![(name("N"), vec![list.len() as i128]), (name("A"), list)],
                answer: b"",
                fails,
            }
        };
        shared_trait(&Vec::from_iter((0..300).map(|_| example())))
            .map(|it| it.condition.to_string())
    }

    #[test]
    fn a_simple_condition_is_named() {
        assert_eq!(condition(|list, _| list.len() == 1).unwrap(), "N = 1");
        let has_a_tie =
            |list: &[i128], _: &mut Random| list.len() > 1 && list[1..].contains(&list[0]);
        assert_eq!(condition(has_a_tie).unwrap(), "two values of A are equal");
    }

    #[test]
    fn failures_at_random_share_nothing() {
        for odds in [3, 30, 100] {
            assert_eq!(condition(|_, random| random.chance(1, odds)), None);
        }
    }
}
