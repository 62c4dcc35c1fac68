//! Shrinks a call's arguments as they are, where a validator says which of them are allowed.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use banrye_base::value::{Listed, Value};

use crate::Attempt;

/// A longer list is cut only in large pieces, and its numbers are not lowered one by one.
const SHORT: usize = 64;

type Arguments = Vec<Value>;
type Offer<'a> = &'a mut dyn FnMut(Arguments) -> bool;

/// Offers ever smaller arguments to `attempt`, none twice, until it says to stop or none of them fails.
pub fn shrink(mut best: Arguments, attempt: &mut dyn FnMut(&[Value]) -> Attempt) {
    let (mut seen, mut is_stopped) = (HashSet::new(), false);
    while !is_stopped {
        let (current, mut smaller) = (Listed(&best).to_string(), None);
        let mut offer = |candidate: Arguments| {
            let text = Listed(&candidate).to_string();
            if (text.len(), &text) < (current.len(), &current) && seen.insert(hash(&text)) {
                match attempt(&candidate) {
                    Attempt::Fails => smaller = Some(candidate),
                    Attempt::Stop => is_stopped = true,
                    Attempt::Passes | Attempt::Invalid => {}
                }
            }
            smaller.is_some() || is_stopped
        };
        _ = cut(&best, &mut offer) || simplify(&best, &mut offer);
        let Some(smaller) = smaller else { break };
        best = smaller;
    }
}

/// Ways to halve the size of `arguments`: their long arrays and strings with the numbers
/// that count those, or their large numbers as well, or those alone; or the same items of every array.
pub fn halved(arguments: &[Value]) -> impl Iterator<Item = Arguments> {
    let halve = |size: usize| (size / 2).max(size.min(SHORT / 8));
    let is_a_count = |whole: i128| arguments.iter().any(|it| length(it) as i128 == whole);
    let ways =
        [(true, false), (true, true), (false, true)].into_iter().map(move |(cuts, lowers)| {
            let smaller = |value: &Value| match *value {
                Value::Integer(whole @ 0..) if lowers || is_a_count(whole) => {
                    Value::Integer(halve(whole as usize) as i128)
                }
                _ if cuts => without(value, &(halve(length(value))..usize::MAX)),
                _ => value.clone(),
            };
            arguments.iter().map(smaller).collect()
        });
    let lists = arguments.iter().map(Value::items).filter(|items| !items.is_empty());
    let shortest = lists.min_by_key(|items| items.len());
    ways.chain(shortest.into_iter().map(move |it| without_each(arguments, &it[halve(it.len())..])))
}

/// Takes one of each of `items` out of every array, so that arrays which shared their items still do.
fn without_each(arguments: &[Value], items: &[Value]) -> Arguments {
    let mut counts = HashMap::<String, usize>::new();
    items.iter().for_each(|item| *counts.entry(item.to_string()).or_default() += 1);
    let shorter = |value: &Value| {
        let Value::Array(own) = value else { return value.clone() };
        let mut counts = counts.clone();
        let stays = |item: &&Value| {
            counts
                .get_mut(&item.to_string())
                .filter(|left| **left > 0)
                .map(|left| *left -= 1)
                .is_none()
        };
        Value::Array(own.iter().filter(stays).cloned().collect())
    };
    arguments.iter().map(shorter).collect()
}

/// The length of each array or string, and then each number, by what a report calls them.
pub fn sizes(names: &[&str], arguments: &[Value]) -> Vec<(String, i128)> {
    let size = |(name, value): (&&str, &Value)| match *value {
        Value::Integer(whole) => ((*name).to_owned(), whole),
        _ => (format!("len({name})"), length(value) as i128),
    };
    let mut sizes: Vec<_> = names.iter().zip(arguments).map(size).collect();
    sizes.sort_by_key(|(name, size)| (!name.starts_with("len(") || *size <= SHORT as i128, -size));
    sizes
}

fn hash(text: &str) -> u64 {
    text.bytes().fold(0, |hash, byte| crate::mix(hash, byte.into()))
}

fn length(value: &Value) -> usize {
    if let Value::Text(text) = value { text.chars().count() } else { value.items().len() }
}

/// Halves, then quarters, and so on down to single items.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length), |&size| (size > 1).then(|| size.div_ceil(2)));
    let sizes = sizes.filter(move |&size| size > 0 && length / size <= SHORT);
    sizes.flat_map(move |size| {
        (0..length).step_by(size).rev().map(move |start| start..length.min(start + size))
    })
}

fn without(value: &Value, piece: &Range<usize>) -> Value {
    let is_kept = |place: &usize| !piece.contains(place);
    match value {
        Value::Text(text) => Value::Text(
            text.chars().enumerate().filter(|it| is_kept(&it.0)).map(|it| it.1).collect(),
        ),
        Value::Array(items) => Value::Array(
            items.iter().enumerate().filter(|it| is_kept(&it.0)).map(|it| it.1.clone()).collect(),
        ),
        _ => value.clone(),
    }
}

/// `value` without a piece of each of its rows.
fn without_columns(value: &Value, piece: &Range<usize>) -> Value {
    Value::Array(value.items().iter().map(|row| without(row, piece)).collect())
}

