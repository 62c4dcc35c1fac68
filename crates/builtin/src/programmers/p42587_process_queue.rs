//! Programmers 42587, process queue: when a process runs, if each gives way to any of a higher priority.

use std::collections::VecDeque;

use super::prelude::*;

fn solution(priorities: &[i64], location: usize) -> usize {
    let mut queue = VecDeque::from_iter(0..priorities.len());
    while let Some(process) = queue.pop_front() {
        if queue.iter().any(|&other| priorities[other] > priorities[process]) {
            queue.push_back(process);
        } else if process == location {
            break;
        }
    }
    priorities.len() - queue.len()
}

type Arguments = (Vec<i64>, usize);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/42587",
        title: ("프로세스", "process queue"),
        parameters: &["priorities", "location"],
        bounds: "
            1 ≤ len(priorities) ≤ 100
            1 ≤ priorities ≤ 9
            0 ≤ location < len(priorities)
        ",
        has_efficiency_tests: false,
        idea: (
            "처음 위치를 큐에 넣고 규칙을 그대로 따라 합니다. 큐가 한 바퀴 돌 때마다 우선순위 하나가 모두 \
             끝나므로, 우선순위가 P가지일 때 시간 O(PN²)입니다.",
            "Put the original places in a queue and follow the rules. Each round of the queue finishes one \
             priority, so it takes O(PN²) time for P priorities.",
        ),
        examples: &[
            ("solution([3, 7, 5], 0)", "3"),
            ("solution([4, 8], 1)", "1"),
            ("solution([6, 2, 9, 4], 0)", "2"),
        ],
        edges: &[
            // Equal priorities go on from where the higher one stood.
            "solution([1, 2, 1], 0)",
            "solution([2, 1, 3, 1, 2, 1], 1)",
            "solution([5, 5, 5], 2)",
            "solution([1], 0)",
        ],
    },
    solve: |(priorities, location)| solution(priorities, *location),
    promise: no_promise,
    generate,
    worst_cases: &[|| ((0..100).map(|place| 1 + place * 9 / 100).collect(), 0)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(1..=100);
    (dice.numbers(count, 1..=9), dice.below(count))
}

/// Goes round once for each priority, from the process that ran last.
#[cfg(test)]
fn oracle((priorities, location): &Arguments) -> Option<usize> {
    let (count, mut order) = (priorities.len(), Vec::new());
    for priority in (1..=9).rev() {
        let start = order.last().copied().unwrap_or(0);
        order.extend(
            (start..count).chain(0..start).filter(|&process| priorities[process] == priority),
        );
    }
    Some(order.iter().position(|process| process == location)? + 1)
}
