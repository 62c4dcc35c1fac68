//! Programmers 133502, making burgers: how many burgers are taken off a growing pile of ingredients.

use super::prelude::*;

const BURGER: [i64; 4] = [1, 2, 3, 1];

fn solution(ingredients: &[i64]) -> usize {
    let mut pile = Vec::new();
    for &ingredient in ingredients {
        pile.push(ingredient);
        if pile.ends_with(&BURGER) {
            pile.truncate(pile.len() - BURGER.len());
        }
    }
    (ingredients.len() - pile.len()) / BURGER.len()
}

type Arguments = (Vec<i64>,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/133502",
        title: ("햄버거 만들기", "making burgers"),
        parameters: &["ingredient"],
        bounds: "
            1 ≤ len(ingredient) ≤ 1,000,000
            ingredient in {1, 2, 3}
        ",
        has_efficiency_tests: false,
        idea: (
            "재료를 스택에 쌓다가 맨 위 네 개가 1, 2, 3, 1이면 바로 꺼냅니다. 그 아래의 재료는 다음 햄버거에 \
             쓰일 수 있습니다. 시간 O(N)입니다.",
            "Push the ingredients on a stack, and take off the top four as soon as they are 1, 2, 3, 1. What \
             lies beneath can still go into a later burger. It takes O(N) time.",
        ),
        examples: &[
            ("solution([3, 1, 2, 3, 1, 2])", "1"),
            ("solution([1, 2, 3, 1, 2, 1, 2, 3, 1])", "2"),
            ("solution([1, 2, 2, 3, 1])", "0"),
        ],
        edges: &[
            // Two burgers cannot share a slice of bread.
            "solution([1, 2, 3, 1, 2, 3, 1])",
            // A burger within a burger.
            "solution([1, 2, 1, 2, 3, 1, 3, 1])",
            // Removing all burgers in one sweep takes bread that an earlier one needs.
            "solution([1, 2, 1, 2, 3, 1, 3, 1, 2, 3, 1, 2, 3, 1])",
            "solution([1, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 3, 1])",
            "solution([1])",
        ],
    },
    solve: |(ingredients,)| solution(ingredients),
    promise: no_promise,
    generate,
    worst_cases: &[|| (largest(1).numbers(1_000_000, 1..=3),)],
    #[cfg(test)]
    oracle,
};

/// Burgers are slipped in anywhere, also into each other. They are few, since the judge accepts
/// solutions that move the whole array for each.
fn generate(dice: &mut Dice) -> Arguments {
    let (loose, burgers) = (dice.length(1..=999_900), dice.length(0..=25));
    let mut ingredients = dice.many(loose, |dice| dice.range(1..=3));
    for _ in 0..burgers {
        let place = dice.below(ingredients.len() + 1);
        ingredients.splice(place..place, BURGER);
    }
    (ingredients,)
}

/// Removes the first burger, and searches again from the start.
#[cfg(test)]
fn oracle((ingredients,): &Arguments) -> Option<usize> {
    let (mut left, mut burgers) = (ingredients.clone(), 0);
    while let Some(place) = left.windows(4).position(|four| four == BURGER) {
        left.drain(place..place + 4);
        burgers += 1;
    }
    Some(burgers)
}
