//! How fast `banrye check` runs cases, beside a bare process start and `oj`.
//!
//! `cargo bench --bench speed` prints every table as Markdown. Words after `--` choose tables
//! (`rates`, `oj`, `memory`) and languages (`c`, `cpp`, `rust`, `python`, `java`, `javascript`).

#![allow(clippy::print_stdout, reason = "the tables are what it is for")]

mod bench;
mod memory;
mod oj;

use std::time::Duration;

use bench::{Bench, LANGUAGES, Language};
use oj::Oj;

const CASES: u32 = 2500;
/// Each figure is the median of this many rounds. A round measures both sides of every ratio.
const ROUNDS: usize = 3;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let bench = Bench::new();
    let languages = chosen(&LANGUAGES, &words, |language| language.id);
    type Table = fn(&Bench, &[&Language]);
    let tables: [(&str, Table); 3] = [("rates", rates), ("oj", beside_oj), ("memory", growth)];
    for language in &languages {
        bench.fill_cache(language);
    }
    for (_, table) in chosen(&tables, &words, |table| table.0) {
        table(&bench, &languages);
        println!();
    }
}

/// The items that `words` name, or all if they name none.
fn chosen<'a, T>(items: &'a [T], words: &[String], name: impl Fn(&T) -> &str) -> Vec<&'a T> {
    let is_named = |item: &T| words.iter().any(|word| word == name(item));
    let is_narrowed = items.iter().any(is_named);
    items.iter().filter(|item| !is_narrowed || is_named(item)).collect()
}

fn rates(bench: &Bench, languages: &[&Language]) {
    header(&["floor", "a case", "times the floor", "cases a second", "two jobs over one"]);
    for language in languages {
        let [floor, one, ratio, gain] = medians(|_| {
            let before = bench.floor();
            let one = bench.time_per_case(language, CASES, 1);
            let floor = (before + bench.floor()) / 2.0;
            [floor, one, one / floor, one / bench.time_per_case(language, CASES, 2)]
        });
        let Language { name, .. } = language;
        let (floor, case, rate) = (floor * 1e3, one * 1e3, 1.0 / one);
        println!("| {name} | {floor:.2} ms | {case:.2} ms | {ratio:.2} | {rate:.0} | {gain:.2} |");
    }
}

fn beside_oj(bench: &Bench, languages: &[&Language]) {
    let oj = Oj::install(bench);
    header(&["jobs", "banrye, cases a second", "oj", "ratio", "banrye, to a counterexample", "oj"]);
    for language in languages {
        let (right, wrong) = (bench.build(language, false), bench.build(language, true));
        for jobs in [1, 2] {
            let [ours, theirs, ratio, our_search, their_search] = medians(|round| {
                let ours = 1.0 / bench.time_per_case(language, CASES, jobs);
                let theirs = oj.cases_a_second(&right, jobs, Duration::from_secs(2));
                let our_search = bench.time_to_counterexample(language, jobs, round);
                [ours, theirs, ours / theirs, our_search, oj.time_to_counterexample(&wrong, jobs)]
            });
            let name = language.name;
            println!(
                "| {name} | {jobs} | {ours:.0} | {theirs:.1} | {ratio:.1} | {our_search:.2} s | {their_search:.2} s |"
            );
        }
    }
}

fn growth(bench: &Bench, languages: &[&Language]) {
    header(&["banrye, 10,000 cases", "100,000", "a warm runner, 10,000 cases", "100,000"]);
    let show = |peak: Option<f64>| peak.map_or("–".into(), |peak| format!("{peak:.1} MB"));
    for language in languages {
        let [few, many] =
            [10_000, 100_000].map(|cases| memory::peaks(bench.check(language, cases, 2)));
        let cells = [few.banrye, many.banrye, few.runner, many.runner].map(show);
        println!("| {} | {} |", language.name, cells.join(" | "));
    }
}

fn header(columns: &[&str]) {
    println!("| language | {} |", columns.join(" | "));
    println!("|---|{}", "--:|".repeat(columns.len()));
}

fn medians<const N: usize>(round: impl Fn(usize) -> [f64; N]) -> [f64; N] {
    let mut rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    std::array::from_fn(|figure| {
        rounds.sort_by(|left, right| left[figure].total_cmp(&right[figure]));
        rounds[ROUNDS / 2][figure]
    })
}
