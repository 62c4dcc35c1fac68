//! What a [`Variety`] learns from examples and a validator.

use std::collections::BTreeSet;

use super::{inputs, parse};
use crate::{Format, infer::Variety};

/// Learns from `examples`, with a validator that gives no reasons.
pub fn learn_from(examples: &[&str], accepts: impl Fn(&str) -> bool) -> Variety {
    let examples: Vec<_> = examples.iter().map(|&example| example.to_owned()).collect();
    let mut ask = |input: &str| Ok((!accepts(input)).then(String::new));
    Variety::learn(&examples, &mut ask).unwrap().unwrap()
}

pub fn accepts(format: &Format, input: &str) -> bool {
    format.read(input).is_ok_and(|read| read.text() == input)
}

#[test]
fn every_input_is_listed_where_the_validator_bounds_a_few_integers() {
    for (layout, rules, examples) in [
        ("N", "1 <= N <= 14", ["4\n", "8\n"]),
        ("N K", "1 <= N <= 10; 0 <= K <= N", ["5 2\n", "7 3\n"]),
    ] {
        let format = parse(layout, rules);
        let variety = learn_from(&examples, |input| accepts(&format, input));
        let mut listed = variety.all_inputs(200).unwrap();
        listed.retain(|input| accepts(&format, input));
        assert_eq!(Some(listed), format.all_inputs(200));
    }
}

#[test]
fn no_list_claims_to_be_whole_where_the_validator_accepts_more() {
    for (layout, rules, examples) in [
        ("N", "N in {3, 9, 27, 81}", ["3\n", "9\n"]),
        ("a b", "1 <= a, b; a + b <= 10", ["5 2\n", "4 3\n"]),
        ("repeat until EOF: N", "1 <= N <= 9", ["4\n", "8\n"]),
        ("N", "1 <= N <= 10^30", ["4\n", "8\n"]),
    ] {
        let format = parse(layout, rules);
        let variety = learn_from(&examples, |input| accepts(&format, input));
        assert_eq!(variety.all_inputs(1000), None, "{rules}");
    }
}

#[test]
fn a_stored_variety_makes_the_same_inputs() {
    let format = parse("N; A[N]", "1 <= N <= 99; 1 <= A <= 10^18");
    let examples = inputs(&format, 0..8);
    let examples: Vec<_> = examples.iter().map(String::as_str).collect();
    let variety = learn_from(&examples, |input| accepts(&format, input));
    let from_json = serde_json::from_str(&serde_json::to_string(&variety).unwrap()).unwrap();
    let from_bytes = postcard::from_bytes(&postcard::to_allocvec(&variety).unwrap()).unwrap();
    assert_eq!(variety.smallest_inputs(30)[0], "1\n1\n");
    for stored in [from_json, from_bytes] as [Variety; 2] {
        assert_eq!(stored.smallest_inputs(30), variety.smallest_inputs(30));
    }
}

/// Learns from inputs of the format that `layout` and the rules of `examples` make, with a silent
/// validator that holds inputs to `rules`. Returns the worst cases that it accepts, and their share.
fn accepted_worst_cases(layout: &str, rules: &str, examples: &str) -> (Vec<String>, f64) {
    let format = parse(layout, rules);
    let mut examples = inputs(&parse(layout, &format!("{rules}; {examples}")), 0..12);
    examples.sort_by_key(String::len);
    let examples: Vec<_> = examples.iter().map(String::as_str).collect();
    let variety = learn_from(&examples, |input| accepts(&format, input));
    let recipes = variety.worst_cases();
    let built = recipes.iter().filter_map(|recipe| variety.build(recipe, 0, 1));
    let accepted: Vec<_> = built.filter(|input| accepts(&format, input)).collect();
    let share = accepted.len() as f64 / recipes.len() as f64;
    (accepted, share)
}

fn first_lines(inputs: &[String]) -> BTreeSet<&str> {
    inputs.iter().filter_map(|input| input.lines().next()).collect()
}

#[test]
fn the_bounds_of_sizes_are_found_from_a_validator_that_gives_no_reasons() {
    for (layout, rules, wanted) in [
        ("N; A[N]", "3 <= N <= 2345; 1 <= A <= 999", &["3", "2345"][..]),
        ("N M; G[N][M]", "1 <= N, M <= 400; N*M <= 400; G in [.#]", &["20 20", "1 400", "400 1"]),
        (
            "N M; repeat M: u v",
            "2 <= N <= 90; M <= 700; simple connected graph(u, v) on 1..N",
            &["90 700"],
        ),
        (
            "T; repeat T:;  N;  A[N]",
            "1 <= T <= 50; 1 <= N; sum(N) <= 600; 1 <= A <= 999",
            &["1", "50"],
        ),
    ] {
        let (accepted, share) = accepted_worst_cases(layout, rules, "");
        let found = first_lines(&accepted);
        assert!(wanted.iter().all(|line| found.contains(line)), "{rules}: {found:?}");
        assert_eq!(share, 1.0, "{rules}");
    }
}

