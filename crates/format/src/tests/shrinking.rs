use std::collections::HashSet;

use super::{example, examples, format, numbers};
use crate::{Attempt, Format, Random, Size, mix};

const ARRAY: &str = "N\nA[N]\n1 <= N <= 100000\n|A| <= 10^9";
const RINK: &str = "W H X Y P\nrepeat P:\n x y\n1 <= W, H <= 100\nH % 2 == 0\n\
                    |X|, |Y| <= 100\n1 <= P <= 50\n|x|, |y| <= 300";
const GAME: &str = "n\nrepeat n:\n m xs ys xf yf\n1 <= n <= 100\n1 <= m, xs, ys, xf, yf <= 1000\n\
                    xs != xf or ys != yf";
const CASES: &str = "T\nrepeat T:\n N\n A[N]\n1 <= T, N <= 100\n0 <= A <= 1000";
/// What callers allow.
const BUDGET: usize = 1000;

/// Shrinks `start`, holding the shrinker to its promises. Returns the result and the runs it took.
fn shrink(
    format: &Format,
    start: &str,
    seed: u64,
    fails: impl Fn(&str) -> bool,
) -> (String, usize) {
    assert!(fails(start));
    let (mut seen, mut best) = (HashSet::new(), start.to_owned());
    let result = format.shrink(start, seed, &mut |text| {
        assert!(seen.len() <= BUDGET, "asked again after being told to stop");
        assert_eq!(format.read(text).unwrap().text(), text);
        assert!(text.len() <= best.len() && text != best);
        assert!(seen.insert(text.to_owned()), "{text:?} came twice");
        if seen.len() > BUDGET {
            Attempt::Stop
        } else if fails(text) {
            best = text.to_owned();
            Attempt::Fails
        } else {
            Attempt::Passes
        }
    });
    assert_eq!(result, best);
    (result, seen.len())
}

/// Checks that inputs that `fail` shrink to within 2 bytes of `shortest`, from several `starts`.
fn assert_near(
    format: &Format,
    starts: impl IntoIterator<Item = String>,
    shortest: &str,
    fails: impl Fn(&str) -> bool,
) {
    assert!(fails(shortest) && format.validate(shortest).is_ok());
    let starts = starts.into_iter().filter(|start| fails(start)).take(6);
    let results: Vec<_> =
        starts.zip(0..).map(|(start, seed)| shrink(format, &start, seed, &fails)).collect();
    assert_eq!(results.len(), 6);
    for (result, runs) in results {
        assert!(result.len() <= shortest.len() + 2, "{result:?} after {runs} runs");
    }
}

fn generated(format: &Format, level: u32) -> impl Iterator<Item = String> {
    (0..3000).map(move |seed| format.generate(seed, Size::level(level)).unwrap())
}

