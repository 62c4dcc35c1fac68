//! Programmers 42583, trucks on a bridge: when the last truck has crossed a bridge that bears only so much.

use std::collections::VecDeque;

use super::prelude::*;

fn solution(length: usize, limit: i64, trucks: &[i64]) -> usize {
    let (mut crossing, mut load, mut time) = (VecDeque::new(), 0, 0);
    for &truck in trucks {
        time += 1;
        load += truck;
        while load > limit
            && let Some((exit, weight)) = crossing.pop_front()
        {
            time = time.max(exit);
            load -= weight;
        }
        crossing.push_back((time + length, truck));
    }
    time + length
}

type Arguments = (usize, i64, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/42583",
        title: ("다리를 지나는 트럭", "trucks on a bridge"),
        parameters: &["bridge_length", "weight", "truck_weights"],
        bounds: "
            1 ≤ bridge_length ≤ 10,000
            1 ≤ weight ≤ 10,000
            1 ≤ len(truck_weights) ≤ 10,000
            1 ≤ truck_weights ≤ weight
        ",
        has_efficiency_tests: false,
        idea: (
            "트럭이 다리에서 내리는 시각과 무게를 큐에 넣습니다. 다음 트럭은 1초 뒤에 오르되, 무게가 넘치면 \
             앞의 트럭을 차례로 빼면서 그 트럭이 내리는 시각까지 기다립니다. 시간 O(N)입니다.",
            "Keep a queue of the trucks with their weights and the times at which they leave. The next truck \
             enters a second later, but while the load is too great, it waits for the front truck to leave. It \
             takes O(N) time.",
        ),
        examples: &[
            ("solution(3, 9, [6, 2, 8])", "8"),
            ("solution(5, 4, [3])", "6"),
            ("solution(4, 20, [1, 2, 3])", "7"),
        ],
        edges: &[
            // A load of just the limit.
            "solution(2, 2, [1, 1])",
            // One truck enters as another leaves.
            "solution(1, 1, [1, 1])",
            // A truck that left long ago does not turn the clock back.
            "solution(2, 5, [1, 1, 1, 1, 1, 1])",
            // Two must leave before the next enters.
            "solution(3, 3, [1, 1, 3])",
        ],
    },
    solve: |(length, limit, trucks)| solution(*length, *limit, trucks),
    promise: no_promise,
    generate,
    worst_cases: &[|| (10_000, 10_000, vec![1; 10_000]), || generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// The judge accepts solutions that live through every second, so many trucks get a short bridge.
fn generate(dice: &mut Dice) -> Arguments {
    let trucks = dice.length(1..=10_000);
    let length = dice.length(1..=10_000 / trucks.isqrt());
    let weights = dice.numbers(trucks, 1..=10_000);
    let heaviest = weights.iter().copied().fold(1, i64::max);
    (length, dice.range(heaviest..=(3 * heaviest).min(10_000)), weights)
}

/// Moves the bridge along like a belt, second by second.
#[cfg(test)]
fn oracle((length, limit, trucks): &Arguments) -> Option<usize> {
    let (mut belt, mut waiting) = (vec![0; *length], trucks.iter().peekable());
    (1..10_000).find(|_| {
        belt.remove(0);
        let load: i64 = belt.iter().sum();
        belt.push(*waiting.next_if(|&truck| load + truck <= *limit).unwrap_or(&0));
        belt.iter().all(|&weight| weight == 0)
    })
}
