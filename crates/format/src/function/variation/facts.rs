//! Statements about a call that a problem might promise, such as "the array is sorted" or "`k` is at
//! most its length". One that holds in every example is taken to be a promise.

use std::collections::{BTreeMap, BTreeSet};

use banrye_base::value::Value;

use super::shape::{Shape, size};
use crate::function::Tree;

/// One place in the arguments, and every value that a call has there.
struct Place<'a> {
    shape: &'a Shape,
    values: Vec<&'a Value>,
}

/// Whether each statement holds of `call`. Calls of one shape have the same statements in order.
pub fn facts(shape: &Shape, call: &Value) -> Vec<bool> {
    let mut places = Vec::new();
    gather(shape, vec![call], &mut places);
    let mut facts = Vec::new();
    for Place { shape, values } in &places {
        match shape {
            Shape::List { .. } => {
                facts.extend(of_all(values, of_a_list));
                facts.extend(of_all(values, of_a_table));
            }
            Shape::Row(columns) => facts.extend(of_rows(values, columns.len())),
            Shape::Word { letters, .. } => facts.extend(of_words(values, letters)),
            Shape::Integer(_) | Shape::Seen(_) => {}
        }
        let sizes = || values.iter().filter_map(|value| size(value));
        facts.extend([2, 3, 5, 10, 100, 1000].map(|step| sizes().all(|size| size % step == 0)));
        facts.extend([sizes().all(|size| size % 2 != 0), sizes().all(|size| size != 0)]);
        facts.push(sizes().all(|size| size.count_ones() == 1));
        facts.push(sizes().all(|size| size >= 0 && size.isqrt().pow(2) == size));
    }
    let measures: Vec<_> = places.iter().skip(1).flat_map(measures).collect();
    for pair in measures.iter().flat_map(|one| measures.iter().map(|other| one.zip(*other))) {
        let holds =
            |holds: fn(i128, i128) -> bool| pair.is_none_or(|(one, other)| holds(one, other));
        facts.extend([
            holds(|one, other| one < other),
            holds(|one, other| one <= other),
            holds(|one, other| one == other + 1),
        ]);
    }
    let bags: Vec<_> = places.iter().skip(1).map(|place| bag(&place.values)).collect();
    for (one, other) in bags.iter().flat_map(|one| bags.iter().map(move |other| (one, other))) {
        facts.extend([
            one.keys().all(|value| other.contains_key(value)),
            one.iter().all(|(value, count)| other.get(value) >= Some(count)),
            one.keys().all(|value| !other.contains_key(value)),
        ]);
    }
    facts
}

fn gather<'a>(shape: &'a Shape, values: Vec<&'a Value>, places: &mut Vec<Place<'a>>) {
    places.push(Place { shape, values: values.clone() });
    match shape {
        Shape::List { item, .. } => {
            gather(item, values.iter().flat_map(|value| value.items()).collect(), places)
        }
        Shape::Row(columns) => {
            for (place, column) in columns.iter().enumerate() {
                gather(column, values.iter().map(|row| &row.items()[place]).collect(), places);
            }
        }
        _ => {}
    }
}

/// The least, the greatest and the sum of a place's numbers or lengths.
fn measures(place: &Place) -> [Option<i128>; 3] {
    let sizes = || place.values.iter().filter_map(|value| size(value));
    [sizes().min(), sizes().max(), sizes().reduce(i128::saturating_add)]
}

/// How often each value occurs.
fn bag(values: &[&Value]) -> BTreeMap<String, usize> {
    let mut bag = BTreeMap::new();
    values.iter().for_each(|value| *bag.entry(value.to_string()).or_default() += 1);
    bag
}

fn of_all<const N: usize>(arrays: &[&Value], facts: fn(&[Value]) -> [bool; N]) -> [bool; N] {
    let each = arrays.iter().map(|array| facts(array.items()));
    each.fold([true; N], |all, one| std::array::from_fn(|place| all[place] && one[place]))
}

