//! Baekjoon 1715, merging cards: the least cost of merging piles, two at a time, into one.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let length: usize = scanner.read();
    // `Reverse` makes the heap give the smallest pile first.
    let mut piles: BinaryHeap<Reverse<u64>> =
        (0..length).map(|_| Reverse(scanner.read())).collect();
    let mut comparisons = 0;
    while let (Some(Reverse(smallest)), Some(Reverse(second))) = (piles.pop(), piles.pop()) {
        comparisons += smallest + second;
        piles.push(Reverse(smallest + second));
    }
    format!("{comparisons}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1715",
    title: ("카드 정렬하기", "merging cards"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "일찍 합친 카드일수록 여러 번 다시 세어지므로 언제나 가장 작은 두 묶음을 합칩니다. 합친 \
         묶음도 최소 힙에 다시 넣어 다른 묶음과 똑같이 다룹니다. 시간 O(N log N)입니다.",
        "Cards that are merged early are counted again in later merges, so always merge the two \
         smallest piles. The result goes back into a min-heap like any other pile. It takes \
         O(N log N) time.",
    ),
    format: "
        N
        repeat N: A

        1 ≤ N ≤ 100,000
        1 ≤ A ≤ 1,000
    ",
    solve,
    examples: &[("4\n6\n3\n5\n4\n", "36\n")],
    // Nothing to merge; a merged pile that is no longer among the smallest.
    edges: &["1\n5\n", "2\n1\n1\n", "4\n1\n1\n1\n1\n"],
    worst_cases: &[|| format!("100000\n{}", "1000\n".repeat(100_000))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Tries every way to split each set of piles into the two sides of its last merge.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let length = Some(scanner.read()).filter(|&length| length <= 7)?;
    let piles: Vec<u64> = scanner.list(length);
    let mut least = vec![0; 1 << length];
    for set in 1..least.len() {
        let cards: u64 =
            (0..length).filter(|pile| set >> pile & 1 == 1).map(|pile| piles[pile]).sum();
        let sides = (1..set).filter(|side| side & set == *side);
        least[set] = sides.map(|side| least[side] + least[set ^ side] + cards).min().unwrap_or(0);
    }
    Some(format!("{}\n", least.last()?))
}
