//! Programmers 118667, equal queues: the fewest moves between two queues that make their sums equal.

use super::prelude::*;

fn solution(queue1: &[i64], queue2: &[i64]) -> i64 {
    let ring = [queue1, queue2].concat();
    let mut lead = queue1.iter().sum::<i64>() - queue2.iter().sum::<i64>();
    let (mut front, mut back) = (0, queue1.len());
    // After twice as many moves as there are numbers, one end has gone round the whole ring.
    for moves in 0..2 * ring.len() as i64 {
        match lead {
            0 => return moves,
            1.. => {
                lead -= 2 * ring[front % ring.len()];
                front += 1;
            }
            _ => {
                lead += 2 * ring[back % ring.len()];
                back += 1;
            }
        }
    }
    -1
}

type Arguments = (Vec<i64>, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/118667",
        title: ("두 큐 합 같게 만들기", "equal queues"),
        parameters: &["queue1", "queue2"],
        bounds: "
            1 ≤ len(queue1) ≤ 300,000
            len(queue2) == len(queue1)
            1 ≤ queue1 ≤ 10^9
            1 ≤ queue2 ≤ 10^9
        ",
        has_efficiency_tests: false,
        idea: (
            "합이 더 큰 큐에서 원소를 옮기기를 되풀이합니다. 두 큐를 이은 고리 위에서 두 포인터가 \
             움직이는 셈이므로, 4N번 안에 같아지지 않으면 불가능합니다. 합은 64비트로 두며 시간 \
             O(N)입니다.",
            "Always move a number out of the queue with the greater sum. That moves two pointers \
             on the ring of both queues, so the sums never meet if they do not within 4N moves. \
             It takes O(N) time, with sums of 64 bits.",
        ),
        examples: &[
            ("solution([2, 5, 3], [1, 4, 1])", "1"),
            ("solution([1, 2], [3, 10])", "-1"),
            ("solution([4, 3], [2, 1])", "2"),
        ],
        edges: &[
            "solution([7], [7])",
            // The total is odd, though one queue holds half of it, rounded down.
            "solution([1, 1], [1, 2])",
            // More moves are needed than there are numbers.
            "solution([1, 1, 1, 1, 1], [1, 1, 1, 9, 1])",
            // No number is above half of the total, and yet the moves never end.
            "solution([3, 3], [3, 1])",
            // The sums differ by exactly 2³².
            "solution([1000000000, 1000000000, 1000000000, 1000000000, 294967301], [1, 1, 1, 1, 1])",
        ],
    },
    solve: |(queue1, queue2)| solution(queue1, queue2),
    promise: no_promise,
    generate,
    worst_cases: &[
        || (vec![1; 300_000], [vec![1; 299_998], vec![599_999, 1]].concat()),
        || (vec![1_000_000_000; 300_000], vec![500_000_000; 300_000]),
        || (vec![4; 300_000], [vec![4; 299_999], vec![2]].concat()),
    ],
    #[cfg(test)]
    oracle,
};

/// One number is mostly raised so that some stretch holds half of the total.
fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(1..=300_000);
    let mut ring = dice.numbers(2 * length, 1..=1_000_000_000);
    let start = dice.below(ring.len());
    let end = start + 1 + dice.below(ring.len() - start);
    let lead = 2 * ring[start..end].iter().sum::<i64>() - ring.iter().sum::<i64>();
    let raised = if lead < 0 { start } else { end % ring.len() };
    if dice.chance(4, 5) {
        ring[raised] = (ring[raised] + lead.abs()).min(1_000_000_000);
    }
    (ring[..length].to_vec(), ring[length..].to_vec())
}

/// Tries both moves from every state, breadth first.
#[cfg(test)]
fn oracle((queue1, queue2): &Arguments) -> Option<i64> {
    use std::collections::{HashSet, VecDeque};
    let start = (queue1.len() <= 6).then(|| [queue1.clone(), queue2.clone()])?;
    let (mut states, mut seen) = (VecDeque::from([(start, 0)]), HashSet::new());
    while let Some((queues, moves)) = states.pop_front() {
        if queues[0].iter().sum::<i64>() == queues[1].iter().sum::<i64>() {
            return Some(moves);
        }
        for from in (0..2).filter(|&from| !queues[from].is_empty()) {
            let mut next = queues.clone();
            let number = next[from].remove(0);
            next[1 - from].push(number);
            if seen.insert(next.clone()) {
                states.push_back((next, moves + 1));
            }
        }
    }
    Some(-1)
}
