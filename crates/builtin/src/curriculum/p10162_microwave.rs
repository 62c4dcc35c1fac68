//! Baekjoon 10162, microwave: the fewest presses of three buttons that add up to a cooking time.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut seconds: u32 = Scanner::new(input).read();
    let mut presses = Vec::new();
    for button in [300, 60, 10] {
        presses.push(seconds / button);
        seconds %= button;
    }
    if seconds == 0 { spaced(presses) } else { "-1\n".to_owned() }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "10162",
    title: ("전자레인지", "microwave"),
    seconds: 1.0,
    megabytes: 64,
    idea: (
        "긴 버튼의 시간이 짧은 버튼의 배수이므로, 긴 버튼부터 최대한 많이 누르는 것이 \
         최선입니다. 그러고도 시간이 남으면 맞출 수 없습니다. 시간 O(1)입니다.",
        "Each button's time is a multiple of the next shorter one, so it is best to press the \
         longer ones as often as they fit. If any time is then left, there is no way. It takes \
         O(1) time.",
    ),
    format: "
        T

        1 ≤ T ≤ 10,000
    ",
    solve,
    examples: &[("740\n", "2 2 2\n"), ("65\n", "-1\n")],
    // Nine random times in ten cannot be set, so most are rounded up to one that can.
    steer: |input, random| {
        let seconds: u32 = Scanner::new(&input).read();
        format!("{}\n", if random.chance(1, 3) { seconds } else { seconds.next_multiple_of(10) })
    },
    built_edges: || {
        let times = [1, 9, 10, 11, 50, 60, 61, 70, 290, 300, 301, 310, 360, 370, 9999, 10_000];
        times.map(|seconds| format!("{seconds}\n")).into()
    },
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Tries every number of presses of the two longer buttons.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let seconds: u32 = input.trim().parse().ok()?;
    let tries = (0..=seconds / 300).flat_map(|a| {
        let rest = seconds - 300 * a;
        (0..=rest / 60).map(move |b| [a, b, (rest - 60 * b) / 10])
    });
    let exact = tries.filter(|[a, b, c]| 300 * a + 60 * b + 10 * c == seconds);
    Some(exact.min_by_key(|[a, b, c]| a + b + c).map_or("-1\n".to_owned(), spaced))
}
