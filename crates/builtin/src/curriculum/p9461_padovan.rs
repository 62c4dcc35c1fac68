//! Baekjoon 9461, Padovan sequence: the side of the Nth triangle in a spiral of triangles.

use super::prelude::*;

fn solve(input: &str) -> String {
    // The sides soon outgrow 32 bits.
    let mut sides: Vec<u64> = vec![1, 1, 1, 2, 2];
    for index in 5..100 {
        sides.push(sides[index - 1] + sides[index - 5]);
    }
    let mut scanner = Scanner::new(input);
    let cases: usize = scanner.read();
    one_per_line((0..cases).map(|_| sides[scanner.read::<usize>() - 1]))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "9461",
    title: ("파도반 수열", "Padovan sequence"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "새 삼각형은 바로 앞의 삼각형과 다섯 번째 앞의 삼각형에 걸쳐 붙으므로 P(N) = P(N − 1) + \
         P(N − 5)입니다. 100번째까지 64비트 정수로 미리 구해 두면 질문마다 시간 O(1)입니다.",
        "A new triangle lies along the last one and the fifth last, so P(N) = P(N − 1) + \
         P(N − 5). With the first 100 kept as 64-bit integers, each case takes O(1) time.",
    ),
    // The statement gives no bound for T.
    format: "
        T
        repeat T: N

        1 ≤ T ≤ 100,000
        generate T ≤ 100
        1 ≤ N ≤ 100
    ",
    solve,
    examples: &[("3\n11\n1\n8\n", "12\n1\n5\n")],
    // A table made for a small N may be too short for its first values.
    edges: &["1\n1\n", "1\n2\n", "1\n3\n", "1\n4\n", "1\n5\n", "1\n100\n"],
    built_edges: || vec![format!("100\n{}", one_per_line((1..=100).rev()))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// P(N) is the number of ways to write N + 1 as an ordered sum of twos and threes.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let choose = |n: u64, k: u64| (1..=k).fold(1, |ways, step| ways * (n - k + step) / step);
    let totals = input.lines().skip(1).flat_map(str::parse::<u64>).map(|n| n + 1);
    Some(one_per_line(totals.map(|total| {
        let threes = (total % 2..=total / 3).step_by(2);
        threes.map(|threes| choose((total - threes) / 2, threes)).sum::<u64>()
    })))
}
