//! Baekjoon 1931, meeting room: the most meetings that one room can hold without an overlap.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let requests: usize = scanner.read();
    let mut meetings: Vec<(u32, u32)> =
        (0..requests).map(|_| (scanner.read(), scanner.read())).collect();
    // A meeting of no length must come after the longer ones that end at the same time.
    meetings.sort_unstable_by_key(|&(start, end)| (end, start));

    let (mut held, mut free_from) = (0, 0);
    for (start, end) in meetings {
        if start >= free_from {
            held += 1;
            free_from = end;
        }
    }
    format!("{held}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1931",
    title: ("회의실 배정", "meeting room"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "가장 일찍 끝나는 회의를 고르면 남는 시간이 가장 많으므로 손해 볼 일이 없습니다. 끝나는 \
         시간 순으로, 같으면 시작 시간 순으로 정렬한 뒤 겹치지 않는 회의를 차례로 고릅니다. 시간 \
         O(N log N)입니다.",
        "The meeting that ends first leaves the most time for the rest, so taking it never hurts. \
         Sort by end, then by start, and take each meeting that still fits. It takes O(N log N) \
         time.",
    ),
    format: "
        N
        repeat N: start end

        1 ≤ N ≤ 100,000
        0 ≤ start ≤ end ≤ 2^31-1
    ",
    solve,
    examples: &[("5\n0 9\n4 4\n2 4\n3 6\n5 8\n", "3\n")],
    edges: &[
        // Meetings of no length: at time 0, repeated, after and inside a longer one.
        "1\n0 0\n",
        "2\n1 1\n1 1\n",
        "2\n2 2\n1 2\n",
        "2\n1 3\n2 2\n",
        // The shortest meeting blocks two others; so does the first to start.
        "3\n0 4\n3 5\n4 8\n",
        "3\n0 5\n1 2\n3 4\n",
        "3\n2147483647 2147483647\n0 2147483647\n0 0\n",
    ],
    worst_cases: &[
        // All are held, and they are listed last to first.
        || largest(|index| [(99_999 - index) * 20_000, (100_000 - index) * 20_000]),
        // All are equal, which breaks a quicksort or a comparison that is not strict.
        || largest(|_| [7, 7]),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn largest(meeting: fn(u32) -> [u32; 2]) -> String {
    format!("100000\n{}", String::from_iter((0..100_000).map(meeting).map(spaced)))
}

/// Tries every set of meetings.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let requests = Some(scanner.read()).filter(|&requests| requests <= 8)?;
    let meetings: Vec<Vec<u32>> = scanner.table(requests, 2);
    let are_apart = |a: usize, b: usize| {
        a == b || meetings[a][1] <= meetings[b][0] || meetings[b][1] <= meetings[a][0]
    };
    let fits = |&set: &u32| {
        let members = || (0..requests).filter(move |index| set >> index & 1 == 1);
        members().all(|a| members().all(|b| are_apart(a, b)))
    };
    Some(format!("{}\n", (0..1 << requests).filter(fits).map(u32::count_ones).max()?))
}
