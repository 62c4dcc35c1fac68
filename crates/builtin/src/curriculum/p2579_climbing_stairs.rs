//! Baekjoon 2579, climbing stairs: the best score, never treading on three stairs in a row.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let stairs: usize = scanner.read();
    // The best total on each stair, if it was reached by a jump over a stair or by a single step.
    let mut by_jump = vec![0_u32; stairs + 1];
    let mut by_step = vec![0_u32; stairs + 1];
    for stair in 1..=stairs {
        let score: u32 = scanner.read();
        // The ground is no stair, so reaching the first stair is as good as a jump.
        let start = stair.saturating_sub(2);
        by_jump[stair] = by_jump[start].max(by_step[start]) + score;
        by_step[stair] = by_jump[stair - 1] + score;
    }
    format!("{}\n", by_jump[stairs].max(by_step[stairs]))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2579",
    title: ("계단 오르기", "climbing stairs"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "계단마다 두 칸을 뛰어서 왔을 때와 한 칸을 올라서 왔을 때의 최고 점수를 따로 구합니다. \
         한 칸 오르기를 두 번 잇지만 않으면 세 계단을 연달아 밟지 않습니다. 시간 O(N)입니다.",
        "For each stair keep two best scores: for arriving by a jump of two, and by a step of \
         one. Three stairs in a row are avoided by never taking two such steps running. It takes \
         O(N) time.",
    ),
    format: "
        N
        repeat N: S

        1 ≤ N ≤ 300
        1 ≤ S ≤ 10,000
    ",
    solve,
    examples: &[("5\n4\n9\n8\n1\n3\n", "20\n")],
    // Too few stairs for the usual base cases; a poor last stair; two poor stairs in a row.
    edges: &["1\n1\n", "2\n1\n2\n", "3\n1\n2\n3\n", "3\n9\n8\n1\n", "6\n9\n9\n1\n1\n9\n9\n"],
    worst_cases: &[|| format!("300\n{}", "10000\n".repeat(300))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Tries every set of stairs.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let stairs = Some(scanner.read()).filter(|&stairs| stairs <= 9)?;
    let scores: Vec<u32> = scanner.list(stairs);
    let totals = (0..1 << stairs).filter_map(|set| {
        let trodden = Vec::from_iter((0..stairs).map(|stair| set >> stair & 1 == 1));
        let is_allowed = trodden[stairs - 1]
            && !trodden.windows(2).any(|two| two == [false; 2])
            && !trodden.windows(3).any(|three| three == [true; 3]);
        let points = (0..stairs).filter(|&stair| trodden[stair]).map(|stair| scores[stair]);
        is_allowed.then(|| points.sum::<u32>())
    });
    Some(format!("{}\n", totals.max()?))
}
