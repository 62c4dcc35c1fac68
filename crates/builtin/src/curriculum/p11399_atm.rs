//! Baekjoon 11399, ATM: the order of a queue that makes the sum of the finishing times least.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let people = scanner.read();
    let mut durations: Vec<u32> = scanner.list(people);
    durations.sort_unstable();
    let (mut clock, mut total) = (0, 0);
    for duration in durations {
        clock += duration;
        total += clock;
    }
    format!("{total}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11399",
    title: ("ATM", "ATM"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "앞에 선 사람의 시간은 뒤에 선 모든 사람에게 더해지므로, 빨리 끝나는 사람부터 세우는 \
         것이 가장 좋습니다. 정렬한 뒤 누적 합을 모두 더합니다. 시간 O(N log N)입니다.",
        "Each person's time is added to that of everyone behind, so the quickest should go \
         first. Sort the times, and add up their prefix sums. It takes O(N log N) time.",
    ),
    format: "
        N
        P[N]

        1 ≤ N ≤ 1,000
        1 ≤ P ≤ 1,000
    ",
    solve,
    examples: &[("3\n7 2 4\n", "21\n")],
    // One person; equal times; numbers that sort otherwise as text.
    edges: &["1\n1000\n", "3\n2 2 2\n", "2\n10 9\n"],
    // The largest answer.
    worst_cases: &[|| spaced([1000]) + &spaced([1000; 1000])],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Tries every order.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    fn least(waiting: &[u32], clock: u32) -> u32 {
        let totals = (0..waiting.len()).map(|next| {
            let done = clock + waiting[next];
            done + least(&[&waiting[..next], &waiting[next + 1..]].concat(), done)
        });
        totals.min().unwrap_or(0)
    }
    let mut scanner = Scanner::new(input);
    let people = Some(scanner.read()).filter(|&people| people <= 6)?;
    Some(format!("{}\n", least(&scanner.list(people), 0)))
}
