mod learning;
mod mistakes;

use super::{
    Guard, draft, guess,
    profile::{Digits, Profile},
    sheet::{Sheet, unmark},
    shrink,
    source::Dialect,
};
use crate::{Attempt, Format, Random, Size};

/// Formats as problems have them, each with its layout as it should be inferred.
const PROBLEMS: &[(&str, &str)] = &[
    ("N; A[N]", "1 <= N <= 999; 1 <= A <= 10^9"),
    ("N X; A[N]; B[N]", "1 <= N <= 99; 1 <= X, A, B <= 10^6"),
    ("N; A[N]; B[N - 1]", "2 <= N <= 99; -999 <= A, B <= 999"),
    ("N M; repeat N:;     A[M]", "1 <= N, M <= 30; 0 <= A <= 999"),
    ("N M; repeat N:;     S[M]", "1 <= N, M <= 30; S in [.#]"),
    ("N M; repeat N:;     S[M]", "1 <= N, M <= 30; S in [01]"),
    ("N; S[N]", "1 <= N <= 99; S in [a-z]"),
    ("S; W", "S, W in [A-Z]; 1 <= len(S), len(W) <= 99"),
    ("N; repeat N - 1:;     u v a", "2 <= N <= 99; tree(u, v) on 1..N; 1 <= a <= 999"),
    ("N M; repeat M:;     u v", "2 <= N <= 40; 1 <= M <= 99; simple graph(u, v) on 1..N"),
    ("N; repeat N as row1:;     A[row1]", "1 <= N <= 30; 0 <= A <= 999"),
    ("N; repeat N:;     M A[M]", "1 <= N, M <= 30; 100 <= A <= 999"),
    (
        "N; repeat N:;     one of:;         \"pop\";         \"push\" a",
        "1 <= N <= 99; 1 <= a <= 999",
    ),
    ("T; repeat T:;     N;     A[N]", "1 <= T <= 9; 1 <= N <= 30; 1 <= A <= 10^6"),
    (
        "T; repeat T:;     N M;     A[N];     repeat M:;         a b",
        "1 <= T <= 5; 1 <= N, M <= 20; 100 <= A, a, b <= 10^6",
    ),
    ("repeat until 0 0:;     a b", "1 <= a, b <= 10^6"),
    ("repeat until 0:;     N;     A[N]", "1 <= N <= 20; 1 <= A <= 10^6"),
    ("repeat until EOF:;     a b", "100 <= a, b <= 10^6"),
    ("N; repeat N:;     a b", "1 <= N <= 99; decimals(a, b) <= 2; -500 <= a, b <= 500"),
];

fn lines(text: &str) -> String {
    text.replace("; ", "\n") + "\n"
}

fn parse(layout: &str, rules: &str) -> Format {
    Format::parse(&(lines(layout) + &lines(rules)))
        .unwrap_or_else(|fault| panic!("{layout}: {fault:?}"))
}

fn inputs(format: &Format, seeds: std::ops::Range<u64>) -> Vec<String> {
    seeds.map(|seed| format.generate(seed, Size::level(2 + seed as u32 % 3)).unwrap()).collect()
}

/// Shrinks `input`, with `format` as the validator, or as the test's own check if there is none.
fn shrunk(
    format: &Format,
    guard: Guard,
    input: &str,
    others: &[String],
    fails: impl Fn(&str) -> bool,
) -> String {
    let mut budget = 0..4000;
    shrink(input, others, guard, 1, &mut |candidate| {
        let is_valid = format.read(candidate).is_ok_and(|read| read.text() == candidate);
        assert!(is_valid || guard == Guard::Validator, "{format:?} refuses {candidate:?}");
        match () {
            () if budget.next().is_none() => Attempt::Stop,
            () if !is_valid => Attempt::Invalid,
            () if fails(candidate) => Attempt::Fails,
            () => Attempt::Passes,
        }
    })
}

fn has(input: &str, token: &str) -> bool {
    input.split_whitespace().skip(1).any(|own| own == token)
}

#[test]
fn a_dozen_inputs_give_their_layout_away() {
    for (layout, rules) in PROBLEMS {
        let sheets: Vec<_> =
            inputs(&parse(layout, rules), 0..12).iter().map(|input| Sheet::new(input)).collect();
        let sheets: Vec<_> = sheets.iter().collect();
        let profile =
            Profile::new(&guess::layouts(&sheets)[0], &sheets, Digits::MayBeWords).unwrap();
        let source = profile.source(Dialect::Plain);
        assert!(source.starts_with(&(lines(layout) + "\n")), "{layout} was read as\n{source}");
        let marked = Format::parse(&profile.source(Dialect::Marked))
            .unwrap_or_else(|fault| panic!("{source}{fault:?}"));
        assert!(sheets.iter().all(|sheet| marked.validate(&sheet.marked()).is_ok()), "{source}");
    }
}

#[test]
fn with_a_validator_the_largest_input_of_each_layout_shrinks_to_the_least() {
    for (layout, rules) in PROBLEMS {
        let format = parse(layout, rules);
        let input = format.generate(3, Size::LARGEST).unwrap();
        let least = format.shrink(&input, 1, &mut |_| Attempt::Fails);
        let result = shrunk(&format, Guard::Validator, &input, &inputs(&format, 0..4), |_| true);
        let tokens = |text: &str| text.split_whitespace().count();
        assert!(tokens(&result) <= tokens(&least) + 1 && result.len() < 30, "{layout}: {result:?}");
    }
}

