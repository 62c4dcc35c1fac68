//! Baekjoon 8393, sum: that of the numbers from 1 to n.

use super::prelude::*;

fn solve(input: &str) -> String {
    let n: u32 = Scanner::new(input).read();
    format!("{}\n", n * (n + 1) / 2)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "8393",
    title: ("합", "sum"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "같은 수열을 거꾸로 써서 더하면 n + 1이 n개 나오므로 합은 n(n + 1) / 2입니다. 시간 \
         O(1)이며, 반복문으로 하나씩 더해도 충분히 빠릅니다.",
        "Adding the list to its reverse gives n copies of n + 1, so the sum is n(n + 1) / 2. That \
         takes O(1) time, though a loop is fast enough too.",
    ),
    format: "
        n

        1 ≤ n ≤ 10,000
    ",
    solve,
    examples: &[("6\n", "21\n")],
    edges: &["1\n", "2\n", "9999\n", "10000\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Adds the numbers one by one.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    Some(format!("{}\n", (1..=Scanner::new(input).read()).sum::<u32>()))
}
