//! Baekjoon 1744, pairing numbers: the largest sum, if any pairs may be replaced by their products.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    let mut numbers: Vec<i32> = scanner.list(length);
    numbers.sort_unstable();
    // Zero goes with the negative numbers, where it cancels one that is left over.
    let (others, positive) = numbers.split_at(numbers.partition_point(|&value| value <= 0));
    // Each side is paired from its far end, where the products are largest.
    let total: i32 = others.chunks(2).chain(positive.rchunks(2)).map(worth).sum();
    format!("{total}\n")
}

/// The most that one or two numbers can add. With a 1 in a pair, the sum beats the product.
fn worth(group: &[i32]) -> i32 {
    group.iter().product::<i32>().max(group.iter().sum())
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1744",
    title: ("수 묶기", "pairing numbers"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "양수는 큰 것끼리, 음수는 작은 것끼리 묶어야 곱이 가장 큽니다. 1은 곱하지 않고 더하는 \
         편이 낫고, 0은 혼자 남은 음수를 없애는 데 씁니다. 정렬하는 데 시간 O(N log N)입니다.",
        "Pair the positive numbers from the largest down, and the negative ones from the smallest \
         up. A 1 is better added than multiplied, and a 0 cancels a negative number that is left \
         over. Sorting takes O(N log N) time.",
    ),
    format: "
        N
        repeat N: A

        1 ≤ N ≤ 49
        -1,000 ≤ A ≤ 1,000
    ",
    solve,
    examples: &[("7\n4\n-2\n1\n-5\n6\n-3\n2\n", "40\n")],
    // Every choice of one, two or three numbers near zero, where the special cases are.
    built_edges: || {
        let mut edges = Vec::new();
        for a in -2..=2 {
            edges.push(one_per_line([1, a]));
            for b in a..=2 {
                edges.push(one_per_line([2, b, a]));
                edges.extend((b..=2).map(|c| one_per_line([3, b, c, a])));
            }
        }
        edges
    },
    worst_cases: &[|| format!("49\n{}", "-1000\n".repeat(49))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Tries the first number alone and with each partner.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    fn best(numbers: &[i32]) -> i32 {
        let Some((first, rest)) = numbers.split_first() else { return 0 };
        let with = |at: usize| first * rest[at] + best(&[&rest[..at], &rest[at + 1..]].concat());
        (0..rest.len()).map(with).fold(first + best(rest), i32::max)
    }
    let mut scanner = Scanner::new(input);
    let length = Some(scanner.read()).filter(|&length| length <= 8)?;
    Some(format!("{}\n", best(&scanner.list(length))))
}
