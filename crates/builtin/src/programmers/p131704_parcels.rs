//! Programmers 131704, parcels: how many boxes are loaded in the wanted order with the help of a stack.

use super::prelude::*;

fn solution(order: &[usize]) -> usize {
    let (mut side_belt, mut loaded) = (Vec::new(), 0);
    for parcel in 1..=order.len() {
        side_belt.push(parcel);
        while side_belt.pop_if(|top| *top == order[loaded]).is_some() {
            loaded += 1;
        }
    }
    loaded
}

type Arguments = (Vec<usize>,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/131704",
        title: ("택배상자", "parcels"),
        parameters: &["order"],
        bounds: "
            1 ≤ len(order) ≤ 1,000,000
            1 ≤ order ≤ len(order)
            distinct(order)
        ",
        has_efficiency_tests: false,
        idea: (
            "보조 벨트는 스택입니다. 상자를 번호 순서대로 넣고, 맨 위 상자가 실을 차례인 동안 \
             꺼냅니다. 시간 O(N)입니다.",
            "The side belt is a stack. Push the boxes in the order of their numbers, and pop as \
             long as the top one is wanted next. It takes O(N) time.",
        ),
        examples: &[
            ("solution([2, 5, 4, 1, 3])", "3"),
            ("solution([3, 1, 2])", "1"),
            ("solution([4, 3, 2, 1])", "4"),
        ],
        edges: &[
            "solution([1])",
            // The side belt is never used.
            "solution([1, 2, 3])",
            // The side belt empties, and fills again.
            "solution([2, 1, 4, 3])",
            // Loading stops for good, though later boxes could be reached.
            "solution([3, 1, 4, 2])",
        ],
    },
    solve: |(order,)| solution(order),
    promise: no_promise,
    generate,
    worst_cases: &[|| ((1..=1_000_000).rev().collect(),), || generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// An order that a stack can give, often spoilt by one swap.
fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(2..=1_000_000);
    let (mut order, mut side_belt) = (Vec::new(), Vec::new());
    for parcel in 1..=count {
        side_belt.push(parcel);
        while dice.chance(1, 2) {
            order.extend(side_belt.pop());
        }
    }
    order.extend(side_belt.iter().rev());
    if dice.chance(2, 3) {
        order.swap(dice.below(count), dice.below(count));
    }
    (order,)
}

/// A box is buried if a greater one still waits, and one greater than that has been loaded.
#[cfg(test)]
fn oracle((order,): &Arguments) -> Option<usize> {
    let is_buried = |place: usize| {
        order[place..].iter().any(|&waiting| {
            waiting > order[place] && order[..place].iter().any(|&loaded| loaded > waiting)
        })
    };
    Some((0..order.len()).take_while(|&place| !is_buried(place)).count())
}
