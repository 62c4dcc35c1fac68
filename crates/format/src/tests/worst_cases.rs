use std::collections::{BTreeSet, HashSet};

use banrye_base::messages::Locale;

use super::{example, examples, format, generation::TANGLED, numbers};
use crate::Format;

/// Every worst case of `format` at full size.
fn built(format: &Format) -> Vec<String> {
    format.worst_cases().iter().filter_map(|recipe| format.build(recipe, 0, 1)).collect()
}

/// The numbers of every worst case of `source` at full size.
fn all_numbers(source: &str) -> Vec<Vec<i128>> {
    built(&format(source)).iter().map(|text| numbers(text)).collect()
}

#[test]
fn every_worst_case_is_valid_and_is_described_in_both_languages() {
    let tangled = TANGLED.map(|source| (source.to_owned(), format(source), 1));
    let examples = examples().into_iter().map(|(name, format)| (name, format, 11));
    for (name, format, halvings) in examples.chain(tangled) {
        let recipes = format.worst_cases();
        assert!((2..=48).contains(&recipes.len()), "{name}: {}", recipes.len());
        assert_eq!(recipes.iter().collect::<HashSet<_>>().len(), recipes.len(), "{name}");
        for recipe in &recipes {
            let Some(text) = format.build(recipe, halvings, 3) else { continue };
            let read = format.read(&text).unwrap_or_else(|fault| panic!("{name}: {fault}"));
            assert_eq!(read.text(), text, "{name}: {recipe:?}");
            for locale in Locale::ALL {
                assert!(!format.describe(recipe, &text).text(locale).contains("worst-"));
            }
        }
    }
}

#[test]
fn a_list_comes_in_every_order_and_at_every_extreme() {
    let inputs = all_numbers("N\nA[N]\n1 <= N <= 100\n1 <= A <= 10^9");
    let has = |wanted: &dyn Fn(&[i128]) -> bool| {
        inputs.iter().any(|input| input[0] == 100 && wanted(&input[1..]))
    };
    assert!(has(&|list| list.is_sorted_by(|a, b| a < b)));
    assert!(has(&|list| list.is_sorted_by(|a, b| a > b)));
    assert!(has(&|list| list == [1; 100]) && has(&|list| list == [1_000_000_000; 100]));
    assert!(has(&|list| list == [1, 1_000_000_000].repeat(50)));
    assert!(has(&|list| list[..50].is_sorted_by(|a, b| a < b) && list.iter().rev().eq(list)));
    assert!(has(&|list| list.iter().collect::<BTreeSet<_>>().len() == 3));
    assert!(inputs.contains(&vec![1, 1_000_000_000]));
}

#[test]
fn distinct_values_keep_their_pattern() {
    let inputs = all_numbers("N\nP[N]\n1 <= N <= 6\npermutation(P)");
    for wanted in [[6, 1, 2, 3, 4, 5, 6], [6, 6, 5, 4, 3, 2, 1], [6, 1, 3, 5, 6, 4, 2]] {
        assert!(inputs.contains(&wanted.to_vec()), "{wanted:?}");
    }
}

#[test]
fn counts_that_limit_each_other_share_the_room_and_take_it_in_turn() {
    let inputs = all_numbers("N M\nG[N][M]\n1 <= N, M\nN*M <= 400\n0 <= G <= 9");
    let sizes: BTreeSet<_> = inputs.iter().map(|input| (input[0], input[1])).collect();
    assert_eq!(sizes, BTreeSet::from([(1, 1), (1, 400), (20, 20), (400, 1)]));
}

#[test]
fn a_graph_comes_with_the_most_edges_on_the_fewest_vertices() {
    let source = "N M\nrepeat M: u v\nN in 2..90\nM in 1..700\nsimple graph(u, v) on 1..N";
    assert!(all_numbers(source).iter().any(|input| input[..2] == [38, 700]));
}

#[test]
fn test_cases_come_as_one_large_case_and_as_many_as_there_may_be() {
    let cases = format("T\nrepeat T:\n N\n A[N]\n1 <= T <= 100\n1 <= N\nA in 1..9\nsum(N) <= 1000");
    for recipe in cases.worst_cases() {
        let input = numbers(&cases.build(&recipe, 0, 1).unwrap());
        let wanted: &[_] =
            if recipe.has_most_cases() { &[[100, 10]] } else { &[[1, 1000], [1, 1]] };
        assert!(wanted.contains(&[input[0], input[1]]), "{recipe:?}");
    }
    assert!(cases.worst_cases().iter().any(|recipe| recipe.has_most_cases()));
}

#[test]
fn halving_halves_the_counts_and_the_limits_and_ends_at_the_least_input() {
    let knapsack = format("K N\nA[N]\n1 <= N <= 1000\n1 <= K <= 8000\n1 <= A <= 9");
    let largest = knapsack.worst_cases()[0];
    for (halvings, start) in [(0, [8000, 1000]), (3, [1000, 125]), (500, [1, 1])] {
        assert_eq!(numbers(&knapsack.build(&largest, halvings, 1).unwrap())[..2], start);
    }
}

