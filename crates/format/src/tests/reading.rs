use banrye_base::messages::Locale;

use super::{example, format};

const ARRAY: &str = "N K\nA[N]\n1 ≤ K ≤ N ≤ 10^18\n|A| ≤ 100";

fn fault(source: &str, text: &str) -> String {
    let fault = format(source).validate(text).unwrap_err();
    assert_ne!(fault.summary(Locale::Ko), fault.summary(Locale::En));
    fault.to_string()
}

#[test]
fn an_input_reads_the_same_however_it_was_pasted() {
    for text in [
        "2 1 -5 10",
        "\n\n2\t1 \r\n\r\n-5\u{a0}10\n\n",
        "\u{feff}2\u{3000}1\n−5 \u{200b} 1\u{200b}0\u{200e}",
        "+2 01\n–5\n10\n",
    ] {
        assert_eq!(format(ARRAY).read(text).unwrap().text(), "2 1\n-5 10\n", "{text:?}");
    }
}

#[test]
fn several_inputs_in_a_row_are_told_apart() {
    let pair = format("N M\n1 <= N, M <= 100");
    let inputs = pair.read_all("100 50 1 1").unwrap();
    assert_eq!(inputs.iter().map(|input| input.text()).collect::<Vec<_>>(), ["100 50\n", "1 1\n"]);
    assert_eq!((inputs[0].span(1), inputs[1].span(0)), (4..6, 7..8));
    assert!(pair.read("100 50 1 1").is_err());
    assert!(pair.read_all("100 50 1").is_err());
    assert!(pair.read_all(" \n").is_err());
}

#[test]
fn what_only_looks_like_an_integer_is_refused() {
    for token in ["1,000", "1.0", "1e3", "0x10", "１", "--1", "-", "1-", "1_0"] {
        assert_eq!(fault(ARRAY, &format!("1 1\n{token}")), "2:1: A must be an integer");
    }
    assert_eq!(fault(ARRAY, &"9".repeat(50)), "1:1: N has too many digits");
}

#[test]
fn an_error_points_at_the_token_and_names_the_rule() {
    let rule = "the input breaks the rule `1 ≤ K ≤ N ≤ 10^18`";
    assert_eq!(fault(ARRAY, "2 3"), format!("1:3: {rule} (here N = 2, K = 3)"));
    assert_eq!(fault(ARRAY, "0 1"), format!("1:1: {rule} (here N = 0)"));
    assert_eq!(fault("H\nH in 1..10\nH % 2 == 0", "9"), "1:1: H must be even (here H = 9)");
    assert!(fault("G[2][2]\nG in [ab]", "ab\nax").starts_with("2:2: G may hold only"));
    assert!(fault("A[3]\nA in 1..9\ndistinct(A)", "4 4 5").starts_with("1:3: "));
}

#[test]
fn a_claimed_count_costs_nothing() {
    let message = fault(ARRAY, "1000000000000000000 1\n5 6");
    assert!(message.contains("ends where A was expected (item 3 of 1000000000000000000"));
    let graph = "N M\nrepeat M: u v\nN in 1..10^18\nM in 1..9\nconnected graph(u, v) on 1..N";
    assert!(fault(graph, "1000000000000000000 1 1 2").contains("not connected"));
    assert!(
        fault("N M\nG[N][M]\nN, M in 0..10^18\nG in 0..1", "999999999999 0")
            .contains("empty lines")
    );
}

/// Checks that `rules` on the `layout` accept and refuse the inputs listed, `|` between them.
fn assert_means(layout: &str, rules: &str, valid: &str, invalid: &str) {
    let format = format(&format!("{layout}\n{rules}"));
    for text in valid.split('|') {
        format.validate(text).unwrap_or_else(|fault| panic!("{rules}: {text}: {fault}"));
    }
    for text in invalid.split('|') {
        assert!(format.validate(text).is_err(), "{rules}: {text}");
    }
}

#[test]
fn bounds_may_be_pasted_from_a_statement() {
    for rule in [
        "1 ≤ N ≤ 200,000",
        "(1 ≦ N ≦ 2×10^5)",
        "2e5 ≥ N ≥ 1.",
        "0 < N < 2·10⁵+1",
        "1 <= N <= 2x10^5 # a comment",
        "$1 \\le N \\le 2 \\times 10^{5}$",
        "1 ≤ N, N ≤ 0.2e6",
        "|N − 100,000.5| < 100,000",
        "2 ≤ 2N ≤ 2^19-124,288",
    ] {
        assert_means("N", rule, "1|200000", "0|200001");
    }
    assert_means(
        "x",
        "-2^100 <= x <= 10^38",
        &format!("-{}", 1_i128 << 100),
        &format!("1{}1", "0".repeat(37)),
    );
}

