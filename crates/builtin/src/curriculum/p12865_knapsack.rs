//! Baekjoon 12865, ordinary knapsack: the greatest value of items that together weigh at most K.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (items, capacity): (usize, usize) = (scanner.read(), scanner.read());
    // The greatest value of the items so far, for each limit on the weight.
    let mut best = vec![0; capacity + 1];
    for _ in 0..items {
        let (weight, value): (usize, u32) = (scanner.read(), scanner.read());
        // Going down, `best[limit - weight]` does not hold this item yet, so it is packed once.
        for limit in (weight..=capacity).rev() {
            best[limit] = best[limit].max(best[limit - weight] + value);
        }
    }
    format!("{}\n", best[capacity])
}

pub(super) const PROBLEM: Definition = Definition {
    id: "12865",
    title: ("평범한 배낭", "ordinary knapsack"),
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "무게 한도마다 얻을 수 있는 최대 가치를 배열에 두고, 물건을 하나씩 보며 넣을지 말지를 \
         정합니다. 큰 한도부터 갱신해야 같은 물건을 두 번 넣지 않습니다. 시간 O(NK)입니다.",
        "Keep the greatest value for each weight limit, and decide item by item whether to pack \
         it. Updating the high limits first keeps an item from being packed twice. It takes \
         O(NK) time.",
    ),
    format: "
        N K
        repeat N: W V

        1 ≤ N ≤ 100
        1 ≤ K, W ≤ 100,000
        0 ≤ V ≤ 1,000
    ",
    solve,
    examples: &[("3 10\n6 9\n5 6\n4 5\n", "14\n")],
    generate: Some(generate),
    // Nothing fits; an exact fit; room for an item twice; equal items; the best value per weight,
    // or the best value, is the wrong choice.
    edges: &[
        "1 1\n100000 1000\n",
        "1 100000\n100000 1\n",
        "1 2\n1 1\n",
        "2 2\n1 1\n1 1\n",
        "3 4\n3 5\n2 3\n2 3\n",
        "2 3\n1 0\n2 0\n",
    ],
    worst_cases: &[
        // About half of the items fit, in very many ways.
        || {
            let item = |index: i64| vec![1500 + index * index % 997, 900 + index * 37 % 101];
            write(100_000, &Vec::from_iter((0..100).map(item)))
        },
        // No item has a value, for a memo that takes 0 to mean unknown.
        || write(1000, &vec![vec![20, 0]; 100]),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(capacity: i64, items: &[Vec<i64>]) -> String {
    spaced([items.len() as i64, capacity]) + &String::from_iter(items.iter().map(spaced))
}

/// A solution's time grows with K, so K follows the size. Half of the time the knapsack is just
/// large enough for some of the items, or just too small.
fn generate(random: &mut Random, size: Size) -> String {
    let items = count(random, size, 1..=100) as i64;
    let mut capacity = (count(random, size, 1..=100_000) as i64 * random.range(1..=4)).min(100_000);
    let heaviest = (capacity * 2 / random.range(1..=items)).clamp(2, 100_000);
    let dearest = *random.pick(&[3, 20, 1000]);
    let items = Vec::from_iter(
        (0..items).map(|_| vec![random.range(1..=heaviest), random.range(0..=dearest)]),
    );
    if random.chance(1, 2) {
        let weight: i64 = items.iter().filter(|_| random.chance(1, 2)).map(|item| item[0]).sum();
        capacity = (weight - random.range(0..=1)).clamp(1, 100_000);
    }
    write(capacity, &items)
}

/// Tries every set of items.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let count = Some(scanner.read()).filter(|&count| count <= 10)?;
    let capacity: u32 = scanner.read();
    let items: Vec<Vec<u32>> = scanner.table(count, 2);
    let total = |set: u32, field: usize| -> u32 {
        (0..count).map(|item| (set >> item & 1) * items[item][field]).sum()
    };
    let light = (0..1 << count).filter(|&set| total(set, 0) <= capacity);
    Some(format!("{}\n", light.map(|set| total(set, 1)).max()?))
}
