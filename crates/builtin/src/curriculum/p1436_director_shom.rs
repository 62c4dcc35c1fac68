//! Baekjoon 1436, director Shom: the Nth smallest number that has 666 in it.

use std::ops::RangeInclusive;

use super::prelude::*;

fn solve(input: &str) -> String {
    let place: usize = Scanner::new(input).read();
    let mut titles =
        (0..).flat_map(|thousands| endings(thousands).map(move |ending| thousands * 1000 + ending));
    format!("{}\n", titles.nth(place - 1).expect("the titles never end"))
}

/// The last three digits with which a number that starts with `thousands` has 666 in it.
fn endings(thousands: u32) -> RangeInclusive<u32> {
    if has_666(thousands) {
        0..=999
    } else if thousands % 100 == 66 {
        600..=699
    } else if thousands % 10 == 6 {
        660..=669
    } else {
        666..=666
    }
}

fn has_666(number: u32) -> bool {
    number >= 666 && (number % 1000 == 666 || has_666(number / 10))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1436",
    title: ("영화감독 숌", "director Shom"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "답이 300만을 넘지 않으므로 수를 하나씩 확인해도 충분합니다. 더 빠르게는, 끝 세 자리를 뺀 \
         앞부분을 0부터 늘려 가며 666을 완성하는 끝 세 자리만 나열합니다. 그런 끝자리는 항상 \
         연속한 구간이라 시간 O(N)입니다.",
        "The answer is under three million, so testing every number is quick enough. Quicker \
         still, count up through all but the last three digits, and list only the endings that \
         give a 666. Those always form one range, so it takes O(N) time.",
    ),
    format: "
        N

        1 ≤ N ≤ 10,000
    ",
    solve,
    examples: &[("8\n", "6661\n"), ("17\n", "7666\n")],
    // Usual solutions count up to the answer, so most inputs are kept small.
    steer: |input, random| {
        let place: u32 = Scanner::new(&input).read();
        format!("{}\n", if random.chance(1, 20) { place } else { 1 + (place - 1) % 280 })
    },
    // Around 6660, 66600 and 666000, where 666 first leaves the end by one, two and three places.
    built_edges: || {
        let places = [1, 6, 7, 16, 17, 120, 121, 220, 221, 1800, 1801, 2800, 2801];
        places.map(|place| format!("{place}\n")).into()
    },
    worst_cases: &[|| "10000\n".to_owned()],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Reads every number below 670,000 as text.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    static TITLES: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| {
        (0..670_000).map(|number| number.to_string()).filter(|text| text.contains("666")).collect()
    });
    Some(format!("{}\n", TITLES.get(input.trim().parse::<usize>().ok()? - 1)?))
}