#[test]
fn a_comma_joins_names_or_separates_rules() {
    assert_means("a b", "1 ≤ a, b ≤ 5", "1 5|5 1", "0 1|1 6|6 1|1 0");
    assert_means("a b", "1 ≤ a ≤ 5, 1 ≤ b ≤ 9", "5 1|1 9", "6 6|1 10");
    assert_means("a b", "(1 ≤ a ≤ 5) (1 ≤ b ≤ 9)", "5 1|1 9", "6 6|1 10");
    assert_means("N a b", "N = 5, 1 ≤ a, b ≤ N, a ≠ b", "5 5 1|5 1 5", "5 2 2|5 6 1");
    assert_means("N a b", "N = 5\n1 ≤ a ≤ N, a ≤ b ≤ N", "5 2 2|5 1 5", "5 3 2");
}

#[test]
fn arithmetic_is_as_a_statement_means_it() {
    assert_means("N M", "1 ≤ N ≤ 9\nN-1 ≤ M ≤ N(N-1)/2", "4 3|4 6", "4 2|4 7");
    assert_means("N K", "1 ≤ N ≤ 9\n0 ≤ K < N/2", "5 2", "4 2");
    assert_means("N M", "1 ≤ N, M\nNM ≤ 12", "3 4|12 1", "4 4");
    assert_means("n N", "1 ≤ n ≤ 2\n3 ≤ N ≤ 4", "1 3", "3 1");
    assert_means("a b c d", "a, b, c, d in 0..1\n(a, b) != (c, d)", "0 0 0 1", "1 0 1 0");
}

#[test]
fn rules_reach_items_neighbours_and_whole_lists() {
    for item in ["A", "A_i", "Ai", "A[i]", "Aᵢ", "A_{i}"] {
        assert_means("A[2]", &format!("1 ≤ {item} ≤ 3"), "1 3", "1 4|0 1");
    }
    let list = |rule: &str, valid, invalid| {
        assert_means("A[3]", &format!("A in 0..9\n{rule}"), valid, invalid)
    };
    list("A[i] > A[i+1]", "3 2 0", "3 3 0|1 2 0");
    list("sorted(A)", "1 1 2", "1 2 1");
    list("permutation(A)", "2 3 1", "1 1 2|0 1 2|1 2 4");
    list("A_1 = 7", "7 1 2", "1 7 7");
    list("A[3] == 7", "1 2 7", "7 7 1");
    list("A_i < i", "0 1 2", "0 2 0");
    list("max(A) == 5, min(A) > 1", "2 5 3", "2 4 3|1 5 5");
    assert_means("A[2]\nB[2]", "0 ≤ A < B ≤ 9", "1 5 2 6", "1 5 6 2");
    assert_means(
        "repeat 2:\n N\n A[N]",
        "N in 1..2\nA in 0..9\nsum(A) ≤ 5",
        "1 5 2 2 3",
        "1 0 2 3 3",
    );
    assert_means(
        "repeat 2:\n N\n A[N]",
        "N in 1..2\nA in 0..9\nsum(sum(A)) ≤ 5",
        "1 2 1 3",
        "1 3 1 3",
    );
}

#[test]
fn words_decimals_and_closing_lines_are_read() {
    assert_means(
        "repeat 3: S",
        "S in [a-b]\nlen(S) ≤ 2\ndistinct(S)",
        "a aa ab",
        "a ab a|a b abb|a b c",
    );
    assert_means("x", "decimals(x) <= 2\n0 < x <= 1.5", "0.01|1|1.50", "0|1.51|0.001|.5|1.");
    assert_means("x", "decimals(x) == 1\n|x| <= 1", "-0.5|1.0", "1|0.25");
    assert_means("c", "c in {\"L\", \"UP\"}", "L|UP", "U|l");
    assert_means("repeat T until -1: x", "T ≤ 2\nx in 0..5", "-1|1 2 −1", "1|1 2 3 -1|1 -1 1");
    assert_eq!(example(10952).read("1 2 3 4 0 0").unwrap().text(), "1 2\n3 4\n0 0\n");
    assert_eq!(example(10828).read("2 push 5 top").unwrap().text(), "2\npush 5\ntop\n");
    assert_eq!(format("N\nA[N]\nN, A in 0..1").read("0").unwrap().text(), "0\n\n");
}

#[test]
fn graphs_are_held_to_their_kind() {
    let graph = |kind: &str, valid, invalid| {
        let rules = format!("N in 1..5\nM in 0..9\n{kind}(u, v) on 1..N");
        assert_means("N M\nrepeat M: u v", &rules, valid, invalid);
    };
    graph("tree", "1 0|3 2 3 1 2 1", "3 2 1 2 2 1|3 1 1 2|2 1 1 3");
    graph("rooted tree", "3 2 3 2 1 3", "3 2 1 2 3 2|2 1 2 1");
    graph("simple graph", "3 1 1 2", "3 2 1 2 2 1|3 1 1 1");
    graph("simple directed graph", "3 2 1 2 2 1", "3 2 1 2 1 2");
    graph("connected graph", "2 2 1 1 2 1", "4 3 1 2 2 1 3 4");
    graph("acyclic graph", "3 3 1 2 2 3 1 3", "3 3 1 2 2 3 3 1");
}
