//! Layouts in which the line or the token has a structure of its own.

use super::format;
use crate::{Attempt, Format, Size};

const TREE: &str =
    "V\nrepeat V: u (v w)[K until -1]\n2 <= V <= 300\ntree(u, v) on 1..V\n1 <= w <= 99";
const CLOCK: &str = "H:M\n0 <= H <= 23\n0 <= M <= 59\ndigits(H, M) == 2";
const TEXT: &str = "repeat until '.': S\nS in [a-z. ]\nlen(S) <= 30";
const WORDS: &str = "N\n(S)[N]\n1 <= N <= 50\nS in [a-z]\nlen(S) <= 5\ndistinct(S)";
const TO_THE_END: &str = "A[until EOL]\nx B[K until EOL]\nA, B, x in 1..9\nK <= 5";
const COMMANDS: &str =
    "Q\nrepeat Q:\n one of:\n  1 K\n   repeat K: x\n  2 x\nQ, K in 1..20\nx in 1..9";
const MATRIX: &str =
    "N\nG[N][N]\n1 <= N <= 20\n0 <= G <= 9\nsymmetric(G)\nG[i][i] == 0\ni == j or G[i][j] >= 1";

pub const LINES: [&str; 12] = [
    TREE,
    CLOCK,
    TEXT,
    WORDS,
    TO_THE_END,
    COMMANDS,
    MATRIX,
    "N\nrepeat N as u: K V[K]\nN in 1..40\nK >= 0\nsimple connected graph(u, V) on 1..N\nsorted(V)",
    "N\nrepeat N as u: t P[K until -1]\nN, t in 1..40\nsimple acyclic graph(u, P) on 1..N",
    "N\n(a\"-\"b)[N]\nN in 1..40\n|a|, |b| <= 9",
    "N S\nN in 1..9\nS in [ab ]\nlen(S) <= 40\nS[i-1] != ' ' or S[i] != ' '",
    "N\nrepeat N: F[N]\nN in 1..20\nF in [NY]\nsymmetric(F)",
];

fn canonical(source: &str, text: &str) -> String {
    format(source).read(text).unwrap_or_else(|fault| panic!("{fault}")).text()
}

fn fault(source: &str, text: &str) -> String {
    format(source).validate(text).unwrap_err().to_string()
}

#[test]
fn whatever_is_generated_built_or_shrunk_is_valid_and_canonical() {
    for source in LINES {
        let format = format(source);
        let generated = (0..30).map(|seed| format.generate(seed, Size::level(seed as u32 % 6)));
        let built = format.worst_cases().into_iter().filter_map(|it| format.build(&it, 0, 1));
        let mut texts: Vec<_> = generated.map(Result::unwrap).chain(built).collect();
        texts.sort_by_key(String::len);
        texts.dedup();
        assert!(texts.len() > 15, "{source}");
        for text in texts.iter().chain(&format.smallest_inputs(10)) {
            assert_eq!(canonical(source, text), *text, "{source}");
        }
        let least = format.shrink(&texts[texts.len() - 1], 1, &mut |candidate| {
            format.validate(candidate).unwrap();
            Attempt::Fails
        });
        assert!(least.len() <= texts[0].len(), "{source}\n{least}");
    }
}

#[test]
fn adjacency_lists_give_each_edge_from_both_ends() {
    let path = "3\n2 1 5 3 7 -1\n1 2 5 -1\n3 2 7 -1\n";
    assert_eq!(canonical(TREE, &path.replace('\n', " ")), path);
    assert!(fault(TREE, &path.replace("3 2 7", "3 2 8")).starts_with("2:9:"));
    assert!(fault(TREE, "3\n1 2 5 -1\n2 1 5 -1\n3 -1\n").contains("tree(u, v)"));
    assert!(fault(TREE, "2\n1 2 5 -1\n1 2 5 -1\n").contains("tree(u, v)"));
}

#[test]
fn two_values_share_a_token() {
    assert_eq!(canonical(CLOCK, "\u{feff}09:05 \r\n"), "09:05\n");
    assert_eq!(fault(CLOCK, "09 05"), "1:1: expected `:` and another value right after this");
    assert!(fault(CLOCK, "09:5").starts_with("1:4: M must be an integer of at least 2 digits"));
    assert!(fault(CLOCK, "09:60").starts_with("1:4:"));
    assert_eq!(canonical(LINES[9], "2 -1--2 3-4"), "2\n-1--2 3-4\n");
}

#[test]
fn text_fills_its_line_and_only_a_whole_line_closes_it() {
    assert_eq!(canonical(TEXT, "to  be \r\n\r\n. or\u{a0}not\r\n.\r\n"), "to  be\n. or not\n.\n");
    assert!(fault(TEXT, "to be?\n.\n").starts_with("1:6: S may hold only"));
}

#[test]
fn a_list_may_end_with_its_line() {
    assert_eq!(canonical(TO_THE_END, "\n1 2 3 \r\n\r\n4 5"), "1 2 3\n4 5\n");
    assert_eq!(canonical(TO_THE_END, "1\n4\n"), "1\n4\n");
    assert!(fault(TO_THE_END, "1\n4\n5\n").starts_with("3:1: there is more text"));
}

#[test]
fn words_share_a_line_and_a_command_has_lines_under_it() {
    assert_eq!(canonical(WORDS, "2\nab\nc"), "2\nab c\n");
    assert!(fault(WORDS, "2\nab ab").contains("distinct(S)"));
    assert_eq!(canonical(COMMANDS, "2 1 2 7 8 2 9"), "2\n1 2\n7\n8\n2 9\n");
}

#[test]
fn a_matrix_is_held_against_its_mirror_image_and_its_diagonal() {
    assert_eq!(canonical(MATRIX, "2 0 4 4 0"), "2\n0 4\n4 0\n");
    assert!(fault(MATRIX, "2\n0 4\n5 0").starts_with("3:1:"));
    assert!(fault(MATRIX, "2\n0 4\n4 1").contains("G[i][i] == 0"));
}

#[test]
fn what_cannot_be_read_from_a_line_is_refused() {
    for (source, words) in [
        ("S x\nS in [a-z ]\nlen(S) < 9\nx in 1..2", "must end its line"),
        ("S[3]\nS in [a-z ]", "must end its line"),
        ("A[until EOL] x\nA, x in 1..2", "last part of its line"),
        ("A[until EOF]\nA in 1..2", "or write `EOL`"),
        ("S\nS in [a-z A-Z]\nlen(S) < 9", "first or last"),
        ("N\nN in [1, 9]", "an alphabet lists"),
        ("N,M\nN, M in 1..2", "makes no sense"),
        ("G[2][3]\nG in 1..2\nsymmetric(G)", "cannot be used like this"),
    ] {
        let fault = Format::parse(source).expect_err(source).to_string();
        assert!(fault.contains(words), "{source}\n{fault}");
    }
}
