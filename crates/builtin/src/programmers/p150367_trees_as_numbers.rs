//! Programmers 150367, trees as numbers: which numbers spell the nodes of a binary tree in their bits.

use super::prelude::*;

fn solution(numbers: &[i64]) -> Vec<i64> {
    let nodes = |number: i64| (number.ilog2() + 2).next_power_of_two() - 1;
    numbers.iter().map(|&number| i64::from(is_tree(number, nodes(number)))).collect()
}

/// Whether no real node hangs from a dummy, in the full tree that has so many `nodes`.
fn is_tree(bits: i64, nodes: u32) -> bool {
    let half = nodes / 2;
    bits == 0
        || bits >> half & 1 == 1
            && is_tree(bits >> (half + 1), half)
            && is_tree(bits % (1 << half), half)
}

type Arguments = (Vec<i64>,);

pub(super) const PROBLEM: Function<Arguments, Vec<i64>> = Function {
    facts: Facts {
        id: "programmers/150367",
        title: ("표현 가능한 이진트리", "trees as numbers"),
        parameters: &["numbers"],
        bounds: "
            1 ≤ len(numbers) ≤ 10,000
            1 ≤ numbers ≤ 10^15
        ",
        has_efficiency_tests: false,
        idea: (
            "이진수의 길이가 2^h - 1이 되도록 앞에 0을 채우면 가운데 비트가 루트입니다. 루트가 0인 \
             서브트리는 모두 0이어야 하고, 루트가 1이면 양쪽을 재귀로 확인합니다. 수 X마다 시간 O(log \
             X)입니다.",
            "Pad the bits with leading zeros to a length of 2^h - 1, so that the middle one is the root. A \
             subtree whose root is 0 must be all zeros, and otherwise both halves are checked in turn. It takes \
             O(log X) time for each number X.",
        ),
        examples: &[
            ("solution([6, 4, 127])", "[1, 0, 1]"),
            ("solution([119])", "[0]"),
            ("solution([7, 6])", "[1, 1]"),
        ],
        edges: &[
            // A single node, and trees that need a leading zero.
            "solution([1, 2, 3])",
            // Dummies below dummies are fine.
            "solution([8, 128])",
            // A real node two levels below a dummy.
            "solution([129, 9])",
            // Roots beyond 32 bits.
            "solution([2147483648, 140739635838976, 1000000000000000])",
        ],
    },
    solve: |(numbers,)| solution(numbers),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// Random numbers are seldom trees, so most are trees, or trees with one bit flipped.
fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(1..=10_000);
    let numbers = dice.many(count, |dice| {
        let nodes = (1 << dice.length(2..=6)) - 1;
        let bits = tree(dice, nodes) % (1 << 49);
        match dice.below(4) {
            0 => dice.number(1..=10_i64.pow(15)),
            1 => (bits ^ 1 << dice.below(nodes.min(49))).max(1),
            _ => bits.max(1),
        }
    });
    (numbers,)
}

fn tree(dice: &mut Dice, nodes: usize) -> i64 {
    let half = nodes / 2;
    let mut child = || if half > 0 && dice.chance(2, 3) { tree(dice, half) } else { 0 };
    (2 * child() + 1) << half | child()
}

/// Finds each node's parent from its place in the order, for every height of the tree.
#[cfg(test)]
fn oracle((numbers,): &Arguments) -> Option<Vec<i64>> {
    let fits = |number: i64, root: u32| {
        let is_real = |place: u32| number >> (place - 1) & 1 == 1;
        let parent = |place: u32| place & (place - 1) | 2 << place.trailing_zeros();
        (1..64)
            .filter(|&place| is_real(place))
            .all(|place| place == root || place < 2 * root && is_real(parent(place)))
    };
    Some(
        numbers
            .iter()
            .map(|&number| i64::from((0..6).any(|height| fits(number, 1 << height))))
            .collect(),
    )
}
