//! How fast `banrye check` runs cases, beside a bare process start, `stressed` and `oj`.
//!
//! `cargo bench --bench speed` prints every table as Markdown. Words after `--` choose tables
//! (`rates`, `stressed`, `oj`, `nofork`, `interactive`, `memory`, `audit`) and
//! languages (`c`, `cpp`, `rust`, `python`, `java`, `javascript`).

#![allow(clippy::print_stdout, reason = "the tables are what it is for")]

mod bench;
mod memory;
mod oj;
mod stressed;

use std::time::Duration;

use bench::{Bench, CPP, LANGUAGES, Language, PYTHON};
use oj::Oj;
use stressed::Stressed;

const CASES: u32 = 2500;
/// Each figure is the median of this many rounds. A round measures both sides of every ratio.
const ROUNDS: usize = 3;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let bench = Bench::new();
    let languages = chosen(&LANGUAGES, &words, |language| language.id);
    type Table = fn(&Bench, &[&Language]);
    let tables: [(&str, Table); 7] = [
        ("rates", rates),
        ("stressed", beside_stressed),
        ("oj", beside_oj),
        ("nofork", without_fork),
        ("interactive", interactive),
        ("memory", growth),
        ("audit", audits),
    ];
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

fn beside_stressed(bench: &Bench, languages: &[&Language]) {
    let stressed = Stressed::install(bench);
    header(&["`stressed`, cases a second", "banrye, new cases", "ratio", "stored cases", "ratio"]);
    for language in languages {
        bench.own_rate(language, 1, 0, &[]);
        let [theirs, new, new_ratio, stored, stored_ratio] = medians(|round| {
            let theirs = stressed.cases_a_second(
                bench,
                language,
                if language.is_native() { CASES } else { 30 },
            );
            // Each language has seeds of its own, since all share the cases that are stored.
            let seed = language.id.bytes().map(usize::from).sum::<usize>() * ROUNDS + round;
            let [new, stored] = [0, 1].map(|_| bench.own_rate(language, 2 * CASES, seed, &[]));
            [theirs, new, new / theirs, stored, stored / theirs]
        });
        println!(
            "| {} | {theirs:.0} | {new:.0} | {new_ratio:.1} | {stored:.0} | {stored_ratio:.1} |",
            language.name
        );
    }
}

fn without_fork(bench: &Bench, _: &[&Language]) {
    header(&["a new process for each case, cases a second", "warm without `fork`", "ratio"]);
    let rate = |cases, options: &[&str]| {
        bench.own_rate(PYTHON, cases, 1, &[&["--language", "nofork"], options].concat())
    };
    rate(CASES, &[]);
    let [cold, warm, ratio] = medians(|_| {
        let (cold, warm) = (rate(200, &["--cold"]), rate(CASES, &[]));
        [cold, warm, warm / cold]
    });
    println!("| Python | {cold:.0} | {warm:.0} | {ratio:.1} |");
}

fn interactive(bench: &Bench, _: &[&Language]) {
    header(&[
        "an interactive case",
        "over a plain one in a new process",
        "over a plain one in a fork",
    ]);
    let interactor = format!("{}/interactor.cpp", bench::PROGRAMS);
    let rate = |options: &[&str]| bench.own_rate(CPP, CASES, 1, options);
    rate(&["--interactor", &interactor]);
    rate(&[]);
    let [time, over_cold, over_warm] = medians(|_| {
        let talking = rate(&["--interactor", &interactor]);
        [1e3 / talking, rate(&["--cold"]) / talking, rate(&[]) / talking]
    });
    println!("| C++ | {time:.2} ms | {over_cold:.1} | {over_warm:.1} |");
}

fn audits(bench: &Bench, _: &[&Language]) {
    header(&["an audit of 10 files", "of 100", "ratio"]);
    let [few, many] = [10, 100].map(|files| bench.time_to_audit(PYTHON, files));
    println!("| Python | {few:.1} s | {many:.1} s | {:.1} |", many / few);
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
