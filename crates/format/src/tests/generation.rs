use std::collections::BTreeSet;

use super::{example, examples, format, numbers};
use crate::{Format, Size, mix};

/// Formats whose rules depend on each other, so that blind retries would hardly ever meet them.
pub const TANGLED: [&str; 18] = [
    "K N\nA[N]\n1 <= K <= N <= 300\n|A| <= 10^30",
    "T\nrepeat T:\n N\n A[N]\n1 <= T, N <= 300\n1 <= A <= N\nsum(N) <= 300",
    "N\nA[N]\n1 <= N <= 300\n1 <= A <= 300\ndistinct(A)",
    "N\nA[N]\n1 <= N <= 300\n1 <= A <= 300\nA[i-1] > A[i]",
    "N\nP[N]\n2 <= N <= 300\npermutation(P)\nP_i != i",
    "N S\nA[N]\n1 <= N <= 300\n1 <= S <= 10^9\n1 <= A <= 10^7\nsum(A) == S",
    "N M\nG[N][M]\n1 <= N, M <= 300\n2 <= N*M <= 300\nG in [.#SE]\ncount(G == 'S') = 1\ncount(G == 'E') = 1",
    "N\nrepeat N: a b c d\nN in 1..300\na, b, c, d in 1..2\na != c or b != d",
    "N\nrepeat N: H\nN in 1..300\n1 <= H <= 10^9\nH % 1000 == 7",
    "N M\nrepeat M: u v\n1 <= N <= 25\nN-1 <= M <= N(N-1)/2\nsimple connected graph(u, v) on 1..N",
    "M N\nrepeat M: u v\nM in 0..300\nN in 1..25\nu < v\nsimple graph(u, v) on 0..N-1",
    "N M\nrepeat M: u v\nN in 2..25\nM in 1..300\nsimple acyclic graph(u, v) on 1..N",
    "N\nA[N]\nB[N]\nN in 1..300\n1 <= A < B <= 5",
    "N\nP[N-1]\nN in 1..300\n1 <= P_i <= i",
    "N\nrepeat N: S\nN in 1..300\nS in [ab]\nlen(S) <= 12\ndistinct(S)",
    "K\nA[2^K]\nK in 0..8\nA in {1, 50, 999}",
    "N\nrepeat N: x y\nN in 1..300\nx*x + y^2 <= 10^4\n|x|, |y| <= 100\ndistinct(x, y)",
    "repeat T until \"END\":\n S\n one of:\n  1 x\n  2 x y\nT in 1..99\nS in [DEN]\nlen(S) <= 3\n1 <= x < y <= 9",
];

fn inputs(format: &Format, size: Size, count: u64) -> Vec<String> {
    (0..count).map(|seed| format.generate(seed, size).unwrap()).collect()
}

#[test]
fn whatever_is_generated_is_valid_and_canonical() {
    let tangled = TANGLED.map(|source| (source.to_owned(), format(source)));
    for (name, format) in examples().into_iter().chain(tangled) {
        for seed in 0..56 {
            let text = format.generate(seed, Size::level(seed as u32 % 7)).unwrap();
            let input =
                format.read(&text).unwrap_or_else(|fault| panic!("{name}: {fault}\n{text}"));
            assert_eq!(input.text(), text, "{name}");
        }
    }
}

#[test]
fn rules_that_depend_on_each_other_are_met_at_full_size() {
    for source in TANGLED {
        let format = format(source);
        for text in inputs(&format, Size::LARGEST, 12) {
            format.validate(&text).unwrap();
            assert!(text.len() > 250, "{source}\n{text}");
        }
    }
}

#[test]
fn a_seed_means_the_same_text_on_every_system() {
    let texts = TANGLED.iter().flat_map(|source| inputs(&format(source), Size::level(3), 3));
    assert_eq!(
        texts.flat_map(String::into_bytes).fold(0, |hash, byte| mix(hash, byte.into())),
        2_322_518_560_353_944_850
    );
}

