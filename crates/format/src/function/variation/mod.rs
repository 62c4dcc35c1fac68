//! More calls in the likeness of a problem's examples, for a problem that has no format.
//!
//! Nothing validates them, so they stay within what the examples show: every value and length
//! within the range that was seen, and every regularity of the examples kept.

mod facts;
mod shape;

use banrye_base::value::Value;
use shape::{Shape, size};

use super::{Example, Type};
use crate::{Attempt, Random};

/// A call differs from an example by up to 2 to this power of changes.
const MOST_DOUBLINGS: usize = 6;

/// Each change to a call costs time in proportion to its length, and so does each attempt to shrink
/// it. An example with more values and letters than this is run as it is, but is not varied.
const LONGEST_EXAMPLE: usize = 2000;

#[derive(Debug)]
pub struct Variation {
    /// Each example's arguments, as one array.
    calls: Vec<Value>,
    results: Vec<Value>,
    shape: Shape,
    /// Which of the facts hold in every example.
    promises: Vec<bool>,
}

/// The places that lead from a call's arguments to one of the values in them.
type Path = Vec<usize>;

impl Variation {
    /// `limits` are the statement's. The strings that they quote are taken to be keywords.
    pub fn learn(examples: &[Example], limits: &str) -> Option<Self> {
        let is_short =
            |it: &&Example| it.arguments.iter().map(length).sum::<usize>() <= LONGEST_EXAMPLE;
        let examples: Vec<_> = examples.iter().filter(is_short).collect();
        let width = examples.first()?.arguments.len();
        let calls: Vec<_> = examples.iter().map(|it| Value::Array(it.arguments.clone())).collect();
        let shape = Shape::of_rows(&calls.iter().collect::<Vec<_>>(), width, 0, limits);
        let promises = (calls.iter().map(|call| facts::facts(&shape, call)))
            .reduce(|all, one| all.iter().zip(one).map(|(&all, one)| all && one).collect())?;
        let results = examples.iter().map(|example| example.result.clone()).collect();
        Some(Self { calls, results, shape, promises })
    }

    fn admits(&self, call: &Value) -> bool {
        self.shape.admits(call)
            && (facts::facts(&self.shape, call).into_iter().zip(&self.promises))
                .all(|(holds, is_promised)| holds || !is_promised)
    }

    /// Whether `result` is unlike the examples' in the way that "there is no answer" would be: of
    /// another type, empty, zero or negative. Such a call probably breaks a promise.
    pub fn doubts(&self, result: &Value) -> bool {
        let sign = |value: &Value| size(value).map(i128::signum);
        let kind = Type::of(&self.results.iter().collect::<Vec<_>>());
        kind.convert(result.clone()).is_err()
            || sign(result) != Some(1)
                && !matches!(result, Value::Boolean(_) | Value::Decimal(_))
                && !self.results.iter().any(|seen| sign(seen) == sign(result))
    }

    /// The arguments of an example, with some changes.
    pub fn generate(&self, seed: u64) -> Vec<Value> {
        let random = &mut Random::new(seed);
        let mut call = random.pick(&self.calls).clone();
        for _ in 0..1 << random.below(MOST_DOUBLINGS + 1) {
            let places = self.places(&call);
            let (path, shape) = random.pick(&places);
            let old = at(&call, path);
            let (mut items, length) = (old.items().to_vec(), old.items().len());
            let (one, other) = (random.below(length.max(1)), random.below(length.max(1)));
            let changed = match (shape, random.below(3)) {
                (Shape::List { .. }, 0) if length > 0 => {
                    items.swap(one, other);
                    vec![with(&call, path, Value::Array(items))]
                }
                (Shape::List { item, .. }, 1) if length > 0 => {
                    let new = item.another(&items[one], random);
                    resized(&call, path, one, Some(new.unwrap_or(items[other].clone())))
                }
                (Shape::List { .. }, _) if length > 0 => resized(&call, path, one, None),
                _ => Vec::from_iter(shape.another(old, random).map(|new| with(&call, path, new))),
            };
            call = changed.into_iter().find(|changed| self.admits(changed)).unwrap_or(call);
        }
        call.items().to_vec()
    }

