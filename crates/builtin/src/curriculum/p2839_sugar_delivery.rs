//! Baekjoon 2839, sugar delivery: the fewest bags of 3 kg and 5 kg that weigh exactly N kg.

use super::prelude::*;

fn solve(input: &str) -> String {
    let weight: i32 = Scanner::new(input).read();
    let rest = |large_bags: i32| weight - 5 * large_bags;
    match (0..=weight / 5).rev().find(|&large_bags| rest(large_bags) % 3 == 0) {
        Some(large_bags) => format!("{}\n", large_bags + rest(large_bags) / 3),
        None => "-1\n".to_owned(),
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2839",
    title: ("설탕 배달", "sugar delivery"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "5kg 봉지가 많을수록 전체 봉지 수는 줄어듭니다. 5kg 봉지를 최대한 잡은 뒤, 남은 무게가 \
         3으로 나누어떨어질 때까지 하나씩 줄입니다. 세 번 안에 끝나므로 시간 O(1)입니다.",
        "The more 5 kg bags there are, the fewer bags in all. Start with as many as fit, and give \
         one up until the rest is a multiple of 3. Three tries are enough, so the time is O(1).",
    ),
    format: "
        N

        3 ≤ N ≤ 5,000
    ",
    solve,
    examples: &[("22\n", "6\n"), ("7\n", "-1\n")],
    // Every remainder by 15, at both ends of the range.
    built_edges: || (3..=30).chain(4986..=5000).map(|weight| spaced([weight])).collect(),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Works out the fewest bags for every smaller weight first.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let target: usize = Scanner::new(input).read();
    let mut fewest = vec![Some(0)];
    for weight in 1..=target {
        let before = |bag| fewest[weight.checked_sub(bag)?];
        fewest.push(before(3).into_iter().chain(before(5)).min().map(|bags| bags + 1));
    }
    Some(format!("{}\n", fewest[target].unwrap_or(-1)))
}
