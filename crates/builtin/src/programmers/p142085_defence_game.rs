//! Programmers 142085, defence game: how many rounds the soldiers last, when some rounds may be had for free.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::prelude::*;

fn solution(mut soldiers: i64, passes: usize, enemies: &[i64]) -> usize {
    let mut free_rounds = BinaryHeap::new();
    let is_survived = |enemy: &&i64| {
        free_rounds.push(Reverse(**enemy));
        if free_rounds.len() > passes
            && let Some(Reverse(smallest)) = free_rounds.pop()
        {
            soldiers -= smallest;
        }
        soldiers >= 0
    };
    enemies.iter().take_while(is_survived).count()
}

type Arguments = (i64, usize, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/142085",
        title: ("디펜스 게임", "defence game"),
        parameters: &["n", "k", "enemy"],
        bounds: "
            1 ≤ n ≤ 10^9
            1 ≤ k ≤ 500,000
            1 ≤ len(enemy) ≤ 1,000,000
            1 ≤ enemy ≤ 1,000,000
        ",
        has_efficiency_tests: false,
        idea: (
            "지금까지 적이 가장 많은 k개 라운드를 최소 힙에 두고 무적권으로 막습니다. 힙에서 \
             밀려난 라운드는 병사로 막고, 병사가 모자라면 멈춥니다. 라운드가 M개이면 시간 O(M log \
             k)입니다.",
            "Keep the k largest rounds so far in a min-heap, as the free ones. Pay with soldiers \
             for each round that drops out, and stop when they are too few. With M rounds it \
             takes O(M log k) time.",
        ),
        examples: &[
            ("solution(10, 1, [3, 9, 4, 8, 2])", "3"),
            ("solution(5, 1, [7, 8, 9])", "1"),
            ("solution(12, 2, [6, 2, 9, 3, 8, 7, 7])", "5"),
        ],
        edges: &[
            // The soldiers are just enough.
            "solution(5, 1, [5, 9, 1])",
            // There are more passes than rounds.
            "solution(1, 5, [9, 9])",
            // Every round is survived.
            "solution(9, 1, [1, 2, 3])",
            // The largest round is never reached.
            "solution(2, 1, [5, 2, 3, 100])",
        ],
    },
    solve: |(soldiers, passes, enemies)| solution(*soldiers, *passes, enemies),
    promise: no_promise,
    generate,
    worst_cases: &[
        || (1_000_000_000, 100_000, largest(1).numbers(300_000, 1..=20_000)),
        || (1_000_000_000, 500_000, vec![1_000_000; 1_000_000]),
    ],
    #[cfg(test)]
    oracle,
};

/// The soldiers are often just enough for some round, or one too few. The rounds stay below their bound,
/// since the judge accepts a binary search that sorts at each step.
fn generate(dice: &mut Dice) -> Arguments {
    let rounds = dice.length(1..=300_000);
    let enemies = dice.numbers(rounds, 1..=1_000_000);
    let passes = 1 + dice.below(rounds.div_ceil(2));
    let mut fought = enemies[..=dice.below(rounds)].to_vec();
    fought.sort_unstable();
    let needed: i64 = fought.iter().rev().skip(passes).sum();
    ((needed + dice.range(-1..=1)).clamp(1, 1_000_000_000), passes, enemies)
}

/// Sorts each run of first rounds anew.
#[cfg(test)]
fn oracle((soldiers, passes, enemies): &Arguments) -> Option<usize> {
    (0..=enemies.len()).rfind(|&rounds| {
        let mut fought = enemies[..rounds].to_vec();
        fought.sort_unstable();
        fought.iter().rev().skip(*passes).sum::<i64>() <= *soldiers
    })
}
