//! Rules as statements spell them.

use super::{format, numbers};
use crate::Format;

/// The values that `rule` allows for the one number `c`.
fn allowed(rule: &str) -> Vec<i128> {
    numbers(&format(&format!("c\n{rule}")).all_inputs(1000).expect(rule).concat())
}

#[test]
fn commas_without_spaces_separate_the_items_of_a_set() {
    assert_eq!(allowed("c in {10,50,100,500}"), [10, 50, 100, 500]);
    assert_eq!(allowed("c in {100,200,300}"), [100, 200, 300]);
    assert_eq!(allowed("c ∈ {0,100}"), [0, 100]);
    assert_eq!(allowed("c in {500,1,000}"), [500, 1000]);
}

#[test]
fn a_comma_without_a_space_separates_the_two_sides_of_min_and_max() {
    assert_eq!(allowed("c == min(5,100)"), [5]);
    assert_eq!(allowed("c == max(5,100)"), [100]);
    assert_eq!(allowed("c == max(5,100,000)"), [100_000]);
}

#[test]
fn thousands_keep_their_commas_in_a_list() {
    assert_eq!(allowed("c in {1,500, 2,500, 100,000}"), [1500, 2500, 100_000]);
    assert_eq!(allowed("c == max(5, 2,500)"), [2500]);
    assert_eq!(allowed("c == max(5,2,500)"), [2500]);
    assert_eq!(allowed("123,456 ≤ c ≤ (123,457)"), [123_456, 123_457]);
}

#[test]
fn a_comma_that_could_be_either_is_refused() {
    for rule in ["c in {100,500,1,000}", "c in {1,2, 50,100}", "c == min(100,200,300)"] {
        let fault = Format::parse(&format!("c\n{rule}")).expect_err(rule);
        assert!(fault.line() == Some(2) && fault.to_string().contains("this comma"), "{fault}");
    }
}

#[test]
fn a_name_may_stand_before_its_rule() {
    assert_eq!(allowed("c(99,999 ≤ c ≤ 100,000)"), [99_999, 100_000]);
    assert_eq!(allowed("c (1 ≤ c ≤ 2)"), [1, 2]);
    for rules in [
        "N, M(1 ≤ N ≤ 2, 1 ≤ M ≤ 3)",
        "N(1 ≤ N ≤ 2), M(1 ≤ M ≤ 3)",
        "N(1 ≤ N ≤ 2) M(1 ≤ M ≤ 3)",
        "N(1 ≤ N ≤ 2)\nM(M+1) ≤ 12\n1 ≤ M ≤ 9",
    ] {
        assert_eq!(format(&format!("N M\n{rules}")).all_inputs(9).unwrap().len(), 6, "{rules}");
    }
}