/// Removes items, rows and columns. Arrays of one length lose theirs together, and a number that
/// counts them is corrected.
fn cut(best: &[Value], offer: Offer) -> bool {
    let mut offer_recounted = |candidate: Arguments, old: usize, lost: usize| {
        let recount = |value: &Value| match *value {
            Value::Integer(count) if (old..=old + 1).contains(&(count as usize)) => {
                Value::Integer(count - lost as i128)
            }
            _ => value.clone(),
        };
        let recounted = candidate.iter().map(recount).collect();
        offer(candidate) || offer(recounted)
    };
    (0..best.len()).any(|place| {
        let (rows, columns) = (length(&best[place]), best[place].items().first().map_or(0, length));
        let with = |change: &dyn Fn(usize, &Value) -> Option<Value>| -> Arguments {
            best.iter()
                .enumerate()
                .map(|(at, value)| change(at, value).unwrap_or_else(|| value.clone()))
                .collect()
        };
        let cuts_rows = pieces(rows).any(|piece| {
            let alone = with(&|at, value| (at == place).then(|| without(value, &piece)));
            let together =
                with(&|_, value| (length(value) == rows).then(|| without(value, &piece)));
            let is_square = |value: &Value| {
                length(value) == rows
                    && value.items().first().is_some_and(|row| length(row) == rows)
            };
            let square = with(&|_, value| {
                is_square(value).then(|| without_columns(&without(value, &piece), &piece))
            });
            [alone, together, square].into_iter().any(|it| offer_recounted(it, rows, piece.len()))
        });
        cuts_rows
            || pieces(columns).any(|piece| {
                let candidate =
                    with(&|at, value| (at == place).then(|| without_columns(value, &piece)));
                offer_recounted(candidate, columns, piece.len())
            })
    })
}

/// Changes one value, or every value that equals it, into a plainer one.
fn simplify(best: &[Value], offer: Offer) -> bool {
    let whole = Value::Array(best.to_vec());
    let mut paths = vec![Vec::new()];
    let mut turn = 0;
    while let Some(path) = paths.get(turn).cloned() {
        turn += 1;
        let value = path.iter().fold(&whole, |value, &place| &value.items()[place]);
        paths.extend(
            (0..value.items().len()).take(SHORT).map(|place| [&path[..], &[place]].concat()),
        );
        for plainer in plainer(value).into_iter().filter(|_| !path.is_empty()) {
            let everywhere = replaced(&whole, value, &plainer);
            let mut alone = whole.clone();
            *path.iter().fold(&mut alone, |value, &place| match value {
                Value::Array(items) => &mut items[place],
                leaf => leaf,
            }) = plainer;
            if offer(everywhere.items().to_vec()) || offer(alone.items().to_vec()) {
                return true;
            }
        }
    }
    false
}

fn replaced(value: &Value, old: &Value, new: &Value) -> Value {
    match value {
        _ if value == old => new.clone(),
        Value::Array(items) => {
            Value::Array(items.iter().map(|item| replaced(item, old, new)).collect())
        }
        _ => value.clone(),
    }
}

fn plainer(value: &Value) -> Vec<Value> {
    let shorter = pieces(length(value)).map(|piece| without(value, &piece));
    match value {
        &Value::Integer(whole) => {
            let nearer = [
                whole / 10,
                whole / 2,
                whole - whole / 4,
                whole - whole / 16,
                whole - whole.signum(),
            ];
            [0, 1, 2].into_iter().chain(nearer).map(Value::Integer).collect()
        }
        Value::Text(text) => {
            let firsts = [('a', 'z'), ('A', 'Z'), ('0', '9')];
            let first = |letter: char| {
                firsts.iter().find(|(low, high)| (*low..=*high).contains(&letter)).map(|it| it.0)
            };
            let lowered = text.char_indices().take(SHORT).filter_map(|(at, letter)| {
                Some(Value::Text(format!("{}{}{}", &text[..at], first(letter)?, &text[at + 1..])))
            });
            shorter.chain(lowered).collect()
        }
        _ => shorter.collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn smallest(call: &str, is_valid: fn(&[Value]) -> bool, fails: fn(&[Value]) -> bool) -> String {
        let mut best = Value::parse(call).unwrap().items().to_vec();
        shrink(best.clone(), &mut |arguments| match (is_valid(arguments), fails) {
            (false, _) => Attempt::Invalid,
            (_, fails) if fails(arguments) => {
                best = arguments.to_vec();
                Attempt::Fails
            }
            _ => Attempt::Passes,
        });
        Listed(&best).to_string()
    }

    #[test]
    fn arrays_of_one_length_lose_their_items_together_and_their_count_follows() {
        let is_valid = |it: &[Value]| {
            it[1..].iter().all(|array| it[0] == Value::Integer(length(array) as i128))
        };
        let fails = |it: &[Value]| it[1].items().iter().any(|item| *item > Value::Integer(50));
        assert_eq!(
            smallest(r#"[4, [7, 900, 3, 8], ["ab", "cd", "e", "f"]]"#, is_valid, fails),
            r#"1, [51], [""]"#
        );
    }

    #[test]
    fn a_square_stays_square() {
        let is_valid = |it: &[Value]| it[0].items().iter().all(|row| length(row) == length(&it[0]));
        let fails = |it: &[Value]| length(&it[0]) > 1;
        assert_eq!(
            smallest("[[[1, 2, 3], [4, 5, 6], [7, 8, 9]]]", is_valid, fails),
            "[[0, 0], [0, 0]]"
        );
    }
}
