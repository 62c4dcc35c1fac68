//! Baekjoon 2346, popping balloons: the order of popping, where each balloon says how far to move on.

use std::collections::VecDeque;

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let balloons = scanner.read();
    let mut circle: VecDeque<(usize, isize)> = (1..).zip(scanner.list(balloons)).collect();
    let mut order = Vec::new();
    while let Some((balloon, steps)) = circle.pop_front() {
        order.push(balloon);
        if !circle.is_empty() {
            // The balloon on the right is now at the front, so one step that way is already made.
            let turn = if steps > 0 { steps - 1 } else { steps };
            circle.rotate_left(turn.rem_euclid(circle.len() as isize) as usize);
        }
    }
    spaced(order)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2346",
    title: ("풍선 터뜨리기", "popping balloons"),
    seconds: 2.0,
    megabytes: 4,
    idea: (
        "풍선을 번호와 함께 덱에 넣고, 맨 앞을 터뜨린 뒤 적힌 수만큼 덱을 돌립니다. 터뜨리는 순간 \
         오른쪽 풍선이 맨 앞에 오므로 양수일 때는 한 칸 덜 돌립니다. 시간 O(N²)입니다.",
        "Keep the balloons with their numbers in a deque, pop the front one, and rotate by its \
         note. Popping already brings the right neighbour to the front, so a positive note turns \
         one place less. It takes O(N²) time.",
    ),
    format: "
        N
        A[N]

        1 ≤ N ≤ 1,000
        -N ≤ A ≤ N
        A != 0
    ",
    solve,
    examples: &[("4\n-2 1 4 -1\n", "1 3 2 4\n")],
    // One balloon; equal notes; moves that go round more than once, each way.
    edges: &["1\n1\n", "1\n-1\n", "3\n-1 -1 -1\n", "4\n4 4 4 4\n", "4\n-4 -4 -4 -4\n"],
    worst_cases: &[
        || "1000\n".to_owned() + &spaced([1000; 1000]),
        || "1000\n".to_owned() + &spaced([-1000; 1000]),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Leaves the balloons in place, and walks one step at a time past those that have popped.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let balloons = scanner.read();
    let notes: Vec<isize> = scanner.list(balloons);
    let mut order = vec![0];
    while order.len() < balloons {
        let last = *order.last()?;
        let stride = if notes[last] > 0 { 1 } else { balloons - 1 };
        let walk = std::iter::successors(Some(last), |place| Some((place + stride) % balloons));
        order
            .push(walk.filter(|place| !order.contains(place)).nth(notes[last].unsigned_abs() - 1)?);
    }
    Some(spaced(order.iter().map(|place| place + 1)))
}
