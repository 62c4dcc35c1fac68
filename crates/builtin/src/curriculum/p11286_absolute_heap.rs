//! Baekjoon 11286, absolute heap: add numbers, and take out the one nearest to zero.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let operations: usize = scanner.read();
    let mut heap = BinaryHeap::new();
    let mut taken = Vec::new();
    for _ in 0..operations {
        match scanner.read::<i32>() {
            0 => taken.push(heap.pop().map_or(0, |Reverse((_, value))| value)),
            // Pairs compare by their first part, and on a tie by their second.
            value => heap.push(Reverse((value.abs(), value))),
        }
    }
    one_per_line(taken)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11286",
    title: ("절댓값 힙", "absolute heap"),
    seconds: 1.0,
    megabytes: 256,
    allowances: || Allowances::NO_EXTRA_TIME.with_milliseconds(Allowances::JVM, 2000),
    idea: (
        "(절댓값, 원래 값) 쌍을 최소 힙에 넣습니다. 그러면 절댓값이 작은 수가 먼저 나오고, \
         절댓값이 같으면 음수가 먼저 나옵니다. 시간 O(N log N)입니다.",
        "Keep pairs of the absolute value and the value in a min-heap. The number nearest to zero \
         comes out first, and on a tie the negative one. It takes O(N log N) time.",
    ),
    format: "
        N
        repeat N: x

        1 ≤ N ≤ 100,000
        -2^31 < x < 2^31
    ",
    solve,
    examples: &[("7\n4\n-7\n-4\n0\n0\n0\n0\n", "-4\n4\n-7\n0\n")],
    steer: add_removals_and_ties,
    edges: &[
        "1\n0\n",
        // A tie, in both orders; a tie whose difference does not fit in 32 bits.
        "8\n1\n-1\n0\n0\n-1\n1\n0\n0\n",
        "6\n2147483647\n-2147483647\n2147483647\n0\n0\n0\n",
        "6\n-2147483647\n2147483647\n-2147483646\n0\n0\n0\n",
    ],
    worst_cases: &[
        // The fullest heap that is also emptied, with values in no order, then with ties alone.
        || {
            fill_and_empty(|index| {
                (index * 1_234_567_891 % 2_147_483_647) * [1, -1][index as usize % 2]
            })
        },
        || fill_and_empty(|index| [5, -5][index as usize % 2]),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn fill_and_empty(value: fn(i64) -> i64) -> String {
    format!("100000\n{}{}", one_per_line((1..=50_000).map(value)), "0\n".repeat(50_000))
}

/// Turns some numbers into removals, more of them towards the end, and some into opposites.
fn add_removals_and_ties(input: String, random: &mut Random) -> String {
    let mut scanner = Scanner::new(&input);
    let length = scanner.read();
    let mut values: Vec<i32> = scanner.list(length);
    for index in 0..length {
        if random.below(length) <= index {
            values[index] = 0;
        } else if random.chance(1, 3) {
            values[index] = -values[random.below(index + 1)];
        }
    }
    format!("{length}\n{}", one_per_line(values))
}

/// Keeps a plain list, and searches it at each removal.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (mut kept, mut taken) = (Vec::<i64>::new(), Vec::new());
    for line in input.lines().skip(1) {
        if line != "0" {
            kept.push(line.parse().ok()?);
            continue;
        }
        let nearest = kept.iter().map(|value| value.abs()).min().unwrap_or(0);
        let find = |wanted| kept.iter().position(|&value| value == wanted);
        taken.push(find(-nearest).or(find(nearest)).map_or(0, |place| kept.remove(place)));
    }
    Some(one_per_line(taken))
}
