//! Baekjoon 1654, cutting cables: the greatest length of which K cables give at least N pieces.

use super::prelude::*;

fn solve(input: &str) -> String {
    let (cables, wanted) = read(input);
    // A length of `enough` gives enough pieces, and one of `too_long` does not.
    let (mut enough, mut too_long) = (1, 1 << 31);
    while too_long - enough > 1 {
        let middle = (enough + too_long) / 2;
        if pieces(&cables, middle) >= wanted {
            enough = middle;
        } else {
            too_long = middle;
        }
    }
    format!("{enough}\n")
}

fn read(input: &str) -> (Vec<i64>, i64) {
    let mut scanner = Scanner::new(input);
    let (cables, wanted) = (scanner.read(), scanner.read());
    (scanner.list(cables), wanted)
}

fn pieces(cables: &[i64], length: i64) -> i64 {
    cables.iter().map(|cable| cable / length).sum()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1654",
    title: ("랜선 자르기", "cutting cables"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "길게 자를수록 조각의 수는 줄어들기만 하므로, N개 이상이 나오는 가장 긴 길이를 이분 \
         탐색으로 찾습니다. 두 끝의 합과 조각의 수는 32비트를 넘을 수 있습니다. 가장 긴 랜선이 \
         L일 때 시간 O(K log L)입니다.",
        "Longer pieces can only be fewer, so a binary search finds the greatest length that gives \
         at least N. The sum of the two ends, and the number of pieces, can pass 32 bits. It \
         takes O(K log L) time for lengths up to L.",
    ),
    format: "
        K N
        repeat K: L

        1 ≤ K ≤ 10,000
        K ≤ N ≤ 1,000,000
        1 ≤ L ≤ 2^31 - 1
    ",
    promise: |input| {
        let (cables, wanted) = read(input);
        require(
            pieces(&cables, 1) >= wanted,
            "랜선 N개를 만들 수 있도록 길이의 합이 N 이상이어야 합니다",
            "the lengths must add up to at least N, so that N pieces can be made",
        )
    },
    solve,
    examples: &[("3 5\n17\n3\n11\n", "5\n")],
    steer: want_a_near_count,
    edges: &[
        // The answer is 1, where a search from 0 divides by zero; it is a whole cable.
        "1 1\n1\n",
        "2 3\n1\n2\n",
        "2 2\n5\n5\n",
        // The shortest cable goes unused; no length gives exactly N pieces.
        "2 2\n1\n100\n",
        "2 3\n4\n4\n",
        // The two ends of the search add up to more than 32 bits hold.
        "1 1\n2147483647\n",
        "2 2\n2147483647\n2147483647\n",
        "1 1000000\n2147483647\n",
    ],
    worst_cases: &[
        || format!("10000 10000\n{}", "2147483647\n".repeat(10_000)),
        // The answer is far from both ends, for a search that steps by one.
        || "10000 1000000\n".to_owned() + &one_per_line((1..=10_000).map(|cable| cable * 214_748)),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Asks for as many pieces as some length gives, or for one more or fewer.
fn want_a_near_count(input: String, random: &mut Random) -> String {
    let (cables, mut wanted) = read(&input);
    let most = pieces(&cables, 1).min(1_000_000);
    if wanted > most || random.chance(1, 2) {
        let cable = *random.pick(&cables);
        let near = pieces(&cables, random.range(1..=cable)) + random.range(-1..=1);
        wanted = near.clamp(cables.len() as i64, most);
    }
    format!("{} {wanted}\n{}", cables.len(), one_per_line(cables))
}

/// Lists what each cable gives when cut into 1 to N equal parts, and takes the Nth longest.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (cables, wanted) = Some(read(input)).filter(|&(_, wanted)| wanted <= 300)?;
    let cuts = cables.iter().flat_map(|cable| (1..=wanted).map(move |parts| cable / parts));
    let mut lengths = Vec::from_iter(cuts);
    lengths.sort_unstable();
    Some(format!("{}\n", lengths[lengths.len() - wanted as usize]))
}