#[test]
fn an_array_of_900_whose_bug_needs_one_element_ends_as_one_element() {
    let mut random = Random::new(1);
    for most in [100, 1_000_000] {
        let mut items: Vec<_> = (0..900).map(|_| random.range(1..=most).to_string()).collect();
        items[617] = "77".to_owned();
        let format = parse("N; A[N]", "1 <= N <= 1000; 1 <= A <= 10^6");
        for guard in [Guard::Validator, Guard::None] {
            let input = format!("900\n{}\n", items.join(" "));
            assert_eq!(shrunk(&format, guard, &input, &[], |input| has(input, "77")), "1\n77\n");
        }
    }
}

#[test]
fn without_a_validator_what_was_inferred_is_kept() {
    let problems = [
        ("N; repeat N - 1: u v", "2 <= N <= 60; tree(u, v) on 1..N"),
        ("N; P[N - 1]", "2 <= N <= 60; 1 <= P[i] <= i"),
        ("N; repeat N: S", "1 <= N <= 60; S in [a-z]; 1 <= len(S) <= 9; distinct(S)"),
        ("N M; G[N][M]", "1 <= N, M <= 20; G in [.#S]; count(G == \"S\") == 1"),
        ("N; P[N]", "1 <= N <= 60; permutation(P)"),
        ("N; A[N]", "1 <= N <= 60; 1000 <= A <= 9999; sorted(A)"),
        ("N; A[N]", "1 <= N <= 60; -999 <= A <= -100; distinct(A)"),
        ("N Q; A[N]; repeat Q: l r", "1 <= N, Q <= 60; 100 <= A <= 999; 1 <= l <= r <= N"),
        ("N M; repeat M: u v", "2 <= N <= 20; 1 <= M <= 60; simple connected graph(u, v) on 1..N"),
    ];
    for (layout, rules) in problems {
        let format = parse(layout, rules);
        let input = format.generate(5, Size::LARGEST).unwrap();
        let fails = |input: &str| input.split_whitespace().count() > 8;
        let result = shrunk(&format, Guard::None, &input, &inputs(&format, 0..12), fails);
        assert!(result.split_whitespace().count() < 14, "{layout}: {result:?}");
    }
}

#[test]
fn a_big_integer_loses_digits_and_gains_no_leading_zero() {
    let input = format!("{} {}\n", "1203".repeat(20), "907".repeat(30));
    let result = shrink(&input, &[], Guard::None, 1, &mut |candidate| {
        assert!(
            candidate.split_whitespace().all(|number| number == "0" || !number.starts_with('0'))
        );
        if candidate.contains("03") { Attempt::Fails } else { Attempt::Passes }
    });
    assert_eq!(result.len(), "103 0\n".len(), "{result:?}");
}

#[test]
fn any_text_can_be_shrunk() {
    let syllables: String = ('가'..'넋').map(|syllable| format!("{syllable}\n")).collect();
    for (input, needed, least) in [
        ("So (it) goes,  they\tsay\n\n  ] \"a\" 'b' \\ -\nx y (z\n", "(", 2),
        (&format!("{syllables}!\n{syllables}"), "!", 2),
    ] {
        let mut attempt = |candidate: &str| {
            if candidate.contains(needed) { Attempt::Fails } else { Attempt::Passes }
        };
        assert_eq!(shrink(input, &[], Guard::Validator, 1, &mut attempt).len(), least);
    }
}

#[test]
fn marking_keeps_unusual_spacing() {
    let input = "  a  b\tc\n\n1 2\n";
    assert_eq!(unmark(Sheet::new(input).marked()), input);
}

#[test]
fn a_long_input_is_read_within_the_same_effort_for_each_line() {
    let edges: String = (2..=50_000).map(|vertex| format!("{} {vertex}\n", vertex / 2)).collect();
    let source = draft(&format!("50000\n{edges}")).unwrap();
    assert_eq!(source, lines("N; repeat N - 1:;     u v; ; 1 <= N <= 100000; tree(u, v) on 1..N"));
}

#[test]
fn a_draft_reads_like_a_statement() {
    for (sample, source) in [
        (
            "5 21\r\n5 6 7 8 109 \r\n\r\n",
            "N X; A[N]; ; 1 <= N <= 10; 1 <= X <= 100; 1 <= A <= 1000",
        ),
        ("2 3\n#.#\n...\n", "N M; repeat N:;     S[M]; ; 1 <= N <= 10; 1 <= M <= 10; S in [#.]"),
        ("-3 0.25\n", "X Y; ; -100 <= X <= 100; decimals(Y) == 2; 0 <= Y <= 100"),
        ("baekjoon\n", "S; ; S in [a-z]; 1 <= len(S) <= 100"),
    ] {
        assert_eq!(draft(sample).unwrap(), lines(source));
    }
}

#[test]
fn a_draft_accepts_its_sample() {
    for (layout, rules) in PROBLEMS {
        for sample in inputs(&parse(layout, rules), 0..3) {
            let source = draft(&sample).unwrap_or_else(|| panic!("no draft for {sample:?}"));
            assert!(Format::parse(&source).unwrap().validate(&sample).is_ok());
        }
    }
}

#[test]
fn the_validator_is_soon_spared_the_candidates_that_break_a_layout_which_many_inputs_share() {
    let format = parse("A[9]; B[9]", "0 <= A, B <= 20");
    let (examples, mut misfits) = (inputs(&format, 1..12), 0);
    let first = format.generate(0, Size::LARGEST).unwrap();
    let result = shrink(&first, &examples, Guard::Validator, 1, &mut |candidate| {
        misfits += usize::from(candidate.split_whitespace().count() != 18);
        let is_valid = format.read(candidate).is_ok_and(|read| read.text() == candidate);
        if is_valid { Attempt::Fails } else { Attempt::Invalid }
    });
    assert_eq!(result, "0 0 0 0 0 0 0 0 0\n".repeat(2));
    assert!((1..=30).contains(&misfits), "{misfits}");
}
