//! What the examples show of each place in the arguments: its type, and its range.

use std::{collections::BTreeSet, ops::RangeInclusive};

use banrye_base::value::Value;

use crate::{
    Random,
    function::{Type, draft::WIDEST_ROW},
};

#[derive(Debug)]
pub enum Shape {
    Integer(RangeInclusive<i64>),
    /// A string whose letters seem to be free.
    Word {
        letters: Vec<char>,
        lengths: RangeInclusive<usize>,
        seen: Vec<Value>,
    },
    /// Anything else is only ever one of the values that were seen.
    Seen(Vec<Value>),
    List {
        item: Box<Shape>,
        lengths: RangeInclusive<usize>,
    },
    /// An array whose places differ in meaning, such as the arguments themselves.
    Row(Vec<Shape>),
}

impl Shape {
    /// The shape of arrays that all have `width` items. `limits` are the statement's.
    pub fn of_rows(rows: &[&Value], width: usize, depth: usize, limits: &str) -> Self {
        let column = |place: usize| {
            let values: Vec<_> = rows.iter().map(|row| &row.items()[place]).collect();
            Self::of(&values, depth + 1, limits)
        };
        Self::Row((0..width).map(column).collect())
    }

    /// `depth` is 1 for an argument.
    fn of(values: &[&Value], depth: usize, limits: &str) -> Self {
        let seen = || values.iter().map(|&value| value.clone()).collect();
        let sizes: Option<Vec<i64>> =
            values.iter().map(|value| size(value)?.try_into().ok()).collect();
        let Some(sizes) = sizes.filter(|sizes| !sizes.is_empty()) else {
            return Self::Seen(seen());
        };
        let (least, most) = sizes
            .iter()
            .fold((i64::MAX, i64::MIN), |(least, most), &size| (least.min(size), most.max(size)));
        let lengths = least as usize..=most as usize;
        match Type::of(values) {
            // Among a few small numbers, such as -1 and 1, those in between may mean nothing.
            Type::Integer { .. } if depth > 1 && most.abs_diff(least) <= 5 => Self::Seen(seen()),
            Type::Integer { .. } => Self::Integer(least..=most),
            Type::Array(_) if depth > 1 && least == most && most as usize <= WIDEST_ROW => {
                Self::of_rows(values, most as usize, depth, limits)
            }
            Type::Array(_) => {
                let items: Vec<_> = values.iter().flat_map(|value| value.items()).collect();
                Self::List { item: Box::new(Self::of(&items, depth + 1, limits)), lengths }
            }
            Type::Text => match free_letters(values, depth, limits) {
                Some(letters) => Self::Word { letters, lengths, seen: seen() },
                None => Self::Seen(seen()),
            },
            _ => Self::Seen(seen()),
        }
    }

    pub fn admits(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Integer(range), &Value::Integer(whole)) => {
                whole.try_into().is_ok_and(|whole| range.contains(&whole))
            }
            (Self::Word { letters, lengths, .. }, Value::Text(text)) => {
                lengths.contains(&text.chars().count())
                    && text.chars().all(|letter| letters.contains(&letter))
            }
            (Self::Seen(seen), _) => seen.contains(value),
            (Self::List { item, lengths }, Value::Array(items)) => {
                lengths.contains(&items.len()) && items.iter().all(|value| item.admits(value))
            }
            (Self::Row(columns), Value::Array(items)) => {
                columns.len() == items.len()
                    && columns.iter().zip(items).all(|(column, value)| column.admits(value))
            }
            _ => false,
        }
    }

    /// The shape of the item at `place` of an array that has this shape.
    pub fn item(&self, place: usize) -> Option<&Self> {
        match self {
            Self::List { item, .. } => Some(item),
            Self::Row(columns) => columns.get(place),
            _ => None,
        }
    }

    /// Another value for the place that has `old`, unless that is an array.
    pub fn another(&self, old: &Value, random: &mut Random) -> Option<Value> {
        match (self, old) {
            (Self::Integer(range), &Value::Integer(old)) => {
                Some(Value::Integer(match random.below(6) {
                    0 => (*range.start()).into(),
                    1 => (*range.end()).into(),
                    2 => old + i128::from(random.range(-2..=2)),
                    _ => random.range(range.clone()).into(),
                }))
            }
            (Self::Word { letters, .. }, Value::Text(old)) if random.chance(5, 6) => {
                let mut word: Vec<_> = old.chars().collect();
                let mut place = |word: &[char]| random.below(word.len().max(1));
                let (one, other) = (place(&word), place(&word));
                match random.below(if word.is_empty() { 1 } else { 5 }) {
                    0 => word.insert(one, *random.pick(letters)),
                    1 => drop(word.remove(one)),
                    2 => word.swap(one, other),
                    3 => word[one] = word[other],
                    _ => word[one] = *random.pick(letters),
                }
                Some(Value::Text(word.into_iter().collect()))
            }
            (Self::Word { seen, .. } | Self::Seen(seen), _) => Some(random.pick(seen).clone()),
            _ => None,
        }
    }
}

/// A number itself, or the length of a string or an array.
pub fn size(value: &Value) -> Option<i128> {
    match value {
        Value::Integer(whole) => Some(*whole),
        Value::Text(text) => Some(text.chars().count() as i128),
        Value::Array(items) => Some(items.len() as i128),
        Value::Null | Value::Boolean(_) | Value::Decimal(_) => None,
    }
}

/// The letters of `texts`, unless those seem to be keywords or to have a syntax, as a time has.
fn free_letters(texts: &[&Value], depth: usize, limits: &str) -> Option<Vec<char>> {
    let texts: Vec<_> = (texts.iter())
        .filter_map(|value| if let Value::Text(text) = value { Some(text.as_str()) } else { None })
        .collect();
    let letters: BTreeSet<_> = texts.iter().flat_map(|text| text.chars()).collect();
    let all = |is: &dyn Fn(char) -> bool| letters.iter().all(|&letter| is(letter));
    let is_of_one_kind = all(&|letter| letter.is_alphabetic() || letter == ' ' && depth == 1)
        || all(&|letter| letter.is_ascii_digit())
        || all(&|letter| "()[]{}".contains(letter));
    let are_keywords = depth > 1 && BTreeSet::from_iter(&texts).len() < texts.len()
        || texts.iter().any(|text| text.len() > 1 && limits.contains(&format!("\"{text}\"")));
    (is_of_one_kind && !are_keywords && !letters.is_empty()).then(|| letters.into_iter().collect())
}
