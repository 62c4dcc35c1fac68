//! Baekjoon 11050, binomial coefficient 1: in how many ways can K of N things be chosen?

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (things, chosen): (u32, u32) = (scanner.read(), scanner.read());
    format!("{}\n", factorial(things) / (factorial(chosen) * factorial(things - chosen)))
}

fn factorial(number: u32) -> u32 {
    (1..=number).product()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11050",
    title: ("이항 계수 1", "binomial coefficient 1"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "이항 계수는 N! / (K! (N − K)!)이고, 0!은 1입니다. 10!도 32비트 정수에 들어가므로 식을 \
         그대로 계산하면 됩니다. 시간 O(N)입니다.",
        "The coefficient is N! / (K! (N − K)!), where 0! is 1. Even 10! fits in 32 bits, so the \
         formula can be used as it stands. It takes O(N) time.",
    ),
    format: "
        N K

        1 ≤ N ≤ 10
        0 ≤ K ≤ N
    ",
    solve,
    examples: &[("6 4\n", "15\n")],
    built_edges: || (1..=10).flat_map(|n| (0..=n).map(move |k| spaced([n, k]))).collect(),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Counts the subsets that have K members.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (things, chosen): (u32, u32) = (scanner.read(), scanner.read());
    let subsets = (0..1_u32 << things).filter(|subset| subset.count_ones() == chosen);
    Some(format!("{}\n", subsets.count()))
}
