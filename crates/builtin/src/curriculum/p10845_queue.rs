//! Baekjoon 10845, queue: carry out six kinds of command on a queue of numbers.

use std::collections::VecDeque;

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let commands: usize = scanner.read();
    let mut queue: VecDeque<i32> = VecDeque::new();
    let mut answers = Vec::new();
    for _ in 0..commands {
        match scanner.word() {
            "push" => queue.push_back(scanner.read()),
            "pop" => answers.push(queue.pop_front().unwrap_or(-1)),
            "size" => answers.push(queue.len() as i32),
            "empty" => answers.push(i32::from(queue.is_empty())),
            "front" => answers.push(queue.front().copied().unwrap_or(-1)),
            "back" => answers.push(queue.back().copied().unwrap_or(-1)),
            other => unreachable!("{} is no command", other),
        }
    }
    one_per_line(answers)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "10845",
    title: ("큐", "queue"),
    seconds: 0.5,
    megabytes: 256,
    allowances: || Allowances::NO_EXTRA_TIME,
    idea: (
        "뒤로 넣고 앞에서 빼는 덱을 쓰면 모든 명령이 O(1)이라 전체 시간은 O(N)입니다. pop, \
         front, back은 큐가 비어 있는지 먼저 살펴야 합니다.",
        "With a deque that takes numbers at the back and gives them at the front, each command \
         takes O(1) time, and all take O(N). Mind the empty queue in pop, front and back.",
    ),
    format: r#"
        N
        repeat N:
            one of:
                "push" X
                "pop"
                "size"
                "empty"
                "front"
                "back"

        1 ≤ N ≤ 10,000
        1 ≤ X ≤ 100,000
    "#,
    solve,
    examples: &[("7\npush 8\npush 5\nback\npop\nsize\npop\nfront\n", "5\n8\n1\n5\n-1\n")],
    steer: push_more,
    edges: &[
        // Every question on a new queue, and on one that has been emptied and filled again.
        "5\npop\nsize\nempty\nfront\nback\n",
        "9\npush 1\npop\nback\npop\nsize\npush 100000\nfront\nback\nempty\n",
    ],
    worst_cases: &[|| fill_and_empty(5000), || fill_and_empty(9998)],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn fill_and_empty(pushes: usize) -> String {
    let filling = one_per_line((0..pushes).map(|index| format!("push {}", 100_000 - index)));
    format!("10000\n{filling}back\n{}", "pop\n".repeat(9999 - pushes))
}

/// Turns some commands into pushes, so that the queue is not nearly always empty.
fn push_more(input: String, random: &mut Random) -> String {
    let mut lines = Vec::from_iter(input.lines().map(str::to_owned));
    let (share, last) = (random.range(0..=3) as u32, lines.len() - 1);
    for line in &mut lines[1..last] {
        if random.chance(share, 6) {
            *line = format!("push {}", random.range(1..=100_000));
        }
    }
    one_per_line(lines)
}

/// Keeps every number that was pushed, and counts how many have left.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (mut pushed, mut gone, mut answers) = (Vec::new(), 0, Vec::new());
    for line in input.lines().skip(1) {
        let waiting: &[&str] = &pushed[gone..];
        match (line, waiting) {
            ("size", _) => answers.push(waiting.len().to_string()),
            ("empty", _) => answers.push(if gone == pushed.len() { "1" } else { "0" }.to_owned()),
            ("pop" | "front" | "back", []) => answers.push("-1".to_owned()),
            ("pop" | "front", [item, ..]) | ("back", [.., item]) => {
                answers.push((*item).to_owned());
                gone += usize::from(line == "pop");
            }
            _ => pushed.push(line.strip_prefix("push ")?),
        }
    }
    Some(one_per_line(answers))
}
