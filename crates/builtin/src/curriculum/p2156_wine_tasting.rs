//! Baekjoon 2156, wine tasting: the most wine from a row of glasses, never three in a row.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let glasses = scanner.read();
    // The most wine so far, if it ends with 0, 1 or 2 glasses drunk in a row.
    let mut most = [0; 3];
    for wine in scanner.list::<u32>(glasses) {
        let [none, one, two] = most;
        most = [none.max(one).max(two), none + wine, one + wine];
    }
    format!("{}\n", most.iter().max().expect("three states"))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2156",
    title: ("포도주 시식", "wine tasting"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "지금까지 연속으로 마신 잔이 0, 1, 2잔일 때의 최댓값을 각각 기억하며 한 잔씩 나아갑니다. \
         여러 잔을 연달아 건너뛰어도 되고, 마지막 잔을 마시지 않아도 됩니다. 시간 O(n)입니다.",
        "Go glass by glass, and keep the most wine for a current run of 0, 1 and 2 glasses. \
         Several glasses may be skipped in a row, and so may the last. It takes O(n) time.",
    ),
    format: "
        n
        repeat n: A

        1 ≤ n ≤ 10,000
        0 ≤ A ≤ 1,000
    ",
    solve,
    examples: &[("5\n4\n7\n3\n8\n2\n", "21\n")],
    // Too few glasses for the usual base cases; the last glass is left; two in a row are left.
    edges: &["1\n0\n", "1\n5\n", "2\n1\n2\n", "3\n2\n2\n1\n", "6\n9\n9\n1\n1\n9\n9\n"],
    // The largest answer; and nothing to drink, for a memo that takes 0 to mean unknown.
    worst_cases: &[
        || format!("10000\n{}", "1000\n".repeat(10_000)),
        || format!("10000\n{}", "0\n".repeat(10_000)),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Tries every set of glasses.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let glasses = Some(scanner.read()).filter(|&glasses| glasses <= 12)?;
    let wine: Vec<u32> = scanner.list(glasses);
    let allowed = (0..1_u32 << glasses).filter(|set| set & (set >> 1) & (set >> 2) == 0);
    let total = |set: u32| (0..glasses).map(|glass| (set >> glass & 1) * wine[glass]).sum::<u32>();
    Some(format!("{}\n", allowed.map(total).max()?))
}
