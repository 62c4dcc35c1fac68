//! Baekjoon 9095, adding 1, 2 and 3: in how many ways n is a sum of these, where order counts.

use super::prelude::*;

fn solve(input: &str) -> String {
    // The empty sum is the one way to make 0.
    let mut ways = vec![1_u32, 1, 2];
    for total in 3..=10 {
        ways.push(ways[total - 1] + ways[total - 2] + ways[total - 3]);
    }
    let mut scanner = Scanner::new(input);
    let cases: usize = scanner.read();
    one_per_line((0..cases).map(|_| ways[scanner.read::<usize>()]))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "9095",
    title: ("1, 2, 3 더하기", "adding 1, 2 and 3"),
    seconds: 1.0,
    megabytes: 512,
    allowances: || Allowances::NO_EXTRA_TIME,
    idea: (
        "마지막에 더한 수는 1, 2, 3 중 하나이므로, n을 만드는 방법의 수는 n − 1, n − 2, n − 3을 \
         만드는 방법의 수의 합입니다. 표를 한 번 채워 두면 질문마다 O(1)에 답합니다.",
        "The last term is 1, 2 or 3, so the ways to make n are the ways to make n − 1, n − 2 and \
         n − 3 together. Fill the table once, and each case takes O(1) time.",
    ),
    // The statement does not bound T.
    format: "
        T
        repeat T: n

        1 ≤ T ≤ 1,000,000
        generate T ≤ 10
        1 ≤ n ≤ 10
    ",
    solve,
    examples: &[("2\n3\n5\n", "4\n13\n")],
    // A table sized by n is too short for its first entries; every n, from the largest down.
    edges: &["1\n1\n", "1\n2\n", "10\n10\n9\n8\n7\n6\n5\n4\n3\n2\n1\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Tries every way to cut a row of n units, and keeps those that never leave three gaps running uncut.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let ways = |total: u32| {
        (0..1_u32 << (total - 1)).filter(|uncut| uncut & (uncut >> 1) & (uncut >> 2) == 0).count()
    };
    input.lines().skip(1).map(|line| Some(format!("{}\n", ways(line.parse().ok()?)))).collect()
}
