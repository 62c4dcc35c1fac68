//! Programmers 131130, solitary box game: the product of a permutation's two longest cycles.

use super::prelude::*;

fn solution(cards: &[usize]) -> usize {
    let (mut is_open, mut groups) = (vec![false; cards.len()], Vec::new());
    for start in 0..cards.len() {
        let (mut place, mut size) = (start, 0);
        while !is_open[place] {
            is_open[place] = true;
            place = cards[place] - 1;
            size += 1;
        }
        groups.push(size);
    }
    groups.sort_unstable();
    groups.iter().rev().take(2).product()
}

type Arguments = (Vec<usize>,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/131130",
        title: ("혼자 놀기의 달인", "solitary box game"),
        parameters: &["cards"],
        bounds: "
            2 ≤ len(cards) ≤ 100
            1 ≤ cards ≤ len(cards)
            distinct(cards)
        ",
        has_efficiency_tests: false,
        idea: (
            "카드를 따라가면 상자들이 사이클로 나뉩니다. 가장 큰 두 사이클의 크기를 곱하고, 사이클이 \
             하나뿐이면 0입니다. 시간 O(N log N)입니다.",
            "Following the cards splits the boxes into cycles. Multiply the sizes of the two largest, or give \
             0 if there is only one. It takes O(N log N) time.",
        ),
        examples: &[
            ("solution([3, 5, 4, 1, 2])", "6"),
            ("solution([1, 3, 2])", "2"),
            ("solution([2, 3, 4, 1, 6, 5, 7])", "8"),
        ],
        edges: &[
            // One group.
            "solution([2, 1])",
            "solution([1, 2])",
            // The two largest are equal, and come last.
            "solution([1, 3, 2, 5, 4])",
            // Sizes that sort differently as text.
            "solution([2, 3, 4, 5, 6, 7, 8, 9, 10, 1, 12, 11, 14, 13])",
        ],
    },
    solve: |(cards,)| solution(cards),
    promise: no_promise,
    generate,
    worst_cases: &[|| ((2..=100).chain([1]).collect(),), || ((3..=100).chain([1, 2]).collect(),)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let mut cards = Vec::from_iter(1..=dice.length(2..=100));
    dice.shuffle(&mut cards);
    (cards,)
}

/// Plays the game from every two boxes.
#[cfg(test)]
fn oracle((cards,): &Arguments) -> Option<usize> {
    let group = |start| -> Vec<_> {
        std::iter::successors(Some(start), |&number: &usize| {
            Some(cards[number - 1]).filter(|&it| it != start)
        })
        .collect()
    };
    let best_after = |first: Vec<usize>| {
        cards
            .iter()
            .filter(|card| !first.contains(card))
            .map(|&card| first.len() * group(card).len())
            .max()
    };
    cards.iter().map(|&card| best_after(group(card)).unwrap_or(0)).max()
}