#[test]
fn the_widest_query_is_repeated_and_each_kind_of_query_gets_its_turn() {
    let source =
        "N Q\nrepeat Q:\n one of:\n  1 x\n  2 l r\nN, Q in 1..40\nx in 7..7\n1 <= l <= r <= N";
    let wanted = format!("40 40\n{}{}", "1 7\n".repeat(20), "2 1 40\n".repeat(20));
    assert!(built(&format(source)).contains(&wanted));
}

#[test]
fn words_come_as_one_letter_and_as_periods() {
    let words = built(&format("S\nS in [a-z]\nlen(S) <= 6"));
    for wanted in ["aaaaaa\n", "azazaz\n", "abcabc\n", "aaaaaz\n"] {
        assert!(words.iter().any(|word| word == wanted), "{wanted}");
    }
}

#[test]
fn a_maze_comes_open_and_snaking_with_its_marks_in_opposite_corners() {
    let source = "G[5][4]\nG in [.#SE]\ncount(G == 'S') == 1\ncount(G == 'E') == 1";
    let mazes = built(&format(source));
    for wanted in ["S...\n....\n....\n....\n...E\n", "S...\n###.\n....\n.###\n...E\n"] {
        assert!(mazes.iter().any(|maze| maze == wanted), "{wanted}");
    }
}

#[test]
fn trees_come_as_paths_stars_brooms_and_caterpillars() {
    let trees = all_numbers("repeat 6: u v\ntree(u, v) on 1..7");
    let parents = |tree: &Vec<i128>| tree.iter().step_by(2).copied().collect::<Vec<_>>();
    for wanted in [[1, 2, 3, 4, 5, 6], [1; 6], [1, 2, 3, 4, 4, 4], [1, 1, 3, 3, 5, 5]] {
        assert!(trees.iter().any(|tree| parents(tree) == wanted), "{wanted:?}");
    }
}

#[test]
fn graphs_come_with_parallel_edges_and_short_negative_cycles() {
    let graphs = all_numbers("repeat 8: u v w\ndirected graph(u, v) on 1..5\n|w| <= 99");
    assert!(graphs.contains(&[1, 2, -99, 2, 1, -99].repeat(4)));
    assert!(graphs.iter().any(|graph| graph.chunks(3).all(|edge| edge[..2] == [1, 5])));
}

#[test]
fn keys_collide_in_the_hash_tables_of_gcc() {
    let keys = format("N\nA[N]\n1 <= N <= 10^4\n0 <= A <= 10^9");
    let recipe = keys.worst_cases().into_iter().filter(crate::Recipe::has_colliding_keys).nth(1);
    let input = numbers(&keys.build(&recipe.unwrap(), 0, 1).unwrap());
    assert!(
        input[1..].iter().all(|key| key % 10_273 == 0) && input[1..].is_sorted_by(|a, b| a < b)
    );
}

#[test]
fn a_worst_case_is_put_into_words() {
    let towers = format("N\nA[N]\n1 <= N <= 500,000\n1 <= A <= 10^8");
    let rising = towers.worst_cases()[1];
    let words = towers.describe(&rising, &towers.build(&rising, 5, 1).unwrap());
    assert_eq!(words.text(Locale::En), "N = 15,625, rising");
    assert_eq!(words.text(Locale::Ko), "N = 15,625, 오름차순");
}

#[test]
fn the_lengths_of_two_words_do_not_share_one_name() {
    let words = format("S\nW\nS, W in [a-z]\nlen(S) <= 9\nlen(W) <= 9");
    assert_eq!(words.outline("abc\nde\n").numbers, [("N".to_owned(), 3)]);
}

#[test]
fn distinct_values_that_all_rise_are_called_rising() {
    let towers = format("N\nA[N]\n1 <= N <= 100\n1 <= A <= 10^8\ndistinct(A)");
    let lowest = crate::Recipe::at_end(false);
    let text = towers.build(&lowest, 0, 1).unwrap();
    assert!(numbers(&text)[1..].iter().copied().eq(1..=100));
    assert_eq!(towers.describe(&lowest, &text).text(Locale::En), "N = 100, rising");
}

#[test]
fn constants_and_their_neighbours_become_values_and_counts() {
    let list = example(11053);
    let inputs = (0..60).map(|seed| list.with_constants(&[777, i128::MAX], seed).unwrap());
    let inputs: Vec<_> = inputs.inspect(|text| list.validate(text).unwrap()).collect();
    for wanted in 776..=778 {
        assert!(inputs.iter().any(|text| text.len() < 30 && numbers(text)[1..].contains(&wanted)));
        assert!(inputs.iter().any(|text| numbers(text)[0] == wanted));
    }
    assert_eq!(list.with_constants(&[5000], 1), None);
}

#[test]
fn a_constant_never_becomes_the_number_of_test_cases() {
    let format = format("T\nrepeat T:\n    a\n\n1 <= T <= 100,000\n1 <= a <= 1,000\n");
    let inputs = (0..60).map(|seed| numbers(&format.with_constants(&[777], seed).unwrap()));
    let inputs: Vec<_> = inputs.collect();
    assert!(inputs.iter().any(|numbers| numbers[1..].contains(&777)));
    assert!(inputs.iter().all(|numbers| numbers[0] < 100));
}
