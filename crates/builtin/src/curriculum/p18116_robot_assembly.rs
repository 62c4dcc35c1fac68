//! Baekjoon 18116, robot assembly: join parts into robots, and tell how many parts a robot has.

use super::prelude::*;

const PARTS: usize = 1_000_000;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let instructions: usize = scanner.read();
    // Each robot is a tree of parts. A root has the parent 0, and counts the other parts of its tree.
    let mut parent = vec![0; PARTS + 1];
    let mut others = vec![0; PARTS + 1];
    let mut answers = Vec::new();
    for _ in 0..instructions {
        let is_question = scanner.word() == "Q";
        let one = root(&parent, scanner.read());
        if is_question {
            answers.push(others[one] + 1);
            continue;
        }
        let other = root(&parent, scanner.read());
        if one != other {
            // The smaller tree goes under the larger, so no tree is more than 20 levels deep.
            let (small, large) =
                if others[one] < others[other] { (one, other) } else { (other, one) };
            parent[small] = large;
            others[large] += others[small] + 1;
        }
    }
    one_per_line(answers)
}

fn root(parent: &[usize], mut part: usize) -> usize {
    while parent[part] != 0 {
        part = parent[part];
    }
    part
}

pub(super) const PROBLEM: Definition = Definition {
    id: "18116",
    title: ("로봇 조립", "robot assembly"),
    seconds: 4.0,
    megabytes: 1024,
    idea: (
        "유니온 파인드로 같은 로봇의 부품을 묶고 루트에 부품의 수를 적어 둡니다. 이미 같은 로봇인 \
         두 부품은 다시 더하면 안 되고, 부품 번호는 N이 아니라 10⁶까지입니다. 작은 트리를 큰 트리 \
         밑에 붙이면 시간 O(N log N)입니다.",
        "Group the parts with a union–find structure, and keep each robot's size at its root. Two \
         parts of one robot must not be added again, and parts go up to 10⁶, not N. With the \
         smaller tree put under the larger, it takes O(N log N) time.",
    ),
    format: r#"
        N
        repeat N:
            one of:
                "I" a b
                "Q" c

        1 ≤ N ≤ 10^6
        1 ≤ a, b, c ≤ 10^6
        a != b
    "#,
    promise: |input| {
        require(
            input.contains('Q'),
            "Q 지시가 적어도 하나 있어야 합니다",
            "at least one instruction must be Q",
        )
    },
    solve,
    examples: &[("5\nI 8 3\nQ 3\nI 5 8\nI 3 5\nQ 5\n", "2\n3\n")],
    generate: Some(generate),
    edges: &[
        // The last part; the same pair twice; two robots joined through parts that are no roots.
        "1\nQ 1000000\n",
        "3\nI 1 1000000\nI 1000000 1\nQ 1\n",
        "7\nI 1 2\nI 3 4\nI 2 4\nQ 1\nQ 2\nQ 3\nQ 4\n",
    ],
    // One robot grows into a chain, unless paths are shortened or sizes are compared.
    worst_cases: &[|| {
        let pair = |part: usize| {
            let (a, b) = if part <= 250_000 { (part, part + 1) } else { (part + 1, part) };
            format!("I {a} {b}\nQ 1")
        };
        "1000000\n".to_owned() + &one_per_line((1..=500_000).map(pair))
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Draws the parts from a short range, so that robots grow and are asked about.
fn generate(random: &mut Random, size: Size) -> String {
    let instructions = count(random, size, 1..=PARTS);
    let parts = 2 + random.below(instructions.min(PARTS - 1));
    let first = if random.chance(1, 4) { PARTS - parts + 1 } else { 1 };
    let line = |index| {
        let one = random.below(parts);
        if index == instructions || random.chance(1, 3) {
            return format!("Q {}", first + one);
        }
        format!("I {} {}", first + one, first + (one + 1 + random.below(parts - 1)) % parts)
    };
    format!("{instructions}\n{}", one_per_line((1..=instructions).map(line)))
}

/// Keeps the pairs, and at each question gathers the parts that they lead to.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (mut pairs, mut answers) = (Vec::new(), Vec::new());
    for line in input.lines().skip(1) {
        if let Some((a, b)) = line[2..].split_once(' ') {
            pairs.extend([(a, b), (b, a)]);
            continue;
        }
        let mut robot = vec![&line[2..]];
        while let Some(pair) = pairs.iter().find(|(a, b)| robot.contains(a) && !robot.contains(b)) {
            robot.push(pair.1);
        }
        answers.push(robot.len());
    }
    Some(one_per_line(answers))
}
