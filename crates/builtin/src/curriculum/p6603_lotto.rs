//! Baekjoon 6603, lotto: every way to choose six numbers of a set, in dictionary order.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let mut blocks = Vec::new();
    loop {
        let size: usize = scanner.read();
        if size == 0 {
            return blocks.join("\n");
        }
        let mut block = String::new();
        choose(&mut Vec::new(), &scanner.list(size), &mut block);
        blocks.push(block);
    }
}

/// Writes every ticket that starts with `chosen` and goes on with numbers of `rest`.
fn choose(chosen: &mut Vec<u32>, rest: &[u32], output: &mut String) {
    if chosen.len() == 6 {
        output.push_str(&spaced(chosen));
        return;
    }
    for (index, &next) in rest.iter().enumerate() {
        chosen.push(next);
        choose(chosen, &rest[index + 1..], output);
        chosen.pop();
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "6603",
    title: ("로또", "lotto"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "백트래킹으로 수를 하나씩 고르되, 방금 고른 수보다 뒤에 있는 수만 고릅니다. 집합이 \
         오름차순이므로 각 조합이 사전 순으로 한 번씩 나옵니다. 조합은 많아야 C(12, 6) = \
         924개입니다.",
        "Choose numbers by backtracking, each from those after the last one chosen. The set is \
         sorted, so every combination comes once, in dictionary order. There are at most \
         C(12, 6) = 924.",
    ),
    // The statement gives no bound for the number of cases.
    format: "
        repeat T until 0:
            k S[k]

        1 ≤ T ≤ 100,000
        generate T ≤ 5
        7 ≤ k ≤ 12
        1 ≤ S ≤ 49
        S[i-1] < S[i]
    ",
    solve,
    examples: &[(
        "7 2 4 9 10 25 30 49\n0\n",
        "2 4 9 10 25 30\n2 4 9 10 25 49\n2 4 9 10 30 49\n2 4 9 25 30 49\n2 4 10 25 30 49\n\
         2 9 10 25 30 49\n4 9 10 25 30 49\n",
    )],
    // A small set follows the largest, whose numbers sort otherwise as text.
    edges: &["12 5 6 7 8 9 10 11 12 20 30 48 49\n7 1 2 3 4 5 6 49\n0\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Lists the subsets as bit masks, keeps those of six numbers, and sorts them.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let blocks = input.lines().filter(|&line| line != "0").map(|line| {
        let set = Vec::from_iter(line.split(' ').skip(1).flat_map(str::parse::<u32>));
        let ticket = |mask: u32| {
            Vec::from_iter((0..set.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| set[bit]))
        };
        let masks = (0..1_u32 << set.len()).filter(|mask| mask.count_ones() == 6);
        let mut tickets = Vec::from_iter(masks.map(ticket));
        tickets.sort();
        String::from_iter(tickets.iter().map(spaced))
    });
    (input.len() <= 80).then(|| Vec::from_iter(blocks).join("\n"))
}
