//! Baekjoon 11279, max-heap: add numbers, and take out the largest.

use std::collections::BinaryHeap;

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let operations: usize = scanner.read();
    let mut heap = BinaryHeap::new();
    let mut taken = Vec::new();
    for _ in 0..operations {
        match scanner.read::<u32>() {
            0 => taken.push(heap.pop().unwrap_or(0)),
            value => heap.push(value),
        }
    }
    one_per_line(taken)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11279",
    title: ("최대 힙", "max-heap"),
    seconds: 1.0,
    megabytes: 256,
    allowances: || Allowances::NO_EXTRA_TIME.with_milliseconds(Allowances::JVM, 2000),
    idea: (
        "이진 힙은 부모가 자식보다 작지 않도록 유지하므로 최댓값이 언제나 맨 위에 있습니다. \
         넣거나 뺄 때는 트리의 높이만큼만 고치면 되어 전체 시간은 O(N log N)입니다.",
        "A binary heap keeps each parent at least as large as its children, so the largest number \
         is always on top. Adding or removing repairs one path, for O(N log N) time in all.",
    ),
    format: "
        N
        repeat N: x

        1 ≤ N ≤ 100,000
        0 ≤ x < 2^31
    ",
    solve,
    examples: &[("7\n4\n9\n0\n6\n0\n0\n0\n", "9\n6\n4\n0\n")],
    steer: add_removals,
    edges: &[
        // An empty heap; equal numbers; the extremes; numbers whose order as text is another.
        "1\n0\n",
        "5\n3\n3\n0\n0\n0\n",
        "4\n1\n2147483647\n0\n0\n",
        "4\n9\n10\n0\n0\n",
    ],
    worst_cases: &[
        // The fullest heap that is also emptied, with values in no order, then rising.
        || fill_and_empty(50_000, |index| index * 1_234_567_891 % 2_147_483_647),
        || fill_and_empty(50_000, |index| index),
        // A heap that takes nearly every operation, for an array that is too short.
        || fill_and_empty(99_990, |index| index * 7919 % 100_003),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn fill_and_empty(added: u64, value: fn(u64) -> u64) -> String {
    let operations = (1..=100_000).map(|index| if index <= added { value(index) } else { 0 });
    "100000\n".to_owned() + &one_per_line(operations)
}

/// Turns some numbers into removals, more of them towards the end.
fn add_removals(input: String, random: &mut Random) -> String {
    let mut lines = Vec::from_iter(input.lines());
    let length = lines.len() - 1;
    for (index, line) in lines[1..].iter_mut().enumerate() {
        if random.below(length) <= index {
            *line = "0";
        }
    }
    one_per_line(lines)
}

/// Keeps a plain list, and sorts it at each removal.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (mut kept, mut taken) = (Vec::<u32>::new(), Vec::new());
    for line in input.lines().skip(1) {
        if line == "0" {
            kept.sort_unstable();
            taken.push(kept.pop().unwrap_or(0));
        } else {
            kept.push(line.parse().ok()?);
        }
    }
    Some(one_per_line(taken))
}