fn of_a_list(items: &[Value]) -> [bool; 8] {
    let counts = bag(&items.iter().collect::<Vec<_>>());
    let numbers: BTreeSet<_> = items.iter().filter_map(size).collect();
    let neighbours = || items.iter().zip(items.iter().skip(1));
    [
        counts.len() == items.len(),
        counts.len() > 1,
        neighbours().all(|(one, next)| one <= next),
        neighbours().all(|(one, next)| one >= next),
        neighbours().all(|(one, next)| one != next),
        neighbours().all(|(one, next)| size(one).map(|size| size + 1) == size(next)),
        numbers.iter().zip(numbers.iter().skip(1)).all(|(one, next)| one + 1 == *next),
        Tree::read(items).is_ordered(),
    ]
}

/// Of rows that may be a matrix, or the edges of a graph.
fn of_a_table(rows: &[Value]) -> [bool; 8] {
    let cell = |row: usize, column: usize| rows.get(row)?.items().get(column);
    let (places, last) = (0..rows.len(), rows.last().and_then(|row| row.items().last()));
    let edges: Vec<_> = (places.clone())
        .filter_map(|row| Some((cell(row, 0)?.to_string(), cell(row, 1)?.to_string())))
        .collect();
    let vertices: BTreeSet<_> = edges.iter().flat_map(|(from, to)| [from, to]).collect();
    let mut neighbours = BTreeMap::<_, Vec<_>>::new();
    for (from, to) in &edges {
        neighbours.entry(from).or_default().push(to);
        neighbours.entry(to).or_default().push(from);
    }
    // A vertex leaves the map when it is reached.
    let mut frontier = Vec::from_iter(vertices.first().copied());
    while let Some(vertex) = frontier.pop() {
        frontier.extend(neighbours.remove(vertex).unwrap_or_default());
    }
    let is_mirrored = |row: usize| {
        let columns = 0..rows[row].items().len().min(rows.len());
        columns.into_iter().all(|column| cell(row, column) == cell(column, row))
    };
    let count = |key: fn(&(String, String)) -> [&String; 2]| {
        edges.iter().map(key).collect::<BTreeSet<_>>().len()
    };
    [
        places.clone().all(is_mirrored),
        places.clone().all(|place| cell(place, place) == cell(0, 0)),
        cell(0, 0) == last,
        neighbours.is_empty(),
        vertices.len() == edges.len() + 1,
        count(|(from, to)| [from.min(to), from.max(to)]) == edges.len(),
        count(|(from, _)| [from, from]) == edges.len(),
        count(|(_, to)| [to, to]) == edges.len(),
    ]
}

/// How the columns of each row compare, and how each column runs.
fn of_rows(rows: &[&Value], width: usize) -> Vec<bool> {
    let mut facts = Vec::new();
    for one in 0..width {
        let column: Vec<_> = rows.iter().map(|row| row.items()[one].clone()).collect();
        facts.extend(of_a_list(&column));
        for other in 0..width {
            let pairs = || rows.iter().map(|row| (&row.items()[one], &row.items()[other]));
            facts.push(pairs().all(|(one, other)| one <= other));
            facts.push(pairs().all(|(one, other)| one != other));
        }
    }
    facts
}

fn of_words(values: &[&Value], letters: &[char]) -> Vec<bool> {
    let words: Vec<_> = (values.iter())
        .filter_map(|value| if let Value::Text(text) = value { Some(text.as_str()) } else { None })
        .collect();
    let all = |holds: &dyn Fn(&str) -> bool| words.iter().all(|word| holds(word));
    let is_nested = |word: &str| {
        let step = |depth: usize, letter| match letter {
            '(' | '[' | '{' => Some(depth + 1),
            ')' | ']' | '}' => depth.checked_sub(1),
            _ => Some(depth),
        };
        word.chars().try_fold(0, step) == Some(0)
    };
    let mut facts = vec![
        all(&|word| !word.starts_with([' ', '0'])),
        all(&|word| !word.ends_with(' ')),
        all(&|word| !word.contains("  ")),
        all(&|word| word.chars().collect::<BTreeSet<_>>().len() == word.chars().count()),
        all(&|word| word.matches('(').count() == word.matches(')').count()),
        all(&|word| !word.chars().skip(1).any(char::is_uppercase)),
        all(&is_nested),
    ];
    for &letter in letters {
        let count: usize = words.iter().map(|word| word.matches(letter).count()).sum();
        facts.extend([count > 0, count == 1]);
    }
    facts
}
