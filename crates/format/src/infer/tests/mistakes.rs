//! Textbook mistakes that random inputs miss. Each test models one, and looks for a worst case that
//! exposes it, from a written format and from one that was inferred.

use super::{
    inputs,
    learning::{accepts, learn_from},
    parse,
};
use crate::{Format, infer::Variety};

fn numbers(input: &str) -> Vec<i64> {
    input.split_whitespace().map(|token| token.parse().unwrap()).collect()
}

fn examples(format: &Format) -> Vec<String> {
    let mut examples = inputs(format, 0..12);
    examples.sort_by_key(String::len);
    examples
}

fn learn_silently(format: &Format) -> Variety {
    let examples = examples(format);
    let examples: Vec<_> = examples.iter().map(String::as_str).collect();
    learn_from(&examples, |input| accepts(format, input))
}

/// Learns with a validator that states the range of the first number, so that no input of full
/// size has to be made.
fn learn_with_range(format: &Format, least: i64, most: i64) -> Variety {
    let mut ask = |input: &str| {
        let first = input.split_whitespace().next().unwrap_or_default();
        Ok(match first.parse() {
            Ok(size) if !(least..=most).contains(&size) => {
                Some(format!("{size} violates the range [{least}, {most}]"))
            }
            _ => (!accepts(format, input)).then(String::new),
        })
    };
    Variety::learn(&examples(format), &mut ask).unwrap().unwrap()
}

/// Asserts that both `format` and `variety` have a valid worst case that `exposes` the mistake once
/// it is halved so many times.
fn assert_exposed(format: &Format, variety: &Variety, halvings: u32, exposes: fn(&[i64]) -> bool) {
    let is_found = |input: Option<String>| {
        input.is_some_and(|input| exposes(&numbers(&input)) && accepts(format, &input))
    };
    assert!(format.worst_cases().iter().any(|it| is_found(format.build(it, halvings, 1))));
    assert!(variety.worst_cases().iter().any(|it| is_found(variety.build(it, halvings, 1))));
}

#[test]
fn a_scan_back_to_a_greater_value_meets_a_rising_list() {
    let format = parse("N; A[N]", "1 <= N <= 500,000; 1 <= A <= 10^8; distinct(A)");
    assert_exposed(&format, &learn_with_range(&format, 1, 500_000), 9, |input| {
        let list = &input[1..];
        let scan = |end: usize| list[..end].iter().rev().take_while(|&&it| it < list[end]).count();
        input[0] == 500_000 >> 9 && (0..list.len()).map(scan).sum::<usize>() * 3 > list.len().pow(2)
    });
}

#[test]
fn a_search_from_every_leaf_meets_a_star_in_adjacency_lists() {
    let layout = "V; repeat V: u (v w)[K until -1]";
    let format = parse(layout, "2 <= V <= 100,000; tree(u, v) on 1..V; 1 <= w <= 10,000");
    assert_exposed(&format, &learn_with_range(&format, 2, 100_000), 9, |input| {
        let leaves = input[1..].split(|&number| number == -1).filter(|line| line.len() == 3);
        input[0] == 100_000 >> 9 && leaves.count() as i64 == input[0] - 1
    });
}

#[test]
fn storing_every_value_meets_ten_million_of_them() {
    let format = parse("N; repeat N: x", "1 <= N <= 10^7; 1 <= x <= 10,000");
    let variety = learn_with_range(&format, 1, 10_000_000);
    assert_exposed(&format, &variety, 7, |input| (input.len() - 1) << 7 == 10_000_000);
}

#[test]
fn a_binary_search_in_32_bits_meets_the_least_counts_with_the_largest_value() {
    let format = parse("K N; repeat K: x", "1 <= K <= 1000; K <= N <= 10^6; 1 <= x <= 2^31 - 1");
    assert_exposed(&format, &learn_silently(&format), 0, |input| {
        // The lower end moves past the greatest length if pieces of that length are enough.
        let pieces: i64 = input[2..].iter().map(|length| length / i64::from(i32::MAX)).sum();
        input[0] == 1 && pieces >= input[1]
    });
}

#[test]
fn distances_in_32_bits_meet_a_short_negative_cycle() {
    let rules = "1 <= N <= 500; 1 <= M <= 6000; 1 <= u, v <= N; |w| <= 10,000";
    let format = parse("N M; repeat M: u v w", &format!("{rules}; directed graph(u, v) on 1..N"));
    assert_exposed(&format, &learn_silently(&format), 0, |input| {
        let mut distances = vec![None; input[0] as usize + 1];
        distances[1] = Some(0);
        let edges = input[2..].chunks(3).filter(|edge| edge[2] < 0 && edge[0].max(edge[1]) <= 2);
        let edges: Vec<_> = edges.collect();
        (0..input[0]).flat_map(|_| &edges).any(|edge| {
            let Some(from) = distances[edge[0] as usize] else { return false };
            let to = distances[edge[1] as usize].get_or_insert(i64::MAX);
            *to = (*to).min(from + edge[2]);
            *to < i32::MIN.into()
        })
    });
}

#[test]
fn an_array_that_is_one_too_short_meets_the_largest_count() {
    let format = parse("N; A[N]", "1 <= N <= 1000; 1 <= A <= 1000");
    assert_exposed(&format, &learn_silently(&format), 0, |input| input[0] == 1000);
}