    /// Proposes ever smaller arguments, until none fails or `attempt` says to stop.
    pub fn shrink(&self, arguments: Vec<Value>, attempt: &mut dyn FnMut(&[Value]) -> Attempt) {
        let mut best = Value::Array(arguments);
        if !self.shape.admits(&best) {
            return;
        }
        'shrinking: loop {
            for smaller in self.smaller(&best).into_iter().filter(|call| self.admits(call)) {
                match attempt(smaller.items()) {
                    Attempt::Fails => {
                        best = smaller;
                        continue 'shrinking;
                    }
                    Attempt::Stop => return,
                    Attempt::Passes | Attempt::Invalid => {}
                }
            }
            return;
        }
    }

    /// `call` with one item or letter fewer, or with one number nearer to zero.
    fn smaller(&self, call: &Value) -> Vec<Value> {
        let mut smaller = Vec::new();
        for (path, shape) in self.places(call) {
            match (shape, at(call, &path)) {
                (Shape::List { .. }, Value::Array(items)) => smaller
                    .extend((0..items.len()).flat_map(|place| resized(call, &path, place, None))),
                (Shape::Word { .. }, Value::Text(text)) => {
                    smaller.extend(text.char_indices().map(|(start, letter)| {
                        let rest = &text[start + letter.len_utf8()..];
                        with(call, &path, Value::Text(format!("{}{rest}", &text[..start])))
                    }))
                }
                (Shape::Integer(range), &Value::Integer(whole)) => {
                    let distance = whole - i128::from(0.clamp(*range.start(), *range.end()));
                    let mut steps = vec![distance, distance / 2, distance.signum()];
                    steps.retain(|&step| step != 0);
                    steps.dedup();
                    let lowered = |step: &i128| with(call, &path, Value::Integer(whole - step));
                    smaller.extend(steps.iter().map(lowered));
                }
                _ => {}
            }
        }
        smaller
    }

    /// Every value in `call`, the outermost first.
    fn places(&self, call: &Value) -> Vec<(Path, &Shape)> {
        let (mut places, mut done) = (vec![(Path::new(), &self.shape)], 0);
        while let Some((path, shape)) = places.get(done).cloned() {
            let inner = |place| Some(([&path[..], &[place]].concat(), shape.item(place)?));
            places.extend((0..at(call, &path).items().len()).filter_map(inner));
            done += 1;
        }
        places.split_off(1)
    }
}

/// How many values and letters there are in `value`.
fn length(value: &Value) -> usize {
    match value {
        Value::Text(text) => text.len(),
        value => 1 + value.items().iter().map(length).sum::<usize>(),
    }
}

fn at<'a>(call: &'a Value, path: &[usize]) -> &'a Value {
    path.iter().fold(call, |array, &place| &array.items()[place])
}

fn with(call: &Value, path: &[usize], new: Value) -> Value {
    let [place, rest @ ..] = path else { return new };
    let mut items = call.items().to_vec();
    items[*place] = with(&items[*place], rest, new);
    Value::Array(items)
}

/// `call` with a `new` item at `place` of the array at `path`, or without the item there. Then the
/// same with the equally long arrays beside it changed too, and with the numbers that count them.
fn resized(call: &Value, path: &[usize], place: usize, new: Option<Value>) -> Vec<Value> {
    let resize = |array: &Value, new: Option<&Value>| {
        let mut items = array.items().to_vec();
        match new {
            Some(new) => items.insert(place, new.clone()),
            None => drop(items.remove(place)),
        }
        Value::Array(items)
    };
    let (length, outer) = (at(call, path).items().len(), &path[..path.len() - 1]);
    let alone = with(call, path, resize(at(call, path), new.as_ref()));
    let follow = |counts_too: bool| {
        let followed = at(&alone, outer).items().iter().map(|value| match value {
            Value::Array(items) if items.len() == length => {
                resize(value, new.as_ref().map(|_| &items[place]))
            }
            &Value::Integer(count) if counts_too && count.abs_diff(length as i128) <= 1 => {
                Value::Integer(if new.is_some() { count + 1 } else { count - 1 })
            }
            _ => value.clone(),
        });
        with(&alone, outer, Value::Array(followed.collect()))
    };
    let mut calls = vec![alone.clone(), follow(false), follow(true)];
    calls.dedup();
    calls
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn learnt(calls: &[&str], limits: &str) -> Variation {
        let example = |call: &&str| Example {
            arguments: Value::parse(call).unwrap().items().to_vec(),
            result: Value::Integer(3),
        };
        Variation::learn(&calls.iter().map(example).collect::<Vec<_>>(), limits).unwrap()
    }

    #[test]
    fn varied_calls_differ_and_keep_what_all_examples_have_in_common() {
        let calls = ["[2, [10, 40], [7, 7]]", "[5, [1, 9, 20, 33, 90], [30, 2, 8, 8, 15]]"];
        let (variation, mut seen) = (learnt(&calls, ""), BTreeSet::new());
        for seed in 0..100 {
            let call = variation.generate(seed);
            let [Value::Integer(count), Value::Array(sorted), Value::Array(other)] = &call[..]
            else {
                panic!("{call:?}")
            };
            assert!(*count as usize == sorted.len() && sorted.len() == other.len(), "{call:?}");
            assert!(sorted.is_sorted_by(|one, next| one < next), "{call:?}");
            assert!(sorted.iter().all(|item| (1..=90).contains(&size(item).unwrap())));
            seen.insert(Value::Array(call).to_string());
        }
        assert!(seen.len() > 50, "{}", seen.len());
    }

    #[test]
    fn keywords_and_strings_with_a_syntax_are_never_respelled() {
        let calls = [r#"["12:30", "left"]"#, r#"["09:05", "right"]"#];
        let variation = learnt(&calls, r#"방향은 "left" 또는 "right"입니다."#);
        for text in (0..100).flat_map(|seed| variation.generate(seed)) {
            assert!(calls.concat().contains(&text.to_string()), "{text}");
        }
    }

    #[test]
    fn a_result_that_says_there_is_none_is_doubted() {
        let variation = learnt(&["[1]"], "");
        let doubts = |text| variation.doubts(&Value::parse(text).unwrap());
        assert_eq!(["7", "0", "-1", "null", "[]"].map(doubts), [false, true, true, true, true]);
    }
}