#[test]
fn a_level_bounds_the_counts() {
    let array = format("K N\nA[N]\n1 <= K <= N <= 10^5\n|A| <= 10^9");
    for level in [0, 3, 6] {
        let counts =
            inputs(&array, Size::level(level), 40).into_iter().map(|text| numbers(&text)[1]);
        assert_eq!(counts.max(), Some(1 << level));
    }
}

#[test]
fn tiny_cases_mostly_have_tiny_values_but_reach_every_boundary() {
    let single = format("x\n-10^9 <= x <= 10^9");
    let values: Vec<_> =
        inputs(&single, Size::level(0), 3000).iter().map(|text| numbers(text)[0]).collect();
    assert!(values.iter().filter(|value| value.abs() < 100).count() > 1500);
    for wanted in [-1_000_000_000, -999_999_999, -1, 0, 1, 7, 65_536, (1 << 24) + 1, 1_000_000_000]
    {
        assert!(values.contains(&wanted), "{wanted}");
    }
}

#[test]
fn lists_come_equal_sorted_reversed_and_at_their_maximum() {
    let array = format("A[20]\n1 <= A <= 10^9");
    let lists: Vec<_> =
        inputs(&array, Size::LARGEST, 200).iter().map(|text| numbers(text)).collect();
    assert!(lists.iter().any(|list| list.iter().all(|&value| value == 1_000_000_000)));
    assert!(lists.iter().any(|list| list.is_sorted_by(|a, b| a < b)));
    assert!(lists.iter().any(|list| list.is_sorted_by(|a, b| a > b)));
    assert!(
        lists
            .iter()
            .any(|list| !list.is_sorted() && list.iter().collect::<BTreeSet<_>>().len() <= 3)
    );
}

#[test]
fn the_largest_inputs_share_a_sum_in_different_ways() {
    let cases = format("T\nrepeat T:\n N\n A[N]\n1 <= T <= 100\n1 <= N\nA in 1..9\nsum(N) <= 1000");
    let mut counts = BTreeSet::new();
    for text in inputs(&cases, Size::LARGEST, 20) {
        assert_eq!(
            text.lines().skip(1).step_by(2).map(|line| numbers(line)[0]).sum::<i128>(),
            1000
        );
        counts.insert(numbers(&text)[0]);
    }
    assert!(counts.contains(&1) && counts.contains(&100) && counts.len() > 2);
}

#[test]
fn trees_come_as_paths_and_stars() {
    let tree = format("repeat 29: u v\ntree(u, v) on 1..30");
    let widest = |text: &String| {
        let ends = numbers(text);
        (1..=30).map(|vertex| ends.iter().filter(|&&end| end == vertex).count()).max()
    };
    let degrees: BTreeSet<_> = inputs(&tree, Size::LARGEST, 40).iter().filter_map(widest).collect();
    assert!(degrees.contains(&2) && degrees.contains(&29) && degrees.len() > 3);
}

#[test]
fn a_graph_that_need_not_be_connected_sometimes_is_not() {
    let source = |kind| format(&format!("repeat 60: u v\n{kind} graph(u, v) on 1..12"));
    let (any, connected) = (source(""), source("connected"));
    let apart = inputs(&any, Size::LARGEST, 40)
        .iter()
        .filter(|text| connected.validate(text).is_err())
        .count();
    assert!((4..36).contains(&apart), "{apart}");
}

#[test]
fn a_bound_for_generation_does_not_limit_reading() {
    let words = example(9012);
    assert!(inputs(&words, Size::LARGEST, 3).iter().all(|text| text.starts_with("100\n")));
    assert!(words.validate(&format!("101\n{}", "()\n".repeat(101))).is_ok());
}

#[test]
fn every_format_in_the_manual_works() {
    let manual =
        [include_str!("../../../../docs/format.md"), include_str!("../../../../docs/guide.ko.md")];
    let manual = manual.concat().replace('\r', "");
    let sources: Vec<_> =
        manual.split("```format\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(sources.len() > 5);
    for format in sources.into_iter().map(format) {
        format.validate(&format.generate(1, Size::level(4)).unwrap()).unwrap();
    }
}
