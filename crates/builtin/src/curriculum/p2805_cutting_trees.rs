//! Baekjoon 2805, cutting trees: the highest setting of a saw that still yields enough wood.

use super::prelude::*;

fn solve(input: &str) -> String {
    let (trees, needed) = read(input);
    // The saw yields enough at `low`, and too little at `high`.
    let (mut low, mut high) = (0, *trees.iter().max().expect("a tree"));
    while high - low > 1 {
        let middle = (low + high) / 2;
        if wood(&trees, middle) >= needed {
            low = middle;
        } else {
            high = middle;
        }
    }
    format!("{low}\n")
}

fn read(input: &str) -> (Vec<i64>, i64) {
    let mut scanner = Scanner::new(input);
    let (count, needed) = (scanner.read(), scanner.read());
    (scanner.list(count), needed)
}

/// The total length above the saw. It can reach 10^15, so it needs 64 bits.
fn wood(trees: &[i64], saw: i64) -> i64 {
    trees.iter().map(|tree| (tree - saw).max(0)).sum()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2805",
    title: ("나무 자르기", "cutting trees"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "절단기를 높일수록 얻는 나무는 줄어들므로, M미터 이상을 얻는 가장 높은 위치를 이분 \
         탐색으로 찾습니다. 잘린 길이의 합은 32비트를 넘을 수 있습니다. 가장 큰 나무의 높이가 \
         H일 때 시간 O(N log H)입니다.",
        "A higher saw yields less wood, so a binary search finds the highest setting that yields \
         M. The sum of the cut lengths can pass 32 bits. It takes O(N log H) time, where H is \
         the tallest tree's height.",
    ),
    format: "
        N M
        A[N]

        1 ≤ N ≤ 1,000,000
        1 ≤ M ≤ 2,000,000,000
        0 ≤ A ≤ 10^9
        sum(A) ≥ M
    ",
    solve,
    examples: &[("3 6\n9 2 12\n", "7\n")],
    steer: need_nearly_a_whole_cut,
    // Everything is needed; no cut is exact; a tree of no height; the extremes; sums past 32 bits.
    edges: &[
        "1 1\n1\n",
        "2 3\n2 2\n",
        "2 1\n0 2\n",
        "1 1\n1000000000\n",
        "2 2000000000\n1000000000 1000000000\n",
        "5 1\n1000000000 1000000000 1000000000 1000000000 1000000000\n",
        "7 2000000000\n1000000000 1000000000 1000000000 1000000000 1000000000 1000000000 1\n",
    ],
    // The most trees, of scattered heights.
    worst_cases: &[|| {
        let mut random = Random::new(2805);
        write(&Vec::from_iter((0..1_000_000).map(|_| random.range(0..=1_000_000_000))), MOST_NEEDED)
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

const MOST_NEEDED: i64 = 2_000_000_000;

fn write(trees: &[i64], needed: i64) -> String {
    spaced([trees.len() as i64, needed]) + &spaced(trees)
}

/// Often asks for just what some setting yields, or for a metre more or less.
fn need_nearly_a_whole_cut(input: String, random: &mut Random) -> String {
    if random.chance(1, 2) {
        return input;
    }
    let (trees, _) = read(&input);
    let tree = *random.pick(&trees);
    let needed = wood(&trees, random.range(0..=tree)) + random.range(-1..=1);
    write(&trees, needed.clamp(1, wood(&trees, 0).min(MOST_NEEDED)))
}

/// If the saw cuts just the k tallest trees, a division gives its height. Takes the best k.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (mut trees, needed) = read(input);
    trees.sort_by_key(|&tree| -tree);
    let height = |k: usize| (trees[..k].iter().sum::<i64>() - needed).div_euclid(k as i64);
    Some(format!("{}\n", (1..=trees.len()).map(height).max()?))
}
