use banrye_base::messages::Locale;

use crate::{Format, Size};

fn assert_fault(source: &str, line: usize, words: &str) {
    let fault = Format::parse(source).expect_err(source);
    assert!(fault.line() == Some(line) && fault.to_string().contains(words), "{source}\n{fault}");
    assert_ne!(fault.summary(Locale::Ko), fault.summary(Locale::En));
}

#[test]
fn a_faulty_layout_is_refused_at_its_line() {
    assert_fault("1 <= N <= 5", 1, "does not say what the input holds");
    assert_fault("N\nrepeat N:\nx", 2, "no indented line");
    assert_fault("N\nrepeat N\n x", 2, "`:` is missing");
    assert_fault("N\n  x", 2, "indented like none");
    assert_fault("N\nN", 2, "already in use");
    assert_fault("A[N]\nN", 1, "there is no N");
    assert_fault("A[3]\nB[A]", 2, "no single known value");
    assert_fault("repeat until EOF: x\ny", 1, "must be the last part");
    assert_fault("one of:\n 1 x\n 1 y", 3, "of its own");
}

#[test]
fn a_faulty_rule_is_refused_at_its_line() {
    assert_fault("N\n1 <= n <= 5", 2, "there is no n");
    assert_fault("N\nx\n1 <= N <= 5", 2, "x has no bounds");
    assert_fault("T\nA[T]\n1 <= A <= 5", 1, "T has no upper bound");
    assert_fault("N\n1 <= N <=", 2, "ends too soon");
    assert_fault("N\n1 <= N <= 100 000", 2, "`000` makes no sense");
    assert_fault("N\nN in [1,9]", 2, "an alphabet lists");
    assert_fault("N\n1 <= N <= 10^40", 2, "can exceed");
    assert_fault("N\n1 <= N <= 10^20\nN*N*N != 5", 3, "can exceed");
    assert_fault("N\n1 <= N <= 5/0", 2, "divisor");
    assert_fault("N M\n0 <= N, M <= 5\nN % M == 0", 3, "divisor");
    assert_fault("A[3]\nK\nA, K in 1..5\nA <= K", 4, "no single value");
    assert_fault("A[3]\nA in 1..5\nA[i] + A[j] < 7", 3, "cannot be used here");
    assert_fault("A[3]\nA in 1..5\nA[1] < A[3]", 3, "cannot be used here");
    assert_fault("S\nS in [a-z]\nlen(S) < 5\nS != \"a\"", 4, "whole word");
}

#[test]
fn rules_that_nothing_satisfies_are_refused() {
    assert_fault("N\n5 <= N <= 3", 2, "no input");
    assert_fault("N\n1 <= N <= 9\nN % 10 == 0", 3, "no input");
    assert_fault("N\nA[N]\n5 <= N <= 9\n1 <= A <= 4\ndistinct(A)", 5, "no input");
    assert_fault("N\nA[N]\n5 <= N <= 9\n1 <= A <= 4\nsum(A) < 5", 5, "no input");
    assert_fault("N\nrepeat N: u v\nN in 1..9\ntree(u, v) on 1..N", 4, "no input");
    assert_fault("N\nA[N]\n0 <= N <= 9\n5 <= A <= 4", 4, "no input");
    assert!(Format::parse("a b\n1 <= a, b <= 10^18\na < b\nb < a").unwrap_err().line() >= Some(3));
    assert!(Format::parse("a b\n1 <= a, b <= 10^9\n2a == 2b + 1").unwrap_err().line() >= Some(2));
}

#[test]
fn a_format_past_the_limits_is_refused() {
    assert_fault(&format!("N\n1 <= {}N{}", "(".repeat(100_000), ")".repeat(100_000)), 2, "at most");
    assert_fault(&format!("N\n1 <= {}N{}", "(".repeat(100), ")".repeat(100)), 2, "nest");
    assert!(Format::parse(&format!("N\n{}", "1 <= N <= 5\n".repeat(50_000))).is_err());
    let nested: String =
        (0..100).map(|depth| format!("{}repeat 1:\n", " ".repeat(depth))).collect();
    assert_fault(&nested, 33, "nest");
    assert!(Format::parse(&format!("N\n1 <= N <= 5\nN{} > 0", "+N".repeat(240))).is_ok());
}

#[test]
fn an_input_past_the_limit_is_never_built() {
    assert_fault("N\nA[N]\nN == 10^12\n0 <= A <= 1", 2, "larger than 256 MB");
    let grid = Format::parse("N M\nG[N][M]\n1 <= N, M <= 10^6\nG in [ab]").unwrap();
    assert_eq!(grid.generate(1, Size::LARGEST).unwrap_err().line(), Some(2));
}

#[test]
fn short_repeats_that_nest_deeply_meet_the_size_limit() {
    let nested = |count: &str| -> String {
        (0..31).map(|depth| format!("{}repeat {count}:\n", " ".repeat(depth))).collect()
    };
    let innermost = format!("{}x\nx in 1..9\n", " ".repeat(31));
    assert_fault(&(nested("2") + &innermost), 1, "larger than 256 MB");
    let format = Format::parse(&format!("N\n{}{innermost}N in 1..2", nested("N"))).unwrap();
    assert_eq!(format.generate(1, Size::LARGEST).unwrap_err().line(), Some(2));
}
