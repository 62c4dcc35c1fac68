//! Baekjoon 19637, titles by power: for each power, the first title whose upper bound reaches it.

use super::prelude::*;

fn solve(input: &str) -> String {
    let (titles, powers) = read(input);
    // The number of titles whose bound is too low is also the index of the first that fits.
    let first_fit = |power| titles.partition_point(|&(_, bound)| bound < power);
    one_per_line(powers.into_iter().map(|power| titles[first_fit(power)].0))
}

fn read(input: &str) -> (Vec<(&str, u32)>, Vec<u32>) {
    let mut scanner = Scanner::new(input);
    let (titles, characters): (usize, usize) = (scanner.read(), scanner.read());
    let titles = (0..titles).map(|_| (scanner.word(), scanner.read())).collect();
    (titles, scanner.list(characters))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "19637",
    title: ("IF문 좀 대신 써줘", "titles by power"),
    seconds: 1.0,
    megabytes: 1024,
    allowances: || Allowances::NO_EXTRA_TIME,
    idea: (
        "상한값이 이미 정렬되어 있으므로, 전투력 이상인 첫 상한값을 이분 탐색으로 찾습니다. 같은 \
         상한값이 여러 개여도 가장 앞의 것을 찾아야 합니다. 시간 O(N + M log N)입니다.",
        "The bounds are sorted already, so a binary search finds the first that is at least the \
         power. Among equal bounds it must find the earliest. It takes O(N + M log N) time.",
    ),
    format: "
        N M
        repeat N: S U
        repeat M: P

        1 ≤ N, M ≤ 100,000
        S in [A-Z]
        len(S) ≤ 11
        generate distinct(S)
        0 ≤ U ≤ 10^9
        sorted(U)
        0 ≤ P ≤ 10^9
    ",
    promise: |input| {
        let (titles, powers) = read(input);
        require(
            powers.iter().max() <= titles.last().map(|(_, bound)| bound),
            "모든 전투력에 맞는 칭호가 있어야 합니다",
            "every power must have a title",
        )
    },
    solve,
    examples: &[("3 3\nCUB 5\nFOX 5\nBEAR 40\n6\n5\n40\n", "BEAR\nCUB\nBEAR\n")],
    steer: ask_near_the_bounds,
    // Equal bounds whose titles are in neither alphabetical order; the extremes.
    edges: &["3 1\nB 1\nC 1\nA 1\n1\n", "2 3\nA 0\nB 1000000000\n0\n1\n1000000000\n"],
    worst_cases: &[
        // Every power needs the last title, so a scan goes to the end each time.
        || largest(|index| index, 99_999),
        // All bounds are equal, which slows a search that walks back to the first of them.
        || largest(|_| 1000, 1000),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(titles: &[(impl std::fmt::Display, u32)], powers: &[u32]) -> String {
    let rows = titles.iter().map(|(name, bound)| format!("{name} {bound}"));
    spaced([titles.len(), powers.len()]) + &one_per_line(rows) + &one_per_line(powers)
}

fn largest(bound: fn(u32) -> u32, power: u32) -> String {
    let name = |index: u32| {
        String::from_iter(index.to_string().bytes().map(|digit| char::from(digit - b'0' + b'A')))
    };
    let titles = Vec::from_iter((0..100_000).map(|index| (name(index), bound(index))));
    write(&titles, &vec![power; 100_000])
}

/// Moves most powers onto a bound or next to one, and none beyond the last.
fn ask_near_the_bounds(input: String, random: &mut Random) -> String {
    let (titles, mut powers) = read(&input);
    for power in &mut powers {
        if random.chance(3, 4) {
            *power = random.pick(&titles).1.saturating_add_signed(random.range(-1..=1) as i32);
        }
        *power = titles[titles.len() - 1].1.min(*power);
    }
    write(&titles, &powers)
}

/// Tries the titles in order, as a chain of `if`s would.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (titles, powers) = read(input);
    let title = |power| titles.iter().find(|title| power <= title.1).map(|title| spaced([title.0]));
    powers.into_iter().map(title).collect()
}
