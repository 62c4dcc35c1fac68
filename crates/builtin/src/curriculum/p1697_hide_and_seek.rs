//! Baekjoon 1697, hide and seek: the fewest moves from N to K, where X leads to X − 1, X + 1 or 2X.

use std::collections::VecDeque;

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (start, goal): (usize, usize) = (scanner.read(), scanner.read());
    // To overshoot by two or more is never best: stepping back before the jump is cheaper.
    let farthest = start.max(goal + 1);
    let mut seen = vec![false; farthest + 1];
    seen[start] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    loop {
        let (point, seconds) = queue.pop_front().expect("walking reaches any point");
        if point == goal {
            return format!("{seconds}\n");
        }
        for next in [point.saturating_sub(1), point + 1, point * 2] {
            if next <= farthest && !seen[next] {
                seen[next] = true;
                queue.push_back((next, seconds + 1));
            }
        }
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1697",
    title: ("숨바꼭질", "hide and seek"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "위치를 정점, 세 가지 이동을 간선으로 보면 모든 이동이 1초이므로 너비 우선 탐색으로 최단 \
         시간을 구할 수 있습니다. 음수나 K + 1보다 먼 곳으로 나아갈 필요는 없어서 시간 O(N + \
         K)입니다.",
        "Take points as vertices and the three moves as edges. Each move costs a second, so a \
         breadth-first search finds the least time. It never needs to go below 0 or jump past K \
         + 1, so it takes O(N + K) time.",
    ),
    format: "
        N K

        0 ≤ N, K ≤ 100,000
    ",
    solve,
    examples: &[("3 23\n", "4\n")],
    // No move; from and to 0; only backwards; a step back before or after a jump; the far end.
    edges: &[
        "0 0\n",
        "0 1\n",
        "1 0\n",
        "4 6\n",
        "4 7\n",
        "0 100000\n",
        "100000 0\n",
        "100000 100000\n",
        "99999 100000\n",
        "50000 99999\n",
        "50000 100000\n",
        "50001 100000\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Works back from the goal: walk all the way, or walk to an even neighbour and halve it.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    fn seconds(start: u32, goal: u32) -> u32 {
        let walk = start.abs_diff(goal);
        match goal {
            _ if goal <= start || goal == 1 => walk,
            _ if goal.is_multiple_of(2) => walk.min(1 + seconds(start, goal / 2)),
            _ => 1 + seconds(start, goal - 1).min(seconds(start, goal + 1)),
        }
    }
    let mut scanner = Scanner::new(input);
    Some(format!("{}\n", seconds(scanner.read(), scanner.read())))
}
