//! Baekjoon 13335, trucks: how soon a line of trucks can cross a bridge that bears a limited load.

use std::collections::VecDeque;

use super::prelude::*;

fn solve(input: &str) -> String {
    let (weights, length, limit) = read(input);
    // The weight on each unit of the bridge, from the far end to the near one.
    let mut bridge = VecDeque::from(vec![0; length]);
    let (mut time, mut load) = (0, 0);
    let mut waiting = weights.into_iter().peekable();
    while waiting.peek().is_some() {
        time += 1;
        load -= bridge.pop_front().expect("a bridge of some length");
        let entering = waiting.next_if(|weight| load + weight <= limit).unwrap_or(0);
        bridge.push_back(entering);
        load += entering;
    }
    // The last truck has only just driven on.
    format!("{}\n", time + length)
}

/// The trucks' weights, the bridge's length, and the greatest load.
fn read(input: &str) -> (Vec<usize>, usize, usize) {
    let mut scanner = Scanner::new(input);
    let (trucks, length, limit) = (scanner.read(), scanner.read(), scanner.read());
    (scanner.list(trucks), length, limit)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "13335",
    title: ("트럭", "trucks"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "다리를 길이가 w인 큐로 보고, 단위 시간마다 맨 앞 칸을 먼저 내보냅니다. 그다음 하중이 \
         허락하면 다음 트럭을, 아니면 빈칸을 넣습니다. 시간 O(nw)입니다.",
        "Treat the bridge as a queue of w places, and at each tick let the front place leave \
         first. Then add the next truck if the load allows it, or else a gap. It takes O(nw) time.",
    ),
    format: "
        n w L
        a[n]

        1 ≤ n ≤ 1,000
        1 ≤ w ≤ 100
        10 ≤ L ≤ 1,000
        1 ≤ a ≤ 10
    ",
    solve,
    examples: &[("3 3 11\n6 5 4\n", "7\n")],
    steer: tighten_the_limit,
    edges: &[
        "1 1 10\n10\n",
        // A truck drives on as another leaves; the load is exactly the limit; length alone limits.
        "2 2 10\n10 10\n",
        "2 3 10\n4 6\n",
        "4 2 1000\n1 1 1 1\n",
    ],
    // One truck at a time: the largest answer.
    worst_cases: &[|| "1000 100 10\n".to_owned() + &spaced([10; 1000])],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Mostly sets the limit below what a full bridge would weigh, so that trucks have to wait.
fn tighten_the_limit(input: String, random: &mut Random) -> String {
    if random.chance(1, 4) {
        return input;
    }
    let (weights, length, _) = read(&input);
    let full: usize = weights.iter().take(length).sum();
    spaced([weights.len(), length, random.below(full + 1).max(10)]) + &spaced(weights)
}

/// Gives each truck the first time at which it fits beside those that have not yet left.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (weights, length, limit) = read(input);
    let mut entries: Vec<usize> = Vec::new();
    for weight in &weights {
        let load = |time: usize| -> usize {
            let earlier = entries.iter().zip(&weights);
            earlier.filter(|&(entry, _)| entry + length > time).map(|(_, weight)| weight).sum()
        };
        let soonest = entries.last().unwrap_or(&0) + 1;
        entries.push((soonest..=soonest + length).find(|&time| load(time) + weight <= limit)?);
    }
    Some(format!("{}\n", entries.last()? + length))
}