#[test]
fn a_list_that_nothing_announces_grows_to_its_bound() {
    let (accepted, _) =
        accepted_worst_cases("repeat K until 0 0: a b", "K in 1..300; a, b in 1..99", "");
    assert_eq!(accepted.iter().map(|input| input.lines().count()).max(), Some(301));
}

#[test]
fn a_rule_of_the_generator_alone_is_dropped_and_one_of_the_validator_is_kept() {
    let (layout, rules) = ("N X; A[N]", "1 <= N <= 30; N <= X <= 9999; 1 <= A <= 999");
    let (accepted, share) = accepted_worst_cases(layout, rules, "distinct(A); X > 100");
    assert!(accepted.contains(&format!("30 30\n{}999\n", "999 ".repeat(29))));
    assert_eq!(share, 1.0);
}

#[test]
fn layouts_with_a_structure_of_their_own_give_valid_worst_cases() {
    for (layout, rules, examples, wanted) in [
        (
            "N; G[N][N]",
            "2 <= N <= 30; 0 <= G <= 500; symmetric(G); G[i][i] == 0",
            "G <= 99",
            "0 500",
        ),
        ("H:M", "0 <= H <= 23; 0 <= M <= 59; digits(H, M) == 2", "H < 20; M < 50", "23:59"),
        ("S", "S in [ab ]; len(S) <= 200; S[i-1] != ' ' or S[i] != ' '", "", &"a".repeat(200)),
        ("x", "decimals(x) == 2; 0 <= x <= 750.25", "x <= 9", "750.25"),
        (
            "Q; repeat Q:;  one of:;   1 x;   2 y",
            "Q in 1..99; x in 1..10^6; y in 1..2",
            "",
            "1 1000000",
        ),
        (
            "N; repeat N as u: t P[K until -1]",
            "N, t in 1..60; simple acyclic graph(u, P) on 1..N",
            "",
            " 60 -1",
        ),
    ] {
        let (accepted, share) = accepted_worst_cases(layout, rules, examples);
        assert!(accepted.iter().any(|input| input.contains(wanted)), "{layout}");
        assert_eq!(share, 1.0, "{layout}");
    }
}

#[test]
fn values_that_the_validator_leaves_out_are_left_out() {
    for (layout, rules, examples, wanted) in [
        ("N; A[N]", "N in 1..50; A in {-1, 1}", "", "-1 1 -1"),
        (
            "N M; G[N][M]",
            "N, M in 2..9; G in [.#]; G[1][1] == '.'; G[N][M] == '.'",
            "",
            ".########",
        ),
        (
            "N M; repeat N as r: A[M]",
            "N, M in 3..6; A in 0..1; A[1] == 0; A[M] == 0; 1 < r < N or A == 0",
            "",
            "0 0 0\n0 1 1 1 1 0\n",
        ),
        ("N; A[N]", "N in 1..50; |A| <= 999; A != 0", "", "-999 999"),
        ("N; A[N]", "N in 1..50; 100 <= A <= 50000; A % 100 == 0", "A <= 9000", "50000 50000"),
        ("N; repeat N: S", "N in 1..50; S in [ab]; 3 <= len(S) <= 20", "", "ababab"),
    ] {
        let (accepted, share) = accepted_worst_cases(layout, rules, examples);
        assert!(accepted.iter().any(|input| input.contains(wanted)), "{rules}");
        assert_eq!(share, 1.0, "{rules}");
    }
}

#[test]
fn a_number_grows_to_the_digits_that_the_validator_allows() {
    let is_valid =
        |input: &str| input.len() <= 1001 && input.trim().bytes().all(|it| it.is_ascii_digit());
    let variety = learn_from(&["7\n", "1203\n", "98765\n"], is_valid);
    let built = variety.worst_cases().into_iter().filter_map(|it| variety.build(&it, 0, 1));
    assert!(built.into_iter().any(|input| input == "9".repeat(1000) + "\n"));
}

#[test]
fn numbers_up_to_the_end_of_a_line_or_of_the_file_come_in_order() {
    for (layout, gap) in [("A[K until EOL]", ' '), ("repeat K until EOF: A", '\n')] {
        let (accepted, _) = accepted_worst_cases(layout, "K in 1..40; A in 101..140", "");
        let rising: Vec<_> = (101..=140).map(|number| number.to_string()).collect();
        assert!(accepted.contains(&(rising.join(&gap.to_string()) + "\n")), "{layout}");
    }
}