fn line(values: &[i64]) -> String {
    values.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

fn random_array(count: usize, seed: u64) -> Vec<i64> {
    let mut random = Random::new(seed);
    (0..count).map(|_| random.range(-1_000_000_000..=1_000_000_000)).collect()
}

#[test]
fn a_point_exactly_on_an_arc_stays_on_it() {
    let on_arc = |text: &str| {
        let values = numbers(text);
        let [width, height, left, bottom] = values[..4] else { unreachable!() };
        values[5..].chunks(2).any(|point| {
            let dx = (left - point[0]).max(point[0] - left - width);
            let dy = point[1] - bottom - height / 2;
            dx > 0 && dy != 0 && 4 * (dx * dx + dy * dy) == height * height
        })
    };
    let starts =
        [[25, 7, 24], [50, 30, -40], [13, -5, 12], [41, -40, -9], [37, 35, 12], [45, 27, 36]];
    let starts = starts.into_iter().zip(0..).map(|([radius, dx, dy], seed)| {
        let mut random = Random::new(seed);
        let [width, left, bottom] = [1, -100, -100].map(|low| random.range(low..=100));
        let mut points: Vec<_> =
            (0..40).map(|_| [0; 2].map(|_| random.range(-300..=300))).collect();
        points[17] = [left + dx + if dx > 0 { width } else { 0 }, bottom + radius + dy];
        line(&[width, 2 * radius, left, bottom, 40])
            + &points.iter().map(|point| line(point)).collect::<String>()
    });
    assert_near(&format(RINK), starts, "1 10 0 0 1\n4 1\n", on_arc);
}

#[test]
fn a_distance_that_equals_a_limit_stays_equal() {
    let game = format(GAME);
    for least in [1, 40] {
        let is_exact = |text: &str| {
            let is_tight =
                |g: &[i128]| g[0] >= least && (g[1] - g[3]).abs() + (g[2] - g[4]).abs() == g[0];
            numbers(text)[1..].chunks(5).any(is_tight)
        };
        let starts = (0..6).map(|seed| {
            let mut random = Random::new(seed);
            let [a, b, c, d] = [0; 4].map(|_| random.range(300..=700));
            format!("2\n5 900 17 3 44\n{}", line(&[(a - c).abs() + (b - d).abs(), a, b, c, d]))
        });
        let shortest = if least == 1 { "1\n1 1 1 1 2\n" } else { "1\n40 1 1 1 41\n" };
        assert_near(&game, starts, shortest, is_exact);
    }
}

#[test]
fn a_threshold_is_found_exactly() {
    let knight = format("N M\n1 <= N, M <= 2e9");
    let fails = |text: &str| matches!(numbers(text)[..], [(3..), width] if width > 1 << 24);
    assert_eq!(shrink(&knight, "1987654321 1234567890\n", 1, fails).0, "3 16777217\n");
}

#[test]
fn a_product_that_overflows_ends_with_the_fewest_digits() {
    let knight = format("N M\n1 <= N, M <= 2e9");
    let overflows = |text: &str| numbers(text).iter().product::<i128>() >= 1 << 31;
    assert_near(&knight, generated(&knight, 5), "46341 46341\n", overflows);
}

#[test]
fn a_bug_that_needs_the_largest_count_keeps_only_that() {
    let rink = format(RINK);
    let shortest = format!("1 2 0 0 50\n{}", "0 0\n".repeat(50));
    assert_near(&rink, generated(&rink, 6), &shortest, |text| numbers(text)[4] == 50);
    let cases = format(CASES);
    let shortest = format!("100\n{}", "1\n0\n".repeat(100));
    assert_near(&cases, generated(&cases, 7), &shortest, |text| text.starts_with("100\n"));
}

#[test]
fn state_that_leaks_between_cases_keeps_two_of_them() {
    let cases = format(CASES);
    let leaks = |text: &str| {
        let sums: Vec<i128> =
            text.lines().skip(2).step_by(2).map(|row| numbers(row).iter().sum()).collect();
        (1..sums.len()).any(|case| sums[..case].iter().any(|&earlier| earlier > sums[case] + 700))
    };
    assert_near(&cases, generated(&cases, 6), "2\n1\n701\n1\n0\n", leaks);
}

#[test]
fn a_sum_that_overflows_ends_with_the_fewest_items() {
    let overflows = |text: &str| numbers(text)[1..].iter().sum::<i128>() >= 1 << 31;
    let array = format("N\nA[N]\n1 <= N <= 1000\n1 <= A <= 10^9");
    assert_near(&array, generated(&array, 8), "3\n999999999 999999999 147483650\n", overflows);
    let array = format("N\nA[N]\n1 <= N <= 1000\n1 <= A <= 10^8");
    let shortest = format!("22\n{}47483669\n", "99999999 ".repeat(21));
    assert_near(&array, generated(&array, 9), &shortest, overflows);
}

#[test]
fn one_item_is_picked_out_of_a_long_array_in_few_runs() {
    for count in [900, 20_000] {
        let mut values = random_array(count, 5);
        values[count * 2 / 3] = 123_456_789;
        let start = format!("{count}\n{}", line(&values));
        let (result, runs) = shrink(&format(ARRAY), &start, 1, |text| text.contains("123456789"));
        assert_eq!(result, "1\n123456789\n");
        assert!(runs < 400, "{runs}");
    }
}

#[test]
fn equal_values_are_lowered_together() {
    let fails = |text: &str| {
        let values = &numbers(text)[1..];
        (0..values.len()).any(|last| values[last] > 500 && values[..last].contains(&values[last]))
    };
    let mut values = random_array(300, 2);
    (values[40], values[250]) = (777_777, 777_777);
    assert_eq!(
        shrink(&format(ARRAY), &format!("300\n{}", line(&values)), 1, fails).0,
        "2\n501 501\n"
    );
}

#[test]
fn lists_that_share_a_count_lose_the_same_items() {
    let lists = format("N K\nA[N]\nB[N]\n1 <= K <= N <= 500\n0 <= A, B <= 999");
    let fails = |text: &str| {
        let rows: Vec<_> = text.lines().map(numbers).collect();
        rows[1].iter().zip(&rows[2]).any(|(a, b)| (200..400).contains(a) && (600..800).contains(b))
    };
    assert_near(&lists, generated(&lists, 8), "1 1\n200\n600\n", fails);
}

#[test]
fn queries_follow_the_items_that_they_name() {
    let sums = example(11659);
    let fails = |text: &str| {
        let rows: Vec<_> = text.lines().map(numbers).collect();
        let item = |place: i128| rows[1][place as usize - 1];
        rows[2..].iter().any(|query| item(query[0]) / 100 == 3 && item(query[1]) > 900)
    };
    assert_near(&sums, generated(&sums, 8), "2 1\n300 901\n1 2\n", fails);
}

#[test]
fn a_grid_loses_rows_and_columns() {
    let grid = format("R C\nG[R][C]\n1 <= R, C <= 50\nG in [.#ab]");
    let fails = |text: &str| {
        let rows: Vec<_> = text.lines().skip(1).collect();
        rows.windows(2)
            .any(|pair| pair[0].match_indices("a#b").any(|(x, _)| pair[1][x..].starts_with("bb")))
    };
    assert_near(&grid, generated(&grid, 6), "2 3\na#b\nbb.\n", fails);
}

#[test]
fn a_tree_stays_a_tree_as_it_loses_vertices() {
    let tree = example(11725);
    let has_hub = |text: &str| {
        let ends = &numbers(text)[1..];
        ends.iter().any(|end| ends.iter().filter(|other| *other == end).count() >= 12)
    };
    let star: String = (2..=13).map(|leaf| format!("1 {leaf}\n")).collect();
    assert_near(&tree, generated(&tree, 7), &format!("13\n{star}"), has_hub);
}

#[test]
fn a_graph_keeps_only_the_edges_that_matter() {
    let graph = format(
        "N M\nrepeat M:\n u v w\n2 <= N <= 300\n1 <= M <= 900\n1 <= w <= 1000\n\
                        simple connected graph(u, v) on 1..N",
    );
    let fails = |text: &str| {
        let values = numbers(text);
        let heavy: Vec<_> =
            values[2..].chunks(3).filter(|edge| (900..950).contains(&edge[2])).collect();
        heavy.iter().any(|first| heavy.iter().any(|next| first[1] == next[0] && first[2] < next[2]))
    };
    assert_near(&graph, generated(&graph, 7), "3 2\n1 2 900\n2 3 901\n", fails);
}

#[test]
fn a_permutation_stays_one() {
    let permutation = example(1874);
    let falls =
        |text: &str| numbers(text)[1..].windows(7).any(|run| run.is_sorted_by(|a, b| a > b));
    assert_near(&permutation, generated(&permutation, 8), "7\n7\n6\n5\n4\n3\n2\n1\n", falls);
}

#[test]
fn words_lose_letters_and_the_rest_become_plain() {
    let words = format("A\nB\nA, B in [a-z]\n1 <= len(A) <= 1000\nlen(A) == len(B)");
    let fails = |text: &str| text.lines().all(|word| word.contains('q') && word.len() >= 4);
    assert_near(&words, generated(&words, 8), "aaaq\naaaq\n", fails);
    let start = "zzqzzxy\nmmmmqmm\n";
    assert_eq!(shrink(&words, start, 1, fails).0.replace('q', ""), "aaa\naaa\n");
}

#[test]
fn every_candidate_for_every_example_is_valid_new_and_smaller() {
    for (name, format) in examples() {
        for seed in 0..2 {
            let start = format.generate(seed, Size::level(2 + seed as u32)).unwrap();
            // An arbitrary bug, which sends the shrinker down arbitrary paths.
            let hash = |text: &str| text.bytes().fold(seed, |hash, byte| mix(hash, byte.into()));
            let fails =
                |text: &str| text == start || text.len() > start.len() / 2 && hash(text) % 4 == 0;
            let first = shrink(&format, &start, seed, fails);
            assert!(seed > 0 || first == shrink(&format, &start, seed, fails), "{name}");
        }
    }
}

#[test]
fn candidates_that_the_caller_refuses_do_not_end_the_search() {
    let start = format!(
        "50\n{}",
        line(&random_array(50, 3).iter().map(|value| value / 2 * 2).collect::<Vec<_>>())
    );
    let result = format(ARRAY).shrink(&start, 1, &mut |text| match &numbers(text)[1..] {
        values if values.iter().any(|value| value % 2 != 0) => Attempt::Invalid,
        values if values.iter().any(|&value| value > 1000) => Attempt::Fails,
        _ => Attempt::Passes,
    });
    assert_eq!(result, "1\n1002\n");
}

#[test]
fn a_bound_that_is_only_for_generation_is_not_shrunk_past() {
    let cases = format("T\nA[T]\ngenerate 1 <= T <= 3\ngenerate 5 <= A <= 9");
    assert_eq!(shrink(&cases, "2\n7 8\n", 1, |_| true).0, "1\n5\n");
    assert_eq!(shrink(&cases, "5\n70 80 90 6 7\n", 1, |_| true).0, "1\n5\n");
}

#[test]
fn text_that_does_not_fit_comes_back_untouched() {
    assert_eq!(format(ARRAY).shrink("3\n1 2", 1, &mut |_| unreachable!()), "3\n1 2");
}
